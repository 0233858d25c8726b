import type { Notice } from '../../../advice.js';
import { Refusal } from '../../../refusal.js';
import { ASSETS, type Asset, readAsset } from '../assets.js';
import { noticePage } from '../pages/notice.js';
import type { Edition } from './edition.js';
import type { SiteFile } from './folder.js';
import type { Ledger } from './ledger.js';
import type { PageRequest } from './page-request.js';
import { assetPath, FRONT_PATH, parsePath, rootFrom } from './paths.js';
import { pageAt } from './router.js';

/**
 * The front page and every file that links lead to from it, so no link can be broken. A page whose facts
 * are as the ledger has them is not drawn again.
 */
export function* crawl(
  edition: Edition,
  ledger: Ledger,
  onNotice: (notice: Notice) => void,
): Generator<SiteFile> {
  const assets = new Map((Object.keys(ASSETS) as Asset[]).map((asset) => [assetPath(asset), asset]));
  const told = new Set<string>();

  function fileAt(path: string): { text?: string; links: Iterable<string> } {
    const asset = assets.get(path);
    if (asset) return { text: readAsset(asset), links: [] };
    const address = parsePath(path);
    const stamp = address && edition.stampOf(address);
    const kept = stamp && ledger.keep(path, stamp);
    if (kept) return { links: kept };

    const links = new Set<string>();
    const request = requestFor(edition, path, links);
    try {
      const text = pageAt(path, request);
      const notice = address && edition.noticeAbout(address);
      // A page that is left out of the ledger is drawn, and so told of, by every publish until it is mended.
      if (notice) onNotice(notice);
      else if (stamp) ledger.enter(path, stamp, Buffer.byteLength(text), links);
      return { text, links };
    } catch (error) {
      // Another tournament that cannot be ranked yet should not hold back this one's results.
      if (!(error instanceof Refusal) || path === FRONT_PATH) throw error;
      if (!told.has(error.message)) onNotice({ text: error.message, advice: error.advice });
      told.add(error.message);
      return { text: String(noticePage(request, 'These results are not ready yet.')), links };
    }
  }

  // A tournament's pages are drawn together, so that only one field is in memory at a time.
  // The iterators of a map and of an array reach what is added on the way.
  const seen = new Set([FRONT_PATH]);
  const parts = new Map([['', [FRONT_PATH]]]);
  for (const [part, paths] of parts) {
    for (const path of paths) {
      const { text, links } = fileAt(path);
      for (const link of links) {
        if (seen.has(link)) continue;
        seen.add(link);
        if (!parts.get(partOf(link))?.push(link)) parts.set(partOf(link), [link]);
      }
      yield [path, text];
    }
    parts.delete(part);
    edition.forget();
  }
}

/** A tournament's folder, a series', a year's, a player's page, or else the root. */
const partOf = (path: string): string =>
  /^((?:tournaments|series)\/[^/]+|\d+\/|players\/.*)/.exec(path)?.[0] ?? '';

function requestFor(edition: Edition, path: string, links: Set<string>): PageRequest {
  const root = rootFrom(path);
  return {
    data: edition,
    isLive: false,
    query: new URLSearchParams(),
    hasEveryTournament: edition.hasEveryTournament,
    href(to) {
      links.add(to);
      return root + to;
    },
  };
}
