import { SERIES as OPTIONS } from '../../../operations/options/contests.js';
import { seriesChoices } from '../../../operations/read/directory.js';
import type { SeriesSetup } from '../../../operations/read/series.js';
import type { SeriesOptions } from '../../../operations/write/series.js';
import { MAIN } from '../../../scoring/contests/contest.js';
import { PLAIN_SERIES } from '../../../scoring/contests/series.js';
import type { OptionSpec } from '../../../scoring/option.js';
import { EditorFoot, Fields } from '../forms/controls.js';
import { type Choice, choicesOf, type Field, fieldOf, NAME, textOf } from '../forms/field.js';
import type { Page, View } from '../page.js';
import { SERIES, seriesPath } from '../paths.js';
import { Fold, Go, Panel } from './parts.js';
import { seriesOf } from './series.js';

const BLANK: SeriesSetup = { ...PLAIN_SERIES, name: '', with: [], without: [], tournament: null, pay: null };
const EXCEPTIONS = { with: 'Also count', without: 'Leave out' };
const SPARE_PLACES = 3;

type Exception = keyof typeof EXCEPTIONS;

async function fieldsOf(page: Page, series: SeriesSetup): Promise<Field[]> {
  const { tournaments } = await page.repository.tournaments();
  const { contests, divisions } = seriesChoices(page.db);
  const stored = { ...series, rounds: series.rounds?.join(), points: series.points?.join() };
  const own = (name: Exclude<keyof SeriesSetup, 'name' | Exception>, more: Partial<Field> = {}): Field => ({
    ...fieldOf(name, OPTIONS[name] as OptionSpec),
    stored: textOf(stored[name]),
    ...more,
  });
  const all = tournaments.map(({ name }) => name);
  const exceptions = (kind: Exception): Field[] =>
    [...series[kind], ...Array<string>(SPARE_PLACES).fill('')].map((name, at) => ({
      name: `${kind} ${at}`,
      label: at === 0 ? EXCEPTIONS[kind] : `${EXCEPTIONS[kind]} (${at + 1})`,
      choices: choicesOf(all, 'None'),
      stored: name,
    }));
  const ofRounds = all.map((name): Choice => [name, `The rounds of ${name}`]);
  return [
    own('tournament', { label: 'Its events', choices: [['', 'Several competitions'], ...ofRounds] }),
    own('rounds'),
    own('match', { placeholder: 'such as Medal' }),
    own('from'),
    own('to', { hint: 'Its prizes wait until after this day.' }),
    own('contest', { choices: choicesOf([MAIN, ...contests], `${MAIN}, or all for prize money`) }),
    own('division', { suggestions: divisions }),
    ...exceptions('with'),
    ...exceptions('without'),
    own('sum'),
    own('points', { placeholder: '10, 9, 8 and so on' }),
    own('best', { placeholder: 'all' }),
    own('least', { placeholder: 'any' }),
    own('pay'),
    own('membersOnly'),
  ];
}

/** What the form says. The fields that the style sheet hides for its kind are cleared. */
function optionsOf(typed: Record<string, unknown>): SeriesOptions {
  const entries = Object.entries(typed);
  const given: SeriesOptions = Object.fromEntries(entries.filter(([name]) => name in OPTIONS));
  const chosen = (kind: Exception): (string | null)[] => [
    null,
    ...entries.flatMap(([name, value]) => (name.split(' ')[0] === kind && value ? String(value) : [])),
  ];
  return {
    ...given,
    ...(given.sum !== 'points' && { points: null }),
    ...(given.tournament
      ? { match: null, with: null, without: null }
      : { rounds: null, with: chosen('with'), without: chosen('without') }),
  };
}

/** The form of the series that is named, or else of a new one. */
export async function seriesFormPage(page: Page): Promise<View> {
  const stored = page.query('name') === undefined ? undefined : await seriesOf(page);
  const series = stored ?? BLANK;
  const nameIn = (typed: Record<string, unknown>): string => stored?.name ?? String(typed.name);
  const task = page.task<Record<string, unknown>>({
    id: 'series',
    about: 'the series',
    whole: true,
    fields: [!stored && NAME, ...(await fieldsOf(page, series))],
    async run(typed) {
      const edit = await page.committee.series(nameIn(typed), { ...optionsOf(typed), add: !stored });
      // The table that comes next has the notices.
      return { ...edit, notices: [] };
    },
    next: (_, typed) => seriesPath('table', nameIn(typed)),
  });
  const removal =
    stored &&
    page.task({
      id: 'remove',
      run: () => page.committee.series(stored.name, { remove: true }),
      next: () => SERIES,
    });
  const exceptions = (kind: Exception): Field[] =>
    task.fields.filter(({ name }) => name.startsWith(`${kind} `));
  const hasExceptions = [...exceptions('with'), ...exceptions('without')].some((field) => task.shown(field));
  return {
    title: stored?.name ?? 'A new series',
    under: SERIES,
    body: (
      <>
        <Panel title="What counts" kind="series-form">
          <Fields task={task} names={['name']} autofocus />
          <Fields task={task} names={['tournament', 'rounds', 'match', 'from', 'to']} />
          <Fields task={task} names={['contest', 'division', 'membersOnly']} />
          <Fold title="Add or leave out a competition" open={hasExceptions}>
            {(['with', 'without'] as const).map((kind) => (
              <Fields task={task} names={exceptions(kind).map(({ name }) => name)} />
            ))}
            <p class="hint">Once these are saved, there is room for more.</p>
          </Fold>
        </Panel>
        <Panel title="How it is won" kind="series-form">
          <Fields task={task} names={['sum', 'points', 'best', 'least', 'pay']} />
          <EditorFoot task={task} noun="series" isStored={Boolean(stored)} removal={removal}>
            <Go to={stored ? seriesPath('table', stored.name) : SERIES}>Back</Go>
          </EditorFoot>
        </Panel>
      </>
    ),
  };
}
