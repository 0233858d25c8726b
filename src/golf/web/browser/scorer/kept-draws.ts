import { today } from '../../../../clock.js';
import type { DrawnRound, FieldChoices, ScoredGroup } from '../../site/scoring-api.js';
import { namesIn } from './boxes.js';
import { type FieldQuestion, fetchDrawn } from './server.js';
import { current, type RoundName } from './state.js';

// The draws that are still to be played, for picking a group with no signal. They are stored apart from
// the state, which is read at every tap.

const STORAGE_KEY = 'clubhouse-draws';
const RENEW_MS = 60_000;

let renewed = { rounds: '', at: 0 };

export async function keepDraws(): Promise<void> {
  const { tournament = '', toKeep = [] } = current().group ?? {};
  const rounds = JSON.stringify([tournament, toKeep]);
  if (rounds === renewed.rounds && Date.now() - renewed.at < RENEW_MS) return;
  renewed = { rounds, at: Date.now() };
  try {
    const draws = await Promise.all(toKeep.map((round) => fetchDrawn(tournament, round)));
    localStorage.setItem(STORAGE_KEY, JSON.stringify(draws));
  } catch {
    // What is kept already serves until the next try.
  }
}

function keptDraws(): DrawnRound[] {
  try {
    return JSON.parse(localStorage.getItem(STORAGE_KEY) ?? '[]');
  } catch {
    return [];
  }
}

/** The choices that the kept draws give. An undated round bears an earlier day, so only one that was played is left out. */
export function keptField(
  { tournament, round, q }: FieldQuestion,
  ticked: readonly string[],
): FieldChoices | null {
  const { group } = current();
  const isPlayed = (draw: DrawnRound): boolean =>
    draw.roundId === group?.roundId || draw.cards.some(({ results }) => results.some(Boolean));
  const draws = keptDraws().filter(
    (draw) =>
      draw.tournament === (tournament || draw.tournament) && (draw.date >= today() || !isPlayed(draw)),
  );
  const draw = draws.find((each) => !round || `${each.round}` === round);
  if (!draw) return null;
  const players = namesIn(draw)
    .filter((name) => name.toLowerCase().includes(q.trim().toLowerCase()))
    .sort();
  return {
    tournaments: [draw.tournament],
    tournament: draw.tournament,
    rounds: draws.map(({ round: number, date, closed }) => ({ number, date, closed })),
    round: draw.round,
    found: players.length,
    players,
    out: [],
    dropped: ticked.filter((name) => !namesIn(draw).includes(name)),
    groups: draw.groups,
  };
}

/** These players' cards, if the kept draw has them all. */
export function keptCards(place: Omit<RoundName, 'date'>, names: readonly string[]): ScoredGroup | undefined {
  const draw = keptDraws().find(
    ({ tournament, round }) => tournament === place.tournament && round === place.round,
  );
  if (!draw || !names.every((name) => namesIn(draw).includes(name))) return undefined;
  const { groups, cards, matches = [], ...rest } = draw;
  return {
    ...rest,
    cards: cards.filter(({ name }) => names.includes(name)),
    matches: matches.filter(({ sides }) =>
      sides.some(({ players }) => players.some(({ name }) => names.includes(name))),
    ),
  };
}
