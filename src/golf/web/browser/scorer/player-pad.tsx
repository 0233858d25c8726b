import { useState } from 'hono/jsx/dom';
import type { JSX } from 'hono/jsx/dom/jsx-runtime';
import { count } from '../../../../words.js';
import type { GroupCard } from '../../../operations/read/group.js';
import { sum, upTo } from '../../../scoring/arithmetic.js';
import { grossScore, strokesOfResults } from '../../../scoring/cards/card.js';
import { MAX_STROKES, type Result, shotsOf, strokesOf } from '../../../scoring/cards/result.js';
import { UNKNOWN_TEE } from '../../../scoring/cards/tee.js';
import { FORMATS } from '../../../scoring/contests/format.js';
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
        </h3>
        <small>
          {[received && strokesText(received), tee, progressOf(results), pointsOf(card, results)]
            .filter(Boolean)
            .join(' · ')}
        </small>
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

/** A card that only the committee can change: its player is out, or it has no holes. */
export function ShutPad({ card: { name, side, out, totals } }: { card: GroupCard }): JSX.Element {
  const { total = null, points } = totals ?? {};
  const handedIn = total === null ? count(points ?? 0, 'point') : `a total of ${total}`;
  return (
    <section class="pad" aria-label={side ?? name}>
      <header>
        <h3>
          <bdi>{side ?? name}</bdi>
        </h3>
        <small>{out ?? `The committee has this card as ${handedIn}.`}</small>
      </header>
    </section>
  );
}

const strokesText = (received: number): string =>
  `${received > 0 ? 'Gets' : 'Gives'} ${count(Math.abs(received), 'stroke')}`;

/** The points so far, in a format that has them. They are worked out here, so that they need no signal. */
function pointsOf({ format, pars, received }: GroupCard, results: (Result | null)[]): string {
  const { points, holeMark, wording } = FORMATS[format ?? 'gross'];
  if (!points || !pars || !results.some(Boolean)) return '';
  const toPar = (result: Result, at: number): number =>
    (strokesOf(result) ?? Infinity) - (received?.[at] ?? 0) - (pars[at] ?? 0);
  const total = sum(results.map((result, at) => (result === null ? 0 : points(toPar(result, at)))));
  return holeMark && wording ? wording.text(total) : count(total, 'point');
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
