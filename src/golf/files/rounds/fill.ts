import { quote } from '../../../words.js';
import { type Cards, type GivenCard, joinedMarks } from '../cards.js';
import { LOWEST_TOTAL } from '../cell-values.js';
import type { SheetRecord } from '../records/row.js';
import type { FileRound, GivenEntry } from '../score-file.js';
import { CARD_FIGURES, type Definition, MEANINGS, type Subject, TEE_FIGURES } from '../tables/meanings.js';
import { agree, agreeByHole, faultNamesake, tellingApart, type Values } from './agree.js';
import type { Place } from './places.js';
import { teeOfRound } from './tees.js';

const SUBJECTS: Partial<Record<string, Subject>> = Object.fromEntries(
  Object.entries<Definition>(MEANINGS).map(([meaning, { of }]) => [meaning, of]),
);

/** Puts what a record says into its round, its tee, its card and its player's entry. */
export function fill(
  round: FileRound,
  entries: Map<string, GivenEntry>,
  record: SheetRecord,
  place: Place,
): void {
  const { row, name } = record;
  const tee = teeNameOf(record, place);
  fillRound(round, record, place, tee);
  const { cards } = round;
  const { length } = cards.names;
  const player =
    name === undefined
      ? undefined
      : row.attempt(row.table.names[0], (each) => cards.enter(each, row.number), name);
  if (player === undefined) return;
  // The rows of single holes are held to each other below, at less cost.
  if (player < length && !row.table.isByHole && faultNamesake(record, cards, player)) return;

  const card = cardOf(record, cards.details[player] ?? {});
  agree(record, card, 'tee', tee);
  if (!isBare(card)) cards.details[player] = card;
  fillEntry(entries, cards.keys[player] ?? '', record, place);
  fillHoles(cards, player, record);
}

function teeNameOf({ given, row }: SheetRecord, place: Place): string | null | undefined {
  const { at, options } = row.table;
  if (given.tee !== undefined) return given.tee;
  if (place.tee !== undefined) return place.tee;
  return at.tee === undefined && options.tee === undefined ? place.part.tee : undefined;
}

function fillRound(
  round: FileRound,
  record: SheetRecord,
  place: Place,
  teeName: string | null | undefined,
): void {
  const { row, given, figures } = record;
  const tee =
    (teeName !== undefined && row.attempt(row.table.at.tee, (each) => teeOfRound(round, each), teeName)) ||
    round;
  // In a league, a card may be played ahead of its week.
  if (place.kind === 'numbered' && row.table.at.round === undefined) round.date ??= place.date;
  else agree(record, round, 'date', place.date, 'The round');
  round.course ??= place.course;
  // Beside the holes themselves, Holes may be how many each player has played so far.
  if (row.table.layout === 'totals') agree(record, round, 'holes', given.holes, 'The round');
  else if (given.holes) round.holes = Math.max(round.holes ?? 0, given.holes);
  for (const meaning in given) {
    const [subject, value] = [SUBJECTS[meaning], (given as Values)[meaning]];
    if (subject === 'round') agree(record, round, meaning, value, 'The round');
    if (subject === 'tee')
      agree(record, tee, meaning, value, teeName ? `The tee ${quote(teeName)}` : 'The round');
  }
  if (figures) for (const figure of TEE_FIGURES) agreeByHole(record, tee, figure);
}

function cardOf(record: SheetRecord, card: GivenCard): GivenCard {
  const { given, figures } = record;
  if (given.status) card.status = given.status;
  if (given.marks) Object.assign(card, joinedMarks(card, given));
  if (given.gross) card.gross = given.gross;
  if (given.statedPoints !== undefined) card.statedPoints = given.statedPoints;
  if (figures?.nets) card.net = withHole(card.net, figures.nets[0]);
  if (figures?.points) card.statedPoints = withHole(card.statedPoints, figures.points[0]);
  for (const meaning in given) {
    const subject = SUBJECTS[meaning];
    // Rows of single holes may each have their own time or group. The card's is the first.
    if ((meaning === 'time' || meaning === 'group') && record.row.table.isByHole)
      card[meaning] ??= given[meaning] as string;
    else if (subject === 'card' || subject === 'total')
      agree(record, card, meaning, (given as Values)[meaning]);
  }
  for (const figure of figures ? CARD_FIGURES : []) {
    if (!figures?.[figure]?.some((value) => value !== undefined)) continue;
    card.byHole ??= {};
    agreeByHole(record, card.byHole, figure);
  }
  return card;
}

/** Beside a Hole column, a Net or Points is the hole's, unless it is so high that it is the card's again. */
function withHole(sum: number | undefined, value: number | undefined): number | undefined {
  if (value === undefined) return sum;
  return value >= LOWEST_TOTAL ? value : (sum ?? 0) + value;
}

function fillEntry(
  entries: Map<string, GivenEntry>,
  key: string,
  record: SheetRecord,
  { part }: Place,
): void {
  const entry = entries.get(key) ?? {};
  for (const meaning in record.given) {
    if (SUBJECTS[meaning] === 'entry') agree(record, entry, meaning, (record.given as Values)[meaning]);
  }
  if (part.division && record.row.table.at.division === undefined) entry.division ??= part.division;
  if (!isBare(entry)) entries.set(key, entry);
}

function fillHoles(
  cards: Cards,
  player: number,
  { row, results = [], firstHole = 1, columns }: SheetRecord,
): void {
  for (let at = 0; at < results.length; at++) {
    const result = results[at];
    if (!result) continue;
    const id = cards.grid.idOf(result);
    if (cards.grid.record(player, firstHole + at, id)) continue;
    row.fault(
      (columns ?? row.table.scores)[at],
      cards.twoResults(player, firstHole + at, id),
      tellingApart(row),
    );
  }
}

function isBare(values: object): boolean {
  for (const _ in values) return false;
  return true;
}
