import { searchKey } from '../../../scoring/names.js';
import { all, one, say } from './dom.js';

const found = (): HTMLAnchorElement[] => all<HTMLAnchorElement>('.names li:not([hidden]) a');

export const chosen = (): HTMLAnchorElement | null => one<HTMLAnchorElement>('.names .chosen');

function choose(link: HTMLElement | undefined): void {
  chosen()?.classList.remove('chosen');
  link?.classList.add('chosen');
  link?.scrollIntoView({ block: 'nearest' });
  say('#found', link ? `Enter opens ${one('bdi', link)?.textContent}` : '');
}

/** Nobody types the apostrophe of O'Neill, and each half of Smith-Jones is a name. */
const plain = (text: string): string => searchKey(text).replace(/['.]/g, '').replaceAll('-', ' ');

/** Whether each word that was typed begins a name of its own: `di di` is Di Divot, and not Di Bunker. */
function begins([word, ...others]: string[], names: string[]): boolean {
  return (
    word === undefined ||
    names.some(
      (name, at) =>
        name.startsWith(word) &&
        begins(
          others,
          names.filter((_, other) => other !== at),
        ),
    )
  );
}

/** Lists those with a name for each word typed to begin, or failing that, those with the text anywhere. */
export function find(text: string): void {
  const key = plain(text);
  const items = all('.names li').map((item) => ({
    item,
    name: plain(one('bdi', item)?.textContent ?? ''),
  }));
  const begun = items.filter(({ name }) => begins(key.split(' '), name.split(' ')));
  const matches = new Set(
    begun.length > 0
      ? begun
      : items.filter(({ name }) => name.replaceAll(' ', '').includes(key.replaceAll(' ', ''))),
  );
  for (const each of items) each.item.hidden = !matches.has(each);
  const whole = items.find(({ name }) => name === key)?.item.querySelector('a');
  choose(key ? (whole ?? found()[0]) : undefined);
  if (matches.size === 0) say('#found', 'Nobody of that name is entered.');
}

export function moveChoice(by: number): void {
  const links = found();
  const at = links.findIndex((link) => link.matches('.chosen'));
  choose(links[Math.max(0, Math.min(links.length - 1, at + by))]);
}
