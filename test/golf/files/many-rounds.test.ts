import { describe, expect, test } from 'vitest';
import { ANN, BLANKS, BO, csv, HOLES, NINE, read, refusal, xlsx } from './support.js';

const FLAT = '4,4,4,4,4,4,4,4,4';
const HEADER = `Name,${HOLES}`;
const datesIn = async (...dates: string[]) =>
  (await read(csv('Name,Date,Total', ...dates.map((date) => `Ann,${date},80`)))).rounds.map(
    ({ date }) => date,
  );

describe('dates', () => {
  test('one that can be read only one way settles its column', async () => {
    expect(await datesIn('3/4/25', '4/13/25')).toEqual(['2025-03-04', '2025-04-13']);
    expect(await datesIn('13.04.25', '03.04.25')).toEqual(['2025-04-03', '2025-04-13']);
  });

  test.each([[['3/4/25', '5/6/25']], [['13/4/25', '4/13/25', '5/6/25']]])('%j are refused', async (dates) => {
    expect(await refusal(csv('Name,Date,Total', ...dates.map((date) => `Ann,${date},80`)))).toMatch(
      '--dates dmy|mdy',
    );
  });

  test('against the order that is given are refused', async () => {
    expect(await refusal(csv('Name,Date,Total', 'Ann,4/13/25,80'), { dates: 'dmy' })).toMatch(
      'in the order dmy',
    );
  });

  test("make a round for each course of a day, and for a player's second card", async () => {
    const rows = [
      'Ann,2025-05-10,Heron,80',
      'Bo,,,81',
      'Ann,2025-05-10,Otter,82',
      'Ann,2025-05-10,Heron,80',
      'Bo,2025-05-03,Otter,83',
    ];
    const { rounds, notes } = await read(csv('Name,Date,Course,Total', ...rows));
    expect(rounds.map(({ date, course, cards }) => `${date} ${course} ${Object.keys(cards)}`)).toEqual([
      '2025-05-03 Otter Bo',
      '2025-05-10 Heron Ann,Bo',
      '2025-05-10 Otter Ann',
      '2025-05-10 Heron Ann',
    ]);
    expect(notes).toEqual([
      expect.stringMatching(/row 3: .* goes with the row above/),
      expect.stringMatching(/second card of "Ann"/),
    ]);
  });

  test('take the pars of their course', async () => {
    const rows = [
      `,Heron,Par,${NINE}`,
      `,Otter,Par,${FLAT}`,
      `2025-05-03,Otter,Ann,${ANN}`,
      `2025-05-10,Heron,Ann,${BO}`,
    ];
    expect((await read(csv(`Date,Course,${HEADER}`, ...rows))).rounds.map(({ pars }) => pars)).toEqual([
      FLAT,
      NINE,
    ]);
  });
});

describe('years, events and weeks', () => {
  test('split a file where a player recurs', async () => {
    const { rounds } = await read(
      csv('Year,Wk,Name,Total', '2024.0,3,Ann,80', '2024,Week 2,Ann,81', '2025,2,Ann,82'),
    );
    expect(rounds.map(({ event, number }) => [event?.year, number])).toEqual([
      ['2024', 2],
      ['2024', 3],
      ['2025', 2],
    ]);
  });

  test('split nothing where nobody does', async () => {
    const { rounds, notes } = await read(
      csv('Name,Round,Year,Total', 'Ann,1,1971,80', 'Bo,1,1985,81', 'Ann,2,,82', 'Bo,2,,83'),
    );
    expect([rounds.map(({ event }) => event), notes]).toEqual([
      [undefined, undefined],
      ['FILE: Ignored columns: "Year".'],
    ]);
  });

  test('under another heading are pointed out when a player comes twice', async () => {
    const rows = ['Spring,Ann,80', 'Spring,Bo,81', 'Autumn,Ann,82', 'Autumn,Bo,83'];
    expect(await refusal(csv('Trip,Name,Total', ...rows))).toMatch('--column "Trip=tournament"');
  });

  test('may be written once, for the rows below', async () => {
    const { rounds } = await read(
      csv('Event,Name,Total', 'May,Ann,80', ',Bo,81', ',Cy,82', 'June,Bo,83', ',Ann,84'),
    );
    expect(rounds.map(({ event, cards }) => `${event?.tournament} ${Object.keys(cards)}`)).toEqual([
      'May Ann,Bo,Cy',
      'June Bo,Ann',
    ]);
  });
});

describe('blocks', () => {
  test('in which players recur are rounds, each with its own pars or those above', async () => {
    const block = (title: string, ...rows: string[]) => [title, HEADER, ...rows, ''];
    const lines = [
      ...block('Heron', `Par,${NINE}`, `Ann,${ANN}`),
      ...block('Otter', `Par,${FLAT}`, `Ann,${BO}`),
      ...block('Again', `Ann,${NINE}`),
    ];
    expect((await read(csv(...lines))).rounds.map(({ pars, cards }) => [pars, cards])).toEqual([
      [NINE, { Ann: ANN }],
      [FLAT, { Ann: BO }],
      [FLAT, { Ann: NINE }],
    ]);
  });

  test('take their numbers from their titles', async () => {
    const { rounds } = await read(csv('Week 3', 'Name,Total', 'Ann,80', 'Week 2', 'Name,Total', 'Bo,81'));
    expect(rounds).toMatchObject([
      { number: 2, cards: { Bo: BLANKS } },
      { number: 3, cards: { Ann: BLANKS } },
    ]);
  });

  test('that share no player and differ in pars are two tees of one round', async () => {
    const { rounds } = await read(
      csv('Men', HEADER, `Par,${NINE}`, `Bo,${BO}`, 'Ladies', HEADER, `Par,${FLAT}`, `Ann,${ANN}`),
    );
    expect(rounds).toMatchObject([{ details: { bo: { tee: 'Men' }, ann: { tee: 'Ladies' } } }]);
  });

  test('of a long table may break within a card', async () => {
    const header = 'Name,Hole,Strokes';
    expect((await read(csv(header, 'Ann,1,3', header, 'Ann,2,5'))).rounds).toMatchObject([
      { cards: { Ann: '3,5,,,,,,,' } },
    ]);
  });
});

describe('tabs', () => {
  const tab = (name: string, ...rows: string[]) => ({ name, rows: [HEADER, ...rows] });

  test('are the rounds that they name, and one of net scores is skipped', async () => {
    const path = xlsx([tab('Day 2', `Ann,${BO}`), tab('R1 Net', `Ann,${NINE}`), tab('R1', `Ann,${ANN}`)]);
    expect((await read(path)).rounds).toMatchObject([
      { number: 1, cards: { Ann: ANN } },
      { number: 2, cards: { Ann: BO } },
    ]);
    expect((await read(path, { sheet: ['Day 2'] })).rounds).toMatchObject([{ number: 2 }]);
    expect((await read(path, { round: 3 })).rounds.map(({ number }) => number)).toEqual([
      undefined,
      undefined,
    ]);
  });

  test('that share no player are divisions and tees of one round', async () => {
    const { rounds, entries } = await read(
      xlsx([tab('Men', `Par,${NINE}`, `Bo,${BO}`), tab('Ladies', `Par,${FLAT}`, `Ann,${ANN}`)]),
    );
    expect(rounds).toMatchObject([
      { tees: [{ name: 'Men' }, { name: 'Ladies' }], cards: { Ann: ANN, Bo: BO } },
    ]);
    expect(entries).toEqual({ bo: { division: 'Men' }, ann: { division: 'Ladies' } });
  });

  test('of figures by hole, or with a header at fault, are skipped beside cards', async () => {
    const others = [{ rows: ['Hole,Par,Low', '1,4,3', '2,5,4'] }, { rows: ['Name,HCP,Handicap', 'Ann,3,4'] }];
    const { rounds, notes } = await read(xlsx([tab('Cards', `Ann,${ANN}`), ...others]));
    expect([rounds.map(({ cards }) => cards), notes.length]).toEqual([[{ Ann: ANN }], 2]);
  });

  test('can be chosen, hidden or not', async () => {
    const path = xlsx([tab('Draft', `Ann,${ANN}`), { ...tab('Signed', `Ann,${BO}`), state: 'hidden' }]);
    expect((await read(path, { sheet: ['signed'] })).rounds).toMatchObject([{ cards: { Ann: BO } }]);
    expect(await refusal(path, { sheet: ['Final'] })).toMatch('are "Draft" and "Signed"');
  });
});

describe('a file with no names', () => {
  const log = () =>
    csv('Date,Score,Fairways,Putts', '2025-05-03,91,7/14,33', '2025-05-03,91,9,', 'Average,91');

  test('needs a player', async () => {
    expect(await refusal(log())).toMatch('--player NAME');
  });

  test('has a casual card in each row, unless it is for a tournament', async () => {
    expect((await read(log(), { player: 'Ann' })).rounds).toMatchObject([
      { casual: {}, details: { ann: { total: 91, fairways: { hit: 7, of: 14 }, putts: 33 } } },
      { casual: {}, details: { ann: { fairways: { hit: 9 } } } },
    ]);
    expect((await read(log(), { player: 'Ann', tournament: 'Trip' })).rounds[0]?.casual).toBeUndefined();
  });

  test('has another card wherever a hole comes again, and a nine where only that is played', async () => {
    const rows = ['A7,10,4,checked', ',11,5,', 'A7,10,6,no'];
    expect((await read(csv('Round,Hole,Score,GIR', ...rows), { player: 'Ann' })).rounds).toMatchObject([
      {
        casual: { label: 'A7' },
        nine: 'back',
        cards: { Ann: '4,5,,,,,,,' },
        details: { ann: { byHole: { greens: [1] } } },
      },
      { casual: { label: 'A7' }, nine: 'back', cards: { Ann: `6${BLANKS}` } },
    ]);
  });
});
