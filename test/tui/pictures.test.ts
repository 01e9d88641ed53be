import { describe, expect, test } from 'vitest';
import { deckCalled } from '../../src/decks/built-in.js';
import { animals, food } from '../../src/decks/pictures.js';
import type { Action } from '../../src/engine/game.js';
import { createPictures } from '../../src/tui/pictures/pictures.js';
import { finishGame, openGame } from '../support/app.js';
import {
  dealt,
  flip,
  picture,
  recordOf,
  type RuleChanges,
  seeded,
  turning,
} from '../support/games.js';

const animalGame = (actions: Action[] = [], changes: RuleChanges = {}) => {
  const record = seeded('zoo', changes, deckCalled('animals'));
  return recordOf(record.setup, actions, { deck: record.deck });
};
const { cards } = animalGame().setup;
const twin = cards.findLastIndex(({ pair }) => pair === cards[0]!.pair);
const pictureRowsIn = (screen: string) =>
  screen.split('\n').filter((line) => /[ █]▀{10}[^▀]/.test(line));

test('every picture is drawn, and no two are the same at the smallest size', () => {
  const pictures = createPictures('.', 'table');
  const drawn = Object.values({ ...animals, ...food }).map((emoji) =>
    pictures.draw(emoji, 10, 5, 0).join(),
  );
  expect(new Set(drawn).size).toBe(100);
  for (const picture of drawn) expect(new Set(picture.match(/5;\d+/g)).size).toBeGreaterThan(3);
});

test('at 80x24 a picture keeps its five rows under the cursor and beside its owner', async () => {
  const app = await openGame(animalGame(turning(twin, 0)));
  expect(pictureRowsIn(app.screen()).slice(0, 5)).toEqual([
    expect.stringContaining(`█${'▀'.repeat(10)}${cards[0]!.text}█`),
    ...Array(3).fill(expect.stringContaining(`█${'▀'.repeat(10)}  █`)),
    expect.stringContaining(`█${'▀'.repeat(10)}● █`),
  ]);
});

test.each([
  [{ depth: 'true' }, /48;2;\d+;\d+;\d+m▀/],
  [{ depth: 'table' }, /^(?![^]*8;2;)[^]*48;5;\d+m▀/],
  [{ depth: 'none' }, new RegExp(`│ +${cards[0]!.text} +│`)],
  [{ ascii: true }, new RegExp(cards[0]!.name!)],
] as const)('with %j a turned card matches %s', async (options, drawing) => {
  const app = await openGame(animalGame([flip(0)]), options);
  await app.press('l');
  expect(app.frame()).toMatch(drawing);
});

test('the result shows the pictures that each one won, and keeps slips for the review', async () => {
  const app = await openGame(animalGame([], { players: 'Ann,Ben' }), { columns: 120, rows: 40 });
  await finishGame(app);
  expect(app.screen().match(/▀{10}/g)!.length).toBeGreaterThanOrEqual(8 * 5);
  await app.resize(40, 12);
  for (const { text } of cards) expect(app.screen()).toContain(text);
  expect(app.screen()).not.toMatch(/recall|slip|Seed/);
  await app.resize(80, 24);
  await app.press('r');
  expect(app.screen()).toMatch(/recall[^]*Seed: seed/);
});

describe('animation', () => {
  const open = () => openGame(recordOf(dealt('1 2 3 / 3 2 1')), { animation: true });

  test('turns a card in a tenth of a second, drops no key, and leaves the reveal its whole time', async () => {
    const app = await open();
    await app.press(' l ');
    expect(picture(app.game().view)).toBe('1 2 * / * * *');
    const frames = new Set<string>();
    for (let time = 0; time < 99; time += 33) {
      frames.add(app.screen());
      expect(app.screen()).not.toContain('▄ 2 ▄');
      await app.pass(33);
    }
    expect(frames.size).toBe(3);
    await app.pass(1499);
    expect(app.screen()).toContain('▄ 2 ▄');
    await app.pass(1);
    expect(app.game().view.turn).toBe(1);
  });

  test('gives a match a moment, and a win a celebration that ends', async () => {
    const app = await open();
    await app.press('1 1\r2 3\r');
    await app.pass(350);
    expect(app.screen()).toContain('★★★');
    await finishGame(app);
    const start = app.screen();
    await app.pass(100);
    expect(app.screen()).not.toBe(start);
    for (let frame = 0; frame < 20; frame++) await app.pass(100);
    expect(app.clock.timerCount).toBe(0);
  });
});
