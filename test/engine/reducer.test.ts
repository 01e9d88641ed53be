import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sum } from '../../src/arrays.js';
import { newGame } from '../../src/engine/game.js';
import { positionsOf, reduce } from '../../src/engine/reducer.js';
import { viewOf } from '../../src/engine/view.js';
import { resultOf } from '../../src/games/result.js';
import { headline } from '../../src/messages/result.js';
import { playThrough } from '../../src/saves/record.js';
import {
  anyActions,
  anyPosition,
  anyStart,
  conceal,
  dealt,
  english,
  flip,
  picture,
  play,
  recordOf,
  turning,
  withUnseenMoved,
} from '../support/games.js';

const square = '1 2 / 2 1';

test('the board is shown after each card', () => {
  expect(picture(viewOf(play(dealt(square), flip(0))))).toBe('1 * / * *');
  expect(picture(viewOf(play(dealt(square), flip(0), flip(1))))).toBe('1 2 / * *');
});

test('a mismatch turns back in place and passes the turn', () => {
  const view = viewOf(play(dealt(square), ...turning(0, 1)));
  expect(picture(view)).toBe('* * / * *');
  expect(view).toMatchObject({ turn: 1, tries: 1, scores: [0, 0], phase: { kind: 'choosing' } });
});

test('a classic match stays face up, and the turn still passes', () => {
  const view = viewOf(play(dealt(square), ...turning(0, 3)));
  expect(picture(view)).toBe('1 * / * 1');
  expect(view).toMatchObject({ turn: 1, scores: [1, 0], pairsLeft: 1 });
});

test('a solitaire match is shown, and then leaves the board', () => {
  const start = dealt('A B / B A', { mode: 'solitaire', players: '1' });
  expect(picture(viewOf(play(start, flip(0), flip(3))))).toBe('A * / * A');
  expect(picture(viewOf(play(start, ...turning(0, 3))))).toBe('_ * / * _');
});

test('with go-again only a match earns another try', () => {
  const start = dealt(square, { goAgain: true });
  expect(play(start, ...turning(0, 3)).turn).toBe(0);
  expect(play(start, ...turning(0, 1)).turn).toBe(1);
});

test.each([
  ['already-turned', [flip(0)], flip(0)],
  ['already-matched', turning(0, 3), flip(3)],
  ['off-board', [], flip(4)],
  ['off-board', [], flip(-1)],
  ['off-board', [], flip(0.5)],
  ['two-cards-showing', [flip(0), flip(1)], flip(2)],
  ['nothing-to-conceal', [flip(0)], conceal],
  ['game-over', turning(0, 3, 1, 2), flip(0)],
  ['game-over', turning(0, 3, 1, 2), conceal],
])('refuses with %s', (refusal, before, action) => {
  expect(reduce(play(dealt(square), ...before), action)).toEqual({ refusal });
});

test.each([
  ['Ann', '1 1 2 2', 'Cleared in 2 tries.'],
  ['Ann,Ben', '1 1 2 2 3 3', 'Ann wins with 2 pairs.'],
  ['Ann,Ben', '1 1 2 2 / 3 3 4 4 / 5 5 6 6 / 7 7 8 8', 'Draw: Ann and Ben have 4 pairs each.'],
  ['Ann,Ben,Cy', '1 1 2 2 3 3 4 4 5 5', 'Draw: Ann and Ben have 2 pairs each.'],
])('%s matching %s in order: %s', (players, layout, line) => {
  const start = dealt(layout, { players });
  const view = viewOf(play(start, ...turning(...start.cards.keys())));
  expect(view.phase.kind).toBe('over');
  expect(
    headline(resultOf(playThrough(recordOf(start, turning(...start.cards.keys())))), english),
  ).toBe(line);
});

test('a game can be followed position by position, and an illegal move in it is named', () => {
  const boards = positionsOf(dealt(square), turning(0, 1)).map((game) => picture(viewOf(game)));
  expect(boards).toEqual(['* * / * *', '1 * / * *', '1 2 / * *', '* * / * *']);
  expect(() => positionsOf(dealt(square), [conceal])).toThrow('nothing-to-conceal');
});

describe('over random actions', () => {
  test('cards never move, scores add up, and a refusal changes nothing', () => {
    fc.assert(
      fc.property(anyStart, anyActions, (start, actions) => {
        const layout = structuredClone(start.cards);
        let game = newGame(start);
        let flips = 0;
        for (const action of actions) {
          const before = JSON.stringify(game);
          const step = reduce(game, action);
          expect(JSON.stringify(game)).toBe(before);
          if ('refusal' in step) continue;
          game = step.game;
          if (action.type === 'flip') flips++;
          const { places, scores, pairsLeft, tries } = viewOf(game);
          places.forEach(
            (place, index) => 'card' in place && expect(place.card).toEqual(layout[index]),
          );
          expect(sum(scores) + pairsLeft).toBe(layout.length / 2);
          expect(places.filter(({ kind }) => kind === 'up').length).toBeLessThanOrEqual(2);
          expect(tries).toBe(Math.floor(flips / 2));
        }
      }),
    );
  });

  test('a view leaks nothing: moving unseen cards does not change it', () => {
    fc.assert(
      fc.property(anyPosition, ({ game, actions }) => {
        expect(viewOf(play(withUnseenMoved(game), ...actions))).toEqual(viewOf(game));
      }),
    );
  });
});
