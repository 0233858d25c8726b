import type { JSX } from 'hono/jsx/dom/jsx-runtime';
import { today } from '../../../../clock.js';
import type { FieldChoices } from '../../site/scoring-api.js';

const typedIn = (event: Event): string => (event.target as HTMLInputElement).value;

interface RoundProps {
  field: FieldChoices;
  onChoose: (place: { tournament: string; round: string }) => void;
}

export function RoundChoices({ field, onChoose }: RoundProps): JSX.Element {
  const { tournament } = field;
  return (
    <div class="choices" key={`${field.round} ${tournament}`}>
      <label>
        Tournament
        <select onChange={(event) => onChoose({ tournament: typedIn(event), round: '' })}>
          {field.tournaments.map((name) => (
            <option key={name} value={name} selected={name === tournament}>
              {name}
            </option>
          ))}
        </select>
      </label>
      <label>
        Round
        <select onChange={(event) => onChoose({ tournament, round: typedIn(event) })}>
          {field.rounds.map(({ number, date, closed }) => (
            <option key={number} value={number} selected={number === field.round}>
              {`${number}, ${closed ? 'closed' : dayOf(date)}`}
            </option>
          ))}
        </select>
      </label>
    </div>
  );
}

function dayOf(date: string): string {
  if (date === today()) return 'today';
  return new Date(`${date}T12:00`).toLocaleDateString('en-GB', { day: 'numeric', month: 'short' });
}

interface ListProps {
  field: FieldChoices;
  ticked: string[];
  onSearch: (text: string) => void;
  onTick: (ticked: string[]) => void;
}

/** Choosing a group of the draw ticks its players. */
export function DrawnGroups({ field, ticked, onTick }: Omit<ListProps, 'onSearch'>): JSX.Element {
  const isTicked = (players: string[]): boolean =>
    players.length === ticked.length && players.every((name) => ticked.includes(name));
  return (
    <label class="drawn" key={`${field.round} ${field.tournament} ${ticked}`}>
      Group of the draw
      <select onChange={(event) => onTick(field.groups[Number(typedIn(event))]?.players ?? [])}>
        <option value="none">Choose one, or tick names below</option>
        {field.groups.map(({ group, time, players }, at) => (
          <option key={at} value={at} selected={isTicked(players)}>
            {`${[group, time].filter(Boolean).join(' · ')} · ${players.join(', ')}`}
          </option>
        ))}
      </select>
    </label>
  );
}

export function PlayerList({ field, ticked, onSearch, onTick }: ListProps): JSX.Element {
  const { players, out, found } = field;
  const toggle = (name: string): void =>
    onTick(ticked.includes(name) ? ticked.filter((each) => each !== name) : [...ticked, name]);
  return (
    <div>
      <input
        type="search"
        placeholder="Find a player"
        aria-label="Find a player"
        onInput={(event) => onSearch(typedIn(event))}
      />
      <ul>
        {[...ticked.filter((name) => !players.includes(name)), ...players].map((name) => (
          <li key={name}>
            <label>
              <input type="checkbox" checked={ticked.includes(name)} onChange={() => toggle(name)} />
              <bdi>{name}</bdi>
            </label>
          </li>
        ))}
      </ul>
      {out.map((why) => (
        <p class="note" key={why}>
          {why}
        </p>
      ))}
      {found === 0 && <p class="note">Nobody of that name is entered.</p>}
      {found > players.length + out.length && <p class="note">Type a name to find the others.</p>}
    </div>
  );
}
