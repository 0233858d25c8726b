import { useState } from 'hono/jsx/dom';
import type { JSX } from 'hono/jsx/dom/jsx-runtime';
import { count } from '../../../../words.js';
import type { GroupCard } from '../../../operations/read/group.js';
import { upTo } from '../../../scoring/arithmetic.js';
import { grossScore, strokesOfResults, type Totals } from '../../../scoring/cards/card.js';
import { MAX_STROKES, type Result, shotsOf, strokesOf } from '../../../scoring/cards/result.js';
import { UNKNOWN_TEE } from '../../../scoring/cards/tee.js';
import { markOf } from '../../marks.js';
import { draftIn, resultIn } from './boxes.js';
import { enter } from './entries.js';
import { ShotKeys, Trail } from './shot-keys.js';
import { type Box, type State, update } from './state.js';
import { BoxStatus } from './status.js';

/** The scores that get a button without asking, from one under par. */
const USUAL_SCORES = ['Birdie', 'Par', 'Bogey', 'Double', 'Triple'];
const USUAL_WITHOUT_PAR = [3, 4, 5, 6, 7];
const OFFERED_STROKES = 12;

interface PadProps {
  state: State;
  box: Box;
  card: GroupCard;
  holes: readonly number[];
  /** The player's tee and its par, where the group's differ. */
  tee: string;
}

/** One player's buttons for one hole. */
export function PlayerPad({ state, box, card, holes, tee }: PadProps): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const par = card.pars?.[holes.indexOf(box.hole)];
  const received = card.received?.[holes.indexOf(box.hole)];
  const result = resultIn(state, box);
  const strokes = strokesOf(result);
  const draft = draftIn(state, box);
  const shots = draft?.shots ?? shotsOf(result) ?? '';
  const byShots = state.shotByShot.includes(box.player);
  const results = holes.map((hole) => resultIn(state, { ...box, hole }));

  function choose(chosen: Result | null): void {
    setOpen(false);
    // The same number again must not wipe out the shots that make it up.
    enter(box, chosen === `${strokes}` ? result : chosen);
  }

  function toggleShots(): void {
    setOpen(false);
    const others = state.shotByShot.filter((name) => name !== box.player);
    update(() => ({ shotByShot: byShots ? others : [...others, box.player] }));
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
  const usual = par
    ? USUAL_SCORES.map((name, at) => number(par - 1 + at, name))
    : USUAL_WITHOUT_PAR.map((value) => number(value));

  return (
    <section class="pad" aria-label={card.side ?? box.player}>
      <header>
        <h3>
          <bdi>{card.side ?? box.player}</bdi>
          <small>
            {[received && `Gets ${count(received, 'stroke')}`, tee, progressOf(results)]
              .filter(Boolean)
              .join(' · ')}
          </small>
        </h3>
        <BoxStatus state={state} box={box} />
        <span class={`mark ${par ? markOf(strokes, par) : ''}`}>{strokes ?? result ?? '–'}</span>
      </header>
      {(byShots || draft) && <Trail box={box} shots={shots} />}
      <div class="keys">
        {byShots ? <ShotKeys box={box} shots={shots} /> : usual}
        <button
          type="button"
          key="more"
          aria-expanded={isOpen ? 'true' : 'false'}
          onClick={() => setOpen(!isOpen)}
        >
          <b aria-hidden="true">…</b> <small>More</small>
        </button>
      </div>
      {isOpen && (
        <div class="keys others">
          {upTo(OFFERED_STROKES).map((value) => number(value))}
          <button
            type="button"
            class="wide"
            disabled={strokes === null || strokes >= MAX_STROKES}
            onClick={() => enter(box, `${(strokes ?? 0) + 1}`)}
          >
            One more
          </button>
          <button
            type="button"
            class="wide"
            aria-pressed={result === 'X' ? 'true' : 'false'}
            onClick={() => choose('X')}
          >
            Picked up
          </button>
          <button type="button" class="wide" onClick={() => choose(null)}>
            Clear
          </button>
          <button type="button" class="whole" aria-pressed={byShots ? 'true' : 'false'} onClick={toggleShots}>
            Shot by shot
          </button>
        </div>
      )}
    </section>
  );
}

/** A card with no holes, which only the committee can change. */
export function TotalPad({ name, totals }: { name: string; totals: Totals }): JSX.Element {
  const { total, points } = totals;
  return (
    <section class="pad" aria-label={name}>
      <header>
        <h3>
          <bdi>{name}</bdi>
          <small>
            The committee has this card as{' '}
            {total === null ? count(points ?? 0, 'point') : `a total of ${total}`}.
          </small>
        </h3>
      </header>
    </section>
  );
}

function progressOf(results: (Result | null)[]): string {
  const { strokes, played, scored } = grossScore({
    strokes: strokesOfResults(results),
    totals: null,
    tee: UNKNOWN_TEE,
  });
  if (strokes === null) return 'No strokes yet';
  return `${strokes} after ${played}${scored < played ? `, ${played - scored} picked up` : ''}`;
}
