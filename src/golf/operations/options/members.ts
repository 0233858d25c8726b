import { parseMemberId } from '../../scoring/handicaps/member.js';
import type { OptionTable } from '../../scoring/option.js';
import { ENTRY_DETAILS } from './cards.js';
import { DAY, MONEY, NAME } from './shapes.js';

export const MEMBERSHIP = {
  add: { help: 'add a member' },
  id: { takes: 'id', parse: parseMemberId, none: true, help: 'the member ID, or none', label: 'Member ID' },
  index: { ...ENTRY_DETAILS.index, help: 'the handicap index that their entries take, or none' },
  tee: { ...ENTRY_DETAILS.tee, help: 'their usual tee, or none' },
  left: { ...DAY, none: true, help: 'their last day as a member, or none', label: 'Left on' },
  remove: {
    help: 'take back a membership that was a mistake, but no score or account',
    conflicts: ['add', 'id', 'index', 'tee', 'left'],
  },
} satisfies OptionTable;

export const POSTING = {
  series: {
    takes: 'name',
    help: "post this one's prizes instead",
    conflicts: ['tournament', 'course', 'round'],
  },
  reverse: { help: 'cancel what has been posted' },
  dryRun: { help: 'show the entries, and post nothing' },
} satisfies OptionTable;

export const ACCOUNT_ENTRY = {
  credit: {
    ...MONEY,
    none: false,
    help: 'add to what the club owes them, as when they pay in',
    conflicts: ['debit'],
  },
  debit: { ...MONEY, none: false, help: 'take from it, as for a purchase or a payout' },
  note: { ...NAME, takes: 'text', help: 'what it is for' },
} satisfies OptionTable;
