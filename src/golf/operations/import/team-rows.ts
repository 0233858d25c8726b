import { blank, retry } from '../../../advice.js';
import { placed, Refusal } from '../../../refusal.js';
import { list, quote } from '../../../words.js';
import type { FileRound } from '../../files/score-file.js';
import { nameKey } from '../../scoring/names.js';
import { holdersOf } from '../../scoring/sides/one-ball.js';
import { hasOneBall } from '../../scoring/tournament.js';
import type { Play } from '../../scoring/values.js';
import type { StoredTournament } from '../../store/tournaments.js';
import { loadTeams, sideOfTeam } from '../read/partners.js';
import type { FileImport } from './job.js';

/** For a sheet of teams' scores, each row's players, of whom the first is to hold the ball. */
export function teamsByRow(
  { db }: FileImport,
  tournament: StoredTournament,
  { cards, place, ballsOf }: FileRound,
  { number, play }: { number: number; play: Play },
): string[][] | undefined {
  const asNames = retry('rank each team as one player', { column: 'Team=name' });
  const teams = ballsOf === 'teams' ? loadTeams(db, tournament, number) : undefined;
  if (teams?.size === 0) {
    throw new Refusal(
      `${place} names teams and no players, but ${quote(tournament.name)} has no teams. ` +
        'First import a start sheet with Team, Player 1, Player 2 and so on.',
      { advice: [retry('name the tournament that has them', { tournament: blank('NAME') }), asNames] },
    );
  }
  if (ballsOf && !hasOneBall(play)) {
    throw new Refusal(`${place} has one card for each side, but the play in round ${number} is ${play}.`, {
      advice: [retry('say how a side played one ball', { play: blank('scramble|foursomes|greensomes') })],
    });
  }
  if (!teams) return undefined;
  const round = tournament.rounds.find((each) => each.number === number);
  return cards.names.map((name, row) => {
    const where = `${place}, row ${cards.lines[row]}`;
    const team = teams.get(nameKey(cards.details[row]?.team ?? name));
    if (!team) {
      const known = list(
        Array.from(teams.values(), (each) => quote(each.name)),
        12,
      );
      throw new Refusal(
        `${where}: ${quote(tournament.name)} has no team ${quote(name)}. Its teams are ${known}. Mend the name, or enter its players.`,
      );
    }
    const first = round ? placed(where, () => holdersOf(round, sideOfTeam(round, team))[0]) : team.players[0];
    return [first, ...team.players.filter((player) => player !== first)].map((player) => player.name);
  });
}
