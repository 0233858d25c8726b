import type { Child } from 'hono/jsx';
import type { Optional, Part } from '../../../report.js';
import { HUGE_FIELD, PAGE_LENGTH } from '../../operations/read/snapshot.js';
import { starNote } from '../../reports/standings.js';
import type { PageRequest } from '../site/page-request.js';
import { type Address, leadersPath, screenPath } from '../site/paths.js';
import { type BoardPlace, boardAt, boardDetails, stageText } from './board.js';
import { Connection, Details, Document, type Html, lastChangeText } from './layout.js';
import { pageCount, pageOf } from './pager.js';
import { Parts } from './parts.js';
import { Standings } from './standings.js';

/** The styles size the type so that this many fill a screen. */
export const SCREEN_LENGTH = 10;
const SECONDS_A_PAGE = 10;

/** The leaderboard in large type, a page at a time and round again. */
export function screenPage(request: PageRequest, address: Address): Html {
  const place = boardAt(request, address);
  const { tournament, division } = place;
  const board = request.data.topOfBoard(tournament, division);
  const field = tournament.entryCount > HUGE_FIELD ? board.players.slice(0, PAGE_LENGTH) : board.players;
  const pages = pageCount(field.length, SCREEN_LENGTH);
  // The field can shrink under a screen that nobody is tending.
  const page = Math.min(address.number ?? 1, pages);
  const rows = pageOf(field, page, SCREEN_LENGTH);
  return (
    <Screen
      request={request}
      place={place}
      stage={stageText(board)}
      page={page}
      pages={pages}
      note={starNote(rows)}
    >
      <Standings board={board} rows={rows} />
    </Screen>
  );
}

interface ScreenProps {
  request: PageRequest;
  place: BoardPlace;
  stage: string;
  page: number;
  pages: number;
  note?: Optional<Part>;
  children: Child;
}

/** The frame of a big screen, which turns its own pages. */
export function Screen({ request, place, stage, page, pages, note, children }: ScreenProps): Html {
  const { tournament, division, folder } = place;
  const hrefOf = (step: number): string =>
    request.href(screenPath(folder, ((page - 1 + step + pages) % pages) + 1));
  const changed = lastChangeText(request, [tournament]);
  const turn = <meta http-equiv="refresh" content={`${SECONDS_A_PAGE}; url=${hrefOf(1)}`} />;

  return (
    <Document
      request={request}
      title={`${tournament.name} · Big screen`}
      kind="screen"
      head={request.isLive ? <noscript>{turn}</noscript> : turn}
    >
      <header>
        <div>
          <h1 dir="auto">{tournament.name}</h1>
          <Details items={boardDetails(tournament, division)} />
        </div>
        <h2>{stage}</h2>
      </header>
      <main>{children}</main>
      <footer>
        <a href={request.href(leadersPath(folder))}>Clubhouse</a>
        <Connection request={request} />
        {changed && <p class="note">{changed}</p>}
        <Parts parts={[note]} />
        <nav aria-label="More of the field" data-seconds={SECONDS_A_PAGE} hidden={pages === 1}>
          {request.isLive && (
            <button type="button" id="pause">
              <span class="to-pause">Pause</span>
              <span class="to-resume">Resume</span>
            </button>
          )}
          <a rel="prev" href={hrefOf(-1)} aria-label="Previous page">
            ‹
          </a>
          <span>
            Page {page} of {pages}
          </span>
          <a rel="next" href={hrefOf(1)} aria-label="Next page">
            ›
          </a>
        </nav>
      </footer>
    </Document>
  );
}
