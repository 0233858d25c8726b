import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFile } from '../../support/run.js';
import { club, fixture, PARS } from '../support.js';

const GOLF = join(import.meta.dirname, '../../../dist/bin/golf.cjs');
const DIE_AT = join(import.meta.dirname, 'die-at.cjs');
const TORREY = fixture('torrey-pines.txt');

/** Starts the built command in a process of its own. `before` is what runs it. */
function start(path: string, args: string[], { before = [process.execPath], env = {} } = {}) {
  const [program = '', ...flags] = before;
  const child = spawn(program, [...flags, GOLF, ...args], { env: { ...process.env, ...env, GOLF_DB: path } });
  onTestFinished(() => void child.kill('SIGKILL'));
  const printed = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const) {
    child[name].on('data', (chunk) => {
      printed[name] += chunk;
    });
  }
  return { child, done: once(child, 'close').then(([status, signal]) => ({ status, signal, ...printed })) };
}

function fieldOf(players: number, name = 'field.txt') {
  const cards = Array.from({ length: players }, (_, at) => PARS.map((_, hole) => `P${at}:${hole + 1}:fggh`));
  return scratchFile(name, `Heron Links\n${PARS.join(' ')}\n${cards.flat().join(' ')}`);
}

const countScores = async ({ json }: ReturnType<typeof club>) =>
  (await json('sql', 'select count(*) as scores from hole_results'))[0].scores;

/** Kills a command at several points from its first statement to its last, and yields each database. */
async function* killed(prepare: (path: string) => void, args: string[], points = 12) {
  const run = async (step: number) => {
    const victim = club();
    prepare(victim.path);
    const options = { before: [process.execPath, '--require', DIE_AT], env: { DIE_AT: String(step) } };
    return { victim, ...(await start(victim.path, args, options).done) };
  };
  const steps = Number(/steps: (\d+)/.exec((await run(0)).stdout)?.[1]);
  for (let point = 0; point < points; point++) {
    const { victim, signal } = await run(1 + Math.round((point * (steps - 1)) / (points - 1)));
    expect(signal).toBe('SIGKILL');
    yield victim;
  }
}

test('an import that is killed leaves the old state or the new', async () => {
  const earlier = club();
  await earlier.golf('import', TORREY);
  const outcomes = new Set();
  for await (const victim of killed((path) => copyFileSync(earlier.path, path), ['import', fieldOf(300)])) {
    await victim.golf('check');
    outcomes.add(await countScores(victim));
  }
  expect(outcomes).toEqual(new Set([54, 54 + 300 * 18]));
});

test('a first import that is killed, even while it creates the tables, can be run again', async () => {
  const objects = new Set();
  for await (const victim of killed(() => {}, ['import', TORREY])) {
    const sqlite = new Sqlite(victim.path);
    objects.add(sqlite.prepare('select count(*) from sqlite_schema').pluck().get());
    sqlite.close();
    await victim.golf('import', TORREY);
    expect(await countScores(victim)).toBe(54);
  }
  // No schema, or all of it.
  expect([objects.size, objects.has(0)]).toEqual([2, true]);
});

test('a restore that is killed leaves the old state, or the new with the old kept', async () => {
  const [earlier, other] = [club(), club()];
  await earlier.golf('import', TORREY);
  await other.golf('import', fieldOf(10));
  const outcomes = new Set();
  for await (const victim of killed(
    (path) => copyFileSync(earlier.path, path),
    ['restore', other.path, '--yes'],
    6,
  )) {
    await victim.golf('check');
    const scores = await countScores(victim);
    outcomes.add(scores);
    if (scores === 54) continue;
    await victim.golf('restore', (await victim.json('backups')).backups[0].file, '--yes');
    expect(await countScores(victim)).toBe(54);
  }
  expect(outcomes).toEqual(new Set([54, 180]));
});

test('on a full disk a restore changes nothing, and a change goes ahead without its backup', async () => {
  const [stored, other] = [club(), club()];
  await stored.golf('import', fieldOf(2000));
  await other.golf('import', TORREY);
  // In blocks of 512 bytes: room for the small database, and not for the large one.
  const blocks = Math.ceil(statSync(other.path).size / 512) + 200;
  const before = ['sh', '-c', `ulimit -f ${blocks} && exec "$@"`, 'sh', process.execPath];
  const restore = await start(stored.path, ['restore', other.path, '--yes'], { before }).done;
  expect([restore.status, restore.stderr]).toEqual([1, expect.stringMatching(/before-restore.*has space/s)]);
  expect(await countScores(stored)).toBe(36_000);
  const score = await start(stored.path, ['score', 'P1', '1', '-'], { before }).done;
  expect([score.status, score.stderr]).toEqual([0, expect.stringMatching(/backup failed/)]);
  expect(await countScores(stored)).toBe(35_999);
  expect(readdirSync(join(stored.path, '../golf-backups'))).toEqual([]);
});

test('a full disk is named, and the stored scores stay', async () => {
  const stored = club();
  await stored.golf('import', TORREY);
  const before = ['sh', '-c', 'ulimit -f 4000 && exec "$@"', 'sh', process.execPath];
  const { status, stderr } = await start(stored.path, ['import', fieldOf(10_000)], { before }).done;
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^The disk that holds .* is full/)]);
  await stored.golf('check');
  expect(await countScores(stored)).toBe(54);
});

test('several processes can import into a new database at once', async () => {
  const { path, json, golf } = club();
  const sizes = [10, 20, 30, 40, 50];
  const imports = sizes.map((players) => start(path, ['import', fieldOf(players, `${players}.txt`)]).done);
  for (const { status, stderr } of await Promise.all(imports)) expect(status, stderr).toBe(0);
  const { tournaments } = await json('tournaments');
  expect(tournaments.map(({ players }) => players).sort()).toEqual(sizes);
  await golf('check');
});

test('a writer waits for another and says so, while readers go on', async () => {
  const { path, golf, json } = club();
  await golf('import', TORREY);
  const other = new Sqlite(path);
  other.exec('begin exclusive; delete from hole_scores');

  const writer = start(path, ['score', 'Mario', '1', '3', '--tournament', 'torrey']);
  expect(String(await once(writer.child.stderr, 'data'))).toMatch(/^Waiting for another program/);
  expect((await json('scorecard', 'Mario')).rounds[0].strokes).toBe(70);

  other.close();
  expect((await writer.done).status).toBe(0);
  expect((await json('scorecard', 'Mario')).rounds[0].strokes).toBe(69);
});

test('Ctrl-C stops an import and stores nothing', async () => {
  const stored = club();
  await stored.golf('import', TORREY);
  const other = new Sqlite(stored.path);
  other.exec('begin immediate');
  const { child, done } = start(stored.path, ['import', fieldOf(10)]);
  await once(child.stderr, 'data');
  child.kill('SIGINT');
  expect((await done).signal).toBe('SIGINT');
  other.close();
  expect(await countScores(stored)).toBe(54);
});

test('a report ends quietly when its reader stops reading', async () => {
  const { path, golf } = club();
  await golf('import', fieldOf(8000));
  const { child, done } = start(path, ['sql', 'select * from hole_results']);
  await once(child.stdout, 'data');
  child.stdout.destroy();
  expect(await done).toMatchObject({ status: 0, stderr: '' });
});

test('an upgrade that is killed leaves the old database whole, or the new', async () => {
  const restore = (path: string) =>
    new Sqlite(path).exec(readFileSync(fixture('release-1.sql'), 'utf8')).close();
  const contents = (path: string) => {
    const db = new Sqlite(path);
    const tables = db
      .prepare("select name, sql from sqlite_schema where type = 'table' order by 1")
      .raw()
      .all() as string[][];
    const dump = tables.map(([name, sql]) => [sql, db.prepare(`select * from ${name}`).raw().all()]);
    db.close();
    return dump;
  };
  const original = club();
  restore(original.path);
  const formats = new Set();
  for await (const victim of killed(restore, ['tournaments'])) {
    const isOld = JSON.stringify(contents(victim.path)) === JSON.stringify(contents(original.path));
    formats.add(isOld);
    expect((await victim.golf('tournaments')).stderr.includes('Upgraded')).toBe(isOld);
    await victim.golf('check');
    expect(await countScores(victim)).toBe(612);
  }
  expect(formats).toEqual(new Set([true, false]));
});
