import type { Child } from 'hono/jsx';
import { money } from '../../../reports/notation.js';
import { Fields, Foot, Line } from '../forms/controls.js';
import { field, textOf } from '../forms/field.js';
import { memberPath } from '../paths.js';
import { type Competition, oneNamed } from './competition.js';
import { contestTicks, editEntryOrAsk, entryFields, type TickedOptions, teeChoices } from './entry-fields.js';
import { Go, Panel } from './parts.js';
import { renameTask } from './rename.js';

export async function playerStep(competition: Competition): Promise<Child> {
  const { page, where, path } = competition;
  const { entries, cards } = await page.repository.cards(where);
  const entry = oneNamed(page.query('name') ?? '', entries);
  const { name } = entry;
  const { contests, players } = await page.repository.fees(where);
  const own = players.find((each) => each.name === name);
  const ticks = contestTicks(contests, own);
  const details = page.task<TickedOptions>({
    id: 'entry',
    about: `${name}'s entry`,
    fields: [
      ...entryFields(entry, cards, await teeChoices(competition)),
      field('amateur', { stored: textOf(entry.amateur) }),
      ...ticks,
    ],
    run: (options) => editEntryOrAsk(competition, entry, options),
  });
  return (
    <>
      <Panel title={name}>
        <Fields task={details} names={details.fields.slice(0, -ticks.length).map(({ name }) => name)} />
        <fieldset class="contest-ticks">
          <legend>Takes part in</legend>
          <Fields task={details} names={ticks.map(({ name }) => name)} />
        </fieldset>
        {own && own.owes > 0 && <p>Owes {money(own.owes)}.</p>}
        <Foot task={details} button="Save">
          <Go to={path('cards', { player: name })}>Open the card</Go>
          <Go to={memberPath(name)}>Profile and handicap record</Go>
          <Go to={path('delete', { player: name })} kind="danger">
            Remove from the competition…
          </Go>
        </Foot>
      </Panel>
      <Panel
        title="Correct the name"
        hint="It changes in every competition. Two spellings of one player can be joined."
      >
        <Line
          task={renameTask({ page, kind: 'player', name, pathOf: (name) => path('player', { name }) })}
          button="Rename"
        />
      </Panel>
    </>
  );
}
