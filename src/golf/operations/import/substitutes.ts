import { notice } from '../../../advice.js';
import { placed } from '../../../refusal.js';
import type { GivenCard } from '../../files/cards.js';
import { NOBODY_CELL } from '../../files/cell-values.js';
import { isAnExport } from '../../files/score-file.js';
import { subFor } from '../../scoring/cards/due.js';
import { NOBODY } from '../../scoring/cards/entry.js';
import { cardOf } from '../../scoring/cards/side.js';
import { saveCard, substitutesIn } from '../../store/cards.js';
import { saveEntry } from '../../store/entries.js';
import { loadEntry } from '../../store/field.js';
import { shownName } from '../../store/namesakes.js';
import type { StoredRound } from '../../store/rounds.js';
import { loadTournament, type StoredTournament } from '../../store/tournaments.js';
import { changeEntry, playerNamed, roundNumbered } from '../select.js';
import { enterIfNew } from '../write/entry.js';
import { checkSubstitution, refuseScores, takePlace } from '../write/places.js';
import type { FileImport, RoundImport, RoundOutcome } from './job.js';

/** Gives each row with a Sub for cell its regular's place. Only a file that begins a tournament may name one who is not entered. */
export function saveSubstitutes(
  job: FileImport,
  tournamentId: number,
  outcomes: readonly RoundOutcome[],
): void {
  const tournament = loadTournament(job.db, tournamentId);
  for (const { given, ids, imported } of outcomes) {
    const { cards, place, sharesTerms } = given;
    const round = roundNumbered(tournament, imported.round);
    cards.details.forEach((card, row) => {
      // A row of several rounds' scores speaks only of those that it has.
      if (!card?.subFor || (sharesTerms && !cards.hasScores(row))) return;
      const where = `${place}, row ${cards.lines[row]}`;
      placed(where, () => saveSubstitute(job, tournament, round, ids[row] ?? 0, card as SubstituteRow));
    });
  }
}

/** By row, who holds its place on a side: a stored substitute, unless the file gives them a place of their own. */
export function placeHolders(
  { db, given }: RoundImport,
  round: StoredRound | undefined,
  ids: Uint32Array,
): Uint32Array {
  const subs = new Map<number, number>();
  for (const [sub, regular] of round ? substitutesIn(db, round) : []) {
    const own = given.cards.details[ids.indexOf(sub)];
    if ((own?.match ?? own?.side) === undefined) subs.set(regular, sub);
  }
  return subs.size === 0 ? ids : ids.map((id) => subs.get(id) ?? id);
}

type SubstituteRow = GivenCard & { subFor: string };

function saveSubstitute(
  job: FileImport,
  tournament: StoredTournament,
  round: StoredRound,
  id: number,
  row: SubstituteRow,
): void {
  const { db } = job;
  if (row.subFor === NOBODY_CELL) {
    saveCard(db, round, id, { subFor: NOBODY, team: row.team });
    return;
  }
  const sub = loadEntry(db, tournament, id);
  const regular = loadEntry(db, tournament, regularNamed(job, tournament, row));
  const isExport = isAnExport(job.source);
  if (subFor(round, sub) === regular.id) refuseScores(tournament, round, regular, [regular]);
  else checkSubstitution(db, tournament, round, { sub, regular }, { ...row, isExport });
  takePlace(job, tournament, round, { sub, regular });
  // An export has the team that the card was played for, which the regular may since have left.
  if (row.team !== undefined && (isExport || cardOf(round, regular).team === null))
    saveCard(db, round, id, { team: row.team });
}

function regularNamed(job: FileImport, tournament: StoredTournament, row: SubstituteRow): number {
  if (!job.created.has(tournament.id)) {
    const advice = changeEntry('enter a new player', tournament, { add: true });
    return playerNamed(job.db, tournament, shownName(job.db, row.subFor), advice).id;
  }
  const { id, isNew } = enterIfNew(job, tournament, row.subFor);
  if (isNew) {
    saveEntry(job.db, tournament.id, id, { team: row.team, enteredBy: job.command });
    job.notices.push(
      notice(`${job.source.path}: ${row.subFor} is named only under Sub for, and is entered.`),
    );
  }
  return id;
}
