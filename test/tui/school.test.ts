import { expect, test } from 'vitest';
import { range } from '../../src/arrays.js';
import { deckCalled } from '../../src/decks/built-in.js';
import { pictureNames } from '../../src/decks/picture-names.js';
import { presetRules } from '../../src/engine/rules.js';
import { turnedCards } from '../../src/engine/view.js';
import { seededDeal } from '../../src/games/plan.js';
import { openApp, openGame, openMenu } from '../support/app.js';
import { dealNow, rulesWith, seeded } from '../support/games.js';
import { playDeck } from '../support/rounds.js';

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
  const { cards } = (await dealNow(plan, { now: 0, entropy: () => '' })).start;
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

test.each([
  ['times:7', /(\d+)×7 = (\d+)/],
  ['case', /[A-Z] = [a-z]/],
])('a match in %s states its fact, whichever card came first', async (deck, fact) => {
  const record = seeded('a', { size: { rows: 1, columns: 2 } }, deckCalled(deck));
  for (const places of ['1112', '1211']) {
    const app = await openGame(record);
    await app.press(places.slice(0, 2));
    expect(app.text()).not.toContain(' = ');
    await app.press(places.slice(2));
    expect(app.text()).toMatch(fact);
  }
});

test('a deck names its largest board only where that is too small for this game', async () => {
  const app = await openMenu();
  await app.choose('Play with friends', 'Cards');
  expect(app.text()).not.toContain('boards up to');
  await app.press('\x1b');
  await app.choose('Size', '12x12', 'Cards');
  expect(app.text()).toContain('letters animals boards up to 10x10');
});

test('solitaire is on the setup screen of a game alone', async () => {
  const app = await openMenu();
  await app.choose('Play alone', 'Mode', 'solitaire', 'Start');
  expect(app.game().view.rules.mode).toBe('solitaire');
});

test('a large sum keeps clear of the edge of its card, and of its small copy', async () => {
  const plan = { rules: rulesWith({ players: '1' }), deal: seededDeal('1') };
  const app = await openApp((nav) => playDeck(nav, plan, 'times:7'), { debug: true });
  const board = app.screen().split('\n').slice(1, -3);
  expect(app.screen()).toContain('42 ');
  expect(board.join('\n')).not.toMatch(/\d[▀-▟]/);
  // A card's top edge shows which columns are its first and last.
  const { index, 0: edge } = /▄+/.exec(board[0]!)!;
  const sides = range(4).flatMap((card) => {
    const left = index + card * (edge.length + 1);
    return [left, left + edge.length - 1];
  });
  const faceRows = board.filter((row) => !row.includes(edge));
  expect(faceRows.flatMap((row) => sides.map((x) => row[x])).join('')).not.toMatch(/[▀-▟]/);
});
