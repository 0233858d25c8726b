import { html } from 'hono/html';
import { upTo } from '../../scoring/arithmetic.js';
import type { Html } from './layout.js';
import { shared } from './shared.js';

// Charts are SVG placed in percentages, so they fill any width while their text keeps its size.

const MOST_GRID_LINES = 6;

const percent = (share: number): string => `${(100 * share).toFixed(2)}%`;

export interface Series {
  name: string;
  /** One for each step along the chart; `null` is passed over. */
  values: (number | null)[];
}

interface LineChartProps {
  /** What the chart shows, for those who cannot see it. */
  label: string;
  /** A solid line, then a dashed one. */
  series: Series[];
  /** Labels along the foot, each at a step. One is centred there, unless it starts or ends there. */
  marks: { at: number; text: string; side?: 'starts' | 'ends' }[];
  /** Steps at which to divide the chart. */
  dividers?: number[];
  /** The better score is always the higher on the page. */
  lowIsBetter: boolean;
  textOf: (value: number) => string;
}

export function LineChart({
  label,
  series,
  marks,
  dividers = [],
  lowIsBetter,
  textOf,
}: LineChartProps): Html {
  const known = series.map(({ values }) => values.filter((value) => value !== null));
  const least = Math.min(...known.map((values) => Math.min(...values)));
  const most = Math.max(...known.map((values) => Math.max(...values)));
  const step = roundStep((most - least) / (MOST_GRID_LINES - 1));
  const low = Math.floor(least / step) * step;
  const high = Math.max(low + step, Math.ceil(most / step) * step);
  const scale = { steps: Math.max(1, (series[0]?.values.length ?? 0) - 1), low, high, lowIsBetter };
  const grid = upTo((high - low) / step + 1)
    .map((line) => low + (line - 1) * step)
    .map((value) => ({ value, text: textOf(value) }));
  const [own, other] = series;

  return (
    <figure class={textOf(low).length > 5 || textOf(high).length > 5 ? 'chart worded' : 'chart'}>
      <svg role="img" aria-label={label}>
        <Frame scale={scale} grid={grid} dividers={dividers} marks={marks} />
        {other && <SharedLine scale={scale} kind="other" values={other.values} />}
        {own && <Line scale={scale} kind="own" values={own.values} />}
      </svg>
      {series.length > 1 && (
        <figcaption>
          {series.map(({ name }, at) => (
            <bdi class={at === 0 ? 'own' : 'other'}>{name}</bdi>
          ))}
        </figcaption>
      )}
    </figure>
  );
}

interface Scale extends Pick<LineChartProps, 'lowIsBetter'> {
  steps: number;
  low: number;
  high: number;
}

/** How far down the chart a value is, from 0 to 1. */
const depthOf = ({ low, high, lowIsBetter }: Scale, value: number): number =>
  (lowIsBetter ? value - low : high - value) / (high - low);

interface FrameProps extends Required<Pick<LineChartProps, 'dividers' | 'marks'>> {
  scale: Scale;
  grid: { value: number; text: string }[];
}

const Frame = shared(({ scale, grid, dividers, marks }: FrameProps) => {
  const x = (at: number): string => percent(at / scale.steps);
  const y = (value: number): string => percent(depthOf(scale, value));
  return (
    <>
      {grid.map(({ value, text }) => (
        <>
          <line class={value === 0 ? 'axis' : 'grid'} x2="100%" y1={y(value)} y2={y(value)} />
          <text class="value" x="-0.7em" y={y(value)} dy="0.35em">
            {text}
          </text>
        </>
      ))}
      {dividers.map((at) => (
        <line class="grid" x1={x(at)} x2={x(at)} y2="100%" />
      ))}
      {marks.map(({ at, text, side }) => (
        <text class={side} x={x(at)} y="100%" dy="1.7em">
          {text}
        </text>
      ))}
    </>
  );
});

/** Its points are in thousandths of the chart, since whole numbers are short and quick to write. */
function Line({ scale, kind, values }: { scale: Scale; kind: string; values: Series['values'] }): Html {
  let [points, across, down] = ['', 0, 0];
  values.forEach((value, at) => {
    if (value === null) return;
    across = Math.round((1000 * at) / scale.steps);
    down = Math.round(1000 * depthOf(scale, value));
    points += `${points && ' '}${across},${down}`;
  });
  return html`<g class="${kind}"><svg viewBox="0 0 1000 1000" preserveAspectRatio="none" aria-hidden="true"><polyline points="${points}"></polyline></svg>${
    points && html`<circle cx="${across / 10}%" cy="${down / 10}%" r="0.35em"></circle>`
  }</g>`;
}

/** A whole field is drawn against one leader. */
const SharedLine = shared(Line);

/** The first of 1, 2, 5, 10, 20… that is at least this. */
function roundStep(least: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, least)));
  return ([1, 2, 5].find((digit) => digit * power >= least) ?? 10) * power;
}

export interface Bar {
  name: string;
  value: number;
  kind: string;
  /** Written at the bar's end. */
  text: string;
}

/** Bars that rise from a line, or hang from it where they are negative. */
export function BarChart({ label, bars }: { label: string; bars: Bar[] }): Html {
  const high = Math.max(0, ...bars.map(({ value }) => value));
  const range = high - Math.min(0, ...bars.map(({ value }) => value)) || 1;
  const y = (value: number): number => (high - value) / range;
  const x = (at: number): string => percent(at / bars.length);
  const namedEvery = Math.ceil(bars.length / 18);
  return (
    <figure class={`chart bars ${bars.length > 12 ? 'crowded' : ''}`}>
      <svg role="img" aria-label={label}>
        {bars.map(({ name, value, kind, text }, at) => (
          <>
            <rect
              class={kind}
              x={x(at + 0.14)}
              width={x(0.72)}
              y={percent(y(Math.max(0, value)))}
              height={percent(Math.abs(value) / range)}
              rx="2"
            />
            <text
              class={text.length > 3 ? 'figure long' : 'figure'}
              x={x(at + 0.5)}
              y={percent(y(Math.max(0, value)))}
              dy="-0.45em"
            >
              {text}
            </text>
            {at % namedEvery === 0 && (
              <text x={x(at + 0.5)} y="100%" dy="1.7em">
                {name}
              </text>
            )}
          </>
        ))}
        <line class="axis" x2="100%" y1={percent(y(0))} y2={percent(y(0))} />
      </svg>
    </figure>
  );
}
