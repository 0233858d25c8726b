import { numberOf } from '../scoring/values.js';

/** Each column's headings, in lower case and without spaces or punctuation. */
const HEADINGS = {
  name: 'name names player players golfer golfers playername playersname golfername fullname competitor',
  firstName: 'firstname forename givenname first',
  lastName: 'lastname surname familyname last',
  round: 'round rd rnd roundno roundnumber',
  course: 'course coursename',
  date: 'date playedon dateplayed',
  rating: 'rating courserating',
  slope: 'slope sloperating',
  closed: 'closed',
  status: 'status',
  handicap: 'handicap hcp hcap hdcp coursehandicap coursehcp',
  index: 'index handicapindex hcpindex',
  playingHandicap: 'playinghandicap playinghcp ph',
  tee: 'tee tees',
  nine: 'nine',
  net: 'net nett nettotal netscore',
  points: 'points pts',
  division: 'division div flight',
  team: 'team teamname',
  amateur: 'amateur',
  out: 'out',
  in: 'in',
  total: 'total tot',
  gross: 'gross grossscore',
  hole: 'hole holes holeno holenumber',
  par: 'par',
  strokeIndex: 'si strokeindex',
  strokes: 'strokes',
  score: 'score',
} as const;

export type ColumnName = keyof typeof HEADINGS;

const COLUMN_BY_HEADING = new Map(
  Object.entries(HEADINGS).flatMap(([column, headings]) =>
    headings.split(' ').map((heading) => [heading, column as ColumnName]),
  ),
);

/** `7`, `7th`, `H7`, `Hole no. 7`, `Hole 7 score`, `7 (par 4)`. */
const HOLE =
  /^(?:hole(?: ?no)?|h)?[\s_.#-]{0,3}(\d[\d.,e+]*)(?:st|nd|rd|th)?(?:[\s_]score)?(?:\s*\(.*\))?$/is;

export function columnNamed(heading: string): ColumnName | undefined {
  const lowerCase = heading.normalize('NFKC').toLowerCase();
  return COLUMN_BY_HEADING.get(lowerCase.replace(/[^\p{L}\d]/gu, ''));
}

/** Whether a header could have this over the names. A printed card has "Hole" there. */
export function headsNames(text: string): boolean {
  const name = text.startsWith("'") ? undefined : columnNamed(text);
  return name === 'name' || name === 'firstName' || name === 'lastName' || name === 'hole';
}

export function holeNamed(heading: string): number | undefined {
  const number = numberOf(HOLE.exec(heading.normalize('NFKC'))?.[1] ?? '');
  return Number.isInteger(number) && number < 100 ? number : undefined;
}
