import { type Paint, padEnd, printable, type Style } from '../terminal/text.js';
import { list } from '../words.js';
import { clip, fold } from './fit.js';
import { FRAMES } from './frame.js';
import type { Sheet, Turn } from './game.js';

type Player = Sheet['players'][number];

// With their padding and the rules between them, the name, the frames and the total fill 80 columns.
const NAME_WIDTH = 12;
const FRAME_WIDTHS = Array.from({ length: FRAMES }, (_, at) => (at + 1 < FRAMES ? 3 : 5));
const TOTAL = 'Total';

/** What the line under the sheet has left for a name. */
const NEXT_NAME_WIDTH = 55;
const CURSOR = '_';
const MARK_STYLES: Record<string, Style> = { X: 'green', '/': 'cyan', F: 'red', [CURSOR]: 'inverse' };

/** The scoresheet, and under it the ball to come or the winner. */
export function drawSheet(sheet: Sheet, paint: Paint): string[] {
  const { players, next } = sheet;
  const numbers = FRAME_WIDTHS.map((columns, at) => ` ${at + 1} `.padStart(columns));
  return [
    row(' '.repeat(NAME_WIDTH), numbers, TOTAL, paint),
    ...players.flatMap((player, at) => [
      rule('┼', paint),
      ...playerRows(player, next?.player === at ? next : null, paint),
    ]),
    rule('┴', paint),
    paint('bold', outlook(sheet)),
  ];
}

function playerRows({ name, frames, total }: Player, turn: Turn | null, paint: Paint): string[] {
  const marks = FRAME_WIDTHS.map((columns, at) => {
    const balls = [...(frames[at]?.marks ?? ''), ...(turn?.frame === at + 1 ? CURSOR : '')];
    const padding = ' '.repeat(columns - balls.join(' ').length);
    return balls.map((mark) => paint(MARK_STYLES[mark], mark)).join(' ') + padding;
  });
  const totals = FRAME_WIDTHS.map((columns, at) => String(frames[at]?.total ?? '').padStart(columns));

  const [top, bottom] = fold(name, NAME_WIDTH - 1);
  const label = (text: string): string => paint(turn ? 'yellow' : undefined, padEnd(text, NAME_WIDTH));
  return [
    row(label(top), marks, '', paint),
    row(label(bottom), totals, paint('bold', String(total).padStart(TOTAL.length - 1)), paint),
  ];
}

function row(name: string, frames: string[], total: string, paint: Paint): string {
  return [name, ...frames.map((cell) => ` ${cell} `), total].join(paint('dim', '│'));
}

function rule(crossing: string, paint: Paint): string {
  const widths = [NAME_WIDTH, ...FRAME_WIDTHS.map((columns) => columns + 2), TOTAL.length];
  return paint('dim', widths.map((columns) => '─'.repeat(columns)).join(crossing));
}

function outlook({ players, winners, next }: Sheet): string {
  if (next) {
    const name = clip(players[next.player]?.name ?? '', NEXT_NAME_WIDTH);
    return `Next: ${name}, frame ${next.frame}, ball ${next.ball}`;
  }
  const names = printable(list(winners));
  const total = players.find(({ name }) => name === winners[0])?.total;
  return winners.length > 1 ? `Winners: ${names}, tied on ${total}` : `Winner: ${names}, with ${total}`;
}
