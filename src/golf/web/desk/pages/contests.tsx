import type { Child } from 'hono/jsx';
import { present } from '../../../../report.js';
import { list } from '../../../../words.js';
import type { ContestSummary } from '../../../operations/read/contests.js';
import type { ContestOptions } from '../../../operations/write/contest.js';
import { playedAs } from '../../../reports/contests.js';
import { money } from '../../../reports/notation.js';
import { holeNumbers } from '../../../scoring/cards/tee.js';
import { nameKey } from '../../../scoring/names.js';
import type { Html } from '../../pages/layout.js';
import { Button, Control, Problems, SaveBar } from '../forms/controls.js';
import type { Choice } from '../forms/field.js';
import { type Competition, roundNoun } from './competition.js';
import { contestFields } from './contest-fields.js';
import { OnePrize } from './one-prize.js';
import { Go, Grid, type GridRow, Panel } from './parts.js';

/** What most clubs play for beside the competition itself. */
const USUAL: Record<string, ContestOptions> = {
  'Best gross': { format: 'gross' },
  Twos: { kind: 'twos', optional: true },
  Skins: { kind: 'skins', optional: true },
};

/** What is changed in the list itself, by its heading. */
const IN_THE_LIST = {
  Optional: 'optional',
  'By division': 'byDivision',
  Fee: 'fee',
  Added: 'added',
  Prizes: 'pay',
};

function rowOf({ page, tournament, path }: Competition, contest: ContestSummary): GridRow {
  const { name, division, rounds, eachRound, entrants, pot } = contest;
  const task = page.task<ContestOptions>({
    id: `contest ${name}`,
    about: name,
    group: 'contests',
    fields: contestFields(tournament, contest)
      .filter((field) => Object.values(IN_THE_LIST).includes(field.name))
      .map((field) => (field.name === 'pay' ? { ...field, placeholder: 'All to first' } : field)),
    run: (options) => page.committee.contest(name, { ...options, tournament: tournament.name }),
  });
  const details = present([
    contest.kind === 'named' ? 'a named winner' : playedAs(contest),
    division && `division ${division}`,
    rounds && `${roundNoun(tournament)} ${list(rounds)}`,
    eachRound && `each ${roundNoun(tournament)}`,
  ]);
  const controls = Object.entries(IN_THE_LIST).map(([heading, option]) =>
    task.field(option) ? <Control task={task} name={option} label={`${heading}, ${name}`} /> : 'Shared',
  );
  const title = (
    <>
      <a href={path('contest', { name })}>{name}</a>
      <small>{details.join(', ')}</small>
    </>
  );
  return { task, cells: [title, ...controls, String(entrants), money(pot)] };
}

function AddContest({ competition, taken }: { competition: Competition; taken: string[] }): Html {
  const { page, tournament, round, path } = competition;
  const isFree = (name: string): boolean => !taken.map(nameKey).includes(nameKey(name));
  const add = (name: string, options: ContestOptions) =>
    page.committee.contest(name, { ...options, add: true, tournament: tournament.name });
  const usual = Object.entries(USUAL)
    .filter(([name]) => isFree(name))
    .map(([name, options]) => ({
      name,
      task: page.task({ id: `add ${name}`, run: () => add(name, options) }),
    }));

  const pinOn = (hole: number | string): string => `Nearest the pin on ${hole}`;
  const holes = holeNumbers(round)
    .map((number, at) => ({ number, isShort: round.tees[0].pars?.[at] === 3 }))
    .filter(({ number }) => isFree(pinOn(number)))
    .sort((a, b) => Number(b.isShort) - Number(a.isShort))
    .map(({ number, isShort }): Choice => [`${number}`, `Hole ${number}${isShort ? ', par 3' : ''}`]);
  const pin = page.task<{ hole: string }>({
    id: 'add-pin',
    fields: [{ name: 'hole', label: 'Hole', choices: holes, initial: holes[0]?.[0], required: true }],
    run: ({ hole }) => add(pinOn(hole), { kind: 'named' }),
  });
  return (
    <Panel title="Add a contest">
      <div class="buttons">
        {usual.map(({ name, task }) => (
          <Button runs={task}>{name}</Button>
        ))}
        <span class="pair">
          <Button runs={pin}>Nearest the pin</Button>
          <Control task={pin} name="hole" label="Hole for nearest the pin" />
        </span>
        <Go to={path('contest')}>Another contest…</Go>
      </div>
      {[...usual.map(({ task }) => task), pin].map((task) => (
        <Problems task={task} />
      ))}
    </Panel>
  );
}

export async function contestsStep(competition: Competition): Promise<Child> {
  const { page, where, path } = competition;
  const { contests } = await page.repository.contests(where);
  const names = contests.map(({ name }) => name);
  return (
    <>
      <AddContest competition={competition} taken={names} />
      <Grid
        label="Contests"
        headings={['Contest', ...Object.keys(IN_THE_LIST), 'Entrants', 'Pot']}
        rows={contests.map((contest) => rowOf(competition, contest))}
      />
      <SaveBar group="contests">
        <Go to={path('entries')}>Go on to the entries</Go>
        <p class="hint">
          Prizes are shares of the pot, as in 60%,30%,10%, or amounts, as in 50,30,20. A name leads to the
          rest of its rules, and to removing it.
        </p>
      </SaveBar>
      {names.length > 1 && <OnePrize competition={competition} contests={names} />}
    </>
  );
}
