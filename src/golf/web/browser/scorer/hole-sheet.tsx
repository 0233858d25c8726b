import type { JSX } from 'hono/jsx/dom/jsx-runtime';
import type { GroupCards } from '../../../operations/read/group.js';
import { upTo } from '../../../scoring/arithmetic.js';
import { PlayerPad } from './player-pad.js';
import { type Box, keyOf, resultIn, type State, update } from './state.js';

function goTo(hole: number): void {
  update(() => ({ hole }));
  window.scrollTo(0, 0);
}

/** The group's scores for one hole, and the way to the other holes. */
export function HoleSheet({ state, group }: { state: State; group: GroupCards }): JSX.Element {
  const { tournament, round, pars, strokeIndexes, cards } = group;
  const { hole, byShots } = state;
  const boxesOf = (number: number): Box[] =>
    cards.map(({ name }) => ({ tournament, round, player: name, hole: number }));
  const isDone = (number: number): boolean => boxesOf(number).every((box) => resultIn(state, box) !== null);
  // Groups start on any tee, so the first hole follows the last.
  const [previous, next] = [hole - 1 || pars.length, (hole % pars.length) + 1];
  const holes = upTo(pars.length);

  return (
    <div>
      <nav class="holes" aria-label="Holes">
        {holes.map((number) => (
          <button
            type="button"
            key={number}
            class={isDone(number) ? 'done' : ''}
            aria-label={`Hole ${number}${isDone(number) ? ', entered' : ''}`}
            aria-current={number === hole ? 'true' : 'false'}
            onClick={() => goTo(number)}
          >
            {number}
          </button>
        ))}
      </nav>
      <div class="hole">
        <h2>
          Hole {hole}{' '}
          <small>
            Par {pars[hole - 1]}
            {strokeIndexes && ` · SI ${strokeIndexes[hole - 1]}`}
          </small>
        </h2>
        <label>
          <input type="checkbox" checked={byShots} onChange={() => update(() => ({ byShots: !byShots }))} />
          Shot by shot
        </label>
      </div>
      <div class="pads">
        {boxesOf(hole).map((box) => (
          <PlayerPad key={keyOf(box)} state={state} box={box} pars={pars} />
        ))}
      </div>
      {holes.every(isDone) && <p class="note">Every hole is entered.</p>}
      <div class="dock">
        <button type="button" aria-label="Previous hole" onClick={() => goTo(previous)}>
          ‹ {previous}
        </button>
        <button type="button" class="primary" onClick={() => goTo(next)}>
          Next hole: {next} ›
        </button>
      </div>
    </div>
  );
}
