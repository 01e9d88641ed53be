import { describe, expect, test } from 'vitest';
import type { Action } from '../../src/engine/game.js';
import {
  debugLayoutOf,
  faceDownPlaces,
  goesAgain,
  pilesOf,
  sightingsOf,
  turnedCards,
  viewOf,
} from '../../src/engine/view.js';
import type { Setup } from '../../src/saves/settings.js';
import { dealt, flip, listGame, play, turning } from '../support/games.js';

const layout = '1 2 3 / 3 2 1';
const texts = (cards: readonly { text: string }[]) => cards.map(({ text }) => text).join(' ');

test('a place says whether its card is down, up or won, and by whom', () => {
  const view = viewOf(play(dealt(layout), ...turning(0, 1, 0, 5, 1)));
  expect(view.places.map(({ kind }) => kind).join(' ')).toBe('matched up down down down matched');
  expect(view.places[0]).toMatchObject({ by: 1 });
  expect(faceDownPlaces(view)).toEqual([2, 3, 4]);
});

test('the debug layout has every card up', () => {
  expect(debugLayoutOf(play(dealt('1 1'))).places).toMatchObject([{ kind: 'up' }, { kind: 'up' }]);
});

test('the turned cards come in the order in which they were turned', () => {
  const turned = (...actions: Action[]) =>
    texts(turnedCards(viewOf(play(dealt(layout), ...actions))));
  expect([turned(), turned(flip(2)), turned(flip(2), flip(0))]).toEqual(['', '3', '3 1']);
});

test('a card that was shown is remembered with its latest flip, until it is won', () => {
  expect(sightingsOf(play(dealt(layout), ...turning(0, 1, 1, 2, 0, 5)))).toEqual([
    { place: 1, pair: 1, flip: 3 },
    { place: 2, pair: 2, flip: 4 },
  ]);
});

test('a pile has one card of each pair, in the order won', () => {
  const game = play(dealt(layout), ...turning(2, 3, 1, 4, 0, 5));
  expect(pilesOf(game).map(texts)).toEqual(['3 1', '2']);
});

test("a pile of words shows each pair's front, whichever side was turned first", () => {
  const { start } = listGame([
    ['un', 'one'],
    ['deux', 'two'],
  ]);
  expect(pilesOf(play(start, ...turning(3, 2, 1, 0))).map(texts)).toEqual(['deux un']);
});

describe('going again', () => {
  const again = dealt(layout, { goAgain: true });
  const helped = dealt(layout, { seats: [{ name: 'Mia', assisted: true }, { name: 'Dad' }] });

  test.each<[string, boolean, Setup, Action[]]>([
    ['before the first card', false, again, []],
    ['while a match shows', true, again, [flip(0), flip(5)]],
    ['after it', true, again, turning(0, 5)],
    ['once the next card is turned', false, again, turning(0, 5, 1)],
    ['while a miss shows', false, again, [flip(0), flip(1)]],
    ['after a miss', false, again, turning(0, 1)],
    ['after a match, where the turn passes', false, dealt(layout), turning(0, 5)],
    ['with the last pair', false, dealt('1 1', { goAgain: true }), [flip(0), flip(1)]],
    ['alone', false, dealt(layout, { players: 'Ann', goAgain: true }), turning(0, 5)],
    ["after a helped player's first miss", true, helped, turning(0, 1)],
    ['once that second try has begun', false, helped, turning(0, 1, 0)],
    ['after their second miss', false, helped, turning(0, 1, 0, 1)],
  ])('%s is shown: %s', (_, isShown, start, actions) => {
    expect(goesAgain(play(start, ...actions))).toBe(isShown);
  });
});
