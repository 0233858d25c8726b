import { NotFound } from '../../../refusal.js';
import { note, present, unbroken } from '../../../report.js';
import { count } from '../../../words.js';
import type { ProfileRound } from '../../operations/read/profile.js';
import { indexText } from '../../reports/handicap.js';
import { decimal, signed } from '../../reports/notation.js';
import { averageNotes, countedRounds, roundsTable, trendTable } from '../../reports/profile.js';
import type { PageRequest } from '../site/page-request.js';
import { type Address, scorecardPath } from '../site/paths.js';
import { dateText, type Fact, Facts, shareFact, withMinus } from './figures.js';
import { FormChart } from './form-chart.js';
import { type Html, Layout } from './layout.js';
import { Parts } from './parts.js';
import { Name, Table } from './table.js';

/** About two years of a weekly golfer's, and as many as a phone can show. */
const ROUNDS_CHARTED = 100;

/** A tournament with no score yet has no line among the rounds, so the latest get links of their own. */
const LATEST_LINKED = 3;

export function profilePage(request: PageRequest, address: Address): Html {
  const { data } = request;
  const player = data.player(address.number ?? 0);
  const entered = player ? data.tournamentsOf(player) : [];
  // One answer for both, so that counting through the addresses tells nothing of the members.
  if (!player || entered.length === 0) throw new NotFound('This player is in no tournament.');
  const record = data.profile(player);
  const { rounds, putts, puttHoles } = record;
  const index = data.latestIndex(player);
  const trend = trendTable(record);

  const byName = new Map(entered.map((each) => [each.name, each]));
  const linkTo = (name: string): string | undefined => {
    const tournament = byName.get(name);
    return tournament && request.href(scorecardPath(tournament, player));
  };
  const aside = ({ tournament, course, round, date, holes }: ProfileRound): Html => (
    <small>
      {present([
        (byName.get(tournament ?? '')?.rounds ?? 1) > 1 && `Round ${round}`,
        course,
        unbroken(dateText(date)),
        holes === 9 && 'nine holes',
      ]).join(' · ')}
    </small>
  );

  return (
    <Layout
      request={request}
      covers={entered}
      origins={entered}
      title={player.name}
      details={['Profile', count(entered.length, 'tournament'), count(rounds.length, 'round')]}
    >
      <h2>Cards and tee times</h2>
      <nav class="series-list" aria-label="Latest tournaments">
        {entered.slice(0, LATEST_LINKED).map(({ name }) => (
          <a class="panel" href={linkTo(name)}>
            <Name name={name} />
          </a>
        ))}
      </nav>
      <Facts
        facts={[
          index !== null && ['Index', indexText(index), 'as last entered'],
          ['Average', decimal(record.avgStrokes)],
          ['Gained a round', withMinus(signed(record.avgStrokesGained))],
          ...record.byPar
            .filter(({ holes }) => holes > 0)
            .map(({ par, avgStrokes }): Fact => [`Par ${par}s`, decimal(avgStrokes)]),
        ]}
      />
      <Facts
        facts={[
          shareFact('Greens', record.greensInRegulation, record.greenHoles),
          shareFact('Fairways', record.fairwaysHit, record.fairwayHoles),
          putts !== null && puttHoles !== null && ['Putts a hole', decimal(putts / puttHoles)],
        ]}
      />
      <FormChart rounds={countedRounds(record).slice(-ROUNDS_CHARTED)} kind="panel" />
      {trend && <Table {...trend} label="The latest rounds, and those before" />}
      <Table
        {...roundsTable(rounds.toReversed())}
        label="Rounds, latest first"
        without={['date', 'round', 'holes']}
        linkTo={linkTo}
        aside={aside}
      />
      <Parts
        parts={[
          note('Gained is how many strokes better a round was than the field’s average.'),
          ...averageNotes(record),
        ]}
      />
    </Layout>
  );
}
