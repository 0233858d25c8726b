import { describe, expect, test } from 'vitest';
import * as golf from '../../src/golf/index.js';
import { scratchFile } from '../support/run.js';
import { card, csvFile, databaseWith, fixture, PARS, sheet } from './support.js';

function read(path: string) {
  const course = golf.readCourse(path);
  if (!course) throw new Error(`Cannot open ${path}`);
  return course;
}

const fileWith = (entries: string) => scratchFile('links.txt', `Heron Links\n${PARS.join(' ')}\n${entries}`);
const courseWith = (entries = '') => read(fileWith(entries));
const named = (name: string, course: golf.Course) => golf.findPlayer(name, course) as golf.Player;
const names = (node: golf.PlayerNode | null): string[] =>
  node ? [node.player.name, ...names(node.next)] : [];

describe('reading a course', () => {
  test("gives the specification's figures", () => {
    const course = read(fixture('torrey-pines.txt'));
    const mario = named('Mario', course);
    expect([golf.courseName(course), golf.numPlayers(course)]).toEqual(['Torrey Pines, CA', 3]);
    expect(golf.courseHoles(course).join('')).toBe('443454435543443454');
    expect([golf.totalStrokeScore(mario), golf.totalParScore(mario)]).toEqual([70, -2]);
    expect([golf.greensInReg(mario), golf.fairwaysHit(mario)]).toEqual([10, { hit: 8, holes: 14 }]);
    expect([-2, -1, 0, 1, 2].map((score) => golf.countScores(mario, score))).toEqual([2, 4, 7, 4, 1]);
    expect([golf.avgTotalScore(course), golf.avgParScore(course)]).toEqual([224 / 3, 8 / 3]);
    expect(golf.avgHoleScore(course, 2)).toBe(16 / 3);
    expect(mario.course).toBe(course);
  });

  test('with no golfers gives no lists and no averages', () => {
    const course = courseWith();
    expect(golf.numPlayers(course)).toBe(0);
    expect([golf.coursePlayers(course), golf.courseLeaders(course, 3)]).toEqual([null, null]);
    expect([golf.avgTotalScore(course), golf.avgParScore(course)]).toEqual([null, null]);
    expect(golf.avgHoleScore(course, 1)).toBeNull();
  });

  test('gives null for a file that is not there, and the line of a fault in one that is', () => {
    expect(golf.readCourse(fixture('no-such-course.txt'))).toBeNull();
    expect(() => golf.readCourse(fileWith('Ann:1:fgh\nAnn:2:fxh'))).toThrow(
      expect.objectContaining({ line: 4 }),
    );
  });
});

describe('a player', () => {
  test('starts with no scores, in alphabetical order among the others', () => {
    const course = courseWith('Zed:1:fgh de_Putt:1:fgh');
    expect(names(golf.coursePlayers(course))).toEqual(['de_Putt', 'Zed']);
    expect(golf.newPlayer('Évie', course)).toMatchObject({
      strokes: Array(18).fill(null),
      strokeScore: Array(18).fill(0),
      parScore: Array(18).fill(0),
    });
    expect(names(golf.coursePlayers(course))).toEqual(['de_Putt', 'Évie', 'Zed']);
  });

  test('is added once, and never replaces another of that name', () => {
    const course = courseWith('Ann:1:fgh');
    const ann = named('Ann', course);
    golf.addPlayer(ann, course);
    golf.newPlayer('ANN', course);
    expect(golf.numPlayers(course)).toBe(1);
    expect(golf.findPlayer('ann', course)).toBe(ann);
  });

  test('is found by the whole name, accents included', () => {
    const course = courseWith('Zoë_Niblick:1:fgh');
    expect(golf.findPlayer('zoë niblick', course)?.name).toBe('Zoë_Niblick');
    expect([golf.findPlayer('Zoë', course), golf.findPlayer('Zoe Niblick', course)]).toEqual([null, null]);
  });

  test('has totals over the holes scored, in whatever order, and a blank is no par', () => {
    const ann = golf.newPlayer('Ann', courseWith());
    expect([golf.scoreHole(ann, 10, 'frbggh'), golf.scoreHole(ann, 3, 'GGH')]).toEqual([2, 0]);
    expect([golf.totalStrokeScore(ann), golf.totalParScore(ann), golf.countScores(ann, 0)]).toEqual([
      9, 2, 1,
    ]);
    expect([golf.greensInReg(ann), golf.fairwaysHit(ann)]).toEqual([1, { hit: 1, holes: 1 }]);
    expect(ann.strokes[2]).toBe('ggh');
  });

  test('keeps the old score when a new one is refused, and otherwise takes the new', () => {
    const ann = named('Ann', courseWith('Ann:1:fgh'));
    expect(() => golf.scoreHole(ann, 19, 'fgh')).toThrow('Holes run from 1 to 18');
    expect(() => golf.scoreHole(ann, 1, 'fhg')).toThrow(golf.Refusal);
    expect(golf.totalStrokeScore(ann)).toBe(3);
    golf.scoreHole(ann, 1, '6');
    expect([golf.totalStrokeScore(ann), ann.strokes[0]]).toEqual([6, null]);
  });
});

describe('the leaders', () => {
  const FIELD = 'Di:1:fgggh Cy:1:fggh Bo:1:fggh Bo:2:ffggh Ed:1:fgh';

  test('are the top plus ties by score to par, not by strokes', () => {
    const course = courseWith(FIELD);
    expect([0, 1, 2, 3, 99].map((top) => names(golf.courseLeaders(course, top)).join())).toEqual([
      '',
      'Ed',
      'Ed,Bo,Cy',
      'Ed,Bo,Cy',
      'Ed,Bo,Cy,Di',
    ]);
  });

  test('put a player with no scores last, until there are some', () => {
    const course = courseWith(FIELD);
    const al = golf.newPlayer('Al', course);
    expect(names(golf.courseLeaders(course, 5)).at(-1)).toBe('Al');
    golf.scoreHole(al, 1, 'gh');
    expect(names(golf.courseLeaders(course, 1))).toEqual(['Al']);
  });

  test("are the course's own players in nodes that the caller may change", () => {
    const course = courseWith(FIELD);
    const first = golf.courseLeaders(course, 4) as golf.PlayerNode;
    expect(first.player).toBe(named('Ed', course));
    Object.assign(first.next ?? {}, { next: null });
    expect(names(golf.coursePlayers(course))).toEqual(['Bo', 'Cy', 'Di', 'Ed']);
    expect(names(golf.courseLeaders(course, 4))).toHaveLength(4);
  });
});

test("the course's averages cover all players, but a hole's only those who scored it", () => {
  const course = courseWith('Ann:1:fgh Ann:2:ffgggh Bo:1:fgggh');
  golf.newPlayer('Cy', course);
  expect([golf.avgTotalScore(course), golf.avgParScore(course)]).toEqual([14 / 3, 1 / 3]);
  expect([1, 2, 3].map((hole) => golf.avgHoleScore(course, hole))).toEqual([4, 6, null]);
  expect(() => golf.avgHoleScore(course, 0)).toThrow('There is no hole 0');
});

test('the repository loads the last round, gross, and keeps changes in memory', async () => {
  const players = [
    ['Ann', 1, 9, ...card({ 1: 5 })],
    ['Ann', 2, 9, ...card({ 1: 'fgh', 2: 'X' })],
  ];
  const db = await databaseWith([csvFile(sheet(players, { columns: ['Round', 'Handicap'] }))], {
    format: 'net',
  });
  const repository = new golf.CourseRepository(db);
  const ann = named('Ann', await repository.load());
  expect(ann.strokes.slice(0, 3)).toEqual(['fgh', null, null]);
  expect(ann.strokeScore.slice(0, 3)).toEqual([3, 0, 3]);
  golf.scoreHole(ann, 2, 'fgh');
  expect(golf.totalParScore(named('Ann', await repository.load()))).toBe(-1);
  expect(golf.totalParScore(named('Ann', await repository.load({ round: 1 })))).toBe(5);
});
