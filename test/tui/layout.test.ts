import fc from 'fast-check';
import { expect, test } from 'vitest';
import { builtInDecks, deckCalled } from '../../src/decks/built-in.js';
import { canFill } from '../../src/decks/deck.js';
import { numberedSeats } from '../../src/engine/seats.js';
import type { GameRecord } from '../../src/saves/record.js';
import { widest } from '../../src/text/width.js';
import { layoutOf, neededWindow } from '../../src/tui/game/layout.js';
import { createTheme } from '../../src/tui/theme.js';
import { openGame } from '../support/app.js';
import { anySize, english, seeded } from '../support/games.js';
import { storeOf } from '../support/store.js';

const theme = createTheme(false, 'table');
const stateOf = (record: GameRecord) => storeOf(record).state();

test.each([
  [40, 12, 'numbers', 'line', 1],
  [80, 24, 'numbers', 'framed', 5],
  [120, 40, 'numbers', 'framed', 7],
  [200, 60, 'numbers', 'framed', 13],
  [40, 12, 'animals', 'line', 1],
  [80, 24, 'animals', 'picture', 5],
  [120, 40, 'animals', 'picture', 9],
  [200, 60, 'food', 'picture', 13],
])(
  'in %ix%i, 4x4 %s has its instructions and %s cards %i high',
  (columns, rows, deck, kind, height) => {
    const layout = layoutOf(
      stateOf(seeded('', {}, deckCalled(deck))),
      { columns, rows },
      english,
      theme,
    );
    expect(layout?.card).toMatchObject({ kind, height });
    expect(layout?.instructions).not.toBe('nowhere');
  },
);

test('any game is drawn whole in the window that it asks for', async () => {
  const anyGame = fc
    .tuple(anySize(), fc.integer({ min: 1, max: 8 }), fc.constantFrom(...builtInDecks))
    .filter(([size, , deck]) => canFill(deck, size))
    .map(([size, players, deck]) => seeded('', { size, seats: numberedSeats(players) }, deck));
  const anyWindow = fc.record({
    columns: fc.integer({ min: 1, max: 160 }),
    rows: fc.integer({ min: 1, max: 50 }),
  });
  await fc.assert(
    fc.asyncProperty(anyGame, anyWindow, async (record, given) => {
      const state = stateOf(record);
      const window = layoutOf(state, given, english, theme)
        ? given
        : neededWindow(state, given, english, theme);
      const screen = (await openGame(record, window)).screen();
      expect(screen.split('*')).toHaveLength(record.setup.cards.length + 1);
      expect(widest(screen.split('\n'))).toBeLessThanOrEqual(window.columns);
      for (const seat of record.setup.rules.seats.keys())
        {expect(screen).toContain(`${theme.seatMark(seat)} P`);}
      expect(screen).toMatch(/ick a card\.[^]*quit$/);
    }),
    { numRuns: 40 },
  );
});
