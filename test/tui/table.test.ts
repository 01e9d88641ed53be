import { expect, test, vi } from 'vitest';
import { deckCalled } from '../../src/decks/built-in.js';
import { pictureNames } from '../../src/decks/picture-names.js';
import { seededDeal } from '../../src/games/plan.js';
import { openReplay } from '../../src/games/replay.js';
import { parseSize } from '../../src/parsing/setup.js';
import { playThrough } from '../../src/saves/record.js';
import { facesInPlay } from '../../src/store/board-state.js';
import { pixelRows } from '../../src/tui/cards/font.js';
import { typeFor } from '../../src/tui/cards/large-letters.js';
import { cardShape, faceLines, withLettering } from '../../src/tui/cards/shape.js';
import { bestLayout } from '../../src/tui/game/layout.js';
import { createPictures } from '../../src/tui/pictures/pictures.js';
import { createTheme } from '../../src/tui/theme.js';
import { openApp, openGame, openMenu, type TestApp } from '../support/app.js';
import { TestClock } from '../support/clock.js';
import { dealt, english, flip, recordOf, rulesWith, seeded, turning } from '../support/games.js';
import { playDeck } from '../support/rounds.js';

const boardOf = (app: TestApp, columns: number) =>
  app
    .screen()
    .split('\n')
    .slice(0, -3)
    .map((line) => line.slice(0, columns))
    .join('\n');

function cardsFor(deck: string, size: string, columns: number, rows: number) {
  const record = seeded('a', { size: parseSize(size) }, deckCalled(deck));
  const contents = { rules: record.start.rules, inPlay: facesInPlay(record) };
  return bestLayout(contents, {
    window: { columns, rows },
    wording: english,
    theme: createTheme(false, 'true'),
  })!.card;
}

test.each([
  ['sums', '4x5', 80, 24, false],
  ['sums', '4x5', 160, 45, true],
  ['times:7', '4x4', 80, 24, true],
  ['words-fr', '4x4', 80, 24, false],
  ['words-fr', '4x4', 210, 60, true],
])(
  '%s on %s in %ix%i has large type on every card or on none: %s',
  (deck, size, columns, rows, isLarge) => {
    expect(cardsFor(deck, size, columns, rows).type !== undefined).toBe(isLarge);
  },
);

test('a sign has two empty columns of pixels on each side', () => {
  for (const row of pixelRows('1+1')) expect(row).toMatch(/^...\.\....\.\....$/);
});

test('every built-in word can be drawn large, with its accents and tails', () => {
  const words = Object.values(pictureNames).flatMap((names) => Object.values(names));
  expect(words.filter((word) => !typeFor([word], { columns: 60, rows: 12 }))).toEqual([]);
  expect(pixelRows('pé').slice(0, 2).join()).toContain('#');
  expect(pixelRows('pé').at(-1)).toMatch(/^#\.+$/);
});

test('faces that would be cut short alike are told apart', () => {
  const texts = ['IMG_20260704_101510', 'IMG_20260704_101511', 'Grandma at the seaside'];
  const needs = { hasPaper: true, texts, isLarge: false, hasOwnerMark: false };
  const shape = withLettering(cardShape(needs, 9, 3)!, needs);
  expect(texts.map((text) => faceLines(text, shape, '…')[0])).toEqual([
    '1:IMG_20',
    '2:IMG_20',
    'Grandma',
  ]);
});

test('a player is told when photographs have no room', async () => {
  const record = seeded('a', { size: parseSize('6x6') });
  const cards = record.start.cards.map((card) => ({ ...card, picture: 'a'.repeat(32) }));
  const app = await openGame({
    ...record,
    deck: { name: 'family', source: 'folder' },
    start: { ...record.start, cards },
  });
  await vi.waitFor(() => expect(app.screen()).toContain('Pictures need more room'));
});

test.each([
  [50, 16],
  [60, 20],
  [80, 24],
  [100, 28],
  [160, 45],
])('in %ix%i nothing moves at the first try', async (columns, rows) => {
  const app = await openMenu({ columns, rows });
  await app.press('\r');
  const places = () =>
    ['Player 1', 'Player 2', '*'].map((text) => {
      const lines = app.screen().split('\n').slice(0, -3);
      const row = lines.findLastIndex((line) => line.includes(text) && !line.includes('pick'));
      return [row, lines[row]!.lastIndexOf(text)];
    });
  const before = places();
  await app.press(' ');
  expect(places()).toEqual(before);
});

test('once its layout is hidden, a debug game has the board that a player gets', async () => {
  const boardIn = async (debug: boolean) => {
    const app = await openApp(
      (nav) => playDeck(nav, { rules: rulesWith(), deal: seededDeal('a') }, 'numbers'),
      { debug },
    );
    if (debug) await app.press('x');
    return boardOf(app, 56);
  };
  expect(await boardIn(true)).toBe(await boardIn(false));
});

test('q, and q again, quits', async () => {
  const app = await openGame(recordOf(dealt('1 1'), [flip(0)]));
  await app.press('qq');
  expect(app.hasQuit()).toBe(true);
});

test("a daily game's replay has its whole title, and marks the cards that a slip missed", async () => {
  const record = recordOf(dealt('1 2 3 4 / 1 2 3 4'), turning(0, 1, 4, 2), {
    deal: { kind: 'daily', seed: '2026-01-15' },
  });
  const app = await openApp(({ host }) => ({
    kind: 'replay',
    replay: openReplay(host, playThrough(record)),
  }));
  expect(app.screen()).toContain('Replay: daily 2x4');
  await app.press('lll');
  expect(app.screen()).not.toContain('★');
  await app.press('l');
  expect(boardOf(app, 16)).toContain('★');
});

test('a won photograph is nearer to its dark paper than to its own colours', () => {
  const white = { width: 1, height: 1, pixels: new Uint8Array(4).fill(255), fillsCard: true };
  const pictures = createPictures(
    { artwork: () => white, storedBlocks: () => ({}) },
    'true',
    new TestClock(),
  );
  const [, row = ''] = pictures.blocks({
    picture: 'a',
    columns: 4,
    rows: 4,
    paper: '#000000',
    strength: 0.25,
  });
  expect(Number(/48;2;(\d+)/.exec(row)![1])).toBeLessThan(80);
});
