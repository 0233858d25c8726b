import { count } from '../../../words.js';
import { HUGE_FIELD } from '../../operations/read/snapshot.js';
import { isFound } from '../found.js';
import type { PageRequest } from '../site/page-request.js';
import { type Address, folderOf, leadersPath, playersPath, profilePath } from '../site/paths.js';
import { type Html, Layout } from './layout.js';
import { Pager, pageCount, pageOf } from './pager.js';
import { NoneFound, SearchBox, searchOf } from './search.js';
import { Name } from './table.js';

/** A whole club fits on one page, since a published page can search only itself. */
const NAMES_A_PAGE = 2000;

/** Everyone who is entered in a tournament. It has no scores, so a score does not change its file. */
export function playersPage(request: PageRequest, address: Address): Html {
  const { data, href, isLive } = request;
  const search = searchOf(request);
  const page = search ? 1 : (address.number ?? 1);
  const found = data.players.filter(({ name }) => !search || isFound(name, search));
  const pages = pageCount(found.length, NAMES_A_PAGE);
  const huge = data.tournaments.filter(({ players }) => players > HUGE_FIELD);
  return (
    <Layout
      request={request}
      section="Players"
      title="Players"
      details={[count(data.players.length, 'player')]}
      script={isLive ? 'live.js' : 'find.js'}
    >
      <div class="toolbar">{(isLive || pages === 1) && <SearchBox request={request} />}</div>
      <NoneFound search={search} found={found.length} />
      {huge.map((tournament) => (
        <p class="panel warning">
          Too many to list here are in{' '}
          <Name name={tournament.name} href={href(leadersPath(folderOf(tournament)))} />. Find them on its
          leaderboard.
        </p>
      ))}
      <ul class="names" aria-label="Players">
        {pageOf(found, page, NAMES_A_PAGE).map((player) => (
          <li data-names={player.name}>
            <Name name={player.name} href={href(profilePath(player))} />
          </li>
        ))}
      </ul>
      {search ? (
        pages > 1 && <p class="note">There are more: type more of the name.</p>
      ) : (
        <Pager page={page} pages={pages} hrefOf={(to) => href(playersPath(to))} />
      )}
    </Layout>
  );
}
