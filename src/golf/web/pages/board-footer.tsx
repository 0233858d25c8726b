import type { PageRequest } from '../site/page-request.js';
import { screenPath } from '../site/paths.js';
import type { BoardPlace } from './board.js';
import type { Html } from './layout.js';

/** The way from a board to its big screen and, while it is served, to the scorer's page. */
export function BoardFooter({
  request: { href, isLive },
  place: { tournament, folder },
}: {
  request: PageRequest;
  place: BoardPlace;
}): Html {
  return (
    <footer>
      <a href={href(screenPath(folder))}>Big screen</a>
      {isLive && (
        <a href={`${href('score')}?${new URLSearchParams({ tournament: tournament.name })}`}>Enter scores</a>
      )}
    </footer>
  );
}
