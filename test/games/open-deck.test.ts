import { relative } from 'node:path';
import { describe, expect, test } from 'vitest';
import { textsOf } from '../../src/decks/own-deck.js';
import { openDeck, rememberDeck } from '../../src/games/open-deck.js';
import { wasAccepted } from '../../src/lists/remembered-lists.js';
import { listDeck, type WordList } from '../../src/lists/word-list.js';
import { newHome, testHost, writeIn } from '../support/home.js';
import { photoFolder } from '../support/photos.js';
import { posixTest } from '../support/runs.js';

const threeColumns = 'chat,cat,Katze\nchien,dog,Hund\n';

test.each([
  ['times:13', '"times:13" is no deck. After "times:" give a whole number from 1 to 12.'],
  ['Sums:x', '"Sums:x" is no deck. After "sums:" give a whole number from 2 to 100.'],
  ['animal', 'There is no deck or file called "animal". The built-in decks are numbers, letters,'],
])('--deck %s is wrong usage, and says what would do', async (name, message) => {
  await expect(openDeck(testHost().host, name, {})).rejects.toMatchObject({
    kind: 'usage',
    message: expect.stringContaining(message),
  });
});

test.each([
  ['gone.csv', {}],
  ['gone', undefined],
])('%s, meant as a file, is a missing file', async (name, flags) => {
  await expect(openDeck(testHost().host, name, flags)).rejects.toMatchObject({ kind: 'file' });
});

describe('a reading that a person chose', () => {
  async function afterChoosing(isAttended: boolean) {
    const { host, home } = testHost();
    const path = writeIn(home, 'a.csv', threeColumns);
    rememberDeck(host, await openDeck(host, path, { columns: '1,3' }));
    await host.leave();
    return { path, later: testHost({ home, isAttended }).host };
  }

  test.each([
    ['holds for a person', true, 'Katze'],
    ['does not hold for a program', false, 'cat'],
  ])('%s', async (_, isAttended, back) => {
    const { path, later } = await afterChoosing(isAttended);
    const { contents } = await openDeck(later, path, {});
    expect(textsOf(contents![0]!)).toEqual(['chat', back]);
  });

  test.each([
    ['is changed by a person', true, '2,3'],
    ['is not changed by a program', false, '1,3'],
  ])('%s', async (_, isAttended, columns) => {
    const { path, later } = await afterChoosing(isAttended);
    rememberDeck(later, await openDeck(later, path, { columns: '2,3' }));
    expect(later.settings.getState().lists).toMatchObject([{ deck: path, columns }]);
  });
});

test('lists and folders are remembered by their whole path, the latest first, and built-in decks are not', async () => {
  const { host, home } = testHost();
  const list = writeIn(home, 'a.csv', threeColumns);
  const folder = await photoFolder('red');
  const choices = [];
  for (const name of [relative('.', list), folder, 'animals', list, folder]) {
    choices.push(rememberDeck(host, await openDeck(host, name))?.deck);
  }
  expect(choices).toEqual([list, folder, 'animals', list, folder]);
  expect(host.settings.getState().lists.map(({ deck }) => deck)).toEqual([folder, list]);
});

posixTest('a list from a pipe is not remembered', () => {
  const { host } = testHost();
  const piped = { ...listDeck('stdin', [['un', 'one']]), choice: { deck: '/dev/stdin' } };
  expect([rememberDeck(host, piped), host.settings.getState().lists]).toEqual([undefined, []]);
});

test.each([
  ['un\tone, a\ndeux\ttwo\n', { example: 'un = one, a' }, true],
  ['un\tone, a\ndeux\ttwo\n', { example: 'un = one' }, false],
  ['dog Hund\ncat Katze\nice cream Eis\ntree Baum\nbook Buch\n', { example: 'dog = Hund' }, false],
  ['un\tone\ndeux\ttwo\n', { separator: 'tab' }, true],
  ['un\tone\teins\ndeux\ttwo\tzwei\n', { separator: 'tab' }, false],
  ['un\tone\teins\ndeux\ttwo\tzwei\n', { columns: '1,3' }, true],
  ['un\tone\ndeux\ttwo\n', {}, false],
])('%j with %j need not be seen first: %s', async (text, flags, isSettled) => {
  const list = await openDeck(testHost().host, writeIn(newHome(), 'a.txt', text), flags);
  expect(wasAccepted(list as WordList)).toBe(isSettled);
});

test('an example that comes with the game need not be seen first', async () => {
  const list = await openDeck(testHost().host, 'examples/french.csv', {});
  expect(wasAccepted(list as WordList)).toBe(true);
});
