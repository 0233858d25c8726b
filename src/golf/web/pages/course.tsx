import { unlessLacking } from '../../../refusal.js';
import type { Column } from '../../../report.js';
import { count, list } from '../../../words.js';
import type { SiteTournament } from '../../operations/read/snapshot.js';
import type { HoleStatistics, Statistics } from '../../operations/read/statistics.js';
import { decimal, signed } from '../../reports/notation.js';
import { holesTable } from '../../reports/statistics.js';
import { sum, upTo } from '../../scoring/arithmetic.js';
import { lastOf, roundsShown } from '../../scoring/tournament.js';
import type { PageRequest } from '../site/page-request.js';
import { type Address, coursePath } from '../site/paths.js';
import { type Bar, BarChart } from './charts.js';
import { datesText, type Fact, Facts, parClass, withMinus } from './figures.js';
import { type Html, Layout, type Tab, Tabs } from './layout.js';
import { Table } from './table.js';

const MOST_BARS = 18;

const RANK: Column<HoleStatistics> = { heading: 'Rank', value: ({ rank }) => rank ?? '-' };

export function coursePage(request: PageRequest, address: Address): Html {
  const tournament = request.data.tournament(address.tournament);
  const rounds = roundsShown(tournament);
  const overall = overAllRounds(request, tournament);
  const round = address.number ?? (overall ? undefined : lastOf(rounds).number);
  const stats = overall && round === undefined ? overall : request.data.statistics(tournament, round);
  const { par } = stats;
  const ranked = stats.holes
    .filter(({ rank }) => rank !== null)
    .sort((a, b) => (a.rank ?? 0) - (b.rank ?? 0));
  const hasHoles = stats.holes.some(({ avgStrokes }) => avgStrokes !== null);
  const { columns, rows } = holesTable(stats);
  const tab = (number?: number): Tab => ({
    label: number ? `R${number}` : 'All rounds',
    href: request.href(coursePath(tournament, number)),
    isCurrent: number === round,
  });

  return (
    <Layout
      request={request}
      tournament={tournament}
      section="Course"
      title={tournament.name}
      details={[
        stats.course,
        datesText(
          tournament.rounds
            .filter(({ number }) => stats.roundsShown.includes(number))
            .map(({ date }) => date),
        ),
        par !== null && `Par ${par}`,
      ]}
    >
      <div class="toolbar">
        <h2>{hasHoles || stats.cards > 0 ? 'How the course played' : 'No scores yet'}</h2>
        {rounds.length > 1 && (
          <Tabs
            label="Rounds"
            tabs={[...(overall ? [tab()] : []), ...rounds.map(({ number }) => tab(number))]}
          />
        )}
      </div>
      <Facts
        facts={[
          stats.cards > 0 && [
            'Average',
            decimal(stats.avgStrokes),
            stats.avgToPar === null ? '' : withMinus(signed(stats.avgToPar)),
          ],
          stats.cards > 0 && ['Low round', stats.spread[0]?.strokes],
          holeFact('Hardest', ranked, ranked[0]),
          holeFact('Easiest', ranked, ranked.at(-1)),
        ]}
      />
      {ranked.length > 0 && (
        <section class="panel">
          <h2>Hole difficulty</h2>
          <p class="note">Average strokes to par on each hole. Above the line is harder.</p>
          <BarChart
            label="Average strokes to par on each hole, as in the table below"
            bars={stats.holes.map(difficultyBar)}
          />
        </section>
      )}
      {stats.cards > 0 && <Spread {...stats} />}
      {(hasHoles || stats.cards === 0) && (
        <Table
          label="Hole by hole"
          rows={rows}
          columns={ranked.length > 0 ? columns.toSpliced(4, 0, RANK) : columns}
        />
      )}
    </Layout>
  );
}

/** Nothing, where the rounds differ in course or pars. */
function overAllRounds({ data }: PageRequest, tournament: SiteTournament): Statistics | undefined {
  return unlessLacking(() => data.statistics(tournament));
}

/** Names a hole, with any that played just the same. */
function holeFact(label: string, ranked: HoleStatistics[], hole: HoleStatistics | undefined): Fact | false {
  if (!hole) return false;
  const level = ranked.filter(({ rank }) => rank === hole.rank).map(({ number }) => number);
  const names =
    level.length > 3 ? count(level.length, 'hole') : `${level.length > 1 ? 'Holes' : 'Hole'} ${list(level)}`;
  return [label, names, withMinus(signed(hole.avgToPar))];
}

function difficultyBar({ number, avgToPar }: HoleStatistics): Bar {
  const text = avgToPar === null ? '' : withMinus(signed(avgToPar));
  return { name: `${number}`, value: avgToPar ?? 0, kind: parClass(avgToPar), text };
}

function Spread({ spread, cards, par }: Statistics): Html {
  const [best = 0, worst = 0] = [spread[0]?.strokes, spread.at(-1)?.strokes];
  const width = Math.ceil((worst - best + 1) / MOST_BARS);
  const bars = upTo(Math.ceil((worst - best + 1) / width)).map((number): Bar => {
    const from = best + (number - 1) * width;
    const value = sum(
      spread.map(({ strokes, times }) => (strokes >= from && strokes < from + width ? times : 0)),
    );
    const kind = par === null ? 'level' : from + width <= par ? 'under' : from > par ? 'over' : 'level';
    return { name: `${from}`, value, kind, text: value ? `${value}` : '' };
  });
  return (
    <section class="panel">
      <h2>Spread of scores</h2>
      <p class="note">
        {count(cards, 'whole card')}, by total
        {width > 1 && `. Each bar covers ${width} totals, from the one under it`}.
      </p>
      <BarChart
        label={`Cards by total. ${bars.map(({ name, value }) => `${name}: ${value}`).join(', ')}`}
        bars={bars}
      />
    </section>
  );
}
