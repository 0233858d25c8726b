// Loads `golf serve` as a busy final round would, and times each score's way to each viewer.
// usage: npm run bench:web [-- MILLISECONDS between one scorer's scores]
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { Agent, request } from 'node:http';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { gunzipSync } from 'node:zlib';
import { PARS } from './field.js';

const [BOARD_VIEWERS, CONTEST_VIEWERS, CARD_VIEWERS, SCORERS, GROUP, ROUND] = [120, 40, 40, 40, 4, 4];
/** Beside Main. The pages of the first two show how far each player has got, and so can be timed. */
const CONTESTS = [
  ['Points', '--format=stableford'],
  ['Sunday', `--rounds=${ROUND}`],
  ['Skins', '--kind=skins'],
  ['Twos', '--kind=twos'],
];
const PAUSE_MS = Number(process.argv[2] ?? 500);
const GOLF = join(import.meta.dirname, '../../dist/bin/golf.cjs');

const folder = mkdtempSync(join(tmpdir(), 'clubhouse-'));
const env = { ...process.env, GOLF_DB: join(folder, 'golf.db'), GOLF_TOKEN: 'bench' };
const golf = (...args) => execFileSync(process.execPath, [GOLF, ...args], { env, stdio: 'pipe' });
const players = Array.from({ length: SCORERS * GROUP }, (_, at) => `P${at}`);
const strokesOf = (player, round, hole) =>
  PARS[hole - 1] + (((Number(player.slice(1)) * hole + round) % 7) % 3) - 1;

/** Three rounds are in, and the first hole of the last. */
function importField() {
  const rows = [1, 2, 3, ROUND].flatMap((round) =>
    players.map((name) => [
      name,
      round,
      ...PARS.map((_, at) => (round < ROUND || at === 0 ? strokesOf(name, round, at + 1) : '')),
    ]),
  );
  const sheet = [['Name', 'Round', ...PARS.map((_, at) => at + 1)], ['Par', '', ...PARS], ...rows];
  writeFileSync(join(folder, 'open.csv'), sheet.join('\n'));
  golf('import', join(folder, 'open.csv'));
  golf('contest', 'Main', '--fee=10', '--pay=50%,30%,20%');
  for (const [name, flag] of CONTESTS) golf('contest', name, '--add', '--fee=2', flag);
}

async function ask(agent, path, headers = {}, body = undefined) {
  const sent = request(new URL(path, url), { agent, headers, method: body ? 'POST' : 'GET' }).end(body);
  const [response] = await once(sent, 'response');
  if (response.statusCode !== 200) throw new Error(`${path} gave ${response.statusCode}`);
  return response;
}

/** When each score was sent, by player and hole. */
const sentAt = new Map(players.map((name) => [name, []]));
const delays = { stored: [], seen: [] };

async function score(group) {
  const agent = new Agent({ keepAlive: true });
  const headers = { Authorization: `Bearer ${env.GOLF_TOKEN}`, 'Accept-Encoding': 'gzip' };
  const cards = `api/scoring/cards?round=${ROUND}&player=${group.join('&player=')}`;
  await sleep(Math.random() * PAUSE_MS);
  for (let hole = 2; hole <= PARS.length; hole++) {
    for (const player of group) {
      const result = `${strokesOf(player, ROUND, hole)}`;
      const body = JSON.stringify({ tournament: 'open', round: ROUND, player, hole, result, before: null });
      const began = performance.now();
      sentAt.get(player)[hole] = began;
      await buffer(await ask(agent, 'api/scores', headers, body));
      delays.stored.push(performance.now() - began);
      await buffer(await ask(agent, cards, headers));
      await sleep(PAUSE_MS);
    }
  }
}

/** How many holes a page shows for each player. Viewers get the same pages, so each is read once. */
const pagesRead = new Map();
function holesShown(gzipped, player) {
  const checksum = gzipped.subarray(-8).toString('hex');
  if (!pagesRead.has(checksum)) {
    const html = String(gunzipSync(gzipped));
    const shown = player
      ? [[player, /Thru<\/dt><dd>(\d+)/.exec(html)?.[1] ?? PARS.length]]
      : [...html.matchAll(/data-player="(\w+)[^"]*" data-progress="\d+ (\d+)"/g)].map((row) => row.slice(1));
    pagesRead.set(checksum, shown);
  }
  return pagesRead.get(checksum);
}

/** Does as the pages' script does: fetches again after each event, one request at a time. */
async function view(path, player) {
  const agent = new Agent({ keepAlive: true });
  const seen = new Map();
  let heard;
  async function refresh() {
    for (let version; version !== heard; ) {
      version = heard;
      const headers = { 'Accept-Encoding': 'gzip', 'Clubhouse-Version': version };
      const page = await buffer(await ask(agent, path, headers));
      const now = performance.now();
      for (const [name, holes] of holesShown(page, player)) {
        for (let hole = (seen.get(name) ?? 1) + 1; hole <= holes; hole++)
          delays.seen.push(now - sentAt.get(name)[hole]);
        seen.set(name, Number(holes));
      }
    }
    heard = undefined;
  }
  const events = await ask(agent, 'api/events');
  events.on('error', () => {});
  events.on('data', (chunk) => {
    const isIdle = heard === undefined;
    heard = [...String(chunk).matchAll(/data: (\d+)/g)].at(-1)[1];
    if (isIdle) void refresh();
  });
}

function spread(times) {
  const sorted = Float64Array.from(times).sort();
  const at = (share) => Math.round(sorted[Math.floor(share * (sorted.length - 1))]);
  return `median ${at(0.5)} ms, 99% ${at(0.99)} ms, worst ${at(1)} ms`;
}

importField();
const server = spawn(process.execPath, [GOLF, 'serve', '--port', '0'], {
  env,
  stdio: ['ignore', 'pipe', 'inherit'],
});
process.on('exit', () => {
  server.kill();
  rmSync(folder, { recursive: true, force: true });
});
const [url] = String(await once(server.stdout, 'data')).split('\n');

const contestPath = (at) => `tournaments/1/contests/${at + 1}/index.html`;
const links = [...(await (await fetch(url)).text()).matchAll(/href="([^"]+)"><bdi>(\w+)/g)];
await Promise.all([
  ...Array.from({ length: BOARD_VIEWERS }, () => view('')),
  ...Array.from({ length: CONTEST_VIEWERS }, (_, at) => view(contestPath(at % CONTESTS.length))),
  ...links.slice(0, CARD_VIEWERS).map(([, path, player]) => view(path, player)),
]);
await sleep(1000);
const began = performance.now();
await Promise.all(
  Array.from({ length: SCORERS }, (_, at) => score(players.slice(at * GROUP, (at + 1) * GROUP))),
);
const seconds = (performance.now() - began) / 1000;
await sleep(3000);

const stored = JSON.parse(
  golf('sql', `select player, hole, strokes from hole_results where round = ${ROUND} and hole > 1`, '--json'),
);
const right = stored.filter(({ player, hole, strokes }) => strokes === strokesOf(player, ROUND, hole)).length;
const sent = delays.stored.length;
const sightings = sent * (BOARD_VIEWERS + CONTEST_VIEWERS / 2) + (sent / players.length) * CARD_VIEWERS;
console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
console.log(
  `${BOARD_VIEWERS + CONTEST_VIEWERS + CARD_VIEWERS} viewers, ${SCORERS} scorers, ${Math.round(sent / seconds)} scores a second`,
);
console.log(`Stored ${right} of ${sent}: ${spread(delays.stored)}`);
console.log(`Seen ${delays.seen.length} of ${sightings}: ${spread(delays.seen)}`);
process.exit(right === sent && delays.seen.length === sightings ? 0 : 1);
