import { expect, test } from 'vitest';
import { range } from '../../src/arrays.js';
import { seededRandom } from '../../src/engine/random.js';
import { botSeat } from '../../src/engine/seats.js';
import { openPath } from '../../src/menus/lists-menu.js';
import { goToMenu, type Navigation, topScreen } from '../../src/menus/navigation.js';
import { gameScreen, mainMenuScreen, menuScreen, type Screen } from '../../src/menus/screens.js';
import { startGame } from '../../src/menus/start.js';
import { languageCodes } from '../../src/messages/wording.js';
import { gamePart } from '../../src/tui/game/keys.js';
import { createPainter } from '../../src/tui/terminal/painter.js';
import { openApp } from '../support/app.js';
import { dealt, noon, recordOf, rulesWith, turning } from '../support/games.js';
import { newHome, saveIn } from '../support/home.js';
import { cellsAfter, keys } from '../support/pty.js';
import { isLongRun } from '../support/runs.js';

const [runs, events] = isLongRun ? [120, 400] : [8, 80];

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

/** Between them, these start near every screen. */
const openings: ((nav: Navigation) => Screen | Promise<void>)[] = [
  ({ host }) => mainMenuScreen(host),
  (nav) =>
    startGame(
      nav,
      {
        rules: rulesWith({
          size: { rows: 2, columns: 2 },
          seats: [{ name: 'Mia', assisted: true }, botSeat('easy')],
        }),
      },
      { deck: 'animals' },
    ),
  async (nav) => {
    nav.reset(mainMenuScreen(nav.host));
    await openPath(nav, 'test/fixtures/lists/thai-hindi.csv', {
      rules: rulesWith({ players: 'Ann' }),
    });
  },
  (nav) => {
    nav.reset(mainMenuScreen(nav.host));
    nav.push(menuScreen({ name: 'setup' }));
    return Promise.resolve();
  },
  ({ host }) => ({ kind: 'replay', replay: host.replay() }),
  ({ host }) => ({ kind: 'stats', stats: host.stats(), person: 0, scroll: 0 }),
  ({ host }) => gameScreen(host.resume(host.latestUnfinished()!.id)),
  (nav) => startGame(nav, { rules: rulesWith() }, { deck: 'examples/french.csv' }),
];
const visited = new Set<string>();

function withTwoGames() {
  const [home, setup] = [newHome(), dealt('1 2 / 2 1')];
  saveIn(home, recordOf(setup, turning(0, 1, 0, 3, 1, 2), { startedAt: noon - 2 }));
  saveIn(home, recordOf(setup, turning(0, 3, 1, 2).slice(0, -1), { startedAt: noon - 1 }));
  return home;
}

test.each(range(runs))(
  'random input never spoils the screen, and Ctrl-C always answers (seed %i)',
  async (seed) => {
    const random = seededRandom(`monkey ${seed}`);
    const any = <T>(items: readonly T[]) => items[random(items.length)]!;
    const app = await openApp(openings[seed % openings.length]!, {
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
      else if (kind < 5)
        await app.press(keys.click(random(window().columns), random(window().rows)));
      else if (kind < 9) await app.pass(any([33, 400, 2000]));
      else await app.press(any(presses));
      if (app.hasQuit()) await goToMenu(app.nav);

      const top = topScreen(app.nav.store.getState())!;
      visited.add(
        top.kind === 'game'
          ? gamePart(top.round.store.getState())
          : top.kind === 'menu' && top.menu.name === 'preview'
            ? 'preview'
            : top.kind,
      );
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

test('those runs reached every kind of screen', () => {
  expect([...visited].sort().join(' ')).toBe(
    'board entry help menu new-words pause preview replay result review stats',
  );
});
