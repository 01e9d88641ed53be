import { stripVTControlCharacters } from 'node:util';
import { render } from 'ink-testing-library';
import { onTestFinished, vi } from 'vitest';
import type { GameRecord } from '../../src/saves/record.js';
import type { Host, Opening } from '../../src/store/host.js';
import { App } from '../../src/tui/App.js';
import { startUi } from '../../src/tui/start.js';
import { createKeyDecoder } from '../../src/tui/terminal/key-decoder.js';
import { createTheme } from '../../src/tui/theme.js';
import { topScreen } from '../../src/tui/ui.js';
import { newHome, saveIn, testHost } from './home.js';

export interface AppOptions {
  columns?: number;
  rows?: number;
  ascii?: boolean;
  colour?: boolean;
  debug?: boolean;
  home?: string;
}

/** The whole full-screen game on a test clock, drawn by ink-testing-library. */
export function openApp(opening: (host: Host) => Opening, options: AppOptions = {}) {
  const {
    columns = 80,
    rows = 24,
    ascii = false,
    colour = true,
    debug = false,
    home = newHome(),
  } = options;
  const { host, clock } = testHost({ pace: 'animated', debug, home });
  const quit = vi.fn();
  const theme = createTheme({ ascii, colour });
  const controls = { suspend: vi.fn(), repaint: vi.fn() };
  const { ui, press, stop } = startUi(
    opening(host),
    { host, theme, quit, window: { columns, rows } },
    controls,
  );
  const ink = render(<App ui={ui} />);
  onTestFinished(() => {
    ink.unmount();
    stop();
  });
  const frame = () => {
    ink.rerender(<App ui={ui} />);
    return ink.lastFrame() ?? '';
  };
  return {
    ui,
    host,
    clock,
    quit,
    frame,
    screen: () => stripVTControlCharacters(frame()),
    resize: (columns: number, rows: number) => ui.store.setState({ window: { columns, rows } }),
    async press(input: string) {
      const decoder = createKeyDecoder();
      for (const key of [...decoder.push(Buffer.from(input)), ...decoder.flush()]) await press(key);
    },
    table() {
      const screen = topScreen(ui.store.getState());
      if (screen.kind !== 'game') throw new Error(`The screen is a ${screen.kind}:\n${frame()}`);
      return screen.round.store.getState();
    },
  };
}

export function openGame(record: GameRecord, options: AppOptions = {}) {
  const home = newHome();
  saveIn(home, record);
  return openApp((host) => ({ round: host.resume(record.id) }), { ...options, home });
}
