import type { Notice } from '../../../advice.js';
import { NOBODY_CELL } from '../../files/cell-values.js';
import type { ExportedCard, ExportedTournament } from '../../files/export-rows.js';
import { type CardDetails, NO_DETAILS } from '../../scoring/cards/entry.js';
import { tagIn } from '../../scoring/handicaps/member.js';
import { alphabetically } from '../../scoring/names.js';
import { inOrder } from '../../scoring/sides/partners.js';
import { playOf } from '../../scoring/tournament.js';
import { loadCards } from '../../store/cards.js';
import type { GolfDatabase } from '../../store/database.js';
import { eachEntry } from '../../store/field.js';
import { loadMembers } from '../../store/members.js';
import { loadGuests, playerWithId } from '../../store/players.js';
import { loadResults } from '../../store/scores.js';
import type { StoredTournament } from '../../store/tournaments.js';
import { type Noted, noted } from '../notices.js';
import { roundNumbered, type Selector, selectTournament } from '../select.js';
import { exportedContests } from './export-contests.js';
import { exportedTerms } from './export-terms.js';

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
  const notices: Notice[] = [];
  const tournament = selectTournament(db, selector, notices);
  notices.push(...(await writeTournament(path, exportedTournament(db, tournament))));
  return noted(
    { tournament: tournament.name, rounds: tournament.rounds.length, players: tournament.entryCount },
    notices,
  );
}

/**
 * Everyone has a row in the first round. Later, those who played the round or for whom anything was given in it.
 */
function exportedTournament(db: GolfDatabase, tournament: StoredTournament): ExportedTournament {
  const members = loadMembers(db);
  const termsOf = exportedTerms(db, tournament, members);
  const namesakes = [...members, ...loadGuests(db)].filter(tagIn);
  const memberIds = new Map(namesakes.map(({ playerId, id }) => [playerId, id]));
  return {
    rulesGiven: tournament.rulesGiven,
    rounds: tournament.rounds,
    contests: exportedContests(db, tournament),
    *cardsIn({ number }, withResults): Generator<ExportedCard> {
      const round = roundNumbered(tournament, number);
      const isFirst = round === tournament.rounds[0];
      const { cardOf } = loadResults(db, round, withResults ? undefined : []);
      const cards = loadCards(db, round);
      const pairings = [...cards.values()].flatMap(({ pairing }) => pairing ?? []);
      const hasPartners = playOf(tournament, round) !== 'individual' || pairings.some(({ seat }) => seat > 1);
      const entries = eachEntry(db, tournament, { alphabetical: withResults });
      const ordered = pairings.length > 0 ? sideBySide([...entries], cards) : entries;
      for (const { id, name, division, amateur, wonPlayoff, starting, ...entry } of ordered) {
        const own = cards.get(id) ?? NO_DETAILS;
        const results = cardOf(id);
        const status = entry.statusRound === number ? entry.status : own.status;
        const terms = termsOf(round, { id, starting, isIndexCopied: entry.isIndexCopied }, own);
        if (!isFirst && own === NO_DETAILS && !status && !terms.hasScores && terms.team === null) continue;
        const player = {
          playerId: id,
          name,
          memberId: memberIds.get(id),
          regular: own.subFor === null ? null : (playerWithId(db, own.subFor)?.name ?? NOBODY_CELL),
          division,
          amateur,
          wonPlayoff,
          status,
          results,
          hasPartners,
          terms,
        };
        // V8 is many times slower at a spread that other properties follow.
        yield Object.assign({}, own, player);
      }
    },
  };
}

/** The order of the rows is that of a match's sides, and of a side's players. */
function sideBySide<Player extends { id: number }>(
  players: Player[],
  cards: ReadonlyMap<number, CardDetails>,
): Player[] {
  const placeOf = ({ id }: Player): { key: string } => {
    const pairing = cards.get(id)?.pairing;
    return pairing ? inOrder(`${pairing.match ?? ''} ${pairing.side} ${pairing.seat}`) : { key: '\uffff' };
  };
  return players.sort((a, b) => alphabetically(placeOf(a), placeOf(b)));
}
