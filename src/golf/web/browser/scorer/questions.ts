import { list } from '../../../../words.js';
import type { GroupCards } from '../../../operations/read/group.js';
import type { Result } from '../../../scoring/cards/result.js';
import { boxOf, isIn, isSameRound, namesIn } from './boxes.js';
import { discard, resend } from './outbox.js';
import { resultInWords } from './result-words.js';
import { firstInQuestion, groupInPlay, type State, type Unsent } from './state.js';

type Answer = [label: string, act: () => void];

export interface Question {
  title: string;
  text: string;
  answers: Answer[];
}

/** What to ask about the oldest score that was turned down, and about all that share its fate. */
export function questionOver(state: State): Question | undefined {
  const first = firstInQuestion(state);
  const problem = first?.problem;
  if (!problem) return undefined;
  if ('stored' in problem) return conflictOver(first, problem.stored);

  const { reason, message } = problem;
  const scores = state.unsent.filter(
    (score) =>
      JSON.stringify(score.problem) === JSON.stringify(problem) &&
      isSameRound(score, first) &&
      score.player === first.player,
  );
  const entered = scores.map(
    ({ player, hole, result }) => `${resultInWords(result)} for ${player} on hole ${hole}`,
  );
  const asked = {
    title: `Not saved: ${first.tournament}, round ${first.round}`,
    text: `You entered ${list(entered, 3)}. `,
  };
  const drop: Answer = [
    scores.length > 1 ? `Discard all ${scores.length}` : 'Discard',
    () => scores.forEach(discard),
  ];
  if (reason === 'gone') {
    const moves = movesOf(scores, first, state.isGroupGone ? null : groupInPlay(state));
    const text = `${asked.text}That card has been renamed or removed.`;
    return { ...asked, text, answers: [drop, ...moves] };
  }
  return {
    ...asked,
    text: asked.text + message,
    answers: [drop, ['Try again', () => resend(scores)]],
  };
}

function conflictOver(score: Unsent, stored: Result | null): Question {
  const [mine, theirs] = [resultInWords(score.result), resultInWords(stored)];
  return {
    title: `Not saved: ${score.player}, round ${score.round}, hole ${score.hole}`,
    text: `You chose ${mine}. Someone else has changed it to ${theirs}.`,
    answers: [
      // Sent like any score, since it may have changed again while this phone had no signal.
      [`Keep ${theirs}`, () => resend([score], () => ({ result: stored, before: stored }))],
      [`Change to ${mine}`, () => resend([score], () => ({ before: stored }))],
    ],
  };
}

/** After a rename the scorer picks the group again, and says whose card the scores belong on. */
function movesOf(scores: Unsent[], first: Unsent, group: GroupCards | null): Answer[] {
  if (!group) return [];
  const moveTo = (player: string) => (): void => resend(scores, ({ hole }) => boxOf(group, player, hole));
  const place = `${group.tournament}, round ${group.round}`;
  if (isIn(group, first)) return [['Try again', moveTo(first.player)]];
  if (namesIn(group).includes(first.player)) return [[`Save in ${place}`, moveTo(first.player)]];
  // The new name was ticked last, and must not be the one that is scrolled out of sight.
  const names = isSameRound(group, first) ? namesIn(group).reverse() : [];
  return names.map((name) => [`Save for ${name}`, moveTo(name)]);
}
