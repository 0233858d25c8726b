import { instead, notice } from '../../../advice.js';
import { Refusal } from '../../../refusal.js';
import { quote } from '../../../words.js';
import type { FileRound } from '../../files/score-file.js';
import { MAX_ROUNDS } from '../../scoring/values.js';
import type { GolfDatabase } from '../../store/database.js';
import type { StoredRound } from '../../store/rounds.js';
import { findTournament } from '../../store/tournaments.js';
import type { Job } from '../write/command.js';
import type { Event } from './events.js';
import { hasSameScores, isSameDay } from './known-again.js';

/** An event, with the number that each of its rounds is to have. */
export interface NumberedSource extends Event {
  numbers: Map<FileRound, number>;
}

/** Rounds that the file does not number run on from `first`, but a day that is stored keeps its round. */
export function numberRounds(
  { db, notices }: Job,
  event: Event,
  { first, isNamed }: { first: number; isNamed: boolean },
): NumberedSource {
  const stored = findTournament(db, event.tournament)?.rounds ?? [];
  const numbers = knownRounds(db, event.rounds, stored);
  for (const round of isNamed ? [...numbers.keys()].filter(({ isWeek }) => isWeek) : []) {
    numbers.delete(round);
    notices.push(
      notice(
        `${round.place}: Week ${round.number} has the same scores or day as round 1 of ${quote(event.tournament)}.`,
        instead('keep it once, if they are one round', ['delete'], {
          tournament: event.tournament,
          round: 1,
        }),
      ),
    );
  }
  const known = new Set(numbers.values());
  const isTaken = (number: number): boolean =>
    known.has(number) || stored.some((round) => round.number === number && round.hasScores);
  let next = first;
  for (const round of event.rounds.filter((each) => !numbers.has(each))) {
    while (round.isDay && isTaken(next)) next++;
    const number = round.number ?? next;
    if (number > MAX_ROUNDS) {
      throw new Refusal(
        `${event.path} goes past the limit of ${MAX_ROUNDS} rounds. Start another tournament.`,
      );
    }
    numbers.set(round, number);
    next = number + 1;
  }
  return { ...event, numbers: new Map([...numbers].sort(([, a], [, b]) => a - b)) };
}

function knownRounds(
  db: GolfDatabase,
  rounds: readonly FileRound[],
  stored: readonly StoredRound[],
): Map<FileRound, number> {
  const numbers = new Map<FileRound, number>();
  const free = new Set(stored.filter(({ number }) => !rounds.some((round) => round.number === number)));
  // With no tournament named, a file's only week went in as round 1.
  const mayBe = (round: FileRound, { number }: StoredRound): boolean =>
    Boolean(
      round.isDay ?? (round.isWeek && number === 1 && !stored.some((each) => each.number === round.number)),
    );
  for (const isSame of [isSameDay, (each: StoredRound, round: FileRound) => hasSameScores(db, each, round)]) {
    for (const round of rounds.filter((each) => !numbers.has(each))) {
      const same = [...free].find((each) => mayBe(round, each) && isSame(each, round));
      if (same && free.delete(same)) numbers.set(round, same.number);
    }
  }
  return numbers;
}
