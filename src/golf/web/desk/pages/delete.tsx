import type { Child } from 'hono/jsx';
import { Refusal } from '../../../../refusal.js';
import { quote } from '../../../../words.js';
import { nameKey } from '../../../scoring/names.js';
import { parseRoundNumber } from '../../../scoring/values.js';
import { Fields, Foot } from '../forms/controls.js';
import { BACKUP, competitionPath, HOME } from '../paths.js';
import type { Competition } from './competition.js';
import { Fold, Go, Panel } from './parts.js';

/** Asks before deleting the competition, or `only` one round of it, or a `player`. */
export async function deleteStep({ page, tournament, path }: Competition): Promise<Child> {
  const [only, player] = [page.query('only'), page.query('player')];
  const deletion = { tournament: tournament.name, round: only ? parseRoundNumber(only) : undefined, player };
  const what = await page.committee.wouldDelete(deletion);
  const seen = { name: 'what', label: 'What would be deleted', kind: 'hidden', stored: what } as const;
  const next = (): string => (player ? path('entries') : only ? competitionPath(tournament, 'setup') : HOME);
  const task = page.task<{ what: string }>({
    id: 'delete',
    about: 'the competition',
    whole: true,
    fields: [seen],
    run: () => page.committee.delete(deletion),
    next,
  });
  const confirm = (text: string): void => {
    if (nameKey(text) !== nameKey(tournament.name))
      throw new Refusal(`Type ${quote(tournament.name)} to go ahead.`);
  };
  const erasing =
    !player &&
    page.task<{ what: string; name: never }>({
      id: 'erase',
      about: 'the competition',
      whole: true,
      fields: [
        { name: 'name', label: "To be sure, type the competition's name", required: true, parse: confirm },
        seen,
      ],
      run: () => page.committee.delete({ ...deletion, forever: true }),
      next,
    });
  return (
    <Panel title={`Delete ${what}?`} kind="alone">
      <p>{player ? 'Their' : 'Its'} scores go too. Undo brings it all back, now or later from the history.</p>
      <Fields task={task} />
      <Foot task={task} button="Delete" kind="danger">
        <Go to={path(player ? 'entries' : 'setup')}>Keep it</Go>
      </Foot>
      {erasing && (
        <Fold title="Erase it for ever instead" open={erasing.isDrafted}>
          <p>
            <strong>This cannot be undone</strong>, and its history goes too. Earlier backups still hold it.{' '}
            <a href={BACKUP}>Download a backup</a> first if you are in any doubt.
          </p>
          <Fields task={erasing} />
          <Foot task={erasing} button="Erase for ever" kind="danger" />
        </Fold>
      )}
    </Panel>
  );
}
