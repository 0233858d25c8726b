import { expect, test } from 'vitest';
import { readTeamList } from '../../../src/golf/files/team-list.js';

const read = (text: string) =>
  readTeamList(text).flatMap(({ name, players }) => players.map((each) => [name, each.name, each.handicap]));

const OWLS = [
  ['Owls', 'Ann Albatross', 4.5],
  ['Owls', 'Bo Bunker', -2],
];

test.each([
  'Owls: Ann Albatross 4.5, Bo Bunker +2',
  'Owls: Ann Albatross, 4.5; Bo Bunker (+2)',
  'Owls\tAnn Albatross\t4.5\tBo Bunker\t+2',
  'Team\tName\tHandicap\r\nOwls\tAnn Albatross\t4.5\r\n\r\n\tBo Bunker\t-2',
])('%j is a team of two', (text) => {
  expect(read(text)).toEqual(OWLS);
});

test("a team with no name has its players', and a number may name one", () => {
  expect(read('Ann 4, Bo\nCy\t7\n3: Di scr')).toEqual([
    ['Ann & Bo', 'Ann', 4],
    ['Ann & Bo', 'Bo', undefined],
    ['Cy', 'Cy', 7],
    ['3', 'Di', 0],
  ]);
});

test.each([
  ['Owls: Ann 4\nLarks: Cy 4,5', `Line 2: "5" is nobody's handicap`],
  ['Owls: Ann 4 & Bo 9', 'Line 1: "Ann 4 & Bo" looks like two players'],
  ['Owls: Ann Albatross (4) Bo Bunker (9)', 'looks like two players'],
  ['Owls:', 'Line 1: The team has no players'],
  ['Owls: Ann 400', 'Line 1: "400" is not a handicap'],
])('%j is refused', (text, message) => {
  expect(() => read(text)).toThrow(message);
});
