import { raw } from 'hono/html';
import { NotFound } from '../../../refusal.js';
import { note } from '../../../report.js';
import { count } from '../../../words.js';
import type { Leaderboard } from '../../operations/read/leaderboard.js';
import type { ScorecardRound } from '../../operations/read/scorecard.js';
import { indexText } from '../../reports/handicap.js';
import { divisionText, handicapText, positionText } from '../../reports/notation.js';
import {
  handicapWorkingText,
  holesScored,
  maximumText,
  pointsText,
  SCORE_LABELS,
  teeText,
  totalsText,
} from '../../reports/scorecard.js';
import { isByStrokes, scoreColumn, starNote, thruText } from '../../reports/standings.js';
import { SCORE_NAMES } from '../../scoring/cards/statistics.js';
import type { Standing } from '../../scoring/contests/standing.js';
import { hasMatches, playOf } from '../../scoring/tournament.js';
import type { PageRequest } from '../site/page-request.js';
import { type Address, cameFrom, profilePath } from '../site/paths.js';
import { roundWord } from './board.js';
import { Card, CardKey } from './card.js';
import { capitalised, dateText, Facts, shareFact, ToPar, withMinus } from './figures.js';
import { Details, type Html, Layout } from './layout.js';
import { Parts, Warnings } from './parts.js';
import { PlayerMatches } from './player-matches.js';
import { Race } from './race.js';
import { cellContent } from './table.js';
import { TeeTime } from './tee-time.js';

/** For markup that depends on its data alone: it is drawn again only when the data is another object. */
export function pure<Data extends object>(draw: (data: Data) => Html): (data: Data) => Html {
  const drawn = new WeakMap<Data, Html>();
  return (data) => {
    const html = drawn.get(data) ?? raw(String(draw(data)));
    drawn.set(data, html);
    return html;
  };
}

export function scorecardPage(request: PageRequest, address: Address): Html {
  const { data } = request;
  const tournament = data.tournament(address.tournament);
  const player = data.player(address.number ?? 0);
  if (!player || !data.isEntered(tournament, player)) {
    throw new NotFound('This player is not in the tournament.');
  }
  const board = data.topOfBoard(tournament);
  const standing = hasMatches(tournament)
    ? undefined
    : board.players.find(({ name, players = [name] }) => players.includes(player.name));
  const hasRace =
    !hasMatches(tournament) && tournament.rounds.every((round) => playOf(tournament, round) === 'individual');
  const card = data.scorecard(tournament, player.name);
  const index = data.index(tournament, player);
  const { handicap = null, round } = card.rounds.at(-1) ?? {};
  const when = tournament.rounds.length > 1 ? ` in ${roundWord(tournament).toLowerCase()} ${round}` : '';
  const details = [
    tournament.name,
    index !== null && `Index ${indexText(index)}`,
    handicap !== null && `Playing handicap ${handicapText(handicap)}${when}`,
    card.division && divisionText(card.division),
    card.team,
    card.amateur && 'Amateur',
    !tournament.rules.league && card.status && capitalised(`${card.status} in round ${card.statusRound}`),
  ];

  return (
    <Layout request={request} tournament={tournament} title={player.name} details={details}>
      <TeeTime request={request} tournament={tournament} card={card} />
      <Warnings of={card} />
      {standing && board.noHandicap.includes(standing.name) && (
        <p class="panel warning">This card has no result until it has a handicap.</p>
      )}
      {standing && <StandingFacts board={board} standing={standing} />}
      {hasMatches(tournament) && (
        <PlayerMatches request={request} tournament={tournament} name={player.name} />
      )}
      {(tournament.rules.league ? weekCards : roundCards)(card.rounds)}
      {hasRace &&
        !isByStrokes(board) &&
        standing?.score !== null &&
        card.rounds.some(({ strokes, totals }) => strokes !== null && !totals) && (
          <Race data={data} tournament={tournament} board={board} name={player.name} />
        )}
      <footer>
        <a href={`${request.href(profilePath(player))}#${cameFrom(tournament)}`}>Profile and all rounds</a>
      </footer>
    </Layout>
  );
}

function StandingFacts({ board, standing }: { board: Leaderboard; standing: Standing }): Html {
  const score = scoreColumn(board);
  const { strokes, net, decidedBy, partRounds } = standing;
  const totalText = (total: number | null): string => `${total ?? '–'}${partRounds.length > 0 ? '*' : ''}`;
  return (
    <>
      <Facts
        facts={[
          [
            standing.players ? 'Side’s position' : 'Position',
            withMinus(positionText(standing)),
            decidedBy ?? '',
          ],
          !isByStrokes(board) && [score.heading, cellContent(score, standing)],
          standing.status === 'playing' && ['Thru', withMinus(thruText(board, standing))],
          [net === null ? 'Total' : 'Gross', totalText(strokes)],
          net !== null && ['Net', totalText(net)],
        ]}
      />
      <Parts parts={[starNote([standing])]} />
    </>
  );
}

/** Latest first, since that is the one being followed. */
const cardsNamed = (word: string): ((rounds: ScorecardRound[]) => Html) =>
  pure((rounds) => (
    <>
      {rounds.toReversed().map((round) => (
        <RoundCard word={word} round={round} />
      ))}
      {rounds.some(({ totals, holes }) => !totals && holes.some(({ par }) => par !== null)) && (
        <CardKey withShots={rounds.some(({ holesWithShots }) => holesWithShots > 0)} />
      )}
    </>
  ));

const [roundCards, weekCards] = [cardsNamed('Round'), cardsNamed('Week')];

function RoundCard({ word, round }: { word: string; round: ScorecardRound }): Html {
  const { strokes, net, points, putts, scrambles, holes } = round;
  const working = handicapWorkingText(round);
  const maximum = maximumText(round);
  const scored = holesScored(round);
  return (
    <section class="panel">
      <header>
        <div>
          <h2>
            {word} {round.round}
          </h2>
          <Details
            items={[
              round.side && `One ball: ${round.side}`,
              round.course,
              teeText(round),
              dateText(round.date),
              round.status && capitalised(round.status),
            ]}
          />
        </div>
        {(strokes !== null || points !== null) && (
          <p class="result">
            <b>{strokes}</b> {round.toPar !== null && <ToPar score={round.toPar} />}
            {strokes !== null && scored < holes.length && <small>over {count(scored, 'hole')}</small>}
            {maximum && <small>counts {round.counted}</small>}
            {points !== null ? (
              <small>{pointsText([round])?.replace('(-', '(−')}</small>
            ) : (
              net !== null && <small>net {net}</small>
            )}
          </p>
        )}
      </header>
      {round.totals ? <Parts parts={[totalsText(round.totals)]} /> : <Card round={round} />}
      <Facts
        facts={[
          ...SCORE_NAMES.map(
            (name): [string, number] | false => round[name] > 0 && [SCORE_LABELS[name], round[name]],
          ),
          shareFact('Greens', round.greensInRegulation, round.greenHoles),
          shareFact('Fairways', round.fairwaysHit, round.fairwayHoles),
          putts !== null && ['Putts', putts],
          scrambles !== null && ['Scrambles', scrambles],
        ]}
      />
      <Parts parts={[working && note(working), maximum && note(maximum)]} />
    </section>
  );
}
