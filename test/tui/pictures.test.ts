import { describe, expect, test } from 'vitest';
import { range } from '../../src/arrays.js';
import { deckCalled } from '../../src/decks/built-in.js';
import { lookAlikesAmong } from '../../src/decks/deck.js';
import { animals, food } from '../../src/decks/emoji.js';
import { pairsOf } from '../../src/engine/deal.js';
import type { Action } from '../../src/engine/game.js';
import { seededRandom } from '../../src/engine/random.js';
import { readBuiltIn } from '../../src/tui/pictures/built-in.js';
import { createPictures } from '../../src/tui/pictures/pictures.js';
import { fitBlocks } from '../../src/tui/terminal/blocks.js';
import { palette } from '../../src/tui/theme.js';
import { finishGame, openGame } from '../support/app.js';
import { TestClock } from '../support/clock.js';
import {
  dealNow,
  dealt,
  flip,
  picture,
  recordOf,
  type RuleChanges,
  rulesWith,
  seeded,
  turning,
} from '../support/games.js';
import { cellsAfter } from '../support/pty.js';

const animalGame = (actions: Action[] = [], changes: RuleChanges = {}) => {
  const record = seeded('zoo', changes, deckCalled('animals'));
  return recordOf(record.start, actions, { deck: record.deck });
};
const { cards } = animalGame().start;
const twin = cards.findLastIndex(({ pair }) => pair === cards[0]!.pair);
const blocks = /[▁-▃▅-▏▖-▟]/g;

test('every picture is drawn, and no two are the same at the smallest size', () => {
  const pictures = createPictures(
    { artwork: (emoji) => readBuiltIn('.', emoji), storedBlocks: () => ({}) },
    'table',
    new TestClock(),
  );
  const drawn = Object.values({ ...animals, ...food }).map((picture) =>
    pictures.blocks({ picture, columns: 8, rows: 4, paper: 195 }).join(),
  );
  expect(new Set(drawn).size).toBe(100);
  for (const picture of drawn) expect(new Set(picture.match(/5;\d+/g)).size).toBeGreaterThan(3);
});

test.each([
  ['▂', (_x: number, y: number) => y >= 6],
  ['▍', (x: number) => x < 3],
  ['▝', (x: number, y: number) => x >= 4 && y < 4],
  ['▚', (x: number, y: number) => x < 4 === y < 4],
])('a cell shaped like %s is drawn as that block, in its two colours', (block, isInked) => {
  const pixels = range(12 * 8).flatMap((index) =>
    isInked(index % 8, Math.floor(index / 8) - 4) ? [200, 0, 0, 255] : [0, 0, 90, 255],
  );
  const [, row] = fitBlocks({ width: 8, height: 12, pixels: Uint8Array.from(pixels) }, 'true');
  expect(row).toBe(`\x1b[38;2;200;0;0;48;2;0;0;90m${block}\x1b[0m`);
});

test('twins look the same, and the cursor hides nothing of either', async () => {
  const app = await openGame(animalGame(turning(twin, 0)));
  const cells = await cellsAfter(app.frame().replaceAll('\n', '\r\n'), { columns: 80, rows: 24 });
  const card = (place: number) => {
    const left = 4 + 13 * (place % 4);
    const top = 1 + 5 * Math.floor(place / 4);
    return cells.slice(top + 1, top + 5).map((row) => row.slice(left, left + 12));
  };
  expect(card(0).join()).toMatch(blocks);
  expect(card(0)).toEqual(card(twin));
});

test.each(['animals', 'food'])('without a seed, %s are dealt without look-alikes', async (name) => {
  const deck = deckCalled(name);
  let count = 0;
  const entropy = () => `seed ${count++}`;
  const rules = rulesWith({ size: { rows: 6, columns: 6 } });
  for (let deal = 0; deal < 20; deal++) {
    const record = await dealNow({ rules, deck }, { now: 0, entropy });
    expect(lookAlikesAmong(pairsOf(record.start.cards), deck.lookAlikes!)).toBe(0);
    expect(seeded(record.deal.seed, rules, deck).start.cards).toEqual(record.start.cards);
  }
  expect(lookAlikesAmong(deck.pick(50, seededRandom('all')), deck.lookAlikes!)).toBeGreaterThan(5);
});

test.each([
  [{ depth: 'true' }, /48;2;\d+;\d+;\d+m[▖-▟]/],
  [{ depth: 'table' }, /^(?![^]*8;2;)[^]*48;5;\d+m[▖-▟]/],
  [{ depth: 'none' }, new RegExp(`^(?![^]*8;5;)[^]*${cards[0]!.text}`)],
  [{ ascii: true }, new RegExp(cards[0]!.name!)],
] as const)('with %j a turned card matches %s', async (options, drawing) => {
  const app = await openGame(animalGame([flip(0)]), options);
  await app.press('l');
  expect(app.frame()).toMatch(drawing);
});

test('the result shows the pictures that each one won, and keeps slips for the review', async () => {
  const app = await openGame(animalGame([], { players: 'Ann,Ben' }), { columns: 120, rows: 40 });
  await finishGame(app);
  expect(app.screen().match(/▄{14,}/g)!.length).toBe(8);
  await app.resize(40, 12);
  for (const { text } of cards) expect(app.screen()).toContain(text);
  expect(app.screen()).not.toMatch(/recall|slip|Seed/);
  await app.resize(80, 24);
  await app.press('r');
  expect(app.screen()).toMatch(/recall[^]*Seed: seed/);
});

describe('animation', () => {
  const inkOfTwo = `38;5;${palette.face.inks[1]}`;
  const open = () => openGame(recordOf(dealt('1 2 3 / 3 2 1')), { animation: true });

  test('turns a card in a tenth of a second, drops no key, and leaves the reveal its whole time', async () => {
    const app = await open();
    await app.press(' l ');
    expect(picture(app.game().view)).toBe('1 2 * / * * *');
    const frames = new Set<string>();
    for (let time = 0; time < 99; time += 33) {
      frames.add(app.frame());
      expect(app.frame()).not.toContain(inkOfTwo);
      await app.pass(33);
    }
    expect(frames.size).toBe(3);
    await app.pass(1499);
    expect(app.frame()).toContain(inkOfTwo);
    await app.pass(1);
    expect(app.game().view.turn).toBe(1);
  });

  test('gives a match a moment, and a win a celebration that ends', async () => {
    const app = await open();
    await app.press('1 1\r2 3\r');
    await app.pass(350);
    expect(app.frame()).toContain(`48;5;${palette.face.sparkle}`);
    await finishGame(app);
    const start = app.screen();
    await app.pass(100);
    expect(app.screen()).not.toBe(start);
    await app.pass(4000);
    expect(app.clock.timerCount).toBe(0);
  });
});
