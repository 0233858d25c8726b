import type { PageRequest } from '../site/page-request.js';
import { Document, type Html } from './layout.js';

/** The frame that `browser/scorer` fills. It holds nothing that is not public. */
export function scorerPage(request: PageRequest): Html {
  return (
    <Document request={request} title="Enter scores" kind="scorer" script="scorer.js">
      <noscript>
        <p class="panel notice">Scoring needs JavaScript, to keep your scores while there is no signal.</p>
      </noscript>
      <div id="scorer" />
    </Document>
  );
}
