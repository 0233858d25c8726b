import { expect, test } from 'vitest';
import { deskAfter, follow, inspect, press } from './desk-support.js';

test('a secretary lets phones in, shuts them out and quits, with no terminal', async () => {
  const { page, ended } = await deskAfter();
  await follow(page, 'Live board');
  await inspect(page, 'phones-off');
  await press(page, 'Let phones in');
  await page.getByRole('heading', { name: 'Phones on this network can connect' }).waitFor();
  await inspect(page, 'phones-on');
  await press(page, 'Shut phones out');
  await page.getByRole('heading', { name: 'Only this computer can connect' }).waitFor();

  await follow(page, 'Quit');
  await inspect(page, 'quit');
  await press(page, 'Quit');
  expect([await page.locator('h1').innerText(), (await ended)[0]]).toEqual(['Clubhouse has stopped', 0]);
});
