import { expect, test } from 'vitest';
import { playThrough } from '../../src/saves/record.js';
import { createSitting } from '../../src/store/sitting.js';
import { palette } from '../../src/tui/theme.js';
import { finishGame, openApp, openGame } from '../support/app.js';
import { dealt, flip, play, recordOf, rulesWith, turning } from '../support/games.js';
import { keys } from '../support/pty.js';

const layout = '1 2 3 / 3 2 1';
const helped = { seats: [{ name: 'Mia', assisted: true }, { name: 'Dad' }] } as const;

test('a helped player gets a second try, and stars on the shown twin alone', async () => {
  const app = await openGame(recordOf(dealt(layout, helped)), { depth: 'none' });
  await app.press(' l ');
  expect(app.screen()).toContain('No match. Have another try!');
  await app.pass(1500);
  expect(app.screen()).not.toContain('★');
  await app.press('2 3\r');
  expect(app.game().hint).toEqual([0]);
  expect(app.screen()).toMatch(
    /1 ║.*★ \* ★.*║[^║]*\n[^]*Mia, pick a second card\. +Look for the ★/,
  );
});

test('together there is one score against par, and nobody loses', async () => {
  const app = await openGame(recordOf(dealt(layout, { together: true })));
  expect(app.screen()).toMatch(/par 4\.3/);
  await finishGame(app);
  expect(app.text()).toMatch(/Cleared in 4 tries\..*0\.3 under par/);
  expect(app.screen()).not.toMatch(/wins|Draw/);
});

test('an evening: Enter plays again after a moment, and games won show from the second game on', async () => {
  const app = await openGame(recordOf(dealt('1 1')));
  await app.press(' l ');
  await app.pass(1500);
  expect(app.screen()).not.toContain('Games won');
  for (let press = 0; press < 20; press++) {
    await app.press('\r');
    await app.pass(100);
  }
  expect(app.screen()).toContain('Ann wins');
  await app.pass(200);
  await app.press('\r');
  expect(app.screen()).toMatch(/Ann +0 \(1\)[^]*Ben +0 \(0\)[^]*\(games won\)/);
  await finishGame(app);
  expect(app.screen()).toContain('Games won: Ann 1, Ben 1.');
});

test("no card's border wears the colour of a player whose turn it is not", async () => {
  const app = await openGame(recordOf(dealt(layout), [flip(1)]));
  await app.press('l');
  const borders = [...app.frame().matchAll(/38;5;(\d+)m[╭▄]{1}[─▄]{2}/g)].map(([, colour]) =>
    Number(colour),
  );
  expect(new Set(borders)).toEqual(new Set([palette.muted, palette.hues[0]]));
});

test('a game alone without a slip leads with that, and offers the next size', async () => {
  const app = await openGame(recordOf(dealt(layout, { players: 'Ann' })));
  await finishGame(app);
  expect(app.text()).toMatch(/Perfect memory! ★ .*Cleared in 4 tries\..* under par/);
  await app.pass(1000);
  await app.press(`${keys.right}\r`);
  expect(app.game().view.rules.size).toEqual({ rows: 3, columns: 4 });
});

test('every screen of a game can be worked and left with arrows, Enter and Esc', async () => {
  const app = await openGame(recordOf(dealt(layout)));
  await app.press(`й${keys.escape}`);
  await app.press(`${keys.right}\r`);
  expect(app.screen()).toContain('How to play');
  await app.press(keys.escape);
  await finishGame(app);
  await app.pass(1000);
  await app.press(`${keys.right}\r`);
  expect(app.screen()).toContain('Try by try');
  await app.press(keys.escape.repeat(3));
  expect(app.screen()).toContain('▸ Quit');
  await app.press('\r');
  expect(app.hasQuit()).toBe(true);
});

test('a shared win counts for each who shared it, until the players change', () => {
  const sitting = createSitting();
  const game = play(dealt('1 1 2 2', { players: 'Ann,Ben,Cy' }), ...turning(0, 1, 2, 3));
  sitting.seat(game.setup.rules);
  sitting.finish(game);
  expect(sitting.wins(game.setup.rules)).toEqual([1, 1, 0]);
  const others = rulesWith({ players: 'Ann,Ben' });
  expect([sitting.seat(others), sitting.wins(others)]).toEqual([false, [0, 0]]);
});

test('a replay shows the help that was given', async () => {
  const played = playThrough(recordOf(dealt(layout, helped), turning(0, 1, 5, 0)));
  const app = await openApp(({ host }) => ({ kind: 'replay', replay: host.replay(played) }));
  await app.press('lll');
  expect(app.screen()).toContain('★ * ★');
  await app.press('l');
  expect(app.screen()).toContain('Try 2: A match, with help.');
});
