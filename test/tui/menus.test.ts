import { expect, test } from 'vitest';
import { range } from '../../src/arrays.js';
import { animals } from '../../src/decks/emoji.js';
import { utcDate } from '../../src/system/dates.js';
import { finishGame, openMenu } from '../support/app.js';
import { dealt, noon, recordOf, rulesWith, turning } from '../support/games.js';
import { newHome, saveIn, testHost, writeIn } from '../support/home.js';
import { keys } from '../support/pty.js';

const { left, right, escape } = keys;

test('one Enter starts the default game', async () => {
  const app = await openMenu();
  await app.press('\r');
  expect(app.game()).toMatchObject({ view: { rules: rulesWith() }, stage: 'playing', cursor: 0 });
});

test('naming Mia and Dad and helping Mia takes four screens', async () => {
  const app = await openMenu();
  const titles = new Set(['main']);
  app.nav.store.subscribe(({ screens }) => {
    const top = screens.at(-1)!;
    titles.add(top.kind === 'menu' ? top.menu.name : top.kind);
  });
  await app.choose('Play with pictures', 'Players');
  await app.press('\rMia, Dad\r');
  await app.choose('Help for Mia', 'Done');
  expect(titles.size).toBe(4);
  expect(app.screen()).toMatch(/Mia gets help[^]*[▖▗▘▝]/);
  await app.choose('Start');
  expect(app.game().view.rules.seats).toEqual([{ name: 'Mia', assisted: true }, { name: 'Dad' }]);
  expect(Object.values(animals)).toContain(app.game().inPlay.faces[0]!.text);
});

test('Left and Right change every rule in place', async () => {
  const app = await openMenu();
  await app.choose('Play with friends', 'More');
  for (let row = 0; row < 5; row++) {
    const before = app.host.settings.getState();
    await app.press(`${right}j`);
    expect(app.host.settings.getState()).not.toEqual(before);
  }
  expect(app.screen()).toMatch(/Mode +solitaire/);
});

test.each([{}, { columns: 40, rows: 10 }])(
  'every rule can be set, and is remembered, in %j',
  async (window) => {
    const home = newHome();
    const app = await openMenu({ home, ...window });
    await app.choose('Play with friends', 'Size', 'Another');
    await app.press('5x5\r');
    expect(app.screen()).toContain('5x5 has 25 cards');
    await app.press('\x7f6\r');
    await app.choose('Players', 'Type the names');
    await app.press('Zoë q\r');
    await app.choose(
      'Seat 2',
      'Easy robot',
      'Done',
      'Cards',
      'For school',
      'sums',
      'sums up to 20',
    );
    await app.choose('More', 'Mode', 'solitaire', 'Scoring', 'all together');
    await app.choose('Turn rule', 'go again', 'Time to look', 'until a key', 'Done', 'Start');
    const rules = rulesWith({
      mode: 'solitaire',
      size: { rows: 5, columns: 6 },
      players: 'Zoë q,bot:easy',
      goAgain: true,
      together: true,
      reveal: 'key',
    });
    expect(app.game()).toMatchObject({ view: { rules }, inPlay: { kind: { matching: 'sums' } } });

    await app.host.leave();
    const later = await openMenu({ home });
    await later.press('\r');
    expect(later.game().view.rules).toEqual(rules);
  },
);

test("a field's cursor moves, by whole letters", async () => {
  const app = await openMenu();
  await app.choose('Play alone', 'Players', 'Type the names');
  await app.press(`ne\u0301x${left}${left}\x7fZ\x1b[Hx${left}\x1b[3~${right}o\x1b[F\x7f\r`);
  expect(app.host.settings.getState().people).toEqual([{ name: 'Zoé' }]);
});

test('a damaged save is named in passing, and the menu works on', async () => {
  const home = newHome();
  writeIn(home, 'unfinished/broken.json', '{');
  const app = await openMenu({ home, columns: 100 });
  expect(app.screen()).toContain('broken.json');
  await app.pass(5000);
  expect(app.screen()).not.toContain('broken.json');
});

test('statistics, a replay and the daily deal are in the menu, and --ascii keeps them all ASCII', async () => {
  const home = newHome();
  saveIn(home, recordOf(dealt('1 2 3 4 / 3 2 1 4'), turning(0, 1, 6, 2, 3, 7, 2, 4, 0, 6, 1, 5)));
  const app = await openMenu({ home, ascii: true });
  const shows = (text: string) => {
    expect(app.text()).toContain(text);
    expect(app.screen()).toMatch(/^[ -~\n]+$/);
  };
  await app.choose('Statistics', 'Ann');
  shows('Statistics for Ann (1/2)');
  shows('1 game finished');
  await app.press(right);
  shows('Statistics for Ben (2/2)');
  await app.press('q');
  await app.choose('Watch', 'Ann, Ben');
  await app.press('lllllh');
  shows('Slip Try 2: the other 1 had been shown at row 1, column 1.');
  await app.press(' ');
  await app.pass(2500 + 600);
  shows('Lucky match!');
  await app.pass(60_000);
  shows('Draw: Ann and Ben have 2 pairs each.');
  await app.press('\r');
  shows('Try by try');
  await app.press(escape.repeat(4));
  await app.choose('Daily');
  shows('par 12.4');
});

test("the menu shows today's result, and its replay is headed as a daily", async () => {
  const app = await openMenu();
  await app.choose('Daily');
  await finishGame(app);
  const { tries } = app.game().view;
  expect(app.screen()).toMatch(new RegExp(`Memory daily 2026-01-15: .*\\n +[●★·]{${tries}}\\n`));
  await app.press('m');
  expect(app.screen()).toMatch(new RegExp(`Daily deal +today: ${tries} tries, streak: 1 day`));
  await app.choose('Statistics', 'Watch', 'Player 1');
  expect(app.screen()).toContain('Replay: daily');
});

test('the language is chosen in the menu, and remembered', async () => {
  const app = await openMenu();
  await app.choose('Settings', 'Language', 'Deutsch');
  expect(app.screen()).toContain('Sprache');
  expect(app.host.settings.getState().language).toBe('de');
});

test("two windows keep each other's settings and lists", async () => {
  const home = newHome();
  const one = testHost({ home }).host;
  const other = testHost({ home }).host;
  other.remember({ language: 'de', lists: [{ deck: '/a.csv' }] });
  await other.leave();
  one.remember({ pictures: 'blocks', lists: [{ deck: '/b.csv' }] });
  await one.leave();
  expect(testHost({ home }).host.settings.getState()).toMatchObject({
    language: 'de',
    pictures: 'blocks',
    lists: [{ deck: '/b.csv' }, { deck: '/a.csv' }],
  });
});

test('leaving stops a replay that is playing', async () => {
  const home = newHome();
  saveIn(home, recordOf(dealt('1 1'), turning(0, 1)));
  const app = await openMenu({ home });
  await app.choose('Statistics', 'Watch', 'Ann');
  await app.press(` ${keys.ctrlC}`);
  expect(app.clock.timerCount).toBe(1);
  await app.host.leave();
  expect(app.clock.timerCount).toBe(0);
});

test('the mark stays on the entry that Enter chooses, through a resize and an error', async () => {
  const app = await openMenu();
  await app.choose('Statistics');
  expect(app.screen()).toMatch(/▸ Statistics[^]*No games yet/);
  await app.goTo('Quit');
  await app.resize(100, 30);
  await app.pass(0);
  expect(app.screen()).toContain('▸ Quit');
  await app.press('\r');
  expect(app.hasQuit()).toBe(true);
});

test.each([
  [80, 24],
  [40, 12],
])(
  'in %ix%i no panel of the statistics is cut, and every one can be reached',
  async (columns, rows) => {
    const home = newHome();
    for (const day of range(12)) {
      const startedAt = noon - day * 86_400_000;
      const deal = { kind: 'daily', seed: utcDate(startedAt) } as const;
      saveIn(
        home,
        recordOf(dealt('1 2 / 2 1', { players: 'Ann' }), turning(0, 1, 2, 0, 0, 3, 1, 2), {
          startedAt,
          deal,
        }),
      );
    }
    const app = await openMenu({ home, columns, rows });
    await app.choose('Statistics', 'Ann');
    let seen = '';
    for (let page = 0; page < 12; page++) {
      expect(app.screen().split('╭').length).toBe(app.screen().split('╯').length);
      seen += app.screen();
      await app.press('j');
    }
    for (const heading of ['Games', 'Best solo', 'Recall', 'Daily deal', 'Recent games']) {
      expect(seen).toContain(heading);
    }
    expect(seen).not.toContain('-test');
  },
);

test('a long page says which way there is more', async () => {
  const app = await openMenu({ columns: 40, rows: 12 });
  await app.press('?');
  expect(app.screen()).toContain('↓ for more');
  await app.press('\x1b[6~'.repeat(20));
  expect(app.screen()).toContain('↑ for more');
});

test('a page that was scrolled to its end answers Up at once in a larger window', async () => {
  const app = await openMenu({ columns: 40, rows: 12 });
  await app.press('?');
  await app.press('\x1b[6~'.repeat(20));
  await app.resize(80, 16);
  await app.pass(0);
  const atTheEnd = app.screen();
  await app.press('k');
  expect(app.screen()).not.toBe(atTheEnd);
});

test('in the file browser a letter finds a file, whatever its accent, and a slash begins a path', async () => {
  const folder = newHome();
  for (const name of ['a.csv', 'été.csv', 'z.csv']) writeIn(folder, name, 'un,one');
  const app = await openMenu();
  await app.choose('Word lists', 'Look for');
  await app.press(`${folder}\r`);
  await app.press('É');
  expect(app.screen()).toContain('▸ été.csv');
});
