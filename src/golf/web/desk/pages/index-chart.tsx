import type { Handicap } from '../../../operations/read/handicap.js';
import { indexText } from '../../../reports/handicap.js';
import { LineChart } from '../../pages/charts.js';
import type { Html } from '../../pages/layout.js';
import { Panel } from './parts.js';

const SCORES_CHARTED = 100;

/** How a player's calculated index has moved. */
export function IndexChart({ record: { name, scores } }: { record: Handicap }): Html | null {
  const indexes = scores.slice(-SCORES_CHARTED).flatMap(({ index }) => index ?? []);
  if (indexes.length < 2) return null;
  return (
    <Panel title="The index after each score">
      <LineChart
        label={`The index after each score, oldest first: ${indexes.map(indexText).join(', ')}`}
        series={[{ name, values: indexes }]}
        marks={[
          { at: 0, text: 'Oldest' },
          { at: indexes.length - 1, text: 'Latest' },
        ]}
        lowIsBetter
        textOf={indexText}
      />
    </Panel>
  );
}
