import { expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../src/golf/index.js';
import { served } from '../golf/web/served.js';
import { TOKEN } from '../golf/web/support.js';
import { clubNetwork } from './club-network.js';
import { open, pickGroup, press, statusOf, tap, tournamentDay } from './support.js';

/** A phone that scores Bo and Cy, through a network that can fail. */
async function onTheCourse(host?: string) {
  const day = await tournamentDay();
  const network = await clubNetwork(day, host);
  const phone = await open(`${network.url}score?tournament=medal#token=${TOKEN}`);
  await pickGroup(phone, 'Bo', 'Cy');
  return { day, network, phone };
}

test('scores whose reply is lost survive a reload, and are stored once', async () => {
  const { day, network, phone } = await onTheCourse();
  network.signal = 'replies lost';
  await tap(phone, 'Bo', 'Par');
  await tap(phone, 'Cy', 'Bogey');
  await expect.poll(day.scoresFromPhones).toEqual(['Bo 18: 4']);
  await phone.reload();
  await expect.poll(() => statusOf(phone)).toBe('2 waiting, offline');

  network.signal = 'good';
  await expect.poll(() => statusOf(phone)).toBe('All saved');
  expect(await day.scoresFromPhones()).toEqual(['Bo 18: 4', 'Cy 18: 5']);
});

test('a score whose reply was lost stays undone, after a restart of the server too', async () => {
  const { day, network, phone } = await onTheCourse();
  network.signal = 'replies lost';
  await tap(phone, 'Cy', 'Bogey');
  await expect.poll(day.scoresFromPhones).toEqual(['Cy 18: 5']);
  await day.interrupt();
  await day.golf('undo');
  await served(day.path, { port: day.port, token: TOKEN });

  network.signal = 'good';
  await expect.poll(() => statusOf(phone)).toBe('All saved');
  await phone.getByText('No strokes yet').waitFor();
  expect(await day.scoresFromPhones()).toEqual(['Cy 18: 5']);
});

test("a scorer's own score is cleared, although its reply was lost", async () => {
  const { day, network, phone } = await onTheCourse();
  network.signal = 'replies lost';
  await tap(phone, 'Cy', 'Bogey', 'More', 'Clear');
  await expect.poll(day.scoresFromPhones).toEqual(['Cy 18: 5']);
  network.signal = 'good';
  await expect.poll(day.scoresFromPhones).toEqual(['Cy 18: 5', 'Cy 18: null']);
});

test('over plain HTTP, a discarded page opens again with no signal, with its group and its scores', async () => {
  const { day, network, phone } = await onTheCourse();
  expect(await phone.evaluate('[isSecureContext, "serviceWorker" in navigator]')).toEqual([false, false]);
  network.signal = 'none';
  await tap(phone, 'Bo', 'Par');
  const again = await phone.context().newPage();
  await phone.close();

  await again.goto(`${network.url}score`);
  await tap(again, 'Cy', 'Bogey');
  await expect.poll(() => statusOf(again)).toBe('2 waiting, offline');
  network.signal = 'good';
  await expect.poll(day.scoresFromPhones).toEqual(['Bo 18: 4', 'Cy 18: 5']);
});

test('over plain HTTP, the scanned link recovers from a reload with no signal', async () => {
  const { network, phone } = await onTheCourse();
  network.signal = 'none';
  await tap(phone, 'Bo', 'Par');
  await expect(phone.reload()).rejects.toThrow('net::ERR');
  const again = await phone.context().newPage();
  await again.goto(`${network.url}score#token=${TOKEN}`);
  await expect.poll(() => statusOf(again)).toBe('1 waiting, offline');
});

test('where the browser allows a service worker, a reload needs no signal', async () => {
  const { network, phone } = await onTheCourse('localhost');
  await phone.evaluate('navigator.serviceWorker.ready');
  network.signal = 'none';
  await tap(phone, 'Bo', 'Par');
  await (await phone.context().newCDPSession(phone)).send('Network.clearBrowserCache');
  await phone.reload();
  await expect.poll(() => statusOf(phone)).toBe('1 waiting, offline');
  expect(await phone.evaluate('getComputedStyle(document.body).margin')).toBe('0px');
});

test('the scores that waited on a phone under release 1 are stored', async () => {
  const day = await tournamentDay();
  const phone = await open(day.url);
  const place = { tournament: 'medal', round: 1 };
  const unsent = [{ ...place, id: '1 0.5', player: 'Cy', hole: 1, result: '6', before: null }];
  const group = { ...place, pars: [4], cards: [{ name: 'Cy', results: [null] }] };
  const kept = JSON.stringify({ token: TOKEN, group, pickedOn: new Date().toDateString(), unsent });
  await phone.evaluate((text) => localStorage.setItem('clubhouse-scorer', text), kept);
  await phone.goto(`${day.url}score`);
  await expect.poll(day.scoresFromPhones).toEqual(['Cy 1: 6']);
});

test('a busy database is not called a lack of signal', async () => {
  const { day, phone } = await onTheCourse();
  const other = await openDatabase(day.path);
  onTestFinished(() => other.close());
  other.sqlite.exec('begin immediate');
  await tap(phone, 'Bo', 'Par');
  await expect.poll(() => statusOf(phone)).toBe('1 waiting, database busy');
  other.sqlite.exec('commit');
  await expect.poll(() => statusOf(phone)).toBe('All saved');
  expect(await day.scoresFromPhones()).toEqual(['Bo 18: 4']);
});

test('a refused token is called that, and is asked for again', async () => {
  const { day, phone } = await onTheCourse();
  await day.interrupt();
  await tap(phone, 'Bo', 'Par');
  await served(day.path, { port: day.port, token: 'another' });
  await expect.poll(() => statusOf(phone)).toBe('1 waiting, token refused');
  await phone.getByText('not the right one').waitFor();
  await phone.getByLabel('Token').fill('another');
  await phone.keyboard.press('Enter');
  await expect.poll(day.scoresFromPhones).toEqual(['Bo 18: 4']);
});

test('a phone that is shut out for wrong tokens is told so, and keeps its scores', async () => {
  const { day, phone } = await onTheCourse();
  for (let guess = 0; guess <= 20; guess++)
    await fetch(`${day.url}api/scoring/field`, { headers: { Authorization: `Bearer guess-${guess}` } });
  await tap(phone, 'Bo', 'Par');
  await expect.poll(() => statusOf(phone)).toBe('1 waiting, too many wrong tokens');
  await press(phone, 'Change group');
  await phone.getByText('Wait a minute.').waitFor();
});

test("a link's token replaces only one that is refused", async () => {
  const { day, network, phone } = await onTheCourse();
  await phone.goto(`${network.url}score#token=old`);
  await tap(phone, 'Bo', 'Par');
  await expect.poll(day.scoresFromPhones).toEqual(['Bo 18: 4']);

  await day.interrupt();
  await phone.goto(`${network.url}score#token=new`);
  await served(day.path, { port: day.port, token: 'new' });
  await tap(phone, 'Cy', 'Par');
  await expect.poll(day.scoresFromPhones).toEqual(['Bo 18: 4', 'Cy 18: 4']);
});
