import { groupBy } from '../../../group-by.js';
import { Refusal, unlessLacking } from '../../../refusal.js';
import { count } from '../../../words.js';
import { isHandicapped } from '../../scoring/cards/card.js';
import { cardOf } from '../../scoring/cards/side.js';
import { type Contest, contestOf } from '../../scoring/contests/contest.js';
import { type Group, groupsIn, isDrawn, partiesIn, sidesIn, startersOf } from '../../scoring/draw/groups.js';
import { playingHandicap } from '../../scoring/handicaps/handicap.js';
import { alphabetically, nameKey } from '../../scoring/names.js';
import { oneBallCard } from '../../scoring/sides/one-ball.js';
import { namesOf, teamOf } from '../../scoring/sides/partners.js';
import { expecting, hasOneBall, lastOf, playOf, type Round } from '../../scoring/tournament.js';
import { roundsWithStarts } from '../../store/cards.js';
import type { GolfDatabase } from '../../store/database.js';
import { loadField, type StoredEntry } from '../../store/field.js';
import type { StoredRound } from '../../store/rounds.js';
import type { StoredTournament } from '../../store/tournaments.js';
import { type Noted, noted } from '../notices.js';
import { type RoundSelector, roundNumbered } from '../select.js';
import { type Heading, headingOf, selectCompetition } from './competition.js';
import { weekToDraw } from './current-round.js';

const MOST_DRAWN = 10_000;

export interface DrawnPlayer {
  name: string;
  team: string | null;
  /** The partners' names, in any play but individual. */
  side: string | null;
  tee: string | null;
  /** With a single ball, the side's. `null` while there is none, or it cannot be worked out. */
  playingHandicap: number | null;
}

export interface DrawnGroup {
  group: string;
  /** HH:MM. */
  time: string | null;
  /** The number on the flag. */
  hole: number;
  players: string[];
  /** The same players, with partners and then team-mates together. */
  lineUp: DrawnPlayer[];
}

export interface Draw extends Heading {
  round: number;
  groups: DrawnGroup[];
  /** Those who play the round and are in no group. */
  ungrouped: string[];
}

/** By default the last. But a league's rounds are all opened at once, so there it is the week in hand. */
export function roundToDraw(tournament: StoredTournament, number: number | undefined): StoredRound {
  if (number !== undefined) return roundNumbered(tournament, number);
  return tournament.rules.league ? weekToDraw(tournament) : lastOf(tournament.rounds);
}

export function drawnRounds(db: GolfDatabase, tournament: StoredTournament): number[] {
  return tournament.entryCount > MOST_DRAWN ? [] : roundsWithStarts(db, tournament);
}

export function fieldToDraw(db: GolfDatabase, tournament: StoredTournament): StoredEntry[] {
  if (tournament.entryCount <= MOST_DRAWN) return loadField(db, tournament, tournament.rounds);
  throw new Refusal(`A draw is for up to ${count(MOST_DRAWN, 'player')}. Split the field into tournaments.`);
}

/** Those who have withdrawn since the draw are in neither list. */
export function loadGroups(
  db: GolfDatabase,
  tournament: StoredTournament,
  round: StoredRound,
): { groups: Group<StoredEntry>[]; ungrouped: StoredEntry[] } {
  const field = fieldToDraw(db, tournament);
  const starters = startersOf(contestOf(tournament), round, field);
  const ungrouped = partiesIn(contestOf(tournament), round, field)
    .flat()
    .filter((player) => !isDrawn(round, player));
  return { groups: groupsIn(round, starters), ungrouped: ungrouped.sort(alphabetically) };
}

function lineUpOf(contest: Contest, round: Round, players: readonly StoredEntry[]): DrawnPlayer[] {
  const play = playOf(contest, round);
  const teams = groupBy(sidesIn(contest, round, players), (side) => nameKey(teamOf(round, side) ?? ''));
  return [...teams.values()].flat().flatMap((side) =>
    side.map((player) => {
      const { team, tee } = cardOf(round, player);
      const handicap = unlessLacking(() => {
        const card = hasOneBall(play) ? oneBallCard(contest, round, side) : cardOf(round, player);
        return isHandicapped(card) ? playingHandicap(contest, round, card) : null;
      });
      const partners = side.length > 1 ? namesOf(side) : null;
      return { name: player.name, team, side: partners, tee: tee.name, playingHandicap: handicap ?? null };
    }),
  );
}

export function drawOf(db: GolfDatabase, tournament: StoredTournament, round: StoredRound): Draw {
  const { groups, ungrouped } = loadGroups(db, tournament, round);
  const cards = groups.flatMap(({ players }) => players.map((player) => cardOf(round, player)));
  const expected = round.hasScores ? round : expecting(round, cards);
  const names = (players: readonly StoredEntry[]): string[] => players.map(({ name }) => name);
  return {
    ...headingOf(tournament, [round]),
    round: round.number,
    groups: groups.map(({ label, time, hole, players }) => ({
      group: label,
      time,
      hole,
      players: names(players),
      lineUp: lineUpOf(contestOf(tournament), expected, players),
    })),
    ungrouped: names(ungrouped),
  };
}

export function teeSheet(db: GolfDatabase, selector: RoundSelector): Noted<Draw> {
  const { tournament, notices } = selectCompetition(db, selector);
  return noted(drawOf(db, tournament, roundToDraw(tournament, selector.round)), notices);
}
