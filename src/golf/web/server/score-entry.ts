import { Refusal } from '../../../refusal.js';
import type { ScoreOptions } from '../../operations/write/score.js';
import type { SentScore } from '../../operations/write/sent-score.js';

const LONGEST_ID = 64;

const EXAMPLE = '{"tournament": "Medal", "round": 1, "player": "Ann", "hole": 7, "result": "4"}';

type PostedScore = ScoreOptions & Pick<SentScore, 'tournament' | 'round' | 'player' | 'hole' | 'result'>;

/** The body of `POST /api/scores`. This checks its shape; `enterScore` checks the golf. */
export function parseScoreEntry(body: string): PostedScore {
  const { tournament, round, player, hole, result, before } = fieldsOf(body);
  return {
    tournament: text('tournament', tournament),
    round: wholeNumber('round', round),
    player: text('player', player),
    hole: wholeNumber('hole', hole),
    result: text('result', result),
    before: before === undefined || before === null ? before : text('before', before),
  };
}

/** The body that the scorer's page sends. */
export function parseSentScore(body: string): SentScore {
  const { id, date, roundId } = fieldsOf(body);
  const { before = null, ...entry } = parseScoreEntry(body);
  if (text('id', id).length > LONGEST_ID) refuse(`"id" is over the limit of ${LONGEST_ID} characters.`);
  return {
    ...entry,
    before,
    id: text('id', id),
    date: date === undefined ? date : text('date', date),
    roundId: roundId === undefined ? roundId : wholeNumber('roundId', roundId),
  };
}

function fieldsOf(body: string): Record<string, unknown> {
  try {
    return { ...JSON.parse(body) };
  } catch {
    return refuse('The body is not JSON.');
  }
}

function text(name: string, value: unknown): string {
  return typeof value === 'string' && value.trim() ? value : refuse(`"${name}" must be text.`);
}

function wholeNumber(name: string, value: unknown): number {
  return typeof value === 'number' && Number.isInteger(value) && value > 0
    ? value
    : refuse(`"${name}" must be a whole number, 1 or more.`);
}

function refuse(problem: string): never {
  throw new Refusal(`${problem} Send a score such as ${EXAMPLE}`);
}
