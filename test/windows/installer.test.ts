import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { fixture } from '../golf/support.js';
import { golf, INSTALLED, inHome, install, inWork, json, onDisk, start, startGolf } from './wine.js';

// One laptop's life, in order.

const inData = (name: string) => inHome('AppData/Local/clubhouse/Data', name);
const SHORTCUT = 'AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Clubhouse.lnk';
const TORREY = ['--tournament', 'Torrey'];
const marioTook = async (...more: string[]) =>
  (await json('scorecard', 'Mario', ...TORREY, ...more)).rounds[0].strokes;

/** The desk at this link, as a browser would use it. */
async function signedIn(link: string) {
  const unlocked = await fetch(link, { redirect: 'manual' });
  const headers = {
    Cookie: unlocked.headers.getSetCookie()[0].split(';')[0],
    'Sec-Fetch-Site': 'same-origin',
    Connection: 'close',
  };
  return (path: string, method = 'GET') => fetch(new URL(path, link), { method, headers });
}

test('it installs silently, with its licences, and does the main job', async () => {
  mkdirSync(onDisk(INSTALLED), { recursive: true });
  writeFileSync(onDisk(INSTALLED, 'my notes.txt'), 'Mine.');
  expect(await install()).toBe(0);
  const licences = readFileSync(onDisk(INSTALLED, 'Clubhouse licences.txt'), 'utf8');
  for (const name of ['Node.js', 'better-sqlite3 13', 'kysely', 'hono'])
    expect(licences).toContain(`\n${name}`);

  cpSync(fixture('torrey-pines.txt'), inWork('Torrey à Pines.txt'));
  await golf('import', 'Torrey à Pines.txt');
  expect(await golf('leaders', '--course', 'Torrey Pines', 5)).toMatch(/1 +Peach +-4 +F +68/);
  expect(existsSync(inData('golf.db'))).toBe(true);
  expect((await startGolf('scorecard', 'Nobody').ended).status).toBe(1);
});

test('an export is written over the last, kept apart from one that was edited, and read back', async () => {
  for (const name of ['Résultats 1.xlsx', 'Résultats 1.csv', 'Résultats 1.csv']) await golf('export', name);
  writeFileSync(inWork('Résultats 1.csv'), 'Edited.');
  await golf('export', 'Résultats 1.csv');
  expect(
    readdirSync(inWork())
      .filter((name) => /^Résultats|part/.test(name))
      .sort(),
  ).toEqual(['Résultats 1-kept.csv', 'Résultats 1.csv', 'Résultats 1.xlsx']);
  for (const kind of ['csv', 'xlsx']) {
    await golf('import', `Résultats 1.${kind}`, '--db', `${kind} é.db`);
    expect((await json('leaders', '--db', `${kind} é.db`)).players[0]).toMatchObject({
      name: 'Peach',
      strokes: 68,
    });
  }
});

test('a site is published, and published again with a name changed', async () => {
  await golf('publish', 'Site à nous');
  await golf('rename', 'player', 'Peach', 'Zoë 桃');
  await golf('publish', 'Site à nous');
  expect(readFileSync(inWork('Site à nous/index.html'), 'utf8')).toContain('Zoë 桃');
  expect(
    readdirSync(inWork('Site à nous'), { recursive: true }).filter((path) => path.includes('peach')),
  ).toEqual([]);
  expect(await golf('leaders')).toContain('Zoë 桃');
});

test('a backup is restored over a damaged database, and an old database is upgraded', async () => {
  await golf('backup', 'Copie de sûreté.db');
  writeFileSync(inWork('csv é.db'), Buffer.alloc(8192, 'damage'));
  await golf('restore', 'Copie de sûreté.db', '--db', 'csv é.db', '--yes');
  expect(await marioTook('--db', 'csv é.db')).toBe(70);

  new Sqlite(inWork('old é.db')).exec(readFileSync(fixture('release-2.sql'), 'utf8')).close();
  await golf('check', '--db', 'old é.db');
  expect((await json('tournaments', '--db', 'old é.db')).tournaments.length).toBeGreaterThan(1);
});

test('the desk serves, follows a restore and a new token, holds up the installer, and quits', async () => {
  const running = startGolf('desk', '--port', 0);
  await expect.poll(() => running.printed().join()).toContain('Ctrl-C');
  const [link] = running.printed()[0].split('\n');
  const desk = await signedIn(link);
  const board = async () =>
    (await (await desk('/api/leaders')).json()).players.find(({ name }) => name === 'Mario').strokes;
  expect(await (await desk('/desk')).text()).toContain('Torrey à Pines');

  const { scoring } = await json('keys', '--new', 'scoring');
  const body = JSON.stringify({
    tournament: 'Torrey à Pines',
    round: 1,
    player: 'Mario',
    hole: 1,
    result: '13',
  });
  const sent = await fetch(new URL('/api/scores', link), {
    method: 'POST',
    body,
    headers: { Authorization: `Bearer ${scoring}` },
  });
  expect([sent.status, await board()]).toEqual([200, 79]);
  await golf('restore', 'Copie de sûreté.db', '--yes');
  expect(await board()).toBe(70);
  expect((await json('backups')).backups.map(({ kind }) => kind).sort()).toEqual(['before-restore', 'daily']);
  expect(await (await desk('/desk/backup')).text()).toMatch(/^SQLite format 3/);

  const second = await startGolf('desk', '--port', new URL(link).port, '--db', 'csv é.db').ended;
  expect([second.status, second.stderr]).toEqual([1, expect.stringContaining('is in use')]);
  expect(await install()).toBe(2);
  expect(await (await desk('/desk/live/admit/phones', 'POST')).text()).toContain('Shut phones out');

  await desk('/desk/quit', 'POST');
  expect(await running.ended).toMatchObject({ status: 0, stderr: '' });
  expect(readdirSync(inData('')).sort()).toEqual(['golf-backups', 'golf.db', 'golf.db.keys']);
});

test("installing again keeps the data, and the Start menu's shortcut starts the desk", async () => {
  expect(await install()).toBe(0);
  // Its own window would need a display, so its command is run here.
  const bytes = readFileSync(inHome(SHORTCUT));
  const [command = ''] =
    /^\/d \/c .*?pause/.exec(bytes.toString('utf16le', bytes.indexOf(Buffer.from('/d /c', 'utf16le')))) ?? [];
  expect(command).toContain('golf.cmd desk --open');
  const shortcut = start(['cmd', ...command.split(' ')], onDisk(INSTALLED));
  await expect.poll(() => existsSync(inData('golf.db.desk'))).toBe(true);
  const site = readFileSync(inData('golf.db.desk'), 'utf8');
  const again = startGolf('desk', '--open');
  await expect.poll(() => again.printed()[0]).toContain('running already');
  expect((await again.ended).status).toBe(0);
  const desk = await signedIn(`${site}desk?key=${(await json('keys')).desk}`);
  expect(await (await desk('/desk')).text()).toContain('Torrey à Pines');
  await desk('/desk/quit', 'POST');
  expect((await shortcut.ended).status).toBe(0);
});

test("uninstalling removes the program, and leaves the data and the user's files", async () => {
  await start([`${INSTALLED}\\Uninstall Clubhouse.exe`, '/S']).ended;
  await expect.poll(() => readdirSync(onDisk(INSTALLED))).toEqual(['my notes.txt']);
  expect(existsSync(inHome(SHORTCUT))).toBe(false);
  const kept = new Sqlite(inData('golf.db'), { readonly: true });
  expect(kept.prepare("select strokes from round_results where player = 'Mario'").pluck().get()).toBe(70);
  kept.close();
});
