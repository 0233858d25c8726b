import type { Drawn, DrawOptions } from '../../../operations/write/draw.js';
import { weekAfter } from '../../../operations/write/new-league.js';
import { hasMatches } from '../../../scoring/tournament.js';
import type { Html } from '../../pages/layout.js';
import { Fields, Foot, Line } from '../forms/controls.js';
import { field, textOf } from '../forms/field.js';
import type { Competition } from './competition.js';
import { Fold } from './parts.js';

/** Pairs a knockout a round at a time. */
export function Knockout({ competition: { page, tournament, path } }: { competition: Competition }): Html {
  const isBegun = hasMatches(tournament);
  const task = page.task<DrawOptions, Drawn>({
    id: `knockout ${isBegun}`,
    fields: [!isBegun && field('order', { label: 'Seeded', initial: 'handicap' })],
    run: (options) => page.committee.draw({ ...options, tournament: tournament.name, knockout: true }),
    next: ({ round }) => path('matches', { round }),
  });
  return isBegun ? (
    <Foot task={task} button="Pair the next round of a knockout" kind="quiet" />
  ) : (
    <Fold title="A knockout" open>
      <Line task={task} button="Draw a knockout" />
    </Fold>
  );
}

/** Adds weeks to a league, in which each team meets every other once. */
export function LeagueFixtures({
  competition: { page, tournament, path },
}: {
  competition: Competition;
}): Html {
  const { round, weekly } = weekAfter(tournament);
  const nines = new Set(tournament.rounds.map(({ nine }) => nine));
  const task = page.task<DrawOptions>({
    id: `fixtures ${round}`,
    fields: [
      field('weekly', { label: `Week ${round} is on`, initial: weekly, required: true }),
      !nines.has(null) && field('alternateNines', { initial: textOf(nines.size > 1) }),
    ],
    run: (options) =>
      page.committee.draw({ ...options, tournament: tournament.name, roundRobin: true, round, size: 4 }),
    next: () => path('cards', { round }),
  });
  return (
    <Fold
      title={hasMatches(tournament) ? 'Add another round of fixtures' : 'Draw fixtures'}
      open={task.isDrafted}
    >
      <p class="hint">Each team, or each player where there are none, meets every other once.</p>
      <Fields task={task} />
      <Foot task={task} button="Draw the fixtures" />
    </Fold>
  );
}
