import type { Child } from 'hono/jsx';
import { Refusal } from '../../../../refusal.js';
import { namesToEnter } from '../../../operations/read/directory.js';
import type { RoundEntry } from '../../../operations/read/round-cards.js';
import type { EntryOptions } from '../../../operations/write/entry.js';
import { nameKey } from '../../../scoring/names.js';
import type { Html } from '../../pages/layout.js';
import { Notices } from '../forms/advice.js';
import { Button, Line } from '../forms/controls.js';
import { type Choice, field } from '../forms/field.js';
import { FILES, withQuery } from '../paths.js';
import type { Competition } from './competition.js';
import { editEntryOrAsk, entryFields, teeChoices } from './entry-fields.js';
import { paged } from './paged.js';
import { Partners } from './partners.js';
import { controlsOf, Go, Grid, Panel } from './parts.js';

function AddPlayer({
  competition,
  entries,
  tees,
}: {
  competition: Competition;
  entries: RoundEntry[];
  tees: Choice[];
}): Html {
  const { page, tournament, path } = competition;
  const known = namesToEnter(page.db, 'players', entries);
  const task = page.task<EntryOptions & { name: string }>({
    id: 'add',
    fields: [
      { name: 'name', label: 'Name', required: true, suggestions: known.sort() },
      field('index'),
      field('handicap'),
      tees.length > 1 && field('tee', { choices: [['', 'The usual'], ...tees.filter(([name]) => name)] }),
    ],
    blame: 'name',
    run({ name, ...options }) {
      // The operation would change the entry, which is not what Enter says.
      const same = entries.find((each) => nameKey(each.name) === nameKey(name));
      if (same) throw new Refusal(`${same.name} is entered already. Make any change in the list below.`);
      return page.committee.entry(name, { ...options, add: true, tournament: tournament.name });
    },
  });
  return (
    <Panel title="Enter a player">
      <Line task={task} button="Enter" kind="primary" autofocus />
      <p class="hint">
        Or{' '}
        {namesToEnter(page.db, 'members').length > 0 && (
          <>
            <a href={path('members')}>tick them on the list of members</a>, or{' '}
          </>
        )}
        <a href={withQuery(FILES, competition.where)}>read the entries from a file</a>.
      </p>
    </Panel>
  );
}

export async function entriesStep(competition: Competition): Promise<Child> {
  const { page, tournament, round, where, path } = competition;
  const { entries, cards, notices } = await page.repository.cards(where);
  const tees = await teeChoices(competition);
  const { shown, pager } = paged(page, entries);
  const rows = shown.map((entry) => {
    const { name } = entry;
    const task = page.task<EntryOptions>({
      id: `entry ${name}`,
      about: `${name}'s entry`,
      group: 'entries',
      fields: entryFields(entry, cards, tees),
      run: (options) => editEntryOrAsk(competition, entry, options),
    });
    return { task, cells: [<a href={path('player', { name })}>{name}</a>, ...controlsOf(task, name)] };
  });
  return (
    <>
      <AddPlayer competition={competition} entries={entries} tees={tees} />
      <Partners competition={competition} entries={entries} />
      <Notices page={page} of={notices} />
      {rows[0] ? (
        <>
          {pager}
          <Grid
            label="Entries"
            headings={['Player', ...rows[0].task.fields.map(({ label }) => label)]}
            rows={rows}
          />
          <div class="buttons sticks">
            <Button runs="entries" kind="primary">
              Save changes
            </Button>
            <Go to={path('draw')}>Make the draw</Go>
            <Go to={path('cards')}>Go on to the cards</Go>
            <p class="hint">
              A playing handicap in grey is worked out; type one to overrule it.
              {tournament.rounds.length > 1 &&
                ` Handicaps, tees and teams here are for round ${round.number}.`}
            </p>
          </div>
        </>
      ) : (
        <p class="hint">
          Nobody is entered yet. Type a name and a handicap, and press Enter. Write a plus handicap as +2.
        </p>
      )}
    </>
  );
}
