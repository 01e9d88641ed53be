import { expect, test } from 'vitest';
import { range } from '../../src/arrays.js';
import type { GameRecord } from '../../src/saves/record.js';
import { dealt, flip, listGame, recordOf, seeded, turning } from '../support/games.js';
import { storeOf } from '../support/store.js';

const layout = '1 2 3 / 3 2 1';

test('a reveal counts down and then ends by itself', () => {
  const { clock, state, flip, board } = storeOf(dealt(layout));
  flip(0, 1);
  expect(state().countdown?.left).toBe(15);
  clock.pass(1499);
  expect([board(), state().countdown?.left]).toEqual(['1 2 * / * * *', 1]);
  clock.pass(1);
  expect([board(), state().view.turn]).toEqual(['* * * / * * *', 1]);
});

test('alone, a third card ends the reveal and plays on, and the old timer is gone', () => {
  const { clock, flip, board } = storeOf(dealt(layout, { players: 'Ann' }));
  flip(0, 1);
  clock.pass(1000);
  flip(2, 4);
  clock.pass(1000);
  expect(board()).toBe('* * 3 / * 2 *');
});

test("with others, a third card does not spend the next player's turn", () => {
  const { clock, state, flip, board } = storeOf(dealt(layout));
  flip(0, 1, 2);
  state().endReveal();
  expect(board()).toBe('1 2 * / * * *');
  clock.pass(1500);
  expect(board()).toBe('* * * / * * *');
});

test('a reveal that waits for a key waits, and gives the others a glance', () => {
  const { clock, state, flip, board } = storeOf(dealt(layout, { reveal: 'key' }));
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
  const { clock, state, flip, board, record } = storeOf(dealt(layout));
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
  const { clock, state, flip, record } = storeOf(dealt('1 1'));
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
    JSON.stringify(storeOf(dealt(cards)).state()),
  );
  expect(one).toBe(other);
  const ordinary = storeOf(dealt(layout));
  ordinary.state().showLayout();
  expect(ordinary.board()).toBe('* * * / * * *');
  const { clock, state, flip, board } = storeOf(dealt(layout), { stage: 'layout' });
  flip(0);
  clock.pass(5000);
  expect([board(), state().seconds]).toEqual([layout, 0]);
  state().begin();
  expect(board()).toBe('* * * / * * *');
});

test("a computer's cursor travels a step at a time, and a person cannot move for it", () => {
  const { clock, store, state, flip, record } = storeOf(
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
  const whole = storeOf(start);
  whole.clock.pass(600_000);
  const part = storeOf(start);
  part.clock.pass(30_000);
  part.state().setVisible(false);
  const resumed = storeOf(part.record());
  expect(resumed.state().seconds).toBe(30);
  resumed.clock.pass(600_000);
  expect(resumed.state().view.phase.kind).toBe('over');
  expect(moves(resumed.record())).toEqual(moves(whole.record()));
});

test('a flip waits for the last save', async () => {
  let finish: () => void = expect.unreachable;
  const { state, board } = storeOf(dealt(layout), {
    pendingSave: () => new Promise((resolve) => (finish = resolve)),
  });
  const flipping = state().flip(0);
  await Promise.resolve();
  expect(board()).toBe('* * * / * * *');
  finish();
  await flipping;
  expect(board()).toBe('1 * * / * * *');
});

test.each([
  ['digit', 1000],
  ['other', 350],
] as const)('after a %s key out of turn, no card turns for %i ms', (kind, quiet) => {
  const boards = [quiet - 1, quiet].map((wait) => {
    const { clock, state, flip, board } = storeOf(dealt(layout));
    flip(0, 1);
    clock.pass(1400);
    state().noteKey(kind);
    clock.pass(wait);
    flip(2);
    return board();
  });
  expect(boards).toEqual(['* * * / * * *', '* * 3 / * * *']);
});

test('the key that turned the second card may repeat, or be held, and hides nothing', () => {
  const { clock, flip, board } = storeOf(dealt(layout, { players: 'Ann', reveal: 10 }));
  flip(0, 1);
  for (const pause of [80, 580, ...range(100).map(() => 30)]) {
    clock.pass(pause);
    flip(1);
  }
  expect(board()).toBe('1 2 * / * * *');
  clock.pass(200);
  flip(1);
  expect(board()).toBe('* * * / * * *');
});

test('the next card is the next face-down one, going round at the end', () => {
  const { state } = storeOf(recordOf(dealt(layout), turning(1, 4)));
  expect(range(4).map(() => (state().nextCard(), state().cursor))).toEqual([5, 0, 2, 3]);
});

test.each([
  ['auto', 67],
  [1.5, 15],
] as const)(
  'with a reveal of %s, two long phrases stay up for %i tenths of a second',
  (reveal, tenths) => {
    const record = listGame(
      [
        ['a'.repeat(20), 'b'.repeat(20)],
        ['c'.repeat(20), 'd'.repeat(25)],
      ],
      { reveal },
    );
    const { state, flip } = storeOf(record);
    flip(0, 2);
    expect(state().countdown).toEqual({ left: tenths, of: tenths });
  },
);

test("nobody cuts short the reveal of a computer's match", () => {
  const { state, board } = storeOf(
    recordOf(dealt(layout, { players: 'bot:hard,Ann', goAgain: true }), [flip(0), flip(5)]),
  );
  state().endReveal();
  expect([board(), state().view.phase.kind]).toEqual(['1 * * / * * 1', 'revealing']);
});
