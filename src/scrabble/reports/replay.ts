import { type Cell, type Column, table } from '../../terminal/table.js';
import { type Paint, printable } from '../../terminal/text.js';
import { count } from '../../words.js';
import type { Replay, ReplayedTurn } from '../gcg/replay.js';
import { createBoard } from '../rules/board.js';
import { makePosition } from '../rules/notation.js';
import type { PlayScore } from '../rules/score.js';
import { gameBoard } from './board.js';

const TURN_COLUMNS: Column[] = [
  { heading: 'Line' },
  { heading: 'Player', left: true },
  { heading: 'Move', left: true },
  { heading: 'Score' },
  { heading: 'Total' },
  { heading: '', left: true },
];

const PLAYER_COLUMNS: Column[] = [{ heading: 'Player', left: true }, { heading: 'Score' }];

export function replayJson({ players, turns }: Replay): object {
  const mismatches = turns.flatMap(({ turn, mismatch }) =>
    mismatch ? { line: turn.line, recorded: mismatch.recorded, computed: mismatch.computed } : [],
  );
  return { players, mismatches };
}

/** The verdict comes last, where it stays on the screen. */
export function replayReport({ file, players, turns, laid }: Replay, paint: Paint): string[] {
  const mistakes = turns.filter((turn) => turn.mismatch);
  const verdict =
    mistakes.length > 0
      ? paint('red', `Found ${count(mistakes.length, 'mistake')} in the record:`)
      : paint('green', `Checked ${count(turns.length, 'move')}: every recorded score is right.`);
  return [
    ...table(TURN_COLUMNS, turns.map(turnRow), paint),
    '',
    ...gameBoard(createBoard(), laid, paint),
    '',
    ...table(
      PLAYER_COLUMNS,
      players.map(({ name, score }) => [name, score]),
      paint,
    ),
    '',
    verdict,
    ...mistakes.flatMap((turn) => explain(file, turn)),
  ];
}

function turnRow(replayed: ReplayedTurn): Cell[] {
  const { turn, score, total, mismatch } = replayed;
  const flag: Cell = mismatch && { text: `<- recorded ${mismatch.of} ${mismatch.recorded}`, style: 'red' };
  return [turn.line, turn.player.nickname, describe(replayed), score, total, flag];
}

function describe({ turn: { action }, working }: ReplayedTurn): string {
  switch (action.kind) {
    case 'play':
      return `${makePosition(action.play).padEnd(3)} ${working?.words[0]?.word}`;
    case 'exchange':
    case 'end rack':
      return `${action.kind} ${action.tiles}`;
    default:
      return action.kind;
  }
}

function explain(file: string, replayed: ReplayedTurn): string[] {
  const { turn, mismatch, working } = replayed;
  if (!mismatch) return [];
  const { of, recorded, computed } = mismatch;
  const sentence = `${file}:${turn.line}: the ${of} is recorded as ${recorded}, but should be ${computed}.`;
  return [printable(sentence), ...(of === 'score' && working ? [`  ${wordByWord(working)}`] : [])];
}

function wordByWord({ words, bingo }: PlayScore): string {
  return [...words.map(({ word, score }) => `${word} ${score}`), ...(bingo ? [`bingo ${bingo}`] : [])].join(
    ' + ',
  );
}
