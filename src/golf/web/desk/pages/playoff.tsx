import type { Child } from 'hono/jsx';
import { list } from '../../../../words.js';
import { groupingsOf } from '../../../operations/read/directory.js';
import { Line } from '../forms/controls.js';
import type { Choice } from '../forms/field.js';
import type { Competition } from './competition.js';
import { Fold } from './parts.js';

async function playoffIn({ page, tournament }: Competition, division: string | undefined): Promise<Child> {
  const where = { tournament: tournament.name, division };
  const { final, players } = await page.repository.leaders({ ...where, top: 2, ties: 'shared' });
  const tied = players.filter(({ score }) => score === players[0]?.score);
  if (!final || tied.length < 2) return null;
  const winner =
    tied.find(({ position, decidedBy }) => position === 1 && decidedBy === 'playoff')?.name ?? '';
  const choices = tied.map(({ name }): Choice => [name, name]);
  const task = page.task<{ winner?: string | null }>({
    id: `playoff ${division ?? ''}`,
    fields: [
      { name: 'winner', label: 'Playoff winner', choices: [['', 'No playoff'], ...choices], stored: winner },
    ],
    run: async ({ winner: named }) =>
      named === undefined
        ? { changes: [] }
        : page.committee.playoff(named ?? winner, { ...where, clear: named === null }),
  });
  const place = division === undefined ? 'first' : `first in division ${division}`;
  const title = winner
    ? `${winner} won the playoff for ${place}`
    : `Level for ${place}: ${list(tied.map(({ name }) => name))}`;
  return (
    <Fold title={title} open={task.isDrafted || (!winner && !division && tournament.rules.ties === 'shared')}>
      <Line task={task} button="Save the playoff" kind="primary" />
    </Fold>
  );
}

/** A form for each first place, overall or of a division, for which players have finished level. */
export function playoffs(competition: Competition): Promise<Child[]> {
  const { divisions } = groupingsOf(competition.page.db, competition.tournament);
  return Promise.all([undefined, ...divisions].map((division) => playoffIn(competition, division?.name)));
}
