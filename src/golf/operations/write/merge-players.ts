import { notice } from '../../../advice.js';
import { Refusal } from '../../../refusal.js';
import { quote } from '../../../words.js';
import {
  addedUp,
  type Card,
  hasHandicap,
  isBegun,
  NO_HANDICAPS,
  NO_TOTALS,
  type Pairing,
  TOTAL_NAMES,
  type Totals,
} from '../../scoring/cards/card.js';
import { type CardDetails, type Carried, NO_DETAILS } from '../../scoring/cards/entry.js';
import { describeResult } from '../../scoring/cards/result.js';
import { cardOf } from '../../scoring/cards/side.js';
import { holeNumbers } from '../../scoring/cards/tee.js';
import { isSameName } from '../../scoring/names.js';
import { lastOf, withoutNulls } from '../../scoring/tournament.js';
import { moveSubstitutes, saveCard, substitutesIn } from '../../store/cards.js';
import { enterPlayer, removeEntries, saveEntry, tournamentsEntered } from '../../store/entries.js';
import { loadEntry, loadField, type StoredEntry } from '../../store/field.js';
import { loadMembers, removeMember, saveMember } from '../../store/members.js';
import { type StoredPlayer, saveMerger } from '../../store/players.js';
import { movePostings } from '../../store/postings.js';
import type { StoredRound } from '../../store/rounds.js';
import { loadResults, saveScore } from '../../store/scores.js';
import { loadTournament, type StoredTournament } from '../../store/tournaments.js';
import { moveCasualCards } from './casual.js';
import type { Job } from './command.js';
import { mergeMarks } from './contest-entries.js';
import { settleSides } from './sides.js';
import { absenteesWithScores } from './statuses.js';
import { fixTerms, withTee } from './terms.js';
import { describeChange, type Shown } from './wording.js';

/** Two names that turned out to be one player: the kept one takes the other's scores and entries. */
export function mergePlayers(job: Job, old: StoredPlayer, kept: StoredPlayer): void {
  const { db } = job;
  for (const id of tournamentsEntered(db, old)) {
    const tournament = loadTournament(db, id);
    const ours = loadEntry(db, tournament, old.id);
    const [theirs] = loadField(db, tournament, tournament.rounds, [kept.id]);
    enterPlayer(db, id, kept.id);
    for (const round of tournament.rounds) {
      moveHoles(job, tournament, round, old, kept);
      const parts = [...substitutesIn(db, round)]
        .flat()
        .filter((each) => each === old.id || each === kept.id);
      if (parts.length > 1)
        refuseDifference(
          tournament,
          round,
          `${old.name} and ${kept.name} each have a part in a substitution`,
        );
      const [replaced] = [...substitutesIn(db, round).values()].filter((each) => parts.includes(each));
      const other = replaced === old.id ? theirs : ours;
      if (replaced && other && isBegun(cardOf(round, other)))
        refuseDifference(
          tournament,
          round,
          `${other.name} has scores, and a substitute played for the other name`,
        );
      moveSubstitutes(db, round, old.id, kept.id);
      saveCard(db, round, kept.id, mergedCard(tournament, round, ours, theirs));
    }
    mergeEntries(job, tournament, ours, kept, theirs);
    mergeMarks(db, tournament, old.id, kept.id);
    removeEntries(db, id, [old.id]);
    spellRightly(job, tournament, ours, kept, theirs);
    // The card under the other name shows that they came.
    for (const round of tournament.rounds)
      for (const entry of absenteesWithScores(db, tournament, round))
        saveCard(db, round, entry.id, { status: null });
    settleSides(job, id);
  }
  moveCasualCards(db, old, kept);
  movePostings(db, old.id, kept.id);
  mergeMemberships(job, old, kept);
  saveMerger(db, kept.id, null);
  saveMerger(db, old.id, kept.id);
}

/** Cards under a misspelt name take the index and tee that the right one would have brought them. */
function spellRightly(
  job: Job,
  tournament: StoredTournament,
  ours: StoredEntry,
  kept: StoredPlayer,
  theirs: StoredEntry | undefined,
): void {
  const { db } = job;
  const member = loadMembers(db, [ours.id]).length === 0 ? loadMembers(db, [kept.id])[0] : undefined;
  if (!member && !theirs) return;
  const played = tournament.rounds.filter(
    (round) => isBegun(cardOf(round, ours)) && !(theirs && isBegun(cardOf(round, theirs))),
  );
  if (
    member &&
    !theirs &&
    !hasHandicap(ours.starting) &&
    !ours.cards.some((card) => card && hasHandicap(card))
  )
    saveEntry(db, tournament.id, kept.id, { index: member.index, isIndexCopied: true });
  const usual = tournament.rules.tees === 'same' ? null : member?.tee;
  for (const round of tournament.rounds.filter((each) => !(theirs && isBegun(cardOf(each, theirs))))) {
    const name = theirs ? cardOf(round, theirs).tee.name : usual;
    const found =
      name &&
      cardOf(round, ours).tee === round.tees[0] &&
      name !== round.tees[0].name &&
      withTee(job, round, name);
    if (found) saveCard(db, found.round, kept.id, { tee: found.tee });
  }
  job.settle();
  for (const { number } of played) fixTerms(job, tournament.id, number, [kept.id]);
}

function refuseDifference(tournament: StoredTournament, round: StoredRound, difference: string): never {
  throw new Refusal(
    `In round ${round.number} of ${quote(tournament.name)}, ${difference}. If they are one player, mend that card first.`,
  );
}

function moveHoles(
  { db }: Job,
  tournament: StoredTournament,
  round: StoredRound,
  old: StoredPlayer,
  kept: StoredPlayer,
): void {
  const results = loadResults(db, round, [old.id, kept.id]);
  for (const [at, number] of holeNumbers(round).entries()) {
    const [ours, theirs] = [results.get(old.id, at + 1), results.get(kept.id, at + 1)];
    if (ours === null) continue;
    if (theirs !== null && ours !== theirs) {
      refuseDifference(
        tournament,
        round,
        `hole ${number} is ${describeResult(ours)} for ${old.name} but ${describeResult(theirs)} for ${kept.name}`,
      );
    }
    // A hole that both had is written again, so that undoing a change to one card cannot wipe out the other's.
    for (const { id } of [old, kept]) saveScore(db, round, id, at + 1, null);
    saveScore(db, round, kept.id, at + 1, ours);
  }
}

/** The kept player's details stand, and the other's fill the gaps. */
function filled<Details extends Carried>(theirs: Details, ours: Details): Details {
  const { handicap, index, playingHandicap } = hasHandicap(theirs) ? theirs : ours;
  return { ...ours, ...withoutNulls(theirs), handicap, index, playingHandicap };
}

function mergedCard(
  tournament: StoredTournament,
  round: StoredRound,
  ours: StoredEntry,
  theirs: StoredEntry | undefined,
): CardDetails {
  const own = ours.given[round.number - 1] ?? NO_DETAILS;
  if (!theirs) return own;
  const kept = theirs.given[round.number - 1] ?? NO_DETAILS;
  const cards = [cardOf(round, ours), cardOf(round, theirs)] as const;
  const clash = matchClash(own.pairing, kept.pairing) ?? totalsClash(cards);
  if (clash) refuseDifference(tournament, round, `${ours.name} and ${theirs.name} ${clash}`);
  // A card's terms go with its scores. What the kept player started with stands over the other's blank first round.
  const isOurs = own.hasScores && !kept.hasScores;
  const outranked = round === tournament.rounds[0] &&
    !isOurs && {
      ...(hasHandicap(theirs.starting) && NO_HANDICAPS),
      ...(theirs.starting.team !== null && { team: null }),
    };
  return {
    ...(isOurs ? filled(own, kept) : filled(kept, { ...own, ...outranked })),
    isCarried: ((isOurs ? [own, kept] : [kept, own]).find(hasHandicap) ?? NO_DETAILS).isCarried,
    ...(cards.some(hasHoles) && NO_TOTALS),
    ...(own.pairing?.match && !kept.pairing?.match && { pairing: own.pairing }),
    ...(own.subFor && { team: own.team }),
  };
}

const hasHoles = (card: Card): boolean => !card.totals && isBegun(card);

function matchClash(one: Pairing | null, other: Pairing | null): string | undefined {
  if (!one?.match || !other?.match) return undefined;
  if (isSameName(one.match, other.match) && one.side === other.side) return undefined;
  return one.match === other.match
    ? `play each other in match ${one.match}`
    : `are in matches ${one.match} and ${other.match}`;
}

/** Holes must add up to the other card's total. Two cards of totals must agree wherever both have a figure. */
function totalsClash(cards: readonly [Card, Card]): string | undefined {
  if (!cards.every(isBegun) || cards.every(hasHoles)) return undefined;
  const totalsOf = (card: Card): Totals => card.totals ?? { ...NO_TOTALS, total: addedUp(card.strokes) };
  const [one, other] = [totalsOf(cards[0]), totalsOf(cards[1])];
  const agreeOn = (name: keyof Totals): boolean =>
    one[name] === null || other[name] === null || one[name] === other[name];
  const agree = cards.some(hasHoles) ? one.total === other.total : TOTAL_NAMES.every(agreeOn);
  return agree ? undefined : 'have different totals';
}

function mergeEntries(
  job: Job,
  tournament: StoredTournament,
  ours: StoredEntry,
  kept: StoredPlayer,
  theirs: StoredEntry | undefined,
): void {
  const { status, statusRound } = theirs?.status ? theirs : ours;
  saveEntry(job.db, tournament.id, kept.id, {
    ...filled(theirs?.starting ?? ours.starting, ours.starting),
    status,
    statusRound,
    division: theirs?.division ?? ours.division,
    amateur: theirs?.amateur || ours.amateur,
    wonPlayoff: Math.max(ours.wonPlayoff, theirs?.wonPlayoff ?? 0),
    // No one import entered both, so none takes the entry away when it is undone.
    enteredBy: theirs ? null : ours.enteredBy,
  });

  const round = tournament.rounds.find((each) => isBegun(cardOf(each, ours))) ?? lastOf(tournament.rounds);
  const shown = (entry: StoredEntry): Record<string, Shown> => {
    const { handicap, index, playingHandicap, team } = cardOf(round, entry);
    return {
      status: entry.status,
      handicap,
      index,
      'playing handicap': playingHandicap,
      division: entry.division,
      team,
    };
  };
  job.settle();
  const now = shown(loadEntry(job.db, loadTournament(job.db, tournament.id), kept.id));
  const overruled = Object.entries(shown(ours)).filter(([label, was]) => was !== null && was !== now[label]);
  if (overruled.length === 0) return;
  const differences = overruled.map(([label, was]) => describeChange(label, was, now[label]));
  const text = `${kept.name}'s entry stands over ${ours.name}'s: ${differences.join(', ')}`;
  job.say(tournament.id, text);
  job.notices.push(notice(`In ${quote(tournament.name)}, ${text}.`));
}

/** The kept player takes the other's membership. If they have one, its details stand and the other's fill the gaps. */
function mergeMemberships({ db, notices }: Job, old: StoredPlayer, kept: StoredPlayer): void {
  const [ours] = loadMembers(db, [old.id]);
  const [theirs] = loadMembers(db, [kept.id]);
  if (!ours) return;
  removeMember(db, old.id);
  saveMember(db, kept.id, {
    id: theirs?.id ?? ours.id,
    index: theirs?.index ?? ours.index,
    tee: theirs?.tee ?? ours.tee,
    left: (theirs ?? ours).left,
  });
  if (theirs?.id && ours.id)
    notices.push(notice(`${kept.name} keeps member ID ${theirs.id}, and ${ours.id} is nobody's now.`));
}
