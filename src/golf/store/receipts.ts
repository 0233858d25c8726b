import type { GolfDatabase } from './database.js';
import type { Tables } from './schema.js';

// Receipts are outside the journal: an undo must leave them, or a score sent again would come back.

type Outcome = Tables['score_receipts']['outcome'];

export function findReceipt(db: GolfDatabase, id: string): Outcome | undefined {
  return db.get(db.kysely.selectFrom('score_receipts').select('outcome').where('id', '=', id))?.outcome;
}

export function storeReceipt(db: GolfDatabase, id: string, outcome: Outcome): void {
  db.run(db.kysely.insertInto('score_receipts').values({ id, outcome }));
}
