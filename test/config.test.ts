import { expect, test, vi } from 'vitest';
import { createProgram } from '../src/cli/program.js';
import { presetRules } from '../src/engine/rules.js';
import { dailyPlan } from '../src/games/daily-deal.js';
import { openMenu } from './support/app.js';
import { dealNow, noon } from './support/games.js';
import { testHost } from './support/home.js';

vi.mock('../src/config.js', async (original) => {
  const config = await original<typeof import('../src/config.js')>();
  const classic = {
    ...config.presets.classic,
    size: { rows: 6, columns: 6 },
    players: 3,
    deck: 'food',
  };
  return {
    ...config,
    limits: { ...config.limits, players: 10, boardSide: 16 },
    presets: { ...config.presets, classic },
  };
});

test('the help follows the constants', () => {
  expect(createProgram().helpInformation().replace(/\s+/g, ' ')).toMatch(
    /1 to 16 \(default 6x6\).*from 1 to 10/,
  );
});

test('the menus follow them, and ten can play on 16x16 and resume', async () => {
  const app = await openMenu({ columns: 160, rows: 50 });
  expect(app.screen()).toMatch(/classic 6x6, food[^]*Player 1, Player 2, Player 3/);
  await app.choose('Play with friends', 'Cards', 'numbers', 'Size', '16x16');
  await app.choose('Players', ...Array(7).fill('Add a player'));
  await app.choose('Done', 'Start');
  await app.press('16 16\rqm\r');
  expect(app.screen()).toMatch(/ a Player 9[^]* b Player 10/);
  expect(app.screen().match(/\*/g)).toHaveLength(255);
});

test('the daily deal does not follow them', async () => {
  const { start } = await dealNow(await dailyPlan(testHost().host, presetRules('classic')), {
    now: noon,
    entropy: () => 'test',
  });
  expect(start.cards.map(({ text }) => text).join('')).toBe('2883654326457171');
});
