import type { JSX } from 'hono/jsx/dom/jsx-runtime';
import { groupBy } from '../../../../group-by.js';
import { count } from '../../../../words.js';
import { discard, resend } from './outbox.js';
import { resultInWords } from './result-words.js';
import { isForDesk, type State, type Unsent } from './state.js';

const ID = 'for-desk';

/** The scores that only the desk may enter, card by card. They stay until the scorer lets them go. */
export function ForDesk({ state }: { state: State }): JSX.Element {
  const cards = groupBy(state.unsent.filter(isForDesk), ({ tournament, round, date, player }) =>
    JSON.stringify([tournament, round, date, player]),
  );
  return (
    <div id={ID}>
      {cards.size > 0 && <h2>Read these out at the desk</h2>}
      {[...cards].map(([key, scores]) => (
        <KeptCard key={key} scores={scores} />
      ))}
    </div>
  );
}

function KeptCard({ scores }: { scores: Unsent[] }): JSX.Element | null {
  const last = scores.at(-1);
  if (!last?.problem || !('message' in last.problem)) return null;
  const { player, tournament, round, date, problem } = last;
  const letGo = (): void => {
    if (confirm(`Remove ${count(scores.length, 'score')} for ${player} from this phone?`))
      scores.forEach(discard);
  };
  return (
    <section class="problem">
      <h3 dir="auto">{player}</h3>
      <p>
        <bdi>{tournament}</bdi>, round {round}, {date}
      </p>
      <p>{problem.message}</p>
      <ul>
        {[...scores]
          .sort((a, b) => a.hole - b.hole)
          .map(({ id, hole, result }) => (
            <li key={id}>
              <small>Hole {hole}</small> <strong>{resultInWords(result)}</strong>
            </li>
          ))}
      </ul>
      <button type="button" onClick={() => resend(scores)}>
        Send again
      </button>
      <button type="button" onClick={letGo}>
        The desk has them
      </button>
    </section>
  );
}

/** Says in one line that there are some, so that the rest of the group can go on scoring. */
export function ForDeskNote({ state }: { state: State }): JSX.Element | null {
  const kept = state.unsent.filter(isForDesk).length;
  if (kept === 0) return null;
  return (
    <button type="button" class="kept" onClick={() => document.getElementById(ID)?.scrollIntoView()}>
      {`Show ${count(kept, 'score')} for the desk`}
    </button>
  );
}
