import type { Child } from 'hono/jsx';
import { instead, notice } from '../../../../advice.js';
import { count, list } from '../../../../words.js';
import type { Matches } from '../../../operations/read/matches.js';
import type { RoundCards } from '../../../operations/read/round-cards.js';
import type { RoundOptions } from '../../../operations/write/round.js';
import { weekReport } from '../../../reports/week.js';
import { inOrderOfPlay, tableThrough } from '../../../scoring/current-round.js';
import { hasMatches } from '../../../scoring/tournament.js';
import type { Html } from '../../pages/layout.js';
import { Notices } from '../forms/advice.js';
import { Button, Foot, Line, Problems } from '../forms/controls.js';
import { field } from '../forms/field.js';
import { competitionPath, FILES, withQuery } from '../paths.js';
import { Away } from './away.js';
import { cardsStep, Finder, leadersOf } from './cards.js';
import { type Competition, editRound, roundTask } from './competition.js';
import { scorecardsOf } from './draw.js';
import { LeagueFixtures } from './fixtures.js';
import { refusalIn } from './frame.js';
import { LineUps } from './line-ups.js';
import { Fold, Go, Panel, PrintButton, Sheet } from './parts.js';

// A league's week, from who is away to the table. It takes the place of the Cards page.

function CalledOff({ competition }: { competition: Competition }): Html {
  return (
    <Panel
      title={`Week ${competition.round.number} is called off`}
      hint="It counts in no table, prize or handicap. Its line-ups and any scores are kept."
    >
      <Foot task={roundTask(competition, 'reopen')} button="Bring the week back" />
    </Panel>
  );
}

function Postponing({ competition }: { competition: Competition }): Html {
  const { page, round } = competition;
  const move = page.task<RoundOptions>({
    id: 'date',
    fields: [field('date', { label: 'Play it on', stored: round.date, required: true })],
    run: (options) => editRound(competition, options),
  });
  const callOff = roundTask(competition, 'void');
  return (
    <Fold title="Put the week off, or call it off" open={move.isDrafted || callOff.isDrafted}>
      <Line task={move} button="Move the week" />
      <Foot task={callOff} button="Call the week off" kind="danger">
        <p class="hint">It then counts in nothing, until you bring it back.</p>
      </Foot>
    </Fold>
  );
}

function stateOf({ round, cards }: RoundCards): string {
  const missing = cards.filter(({ isMissing }) => isMissing).map(({ name }) => name);
  if (round.closed) return 'The week is closed. You can still correct a card.';
  if (!round.hasScores) return 'Say who is away, print the cards, and type them as they come in.';
  if (missing.length === 0) return 'Every card is in.';
  return `${count(missing.length, 'card')} to come: ${list(missing, 6)}. Closing the week makes a missing card a no return, and a blank hole a pick-up.`;
}

/** The week's buttons, in the order of the night. */
function Running({
  competition,
  cards,
  board,
}: {
  competition: Competition;
  cards: RoundCards;
  board: Matches;
}): Html {
  const { page, round, where } = competition;
  const { number, closed, hasScores } = round;
  const hasLineUps = board.fixtures.some((each) => each.round === number && each.matches.length > 1);
  const pair = page.task({ id: 'lineups', run: () => page.committee.draw({ ...where, lineups: true }) });
  const close = roundTask(competition, closed ? 'reopen' : 'close');
  const isAllIn = hasScores && !cards.cards.some(({ isMissing }) => isMissing);
  return (
    <section class="panel">
      <div class="buttons">
        <h2>Week {number}</h2>
        <span class="apart" />
        {hasLineUps && !closed && !isAllIn && <Button runs={pair}>Pair lowest with lowest</Button>}
        {!closed && !isAllIn && <PrintButton>Print the cards</PrintButton>}
        <Button runs={close} kind={isAllIn && !closed ? 'primary' : undefined}>
          {closed ? 'Reopen' : 'Close'} the week
        </Button>
      </div>
      <p class="hint" data-live="state">
        {stateOf(cards)}
      </p>
      <Problems task={pair} />
      <Problems task={close} />
    </section>
  );
}

/** A no return decides no match, so its points would be lost unseen. */
function Undecided({
  competition: { page, round, where },
  board,
}: {
  competition: Competition;
  board: Matches;
}): Html {
  const open = board.matches.filter((match) => match.round === round.number && match.result === null);
  const names = open.map(({ sides }) => sides.map(({ name }) => name).join(' v '));
  const text = `No result yet: ${list(names, 6)}. Type the missing card, mark its player as away, or record who won.`;
  return (
    <Notices
      page={page}
      of={open.length > 0 ? [notice(text, instead('record a result', ['matches'], where))] : []}
    />
  );
}

async function noticeOf({ page, tournament, round }: Competition, board: Matches): Promise<Html> {
  const weeks = inOrderOfPlay(tournament);
  const after = weeks[weeks.findIndex(({ number }) => number === round.number) + 1];
  const next =
    after && (await page.repository.handicaps({ tournament: tournament.name, round: after.number }));
  return <Sheet page={page} report={weekReport({ round, board, next })} />;
}

export async function weekStep(competition: Competition): Promise<Child> {
  const { page, tournament, round, where, path } = competition;
  if (round.void) return <CalledOff competition={competition} />;
  if (page.query('player') !== undefined || tournament.entryCount === 0) return cardsStep(competition);
  const cards = await page.repository.cards(where);
  const board = await page.repository.matches({
    tournament: tournament.name,
    through: tableThrough(tournament, round),
  });
  const refused = (error: unknown): Html => refusalIn(page, error);
  const results = (round.hasScores || round.closed) && (await noticeOf(competition, board).catch(refused));
  const away = page.query('away');
  return (
    <>
      <Notices page={page} of={cards.notices} />
      {round.closed && <Undecided competition={competition} board={board} />}
      {round.closed && (
        <div class="buttons">
          <PrintButton>Print the results</PrintButton>
          <Go to={competitionPath(tournament)}>Go on to the week in hand</Go>
        </div>
      )}
      {round.closed && results}
      <div class="cards week">
        <Finder competition={competition} cards={cards} autofocus={!round.closed && away === undefined} />
        <div class="stack">
          {away === undefined ? (
            <Running competition={competition} cards={cards} board={board} />
          ) : (
            <Away competition={competition} entries={cards.entries} asked={away} />
          )}
          {!hasMatches(tournament) && <LeagueFixtures competition={competition} />}
          <div class="stack" data-live="line-ups">
            <LineUps competition={competition} cards={cards} board={board} />
            {await leadersOf(competition)}
          </div>
          <Postponing competition={competition} />
          <div class="buttons">
            <Go to={path('matches')}>Change a match or its points</Go>
            <Go to={withQuery(FILES, where)}>Read cards from a file</Go>
          </div>
        </div>
      </div>
      {!round.closed && results}
      {!round.closed && <div class="print-only">{await scorecardsOf(competition).catch(refused)}</div>}
    </>
  );
}
