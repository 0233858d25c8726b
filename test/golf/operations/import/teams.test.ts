import { expect, test } from 'vitest';
import { card, PARS } from '../../support.js';
import { desk } from './sheets.js';

const HOLES = PARS.map((_, at) => at + 1).join();
const DAY = { tournament: 'Open Day', play: 'scramble', pars: PARS } as const;
const TEAMS = ['Team,Player 1,Player 2', 'Owls,Ann,Bo', 'Larks,Cy,Di'];
const BALLS = 'select team, player, strokes from round_results where strokes is not null order by team';

test("a sheet of teams' scores goes to the players who are stored, in place of a stored ball", async () => {
  const { load, rows, committee } = await desk();
  await load(TEAMS, DAY);
  await committee.card('Bo', card({ 1: 3 }), {});
  const summary = await load([`Team,${HOLES}`, `owls,${card({ 1: -2 })}`, `Larks,${PARS}`], {
    ...DAY,
    replace: true,
  });
  expect(rows(BALLS)).toEqual(['Larks Cy 72', 'Owls Ann 70']);
  expect(rows('select name from players order by name')).toEqual(['Ann', 'Bo', 'Cy', 'Di']);
  expect(summary.imported).toMatchObject([{ round: 1, players: 4 }]);
});

test("a team's scores are refused where it is not stored, or does not play one ball", async () => {
  const { load, refusal } = await desk();
  const scores = (team: string) => [`Team,${HOLES}`, `${team},${PARS}`];
  expect(await refusal(scores('Owls'), DAY)).toContain('"Open Day" has no teams');
  await load(TEAMS, DAY);
  expect(await refusal(scores('Wrens'), DAY)).toMatch(/row 2: .* no team "Wrens"/);
  expect(await refusal(scores('Owls'), { ...DAY, play: 'four-ball' })).toContain('one card for each side');
});

test("one score beside several players is their side's, and is refused as anyone's own", async () => {
  const { load, refusal, rows } = await desk();
  const lines = ['Player 1,Player 2,Total', 'Ann,Bo,68'];
  expect(await refusal(lines)).toContain('--play');
  await load(lines, { play: 'foursomes' });
  expect(rows('select player, strokes from round_results where strokes is not null')).toEqual(['Ann 68']);
});

test("a card or a hole is entered under a team's name, where the team has one ball", async () => {
  const { load, rows, committee } = await desk();
  await load(TEAMS, DAY);
  await committee.card('larks', PARS, {});
  await committee.score('Larks', 1, '3', {});
  expect(rows(BALLS)).toEqual(['Larks Cy 71']);
  await load(TEAMS, { tournament: 'Medal', pars: PARS });
  await expect(async () => committee.card('Larks', PARS, { tournament: 'Medal' })).rejects.toThrow(
    'no player',
  );
});
