import { expect, test } from 'vitest';
import { playThrough } from '../../src/saves/record.js';
import { createReplayStore } from '../../src/store/replay-store.js';
import { TestClock } from '../support/clock.js';
import { dealt, picture, recordOf, turning } from '../support/games.js';

/** A miss, a slip, and two matches. */
const places = [0, 1, 3, 1, 0, 3, 1, 2];

function replayOf(start = dealt('1 2 / 2 1', { players: 'Ann' }), turned = places) {
  const clock = new TestClock();
  const store = createReplayStore(playThrough(recordOf(start, turning(...turned))), clock);
  return { clock, store, state: store.getState };
}

function timesOfFlips({ clock, store, state }: ReturnType<typeof replayOf>) {
  const times: number[] = [];
  state().setPlaying(true);
  store.subscribe(() => times.push(clock.monotonic()));
  clock.pass(60_000);
  return times;
}

test('it opens on the deal, standing still', () => {
  const { state } = replayOf();
  expect(state()).toMatchObject({
    flip: 0,
    flips: 8,
    cursor: undefined,
    seconds: 0,
    playing: false,
  });
  expect(picture(state().view)).toBe('* * / * *');
});

test('each flip has its board, its card and its time, and a second card its verdict', () => {
  const { state } = replayOf();
  state().goTo(3);
  expect(state()).toMatchObject({ cursor: 3, seconds: 4, judged: undefined, playing: false });
  state().goTo(4);
  expect(state()).toMatchObject({ cursor: 1, judged: { number: 2, verdict: 'slip' } });
  expect(picture(state().view)).toBe('* 2 / * 1');
});

test('stepping stops at both ends', () => {
  const { state } = replayOf();
  expect([-1, 99].map((flip) => (state().goTo(flip), state().flip))).toEqual([0, 8]);
});

test('playing by itself, it rests longer on a second card and longest on a slip', () => {
  const replay = replayOf();
  expect(timesOfFlips(replay)).toEqual([600, 1200, 2400, 3000, 5500, 6100, 7300, 7900]);
  expect([replay.state().playing, replay.clock.timerCount]).toEqual([false, 0]);
});

test('a step stops it playing, and from the end it plays from the start', () => {
  const { clock, state } = replayOf();
  state().setPlaying(true);
  state().goTo(2);
  clock.pass(60_000);
  state().setPlaying(true);
  expect(state().flip).toBe(2);
  state().goTo(8);
  state().setPlaying(false);
  expect(state().flip).toBe(8);
  state().setPlaying(true);
  expect(state()).toMatchObject({ flip: 0, playing: true });
});

test("its clock shows whole seconds gone by, as the game's did", () => {
  const record = recordOf(dealt('1 1'), turning(0));
  const store = createReplayStore(
    playThrough({ ...record, actions: [{ type: 'flip', place: 0, at: 1900 }] }),
    new TestClock(),
  );
  store.getState().goTo(1);
  expect(store.getState().seconds).toBe(1);
});
