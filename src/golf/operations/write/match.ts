import { blank, instead, notice, retry } from '../../../advice.js';
import { Refusal } from '../../../refusal.js';
import { count, list, quote } from '../../../words.js';
import type { Pairing } from '../../scoring/cards/card.js';
import { subFor } from '../../scoring/cards/due.js';
import { cardOf } from '../../scoring/cards/side.js';
import { contestOf } from '../../scoring/contests/contest.js';
import { HALVED, parseMatchLabel, parseMatchResult } from '../../scoring/matches/match-values.js';
import { isTeam } from '../../scoring/matches/records.js';
import { alphabetically, isSameName, nameKey } from '../../scoring/names.js';
import { namesOf, pairingIn, teamOf } from '../../scoring/sides/partners.js';
import { changeRound, playOf } from '../../scoring/tournament.js';
import { saveCard } from '../../store/cards.js';
import type { GolfDatabase } from '../../store/database.js';
import { loadField, type StoredEntry } from '../../store/field.js';
import { pairedIn } from '../../store/pairings.js';
import type { StoredRound } from '../../store/rounds.js';
import { loadTournament, type StoredTournament } from '../../store/tournaments.js';
import { refuseUnknown } from '../lookup.js';
import type { Noted } from '../notices.js';
import { type FoundMatch, findMatch } from '../read/matches.js';
import { changeEntry, type RoundSelector, selectTournament } from '../select.js';
import { type Edit, type Job, record, SAYS_IT_ITSELF } from './command.js';
import { roundToScore } from './score.js';
import { pairSides, settleSides } from './sides.js';

export interface MatchOptions extends RoundSelector {
  /** Any player of the winning side, with `by`. */
  winner?: string | undefined;
  /** `3&2`, `1 up`, `19 holes` or `conceded`. */
  by?: string | undefined;
  halved?: boolean | undefined;
  /** Each side's points, in place of those of the rules. */
  points?: readonly number[] | undefined;
  /** Takes away a recorded result and points. */
  clear?: boolean | undefined;
  /** Pairs one side with nobody. */
  bye?: boolean | undefined;
  /** Takes away the match itself, but not its players' scores. */
  remove?: boolean | undefined;
}

/** Pairs two sides, records how their match came out, or both. */
export function editMatch(
  db: GolfDatabase,
  text: string,
  sides: readonly string[],
  options: MatchOptions,
): Noted<Edit> {
  const work = (job: Job) => {
    const label = parseMatchLabel(text);
    const tournament = selectTournament(db, options, job.notices);
    const isPairing = sides.length > 0 || options.bye;
    const paired = isPairing ? pair(job, tournament, label, sides, options) : undefined;
    const match = findMatch(
      db,
      contestOf(loadTournament(db, tournament.id)),
      label,
      paired?.number ?? options.round,
    );
    const say = (what: string): void =>
      job.say(tournament.id, `Round ${match.round.number}, match ${match.label}: ${what}`);
    if (options.remove) {
      for (const { id } of match.sides.flat()) saveCard(db, match.round, id, { pairing: null });
      say(`removed, was ${match.sides.map(namesOf).join(' v ')}`);
    } else recordOutcome(db, match, options, say);
    return { tournament: tournament.name };
  };
  return record(db, 'match', work, SAYS_IT_ITSELF);
}

function pair(
  job: Job,
  tournament: StoredTournament,
  label: string,
  texts: readonly string[],
  options: MatchOptions,
): StoredRound {
  if (texts.length !== (options.bye ? 1 : 2)) {
    throw new Refusal(
      `${options.bye ? 'A bye has one side' : 'A match has two sides'}, not ${texts.length}. Write partners as one, as in "Ann Lee & Bo Ray".`,
      { advice: texts.length === 1 ? [retry('give a bye', { bye: true })] : [] },
    );
  }
  const round = roundToScore(tournament, options.round);
  const field = loadField(job.db, tournament, []);
  const sides = texts.map((text) => playersMeant(tournament, round, field, text));
  const players = sides.flat();
  for (const [at, player] of players.entries()) {
    if (players.indexOf(player) < at)
      throw new Refusal(`${player.name} is named twice. A player has one side.`);
    const other = pairingIn(round, player)?.match;
    if (!other || isSameName(other, label)) continue;
    const where = { tournament: tournament.name, round: round.number, remove: true };
    throw new Refusal(`${player.name} is already in match ${other} of round ${round.number}.`, {
      advice: [instead('take that match away', ['match', other], where)],
    });
  }
  const pairing = `${sides.map(namesOf).join(' v ')}${options.bye ? ' has a bye' : ''}`;
  const stored = pairedIn(job.db, [round]).find(({ match }) => isSameName(match, label));
  if (pairSides(job.db, round, stored?.match ?? label, sides))
    job.say(tournament.id, `Round ${round.number}, match ${label}: ${pairing}`);
  settleSides(job, tournament.id);
  if (playOf(tournament, round) === 'individual' && sides.some(({ length }) => length > 1)) {
    const advice = changeRound('say how partners play', tournament, round, { play: blank('PLAY') });
    job.notices.push(notice('The play is individual, so each side counts its better ball.', advice));
  }
  return round;
}

/** A player, a team, or players joined by ` & `, each by whole name. A regular's place is their substitute's. */
function playersMeant(
  tournament: StoredTournament,
  round: StoredRound,
  field: readonly StoredEntry[],
  text: string,
): StoredEntry[] {
  const playingFor = (player: StoredEntry): StoredEntry =>
    field.find((other) => subFor(round, other) === player.id) ?? player;
  const named = (name: string): StoredEntry | undefined =>
    field.filter(({ key }) => key === nameKey(name)).map(playingFor)[0];
  const player = named(text);
  if (player) return [player];
  const team = field.filter((each) => isTeam(cardOf(round, each).team, text) && playingFor(each) === each);
  if (team.length > 0) return team.sort(alphabetically);
  const advice = [changeEntry('enter a new player', tournament, { add: true })];
  return text
    .split(/\s*&\s*/)
    .map(
      (name) =>
        named(name) ?? refuseUnknown(name, field, `player or team in ${quote(tournament.name)}`, advice),
    );
}

function recordOutcome(
  db: GolfDatabase,
  match: FoundMatch,
  options: MatchOptions,
  say: (what: string) => void,
): void {
  const { round, sides } = match;
  const save = (values: Partial<Pairing>[], what: string): void => {
    const changed = sides.flatMap((players, at) =>
      players.filter((player) => {
        const pairing = pairingIn(round, player) as Pairing;
        const before = JSON.stringify(pairing);
        saveCard(db, round, player.id, { pairing: Object.assign(pairing, values[at]) });
        return JSON.stringify(pairing) !== before;
      }),
    );
    if (changed.length > 0) say(what);
  };
  if (options.clear)
    save(
      sides.map(() => ({ result: null, points: null })),
      'result and points cleared',
    );
  const outcome = outcomeIn(match, options);
  if (outcome) {
    const { result, winner } = outcome;
    const results = sides.map((players) => ({ result: !winner || players === winner ? result : null }));
    save(results, winner ? `won by ${namesOf(winner)}, ${result}` : result);
  }
  const { points } = options;
  if (points === undefined) return;
  if (points.length !== sides.length) {
    throw new Refusal(
      `Match ${match.label} has ${count(sides.length, 'side')}. Give the points of each, in order: ${list(sides.map(namesOf))}.`,
    );
  }
  save(
    points.map((each) => ({ points: each })),
    `points ${points.join(' and ')}`,
  );
}

function outcomeIn(
  { label, round, sides }: FoundMatch,
  { winner: name, by, halved }: MatchOptions,
): { result: string; winner?: FoundMatch['sides'][number] } | undefined {
  if (name === undefined && by === undefined && !halved) return undefined;
  if (sides.length < 2) throw new Refusal(`Match ${label} is a bye, which needs no result.`);
  const result = by === undefined ? undefined : parseMatchResult(by);
  if (halved || result === HALVED) {
    if (name === undefined && (result ?? HALVED) === HALVED) return { result: HALVED };
    throw new Refusal('A match that is halved has no winner. Give the one or the other.');
  }
  if (name === undefined || result === undefined) {
    throw new Refusal('A result needs its winner and its margin.', {
      advice: [retry('give both', { winner: name ?? blank('NAME'), by: result ?? blank('"3&2"') })],
    });
  }
  const winners = sides.filter((players) =>
    [...players.map((each) => each.name), namesOf(players), teamOf(round, players)].some(
      (each) => each !== null && isSameName(each, name),
    ),
  );
  const [winner, other] = winners;
  if (winner && !other) return { result, winner };
  throw new Refusal(
    `${quote(name)} is not one side of match ${label}: ${sides.map(namesOf).join(' v ')}. Give a player's whole name.`,
  );
}
