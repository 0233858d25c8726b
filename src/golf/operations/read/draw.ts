import { Refusal } from '../../../refusal.js';
import { count } from '../../../words.js';
import { contestOf } from '../../scoring/contests/contest.js';
import { type Group, groupsIn, isDrawn, partiesIn, startersOf } from '../../scoring/draw/groups.js';
import { alphabetically } from '../../scoring/names.js';
import { lastOf } from '../../scoring/tournament.js';
import { roundsWithStarts } from '../../store/cards.js';
import type { GolfDatabase } from '../../store/database.js';
import { loadField, type StoredEntry } from '../../store/field.js';
import type { StoredRound } from '../../store/rounds.js';
import type { StoredTournament } from '../../store/tournaments.js';
import { type Noted, noted } from '../notices.js';
import { type RoundSelector, roundNumbered } from '../select.js';
import { type Heading, headingOf, selectCompetition } from './competition.js';

const MOST_DRAWN = 10_000;

export interface DrawnGroup {
  group: string;
  /** HH:MM. */
  time: string | null;
  /** The number on the flag. */
  hole: number;
  players: string[];
}

export interface Draw extends Heading {
  round: number;
  groups: DrawnGroup[];
  /** Those who play the round and are in no group. */
  ungrouped: string[];
}

export function roundToDraw(tournament: StoredTournament, number: number | undefined): StoredRound {
  return number === undefined ? lastOf(tournament.rounds) : roundNumbered(tournament, number);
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

export function drawOf(db: GolfDatabase, tournament: StoredTournament, round: StoredRound): Draw {
  const { groups, ungrouped } = loadGroups(db, tournament, round);
  const names = (players: readonly StoredEntry[]): string[] => players.map(({ name }) => name);
  return {
    ...headingOf(tournament, [round]),
    round: round.number,
    groups: groups.map(({ label, time, hole, players }) => ({
      group: label,
      time,
      hole,
      players: names(players),
    })),
    ungrouped: names(ungrouped),
  };
}

export function teeSheet(db: GolfDatabase, selector: RoundSelector): Noted<Draw> {
  const { tournament, notices } = selectCompetition(db, selector);
  return noted(drawOf(db, tournament, roundToDraw(tournament, selector.round)), notices);
}
