import { blank, type Notice, notice, retry } from '../../../advice.js';
import { list } from '../../../words.js';
import type { Cards } from '../../files/cards.js';
import type { FileRound } from '../../files/score-file.js';
import { addedUp, strokesOfResults } from '../../scoring/cards/card.js';
import { parseResult, type Result, strokesOf } from '../../scoring/cards/result.js';
import { teeNamed } from '../../scoring/cards/tee.js';
import { allocateStrokes } from '../../scoring/handicaps/handicap.js';
import type { RoundSetup } from '../../scoring/tournament.js';
import type { TeeOfRow } from './terms.js';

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
