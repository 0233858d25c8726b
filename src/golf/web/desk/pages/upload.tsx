import type { Advice, Notice } from '../../../../advice.js';
import { Refusal } from '../../../../refusal.js';
import { type Part, partsOf, present } from '../../../../report.js';
import { count, list } from '../../../../words.js';
import type { ImportSummary } from '../../../operations/import/importer.js';
import type { Leaderboard } from '../../../operations/read/leaderboard.js';
import { importReport } from '../../../reports/import.js';
import { leadersReport } from '../../../reports/leaders.js';
import { capitalised } from '../../pages/figures.js';
import type { Html } from '../../pages/layout.js';
import { Parts } from '../../pages/parts.js';
import { Notices, Said } from '../forms/advice.js';
import type { Done } from '../forms/aftermath.js';
import { Button, Fields, Foot, Problems } from '../forms/controls.js';
import type { Choice, Field } from '../forms/field.js';
import { canFollow, follow, isBlank, valuesOf } from '../forms/follow.js';
import { problemOf } from '../forms/submit.js';
import type { Page, Task, View } from '../page.js';
import { FILES, HISTORY, HOME } from '../paths.js';
import type { Upload } from '../uploads.js';
import { askBeside, type Questions } from './column-questions.js';
import { Fold, Go, Panel, ReportParts } from './parts.js';
import { columnFields, Readings, shownOf } from './reading.js';
import { MAIN_OPTIONS, optionsTask } from './upload-options.js';

const COMPETITIONS_LINKED = 5;

const isForLater = (advice: Advice): boolean =>
  canFollow(advice.operation ?? '') && !valuesOf(advice).some(([, value]) => isBlank(value));

/** The page says in its own way that nothing is stored, and a terminal's lines are its paragraphs. */
const asParagraph = (part: Part): Part[] =>
  typeof part === 'string' ? [] : ['kind' in part ? part.text.trim() : part];

/** What the import comes to, without the tables, which are shown in a way that can be changed. */
function Outcome({ page, summary, task }: { page: Page; summary: ImportSummary; task?: Task }): Html {
  return (
    <ReportParts
      page={page}
      report={{ sections: [partsOf(importReport({ ...summary, tables: [] })).flatMap(asParagraph)] }}
      task={task}
    />
  );
}

/** A misread column shows sooner in a leaderboard than in a list of columns. */
function FirstLines({ board }: { board: Leaderboard }): Html {
  const { title, details = [], sections } = leadersReport(board);
  return (
    <>
      <h3>The leaderboard would begin</h3>
      <p class="hint">{present([title, ...details]).join(' · ')}</p>
      <Parts parts={sections[0] ?? []} label="The leaderboard" />
    </>
  );
}

/** One answer is a tick. Several exclude each other, so they are a list. */
function questionField({
  notice,
  answers,
  name,
}: {
  notice: Notice;
  answers: Advice[];
  name: string;
}): Field {
  const choices = answers.map(({ to }): Choice => [to, capitalised(to)]);
  return choices.length > 1
    ? { name, label: notice.text, choices: [['', 'Decide later'], ...choices] }
    : { name, label: `${notice.text} ${choices[0]?.[1]}.`, kind: 'check' };
}

/** Advice about what is not stored yet, such as to join two spellings, is a field: it is taken after the import. */
function Storing({
  page,
  upload,
  summary,
  board,
  notices,
  options,
}: {
  page: Page;
  upload: Upload;
  summary: ImportSummary;
  board: Leaderboard | undefined;
  notices: Notice[];
  options: Task;
}): Html {
  const questions = notices.flatMap((notice) => {
    const answers = notice.advice.filter(isForLater);
    return answers.length > 0 ? { notice, answers, name: JSON.stringify(answers) } : [];
  });
  const previewed = upload.options;
  const task = page.task<Record<string, unknown>, Done>({
    id: 'store',
    about: 'what is stored',
    whole: true,
    fields: [
      {
        name: 'outcome',
        label: 'What the file would do',
        kind: 'hidden',
        stored: JSON.stringify([summary.imported, summary.notes]),
      },
      ...questions.map(questionField),
    ],
    async run(given) {
      if (upload.options !== previewed)
        throw new Refusal(
          'You changed how the file is read, so nothing is stored yet. Check it again first.',
        );
      const taken = questions.flatMap(({ notice, answers, name }) =>
        answers
          .filter(({ to }) => given[name] === true || given[name] === to)
          .map((advice) => ({ notice, advice })),
      );
      const left = (await upload.store(page)).filter(
        ({ text }) => !taken.some(({ notice }) => notice.text === text),
      );
      const later = left.map((notice) => ({
        ...notice,
        advice: notice.advice.filter(({ operation }) => operation),
      }));
      for (const { advice } of taken)
        await follow(page.committee, advice).catch((error) =>
          later.push({ ...problemOf(error), advice: [] }),
        );
      return { notices: later };
    },
  });
  const others = notices.filter(({ advice }) => !advice.some(isForLater));
  const { newPlayers = [] } = summary;
  return (
    <Panel title="What will be stored">
      <Outcome page={page} summary={summary} task={options} />
      {board && <FirstLines board={board} />}
      {newPlayers.length > 0 && (
        <p>
          <strong>{count(newPlayers.length, 'new player')}:</strong> {list(newPlayers, 60)}.
        </p>
      )}
      <Notices
        page={page}
        task={options}
        of={others.map((notice) => ({
          ...notice,
          advice: notice.advice.filter(({ operation }) => !operation),
        }))}
      />
      <Fields task={task} />
      <Foot task={task} button="Store it">
        <Go to={FILES}>Choose another file</Go>
      </Foot>
    </Panel>
  );
}

function storedView(page: Page, summary: ImportSummary): View['body'] {
  const rounds = [...new Map(summary.imported.map((round) => [round.tournament, round])).values()];
  return (
    <Panel title="Stored">
      <Outcome page={page} summary={summary} />
      <div class="buttons">
        {rounds.slice(0, COMPETITIONS_LINKED).map(({ tournament, round, added, changed }) => (
          <Go
            to={page.pathTo(tournament, added + changed > 0 ? 'results' : 'entries', { round })}
            kind="primary"
          >
            Open {tournament}
          </Go>
        ))}
        {rounds.length === 0 && (
          <Go to={HOME} kind="primary">
            Go on
          </Go>
        )}
        <Go to={FILES}>Read another file</Go>
        <Go to={HISTORY}>Undo it from the history</Go>
      </div>
    </Panel>
  );
}

export async function uploadPage(page: Page, upload: Upload): Promise<View> {
  const view = { title: list(upload.names, 3), under: FILES };
  if (upload.stored) return { ...view, body: storedView(page, upload.stored) };

  const preview = await upload.preview(page);
  const { summary, board } = preview;
  const tables = shownOf(preview.tables);
  const more = preview.tables.filter(({ layout }) => layout !== null).length - tables.length;
  const questions: Questions = new Map();
  const refusal = preview.refusal && askBeside(preview.refusal, tables, questions);
  const isOfColumns = refusal?.advice.length !== preview.refusal?.advice.length;
  const notices = preview.notices.map((notice) => askBeside(notice, tables, questions));
  const tabs = [...new Set(preview.tables.flatMap(({ sheet }) => sheet ?? []))];
  const options = await optionsTask(page, upload, tabs, columnFields(tables, questions));
  const others = options.fields.filter(({ name }) => !MAIN_OPTIONS.includes(name) && !name.includes(' '));
  const afresh = page.task({
    id: 'afresh',
    async run() {
      upload.options = upload.firstOptions;
      return {};
    },
  });
  return {
    ...view,
    details: ['Nothing is stored yet.'],
    body: (
      <>
        {refusal && (
          <Panel title="There is something to settle first">
            <Said page={page} notice={refusal} task={options} />
            {isOfColumns && (
              <p class="hint">Answer beside the columns below, with a button or from the lists.</p>
            )}
            <Notices page={page} of={notices} task={options} />
          </Panel>
        )}
        <div class="beside">
          {summary && (
            <Storing
              page={page}
              upload={upload}
              summary={summary}
              board={board}
              notices={notices}
              options={options}
            />
          )}
          <div class="stack">
            <Readings tables={tables} more={more} questions={questions} task={options} />
            <Panel title="Where it goes">
              <Fields task={options} names={MAIN_OPTIONS} />
              <Fold
                title="More about the file"
                open={options.isDrafted || others.some(({ stored }) => stored)}
              >
                <Fields task={options} names={others.map(({ name }) => name)} />
              </Fold>
              <Problems
                task={options}
                of={options.fields.map(({ name }) => name).filter((name) => name.includes(' '))}
              />
              <Foot task={options} button="Read it again" kind="quiet">
                {upload.options !== upload.firstOptions && <Button runs={afresh}>Forget my answers</Button>}
              </Foot>
            </Panel>
          </div>
        </div>
      </>
    ),
  };
}
