import { describe, expect, test } from 'vitest';
import { range } from '../../../src/arrays.js';
import { decodedToHold, linesNear, separatorsFor } from '../../../src/lists/reader/near-example.js';

const example = ['lit', 'bed'] as const;

describe('the lines kept of a long file', () => {
  /** Their numbers from 0, where every other line holds only its own number. */
  function keptWith(lines: Record<number, string>) {
    const text = range(1000).map((line) => `${line} ${lines[line] ?? ''}`);
    return linesNear(example, text.join('\n'))
      .split('\n')
      .map((line) => parseInt(line));
  }
  const around = (line: number) => range(18).map((offset) => line - 8 + offset);
  const tenTimes = (text: string) =>
    Object.fromEntries(range(10).map((index) => [300 + 40 * index, text]));

  test('are its head and those round each place of the example, in twos', () => {
    expect(keptWith({})).toEqual(range(200));
    expect(keptWith({ 500: 'Lit', 800: 'béd' })).toEqual([
      ...range(200),
      ...around(500),
      ...around(800),
    ]);
  });

  test.each([
    ['both sides on one line', 'lit', { 900: 'a long line with lit and bed' }],
    [
      'the other side just below',
      'lit',
      { 900: 'a long line with lit', 903: 'a long line with bed' },
    ],
    ['the shortest line', 'lit and bed', { 900: 'lit,bed' }],
  ])('are round ten places, and first round %s', (_, others, best) => {
    const kept = keptWith({ ...tenTimes(others), ...best });
    expect([kept.includes(900), kept.includes(300), kept.includes(660)]).toEqual([
      true,
      true,
      false,
    ]);
  });
});

describe("a line's own separators", () => {
  const usual = separatorsFor(example, '');
  const ownIn = (text: string) =>
    separatorsFor(example, text).filter((name) => !usual.includes(name));

  test.each([
    ['lit .. bed', [' .. ', '..']],
    ['bed .. lit', [' .. ', '..']],
    ['"Lit".."béd"', ['..']],
    ['한 lit..bed', ['..']],
    ['lit(m.)é2..bed', ['(m.)é2..', '..']],
    ['litmeansbed', ['means']],
    ['litmeanscot', []],
    ['mermeansbed', []],
    ['litbed', []],
  ])('in %s are %j', (line, separators) => {
    expect(ownIn(line)).toEqual(separators);
  });

  test('are ten at most, and are not sought at the far end of a long line', () => {
    const lines = range(30).map((number) => `litx${number}bed`);
    expect(ownIn(lines.join('\n'))).toHaveLength(10);
    expect(ownIn(`${'x'.repeat(2000)}litmeansbed`)).toEqual([]);
  });
});

test('an example that settles the encoding leaves no doubt about it', () => {
  const encoding = { used: 'windows-1251', isDoubtful: true, alternatives: ['windows-1252'] };
  const bytes = Buffer.from('été,summer', 'latin1');
  expect(decodedToHold(['été', 'summer'], bytes, { text: '', encoding })).toEqual({
    text: 'été,summer',
    encoding: { used: 'windows-1252', isDoubtful: false, alternatives: [] },
  });
});
