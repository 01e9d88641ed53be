import { expect, test } from 'vitest';
import { statsJson } from '../../src/cli/commands/stats.js';
import type { Plan } from '../../src/games/plan.js';
import { readStats } from '../../src/games/progress.js';
import { questionOn } from '../../src/navigation/check.js';
import { dayLength } from '../../src/saves/record.js';
import { type AppOptions, openApp, openMenu, type TestApp } from '../support/app.js';
import { TestClock } from '../support/clock.js';
import { memoryOnTerminal } from '../support/command.js';
import { listGame, rulesWith, turning } from '../support/games.js';
import { newHome, saveIn, testHost } from '../support/home.js';
import { playDeck } from '../support/rounds.js';

const french = 'examples/french.csv';
const alone = rulesWith({ players: 'Ann' });
const start = (options: AppOptions = {}, game: Omit<Plan, 'deck'> = { rules: alone }) =>
  openApp((nav) => playDeck(nav, game, french), options);

function question(app: TestApp) {
  const screen = app.nav.screen();
  if (screen?.kind !== 'check') throw new Error(`No check:\n${app.screen()}`);
  return questionOn(screen);
}

test.each([{}, { columns: 40, rows: 12 }])(
  'one key answers, and a wrong answer shows the right one, in %j',
  async (window) => {
    const app = await start(window);
    const { asked, choices, answer } = question(app);
    expect(app.text()).toContain(`${asked.text} 1 ${choices[0]!.text} 2`);
    await app.press(`${((answer + 1) % 4) + 1}`);
    expect(app.text()).toContain(`Not quite. ${asked.text} = ${choices[answer]!.text}`);
    expect(app.text()).toContain(`✓ ${choices[answer]!.text}`);
    expect(app.text()).toContain(`✗ ${choices[(answer + 1) % 4]!.text}`);
    await app.press('\r');
    for (let left = 7; left > 0; left--) await app.press(`${question(app).answer + 1}`);
    expect(app.game().view.tries).toBe(0);
  },
);

test('answers are saved as they are given, and a second run on another day confirms them', async () => {
  const home = newHome();
  saveIn(home, listGame([['un', 'one']], { players: 'Ann' }, turning(0, 1)));
  const sidesAsked = new Set<string>();
  for (const day of [0, 1]) {
    const app = await openApp(
      (nav) => {
        (nav.host.clock as TestClock).pass(day * dayLength);
        return playDeck(nav, { rules: alone }, french);
      },
      { home },
    );
    const { pair, asked } = question(app);
    sidesAsked.add(asked === pair[0] ? 'front' : 'back');
    for (let left = 8; left > 0; left--) await app.press(`${question(app).answer + 1}`);
    await app.host.leave();
  }
  expect([...sidesAsked]).toEqual(['front', 'back']);
  expect(statsJson(await readStats(testHost({ home }).host))).toMatchObject({
    lists: [
      { name: 'french.csv', player: 'Ann', known: 0, learning: 0, confirmed: 8, hardest: [] },
      { name: 'words.csv', player: 'Ann', known: 0, learning: 1, confirmed: 0 },
    ],
  });
});

test('nothing is asked once it is turned off', async () => {
  const app = await openMenu();
  await app.choose('Word lists', 'Check words first', 'french.csv', 'Play');
  expect(app.nav.screen()?.kind).toBe('game');
});

test('it is asked in spoken play, and can be skipped', async () => {
  const session = await memoryOnTerminal(
    '--screen-reader --players Ann --deck examples/french.csv',
    {},
    'Which number?',
  );
  await session.press('5\r', /means[^]*Word 2 of 8/);
  await session.press('\r', /Word 2 of 8[^]*means[^]*Word 3 of 8/);
  expect(session.screen).not.toMatch(/Not quite|Right/);
  await session.press('skip\r', 'new words in this game');
});

test('a narrow footer keeps the key that goes on', async () => {
  const app = await start({ columns: 40, rows: 12, language: 'fr' });
  const footer = () => app.screen().split('\n').at(-1);
  await app.press('5');
  expect(footer()).toMatch(/continuer .* passer/);
  await app.press('\x1b');
  await app.press('\r');
  expect(footer()).toMatch(/retourner .* quitter/);
});

test('no word of a check is asked again straight after it, however long its answers took', async () => {
  const app = await start();
  async function answerAll() {
    const asked = [];
    for (let left = 8; left > 0; left--) {
      asked.push(question(app).pair[0].text);
      await app.pass(1000);
      await app.press(`${question(app).answer + 1}`);
    }
    return asked;
  }
  const first = await answerAll();
  await playDeck(app.nav, { rules: alone }, french);
  expect((await answerAll()).filter((word) => first.includes(word))).toEqual([]);
});
