import type { Notice } from '../../../../advice.js';
import { NotFound } from '../../../../refusal.js';
import { present, type Report, type Reporter } from '../../../../report.js';
import { SEASON } from '../../../operations/options/contests.js';
import type { ContestSetup } from '../../../operations/read/contests.js';
import { contestsOf, groupingsOf } from '../../../operations/read/directory.js';
import { MOST_CARDS } from '../../../operations/read/round-cards.js';
import { contestReport } from '../../../reports/contests.js';
import { eclecticReport } from '../../../reports/eclectic.js';
import { leadersReport } from '../../../reports/leaders.js';
import { matchesReport, tableReport } from '../../../reports/matches.js';
import { handicapsReport } from '../../../reports/members.js';
import { resultsReport } from '../../../reports/results.js';
import { seasonReport } from '../../../reports/season.js';
import { skinsReport } from '../../../reports/side-games.js';
import { teamsReport } from '../../../reports/teams.js';
import { isEachRound } from '../../../scoring/contests/contest.js';
import { formatOf } from '../../../scoring/contests/format.js';
import { hasMatches } from '../../../scoring/tournament.js';
import { choicesOf, type Field, field, fieldOf, parseField } from '../forms/field.js';
import type { Page } from '../page.js';
import type { Competition } from './competition.js';
import { isForMoney } from './contest-fields.js';

/** A report that can be shown, printed or downloaded. Its fields are kept in the page's address. */
export interface Offered {
  /** What the address calls it. */
  key: string;
  label: string;
  fields: Field[];
  /** Where a player's name leads, if anywhere. */
  linkTo?: (name: string) => string;
  make(page: Page): Promise<Report & { notices: readonly Notice[] }>;
}

export function offer<Data extends object>(
  label: string,
  reporter: Reporter<Data>,
  ask: (options: object) => Promise<Data & { notices?: readonly Notice[] }>,
  fields: Field[] = [],
): Offered {
  async function make(page: Page) {
    const options = fields.map((field) => [
      field.name,
      parseField(field, page.query(field.name) ?? field.initial ?? ''),
    ]);
    const data = await ask(Object.fromEntries(options));
    return { ...reporter(data), notices: data.notices ?? [] };
  }
  return { key: label, label, fields, make };
}

const PLACES = field('top', { initial: '3' });
const STROKES: Field = {
  name: 'format',
  label: 'Played',
  choices: Object.entries({ '': 'Off handicap', gross: 'Level' }),
};

/** A contest's whole board: that of the round in hand, where it has one for each. */
function contestBoard({ page, where }: Competition, contest: ContestSetup): Offered {
  const { name, rounds } = contest;
  const round = isEachRound(contest) && (rounds?.includes(where.round) ?? true) ? where.round : undefined;
  const ask = () => page.repository.contest(name, { ...where, round });
  // A contest may have the name of another report.
  return { ...offer(name, contestReport, ask), key: `contest ${name}` };
}

export function competitionReports(competition: Competition): Offered[] {
  const { page, tournament, round, where } = competition;
  const { repository, db } = page;
  // Until Main has money, the leaderboard says all that its board would.
  const contests = contestsOf(db, tournament).filter((contest, at) => at > 0 || isForMoney(contest));
  const isStored = (kind: ContestSetup['kind']): boolean => contests.some((each) => each.kind === kind);
  const whole = { tournament: tournament.name };
  const everyone = tournament.entryCount > MOST_CARDS ? { top: 100 } : { all: true };
  const isMatchPlay = hasMatches(tournament);
  const { league } = tournament.rules;
  // A league's weeks do not add up, but for its table.
  const span = league ? where : whole;
  return present([
    league && isMatchPlay && offer('Table', tableReport, () => repository.matches(whole)),
    isMatchPlay && offer('Matches', matchesReport, () => repository.matches(span)),
    offer('Notice', resultsReport, (options) => repository.results({ ...options, ...span }), [PLACES]),
    (league || !isMatchPlay) &&
      offer('Leaderboard', leadersReport, () => repository.leaders({ ...span, ...everyone })),
    tournament.rounds.length > 1 &&
      !league &&
      (round.hasMatches
        ? offer('This round', matchesReport, () => repository.matches(where))
        : offer('This round', leadersReport, () => repository.leaders({ ...where, ...everyone }))),
    tournament.rounds.length > 2 &&
      !isMatchPlay &&
      offer('Order of merit', seasonReport, () => repository.season(whole)),
    ...contests.map((contest) => contestBoard(competition, contest)),
    !isStored('teams') &&
      groupingsOf(db, tournament).hasTeams &&
      offer('Teams', teamsReport, () => repository.teams(whole)),
    !isStored('skins') &&
      offer('Skins', skinsReport, (options) => repository.skins({ ...options, ...where }), [
        field('pot'),
        ...(formatOf(tournament).handicapped ? [STROKES] : []),
      ]),
    formatOf(tournament).handicapped &&
      offer('Handicaps', handicapsReport, () => repository.handicaps(where)),
  ]);
}

/** The reports that reach over many competitions. */
export async function seasonReports({ repository }: Page): Promise<Offered[]> {
  const { courses } = await repository.courses();
  const [usual] = courses.toSorted((a, b) => b.tournaments - a.tournaments);
  const span = [field('from'), field('to'), field('match', { placeholder: 'such as Medal' })];
  return present([
    offer('Order of merit', seasonReport, (options) => repository.season(options), [
      ...span,
      field('best', { placeholder: 'all' }),
      { ...fieldOf('points', SEASON.points), placeholder: '10, 9, 8 and so on' },
    ]),
    usual &&
      offer(
        'Eclectic',
        eclecticReport,
        (options) => repository.eclectic({ course: usual.name, ...options }),
        [
          field('course', { choices: choicesOf(courses.map(({ name }) => name)), initial: usual.name }),
          ...span,
        ],
      ),
  ]);
}

export function chosenAmong(reports: readonly Offered[], page: Page): Offered {
  const asked = page.query('report');
  const chosen = reports.find(({ key }) => asked === undefined || key === asked);
  if (!chosen) throw new NotFound('There is no such report here.');
  return chosen;
}
