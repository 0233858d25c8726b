import { type Report, records, table } from '../../report.js';
import type { Keys } from '../operations/keys.js';

export function keysReport(keys: Keys): Report {
  const both = table(Object.entries(keys), [
    { heading: 'For', kind: 'name', value: ([name]) => name },
    { heading: 'Key', kind: 'text', value: ([, key]) => key },
  ]);
  return { sections: [[both]], records: records([keys], ['desk', 'scoring']), json: keys };
}
