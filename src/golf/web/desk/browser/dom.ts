export const one = <Kind extends Element = HTMLElement>(
  selector: string,
  within: ParentNode = document,
): Kind | null => within.querySelector<Kind>(selector);

export const all = <Kind extends Element = HTMLElement>(
  selector: string,
  within: ParentNode = document,
): Kind[] => [...within.querySelectorAll<Kind>(selector)];

/** Listens on the document, so that it outlasts a page that is swapped for the next. */
export function on<Name extends keyof DocumentEventMap, Kind extends Element = HTMLElement>(
  name: Name,
  selector: string,
  listener: (element: Kind, event: DocumentEventMap[Name]) => void,
): void {
  document.addEventListener(name, (event) => {
    const element = event.target instanceof Element && event.target.closest<Kind>(selector);
    if (element && !event.defaultPrevented) listener(element, event);
  });
}

/** What is typed next takes the place of what is there. */
export function enter(element: HTMLElement | null | undefined): void {
  element?.focus();
  if (element instanceof HTMLInputElement) element.select();
}

export function fill(input: HTMLInputElement, value: string): void {
  input.value = value;
  input.dispatchEvent(new Event('input', { bubbles: true }));
}

export function say(selector: string, text: string): void {
  const place = one(selector);
  if (place) place.textContent = text;
}
