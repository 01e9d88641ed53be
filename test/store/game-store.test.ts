import { describe, expect, test, vi } from 'vitest';
import { range } from '../../src/arrays.js';
import { textsOf } from '../../src/decks/own-deck.js';
import type { GameRecord } from '../../src/saves/record.js';
import { matchedFact, missedMeanings } from '../../src/store/board-state.js';
import {
  dealt,
  flip,
  listGame,
  picture,
  recordOf,
  type RuleChanges,
  seeded,
  turning,
} from '../support/games.js';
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
  flip(0);
  clock.pass(2000);
  flip(1);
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
  flip(0);
  clock.pass(4000);
  flip(1);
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
  // The first computer thinks for a moment before the clock starts.
  expect(resumed.state().seconds).toBe(29);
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

test.each([
  ['two answers', [1, 3], 1500],
  ['a sum and a wrong answer', [0, 3], 4500],
  ['two sums', [0, 2], 7500],
  ['a sum and its answer', [0, 1], 1500],
])('%s stay up for as long as it takes to work them out', (_, places, milliseconds) => {
  const pairs = [
    ['3+4', '7'],
    ['2+6', '8'],
  ] as const;
  const deck = { name: 'sums', source: 'built-in' } as const;
  const { state, flip, clock } = storeOf(listGame(pairs, { reveal: 'auto' }, [], { deck }));
  flip(...places);
  clock.pass(milliseconds - 1);
  expect(state().view.phase.kind).toBe('revealing');
  clock.pass(1);
  expect(state().view.phase.kind).toBe('choosing');
});

test('a match of words stays up for as long as its second card takes to read', () => {
  const tenths = (...places: number[]) => {
    const { state, flip } = storeOf(listGame([['a'.repeat(60), 'b']], { reveal: 'auto' }));
    flip(...places);
    return state().countdown?.of;
  };
  expect([tenths(1, 0), tenths(0, 1)]).toEqual([50, 15]);
});

test('a refused card is told of until the next move, and costs nothing', () => {
  const { state, flip, record } = storeOf(dealt(layout));
  flip(0, 0);
  expect([state().refusal, record().actions.length]).toEqual(['already-turned', 1]);
  state().moveCursor(0, 1);
  expect(state().refusal).toBeUndefined();
  flip(0, 1);
  expect(state().refusal).toBeUndefined();
});

test('the cursor moves by rows and columns, stops at the edges, and rests on a turned card', () => {
  const { clock, state, flip } = storeOf(dealt(layout));
  const after = (rows: number, columns: number) => (
    state().moveCursor(rows, columns),
    state().cursor
  );
  expect([after(-1, -1), after(1, 0), after(1, 1), after(0, 5), after(-1, 0)]).toEqual([
    0, 3, 4, 5, 2,
  ]);
  flip(3, 4);
  clock.pass(1500);
  expect(state().cursor).toBe(4);
});

test('a resumed game has its cursor on the card turned last', () => {
  expect(storeOf(recordOf(dealt(layout), turning(1, 2))).state().cursor).toBe(2);
});

test('with no card left face down, the cursor stays', () => {
  const { state, flip } = storeOf(dealt('1 1'));
  flip(0, 1);
  state().nextCard();
  expect(state().cursor).toBe(1);
});

describe('keys out of turn', () => {
  function atHandOver(changes: RuleChanges = {}) {
    const game = storeOf(dealt(layout, changes));
    game.flip(0, 1);
    game.clock.pass(1400);
    return game;
  }

  test('a key that would have counted is answered, and steering is not', () => {
    const { clock, state, flip } = atHandOver();
    expect([state().noteKey('other'), state().refusal]).toEqual([false, undefined]);
    clock.pass(100);
    state().moveCursor(1, 0);
    expect(state().refusal).toBeUndefined();
    expect([state().noteKey('step'), state().refusal]).toEqual([false, undefined]);
    flip(2);
    expect(state().refusal).toBe('too-soon');
  });

  test('the next player may aim, and flip the moment that the reveal ends', () => {
    const { clock, state, flip, board } = atHandOver();
    state().moveCursor(1, 0);
    clock.pass(100);
    flip(state().cursor!);
    expect(board()).toBe('* * * / * 2 *');
  });

  test("nobody is told to wait during a computer's turn", () => {
    const { state, flip } = storeOf(dealt(layout, { players: 'bot:hard,Ann' }));
    flip(0);
    expect(state().refusal).toBeUndefined();
  });

  test.each<[string, (game: ReturnType<typeof storeOf>) => void]>([
    ['a flip', ({ flip }) => flip(2)],
    ['an arrow', ({ state }) => state().moveCursor(1, 0)],
    ['any other key', ({ state }) => state().noteKey('other')],
  ])('%s ends a reveal that waits for a key, and turns no card', (_, press) => {
    const game = atHandOver({ reveal: 'key' });
    press(game);
    expect(game.board()).toBe('* * * / * * *');
  });

  test('a timed reveal is not ended by a key, even alone', () => {
    const { state, board } = atHandOver({ players: 'Ann' });
    expect([state().noteKey('other'), board()]).toEqual([true, '1 2 * / * * *']);
  });

  test('ending a reveal when there is none is no mistake', () => {
    const { state } = storeOf(dealt(layout));
    state().endReveal();
    state().advance();
    expect(state().refusal).toBeUndefined();
  });
});

test('the key that turned a first card, pressed again, is refused at once', () => {
  const { clock, state, flip } = storeOf(dealt(layout, { players: 'Ann' }));
  flip(0, 1, 2, 2);
  expect(state().refusal).toBe('already-turned');
  flip(3);
  clock.pass(700);
  flip(3);
  expect([state().view.phase.kind, state().refusal]).toEqual(['choosing', undefined]);
});

test('the result is not skipped by a key that is left over, or held', () => {
  const { clock, state, flip } = storeOf(dealt('1 1 2 2', { players: 'Ann' }));
  const after = (wait: number) => (clock.pass(wait), state().mayPlayAgain());
  flip(0, 1, 2, 3);
  expect([1500, 999, 199, 200].map(after)).toEqual([false, false, false, true]);
});

test('nothing moves on a board that cannot be seen', () => {
  const { state, flip, board } = storeOf(dealt(layout, { players: 'Ann' }));
  flip(0, 1);
  state().setVisible(false);
  flip(2);
  state().endReveal();
  state().advance();
  expect(board()).toBe('1 2 * / * * *');
});

test('a board that is hidden while a flip waits for its save stays as it was', async () => {
  const { state, board } = storeOf(
    recordOf(dealt(layout, { players: 'Ann' }), [flip(0), flip(1)]),
    {
      pendingSave: () => Promise.resolve(),
    },
  );
  const flipping = state().flip(2);
  state().setVisible(false);
  await flipping;
  expect([board(), state().refusal]).toEqual(['1 2 * / * * *', undefined]);
});

test('hiding a board saves its time, but only of a game under way', () => {
  const savesOn = (record: GameRecord) => {
    const onPlay = vi.fn();
    const { state } = storeOf(record, { onPlay });
    state().setVisible(false);
    state().setVisible(false);
    return onPlay.mock.calls.length;
  };
  const games = [[], [flip(0)], turning(0, 1)].map((actions) => recordOf(dealt('1 1'), actions));
  expect(games.map(savesOn)).toEqual([0, 1, 0]);
});

test('closing finishes a game only where its last pair is showing', () => {
  const phaseAfter = (...places: number[]) => {
    const { clock, state, flip } = storeOf(dealt('1 1 2 2', { players: 'Ann' }));
    flip(...places);
    state().close();
    expect(clock.timerCount).toBe(0);
    return state().view.phase.kind;
  };
  expect([phaseAfter(0, 1), phaseAfter(0, 1, 2, 3)]).toEqual(['revealing', 'over']);
});

test('the debug layout can be shown again, and gives no hint', () => {
  const seats = [{ name: 'Mia', assisted: true }] as const;
  const record = recordOf(dealt(layout, { seats }), turning(0, 1, 5));
  const { state, board } = storeOf(record, { stage: 'layout' });
  state().begin();
  expect([state().stage, state().hint]).toEqual(['playing', [0]]);
  state().showLayout();
  expect([board(), state().hint]).toEqual([layout, []]);
});

test('the clock is drawn on each whole second, and not between', () => {
  const { clock, store } = storeOf(recordOf(dealt(layout), [], { elapsed: 300 }));
  const times: number[] = [];
  store.subscribe(() => times.push(clock.monotonic()));
  clock.pass(3000);
  expect(times).toEqual([700, 1700, 2700]);
});

describe('with animation', () => {
  test('a card turns over in three frames, from how it lay', () => {
    const { clock, state, flip } = storeOf(dealt(layout), { animation: true });
    flip(0);
    expect(state().turning?.from[0]).toEqual({ kind: 'down' });
    const frames = range(4).map(() => [state().turning?.frame, clock.pass(33)][0]);
    expect(frames).toEqual([0, 1, 2, undefined]);
  });

  test('a reveal lasts its whole time after the card has turned', () => {
    const { clock, state, flip, board } = storeOf(dealt(layout), { animation: true });
    clock.pass(1010);
    flip(0, 1);
    expect(state().countdown).toEqual({ left: 15, of: 15 });
    clock.pass(99 + 1499);
    expect(board()).toBe('1 2 * / * * *');
    clock.pass(1);
    expect([board(), state().countdown]).toEqual(['* * * / * * *', undefined]);
  });

  test("so does the others' glance at a reveal that waits for a key", () => {
    const game = storeOf(dealt(layout, { reveal: 'key' }), { animation: true });
    game.flip(0, 1);
    game.state().endReveal();
    game.clock.pass(99 + 499);
    expect([game.board(), game.state().countdown]).toEqual(['1 2 * / * * *', undefined]);
  });

  test('the debug layout is shown at once', () => {
    const { state, flip } = storeOf(dealt(layout), { animation: true, stage: 'layout' });
    state().begin();
    flip(0);
    state().showLayout();
    expect(state().turning).toBeUndefined();
  });
});

describe("a computer's pace", () => {
  const knowsTheCorner = () =>
    recordOf(dealt('1 2 3 / 3 2 1', { players: 'Ann,bot:hard' }), turning(5, 1, 2, 1, 0, 1));
  const firstFlipAfter = (options: Parameters<typeof storeOf>[1], wait = 5000) => {
    const start = knowsTheCorner();
    const { clock, state, record } = storeOf(start, options);
    clock.pass(wait);
    const action = record().actions[start.actions.length];
    return { took: action && action.at - start.elapsed, state, record };
  };

  test('on the full screen it thinks, steps to its card, and takes aim', () => {
    const { clock, store } = storeOf(knowsTheCorner());
    const moves: number[][] = [];
    store.subscribe(({ cursor }, before) => {
      if (cursor !== before.cursor) moves.push([clock.monotonic(), cursor!]);
    });
    clock.pass(2000);
    expect(moves).toEqual([
      [500, 0],
      [1300, 4],
      [1390, 5],
    ]);
    expect(firstFlipAfter({}).took).toBe(800);
  });

  test('in lines it only thinks', () => {
    expect(firstFlipAfter({ pace: 'timed' }).took).toBe(500);
  });

  test('where nothing is timed it moves when it is asked to', () => {
    const { took, state } = firstFlipAfter({ pace: 'stepped' });
    expect([took, state().secondsNow()]).toEqual([undefined, 14]);
    state().advance();
    expect(picture(state().view)).toBe('1 * * / * * *');
  });
});

test('where nothing is timed every line is meant, unless it is out of turn', () => {
  const { state, flip, board } = storeOf(dealt(layout), { pace: 'stepped' });
  flip(0, 1, 2);
  expect(board()).toBe('1 2 * / * * *');
  state().advance();
  flip(1);
  expect([board(), state().mayPlayAgain()]).toEqual(['* 2 * / * * *', true]);
});

test("a miss on words shows both cards' meanings, and a match or a miss on twins none", () => {
  const meanings = (record: GameRecord) => missedMeanings(storeOf(record).state()).map(textsOf);
  const pairs = [
    ['un', 'one'],
    ['deux', 'two'],
  ] as const;
  expect(meanings(listGame(pairs, {}, [flip(3), flip(0)]))).toEqual(pairs.toReversed());
  expect(meanings(listGame(pairs, {}, [flip(0)]))).toEqual([]);
  expect(meanings(listGame(pairs, {}, [flip(0), flip(1)]))).toEqual([]);
  expect(meanings(recordOf(dealt(layout), [flip(0), flip(1)]))).toEqual([]);
});

test('a match in a deck for school states its fact front first, and nothing else does', () => {
  const pairs = [
    ['3+4', '7'],
    ['1+1', '2'],
  ] as const;
  const factIn = (name: string, source: 'built-in' | 'file', ...places: number[]) => {
    const record = listGame(pairs, {}, places.map(flip), { deck: { name, source } });
    const fact = matchedFact(storeOf(record).state());
    return fact && textsOf(fact);
  };
  expect(factIn('sums', 'built-in', 1, 0)).toEqual(['3+4', '7']);
  expect(factIn('sums', 'built-in', 0, 1)).toEqual(['3+4', '7']);
  expect(factIn('sums', 'built-in', 0)).toBeUndefined();
  expect(factIn('sums', 'built-in', 0, 3)).toBeUndefined();
  expect(factIn('numbers', 'built-in', 0, 1)).toBeUndefined();
  expect(factIn('sums.csv', 'file', 0, 1)).toBeUndefined();
});

test('time spent looking at the board before the first flip is not played', () => {
  const { clock, state } = storeOf(dealt(layout));
  clock.pass(5000);
  expect(state().secondsNow()).toBe(0);
});

test('a game that was over before it was opened can be played again at once', () => {
  expect(
    storeOf(recordOf(dealt('1 1'), turning(0, 1)))
      .state()
      .mayPlayAgain(),
  ).toBe(true);
});
