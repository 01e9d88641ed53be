import { describe, expect, test } from 'vitest';
import { sizeHolding, sizeLabel } from '../../src/engine/size.js';
import { isTypedInFull, readCoordinates } from '../../src/parsing/coordinates.js';
import { parseReveal, parseSeats, parseSize } from '../../src/parsing/setup.js';
import { english, rulesWith } from '../support/games.js';

test.each([
  ['5x5', '5x5 has 25 cards, which cannot all be paired. Try 4x5 or 5x6.'],
  ['1x1', 'Try 1x2.'],
  ['1x3', 'Try 1x2 or 1x4.'],
  ['13x2', 'from 1 to 12'],
  ['0x4', 'from 1 to 12'],
  ['4', 'ROWSxCOLUMNS'],
])('the size %s is refused', (size, message) => {
  expect(() => parseSize(size)).toThrow(message);
});

test.each([
  [1, '1x2'],
  [3, '2x3'],
  [5, '2x5'],
  [7, '3x4'],
  [50, '10x10'],
  [500, '12x12'],
])('%i pairs fill %s', (pairs, size) => {
  expect(sizeLabel(sizeHolding(pairs))).toBe(size);
});

test('players are a count or names, and computers of one level are numbered', () => {
  expect(parseSeats('2')).toEqual([{ name: 'Player 1' }, { name: 'Player 2' }]);
  expect(parseSeats('\x1b[2JAnn , Bot:Hard,bot:hard')).toEqual([
    { name: 'Ann' },
    { name: 'bot:hard', bot: 'hard' },
    { name: 'bot:hard 2', bot: 'hard' },
  ]);
});

test.each([
  ['0', '1 to 8'],
  ['9', '1 to 8'],
  ['1.5', '1 to 8'],
  ['a,b,c,d,e,f,g,h,i', 'not 9'],
  ['Ann,', 'cannot be empty'],
  ['Ann,ann', 'Two players'],
  ['x'.repeat(25), 'longer than 24'],
  ['bot:god', 'bot:easy'],
])('the players %s are refused', (players, message) => {
  expect(() => parseSeats(players)).toThrow(message);
});

test('a reveal is seconds or a key', () => {
  expect(['0', '.5', '60', 'key'].map((text) => parseReveal(text))).toEqual([0, 0.5, 60, 'key']);
  for (const text of ['', '-1', '61', '1e1', 'NaN']) {
    expect(() => parseReveal(text)).toThrow('reveal time');
  }
});

test.each([
  ['classic', '2 3', { kind: 'place', place: 6 }],
  ['classic', ' 2 , 3 ', { kind: 'place', place: 6 }],
  ['classic', 'column 3, row 2', { place: 6 }],
  ['classic', '２　３', { place: 6 }],
  ['solitaire', '0 0', { kind: 'place', place: 0 }],
  ['solitaire', '3', { kind: 'row', row: 3 }],
  ['classic', '0 1', { message: 'Row 0 is off the board: rows go from 1 to 4.' }],
  ['solitaire', '1 4', { message: 'Column 4 is off the board: columns go from 0 to 3.' }],
  ['classic', '1.5 2', { message: '"1.5" is not a whole number: rows go from 1 to 4.' }],
  ['classic', '1 2x', { message: '"2x" is not a whole number: columns go from 1 to 4.' }],
  ['classic', '1 2 3', { message: 'That is more than two numbers: give a row and a column.' }],
  ['classic', '', { message: 'No number was typed: give a row and a column.' }],
] as const)('in %s, typing %j', (mode, text, typed) => {
  expect(readCoordinates(rulesWith({ mode }), text, english)).toMatchObject(typed);
});

test.each([
  ['classic', '4x4', '33', { kind: 'place', place: 10 }],
  ['classic', '4x4', '35', { message: 'Column 5 is off the board: columns go from 1 to 4.' }],
  ['classic', '4x4', 'row 33', { message: 'Row 33 is off the board: rows go from 1 to 4.' }],
  ['solitaire', '4x4', '03', { kind: 'place', place: 3 }],
  ['classic', '12x12', '12', { kind: 'row', row: 11 }],
  ['classic', '12x12', '110', { kind: 'place', place: 9 }],
  ['classic', '12x12', '111', { message: 'Put a space before the column.' }],
] as const)('in %s on %s, typing %j with no space', (mode, size, text, typed) => {
  const rules = rulesWith({ mode, size: parseSize(size) });
  expect(readCoordinates(rules, text, english)).toMatchObject(typed);
});

test('a name needs something to see, and is one name however its accents were typed', () => {
  expect(() => parseSeats('Ann,\u200d')).toThrow('cannot be empty');
  expect(() => parseSeats('Zo\xe9,Zoe\u0301')).toThrow('Two players are called');
});

describe('a row and a column with nothing between them', () => {
  const board = (rows: number, columns: number) => rulesWith({ size: { rows, columns } });

  test.each([
    [4, 4, '2', false],
    [4, 4, '23', true],
    [4, 4, '99', true],
    [4, 4, '2 34', false],
    [4, 4, '23 ', false],
    [4, 12, '21', false],
    [4, 12, '22', true],
    [4, 12, '211', true],
  ])('on %ix%i, "%s" can take no more digits: %s', (rows, columns, text, isFull) => {
    expect(isTypedInFull(board(rows, columns), text)).toBe(isFull);
  });

  test.each([
    [4, 4, ' 23 ', { kind: 'place', place: 6 }],
    [4, 12, '211', { kind: 'place', place: 22 }],
    [10, 4, '10', { kind: 'row', row: 9 }],
    [9, 4, '10', { kind: 'error' }],
  ])('on %ix%i, "%s" is %j', (rows, columns, text, typed) => {
    expect(readCoordinates(board(rows, columns), text, english)).toMatchObject(typed);
  });
});
