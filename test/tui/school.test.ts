import { expect, test } from 'vitest';
import { deckCalled } from '../../src/decks/built-in.js';
import { pictureNames } from '../../src/decks/picture-names.js';
import { presetRules } from '../../src/engine/rules.js';
import { turnedCards } from '../../src/engine/view.js';
import { dealGame } from '../../src/games/deal.js';
import { seededDeal } from '../../src/games/plan.js';
import { openMenu } from '../support/app.js';

async function classBoard(seed: string) {
  const app = await openMenu();
  await app.choose('Play with friends', 'Cards', 'For school', 'times tables', '7 times');
  await app.choose('More', 'Deal from a seed');
  await app.press(`${seed}\r`);
  await app.press('1 1\r2 2\r');
  return turnedCards(app.game().view).map(({ text }) => text);
}

test('a class that types one seed gets one board, the one that --seed deals', async () => {
  const plan = {
    rules: presetRules('classic'),
    deck: deckCalled('times:7'),
    deal: seededDeal('class 3b'),
  };
  const { cards } = dealGame(plan, { now: 0, entropy: () => '' }).start;
  expect(await classBoard('class 3b')).toEqual([cards[0]!.text, cards[5]!.text]);
});

test('a learner who reads no English is three choices from a game in another language', async () => {
  const app = await openMenu({ language: 'es' });
  const { t } = app.nav.wording();
  await app.choose(t.menu.lists, 'Dibujos y sus nombres', 'palabras en alemán');
  const words = app.game().inPlay.faces.filter(({ name }) => !name);
  expect(Object.values(pictureNames.de)).toEqual(
    expect.arrayContaining(words.map(({ text }) => text)),
  );
  expect(words).toHaveLength(8);
});
