import { type Advice, notice, retry } from '../../../advice.js';
import { Refusal } from '../../../refusal.js';
import { list, quote } from '../../../words.js';
import { rulesCell } from '../../files/rules-cell.js';
import { PLAYOFF } from '../../scoring/cards/side.js';
import { DEFAULT_RULES, LEAGUE_RULES, type Rules, rulesToStore } from '../../scoring/rules.js';
import { saveEntry } from '../../store/entries.js';
import { eachEntry, type StoredEntry } from '../../store/field.js';
import type { StoredTournament } from '../../store/tournaments.js';
import { explainLeagueHandicaps, reworkLeague } from '../write/league.js';
import type { FileImport } from './job.js';

// What a file says of a whole tournament. Where one that is stored says otherwise, only replacing overrules it.

export const take = (what: string): Advice => retry(`take the file's ${what}`, { replace: true });

/** The rules to store: the command's, and beneath them the file's. `kept` is a tournament that has its own. */
export function rulesToSave(job: FileImport, kept: StoredTournament | undefined): Partial<Rules> {
  const { options, source, notices } = job;
  const [inFile, ...others] = source.rounds.flatMap(({ rules }) => rules ?? []);
  const flags = rulesToStore(options);
  if (!inFile) return flags;
  const cellOf = (rules: Partial<Rules>): string => rulesCell({ ...rules, ...flags });
  if (others.some((other) => cellOf(other) !== cellOf(inFile)))
    throw new Refusal(
      `${source.path}: Its rounds have different Rules. Write them once, on the first Par row.`,
    );
  if (!kept) return { ...inFile, ...flags };
  // A file that gives no format, or does not say what its handicaps are for, takes no answer back.
  const { format, handicapHoles } = kept.rulesGiven;
  const wanted = { ...DEFAULT_RULES, format, handicapHoles, ...inFile };
  if (options.replace) return { ...wanted, ...flags };
  if (cellOf(wanted) !== cellOf(kept.rulesGiven)) {
    const text = `${quote(kept.name)} keeps its rules (${cellOf(kept.rulesGiven)}), which are not the file's (${cellOf(wanted)}).`;
    notices.push(notice(`${source.path}: ${text}`, take('rules')));
  }
  return flags;
}

/** A file's league handicaps are those of its own rules, so the command's league rules work them out again. */
export function settleLeague(job: FileImport, tournament: StoredTournament): void {
  const { db, options, source } = job;
  const hasAny = source.rounds.some(({ cards }) =>
    cards.details.some((card) => card?.leagueHandicap !== undefined),
  );
  if (!hasAny) return;
  const inFile = source.rounds.find(({ rules }) => rules)?.rules;
  const isOverruled = (name: keyof Rules): boolean =>
    options[name] !== undefined && options[name] !== (inFile?.[name] ?? DEFAULT_RULES[name]);
  job.quietly(() => {
    if (inFile && LEAGUE_RULES.some(isOverruled)) reworkLeague(db, tournament);
    else explainLeagueHandicaps(db, tournament);
  });
}

/** Stores the winners of a file's playoffs, by their ids, in place of all others. */
export function savePlayoffs(
  { db, options, source, notices }: FileImport,
  tournament: StoredTournament,
  winners: ReadonlyMap<number, number>,
): void {
  if (winners.size === 0) return;
  const others: StoredEntry[] = [];
  for (const entry of eachEntry(db, tournament))
    if (entry.wonPlayoff !== PLAYOFF.none && entry.wonPlayoff !== winners.get(entry.id)) others.push(entry);
  if (others.length > 0 && !options.replace) {
    const text = `${quote(tournament.name)} keeps the playoff won by ${list(others.map(({ name }) => name))}, which is not the file's.`;
    notices.push(notice(`${source.path}: ${text}`, take('playoff')));
    return;
  }
  for (const { id } of others) saveEntry(db, tournament.id, id, { wonPlayoff: PLAYOFF.none });
  for (const [id, wonPlayoff] of winners) saveEntry(db, tournament.id, id, { wonPlayoff });
}
