/** Users' text in quotes, cut short so that a huge value cannot flood a message. */
export function quote(text: string): string {
  const shown = text.length > 80 ? `${text.slice(0, 77)}...` : text;
  return JSON.stringify(shown);
}

/** `1 round`, `2 rounds`. */
export function count(number: number, noun: string): string {
  const figure = String(number).replace(/\B(?=(\d{3})+$)/g, ',');
  const plural = noun.endsWith('ch') ? `${noun}es` : `${noun}s`;
  return `${figure} ${number === 1 ? noun : plural}`;
}

/** `Ann, Bo and Cy`; past `limit` items, `Ann, Bo and 3 more`. */
export function list(items: readonly (string | number)[], limit = 5): string {
  const shown = items.length > limit ? [...items.slice(0, limit), `${items.length - limit} more`] : items;
  return shown.length < 2 ? shown.join('') : `${shown.slice(0, -1).join(', ')} and ${shown.at(-1)}`;
}

/** Users' text as one argument of a suggested command, safe to paste into a POSIX shell, or cmd.exe on Windows. */
export function shellWord(text: string): string {
  if (process.platform === 'win32') return cmdWord(text);
  return /["$`\\!]/.test(text) ? `'${text.replaceAll("'", "'\\''")}'` : `"${text}"`;
}

function cmdWord(text: string): string {
  // cmd.exe expands %NAME% even within quotes, and only outside them can a caret escape it.
  const parts = /%.*%/.test(text) ? text.split('%') : [text];
  // Backslashes before a quote would escape it. A doubled quote, unlike \", keeps cmd.exe within quotes.
  return parts.map((part) => `"${part.replace(/\\+(?="|$)/g, '$&$&').replaceAll('"', '""')}"`).join('^%');
}

/** `strokeIndex` is `stroke-index`. */
export const hyphenated = (name: string): string => name.replace(/[A-Z]/g, '-$&').toLowerCase();
