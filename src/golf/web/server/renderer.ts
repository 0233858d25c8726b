import { gzipSync } from 'node:zlib';
import { explain } from '../../../sqlite/failure.js';
import { type GolfDatabase, stampOf } from '../../operations/database.js';
import { type Effort, type Front, Snapshot, TooMuchEffort } from '../../operations/read/snapshot.js';
import { noticePage } from '../pages/notice.js';
import { answerAt } from '../site/api.js';
import type { PageRequest } from '../site/page-request.js';
import { rootFrom } from '../site/paths.js';
import { pageAt } from '../site/router.js';
import { type Failure, failureOf } from './failure.js';

export interface Reply {
  status: 200 | Failure['status'];
  type: string;
  /** Compressed here, once for all who ask. */
  gzipped: Uint8Array<ArrayBuffer>;
  note?: string | undefined;
}

/**
 * Answers some requests, each a path and query, from one state of the database.
 * `null` passes a request on, as too much effort.
 */
export type Renderer = (requests: string[]) => Promise<(Reply | null)[]>;

export function rendererOn(db: GolfDatabase, front: Front, mostEffort: Effort): Renderer {
  let snapshot = new Snapshot(db, front, mostEffort);
  let lastStamp = '';
  return async (requests) =>
    db.read(() => {
      const stamp = stampOf(db);
      if (stamp !== lastStamp) snapshot = snapshot.next();
      lastStamp = stamp;
      return requests.map((request) => replyTo(request, snapshot));
    });
}

function replyTo(request: string, snapshot: Snapshot): Reply | null {
  const { pathname, searchParams: query } = new URL(`http://localhost${request}`);
  const path = pathname.slice(1);
  const isJson = path.startsWith('api/');
  const type = isJson ? 'application/json' : 'text/html; charset=utf-8';
  const href = (to: string): string => rootFrom(path) + to;
  const page: PageRequest = {
    data: snapshot,
    isLive: true,
    query,
    href,
    hasEveryTournament: true,
  };
  try {
    const body = isJson ? answerAt(path, snapshot, query) : pageAt(fileOf(path), page);
    return { status: 200, type, gzipped: gzipSync(body) };
  } catch (error) {
    if (error instanceof TooMuchEffort) return null;
    const { status, message, note } = failureOf(explain(error, snapshot.db.sqlite.name));
    const body = isJson ? JSON.stringify({ error: message }) : String(noticePage(page, message));
    return { status, type, gzipped: gzipSync(body), note };
  }
}

/** `/` and `/screen` are easier to type than the files' names. */
function fileOf(path: string): string {
  if (path === '' || path.endsWith('/')) return `${path}index.html`;
  return path.endsWith('.html') ? path : `${path}.html`;
}
