import type { Child } from 'hono/jsx';
import { count } from '../../../../words.js';
import { STATUSES } from '../../../operations/options/cards.js';
import type { RoundCard, RoundCards } from '../../../operations/read/round-cards.js';
import { standingsTable } from '../../../reports/standings.js';
import { isBegun } from '../../../scoring/cards/card.js';
import { formatOf } from '../../../scoring/contests/format.js';
import type { Html } from '../../pages/layout.js';
import { Table } from '../../pages/table.js';
import { Notices } from '../forms/advice.js';
import { problemOf } from '../forms/submit.js';
import { CardPad } from './card-pad.js';
import { Closing } from './closing.js';
import { type Competition, oneNamed } from './competition.js';
import { Go, Panel } from './parts.js';

const LEADERS_SHOWN = 5;

function summaryOf({ tournament, round }: RoundCards, { status, score, card, isMissing }: RoundCard): string {
  const { points, handicapped, wording } = formatOf(tournament);
  if (status) return STATUSES[status];
  if (!isBegun(card)) return isMissing ? '' : 'No card';
  if (!score) return 'In';
  if (isMissing || (round.hasMatches && !tournament.rules.league)) return count(score.played, 'hole');
  if (points)
    return score.score === null ? 'No points' : (wording?.text(score.score) ?? `${score.score} pts`);
  const hasPickUp = score.scored < score.played;
  if ((hasPickUp && tournament.rules.maxScore === null) || (!hasPickUp && score.strokes === null))
    return STATUSES.incomplete;
  // Under a maximum score, a pick-up leaves no total of the strokes played, but still a result.
  const result =
    score.net !== null &&
    (handicapped ? `net ${score.net}` : (hasPickUp || score.net !== score.strokes) && `counts ${score.net}`);
  return [!hasPickUp && score.strokes, result].filter(Boolean).join(', ');
}

function Keys(): Html {
  return (
    <dl class="keys">
      {Object.entries({
        '2 – 9': 'strokes, then the next hole',
        '1 0': 'ten or more',
        '1 Space': 'a hole in one',
        'X or 0': 'picked up',
        '-': 'not played',
        T: 'the total alone',
        'N Enter': 'no return',
        Enter: 'save, then the next card',
        Esc: 'cancel',
      }).map(([key, does]) => (
        <div>
          <dt>
            <kbd>{key}</kbd>
          </dt>
          <dd>{does}</dd>
        </div>
      ))}
    </dl>
  );
}

/** What everyone at the bar is asking. A board that cannot be ranked has a notice already. */
export async function leadersOf({ page, tournament, round, where }: Competition): Promise<Child> {
  if (!round.hasScores || round.hasMatches) return null;
  const board = await page.repository
    .leaders({ ...(tournament.rules.league ? where : { tournament: tournament.name }), top: LEADERS_SHOWN })
    .catch((error) => void problemOf(error));
  const players = board?.players.slice(0, LEADERS_SHOWN) ?? [];
  return board && players.length > 0 && <Table {...standingsTable({ ...board, players })} label="Leaders" />;
}

interface FinderProps {
  competition: Competition;
  cards: RoundCards;
  /** Whose card is open. */
  current?: string | undefined;
  autofocus: boolean;
}

export function Finder({ competition: { path }, cards, current, autofocus }: FinderProps): Html {
  const missing = cards.cards.filter(({ isMissing }) => isMissing);
  const lists = {
    Missing: missing,
    In: cards.cards.filter(({ isMissing, status }) => !isMissing && status !== 'absent'),
  };
  return (
    <section class="panel finder" aria-label="Players">
      <label for="find">Find a player</label>
      <input id="find" type="search" placeholder="A few letters" autofocus={autofocus} />
      <div class="names" data-live="names">
        {Object.entries(lists).map(([title, list]) => (
          <>
            <h2>
              {title} <span>{list.length}</span>
            </h2>
            <ul aria-label={title}>
              {list.map((each) => (
                <li>
                  <a
                    href={path('cards', { player: each.name })}
                    aria-current={each.name === current ? 'true' : undefined}
                  >
                    <bdi>{each.name}</bdi> <small>{summaryOf(cards, each)}</small>
                  </a>
                </li>
              ))}
            </ul>
          </>
        ))}
      </div>
      <p class="hint" id="found" role="status" />
      <p class="hint">
        <a href={path('entries')}>Enter a late player</a>
      </p>
    </section>
  );
}

export async function cardsStep(competition: Competition): Promise<Child> {
  const { page, where, path } = competition;
  const cards = await page.repository.cards(where);
  if (cards.cards.length === 0) {
    return (
      <Panel title="Nobody is entered yet" hint="Cards are typed for the players who are entered.">
        <div class="buttons">
          <Go to={path('entries')} kind="primary">
            Enter the players
          </Go>
        </div>
      </Panel>
    );
  }
  const asked = page.query('player');
  const entry =
    asked === undefined
      ? undefined
      : (cards.cards.find(({ players }) => players.includes(asked)) ?? oneNamed(asked, cards.cards));
  return (
    <div class="cards">
      <Finder competition={competition} cards={cards} current={entry?.name} autofocus={!entry} />
      <div class="stack">
        <Notices page={page} of={cards.notices} />
        {entry ? (
          <CardPad competition={competition} cards={cards} entry={entry} />
        ) : (
          <Closing competition={competition} cards={cards.cards} />
        )}
        <Keys />
        {!entry && <div data-live="leaders">{await leadersOf(competition)}</div>}
      </div>
    </div>
  );
}
