import fc from 'fast-check';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import * as golf from '../../../src/golf/index.js';

import { card, csvFile, databaseWith, fixture, sheet } from '../support.js';
import { courseFile, field } from './fields.js';

function* playersIn(list: golf.PlayerNode | null): Generator<golf.Player> {
  for (let node = list; node; node = node.next) yield node.player;
}

const plain = (list: golf.PlayerNode | null) => [...playersIn(list)].map(({ course, ...player }) => player);

function forAnyField(check: (db: golf.GolfDatabase, course: golf.Course) => Promise<void>) {
  const property = fc.asyncProperty(field, async (players) => {
    const path = courseFile(players);
    await check(await databaseWith([path]), golf.readCourse(path) as golf.Course);
  });
  return fc.assert(property, { numRuns: 30 });
}

test('the repository rebuilds the list that reading the file gives', () =>
  forAnyField(async (db, course) => {
    const loaded = await new golf.CourseRepository(db).load();
    expect(plain(golf.coursePlayers(loaded))).toEqual(plain(golf.coursePlayers(course)));
    expect(plain(golf.courseLeaders(loaded, 3))).toEqual(plain(golf.courseLeaders(course, 3)));
    expect(golf.courseHoles(loaded)).toEqual(golf.courseHoles(course));
  }));

test("the reports agree with the specification's functions", () =>
  forAnyField(async (db, course) => {
    const repository = new golf.CourseRepository(db);
    const names = (players: Iterable<{ name: string }>) => Array.from(players, ({ name }) => name);
    const leaders = await repository.leaders({ top: 2 });
    expect(names(leaders.players)).toEqual(names(playersIn(golf.courseLeaders(course, 2))));
    expect(names((await repository.players()).players)).toEqual(names(playersIn(golf.coursePlayers(course))));
    for (const { hole, avgStrokes } of (await repository.stats()).holes) {
      expect(avgStrokes).toBe(golf.avgHoleScore(course, hole));
    }
  }));

test("the views agree with the scorecard and the specification's functions", () =>
  forAnyField(async (db, course) => {
    for (const player of playersIn(golf.coursePlayers(course))) {
      const { rounds } = await new golf.CourseRepository(db).scorecard(player.name);
      const totals = { strokes: golf.totalStrokeScore(player), toPar: golf.totalParScore(player) };
      const figures = {
        ...totals,
        greensInRegulation: golf.greensInReg(player),
        fairwaysHit: golf.fairwaysHit(player).hit,
        fairwayHoles: golf.fairwaysHit(player).holes,
        birdies: golf.countScores(player, -1),
      };
      const holes = await sql`
        select sum(strokes) as strokes, sum(to_par) as toPar, sum(green_in_regulation) as greensInRegulation,
          total(fairway_hit) as fairwaysHit, count(fairway_hit) as fairwayHoles,
          sum(to_par = -1) as birdies, sum(putts) as putts
        from hole_results where player = ${player.name}`.execute(db.kysely);
      const cards = await sql`
        select strokes, to_par as toPar from round_results where player = ${player.name}`.execute(db.kysely);

      expect(rounds[0]).toMatchObject(figures);
      expect(holes.rows).toEqual([{ ...figures, putts: rounds[0]?.putts }]);
      expect(cards.rows).toEqual([totals]);
    }
  }));

test('gross_leaderboard ranks those who holed out as the leaderboard does', async () => {
  const rounds = fc.array(field, { minLength: 1, maxLength: 2 });
  const property = fc.asyncProperty(rounds, async (fields) => {
    const whole = fields.map((players) => players.filter(({ holes }) => holes.every(Boolean)));
    const db = await databaseWith(
      whole.map((players) => courseFile(players)),
      { tournament: 'Cup' },
    );
    const { players } = await new golf.CourseRepository(db).leaders({ all: true });
    const finished = players.filter(({ status }) => status === 'finished');
    const rows = await db.kysely.selectFrom('gross_leaderboard').selectAll().execute();
    expect(new Set(rows)).toEqual(
      new Set(
        finished.map(({ name, strokes, toPar }) => ({
          tournament: 'Cup',
          position: 1 + finished.filter((other) => Number(other.toPar) < Number(toPar)).length,
          player: name,
          strokes,
          to_par: toPar,
        })),
      ),
    );
  });
  await fc.assert(property, { numRuns: 30 });
});

test('a pick-up, a blank or a status keeps a player off gross_leaderboard', async () => {
  const players = [
    ['Ann', '', ...card({ 1: 1 })],
    ['Bo', '', ...card({ 1: 'X' })],
    ['Cy', '', ...card({ 1: '' })],
    ['Di', 'DQ', ...card()],
  ];
  const db = await databaseWith([csvFile(sheet(players, { columns: ['Status'] }))]);
  const board = db.kysely.selectFrom('gross_leaderboard').select(['position', 'player', 'strokes']);
  expect(await board.execute()).toEqual([{ position: 1, player: 'Ann', strokes: 73 }]);

  const cards = db.kysely.selectFrom('round_results').select(['holes_played', 'holed_out', 'status']);
  expect(await cards.orderBy('player').execute()).toEqual([
    { holes_played: 18, holed_out: 1, status: null },
    { holes_played: 18, holed_out: 0, status: null },
    { holes_played: 17, holed_out: 0, status: null },
    { holes_played: 18, holed_out: 1, status: 'disqualified' },
  ]);

  const firstHole = db.kysely.selectFrom('hole_results').where('hole', '=', 1).orderBy('player');
  expect(await firstHole.select(['player', 'strokes', 'putts', 'fairway_hit']).limit(2).execute()).toEqual([
    { player: 'Ann', strokes: 5, putts: null, fairway_hit: null },
    { player: 'Bo', strokes: null, putts: null, fairway_hit: null },
  ]);
});

test("hole_results finds one player's scores without reading everyone's", async () => {
  const db = await databaseWith([fixture('torrey-pines.txt')]);
  const plan = db.sqlite.prepare("explain query plan select * from hole_results where player = 'Mario'");
  expect(JSON.stringify(plan.all())).toContain('round_id=? AND hole=? AND player_id=?');
});
