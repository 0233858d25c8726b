import { NotFound } from '../../../refusal.js';
import { coursePage } from '../pages/course.js';
import type { Html } from '../pages/layout.js';
import { leadersPage } from '../pages/leaders.js';
import { profilePage } from '../pages/profile.js';
import { scorecardPage } from '../pages/scorecard.js';
import { scorerPage } from '../pages/scorer.js';
import { screenPage } from '../pages/screen.js';
import { seasonPage } from '../pages/season.js';
import { teamsPage } from '../pages/teams.js';
import { tournamentsPage } from '../pages/tournaments.js';
import type { PageRequest } from './page-request.js';
import { type Address, parsePath } from './paths.js';

const PAGES = new Map<string, (request: PageRequest, address: Address) => Html>([
  ['index', leadersPage],
  ['screen', screenPage],
  ['teams', teamsPage],
  ['course', coursePage],
  ['cards', scorecardPage],
  ['players', profilePage],
  ['season', seasonPage],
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
