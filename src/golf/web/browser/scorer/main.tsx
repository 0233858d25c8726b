import { render, useEffect, useState } from 'hono/jsx/dom';
import type { JSX } from 'hono/jsx/dom/jsx-runtime';
import type { GroupCards } from '../../../operations/read/group.js';
import { GroupPicker } from './group-picker.js';
import { HoleSheet } from './hole-sheet.js';
import { groupProblem, hasSignal, sync } from './outbox.js';
import { Problems } from './problems.js';
import { current, onChange, type State, survivesReload, update } from './state.js';
import { TokenForm } from './token-form.js';

const SYNC_MS = 3000;

const today = (): string => new Date().toDateString();

/** Takes the token from a scanned link, and out of the address, where it could be seen or shared. */
function takeToken(): void {
  const token = new URLSearchParams(location.hash.slice(1)).get('token');
  if (token) update(() => ({ token }));
  history.replaceState(null, '', location.pathname);
}

/** The hole after the last that the group has played. */
function holeToPlay({ pars, cards }: GroupCards): number {
  const isPlayed = (at: number): boolean => cards.some(({ results }) => results.at(at) !== null);
  return pars.findIndex((_, at) => !isPlayed(at) && isPlayed(at - 1)) + 1 || 1;
}

function Status({ state: { unsent, group } }: { state: State }): JSX.Element {
  const waiting = unsent.filter(({ problem }) => !problem).length;
  const [kind, text] =
    waiting > 0
      ? ['waiting', `${waiting} waiting`]
      : unsent.length > 0
        ? ['not-saved', `${unsent.length} not saved`]
        : ['saved', group ? 'All saved' : ''];
  return (
    <p class={`sent ${kind}`} role="status">
      {hasSignal || !text ? text : `${text}, offline`}
    </p>
  );
}

function Scorer({ asked }: { asked: string }): JSX.Element {
  const [state, setState] = useState(current());
  // Yesterday's group must not put today's scores in yesterday's round.
  const isOld = state.pickedOn !== today() || (asked !== '' && asked !== state.group?.tournament);
  const [picking, setPicking] = useState<'first' | 'again' | null>(isOld ? 'first' : null);
  useEffect(() => onChange(() => setState(current())), []);
  const { token, group } = state;
  const playing = token && !picking ? group : null;

  function pick(picked: GroupCards): void {
    update(() => ({ group: picked, pickedOn: today(), hole: holeToPlay(picked) }));
    setPicking(null);
    void sync();
    window.scrollTo(0, 0);
  }

  return (
    <div>
      <header class="bar">
        <h1>
          <bdi>{playing ? playing.tournament : 'Enter scores'}</bdi>
          {playing && <small>{`Round ${playing.round}${playing.closed ? ', closed' : ''}`}</small>}
        </h1>
        <Status state={state} />
      </header>
      <main>
        {!survivesReload() && (
          <p class="problem">This browser keeps nothing. Do not reload while scores wait.</p>
        )}
        {playing && groupProblem && <p class="problem">{groupProblem} Tap Change group, below.</p>}
        <Problems state={state} />
        {!token ? (
          <TokenForm />
        ) : playing ? (
          <HoleSheet state={state} group={playing} />
        ) : (
          <GroupPicker
            tournament={picking === 'again' ? (group?.tournament ?? '') : asked}
            group={group}
            onPick={pick}
            onCancel={picking === 'again' ? () => setPicking(null) : undefined}
          />
        )}
        <footer>
          {playing && (
            <button type="button" onClick={() => setPicking('again')}>
              Change group
            </button>
          )}
          <a href="./" target="_blank" rel="noopener">
            Leaderboard
          </a>
        </footer>
      </main>
    </div>
  );
}

const asked = new URLSearchParams(location.search).get('tournament') ?? '';
const root = document.getElementById('scorer');
takeToken();
if (root) render(<Scorer asked={asked} />, root);

window.addEventListener('hashchange', takeToken);
window.addEventListener('online', sync);
document.addEventListener('visibilitychange', sync);
setInterval(() => (!document.hidden || current().unsent.length > 0) && sync(), SYNC_MS);
// Scores that wait are sent only while this page is open.
window.addEventListener('beforeunload', (event) => {
  if (current().unsent.some(({ problem }) => !problem)) event.preventDefault();
});
void sync();
