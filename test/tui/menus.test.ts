import { expect, test } from 'vitest';
import { mainMenu } from '../../src/tui/menus/main-menu.js';
import { type AppOptions, openApp } from '../support/app.js';
import { dealt, flip, recordOf, rulesWith, turning } from '../support/games.js';
import { newHome, saveIn, writeIn } from '../support/home.js';

function openMenu(options?: AppOptions) {
  const app = openApp(() => 'menu', options);
  async function choose(...labels: string[]) {
    for (const label of labels) {
      for (let steps = 0; !new RegExp(`[▸>] ${label}`).test(app.screen()); steps++) {
        if (steps > 12) throw new Error(`No entry ${label}:\n${app.screen()}`);
        await app.press('j');
      }
      await app.press('\r');
    }
  }
  return { ...app, choose };
}

test('one Enter starts the default game', async () => {
  const app = openMenu();
  await app.press('\r');
  expect(app.table()).toMatchObject({ view: { rules: rulesWith() }, debug: 'off', cursor: 0 });
});

test('the computer is one choice away, at any level', async () => {
  const app = openMenu();
  await app.press('jlll\r');
  expect(app.table().view.rules.seats).toEqual([
    { name: 'Player 1' },
    { name: 'bot:master', bot: 'master' },
  ]);
});

test.each([{}, { columns: 40, rows: 10 }])(
  'every rule can be set, and is remembered, in %j',
  async (window) => {
    const home = newHome();
    const app = openMenu({ home, ...window });
    await app.choose('Set up', 'Mode', 'solitaire', 'Size', 'Another');
    await app.press('5x5\r');
    expect(app.screen()).toContain('5x5 has 25 cards');
    await app.press('\x7f6\r');
    await app.choose('Players', '1.', 'A person');
    await app.press('Zoë q\r');
    await app.choose(
      'Add',
      '2.',
      'Computer: easy',
      'Done',
      'Deck',
      'sums',
      'Turn rule',
      'go again',
      'Reveal',
      'until a key',
      'Start',
    );
    const rules = rulesWith({
      mode: 'solitaire',
      size: { rows: 5, columns: 6 },
      players: 'Zoë q,bot:easy',
      goAgain: true,
      reveal: 'key',
    });
    expect(app.table()).toMatchObject({ view: { rules }, inPlay: { twoSided: true } });

    await app.host.leave();
    const later = openMenu({ home });
    await later.press('\r');
    expect(later.table().view.rules).toEqual(rules);
  },
);

test('decks have a preview, and a word list can be typed in', async () => {
  const app = openMenu();
  await app.choose('Set up', 'Deck');
  await app.press('jj');
  expect(app.screen()).toMatch(/(\p{Emoji_Presentation} {2}){4}/u);
  await app.choose('Your own');
  await app.press(`'${writeIn(newHome(), 'my list.csv', 'chat,cat\nchien,dog')}'\r`);
  await app.choose('Start');
  expect(app.table().view.rules.size).toEqual({ rows: 2, columns: 2 });
  expect(app.screen()).toContain('my list.csv fills boards up to 2x2.');
});

test('a list with more columns asks which two to use', async () => {
  const app = openMenu();
  await app.choose('Set up', 'Deck', 'Your own');
  await app.press(
    `wrong\x15${writeIn(newHome(), 'list.txt', 'en bil;bilen;biler;a car\nbriller;brillerne;glasses')}\r`,
  );
  expect(app.screen()).toMatch(/Column 4 +a car/);
  await app.choose('Column 1', "Each row's last", 'Start');
  expect(app.table().inPlay.faces.map(({ text }) => text)).toEqual([
    'a car',
    'briller',
    'en bil',
    'glasses',
  ]);
});

test('a damaged save is named in passing, and the menu works on', async () => {
  const home = newHome();
  writeIn(home, 'unfinished/broken.json', '{');
  const app = openMenu({ home, columns: 100 });
  expect(app.screen()).toContain('broken.json');
  app.clock.pass(5000);
  expect(app.screen()).not.toContain('broken.json');
});

test('statistics, a replay and the daily deal are in the menu, and --ascii keeps them all ASCII', async () => {
  const home = newHome();
  saveIn(
    home,
    recordOf(dealt('1 2 3 / 3 2 1'), [
      ...turning(0, 1, 5, 2, 2, 3, 0, 5, 1),
      flip(4),
      { type: 'conceal' },
    ]),
  );
  const app = openMenu({ home, ascii: true });
  const shows = (text: string) => {
    expect(app.screen()).toContain(text);
    expect(app.screen()).toMatch(/^[ -~\n]+$/);
  };
  shows('Daily deal');
  await app.choose('Statistics');
  shows('1 game finished');
  await app.press('q');
  await app.choose('Watch', '2026');
  await app.press('lllllh');
  shows('Slip:  the other 1 had been shown at row 1, column 1.');
  await app.press(' ');
  app.clock.pass(2500 + 600);
  shows('Lucky match!');
  app.clock.pass(60_000);
  shows('Ann wins with 2 pairs.');
  await app.press('r');
  shows('Try by try');
  app.ui.reset(mainMenu(app.ui));
  await app.choose('Daily');
  shows('par 12.4');
});
