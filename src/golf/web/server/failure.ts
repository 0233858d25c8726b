import { Conflict, NotFound, Refusal } from '../../../refusal.js';
import { DatabaseFailure } from '../../../sqlite/failure.js';
import { CardLocked } from '../../operations/write/locked-card.js';

export interface Failure {
  status: 400 | 404 | 409 | 423 | 500 | 503;
  message: string;
  /** For whoever runs the server, when the fault is not the client's. It may name their files. */
  note?: string;
}

/** What to tell the client about an error. */
export function failureOf(error: unknown): Failure {
  if (error instanceof DatabaseFailure) {
    return { status: 503, message: 'The scores cannot be reached just now. Try again.', note: error.message };
  }
  if (error instanceof CardLocked) return { status: 423, message: error.message };
  if (error instanceof Refusal) {
    const status = error instanceof NotFound ? 404 : error instanceof Conflict ? 409 : 400;
    return { status, message: error.message };
  }
  const note = (error instanceof Error && error.stack) || String(error);
  return { status: 500, message: 'Something went wrong in the server. Its terminal says what.', note };
}
