import { useEffect, useState } from 'hono/jsx/dom';
import type { FieldChoices } from '../../site/scoring-api.js';
import { type FieldQuestion, fetchField, Refused, troubleOf } from './server.js';

const POLL_MS = 3000;

export function messageOf(error: unknown): string {
  if (error instanceof Refused) return 'There is nothing to score here now. Ask the committee.';
  return troubleOf(error) === 'offline'
    ? 'No signal. Picking a group needs one; scoring does not.'
    : 'The server cannot answer just now.';
}

interface FieldState {
  field: FieldChoices | null;
  /** Whether the field answers this question, and not an earlier one. */
  isCurrent: boolean;
  problem: string;
}

/** The choices as the server has them, asked for again and again so that new rounds and names appear. */
export function useField(question: FieldQuestion, ticked: readonly string[], onGone: () => void): FieldState {
  const [answer, setAnswer] = useState<{ field: FieldChoices; to: string } | null>(null);
  const [problem, setProblem] = useState('');
  const to = JSON.stringify([question.tournament, question.round]);

  useEffect(() => {
    let isWanted = true;
    async function load(): Promise<void> {
      try {
        const field = await fetchField(question, ticked);
        if (!isWanted) return;
        setAnswer({ field, to });
        setProblem('');
      } catch (error) {
        if (!isWanted) return;
        if (error instanceof Refused && (question.tournament || question.round)) onGone();
        else setProblem(messageOf(error));
      }
      setTimeout(() => isWanted && load(), POLL_MS);
    }
    void load();
    return () => {
      isWanted = false;
    };
  }, [JSON.stringify([question, ticked])]);

  return { field: answer?.field ?? null, isCurrent: answer?.to === to, problem };
}
