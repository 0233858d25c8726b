import type { Screen } from '../page.js';
import { cardsStep } from './cards.js';
import { type Competition, competitionScreen } from './competition.js';
import { contestStep } from './contest.js';
import { contestsStep } from './contests.js';
import { deleteStep } from './delete.js';
import { drawStep } from './draw.js';
import { enterMembersStep } from './enter-members.js';
import { entriesStep } from './entries.js';
import { historyStep } from './history.js';
import { matchesStep } from './matches.js';
import { playerStep } from './player.js';
import { postStep } from './posting.js';
import { resultsStep } from './results.js';
import { setupStep } from './setup.js';
import { weekStep } from './week.js';

const STEPS = {
  setup: setupStep,
  contests: contestsStep,
  contest: contestStep,
  entries: entriesStep,
  members: enterMembersStep,
  player: playerStep,
  draw: drawStep,
  matches: matchesStep,
  cards: (competition: Competition) =>
    (competition.tournament.rules.league ? weekStep : cardsStep)(competition),
  results: resultsStep,
  post: postStep,
  history: historyStep,
  delete: deleteStep,
};

/** The pages of a competition, by the last part of their path. */
export const COMPETITION_PAGES: Record<string, Screen> = Object.fromEntries(
  Object.entries(STEPS).map(([name, step]) => [name, competitionScreen(name, step)]),
);
