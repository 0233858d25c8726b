import { useEffect, useState } from 'hono/jsx/dom';
import type { JSX } from 'hono/jsx/dom/jsx-runtime';
import type { GroupCards } from '../../../operations/read/group.js';
import type { FieldChoices } from '../../site/api.js';
import { fetchCards, fetchField, Refused } from './server.js';

const RETRY_MS = 3000;

interface GroupPickerProps {
  /** Empty for the one that the server shows. */
  tournament: string;
  /** The group to start from. */
  group: GroupCards | null;
  onPick: (group: GroupCards) => void;
  onCancel: (() => void) | undefined;
}

const messageOf = (error: unknown): string =>
  error instanceof Refused ? error.message : 'No signal. Picking a group needs one; scoring does not.';

const typedIn = (event: Event): string => (event.target as HTMLInputElement).value;

export function GroupPicker({ group, onPick, onCancel, ...props }: GroupPickerProps): JSX.Element {
  const [tournament, setTournament] = useState(props.tournament);
  const [search, setSearch] = useState('');
  const [field, setField] = useState<FieldChoices | null>(null);
  const [round, setRound] = useState(0);
  const [chosen, setChosen] = useState<string[] | null>(null);
  const [problem, setProblem] = useState('');

  useEffect(() => {
    let isWanted = true;
    async function load(): Promise<void> {
      try {
        const choices = await fetchField(tournament, search);
        if (!isWanted) return;
        setField(choices);
        setProblem('');
      } catch (error) {
        if (!isWanted) return;
        setProblem(messageOf(error));
        // The tournament may have been renamed or deleted.
        if (error instanceof Refused && tournament) setTournament('');
        else setTimeout(() => isWanted && load(), RETRY_MS);
      }
    }
    void load();
    return () => {
      isWanted = false;
    };
  }, [tournament, search]);

  const isSame = group !== null && group.tournament === field?.tournament;
  const players = chosen ?? (isSame ? group.cards.map(({ name }) => name) : []);
  const number = round || (isSame && onCancel ? group.round : (field?.roundInPlay ?? 1));
  const toggle = (name: string): void =>
    setChosen(players.includes(name) ? players.filter((each) => each !== name) : [...players, name]);

  function changeTournament(event: Event): void {
    setTournament(typedIn(event));
    setRound(0);
    setChosen(null);
  }

  async function start(): Promise<void> {
    try {
      if (field) onPick(await fetchCards(field.tournament, number, players));
    } catch (error) {
      setProblem(messageOf(error));
    }
  }

  return (
    <div class="picker">
      {field && (
        <section class="panel">
          <h2>Who is in your group?</h2>
          <div class="choices">
            <label>
              Tournament
              <select onChange={changeTournament}>
                {field.tournaments.map((name) => (
                  <option key={name} value={name} selected={name === field.tournament}>
                    {name}
                  </option>
                ))}
              </select>
            </label>
            <label>
              Round
              <select key={field.tournament} onChange={(event) => setRound(Number(typedIn(event)))}>
                {field.rounds.map((each) => (
                  <option key={each.number} value={each.number} selected={each.number === number}>
                    {`${each.number}${each.closed ? ' (closed)' : ''}`}
                  </option>
                ))}
              </select>
            </label>
          </div>
          <input
            type="search"
            placeholder="Find a player"
            aria-label="Find a player"
            onInput={(event) => setSearch(typedIn(event))}
          />
          <ul>
            {[...players.filter((name) => !field.players.includes(name)), ...field.players].map((name) => (
              <li key={name}>
                <label>
                  <input type="checkbox" checked={players.includes(name)} onChange={() => toggle(name)} />
                  <bdi>{name}</bdi>
                </label>
              </li>
            ))}
          </ul>
          {field.found === 0 && <p class="note">Nobody of that name is entered.</p>}
          {field.found > field.players.length && <p class="note">Type a name to find the others.</p>}
        </section>
      )}
      <div class="dock">
        {problem && (
          <p class="problem" role="alert">
            {problem}
          </p>
        )}
        {onCancel && (
          <button type="button" onClick={onCancel}>
            Back
          </button>
        )}
        <button type="button" class="primary" disabled={players.length === 0} onClick={start}>
          {players.length > 0 ? `Start scoring for ${players.length}` : 'Start scoring'}
        </button>
      </div>
    </div>
  );
}
