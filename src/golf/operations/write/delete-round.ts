import { notice } from '../../../advice.js';
import { count } from '../../../words.js';
import type { Card } from '../../scoring/cards/card.js';
import { cardOf } from '../../scoring/cards/side.js';
import { isLasting } from '../../scoring/cards/status.js';
import { handicapsOf, isSameHandicap } from '../../scoring/cards/terms.js';
import { loadCards, saveCard, substitutesIn } from '../../store/cards.js';
import { loadContests } from '../../store/contests.js';
import type { GolfDatabase } from '../../store/database.js';
import { cameWith, hasScoresIn, removeEntries, saveEntry, withStatusOutside } from '../../store/entries.js';
import { loadField } from '../../store/field.js';
import { removeRound, type StoredRound } from '../../store/rounds.js';
import { recountEntries } from '../../store/totals.js';
import { loadTournament, type StoredTournament } from '../../store/tournaments.js';
import { sharingScores } from '../read/partners.js';
import type { Job } from './command.js';
import { clearWins } from './contest-entries.js';
import { cameAsSubstitute } from './places.js';

/** The statuses and wins that arose in the round go with it, and so do the players who came with it alone. */
export function removeOneRound(job: Job, tournament: StoredTournament, round: StoredRound): void {
  const { db } = job;
  const guests = loadField(db, tournament, [], [...substitutesIn(db, round).keys()]).filter(
    (player) => cameAsSubstitute(db, player) && player.given.filter((card) => card?.subFor).length === 1,
  );
  const newcomers = [...cameWith(db, tournament.id, round.id), ...guests.map(({ id }) => id)];
  handDown(db, tournament, round);
  // Wins are kept by the round's number, which another round may take.
  for (const contest of loadContests(db, tournament)) clearWins(db, contest, round.number);
  removeRound(db, round.id);

  const sharing = sharingScores(db, loadTournament(db, tournament.id));
  const dropped = newcomers.filter((id) => !hasScoresIn(db, tournament.id, id) && !sharing.has(id));
  removeEntries(db, tournament.id, dropped);
  recountEntries(db, tournament.id);

  const cleared = restoreEarlierStatuses(db, loadTournament(db, tournament.id));
  const tell = (text: string): void => {
    job.say(tournament.id, text);
    job.notices.push(notice(`${text}.`));
  };
  if (dropped.length > 0)
    tell(`Removed ${count(dropped.length, 'player')} who came with round ${round.number} alone`);
  if (cleared > 0) tell(`Cleared the status of ${count(cleared, 'player')} from round ${round.number}`);
}

/** Those whose status has lost its round go back to an earlier round's. Returns how many had none. */
function restoreEarlierStatuses(db: GolfDatabase, tournament: StoredTournament): number {
  const numbers = tournament.rounds.map(({ number }) => number);
  let cleared = 0;
  for (const { id, given } of loadField(db, tournament, [], withStatusOutside(db, tournament.id, numbers))) {
    const round = tournament.rounds.findLast(({ number }) =>
      isLasting(tournament.rules, given[number - 1]?.status ?? null),
    );
    const status = (round && given[round.number - 1]?.status) ?? null;
    saveEntry(db, tournament.id, id, { status, statusRound: round?.number ?? null });
    if (round) saveCard(db, round, id, { status: null });
    else cleared++;
  }
  return cleared;
}

/** The next round's blank cards keep the terms that they took from the one that goes. */
function handDown(db: GolfDatabase, tournament: StoredTournament, going: StoredRound): void {
  const next = tournament.rounds.find(({ number }) => number > going.number);
  if (!next) return;
  const playerIds = [...loadCards(db, going).keys()];
  const without = { ...tournament, rounds: tournament.rounds.filter((round) => round !== going) };
  const left = new Map(loadField(db, without, [], playerIds).map((entry) => [entry.id, cardOf(next, entry)]));
  for (const entry of loadField(db, tournament, [], playerIds)) {
    const [card, after] = [cardOf(next, entry), left.get(entry.id) as Card];
    saveCard(db, next, entry.id, {
      ...(!isSameHandicap(card, after) && { ...handicapsOf(card), isCarried: true }),
      ...(card.team !== after.team && { team: card.team }),
      ...(card.pairing && { pairing: card.pairing }),
      ...(card.tee !== after.tee && { tee: card.tee }),
    });
  }
}
