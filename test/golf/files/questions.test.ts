import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sum } from '../../../src/golf/scoring/arithmetic.js';
import { Refusal } from '../../../src/refusal.js';
import { played, WITH_HOLES, WITH_TOTALS } from './every-layout.js';
import { ANN, BO, csv, HOLES, NINE, read, refusal, xlsx } from './support.js';

const byHole = (...columns: string[]) =>
  HOLES.split(',').map((hole, at) => [hole, ...columns.map((cells) => cells.split(',')[at])].join());
const headed = (word: string) => HOLES.replace(/\d/g, `${word} $&`);
const totalsIn = async (path: string, ...column: string[]) =>
  (await read(path, { column })).rounds.map(({ details }) => details.ann?.total);

describe('a column that could be scores', () => {
  test('is no player beside one that is not known', async () => {
    const path = csv('Hole,Par,Ann,Wind', ...byHole(NINE, ANN, '0,1,0,0,1,1,0,0,0'));
    expect(await refusal(path)).toMatch(/"Ann" could be players?.*--column "Wind=ignore"/s);
    expect((await read(path, { column: ['Wind=ignore'] })).cards).toEqual({ Ann: ANN });
  });

  test('is no player under a heading that a program wrote', async () => {
    const path = csv('Hole,Par,hole_result', ...byHole(NINE, ANN));
    expect(await refusal(path)).toMatch('--column "hole_result=strokes"');
    expect((await read(path, { column: ['hole_result=strokes'], player: 'Ann' })).cards).toEqual({
      Ann: ANN,
    });
  });

  test('is no player if it could be the missing pars', async () => {
    expect(await refusal(csv('Hole,Norm,Bo', ...byHole(NINE, BO)))).toMatch('--column "Norm=par"');
  });

  test('is not left out for a number in its heading', async () => {
    const path = csv('Name,Runde 1,Runde 2', 'Ann,80,84', 'Bo,90,91');
    expect(await refusal(path)).toMatch(/"Runde 1=R1".*"Runde 2=R2"/s);
    expect(await refusal(path, { column: ['Runde 1=R1'] })).toMatch('"Runde 2=R2"');
    expect(await refusal(path, { column: ['Runde 1=total'] })).toMatch('"Runde 2" would be left out');
    expect(await totalsIn(path, 'Runde 1=R1', 'Runde 2=R2')).toEqual([80, 84]);
  });

  test('is asked about beside rounds, unless it is their sum', async () => {
    expect(await refusal(csv('Name,R1,R2,Final', 'Ann,80,84,79'))).toMatch('"Final=R3"');
    expect(await totalsIn(csv('Name,R1,R2,Final', 'Ann,40,44,84'))).toEqual([40, 44]);
  });

  test.each([
    [['Name,Out,Home', 'Ann,40,44'], '"Home=in"'],
    [['Name,Brutto,Points', 'Ann,84,36'], '"Brutto=total"'],
    [['Name,6/5,13/5,Total', 'Ann,44,45,89'], '"13/5=R2"'],
    [['Name,Heron,Otter,Total', 'Ann,84,85,169'], '"Otter=R2"'],
    [
      ['Week,Name,Total', '#REF!,Ann,80', '1,Bo,90', '2,Bo,91', '2,Cy,92', '1,Cy,70', '1,Di,70'],
      '"Week=week"',
    ],
    [['Name1,Score1,Name2,Zahl', 'Ann,80,Bo,90'], '"Zahl=score2"'],
    [[`Name,${headed('Vorn')},Raus,${headed('Hinten')}`, `Ann,${ANN},37,${BO}`], /B-J=holes.*L-T=holes/s],
    [['Name,Net', 'Ann,70'], 'add the gross'],
    [['Name,Score', 'Ann,3', 'Bo,11'], '"Score" could be scores'],
    [[`Name,${headed('Loch')}`, `Ann,${ANN}`], 'B-J=holes'],
    [[`Name,${HOLES},${headed('Home')}`, `Ann,${ANN},${BO}`], 'could be holes'],
    [['Bahn,Name,Score', ...byHole('Ann,'.repeat(9), ANN)], 'HEADING=hole'],
    [['Week 1', 'Name,Total', 'Ann,80', '', 'Week 2', 'Name,Hcp,Brutto', 'Ann,9,81'], '"Brutto=total"'],
  ])('is asked about in %j', async (lines, question) => {
    expect(await refusal(csv(...lines))).toMatch(question);
  });

  test('is passed over beside whole cards, or once it is ignored', async () => {
    expect(await totalsIn(csv('Name,Age,Gross', 'Ann,61,84'))).toEqual([84]);
    const { rounds } = await read(csv('Name,Age', 'Ann,61'), { column: ['Age=ignore'] });
    expect(rounds).toMatchObject([{ namesOnly: true }]);
  });
});

describe('a layout that cannot be read', () => {
  test.each([[[]], [['Shot=strokes']]])('has a row for each shot, given %j', async (column) => {
    const path = csv('Hole,Shot', '1,1', '1,2', '1,3', '2,1', '2,2', '2,3', '2,4');
    expect(await refusal(path, { player: 'Ann', column })).toMatch(/each shot.*Date,Hole,Strokes\.$/);
  });

  test('has its names in the titles of its cards, and is read once they are moved', async () => {
    const card = (name: string, label: string, scores: string) => [
      `${name},Handicap:,9,,Tees:,Red`,
      `Hole,${HOLES}`,
      'HC,4,6,9,1,3,8,2,5,7',
      `${label},${scores}`,
      '',
    ];
    expect(await refusal(csv(...card('Ann', 'Gross', ANN), ...card('Bo', 'Gross', BO)))).toMatch(
      "row 4, column A (Hole): No player is named for these scores. Write the player's name",
    );
    const { cards } = await read(csv(...card('Ann', 'Ann', ANN), ...card('Bo', 'Bo', BO)));
    expect(cards).toEqual({ Ann: ANN, Bo: BO });
  });
});

describe('an odd row costs only itself', () => {
  test.each([
    ['Cy,2,0,1,1,0,2,2,0,2'],
    ['Cy,0,0,0,0,0,0,0,0,0'],
    ['Cy,1,2,2,1,2,,,,'],
    ['\nCy is the winner'],
    ['Cy,3,2,0,2,3,1,2,2,2'],
    ['Cy & co,3,5,3,4,4,3,4,5,4'],
    ['\nCy,Front,Back\nAnn,37,41'],
  ])('as %j', async (rows) => {
    const { cards, notes } = await read(csv(`Name,${HOLES}`, `Ann,${ANN}`, `Bo,${BO}`, rows));
    expect([cards, notes]).toEqual([
      { Ann: ANN, Bo: BO },
      [expect.stringMatching(/Not read as players: "Cy/)],
    ]);
  });

  test('so a card below a note is read, and a total there is asked about', async () => {
    const wide = csv(`Name,${HOLES}`, `Ann,${ANN}`, '', 'Rain,from noon', `Bo,${BO}`);
    expect((await read(wide)).cards).toEqual({ Ann: ANN, Bo: BO });
    const totals = csv('Name,Total', 'Ann,80', 'Bo,90', '', 'Prizes,Amount', 'Cy,50');
    expect(await refusal(totals)).toMatch(
      'row 6: The row could be a card, or part of a summary that begins at row 5',
    );
  });

  test('as do sums under a log or a list, but not a player whose name is like one', async () => {
    const log = csv('Date,Score', '2025-05-03,85', '', 'Average,85', 'My finest,85');
    expect((await read(log, { player: 'Ann' })).rounds).toHaveLength(1);
    const { details } = await read(csv('Name,Total', 'Ann,80', '', 'Rounds played,2', 'Best Cy,90'));
    expect(details).toEqual({ ann: { total: 80 }, 'best cy': { total: 90 } });
  });

  test('as does a note beside the table', async () => {
    const rows = ['Name,Total', 'Ann,80,new putter'];
    expect(await read(csv(...rows))).toMatchObject({
      details: { ann: { total: 80 } },
      notes: [expect.stringContaining('"new putter"')],
    });
    expect(await totalsIn(xlsx([{ rows: ['Name,Total', 'Ann,80,7'] }]))).toEqual([80]);
  });

  test('as does a word under Status, unless it is like a status', async () => {
    const { details, notes } = await read(csv('Name,Total,Status', 'Ann,80,Validated', 'Bo,,WD'));
    expect(details).toEqual({ ann: { total: 80 }, bo: { status: 'withdrawn' } });
    expect(notes).toEqual([expect.stringContaining('"Validated"')]);
    expect(await refusal(csv('Name,Total,Status', 'Ann,80,Disqualifed'))).toMatch('is not a status');
  });
});

describe('a sheet gives the same cards or a refusal', () => {
  const FUZZ = { numRuns: Number(process.env.FUZZ_RUNS ?? 20), seed: 24 };
  const LAYOUTS = Object.entries({ ...WITH_HOLES, ...WITH_TOTALS });
  type Rows = (string | number)[][];

  /** Cards of likely totals. Two rounds with the same ones could be one round written twice. */
  const differing = played.filter(({ rounds }) => {
    const totals = rounds.map((cards) => cards.map(sum));
    return totals.flat().every((total) => total <= 150) && new Set(totals.map(String)).size === totals.length;
  });
  const heading = fc.constantFrom('Zahl', 'raw_value', 'Extra 2', 'Score 2', 'x', '');
  const isHeader = (cells: Rows[number], rows: Rows) =>
    cells.join() === rows[rows[0]?.length === 2 ? 1 : 0]?.join();

  async function cardsIn(rows: Rows) {
    const { rounds } = await read(csv(stringify(rows)));
    return rounds
      .flatMap(({ cards, details }) => [
        ...Object.entries(cards).map((card) => card.join()),
        ...Object.entries(details).flatMap(([name, { total }]) => (total ? `${name} ${total}` : [])),
      ])
      .sort();
  }

  async function expectNoOtherCards(rows: Rows, changed: Rows) {
    const [before, after] = [await cardsIn(rows), await cardsIn(changed).catch((error) => error)];
    if (!(after instanceof Refusal)) expect(after).toEqual(before);
  }

  // In a plain tall table, a heading that could be a name is one.
  const couldBeName = (layout: string, text: string) =>
    layout === 'tall' && ['Zahl', 'Extra 2', 'x'].includes(text);

  test.each(LAYOUTS)('as %s, with a heading renamed', async (layout, rowsOf) => {
    await fc.assert(
      fc.asyncProperty(differing, heading, fc.nat(), async (cards, text, place) => {
        const rows = rowsOf(cards);
        const rename = (cells: Rows[number]) => {
          // Most of a wide header is holes, so the first columns get more turns.
          const at = place % (place % 2 ? cells.length : Math.min(cells.length, 3));
          fc.pre(!(couldBeName(layout, text) && at > 2));
          return cells.with(at, text);
        };
        await expectNoOtherCards(
          rows,
          rows.map((cells) => (isHeader(cells, rows) ? rename(cells) : cells)),
        );
      }),
      FUZZ,
    );
  });

  test.each(LAYOUTS)('as %s, with a column of numbers added', async (layout, rowsOf) => {
    const numbers = fc
      .constantFrom([0, 2], [3, 7], [1, 18], [28, 45], [70, 110])
      .chain(([min, max]) => fc.array(fc.integer({ min, max }), { minLength: 20, maxLength: 20 }));
    await fc.assert(
      fc.asyncProperty(differing, heading, numbers, async (cards, text, added) => {
        fc.pre(!couldBeName(layout, text) || Math.min(...added) > 18 || Math.max(...added) < 3);
        const rows = rowsOf(cards);
        const width = Math.max(...rows.map((cells) => cells.length));
        const widened = rows.map((cells, row) => {
          if (isHeader(cells, rows)) return [...cells, text];
          return cells.length === width ? [...cells, added[row % 20] ?? 0] : cells;
        });
        await expectNoOtherCards(rows, widened);
      }),
      FUZZ,
    );
  });
});
