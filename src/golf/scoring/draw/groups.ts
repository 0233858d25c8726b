import { isBegun } from '../cards/card.js';
import { substitutesElsewhere } from '../cards/due.js';
import { type Entry, NO_START, type Start } from '../cards/entry.js';
import { cardOf, type Side } from '../cards/side.js';
import { statusSetBy } from '../cards/status.js';
import { holeNumbers } from '../cards/tee.js';
import { type Contest, contestOf } from '../contests/contest.js';
import { cutOf } from '../contests/cut.js';
import { fixturesAmong } from '../matches/fixture.js';
import { alphabetically, nameKey } from '../names.js';
import type { Rules } from '../rules.js';
import { inOrder, type Match, matchesIn, type Partners, partnersIn } from '../sides/partners.js';
import { playOf, type Round } from '../tournament.js';
import type { EntryStatus } from '../values.js';
import { groupsOf } from './draw.js';

/** A no return spoils a round, but keeps nobody out of the next. */
export type OutStatus = Exclude<EntryStatus, 'incomplete'> | 'substitute';

export function isAfterCut({ rules }: { rules: Rules }, round: Round): boolean {
  return rules.cut !== null && round.number > rules.cutAfter;
}

/** Who may not play a round, and why. After the cut, this needs the whole field. */
export function whoIsOut(contest: Contest, round: Round, field: readonly Side[]): Map<Side, OutStatus> {
  // The round's first score would make the cut fall.
  const { tournament } = contest;
  const rounds = tournament.rounds.map((each) =>
    each.number === round.number ? { ...each, hasScores: true } : each,
  );
  const cut = isAfterCut(contest, round) ? cutOf(contestOf({ ...tournament, rounds }), field) : null;
  const out = new Map<Side, OutStatus>();
  for (const side of field) {
    const status = statusSetBy(contest, round, side);
    if (status && status !== 'incomplete') out.set(side, status);
    else if (substitutesElsewhere(round, side)) out.set(side, 'substitute');
    else if (cut?.isMissedBy(side)) out.set(side, 'cut');
  }
  return out;
}

// Who goes round with whom. Like a match, a group has no row of its own: it is on its players' cards.

export interface Group<E extends Entry = Entry> {
  label: string;
  time: string | null;
  /** The number on the flag. */
  hole: number;
  /** The same, as it stands on a card. */
  start: Start;
  players: E[];
}

export function startIn({ number }: Round, { given }: Entry): Start {
  const { group, time, startHole } = given[number - 1] ?? NO_START;
  return { group, time, startHole };
}

export function isDrawn(round: Round, player: Entry): boolean {
  const { group, time, startHole } = startIn(round, player);
  return (group ?? time ?? startHole) !== null;
}

/** Everyone who may begin the round, or has. */
export function startersOf<E extends Entry>(contest: Contest, round: Round, field: readonly E[]): E[] {
  const out = whoIsOut(contest, round, field);
  return field.filter((player) => !out.has(player) || isBegun(cardOf(round, player)));
}

/** Teams in individual play are not sides. */
export function sidesIn<E extends Entry>(
  contest: Contest,
  round: Round,
  players: readonly E[],
): Partners<E>[] {
  return playOf(contest, round) === 'individual' ? players.map((each) => [each]) : partnersIn(round, players);
}

/**
 * Those who stay together: each match, then each other side. Who has a bye, or matches only in other rounds,
 * rests. In a league an absentee's opponent still plays, and a fixture's matches share groups of up to `size`.
 */
export function partiesIn<E extends Entry>(
  contest: Contest,
  round: Round,
  field: readonly E[],
  size = 1,
): Partners<E>[] {
  const { league } = contest.rules;
  const starters = startersOf(contest, round, field);
  const isStarter = new Set(starters);
  const matches = matchesIn(round, league ? field : starters).filter(({ sides }) => sides.length > 1);
  const fixtures = league ? fixturesAmong(round, matches) : [];
  const inFixtures = new Set(fixtures.flat());
  const together = [...fixtures, ...matches.flatMap((match) => (inFixtures.has(match) ? [] : [[match]]))];
  const playersOf = ({ sides }: Match<E>): E[] => sides.flat().filter((player) => isStarter.has(player));
  const isFree = ({ given }: E): boolean => !round.hasMatches || !given.some((card) => card?.pairing?.match);
  return [
    ...together.flatMap(
      (each) =>
        groupsOf(
          each.map(playersOf).filter(({ length }) => length > 0),
          size,
        ) as [E, ...E[]][],
    ),
    ...sidesIn(contest, round, starters.filter(isFree)),
  ];
}

/**
 * The groups in the order that they start. Players with no label are grouped by their time and hole, and
 * those with only a label take the first of its starts.
 */
export function groupsIn<E extends Entry>(round: Round, players: readonly E[]): Group<E>[] {
  const [firstHole = 1] = holeNumbers(round);
  const isBare = (player: E): number =>
    Number(!startIn(round, player).time) + Number(!startIn(round, player).startHole);
  const byLabel = new Map<string, Group<E>[]>();
  for (const player of players.filter((each) => isDrawn(round, each)).sort((a, b) => isBare(a) - isBare(b))) {
    const { group: label, time, startHole } = startIn(round, player);
    const key = label === null ? `\n${time} ${startHole ?? firstHole}` : nameKey(label);
    const labelled = byLabel.get(key) ?? [];
    const group = labelled.find(
      (each) => (time ?? each.time) === each.time && (startHole ?? each.hole) === each.hole,
    );
    if (group) group.players.push(player);
    else {
      const start = { group: label, time, startHole };
      byLabel.set(key, [
        ...labelled,
        { label: label ?? '', time, hole: startHole ?? firstHole, start, players: [player] },
      ]);
    }
  }
  const groups = [...byLabel.values()]
    .flat()
    .map((group) => ({ group, ...inOrder(`${group.time ?? '99:99'} ${group.label} ${group.hole}`) }))
    .sort(alphabetically);
  let number = 0;
  const freeNumber = (): string => (byLabel.has(String(++number)) ? freeNumber() : String(number));
  return groups.map(({ group }) => ({
    ...group,
    label: group.label || freeNumber(),
    players: group.players.sort(alphabetically),
  }));
}
