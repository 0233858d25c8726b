import type { Drawn, DrawOptions } from '../../../operations/write/draw.js';
import { hasMatches } from '../../../scoring/tournament.js';
import type { Html } from '../../pages/layout.js';
import { Button, Line, Problems } from '../forms/controls.js';
import { field } from '../forms/field.js';
import type { Competition } from './competition.js';
import { Fold } from './parts.js';

/** Pairs a knockout a round at a time, or a whole league at once. */
export function Fixtures({ competition: { page, tournament, path } }: { competition: Competition }): Html {
  const isBegun = hasMatches(tournament);
  const draw = (options: DrawOptions) => page.committee.draw({ ...options, tournament: tournament.name });
  const next = ({ round }: Drawn): string => path('matches', { round });
  const knockout = page.task<DrawOptions, Drawn>({
    id: `knockout ${isBegun}`,
    fields: [!isBegun && field('order', { label: 'Seeded', initial: 'handicap' })],
    run: (options) => draw({ ...options, knockout: true }),
    next,
  });
  if (isBegun) {
    return (
      <>
        <Problems task={knockout} />
        <div class="buttons">
          <Button runs={knockout}>Pair the next round of a knockout</Button>
        </div>
      </>
    );
  }
  const league = page.task<DrawOptions, Drawn>({
    id: 'league',
    run: (options) => draw({ ...options, roundRobin: true }),
    next,
  });
  return (
    <Fold title="Draw a knockout or a league" open>
      <Line task={knockout} button="Draw a knockout" />
      <Problems task={league} />
      <div class="buttons">
        <Button runs={league}>Draw a league</Button>
        <p class="hint">Each team, or each player where there are none, meets every other once.</p>
      </div>
    </Fold>
  );
}
