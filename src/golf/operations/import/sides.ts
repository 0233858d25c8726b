import { blank, notice, retry } from '../../../advice.js';
import { Refusal } from '../../../refusal.js';
import { list } from '../../../words.js';
import { type FileRound, isAnExport } from '../../files/score-file.js';
import { headingFor } from '../../files/tables/headings.js';
import { partnersIn } from '../../scoring/sides/partners.js';
import { hasMatches, playOf } from '../../scoring/tournament.js';
import { loadField, type StoredEntry } from '../../store/field.js';
import { loadTournament, type StoredTournament } from '../../store/tournaments.js';
import { roundNumbered } from '../select.js';
import { settleSides } from '../write/sides.js';
import type { FileImport } from './job.js';
import { type LineUp, lineUpsIn } from './line-ups.js';
import type { Plan } from './plan.js';
import { withSideRowsSplit } from './side-rows.js';
import { teamsByRow } from './team-rows.js';

export interface SidedRound {
  number: number;
  given: FileRound;
  lineUps: LineUp[];
}

/** A file's rounds with a row for each player, and their matches. */
export function readSides(job: FileImport, tournament: StoredTournament, plan: Plan): SidedRound[] {
  const note = (text: string): void => void job.notices.push(notice(`${job.source.path}: ${text}`));
  const rounds = plan.rounds.map(([round, number]) => {
    const stored = tournament.rounds.find((each) => each.number === number);
    const play = playOf(tournament, { play: round.play ?? stored?.play ?? null });
    const given = withSideRowsSplit(job, round, play, teamsByRow(job, tournament, round, { number, play }));
    return { number, given, play, lineUps: lineUpsIn(job.db, tournament, given, { number, play }) };
  });
  const lineUps = rounds.flatMap((round) => round.lineUps);
  // A Match column may be the name of the day's competition, or a group's number.
  if (lineUps.length > 0 && !hasMatches(tournament) && lineUps.every(({ sides }) => sides.length !== 2)) {
    note(
      'The Match column is ignored, since none of its matches has two sides. Partners need the same Team.',
    );
    return rounds.map((round) => ({ ...round, lineUps: [] }));
  }
  for (const { number, given, play, lineUps } of rounds) {
    const paired = new Set(lineUps.flatMap(({ sides }) => sides.flat()));
    if (given.cards.details.some((card, row) => card?.result !== undefined && !paired.has(row)))
      note('A Result is ignored on a row that has no Match.');
    if (
      given.cards.details.some(
        (card, row) => card?.sideHandicap !== undefined && !card.side && !paired.has(row),
      )
    )
      note('A Side handicap is ignored on a row that has no Match or Side ID.');
    if (play === 'individual' && lineUps.some(({ sides }) => sides.some(({ length }) => length > 1)))
      note(
        `The play in round ${number} is individual, so a side of several counts its better ball. A Play column says otherwise.`,
      );
  }
  return rounds;
}

/** Refuses what the file has left unsound, naming its rows. */
export function checkImportedSides(
  job: FileImport,
  tournamentId: number,
  rounds: readonly SidedRound[],
): void {
  refuseNoPartners(job, loadTournament(job.db, tournamentId), rounds);
  settleSides(job, tournamentId, (round, players) => {
    const { cards, place = job.source.path } =
      rounds.find(({ number }) => number === round.number)?.given ?? {};
    const lines = [...new Set(players.flatMap(({ name }) => cards?.lines[cards.rowOf(name) ?? -1] ?? []))];
    return `${place}${lines.length > 0 ? `, row${lines.length > 1 ? 's' : ''} ${list(lines)}` : ''}: `;
  });
}

/** Otherwise each player would be ranked as a side, off the whole of their own handicap. */
function refuseNoPartners(
  job: FileImport,
  tournament: StoredTournament,
  rounds: readonly SidedRound[],
): void {
  // An export is of a tournament as it stood.
  if (job.options.play === undefined && isAnExport(job.source)) return;
  let field: StoredEntry[] | undefined;
  for (const { number, given } of rounds) {
    const round = roundNumbered(tournament, number);
    const play = playOf(tournament, round);
    if (play === 'individual' || !given.cards.names.some((_, row) => given.cards.hasScores(row))) continue;
    field ??= loadField(job.db, tournament, []);
    if (partnersIn(round, field).some(({ length }) => length > 1)) continue;
    const columns = job.source.tables.flatMap((table) => table.columns);
    const group = columns.find(({ meaning }) => meaning === headingFor('group'));
    const advice = [
      group
        ? retry('make a side of each group', { column: `${group.heading || group.letter}=team` })
        : retry('say which column holds the teams', { column: blank('HEADING=team') }),
      ...(round.play ? [] : [retry('rank each row under its name, as it is', { play: 'individual' })]),
    ];
    throw new Refusal(
      `${given.place}: The play in round ${number} is ${play}, but nobody has a partner. Give partners the same Team.`,
      { advice },
    );
  }
}
