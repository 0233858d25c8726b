import type { Child } from 'hono/jsx';
import { type Optional, type Part, present } from '../../../report.js';
import type { ContestLine } from '../../operations/read/contests.js';
import { HUGE_FIELD, PAGE_LENGTH } from '../../operations/read/snapshot.js';
import { starNote } from '../../reports/standings.js';
import { handicapWait } from '../../reports/teams.js';
import { upTo } from '../../scoring/arithmetic.js';
import type { Standing } from '../../scoring/contests/standing.js';
import { hasMatches } from '../../scoring/tournament.js';
import type { PageRequest } from '../site/page-request.js';
import { type Address, leadersPath, screenPath } from '../site/paths.js';
import {
  type BoardPlace,
  boardAt,
  boardDetails,
  contestHeading,
  isAsLeaderboard,
  isMoreThanScores,
  mainPrizes,
  stageText,
} from './board.js';
import { ContestTable, contestStage, divisionsOn } from './contest.js';
import { Connection, Details, Document, type Html, lastChangeText } from './layout.js';
import { pageCount, pageOf } from './pager.js';
import { Parts } from './parts.js';
import { Standings } from './standings.js';

/** The styles size the type so that this many fill a screen. */
export const SCREEN_LENGTH = 10;
const SECONDS_A_PAGE = 10;

/** The leaderboard and then the contests in large type, a page at a time and round again. */
export function screenPage(request: PageRequest, address: Address): Html {
  const place = boardAt(request, address);
  const { tournament, division } = place;
  const board = request.data.topOfBoard(tournament, division);
  const field = tournament.entryCount > HUGE_FIELD ? board.players.slice(0, PAGE_LENGTH) : board.players;
  const slides = slidesOf(field, SCREEN_LENGTH, (rows) => ({
    details: boardDetails(tournament, board, division),
    stage: stageText(board),
    note: handicapWait(board) || starNote(rows),
    content: <Standings board={board} rows={rows} prizes={mainPrizes(request, place, board)} />,
  }));
  return <Screen request={request} place={place} slides={slides} number={address.number} />;
}

/** One page of the big screen. */
export interface Slide {
  /** These two are the tournament's, unless they are given. */
  title?: string;
  details?: Optional<string>[];
  stage: string;
  note?: Optional<Part>;
  content: Child;
}

/** At least one. Each is drawn only when it is shown. */
export function slidesOf<Row>(
  rows: readonly Row[],
  length: number,
  draw: (rows: Row[]) => Slide,
): (() => Slide)[] {
  return upTo(pageCount(rows.length, length)).map((page) => () => draw(pageOf(rows, page, length)));
}

/** The top of each contest, or of each of its divisions, down to its last prize. */
function contestSlides(request: PageRequest, { tournament, division }: BoardPlace): (() => Slide)[] {
  if (division || tournament.entryCount > HUGE_FIELD) return [];
  const [main, ...others] = request.data.contests(tournament);
  const isShown = hasMatches(tournament) ? !isMoreThanScores(main) : isAsLeaderboard(main);
  return (isShown ? others : [main, ...others]).flatMap((contest) => {
    const board = request.data.contest(contest);
    return divisionsOn(board).flatMap(([name, lines]) => {
      const length = Math.max(SCREEN_LENGTH, lines.findLastIndex(({ prize }) => prize) + 1);
      return slidesOf(lines.slice(0, length), SCREEN_LENGTH, (rows) => ({
        title: present([contest === main ? tournament.name : contest.name, name]).join(': '),
        details: [contest !== main && tournament.name, ...contestHeading(contest, board)],
        stage: contestStage(board),
        note:
          rows.length > 0 &&
          (board.reason ?? (board.kind === 'strokes' && starNote(rows as (ContestLine & Standing)[]))),
        content:
          rows.length > 0 ? (
            <ContestTable board={board} rows={rows} />
          ) : (
            <p class="panel notice">{board.reason ?? 'Nobody has won it.'}</p>
          ),
      }));
    });
  });
}

interface ScreenProps {
  request: PageRequest;
  place: BoardPlace;
  /** Those that come before the contests'. */
  slides: (() => Slide)[];
  number: number | undefined;
}

/** The frame of a big screen, which turns its own pages. */
export function Screen({ request, place, slides, number = 1 }: ScreenProps): Html {
  const { tournament, division, folder } = place;
  const all = [...slides, ...contestSlides(request, place)];
  const pages = all.length;
  // The field can shrink under a screen that nobody is tending.
  const page = Math.min(number, pages);
  const slide = (all[page - 1] as () => Slide)();
  const {
    title = tournament.name,
    details = boardDetails(tournament, undefined, division),
    stage,
    note,
    content,
  } = slide;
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
          <h1 dir="auto">{title}</h1>
          <Details items={details} />
        </div>
        <h2>{stage}</h2>
      </header>
      <main>{content}</main>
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
