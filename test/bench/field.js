// A made-up field of any size, the same on every run.
import { closeSync, openSync, writeSync } from 'node:fs';

export const PARS = [4, 5, 3, 4, 4, 3, 4, 5, 4, 4, 3, 5, 4, 4, 4, 3, 5, 4];
export const STROKE_INDEXES = [7, 11, 17, 1, 5, 15, 3, 9, 13, 8, 18, 10, 2, 6, 12, 16, 14, 4];
export const TO_PAR = [-1, -1, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 3];

/** Whole numbers below a limit, from a seed. */
export function dice(seed) {
  let state = seed;
  return (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
}

function randomText(roll, letters, length) {
  return Array.from({ length }, () => letters[roll(letters.length)]).join('');
}

function randomShots(roll, par) {
  const strokes = par + TO_PAR[roll(TO_PAR.length)];
  const putts = Math.min(strokes - 1, 1 + roll(2));
  return `${randomText(roll, 'fffrrb', strokes - 1 - putts)}${'g'.repeat(putts)}h`;
}

export function shuffled(roll, length) {
  const order = Uint32Array.from({ length }, (_, at) => at);
  for (let at = length - 1; at > 0; at--) {
    const other = roll(at + 1);
    [order[at], order[other]] = [order[other], order[at]];
  }
  return order;
}

/** The same players, in no order, with other scores for each `round`. */
export function makeField(players, round = 1) {
  const letters = dice(1);
  const unique = new Set();
  while (unique.size < players)
    unique.add(randomText(letters, 'abcdefghijklmnopqrstuvwxyz', 5 + letters(11)));
  const names = [...unique].map((name) => name[0].toUpperCase() + name.slice(1));

  const roll = dice(1 + round);
  const shots = PARS.map((par) => {
    const pool = Array.from({ length: 2000 }, () => randomShots(roll, par));
    return names.map(() => pool[roll(pool.length)]);
  });
  const entry = (player, hole) => `${names[player]}:${hole + 1}:${shots[hole][player]}\n`;

  return {
    names,
    strokesOf: (player) => shots.map((hole) => hole[player].length),
    totals: names.map((_, player) => shots.reduce((total, hole) => total + hole[player].length, 0)),
    *inPlayerOrder(holes = 18) {
      for (const player of names.keys()) for (let hole = 0; hole < holes; hole++) yield entry(player, hole);
    },
    /** Hole by hole, with the players in a new order on each. */
    *interleaved() {
      for (const hole of PARS.keys()) for (const player of shuffled(roll, players)) yield entry(player, hole);
    },
  };
}

/** Writes a course file, and the entries alone for the sqlite3 shell if `rowsPath` is given. */
export function writeCourseFile(path, entries, rowsPath) {
  const files = [path, rowsPath].filter(Boolean).map((each) => openSync(each, 'w'));
  writeSync(files[0], `Big Links\n${PARS.join(' ')}\n`);
  let text = '';
  for (const entry of entries) {
    text += entry;
    if (text.length < 1 << 16) continue;
    for (const file of files) writeSync(file, text);
    text = '';
  }
  for (const file of files) {
    writeSync(file, text);
    closeSync(file);
  }
}

/** A wide sheet's text. Each player is a name, a handicap and their strokes. */
export function sheetText(players, date = '2025-06-07') {
  const head = [
    `Name,Handicap,Course,Date,Rating,Slope,${PARS.map((_, at) => at + 1)}`,
    `Par,,Big Links,${date},71.3,128,${PARS}`,
    `SI,,,,,,${STROKE_INDEXES}`,
  ];
  // The initial keeps a random name from being a heading.
  const rows = players.map(([name, handicap, strokes]) => `${name} Q,${handicap},,,,,${strokes}`);
  return `${head.concat(rows).join('\n')}\n`;
}
