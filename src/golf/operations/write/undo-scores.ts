import { Conflict } from '../../../refusal.js';
import { count } from '../../../words.js';
import { upTo } from '../../scoring/arithmetic.js';
import { describeResult } from '../../scoring/result.js';
import type { GolfDatabase } from '../../store/database.js';
import type { StoredRound } from '../../store/rounds.js';
import { loadResults } from '../../store/scores.js';
import { describeScore, type ScoreChange } from './journal.js';
import { ScoreBook } from './score-book.js';
import type { UndoChains } from './undo-chains.js';

/** An undo in progress. */
export interface Undoing {
  db: GolfDatabase;
  chains: UndoChains;
  /** The undo's own ID. */
  command: number;
  /** The command whose changes it reverts: the last of its chain. */
  target: number;
}

type ListedChange = Omit<ScoreChange, 'round'> & { id: number; playerId: number };

const CHANGES_A_PAGE = 50_000;
const CHANGES_DESCRIBED = 10;

/** Puts back the scores that the history lists. Returns that in words, and who regained a score. */
export function revertListedScores(
  undoing: Undoing,
  round: StoredRound,
): { changes: string[]; scorers: Set<number> } {
  const { db, command, target } = undoing;
  refuseLaterChanges(undoing, round);
  const book = new ScoreBook(db, round);
  const scorers = new Set<number>();
  const described: string[] = [];
  let reverted = 0;
  for (const { playerId, player, hole, before, after } of lastFirst(db, round, target)) {
    const where = `${player}, round ${round.number}, hole ${hole}`;
    if (hole > round.pars.length) {
      throw new Conflict(`${where} is gone. Give the round its 18 holes with golf round --pars first.`);
    }
    const now = book.get(playerId, hole);
    if (now !== after) {
      throw new Conflict(
        `${where} has changed since, from ${describeResult(after)} to ${describeResult(now)}. ` +
          'Set the hole with golf score.',
      );
    }
    book.set(command, playerId, hole, before);
    if (before !== null) scorers.add(playerId);
    if (++reverted <= CHANGES_DESCRIBED) {
      described.unshift(describeScore({ player, round: round.number, hole, before: after, after: before }));
    }
  }
  book.total();
  const summary = `Round ${round.number}: ${count(reverted, 'hole')} put back as before`;
  return { changes: reverted > CHANGES_DESCRIBED ? [summary] : described, scorers };
}

/** A round's first scores are not listed: they are all that it holds, if no later change stands. */
export function revertFirstScores({ db, chains, command, target }: Undoing, round: StoredRound): string {
  const later = db
    .all(
      db.kysely
        .selectFrom('changes')
        .select('command_id as id')
        .distinct()
        .where('round_id', '=', round.id)
        .where('command_id', '>', target),
    )
    .findLast(({ id }) => id !== command && chains.stands(id));
  if (later) {
    throw new Conflict(
      `Round ${round.number} has changed since, by change ${later.id}. ` +
        'Undo that first, or remove the round with golf delete.',
    );
  }
  const book = new ScoreBook(db, round);
  const { playerIds } = loadResults(db, round);
  for (const playerId of playerIds) {
    for (const hole of upTo(round.pars.length)) book.set(command, playerId, hole, null);
  }
  book.total();
  return `Round ${round.number}: ${count(playerIds.length, 'card')} cleared`;
}

/** A hole has changed since even if it holds the same result again. */
function refuseLaterChanges({ db, chains, target }: Undoing, round: StoredRound): void {
  const inRound = db.kysely.selectFrom('changes as c').where('c.round_id', '=', round.id);
  const holes = inRound.select(['c.player_id', 'c.hole']).where('c.command_id', '=', target);
  const later = db
    .all(
      inRound
        .innerJoin('commands as m', 'm.id', 'c.command_id')
        .innerJoin('players as p', 'p.id', 'c.player_id')
        .select(['m.id', 'm.kind', 'p.name', 'c.hole'])
        .where('c.command_id', '>', target)
        .where((eb) => eb(eb.refTuple('c.player_id', 'c.hole'), 'in', holes.$asTuple('player_id', 'hole')))
        .groupBy('m.id')
        .orderBy('m.id'),
    )
    .findLast(({ id }) => chains.stands(id));
  if (!later) return;
  const advice =
    later.kind === 'rename'
      ? 'It merged two cards, so set the hole with golf score.'
      : `Run golf undo ${later.id} first, or set the hole with golf score.`;
  throw new Conflict(
    `Cannot undo change ${target}: ${later.name}, round ${round.number}, hole ${later.hole} ` +
      `has changed since, by change ${later.id}. ${advice}`,
  );
}

/** In pages, because nothing can be written while a query is being read. */
function* lastFirst(db: GolfDatabase, round: StoredRound, command: number): Generator<ListedChange> {
  const changes = db.kysely
    .selectFrom('changes as c')
    .innerJoin('players as p', 'p.id', 'c.player_id')
    .select(['c.id', 'c.player_id as playerId', 'p.name as player', 'c.hole', 'c.before', 'c.after'])
    .where('c.round_id', '=', round.id)
    .where('c.command_id', '=', command)
    .orderBy('c.id', 'desc')
    .limit(CHANGES_A_PAGE);
  let page = db.all(changes);
  for (let last = page.at(-1); last; last = page.at(-1)) {
    yield* page;
    page = db.all(changes.where('c.id', '<', last.id));
  }
}
