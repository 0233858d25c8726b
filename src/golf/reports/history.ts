import { localTime } from '../../clock.js';
import { type Report, records, type Styled, type Table, table } from '../../report.js';
import { printable, wrap } from '../../terminal/text.js';
import type { Commands, History, Note } from '../operations/read/history.js';
import { describeScores } from '../operations/write/wording.js';

/** Changes and notes together, by ID, with a command's notes first. */
function* inOrder({ changes, notes }: History): Generator<Note> {
  let next = 0;
  for (const change of describeScores(changes)) {
    for (let note = notes[next]; note && note.id <= change.id; note = notes[++next]) yield note;
    yield change;
  }
  yield* notes.slice(next);
}

const timeOf = ({ at }: Note): string => localTime(new Date(at));

/** Each command on a line, and under it what it did. */
function* logLines(items: Iterable<Note>): Generator<Styled[]> {
  let last: Note | undefined;
  for (const item of items) {
    // An import's notes name no file, and stand under the heading that does.
    if (item.id !== last?.id || !last.source.startsWith(item.source)) {
      last = item;
      yield [
        { text: String(item.id).padStart(4), style: 'bold' },
        { text: `  ${timeOf(item)}  ${item.source}` },
      ];
    }
    for (const line of wrap(printable(item.text), 72)) yield [{ text: `        ${line}` }];
  }
}

function logTable(items: Iterable<Note>): Table<Note> {
  return table(
    items,
    [
      { heading: 'ID', value: ({ id }) => id },
      { heading: 'When', kind: 'text', value: timeOf },
      { heading: 'Command', kind: 'text', value: ({ source }) => source },
      { heading: 'Change', kind: 'text', value: ({ text }) => text },
    ],
    { layout: () => logLines(items) },
  );
}

export function commandsReport({ commands }: Commands): Report {
  return {
    title: 'Every command',
    details: ['oldest first'],
    sections: [[logTable(commands)]],
    records: records(commands, ['id', 'at', 'source', 'text']),
  };
}

export function historyReport(history: History): Report {
  return {
    title: history.tournament,
    details: ['history, oldest first'],
    sections: [[logTable(inOrder(history))]],
    records: records(history.changes, [
      'id',
      'at',
      'source',
      'player',
      'round',
      'hole',
      'before',
      'after',
      'number',
    ]),
  };
}
