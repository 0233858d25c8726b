import { blank, retry } from '../../../advice.js';
import { Refusal } from '../../../refusal.js';
import { list } from '../../../words.js';
import { PLAYOFF, type Side } from '../../scoring/cards/side.js';
import { contestOf } from '../../scoring/contests/contest.js';
import { rank } from '../../scoring/contests/strokes.js';
import { nameKey } from '../../scoring/names.js';
import { sidesOf } from '../../scoring/sides/sides.js';
import { roundsShown } from '../../scoring/tournament.js';
import type { GolfDatabase } from '../../store/database.js';
import { saveEntry } from '../../store/entries.js';
import { loadField } from '../../store/field.js';
import type { StoredTournament } from '../../store/tournaments.js';
import type { Noted } from '../notices.js';
import { divisionIn } from '../read/competition.js';
import { playerNamed, type Selector, selectTournament } from '../select.js';
import { type Edit, type Job, record, SAYS_IT_ITSELF } from './command.js';

export interface PlayoffOptions extends Selector {
  division?: string | undefined;
  /** Takes the win away again. */
  clear?: boolean | undefined;
}

/** Names the winner among those tied first, in place of any that was named before. */
export function recordPlayoff(db: GolfDatabase, name: string, options: PlayoffOptions): Noted<Edit> {
  const work = (job: Job) => {
    const tournament = selectTournament(db, options, job.notices);
    const field = loadField(db, tournament, tournament.rounds);
    const sides = sidesOf(contestOf(tournament), field, roundsShown(tournament));
    const winner = sideNamed(db, tournament, sides, name);
    const mark = (marking: readonly Side[], wonPlayoff: number, replacing: number[]): number => {
      const names = new Set(marking.flatMap((side) => side.players ?? side.name));
      const marked = field.filter((entry) => names.has(entry.name) && replacing.includes(entry.wonPlayoff));
      for (const { id } of marked) saveEntry(db, tournament.id, id, { wonPlayoff });
      return marked.length;
    };
    const { none, division, overall } = PLAYOFF;
    if (options.clear) {
      if (mark([winner], none, [division, overall]))
        job.say(tournament.id, `${winner.name}: playoff cleared`);
      return { tournament: tournament.name };
    }
    const losers = tiedFirstWith(tournament, sides, winner, options.division);
    // Whoever loses overall may still be their division's winner.
    const changed =
      options.division === undefined
        ? mark(losers, none, [overall]) + mark([winner], overall, [none, division])
        : mark(losers, none, [division, overall]) + mark([winner], division, [none]);
    if (changed)
      job.say(
        tournament.id,
        `${winner.name} won the playoff against ${list(losers.map(({ name }) => name))}`,
      );
    return { tournament: tournament.name };
  };
  return record(db, 'playoff', work, SAYS_IT_ITSELF);
}

/** By its own name, or by any of its players'. */
function sideNamed(
  db: GolfDatabase,
  tournament: StoredTournament,
  sides: readonly Side[],
  name: string,
): Side {
  const key = nameKey(name);
  const named = sides.find(
    (side) => side.key === key || (side.players && nameKey(side.players.join(' & ')) === key),
  );
  if (named) return named;
  const player = playerNamed(db, tournament, name);
  return sides.find((side) => (side.players ?? [side.name]).includes(player.name)) as Side;
}

/** The others who are tied first, before any playoff or countback. */
function tiedFirstWith(
  tournament: StoredTournament,
  field: readonly Side[],
  winner: Side,
  division: string | undefined,
): Side[] {
  const undecided = field.map((entry) => ({ ...entry, wonPlayoff: PLAYOFF.none }));
  const { lines } = rank(contestOf(tournament, { ties: 'shared' }), undecided, {
    division: divisionIn(field, division),
  });
  const first = lines.filter(({ position }) => position === 1);
  const names = new Set(first.map(({ name }) => name));
  if (names.size < 2 || !names.has(winner.name)) {
    const leaders = `${list([...names]) || 'nobody'} ${names.size > 1 ? 'are tied first' : 'leads'}`;
    const advice =
      division === undefined ? [retry("record a division's playoff", { division: blank('DIVISION') })] : [];
    throw new Refusal(`${winner.name} is not in a playoff: ${leaders}.`, { advice });
  }
  const playing = first.filter(({ status }) => status === 'playing').map(({ name }) => name);
  if (playing.length > 0) {
    throw new Refusal(
      `A playoff follows the last hole. Still out: ${list(playing)}. Enter their scores first.`,
    );
  }
  return field.filter((player) => names.has(player.name) && player !== winner);
}
