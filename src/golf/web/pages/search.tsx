import { nobodyText } from '../found.js';
import type { PageRequest } from '../site/page-request.js';
import type { Html } from './layout.js';

// A served page is searched by the server. A published one is searched by `find.js`, which shows the box.

export const searchOf = ({ query }: PageRequest): string => query.get('q')?.trim() ?? '';

export function SearchBox({ request }: { request: PageRequest }): Html {
  return (
    <search hidden={!request.isLive}>
      <form>
        <input
          type="search"
          name="q"
          value={searchOf(request)}
          placeholder="Find a player"
          aria-label="Find a player"
          autocomplete="off"
        />
      </form>
    </search>
  );
}

/** Says so when a search has found nothing. */
export function NoneFound({ search, found }: { search: string; found: number }): Html {
  return (
    <p class="found" role="status">
      {search && found === 0 && nobodyText(search)}
    </p>
  );
}
