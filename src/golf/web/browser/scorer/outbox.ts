import { isSameRound, namesIn, storedIn, unsentIn, withStored } from './boxes.js';
import { keepDraws } from './kept-draws.js';
import { fetchCards, Refused, sendScore, type Trouble, troubleOf } from './server.js';
import {
  type Box,
  current,
  firstInQuestion,
  type Problem,
  type RoundName,
  redraw,
  type Unsent,
  update,
} from './state.js';

// A score is kept before it is sent, and forgotten only once the server has it. Its id makes it count
// once however often it is sent, and what the hole held before keeps it from undoing another's score.

/** Why the last attempt failed, if it did. */
export let trouble: Trouble | undefined;

let isSyncing = false;

const REASONS: Record<number, 'gone' | 'locked'> = { 404: 'gone', 423: 'locked' };

export function queue(score: Omit<Unsent, 'id'>): void {
  // `crypto.randomUUID` needs HTTPS.
  const id = Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(36)).join('-');
  update(({ unsent }) => ({ unsent: [...unsent, { ...score, id, problem: undefined }] }));
  void sync();
}

export function discard({ id }: Unsent): void {
  update(({ unsent }) => ({ unsent: unsent.filter((score) => score.id !== id) }));
}

export function resend(scores: Unsent[], change?: (score: Unsent) => Partial<Unsent>): void {
  for (const score of scores) {
    queue({ ...score, ...change?.(score) });
    discard(score);
  }
}

function amend({ id }: Unsent, change: Partial<Unsent>): void {
  update(({ unsent }) => ({
    unsent: unsent.map((each) => (each.id === id ? { ...each, ...change } : each)),
  }));
}

const nextToSend = (): Unsent | undefined => current().unsent.find((score) => !score.problem);

/** Sends what is waiting, in order, then takes in what others have entered. */
export async function sync(): Promise<void> {
  redraw();
  if (isSyncing || !current().token) return;
  isSyncing = true;
  try {
    do {
      for (let score = nextToSend(); score; score = nextToSend()) await deliver(score);
      await refreshCards();
      await followConflict();
    } while (nextToSend());
    trouble = undefined;
    void keepDraws();
  } catch (error) {
    trouble = troubleOf(error);
  }
  isSyncing = false;
  redraw();
}

async function deliver(score: Unsent): Promise<void> {
  const receipt = await sendScore(score).catch(refusalIn);
  trouble = undefined;
  if (receipt instanceof Refused) {
    passOver(score, { message: receipt.message, reason: REASONS[receipt.status] });
  } else {
    const { outcome } = receipt;
    const stored = outcome === 'conflict' ? receipt.stored : score.result;
    update(({ group }) => ({ group: withStored(group, score, stored) }));
    if (outcome === 'stored') discard(score);
    else passOver(score, outcome === 'conflict' ? { stored } : undefined);
  }
}

/**
 * Settles a score that changed nothing. A later entry for its hole was made over this one, and not over
 * what somebody else stored, so it takes this one's place: a 3 and then Clear erase nobody else's 3.
 */
function passOver(score: Unsent, problem: Problem | undefined): void {
  const [first, later] = unsentIn(current(), score).filter((each) => !each.problem);
  // Another tab has settled it.
  if (first?.id !== score.id) return;
  if (later) amend(later, { before: score.before });
  if (later || !problem) discard(score);
  else amend(score, { problem });
  if (later?.result === score.before) passOver(later, undefined);
}

const isStill = (was: RoundName, now: RoundName): boolean =>
  now.date === was.date || (now.roundId !== undefined && now.roundId === was.roundId);

async function refreshCards(): Promise<void> {
  const { group } = current();
  if (!group) return;
  const fresh = await fetchCards(group, namesIn(group)).catch(refusalIn);
  // Meanwhile another group may have been picked, or another tab may have stored a score.
  if (JSON.stringify(current().group) !== JSON.stringify(group)) return;
  if (fresh instanceof Refused || !isStill(group, fresh)) return update(() => ({ isGroupGone: true }));
  const isGroupGone = fresh.cards.length < group.cards.length;
  // Taking a shorter list would drop a player from the page without a word.
  const cards = group.cards.map((card) => fresh.cards.find(({ name }) => name === card.name) ?? card);
  const redated = <Each extends Box>(box: Each): Each =>
    isSameRound(box, group) ? { ...box, date: fresh.date } : box;
  update(({ unsent, drafts }) => ({
    unsent: unsent.map(redated),
    drafts: drafts.map(redated),
    group: isGroupGone ? { ...fresh, cards } : fresh,
    isGroupGone,
  }));
}

/** Keeps the conflict that is on the screen true to what is stored, in whichever round it is. */
async function followConflict(): Promise<void> {
  const score = firstInQuestion(current());
  if (!score?.problem || !('stored' in score.problem)) return;
  const fresh = await fetchCards(score, [score.player]).catch(refusalIn);
  if (fresh instanceof Refused || fresh.cards.length === 0) return;
  const stored = storedIn(fresh, score);
  if (stored === score.result) discard(score);
  else amend(score, { problem: { stored } });
}

function refusalIn(error: unknown): Refused {
  if (error instanceof Refused) return error;
  throw error;
}
