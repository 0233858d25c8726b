import { localTime } from '../../clock.js';
import { csvRows, type Report } from '../../terminal/report.js';
import { printable, wrap } from '../../terminal/text.js';
import type { History, Note } from '../operations/read/history.js';
import { describeScore } from '../operations/write/journal.js';
import { title } from './notation.js';

/** Changes and notes together, by ID, with a command's notes first. */
function* inOrder({ changes, notes }: History): Generator<Note> {
  let next = 0;
  for (const change of changes) {
    for (let note = notes[next]; note && note.id <= change.id; note = notes[++next]) yield note;
    yield { ...change, text: describeScore(change) };
  }
  yield* notes.slice(next);
}

export const historyReport: Report<History> = {
  *text(history, paint) {
    yield* title(paint, history.tournament, 'history, oldest first');
    let last: Note | undefined;
    for (const item of inOrder(history)) {
      // An import's notes name no file, and stand under the heading that does.
      if (item.id !== last?.id || !last.source.startsWith(item.source)) {
        last = item;
        const id = paint('bold', String(item.id).padStart(4));
        yield `${id}  ${localTime(new Date(item.at))}  ${printable(item.source)}`;
      }
      for (const line of wrap(printable(item.text), 72)) yield `        ${line}`;
    }
  },
  csv: ({ changes }) =>
    csvRows(changes, ['id', 'at', 'source', 'player', 'round', 'hole', 'before', 'after']),
};
