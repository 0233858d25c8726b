/** What a row with a label in place of a name holds. `gross` is the scores of whoever is named elsewhere. */
export type Label = keyof typeof WORDS;

const TEES = "(?:(?:men|ladies|women|white|yellow|red|blue|black|gold|hole|course)(?:['’]?s?) )?";
const label = (words: string): RegExp => new RegExp(`^${TEES}(?:${words})(?: #?\\d+| ?\\(.*\\))?[.:]?$`, 'i');

/** docs/files.md lists these. */
const WORDS = {
  pars: 'pars?',
  strokeIndexes: "s[./]?i|stroke[ _-]?index(?:es)?|index|handicap|h[/'’d]?ca?p",
  yards: 'yards|yds|yardage|length|distance',
  putts: 'putts',
  fairways: 'fairways?(?: hit)?|fir',
  greens: 'gir|greens(?: in regulation)?',
  penalties: 'penalties|penalty(?: strokes)?',
  gross: 'gross(?: score)?|scores?|strokes',
  other: [
    'metres|meters|tees|holes?',
    '(?:grand |sub|team )?totals?|sum|median|count|(?:best|better) ball',
    '(?:field |scoring )?(?:average|avg|mean)(?: score)?',
    '(?:best|worst|lowest|highest)(?: score)?|(?:low|best|team) (?:gross|nett?)|minimum|maximum',
    'nett?(?: score)?|(?:round|team|adjusted) score|(?:stableford )?points|stableford|pts|to par|\\+/-',
    'skins?|eagles|birdies|bogeys|blind(?: draw| score)?|tee club|sand (?:shots|saves)|strokes received',
  ].join('|'),
};

const LABELS = Object.entries(WORDS).map(([name, words]) => [label(words), name as Label] as const);
const ANY_LABEL = label(Object.values(WORDS).join('|'));

/** Text alone in its row that heads a part of the table, rules it off or remarks on it. */
const CAPTIONS = [
  /^(division|div\.?|flight|group) (\d+|[a-z])( |$)|^(round|day|week|page) \d/i,
  /^([a-z]|\d\w*|first|second|third|championship) (division|flight)$/i,
  /^(men|ladies|women|seniors|juniors|notes?|missed( the)? cut)$/i,
  /^[#*] |:( |$)|^[^\p{L}\p{N}]+$/u,
];

export function labelOf(name: string): Label | undefined {
  // Every row's name comes here, and few need tidying.
  const text = /[^ -^`-~]| {2}/.test(name) ? name.normalize('NFKC').replace(/[\s_]+/g, ' ') : name;
  return ANY_LABEL.test(text) ? LABELS.find(([pattern]) => pattern.test(text))?.[1] : undefined;
}

export function isCaption(text: string): boolean {
  return CAPTIONS.some((pattern) => pattern.test(text));
}
