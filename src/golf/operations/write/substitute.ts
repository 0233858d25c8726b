import { blank, retry } from '../../../advice.js';
import { Refusal } from '../../../refusal.js';
import type { Handicaps } from '../../scoring/cards/card.js';
import { isOnlySubstitute, subFor } from '../../scoring/cards/due.js';
import { isAbsent } from '../../scoring/cards/side.js';
import { changeRound, isShut, shutText } from '../../scoring/tournament.js';
import type { GolfDatabase } from '../../store/database.js';
import { removeEntries, saveEntry } from '../../store/entries.js';
import { loadEntry } from '../../store/field.js';
import type { StoredRound } from '../../store/rounds.js';
import { loadTournament, type StoredTournament } from '../../store/tournaments.js';
import { takeOwnDetails } from '../members/entering.js';
import type { Noted } from '../notices.js';
import { sharingBall } from '../read/partners.js';
import { playerNamed, type RoundSelector, roundNumbered, selectTournament } from '../select.js';
import { changeTerms } from './change-terms.js';
import { type Edit, type Job, record, SAYS_IT_ITSELF } from './command.js';
import { describeEntry, enterIfNew } from './entry.js';
import {
  cameAsSubstitute,
  checkSubstitution,
  givePlaceBack,
  loadSubstitutions,
  refuseScores,
  takePlace,
  takingBack,
} from './places.js';
import { roundToScore } from './score.js';
import { settleSides } from './sides.js';
import { giveStatuses } from './statuses.js';

/** `round` is needed when there are several. */
export interface SubstituteOptions extends RoundSelector, Partial<Handicaps> {
  /** The regular whose place is taken. */
  for?: string | undefined;
  /** `null` for the round's first. */
  tee?: string | null | undefined;
  /** Gives the place back to the regular. */
  remove?: boolean | undefined;
}

export function substitute(db: GolfDatabase, name: string, options: SubstituteOptions): Noted<Edit> {
  const work = (job: Job) => {
    const tournament = selectTournament(db, options, job.notices);
    const round = roundToScore(tournament, options.round);
    if (isShut(round)) {
      throw new Refusal(`${shutText(tournament, round)}.`, {
        advice: [changeRound('reopen it', tournament, round, { reopen: true })],
      });
    }
    (options.remove ? takeBack : bringIn)(job, tournament, round, name, options);
    settleSides(job, tournament.id);
    return { tournament: tournament.name };
  };
  return record(db, 'substitute', work, SAYS_IT_ITSELF);
}

function bringIn(
  job: Job,
  tournament: StoredTournament,
  round: StoredRound,
  name: string,
  options: SubstituteOptions,
): void {
  const { db } = job;
  if (options.for === undefined) {
    throw new Refusal("A substitute takes somebody's place.", {
      advice: [retry('say whose', { for: blank('PLAYER') })],
    });
  }
  const regular = loadEntry(db, tournament, playerNamed(db, tournament, options.for).id);
  const { id, isNew } = enterIfNew(job, tournament, name);
  const sub = loadEntry(db, tournament, id);
  if (subFor(round, sub) !== regular.id) {
    checkSubstitution(db, tournament, round, { sub, regular });
    takePlace(job, tournament, round, { sub, regular });
    job.say(tournament.id, `Round ${round.number}: ${sub.name} plays for ${regular.name}`);
  }

  // What a newcomer is given is theirs in any round that they come to.
  const { handicap, index, playingHandicap, tee } = options;
  const before = loadEntry(db, tournament, id);
  const from = isNew ? undefined : round.number;
  changeTerms(job, tournament, before, { handicap, index, playingHandicap, tee, round: from });
  if (isNew) {
    saveEntry(db, tournament.id, id, { enteredBy: job.command });
    takeOwnDetails(job, tournament.id, id, options);
  }
  const changed = loadTournament(db, tournament.id);
  const differences = describeEntry(changed, before, loadEntry(db, changed, id), [
    roundNumbered(changed, round.number),
  ]);
  if (differences.length > 0) job.say(tournament.id, `${sub.name}: ${differences.join(', ')}`);
}

function takeBack(job: Job, tournament: StoredTournament, round: StoredRound, name: string): void {
  const { db } = job;
  const player = playerNamed(db, tournament, name);
  const all = loadSubstitutions(db, tournament, round);
  const made = all.find(({ sub }) => sub.id === player.id);
  if (!made) {
    const advice = all.map(({ sub }) => takingBack(tournament, round, sub));
    throw new Refusal(`${player.name} is not a substitute in round ${round.number}.`, { advice });
  }
  const { sub, regular } = made;
  refuseScores(tournament, round, sub, sharingBall(db, tournament, round, sub));
  givePlaceBack(db, round, made);
  if (isAbsent(round, regular)) giveStatuses(job, tournament, regular, [[round.number, null]]);
  job.say(tournament.id, `Round ${round.number}: ${sub.name} no longer plays for ${regular.name}`);

  // One who was entered for this alone would otherwise be left among the regulars.
  if (!cameAsSubstitute(db, sub) || isOnlySubstitute(loadEntry(db, tournament, sub.id))) return;
  removeEntries(db, tournament.id, [sub.id]);
  job.say(tournament.id, `${sub.name}: no longer entered`);
}
