import { note, present } from '../../../report.js';
import type { Handicap } from '../../operations/read/handicap.js';
import { indexText, indexWorking, NOT_OFFICIAL, scoreNotes, scoresTable } from '../../reports/handicap.js';
import { LATEST } from '../../scoring/handicaps/handicap-index.js';
import { LineChart } from './charts.js';
import { dateText, Facts } from './figures.js';
import type { Html } from './layout.js';
import { Parts } from './parts.js';
import { Table } from './table.js';

const SCORES_CHARTED = 100;

/** A player's index, how it has moved, and the scores that it is taken from. */
export function HandicapRecord({ record }: { record: Handicap }): Html {
  const { name, index, scores } = record;
  const charted = scores.slice(-SCORES_CHARTED).filter((score) => score.index !== null);
  const indexes = charted.map((score) => score.index);
  const latest = scores.slice(-LATEST);
  return (
    <>
      <section class="panel">
        <h2>Handicap record</h2>
        <Facts facts={[index !== null && ['Index', indexText(index)]]} />
        {charted.length > 1 && (
          <LineChart
            label={`The index after each score, oldest first: ${indexes.map(indexText).join(', ')}`}
            series={[{ name, values: indexes }]}
            marks={[
              { at: 0, text: 'Oldest' },
              { at: charted.length - 1, text: 'Latest' },
            ]}
            lowIsBetter
            textOf={indexText}
          />
        )}
        <Parts parts={[present(indexWorking(record)).join(' '), NOT_OFFICIAL]} />
      </section>
      <Table
        {...scoresTable(latest.toReversed().map((score) => ({ ...score, date: dateText(score.date) })))}
        label="Handicap record, latest first"
        without={['course']}
        aside={({ course, holes }) => <small>{holes === 9 ? `${course} · nine holes` : course}</small>}
      />
      <Parts
        parts={[
          ...scoreNotes(latest),
          scores.length > LATEST && note(`These are the latest ${LATEST} of ${scores.length} scores.`),
        ]}
      />
    </>
  );
}
