import { type Notice, notice, retry } from '../../../advice.js';
import { InputFile } from '../../../files/input-file.js';
import { Refusal } from '../../../refusal.js';
import { outlineOf } from '../../files/outline.js';
import type { TableReading } from '../../files/score-file.js';
import type { Standing } from '../../scoring/contests/standing.js';
import { findCourse, usualCourse } from '../../store/courses.js';
import type { GolfDatabase } from '../../store/database.js';
import { findTournament } from '../../store/tournaments.js';
import type { Noted } from '../notices.js';
import { type Leaderboard, leaderboard } from '../read/leaderboard.js';
import { type ImportSummary, storeBatch } from './importer.js';
import { answersIn } from './remembered.js';
import { type Batch, type ImportOptions, readBatch, readOptions } from './sources.js';

const LINES_SHOWN = 5;
const MOST_WITHOUT_HANDICAP = 40;

/** What a dry run came to. Tables are there even if reading or storing them is refused. */
export interface Preview {
  tables: TableReading[];
  summary?: ImportSummary;
  /** The first lines of the leaderboard that the last tournament would have. */
  board?: Leaderboard;
  notices: Notice[];
  refusal?: Notice;
}

/** An import's dry run, with what someone at a desk needs to judge it. */
export async function previewImport(
  db: GolfDatabase,
  paths: readonly string[],
  given: ImportOptions,
): Promise<Preview> {
  const options = { ...given, dryRun: true };
  let batch: Batch;
  try {
    batch = await readBatch(paths, options, () => {}, answersIn(db));
  } catch (error) {
    return { refusal: noticeOf(error), tables: await outlines(db, paths, options), notices: [] };
  }
  const tables = batch.sources.flatMap((source) => source.tables);
  const work = () => {
    const summary = storeBatch(db, batch, () => {});
    return { summary, ...boardAfter(db, summary) };
  };
  try {
    const { summary, board, notices } = await db.write(work, { dryRun: true, unchecked: batch.isHuge });
    return {
      tables,
      summary: { ...summary, newPlayers: summary.newPlayers },
      board,
      notices: [...db.read(() => courseOffer(db, batch, summary)), ...notices],
    };
  } catch (error) {
    return { tables, refusal: noticeOf(error), notices: db.read(() => courseOffer(db, batch)) };
  }
}

function noticeOf(error: unknown): Notice {
  if (!(error instanceof Refusal)) throw error;
  return notice(error.message, ...error.advice);
}

async function outlines(
  db: GolfDatabase,
  paths: readonly string[],
  options: ImportOptions,
): Promise<TableReading[]> {
  const tables: TableReading[] = [];
  for (const path of paths) {
    try {
      tables.push(...(await outlineOf(new InputFile(path), readOptions(options, answersIn(db)))));
    } catch (error) {
      // Its refusal has been given already.
      if (!(error instanceof Refusal)) throw error;
    }
  }
  return tables;
}

/** A board's warnings name those with no handicap. Their advice is dropped, since its tournament is not stored yet. */
function boardAfter(
  db: GolfDatabase,
  { imported, notices }: Noted<ImportSummary>,
): Pick<Preview, 'board' | 'notices'> {
  const tournament = imported.findLast(({ added, changed }) => added + changed > 0)?.tournament;
  if (tournament === undefined) return { notices: [...notices] };
  const withUnsaid = (more: readonly Notice[]): Notice[] => [
    ...notices,
    ...more.filter(({ text }) => !notices.some((said) => said.text === text)).map(({ text }) => notice(text)),
  ];
  try {
    const board = leaderboard(db, { tournament, all: true });
    const isShort = ({ handicap, strokes, score }: Standing): boolean =>
      handicap === null && strokes !== null && score === null;
    const players = [
      ...board.players.slice(0, LINES_SHOWN),
      ...board.players.slice(LINES_SHOWN).filter(isShort).slice(0, MOST_WITHOUT_HANDICAP),
    ];
    return {
      board: { ...board, players, unlisted: board.players.length - players.length },
      notices: withUnsaid(board.notices),
    };
  } catch (error) {
    return { notices: withUnsaid([noticeOf(error)]) };
  }
}

/** For cards that name no course, and would not take that of a stored tournament. */
function courseOffer(db: GolfDatabase, { sources, options }: Batch, summary?: ImportSummary): Notice[] {
  const rounds = sources.flatMap((source) => source.rounds).filter(({ casual }) => !casual);
  if (
    options.course !== undefined ||
    rounds.length === 0 ||
    rounds.some(({ course }) => course !== undefined)
  )
    return [];
  const usual = usualCourse(db);
  const isNew = summary
    ? summary.imported.some(({ course }) => !findCourse(db, course))
    : !findTournament(db, options.tournament ?? '');
  return usual && isNew
    ? [notice('The file names no course.', retry('use the usual course', { course: usual.name }))]
    : [];
}
