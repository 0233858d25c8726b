import type { ExportedTerms } from '../../files/export-rows.js';
import { hasHandicap } from '../../scoring/cards/card.js';
import type { CardDetails } from '../../scoring/cards/entry.js';
import { isOverride } from '../../scoring/handicaps/league.js';
import { forEachCard, substitutesIn, whoBegan } from '../../store/cards.js';
import type { GolfDatabase } from '../../store/database.js';
import type { StoredEntry } from '../../store/field.js';
import type { StoredMember } from '../../store/members.js';
import type { StoredRound } from '../../store/rounds.js';
import type { StoredTournament } from '../../store/tournaments.js';

type TermsOf = (
  round: StoredRound,
  entry: Pick<StoredEntry, 'id' | 'starting' | 'isIndexCopied'>,
  own: CardDetails,
) => ExportedTerms;

/**
 * The terms to write on each row, so that an import comes to the same. It fills a blank from the player's other
 * rows and from the members' list, so a scored card says `none` where that would give it what it never had.
 */
export function exportedTerms(
  db: GolfDatabase,
  tournament: StoredTournament,
  members: readonly StoredMember[],
): TermsOf {
  const { rounds, rules } = tournament;
  const begun = new Map(rounds.map((round) => [round.id, new Set(whoBegan(db, round))]));
  const [handicapped, sided] = [new Set<number>(), new Set<number>()];
  for (const round of rounds.length > 1 ? rounds : []) {
    forEachCard(db, round, undefined, (id, own) => {
      if (hasHandicap(own)) handicapped.add(id);
      if (own.team !== null || own.pairing?.match === null) sided.add(id);
    });
  }
  const substitutes = rounds.map((round) => substitutesIn(db, round));
  const byId = new Map(members.map((member) => [member.playerId, member]));
  const namesTees = rounds.some(({ tees }) => tees.some(({ name }) => name !== null));
  return (round, { id, starting, isIndexCopied }, own) => {
    const member = byId.get(id);
    const hasScores = begun.get(round.id)?.has(id) ?? false;
    // What was given for the whole tournament stands in its first round, unless that is settled.
    const isStart = round === rounds[0] && !hasScores;
    // A substitute's row has another's team, so their own waits for the next.
    const isTeamStart = !hasScores && round === rounds[substitutes.findIndex((ids) => !ids.has(id))];
    const takesStart = isStart && !hasHandicap(own) && hasHandicap(starting);
    const hasOthers = handicapped.has(id) || hasHandicap(starting) || (member?.index ?? null) !== null;
    // In a league, a member's index that is only carried would give way to their own.
    const isByHand =
      rules.league && member && round === rounds[0] && starting.index !== null && !isIndexCopied;
    return {
      handicaps: takesStart ? starting : own,
      isCarried: !isByHand && (takesStart || own.isCarried),
      team: own.team ?? (isTeamStart ? starting.team : null),
      hasScores,
      none: {
        handicap: hasScores && !hasHandicap(own) && hasOthers,
        league: hasScores && rules.leagueHandicap !== null && !isOverride(own),
        team: hasScores && (sided.has(id) || starting.team !== null),
        tee: namesTees || (member?.tee ?? null) !== null,
      },
    };
  };
}
