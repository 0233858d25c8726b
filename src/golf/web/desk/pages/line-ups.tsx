import { present } from '../../../../report.js';
import { list } from '../../../../words.js';
import type { Matches } from '../../../operations/read/matches.js';
import type { RoundCards } from '../../../operations/read/round-cards.js';
import { pointsText } from '../../../reports/match-words.js';
import { handicapText } from '../../../reports/notation.js';
import { isBegun, isHandicapped } from '../../../scoring/cards/card.js';
import type { MatchSide, MatchStanding } from '../../../scoring/matches/match.js';
import type { Html } from '../../pages/layout.js';
import type { Competition } from './competition.js';

interface Week {
  competition: Competition;
  cards: RoundCards;
}

/** Blank until either has a point. */
const scoreText = (sides: readonly { points: number }[]): string =>
  sides.some(({ points }) => points > 0) ? sides.map(({ points }) => pointsText(points)).join(' – ') : '';

/** A player, with the way to say that they are away. A substitute's leads to the regular's absence. */
function Seat({ competition, cards, name }: Week & { name: string }): Html {
  const entry = cards.entries.find((each) => each.name === name);
  const regular = entry?.subFor ?? name;
  const marks = present([regular !== name && `for ${regular}`, entry?.status === 'absent' && 'absent']);
  const action = marks.length > 0 ? 'Change' : 'Away';
  return (
    <div class="seat">
      <span>
        <bdi>{name}</bdi> {marks.length > 0 && <mark>{marks.join(', ')}</mark>}
      </span>
      {!(entry && isBegun(entry.card)) && (
        <a href={competition.path('cards', { away: regular })} aria-label={`${action}: ${regular}`}>
          {action}
        </a>
      )}
    </div>
  );
}

function SideCells({ side, ...week }: Week & { side: MatchSide | undefined }): Html {
  const players = side?.players ?? [];
  const playsOff = (name: string): string => {
    const { card, score } = week.cards.cards.find(({ players }) => players.includes(name)) ?? {};
    return card && isHandicapped(card) ? handicapText(score?.handicap ?? null) : '–';
  };
  return (
    <>
      <td>
        {players.map(({ name }) => (
          <Seat {...week} name={name} />
        ))}
      </td>
      <td class="figure">{!side?.absent && players.map(({ name }) => playsOff(name)).join(', ')}</td>
      <td class="figure">{!side?.absent && players.map(({ strokes }) => strokes || '–').join(', ')}</td>
    </>
  );
}

function MatchRow({
  match,
  home,
  ...week
}: Week & { match: MatchStanding; home?: string | undefined }): Html {
  const sides = home && match.sides[1]?.team === home ? match.sides.toReversed() : match.sides;
  return (
    <tr>
      <SideCells {...week} side={sides[0]} />
      <SideCells {...week} side={sides[1]} />
      <td>{scoreText(sides) || (week.competition.round.closed && 'no result')}</td>
    </tr>
  );
}

/** The week's matches under their fixtures, and then whoever has none. */
export function LineUps({ board, ...week }: Week & { board: Matches }): Html {
  const { number } = week.competition.round;
  const matches = board.matches.filter(({ round }) => round === number);
  const fixtures = board.fixtures.filter(({ round }) => round === number);
  const inFixtures = new Set(fixtures.flatMap((fixture) => fixture.matches));
  const placed = new Set(
    matches.flatMap(({ sides }) =>
      sides.flatMap(({ players }) => players.flatMap(({ name, subFor }) => [name, subFor])),
    ),
  );
  const others = week.cards.entries.filter(({ name }) => !placed.has(name));
  return (
    <>
      {matches.length > 0 && (
        <div class="scrolls">
          <table class="list line-ups" aria-label="Line-ups">
            <thead>
              <tr>
                {['Player', 'Plays off', 'Strokes', 'Against', 'Plays off', 'Strokes', 'Points'].map(
                  (heading) => (
                    <th scope="col">{heading}</th>
                  ),
                )}
              </tr>
            </thead>
            {fixtures.map(({ teams, matches: labels }) => (
              <tbody>
                <tr class="fixture">
                  {teams.map(({ name }) => (
                    <th scope="rowgroup" colspan={3}>
                      <bdi>{name}</bdi>
                    </th>
                  ))}
                  <td>{scoreText(teams)}</td>
                </tr>
                {matches
                  .filter(({ match }) => labels.includes(match))
                  .map((match) => (
                    <MatchRow {...week} match={match} home={teams[0]?.name} />
                  ))}
              </tbody>
            ))}
            <tbody>
              {matches
                .filter(({ match }) => !inFixtures.has(match))
                .map((match) => (
                  <MatchRow {...week} match={match} />
                ))}
            </tbody>
          </table>
        </div>
      )}
      {others.length > 0 && matches.length > 0 && (
        <p class="hint">
          With no match this week:{' '}
          {list(
            others.map(({ name }) => name),
            24,
          )}
          .
        </p>
      )}
      {matches.length === 0 && (
        <div class="unpaired">
          {others.map(({ name }) => (
            <Seat {...week} name={name} />
          ))}
        </div>
      )}
    </>
  );
}
