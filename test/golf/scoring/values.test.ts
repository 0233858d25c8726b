import { expect, test } from 'vitest';
import { checkTee, UNKNOWN_TEE } from '../../../src/golf/scoring/cards/tee.js';
import { DEFAULT_RULES, RULE_NAMES, RULES } from '../../../src/golf/scoring/rules.js';
import { parseHandicap, parseRoundNumber, parseStatus } from '../../../src/golf/scoring/values.js';
import { STROKE_INDEXES } from './field.js';

test.each([
  ['+2', -2],
  ['-2', -2],
  ['−2.5', -2.5],
  ['+0', 0],
  ['scratch', 0],
  ['27,7', 27.7],
  ['11.399999999999999', 11.4],
  ['+20', -20],
  ['54', 54],
])('the handicap %s is %d', (text, handicap) => {
  expect(parseHandicap(text)).toBe(handicap);
});

test.each(['80.1', '+21', '11.45', 'twelve', '0x10', ''])('"%s" is not a handicap', (text) => {
  expect(() => parseHandicap(text)).toThrow('is not a handicap');
});

test('a round and a status are read as a secretary writes them', () => {
  expect(['2', 'R2', 'Round 2', 'Day 2'].map(parseRoundNumber)).toEqual([2, 2, 2, 2]);
  expect(['w/d', 'DQ', 'Missed cut'].map(parseStatus)).toEqual(['withdrawn', 'disqualified', 'cut']);
  expect(() => parseStatus('late')).toThrow(
    'Write withdrawn (WD), disqualified (DQ), cut, incomplete (NR) or absent.',
  );
});

test('each hole needs a stroke index of its own', () => {
  expect(() => checkTee({ ...UNKNOWN_TEE, strokeIndexes: STROKE_INDEXES }, 9)).toThrow(
    '18 stroke indexes for 9 holes',
  );
  expect(() => checkTee({ ...UNKNOWN_TEE, strokeIndexes: STROKE_INDEXES.with(0, 11) }, 18)).toThrow(
    'Stroke index 11 is on two holes',
  );
});

test('an eighteen-hole rating does not fit nine holes', () => {
  expect(() => checkTee({ ...UNKNOWN_TEE, rating: 71.3, par: 36 })).toThrow('does not fit par 36');
});

test("a rule's default is one that could be typed", () => {
  for (const name of RULE_NAMES.filter((each) => DEFAULT_RULES[each] !== null && 'parse' in RULES[each]))
    expect(RULES[name].parse(String(DEFAULT_RULES[name]))).toBe(DEFAULT_RULES[name]);
});
