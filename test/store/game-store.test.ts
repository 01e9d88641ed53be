import { expect, test } from 'vitest';
import type { Setup } from '../../src/engine/game.js';
import type { GameRecord } from '../../src/saves/record.js';
import { createGameStore } from '../../src/store/game-store.js';
import { TestClock } from '../support/clock.js';
import { dealt, picture, recordOf, seeded } from '../support/games.js';

function open(start: Setup | GameRecord, debug = false) {
  const clock = new TestClock();
  let record = 'cards' in start ? recordOf(start) : start;
  const store = createGameStore({
    record,
    clock,
    debug,
    pace: 'animated',
    onRecord: (latest) => (record = latest),
  });
  const state = store.getState;
  state().setVisible(true);
  const flip = (...places: number[]) => places.forEach((place) => state().flip(place));
  return { clock, store, state, flip, record: () => record, board: () => picture(state().view) };
}

const layout = '1 2 3 / 3 2 1';

test('a reveal counts down and then ends by itself', () => {
  const { clock, state, flip, board } = open(dealt(layout));
  flip(0, 1);
  expect(state().revealLeft).toBe(15);
  clock.pass(1499);
  expect([board(), state().revealLeft]).toEqual(['1 2 * / * * *', 1]);
  clock.pass(1);
  expect([board(), state().view.turn]).toEqual(['* * * / * * *', 1]);
});

test('alone, a third card ends the reveal and plays on, and the old timer is gone', () => {
  const { clock, flip, board } = open(dealt(layout, { players: 'Ann' }));
  flip(0, 1);
  clock.pass(1000);
  flip(2, 4);
  clock.pass(1000);
  expect(board()).toBe('* * 3 / * 2 *');
});

test("with others, a third card does not spend the next player's turn", () => {
  const { clock, state, flip, board } = open(dealt(layout));
  flip(0, 1, 2);
  state().endReveal();
  expect([board(), state().refusal]).toEqual(['1 2 * / * * *', 'not-your-turn']);
  clock.pass(1500);
  expect(board()).toBe('* * * / * * *');
});

test('a reveal that waits for a key waits, and gives the others a glance', () => {
  const { clock, state, flip, board } = open(dealt(layout, { reveal: 'key' }));
  flip(0, 1);
  state().endReveal();
  clock.pass(499);
  expect(board()).toBe('1 2 * / * * *');
  clock.pass(1);
  flip(0, 2);
  clock.pass(600_000);
  expect(board()).toBe('1 * 3 / * * *');
});

test('while the board is hidden, no timer runs and the clock stops', () => {
  const { clock, state, flip, board, record } = open(dealt(layout));
  clock.pass(2000);
  flip(0, 1);
  clock.pass(1000);
  state().setVisible(false);
  expect([clock.timerCount, record().elapsed]).toEqual([0, 3000]);
  clock.pass(60_000);
  state().setVisible(true);
  clock.pass(400);
  expect([board(), state().seconds]).toEqual(['1 2 * / * * *', 3]);
});

test('the time ends with the last match, and no timer outlives the game', () => {
  const { clock, state, flip, record } = open(dealt('1 1'));
  clock.pass(4000);
  flip(0, 1);
  clock.pass(9000);
  expect([state().view.phase.kind, state().seconds, record().elapsed, clock.timerCount]).toEqual([
    'over',
    4,
    4000,
    0,
  ]);
});

test('the state holds no unseen card, and debug mode alone shows the layout', () => {
  const [one, other] = [layout, '3 1 2 / 1 2 3'].map((cards) =>
    JSON.stringify(open(dealt(cards)).state()),
  );
  expect(one).toBe(other);
  const { clock, state, flip, board } = open(dealt(layout), true);
  flip(0);
  clock.pass(5000);
  expect([board(), state().seconds]).toEqual([layout, 0]);
  state().endLayout();
  expect(board()).toBe('* * * / * * *');
});

test("a computer's cursor travels a step at a time, and a person cannot move for it", () => {
  const { clock, store, state, flip, record } = open(
    seeded('far', { players: 'bot:hard,Ann', size: { rows: 12, columns: 12 } }),
  );
  const steps: number[] = [];
  store.subscribe(
    ({ cursor = 0 }, { cursor: before = 0 }) =>
      cursor !== before && steps.push(Math.abs(cursor - before)),
  );
  flip(0);
  state().moveCursor(3, 3);
  clock.pass(10_000);
  expect(steps.length).toBeGreaterThan(2);
  expect(steps.every((step) => [1, 11, 12, 13].includes(step))).toBe(true);
  const [first, second, ...rest] = record().actions;
  expect(second!.at - first!.at).toBeGreaterThanOrEqual(500);
  expect(rest).toMatchObject([{ type: 'conceal' }]);
});

test('a resumed game has its clock, and its computers play on as they would have', () => {
  const start = seeded('memory', { players: 'bot:easy,bot:medium' });
  const moves = (record: GameRecord) =>
    record.actions.map((action) => ('place' in action ? action.place : '-'));
  const whole = open(start);
  whole.clock.pass(600_000);
  const part = open(start);
  part.clock.pass(30_000);
  part.state().setVisible(false);
  const resumed = open(part.record());
  expect(resumed.state().seconds).toBe(30);
  resumed.clock.pass(600_000);
  expect(resumed.state().view.phase.kind).toBe('over');
  expect(moves(resumed.record())).toEqual(moves(whole.record()));
});
