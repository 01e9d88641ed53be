import { expect, test } from 'vitest';
import type { HostOptions } from '../../src/games/host.js';
import { type Plan, seededDeal } from '../../src/games/plan.js';
import { createNavigation } from '../../src/navigation/navigation.js';
import { english, rulesWith } from '../support/games.js';
import { newHome, testHost, writeIn } from '../support/home.js';
import { playDeck } from '../support/rounds.js';

const alone = rulesWith({ players: 'Ann' });

async function screenAfter(
  deck: string,
  plan: Partial<Plan> = {},
  options: Partial<HostOptions> = {},
) {
  const nav = createNavigation(testHost(options).host, english);
  await playDeck(nav, { rules: alone, ...plan }, deck);
  const screen = nav.screen()!;
  return screen.kind === 'menu' ? screen.menu.name : screen.kind;
}

test.each([
  ['a person alone', 'quiz', {}, {}],
  ['a pipe', 'game', {}, { isAttended: false }],
  ['debug mode', 'game', {}, { debug: true }],
  ['a seed', 'game', { deal: seededDeal('a') }, {}],
  ['two players', 'game', { rules: rulesWith() }, {}],
])('with %s, a list leads to the %s', async (_, screen, plan, options) => {
  expect(await screenAfter('examples/french.csv', plan, options)).toBe(screen);
});

test('a list that is in doubt is shown first, where someone is there to look', async () => {
  const list = writeIn(newHome(), 'list.csv', 'chat,cat,Katze\nchien,dog,Hund');
  expect([await screenAfter(list), await screenAfter(list, {}, { isAttended: false })]).toEqual([
    'preview',
    'game',
  ]);
});

test('a list that is too short for a size that was asked for is refused before any question', async () => {
  const rules = { ...alone, size: { rows: 12, columns: 12 } };
  await expect(screenAfter('examples/french.csv', { rules, isSizeFixed: true })).rejects.toThrow(
    'needs 72 pairs',
  );
});
