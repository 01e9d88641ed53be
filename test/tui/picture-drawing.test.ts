import { stripVTControlCharacters } from 'node:util';
import { expect, test, vi } from 'vitest';
import { deckCalled } from '../../src/decks/built-in.js';
import { turnedCards } from '../../src/engine/view.js';
import { widthOf } from '../../src/text/width.js';
import { readBuiltIn } from '../../src/tui/pictures/built-in.js';
import { createPictures } from '../../src/tui/pictures/pictures.js';
import { finishGame, openGame, openMenu } from '../support/app.js';
import { TestClock } from '../support/clock.js';
import { seeded } from '../support/games.js';

const onlyAscii = /^[ -~\n]+$/;
const roomForPictures = { columns: 100, rows: 30 };

test('a picture has the width asked for, even after it was drawn at another', () => {
  const pictures = createPictures(
    { artwork: (emoji) => readBuiltIn('.', emoji), storedBlocks: () => ({}) },
    'table',
    new TestClock(),
  );
  const widthDrawn = (width: number) => {
    const [topRow = ''] = pictures.blocks({
      picture: '🐶',
      columns: width,
      rows: 5,
      paper: 231,
    });
    return widthOf(stripVTControlCharacters(topRow));
  };
  expect(widthDrawn(10)).toBe(10);
  expect(widthDrawn(6)).toBe(6);
});

test('--ascii draws no picture on a card or in the result, even with colour and room', async () => {
  const game = seeded('zoo', { size: { rows: 1, columns: 2 } }, deckCalled('animals'));
  const app = await openGame(game, { ascii: true, ...roomForPictures });
  await app.press('1 1\r');
  expect(app.screen()).toMatch(onlyAscii);
  await app.press('1 2\r');
  await finishGame(app);
  expect(app.screen()).toMatch(onlyAscii);
});

test('--ascii draws no picture of a deck in the menu', async () => {
  const app = await openMenu({ ascii: true, ...roomForPictures });
  await app.choose('Play with friends', 'Cards');
  await app.goTo('animals');
  expect(app.screen()).toMatch(onlyAscii);
});

test('the dealt pictures are worked out while the game is idle, and none as its card turns', async () => {
  const app = await openGame(seeded('zoo', { players: '1' }, deckCalled('animals')));
  const artwork = vi.spyOn(app.ui.gallery, 'artwork');
  const before = app.frame();
  await app.pass(500);
  expect(new Set(artwork.mock.calls.flat()).size).toBe(8);
  expect(app.frame()).toBe(before);
  artwork.mockClear();
  await app.press('1112');
  expect([turnedCards(app.game().view).length, artwork.mock.calls]).toEqual([2, []]);
});

test.each(['table', 'true'] as const)(
  "in %s colour, the first board's players were worked out by the build",
  async (depth) => {
    const app = await openMenu({ depth });
    const artwork = vi.spyOn(app.ui.gallery, 'artwork');
    const blocks = vi.spyOn(app.ui.pictures, 'blocks');
    await app.press('\r');
    await app.resize(160, 45);
    expect([blocks.mock.calls.length > 0, artwork.mock.calls]).toEqual([true, []]);
  },
);
