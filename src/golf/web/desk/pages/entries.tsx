import type { Child } from 'hono/jsx';
import { retry } from '../../../../advice.js';
import { Refusal } from '../../../../refusal.js';
import { present } from '../../../../report.js';
import { list, quote } from '../../../../words.js';
import { namesVeryLike } from '../../../operations/import/spellings.js';
import { namesToEnter } from '../../../operations/read/directory.js';
import type { Fees } from '../../../operations/read/fees.js';
import type { RoundEntry } from '../../../operations/read/round-cards.js';
import { money } from '../../../reports/notation.js';
import { nameKey } from '../../../scoring/names.js';
import type { Html } from '../../pages/layout.js';
import { Notices } from '../forms/advice.js';
import { Line, SaveBar } from '../forms/controls.js';
import { type Choice, field, NAME } from '../forms/field.js';
import type { Page } from '../page.js';
import { FILES, withQuery } from '../paths.js';
import { type Competition, roundNoun } from './competition.js';
import {
  contestTicks,
  editEntryOrAsk,
  entryFields,
  type TickedOptions,
  teeChoices,
  withContests,
} from './entry-fields.js';
import { paged } from './paged.js';
import { Partners } from './partners.js';
import { controlsOf, Go, Grid, Panel } from './parts.js';

const MOST_OFFERED = 3;

/** It is asked first, so that a member who was meant brings their index and tee. */
function askIfMisspelt({ db }: Page, name: string): void {
  const alike = namesVeryLike(db, name).slice(0, MOST_OFFERED);
  if (alike.length === 0) return;
  throw new Refusal(`${quote(name)} is new, and very like ${list(alike.map(quote))}.`, {
    advice: [
      ...alike.map((each) => retry('it is the same player', { name: each })),
      retry('enter a new player', { add: true }),
    ],
  });
}

function AddPlayer({
  competition,
  entries,
  tees,
  optional,
}: {
  competition: Competition;
  entries: RoundEntry[];
  tees: Choice[];
  optional: Fees['contests'];
}): Html {
  const { page, tournament, path } = competition;
  const known = namesToEnter(page.db, 'players', entries);
  const task = page.task<TickedOptions & { name: string }>({
    id: 'add',
    fields: [
      { ...NAME, suggestions: known.sort() },
      field('index'),
      field('handicap'),
      tees.length > 1 && field('tee', { choices: [['', 'The usual'], ...tees.filter(([name]) => name)] }),
      ...contestTicks(optional),
    ],
    blame: 'name',
    run({ name, ...options }) {
      // The operation would change the entry, which is not what Enter says.
      const same = entries.find((each) => nameKey(each.name) === nameKey(name));
      if (same) throw new Refusal(`${same.name} is entered already. Make any change in the list below.`);
      if (!options.add) askIfMisspelt(page, name);
      return page.committee.entry(name, { ...withContests(options), add: true, tournament: tournament.name });
    },
  });
  return (
    <Panel title="Enter a player" kind="contest-ticks">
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

/** What the fees come to, in all and for each contest. */
function owedText({ contests, total }: Fees, noun: string): string {
  const paid = contests.filter(({ fee }) => fee > 0);
  const parts = paid.map(({ name, total }) => `${name} ${money(total)}`);
  const byRound = paid.filter(({ isPaidEachRound }) => isPaidEachRound).map(({ name }) => name);
  return present([
    `Owed in all: ${money(total)}${parts.length > 1 ? ` (${parts.join(', ')})` : ''}.`,
    byRound.length > 0 && `A player owes for ${list(byRound)} in each ${noun} in which they have scores.`,
  ]).join(' ');
}

export async function entriesStep(competition: Competition): Promise<Child> {
  const { page, tournament, round, where, path } = competition;
  const { entries, cards, notices } = await page.repository.cards(where);
  const tees = await teeChoices(competition);
  const fees = await page.repository.fees(where);
  const byName = new Map(fees.players.map((player) => [player.name, player]));
  const optional = fees.contests.filter((contest) => contest.optional);
  const hasFees = fees.contests.some(({ fee }) => fee > 0);
  const { shown, pager } = paged(page, entries);
  const rows = shown.map((entry) => {
    const { name } = entry;
    const own = byName.get(name);
    const outOf = fees.contests.filter((each) => !each.optional && !own?.contests.includes(each.name));
    const task = page.task<TickedOptions>({
      id: `entry ${name}`,
      about: `${name}'s entry`,
      group: 'entries',
      fields: [...contestTicks(optional, own), ...entryFields(entry, cards, tees)],
      run: (options) => editEntryOrAsk(competition, entry, options),
    });
    const player = (
      <>
        <a href={path('player', { name })}>{name}</a>
        {outOf.length > 0 && <small>Not in {list(outOf.map((each) => each.name))}</small>}
      </>
    );
    return { task, cells: [player, money(own?.owes ?? 0), ...controlsOf(task, name)] };
  });
  return (
    <>
      <AddPlayer competition={competition} entries={entries} tees={tees} optional={optional} />
      <Partners competition={competition} entries={entries} />
      <Notices page={page} of={[...notices, ...fees.notices]} />
      {rows[0] ? (
        <>
          {hasFees && <p class="owed">{owedText(fees, roundNoun(tournament))}</p>}
          {pager}
          <Grid
            label="Entries"
            headings={['Player', hasFees && 'Owes', ...rows[0].task.fields.map(({ label }) => label)]}
            rows={rows}
          />
          <SaveBar group="entries">
            <Go to={path('draw')}>Make the draw</Go>
            <Go to={path('cards')}>Go on to the cards</Go>
            <p class="hint">
              A playing handicap in grey is worked out; type one to overrule it.
              {fees.contests.length > 1 && ' A name leads to taking the player out of any contest.'}
              {tournament.rounds.length > 1 &&
                ` Handicaps, tees and teams here are for ${roundNoun(tournament)} ${round.number}.`}
            </p>
          </SaveBar>
        </>
      ) : (
        <p class="hint">
          Nobody is entered yet. Type a name and a handicap, and press Enter. Write a plus handicap as +2.
        </p>
      )}
    </>
  );
}
