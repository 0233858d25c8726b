import type { Kysely } from 'kysely';
import { COLUMN_ANSWERS } from './column-answers.js';
import { CONTESTS } from './contests.js';
import { DELETED_SCORES } from './deleted-scores.js';
import { HANDICAP_HOLES } from './handicap-holes.js';
import { LEAGUES } from './leagues.js';
import { MONEY } from './money.js';
import { shortenNamesakes } from './namesakes.js';
import { PACKED_CARDS } from './packed-cards.js';
import { rebuild, run } from './rebuild.js';
import { SCORING_TOKEN } from './scoring-token.js';
import { TABLES } from './tables.js';
import { writeTerms } from './terms/index.js';
import { VIEWS } from './views.js';

/** A card that has a score holds its own terms, and a tournament has contests. */
export async function up(db: Kysely<unknown>): Promise<void> {
  for (const [table, definition] of Object.entries(TABLES)) await rebuild(db, table, definition);
  await run(db, [
    // The key of entries now begins with the tournament, so that a field is one read.
    'drop index entries_by_tournament',
    'create index entries_by_player on entries (player_id)',
    'analyze sqlite_schema',
    ...HANDICAP_HOLES,
  ]);
  await writeTerms(db);
  await shortenNamesakes(db);
  await run(db, [
    ...COLUMN_ANSWERS,
    ...CONTESTS,
    ...DELETED_SCORES,
    ...LEAGUES,
    ...MONEY,
    ...PACKED_CARDS,
    ...SCORING_TOKEN,
    ...VIEWS,
  ]);
}
