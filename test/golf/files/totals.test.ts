import { describe, expect, test } from 'vitest';
import { ANN, BLANKS, csv, HOLES, read, refusal } from './support.js';

describe('a table of totals', () => {
  test.each(['Total', 'GROSS', 'gross_total', 'Score', 'Strokes'])('may head them %s', async (heading) => {
    expect((await read(csv(`Member,${heading}`, 'Ann,84.0'))).details).toEqual({ ann: { total: 84 } });
  });

  test('may have the two nines, or points, alone', async () => {
    const { details } = await read(
      csv('Name,F9,Back 9,Stableford', 'Ann,41,43,', 'Bo,,,36', 'Cy,,,0 points'),
    );
    expect(details).toEqual({ ann: { out: 41, in: 43 }, bo: { points: 36 }, cy: { points: 0 } });
  });

  test('takes Gross before Total, and Total before Score', async () => {
    expect((await read(csv('Name,Score,Total,Gross', 'Ann,70,74,84'))).details).toEqual({
      ann: { total: 84 },
    });
    expect((await read(csv('Name,Score,Total', 'Ann,70,74'))).details).toEqual({ ann: { total: 74 } });
  });

  test('is a start sheet if its Strokes are those that a handicap gives', async () => {
    const { rounds, notes } = await read(csv('Name,Strokes', 'Ann,4', 'Bo,12', 'Cy,22'));
    expect([rounds[0]?.namesOnly, notes]).toEqual([true, [expect.stringContaining('"4" is too low')]]);
  });

  test('has a slip refused, not its column ignored', async () => {
    expect(await refusal(csv('Name,Total', 'Ann,80', 'Bo,8O', 'Cy,90'))).toMatch(/^FILE, row 3, column B/);
  });

  test('warns where the nines do not add up', async () => {
    const { details, notes } = await read(csv('Name,Out,In,Total', 'Ann,40,41,82'));
    expect([details, notes]).toEqual([{ ann: { total: 82 } }, [expect.stringContaining('add up to 81')]]);
  });

  test('with a column for each round has a round for each, and a withdrawal in the one not finished', async () => {
    const lines = [
      'Pos,Name,To par,R1,Round 2,Total',
      '1,Ann,+6,74,76,151',
      'CUT,Bo,+9,81,–,81',
      'RTD,Cy,,77,,N/A',
    ];
    const { rounds, notes } = await read(csv(...lines));
    expect(rounds.map(({ number, details }) => [number, details])).toEqual([
      [1, { ann: { total: 74 }, bo: { total: 81, status: 'cut' }, cy: { total: 77 } }],
      [2, { ann: { total: 76 }, cy: { status: 'withdrawn' } }],
    ]);
    expect(notes[0]).toMatch('Ann has 151, but the rounds add up to 150');
  });

  test('from a leaderboard has its statuses under Score, and no round of the strokes before a withdrawal', async () => {
    const { rounds } = await read(csv('Player,Score,R1,R2', 'Ann,-2,70,72', 'Bo,+1,70,75', 'Cy,WD,75,22'));
    expect(rounds[1]?.details).toEqual({
      ann: { total: 72 },
      bo: { total: 75 },
      cy: { status: 'withdrawn' },
    });
  });

  test('has points under its rounds in a Stableford, if no golfer could take so few strokes', async () => {
    const { details } = await read(csv('Name,R1,R2', 'Ann,36,31'), { format: 'stableford' });
    expect(details).toEqual({ ann: { points: 36 } });
  });

  test('may give the par in a row or a column', async () => {
    expect((await read(csv('Name,Total', 'Par,71', 'Ann,80'))).rounds[0]?.par).toBe(71);
    expect((await read(csv('Name,Par,Total', 'Ann,70,80'))).rounds[0]?.par).toBe(70);
  });

  test('has its rating and indexes rounded to a tenth', async () => {
    const { rounds } = await read(csv('Name,HI,Course rating,Total', 'Ann,+1.55,33.25,40'));
    expect(rounds).toMatchObject([{ rating: 33.3, details: { ann: { index: -1.5 } } }]);
  });
});

describe('a status', () => {
  test.each([
    ['Status', 'DNF', 'withdrawn'],
    ['Status', 'NC', 'incomplete'],
    ['Pos', 'dq', 'disqualified'],
    ['Notes', 'DQ (wrong ball)', 'disqualified'],
    ['Notes', 'Cut his finger', undefined],
    ['Total', 'WD', 'withdrawn'],
    ['Total', 'NR', undefined],
  ])('under %s, %s beside holes is %s', async (heading, text, status) => {
    expect((await read(csv(`Name,${HOLES},${heading}`, `Ann,${ANN},${text}`))).details?.ann?.status).toBe(
      status,
    );
  });

  test('of NR under a total counts for a card with no holes and no points', async () => {
    const { details } = await read(csv(`Name,${HOLES},Gross,Pts`, `Ann,${BLANKS},NR,`, `Bo,${BLANKS},NR,17`));
    expect(details).toEqual({ ann: { status: 'incomplete' }, bo: { points: 17 } });
  });
});

describe('headings that are not known', () => {
  const german = () => csv('Monatsbecher', 'Spieler;Ergebnis', 'Ann;80', 'Bo;77');

  test('are named in the refusal, with the way to explain them', async () => {
    expect(await refusal(german())).toMatch(
      /row 2: The headings are "Spieler" and "Ergebnis".*--column "Spieler=name"/s,
    );
  });

  test.each(['Wer,2023,2024', 'Wer,3/5/2025,10/5/2025'])('%s are not taken for no header', async (header) => {
    expect(await refusal(csv(header, 'Ann,80,81'))).toMatch('The headings are "Wer"');
  });

  test('are pointed out if they stand over what look like totals', async () => {
    expect(await refusal(german(), { column: ['spieler=name'] })).toMatch('--column "Ergebnis=total"');
  });

  test.each([[['Spieler=Player', 'Ergebnis=gross']], [['A=name', 'b=total']]])(
    'are explained by %j',
    async (column) => {
      expect((await read(german(), { column })).details).toEqual({ ann: { total: 80 }, bo: { total: 77 } });
    },
  );

  test('may be missing altogether, if the columns are given by letter', async () => {
    const { details } = await read(csv('Ann,80', 'Bo,77'), { column: ['A=name', 'B=total'] });
    expect(details).toEqual({ ann: { total: 80 }, bo: { total: 77 } });
  });

  test.each([
    ['Brutto=total', 'has no column "Brutto"'],
    ['Ergebnis=tally', '"tally" is not a heading'],
    ['Ergebnis', 'does not explain a column'],
  ])('are not explained by %s', async (text, problem) => {
    expect(await refusal(german(), { column: [text] })).toMatch(problem);
  });

  test('a known one can be ignored, and how each column was read is told', async () => {
    const { details, tables } = await read(csv('Name,HCP,PH,Total', 'Ann,3,low,80', 'Average,,,80'), {
      column: ['hcp=ignore'],
    });
    expect(details).toEqual({ ann: { total: 80 } });
    expect(tables).toMatchObject([
      {
        layout: 'totals',
        columns: [
          { meaning: 'Name' },
          { letter: 'B', meaning: null },
          { meaning: null, why: expect.stringContaining('low') },
          { meaning: 'Total', examples: ['80'] },
        ],
        skippedRows: [{ row: 3, text: 'Average' }],
      },
    ]);
  });
});
