import type { GroupCards } from '../../../operations/read/group.js';
import type { FieldChoices } from '../../site/api.js';
import { current, type Unsent, update } from './state.js';

/** A weak signal can hold a request for minutes. Sending again is safe. */
const PATIENCE_MS = 8000;

/** A search of a huge field takes longer. */
const SEARCH_PATIENCE_MS = 60_000;

/** The server understood and said no, so asking again will not help. */
export class Refused extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

/** Whether the server has turned down a token since the page was loaded. */
export let wasTokenRefused = false;

async function ask<Answer>(path: string, init: RequestInit = {}): Promise<Answer> {
  const { token } = current();
  const response = await fetch(path, {
    signal: AbortSignal.timeout(PATIENCE_MS),
    headers: { Authorization: `Bearer ${token.replace(/[^ -~]/g, '?')}`, 'Content-Type': 'application/json' },
    ...init,
  });
  // A Wi-Fi network's sign-in page is not JSON, so it fails here like any lack of signal.
  const answer = await response.json();
  if (response.ok) return answer;
  if (response.status === 401) {
    wasTokenRefused = true;
    update((state) => (state.token === token ? { token: '' } : {}));
  }
  const isFinal = [400, 404, 409, 413].includes(response.status);
  throw isFinal ? new Refused(response.status, answer.error) : new Error(answer.error);
}

export function fetchField(tournament: string, q: string): Promise<FieldChoices> {
  return ask(`/api/scoring/field?${new URLSearchParams({ tournament, q })}`, {
    signal: AbortSignal.timeout(SEARCH_PATIENCE_MS),
  });
}

export function fetchCards(tournament: string, round: number, players: string[]): Promise<GroupCards> {
  const query = new URLSearchParams({ tournament, round: `${round}` });
  for (const player of players) query.append('player', player);
  return ask(`/api/scoring/cards?${query}`);
}

export async function sendScore({ tournament, round, player, hole, result, before }: Unsent): Promise<void> {
  const body = JSON.stringify({ tournament, round, player, hole, result: result ?? '-', before });
  await ask('/api/scores', { method: 'POST', body });
}
