import { hasTotals, PICKED_UP, playOf, type Round, type Row, type Tournament, teeOf } from './stored.js';

// A league's arithmetic as release 2 did it, frozen.

const ONE_BALL = ['foursomes', 'greensomes', 'scramble'];
const STANDARD_SLOPE = 113;

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
const tenths = (value: Row[string]): number => Math.round(Number(value) * 10);
const rounded = (numerator: number, denominator: number): number =>
  Math.floor((2 * numerator + denominator) / (2 * denominator));
const listIn = (text: Row[string]): number[] | undefined => (text ? JSON.parse(String(text)) : undefined);

/** The handicap after these scores over par, oldest first. */
export function leagueHandicap(rules: Row, overPar: readonly number[]): number {
  const [counted = 1, among = 1] = String(rules.league_handicap).split('/').map(Number);
  const best = overPar
    .slice(-among)
    .sort((a, b) => a - b)
    .slice(0, counted);
  const handicap = rounded(sum(best) * tenths(rules.league_percent), best.length * 1000);
  return Math.min(handicap, Number(rules.league_max ?? Infinity));
}

/** What a card with these terms counts toward later handicaps, if anything. */
export function overPar(tournament: Tournament, round: Round, player: number, card: Row): number | undefined {
  const entry = tournament.entries.get(player);
  const isVoid = entry?.status === 'disqualified' && entry.status_round === round.row.number;
  const tee = teeOf(round, card.tee);
  if (isVoid || tee.par === undefined || ONE_BALL.includes(playOf(tournament, round))) return undefined;
  const par = Number(tee.par);
  if (hasTotals(card)) return card.total === undefined ? undefined : Number(card.total) - par;

  const holes = Number(round.row.holes);
  const strokes = round.strokes.get(player)?.slice(0, holes);
  if (!strokes || strokes.includes(0)) return undefined;
  const pars = listIn(tee.pars);
  if (!pars) return strokes.includes(PICKED_UP) ? undefined : sum(strokes) - par;

  const handicap = playingHandicap(tournament.row, round, tee, card);
  const indexes = listIn(tee.stroke_indexes);
  const adjusted = strokes.map((onHole, at) => {
    const order = indexes?.filter((other) => other <= (indexes[at] ?? 0)).length;
    // Net double bogey, or par + 5 where that cannot be told.
    const over = handicap === undefined || !order ? 5 : 2 + Math.floor((handicap + holes - order) / holes);
    const most = (pars[at] ?? 0) + over;
    return onHole === PICKED_UP || (tournament.row.league_cap && onHole > most) ? most : onHole;
  });
  return sum(adjusted) - par;
}

function playingHandicap(rules: Row, round: Round, tee: Row, card: Row): number | undefined {
  const given = card.league_handicap ?? card.playing_handicap;
  if (given !== undefined) return Number(given);
  const course = courseHandicap(rules, Number(round.row.holes), tee, card);
  if (!course) return undefined;
  const above = round.teesInPlay.map(
    (number) => Number(tee.par) - Number(teeOf(round, number).par ?? tee.par),
  );
  const extra = rules.format === 'net' ? Math.max(0, ...above) : 0;
  return rounded(course[0] * tenths(rules.allowance), course[1] * 1000) + extra;
}

function courseHandicap(
  rules: Row,
  holes: number,
  { rating, slope, par }: Row,
  { handicap, handicap_index: index }: Row,
): [numerator: number, denominator: number] | undefined {
  if (handicap !== undefined) return [tenths(handicap), holes < Number(rules.handicap_holes ?? 18) ? 20 : 10];
  if (index === undefined || rating === undefined || slope === undefined) return undefined;
  const offSlope = rounded(tenths(index) * holes, 18) * Number(slope);
  return [offSlope + tenths(Number(rating) - Number(par)) * STANDARD_SLOPE, 10 * STANDARD_SLOPE];
}
