import { Refusal } from '../../refusal.js';
import { quote } from '../../words.js';

export const PLAYS = ['individual', 'four-ball', 'foursomes', 'greensomes', 'scramble'] as const;

/** Who competes: players on their own, partners with a ball each, or partners with one between them. */
export type Play = (typeof PLAYS)[number];

export const ONE_BALL_PLAYS: readonly Play[] = ['foursomes', 'greensomes', 'scramble'];

const SPELLINGS: [pattern: RegExp, play: Play][] = [
  [/^(individual|singles?)$/, 'individual'],
  [/^((four|4|better|best)balls?|4bbb)$/, 'four-ball'],
  [/^(foursomes?|alternateshot)$/, 'foursomes'],
  [/^(greensomes?|chapman|pinehurst)$/, 'greensomes'],
  [/^(texas)?scramble$/, 'scramble'],
];

export function parsePlay(text: string): Play {
  const written = text.toLowerCase().replace(/[\s_-]/g, '');
  const play = SPELLINGS.find(([pattern]) => pattern.test(written))?.[1];
  if (play) return play;
  throw new Refusal(`${quote(text)} is not a kind of play. Write one of: ${PLAYS.join(', ')}.`);
}

/** A contest's own play, else the round's, else the tournament's. A casual round has none of them. */
export function playOf(
  under: { rules: { play: Play }; own?: { play?: Play } } | null,
  round: { play: Play | null },
): Play {
  return under?.own?.play ?? round.play ?? under?.rules.play ?? 'individual';
}

/** A single ball is nobody's own card. It stays out of profiles, averages, records, eclectics and handicaps. */
export const hasOneBall = (play: Play): boolean => ONE_BALL_PLAYS.includes(play);

export const hasMatches = ({ rounds }: { rounds: readonly { hasMatches: boolean }[] }): boolean =>
  rounds.some((round) => round.hasMatches);
