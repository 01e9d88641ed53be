import fc from 'fast-check';
import { expect, test } from 'vitest';
import { positionsOf } from '../../src/engine/reducer.js';
import { botSeat, withHelp } from '../../src/engine/seats.js';
import { parseSeats } from '../../src/parsing/setup.js';
import { hintFor, knowledgeOf } from '../../src/strategy/knowledge.js';
import { reviewOf } from '../../src/strategy/review.js';
import { simulate } from '../../src/strategy/simulation.js';
import { anyPosition, dealt, play, rulesWith, turning, withUnseenMoved } from '../support/games.js';

const seats = [{ name: 'Mia', assisted: true }, { name: 'Dad' }] as const;
const start = dealt('1 2 3 4 / 1 2 3 4', { seats });
const after = (...places: number[]) => play(start, ...turning(...places));

test('the first miss of a turn earns another try, and the second passes it', () => {
  expect(
    [after(0, 1), after(0, 1, 2, 3), after(0, 1, 2, 3, 0, 1), after(0, 1, 2, 3, 0, 1, 0, 1)].map(
      ({ turn }) => turn,
    ),
  ).toEqual([0, 1, 0, 0]);
});

test('help stops while the player is alone in the lead', () => {
  const leading = [0, 4, 1, 2, 5];
  expect(hintFor(knowledgeOf(after(...leading)))).toEqual([]);
  expect(after(...leading, 3).turn).toBe(1);
});

test('the game points to a shown pair, and to the shown twin of a turned card', () => {
  expect(hintFor(knowledgeOf(after(0, 1, 4)))).toEqual([0]);
  expect(hintFor(knowledgeOf(after(0, 1, 2, 3, 1, 4)))).toEqual([0, 4]);
  expect(hintFor(knowledgeOf(after(0, 1, 2)))).toEqual([]);
});

test('no hint depends on an unseen card', () => {
  fc.assert(
    fc.property(anyPosition, ({ game, actions }) => {
      expect(hintFor(knowledgeOf(play(withUnseenMoved(game), ...actions)))).toEqual(
        hintFor(knowledgeOf(game)),
      );
    }),
  );
});

test('a match that was pointed to is neither memory nor luck', () => {
  const { players, tries } = reviewOf(positionsOf(start, turning(0, 1, 4, 0)));
  expect([tries[1]!.verdict, players[0]]).toMatchObject([
    'helped',
    { pairs: 1, chances: 0, lucky: 0 },
  ]);
});

test.each(['bot:medium', 'bot:medium,bot:hard'])(
  'a forgetful child with help wins a fifth to a half of games against %s',
  (others) => {
    const rules = rulesWith({ seats: [withHelp(botSeat('easy'), true), ...parseSeats(others)] });
    expect(simulate(rules, 1000, 'help').players[0]!.wins).toSatisfy(
      (wins: number) => wins >= 200 && wins <= 500,
    );
  },
);

test('together, master has nobody to hold back from', () => {
  const tries = (players: string) =>
    simulate(rulesWith({ players, together: true }), 100, 'team').meanTries;
  expect(tries('bot:master,bot:master')).toBe(tries('bot:hard,bot:hard'));
});
