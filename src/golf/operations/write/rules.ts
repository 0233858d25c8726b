import { blank, instead, notice } from '../../../advice.js';
import { Refusal } from '../../../refusal.js';
import { count, list, quote } from '../../../words.js';
import { LEAGUE_RULES, type Rules, rulesToStore } from '../../scoring/rules.js';
import { changeRound } from '../../scoring/tournament.js';
import type { GolfDatabase } from '../../store/database.js';
import { loadTournament, type StoredTournament, saveRules } from '../../store/tournaments.js';
import type { Noted } from '../notices.js';
import { checkOnePrize, type Selector, selectTournament } from '../select.js';
import { type Edit, type Job, record, SAYS_IT_ITSELF } from './command.js';
import { reworkLeague } from './league.js';
import { settleSides } from './sides.js';
import { restoreStatuses } from './statuses.js';

export function editRules(
  db: GolfDatabase,
  options: Selector & Partial<Rules>,
): Noted<Edit & { tournament: string; rules: Rules }> {
  return record(db, 'rules', (job) => {
    const tournament = selectTournament(db, options, job.notices);
    const { id, name, rounds } = tournament;
    storeRules(job, tournament, rulesToStore(options));
    if (options.onePrize) checkOnePrize(db, loadTournament(db, id));
    const [own, ...others] = rounds.filter(({ play }) => options.play && play && play !== options.play);
    if (own) {
      const text = `Round ${list([own, ...others].map(({ number }) => number))} has a play of its own, which stays.`;
      job.notices.push(notice(text, changeRound('have it follow the rule', { name }, own, { play: null })));
    }
    if (options.play || options.matchPoints) settleSides(job, id);
    return { tournament: name, rules: loadTournament(db, id).rules };
  });
}

/** Another league rule works the league's handicaps out again, and so does saying what the starting ones are for. */
export function storeRules(job: Job, { id, rulesGiven }: StoredTournament, rules: Partial<Rules>): void {
  saveRules(job.db, id, rules);
  const tournament = loadTournament(job.db, id);
  const differs = (name: keyof Rules): boolean => rulesGiven[name] !== tournament.rulesGiven[name];
  if (rulesGiven.league && !tournament.rules.league) job.quietly(() => restoreStatuses(job, tournament));
  const isCapped = tournament.rules.leagueCap !== null;
  if (!LEAGUE_RULES.some(differs) && !(isCapped && differs('handicapHoles'))) return;
  job.quietly(() => {
    const { length } = reworkLeague(job.db, tournament);
    if (length > 0) job.say(id, `${count(length, 'league handicap')} worked out again`);
  });
}

export function reworkHandicaps(db: GolfDatabase, selector: Selector): Noted<Edit> {
  const work = (job: Job) => {
    const tournament = selectTournament(db, selector, job.notices);
    if (tournament.rules.leagueHandicap === null) {
      const formula = { tournament: tournament.name, leagueHandicap: blank('BEST/LAST') };
      throw new Refusal(`${quote(tournament.name)} has no league handicaps to work out.`, {
        advice: [instead('give it a formula', ['rules'], formula)],
      });
    }
    for (const text of reworkLeague(db, tournament)) job.say(tournament.id, text);
    return { tournament: tournament.name };
  };
  return record(db, 'handicaps --rework', work, SAYS_IT_ITSELF);
}
