import { type Cell, type Column, table } from '../../terminal/table.js';
import type { Paint } from '../../terminal/text.js';
import { PREMIUMS, type Premium } from '../rules/board.js';
import { isBlank, makeSquare } from '../rules/notation.js';
import type { PlayScore, ScoredTile, ScoredWord } from '../rules/score.js';
import { letterValue } from '../rules/tiles.js';
import { PREMIUM_STYLES } from './board.js';

const PREMIUM_NAMES: Record<Premium, string> = {
  T: 'triple word',
  D: 'double word',
  t: 'triple letter',
  d: 'double letter',
  _: '',
};

const COLUMNS: Column[] = [
  { heading: 'Square', left: true },
  { heading: 'Tile', left: true },
  { heading: 'Value' },
  { heading: 'Premium', left: true },
  { heading: 'Points' },
];

/** For a word on the empty board, which makes no other. */
export function scoreJson({ words, score, bingo }: PlayScore): object {
  return { word: words[0]?.word, score, bingo };
}

export function scoreReport({ words, score, bingo }: PlayScore, paint: Paint): string[] {
  return [
    ...table(COLUMNS, words.flatMap((word) => word.tiles).map(tileRow), paint),
    '',
    ...words.map((word) => `${word.word}: ${arithmetic(word)}`),
    ...(bingo ? [`Bingo for seven tiles: ${bingo}`] : []),
    paint('bold', `Total: ${score + bingo}`),
  ];
}

function tileRow(tile: ScoredTile): Cell[] {
  return [
    makeSquare(tile),
    isBlank(tile.letter) ? `${tile.letter} (blank)` : tile.letter,
    letterValue(tile.letter),
    { text: PREMIUM_NAMES[tile.premium], style: PREMIUM_STYLES[tile.premium] },
    tile.points,
  ];
}

function arithmetic({ tiles, score }: ScoredWord): string {
  const letters = tiles.map((tile) => tile.points).join(' + ');
  const factors = tiles.map((tile) => PREMIUMS[tile.premium].word).filter((factor) => factor > 1);
  return `${factors.length > 0 ? [`(${letters})`, ...factors].join(' x ') : letters} = ${score}`;
}
