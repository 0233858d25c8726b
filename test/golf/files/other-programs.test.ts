import { describe, expect, test } from 'vitest';
import { scratchFile } from '../../support/run.js';
import { ANN, BO, csv, HOLES, NINE, read, refusal, zipped } from './support.js';

describe("another program's export", () => {
  test.each([`,${HOLES},Total`, `${HOLES},Total`])(
    'may have the header %s, and handicaps in brackets',
    async (header) => {
      const { cards, details } = await read(csv(header, `Ann (+2),${ANN},37`, `Bo(18),${BO},43`));
      expect(cards).toEqual({ Ann: ANN, Bo: BO });
      expect(details).toEqual({ ann: { playingHandicap: -2 }, bo: { playingHandicap: 18 } });
    },
  );

  test('may have no-break spaces and full-width digits', async () => {
    const { rounds } = await read(csv(`,${HOLES},Total,Net`, `Ann\u00a0(９),${'４,'.repeat(9)}４５,３６`));
    expect(rounds).toMatchObject([
      { hasNetHoles: true, details: { ann: { playingHandicap: 9, gross: 45 } } },
    ]);
  });

  test('keeps a number in brackets that few names have', async () => {
    expect(Object.keys((await read(csv(`Name,${HOLES}`, 'Ann (2)', 'Ann', 'Bo'))).cards ?? {})).toContain(
      'Ann (2)',
    );
  });

  test('has net holes if they all add up to Net, and not to Total', async () => {
    const sheet = (net: number) => csv(`Name,${HOLES},Total,Net`, `Ann,${ANN},37,37`, `Bo,${BO},52,${net}`);
    expect(await read(sheet(43))).toMatchObject({
      rounds: [{ hasNetHoles: true }],
      details: { bo: { gross: 52 } },
      notes: [],
    });
    const slip = await read(sheet(44));
    expect([slip.rounds[0]?.hasNetHoles, slip.notes]).toEqual([
      undefined,
      [expect.stringContaining('Bo has 52')],
    ]);
  });

  test('has rows of statistics under each card', async () => {
    const rows = [
      `Ann,${ANN}`,
      'Putts,1,2,1,2,2,1,2,0,3',
      'Fairways,Y,left,,✓,N,,1,0,TRUE',
      `Bo,${BO}`,
      'Putts,2.5',
    ];
    const { details, notes } = await read(csv(`Name,${HOLES}`, ...rows));
    expect(details).toEqual({
      ann: {
        byHole: { putts: [1, 2, 1, 2, 2, 1, 2, 0, 3], fairways: [1, 0, undefined, 1, 0, undefined, 1, 0, 1] },
      },
    });
    expect(notes).toEqual(['FILE: Not read as players: "Putts".']);
  });

  test('may label each of its rows beside the name, or under it', async () => {
    const rows = [`Ann,Gross,${ANN}`, `Ann,Net,${NINE}`, 'Bo', `Score,,${BO}`];
    expect((await read(csv(`Name,,${HOLES}`, ...rows))).cards).toEqual({ Ann: ANN, Bo: BO });
  });

  test('has a player whose award is like a label', async () => {
    expect((await read(csv(`Name,Award,${HOLES}`, `Ann,Best,${ANN}`))).cards).toEqual({ Ann: ANN });
  });

  test("has one round though each player's home course differs", async () => {
    const { rounds, notes } = await read(
      csv(`Name,Round,Golf course,${HOLES}`, `Ann,1,Heron,${ANN}`, `Bo,1,Otter,${BO}`),
    );
    expect([rounds.length, notes]).toEqual([1, [expect.stringContaining('differs from player to player')]]);
  });

  test.each(['Best', 'Count', 'Skins', 'Blind 2', 'Round score', 'Sand Shots'])(
    'has no player called %s',
    async (label) => {
      const rows = [`${label},${NINE}`, `'${label},${BO}`];
      expect((await read(csv(`Name,${HOLES}`, ...rows))).cards).toEqual({ [label]: BO });
    },
  );

  test('has no player under two thirds of par, unless the name has a mark', async () => {
    const rows = [
      'Chips,3,3,3,3,3,2,2,2,2',
      'Tweets,0,1,0,0,2,0,1,0,0',
      "'Ace,1,1,1,1,1,1,1,1,1",
      'Low,3,3,3,3,3,3,2,2,2',
      'Late,2,3,0,0,0,0,0,0,0',
    ];
    const { cards, notes } = await read(csv(`Name,${HOLES}`, ...rows, `Par,${NINE}`));
    expect([Object.keys(cards ?? {}), notes]).toEqual([
      ['Ace', 'Low', 'Late'],
      ['FILE: Not read as players: "Chips" and "Tweets".'],
    ]);
  });
});

describe('a row for each hole', () => {
  const byHole = (cells: (at: number) => string) =>
    HOLES.split(',').map((hole, at) => `${hole},${NINE.split(',')[at]},${cells(at)}`);

  test('may have a column for each player, whose initials may spell a heading', async () => {
    const rows = byHole((at) => `${9 - at},${300 + at},${ANN.split(',')[at]},${BO.split(',')[at]}`);
    const { rounds } = await read(
      csv('Hole,Par,HCP,White,Ann,CH', ...rows, 'Out,36,,2736,37,43', ',,,,37,43'),
    );
    expect(rounds).toMatchObject([{ pars: NINE, strokeIndexes: '9,8,7,6,5,4,3,2,1' }]);
    expect(rounds[0]?.cards).toEqual({ Ann: ANN, CH: BO });
  });

  test('with no scores is a table of courses', async () => {
    const rows = byHole((at) => `${300 + at},${at === 0 ? 'Heron Links,Red,34.9' : ',,'}`);
    const { rounds, courses } = await read(csv('Hole,Par,Yards,Course,Tee,Rating', ...rows));
    expect(rounds).toEqual([]);
    expect(courses).toMatchObject([
      {
        course: 'Heron Links',
        tees: [{ name: 'Red', rating: 34.9, pars: { length: 9 }, yards: { 8: 308 } }],
      },
    ]);
  });
});

test.each([
  ['a.xls', '\ufeff <!DOCTYPE html><table>', 'HTML'],
  ['a.csv', '[{"name": "Ann"}]', 'JSON'],
  ['a.xlsx', zipped({ mimetype: 'application/vnd.oasis.opendocument.spreadsheet' }), '.ods'],
])('%s is called what it really is (%#)', async (name, content, kind) => {
  expect(await refusal(scratchFile(name, content))).toMatch(kind);
});
