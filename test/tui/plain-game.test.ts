import { describe, expect, test } from 'vitest';
import { modes } from '../../src/config.js';
import { turnedPlaces } from '../../src/engine/game.js';
import { labelsOf } from '../../src/engine/rules.js';
import { seededDeal } from '../../src/games/plan.js';
import { en } from '../../src/messages/catalogues/en.js';
import { goToMenu } from '../../src/navigation/navigation.js';
import { finishGame, openGame, openMenu, type TestApp } from '../support/app.js';
import { dealt, noon, recordOf, rulesWith, seeded, turning } from '../support/games.js';
import { newHome, saveIn, writeIn } from '../support/home.js';
import { photoFolder } from '../support/photos.js';
import { playDeck } from '../support/rounds.js';

describe('typing a row and a column', () => {
  const turned = (app: TestApp) =>
    turnedPlaces(app.game().view.phase).map((place) => labelsOf(app.game().view.rules, place));

  test.each(modes)('every card of %s turns at its second digit', async (mode) => {
    const record = seeded('', { mode, players: '1' });
    const app = await openGame(record);
    for (const place of record.start.cards.keys()) {
      const labels = labelsOf(record.start.rules, place);
      await app.press(labels.join(''));
      expect(turned(app).at(-1)).toEqual(labels);
    }
  });

  test.each([
    ['51', 'Row 5 is off the board'],
    ['15', 'Column 5 is off the board'],
    ['5 1\r', 'Row 5 is off the board'],
  ])('%j is refused as a whole, and the next card is the one typed', async (typed, refusal) => {
    const app = await openGame(seeded(''));
    await app.press(typed);
    expect(app.text()).toContain(refusal);
    expect(turned(app)).toEqual([]);
    await app.press('23');
    expect(turned(app)).toEqual([[2, 3]]);
  });

  test('on a large board, digits that may go on turn nothing yet', async () => {
    const app = await openGame(seeded('', { size: { rows: 12, columns: 12 } }));
    await app.press('21');
    expect(turned(app)).toEqual([]);
    await app.press('0');
    expect(turned(app)).toEqual([[2, 10]]);
  });
});

test('the clock starts with the first flip', async () => {
  const app = await openGame(seeded(''));
  await app.pass(65_400);
  expect(app.text()).toContain('0:00');
  await app.press(' ');
  await app.pass(3000);
  expect(app.text()).toContain('0:03');
});

test('a daily deal that is done shows its result again, and can be played uncounted', async () => {
  const app = await openMenu();
  await app.choose('Daily deal');
  await finishGame(app);
  const [shared = 'no line to share'] = /Memory daily .*slips/.exec(app.screen()) ?? [];
  await app.press('m');
  await app.choose('Daily deal');
  expect(app.screen()).toContain(shared);
  expect(app.screen()).toContain('Play again?');
  await app.press('\r');
  expect(app.text()).toContain('(not counted)');
});

test.each([
  ['1', /^ *$/],
  ['Ann', /[▀-▟]/],
])('alone as %s, par has a row of its own, and only a name has a plate', async (players, plate) => {
  const app = await openGame(seeded('', { players }));
  const lines = app.screen().split('\n');
  const row = lines.findIndex((line) => line.includes('par 12.4'));
  const panel = lines.map((line) => line.slice(lines[row]!.indexOf('par 12.4')));
  expect(panel.slice(row - 1, row + 2)).toEqual([
    expect.stringMatching(/^0 tries +0:00$/),
    'par 12.4',
    expect.stringMatching(plate),
  ]);
});

test.each([
  ['a list', () => writeIn(newHome(), 'two.txt', 'un\tone\nsix\t6'), en.rules.words],
  ['a folder', () => photoFolder('red', 'blue'), en.rules.winPair],
])('help from the menu gives the rule for %s', async (_, deckFor, rule) => {
  const app = await openMenu();
  const plan = { rules: rulesWith(), deal: seededDeal('1'), isRemembered: true };
  await playDeck(app.nav, plan, await deckFor());
  if (app.nav.screen()?.kind === 'menu') await app.press('\r');
  await goToMenu(app.nav);
  await app.press('?');
  expect(app.text()).toContain(rule);
});

test.each([
  [120, 24],
  [44, 10],
])('in %ix%i each seat shows its own wins and its own score', async (columns, rows) => {
  const home = newHome();
  const bensWin = (minutes: number) =>
    recordOf(dealt('1 1 / 2 2', { goAgain: true }), turning(0, 2, 0, 1, 2, 3), {
      startedAt: noon - minutes * 60_000,
    });
  saveIn(home, bensWin(2));
  const start = dealt('1 1 2 2 3 3 4 4 5 5', { goAgain: true });
  const app = await openGame(recordOf(start, turning(0, 1, 2, 3)), { home, columns, rows });
  expect(app.text().replace(/[▀-▟]+ /g, '')).toMatch(/Ann (↻ )?2 .*Ben ★ 0/);
});
