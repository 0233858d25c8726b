import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MalformedFile } from '../../src/refusal.js';
import { parseRecord } from '../../src/scrabble/gcg/record.js';
import { replay } from '../../src/scrabble/gcg/replay.js';
import { replayJson } from '../../src/scrabble/reports/replay.js';
import { CLUB_NIGHT } from './support.js';

const OPENING = ['#player1 ann Ann Able', '#player2 bo', '>ann: BCLU 8G CLUB +16 16'];
const play = (lines: string[]) => replay(parseRecord('game.gcg', lines));
const after = (...lines: string[]) => play([...OPENING, ...lines]);
const mismatches = (...lines: string[]) =>
  after(...lines).turns.flatMap(({ turn, mismatch }) => (mismatch ? { line: turn.line, ...mismatch } : []));

describe('scoring a move after CLUB', () => {
  test.each([
    ['a premium under an old tile is spent', 'S 8G ....S', 9],
    ['letters played through may be spelled out', 'S 8G CLUBS', 9],
    ['letters played through may be in brackets', 'S 8G (CLUB)S', 9],
    ['a spelled-out letter keeps its value in lower case', 'S 8G clubS', 9],
    ['tiles that the record leaves off the word still count', 'S 8K S', 9],
    ['a letter premium counts in both words', 'AX 7H AX', 17 + 2 + 17],
    ['seven tiles add fifty', 'AEINRST K8 STAINER', 14 + 9 + 50],
    ['seven letters from six tiles do not', 'AERSTT H8 .ATTERS', 8],
    ['the rack may be missing and the square in lower case', '8g ....S', 9],
    ['an exchange may be a count', 'ABC -3', 0],
    ['an exchange may hold a blank', '-?Q', 0],
    ['a pass needs no rack', '-', 0],
  ])('%s', (_, move, expected) => {
    expect(after(`>bo: ${move} +1 1`).players[1]?.score).toBe(expected);
  });

  test.each([
    ['(QI?) +11', 11],
    ['(QI?) +22', 22],
    ['(QI?) +15', 22],
    ['QI? (QI?) -22', -11],
    ['QI? (QI?) +-11', -11],
    ['EIMT (TIME) -10', -6],
    ['EIMT (time) -10', -10],
    ['(Challenge) +7', 7],
  ])('%s scores %i', (move, expected) => {
    expect(after(`>bo: ${move} 0`).players[1]?.score).toBe(expected);
  });
});

test('a blank stays a blank when a later play spells it in capitals', () => {
  expect(after('>bo: 8G ....s +8 8', '>ann: K8 SO +1 17').turns.map((turn) => turn.score)).toEqual([
    16, 8, 1,
  ]);
});

test('a withdrawal takes back the tiles and the computed score', () => {
  const game = after('>bo: AX 7H AX +40 40', '>bo: AX -- -40 0');
  expect(game.laid.map((tile) => tile.letter).join('')).toBe('CLUB');
  expect(game.turns.map((turn) => turn.score)).toEqual([16, 36, -36]);
});

test('a wrong score is reported once, whether or not later totals carry it', () => {
  const slip = { line: 4, of: 'score', recorded: 40, computed: 36 };
  expect(mismatches('>bo: 7H AX +40 40', '>bo: - +0 40')).toEqual([slip]);
  expect(mismatches('>bo: 7H AX +40 40', '>bo: - +0 36')).toEqual([slip]);
});

test('a slip in adding up is reported where it is made', () => {
  expect(mismatches('>bo: 7H AX +36 63', '>bo: - +0 63')).toEqual([
    { line: 4, of: 'total', recorded: 63, computed: 36 },
  ]);
});

test('players are listed by number, or without headers by their first move', () => {
  expect(play(['#player2 bo', '#player1 ann Ann  Able']).players).toEqual([
    { nickname: 'ann', name: 'Ann Able', score: 0 },
    { nickname: 'bo', name: 'bo', score: 0 },
  ]);
  expect(play(['>Bo B: - +0 0', '>ann: - +0 0']).players.map(({ name }) => name)).toEqual(['Bo B', 'ann']);
});

test('a nickname may vary in case or be the full name, but an exact one comes first', () => {
  expect(after('>ANN: (challenge) +5 21', '>Ann_Able: (challenge) +5 26').players[0]?.score).toBe(26);
  const twins = play(['#player1 bo', '#player2 Bo', '>Bo: (challenge) +5 5']);
  expect(twins.players.map(({ score }) => score)).toEqual([0, 5]);
});

test('a note runs over blank lines, hashtags and quotations, up to the next move', () => {
  const note = ['#note One', '', '#oops', 'ann: I missed it', '> 50% of games: lost', 'was it +3 20'];
  expect(after(...note, '>bo: 7H AX +36 36', '\x1a').turns.map(({ turn }) => turn.line)).toEqual([3, 10]);
});

test.each([
  ['AEIPTX 7h AX +36 36 AL, XU', 36],
  ['7H AX +36 36 time left: 12 30', 36],
  ['7H AX +36 36 très bien', 36],
  ['7H AX +36 36 > 8K S +9 9', 36],
  ['ABC -3 +0 0 2 vowels kept', 0],
  ['-3 0 0 1 2', 0],
  ['(time) -5 -5 10 seconds over', -5],
])('words after the running total are a note: %s', (move, points) => {
  expect(after(`>bo: ${move}`).turns[1]).toMatchObject({
    score: points,
    turn: { score: points, total: points, player: { nickname: 'bo' } },
  });
});

test('a nickname may hold a colon or numbers, also before a note with a colon', () => {
  const game = play(['>club:ann: - +0 0 why: no vowels', '>Table 1 2: - +0 0']);
  expect(game.players.map(({ nickname }) => nickname)).toEqual(['club:ann', 'Table 1 2']);
});

test('a note may discuss a play and its score', () => {
  expect(after('#note', 'ann: 8D CLUB +22 22 was better').turns).toHaveLength(1);
});

test('the standard tiles and board may be named', () => {
  const game = after('#tile-distribution English', '#board-layout CrosswordGame', '#game-type classic');
  expect(game.turns).toHaveLength(1);
});

test.each([
  [['>bo: 8M OXEN +1 1'], "doesn't fit on the board"],
  [['>bo: 16A OX +1 1'], "doesn't fit on the board"],
  [['>bo: H7 OX +1 1'], 'puts X on H8, which holds L'],
  [['>bo: 7H A.E +1 1'], 'plays through I7, which is empty'],
  [['>bo: 7H A(X)E +1 1'], 'plays through I7, which is empty'],
  [['>bo: H8 (B)Y +1 1'], 'puts B on H8, which holds L'],
  [['>bo: 8G CLUB +1 1'], 'adds no tile'],
  [['>bo: 9A BIRDIEING +1 1'], 'needs 9 tiles'],
  [['>bo: -- -16 -16'], 'no play to withdraw'],
  [['>ann: -- -16 0', '>ann: -- -16 -16'], 'no play to withdraw'],
  [['>bo: 7H AX +36'], 'score and the running total'],
  [['>bo: AX 7H +36 36'], 'cannot read the move "AX 7H"'],
  [['>bo: 7H A X +36 36'], 'cannot read the move'],
  [['>bo: 7H A? +36 36'], 'cannot read the move'],
  [['>bo: 7H AX +36 AL, XU'], 'score and the running total'],
  [['>bo: 7H AX +36 36 >ann: - +0 16'], 'a second move'],
  [['#note', 'bo: AX 7H AX +36 36 AL, XU'], 'a move starts with'],
  [['#note', '>bo AX 7H AX +36 36 AL, XU'], 'a move starts with'],
  [['>cy: - +0 0'], '"cy" is not in this game'],
  [['stray words'], 'a move starts with'],
  [['#note', '>bo: 7H AX'], 'score and the running total'],
  [['#note', '>cy: 7H AX'], '"cy" is not in this game'],
  [['#note', 'bo: 7H AX +36 36'], 'a move starts with'],
  [['#note', '>bo 7H AX +36 36'], 'a move starts with'],
  [['#player1 cy'], 'one game to a file'],
  [['#player3 bo'], 'already playing'],
  [['#player3'], 'names nobody'],
  [['>bo: AÑO - +0 0'], 'Only English'],
  [['>bo: 7H AN\u0303O +1 1'], 'Only English'],
  [['>bo: 7H [CH]A +1 1'], 'Only English'],
  [['#tile-distribution french'], 'Only English'],
  [['#board-layout SuperCrosswordGame'], 'Only English'],
  [['#game-type classic_super'], 'Only English'],
])('%j is refused at its line', (lines, message) => {
  expect(() => after(...lines)).toThrow(`game.gcg:${OPENING.length + lines.length}: `);
  expect(() => after(...lines)).toThrow(message);
});

describe('for any record', () => {
  const lines = CLUB_NIGHT.trimEnd().split('\n');
  const moves = lines.flatMap((line, at) => (line.startsWith('>') ? at : []));

  test('spacing, notes and missing racks change nothing', () => {
    const layout = fc.record({
      gap: fc.constantFrom(' ', '   ', '\t', '\u00a0'),
      rack: fc.boolean(),
      note: fc.option(fc.stringMatching(/^[a-z ,.!]*$/)),
    });
    fc.assert(
      fc.property(fc.infiniteStream(layout), (layouts) => {
        const retyped = lines.flatMap((line) => {
          const { gap, rack, note } = layouts.next().value;
          const text = (rack ? line : line.replace(/: \S+/, ':')).replaceAll(' ', gap);
          return [gap + text + gap, ...(note === null ? [] : [`#note ${note}`, note])];
        });
        expect(replayJson(play(retyped))).toEqual(replayJson(play(lines)));
      }),
    );
  });

  test('any words after a running total change nothing', () => {
    const word = fc.oneof(fc.constantFrom('+5', '-3', '12', 'best:', '8H', 'AÑO', '#1'), fc.string());
    const note = fc.array(word.filter((text) => !text.includes('>')));
    fc.assert(
      fc.property(fc.constantFrom(...moves), note, (at, words) => {
        expect(play(lines.with(at, [lines[at], ...words].join(' ')))).toEqual(play(lines));
      }),
    );
  });

  test('a changed running total is found on its line alone', () => {
    fc.assert(
      fc.property(fc.constantFrom(...moves), fc.integer({ min: 200, max: 999 }), (at, total) => {
        const game = play(lines.with(at, lines[at]?.replace(/\d+$/, String(total)) ?? ''));
        expect(game.turns.filter((turn) => turn.mismatch).map(({ turn }) => turn.line)).toEqual([at + 1]);
      }),
    );
  });

  test('a damaged move is read or refused with a line, and never dropped', () => {
    const typo = fc.constantFrom('', ...' .:>()+-?9Aqé');
    fc.assert(
      fc.property(fc.constantFrom(...moves), fc.nat(40), typo, (at, column, character) => {
        const line = lines[at] ?? '';
        let game: ReturnType<typeof play>;
        try {
          game = play(lines.with(at, line.slice(0, column) + character + line.slice(column + 1)));
        } catch (error) {
          expect(error).toBeInstanceOf(MalformedFile);
          expect((error as MalformedFile).line).toBeGreaterThan(at);
          return;
        }
        expect(game.turns).toHaveLength(moves.length);
      }),
      { numRuns: 2000 },
    );
  });
});
