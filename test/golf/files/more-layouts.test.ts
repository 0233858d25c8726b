import { expect, test } from 'vitest';
import { ANN, BO, csv, HOLES, NINE, read, refusal, xlsx } from './support.js';

type Read = Awaited<ReturnType<typeof read>>;

const totalsIn = ({ rounds }: Read) =>
  rounds.map(({ details }) => Object.entries(details).map(([name, { total }]) => `${name} ${total}`));
const byHole = (line: (hole: number, strokes: number) => string, card = ANN) =>
  card.split(',').map((strokes, at) => line(at + 1, Number(strokes)));
const INDEXES = [7, 1, 9, 3, 5, 8, 2, 4, 6];

test('an adjusted score is the total only where there is no other', async () => {
  expect(totalsIn(await read(csv('Name,adjusted_gross_score', 'Ann,88')))).toEqual([['ann 88']]);
  expect(totalsIn(await read(csv('Name,adjusted_gross_score,Score', 'Ann,88,91')))).toEqual([['ann 91']]);
  const { details } = await read(csv('Name,Adjusted gross,Out,In', 'Ann,88,45,46'));
  expect(details).toEqual({ ann: { out: 45, in: 46 } });
});

test("a handicap service's holes are read by their raw scores", async () => {
  const path = csv(
    'played_at,hole_number,adjusted_gross_score,raw_score,stroke_allocation',
    ...byHole(
      (hole, strokes) => `2031-03-08,${hole},${Math.min(strokes, 5)},${strokes},${INDEXES[hole - 1]}`,
    ),
  );
  const { rounds } = await read(path, { player: 'Ann' });
  expect(rounds).toMatchObject([{ date: '2031-03-08', cards: { Ann: ANN }, strokeIndexes: INDEXES.join() }]);
});

test('beside Hole, a Handicap is the stroke index if it differs by hole, and not if by player', async () => {
  const rows = byHole((hole, strokes) => `Ann,${hole},${strokes},${INDEXES[hole - 1]},12`);
  const indexed = await read(csv('Name,Hole,Hole score,Handicap,Player handicap', ...rows));
  expect(indexed.rounds).toMatchObject([
    { strokeIndexes: INDEXES.join(), details: { ann: { handicap: 12 } } },
  ]);
  const turns = byHole((hole) => `Ann,${hole},4,2\nBo,${hole},5,9`);
  const { details } = await read(csv('Name,Hole,Score,Handicap', ...turns));
  expect(details).toEqual({ ann: { handicap: 2 }, bo: { handicap: 9 } });
});

test('Front and Back beside eighteen holes leave one card, and Back alone is still a nine', async () => {
  const rows = byHole(
    (hole, strokes) => `Ann,${hole},${hole > 9 ? 'Back' : 'Front'},${strokes}`,
    `${ANN},${BO}`,
  );
  const whole = await read(csv('Name,Hole,FrontBack,Score', ...rows));
  expect(whole.rounds).toMatchObject([{ holes: 18, cards: { Ann: `${ANN},${BO}` } }]);
  const back = await read(csv('Name,Hole,FrontBack,Score', ...rows.slice(9)));
  expect(back.rounds).toMatchObject([{ nine: 'back', cards: { Ann: BO } }]);
});

test('a score to par is a total once the par is known', async () => {
  const path = csv('Name,To par', 'Ann,+7', 'Bo,E', 'Cy,-2', 'Di,0', 'Ed,WD');
  expect(await refusal(path)).toMatch(/no par is given.*--par/s);
  const file = await read(path, { par: 71 });
  expect(totalsIn(file)).toEqual([['ann 78', 'bo 71', 'cy 69', 'di 71', 'ed undefined']]);
  expect(file.details?.ed?.status).toBe('withdrawn');
  expect(totalsIn(await read(csv('Name,Par,Over par', 'Ann,70,5')))).toEqual([['ann 75']]);
  expect(totalsIn(await read(csv('Name,Over par,Total', 'Ann,5,80'), { par: 70 }))).toEqual([['ann 80']]);
  expect(await refusal(csv('Name,To par,Thru', 'Ann,2,F', 'Bo,1,11'), { par: 70 })).toContain(
    'after 11 holes',
  );
});

test('two players on a row are two cards and a match, with the points awarded', async () => {
  const { rounds, notes } = await read(
    csv(
      'Week,Team ID 1,Name1,Score1,Points1,Team ID 2,Name2,Score2,Points2',
      '1,Owls,Ann,80,1.5,Larks,Bo,84,0.5',
      '2,7.0,Bo,82,2,,BYE,,',
    ),
  );
  expect(rounds.map(({ details }) => details)).toEqual([
    {
      ann: { team: 'Owls', total: 80, match: 'Ann v Bo', matchPoints: 1.5 },
      bo: { team: 'Larks', total: 84, match: 'Ann v Bo', matchPoints: 0.5 },
    },
    { bo: { team: '7', total: 82, match: 'Bo', matchPoints: 2 } },
  ]);
  expect(notes).toEqual([]);
});

test("a fault in the second player's cells names their own column", async () => {
  const path = csv('Player 1,Player 1 Score,Player 2,Player 2 Score', 'Ann,80,Bo,8o', 'Cy,81,,90');
  expect(await refusal(path)).toMatch(/row 2, column D \(Player 2 Score\).*row 3, column C \(Player 2\)/s);
});

test('players beside one Team or one Time play no match, and a lone Handicap is nobody’s', async () => {
  const teams = await read(
    csv('Team,Player 1,Player 2,Player 3,Handicap', 'Owls,Ann,Bo,,9', 'Larks,,Cy,Di,7'),
  );
  const [owls, larks] = [{ team: 'Owls' }, { team: 'Larks' }];
  expect(teams.details).toEqual({ ann: owls, bo: owls, cy: larks, di: larks });
  expect(teams.notes.join()).toContain('does not say which player');
  const times = await read(csv('Time,Player 1,Player 2', '08:10,Ann,Bo'));
  expect(times.details).toEqual({ ann: { time: '08:10' }, bo: { time: '08:10' } });
});

test('Player 1 and Player 2 over scores are still the players of a tall card', async () => {
  const { cards } = await read(
    csv('Hole,Player 1,Player 2', ...byHole((hole, own) => `${hole},${own + 1},6`)),
  );
  expect(Object.keys(cards ?? {})).toEqual(['Player 1', 'Player 2']);
});

test('players across and rounds down are totals', async () => {
  const file = await read(csv(',Ann,Bo', 'Game 1,80,-', 'Game 2,82,95', 'Average,81,95'));
  expect(totalsIn(file)).toEqual([['ann 80'], ['ann 82', 'bo 95']]);
  const dated = await read(
    xlsx([{ rows: ['When,Ann,Bo,Total', '2031-03-08,80,90,170', '2031-03-15,,91,91'] }]),
  );
  expect(totalsIn(dated)).toEqual([['ann 80', 'bo 90'], ['bo 91']]);
});

test('rounds with names of their own are asked about, and the advice reads them', async () => {
  const path = csv('Where,Ann,Bo', 'Seaside,80,90', 'Moor,81,91');
  expect(await refusal(path)).toContain('Where=week');
  expect(totalsIn(await read(path, { column: ['Where=week'] }))).toEqual([
    ['ann 80', 'bo 90'],
    ['ann 81', 'bo 91'],
  ]);
});

test('headings are not taken for players beside an unknown column or row, or in a log', async () => {
  expect(await refusal(csv('Round,Ann,Bo,Wind', '1,80,90,3', '2,81,91,5'))).toContain('"Wind"');
  expect(await refusal(csv(',Ann,Bo', 'R1,80,90', 'R2,81,91', 'Last year,79,88'))).toContain('row 4');
  expect(await refusal(csv('Date,Ann,Bo', '2031-03-08,80,90', ',80,90'))).toContain('no round');
  expect(await refusal(csv('Date,Brutto,Netto', '2031-03-08,90,72'))).toContain('none is known');
});

test('a run of columns is the holes, without the sums among them', async () => {
  const headings = 'abcdefghi'.split('').map((letter) => `x${letter}`);
  const path = csv(`Name,${headings},Out,${headings.map((each) => `${each}2`)}`, `Ann,${ANN},37,${BO}`);
  expect((await read(path, { column: ['B-T=holes'] })).cards).toEqual({ Ann: `${ANN},${BO}` });
  expect((await read(path, { column: ['L-T=holes', 'B-J=holes'] })).cards).toEqual({ Ann: `${ANN},${BO}` });
  expect(await refusal(path, { column: ['B-H=holes'] })).toContain('7 columns cannot be the holes');
  expect(await refusal(path, { column: ['B-Z=holes'] })).toContain('has no column "B-Z"');
});

test('with no header, every row is read once the columns are named by letter', async () => {
  const column = ['A=name', 'C-K=holes'];
  const { cards } = await read(csv('Spring medal', `Ann,Member,${ANN}`, `Bo,Guest,${BO}`), { column });
  expect(cards).toEqual({ Ann: ANN, Bo: BO });
  const totals = await read(csv('Ann;1,5;80', 'Bo;2,5;WD', 'Cy;9,1;85'), {
    column: ['A=name', 'B=index', 'C=total'],
  });
  expect(totalsIn(totals)).toEqual([['ann 80', 'bo undefined', 'cy 85']]);
});

test("a Team and holes with no names are the teams' balls", async () => {
  const { rounds } = await read(csv(`Team,${HOLES}`, `Par,${NINE}`, `Owls,${ANN}`));
  expect(rounds).toMatchObject([{ ballsOf: 'teams', pars: NINE, cards: { Owls: ANN } }]);
  expect(await refusal(csv(`Spieler,Team,${HOLES}`, `Ann,Owls,${ANN}`))).toContain('Spieler=name');
});
