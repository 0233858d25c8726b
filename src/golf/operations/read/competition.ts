import { blank, instead, type Notice, notice } from '../../../advice.js';
import { Refusal } from '../../../refusal.js';
import { list, quote } from '../../../words.js';
import { isBegun, isHandicapped } from '../../scoring/card.js';
import type { Entry } from '../../scoring/entry.js';
import { formatOf } from '../../scoring/format.js';
import { alphabetically, type Named, nameKey } from '../../scoring/names.js';
import { hasOneBall, playOf } from '../../scoring/play.js';
import { replayed } from '../../scoring/replay.js';
import { type Rules, rulesIn } from '../../scoring/rules.js';
import { cardOf, type Side } from '../../scoring/side.js';
import { lastOf, roundsShown, type Span } from '../../scoring/tournament.js';
import type { GolfDatabase } from '../../store/database.js';
import type { StoredRound } from '../../store/rounds.js';
import type { StoredTournament } from '../../store/tournaments.js';
import { pick } from '../lookup.js';
import { changeEntry, roundNumbered, type Selector, selectTournament } from '../select.js';

/** A tournament, which part of it to report on, and any rules to replay it under. */
export type CompetitionOptions = Selector & Span & Partial<Rules> & { division?: string | undefined };

/** What every report on a tournament begins with. */
export interface Heading {
  tournament: string;
  /** Both are those of the first round shown. */
  course: string;
  date: string;
  roundsShown: number[];
  /** The number of the tournament's last round, shown or not. */
  lastRound: number;
}

export interface Competition {
  tournament: StoredTournament;
  shown: StoredRound[];
  heading: Heading;
  notices: Notice[];
}

export function selectCompetition(db: GolfDatabase, options: CompetitionOptions): Competition {
  if (options.round !== undefined && options.through !== undefined) {
    throw new Refusal('Ask for one round alone, or for the standings through it, but not both.');
  }
  const notices: Notice[] = [];
  const stored = selectTournament(db, options, notices);
  const tournament = replayed(stored, rulesIn(options));
  const number = options.round ?? options.through;
  if (number !== undefined) roundNumbered(tournament, number);
  const shown = roundsShown(tournament, options);
  return { tournament, shown, heading: headingOf(tournament, shown), notices };
}

export function headingOf(tournament: StoredTournament, shown: readonly StoredRound[]): Heading {
  const { course = '', date = '' } = shown[0] ?? {};
  return {
    tournament: tournament.name,
    course,
    date,
    roundsShown: shown.map((round) => round.number),
    lastRound: lastOf(tournament.rounds).number,
  };
}

export function divisionsOf(field: readonly Pick<Side, 'division'>[]): Named[] {
  const spellings = [...new Set(field.map((player) => player.division))].filter((name) => name !== null);
  const byKey = new Map(spellings.sort().map((name) => [nameKey(name), name]));
  return Array.from(byKey, ([key, name]) => ({ key, name })).sort(alphabetically);
}

/** The division that the text names, if one is asked for. */
export function divisionIn(
  field: readonly Pick<Side, 'division'>[],
  text: string | undefined,
): string | undefined {
  if (text === undefined) return undefined;
  const divisions = divisionsOf(field);
  if (divisions.length > 0) return pick(text, divisions, 'division').name;
  throw new Refusal('Nobody has a division. Import a Division column.', {
    advice: [instead('give a player one', ['entry', blank('NAME')], { division: blank('DIVISION') })],
  });
}

/** Names those who have no handicap where others have one, and any round in which all play off 0. */
export function handicapWarnings(
  tournament: StoredTournament,
  field: readonly Entry[],
  shown: readonly StoredRound[] = tournament.rounds,
): Notice[] {
  if (!formatOf(tournament).handicapped) return [];
  const needsOne = (round: StoredRound, player: Entry): boolean => {
    const card = cardOf(round, player);
    const hasSideHandicap =
      hasOneBall(playOf(tournament, round)) && typeof card.pairing?.handicap === 'number';
    return !isHandicapped(card) && !hasSideHandicap && !(formatOf(tournament).points && card.totals);
  };
  const last = lastOf(tournament.rounds);
  const played = shown.filter((round) => round.hasScores);
  const isAnyGiven = field.some((player) => isHandicapped(cardOf(last, player)));
  const isWanting = (player: Entry): boolean =>
    played.some((round) => round.hasHandicaps && isBegun(cardOf(round, player)) && needsOne(round, player)) ||
    ((last.hasScores ? last.hasHandicaps : isAnyGiven) && needsOne(last, player));
  const names = field
    .filter(isWanting)
    .sort(alphabetically)
    .map(({ name }) => name);
  const scratch = played.some((round) => round.hasHandicaps)
    ? played.filter((round) => !round.hasHandicaps)
    : [];
  const give = changeEntry('give one, with 0 for scratch', tournament, { handicap: blank('HANDICAP') });
  const where = quote(tournament.name);
  return [
    ...(names.length > 0
      ? [
          notice(
            `No handicap in ${where}, so no result for: ${list(names, 10)}.`,
            names.length > 1 ? give : { ...give, args: names },
          ),
        ]
      : []),
    ...(scratch.length > 0
      ? [
          notice(
            `Nobody has a handicap in round ${list(scratch.map(({ number }) => number))} of ${where}, so all play off 0.`,
            give,
          ),
        ]
      : []),
  ];
}

/** Names those who have scores in a play for partners, and none to share them with. */
export function partnerWarnings(
  tournament: StoredTournament,
  round: StoredRound,
  sides: readonly Side[],
): Notice[] {
  if (playOf(tournament, round) === 'individual') return [];
  const alone = sides.filter((side) => side.players?.length === 1 && isBegun(cardOf(round, side)));
  if (alone.length === 0) return [];
  const names = alone.sort(alphabetically).flatMap(({ players = [] }) => players);
  const text = `No partner in ${quote(tournament.name)}, so playing alone: ${list(names, 10)}.`;
  return [notice(text, changeEntry('give partners the same team', tournament, { team: blank('TEAM') }))];
}
