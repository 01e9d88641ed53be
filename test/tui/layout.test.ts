import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../../src/arrays.js';
import { builtInDecks, deckCalled } from '../../src/decks/built-in.js';
import { canFill } from '../../src/decks/deck.js';
import { numberedSeats } from '../../src/engine/seats.js';
import { listDeck } from '../../src/lists/word-list.js';
import { instructions } from '../../src/messages/game.js';
import type { GameRecord } from '../../src/saves/record.js';
import { facesInPlay } from '../../src/store/board-state.js';
import { widest } from '../../src/text/width.js';
import { bestLayout, neededWindow } from '../../src/tui/game/layout.js';
import type { WindowSize } from '../../src/tui/terminal/cells.js';
import { createTheme } from '../../src/tui/theme.js';
import { openGame } from '../support/app.js';
import { anySize, english, flip, recordOf, rulesWith, seeded } from '../support/games.js';

const theme = createTheme(false, 'table');
const around = (window: WindowSize) => ({ window, wording: english, theme, isDebug: false });
const tableOf = (record: GameRecord, note?: string) => ({
  rules: record.start.rules,
  inPlay: facesInPlay(record),
  note,
});
const note = instructions(rulesWith(), 'twins', true, english);

test.each([
  [80, 24, 'numbers', 5],
  [80, 24, 'animals', 5],
  [120, 40, 'animals', 9],
  [200, 60, 'food', 14],
])('in %ix%i, 4x4 %s has its instructions beside cards %i high', (columns, rows, deck, height) => {
  const layout = bestLayout(
    tableOf(seeded('', {}, deckCalled(deck)), note),
    around({ columns, rows }),
  );
  expect(layout).toMatchObject({ note: 'beside', card: { kind: 'paper', height } });
});

test('in 40x12 the cards take the room of the instructions once play begins', async () => {
  const app = await openGame(seeded(''), { columns: 40, rows: 12 });
  expect(app.text()).toContain(note);
  expect(app.screen()).not.toContain('▄');
  await app.press(' ');
  expect(app.screen().match(/▄.*\n.*\*/g)).toHaveLength(4);
});

test('the panel grows with the window', () => {
  const panelIn = (columns: number, rows: number) =>
    bestLayout(tableOf(seeded('')), around({ columns, rows }))!.panel;
  expect(panelIn(160, 45)).toBeGreaterThanOrEqual(2 * panelIn(80, 24));
});

test('a word that fits a quarter of the window is not broken', async () => {
  const words = range(8).map((pair) => [`der Staubsaugerbeutel${pair}`, `bag ${pair}`] as const);
  const record = seeded('', { players: 'Ann' }, listDeck('words.csv', words));
  const place = record.start.cards.findIndex(({ side }) => side === 0);
  const app = await openGame(recordOf(record.start, [flip(place)], { deck: record.deck }));
  expect(app.screen().match(/Staubsaugerbeutel\d/g)).toHaveLength(1);
  expect(app.screen()).not.toMatch(/der Staub/);
});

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
      const table = tableOf(record);
      const window = bestLayout(table, around(given)) ? given : neededWindow(table, around(given));
      const screen = (await openGame(record, window)).screen();
      expect(screen.split('*')).toHaveLength(record.start.cards.length + 1);
      expect(widest(screen.split('\n'))).toBeLessThanOrEqual(window.columns);
      for (const seat of record.start.rules.seats.keys()) {
        expect(screen).toMatch(new RegExp(`${theme.seatMark(seat)} P|Player ${seat + 1} `));
      }
      expect(screen).toMatch(/ick a card\.[^]*quit$/);
    }),
    { numRuns: 40 },
  );
});
