import type { Notice } from '../../advice.js';

/** What an operation returns. Its notices carry their advice, and stay out of its JSON. */
export type Noted<Data> = Data & { readonly notices: Notice[] };

export function noted<Data extends object>(data: Data, notices: readonly Notice[]): Noted<Data> {
  const distinct = [...new Map(notices.map((each) => [each.text, each])).values()];
  return Object.defineProperty(data, 'notices', { value: distinct, configurable: true }) as Noted<Data>;
}

export const textsOf = (notices: readonly Notice[]): string[] => notices.map(({ text }) => text);
