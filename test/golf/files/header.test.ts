import { describe, expect, test } from 'vitest';
import { ANN, BLANKS, BO, csv, HOLES, NINE, read, refusal } from './support.js';

const headed = (pattern: string) => HOLES.replace(/\d/g, pattern);
const BACK = '10,11,12,13,14,15,16,17,18';

describe('headings', () => {
  test.each([
    'H$&',
    'hole $&',
    'HOLE_0$&',
    'Hole No. $&',
    '$&.0',
    '$&.0000E+00',
    '$& (par 4)',
    'Hole $& score',
  ])('holes may be headed like %s', async (pattern) => {
    expect((await read(csv(` GOLFER ,${headed(pattern)}`, `Ann,${ANN}`))).cards).toEqual({ Ann: ANN });
  });

  test('columns may come in any order', async () => {
    const { cards } = await read(csv('9,8,7,6,5,Name,4,3,2,1', '6,5,4,3,4,Ann,4,3,5,3'));
    expect(cards).toEqual({ Ann: ANN });
  });

  test.each([
    ['Last name,First name', 'Albatross,Ann'],
    ['Name,Surname', 'Ann,Albatross'],
    ['First name,Name', 'Ann,Albatross'],
    ['Player,Surname', 'Ann Albatross,Albatross'],
    ['Name,Last', 'Ann Albatross,74'],
    ['Full name,First,Last', 'Ann Albatross,Annie,A.'],
  ])('%s give one name', async (headings, cells) => {
    expect((await read(csv(`${headings},${HOLES}`, `${cells},${ANN}`))).cards).toEqual({
      'Ann Albatross': ANN,
    });
  });

  test('holes 10 to 18 alone are the back nine', async () => {
    const { rounds } = await read(csv(`Name,${BACK},In`, `Ann,${ANN},37`));
    expect(rounds).toMatchObject([{ nine: 'back', cards: { Ann: ANN } }]);
  });

  test('the note lists unknown columns, and cells under no heading', async () => {
    const { notes } = await read(csv(`Name,Club,${HOLES},,`, `Ann,Home,${ANN},,paid`));
    expect(notes).toEqual(['FILE: Ignored columns: "Club" and M.']);
  });

  test.each([
    ['Name,1,2,3,4,5,6,8,9', 'no column for hole 7'],
    [`Name,${HOLES},10,11,12`, 'no column for hole 13, 14'],
    [`Name,${HOLES},${BACK},19`, 'has a hole 19'],
    [`Name,${HOLES},${HOLES}`, 'Columns B and K are both for "1". Give each round its own rows'],
    [`Name,HCP,Handicap,${HOLES}`, 'Columns B and C are both for "Handicap"'],
    [`Name,${headed('Loch $&')}`, 'Head the holes 1 to 18'],
    ['Name,Hole,Par,Schläge', 'no column for the scores'],
  ])('%s is refused', async (header, problem) => {
    const message = await refusal(csv('Medal', header));
    expect(message).toMatch(/^FILE, row 2: /);
    expect(message).toContain(problem);
  });
});

describe('a printed card', () => {
  const players = [`Ann,12,${ANN}`, `Bo,20,${BO}`];

  test.each([
    ['titles', ['Name:,April Medal', 'Par,36', '', `Name,HCP,${HOLES}`, `Par,,${NINE}`]],
    ['the pars above the header', [`Par,,${NINE}`, `Name,HCP,${HOLES}`]],
    ['the numbers under the other headings', ['Name,HCP,Hole', `,,${HOLES}`, `Par,,${NINE}`]],
    ['the names headed under the pars', [`Hole,,${HOLES}`, `Par,,${NINE}`, `Name,HCP,${BLANKS}`]],
    ['its labels in the second column', [`,Hole,${HOLES}`, `,Par,${NINE}`, `Name,HCP,${BLANKS}`]],
  ])('may have %s', async (_, top) => {
    const { cards, pars, details } = await read(csv(...top, ...players));
    expect([cards, pars]).toEqual([{ Ann: ANN, Bo: BO }, NINE]);
    expect(details).toEqual({ ann: { handicap: 12 }, bo: { handicap: 20 } });
  });

  test('may have the pars beside the heading of the names', async () => {
    const { cards, pars } = await read(csv(`,Hole,${HOLES}`, `Player,Par,${NINE}`, `Ann,,${ANN}`));
    expect([cards, pars]).toEqual([{ Ann: ANN }, NINE]);
  });

  test('with no heading for the names has them in the column of words', async () => {
    const { cards, notes } = await read(csv(`Hole,,${HOLES}`, `Par,,${NINE}`, ...players));
    expect([cards, notes]).toEqual([{ Ann: ANN, Bo: BO }, ['FILE: Ignored columns: B.']]);
  });

  test('may run from right to left', async () => {
    const { cards } = await read(csv(`Hole,${BLANKS},Name`, '9,8,7,6,5,4,3,2,1', '6,5,4,3,4,4,3,5,3,,Ann'));
    expect(cards).toEqual({ Ann: ANN });
  });

  test('may repeat its header on each page', async () => {
    const { cards } = await read(csv(`Name,${HOLES}`, `Ann,${ANN}`, `NAME,${HOLES},`, `Bo,${BO}`));
    expect(cards).toEqual({ Ann: ANN, Bo: BO });
  });

  test.each([`Name,${BACK}`, `Hole,${BACK}`, `,${BACK}`])(
    'may go on under %s, as another round',
    async (second) => {
      const { rounds } = await read(csv(`Name,${HOLES}`, `Ann,${ANN}`, second, `Ann,${BO}`));
      expect(rounds).toMatchObject([
        { nine: 'front', cards: { Ann: ANN } },
        { nine: 'back', cards: { Ann: BO } },
      ]);
    },
  );

  test('may end in a summary, which is no round', async () => {
    const { rounds, notes } = await read(csv(`Name,${HOLES}`, `Ann,${ANN}`, 'Name,Total', 'Ann,37'));
    expect([rounds.length, notes]).toEqual([1, [expect.stringMatching(/table at row 3: Skipped/)]]);
  });

  test('whose cards go on under a header with no holes is refused', async () => {
    const path = csv(`Name,${HOLES}`, `Ann,${ANN}`, 'Team,Name', `Owls,Bo,${BO}`);
    expect(await refusal(path)).toMatch('FILE, row 3: Cards seem to follow this header');
  });

  test('whose header was sorted in among the players is refused, not read in part', async () => {
    expect(await refusal(csv(`Ann,${ANN}`, `Name,${HOLES}`, `Zed,${BO}`))).toMatch(
      'FILE, row 1: The row has scores, but stands above the header.',
    );
  });
});
