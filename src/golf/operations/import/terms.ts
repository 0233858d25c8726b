import { blank, instead, notice } from '../../../advice.js';
import { Tally } from '../../../tally.js';
import { list } from '../../../words.js';
import { type Cards, type GivenCard, ownTeamIn } from '../../files/cards.js';
import type { FileRound } from '../../files/score-file.js';
import { HANDICAP_KINDS, NO_HANDICAPS } from '../../scoring/cards/card.js';
import { type CardDetails, NO_DETAILS } from '../../scoring/cards/entry.js';
import { type GivenTerms, type Replaced, termsReplaced } from '../../scoring/cards/terms.js';
import { lackingTerms, loadCards, saveCard, whoBegan } from '../../store/cards.js';
import type { GolfDatabase } from '../../store/database.js';
import type { StoredRound } from '../../store/rounds.js';
import { loadTournament, type StoredTournament } from '../../store/tournaments.js';
import { roundNumbered } from '../select.js';
import type { Job } from '../write/command.js';
import { fixLeagueHandicaps } from '../write/league.js';
import { blankPartners, carryTerms } from '../write/terms.js';
import type { RoundImport, RoundOutcome } from './job.js';

// The tees, handicaps and teams that a file gives, beside those that its cards have.

/** The name of a card's tee, or `undefined` for one that is left on the round's first. */
export type TeeOfRow = (row: number) => string | null | undefined;

const LABELS: Record<keyof GivenTerms, string> = {
  handicap: 'handicap',
  index: 'index',
  playingHandicap: 'playing handicap',
  leagueHandicap: 'league handicap',
  team: 'team',
  tee: 'tee',
};

/** A stored round's cards, as a file finds them. */
export interface Found {
  round: StoredRound | undefined;
  cards: ReadonlyMap<number, CardDetails>;
  /** The players whose terms have decided something: they, or their side, have scores. */
  settled: ReadonlySet<number>;
}

export function foundIn(
  db: GolfDatabase,
  tournament: StoredTournament,
  round: StoredRound | undefined,
): Found {
  if (!round) return { round, cards: new Map(), settled: new Set() };
  const settled = new Set([...whoBegan(db, round), ...blankPartners(db, tournament, round)]);
  return { round, cards: loadCards(db, round), settled };
}

/** The terms that a file would take from a settled card. */
export function replacedOn(
  { round, cards, settled }: Found,
  playerId: number,
  given: GivenTerms,
): Replaced[] {
  if (!round || !settled.has(playerId)) return [];
  const own = cards.get(playerId) ?? NO_DETAILS;
  return termsReplaced({ ...own, tee: own.tee ?? round.tees[0] }, given);
}

/** `Ann, handicap: stored 9, file 10`. */
export function termDifferences(found: Found, cards: Cards, ids: Uint32Array, teeOf: TeeOfRow): Tally {
  const differences = new Tally();
  for (const [row, id] of found.settled.size > 0 ? ids.entries() : []) {
    const given = { ...cards.details[row], team: ownTeamIn(cards.details[row]), tee: teeOf(row) };
    for (const { term, was } of replacedOn(found, id, given))
      differences.add(
        () => `${cards.names[row]}, ${LABELS[term]}: stored ${was}, file ${given[term] ?? 'none'}`,
      );
  }
  return differences;
}

/** What is written once for several rounds is today's, and says nothing of those that have been played. */
export function withoutSettledTerms(
  { given, notices }: RoundImport,
  found: Found,
  ids: Uint32Array,
): FileRound {
  if (!given.sharesTerms || found.settled.size === 0) return given;
  const kept: string[] = [];
  const cards = given.cards.copy((row) => {
    const details = given.cards.details[row] ?? {};
    const replaced = replacedOn(found, ids[row] ?? 0, details);
    if (replaced.length > 0) kept.push(given.cards.names[row] ?? '');
    const terms = replaced.flatMap(({ term }) => (term === 'team' || term === 'tee' ? term : HANDICAP_KINDS));
    return { details: { ...details, ...Object.fromEntries(terms.map((term) => [term, undefined])) } };
  });
  if (kept.length > 0) {
    const text = `${given.place}: Its handicap, tee or team for ${list(kept)} goes only to cards that have no score yet.`;
    notices.push(
      notice(
        text,
        instead('change those that have', ['entry', blank('NAME')], {
          round: 'all',
          handicap: blank('HANDICAP'),
        }),
      ),
    );
  }
  return { ...given, cards };
}

/** Writes their terms on the cards that an import has begun. */
export function fixImportedTerms(job: Job, tournamentId: number, outcomes: readonly RoundOutcome[]): void {
  const { db } = job;
  const tournament = loadTournament(db, tournamentId);
  const begun = new Map<number, number[]>();
  for (const { imported, given, ids, settled } of outcomes.toSorted(
    (a, b) => a.imported.round - b.imported.round,
  )) {
    const round = roundNumbered(tournament, imported.round);
    const isFresh = (id: number): boolean => !settled.has(id);
    const saying = (isNone: (card: GivenCard) => boolean): number[] =>
      given.cards.details.flatMap((card, row) => (card && isNone(card) ? (ids[row] ?? 0) : []));
    const teamless = saying((card) => ownTeamIn(card) === null);
    const sides = loadCards(db, round, teamless);
    // A league's card may lack only the member's index.
    const lacking = tournament.rules.league ? whoBegan(db, round) : lackingTerms(db, round);
    carryTerms(job, tournamentId, round.number, lacking.filter(isFresh));
    job.quietly(() => {
      for (const id of teamless)
        saveCard(db, round, id, { team: null, pairing: sides.get(id)?.pairing ?? null });
      for (const id of saying(
        (card) => card.handicap === null && (card.index ?? card.playingHandicap) === undefined,
      ))
        saveCard(db, round, id, { ...NO_HANDICAPS, isCarried: false });
    });
    if (tournament.rules.leagueHandicap === null) continue;
    const without = new Set(saying(({ leagueHandicap }) => leagueHandicap === null));
    begun.set(
      round.number,
      whoBegan(db, round).filter((id) => isFresh(id) && !without.has(id)),
    );
  }
  fixLeagueHandicaps(job, tournamentId, begun);
}
