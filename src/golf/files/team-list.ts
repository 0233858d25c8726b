import { placed, Refusal } from '../../refusal.js';
import { quote } from '../../words.js';
import { parseName } from '../scoring/names.js';
import { parseHandicap } from '../scoring/values.js';

export interface ListedPlayer {
  name: string;
  /** The course handicap to start on. Without one, a member brings their index. */
  handicap?: number | undefined;
}

export interface ListedTeam {
  name: string;
  players: ListedPlayer[];
}

const FIGURE = /^(?:[-+−]?\d+(?:\.\d+)?|scr(?:atch)?)$/i;
const HEADINGS = /^team(?: name)?\t\D*(?:name|player)/i;

/**
 * Teams as they are typed, `Owls: Ann Albatross 4, Bo Bunker 9`, or pasted from a spreadsheet with the team
 * in the first column. A team may take several lines, and one with no name is called by its players'.
 */
export function readTeamList(text: string): ListedTeam[] {
  const teams: ListedTeam[] = [];
  for (const [at, line] of text.split(/\r?\n/).entries()) {
    if (line.trim() === '' || (at === 0 && HEADINGS.test(line))) continue;
    placed(`Line ${at + 1}`, () => {
      const [team, cells] = line.trimEnd().includes('\t') ? pasted(line, teams.at(-1)) : typed(line);
      const players = playersIn(cells.map((cell) => cell.trim()).filter(Boolean));
      teams.push({ name: parseName(team ?? players.map(({ name }) => name).join(' & ')), players });
    });
  }
  return teams;
}

type Line = [team: string | undefined, cells: string[]];

/** A spreadsheet often names a team on its first row alone. */
function pasted(line: string, above: ListedTeam | undefined): Line {
  const [first = '', ...cells] = line.split('\t').map((cell) => cell.trim());
  return FIGURE.test(cells[0] ?? '') ? [undefined, [first, ...cells]] : [first || above?.name, cells];
}

function typed(line: string): Line {
  const [, team, players = ''] = /^(?:([^:]*):)?(.*)$/s.exec(line) ?? [];
  const parts = players.split(/[,;]/).map((part) => part.trim());
  const cells = parts.flatMap((part) => {
    const [, name = '', last = ''] = /^(.*\S)\s+\(?([^\s()]+)\)?$/.exec(part) ?? [];
    return FIGURE.test(last) ? [name, last] : part;
  });
  return [team, cells];
}

/** A figure inside a name shows that two players have run together. */
function oneName(cell: string): string {
  const inside = cell
    .split(/[\s()&/]+/)
    .filter(Boolean)
    .slice(1, -1);
  if (!inside.some((word) => FIGURE.test(word))) return parseName(cell);
  throw new Refusal(
    `${quote(cell)} looks like two players. Put a comma between them, as in Ann Albatross 4, Bo Bunker 9.`,
  );
}

function playersIn(cells: readonly string[]): ListedPlayer[] {
  const players: ListedPlayer[] = [];
  for (const cell of cells) {
    const last = players.at(-1);
    if (!FIGURE.test(cell)) players.push({ name: oneName(cell) });
    else if (last && last.handicap === undefined) last.handicap = parseHandicap(cell);
    else
      throw new Refusal(
        `${quote(cell)} is nobody's handicap. Write one after each name, as in Ann Albatross 4.5.`,
      );
  }
  if (players.length > 0) return players;
  throw new Refusal(
    'The team has no players. Write them after it, as in Owls: Ann Albatross 4, Bo Bunker 9.',
  );
}
