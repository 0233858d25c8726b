import type { Migration } from 'kysely';
import * as tables from './0001-golf-tables.js';
import * as views from './0002-golf-views.js';
import * as cards from './0003-golf-cards/index.js';
import * as receipts from './0004-score-receipts.js';
import * as clubYear from './0005-club-year/index.js';

/** Listed here, since a bundle cannot look in a folder. A released migration is never edited. */
export const migrations: Record<string, Migration> = {
  '0001-golf-tables': tables,
  '0002-golf-views': views,
  '0003-golf-cards': cards,
  '0004-score-receipts': receipts,
  '0005-club-year': clubYear,
};
