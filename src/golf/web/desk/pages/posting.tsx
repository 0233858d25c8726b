import { createHash } from 'node:crypto';
import type { Child } from 'hono/jsx';
import { contestsOf, isPosted } from '../../../operations/read/directory.js';
import type { PostOptions } from '../../../operations/write/post.js';
import { postingReport } from '../../../reports/accounts.js';
import { isEachRound } from '../../../scoring/contests/contest.js';
import { parseRoundNumber } from '../../../scoring/values.js';
import { roundWord } from '../../pages/board.js';
import type { Html } from '../../pages/layout.js';
import { Notices } from '../forms/advice.js';
import { Fields, Foot } from '../forms/controls.js';
import type { Page } from '../page.js';
import { ACCOUNTS, type Query, statementPath } from '../paths.js';
import type { Competition } from './competition.js';
import { isForMoney } from './contest-fields.js';
import { refusalIn } from './frame.js';
import { Go, Links, Panel, ReportParts } from './parts.js';

/** Whose money a page posts. */
interface Source {
  options: PostOptions;
  isPosted: boolean;
  /** The page itself, and the results that it was reached from. */
  path(query: Query): string;
  results: string;
}

/** The entries that posting would make, and a button that makes those and no others. */
async function entriesIn(page: Page, options: PostOptions, results: string): Promise<Html> {
  const posting = await page.committee.post({ ...options, dryRun: true });
  const { entries, notices } = posting;
  if (entries.length === 0)
    return <p>{options.reverse ? 'Nothing stands posted.' : 'The accounts agree with the results.'}</p>;
  const stored = createHash('sha256').update(JSON.stringify(entries)).digest('base64url');
  const task = page.task<{ entries: string }>({
    id: 'post',
    about: 'the results or the accounts',
    whole: true,
    fields: [{ name: 'entries', label: 'The list of entries', kind: 'hidden', stored }],
    run: () => page.committee.post({ ...options, expected: entries }),
    next: () => results,
  });
  return (
    <>
      <Notices page={page} of={notices} />
      <ReportParts
        page={page}
        report={{ ...postingReport(posting), title: 'Entries' }}
        linkTo={statementPath}
      />
      <Fields task={task} />
      <Foot task={task} button="Post these entries" kind={options.reverse ? 'danger' : 'primary'} />
    </>
  );
}

/** Posts money, or with `cancel` in the address cancels it. */
export async function postingOf(page: Page, { options, isPosted, path, results }: Source): Promise<Html> {
  const reverse = page.query('cancel') !== undefined;
  const hint = reverse
    ? 'Each sum that stands gets its opposite, and both stay on the statements.'
    : isPosted
      ? 'What has been posted stays as it is. Only what differs from it is added.'
      : 'Nothing goes into the accounts until you post it.';
  return (
    <>
      <Panel title={reverse ? 'Cancel the posting?' : 'Post prizes'} hint={hint}>
        {await entriesIn(page, { ...options, reverse }, results).catch((error) => refusalIn(page, error))}
      </Panel>
      <div class="buttons">
        <Go to={results}>Back to the results</Go>
        <Go to={ACCOUNTS}>See the accounts</Go>
        <span class="apart" />
        {isPosted && !reverse && (
          <Go to={path({ cancel: 1 })} kind="danger">
            Cancel the posting…
          </Go>
        )}
      </div>
    </>
  );
}

/** The contests that charge or pay anything. */
const withMoney = ({ page, tournament }: Competition) => contestsOf(page.db, tournament).filter(isForMoney);

export function PostButton({ competition }: { competition: Competition }): Html | null {
  const { page, tournament, path } = competition;
  if (isPosted(page.db, tournament)) return <Go to={path('post')}>Post prizes again…</Go>;
  return withMoney(competition).length > 0 ? <Go to={path('post')}>Post prizes…</Go> : null;
}

/** Posts all of a competition's money, or `only` a round of the contests that are played in each. */
export async function postStep(competition: Competition): Promise<Child> {
  const { page, tournament, path } = competition;
  const [asked, cancel] = [page.query('only'), page.query('cancel')];
  const round = asked ? parseRoundNumber(asked) : undefined;
  const daily = withMoney(competition).filter(isEachRound);
  const numbers = tournament.rounds
    .map(({ number }) => number)
    .filter((number) => daily.some(({ rounds }) => rounds?.includes(number) ?? true));
  const parts = [undefined, ...numbers].map((only) => ({
    label: only ? `${roundWord(tournament)} ${only} alone` : 'Everything',
    href: path('post', { only, cancel }),
    isCurrent: only === round,
  }));
  return (
    <>
      {tournament.rounds.length > 1 && numbers.length > 0 && (
        <Links label="What to post" kind="pills" links={parts} />
      )}
      {
        await postingOf(page, {
          options: { tournament: tournament.name, round },
          isPosted: isPosted(page.db, tournament),
          path: (query) => path('post', { only: round, ...query }),
          results: path('results'),
        })
      }
    </>
  );
}
