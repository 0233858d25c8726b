import type { Snapshot } from '../../operations/read/snapshot.js';

/** What a page is made from, and how it links to others. */
export interface PageRequest {
  data: Snapshot;
  /** Served, and so kept up to date; or else published as a file. */
  isLive: boolean;
  query: URLSearchParams;
  /** The link from this page to a path. */
  href(path: string): string;
  /** False for one tournament published alone, which then has no order of merit of the year. */
  hasEveryTournament: boolean;
}
