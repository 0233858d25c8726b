import type { ExportedCard, ExportedTournament } from '../../files/export-rows.js';
import { hasHandicap } from '../../scoring/card.js';
import { NO_DETAILS } from '../../scoring/entry.js';
import { bareName } from '../../scoring/member.js';
import { loadCards } from '../../store/cards.js';
import type { GolfDatabase } from '../../store/database.js';
import { eachEntry } from '../../store/field.js';
import { loadMembers } from '../../store/members.js';
import { loadResults } from '../../store/scores.js';
import type { StoredTournament } from '../../store/tournaments.js';
import { type Noted, noted } from '../notices.js';
import { roundNumbered, type Selector, selectTournament } from '../select.js';

export interface Exported {
  tournament: string;
  rounds: number;
  players: number;
}

/** Writes a tournament as a spreadsheet that imports as the same tournament. */
export async function exportTournament(
  db: GolfDatabase,
  path: string,
  selector: Selector,
): Promise<Noted<Exported>> {
  const { writeTournament } = await import('../../files/export.js');
  const { notices } = noted({}, []);
  const tournament = selectTournament(db, selector, notices);
  notices.push(...(await writeTournament(path, exportedTournament(db, tournament))));
  return noted(
    { tournament: tournament.name, rounds: tournament.rounds.length, players: tournament.entryCount },
    notices,
  );
}

/**
 * Everyone has a row in the first round, which also takes what was given for the whole tournament.
 * Later, those who played the round or for whom anything was given in it. Nothing inherited is repeated.
 */
function exportedTournament(db: GolfDatabase, tournament: StoredTournament): ExportedTournament {
  const namesakes = loadMembers(db).filter((member) => bareName(member) !== member.name);
  const memberIds = new Map(namesakes.map(({ playerId, id }) => [playerId, id]));
  return {
    rounds: tournament.rounds,
    *cardsIn({ number }, withResults): Generator<ExportedCard> {
      const round = roundNumbered(tournament, number);
      const isFirst = round === tournament.rounds[0];
      const { cardOf } = loadResults(db, round, withResults ? undefined : []);
      const cards = loadCards(db, round);
      for (const { id, name, division, amateur, starting, ...entry } of eachEntry(db, tournament, {
        alphabetical: withResults,
      })) {
        const own = cards.get(id) ?? NO_DETAILS;
        const results = cardOf(id);
        const status = entry.statusRound === number ? entry.status : own.status;
        if (!isFirst && own === NO_DETAILS && !status && !results.some(Boolean)) continue;
        const carried = isFirst && { ...(!hasHandicap(own) && starting), team: own.team ?? starting.team };
        yield {
          ...own,
          ...carried,
          name,
          memberId: memberIds.get(id),
          division,
          amateur,
          status,
          results,
        };
      }
    },
  };
}
