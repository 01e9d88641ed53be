import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { range } from '../../src/arrays.js';
import { deckCalled } from '../../src/decks/built-in.js';
import { listDeck, readList } from '../../src/decks/choice.js';
import { wordListDeck } from '../../src/decks/word-list.js';
import { faceDownPlaces, turnedCards } from '../../src/engine/view.js';
import { resultSections } from '../../src/messages/result.js';
import { deckOf } from '../../src/store/dealer.js';
import { resultIn, type Round } from '../../src/store/round.js';
import { TestClock } from '../support/clock.js';
import { english, listGame, noon, picture, rulesWith } from '../support/games.js';
import { newHome, savedFiles, testHost, writeIn } from '../support/home.js';

const deck = deckCalled('numbers');
const small = rulesWith({ size: { rows: 2, columns: 2 } });

async function flip({ store }: Round, ...places: number[]) {
  store.getState().setVisible(true);
  store.getState().begin();
  for (const place of places) await store.getState().flip(place);
  const cards = turnedCards(store.getState().view);
  await store.getState().advance();
  return cards;
}

/** Plays with no memory at all, so that it slips. */
async function finish(round: Round) {
  for (let offset = 1; round.store.getState().view.pairsLeft > 0; offset++) {
    const [first = 0, ...others] = faceDownPlaces(round.store.getState().view);
    await flip(round, first, others[offset % others.length]!);
  }
  return resultIn(round.status.getState());
}

test('playing again starts afresh, with the next seat and a new deal', async () => {
  const { host, clock } = testHost();
  const first = host.start({ rules: small, deck, seed: 'class' });
  await flip(first);
  clock.pass(5000);
  expect(await finish(first)).toMatchObject({ seed: 'class', seconds: 5 });
  const second = host.start(first.nextPlan());
  expect([first.isFirst, second.isFirst]).toEqual([true, false]);
  expect(second.store.getState()).toMatchObject({
    seconds: 0,
    view: { turn: 1, tries: 0, scores: [0, 0] },
  });

  expect((await finish(second)).seed).toBe('class+');
});

test('the seed shown after a game deals that game again', async () => {
  const { host } = testHost();
  const { seed, view } = await finish(host.start({ rules: rulesWith(), deck }));
  expect(picture((await finish(host.start({ rules: rulesWith(), deck, seed }))).view)).toBe(
    picture(view),
  );
});

test('starting a new game keeps the unfinished one, and a game with no flip is not kept', async () => {
  const { host, home } = testHost();
  const kept = host.start({ rules: small, deck });
  await flip(kept, 2);
  host.start({ rules: small, deck });
  await host.leave();
  expect(savedFiles(home)).toHaveLength(1);
  expect((await host.resume(host.history.latestUnfinished()!.id)).store.getState().view).toEqual(
    kept.store.getState().view,
  );
});

test('a game left while its last pair is showing is finished', async () => {
  const { host } = testHost();
  const { store } = host.start({ rules: rulesWith({ size: { rows: 1, columns: 2 } }), deck });
  store.getState().setVisible(true);
  for (const place of [0, 1]) await store.getState().flip(place);
  store.getState().setVisible(false);
  expect(await host.leave()).toBeUndefined();
  expect(await host.history.stats()).toMatchObject({ games: 1, unfinished: 0 });
});

test('a debug game leaves no trace', async () => {
  const { host, home } = testHost({ debug: true });
  host.preferences.change({ rules: small });
  await finish(host.start({ rules: small, deck }));
  await host.leave();
  expect(readdirSync(home)).toEqual([]);
});

test('the daily deal is the same for everyone on a UTC date, and its first attempt counts', async () => {
  const rules = rulesWith({ players: 'Ann' });
  const playedAt = async (time: number) =>
    await finish(await testHost({ clock: new TestClock(time) }).host.startDaily(rules));
  const halfDay = 43_200_000;
  expect(picture((await playedAt(noon - halfDay)).view)).toBe(
    picture((await playedAt(noon + halfDay - 1)).view),
  );
  expect(picture((await playedAt(noon)).view)).not.toBe(
    picture((await playedAt(noon + halfDay)).view),
  );

  const { host, clock } = testHost();
  await flip(await host.startDaily(rules), 0, 1);
  await host.leave();
  const resumed = await host.startDaily(rules);
  expect(resumed.store.getState().view.tries).toBe(1);
  const result = await finish(resumed);
  expect(result).toMatchObject({
    seed: undefined,
    daily: { counted: { id: result.id }, streak: 1 },
  });
  expect(
    resultSections(result, english).find(({ heading }) => heading === 'To share')?.lines[0],
  ).toMatch(/^Memory daily 2026-01-15: \d+ tries \(par 12.4\), \d+ slips, 0:00$/);
  await host.leave();
  clock.pass(1000);
  const repeat = await host.startDaily(rules);
  expect([resumed.status.getState().daily, repeat.status.getState().daily]).toEqual([
    'counts',
    'repeat',
  ]);
  expect((await finish(repeat)).daily).toMatchObject({ counted: { id: result.id }, streak: 1 });
});

const words = wordListDeck(
  'words.csv',
  range(30).map((number) => [`mot-${number}`, `word-${number}`]),
);
const solo = rulesWith({ players: 'Ann' });

test('a word list keeps most words in hand for the next deal, from the saved games, unless a seed is given', async () => {
  const { host, home } = testHost();
  const seededBoard = picture(
    (await finish(testHost().host.start({ rules: solo, deck: words, seed: 'class' }))).view,
  );
  const first = await finish(host.start({ rules: solo, deck: words }));
  await host.leave();

  const later = testHost({ home, clock: new TestClock(noon + 1000) }).host;
  const board = picture((await finish(later.start({ rules: solo, deck: words }))).view).split(' ');
  const repeated = picture(first.view)
    .split(' ')
    .filter((face) => face.startsWith('mot') && board.includes(face));
  expect(repeated).toHaveLength(6);
  expect(
    picture((await finish(later.start({ rules: solo, deck: words, seed: 'class' }))).view),
  ).toBe(seededBoard);
});

test('a word-list game resumes and plays again after its file is gone', async () => {
  const { host } = testHost();
  const choice = { deck: writeIn(newHome(), 'gone.csv', 'chat,cat\nchien,dog') };
  host.preferences.change({ lists: [choice] });
  await flip(
    host.start({ rules: small, deck: listDeck(await readList(choice, readFileSync(choice.deck))) }),
    0,
  );
  await host.leave();
  rmSync(choice.deck);
  const resumed = await host.resume(host.history.latestUnfinished()!.id);
  await finish(resumed);
  expect(
    picture((await finish(host.start(resumed.nextPlan()))).view)
      .split(/[ /]+/)
      .sort(),
  ).toEqual(['cat', 'chat', 'chien', 'dog']);
});

test('the daily attempt whose first card was turned first counts, whichever window opened first', async () => {
  const home = newHome();
  const clock = new TestClock();
  const early = testHost({ home, clock }).host;
  const late = testHost({ home, clock }).host;
  const waiting = await early.startDaily(solo);
  clock.pass(1000);
  const counted = await finish(await late.startDaily(solo));
  await late.leave();
  clock.pass(1000);
  expect(await finish(waiting)).toMatchObject({
    beatenBest: undefined,
    daily: { counted: { id: counted.id } },
  });
  expect(waiting.status.getState().daily).toBe('repeat');
});

test('a game finished while saving fails is saved on leaving, once the trouble has passed', async () => {
  const { host, home } = testHost();
  const obstacle = writeIn(home, 'finished', '');
  const round = host.start({ rules: small, deck });
  await finish(round);
  await host.pendingSave();
  expect(round.status.getState().isSaved).toBe(false);
  rmSync(obstacle);
  await host.leave();
  expect(await host.history.stats()).toMatchObject({ games: 1, unfinished: 0 });
});

test("another person does not play on in someone's daily attempt", async () => {
  const { host } = testHost();
  await flip(await host.startDaily(solo), 0);
  await host.leave();
  const round = await host.startDaily(rulesWith({ players: 'Ben' }));
  expect([round.status.getState().daily, round.store.getState().view.rules.seats]).toEqual([
    'repeat',
    [{ name: 'Ben' }],
  ]);
});

test('a resumed game is not dealt again from another list of the same name', async () => {
  const lists = ['Baum,tree\nWeg,path', 'un,one\ndeux,two\ntrois,three'].map((text) => ({
    deck: writeIn(newHome(), 'words.csv', text),
  }));
  expect((await deckOf(listGame([['un', 'one']]), lists)).capacity).toBe(3);
});

test("a debug game's seed deals its list again, whatever has been practised", async () => {
  const { host, home } = testHost();
  await finish(host.start({ rules: solo, deck: words }));
  await host.leave();
  const debugging = testHost({ home, debug: true }).host;
  const first = debugging.start({ rules: solo, deck: words });
  const again = debugging.start({ rules: solo, deck: words, seed: first.seed });
  expect(picture(again.store.getState().view)).toBe(picture(first.store.getState().view));
});
