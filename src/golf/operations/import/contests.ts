import { notice } from '../../../advice.js';
import { placed, Refusal } from '../../../refusal.js';
import { list, quote } from '../../../words.js';
import {
  CONTEST_RULES,
  type Contest,
  DEFAULT_SETTINGS,
  type Settings,
} from '../../scoring/contests/contest.js';
import { nameKey } from '../../scoring/names.js';
import { addContest, loadContests, saveContest } from '../../store/contests.js';
import type { StoredTournament } from '../../store/tournaments.js';
import { contestCell, optionsInCell } from '../contest-cell.js';
import { checkSettings, freeName, settingsAfter } from '../write/contest.js';
import { take } from './conditions.js';
import type { FileImport } from './job.js';

/** Stores the contests whose settings a file gives. A tournament that `keepsOwn` is only told where they differ. */
export function saveContests(job: FileImport, tournament: StoredTournament, keepsOwn: boolean): void {
  const { db, source, notices } = job;
  const cells = new Map<string, string>();
  const differing = new Set<string>();
  for (const { name, settings } of source.contests) {
    if (!settings) continue;
    placed(settings.place, () => {
      const key = nameKey(name);
      const stored = loadContests(db, tournament).find((contest) => contest.key === key);
      const given = contestIn(settings.text, name, stored?.number === 0);
      const cell = contestCell(given);
      if ((cells.get(key) ?? cell) !== cell)
        throw new Refusal(`${quote(name)} has other settings in another column. Write them once.`);
      cells.set(key, cell);
      if (stored && contestCell(stored) === cell) return;
      if (keepsOwn) differing.add(quote(name));
      else if (stored) saveContest(db, { ...stored, ...given });
      else addContest(db, tournament.id, freeName(db, tournament, name), given);
    });
  }
  if (differing.size === 0) return;
  const text = `${quote(tournament.name)} keeps its contests, which lack the file's ${list([...differing])} or have other settings.`;
  notices.push(notice(`${source.path}: ${text}`, take('contests')));
}

/** It need not be one that can be ranked, since an export is of a tournament as it stood. */
function contestIn(cell: string, name: string, isMain: boolean): Settings & Pick<Contest, 'own'> {
  const options = optionsInCell(cell);
  // Of a contest's rules, only the maximum can be none where the tournament has one.
  const rules = CONTEST_RULES.filter(
    (rule) => options[rule] !== undefined && (options[rule] !== null || rule === 'maxScore'),
  );
  if (isMain && rules.length > 0)
    throw new Refusal(`${quote(name)} has the tournament's rules. Write them in the Rules column.`);
  const settings = settingsAfter(DEFAULT_SETTINGS, options);
  try {
    checkSettings({ ...settings, name }, isMain, options);
  } catch (error) {
    // Its advice is for the flags of another command.
    throw error instanceof Refusal ? new Refusal(`${error.message} Mend the cell.`) : error;
  }
  return { ...settings, own: Object.fromEntries(rules.map((rule) => [rule, options[rule]])) };
}
