import type { Screen } from '../page.js';
import { cardsStep } from './cards.js';
import { competitionScreen } from './competition.js';
import { deleteStep } from './delete.js';
import { drawStep } from './draw.js';
import { enterMembersStep } from './enter-members.js';
import { entriesStep } from './entries.js';
import { historyStep } from './history.js';
import { matchesStep } from './matches.js';
import { playerStep } from './player.js';
import { resultsStep } from './results.js';
import { setupStep } from './setup.js';

const STEPS = {
  setup: setupStep,
  entries: entriesStep,
  members: enterMembersStep,
  player: playerStep,
  draw: drawStep,
  matches: matchesStep,
  cards: cardsStep,
  results: resultsStep,
  history: historyStep,
  delete: deleteStep,
};

/** The pages of a competition, by the last part of their path. */
export const COMPETITION_PAGES: Record<string, Screen> = Object.fromEntries(
  Object.entries(STEPS).map(([name, step]) => [name, competitionScreen(name, step)]),
);
