import { type Advice, instead } from '../../../advice.js';
import { Conflict } from '../../../refusal.js';
import { codeOf } from '../../../sqlite/failure.js';
import { count } from '../../../words.js';
import { saveCardRow } from '../../store/cards.js';
import {
  type Change,
  changesToRevert,
  isChangedBetween,
  isWhole,
  type LaterChange,
  rowsOfWhole,
  standingChanges,
} from '../../store/changes.js';
import type { Command } from '../../store/commands.js';
import { enteredBy, enterPlayer, hasScoresIn, removeEntries } from '../../store/entries.js';
import { type Shape, shapeOf } from '../../store/journal.js';
import { mergedInto } from '../../store/players.js';
import { removeRound } from '../../store/rounds.js';
import { deleteRows, getRow, putRow, type Row } from '../../store/rows.js';
import type { CommandKind, Subject } from '../../store/schema.js';
import { loadTournament, removeTournament } from '../../store/tournaments.js';
import { hasMergedPlayer, isSetAside, restoreScores, setScoresAside } from '../../store/whole-scores.js';
import { sharingScores } from '../read/partners.js';
import type { Job } from './command.js';
import { freeName } from './undo-names.js';
import { changedColumns, describePlace, labelOf } from './wording.js';

/** A card's totals are its score, which no undo may pass over. */
const TOTALS = ['total', 'total_out', 'total_in', 'points'];

/** Columns that make sense only together, and so are put back together or not at all. */
const TOGETHER = [
  ['status', 'status_round'],
  ['played_on', 'dated'],
  ['name', 'key'],
  ['pars', 'par'],
  ['league_handicap', 'league_scores'],
  ['match', 'side', 'seat'],
  ['group_label', 'tee_time'],
  TOTALS,
];

/** What is written on a card with its first score. */
const TERMS = [
  'tee',
  'handicap',
  'handicap_index',
  'playing_handicap',
  'handicap_carried',
  'league_handicap',
  'league_scores',
  'team',
];
/** A side is among them, unless it is in a match. */
const SIDE = ['side', 'seat', 'side_handicap'];
export const SCORING: CommandKind[] = ['score', 'card', 'web'];

/** The rows that others lie within. Removing one needs all that came later in it to be gone. */
const CONTAINERS: Subject[] = ['tournaments', 'rounds', 'entries'];

/** Puts back the rows that a command changed, as long as what it left still stands. */
export class Reversal {
  private readonly sharing = new Map<number, Set<number>>();
  /** Whether the one card or ball that the command scored has had more scores since. */
  private isPlayedOn = false;
  /** The scores that have gone or come back as wholes, which no entry of the journal words. */
  private readonly moved = { scores: 0, what: '', tournamentIds: new Set<number | null>() };
  private readonly shapes = new Map<Subject, Shape>();
  /** Details that have been changed since an import or a deletion are kept. Any other command is undone whole or not at all. */
  readonly keepsLaterDetails: boolean;

  constructor(
    private readonly job: Job,
    private readonly target: Command,
    isRestoring: boolean,
  ) {
    this.keepsLaterDetails = isRestoring || target.kind.startsWith('import');
  }

  run(): void {
    const { db, say } = this.job;
    const { last, kind } = this.target;
    for (const change of changesToRevert(db, last)) {
      if (!isWhole(change)) this.revertEach([change]);
      else if (this.isUntouched(change)) this.revertWhole(change);
      else this.revertEach(rowsOfWhole(db, last, change));
    }
    const { scores, what, tournamentIds } = this.moved;
    if (kind !== 'delete') for (const id of tournamentIds) say(id, `${count(scores, 'score')} ${what}`);
  }

  /** A deleted round always is: nothing is done in it while it is away, and it goes again only if nothing has been. */
  private isUntouched(change: Change): boolean {
    const { db, command } = this.job;
    const { last, kind } = this.target;
    if (kind === 'delete') return true;
    return !isChangedBetween(db, change.tournament_id, last, command) && !hasMergedPlayer(db, change);
  }

  /** With no later change to mind, a field of any size goes in a few statements. */
  private revertWhole(change: Change): void {
    const { db } = this.job;
    const [tournamentId, roundId] = [change.tournament_id ?? 0, change.round_id ?? 0];
    if (change.subject === 'cards') deleteRows(db, 'cards', { round_id: roundId });
    else if (change.subject === 'entries') {
      const entered = enteredBy(db, tournamentId, this.target.last);
      removeEntries(
        db,
        tournamentId,
        entered.filter((playerId) => !this.hasScores(tournamentId, playerId)),
      );
    } else {
      const { moved } = this;
      const isAside = isSetAside(db, change);
      moved.scores += isAside ? restoreScores(db, change.id, roundId) : setScoresAside(db, roundId);
      moved.what = isAside ? 'put back' : 'removed';
      moved.tournamentIds.add(change.tournament_id);
      this.sharing.clear();
    }
  }

  private revertEach(changes: Iterable<Change>): void {
    for (const recorded of changes) {
      const change = this.followingMerge(recorded);
      try {
        this.revert(change, recorded);
      } catch (error) {
        if (!codeOf(error).startsWith('SQLITE_CONSTRAINT')) throw error;
        if (!this.keepsLaterDetails || this.isScore(change))
          this.refuse(change, 'no longer fits what is stored');
      }
    }
  }

  private revert(change: Change, recorded: Change): void {
    const { subject, before, after } = change;
    const now = getRow(this.job.db, subject, this.keyOf(change));
    const later = this.changesSince(change, recorded);
    if (SCORING.includes(this.target.kind)) this.isPlayedOn ||= this.isScoredSince(change);
    // A card's row comes and goes with its details, so it is only ever changed.
    if (subject === 'cards' || (subject !== 'hole_scores' && before && after))
      this.revertColumns(change, now, later);
    else if (subject === 'hole_scores') this.revertHole(change, now, later[0]);
    else if (before) this.restoreRow(change, now);
    else if (now) this.removeRow(change, later[0]);
  }

  private revertHole(change: Change, now: Row | undefined, later: LaterChange | undefined): void {
    const isAsLeft = change.after
      ? Object.entries(change.after).every(([column, value]) => now?.[column] === value)
      : !now;
    if (later || !isAsLeft) this.refuse(change, 'has changed since', later ?? this.wholeSince(change));
    this.sharing.clear();
    if (change.before) this.put(change, change.before);
    else deleteRows(this.job.db, change.subject, this.keyOf(change));
  }

  /** An import that has been the first to fill the round again. */
  private wholeSince({ tournament_id, round_id }: Change): LaterChange | undefined {
    const place = { tournament_id, round_id, player_id: null };
    return standingChanges(this.job.db, this.target.last, this.job.command, place).find(isWhole);
  }

  private revertColumns(change: Change, now: Row | undefined, later: LaterChange[]): void {
    const { subject, before, after } = change;
    if (this.target.kind === 'substitute' && subject === 'cards' && this.isScoredSince(change))
      this.refuse(change, 'has scores', later[0]);
    const values: Row = {};
    const isSoft = subject === 'cards' && (this.keepsLaterDetails || SCORING.includes(this.target.kind));
    const isInUse = isSoft && (this.isPlayedOn || this.isScoredSince(change));
    for (const column of changedColumns(change)) {
      // Terms that came with a first score stay with any later ones, and give way to a change of them.
      const isTerm = isSoft && (TERMS.includes(column) || (SIDE.includes(column) && !after?.match));
      if (isTerm && isInUse && (before?.[column] ?? null) === null) continue;
      const group = (TOGETHER.find((each) => each.includes(column)) ?? [column]).filter(
        (each) => each in { ...before, ...after },
      );
      const obstacle = later.find((each) => changedColumns(each).some((other) => group.includes(other)));
      const isAsLeft =
        (now || subject === 'cards') &&
        group.every((each) => (now?.[each] ?? null) === (after?.[each] ?? null));
      if (!obstacle && isAsLeft) values[column] = before?.[column] ?? null;
      else if (!(this.keepsLaterDetails || isTerm) || TOTALS.includes(column)) {
        this.refuse(change, `has had its ${labelOf(column) ?? 'date'} changed since`, obstacle);
      }
    }
    if (Object.keys(values).length > 0) this.put(change, values);
  }

  private isScoredSince({ round_id, player_id }: Change): boolean {
    const addsScore = ({ subject, before, after }: Change): boolean =>
      subject === 'hole_scores' ? !before : TOTALS.some((column) => after?.[column] && !before?.[column]);
    const { db, command } = this.job;
    return (
      player_id !== null &&
      standingChanges(db, this.target.last, command, { player_id, round_id }).some(addsScore)
    );
  }

  private restoreRow(change: Change, now: Row | undefined): void {
    if (now && !this.keepsLaterDetails)
      this.refuse(change, 'is there again', this.changesSince(change, change)[0]);
    if (!now) this.put(change, change.before ?? {});
  }

  private removeRow(change: Change, later: LaterChange | undefined): void {
    const { db } = this.job;
    const { subject, tournament_id: tournamentId, round_id: roundId, player_id: playerId } = change;
    const isEntry = subject === 'entries' && tournamentId !== null && playerId !== null;
    // A casual round's one tee goes with the round, if that does.
    if (subject === 'tees' && tournamentId === null && roundId !== null) return;
    // A player whom an import entered goes unless they have other scores.
    const hasScores = isEntry && this.hasScores(tournamentId, playerId);
    if (this.keepsLaterDetails && (isEntry ? hasScores : later)) return;
    if (hasScores || (later && !this.keepsLaterDetails))
      this.refuse(change, hasScores ? 'has scores' : 'has changed since', later);

    if (isEntry) removeEntries(db, tournamentId, [playerId]);
    else if (subject === 'rounds' && roundId !== null) removeRound(db, roundId);
    // What is left in it is the empty rounds of imports that have been undone.
    else if (subject === 'tournaments' && tournamentId !== null)
      removeTournament(db, loadTournament(db, tournamentId));
    else deleteRows(db, subject, this.keyOf(change));
  }

  /** Who shares a ball is worked out again only after scores have changed. */
  private hasScores(tournamentId: number, playerId: number): boolean {
    const { db } = this.job;
    const sharing = this.sharing.get(tournamentId) ?? sharingScores(db, loadTournament(db, tournamentId));
    this.sharing.set(tournamentId, sharing);
    return sharing.has(playerId) || hasScoresIn(db, tournamentId, playerId);
  }

  private put(change: Change, values: Row): void {
    const { db } = this.job;
    const { subject, tournament_id: tournamentId, round_id: roundId, player_id: playerId } = change;
    // A player's entry may have gone while they had no scores.
    const isOnCard = roundId !== null && playerId !== null && Object.keys(values).length > 0;
    const isBlank = subject === 'cards' && Object.values(values).every((value) => value === null);
    if (isOnCard && !isBlank && tournamentId !== null) enterPlayer(db, tournamentId, playerId);
    if (typeof values.key === 'string') freeName(db, change, values, this.target.id);
    if (subject === 'cards') saveCardRow(db, this.keyOf(change), values);
    else putRow(db, subject, this.keyOf(change), values);
  }

  /** A score that a merge has moved is found under the player who was kept. */
  private followingMerge(change: Change): Change {
    const isMoved = change.player_id !== null && this.isScore(change) && this.target.kind !== 'merge';
    const kept = isMoved ? mergedInto(this.job.db, change.player_id ?? 0) : null;
    return kept === null ? change : { ...change, player_id: kept };
  }

  private isScore(change: Change): boolean {
    return change.subject === 'hole_scores';
  }

  /** The later changes that still stand, to this row or, if it is to be removed, to anything within it. */
  private changesSince(change: Change, recorded: Change): LaterChange[] {
    const since = (place: Parameters<typeof standingChanges>[3]): LaterChange[] =>
      standingChanges(this.job.db, this.target.last, this.job.command, place);
    const { subject, tournament_id, round_id, player_id, hole, row_id } = change;
    if (!change.before && CONTAINERS.includes(subject)) {
      return since({ tournament_id, ...(round_id && { round_id }), ...(player_id && { player_id }) });
    }
    if (!change.before && subject === 'contests')
      return since({ tournament_id, row_id }).filter((each) => each.subject.startsWith('contest'));
    const found = [...new Set([player_id, recorded.player_id])]
      .flatMap((player) => since({ player_id: player, round_id, hole }))
      .filter(
        (each) => each.subject === subject && each.row_id === row_id && each.tournament_id === tournament_id,
      );
    // Moving a score changes nothing, unless the kept player had that hole too.
    const isMove = (each: LaterChange): boolean =>
      each.kind === 'merge' && (each.player_id !== player_id || !each.before);
    return this.isScore(change) && this.target.kind !== 'merge'
      ? found.filter((each) => !isMove(each))
      : found;
  }

  private keyOf(change: Change): Row {
    const shape = this.shapes.get(change.subject) ?? shapeOf(this.job.db, change.subject);
    this.shapes.set(change.subject, shape);
    return Object.fromEntries(shape.key.map(([column, locator]) => [column, change[locator]]));
  }

  private refuse(change: Change, problem: string, obstacle?: LaterChange): never {
    const by = obstacle ? `, by change ${obstacle.command}` : '';
    const advice: Advice[] = obstacle ? [instead('undo that first', ['undo', obstacle.command])] : [];
    throw new Conflict(
      `Cannot undo change ${this.target.id}: ${describePlace(this.job.db, change)} ${problem}${by}.`,
      { advice },
    );
  }
}

/** Whether a change does no more than write or take back a card's terms. */
export const isOfTerms = (change: Change): boolean =>
  change.subject === 'cards' &&
  changedColumns(change).every((column) => [...TERMS, ...SIDE].includes(column));
