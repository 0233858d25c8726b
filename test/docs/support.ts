import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export const PAGES = [
  'README.md',
  'CHANGELOG.md',
  ...readdirSync('docs', { recursive: true, encoding: 'utf8' }).map((name) => join('docs', name)),
].filter((path) => path.endsWith('.md'));

export const read = (page: string) => readFileSync(page, 'utf8');

export function blocks(page: string, language: string) {
  return Array.from(
    read(page).matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, 'gms')),
    ([, text]) => text,
  );
}
