import type { Notice } from '../../../advice.js';
import { Refusal } from '../../../refusal.js';
import { ASSETS, type Asset, readAsset } from '../assets.js';
import { noticePage } from '../pages/notice.js';
import type { PageRequest } from './page-request.js';
import { assetPath, FRONT_PATH, relativeLink } from './paths.js';
import { pageAt } from './router.js';
import type { Snapshot } from './snapshot.js';

/** The front page and every file that links lead to from it, so no link can be broken. */
export function* crawl(
  snapshot: Snapshot,
  tournamentIds: ReadonlySet<number>,
  onNotice: (notice: Notice) => void,
): Generator<[path: string, text: string]> {
  const assets = new Map((Object.keys(ASSETS) as Asset[]).map((asset) => [assetPath(asset), asset]));
  const told = new Set<string>();
  // A set's iterator reaches what is added on the way.
  const paths = new Set([FRONT_PATH]);

  function pageOrNotice(path: string): string {
    const request: PageRequest = {
      data: snapshot,
      isLive: false,
      query: new URLSearchParams(),
      hasEveryTournament: tournamentIds.size === snapshot.tournaments.length,
      includes: ({ id }) => tournamentIds.has(id),
      href(to) {
        paths.add(to);
        return relativeLink(path, to);
      },
    };
    try {
      return pageAt(path, request);
    } catch (error) {
      // Another tournament that cannot be ranked yet should not hold back this one's results.
      if (!(error instanceof Refusal) || path === FRONT_PATH) throw error;
      if (!told.has(error.message)) onNotice({ text: error.message, advice: error.advice });
      told.add(error.message);
      return String(noticePage(request, 'These results are not ready yet.'));
    }
  }

  for (const path of paths) {
    const asset = assets.get(path);
    yield [path, asset ? readAsset(asset) : pageOrNotice(path)];
  }
}
