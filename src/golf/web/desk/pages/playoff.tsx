import { list } from '../../../../words.js';
import type { Tie } from '../../../operations/read/decisions.js';
import { MAIN } from '../../../scoring/contests/contest.js';
import type { Html } from '../../pages/layout.js';
import { Line } from '../forms/controls.js';
import { choicesOf } from '../forms/field.js';
import { type Competition, roundNoun } from './competition.js';
import { Fold } from './parts.js';

/** A form for a first place for which some have finished level. */
export function Playoff({
  competition: { page, tournament },
  tie,
}: {
  competition: Competition;
  tie: Tie;
}): Html {
  const { contest, round, division, names, winner, hasCountback } = tie;
  const where = { tournament: tournament.name, contest, round, division };
  const task = page.task<{ winner?: string | null }>({
    id: `playoff ${[contest, round, division].join()}`,
    fields: [
      {
        name: 'winner',
        label: 'Playoff winner',
        choices: choicesOf(names, hasCountback ? 'No playoff: countback' : 'No playoff'),
        stored: winner ?? '',
      },
    ],
    run: async ({ winner: named }) =>
      named === undefined
        ? { changes: [] }
        : page.committee.playoff(named ?? winner ?? '', { ...where, clear: named === null }),
  });
  const within = [
    contest !== MAIN && contest,
    round && tournament.rounds.length > 1 && `${roundNoun(tournament)} ${round}`,
    division && `division ${division}`,
  ].filter(Boolean);
  const place = within.length > 0 ? `first in ${within.join(', ')}` : 'first';
  const title = winner ? `${winner} won the playoff for ${place}` : `Level for ${place}: ${list(names)}`;
  return (
    <Fold title={title} open={task.isDrafted || (!winner && !division && !hasCountback)}>
      <Line task={task} button="Save the playoff" kind="primary" />
    </Fold>
  );
}
