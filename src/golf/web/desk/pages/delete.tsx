import type { Child } from 'hono/jsx';
import { Refusal } from '../../../../refusal.js';
import { quote } from '../../../../words.js';
import { nameKey } from '../../../scoring/names.js';
import { parseRoundNumber } from '../../../scoring/values.js';
import { Fields, Foot } from '../forms/controls.js';
import { BACKUP, competitionPath, HOME } from '../paths.js';
import type { Competition } from './competition.js';
import { Go, Panel } from './parts.js';

/** Asks before deleting the competition, or `only` one round of it, or a `player`. */
export async function deleteStep({ page, tournament, path }: Competition): Promise<Child> {
  const [only, player] = [page.query('only'), page.query('player')];
  const deletion = { tournament: tournament.name, round: only ? parseRoundNumber(only) : undefined, player };
  const what = await page.committee.wouldDelete(deletion);
  const confirm = (text: string): void => {
    if (nameKey(text) !== nameKey(tournament.name))
      throw new Refusal(`Type ${quote(tournament.name)} to go ahead.`);
  };
  const task = page.task<{ what: string; name: never }>({
    id: 'delete',
    about: 'the competition',
    whole: true,
    fields: [
      !player && {
        name: 'name',
        label: "To be sure, type the competition's name",
        required: true,
        parse: confirm,
      },
      { name: 'what', label: 'What would be deleted', kind: 'hidden', stored: what },
    ],
    async run() {
      const done = await page.committee.delete(deletion);
      return player ? done : { ...done, id: undefined };
    },
    next: () => (player ? path('entries') : only ? competitionPath(tournament, 'setup') : HOME),
  });
  return (
    <Panel title={`Delete ${what}?`} kind="alone">
      {player ? (
        <p>Their scores go too. This can be undone from the history.</p>
      ) : (
        <p>
          <strong>This cannot be undone.</strong> <a href={BACKUP}>Download a backup</a> first if you are in
          any doubt.
        </p>
      )}
      <Fields task={task} />
      <Foot task={task} button="Delete" kind="danger">
        <Go to={path(player ? 'entries' : 'setup')}>Keep it</Go>
      </Foot>
    </Panel>
  );
}
