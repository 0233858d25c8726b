import { instead, notice } from '../../advice.js';
import { localTime } from '../../clock.js';
import { line, type Report, records, table } from '../../report.js';
import type { Backup } from '../../sqlite/backup-folder.js';
import type { Backups, Restored } from '../operations/backups.js';

export const BACKUP_KINDS: Record<Backup['kind'], string> = {
  daily: 'Start of the day',
  'before-restore': 'Before a restore',
  damaged: 'Damaged',
};

export const NO_BACKUPS = 'There are no backups yet. One is made before the first change of each day.';

export function backupsReport({ backups }: Backups): Report {
  const listed = table(backups, [
    { heading: 'Made', kind: 'text', value: ({ at }) => localTime(new Date(at)) },
    { heading: 'Holds', kind: 'text', value: ({ kind }) => BACKUP_KINDS[kind] },
    { heading: 'File', kind: 'text', value: ({ file }) => file },
  ]);
  return {
    sections: [[backups.length > 0 ? listed : line(NO_BACKUPS)]],
    records: records(backups, ['file', 'at', 'kind']),
  };
}

export function restoredReport({ restored, kept }: Restored): Report {
  const keeping =
    kept && notice(`What was there before is kept as ${kept}.`, instead('see every backup', ['backups']));
  return { sections: [[line(`Restored ${restored}.`), ...(keeping ? [keeping] : [])]] };
}
