import { expect, test } from 'vitest';
import { Committee, CourseRepository, importFiles } from '../../../../src/golf/index.js';
import { type Cells, card, csvFile, databaseWith, sheet } from '../../support.js';

const CUP = { tournament: 'Cup', round: 1 };
const file = (...rows: Cells[]) => csvFile(sheet(rows, { columns: ['Handicap'] }));

async function imported(...rows: Cells[]) {
  const db = await databaseWith([file(...rows)], CUP);
  const [act, ask] = [new Committee(db), new CourseRepository(db)];
  const undo = async (id: number) => (await act.undo(id)).id as number;
  const totals = async () => {
    await act.check();
    return (await ask.sql('select player, strokes from round_results order by 1')).map(Object.values);
  };
  return { db, act, ask, undo, totals };
}

const ANN = ['Ann', 5, ...card({ 1: 1 })];
const BO = ['Bo', 9, ...card({ 2: 2 })];

test('an import goes and comes back any number of times, and leaves nothing set aside', async () => {
  const { ask, undo, totals } = await imported(ANN, BO);
  const before = await ask.leaders({ format: 'gross' });
  const gone = await undo(await undo(await undo(1)));
  expect(await totals()).toEqual([]);
  await undo(gone);
  expect(await ask.leaders({ format: 'gross' })).toEqual(before);
  expect(await ask.sql('select * from deleted_scores')).toEqual([]);
});

test('two undone imports of one round each keep their own scores', async () => {
  const { db, ask, undo, totals } = await imported(ANN);
  const first = await undo(1);
  await importFiles(db, [file(BO)], CUP);
  const second = await undo(first + 1);
  const ann = await undo(first);
  expect(await totals()).toEqual([['Ann', 73]]);
  await undo(ann);
  await undo(second);
  expect(await totals()).toEqual([['Bo', 74]]);
  expect((await ask.scorecard('Bo', CUP)).rounds[0].strokes).toBe(74);
});

test('an import cannot come back over a score that was given meanwhile', async () => {
  const { act, undo, totals } = await imported(ANN, BO);
  const gone = await undo(1);
  await act.entry('Ann', { tournament: 'Cup', add: true });
  await act.score('Ann', 1, 9, CUP);
  await expect(act.undo(gone)).rejects.toThrow('Ann');
  expect(await totals()).toEqual([['Ann', 9]]);
});

test('erasing a tournament erases the scores of its undone imports', async () => {
  const { act, ask, undo } = await imported(ANN, BO);
  await undo(1);
  await act.delete({ tournament: 'Cup', forever: true });
  expect(await ask.sql('select * from deleted_scores')).toEqual([]);
});

test('of a huge field, only the first thousand details are told', async () => {
  const { act } = await imported(...Array.from({ length: 1100 }, (_, at) => [`Player ${at}`, 5, ...card()]));
  const { changes } = await act.undo(1);
  expect(changes).toContain('19,800 scores removed');
  expect(changes.length).toBeLessThan(1010);
});

// These files have no handicaps, so that nothing but its holes tells of a card.
const gross = (...rows: Cells[]) =>
  csvFile(
    sheet(
      rows.map((row) => [...row, ...card()]),
      { columns: ['Round'] },
    ),
  );

test('the scores of several rounds are counted together', async () => {
  const db = await databaseWith([gross(['Ann', 1], ['Ann', 2])], { tournament: 'Cup' });
  const act = new Committee(db);
  const { id, changes } = await act.undo(1);
  expect(changes).toContain('36 scores removed');
  expect((await act.undo(id as number)).changes).toContain('36 scores put back');
});

test('a refusal names the import that has filled the round again', async () => {
  const { db, act, undo } = await imported(ANN);
  const gone = await undo(1);
  await importFiles(db, [file(['Ann', 5, ...card({ 1: 2 })])], CUP);
  await expect(act.undo(gone)).rejects.toThrow(`by change ${gone + 1}`);
});

test('a player whose only scores are set aside outlasts the erasing of another round', async () => {
  const { db, act, undo, totals } = await imported(ANN);
  await importFiles(db, [gross(['Ann', 2])], { tournament: 'Cup' });
  const gone = await undo(2);
  await act.delete({ ...CUP, forever: true });
  await undo(gone);
  expect(await totals()).toEqual([['Ann', 72]]);
});

test('a round that comes back enters a player who was deleted meanwhile', async () => {
  const db = await databaseWith([gross(['Ann', 1], ['Bo', 1], ['Ann', 2])], { tournament: 'Cup' });
  const act = new Committee(db);
  const { id } = await act.delete({ tournament: 'Cup', round: 2 });
  await act.delete({ tournament: 'Cup', player: 'Ann' });
  await act.undo(id as number);
  await act.check();
  const { players } = await new CourseRepository(db).leaders({ tournament: 'Cup', round: 2 });
  expect(players).toMatchObject([{ name: 'Ann', strokes: 72 }]);
});

test('an import that came back under a merged name leaves nobody entered when it goes again', async () => {
  const db = await databaseWith([gross(['Anne', 1])], { tournament: 'Cup' });
  const act = new Committee(db);
  await importFiles(db, [gross(['Anne', 1], ['Bo', 1])], { tournament: 'Plate' });
  await importFiles(db, [gross(['Ann', 1])], { tournament: 'Vase' });
  const gone = await act.undo(1);
  await act.rename('player', 'Anne', 'Ann', { merge: true });
  await act.undo((await act.undo(gone.id as number)).id as number);
  await act.check();
  expect((await new CourseRepository(db).leaders({ tournament: 'Cup', all: true })).players).toEqual([]);
});
