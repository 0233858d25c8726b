import type { GroupCards } from '../../../operations/read/group.js';
import type { Result } from '../../../scoring/result.js';
import { fetchCards, Refused, sendScore } from './server.js';
import { type Box, current, isIn, keyOf, resultIn, type Unsent, unsentIn, update } from './state.js';

// A score is kept before it is sent, and forgotten only once the server has it. It carries what the
// hole held before, so one that is sent twice is stored once, and never undoes another's correction.

/** Whether the last attempt reached the server. */
export let hasSignal = true;

/** What the server no longer knows of the group, as after a rename. */
export let groupProblem = '';

let isSyncing = false;

export function enter(box: Box, result: Result | null, before = resultIn(current(), box)): void {
  const { tournament, round, player, hole } = box;
  const score: Unsent = {
    id: `${Date.now()} ${Math.random()}`,
    tournament,
    round,
    player,
    hole,
    result,
    before,
  };
  update(({ unsent, shots: { [keyOf(box)]: _, ...shots } }) => ({
    shots,
    // A new entry settles an earlier one that was turned down.
    unsent: [
      ...unsent.filter((each) => !each.problem || keyOf(each) !== keyOf(box)),
      ...(result === before ? [] : [score]),
    ],
  }));
  void sync();
}

export function discard({ id }: Unsent): void {
  update(({ unsent }) => ({ unsent: unsent.filter((score) => score.id !== id) }));
}

const nextToSend = (): Unsent | undefined => current().unsent.find((score) => !score.problem);

/** Sends what is waiting, in order, then takes in what others have entered. */
export async function sync(): Promise<void> {
  if (isSyncing || !current().token) return;
  isSyncing = true;
  try {
    do {
      for (let score = nextToSend(); score; score = nextToSend()) await deliver(score);
      await refreshCards();
    } while (nextToSend());
    hasSignal = true;
  } catch (error) {
    hasSignal = error instanceof Refused;
    if (error instanceof Refused) groupProblem = error.message;
  }
  isSyncing = false;
  update(() => ({}));
}

async function deliver(score: Unsent): Promise<void> {
  try {
    await sendScore(score);
    update(({ group }) => ({ group: isIn(group, score) ? withScore(group, score) : group }));
    discard(score);
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    const problem = error.status === 409 ? { stored: await storedIn(score) } : { message: error.message };
    // If the scorer has changed it since, the later entry is the one to ask about.
    if (unsentIn(current(), score).at(-1)?.id !== score.id) discard(score);
    update(({ unsent }) => ({
      unsent: unsent.map((each) => (each.id === score.id ? { ...each, problem } : each)),
    }));
  }
}

async function storedIn({ tournament, round, player, hole }: Box): Promise<Result | null> {
  const { cards } = await fetchCards(tournament, round, [player]);
  return cards[0]?.results[hole - 1] ?? null;
}

function withScore(group: GroupCards, { player, hole, result }: Unsent): GroupCards {
  const cards = group.cards.map(({ name, results }) => ({
    name,
    results: results.map((old, at) => (name === player && at === hole - 1 ? result : old)),
  }));
  return { ...group, cards };
}

async function refreshCards(): Promise<void> {
  const { group } = current();
  if (!group) return;
  const names = group.cards.map(({ name }) => name);
  const fresh = await fetchCards(group.tournament, group.round, names);
  // Taking the shorter list would drop a player from the page without a word.
  if (fresh.cards.length < names.length) {
    throw new Refused(404, 'A player of this group has been renamed or removed.');
  }
  groupProblem = '';
  // Meanwhile another group may have been picked, or another tab may have stored a score.
  update((state) => (JSON.stringify(state.group) === JSON.stringify(group) ? { group: fresh } : {}));
}
