import { Refusal } from '../../refusal.js';
import type { GolfDatabase } from '../operations/database.js';
import { keys, type StandIns } from '../operations/keys.js';

/** The keys that the environment gives. Refuses any that would let a scorer into the desk. */
export async function standInsOf(
  db: GolfDatabase,
  env: Record<string, string | undefined>,
  hasDesk: boolean,
): Promise<StandIns> {
  const scoring = env.GOLF_TOKEN?.trim();
  const desk = hasDesk ? env.GOLF_DESK_TOKEN?.trim() : undefined;
  if (scoring && /[^ -~]/.test(scoring)) {
    throw new Refusal(
      'A browser cannot send this GOLF_TOKEN. Use only ASCII letters, digits and punctuation.',
    );
  }
  const stored = await keys(db, {});
  if (desk && [scoring, stored.scoring].includes(desk)) {
    throw new Refusal("GOLF_DESK_TOKEN is the scorers' token, which must not open the desk. Choose another.");
  }
  if (scoring === stored.desk) {
    throw new Refusal("GOLF_TOKEN is the desk's key, which scorers must not have. Choose another.");
  }
  return { desk, scoring };
}
