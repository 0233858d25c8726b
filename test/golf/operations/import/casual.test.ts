import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { scratchFolder } from '../../../support/run.js';
import { ANN, BO, HOLES, NINE } from '../../files/support.js';
import { fixture } from '../../support.js';
import { desk } from './sheets.js';

const LOG = [
  'Date,Course,Holes,Score,FIR,GIR,Putts,Penalties',
  '2025-05-03,Heron,18,91,7/14,5,34,2',
  '2025-05-10,Heron,9,44,3/7,2,17,0',
];
const ann = { player: 'Ann' };

describe('casual cards', () => {
  test('count in a profile and a course, with no field to gain on, and in no tournament', async () => {
    const { load, repository } = await desk();
    await load(LOG, ann);
    expect(await repository.profile('Ann')).toMatchObject({
      avgStrokes: 91,
      avgStrokesGained: null,
      ...{
        fairwaysHit: 10,
        fairwayHoles: 21,
        greensInRegulation: 7,
        greenHoles: 27,
        putts: 51,
        penalties: 2,
      },
      rounds: [
        { tournament: null, holes: 18 },
        { tournament: null, holes: 9 },
      ],
    });
    expect((await repository.courses()).courses).toMatchObject([{ tournaments: 0, record: { strokes: 91 } }]);
    expect((await repository.tournaments()).tournaments).toEqual([]);
  });

  test('are known again by their day and their order in it', async () => {
    const { load, cards } = await desk();
    await load(LOG, ann);
    const { casual } = await load([...LOG, '2025-05-03,Heron,18,91'], ann);
    expect(casual).toMatchObject([{ cards: 3, added: 1, changed: 0 }]);
    expect(await cards('strokes')).toEqual(['91', '91', '44']);
  });

  test('may come from a course file', async () => {
    const { committee, cards } = await desk();
    await committee.import([fixture('torrey-pines.txt')], { casual: true });
    expect(await cards('tournament, player, to_par')).toEqual([' Peach -4', ' Mario -2', ' Yoshi 14']);
  });

  test('with no date are known again by their Round cell', async () => {
    const { load, cards } = await desk();
    await load(['Round,Score', '250,90'], ann);
    await load(['Round,Score', '249,85', '250,90'], ann);
    expect(await cards('strokes')).toEqual(['85', '90']);
  });

  test('take another score, or other holes, only to replace, which can be undone', async () => {
    const { load, refusal, cards, committee } = await desk();
    const mended = ['Date,Course,Holes,Score', '2025-05-03,Heron,9,46', '2025-05-10,Heron,9,45'];
    await load(LOG, ann);
    expect(await refusal(mended, ann)).toMatch(/other holes.*stored total 44, file total 45.*--replace/s);
    await load(mended, { ...ann, replace: true });
    expect(await cards('holes, strokes')).toEqual(['9 46', '9 45']);
    await committee.undo(2);
    expect(await cards('holes, strokes')).toEqual(['18 91', '9 44']);
  });

  test('of nine holes may turn out to be of eighteen', async () => {
    const { load, cards } = await desk();
    await load(LOG, ann);
    await load(['Date,Course,Holes,Score', '2025-05-10,Heron,18,88'], { ...ann, replace: true });
    expect(await cards('holes, strokes')).toEqual(['18 91', '18 88']);
  });

  test('go whole when their import is undone, and come back after a deletion', async () => {
    const { load, cards, rows, committee } = await desk();
    await load([`Date,${HOLES}`, `Par,${NINE}`, `2025-05-03,${ANN}`, `2025-05-10,${BO}`], ann);
    await committee.delete({ casual: true, player: 'Ann', date: '2025-05-03' });
    expect(await cards('to_par')).toEqual(['7']);
    await committee.undo(2);
    expect(await cards('to_par')).toEqual(['1', '7']);
    await committee.undo(1);
    expect(rows('select count(*) from rounds')).toEqual(['0']);
    await committee.undo(4);
    expect(await cards('to_par')).toEqual(['1', '7']);
  });

  test('follow a merge, which their file then follows too', async () => {
    const { load, cards, committee } = await desk();
    await load(LOG, { player: 'Anne' });
    await load(['Date,Score', '2025-06-01,80'], ann);
    await committee.rename('player', 'Anne', 'Ann', { merge: true });
    await load(LOG, { player: 'Anne' });
    expect(await cards('player, strokes')).toEqual(['Ann 91', 'Ann 44', 'Ann 80']);
    await committee.undo(3);
    expect(await cards('player')).toEqual(['Anne', 'Anne', 'Ann']);
  });

  test("with no course take no other card's rating", async () => {
    const { load, cards } = await desk();
    await load(['Date,Par,Rating,Slope,Score', '2025-05-03,72,70.1,125,90', '2025-05-10,72,,,91'], ann);
    expect(await cards('course, rating')).toEqual(['club 70.1', 'club ']);
  });

  test("are shown with the day's other cards", async () => {
    const { load, repository } = await desk();
    await load(LOG, ann);
    await load(['Name,Total', 'Ann,85'], { date: '2025-05-03' });
    const day = await repository.scorecard('Ann', { date: '2025-05-03' });
    expect([day.tournament, day.rounds.map(({ strokes }) => strokes)]).toEqual([null, [91, 85]]);
    await expect(repository.scorecard('Ann', { date: '2025-05-04' })).rejects.toThrow('2025-05-10');
  });
});

describe('statistics that were counted', () => {
  const sheet = [
    `Name,${HOLES}`,
    `Par,${NINE}`,
    'Ann,fgh,5,3,5,4,3,4,5,6',
    'Putts,3,2,1,2,2,2,2,2,3',
    'GIR,n,y,n,n,y,y,y,y,n',
    'Fairways,n,y,n,n,y,n,y,y,n',
  ];

  test('give way to letters, and a par 3 has no fairway', async () => {
    const { load, repository, rows } = await desk();
    await load(sheet);
    expect((await repository.scorecard('Ann')).rounds).toMatchObject([
      { putts: 17, greensInRegulation: 6, fairwaysHit: 5, fairwayHoles: 7, scrambles: 1, penalties: null },
    ]);
    expect(
      rows(
        'select sum(putts), sum(green_in_regulation), sum(fairway_hit), count(fairway_hit) from hole_results',
      ),
    ).toEqual(['17 6 5 7']);
  });

  test.each([[sheet], [['Name,Total,Fairways,GIR,Putts', 'Ann,80,7/14,5,31']]])(
    'come back from an export (%#)',
    async (lines) => {
      const [first, second] = [await desk(), await desk()];
      const path = join(scratchFolder(), 'club.csv');
      await first.load(lines);
      await first.repository.export(path);
      await second.committee.import([path]);
      expect(await second.repository.scorecard('Ann')).toEqual(await first.repository.scorecard('Ann'));
    },
  );
});
