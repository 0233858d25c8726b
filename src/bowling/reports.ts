import { type Cell, type Column, table } from '../terminal/table.js';
import { type Paint, printable } from '../terminal/text.js';
import { clip } from './fit.js';
import { type Score, type Sheet, scoreGame } from './game.js';
import type { HandicapRule, Stats } from './stats.js';
import type { StoredGame } from './store.js';

/** What the widest game leaves of 80 columns. */
const NAME_WIDTH = 17;

/** A game as `bowling games --json` gives it. */
export interface GameSummary extends Pick<Sheet, 'complete' | 'winners'> {
  startedAt: string;
  players: Omit<Sheet['players'][number], 'complete'>[];
}

export function summarise(game: StoredGame): GameSummary {
  const { complete, winners, players } = scoreGame(game);
  const lines = players.map(({ name, total, frames }) => ({ name, total, frames }));
  return { startedAt: game.startedAt, complete, winners, players: lines };
}

export function scoreReport({ complete, total, frames }: Score, paint: Paint): string[] {
  const columns = [{ heading: 'Frame', left: true }, ...frames.map((_, at) => ({ heading: at + 1 }))];
  const rows = [
    ['Marks', ...frames.map((frame) => frame.marks)],
    ['Score', ...frames.map((frame) => frame.total)],
  ];
  return [...table(columns, rows, paint), '', complete ? `Total: ${total}` : `Total so far: ${total}`];
}

export function gamesReport(games: GameSummary[], paint: Paint): string[] {
  const columns = ['Date', 'Player', 'Frames', 'Total', 'Result'].map(
    (heading): Column => ({ heading, left: heading !== 'Total' }),
  );
  const rows = games.flatMap((game) =>
    game.players.map(({ name, frames, total }, at): Cell[] => [
      at === 0 ? localDate(game.startedAt) : null,
      clip(name, NAME_WIDTH),
      frames.map(({ marks }) => marks).join(' '),
      total,
      resultOf(name, game),
    ]),
  );
  return table(columns, rows, paint);
}

export function statsReport(stats: Stats, { base, percent }: HandicapRule, paint: Paint): string[] {
  const percentage = (rate: number | null): string | null =>
    rate === null ? null : `${(rate * 100).toFixed(1)}%`;
  const figures = {
    Games: stats.games,
    Average: stats.average,
    High: stats.high,
    Strikes: percentage(stats.strikeRate),
    Spares: percentage(stats.spareRate),
    [`Handicap (${percent}% of ${base})`]: stats.handicap,
  };
  const columns = Object.keys(figures).map((heading) => ({ heading }));
  const row = Object.values(figures).map((figure) => figure ?? 'n/a');
  return [printable(stats.name), '', ...table(columns, [row], paint)];
}

function resultOf(name: string, { complete, winners, players }: GameSummary): Cell {
  if (!complete) return { text: 'unfinished', style: 'dim' };
  if (players.length === 1 || !winners.includes(name)) return null;
  return { text: winners.length > 1 ? 'tied' : 'won', style: 'green' };
}

/** An evening's game belongs to the bowler's own day, which may not be the day in UTC. */
function localDate(instant: string): string {
  const date = new Date(instant);
  const parts = [date.getFullYear(), date.getMonth() + 1, date.getDate()];
  return parts.map((part) => String(part).padStart(2, '0')).join('-');
}
