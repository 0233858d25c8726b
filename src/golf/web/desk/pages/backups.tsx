import { basename } from 'node:path';
import { notice } from '../../../../advice.js';
import { localTime } from '../../../../clock.js';
import { NotFound } from '../../../../refusal.js';
import { placesOf, type Restored } from '../../../operations/backups.js';
import { BACKUP_KINDS, NO_BACKUPS } from '../../../reports/backups.js';
import type { Html } from '../../pages/layout.js';
import { Notices } from '../forms/advice.js';
import type { Done } from '../forms/aftermath.js';
import { Foot } from '../forms/controls.js';
import type { Page, View } from '../page.js';
import { BACKUP, BACKUPS, HISTORY, RESTORE, withQuery } from '../paths.js';
import type { Upload } from '../uploads.js';
import { DropZone } from './files.js';
import { Go, Grid, Panel } from './parts.js';

export function Whereabouts({ page }: { page: Page }): Html {
  const { database, folder } = placesOf(page.db);
  return (
    <Panel title="Where your data is" kind="whereabouts">
      <p>
        Everything that you save goes into one file: <code>{database}</code>
      </p>
      <p>
        Before each day's first change, a backup is made in this folder: <code>{folder}</code>
      </p>
    </Panel>
  );
}

export async function backupsPage(page: Page): Promise<View> {
  const { backups, notices } = await page.repository.backups();
  const rows = backups.map(({ file, at, kind }) => ({
    cells: [
      <time datetime={at}>{localTime(new Date(at))}</time>,
      BACKUP_KINDS[kind],
      basename(file),
      kind !== 'damaged' && <Go to={withQuery(RESTORE, { backup: basename(file) })}>Restore</Go>,
    ],
  }));
  return {
    title: 'Backups',
    details: [
      'These are on the same disk as the database, so download one now and then, and keep it elsewhere.',
    ],
    under: HISTORY,
    takesFiles: true,
    actions: (
      <Go to={BACKUP} kind="primary download">
        Download a backup
      </Go>
    ),
    body: (
      <>
        <Notices page={page} of={notices} />
        <Whereabouts page={page} />
        {rows.length > 0 ? (
          <Grid label="Backups, newest first" headings={['Made', 'Holds', 'File', 'Restore']} rows={rows} />
        ) : (
          <p class="hint">{NO_BACKUPS}</p>
        )}
        <DropZone title="Drop a backup here, or choose one" button="Check it">
          One that you downloaded, or that came from another computer. You will be asked before it is
          restored.
        </DropZone>
      </>
    ),
  };
}

/** Asks about one of the list. The address only picks among them, and never names a path. */
export async function restorePage(page: Page): Promise<View> {
  const { backups } = await page.repository.backups();
  const chosen = backups.find(({ file }) => basename(file) === page.query('backup'));
  if (!chosen) throw new NotFound('That backup is no longer there.');
  return asking(page, await page.committee.wouldRestore(chosen.file), () =>
    page.committee.restore(chosen.file),
  );
}

export async function uploadedBackupPage(page: Page, upload: Upload): Promise<View> {
  return asking(page, await upload.withBackup((file) => page.committee.wouldRestore(file)), () =>
    upload.withBackup((file) => page.committee.restore(file)),
  );
}

function asking(page: Page, what: string, restore: () => Promise<Restored>): View {
  const task = page.task({
    id: 'restore',
    async run(): Promise<Done> {
      const { restored, kept } = await restore();
      const keeping = kept ? ` What was here before is kept as ${basename(kept)}.` : '';
      return { notices: [notice(`Restored ${restored}.${keeping}`)] };
    },
    next: () => BACKUPS,
  });
  return {
    title: 'Restore a backup',
    under: HISTORY,
    body: (
      <Panel title={`Restore ${what}?`} kind="alone">
        <p>
          This backup takes the place of <strong>everything</strong> that is here now, scores from phones too.
          The present state is kept among the backups first, so you can go back to it.
        </p>
        <Foot task={task} button="Restore" kind="danger">
          <Go to={BACKUPS}>Keep things as they are</Go>
        </Foot>
      </Panel>
    ),
  };
}
