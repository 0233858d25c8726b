import { describe, expect, test } from 'vitest';
import { scratchFile } from '../../support/run.js';
import { fixture } from '../support.js';
import { ANN, BO, HOLES, NINE, read, refusal, workbookParts, xlsx, zipped } from './support.js';

const HEADER = `Name,${HOLES}`;
const ROUND = { rows: [HEADER, `Par,${NINE}`, `Ann,${ANN}`] };

test('a LibreOffice workbook with merged cells, 1904 dates, a chart and a hidden sheet is read', async () => {
  const { rounds, details, notes } = await read(fixture('saved/libreoffice.xlsx'));
  expect(rounds).toMatchObject([{ date: '2025-04-03', pars: NINE }]);
  expect(rounds[0]?.cards).toEqual({
    'Ann Albatross': '3,5,3,4,4,3,4,5,4',
    'Zoë Niblick': '4,5,3,4,X,3,4,5,6',
    'Bo Bunker': '5,6,,4,4,3,4,5,4',
  });
  expect(Object.values(details ?? {})).toEqual([
    { team: 'Heathers', handicap: 2.4 },
    { team: 'Heathers', handicap: -1.5 },
    { team: 'Gorses', handicap: 14 },
  ]);
  expect(notes).toEqual(['FILE, sheet "Last year": Skipped, since it is hidden.']);
});

describe('cells', () => {
  const dated = (cell: string, properties = '') => xlsx([{ rows: ['Name,Date', `Ann,${cell}`] }], properties);

  test.each([
    [' s="1"><v>45750</v>', ''],
    [' s="1"><v>45750.99</v>', 'date1904="false"'],
    [' s="1"><v>44288</v>', 'date1904="1"'],
    [' s="1"><v>44288</v>', 'date1904="true"'],
    [' t="d"><v>2025-04-03T23:30:00-05:00</v>', ''],
  ])('%s %s is the third of April', async (cell, properties) => {
    expect((await read(dated(cell, properties))).rounds[0]?.date).toBe('2025-04-03');
  });

  test('a tee time is not a date in 1899', async () => {
    expect(await refusal(dated(' s="1"><v>0.375</v>'))).toContain('"09:00" is not a date');
  });

  test('a formula gives its value, and rich text its words', async () => {
    const name = ' t="inlineStr"><is><r><t xml:space="preserve">Ann </t></r><r><t>Lee</t></r></is>';
    const rows = [HEADER, `${name}, ><f>2+2</f><v>4</v>, t="str"><f>""</f><v></v>,5`];
    expect((await read(xlsx([{ rows }]))).cards).toEqual({ 'Ann Lee': '4,,5,,,,,,' });
  });

  test.each([
    [' t="e"><f>X1</f><v>#REF!</v>', '#REF!'],
    [' ><f>2+2</f><v/>', '#UNCALCULATED!'],
    [' t="str"><f>B9</f>', '#UNCALCULATED!'],
  ])('%s is a fault, not a hole unplayed', async (cell, shown) => {
    expect(await refusal(xlsx([{ rows: [HEADER, '', `Ann,4,${cell}`] }]))).toMatch(
      `FILE, sheet "Tab 1", row 3, column C (hole 2): "${shown}"`,
    );
  });

  test('0 in a formula is no value if the workbook asks to be calculated', async () => {
    const parts = workbookParts([{ rows: [HEADER, 'Ann,4, ><f>2+2</f><v>0</v>'] }]);
    const book = parts['xl/workbook.xml']?.replace('</sheets>', '$&<calcPr fullCalcOnLoad="1"/>') ?? '';
    const path = scratchFile('medal.xlsx', zipped({ ...parts, 'xl/workbook.xml': book }));
    expect(await refusal(path)).toMatch(/row 2, column C .* formula/);
  });

  test('a name merged down its rounds is on each of them', async () => {
    const rows = [`Name,Round,${HOLES}`, `Ann,1,${ANN}`, `,2,${BO}`];
    const { rounds } = await read(
      xlsx([{ rows, after: '<mergeCells><mergeCell ref="A2:A3"/></mergeCells>' }]),
    );
    expect(rounds.map((round) => round.cards)).toEqual([{ Ann: ANN }, { Ann: BO }]);
  });

  test('formatting that runs to the last row and column does not count as cells', async () => {
    const lastRows = '<row r="1048575" ht="12"/><row r="1048576"><c r="XFD1048576" s="0"/></row>';
    expect((await read(xlsx([{ ...ROUND, lastRows }]))).cards).toEqual({ Ann: ANN });
  });
});

describe('sheets', () => {
  test('each with scores is a round, and one with only pars serves them all', async () => {
    const { rounds, notes } = await read(
      xlsx([
        { rows: [HEADER, `Ann,${ANN}`] },
        { rows: [HEADER, `Ann,${NINE}`], state: 'veryHidden' },
        { rows: ['Name,Total', 'Ann,80'] },
        { rows: [HEADER, `Ann,${BO}`] },
        { rows: [HEADER] },
        { rows: [`Hole,${HOLES}`, `Par,${NINE}`] },
        { rows: [] },
      ]),
    );
    expect(rounds).toMatchObject([
      { pars: NINE, cards: { Ann: ANN } },
      { pars: NINE, cards: { Ann: BO } },
    ]);
    expect(notes).toEqual([
      'FILE, sheet "Tab 2": Skipped, since it is hidden.',
      expect.stringMatching(/^FILE, sheet "Tab 3": Skipped, since its totals .* --sheet/s),
    ]);
  });

  test('of two courses, neither is guessed to be the one played', async () => {
    const cards = [NINE, '4,4,4,4,4,4,4,4,4'].map((pars) => ({ rows: [HEADER, `Par,${pars}`] }));
    expect((await read(xlsx([...cards, { rows: [HEADER, `Ann,${ANN}`] }]))).pars).toBe('');
  });

  const firstRound = (player: string, pars: string) => ({
    rows: [`Round,${HEADER}`, `,Par,${pars}`, `1,${player}`],
  });

  test('that give the same round number make one round', async () => {
    const { rounds } = await read(xlsx([firstRound(`Ann,${ANN}`, NINE), firstRound(`Bo,${BO}`, NINE)]));
    expect(rounds).toMatchObject([{ number: 1, cards: { Ann: ANN, Bo: BO } }]);
  });

  test('that give the same round other pars are refused', async () => {
    const path = xlsx([firstRound(`Ann,${ANN}`, NINE), firstRound(`Bo,${BO}`, '4,4,4,4,4,4,4,4,4')]);
    expect(await refusal(path)).toMatch(
      'FILE, sheet "Tab 2": Round 1 has other pars in FILE, sheet "Tab 1".',
    );
  });
});

describe('a file that is no sound workbook', () => {
  const sound = zipped(workbookParts([ROUND]));
  const oneScoreChanged = Buffer.from(
    sound.toString('latin1').replace('<v>6</v></c></row></s', '<v>7</v></c></row></s'),
    'latin1',
  );

  test.each([
    ['cut short', sound.subarray(0, sound.length / 2)],
    ['with one bit of a score damaged', oneScoreChanged],
    ['zipped by another program', zipped({ 'content.xml': '<document/>' })],
  ])('is refused when %s', async (_, bytes) => {
    expect(await refusal(scratchFile('medal.xlsx', bytes))).toMatch(
      'FILE is damaged, or is not an Excel workbook.',
    );
  });

  test('is told to be saved anew when it is an .xls', async () => {
    const path = scratchFile('medal.xls', Buffer.from('d0cf11e0a1b11ae10000', 'hex'));
    expect(await refusal(path)).toMatch('Save it as .xlsx or .csv');
  });
});
