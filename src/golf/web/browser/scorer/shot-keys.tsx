import type { JSX } from 'hono/jsx/dom/jsx-runtime';
import { MAX_STROKES } from '../../../scoring/cards/result.js';
import { SHOT_NAMES } from '../../marks.js';
import { enterShots } from './entries.js';
import type { Box } from './state.js';

interface ShotProps {
  box: Box;
  shots: string;
}

/** The shots so far. */
export function Trail({ box, shots }: ShotProps): JSX.Element {
  return (
    <div class="trail">
      <p>
        {shots
          ? [...shots].map((shot) => <i class={`shot ${shot}`}>{shot}</i>)
          : 'Where did the tee shot finish?'}
      </p>
      <button type="button" disabled={!shots} onClick={() => enterShots(box, shots.slice(0, -1))}>
        Undo
      </button>
    </div>
  );
}

/** Where the next shot finished. */
export function ShotKeys({ box, shots }: ShotProps): JSX.Element {
  return (
    <>
      {Object.entries(SHOT_NAMES).map(([shot, name]) => (
        <button
          type="button"
          key={shot}
          disabled={shots.endsWith('h') || (shot !== 'h' && shots.length + 1 >= MAX_STROKES)}
          onClick={() => enterShots(box, shots + shot)}
        >
          <i class={`shot ${shot}`} aria-hidden="true">
            {shot}
          </i>{' '}
          <small>{name}</small>
        </button>
      ))}
    </>
  );
}
