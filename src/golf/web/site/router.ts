import { NotFound } from '../../../refusal.js';
import { hasMatches } from '../../scoring/tournament.js';
import { bracketPage } from '../pages/bracket.js';
import { contestPage } from '../pages/contest.js';
import { coursePage } from '../pages/course.js';
import { drawPage } from '../pages/draw.js';
import type { Html } from '../pages/layout.js';
import { leadersPage } from '../pages/leaders.js';
import { matchPage } from '../pages/match.js';
import { matchScreenPage } from '../pages/match-screen.js';
import { meritPage, tablePage } from '../pages/match-table.js';
import { matchesPage } from '../pages/matches.js';
import { playersPage } from '../pages/players.js';
import { profilePage } from '../pages/profile.js';
import { scorecardPage } from '../pages/scorecard.js';
import { scorerPage } from '../pages/scorer.js';
import { screenPage } from '../pages/screen.js';
import { seasonPage } from '../pages/season.js';
import { seriesPage } from '../pages/series.js';
import { teamPage } from '../pages/team.js';
import { teamsPage } from '../pages/teams.js';
import { tournamentsPage } from '../pages/tournaments.js';
import type { PageRequest } from './page-request.js';
import { type Address, parsePath } from './paths.js';

type Page = (request: PageRequest, address: Address) => Html;

/** A tournament with matches shows them in place of its leaderboard. A division has no matches of its own. */
function byKind(ofStrokes: Page, ofMatches: Page): Page {
  return (request, address) =>
    (!address.division && hasMatches(request.data.tournament(address.tournament)) ? ofMatches : ofStrokes)(
      request,
      address,
    );
}

const PAGES = new Map<string, Page>([
  ['index', byKind(leadersPage, matchesPage)],
  ['screen', byKind(screenPage, matchScreenPage)],
  ['leaders', leadersPage],
  ['contest', contestPage],
  ['matches', matchesPage],
  ['match', matchPage],
  ['table', tablePage],
  ['team', teamPage],
  ['merit', meritPage],
  ['draw', drawPage],
  ['bracket', bracketPage],
  ['teams', teamsPage],
  ['course', coursePage],
  ['cards', scorecardPage],
  ['players', profilePage],
  ['names', playersPage],
  ['season', seasonPage],
  ['series', seriesPage],
  ['tournaments', tournamentsPage],
  ['score', scorerPage],
]);

/** The page at a path, as a whole document. */
export function pageAt(path: string, request: PageRequest): string {
  const address = parsePath(path);
  const page = address && PAGES.get(address.page);
  if (!page) throw new NotFound('There is no page at this address.');
  return String(page(request, address));
}
