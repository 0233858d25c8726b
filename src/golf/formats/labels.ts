/** What a row that is not a player's holds. */
export type RowKind = 'pars' | 'strokeIndexes' | 'other';

const TEES = "(?:(?:men|ladies|women|white|yellow|red|blue|black|gold|hole|course)(?:['’]?s?) )?";
const label = (words: string): RegExp => new RegExp(`^${TEES}(?:${words})(?: \\d+| ?\\(.*\\))?[.:]?$`, 'i');

const LABELS: [pattern: RegExp, kind: RowKind][] = [
  [label('pars?'), 'pars'],
  [label('s[./]?i|stroke[ _-]?index(?:es)?|index|handicap|hcp|hdcp'), 'strokeIndexes'],
  [label('yards|yds|yardage|metres|meters|length|distance|tees|holes?'), 'other'],
  [label('(?:grand |sub)?totals?|sum|(?:field )?(?:average|avg|mean)(?: score)?|median'), 'other'],
];

export function kindOfRow(name: string): RowKind | undefined {
  const text = name.normalize('NFKC').replace(/\s+/g, ' ');
  return LABELS.find(([pattern]) => pattern.test(text))?.[1];
}

/** Whether a leading `'` is needed to keep text from being run as a formula, or taken for a label. */
function needsEscape(text: string): boolean {
  const bare = text.replace(/^'+/, '');
  return /^[=+\-@＝＋－＠]/.test(bare) || kindOfRow(bare) !== undefined;
}

export function escapeText(text: string): string {
  return needsEscape(text) ? `'${text}` : text;
}

export function unescapeText(text: string): string {
  return text.startsWith("'") && needsEscape(text) ? text.slice(1) : text;
}
