import { setImmediate } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';
import chalk from 'chalk';
import { render } from 'ink-testing-library';
import { onTestFinished, vi } from 'vitest';
import { stepped } from '../../src/arrays.js';
import { labelsOf } from '../../src/engine/rules.js';
import { turnedCards } from '../../src/engine/view.js';
import { contentOf } from '../../src/menus/content.js';
import { type Language, loadWording } from '../../src/messages/wording.js';
import { createNavigation, type Navigation } from '../../src/navigation/navigation.js';
import { mainMenuScreen, type Screen } from '../../src/navigation/screens.js';
import { speakGames } from '../../src/navigation/sound.js';
import type { GameRecord } from '../../src/saves/record.js';
import { isComputersTurn } from '../../src/store/board-state.js';
import type { Voice } from '../../src/system/voice.js';
import { App } from '../../src/tui/App.js';
import { createKeyHandler, showOrHideGame } from '../../src/tui/keys.js';
import { showNotices } from '../../src/tui/parts/TopLine.js';
import type { ColourDepth } from '../../src/tui/terminal/colours.js';
import { createKeyDecoder } from '../../src/tui/terminal/key-decoder.js';
import { createTheme } from '../../src/tui/theme.js';
import { createUi } from '../../src/tui/ui.js';
import { newHome, saveIn, testHost, testVoice } from './home.js';
import { bestCard, resumeOn, stepCounter } from './rounds.js';

export interface AppOptions {
  columns?: number;
  rows?: number;
  ascii?: boolean;
  depth?: ColourDepth;
  debug?: boolean;
  animation?: boolean;
  home?: string;
  language?: Language;
  voice?: Voice;
  sound?: boolean;
}

type Opening = (nav: Navigation) => Screen | undefined | Promise<Screen> | Promise<void>;

chalk.level = 3;

/**
 * The whole full-screen game on a test clock, drawn by ink-testing-library. Nothing here forces a
 * render, so a component that has stopped subscribing shows a stale screen.
 */
export async function openApp(opening: Opening, options: AppOptions = {}) {
  const {
    columns = 80,
    rows = 24,
    ascii = false,
    depth = 'table',
    debug = false,
    animation = false,
    home = newHome(),
    language = 'en',
    voice = testVoice(),
    sound,
  } = options;
  const { host, clock } = testHost({
    pace: 'animated',
    debug,
    animation,
    home,
    voice,
    sound,
    window: () => ({ columns, rows }),
  });
  const wording = await loadWording(language, ascii ? 'ascii' : 'unicode');
  const nav = createNavigation(host, wording);
  const first = await opening(nav);
  if (first) nav.reset(first);
  const ui = createUi(nav, createTheme(ascii, depth), { columns, rows });
  const onKey = createKeyHandler(ui, { suspend: vi.fn(), repaint: vi.fn() });
  const stopNotices = showNotices(ui);
  onTestFinished(speakGames(nav));
  showOrHideGame(ui);
  const ink = render(undefined as never);
  Object.defineProperty(ink.stdout, 'columns', { get: () => ui.display.getState().window.columns });
  ink.rerender(<App ui={ui} />);
  await setImmediate();
  onTestFinished(() => {
    ink.unmount();
    stopNotices();
  });

  const frame = () => ink.lastFrame() ?? '';
  const screen = () => stripVTControlCharacters(frame());
  async function press(input: string) {
    const decoder = createKeyDecoder();
    for (const key of [...decoder.push(Buffer.from(input)), ...decoder.flush()]) {
      // As on a terminal, keys that arrive together are not drawn one by one.
      const handling = onKey(key);
      if (handling) await handling;
    }
    await setImmediate();
  }
  /** A label may be shortened, but one that is whole goes before others that begin with it. */
  function keysTo(label: string) {
    const top = nav.screen();
    const items = top?.kind === 'menu' ? contentOf(top.menu, nav).items : [];
    const labels = items.map((item) => item.label);
    const whole = labels.indexOf(label);
    const index = whole >= 0 ? whole : labels.findIndex((one) => one.startsWith(label));
    if (top?.kind !== 'menu' || index < 0) throw new Error(`No entry ${label}:\n${screen()}`);
    return '\x1b[B'.repeat(stepped(index, -top.index, labels.length));
  }
  return {
    ui,
    nav,
    host,
    clock,
    frame,
    screen,
    press,
    /** The screen as running text. */
    text: () => screen().replace(/\s+/g, ' '),
    hasQuit: () => !nav.screen(),
    async pass(milliseconds: number) {
      clock.pass(milliseconds);
      await setImmediate();
    },
    async resize(columns: number, rows: number) {
      ui.display.setState({ window: { columns, rows } });
      showOrHideGame(ui);
      await setImmediate();
    },
    /** Goes down a menu to each of these entries, and chooses it. */
    async choose(...labels: string[]) {
      for (const label of labels) await press(`${keysTo(label)}\r`);
    },
    goTo: (label: string) => press(keysTo(label)),
    game() {
      const top = nav.screen();
      if (top?.kind !== 'game') throw new Error(`The screen is a ${top?.kind}:\n${screen()}`);
      return top.round.store.getState();
    },
  };
}

export type TestApp = Awaited<ReturnType<typeof openApp>>;

export function openMenu(options?: AppOptions) {
  return openApp(({ host }) => mainMenuScreen(host), options);
}

export function openGame(record: GameRecord, options: AppOptions = {}) {
  const { home = newHome() } = options;
  saveIn(home, record);
  return openApp((nav) => resumeOn(nav, record.id), {
    ...options,
    home,
  });
}

/** Clears the board with a perfect memory, by typing each card. */
export async function finishGame(app: TestApp) {
  const seen = new Map<number, number>();
  const step = stepCounter();
  while (app.game().view.phase.kind !== 'over') {
    step();
    const { view } = app.game();
    if (view.phase.kind === 'revealing' || isComputersTurn(view)) {
      await app.pass(2000);
      continue;
    }
    const place = bestCard(view, seen);
    await app.press(`${labelsOf(view.rules, place).join(' ')}\r`);
    seen.set(place, turnedCards(app.game().view).at(-1)!.pair);
  }
}
