// These stand apart from the other headings, since a name that could be taken for one needs a leading '.

export const NAME_HEADINGS = {
  name: {
    firm: "Name, Names, Player, Players, Golfer, Golfers, Player name, Player's name, Golfer name, Full name, Competitor",
    loose: 'Member name, Competitor name, Member',
  },
  firstName: { firm: 'First name, Forename, Given name, First' },
  lastName: { firm: 'Last name, Surname, Family name, Last' },
  hole: { firm: 'Hole, Hole no, Hole number', loose: 'Hole num' },
};

/** Equal for two ways of writing a heading. */
export function headingKey(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\d]/gu, '');
}

const KEYS = new Set(
  [...Object.values(NAME_HEADINGS).flatMap(Object.values), 'Holes'].join().split(',').map(headingKey),
);

/** Whether a header could have this over the names. A printed card has "Hole" there. */
export function headsNames(text: string): boolean {
  return !text.startsWith("'") && KEYS.has(headingKey(text));
}
