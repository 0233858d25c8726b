import type { Leaderboard } from '../../operations/read/leaderboard.js';
import type { SiteTournament, Snapshot } from '../../operations/read/snapshot.js';
import { scoreText } from '../../reports/notation.js';
import { sum } from '../../scoring/arithmetic.js';
import { holeNumbers } from '../../scoring/cards/tee.js';
import { FORMATS } from '../../scoring/contests/format.js';
import { lastOf } from '../../scoring/tournament.js';
import { LineChart } from './charts.js';
import { withMinus } from './figures.js';
import type { Html } from './layout.js';

interface RaceProps {
  data: Snapshot;
  tournament: SiteTournament;
  board: Leaderboard;
  name: string;
}

/** A player's running score against the leader's; for the leader, against the nearest rival's. */
export function Race({ data, tournament, board, name }: RaceProps): Html {
  const { rules, roundsShown } = board;
  const { points, quota } = FORMATS[rules.format];
  const rival = board.players.find((other) => other.position !== null && other.name !== name);
  const series = (rival ? [name, rival.name] : [name]).map((each) => ({
    name: each,
    // Players with different quotas do not start level.
    values: [quota ? null : 0, ...data.runningScore(tournament, each).flat()],
  }));

  const lengths = data.runningScore(tournament, name).map((round) => round.length);
  const shown = tournament.rounds.filter(({ number }) => roundsShown.includes(number));
  const starts = lengths.map((_, at) => sum(lengths.slice(0, at)));
  const marks =
    lengths.length > 1
      ? lengths.map((length, at) => ({ at: (starts[at] ?? 0) + length / 2, text: `R${roundsShown[at]}` }))
      : holeNumbers(lastOf(shown)).flatMap((number, at) =>
          number % 3 ? [] : { at: at + 1, text: `${number}` },
        );
  const textOf = (score: number): string => withMinus(scoreText(rules, score));
  const ends = series.map(
    (line) => `${line.name} ${textOf(line.values.findLast((value) => value !== null) ?? 0)}`,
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
        lowIsBetter={!points}
        textOf={textOf}
      />
    </section>
  );
}
