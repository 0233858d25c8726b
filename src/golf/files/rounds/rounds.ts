import { type Notice, notice } from '../../../advice.js';
import { placed } from '../../../refusal.js';
import { list, quote } from '../../../words.js';
import { upTo } from '../../scoring/arithmetic.js';
import type { Nine } from '../../scoring/cards/tee.js';
import { isSameName, nameKey } from '../../scoring/names.js';
import { cutToNine, halveRating } from '../nines.js';
import type { FileRound, GivenTee, ScoreFile } from '../score-file.js';
import type { Group, Grouping } from './grouping.js';
import { hasPars, inherit } from './tees.js';

/** The rounds and courses of a file in order, each with its holes, once all its records are grouped. */
export function finishRounds(grouping: Grouping): Pick<ScoreFile, 'rounds' | 'courses' | 'notices'> {
  const notices: Notice[] = [];
  const courses = grouping.rounds.filter(({ place }) => place.kind === 'course');
  const played = roundsPlayed(grouping, courses);
  for (const group of played) {
    const { round, place, reading } = group;
    if (place.number !== undefined) round.number = place.number;
    if (place.tournament ?? place.year) round.event = { tournament: place.tournament, year: place.year };
    if (place.kind === 'day') round.isDay = true;
    if (
      place.kind === 'numbered' &&
      reading.table.at.round === undefined &&
      reading.table.at.week !== undefined
    )
      round.isWeek = true;
    if (place.kind === 'casual')
      round.casual = { label: place.label, place: `${round.place}, row ${group.firstRow}` };
    if (reading.table.layout === 'start sheet') round.namesOnly = true;
    if (reading.table.scores.filter((at) => reading.table.columns[at]?.round).length > 1)
      round.sharesTerms = true;
    if (reading.table.isOfTeams) round.ballsOf = 'teams';
    if (reading.table.seating?.hasOneBall) round.ballsOf = 'players';
    if (reading.notes.totals.areHolesNet) round.hasNetHoles = true;
    const nine = holesOf(group, played.length > 1);
    if (nine) cutToNine(notices, round, nine);
    notices.push(...excuseUnplayedHoles(round));
    // A log may give the course's rating beside a nine.
    if (round.casual && round.holes === 9)
      for (const tee of [round, ...round.tees]) halveRating(notices, round, tee);
  }
  for (const { round } of courses)
    round.holes = Math.max(...[round, ...round.tees].map(({ pars }) => pars.length)) > 9 ? 18 : 9;
  for (const row of grouping.places.carriedIn.values()) {
    notices.push(
      notice(`${row.place()}: A row that does not say which round it is of goes with the row above.`),
    );
  }
  const seconds = played.filter(({ follows, place }) => follows && place.kind !== 'casual');
  for (const { round } of seconds.slice(0, 10)) {
    const who = list(round.cards.names.map(quote));
    notices.push(
      notice(
        `${round.place}: The second card of ${who} on ${round.date ?? quote(round.course ?? '')} is a second round.`,
      ),
    );
  }
  const stored = courses.filter(({ round }) => round.course !== undefined || played.length === 0);
  return {
    rounds: inOrder(played),
    courses: stored.map(({ round }) => round),
    notices: [...new Map(notices.map((each) => [each.text, each])).values()],
  };
}

/** An unfinished round needs no pars for the holes that were not played. */
function excuseUnplayedHoles(round: FileRound): Notice[] {
  const gapsIn = ({ pars }: GivenTee): number[] =>
    pars.length === 0 ? [] : upTo(round.holes ?? 9).filter((hole) => pars[hole - 1] === undefined);
  const partial = [round, ...round.tees].filter((tee) => gapsIn(tee).length > 0);
  const played = partial.length > 0 ? round.cards.grid.holesPlayed() : [];
  if (played.length === 0) return [];
  return partial.flatMap((tee) => {
    if (gapsIn(tee).some((hole) => played.includes(hole))) return [];
    tee.lacksUnplayedPars = true;
    // A tournament's round has a note of its own if it ends up with no pars.
    if (!round.casual) return [];
    const gaps = `There is no par for hole ${list(gapsIn(tee))}, which nobody played`;
    return notice(`${round.casual.place}: ${gaps}. The round has pars only if its course has them all.`);
  });
}

/** A sheet with pars but no players is no round: it is the course's card for the other sheets. */
function roundsPlayed({ rounds, setups }: Grouping, courses: readonly Group[]): Group[] {
  const others = rounds.filter(({ place }) => place.kind !== 'course');
  const isPlayed = ({ round, place }: Group): boolean =>
    place.kind === 'numbered' || round.cards.names.length > 0;
  const played = others.filter(isPlayed);
  const empty = [
    ...others.filter((group) => !isPlayed(group)),
    ...(played.length > 0 ? [] : setups.values()),
  ];
  const cards = empty.filter(({ round }) => hasPars(round));
  if (played.length === 0)
    return courses.length > 0
      ? []
      : (cards.length > 0 ? cards : empty).filter(({ place }) => place.kind !== 'casual').slice(0, 1);
  const [card, ...rest] = [...cards, ...courses].map(({ round }) => round);
  // Where cards differ, nothing says which round was played from which.
  if (!card || rest.some(({ pars }) => pars.join() !== card.pars.join() || pars.length === 0)) return played;
  for (const { round } of played) {
    const isElsewhere = round.course && card.course && !isSameName(round.course, card.course);
    if (!isElsewhere) placed(round.place, () => inherit(round, card));
  }
  return played;
}

/** Sets how many holes a round has, if the file shows it. Returns the nine that it is known to be. */
function holesOf({ round, place, reading, lastHole }: Group, isOneOfSeveral: boolean): Nine | undefined {
  const { layout, scores, columns, options } = reading.table;
  const stated = round.holes;
  const tees = [round, ...round.tees];
  if (stated === 18) delete round.nine;
  if (layout === 'wide') {
    // Nine pars under eighteen columns are a nine-hole round beside longer ones.
    round.holes = tees.some(({ pars }) => pars.length === 9) ? 9 : scores.length;
    if (scores.length === 9) round.nine ??= columns[scores[0] ?? 0]?.hole === 10 ? 'back' : 'front';
  } else if (lastHole > 9) round.holes = 18;

  const played = place.kind === 'casual' || stated === 9 ? round.cards.grid.holesPlayed() : [];
  const hasOnlyBackPars =
    isOneOfSeveral && tees.some(({ pars }) => pars.length > 9 && !pars.slice(0, 9).some(Boolean));
  const isBack = hasOnlyBackPars || (played.length > 0 && played.every((hole) => hole > 9));
  const isFront = played.length > 0 && played.every((hole) => hole <= 9);
  const shown = stated === 18 ? undefined : isBack ? 'back' : isFront ? 'front' : undefined;
  return options.nine ?? round.nine ?? shown;
}

/** By event, then by number or date. Rounds that have no number follow those that do. */
function inOrder(groups: readonly Group[]): FileRound[] {
  if (groups.some(({ place }) => place.kind === 'casual')) return groups.map(({ round }) => round);
  const events = new Map<string, number>();
  const ranked = groups.map(({ round }) => {
    const key = nameKey(`${round.event?.tournament} ${round.event?.year}`);
    if (!events.has(key)) events.set(key, events.size);
    return {
      round,
      event: events.get(key) ?? 0,
      number: round.number ?? Number.MAX_SAFE_INTEGER,
      day: (round.isDay && round.date) || '',
    };
  });
  return ranked
    .sort((a, b) => a.event - b.event || a.number - b.number || a.day.localeCompare(b.day))
    .map(({ round }) => round);
}
