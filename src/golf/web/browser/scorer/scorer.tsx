import { useEffect, useState } from 'hono/jsx/dom';
import type { JSX } from 'hono/jsx/dom/jsx-runtime';
import { today } from '../../../../clock.js';
import type { GroupCards } from '../../../operations/read/group.js';
import { forgetField } from './field.js';
import { ForDesk } from './for-desk.js';
import { GroupPicker } from './group-picker.js';
import { HoleSheet } from './hole-sheet.js';
import { sync } from './outbox.js';
import { current, groupInPlay, onChange, type State, survivesReload, update } from './state.js';
import { Status } from './status.js';
import { TokenForm } from './token-form.js';

/** The hole after the last that the group has played, or else the one that it starts on. */
function holeToPlay({ holes, cards }: GroupCards): number {
  const isPlayed = (at: number): boolean => cards.some(({ results }) => results.at(at) !== null);
  const start = holes.find((number) => cards.some(({ startHole }) => startHole === number)) ?? holes[0] ?? 1;
  return holes.find((_, at) => !isPlayed(at) && isPlayed(at - 1)) ?? start;
}

/** The whole page. `linked` is the tournament whose leaderboard led here, if one did. */
export function Scorer({ linked }: { linked: string }): JSX.Element {
  const [state, setState] = useState(current());
  // A link holds until a group is picked, and only on the day on which it was followed.
  const [linkedOn, setLinkedOn] = useState(today());
  const [isPicking, setPicking] = useState(linked !== '' && linked !== state.group?.tournament);
  useEffect(() => onChange(() => setState({ ...current() })), []);
  const playing = state.token && !isPicking ? groupInPlay(state) : null;

  function play(picked: Partial<State>): void {
    update(() => ({ ...picked, pickedOn: today() }));
    forgetField();
    setPicking(false);
    setLinkedOn('');
    void sync();
    window.scrollTo(0, 0);
  }

  function repick(): void {
    setLinkedOn('');
    setPicking(true);
    window.scrollTo(0, 0);
  }

  return (
    <div>
      <header class="bar">
        <h1>
          <bdi>{playing ? playing.tournament : 'Enter scores'}</bdi>
          {playing && <small>{`Round ${playing.round}`}</small>}
        </h1>
        <Status state={state} />
      </header>
      <main>
        {!survivesReload() && (
          <p class="problem">This browser keeps nothing. Do not reload while scores wait.</p>
        )}
        {!state.token ? (
          <TokenForm />
        ) : playing ? (
          <HoleSheet state={state} group={playing} onRepick={repick} />
        ) : (
          <GroupPicker
            key={today()}
            state={state}
            asked={linkedOn === today() ? linked : ''}
            onPick={(group) => play({ group, isGroupGone: false, hole: holeToPlay(group) })}
            onBack={(group) => play({ group })}
          />
        )}
        <ForDesk state={state} />
        <footer>
          {playing && (
            <button type="button" onClick={repick}>
              Change group
            </button>
          )}
          <a href={`./${state.group?.board ?? ''}`} target="_blank" rel="noopener">
            Leaderboard
          </a>
        </footer>
      </main>
    </div>
  );
}
