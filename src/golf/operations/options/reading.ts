import { DATE_ORDERS } from '../../files/date.js';
import { FILE_KINDS } from '../../files/score-file.js';
import { type OptionTable, oneOf } from '../../scoring/option.js';

export const READING = {
  column: { takes: 'heading=meaning', repeats: true, help: 'what a column holds, or ignore' },
  sheet: { takes: 'name', repeats: true, help: 'a tab to read, hidden or not', label: 'Only this tab' },
  dates: {
    ...oneOf('an order of day and month', DATE_ORDERS),
    takes: 'order',
    help: 'dmy or mdy',
    label: 'Its dates are',
  },
  player: { takes: 'name', help: 'whose scores a file with no names holds' },
  casual: { help: 'the cards belong to no tournament', label: 'Casual rounds, in no competition' },
  as: {
    ...oneOf('a kind of file', FILE_KINDS),
    takes: 'kind',
    help: 'scores, courses or members',
    label: 'The file holds',
  },
} satisfies OptionTable;
