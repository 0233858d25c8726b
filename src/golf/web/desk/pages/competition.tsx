import type { Child } from 'hono/jsx';
import { NotFound } from '../../../../refusal.js';
import { count } from '../../../../words.js';
import { pick } from '../../../operations/lookup.js';
import { roundInHand } from '../../../operations/read/current-round.js';
import { lookUpTournament, type StoredTournament } from '../../../operations/read/directory.js';
import { FIRST_STEPS, roundNumbered } from '../../../operations/select.js';
import type { RoundOptions } from '../../../operations/write/round.js';
import { formatText } from '../../../reports/notation.js';
import { nameKey } from '../../../scoring/names.js';
import { playOf, type Round } from '../../../scoring/tournament.js';
import { parseRoundNumber } from '../../../scoring/values.js';
import { roundWord } from '../../pages/board.js';
import type { Page, Screen, Task } from '../page.js';
import { competitionPath, type Query } from '../paths.js';
import { refusalIn } from './frame.js';
import { Links } from './parts.js';

/** The competition and the round that a page is about. */
export interface Competition {
  page: Page;
  tournament: StoredTournament;
  round: Round;
  /** The options that select both. */
  where: { tournament: string; round: number };
  /** Another of its pages, for the same round. */
  path(name: string, query?: Query): string;
}

export const roundNoun = (tournament: StoredTournament): string => roundWord(tournament).toLowerCase();

export type Step = (competition: Competition) => Promise<Child>;

/** Its pages, in the order of the day. */
const STEPS = {
  setup: 'Set-up',
  contests: 'Contests',
  entries: 'Entries',
  matches: 'Matches',
  draw: 'Draw',
  cards: 'Cards',
  results: 'Results',
  history: 'History',
};

/** A league's, with the week first, since the rest is done once a season. */
const LEAGUE_STEPS = {
  cards: 'Week',
  draw: 'Tee times',
  results: 'Results',
  entries: 'Teams',
  contests: 'Contests',
  setup: 'Set-up',
  history: 'History',
};

/** The step that each of these other pages belongs under. */
const UNDER: Record<string, string> = { contest: 'contests', post: 'results', matches: 'cards' };

export function competitionOf(page: Page): Competition {
  const tournament = lookUpTournament(page.db, Number(page.params.id) || 0);
  if (!tournament) throw new NotFound('That competition is no longer here.', { advice: FIRST_STEPS });
  const asked = page.query('round');
  const round = asked ? roundNumbered(tournament, parseRoundNumber(asked)) : roundInHand(tournament);
  return {
    page,
    tournament,
    round,
    where: { tournament: tournament.name, round: round.number },
    path: (name, query) => competitionPath(tournament, name, { round: round.number, ...query }),
  };
}

/** The one of its players or contests that an address names. */
export function oneNamed<Item extends { name: string }>(
  text: string,
  items: readonly Item[],
  noun = 'player',
): Item {
  const keyed = items.map((item) => ({ ...item, key: nameKey(item.name) }));
  return pick(text, keyed, `${noun} in this competition`);
}

export const editRound = ({ page, where }: Competition, options: RoundOptions, number = where.round) =>
  page.committee.round(number, { ...options, tournament: where.tournament });

/** Closes the round, opens it again or calls it off. */
export function roundTask(competition: Competition, id: 'close' | 'reopen' | 'void', next?: string): Task {
  return competition.page.task({ id, run: () => editRound(competition, { [id]: true }), next: () => next });
}

export function nextStepOf(page: Page): string {
  const { tournament, round, path } = competitionOf(page);
  if (tournament.rules.league && tournament.entryCount > 0) return path('cards');
  if (round.hasMatches && !round.closed) return path('matches');
  return path(round.closed ? 'results' : round.hasScores || tournament.entryCount > 0 ? 'cards' : 'entries');
}

/** A page within a competition's heading and tabs. */
export function competitionScreen(name: string, step: Step): Screen {
  return async (page) => {
    const competition = competitionOf(page);
    const { tournament, round, path } = competition;
    const play = playOf(tournament, round);
    const labels = tournament.rules.league ? LEAGUE_STEPS : STEPS;
    const current = name in labels ? name : UNDER[name];
    const steps = Object.entries(labels).map(([each, label]) => ({
      label,
      href: path(each),
      isCurrent: each === current,
    }));
    const noun = roundWord(tournament);
    const rounds = tournament.rounds.map(({ number, ...each }) => ({
      label: tournament.rounds.length > 4 ? `${number}` : `${noun} ${number}`,
      href: path(current ?? 'setup', { round: number }),
      isCurrent: number === round.number,
      kind: each.void ? 'void' : undefined,
    }));
    return {
      title: tournament.name,
      details: [
        round.course,
        round.nine && `${round.nine} nine`,
        round.date,
        formatText(tournament.rules),
        play !== 'individual' && play,
        count(tournament.entryCount, 'player'),
        round.void ? 'called off' : round.closed && 'closed',
      ],
      actions: rounds.length > 1 && <Links label={`${noun}s`} kind="pills" links={rounds} />,
      tabs: <Links label="Steps" kind="steps" links={steps} />,
      body: await step(competition).catch((error) => refusalIn(page, error)),
    };
  };
}
