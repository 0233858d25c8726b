import type { Child } from 'hono/jsx';
import { ROUND_DETAILS } from '../../../operations/options/cards.js';
import type { RoundOptions } from '../../../operations/write/round.js';
import { holeNumbers, type Tee, teeNamed } from '../../../scoring/cards/tee.js';
import type { Rules } from '../../../scoring/rules.js';
import { hasMatches, lastOf, playOf } from '../../../scoring/tournament.js';
import { roundWord } from '../../pages/board.js';
import type { Html } from '../../pages/layout.js';
import { Button, Fields, Foot, Line, Problems } from '../forms/controls.js';
import { field, fieldOf, textOf } from '../forms/field.js';
import { NEW, withQuery } from '../paths.js';
import { type Competition, editRound, roundNoun } from './competition.js';
import { teeTitle } from './courses.js';
import { LeagueFixtures } from './fixtures.js';
import { Fold, Go, Panel } from './parts.js';
import { Renaming } from './rename.js';
import { largestTeam, RulesForm, ruleFields } from './rules-form.js';
import { TeeForm, teeFields } from './tee-form.js';

function RoundTee({ competition, tee }: { competition: Competition; tee: Tee }): Html {
  const task = competition.page.task<RoundOptions>({
    id: `tee ${tee.name ?? ''}`,
    fields: teeFields(tee, holeNumbers(competition.round)),
    run: (options) => editRound(competition, { ...options, tee: tee.name }),
  });
  return (
    <Fold
      title={`${teeTitle(tee)}: ${tee.par ? `par ${tee.par}` : 'pars not known'}`}
      open={task.isDrafted || !tee.par}
    >
      <TeeForm task={task} />
      <Foot task={task} button={`Save the tee for this ${roundNoun(competition.tournament)}`} />
    </Fold>
  );
}

function Rework({ competition: { page, tournament } }: { competition: Competition }): Html {
  const task = page.task({
    id: 'rework',
    run: () => page.committee.handicaps({ tournament: tournament.name, rework: true }),
  });
  return (
    <Panel
      title="The league's handicaps"
      hint="A card keeps the handicap that it was played off. Working them out again, from the scores as they are now, can change past results."
    >
      <Foot task={task} button="Work them all out again" kind="quiet" />
    </Panel>
  );
}

export async function setupStep(competition: Competition): Promise<Child> {
  const { page, tournament, round, path } = competition;
  const noun = roundNoun(tournament);
  const { courses } = await page.repository.courses();
  const unused = (await page.repository.course(round.course)).tees.flatMap(({ name }) =>
    name === null || teeNamed(round.tees, name) ? [] : name,
  );
  const rules = page.task<Partial<Rules>>({
    id: 'rules',
    fields: ruleFields(tournament, 'stored'),
    run: (options) => page.committee.rules({ ...options, tournament: tournament.name }),
  });
  const day = page.task<RoundOptions>({
    id: 'round',
    fields: [
      field('date', { stored: round.date, required: true }),
      field('course', { stored: round.course, required: true, suggestions: courses.map(({ name }) => name) }),
      field('nine', { stored: round.nine ?? '' }),
      tournament.rounds.length > 1 &&
        field('play', { label: `This ${noun} is played as`, stored: playOf(tournament, round) }),
      (tournament.rounds.length > 1 || round.allowance !== null) && {
        ...fieldOf('allowance', ROUND_DETAILS.allowance),
        label: `This ${noun}'s allowance, %`,
        stored: textOf(round.allowance),
        placeholder: `${tournament.rules.allowance}, by the rules`,
      },
      field('pcc', { stored: textOf(round.pcc) }),
    ],
    run: (options) => editRound(competition, options),
  });
  const addTee = page.task<RoundOptions>({
    id: 'add-tee',
    fields: [field('tee', { required: true, suggestions: unused, hint: "One of the course's." })],
    run: (options) => editRound(competition, options),
  });
  const number = lastOf(tournament.rounds).number + 1;
  const addRound = page.task({
    id: `add-round ${number}`,
    run: () => editRound(competition, {}, number),
    next: () => path('setup', { round: number }),
  });
  return (
    <>
      <div class="stack">
        <Panel title="The rules">
          <RulesForm
            task={rules}
            hasMatches={hasMatches(tournament)}
            teamSize={await largestTeam(competition)}
          />
          <Foot task={rules} button="Save the rules" />
        </Panel>
        <Panel title={`${roundWord(tournament)} ${round.number}`}>
          <Fields task={day} />
          <Foot task={day} button={`Save the ${noun}`}>
            <Button runs={addRound}>
              Add {noun} {number}
            </Button>
          </Foot>
          <Problems task={addRound} />
        </Panel>
        {tournament.rules.leagueHandicap !== null && <Rework competition={competition} />}
      </div>
      {tournament.rules.league && <LeagueFixtures competition={competition} />}
      {round.tees.map((tee) => (
        <RoundTee competition={competition} tee={tee} />
      ))}
      <Fold title={`Add a tee to this ${noun}`} open={addTee.isDrafted}>
        <Line task={addTee} button="Add the tee" />
      </Fold>
      <Renaming title="Rename the competition" page={page} kind="tournament" name={tournament.name} />
      <div class="buttons">
        <Go to={withQuery(NEW, { like: tournament.name })}>Start another like this</Go>
        <Go to={path('download')} kind="download">
          Every score, as a workbook
        </Go>
        <span class="apart" />
        {tournament.rounds.length > 1 && (
          <Go to={path('delete', { only: round.number })} kind="danger">
            Delete {noun} {round.number}…
          </Go>
        )}
        <Go to={path('delete')} kind="danger">
          Delete the competition…
        </Go>
      </div>
    </>
  );
}
