import { join } from 'node:path';
import { expect, test } from 'vitest';
import { type TextPair, textsOf } from '../../src/decks/own-deck.js';
import { listFiles } from '../../src/games/words.js';
import { notesAtAGlance } from '../../src/learning/game-notes.js';
import {
  countOf,
  type ListProgress,
  progressIn,
  progressInEveryList,
} from '../../src/learning/list-progress.js';
import { type Note, notebooksOf } from '../../src/learning/notes.js';
import { listDeck } from '../../src/lists/word-list.js';
import { dayLength } from '../../src/system/dates.js';
import { listGame, noon } from '../support/games.js';
import { testHost, writeIn } from '../support/home.js';
import { annsNote, annsNotebook } from '../support/learners.js';

const [cat, dog, hen] = [
  ['chat', 'cat'],
  ['chien', 'dog'],
  ['poule', 'hen'],
] as const;

/** Ann and a computer have played these pairs of a list of ten. */
function played(name: string, ...pairs: TextPair[]) {
  const { startedAt, start } = listGame(pairs, { players: 'Ann,bot:easy' });
  const deck = { name, source: 'file', pairs: 10 } as const;
  return notesAtAGlance({ startedAt, deck, seats: start.rules.seats, cards: start.cards });
}

const recalled = (list: string, pair: TextPair) => ({ ...annsNote('recalled', pair), list });

const learners = (games: Note[], ...notes: Note[]) => [...games, ...notes];

const told = (list: ListProgress) =>
  `${list.folder ?? 'gone'}/${list.name}: ${countOf(list, 'known')} known, ${countOf(list, 'learning')} learning, ${countOf(list, 'new')} new`;

/** Files outside `lists/` are remembered as having been opened. */
async function annsLists(notes: Note[], files: Record<string, TextPair[]>) {
  const { host, home } = testHost();
  for (const [path, pairs] of Object.entries(files)) {
    if (pairs.length > 0) writeIn(home, path, pairs.map((pair) => pair.join('\t')).join('\n'));
  }
  const remembered = Object.keys(files)
    .filter((path) => !path.startsWith('lists/'))
    .map((path) => ({ deck: join(home, path) }));
  host.remember({ lists: remembered });
  const ann = annsNotebook(notes)!;
  return progressInEveryList(ann, await listFiles(host, [ann])).map(told);
}

test('a list is counted by what its file holds now', async () => {
  const ann = learners(played('a.txt', cat, dog), recalled('a.txt', cat));
  expect(await annsLists(ann, { 'school/a.txt': [cat, hen], 'school/b.txt': [cat, dog] })).toEqual([
    'school/a.txt: 1 known, 0 learning, 1 new',
  ]);
});

test('a list whose file has gone is counted from the saves, though another has its words', async () => {
  const ann = learners(played('a.txt', cat, dog), recalled('a.txt', cat));
  expect(await annsLists(ann, { 'school/a.txt': [], 'school/b.txt': [cat, dog] })).toEqual([
    'gone/a.txt: 1 known, 1 learning, 8 new',
  ]);
});

test('a list whose file has gone is as long as in its own last game, or else as what was asked', async () => {
  const later = (notes: Note[], listLength: number, days: number) =>
    notes.map((note) => ({ ...note, listLength, time: noon + days * dayLength }));
  const ann = [
    ...played('a.txt', cat),
    ...later(played('a.txt', dog), 6, 1),
    ...later(played('b.txt', cat), 50, 2),
    { ...recalled('a.txt', cat), time: noon + 3 * dayLength },
    recalled('c.txt', hen),
  ];
  expect((await annsLists(ann, {})).sort()).toEqual([
    'gone/a.txt: 1 known, 1 learning, 4 new',
    'gone/b.txt: 1 known, 0 learning, 49 new',
    'gone/c.txt: 1 known, 0 learning, 0 new',
  ]);
});

test('a list whose words were only shown has not been begun', async () => {
  expect(await annsLists([annsNote('shown', cat)], {})).toEqual([]);
});

test('lists of one name in two folders are two lists, and the second is new', async () => {
  const ann = [recalled('a.txt', dog)];
  expect(
    await annsLists(ann, { 'french/a.txt': [dog], 'spanish/a.txt': [['perro', 'dog']] }),
  ).toEqual([
    'french/a.txt: 1 known, 0 learning, 0 new',
    'spanish/a.txt: 0 known, 0 learning, 1 new',
  ]);
});

test('a renamed typed list is the first that has every word that was met', async () => {
  const files = {
    'lists/cats.txt': [cat],
    'lists/pets.txt': [cat, dog, hen],
    'lists/zoo.txt': [cat, dog],
  };
  expect(await annsLists(learners(played('old.txt', cat, dog)), files)).toEqual([
    'lists/pets.txt: 0 known, 2 learning, 1 new',
  ]);
});

test('a typed list that is also remembered is counted once', async () => {
  const files = { 'lists/a.txt': [cat], './lists/a.txt': [cat] };
  expect(await annsLists(learners(played('a.txt', cat)), files)).toHaveLength(1);
});

test('after a game, progress is told of its own list', () => {
  const ann = annsNotebook([...played('a.txt', cat), ...played('b.txt', dog)])!;
  const deck = listDeck('a.txt', [cat, hen]);
  expect(progressIn(ann, deck).map(told)).toEqual(['gone/a.txt: 0 known, 1 learning, 1 new']);
  const [fromSaves, ...others] = progressIn(ann, { ...deck, contents: undefined });
  expect([told(fromSaves!), others]).toEqual(['gone/a.txt: 0 known, 1 learning, 9 new', []]);
  expect(fromSaves!.words.map(({ pair }) => textsOf(pair))).toEqual([cat]);
});

test('after a game, a list is told from its namesakes by its folder', () => {
  const deck = { ...listDeck('a.txt', [cat]), choice: { deck: 'french/a.txt' } };
  expect(progressIn(annsNotebook(played('a.txt', cat))!, deck)).toMatchObject([
    { folder: 'french' },
  ]);
});

test('a computer is no learner', () => {
  expect([...notebooksOf(played('a.txt', cat), []).keys()]).toEqual(['ann']);
});
