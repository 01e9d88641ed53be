import { expect, test } from 'vitest';
import { labelsOf, presetRules, withTogether } from '../../src/engine/rules.js';
import { isPersonAlone, outcomeOf, scoringOf } from '../../src/engine/scoring.js';
import {
  botSeat,
  firstPerson,
  isNamed,
  peopleAmong,
  personKey,
  seatNumber,
  withHelp,
} from '../../src/engine/seats.js';
import {
  isPlayable,
  placeAt,
  sizeHolding,
  sizeLabel,
  sizesToOffer,
} from '../../src/engine/size.js';
import { rulesWith } from '../support/games.js';

const ann = { name: 'Ann' };
const easy = botSeat('easy');

test('the classic game is 4x4 for two, and the turn passes', () => {
  expect(presetRules('classic')).toEqual({
    mode: 'classic',
    size: { rows: 4, columns: 4 },
    seats: [{ name: 'Player 1' }, { name: 'Player 2' }],
    goAgain: false,
    reveal: 'auto',
  });
});

test.each([
  ['classic', [3, 2]],
  ['solitaire', [2, 1]],
] as const)('in %s the third row and second column are %j', (mode, labels) => {
  const size = { rows: 4, columns: 5 };
  expect(labelsOf(rulesWith({ mode, size }), placeAt(size, 2, 1))).toEqual(labels);
});

test('playing together has one score, and can be turned off again', () => {
  const together = withTogether(rulesWith(), true);
  expect([scoringOf(together), outcomeOf(together, [5, 3], 12)]).toEqual([
    'together',
    { kind: 'cleared', tries: 12 },
  ]);
  expect(withTogether(together, false)).toStrictEqual(rulesWith());
});

test('most pairs wins, and equal best scores draw', () => {
  const rules = rulesWith({ players: '3' });
  expect(outcomeOf(rules, [1, 4, 3], 9)).toEqual({ kind: 'win', seat: 1, pairs: 4 });
  expect(outcomeOf(rules, [3, 2, 3], 9)).toEqual({ kind: 'draw', seats: [0, 2], pairs: 3 });
});

test('a computer alone, or a person with company, is no person alone', () => {
  const tables = [[ann], [easy], [ann, easy]];
  expect(tables.map((seats) => isPersonAlone(rulesWith({ seats })))).toEqual([true, false, false]);
});

test.each([
  ['Player 2', 2],
  ['Player 12', 12],
  ['Player 0', undefined],
  ['Player 2b', undefined],
  ['Best Player 2', undefined],
])('the seat called %s has the number %s, or else a name', (name, number) => {
  expect([seatNumber({ name }), isNamed({ name })]).toEqual([number, number === undefined]);
});

test('a computer has no name of its own, and is counted only where no person plays', () => {
  expect([easy.name, isNamed(easy)]).toEqual(['bot:easy', false]);
  expect([peopleAmong([easy, ann]), peopleAmong([easy, easy])]).toEqual([[1], [0, 1]]);
  expect([firstPerson([easy, ann]), firstPerson([easy])]).toEqual([ann, { name: 'Player 1' }]);
});

test('a name is one person in any case, however its accent was typed', () => {
  expect(personKey('ZOE\u0308')).toBe('zoë');
});

test('help can be given and taken away, and changes nothing else of a seat', () => {
  const helped = withHelp(easy, true);
  expect([helped, withHelp(helped, false)]).toStrictEqual([{ ...easy, assisted: true }, easy]);
});

test.each([
  [1, 2, true],
  [12, 12, true],
  [3, 3, false],
  [0, 2, false],
  [2, 13, false],
  [13, 2, false],
  [1.5, 4, false],
])('%d rows of %d can be played: %s', (rows, columns, canBePlayed) => {
  expect(isPlayable({ rows, columns })).toBe(canBePlayed);
});

test.each([
  [1, '1x2'],
  [2, '2x2'],
  [5, '2x5'],
  [7, '3x4'],
  [8, '4x4'],
  [13, '4x6'],
  [500, '12x12'],
])('%i pairs fill %s, which is no long strip', (pairs, size) => {
  expect(sizeLabel(sizeHolding(pairs))).toBe(size);
});

test('the boards to step through go from four cards up to the limit', () => {
  expect(sizesToOffer().map(sizeLabel).join(' ')).toBe(
    '2x2 2x3 3x4 4x4 4x5 4x6 6x6 8x8 10x10 12x12',
  );
  expect(sizesToOffer(true).map(sizeLabel).join(' ')).toMatch(/^2x2 2x3 2x4 2x5 3x4 4x4/);
});
