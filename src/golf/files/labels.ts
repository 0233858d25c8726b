/** What a row with a label in place of a name holds. */
export type Label = 'pars' | 'strokeIndexes' | 'other';

const TEES = "(?:(?:men|ladies|women|white|yellow|red|blue|black|gold|hole|course)(?:['’]?s?) )?";
const label = (words: string): RegExp => new RegExp(`^${TEES}(?:${words})(?: \\d+| ?\\(.*\\))?[.:]?$`, 'i');

const LABELS: [pattern: RegExp, label: Label][] = [
  [label('pars?'), 'pars'],
  [label("s[./]?i|stroke[ _-]?index(?:es)?|index|handicap|h[/'’d]?ca?p"), 'strokeIndexes'],
  [label('yards|yds|yardage|metres|meters|length|distance|tees|holes?'), 'other'],
  [label('(?:grand |sub|team )?totals?|sum|median|(?:best|better) ball'), 'other'],
  [label('(?:field |scoring )?(?:average|avg|mean)(?: score)?'), 'other'],
  [label('nett?(?: score)?|(?:stableford )?points|pts|putts|fairways|gir|to par|\\+/-'), 'other'],
];

/** Text alone in its row that heads a part of the table, rules it off or remarks on it. */
const CAPTIONS = [
  /^(division|div\.?|flight|group) (\d+|[a-z])( |$)|^(round|day|page) \d/i,
  /^([a-z]|\d\w*|first|second|third|championship) (division|flight)$/i,
  /^(men|ladies|women|seniors|juniors|notes?|missed( the)? cut)$/i,
  /^[#*] |:( |$)|^[^\p{L}\p{N}]+$/u,
];

export function labelOf(name: string): Label | undefined {
  const text = name.normalize('NFKC').replace(/\s+/g, ' ');
  return LABELS.find(([pattern]) => pattern.test(text))?.[1];
}

export function isCaption(text: string): boolean {
  return CAPTIONS.some((pattern) => pattern.test(text));
}
