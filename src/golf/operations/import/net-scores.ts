import { blank, type Notice, notice, retry } from '../../../advice.js';
import { Refusal } from '../../../refusal.js';
import { count, list } from '../../../words.js';
import type { Cards } from '../../files/cards.js';
import type { FileRound } from '../../files/score-file.js';
import { addedUp, grossScore, hasHandicap, strokesOfResults } from '../../scoring/card.js';
import { allocateStrokes, playingHandicap } from '../../scoring/handicap.js';
import { hasOneBall, playOf } from '../../scoring/play.js';
import { parseResult, type Result, strokesOf } from '../../scoring/result.js';
import { cardOf } from '../../scoring/side.js';
import { teeNamed } from '../../scoring/tee.js';
import type { RoundSetup } from '../../scoring/tournament.js';
import { loadField } from '../../store/field.js';
import type { StoredTournament } from '../../store/tournaments.js';
import type { Job } from '../write/command.js';
import type { RoundOutcome } from './import-round.js';
import type { TeeOfRow } from './tees.js';

/** The round's cards with gross scores: where its holes are net, with the strokes added back, or as totals. */
export function grossCards(
  given: FileRound,
  { holes, tees }: RoundSetup,
  teeOf: TeeOfRow,
  notices: Notice[],
): Cards {
  const { cards, place } = given;
  if (!given.hasNetHoles) return cards;
  const found = { holes: 0, totals: 0, lost: [] as string[] };
  const gross = cards.copy((row) => {
    if (!cards.grid.hasResults(row)) return {};
    const [net, card = {}] = [cards.grid.card(row, holes), cards.details[row]];
    const sum = addedUp(strokesOfResults(net));
    const total = card.gross ?? (sum === card.net ? sum : undefined);
    const received = total && card.net ? total - card.net : card.playingHandicap;
    const { strokeIndexes } = teeNamed(tees, teeOf(row) ?? tees[0].name) ?? tees[0];
    if (!strokeIndexes || received === undefined) {
      if (total) found.totals++;
      else found.lost.push(cards.names[row] ?? '');
      return { results: [], details: { ...card, total } };
    }
    found.holes++;
    // On a finished card, 0 is a net score and not a hole unplayed.
    const withStrokes = (strokes: number, at: number): Result | null =>
      net[at] === 'X' || (!net[at] && !total)
        ? (net[at] ?? null)
        : parseResult(String((strokesOf(net[at] ?? null) ?? 0) + strokes));
    return { results: allocateStrokes(received, strokeIndexes).map(withStrokes) };
  });
  const say = (text: string, ...advice: Notice['advice']): number =>
    notices.push(notice(`${place}: Its holes add up to Net, so they are net scores. ${text}`, ...advice));
  if (found.holes > 0) say('The strokes received are added back.');
  const giveIndexes = retry('store the holes', { strokeIndex: blank('LIST'), replace: true });
  if (found.totals > 0) say('With no stroke indexes, Total alone is stored.', giveIndexes);
  if (found.lost.length > 0) say(`Nothing is stored of the unfinished cards of ${list(found.lost)}.`);
  return gross;
}

/** A wrong reading shows in the first cards as well as in a million. */
const CARDS_CHECKED = 2000;

/** Warns where the file's Net is not what the stored handicaps and rules make it. */
export function checkNets(
  { db, notices }: Job,
  tournament: StoredTournament,
  { given, ids, imported }: RoundOutcome,
): void {
  const stated = new Map<number, number>();
  for (let row = 0; row < ids.length && stated.size < CARDS_CHECKED; row++) {
    const net = given.cards.details[row]?.net;
    if (net !== undefined) stated.set(ids[row] ?? 0, net);
  }
  const round = tournament.rounds.find(({ number }) => number === imported.round);
  if (!round || stated.size === 0 || hasOneBall(playOf(tournament, round))) return;
  let hasHandicaps = false;
  const differences = loadField(db, tournament, [round], [...stated.keys()]).flatMap((entry) => {
    const card = cardOf(round, entry);
    const { scored, strokes } = grossScore(card);
    if (strokes === null || scored < round.holes) return [];
    hasHandicaps ||= hasHandicap(card);
    try {
      const [net, theirs = net] = [strokes - playingHandicap(tournament, round, card), stated.get(entry.id)];
      return Math.abs(net - theirs) > 0.5 ? `${entry.name} (${theirs}, not ${net})` : [];
    } catch (error) {
      // An index cannot be checked until its tee has a rating.
      if (error instanceof Refusal) return [];
      throw error;
    }
  });
  if (differences.length === 0) return;
  const advice = hasHandicaps
    ? retry('give the allowance that the file used, if that is why', { allowance: blank('PERCENT') })
    : retry('say which column holds the handicaps', { column: blank('HEADING=handicap') });
  const text = `${given.place}: In round ${round.number}, its Net differs from ours for ${count(differences.length, 'player')}: ${list(differences)}.`;
  notices.push(notice(text, advice));
}
