import { describe, expect, test } from 'vitest';
import { ANN, BLANKS, BO, csv, HOLES, NINE, read, refusal } from './support.js';

const INDEXES = '4,6,9,1,3,8,2,5,7';
const FLAT = '4,4,4,4,4,4,4,4,4';
const YARDS = '380,512,160,402,355,141,390,498,410';

describe('a wide sheet', () => {
  test('has results as shots, strokes or pick-ups, and three ways to leave a hole unplayed', async () => {
    const { cards } = await read(csv(`Name,${HOLES}`, 'Ann,FGH,04,x,NR,,-,0,4.0,5.0000E+00'));
    expect(cards).toEqual({ Ann: 'fgh,4,X,X,,,,4,5' });
  });

  test.each(['SI', 'Stroke index', 'Handicap', 'HCP', 'S.I.', "Men's HCP"])(
    'takes the stroke indexes from a row named %s, under the players too',
    async (label) => {
      const { rounds } = await read(csv(`Name,${HOLES}`, `Ann,${ANN}`, `${label},${INDEXES}`));
      expect([rounds[0]?.strokeIndexes, rounds[0]?.cards]).toEqual([INDEXES, { Ann: ANN }]);
    },
  );

  test('has rows that are not players, and names them in a note', async () => {
    const rows = [
      `Yards,${YARDS}`,
      `White,${YARDS}`,
      'Division A',
      `Ann,${ANN}`,
      `Points,${FLAT}`,
      '====',
      'Signed: Bo',
    ];
    const { cards, notes } = await read(csv(`Name,${HOLES}`, ...rows));
    expect(cards).toEqual({ Ann: ANN });
    expect(notes).toEqual([
      'FILE: Not read as players: "Yards", "White", "Division A", "Points", "====" and "Signed: Bo".',
    ]);
  });

  test('has players whose names are like labels', async () => {
    const names = ['Player', 'Par Putter', 'Si Slice', 'Group 1', 'Max'];
    const { cards } = await read(csv(`Name,${HOLES}`, ...names.map((name) => `${name},${ANN}`)));
    expect(Object.keys(cards ?? {})).toEqual(names);
  });

  test('enters players without scores whose names are like captions', async () => {
    const names = ['Day J', 'Ann Flight', '*Bo Bunker'];
    expect(Object.keys((await read(csv(`Name,${HOLES}`, ...names))).cards ?? {})).toEqual(names);
  });

  test('does not take stroke indexes that run 1 to 9 for a header', async () => {
    const { rounds } = await read(csv(`Pos,Name,${HOLES}`, `SI,,${HOLES}`));
    expect(rounds[0]?.strokeIndexes).toBe(HOLES);
  });

  test.each(['Handicap', 'Index'])('nor those of a row named %s', async (label) => {
    const { rounds } = await read(csv(`Name,${HOLES}`, `${label},${HOLES}`, `Ann,${ANN}`));
    expect(rounds).toMatchObject([{ strokeIndexes: HOLES, cards: { Ann: ANN } }]);
  });

  test("passes over a template's spare rows, whose formulas show 0", async () => {
    const { cards } = await read(csv(`Pos,Name,${HOLES},Total`, `1,Ann,${ANN},37`, `2,0,${BLANKS},0`, '3'));
    expect(cards).toEqual({ Ann: ANN });
  });

  test('does not take the label Par for the value of the column that it stands in', async () => {
    const { rounds } = await read(csv(`Course,Name,${HOLES}`, `Par,,${NINE}`, `Heron Links,Ann,${ANN}`));
    expect(rounds).toMatchObject([{ course: 'Heron Links', pars: NINE }]);
  });

  test('warns of a wrong total, but not where a pick-up leaves none', async () => {
    const rows = [`Ann,${ANN},37,38`, `Bo,${BO},43,43`, 'Cy,X,4,4,4,4,4,4,4,4,40,NR'];
    expect((await read(csv(`Name,${HOLES},Out,Total`, ...rows))).notes).toEqual([
      'FILE, row 2, column L (Total): Ann has 38, but the holes add up to 37. The holes count.',
    ]);
  });

  test('warns of two players whom only an accent tells apart', async () => {
    const { notes } = await read(csv(`Name,${HOLES}`, 'Zoe', 'Bo', 'Zoë'));
    expect(notes).toEqual(['FILE: "Zoe" and "Zoë" count as different players.']);
  });

  test('joins two rows of one player that agree', async () => {
    const { cards } = await read(csv(`Name,${HOLES}`, 'Ann  Lee,3,5,3', 'ANN_LEE,,,3,4,4,3,4,5,6'));
    expect(cards).toEqual({ 'Ann Lee': ANN });
  });
});

describe('rounds', () => {
  test('a Par row with a round is for that round, and one without for the others', async () => {
    const { rounds } = await read(
      csv(
        `Name,Round,Slope,${HOLES}`,
        `Par,,128,${NINE}`,
        `SI,,,${INDEXES}`,
        `Par,2,,${FLAT}`,
        `Ann,R2,,${BO}`,
        `Ann,1,,${ANN}`,
      ),
    );
    expect(rounds).toMatchObject([
      { number: 1, pars: NINE, strokeIndexes: INDEXES, slope: 128, cards: { Ann: ANN } },
      { number: 2, pars: FLAT, strokeIndexes: '', cards: { Ann: BO } },
    ]);
    expect(rounds[1]?.slope).toBeUndefined();
  });

  test('nine pars under eighteen columns are a round of nine', async () => {
    const { rounds } = await read(
      csv(`Name,${HOLES},10,11,12,13,14,15,16,17,18`, `Par,${NINE},0,0`, `Ann,${ANN}`),
    );
    expect(rounds).toMatchObject([{ holes: 9, cards: { Ann: ANN } }]);
  });

  test('a status belongs to the card of its row', async () => {
    const { rounds } = await read(
      csv(`Name,Round,Status,${HOLES}`, 'Ann,1,WD', 'Ann,2,Withdrawn', 'Ann,3,', 'Bo,1,F'),
    );
    const withdrawn = { ann: { status: 'withdrawn' } };
    expect(rounds.map((round) => round.details)).toEqual([withdrawn, withdrawn, {}]);
  });

  test('--date and --course spare their columns from being read', async () => {
    const path = csv(`Name,Date,Course,${HOLES}`, 'Ann,03/04/2025,Old', 'Bo,soon,New');
    const { cards } = await read(path, { date: '2025-04-03', course: 'Heron Links' });
    expect(cards).toEqual({ Ann: BLANKS, Bo: BLANKS });
  });
});

describe('a start sheet', () => {
  test('needs no holes, and may give each player a starting hole', async () => {
    const { rounds, details, entries } = await read(
      csv('Name,Hole,HCP,Index,Flight,Team,Amateur', 'Ann,10,+2,n/a,A,Owls,x', 'Bo,1,scr,0.4,,,no'),
    );
    expect(rounds).toMatchObject([{ namesOnly: true, cards: { Ann: BLANKS, Bo: BLANKS } }]);
    expect(details).toEqual({ ann: { handicap: -2, team: 'Owls' }, bo: { handicap: 0, index: 0.4 } });
    expect(entries).toEqual({ ann: { division: 'A', amateur: true }, bo: { amateur: false } });
  });
});

describe('a long sheet', () => {
  test.each(['Strokes', 'Score', 'Gross'])('has its results under %s', async (heading) => {
    const { cards, pars } = await read(
      csv(`Name,Hole,Par,${heading}`, 'Ann,2,5,6', 'Ann,1,4,fgh', 'Ann,Total,9,9'),
    );
    expect([cards, pars]).toEqual([{ Ann: 'fgh,6,,,,,,,' }, '4,5']);
  });

  test('with both Strokes and Score says which it ignores', async () => {
    const { cards, notes } = await read(csv('Name,Hole,Par,Score,Strokes', 'Ann,1,4,+1,5'));
    expect([cards, notes]).toEqual([{ Ann: `5${BLANKS}` }, ['FILE: Ignored columns: "Score".']]);
  });

  test('has eighteen holes once any row is past the ninth, scored or not', async () => {
    expect((await read(csv('Name,Hole,Par,Strokes', 'Ann,10,4,'))).rounds[0]?.holes).toBe(18);
  });
});

describe('a fault is refused with its place', () => {
  const wide = `Name,Round,Team,${HOLES}`;
  const long = 'Name,Hole,Par,Strokes';

  test.each([
    [[wide, 'Ann,,,4,4.5'], 'row 2, column E (hole 2): "4.5" is not a result'],
    [[wide, 'Ann,,,+1'], 'row 2, column D (hole 1): "+1" is not a result'],
    [[wide, 'Ann,,,4,WD'], 'row 2, column E (hole 2): "WD" is not a result. Move it to a Status column'],
    [[wide, '#BEZUG!,,,4'], `row 2, column A (Name): "#BEZUG!" stands where a formula's value should`],
    [[`First name,Last name,${HOLES}`, 'Ann,#N/A,4'], 'row 2, column B (Last name): "#N/A" stands where'],
    [[wide, `,,,${ANN}`], 'row 2, column A (Name): The row has scores but no name'],
    [[wide, 'Ann,1,,4', 'Bo,,,4'], 'row 3, column B (Round): The row has scores but no round'],
    [[wide, 'Ann,,,4', 'ANN,,,5'], 'row 3, column D (hole 1): "Ann" and "ANN" are one player'],
    [[wide, 'Ann,1,Owls', 'Ann,1,Larks'], 'row 3, column C (Team): "Ann" has team "Larks" here, but "Owls"'],
    [[wide, `Par,,,${NINE}`, 'Ladies par,,,5'], 'row 3, column D (hole 1): The par is 5 here, but 4 above'],
    [['Name,Amateur', 'Ann,maybe'], 'row 2, column B (Amateur): "maybe" is neither yes nor no'],
    [[long, 'Ann,,4,4'], 'row 2, column B (Hole): The row has a score but no hole'],
    [[long, 'Ann,19,4,4'], 'row 2, column B (Hole): A hole past 18 cannot be read'],
    [[long, 'Ann,1,4,4', 'Bo,1,5,4'], 'row 3, column C (Par): The par is 5 here, but 4 above'],
  ])('%j', async (lines, message) => {
    expect(await refusal(csv(...lines))).toContain(`FILE, ${message}`);
  });

  test('one that runs down a column is listed once, and does not hide the others', async () => {
    const rows = Array.from({ length: 30 }, (_, n) => `P${n},03/04/2025,${ANN}`);
    expect((await refusal(csv(`Name,Date,${HOLES}`, ...rows, 'Bo,,four'))).split('\n')).toEqual([
      expect.stringMatching(/^FILE, row 2, column B .* The same goes for 29 more rows\.$/),
      expect.stringMatching(/^FILE, row 32, column C /),
      expect.stringContaining('--dates'),
      expect.stringContaining('--date '),
    ]);
  });

  test('twenty are listed at most', async () => {
    const rows = Array.from({ length: 30 }, (_, n) => `P${n},${40 + n}`);
    const lines = (await refusal(csv(`Name,${HOLES}`, ...rows))).split('\n');
    expect([lines.length, lines.at(-1)]).toEqual([21, 'There are more faults after these.']);
  });
});
