import { instead, notice } from '../../advice.js';
import { type Cell, line, type Part, type Report, records, table } from '../../report.js';
import { flagOf } from '../../terminal/advice.js';
import { list, quote } from '../../words.js';
import type { Edit } from '../operations/write/command.js';
import type { Deleted } from '../operations/write/delete.js';
import type { Renaming } from '../operations/write/rename.js';
import { RULE_NAMES, type Rules } from '../scoring/rules.js';

// What the commands that write say that they did.

const CHANGES_SHOWN = 20;

export function editParts({ tournament, changes }: Edit): Part[] {
  const where = tournament === null ? '' : ` ${quote(tournament)}`;
  if (changes.length === 0) return [line(`Nothing changed${where && ` in${where}`}.`)];
  const more = changes.length - CHANGES_SHOWN;
  const shown = [
    ...changes.slice(0, CHANGES_SHOWN),
    ...(more > 0 ? [`and ${more} more, which the history lists`] : []),
  ];
  return [`Changed${where}:`, ...shown.map((change) => `  ${change}`)].map(line);
}

const saying = (...parts: Part[]): Report => ({ sections: [parts] });

export const editReport = (edit: Edit): Report => saying(...editParts(edit));

export const undoReport = (edit: Edit & { undone: number }): Report =>
  saying(line(`Undid change ${edit.undone}.`), ...editParts(edit));

export const deletionReport = ({ id, deleted, forever }: Deleted): Report =>
  saying(
    id === null || forever
      ? line(`Deleted ${deleted}${forever ? ' for ever' : ''}.`)
      : notice(`Deleted ${deleted}.`, instead('bring it back', ['undo', id])),
  );

export function renamingReport({ change, tournaments }: Renaming): Report {
  return saying(
    line(tournaments.length > 0 ? `${change} in ${list(tournaments.map(quote))}.` : `${change}.`),
  );
}

const ruleCell = (value: Rules[keyof Rules]): Cell =>
  typeof value === 'boolean' ? (value ? 'yes' : 'no') : (value ?? 'none');

export function rulesReport(rules: { tournament: string } & Rules): Report {
  const settings = table(RULE_NAMES, [
    { heading: 'Rule', kind: 'name', value: flagOf },
    { heading: 'Value', kind: 'text', value: (name) => ruleCell(rules[name]) },
  ]);
  return {
    title: rules.tournament,
    sections: [[settings]],
    records: records([rules], ['tournament', ...RULE_NAMES]),
    json: rules,
  };
}
