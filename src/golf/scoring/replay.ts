import { formatOf } from './format.js';
import type { Rules } from './rules.js';
import type { Tournament } from './tournament.js';

/** A tournament under other rules. A play that is asked for stands over the rounds' own too. */
export function replayed<T extends Tournament>(tournament: T, changes: Partial<Rules>): T {
  const { rules, rulesGiven, rounds, replay } = tournament;
  return {
    ...tournament,
    rules: { ...rules, ...changes },
    rulesGiven: { ...rulesGiven, ...changes },
    rounds: changes.play ? rounds.map((round) => ({ ...round, play: null })) : rounds,
    replay: { original: replay?.original ?? tournament, changes: { ...replay?.changes, ...changes } },
  };
}

/** The tournament under its own rules, but for those of a replay's that are kept, and what its handicaps are for. */
export function underOwnRules(tournament: Tournament, ...kept: (keyof Rules)[]): Tournament {
  if (!tournament.replay) return tournament;
  const { original, changes } = tournament.replay;
  const names: string[] = [...kept, 'handicapHoles'];
  return replayed(
    original,
    Object.fromEntries(Object.entries(changes).filter(([name]) => names.includes(name))),
  );
}

/** Whether it is played for another result than its own, which takes no notice of its playoff. */
export function isRescored(tournament: Tournament): boolean {
  const { rules, replay } = tournament;
  const own = replay?.original.rules ?? rules;
  const isOtherAllowance = formatOf(tournament).handicapped && rules.allowance !== own.allowance;
  return rules.format !== own.format || rules.play !== own.play || isOtherAllowance;
}
