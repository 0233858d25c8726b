/**
 * Makes an element like another by changing only what differs, so that scrolling, typing and a tap
 * in progress survive an update. An element marked `data-keep` belongs to the scripts, and stays.
 */
export function patch(shown: Element, wanted: Element): void {
  if (shown.hasAttribute('data-keep') && shown.id === wanted.id) return;
  for (const name of shown.getAttributeNames()) if (!wanted.hasAttribute(name)) shown.removeAttribute(name);
  for (const { name, value } of wanted.attributes) {
    if (shown.getAttribute(name) !== value) shown.setAttribute(name, value);
  }

  const have = [...shown.childNodes];
  const want = [...wanted.childNodes];
  for (const extra of have.slice(want.length)) extra.remove();
  for (const [at, next] of want.entries()) {
    const old = have[at];
    if (!old) shown.append(next);
    else if (old.isEqualNode(next)) continue;
    else if (old instanceof Element && next instanceof Element && old.tagName === next.tagName) {
      patch(old, next);
    } else old.replaceWith(next);
  }
}
