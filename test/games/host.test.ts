import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { range } from '../../src/arrays.js';
import { deckCalled } from '../../src/decks/built-in.js';
import { dailyToShare } from '../../src/games/daily-deal.js';
import { openDeck } from '../../src/games/open-deck.js';
import { readStats } from '../../src/games/read-stats.js';
import { openReplay } from '../../src/games/replay.js';
import { resultIn } from '../../src/games/round.js';
import { listDeck } from '../../src/lists/word-list.js';
import { resultText } from '../../src/messages/result.js';
import { TestClock } from '../support/clock.js';
import { dealt, english, noon, picture, recordOf, rulesWith, turning } from '../support/games.js';
import { newHome, savedFiles, saveIn, testHost, writeIn } from '../support/home.js';
import { finish, flip, resume, start, startDaily } from '../support/rounds.js';

const deck = deckCalled('numbers');
const small = rulesWith({ size: { rows: 2, columns: 2 } });

test('playing again starts afresh, with the next seat and a new deal', async () => {
  const { host, clock } = testHost();
  const first = await start(host, { rules: small, deck, seed: 'class' });
  await flip(first, 0);
  clock.pass(5000);
  expect(await finish(first)).toMatchObject({ seed: 'class', seconds: 5 });
  const second = await start(host, first.nextPlan());
  expect(second.store.getState()).toMatchObject({
    seconds: 0,
    view: { turn: 1, tries: 0, scores: [0, 0] },
  });

  expect((await finish(second)).seed).toBe('class+');
});

test('the seed shown after a game deals that game again', async () => {
  const { host } = testHost();
  const { seed, view } = await finish(await start(host, { rules: rulesWith(), deck }));
  expect(picture((await finish(await start(host, { rules: rulesWith(), deck, seed }))).view)).toBe(
    picture(view),
  );
});

test('starting a new game keeps the unfinished one, and a game with no flip is not kept', async () => {
  const { host, home } = testHost();
  const kept = await start(host, { rules: small, deck });
  await flip(kept, 2);
  await start(host, { rules: small, deck });
  await host.leave();
  expect(savedFiles(home)).toHaveLength(1);
  expect((await resume(host, host.history.latestUnfinished()!.id)).store.getState().view).toEqual(
    kept.store.getState().view,
  );
});

test('a game left while its last pair is showing is finished', async () => {
  const { host } = testHost();
  const { store } = await start(host, {
    rules: rulesWith({ size: { rows: 1, columns: 2 } }),
    deck,
  });
  store.getState().setVisible(true);
  for (const place of [0, 1]) await store.getState().flip(place);
  store.getState().setVisible(false);
  expect(await host.leave()).toBeUndefined();
  expect(await readStats(host)).toMatchObject({ games: 1, unfinished: 0 });
});

test('a debug game leaves no trace', async () => {
  const { host, home } = testHost({ debug: true });
  host.remember({ rules: small });
  await finish(await start(host, { rules: small, deck }));
  await host.leave();
  expect(readdirSync(home)).toEqual([]);
});

test('the daily deal is the same for everyone on a UTC date, and its first attempt counts', async () => {
  const rules = rulesWith({ players: 'Ann' });
  const playedAt = async (time: number) =>
    await finish(await startDaily(testHost({ clock: new TestClock(time) }).host, rules));
  const halfDay = 43_200_000;
  expect(picture((await playedAt(noon - halfDay)).view)).toBe(
    picture((await playedAt(noon + halfDay - 1)).view),
  );
  expect(picture((await playedAt(noon)).view)).not.toBe(
    picture((await playedAt(noon + halfDay)).view),
  );

  const { host, clock } = testHost();
  await flip(await startDaily(host, rules), 0, 1);
  await host.leave();
  const resumed = await startDaily(host, rules);
  expect(resumed.store.getState().view.tries).toBe(1);
  const result = await finish(resumed);
  expect(result).toMatchObject({
    seed: undefined,
    daily: { counted: { id: result.id }, streak: 1 },
  });
  expect(
    resultText(result, english).progress.find(({ heading }) => heading === 'To share')?.lines[0],
  ).toMatch(/^Memory daily 2026-01-15: \d+ tries \(par 12.4\), \d+ slips, 0:00$/);
  await host.leave();
  clock.pass(1000);
  const shownAgain = await startDaily(testHost({ home: host.home }).host, rules);
  expect(resultIn(shownAgain.status.getState())).toMatchObject({
    id: result.id,
    daily: { counted: { id: result.id }, streak: 1 },
  });
  const repeat = await start(host, shownAgain.nextPlan());
  expect([resumed.status.getState().daily, repeat.status.getState().daily]).toEqual([
    'counts',
    'repeat',
  ]);
  expect((await finish(repeat)).daily).toMatchObject({ counted: { id: result.id }, streak: 1 });
});

const words = listDeck(
  'words.csv',
  range(30).map((number) => [`mot-${number}`, `word-${number}`]),
);
const solo = rulesWith({ players: 'Ann' });

test('a word list moves on with the next deal, from the saved games, unless a seed is given', async () => {
  const { host, home } = testHost();
  const seededBoard = picture(
    (await finish(await start(testHost().host, { rules: solo, deck: words, seed: 'class' }))).view,
  );
  const first = await finish(await start(host, { rules: solo, deck: words }));
  await host.leave();

  const later = testHost({ home, clock: new TestClock(noon + 1000) }).host;
  const board = picture(
    (await finish(await start(later, { rules: solo, deck: words }))).view,
  ).split(' ');
  const repeated = picture(first.view)
    .split(' ')
    .filter((face) => face.startsWith('mot') && board.includes(face));
  expect(repeated).toEqual([]);
  expect(
    picture((await finish(await start(later, { rules: solo, deck: words, seed: 'class' }))).view),
  ).toBe(seededBoard);
});

test('a word-list game resumes and plays again after its file is gone', async () => {
  const { host } = testHost();
  const choice = { deck: writeIn(newHome(), 'gone.csv', 'chat,cat\nchien,dog') };
  host.remember({ lists: [choice] });
  await flip(await start(host, { rules: small, deck: await openDeck(host, choice.deck) }), 0);
  await host.leave();
  rmSync(choice.deck);
  const resumed = await resume(host, host.history.latestUnfinished()!.id);
  await finish(resumed);
  expect(
    picture((await finish(await start(host, resumed.nextPlan()))).view)
      .split(/[ /]+/)
      .sort(),
  ).toEqual(['cat', 'chat', 'chien', 'dog']);
});

test('the daily attempt whose first card was turned first counts, whichever window opened first', async () => {
  const home = newHome();
  const clock = new TestClock();
  const early = testHost({ home, clock }).host;
  const late = testHost({ home, clock }).host;
  const waiting = await startDaily(early, solo);
  clock.pass(1000);
  const counted = await finish(await startDaily(late, solo));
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
  const round = await start(host, { rules: small, deck });
  await finish(round);
  await host.autosave.pending();
  expect(round.status.getState().isSaved).toBe(false);
  rmSync(obstacle);
  await host.leave();
  expect(await readStats(host)).toMatchObject({ games: 1, unfinished: 0 });
});

test("another person does not play on in someone's daily attempt", async () => {
  const { host } = testHost();
  await flip(await startDaily(host, solo), 0);
  await host.leave();
  const round = await startDaily(host, rulesWith({ players: 'Ben' }));
  expect([round.status.getState().daily, round.store.getState().view.rules.seats]).toEqual([
    'repeat',
    [{ name: 'Ben' }],
  ]);
});

test("a debug game's seed deals its list again, whatever has been practised", async () => {
  const { host, home } = testHost();
  await finish(await start(host, { rules: solo, deck: words }));
  await host.leave();
  const debugging = testHost({ home, debug: true }).host;
  const first = await start(debugging, { rules: solo, deck: words });
  const again = await start(debugging, { rules: solo, deck: words, seed: first.seed });
  expect(picture(again.store.getState().view)).toBe(picture(first.store.getState().view));
});

test('a game is held by its window from the first card until it is left', async () => {
  const { host, home } = testHost();
  const marks = () => readdirSync(join(home, 'open'));
  const round = await start(host, { rules: small, deck });
  expect(round.status.getState()).toMatchObject({
    isSaved: false,
    daily: undefined,
    tally: undefined,
  });
  await flip(round, 0);
  expect([marks().length, round.status.getState().isSaved]).toEqual([1, true]);
  const mark = readFileSync(join(home, 'open', marks()[0]!));
  const id = (await host.leave())!;
  expect(marks()).toEqual([]);

  writeIn(home, `open/${id}.${process.ppid}`, mark);
  await expect(resume(host, id)).rejects.toThrow(/another window.*delete .*open/);
});

test('a resumed game that is left untouched can still be resumed, and a finished one cannot', async () => {
  const { host, home } = testHost();
  const record = recordOf(dealt('1 1'), turning(0));
  saveIn(home, record);
  await resume(host, record.id);
  expect(await host.leave()).toBe(record.id);
  await finish(await resume(host, record.id));
  await host.leave();
  await expect(resume(host, record.id)).rejects.toThrow('is finished');
  expect(readdirSync(join(home, 'open'))).toEqual([]);
});

test('a game with no flip, or in debug mode, is not offered for later', async () => {
  const { host } = testHost({ debug: true });
  const round = await start(host, { rules: small, deck });
  expect(round.store.getState().stage).toBe('layout');
  await flip(round, 0);
  expect(await host.leave()).toBeUndefined();
  expect((await start(testHost().host, { rules: small, deck })).seed).toBeUndefined();
});

test('with no finished game there is nothing to replay, and leaving stops a replay', async () => {
  const { host, home, clock } = testHost();
  expect(() => openReplay(host)).toThrow('no finished game');
  saveIn(home, recordOf(dealt('1 1'), turning(0, 1)));
  openReplay(host).store.getState().setPlaying(true);
  await host.leave();
  expect(clock.timerCount).toBe(0);
});

test('a daily attempt goes on under any name, unless both have names and those differ', async () => {
  const triesOn = async (first: string, second: string) => {
    const { host } = testHost();
    await flip(await startDaily(host, rulesWith({ players: first })), 0, 1);
    await host.leave();
    return (await startDaily(host, rulesWith({ players: second }))).store.getState().view.tries;
  };
  expect([
    await triesOn('1', 'Ben'),
    await triesOn('Ann', '1'),
    await triesOn('Ann', 'ANN'),
  ]).toEqual([1, 1, 1]);
});

test("the daily deal's result is kept for the shell, through later games", async () => {
  const { host } = testHost();
  const { id } = await finish(await startDaily(host, solo));
  await finish(await start(host, { rules: small, deck }));
  expect(dailyToShare(host)?.id).toBe(id);
});

test.each([
  [{}, true, true],
  [{ animation: false }, true, false],
  [{ pace: 'timed' }, true, false],
  [{}, false, false],
] as const)(
  'with %j and the setting %s, cards are animated: %s',
  async (options, animation, isAnimated) => {
    const { host } = testHost({ pace: 'animated', animation: true, ...options });
    host.remember({ animation });
    expect((await start(host, { rules: small, deck })).store.getState().isAnimated).toBe(
      isAnimated,
    );
  },
);
