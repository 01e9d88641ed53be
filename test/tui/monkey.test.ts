import { expect, test } from 'vitest';
import { range } from '../../src/arrays.js';
import { seededRandom } from '../../src/engine/random.js';
import { botSeat } from '../../src/engine/seats.js';
import { readStats } from '../../src/games/read-stats.js';
import { openReplay } from '../../src/games/replay.js';
import { contentOf } from '../../src/menus/content.js';
import { openPath } from '../../src/menus/folder-menu.js';
import { languageCodes } from '../../src/messages/wording.js';
import { goToMenu, type Navigation } from '../../src/navigation/navigation.js';
import {
  entryScreen,
  helpScreen,
  mainMenuScreen,
  menuScreen,
  type Screen,
} from '../../src/navigation/screens.js';
import { createPainter } from '../../src/tui/terminal/painter.js';
import { isUsable } from '../../src/tui/ui.js';
import { openApp, type TestApp } from '../support/app.js';
import { dealt, noon, recordOf, rulesWith, turning } from '../support/games.js';
import { newHome, saveIn } from '../support/home.js';
import { cellsAfter, keys } from '../support/pty.js';
import { playDeck, resumeOn } from '../support/rounds.js';
import { isLongRun } from '../support/runs.js';

/** From each opening. */
const runs = isLongRun ? 11 : 1;
const events = isLongRun ? 400 : 60;

const presses = [
  ...Object.values(keys).filter((key) => typeof key === 'string' && key !== keys.ctrlC),
  ...'  \r\r\r\t\x7fjjjlh1234?rvmyné',
  keys.right,
  keys.down,
  '\x1b[6~',
  '\x1b[<65;1;1M',
] as string[];
const pastes = [
  '2 3\n',
  'chat - cat\nน้ำ - water\n🐶 = 日本\n',
  'so long, and\x1b[2J so on',
  'examples/french.csv\n',
  'x'.repeat(5000),
];

function overMainMenu(nav: Navigation, screen: Screen): undefined {
  nav.reset(mainMenuScreen(nav.host));
  nav.push(screen);
}

type Opening = (nav: Navigation) => Screen | undefined | Promise<void>;

const small = { rows: 2, columns: 2 };
const family = [{ name: 'Mia', assisted: true }, botSeat('easy')] as const;

/** By the screen on which each starts, so that every screen is tried whatever the keys do. */
const openings: Record<string, Opening> = {
  menu: ({ host }) => mainMenuScreen(host),
  setup: (nav) => overMainMenu(nav, menuScreen({ name: 'setup', kind: 'family' })),
  entry: (nav) => overMainMenu(nav, entryScreen({ name: 'names' })),
  help: (nav) => overMainMenu(nav, helpScreen(nav.host.settings.getState().last)),
  preview: async (nav) => {
    nav.reset(mainMenuScreen(nav.host));
    await openPath(nav, 'test/fixtures/lists/thai-hindi.csv');
  },
  board: (nav) => playDeck(nav, { rules: rulesWith({ size: small, seats: family }) }, 'animals'),
  'new words': (nav) => playDeck(nav, { rules: rulesWith() }, 'examples/french.csv'),
  check: (nav) => playDeck(nav, { rules: rulesWith({ players: 'Ann' }) }, 'examples/french.csv'),
  'last pair': (nav) => resumeOn(nav, nav.host.history.latestUnfinished()!.id),
  replay: ({ host }) => ({ kind: 'replay', replay: openReplay(host) }),
  review: ({ host }) => ({ kind: 'review', result: openReplay(host).result, scroll: 0 }),
  stats: async ({ host }) => ({
    kind: 'stats',
    stats: await readStats(host),
    person: 0,
    scroll: 0,
  }),
};
const cases = Object.keys(openings).flatMap((name) => range(runs).map((seed) => ({ name, seed })));

/** Exactly one row of a menu is marked, and it is the entry that Enter would choose. */
function expectTrueMark(app: TestApp) {
  const top = app.nav.screen();
  if (top?.kind !== 'menu' || !isUsable(app.ui.display.getState().window)) return;
  const { label } = contentOf(top.menu, app.nav).items[top.index]!;
  const marked = [...app.screen().matchAll(/▸ (.*)/g)].map(([, row]) =>
    row!.slice(0, label.length),
  );
  const isUnderNotice = marked.length === 0 && app.ui.display.getState().notice.length > 0;
  if (isUnderNotice) return;
  expect(marked).toHaveLength(1);
  expect(label.slice(0, 20)).toBe(marked[0]!.slice(0, 20));
}

function withTwoGames() {
  const home = newHome();
  const start = dealt('1 2 / 2 1');
  saveIn(home, recordOf(start, turning(0, 1, 0, 3, 1, 2), { startedAt: noon - 2 }));
  saveIn(home, recordOf(start, turning(0, 3, 1, 2).slice(0, -1), { startedAt: noon - 1 }));
  return home;
}

test.each(cases)(
  'random input never spoils the screen, and Ctrl-C always answers ($name, seed $seed)',
  async ({ name, seed }) => {
    const random = seededRandom(`monkey ${name} ${seed}`);
    const any = <T>(items: readonly T[]) => items[random(items.length)]!;
    const app = await openApp(openings[name]!, {
      animation: true,
      home: withTwoGames(),
      depth: any(['true', 'table', 'none'] as const),
      language: any(languageCodes),
    });
    const window = () => app.ui.display.getState().window;
    let output = '';
    const painter = createPainter((text) => (output += text), window);

    for (const event of range(events)) {
      const kind = random(20);
      if (kind === 0) {
        await app.resize(any([1, 39, 40, 61, 80, 80, 120]), any([1, 9, 12, 12, 24, 24, 40]));
        output = '';
        painter.repaint();
      } else if (kind === 1) await app.press(`\x1b[200~${any(pastes)}\x1b[201~`);
      else if (kind < 5) {
        await app.press(keys.click(random(window().columns), random(window().rows)));
      } else if (kind < 9) await app.pass(any([33, 400, 2000]));
      else await app.press(any(presses));
      if (app.hasQuit()) await goToMenu(app.nav);

      await app.pass(0);
      expectTrueMark(app);
      painter.paint(app.frame());
      expect(app.screen()).not.toContain('ERROR');
      if (event % 10 > 0) continue;
      let fresh = '';
      createPainter((text) => (fresh += text), window).paint(app.frame());
      expect(await cellsAfter(output, window())).toEqual(await cellsAfter(fresh, window()));
    }
    await app.press(keys.ctrlC);
    expect(app.hasQuit()).toBe(true);
  },
);
