import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { range } from '../../src/arrays.js';
import type { Deck, Draw, PairReader } from '../../src/decks/deck.js';
import { twins } from '../../src/decks/kinds.js';
import { ownDeck } from '../../src/decks/own-deck.js';
import { seededRandom } from '../../src/engine/random.js';
import { sizeHolding } from '../../src/engine/size.js';
import { listDeck } from '../../src/lists/word-list.js';

const drawn = (deck: Deck, count: number, seed: string, more: Partial<Draw> = {}) =>
  deck.draw({ count, random: seededRandom(seed), ...more });

test('no card on a board is a right answer to a card of another pair', async () => {
  const word = fc.constantFrom(...'abcdefghijkAB');
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(word, word), { minLength: 1 }),
      fc.string(),
      async (rows, seed) => {
        const deck = listDeck('list', rows);
        const pairs = await drawn(deck, deck.capacity, seed);
        expect(pairs).toHaveLength(deck.capacity);
        const cards = pairs.flatMap((pair, number) =>
          pair.map(({ text }) => ({ number, text: text.toLowerCase() })),
        );
        const answers = rows
          .flatMap(([a, b]) => [a + b, b + a, a + a, b + b])
          .map((both) => both.toLowerCase());
        for (const one of cards) {
          for (const other of cards.filter(({ number }) => number !== one.number)) {
            expect(answers).not.toContain(one.text + other.text);
          }
        }
      },
    ),
  );
});

test('a short list gets a board that it can fill', () => {
  const deck = listDeck('list', [
    ['bleu', 'blue'],
    ['azur', 'Blue'],
    ['rouge', 'red'],
  ]);
  expect(sizeHolding(deck.capacity)).toEqual({
    rows: 2,
    columns: 2,
  });
});

// A promise to classes: this value may never be updated.
test('a seed always picks the same pairs from a list', async () => {
  const list = listDeck(
    'list',
    range(20).map((number) => [`mot ${number}`, `word ${number}`]),
  );
  expect((await drawn(list, 4, 'class')).map(([front]) => front.text)).toMatchInlineSnapshot(`
    [
      "mot 3",
      "mot 11",
      "mot 17",
      "mot 15",
    ]
  `);
});

test.each([
  ['big', 'big, wide', 1],
  ['car', 'the car', 2],
  ['der See', 'die See', 2],
  ["I'm", 'I’m', 1],
  ['go', 'Go.', 1],
  ['you (formal)', 'you (informal)', 2],
  ['ou', 'où', 2],
  ['photos/cat.jpg', 'photos/dog.jpg', 2],
  ['he/she goes', 'he/she eats', 2],
])('with the meanings "%s" and "%s", a board holds %i of the two pairs', (one, other, capacity) => {
  expect(
    listDeck('a.csv', [
      ['x', one],
      ['y', other],
    ]).capacity,
  ).toBe(capacity);
});

test('a word with many meanings does not keep a board from being filled', async () => {
  const deck = listDeck('list', [
    ['banque', 'bank'],
    ['rive', 'bank'],
    ['rive', 'shore'],
    ['banque', 'vault'],
  ]);
  expect(deck.capacity).toBe(2);
  for (const seed of 'abcdefgh') {
    const dealt = (await drawn(deck, 2, seed)).map(([, { text }]) => text);
    expect(dealt.sort()).toEqual(['shore', 'vault']);
  }
});

test("pictures' names are not words: only those that differ just in case are kept apart", () => {
  const pairs = ['the cat', 'cat', 'Cat'].map((text) => twins({ text }));
  expect(ownDeck({ name: 'pets', source: 'folder' }, pairs).capacity).toBe(2);
});

test('pairs that share a meaning are dealt together only where more are asked for than do not', async () => {
  const deck = listDeck('list', [
    ['grand', 'big'],
    ['large', 'big, wide'],
    ['vaste', 'wide, vast'],
    ['rouge', 'red'],
    ['rouge', 'ruddy'],
  ]);
  expect([deck.capacity, deck.crowdedCapacity?.()]).toEqual([2, 4]);
  expect([(await drawn(deck, 2, '')).length, (await drawn(deck, 4, '')).length]).toEqual([2, 4]);
});

describe('a folder', () => {
  /** Each picture is one shade. `shadeOf` gives nothing for one that cannot be used. */
  function folderOf(count: number, shadeOf: (index: number) => number | undefined) {
    const pairs = range(count).map((index) => twins({ text: `${index}` }));
    const read = vi.fn<PairReader>(async (pair) => {
      const shade = shadeOf(Number(pair[0].text));
      return shade === undefined
        ? undefined
        : { pair, thumbnails: new Map([[pair[0].text, [shade]]]) };
    });
    const deck = ownDeck({ name: 'family', source: 'folder' }, pairs);
    const draw = async (wanted: number, mayCrowd = false) =>
      (await drawn(deck, wanted, '', { read, mayCrowd })).map(([{ text }]) => Number(text));
    return { deck, draw, read };
  }

  test('reads only what it deals, and all of that at once', async () => {
    const { draw, read } = folderOf(100, (index) => 20 * index);
    const drawing = draw(8);
    expect(read).toHaveBeenCalledTimes(8);
    expect([(await drawing).length, read.mock.calls.length]).toEqual([8, 8]);
  });

  test('reads no picture twice on its way past those that cannot be used', async () => {
    const { draw, read } = folderOf(300, (index) => (index < 5 ? 20 * index : undefined));
    expect([(await draw(8)).sort(), read.mock.calls.length]).toEqual([range(5), 300]);
  });

  test('deals a picture beside its near copy only where the board may be crowded', async () => {
    const { draw } = folderOf(100, (index) => 20 * Math.floor(index / 2));
    const originals = (await draw(60)).map((index) => Math.floor(index / 2));
    expect([originals.length, new Set(originals).size]).toEqual([50, 50]);
    expect(new Set(await draw(60, true)).size).toBe(60);
  });

  test('reads only as many more as it still lacks', async () => {
    const { draw, read } = folderOf(100, (index) => 20 * index);
    read.mockResolvedValueOnce(undefined);
    expect([(await draw(8)).length, read.mock.calls.length]).toEqual([8, 9]);
  });

  test('never deals two files of one picture, however crowded the board', async () => {
    const { draw, read } = folderOf(3, () => 0);
    read.mockImplementation(async (pair) => ({ pair, thumbnails: new Map([['copy', [0]]]) }));
    expect(await draw(3, true)).toHaveLength(1);
  });

  test('of shots that all look alike is dealt as it comes, and not read to its end', async () => {
    const { deck, draw, read } = folderOf(200, () => 0);
    expect(await draw(8)).toEqual((await drawn(deck, 8, '')).map(([{ text }]) => Number(text)));
    expect(read.mock.calls.length).toBeLessThan(30);
  });
});
