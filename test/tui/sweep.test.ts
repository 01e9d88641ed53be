import type { DOMElement } from 'ink';
import { describe, expect, test } from 'vitest';
import { range } from '../../src/arrays.js';
import { type Random, seededRandom } from '../../src/engine/random.js';
import { numberedSeats } from '../../src/engine/seats.js';
import { seededDeal } from '../../src/games/plan.js';
import { contentOf } from '../../src/menus/content.js';
import type { Messages } from '../../src/messages/catalogues/en.js';
import { instructions } from '../../src/messages/game.js';
import { languageCodes } from '../../src/messages/wording.js';
import type { ScreenOf } from '../../src/navigation/screens.js';
import type { WindowSize } from '../../src/system/window.js';
import { widest } from '../../src/text/width.js';
import { gamePart } from '../../src/tui/game/keys.js';
import type {} from '../../src/tui/terminal/cells.js';
import { smallestWindow } from '../../src/tui/ui.js';
import { finishGame, openApp, openMenu, type TestApp } from '../support/app.js';
import { dealt, noon, recordOf, rulesWith, turning } from '../support/games.js';
import { newHome, saveIn, writeIn } from '../support/home.js';
import { photoFolder } from '../support/photos.js';
import { keys } from '../support/pty.js';
import { playDeck } from '../support/rounds.js';

/** The texts that lie outside the window, but for those in a box that scrolls or cuts them. */
function textsOutside(box: DOMElement, window: WindowSize, x = 0, y = 0): string[] {
  const { left, top, width, height } = box.yogaNode!.getComputedLayout();
  if (box.nodeName === 'ink-text') {
    const isInside = x + left >= 0 && x + left + width <= window.columns;
    const isAbove = y + top >= 0 && y + top + height <= window.rows;
    return isInside && isAbove ? [] : [`${width}x${height} at ${x + left},${y + top}`];
  }
  const cuts = [box.style.overflowX, box.style.overflowY].includes('hidden');
  if (cuts && height < window.rows) return [];
  const boxes = box.childNodes.filter((child) => child.nodeName !== '#text');
  return boxes.flatMap((child) => textsOutside(child as DOMElement, window, x + left, y + top));
}

/** Nothing runs over an edge, the last row says how to leave, and these texts are whole. */
function expectFit(app: TestApp, ...texts: string[]) {
  const { window } = app.ui.display.getState();
  const lines = app.screen().split('\n');
  expect(lines, app.screen()).toHaveLength(window.rows);
  expect(widest(lines)).toBeLessThanOrEqual(window.columns);
  expect(textsOutside(app.ui.root.current!, window), app.screen()).toEqual([]);
  expect(lines.at(-1), app.screen()).toMatch(
    new RegExp(`${app.nav.wording().t.keyNames.escape}|q `),
  );
  for (const text of texts) expect(app.text()).toContain(text.replace(/\s+/g, ' '));
  if (app.ui.theme.isAscii) expect(app.screen()).toMatch(/^[ -~\n]+$/);
}

/** In the smallest window and in one by chance, and with these texts whole in the two usual ones. */
async function sweep(app: TestApp, random: Random, ...texts: string[]) {
  await app.resize(smallestWindow.columns, smallestWindow.rows);
  expectFit(app);
  await app.resize(smallestWindow.columns + random(90), smallestWindow.rows + random(30));
  expectFit(app);
  await app.resize(80, 24);
  expectFit(app, ...texts);
  await app.resize(40, 12);
  expectFit(app, ...texts);
}

async function expectEveryEntry(app: TestApp) {
  const { menu, index } = app.nav.screen() as ScreenOf<'menu'>;
  const { items } = contentOf(menu, app.nav);
  for (const step of range(items.length)) {
    const { label, about = '', deck } = items[(index + step) % items.length]!;
    // A deck's remark is a sample of its cards, which may be cut short.
    expectFit(app, label, deck ? '' : about);
    await app.press(keys.down);
  }
}

/** By menu: the entries that lead to it from the main one. */
const menus: Record<string, (t: Messages) => string[]> = {
  'the main menu': () => [],
  'Play with pictures': (t) => [t.menu.family],
  'Play the computer': (t) => [t.menu.computer],
  'the players': (t) => [t.menu.friends, t.menu.players],
  'the cards': (t) => [t.menu.friends, t.menu.deck],
  More: (t) => [t.menu.friends, t.menu.more],
  'the modes': (t) => [t.menu.friends, t.menu.more, t.menu.mode],
  Settings: (t) => [t.menu.settings],
  'Word lists': (t) => [t.menu.lists],
  'the first words': (t) => [t.menu.lists, t.lists.pictureWords],
};

const fourPairs = 'un,one\ndeux,two\nsix,6\ndix,ten';

async function openList(app: TestApp, t: Messages, contents: string) {
  await app.choose(t.menu.lists, t.lists.browse);
  await app.press(`\x1b[200~${writeIn(newHome(), 'list.txt', contents)}\x1b[201~`);
}

const lastPairShowing = () =>
  recordOf(dealt('1 1 / 2 2', { players: '2' }), turning(0, 1, 2, 3).slice(0, -1), {
    startedAt: noon - 1,
  });

async function finishSavedGame(app: TestApp, t: Messages) {
  saveIn(app.host.home, lastPairShowing());
  await app.press('\rqm');
  await app.choose(t.menu.resume);
  await app.pass(3000);
}

/** By screen: the way to it from the main menu, which gives the texts that it must show whole. */
const screens: Record<string, (app: TestApp, t: Messages) => Promise<string[]>> = {
  async help(app, t) {
    await app.press('?');
    return [t.rules.turnPasses];
  },
  async 'typing pairs'(app, t) {
    await app.choose(t.menu.lists, t.lists.type);
    return [t.lists.aboutTyping];
  },
  async "a list's preview"(app, t) {
    await openList(app, t, 'un,one,eins\nsix,6,sechs\ndix,ten,zehn');
    await expectEveryEntry(app);
    return [t.lists.whichLooksRight, 'un = one'];
  },
  async 'asking for an example'(app, t) {
    await openList(app, t, fourPairs);
    await app.choose(t.lists.readAnotherWay);
    return [t.lists.aboutExample, 'un,one'];
  },
  async 'an example that is not found'(app, t) {
    await openList(app, t, fourPairs);
    await app.choose(t.lists.readAnotherWay);
    await app.press('un = uno\r');
    return [t.lists.notFound(['"uno"']), t.lists.saveInTwoColumns];
  },
  async 'My words'(app, t) {
    await openList(app, t, fourPairs);
    await app.choose(t.myWords.title);
    return [t.myWords.standings.new, t.myWords.howToFind];
  },
  async 'starting afresh'(app, t) {
    await openList(app, t, fourPairs);
    await app.choose(t.myWords.title, t.myWords.afresh);
    return [t.myWords.aboutAfresh(t.player(1)), t.myWords.startAfresh];
  },
  async 'the offer of one meaning'(app, t) {
    await openList(app, t, 'un;a, one\ndeux;two\nsix;6\ndix;ten');
    await app.choose(t.quiz.title);
    await app.press('one\r');
    return [t.quiz.oneMeaning, t.quiz.theCard('a, one')];
  },
  async 'a question'(app, t) {
    await openList(app, t, fourPairs);
    await app.choose(t.quiz.title);
    return [t.quiz.howTo, t.quiz.left(4)];
  },
  async 'a turned card'(app, t) {
    await openList(app, t, fourPairs);
    await app.choose(t.quiz.title);
    await app.press('zz\r');
    return [t.quiz.didYouKnow, t.quiz.youTyped('zz'), 'one'];
  },
  async 'the end of a quiz'(app, t) {
    await openList(app, t, fourPairs);
    await app.choose(t.quiz.title);
    await app.press('zz\r\x1b');
    return [t.quiz.score(0, 1), t.quiz.playMissed];
  },
  async 'the board'(app, t) {
    await app.press('\r');
    const rules = instructions(rulesWith(), 'twins', true, app.nav.wording());
    return [t.namePick.first(t.player(1)), ...rules.split(/\s/)];
  },
  async 'the pause'(app, t) {
    await app.press('\rq');
    return [t.pause.question, t.pause.keepPlaying, t.menu.quit];
  },
  async 'the result'(app, t) {
    await finishSavedGame(app, t);
    return [t.result.question, t.result.again, t.menu.quit];
  },
  async 'the review'(app, t) {
    await finishSavedGame(app, t);
    await app.press('r');
    return [t.review.title];
  },
  async 'the next game'(app, t) {
    await finishSavedGame(app, t);
    await app.press(t.commands.yes[0]!);
    return [t.namePick.first(t.player(2))];
  },
  async 'the statistics'(app, t) {
    saveIn(app.host.home, recordOf(dealt('1 1', { players: '2' }), turning(0, 1)));
    await app.choose(t.menu.history, t.player(1));
    return [t.stats.totals(1, 0)];
  },
  async 'a replay'(app, t) {
    saveIn(app.host.home, lastPairShowing());
    await app.choose(t.menu.history, t.menu.replay, t.player(1));
    return [t.replay.dealt];
  },
};

/** By kind of deck: its name or path. */
const decks: Record<string, () => string | Promise<string>> = {
  numbers: () => 'numbers',
  letters: () => 'letters',
  pictures: () => 'animals',
  sums: () => 'times',
  case: () => 'case',
  'picture words': () => 'words-fr',
  'a list': () => writeIn(newHome(), 'list.txt', `${fourPairs}\n${'la '.repeat(20)},the long one`),
  'a folder': () => photoFolder('red', 'green', 'blue', 'yellow'),
};

describe.each(languageCodes)('in %s', (language) => {
  /** Each case has windows of its own, and one in three is drawn in ASCII. */
  function caseOf(name: string) {
    const random = seededRandom(`${language} ${name}`);
    return { random, options: { language, columns: 40, rows: 12, ascii: random(3) === 0 } };
  }

  test.each(Object.entries(menus))('every entry of %s fits', async (name, way) => {
    const { random, options } = caseOf(name);
    const app = await openMenu(options);
    await app.choose(...way(app.nav.wording().t));
    await sweep(app, random);
    await expectEveryEntry(app);
  });

  test.each(Object.entries(screens))('%s fits', async (name, open) => {
    const { random, options } = caseOf(name);
    const app = await openMenu(options);
    await sweep(app, random, ...(await open(app, app.nav.wording().t)));
  });

  test.each(Object.entries(decks))('a whole game of %s fits', async (name, deckFor) => {
    const { random, options } = caseOf(name);
    const deck = await deckFor();
    const rules = rulesWith({ size: { rows: 2, columns: 3 }, seats: numberedSeats(1 + random(3)) });
    const app = await openApp((nav) => playDeck(nav, { rules, deal: seededDeal(name) }, deck), {
      ...options,
      ascii: false,
    });
    if (app.nav.screen()?.kind === 'menu') await app.press('\r');
    if (gamePart(app.game()) !== 'board') {
      await sweep(app, random);
      await app.press('\r');
    }
    await app.press('1112');
    await sweep(app, random);
    await finishGame(app);
    await app.pass(3000);
    await sweep(app, random);
  });
});

test('what goes wrong with saved files is told in German too', async () => {
  const home = newHome();
  writeIn(home, 'settings.json', '{');
  writeIn(home, 'unfinished', 'in the way');
  const app = await openMenu({ home, language: 'de' });
  await app.press('\r ');
  await app.host.autosave.pending();
  expect(app.host.notices.told()).toEqual([
    expect.stringContaining('beschädigt'),
    expect.stringContaining('nichts speichern'),
  ]);
});
