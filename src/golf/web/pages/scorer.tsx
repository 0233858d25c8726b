import { createHash } from 'node:crypto';
import { readAsset } from '../assets.js';
import type { PageRequest } from '../site/page-request.js';
import { Document, type Html } from './layout.js';

let version: string | undefined;

/** The frame that `browser/scorer` fills. It holds nothing that is not public. */
export function scorerPage(request: PageRequest): Html {
  // Phones keep these files for months, so an upgrade has to change their addresses.
  version ??= createHash('sha256').update(readAsset('scorer.js')).update(readAsset('site.css')).digest('hex');
  const href = (path: string): string => `${request.href(path)}?version=${version}`;
  return (
    <Document request={{ ...request, href }} title="Enter scores" kind="scorer" script="scorer.js">
      <noscript>
        <p class="panel notice">Scoring needs JavaScript, to keep your scores while there is no signal.</p>
      </noscript>
      <div id="scorer" />
    </Document>
  );
}
