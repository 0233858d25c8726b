import { expect, test } from 'vitest';
import { parseDate } from '../../../src/golf/files/date.js';
import { refusalOf } from '../../support/run.js';

test.each([
  '2025-04-19',
  '2025/4/19',
  '20250419',
  '19/04/2025',
  '4/19/2025 10:30:00 AM',
  '19.4.2025',
  '19/04/25',
  '19-Apr-25',
  '19Apr2025',
  'Saturday, 19th of April 2025',
  'April 19, 2025 at 9:05 pm',
  '2025-04-19T23:30:00-05:00',
  '2025-04-19 23:30 UTC',
  '2025年4月19日',
])('%s can be read only one way', (text) => {
  expect(parseDate(text)).toBe('2025-04-19');
});

test('a day that equals its month is the same either way', () => {
  expect(parseDate('04/04/2025')).toBe('2025-04-04');
});

test.each([
  ['03/04/2025', 'could be 2025-04-03 or 2025-03-04'],
  ['19-04-25', 'could be 2025-04-19 or 2019-04-25'],
  ['45766', 'is a count of days'],
  ['2025-02-29', 'is not a date'],
  ['19 April', 'is not a date'],
])('%s is refused, naming --date', (text, problem) => {
  expect(refusalOf(() => parseDate(text))).toMatch(new RegExp(`${problem}.*--date`, 's'));
});
