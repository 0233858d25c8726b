import { type Browser, launch, type Page } from 'puppeteer-core';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { TOKEN } from '../golf/web/support.js';
import { CLUB_HOST, clubNetwork } from './club-network.js';
import { programAt, tournamentDay, UNHURRIED } from './support.js';

// Playwright drives only its own build of Firefox, so the main paths are here again, in Puppeteer.

let firefox: Browser;

beforeAll(async () => {
  firefox = await launch({
    browser: 'firefox',
    executablePath: programAt('FIREFOX', 'firefox-esr', 'firefox'),
    extraPrefsFirefox: { 'network.dns.localDomains': CLUB_HOST },
    defaultViewport: { width: 360, height: 640 },
  });
  return () => firefox.close();
});

async function firefoxOnTheCourse(host?: string) {
  const day = await tournamentDay();
  const network = await clubNetwork(day, host);
  const context = await firefox.createBrowserContext();
  onTestFinished(() => context.close());
  async function open(path: string) {
    const page = await context.newPage();
    await page.goto(network.url + path);
    await page.evaluate(UNHURRIED);
    return page;
  }
  const phone = await open(`score#token=${TOKEN}`);
  await press(phone, 'Cy', 'Start scoring');
  await shows(phone, 'All saved');
  return { day, network, phone, open };
}

async function press(page: Page, ...texts: string[]) {
  for (const text of texts) {
    await page.locator(`::-p-xpath(//*[self::button or self::label][contains(., "${text}")])`).click();
  }
}

const shows = (page: Page, text: string) =>
  expect.poll(() => page.evaluate('document.body.innerText')).toContain(text);

test('in Firefox, scores go in by number and by shot, and reach the leaderboard', async () => {
  const { day, phone, open } = await firefoxOnTheCourse();
  await press(phone, 'Birdie', 'Next hole', 'More', 'Shot by shot', 'Fairway', 'Green', 'Holed');
  await expect.poll(day.scoresFromPhones).toEqual(['Cy 1: 3', 'Cy 2: fgh']);
  const board = await open('');
  await shows(board, '−3');
  await day.golf('score', 'Cy', 3, 1);
  await shows(board, '−5');
});

test('in Firefox, a page opens again with no signal, settles a conflict and asks about a closed round', async () => {
  const { day, network, phone, open } = await firefoxOnTheCourse();
  network.signal = 'none';
  await press(phone, 'Birdie');
  await phone.close();
  const again = await open('score');
  await shows(again, '1 waiting, offline');

  await day.golf('score', 'Cy', 1, 6);
  network.signal = 'good';
  await press(again, 'Change to 3');
  await expect.poll(day.scoresFromPhones).toEqual(['Cy 1: 3']);
  await day.golf('round', 1, '--close');
  await shows(again, 'Round 1 is closed');
});

test('in Firefox, a service worker answers a reload with no signal', async () => {
  const { network, phone } = await firefoxOnTheCourse('localhost');
  await press(phone, 'Birdie');
  await shows(phone, 'All saved');
  await phone.evaluate('navigator.serviceWorker.ready.then(() => {})');
  network.signal = 'none';
  await phone.reload();
  await shows(phone, 'All saved, offline');
  await shows(phone, '3 after 1');
});
