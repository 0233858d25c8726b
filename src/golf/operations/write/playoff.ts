import { blank, retry } from '../../../advice.js';
import { Refusal } from '../../../refusal.js';
import { list, quote } from '../../../words.js';
import { PLAYOFF } from '../../scoring/cards/side.js';
import { isEachRound, MAIN } from '../../scoring/contests/contest.js';
import type { Line } from '../../scoring/contests/positions.js';
import { nameKey } from '../../scoring/names.js';
import { lastOf } from '../../scoring/tournament.js';
import { saveWin, winKey } from '../../store/contests.js';
import type { GolfDatabase } from '../../store/database.js';
import type { StoredTournament } from '../../store/tournaments.js';
import type { Noted } from '../notices.js';
import { ContestDay } from '../read/contests.js';
import { contestNamed, playerNamed, type RoundSelector, selectTournament } from '../select.js';
import { type Edit, type Job, record, SAYS_IT_ITSELF } from './command.js';

/** `round` is for a contest that is played in each. */
export interface PlayoffOptions extends RoundSelector {
  /** By default, Main. */
  contest?: string | undefined;
  division?: string | undefined;
  /** Takes the win away again. */
  clear?: boolean | undefined;
}

/** Names the winner among those tied first, in place of any that was named before. */
export function recordPlayoff(db: GolfDatabase, name: string, options: PlayoffOptions): Noted<Edit> {
  const work = (job: Job) => {
    const tournament = selectTournament(db, options, job.notices);
    const stored = contestNamed(db, tournament, options.contest ?? MAIN);
    if (stored.kind !== 'strokes' && stored.kind !== 'teams')
      throw new Refusal(`The winners of ${quote(stored.name)} share its pot, so it has no playoff.`);
    // Main's playoff is the tournament's, unless one round's is asked for.
    const contest =
      stored.number === 0 && options.round === undefined ? { ...stored, eachRound: false } : stored;
    if (options.round !== undefined && !isEachRound(contest))
      throw new Refusal(
        `${quote(contest.name)} has one result over its rounds, so its playoff takes no round.`,
      );
    const day = new ContestDay(db, tournament);
    const { competition, field } = day.entered(contest, options.round);
    const key = winKey(contest, lastOf(competition.shown));
    const { lines, stillOut } = day.level(contest, options.round, options.division);
    const winner = lineNamed(db, tournament, lines, name);
    const mark = (marking: readonly Line[], wonPlayoff: number, replacing: number[]): number => {
      const names = new Set(marking.flatMap((side) => side.players ?? side.name));
      const marked = field.filter((entry) => names.has(entry.name) && replacing.includes(entry.wonPlayoff));
      for (const { id } of marked) saveWin(db, contest, key, id, wonPlayoff);
      return marked.length;
    };
    const { none, division, overall } = PLAYOFF;
    if (options.clear) {
      if (mark([winner], none, [division, overall]))
        job.say(tournament.id, `${winner.name}: playoff cleared`);
      return { tournament: tournament.name };
    }
    const losers = tiedFirstWith(lines, winner, stillOut, options.division);
    // Whoever loses overall may still be their division's winner.
    const changed =
      options.division === undefined
        ? mark(losers, none, [overall]) + mark([winner], overall, [none, division])
        : mark(losers, none, [division, overall]) + mark([winner], division, [none]);
    if (changed)
      job.say(
        tournament.id,
        `${winner.name} won the playoff${contest.number > 0 ? ` for ${quote(contest.name)}` : ''} against ${list(losers.map(({ name }) => name))}`,
      );
    return { tournament: tournament.name };
  };
  return record(db, 'playoff', work, SAYS_IT_ITSELF);
}

/** By its own name, or by any of its players'. A player who is on none stands for a line of their own. */
function lineNamed(
  db: GolfDatabase,
  tournament: StoredTournament,
  lines: readonly Line[],
  name: string,
): Line {
  const named = lines.find((line) =>
    [line.name, line.players?.join(' & ') ?? ''].map(nameKey).includes(nameKey(name)),
  );
  if (named) return named;
  const player = playerNamed(db, tournament, name).name;
  return (
    lines.find(({ players }) => players?.includes(player)) ?? {
      name: player,
      position: null,
      tied: false,
      score: null,
    }
  );
}

/** The others who are tied first, on a board with no playoff or countback. */
function tiedFirstWith(
  lines: readonly Line[],
  winner: Line,
  stillOut: readonly string[],
  division: string | undefined,
): Line[] {
  const first = lines.filter(({ position }) => position === 1);
  if (first.length < 2 || !first.includes(winner)) {
    const leaders = `${list(first.map(({ name }) => name)) || 'nobody'} ${first.length > 1 ? 'are tied first' : 'leads'}`;
    const advice =
      division === undefined ? [retry("record a division's playoff", { division: blank('DIVISION') })] : [];
    throw new Refusal(`${winner.name} is not in a playoff: ${leaders}.`, { advice });
  }
  const isOut = (line: Line): boolean =>
    'status' in line ? line.status === 'playing' : stillOut.some((name) => line.players?.includes(name));
  const playing = first.filter(isOut).map(({ name }) => name);
  if (playing.length > 0)
    throw new Refusal(
      `A playoff follows the last hole. Still out: ${list(playing)}. Enter their scores first.`,
    );
  return first.filter((line) => line !== winner);
}
