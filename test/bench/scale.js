// Usage: npm run bench [-- [PLAYERS] [club] [publish] [undo] [field] [growth]]
import { club, publish } from './club.js';
import { growth, undo } from './growth.js';
import { hugeField } from './huge-field.js';

const PARTS = { club, publish, undo, field: hugeField, growth };

const words = process.argv.slice(2);
const named = words.filter((word) => Object.hasOwn(PARTS, word));
const players = Number(words.find((word) => !named.includes(word)) ?? 1_000_000);
if (!(players >= 1000 && players % 100 === 0)) {
  throw new Error(
    `Give 1000 or more players, in whole hundreds, and any of: ${Object.keys(PARTS).join(', ')}.`,
  );
}
for (const name of named.length > 0 ? named : Object.keys(PARTS)) {
  console.log(`\n${name}`);
  PARTS[name](players);
}
