import { rmSync } from 'node:fs';
import { basename } from 'node:path';
import { describe, expect, test } from 'vitest';
import { deckCalled } from '../../src/decks/built-in.js';
import { dueLists } from '../../src/games/due.js';
import type { Host } from '../../src/games/host.js';
import { openDeck, rememberDeck } from '../../src/games/open-deck.js';
import {
  isOneMeaningEnough,
  listFiles,
  notebooksAt,
  notebooksFor,
  setOneMeaning,
  takeNote,
  wordsFor,
} from '../../src/games/words.js';
import type { WordList } from '../../src/lists/word-list.js';
import { dayLength } from '../../src/system/dates.js';
import { noon, rulesWith } from '../support/games.js';
import { testHost, writeIn } from '../support/home.js';
import { finish, flip, start } from '../support/rounds.js';

const numbers = 'un\tone\ndeux\ttwo\ntrois\tthree\n';
const animals = 'chat\tcat\nchien\tdog\npoule\then\n';

async function played(host: Host, name: string, text: string) {
  const list = await openDeck(host, writeIn(host.home, name, text));
  rememberDeck(host, list);
  return list as WordList;
}

function miss(host: Host, person: string, list: WordList, count: number) {
  for (const word of wordsFor(host, person, list).slice(0, count)) {
    takeNote(host, { person, list }, word, 'missed', 0);
  }
}

test('an answer is kept for its person, and the word has it at once', async () => {
  const { host } = testHost();
  const list = await played(host, 'a.txt', numbers);
  const [word] = wordsFor(host, 'Ann', list);
  const note = { person: 'Ann', list: 'a.txt', pair: ['un', 'one'], says: 'missed', time: noon };
  expect(takeNote(host, { person: 'Ann', list }, word!, 'missed').notes).toMatchObject([note]);
  expect(notebooksAt(host, rulesWith({ players: 'Ann,bot:easy,Bo' }))).toMatchObject([
    { person: 'Ann' },
    undefined,
  ]);
});

test("today's work is in each list that someone has begun, the most pressing first", async () => {
  const { host, clock } = testHost();
  const one = await played(host, 'a.txt', numbers);
  const two = await played(host, 'b.txt', animals);
  await played(host, 'other/a.txt', 'rouge\tred\nbleu\tblue\n');
  miss(host, 'Ann', one, 1);
  miss(host, 'Bo', two, 2);
  clock.jump(dayLength);
  expect(await dueLists(host)).toEqual([
    { person: 'Bo', path: two.choice.deck, due: 2, unmet: 1 },
    { person: 'Ann', path: one.choice.deck, due: 1, unmet: 2 },
  ]);
});

test('only lists that may have been learnt are read, each once, and one that has gone is passed over', async () => {
  const { host, home } = testHost();
  const read = async () =>
    (await listFiles(host, [...notebooksFor(host).values()])).map(({ choice }) =>
      basename(choice.deck),
    );
  const typed = await played(host, 'lists/typed.txt', numbers);
  const gone = await played(host, 'gone.txt', animals);
  const kept = await played(host, 'kept.txt', animals);
  await played(host, 'unbegun.txt', animals);
  writeIn(home, 'lists/renamed.txt', animals);
  expect(await read()).toEqual([]);
  for (const list of [typed, gone, kept]) miss(host, 'Ann', list, 1);
  rmSync(gone.choice.deck);
  expect((await read()).sort()).toEqual(['kept.txt', 'renamed.txt', 'typed.txt']);
});

test('whether one meaning is enough is kept for each list', async () => {
  const { host } = testHost();
  const lists = [];
  for (const name of ['a.txt', 'b.txt', 'c.txt']) lists.push(await played(host, name, numbers));
  setOneMeaning(host, lists[0]!, true);
  setOneMeaning(host, lists[1]!, false);
  expect(lists.map((list) => isOneMeaningEnough(host, list))).toEqual([true, false, undefined]);
});

describe("a game's words count as just seen", () => {
  const rules = rulesWith({ players: 'Ann,bot:easy', size: { rows: 1, columns: 2 } });
  const shown = (host: Host) =>
    host.notes.all().flatMap(({ says, person }) => (says === 'shown' ? person : []));

  test('by each person, once, when it ends', async () => {
    const { host } = testHost();
    const round = await start(host, { rules, deck: await played(host, 'a.txt', numbers) });
    await finish(round);
    await host.leave();
    expect(shown(host)).toEqual(['Ann']);
  });

  test.each([
    ['when it is left after a flip', [0], ['Ann']],
    ['unless it is left before any card was seen', [], []],
  ])('%s', async (_, places, people) => {
    const { host } = testHost();
    const deck = await played(host, 'a.txt', numbers);
    miss(host, 'Ann', deck, 3);
    await flip(await start(host, { rules, deck }), ...places);
    await host.leave();
    expect(shown(host)).toEqual(people);
  });

  test('when it is left after its new words were introduced', async () => {
    const { host } = testHost();
    const deck = await played(host, 'a.txt', numbers);
    await start(host, { rules: { ...rules, seats: [{ name: 'Ann' }] }, deck });
    await host.leave();
    expect(shown(host)).toEqual(['Ann']);
  });

  test('unless its deck is no list', async () => {
    const { host } = testHost();
    await finish(await start(host, { rules, deck: deckCalled('words-fr') }));
    expect(shown(host)).toEqual([]);
  });
});
