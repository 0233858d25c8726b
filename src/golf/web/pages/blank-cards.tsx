import type { Child } from 'hono/jsx';
import { present } from '../../../report.js';
import type { BlankBall, BlankCard, BlankCards } from '../../operations/read/blank-cards.js';
import { formatText, handicapText, titleOf } from '../../reports/notation.js';
import { sum } from '../../scoring/arithmetic.js';
import { FORMATS } from '../../scoring/contests/format.js';
import { Details, type Html } from './layout.js';
import { standalonePage } from './report-page.js';

/** Scorecards to print and cut apart, as one file that needs no other. */
export function cardsPage(blank: BlankCards): string {
  return standalonePage(`${blank.tournament} · Scorecards`, 'blank-cards', <BlankCardList blank={blank} />);
}

function BlankCardList({ blank }: { blank: BlankCards }): Html {
  return (
    <main>
      {blank.cards.length === 0 && <p>Nobody plays this round.</p>}
      {blank.cards.map((card) => (
        <BlankCardView blank={blank} card={card} />
      ))}
    </main>
  );
}

const teeText = ({ name, rating, slope }: BlankBall['tee']): string =>
  [name && `${name} tee`, rating && slope && `${rating.toFixed(1)} / ${slope}`].filter(Boolean).join(' ');

/** A dot for each stroke received, and a plus for one given back. */
const marks = (strokes: number): string => (strokes < 0 ? '+' : '•').repeat(Math.abs(strokes));

/** What the marks mean, and where any strokes are that have no mark. */
function legendOf(balls: readonly BlankBall[]): string[] {
  const received = balls.flatMap((ball) => ball.received);
  const forPar = balls.map(
    ({ forPar, tee }) =>
      forPar > 0 && `${forPar} off the total for the ${tee.name ?? 'unnamed'} tee's higher par`,
  );
  return present([
    received.some(Boolean) &&
      (received.some((each) => each < 0) ? '• received, + given back' : '• a stroke received'),
    ...new Set(forPar),
  ]);
}

export function BlankCardView({ blank, card }: { blank: BlankCards; card: BlankCard }): Html {
  const { holes, rules, play } = blank;
  const { start, match, balls } = card;
  const { points, handicapped, holeMark } = FORMATS[rules.format];
  const extras = handicapped && !match ? [holeMark ? 'Up' : points ? 'Pts' : 'Net'] : [];
  const nines = holes.length > 9 ? [0, 9] : [0];
  const row = (
    label: Child,
    kind: string,
    cells: readonly Child[],
    total?: (from: number, to: number) => Child,
  ): Html => (
    <tr class={kind}>
      <th scope="row">{label}</th>
      {nines.flatMap((from) => [
        ...cells.slice(from, from + 9).map((cell) => <td>{cell}</td>),
        nines.length > 1 && <td class="sum">{total?.(from, from + 9)}</td>,
      ])}
      <td class="sum">{total?.(0, holes.length)}</td>
      {extras.map((extra) => (
        <td class="sum">{kind === 'numbers' && extra}</td>
      ))}
    </tr>
  );
  const figures = (label: string, values: readonly number[] | null, isAdded = true): Html | null =>
    values && row(label, 'figures', values, (from, to) => isAdded && sum(values.slice(from, to)));
  const marking = holeMark && `Result (${[1, 0, -1].map(holeMark).join(' ')})`;
  const legend = legendOf(balls);
  const empty = holes.map(() => '');
  const { details = [] } = titleOf(blank, formatText(rules), play !== 'individual' && play);

  return (
    <section class="blank-card">
      <header>
        <h2 dir="auto">{card.name}</h2>
        <Details
          items={[
            start && `Group ${start.group}`,
            start?.time,
            start && start.hole !== holes[0] && `from hole ${start.hole}`,
            match && `Match ${match.label} against ${match.against}`,
          ]}
        />
      </header>
      <Details
        items={[...new Set([blank.tournament, ...details, ...balls.map(({ tee }) => teeText(tee))])]}
      />
      <table aria-label={card.name}>
        {row('Hole', 'numbers', holes, (from, to) =>
          to - from === holes.length ? 'Total' : from ? 'In' : 'Out',
        )}
        {balls.map((ball, at) => (
          <>
            {ball.tee.name !== balls[at - 1]?.tee.name && [
              figures('Yards', ball.tee.yards),
              figures('Par', ball.tee.pars),
              figures('Stroke index', ball.tee.strokeIndexes, false),
            ]}
            {row(<BallLabel ball={ball} isMatch={match !== null} />, 'scores', ball.received.map(marks))}
          </>
        ))}
        {balls.length > 1 && row('Side', 'scores', empty)}
        {row(match ? 'Holes up' : (marking ?? (points ? 'Points' : 'Marker')), 'scores', empty)}
      </table>
      <div class="signatures">
        <span>Marker's signature</span>
        <span>Player's signature</span>
        {legend.length > 0 && <small>{legend.join('; ')}</small>}
      </div>
    </section>
  );
}

function BallLabel({
  ball: { name, index, strokes, quota },
  isMatch,
}: {
  ball: BlankBall;
  isMatch: boolean;
}): Html {
  const handicaps = [
    index !== null && `index ${handicapText(index)}`,
    strokes !== null && (isMatch ? `receives ${strokes}` : `plays off ${handicapText(strokes)}`),
    quota !== null && `quota ${quota}`,
  ];
  return (
    <>
      <bdi>{name}</bdi>
      <small>{handicaps.filter(Boolean).join(', ')}</small>
    </>
  );
}
