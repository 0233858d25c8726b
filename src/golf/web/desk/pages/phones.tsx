import { raw } from 'hono/html';
import { renderSVG } from 'uqr';
import { isLoopback } from '../../server/guards.js';
import type { View } from '../page.js';
import { PHONES } from '../paths.js';
import { Panel } from './parts.js';

/** What the terminal says of the other pages, for a secretary who never sees it. */
export interface Welcome {
  /** The site's address, as other devices know it. */
  site: string;
  scorersToken: string;
}

export async function phonesPage({ site, scorersToken }: Welcome): Promise<View> {
  const isAlone = isLoopback(new URL(site).hostname);
  const pages = [
    { title: 'The live board', hint: 'For anyone.', href: site },
    { title: 'The big screen', hint: 'For a television. It turns its own pages.', href: `${site}screen` },
    {
      title: 'Scoring',
      hint: 'For scorers alone: it lets them enter scores.',
      href: `${site}score#token=${encodeURIComponent(scorersToken)}`,
    },
  ];
  return {
    title: 'Live board',
    details: ['These follow each change as it is made.'],
    under: PHONES,
    body: (
      <>
        {isAlone && (
          <p class="said">
            <span>
              Only this computer can open them. To let phones in, start the desk with{' '}
              <code>golf desk --host 0.0.0.0</code>.
            </span>
          </p>
        )}
        <div class="codes">
          {pages.map(({ title, hint, href }) => (
            <Panel title={title} hint={hint}>
              {!isAlone && (
                <div role="img" aria-label={`${title}, as a code to scan`}>
                  {raw(renderSVG(href, { border: 2 }))}
                </div>
              )}
              <p>
                <a href={href} target="_blank" rel="noopener">
                  {href.split('#')[0]}
                </a>
              </p>
            </Panel>
          ))}
        </div>
      </>
    ),
  };
}
