import fc from 'fast-check';
import { expect, test } from 'vitest';
import { builtInDecks } from '../../../src/decks/built-in.js';
import { numberedSeats } from '../../../src/engine/seats.js';
import type { GameRecord } from '../../../src/saves/record.js';
import { facesInPlay } from '../../../src/store/board-state.js';
import { sizeFitting } from '../../../src/store/decks.js';
import { neededWindow, tableLayout } from '../../../src/tui/table/layout.js';
import { anySize, seeded } from '../../support/games.js';

const needsOf = ({ setup }: GameRecord) =>
  ({
    rules: setup.rules,
    inPlay: facesInPlay(setup.cards),
    lettering: 'unicode',
    isReplay: false,
  }) as const;

test.each([
  [40, 12, 1],
  [80, 24, 5],
  [120, 40, 7],
  [200, 60, 13],
])('in %ix%i, 4x4 has its instructions and cards %i high', (columns, rows, height) => {
  const layout = tableLayout(needsOf(seeded('')), { columns, rows });
  expect(layout?.card.height).toBe(height);
  expect(layout?.arrangement.instructions).not.toBe('nowhere');
});

test('any game fits the window that it asks for, with its parts inside and apart', () => {
  const anyGame = fc
    .tuple(anySize(), fc.integer({ min: 1, max: 8 }), fc.constantFrom(...builtInDecks))
    .map(([size, players, deck]) =>
      needsOf(
        seeded(
          '',
          {
            size: sizeFitting(deck, size, { tell: () => undefined }),
            seats: numberedSeats(players),
          },
          deck,
        ),
      ),
    );
  const anyWindow = fc.record({
    columns: fc.integer({ min: 1, max: 220 }),
    rows: fc.integer({ min: 1, max: 70 }),
  });
  fc.assert(
    fc.property(anyGame, anyWindow, (needs, given) => {
      const window = tableLayout(needs, given) ? given : neededWindow(needs, given);
      const { card, firstCard, scores, prompt } = tableLayout(needs, window)!;
      const right = firstCard.x + needs.rules.size.columns * (card.width + card.gapX) - card.gapX;
      const bottom = firstCard.y + needs.rules.size.rows * (card.height + card.gapY) - card.gapY;
      expect(firstCard.y).toBeGreaterThanOrEqual(2);
      expect(Math.max(right, scores.x + scores.width)).toBeLessThanOrEqual(window.columns);
      expect(scores.x >= right || scores.y >= bottom).toBe(true);
      expect(prompt.y).toBeGreaterThanOrEqual(Math.max(bottom, scores.y + scores.height));
      expect(prompt.y + prompt.height).toBeLessThan(window.rows);
    }),
    { numRuns: 300 },
  );
});
