import { retry } from '../../../../advice.js';
import { Refusal } from '../../../../refusal.js';
import type { PlayerFees } from '../../../operations/read/fees.js';
import type { RoundCard, RoundEntry } from '../../../operations/read/round-cards.js';
import type { EntryOptions } from '../../../operations/write/entry.js';
import { handicapText } from '../../../reports/notation.js';
import { isBegun } from '../../../scoring/cards/card.js';
import { changeRound, lastOf } from '../../../scoring/tournament.js';
import { type Choice, choicesOf, type Field, field, textOf } from '../forms/field.js';
import { type Competition, roundNoun } from './competition.js';

/** The named tees of the round, and those of its course that it could take. */
export async function teeChoices({ page, round }: Competition): Promise<Choice[]> {
  const { tees } = await page.repository.course(round.course);
  const named = [...round.tees, ...tees].flatMap(({ name }) => name ?? []);
  return choicesOf([...new Set(named)], round.tees[0].name === null ? 'No name' : undefined);
}

/** `cards` give the playing handicap that is worked out. */
export function entryFields(
  entry: RoundEntry,
  cards: RoundCard[],
  tees: Choice[],
): Field<keyof EntryOptions>[] {
  // A league's handicap is worked out too, though the card has it as if given.
  const { card } = entry;
  const { score } = cards.find(({ players }) => players.includes(entry.name)) ?? {};
  return [
    field('index', { label: 'Index', stored: handicapText(card.index) }),
    field('handicap', { stored: handicapText(card.handicap) }),
    field('playingHandicap', {
      stored: handicapText(card.playingHandicap),
      placeholder: handicapText(score?.handicap ?? null),
    }),
    ...(tees.length > 1 ? [field('tee', { choices: tees, stored: textOf(card.tee.name) })] : []),
    field('division', { stored: textOf(entry.division) }),
    field('team', { stored: textOf(card.team) }),
    field('status', { stored: textOf(entry.status) }),
  ];
}

const TICK = 'in ';

/** A tick for each contest. Those of a player who is not entered yet begin empty. */
export function contestTicks(contests: readonly { name: string }[], player?: PlayerFees): Field<Tick>[] {
  return contests.map(({ name }) => ({
    name: `${TICK}${name}`,
    label: name,
    kind: 'check',
    stored: textOf(player?.contests.includes(name)),
  }));
}

type Tick = `${typeof TICK}${string}`;
export type TickedOptions = EntryOptions & Record<Tick, boolean>;

/** The ticks that were changed, as contests to go into and out of. */
export function withContests(options: EntryOptions): EntryOptions {
  const those = (isIn: boolean): string[] =>
    Object.entries(options).flatMap(([name, value]) =>
      name.startsWith(TICK) && value === isIn ? name.slice(TICK.length) : [],
    );
  return { ...options, in: those(true), out: those(false) };
}

const TERMS = ['handicap', 'index', 'playingHandicap', 'tee', 'team'];

/** Of several rounds, the one in hand is meant, so that Sunday's handicap leaves Saturday's result. */
export function editEntry({ page, tournament, where }: Competition, name: string, options: EntryOptions) {
  const isOfRound = [...TERMS, 'status', 'group'].some((option) => option in options);
  const round = isOfRound && tournament.rounds.length > 1 ? (options.round ?? where.round) : undefined;
  return page.committee.entry(name, { ...withContests(options), ...where, round });
}

/** A new handicap on a card with scores may be a correction or next week's, and only the user knows which. */
export function editEntryOrAsk(competition: Competition, { name, card }: RoundEntry, options: EntryOptions) {
  const { tournament, round } = competition;
  const isClear = tournament.rounds.length === 1 || !isBegun(card) || !TERMS.some((term) => term in options);
  if (isClear || options.round !== undefined) return editEntry(competition, name, options);
  const next = tournament.rounds.find(({ number, hasScores }) => number > round.number && !hasScores);
  const number = next?.number ?? lastOf(tournament.rounds).number + 1;
  const noun = roundNoun(tournament);
  throw new Refusal(`${name} has scores in ${noun} ${round.number}. Which ${noun}s is the change for?`, {
    advice: [
      next
        ? retry(`change it from ${noun} ${number} on`, { round: number })
        : changeRound(`add ${noun} ${number} first, to change it from then on`, tournament, { number }, {}),
      retry(`rescore ${noun} ${round.number}`, { round: round.number }),
      retry(`rescore all ${noun}s`, { round: 'all' }),
    ],
  });
}
