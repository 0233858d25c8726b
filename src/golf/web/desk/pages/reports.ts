import type { Notice } from '../../../../advice.js';
import { NotFound } from '../../../../refusal.js';
import { present, type Report, type Reporter } from '../../../../report.js';
import { groupingsOf } from '../../../operations/read/directory.js';
import { MOST_CARDS } from '../../../operations/read/round-cards.js';
import { leadersReport } from '../../../reports/leaders.js';
import { matchesReport } from '../../../reports/matches.js';
import { handicapsReport } from '../../../reports/members.js';
import { seasonReport } from '../../../reports/season.js';
import { skinsReport } from '../../../reports/side-games.js';
import { teamsReport } from '../../../reports/teams.js';
import { formatOf } from '../../../scoring/format.js';
import { hasMatches } from '../../../scoring/play.js';
import type { Competition } from './competition.js';

export interface Offered {
  name: string;
  label: string;
  make(): Promise<Report & { notices: Notice[] }>;
}

function offer<Data extends { notices: Notice[] }>(
  label: string,
  reporter: Reporter<Data>,
  ask: () => Promise<Data>,
): Offered {
  const make = async () => {
    const data = await ask();
    return { ...reporter(data), notices: data.notices };
  };
  return { name: label.toLowerCase(), label, make };
}

/** The reports that a competition has, to show, print or download. */
export function reportsOf({ page: { repository, db }, tournament, round, where }: Competition): Offered[] {
  const whole = { tournament: tournament.name };
  const everyone = tournament.entryCount > MOST_CARDS ? { top: 100 } : { all: true };
  return present([
    hasMatches(tournament) && offer('Matches', matchesReport, () => repository.matches(whole)),
    !hasMatches(tournament) &&
      offer('Leaderboard', leadersReport, () => repository.leaders({ ...whole, ...everyone })),
    tournament.rounds.length > 1 &&
      !round.hasMatches &&
      offer('This round', leadersReport, () => repository.leaders({ ...where, ...everyone })),
    groupingsOf(db, tournament).hasTeams && offer('Teams', teamsReport, () => repository.teams(whole)),
    offer('Skins', skinsReport, () => repository.skins(where)),
    formatOf(tournament).handicapped &&
      offer('Handicaps', handicapsReport, () => repository.handicaps(where)),
    tournament.rounds.length > 2 &&
      !hasMatches(tournament) &&
      offer('Order of merit', seasonReport, () => repository.season(whole)),
  ]);
}

export function chosenReport(competition: Competition): Offered {
  const asked = competition.page.query('report');
  const chosen = reportsOf(competition).find(({ name }) => asked === undefined || name === asked);
  if (!chosen) throw new NotFound('This competition has no such report.');
  return chosen;
}
