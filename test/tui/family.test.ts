import { expect, test } from 'vitest';
import { animals, food } from '../../src/decks/emoji.js';
import { openReplay } from '../../src/games/replay.js';
import { playThrough } from '../../src/saves/record.js';
import { palette } from '../../src/tui/theme.js';
import { finishGame, openApp, openGame, openMenu } from '../support/app.js';
import { memory } from '../support/command.js';
import { dealt, flip, recordOf, turning } from '../support/games.js';
import { newHome } from '../support/home.js';
import { keys } from '../support/pty.js';

const layout = '1 2 3 / 3 2 1';
const helped = { seats: [{ name: 'Mia', assisted: true }, { name: 'Dad' }] } as const;

test('a helped player gets a second try, and stars on the shown twin alone', async () => {
  const app = await openGame(recordOf(dealt(layout, helped)), { depth: 'none' });
  await app.press(' l ');
  expect(app.text()).toMatch(/Mia ↻ .*No match\. ↻ Have another try!/);
  await app.pass(1500);
  expect(app.screen()).not.toContain('★');
  expect(app.text()).toMatch(/Mia ↻ .*pick a card\. ↻/);
  await app.press('2 3\r');
  expect(app.screen()).not.toContain('↻');
  expect(app.game().hint).toEqual([0]);
  expect(app.screen()).toMatch(
    /1 ║.*★ \* ★.*║[^║]*\n[^]*Mia, pick a second card\. +Look for the ★/,
  );
});

test('together ends in praise, without par', async () => {
  const app = await openGame(recordOf(dealt(layout, { together: true })));
  expect(app.screen()).not.toContain('par ');
  await finishGame(app);
  expect(app.screen()).toContain('Well done, all of you! 3 pairs found.');
  expect(app.screen()).not.toMatch(/wins|Draw|par\b/);
});

test('the instructions allow for the second try that help gives', async () => {
  const app = await openGame(recordOf(dealt(layout, helped)), { columns: 120, rows: 40 });
  expect(app.text()).toMatch(/help.*gives.*second/);
  expect(app.text()).not.toContain('every try');
});

test('the stars of a draw go to those who tied, wherever they sit', async () => {
  const start = { ...dealt('1 1 2 2', { players: 'Ann,Ben,Cy' }), firstSeat: 1 };
  const app = await openGame(recordOf(start, turning(0, 1, 2, 3).slice(0, -1)), { depth: 'none' });
  await app.pass(1500);
  expect(app.text()).toMatch(/Ben ★ 1 .*Cy ★ 1 [^★]*Ann 0/);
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
  expect(app.screen()).toMatch(/Ann ★ +0[^]*Ben +0/);
  await finishGame(app);
  expect(app.screen()).toContain('Games won: Ann 1, Ben 1.');
});

test("the cursor's frame and the lit plaque wear the colour of whoever is playing", async () => {
  const app = await openGame(recordOf(dealt(layout), [flip(1)]));
  const litSeats = () =>
    palette.seats
      .slice(0, 2)
      .flatMap(({ bright }, seat) =>
        new RegExp(`8;5;${bright}[;m]`).test(app.frame()) ? seat : [],
      );
  expect(litSeats()).toEqual([0]);
  await app.press('l ');
  await app.pass(1500);
  expect(litSeats()).toEqual([1]);
});

test('a game alone without a slip leads with that, and offers the next size', async () => {
  const app = await openGame(recordOf(dealt(layout, { players: 'Ann' })));
  await finishGame(app);
  expect(app.text()).toMatch(
    /Perfect memory! ★ .*Cleared in 4 tries\..* slips tries, par 4\.3 time/,
  );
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

test('"Play with pictures" deals animals, and a match earns another try', async () => {
  const app = await openMenu();
  await app.choose('Play with pictures', 'Start');
  expect(app.game().view.rules.goAgain).toBe(true);
  expect(Object.values(animals)).toContain(app.game().inPlay.faces[0]!.text);
});

test("the family's names, cards and help outlast a game with other flags", async () => {
  const home = newHome();
  const app = await openMenu({ home });
  await app.choose('Play with pictures', 'Players');
  await app.press('\rMia,Dad\r');
  await app.choose('Help for Mia', 'Done', 'Cards', 'food');
  await app.host.leave();
  await memory('--players Zoe,bot:easy --deck sums --size 2x2', [], { MEMORY_HOME: home });

  const later = await openMenu({ home });
  await later.choose('Play with pictures', 'Start');
  expect(later.game().view.rules).toMatchObject({ ...helped, size: { rows: 3, columns: 4 } });
  expect(Object.values(food)).toContain(later.game().inPlay.faces[0]!.text);
});

test('setting up says when a board gets no pictures in this window', async () => {
  const app = await openMenu();
  await app.choose('Play with pictures');
  expect(app.text()).not.toContain('need more room');
  await app.choose('Size', '6x6');
  expect(app.text()).toContain('need more room');
  await app.resize(160, 45);
  expect(app.text()).not.toContain('need more room');
});

test('a replay shows the help that was given', async () => {
  const played = playThrough(recordOf(dealt(layout, helped), turning(0, 1, 5, 0)));
  const app = await openApp(({ host }) => ({ kind: 'replay', replay: openReplay(host, played) }));
  await app.press('lll');
  expect(app.screen()).toContain('★ * ★');
  await app.press('l');
  expect(app.screen()).toContain('Try 2: A match, with help.');
});

const children = { wonCards: 'leave', forChildren: true } as const;

test("a child's game has no clock, tries or par, and ends with the cards won", async () => {
  const app = await openGame(recordOf(dealt(layout, { ...children, players: 'Mia' })));
  expect(app.screen()).not.toMatch(/\d:\d\d|\d tries|par /);
  await finishGame(app);
  expect(app.text()).toMatch(
    /Well done! 3 pairs found\. Mia 3.*3.*2.*1.*Play again\? .*▸ Again.*Try 2x4/,
  );
  expect(app.screen()).not.toMatch(/slips|par /);
});

test('a larger board that is taken up stays in the setup', async () => {
  const home = newHome();
  const app = await openMenu({ home });
  await app.choose('Play with pictures', 'Start');
  await finishGame(app);
  await app.pass(1000);
  await app.press(`${keys.right}\r`);
  await app.host.leave();
  const later = await openMenu({ home });
  expect(later.text()).toContain('Play with pictures animals 4x4 Play with friends numbers 4x4');
});

test('the size goes up a pair at a time for children', async () => {
  const app = await openMenu();
  await app.choose('Play with pictures', 'Size');
  expect(app.text()).toMatch(/3 pairs.*4 pairs.*5 pairs.*6 pairs/);
});
