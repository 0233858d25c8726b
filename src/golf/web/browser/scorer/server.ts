import type { Receipt } from '../../../operations/write/sent-score.js';
import type { DrawnRound, FieldChoices, ScoredGroup } from '../../site/scoring-api.js';
import { current, type RoundName, type Unsent, update } from './state.js';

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

export type Trouble =
  'offline' | 'token refused' | 'too many wrong tokens' | 'database busy' | 'server error';

const TROUBLES: Record<number, Trouble> = { 429: 'too many wrong tokens', 503: 'database busy' };

/** Why a request failed that may yet work. Whatever did not come from the server is a lack of signal. */
export const troubleOf = (error: unknown): Trouble => (error instanceof Failed ? error.trouble : 'offline');

class Failed extends Error {
  constructor(readonly trouble: Trouble) {
    super(trouble);
  }
}

/** Whether the server has turned down every token since the page was loaded. */
export let wasTokenRefused = false;

async function ask<Answer>(path: string, init: RequestInit = {}, patience = PATIENCE_MS): Promise<Answer> {
  const { token } = current();
  // Older phones lack `AbortSignal.timeout`.
  const request = new AbortController();
  setTimeout(() => request.abort(), patience);
  const response = await fetch(`/api/scoring/${path}`, {
    ...init,
    signal: request.signal,
    cache: 'no-store',
    headers: { Authorization: `Bearer ${token.replace(/[^ -~]/g, '?')}`, 'Content-Type': 'application/json' },
  });
  // A Wi-Fi network's sign-in page is not JSON, so it fails here like any lack of signal.
  const answer = await response.json();
  const { ok, status } = response;
  if (ok) return answer;
  if ([400, 404, 409, 413, 423].includes(status)) throw new Refused(status, answer.error);
  if (status !== 401) throw new Failed(TROUBLES[status] ?? 'server error');

  wasTokenRefused = true;
  update(({ token: latest, spareTokens: [spare = '', ...spareTokens] }) =>
    latest === token ? { token: spare, spareTokens } : {},
  );
  if (current().token) return ask(path, init, patience);
  throw new Failed('token refused');
}

function queryOf(fields: Record<string, string>, players: readonly string[]): URLSearchParams {
  return new URLSearchParams([...Object.entries(fields), ...players.map((name) => ['player', name])]);
}

/** The server chooses the tournament and the round where they are empty. */
export type FieldQuestion = Record<'tournament' | 'round' | 'lastTournament' | 'q', string>;

export function fetchField(question: FieldQuestion, ticked: readonly string[]): Promise<FieldChoices> {
  return ask(`field?${queryOf(question, ticked)}`, {}, SEARCH_PATIENCE_MS);
}

export function fetchCards(
  { tournament, round }: Omit<RoundName, 'date'>,
  players: readonly string[],
): Promise<ScoredGroup> {
  return ask(`cards?${queryOf({ tournament, round: `${round}` }, players)}`);
}

export function fetchDrawn(tournament: string, round: number): Promise<DrawnRound> {
  return ask(`drawn?${queryOf({ tournament, round: `${round}` }, [])}`);
}

export function sendScore(score: Unsent): Promise<Receipt> {
  return ask('scores', { method: 'POST', body: JSON.stringify({ ...score, result: score.result ?? '-' }) });
}
