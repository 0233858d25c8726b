import { raw } from 'hono/html';
import { renderSVG } from 'uqr';
import { type KeyName, type Keys, keysInForce, type StandIns } from '../../../operations/keys.js';
import type { Html } from '../../pages/layout.js';
import { isLoopback } from '../../server/guards.js';
import { Foot } from '../forms/controls.js';
import type { Page, View } from '../page.js';
import { PHONES, withQuery } from '../paths.js';
import { Fold, Panel } from './parts.js';

/** What the terminal says of the other pages, for a secretary who never sees it. */
export interface Welcome {
  /** The site's address, as other devices know it. */
  site: string;
  standIns: StandIns;
}

const WORDS: Record<KeyName, { title: string; button: string; effect: string }> = {
  scoring: {
    title: "The scorers' token",
    button: 'Make a new token',
    effect:
      'With a new token, every scorer must scan the code again. Their phones keep the scores that wait.',
  },
  desk: {
    title: "The desk's key",
    button: 'Make a new key',
    effect: 'With a new key, the desk is locked in every browser but this one.',
  },
};

/** Folded away, since scorers look at this page to scan their code. */
function Key({ page, name, value }: { page: Page; name: KeyName; value: string }): Html {
  const { title, button, effect } = WORDS[name];
  const task = page.task<object, Keys>({
    id: `new ${name}`,
    run: () => page.committee.keys({ new: name }),
    // This browser's cookie went with the old key.
    next: ({ desk }) => withQuery(PHONES, name === 'desk' ? { key: desk } : {}),
  });
  return (
    <Fold title={title} open={task.isDrafted}>
      <p>
        <code>{value}</code>
      </p>
      <p class="hint">{effect}</p>
      <Foot task={task} button={button} kind="danger" />
    </Fold>
  );
}

export async function phonesPage(page: Page, { site, standIns }: Welcome): Promise<View> {
  const stored = await page.committee.keys();
  const shown = (name: KeyName): string => keysInForce(page.db, name, standIns)[0] ?? stored[name];
  const isAlone = isLoopback(new URL(site).hostname);
  const pages = [
    { title: 'The live board', hint: 'For anyone.', href: site },
    { title: 'The big screen', hint: 'For a television. It turns its own pages.', href: `${site}screen` },
    {
      title: 'Scoring',
      hint: 'For scorers alone: it lets them enter scores.',
      href: `${site}score#token=${encodeURIComponent(shown('scoring'))}`,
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
        <Panel
          title="Keys"
          hint="Replace one that the wrong person has. The old one stops working at once, for good."
        >
          <Key page={page} name="scoring" value={shown('scoring')} />
          <Key page={page} name="desk" value={shown('desk')} />
        </Panel>
      </>
    ),
  };
}
