import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../../src/arrays.js';
import { builtInDecks, deckCalled } from '../../src/decks/built-in.js';
import { canFill } from '../../src/decks/deck.js';
import { numberedSeats } from '../../src/engine/seats.js';
import { turnedCards } from '../../src/engine/view.js';
import { seededDeal } from '../../src/games/plan.js';
import { listDeck } from '../../src/lists/word-list.js';
import { instructions } from '../../src/messages/game.js';
import type { Navigation } from '../../src/navigation/navigation.js';
import type { GameRecord } from '../../src/saves/record.js';
import { facesInPlay } from '../../src/store/board-state.js';
import type { WindowSize } from '../../src/system/window.js';
import { widest } from '../../src/text/width.js';
import { bestLayout, neededWindow } from '../../src/tui/game/layout.js';
import type {} from '../../src/tui/terminal/cells.js';
import { createTheme } from '../../src/tui/theme.js';
import { openApp, openGame, type TestApp } from '../support/app.js';
import {
  anySize,
  dealNow,
  english,
  flip,
  noon,
  recordOf,
  rulesWith,
  seeded,
} from '../support/games.js';
import { keys } from '../support/pty.js';
import { playDeck } from '../support/rounds.js';

const backsIn = (app: TestApp) =>
  app
    .screen()
    .split('\n')
    .flatMap((line, y) => [...line.matchAll(/\*/g)].map(({ index: x }) => ({ x, y })));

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

test.each([
  [40, 10],
  [40, 12],
  [60, 16],
  [80, 24],
])('in %ix%i no card moves when the instructions go', async (columns, rows) => {
  const app = await openGame(seeded(''), { columns, rows });
  const before = backsIn(app);
  await app.press(' ');
  expect(backsIn(app)).toEqual(before.slice(1));
  expect(app.text()).not.toContain('Most');
});

test('in 40x12 the instructions lie where the panel will, and cost the cards nothing', async () => {
  const app = await openGame(seeded(''), { columns: 40, rows: 12 });
  for (const word of note.split(' ')) expect(app.text()).toContain(word);
  expect(app.screen().match(/▄.*\n.*\*/g)).toHaveLength(4);
});

test.each([
  [40, 10, '1'],
  [41, 11, 'Ann'],
  [40, 10, '2'],
])(
  "in %ix%i a list's game for %s shows a board, and both turned faces",
  async (columns, rows, players) => {
    const plan = { rules: rulesWith({ players }), deal: seededDeal('1') };
    const app = await openApp((nav) => playDeck(nav, plan, 'examples/french.csv'), {
      columns,
      rows,
    });
    await app.press('\r1112');
    expect(app.screen().match(/\*/g)).toHaveLength(14);
    for (const { text } of turnedCards(app.game().view)) expect(app.screen()).toContain(text);
  },
);

test('a board that does not fit after the new words asks for a larger window', async () => {
  const plan = { rules: rulesWith({ size: { rows: 6, columns: 6 } }), deal: seededDeal('1') };
  const opening = (nav: Navigation) => playDeck(nav, plan, 'examples/french.csv');
  const app = await openApp(opening, { columns: 40, rows: 10 });
  await app.press('\r');
  expect(app.text()).toContain('Too small');
});

test('the panel grows with the window', () => {
  const panelIn = (columns: number, rows: number) =>
    bestLayout(tableOf(seeded('')), around({ columns, rows }))!.panel;
  expect(panelIn(160, 45)).toBeGreaterThanOrEqual(2 * panelIn(80, 24));
});

test('a word that fits a quarter of the window is not broken', async () => {
  const words = range(8).map((pair) => [`der Staubsaugerbeutel${pair}`, `bag ${pair}`] as const);
  const plan = { rules: rulesWith({ players: 'Ann' }), deck: listDeck('words.csv', words) };
  const record = await dealNow(plan, { now: noon, entropy: () => 'test' });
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
      const app = await openGame(record, window);
      await app.press(' ');
      const screen = app.screen();
      expect(screen.split('*')).toHaveLength(record.start.cards.length);
      expect(widest(screen.split('\n'))).toBeLessThanOrEqual(window.columns);
      const { seats } = record.start.rules;
      for (const seat of seats.length > 1 ? seats.keys() : []) {
        expect(screen).toMatch(new RegExp(`${theme.seatMark(seat)} P|Player ${seat + 1} `));
      }
      expect(screen).toMatch(/ick a second card\.[^]*quit$/);
    }),
    { numRuns: 40 },
  );
});

test.each([
  [40, 12, 4, 2],
  [80, 24, 4, 2],
  [80, 24, 8, 2],
  [80, 24, 12, 8],
  [120, 40, 12, 2],
  [200, 60, 4, 2],
])(
  'at %ix%i a click flips the card under it, on a board of side %i with %i players',
  async (columns, rows, side, players) => {
    const size = { rows: side, columns: side };
    const app = await openGame(seeded('', { size, seats: numberedSeats(players) }), {
      columns,
      rows,
    });
    const backs = backsIn(app);
    const click = (place: number, dx: number) => keys.click(backs[place]!.x + dx, backs[place]!.y);
    await app.press(keys.click(0, 0) + click(backs.length - 1, 1) + click(6, -1));
    const { places } = app.game().view;
    expect([...places.keys()].filter((place) => places[place]!.kind !== 'down')).toEqual([
      6,
      backs.length - 1,
    ]);
  },
);
