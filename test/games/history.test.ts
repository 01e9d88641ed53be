import { describe, expect, test } from 'vitest';
import { range } from '../../src/arrays.js';
import { deckCalled } from '../../src/decks/built-in.js';
import { textsOf } from '../../src/decks/own-deck.js';
import { dailyStreak, todaysAttempt } from '../../src/games/daily-deal.js';
import { readStats } from '../../src/games/read-stats.js';
import { openReplay } from '../../src/games/replay.js';
import { mayTakeAlong, notebooksFor, takeAlong, wordsFor } from '../../src/games/words.js';
import { countOf, type ListProgress } from '../../src/learning/list-progress.js';
import { listDeck, type WordList } from '../../src/lists/word-list.js';
import type { GameRecord } from '../../src/saves/record.js';
import { dayLength, utcDate } from '../../src/system/dates.js';
import { dealt, listGame, noon, recordOf, rulesWith, turning } from '../support/games.js';
import { saveIn, testHost, writeIn } from '../support/home.js';
import { finish, flip, resume, start } from '../support/rounds.js';

const alone = dealt('1 2 / 2 1', { players: 'Ann' });
const perfect = turning(0, 3, 1, 2);
const withSlip = turning(0, 1, 2, 0, 0, 3, 1, 2);
const earlier = (minutes: number, actions = perfect, changes: Partial<GameRecord> = {}) =>
  recordOf(alone, actions, { startedAt: noon - minutes * 60_000, ...changes });
const daily = (minutes: number, actions = perfect) =>
  earlier(minutes, actions, { deal: { kind: 'daily', seed: utcDate(noon - minutes * 60_000) } });
const aDay = dayLength / 60_000;

function hostAfter(...records: GameRecord[]) {
  const opened = testHost();
  for (const record of records) saveIn(opened.home, record);
  return opened;
}

/** Of a game that is resumed with its last pair showing. */
async function resultOf(record: GameRecord, ...before: GameRecord[]) {
  const { host } = hostAfter(...before, { ...record, actions: record.actions.slice(0, -1) });
  return finish(await resume(host, record.id));
}

test('a result says what it beat, and what to try next', async () => {
  expect(await resultOf(earlier(1), earlier(2, withSlip))).toMatchObject({
    beatenBest: 4,
    next: { size: { rows: 2, columns: 3 } },
    lists: [],
    toPractise: [],
    daily: undefined,
    date: undefined,
  });
});

test("a daily deal's result has its date", async () => {
  expect((await resultOf(daily(1))).date).toBe(utcDate(noon));
});

test("only a day's first attempt sets a best, or has to be beaten", async () => {
  const yesterday = [daily(aDay + 2, withSlip), daily(aDay + 1)];
  expect((await resultOf(daily(1), ...yesterday)).beatenBest).toBe(4);
  expect((await resultOf(daily(1), daily(2, withSlip))).beatenBest).toBeUndefined();
});

test("the menu has today's attempt and the streak", () => {
  const games = [daily(2 * aDay), daily(aDay), daily(3, turning(0)), daily(2), earlier(1)];
  const { host } = hostAfter(...games);
  expect([todaysAttempt(host)?.id, dailyStreak(host)]).toEqual([games[2]!.id, 2]);
});

test("a game counts at once, in its place among other windows' games", async () => {
  const { host, home, clock } = testHost({ isAttended: true });
  const rules = rulesWith({ players: 'Ann,Ben', size: { rows: 1, columns: 2 } });
  const plan = { rules, deck: deckCalled('numbers') };
  const others = recordOf(dealt('1 1', { players: 'Cy,Di' }), turning(0, 1));
  const tally = async () => (await start(host, plan)).status.getState().tally?.[0]?.wins;
  writeIn(home, 'unfinished', 'in the way of saving');
  await finish(await start(host, plan));
  clock.pass(1000);
  await finish(await start(host, plan));
  clock.pass(1000);
  expect(await tally()).toBe(2);
  saveIn(home, { ...others, id: `${(noon + 500).toString(36)}-else`, startedAt: noon + 500 });
  expect(await tally()).toBe(1);
});

test('a game that was left goes by what another window has made of it', async () => {
  const { host, home } = hostAfter(daily(1, turning(0)));
  await flip(await resume(host, daily(1).id), 3);
  await host.leave();
  saveIn(home, daily(1));
  expect(todaysAttempt(host)?.outcome).toEqual({ kind: 'cleared', tries: 2 });
});

test('each game is in the history once, the newest first, whether or not it has reached the disk', () => {
  const games = [1, 2, 3, 4].map((minutes) => earlier(minutes));
  const { host, home } = hostAfter(games[1]!, games[2]!);
  for (const index of [2, 0, 3]) host.history.note(games[index]!);
  // A game that is killed as it ends leaves its unfinished file behind.
  saveIn(home, { ...games[1]!, actions: turning(0) });
  expect([...host.history.games()].map(({ id }) => id)).toEqual(games.map(({ id }) => id));
  expect([...host.history.games('daily')]).toEqual([]);
});

test('an unfinished game is read again, since another window may go on with it', () => {
  const { host, home } = hostAfter(earlier(1, turning(0)));
  const tries = () => [...host.history.saved()].map((game) => game.tries);
  expect(tries()).toEqual([0]);
  saveIn(home, earlier(1, turning(0, 1)));
  expect(tries()).toEqual([1]);
});

test('what was learnt without a name can be taken along by someone who has one', () => {
  const pairs = [['un', 'one']] as const;
  const { host } = hostAfter(
    listGame(pairs, { players: '1' }, turning(0, 1), { startedAt: noon - 60_000 }),
  );
  const list = listDeck('words.csv', pairs) as WordList;
  const offers = () => [
    mayTakeAlong(host, { name: 'Ann' }, list),
    mayTakeAlong(host, { name: 'Player 1' }, list),
    mayTakeAlong(host, { name: 'Ann' }, { ...list, name: 'other.csv' }),
  ];
  expect(offers()).toEqual([true, false, false]);
  takeAlong(host, { name: 'Ann' });
  expect(wordsFor(host, 'ann', list)).toMatchObject([{ standing: 'learning' }]);
  expect(offers()).toEqual([false, false, false]);
});

describe('a list', () => {
  const pairs = [
    ['un', 'one'],
    ['deux', 'two'],
  ] as const;
  const counted = (list: ListProgress) => ({
    ...list,
    counts: { learning: countOf(list, 'learning'), new: countOf(list, 'new') },
  });
  const slippingOnUn = turning(0, 2, 1, 3, 0, 1, 2, 3);
  const played = (minutes: number, changes: Partial<GameRecord> = {}) =>
    listGame(pairs, {}, slippingOnUn, { startedAt: noon - minutes * 60_000, ...changes });

  test('whose file has gone is counted from the saves, apart from other lists', async () => {
    const other = played(2, { deck: { name: 'other.csv', source: 'file' } });
    const { toPractise, lists, seed } = await resultOf(
      played(1, { deal: { kind: 'practice', seed: 's' } }),
      other,
    );
    expect(toPractise.map(textsOf)).toEqual([['un', 'one']]);
    expect(lists!.map(counted)).toMatchObject([
      { name: 'words.csv', counts: { learning: 2, new: 8 } },
    ]);
    expect(seed).toBeUndefined();
  });

  test('shows its new words first, and then counts them for each person', async () => {
    const { host } = hostAfter(played(1));
    const deck = listDeck('more.csv', [['trois', 'three'], ...pairs, ['dix', 'ten']]);
    const round = await start(host, {
      rules: rulesWith({ players: 'Ann', size: { rows: 2, columns: 4 } }),
      deck,
    });
    expect(round.newPairs.map(([front]) => front.text)).toEqual(['dix', 'trois']);
    expect(round.store.getState().stage).toBe('new-words');
    expect((await finish(round)).lists!.map(counted)).toMatchObject([
      { player: 'Ann', counts: { learning: 4, new: 0 } },
    ]);
    expect((await start(host, round.nextPlan())).store.getState().stage).toBe('playing');
  });

  test('is counted in the statistics by what its file holds now, typed or remembered', async () => {
    const { host, home } = hostAfter(
      played(1),
      played(2, { deck: { name: 'old.txt', source: 'file' } }),
    );
    const paths = ['fr/words.csv', 'unplayed.csv'].map((name) =>
      writeIn(home, name, 'un,one\na,b\nc,d'),
    );
    writeIn(home, 'lists/renamed.txt', 'un\tone\ndeux\ttwo\n');
    host.remember({ lists: ['/gone/words.csv', ...paths].map((deck) => ({ deck })) });
    expect((await readStats(host)).people[0]!.lists.map(counted)).toMatchObject([
      { name: 'renamed.txt', counts: { learning: 2, new: 0 } },
      { name: 'words.csv', folder: 'fr', counts: { learning: 1, new: 2 } },
    ]);
  });

  test('that was played long ago still counts as met, though only the latest games tell of slips', async () => {
    const other = (minutes: number) =>
      listGame([['a', 'b']], {}, turning(0, 1), { startedAt: noon - minutes * 60_000 });
    const { host, home } = hostAfter(played(200), ...range(100).map(other));
    writeIn(home, 'finished/00000000-torn.list.json', '{');
    const words = wordsFor(host, 'Ann', listDeck('words.csv', pairs));
    expect(words).toMatchObject(
      pairs.map(() => ({ standing: 'learning', notes: [{ says: 'played' }] })),
    );
    expect(host.history.notes()).toHaveLength(100 + pairs.length);
    expect(host.notices.told()).toEqual([expect.stringContaining('torn')]);
  });

  test('keeps a mark for the person who made it', () => {
    const { host } = testHost();
    host.notes.add({ person: 'Ann', list: 'a', pair: pairs[0], time: noon, says: 'aside' });
    expect([...notebooksFor(host).keys()]).toEqual(['ann']);
  });
});

test("an unfinished game's replay does not give its seed away", () => {
  const { host } = hostAfter(earlier(1, turning(0)), earlier(2));
  expect(openReplay(host, earlier(1).id).result).toMatchObject({ seed: undefined, outcome: null });
  expect(openReplay(host).result).toMatchObject({ id: earlier(2).id, seed: 'seed', seconds: 6 });
});
