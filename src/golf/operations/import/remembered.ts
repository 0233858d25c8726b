import { existsSync } from 'node:fs';
import { explain } from '../../../sqlite/failure.js';
import { NeedsUpgrade } from '../../../sqlite/open.js';
import { loadAnswers, type StoredAnswers } from '../../store/answers.js';
import { type GolfDatabase, openGolf } from '../../store/database.js';

export const answersIn = (db: GolfDatabase): StoredAnswers[] => db.read(() => loadAnswers(db));

/** The answers of a database that is not open. It is neither created nor upgraded: the files may yet be refused. */
export async function answersAt(path: string): Promise<StoredAnswers[]> {
  if (!existsSync(path)) return [];
  let db: GolfDatabase | undefined;
  try {
    db = await openGolf(path, { untouched: true });
    return answersIn(db);
  } catch (error) {
    if (error instanceof NeedsUpgrade) return [];
    throw explain(error, path);
  } finally {
    await db?.close();
  }
}
