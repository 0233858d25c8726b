import { raw } from 'hono/html';
import { renderSVG } from 'uqr';
import { type KeyName, type Keys, keysInForce, type StandIns } from '../../../operations/keys.js';
import type { Html } from '../../pages/layout.js';
import { isLoopback } from '../../server/guards.js';
import { scoringLink } from '../../server/welcome.js';
import { Foot } from '../forms/controls.js';
import type { Page, View } from '../page.js';
import { ADMIT, PHONES, withQuery } from '../paths.js';
import { Fold, Panel } from './parts.js';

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

/** On the internet there is none, since anyone can connect already. */
function PhonesSwitch({ page: { reach, url } }: { page: Page }): Html | null {
  if (reach.to === 'internet') return null;
  if (reach.to === 'computer') {
    return (
      <Panel
        title="Only this computer can connect"
        hint="Phones and tablets must be on the same Wi-Fi or network as this computer."
      >
        <p>
          If Windows asks whether Node.js may use the network, allow it on the kind of network that you are
          on.
        </p>
        <div class="buttons">
          <button type="submit" class="primary" formaction={`${ADMIT}/phones`}>
            Let phones in
          </button>
        </div>
      </Panel>
    );
  }
  const hint = isLoopback(new URL(reach.site).hostname)
    ? 'But this computer is on no network. Join the Wi-Fi, and open this page again.'
    : "Anyone on it can see the board. If a phone cannot, check that it is on this network, and that this computer's firewall allows Node.js.";
  return (
    <Panel title="Phones on this network can connect" hint={hint}>
      {/* Any other browser would shut itself out. */}
      {isLoopback(url.hostname) && (
        <div class="buttons">
          <button type="submit" formaction={`${ADMIT}/none`}>
            Shut phones out
          </button>
        </div>
      )}
    </Panel>
  );
}

export async function phonesPage(page: Page, standIns: StandIns): Promise<View> {
  const { site } = page.reach;
  const stored = await page.committee.keys();
  const shown = (name: KeyName): string => keysInForce(page.db, name, standIns)[0] ?? stored[name];
  const isAlone = isLoopback(new URL(site).hostname);
  const pages = [
    { title: 'The live board', hint: 'For anyone.', href: site },
    { title: 'The big screen', hint: 'For a television. It turns its own pages.', href: `${site}screen` },
    {
      title: 'Scoring',
      hint: 'For scorers alone: it lets them enter scores.',
      href: scoringLink(site, shown('scoring')),
    },
  ];
  return {
    title: 'Live board',
    details: ['These follow each change as it is made.'],
    under: PHONES,
    body: (
      <>
        <PhonesSwitch page={page} />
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
