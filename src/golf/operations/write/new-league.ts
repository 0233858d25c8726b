import { today, weeksAfter } from '../../../clock.js';
import { groupBy } from '../../../group-by.js';
import { placed, Refusal } from '../../../refusal.js';
import { count, list } from '../../../words.js';
import type { ListedPlayer, ListedTeam } from '../../files/team-list.js';
import { nameKey, parseName } from '../../scoring/names.js';
import type { OptionTable } from '../../scoring/option.js';
import type { Tournament } from '../../scoring/tournament.js';
import { parseHandicap } from '../../scoring/values.js';
import type { GolfDatabase } from '../../store/database.js';
import { enterPlayer, saveEntry } from '../../store/entries.js';
import { shownName } from '../../store/namesakes.js';
import { storePlayers } from '../../store/players.js';
import { takeOwnDetails } from '../members/entering.js';
import { Roll } from '../members/roll.js';
import type { Noted } from '../notices.js';
import { selectTournament } from '../select.js';
import { type Edit, type Job, record, SAYS_IT_ITSELF } from './command.js';
import { type DrawOptions, drawMatches } from './draw.js';
import { type NewOptions, openTournament } from './new.js';

export const NEW_LEAGUE = {
  returnFixtures: { label: 'Return fixtures: each team meets every other twice' },
} satisfies OptionTable;

/** `date` and `nine` are the first week's. */
export interface NewLeagueOptions extends NewOptions, Pick<DrawOptions, 'alternateNines' | 'start'> {
  teams: readonly ListedTeam[];
  returnFixtures?: boolean | undefined;
}

type Regular = ListedPlayer & { team: string };

export function newLeague(db: GolfDatabase, text: string, options: NewLeagueOptions): Noted<Edit> {
  const work = (job: Job) => {
    const { alternateNines, start, date = today() } = options;
    const regulars = checkedPlayers(db, options.teams);
    const { tournament } = openTournament(job, text, { ...options, date, league: true });
    const stored = () => selectTournament(db, { tournament });
    const { id } = stored();
    for (const regular of regulars) enter(job, id, regular);
    job.say(id, `A new league of ${count(regulars.length, 'player')}`);
    job.settle();
    const fixtures = { roundRobin: true, alternateNines, size: 4, start };
    drawMatches(job, stored(), { ...fixtures, weekly: date });
    if (options.returnFixtures) drawMatches(job, stored(), { ...fixtures, ...weekAfter(stored()) });
    return { tournament };
  };
  return record(db, 'new', work, SAYS_IT_ITSELF);
}

/** The players of at least two teams, each once and with something to play off. Members get their stored names. */
export function checkedPlayers(db: GolfDatabase, teams: readonly ListedTeam[] = []): Regular[] {
  const roll = new Roll(db);
  const unrated: string[] = [];
  const regulars = teams.flatMap(({ name: team, players }) =>
    players.map(({ name: text, handicap }): Regular => {
      const member = roll.only(parseName(text));
      const name = member?.name ?? shownName(db, parseName(text));
      if (handicap !== undefined) placed(name, () => parseHandicap(String(handicap)));
      else if (typeof member?.index !== 'number') unrated.push(name);
      return { name, team: parseName(team), handicap };
    }),
  );
  const twice = [...groupBy(regulars, ({ name }) => nameKey(name)).values()].flatMap(
    ([, again]) => again?.name ?? [],
  );
  if (twice.length > 0) throw new Refusal(`Listed more than once: ${list(twice)}. A player is in one team.`);
  if (unrated.length > 0) {
    throw new Refusal(
      `No starting handicap, and no member's index: ${list(unrated, 10)}. Give each a handicap, or spell the name as the list of members does.`,
    );
  }
  if (groupBy(regulars, ({ team }) => nameKey(team)).size < 2)
    throw new Refusal('A league needs two teams or more.');
  return regulars;
}

function enter(job: Job, tournamentId: number, { name, team, handicap }: Regular): void {
  const [id = 0] = storePlayers(job.db, [name]);
  enterPlayer(job.db, tournamentId, id);
  saveEntry(job.db, tournamentId, id, { team, handicap });
  takeOwnDetails(job, tournamentId, id, {});
}

/** Where further fixtures begin: at the first round after those that have matches or scores. */
export function weekAfter({ rounds }: Tournament): { round: number; weekly: string } {
  const last = rounds.findLast(({ hasMatches, hasScores }) => hasMatches || hasScores);
  return last
    ? { round: last.number + 1, weekly: weeksAfter(last.date, 1) }
    : { round: 1, weekly: rounds[0]?.date ?? today() };
}
