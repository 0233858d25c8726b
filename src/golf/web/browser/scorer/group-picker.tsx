import { useState } from 'hono/jsx/dom';
import type { JSX } from 'hono/jsx/dom/jsx-runtime';
import { today } from '../../../../clock.js';
import type { GroupCards } from '../../../operations/read/group.js';
import { isBlank, namesIn } from './boxes.js';
import { Dock } from './dock.js';
import { fieldFor, messageOf } from './field.js';
import { DrawnGroups, PlayerList, RoundChoices } from './field-choices.js';
import { keptCards } from './kept-draws.js';
import { fetchCards, Refused } from './server.js';
import { groupInPlay, type State } from './state.js';

interface GroupPickerProps {
  state: State;
  /** The tournament that the page's address names, if any. */
  asked: string;
  onPick: (group: GroupCards) => void;
  /** Goes on with the group, on the hole where it was. */
  onBack: (group: GroupCards) => void;
}

export function GroupPicker({ state, asked, onPick, onBack }: GroupPickerProps): JSX.Element {
  const { group } = state;
  const [place, setPlace] = useState(() => placeToOffer(groupInPlay(state), asked));
  const [q, setSearch] = useState('');
  const [chosen, setChosen] = useState<{ tournament: string; names: string[] } | null>(
    group && { tournament: group.tournament, names: namesIn(group) },
  );
  const [failure, setFailure] = useState('');
  const { field, isCurrent, problem } = fieldFor(
    { ...place, q, lastTournament: group?.tournament ?? '' },
    chosen?.names ?? [],
    () => setPlace({ tournament: '', round: '' }),
  );

  const names = chosen?.tournament === field?.tournament ? (chosen?.names ?? []) : [];
  const players = names.filter((name) => !field?.dropped.includes(name));
  const closed = field?.rounds.find(({ number }) => number === field.round)?.closed;

  const resumed = groupToResume(state);

  const tick = (ticked: string[]): void => setChosen({ tournament: field?.tournament ?? '', names: ticked });

  async function start(): Promise<void> {
    if (!field) return;
    try {
      const picked = await fetchCards(field, players);
      if (picked.cards.length === players.length) onPick(picked);
    } catch (error) {
      const kept = !(error instanceof Refused) && keptCards(field, players);
      if (kept) onPick(kept);
      else setFailure(messageOf(error));
    }
  }

  return (
    <div class="picker">
      {group && !groupInPlay(state) && (
        <p class="panel">
          {group.closed ? 'The committee has closed' : 'On an earlier day you were scoring'} round{' '}
          {group.round} of <bdi>{group.tournament}</bdi>. Check the round before you go on.
        </p>
      )}
      {field && (
        <section class="panel">
          <h2>Who is in your group?</h2>
          <RoundChoices field={field} onChoose={setPlace} />
          {field.groups.length > 0 && <DrawnGroups field={field} ticked={players} onTick={tick} />}
          <PlayerList field={field} ticked={players} onSearch={setSearch} onTick={tick} />
        </section>
      )}
      <Dock state={state}>
        {(problem || failure) && (
          <p class="problem" role="alert">
            {problem || failure}
          </p>
        )}
        {closed && <p class="problem">{`Round ${field?.round} is closed. Only the desk can change it.`}</p>}
        {resumed && (
          <button type="button" onClick={() => onBack(resumed)}>
            Back to round {resumed.round}
          </button>
        )}
        <button
          type="button"
          class="primary"
          disabled={players.length === 0 || !isCurrent || closed}
          onClick={start}
        >
          {players.length > 0 ? `Start scoring for ${players.length}` : 'Start scoring'}
        </button>
      </Dock>
    </div>
  );
}

/** The server offers the round in play. Only a group that is still out on today's round stays with its own. */
function placeToOffer(group: GroupCards | null, asked: string): { tournament: string; round: string } {
  if (!group || (asked && asked !== group.tournament)) return { tournament: asked, round: '' };
  const isOut = group.cards.every(({ results, totals }) => !totals && results.includes(null));
  const stays = isOut && !group.closed && group.date === today();
  return { tournament: group.tournament, round: stays ? `${group.round}` : '' };
}

/** On a later day only the cards that were left unfinished, as when the light failed, can be taken up again. */
function groupToResume(state: State): GroupCards | null {
  const { group } = state;
  if (!group || group.closed || groupInPlay(state)) return groupInPlay(state);
  const cards = group.cards.filter((card) => group.holes.some((hole) => isBlank(state, group, card, hole)));
  return cards.length > 0 ? { ...group, cards } : null;
}
