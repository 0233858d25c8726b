import { NotFound } from '../../../refusal.js';
import { thruText } from '../../reports/leaders.js';
import { handicapText, positionText, scoreText } from '../../reports/notation.js';
import { SCORE_LABELS } from '../../reports/scorecard.js';
import { FORMATS } from '../../scoring/format.js';
import type { Standing } from '../../scoring/ranking.js';
import { SCORE_NAMES } from '../../scoring/statistics.js';
import type { StoredPlayer } from '../../store/players.js';
import { playersNamed, playerWithId, tournamentsEntered } from '../../store/query/directory.js';
import type { Leaderboard } from '../../store/query/leaderboard.js';
import { runningScores } from '../../store/query/running-score.js';
import { type ScorecardRound, scorecard } from '../../store/query/scorecard.js';
import { type Address, profilePath } from '../site/paths.js';
import type { SiteTournament } from '../site/snapshot.js';
import type { Visit } from '../site/visit.js';
import { Card, CardKey } from './card.js';
import { LineChart } from './charts.js';
import { capitalised, dateText, Facts, Score, scoreHeading, shareFact, ToPar, withMinus } from './figures.js';
import { Details, type Html, Layout } from './layout.js';

export function scorecardPage(visit: Visit, address: Address): Html {
  const { snapshot } = visit;
  const tournament = snapshot.tournament(address.tournament);
  const player = playerWithId(snapshot.db, address.number ?? 0);
  if (!player || !tournamentsEntered(snapshot.db, player).includes(tournament.id)) {
    throw new NotFound('This player is not in the tournament.');
  }
  const board = snapshot.topOfBoard(tournament);
  const standing = board.players.find(({ name }) => name === player.name);
  const card = scorecard(snapshot.db, player.name, { tournament: tournament.name });
  const details = [
    tournament.name,
    card.division && `Division ${card.division}`,
    card.team,
    card.amateur && 'Amateur',
    card.status && capitalised(`${card.status} in round ${card.statusRound}`),
  ];

  return (
    <Layout visit={visit} tournament={tournament} title={player.name} details={details}>
      {standing && <StandingFacts board={board} standing={standing} />}
      {card.rounds.toReversed().map((round) => (
        <RoundCard round={round} />
      ))}
      <CardKey withShots={card.rounds.some(({ holesWithShots }) => holesWithShots > 0)} />
      {card.rounds.some(({ strokes }) => strokes !== null) && (
        <Race visit={visit} tournament={tournament} board={board} player={player} />
      )}
      <footer>
        <a href={visit.href(profilePath(player))}>Profile and all rounds</a>
      </footer>
    </Layout>
  );
}

function StandingFacts({ board, standing }: { board: Leaderboard; standing: Standing }): Html {
  const { score, strokes, net, decidedBy } = standing;
  return (
    <Facts
      facts={[
        ['Position', withMinus(positionText(standing)), decidedBy ?? ''],
        [scoreHeading(board.rules), <Score rules={board.rules} score={score} />],
        standing.status === 'playing' && ['Thru', withMinus(thruText(board, standing))],
        [net === null ? 'Total' : 'Gross', strokes ?? '–'],
        net !== null && ['Net', net],
      ]}
    />
  );
}

function RoundCard({ round }: { round: ScorecardRound }): Html {
  const { strokes, net, points, putts, scrambles } = round;
  return (
    <section class="panel">
      <header>
        <div>
          <h2>Round {round.round}</h2>
          <Details items={[round.course, dateText(round.date)]} />
        </div>
        {strokes !== null && (
          <p class="result">
            <b>{strokes}</b> <ToPar score={round.toPar} />
            {points !== null ? <small>{points} points</small> : net !== null && <small>net {net}</small>}
          </p>
        )}
      </header>
      <Card holes={round.holes} />
      <Facts
        facts={[
          ...SCORE_NAMES.map(
            (name): [string, number] | false => round[name] > 0 && [SCORE_LABELS[name], round[name]],
          ),
          shareFact('Greens', round.greensInRegulation, round.holesWithShots),
          shareFact('Fairways', round.fairwaysHit, round.fairwayHoles),
          putts !== null && ['Putts', putts],
          scrambles !== null && ['Scrambles', scrambles],
        ]}
      />
      {round.handicapWorking && (
        <p class="note">
          Playing handicap {handicapText(round.handicap)}: {round.handicapWorking}
        </p>
      )}
    </section>
  );
}

interface RaceProps {
  visit: Visit;
  tournament: SiteTournament;
  board: Leaderboard;
  player: StoredPlayer;
}

/** The running score against the leader's; for the leader, against the nearest rival's. */
function Race({ visit: { snapshot }, tournament, board, player }: RaceProps): Html {
  const { rules, roundsShown } = board;
  const rival = board.players.find(({ name, position }) => position !== null && name !== player.name);
  const players = [player, ...playersNamed(snapshot.db, rival ? [rival.name] : []).values()];
  const scores = runningScores(
    snapshot.db,
    tournament,
    players.map(({ id }) => id),
  );
  const series = scores.map(({ name, rounds }) => ({ name, values: [0, ...rounds.flat()] }));

  const lengths = scores[0]?.rounds.map((round) => round.length) ?? [];
  const starts = lengths.map((_, at) => lengths.slice(0, at).reduce((sum, length) => sum + length, 0));
  const marks =
    lengths.length > 1
      ? starts.map((start, at) => ({ at: start + (lengths[at] ?? 0) / 2, text: `R${roundsShown[at]}` }))
      : [3, 6, 9, 12, 15, 18]
          .filter((hole) => hole <= board.holes)
          .map((hole) => ({ at: hole, text: `${hole}` }));
  const textOf = (score: number): string => withMinus(scoreText(rules, score));
  const ends = series.map(
    ({ name, values }) => `${name} ${textOf(values.findLast((value) => value !== null) ?? 0)}`,
  );
  const against =
    rival?.position !== 1 ? 'the nearest rival' : board.final && !rival.tied ? 'the winner' : 'the leader';

  return (
    <section class="panel">
      <h2>{rival ? `Against ${against}` : 'Running score'}</h2>
      <LineChart
        label={`Running score, hole by hole, ending at: ${ends.join(', ')}`}
        series={series}
        marks={marks}
        dividers={starts.slice(1)}
        lowIsBetter={!FORMATS[rules.format].points}
        textOf={textOf}
      />
    </section>
  );
}
