import { stripVTControlCharacters } from 'node:util';
import { expect, test } from 'vitest';
import { deckCalled } from '../../src/decks/built-in.js';
import { widthOf } from '../../src/text/width.js';
import { readBuiltIn } from '../../src/tui/pictures/built-in.js';
import { createPictures } from '../../src/tui/pictures/pictures.js';
import { finishGame, openGame, openMenu } from '../support/app.js';
import { seeded } from '../support/games.js';

const onlyAscii = /^[ -~\n]+$/;
const roomForPictures = { columns: 100, rows: 30 };

test('a picture has the width asked for, even after it was drawn at another', () => {
  const pictures = createPictures({ artwork: (emoji) => readBuiltIn('.', emoji) }, 'table');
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
