import type { Child } from 'hono/jsx';
import { localTime } from '../../../../clock.js';
import { quote } from '../../../../words.js';
import { capitalised } from '../../pages/figures.js';
import { Button } from '../forms/controls.js';
import type { Page, View } from '../page.js';
import { BACKUP, BACKUPS, HISTORY, withQuery } from '../paths.js';
import type { Competition } from './competition.js';
import { Go, Grid } from './parts.js';

/** A command's first word, as someone who never types one would know it. */
const KINDS: Record<string, string> = {
  web: 'Phone',
  new: 'New competition',
  import: 'File',
};

function kindOf(source: string): string {
  const [kind = '', ...rest] = source.replace(' --replace', '').split(' ');
  return [KINDS[kind] ?? capitalised(kind), ...rest].join(' ');
}

async function changesIn(page: Page, tournament?: string): Promise<Child> {
  const { commands, hasEarlier } = await page.repository.latest({
    tournament,
    before: Number(page.query('before')) || undefined,
  });
  if (commands.length === 0) return <p class="hint">Nothing has been changed yet.</p>;
  const rows = commands.map(({ id, at, source, text, isUndone, canBeUndone }) => {
    const task = page.task({ id: `undo ${id}`, run: () => page.committee.undo(id) });
    const undo = (
      <Button runs={task} label={`Undo change ${id}`}>
        Undo
      </Button>
    );
    const words = tournament === undefined ? text : text.replaceAll(`${quote(tournament)}: `, '');
    const when = <time datetime={at}>{localTime(new Date(at))}</time>;
    return {
      task,
      kind: isUndone ? 'undone' : undefined,
      cells: [id, when, kindOf(source), <p>{words}</p>, canBeUndone ? undo : isUndone ? 'Undone' : 'Final'],
    };
  });
  const earlier = withQuery(page.url.pathname, { round: page.query('round'), before: commands.at(-1)?.id });
  return (
    <>
      <Grid label="Changes, newest first" headings={['No.', 'When', 'What', 'Change', 'Undo']} rows={rows} />
      {hasEarlier && (
        <div class="buttons">
          <Go to={earlier}>Earlier changes</Go>
        </div>
      )}
    </>
  );
}

export async function historyPage(page: Page): Promise<View> {
  return {
    title: 'History',
    details: ['Every change, newest first. A backup is the whole club in one file: keep one somewhere else.'],
    under: HISTORY,
    actions: (
      <>
        <Go to={BACKUPS}>Backups</Go>
        <Go to={BACKUP} kind="primary download">
          Download a backup
        </Go>
      </>
    ),
    body: await changesIn(page),
  };
}

export const historyStep = ({ page, tournament }: Competition): Promise<Child> =>
  changesIn(page, tournament.name);
