import { Refusal } from '../../../../refusal.js';
import { namesToEnter } from '../../../operations/read/directory.js';
import type { RoundEntry } from '../../../operations/read/round-cards.js';
import type { Html } from '../../pages/layout.js';
import { Button, Fields, Foot, Problems } from '../forms/controls.js';
import { field } from '../forms/field.js';
import { type Competition, oneNamed } from './competition.js';
import { Go, Panel } from './parts.js';

interface AwayProps {
  competition: Competition;
  entries: RoundEntry[];
  asked: string;
}

/** What happens to a regular's place in one week: a substitute takes it, or nobody does. */
export function Away({ competition, entries, asked }: AwayProps): Html {
  const { page, round, where, path } = competition;
  const { committee } = page;
  const { name, status } = oneNamed(asked, entries);
  const standing = entries.find(({ subFor }) => subFor === name);
  const next = (): string => path('cards');
  const paired = entries.filter(({ pairing }) => pairing);
  const away = page.task<{ substitute?: string; handicap?: number }>({
    id: `away ${standing?.name ?? ''}`,
    fields: [
      {
        name: 'substitute',
        label: 'Substitute',
        initial: standing?.name,
        suggestions: namesToEnter(page.db, 'players', paired).sort(),
        hint: 'Blank if nobody takes the place.',
      },
      field('handicap', { label: 'Their handicap', hint: 'Blank for their own.' }),
    ],
    blame: 'substitute',
    run({ substitute, ...terms }) {
      if (substitute) return committee.substitute(substitute, { ...terms, ...where, for: name });
      if (terms.handicap !== undefined) throw new Refusal('Name the substitute whose handicap that is.');
      if (standing) throw new Refusal(`To do without ${standing.name}, take the substitute back first.`);
      return committee.entry(name, { ...where, status: 'absent' });
    },
    next,
  });
  const back = page.task({
    id: `back ${standing?.name ?? ''}`,
    run: () =>
      standing
        ? committee.substitute(standing.name, { ...where, remove: true })
        : committee.entry(name, { ...where, status: null }),
    next,
  });
  return (
    <Panel title={`${name} is away in week ${round.number}`}>
      <Fields task={away} autofocus />
      <Foot task={away} button="Save">
        <Go to={next()} kind="leave">
          Cancel
        </Go>
        <span class="apart" />
        {status === 'absent' && (
          <Button runs={back}>{standing ? 'Take the substitute back' : 'Playing after all'}</Button>
        )}
      </Foot>
      <Problems task={back} />
    </Panel>
  );
}
