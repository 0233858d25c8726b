import { useState } from 'hono/jsx/dom';
import type { JSX } from 'hono/jsx/dom/jsx-runtime';
import { upTo } from '../../../scoring/arithmetic.js';
import { type GrossScore, grossScore, strokesOfResults } from '../../../scoring/card.js';
import { MAX_STROKES, type Result, shotsOf, strokesOf } from '../../../scoring/result.js';
import { teeWith, UNKNOWN_TEE } from '../../../scoring/tee.js';
import { markOf, SHOT_NAMES } from '../../marks.js';
import { enter } from './outbox.js';
import { type Box, keyOf, resultIn, type State, unsentIn, update } from './state.js';

/** The scores that get a button without asking, from one under par. */
const USUAL_SCORES = ['Birdie', 'Par', 'Bogey', 'Double', 'Triple'];
const OFFERED_STROKES = 12;

interface PadProps {
  state: State;
  box: Box;
  pars: readonly number[];
}

/** One player's buttons for one hole. */
export function PlayerPad({ state, box, pars }: PadProps): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const par = pars[box.hole - 1] ?? 0;
  const result = resultIn(state, box);
  const strokes = strokesOf(result);
  const draft = state.shots[keyOf(box)];
  const shots = draft ?? shotsOf(result) ?? '';
  const totals = grossScore({
    strokes: strokesOfResults(pars.map((_, at) => resultIn(state, { ...box, hole: at + 1 }))),
    totals: null,
    tee: teeWith(UNKNOWN_TEE, { pars }),
  });
  const standing = standingOf(state, box, draft);

  function choose(chosen: Result | null): void {
    setOpen(false);
    // The same number again must not wipe out the shots that make it up.
    enter(box, chosen === `${strokes}` ? result : chosen);
  }

  function setShots(next: string): void {
    if (next.endsWith('h')) enter(box, next);
    else update((now) => ({ shots: { ...now.shots, [keyOf(box)]: next } }));
  }

  const number = (value: number, name?: string): JSX.Element => (
    <button
      type="button"
      key={value}
      aria-pressed={value === strokes ? 'true' : 'false'}
      onClick={() => choose(`${value}`)}
    >
      <b>{value}</b> {name && <small>{name}</small>}
    </button>
  );
  const more = (
    <button
      type="button"
      key="more"
      aria-expanded={isOpen ? 'true' : 'false'}
      onClick={() => setOpen(!isOpen)}
    >
      <b aria-hidden="true">…</b> <small>More</small>
    </button>
  );

  return (
    <section class="pad" aria-label={box.player}>
      <header>
        <h3>
          <bdi>{box.player}</bdi>
          <small>{progressOf(totals)}</small>
        </h3>
        <span class={`sent ${standing.toLowerCase().replace(' ', '-')}`} role="status">
          {standing}
        </span>
        <span class={`mark ${markOf(strokes, par)}`}>{strokes ?? result ?? '–'}</span>
      </header>
      {state.byShots && (
        <div class="trail">
          <p>
            {shots
              ? [...shots].map((shot) => <i class={`shot ${shot}`}>{shot}</i>)
              : 'Where did the tee shot finish?'}
          </p>
          <button type="button" disabled={!shots} onClick={() => setShots(shots.slice(0, -1))}>
            Undo
          </button>
        </div>
      )}
      <div class="keys">
        {state.byShots
          ? Object.entries(SHOT_NAMES).map(([shot, name]) => (
              <button
                type="button"
                key={shot}
                disabled={shots.endsWith('h') || (shot !== 'h' && shots.length + 1 >= MAX_STROKES)}
                onClick={() => setShots(shots + shot)}
              >
                <i class={`shot ${shot}`} aria-hidden="true">
                  {shot}
                </i>{' '}
                <small>{name}</small>
              </button>
            ))
          : USUAL_SCORES.map((name, at) => number(par - 1 + at, name))}
        {more}
      </div>
      {isOpen && (
        <div class="keys others">
          {upTo(OFFERED_STROKES).map((value) => number(value))}
          <button
            type="button"
            disabled={strokes === null || strokes >= MAX_STROKES}
            onClick={() => enter(box, `${(strokes ?? 0) + 1}`)}
          >
            One more
          </button>
          <button type="button" aria-pressed={result === 'X' ? 'true' : 'false'} onClick={() => choose('X')}>
            Picked up
          </button>
          <button type="button" onClick={() => choose(null)}>
            Clear
          </button>
        </div>
      )}
    </section>
  );
}

function progressOf({ strokes, played, scored }: GrossScore): string {
  if (strokes === null) return 'No strokes yet';
  return `${strokes} after ${played}${scored < played ? `, ${played - scored} picked up` : ''}`;
}

function standingOf(state: State, box: Box, draft: string | undefined): string {
  const unsent = unsentIn(state, box);
  if (draft) return 'Not holed';
  if (unsent.length > 0) return unsent.some(({ problem }) => problem) ? 'Not saved' : 'Waiting';
  return resultIn(state, box) === null ? '' : 'Saved';
}
