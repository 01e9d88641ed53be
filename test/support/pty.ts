import { fileURLToPath } from 'node:url';
import { type IPty, spawn } from '@lydell/node-pty';
import { Unicode11Addon } from '@xterm/addon-unicode11';
import xterm, { type Terminal } from '@xterm/headless';
import { range } from '../../src/arrays.js';
import type { WindowSize } from '../../src/system/window.js';
import type {} from '../../src/tui/terminal/cells.js';

export const memoryBin = fileURLToPath(new URL('../../dist/memory.cjs', import.meta.url));

export const keys = {
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  left: '\x1b[D',
  enter: '\r',
  escape: '\x1b',
  ctrlC: '\x03',
  ctrlZ: '\x1a',
  click: (x: number, y: number) => `\x1b[<0;${x + 1};${y + 1}M\x1b[<0;${x + 1};${y + 1}m`,
};

export interface PtyOptions {
  columns?: number;
  rows?: number;
  env?: Record<string, string>;
}

type Expectation = string | RegExp | ((screen: string) => unknown);

/** A program on a real pseudo-terminal, with an emulator that shows what a player would see. */
export class Session {
  readonly terminal: Terminal;
  readonly pty: IPty;
  readonly exited: Promise<number>;
  /** All that the program has written. */
  output = '';
  private readonly watchers = new Set<() => void>();

  constructor(file: string, args: string[], { columns = 80, rows = 24, env }: PtyOptions) {
    this.terminal = new xterm.Terminal({
      cols: columns,
      rows,
      allowProposedApi: true,
      logLevel: 'off',
    });
    this.terminal.loadAddon(new Unicode11Addon());
    this.terminal.unicode.activeVersion = '11';
    this.pty = spawn(file, args, {
      name: env?.TERM ?? 'xterm-256color',
      cols: columns,
      rows,
      env: { PATH: process.env.PATH, HOME: env?.MEMORY_HOME, LANG: 'C.UTF-8', ...env },
    });
    this.pty.onData((data) => {
      this.output += data;
      this.terminal.write(data, () => this.watchers.forEach((watcher) => watcher()));
    });
    this.exited = new Promise((resolve) =>
      this.pty.onExit(({ exitCode, signal }) =>
        this.terminal.write('', () => resolve(signal ? -signal : exitCode)),
      ),
    );
  }

  private lines(from: number): string {
    const { active } = this.terminal.buffer;
    const lines = [];
    for (let y = from; y < active.length; y++) {
      lines.push(active.getLine(y)?.translateToString(true).trimEnd());
    }
    return lines.join('\n');
  }

  get screen(): string {
    return this.lines(this.terminal.buffer.active.baseY);
  }

  /** The screen and all that has scrolled off it. */
  get history(): string {
    return this.lines(0);
  }

  get modes() {
    return {
      screen: this.terminal.buffer.active.type,
      mouse: this.terminal.modes.mouseTrackingMode !== 'none',
      wraps: this.terminal.modes.wraparoundMode,
      cursor: this.output.lastIndexOf('\x1b[?25h') >= this.output.lastIndexOf('\x1b[?25l'),
    };
  }

  /** The screen cells at which a text starts. */
  find(text: string): { x: number; y: number }[] {
    const { cols, rows, buffer } = this.terminal;
    const found = [];
    for (let y = 0; y < rows; y++) {
      const line = buffer.active.getLine(buffer.active.baseY + y);
      for (let x = 0; x < cols; x++) {
        if (line?.getCell(x)?.getWidth() && line.translateToString(false, x).startsWith(text)) {
          found.push({ x, y });
        }
      }
    }
    return found;
  }

  waitFor(expected: Expectation): Promise<string> {
    const holds = (screen: string): unknown => {
      if (typeof expected === 'function') return expected(screen);
      return typeof expected === 'string' ? screen.includes(expected) : expected.test(screen);
    };
    return new Promise((resolve, reject) => {
      const watcher = (): void => {
        if (!holds(this.screen)) return;
        clearTimeout(timeout);
        this.watchers.delete(watcher);
        resolve(this.screen);
      };
      const fail = (): void => reject(new Error(`Never saw ${expected}:\n${this.screen}`));
      const timeout = setTimeout(fail, 20_000);
      void this.exited.then(() => {
        watcher();
        clearTimeout(timeout);
        fail();
      });
      this.watchers.add(watcher);
      watcher();
    });
  }

  /** Types, and then waits for a screen. */
  press(input: string, expected: Expectation): Promise<string> {
    this.pty.write(input);
    return this.waitFor(expected);
  }

  resize(columns: number, rows: number): void {
    this.terminal.resize(columns, rows);
    this.pty.resize(columns, rows);
  }

  /** Gives the exit status, or minus the number of the signal that killed it. */
  kill(signal = 'SIGKILL'): Promise<number> {
    // Windows has no signals, and node-pty throws if it is given one.
    this.pty.kill(process.platform === 'win32' ? undefined : signal);
    return this.exited;
  }
}

/** What a terminal shows after this output: each cell with its look. */
export async function cellsAfter(output: string, window: WindowSize) {
  const terminal = new xterm.Terminal({
    cols: window.columns,
    rows: window.rows,
    allowProposedApi: true,
  });
  terminal.loadAddon(new Unicode11Addon());
  terminal.unicode.activeVersion = '11';
  await new Promise<void>((resolve) => terminal.write(`\x1b[?7l${output}`, resolve));
  return range(window.rows).map((y) =>
    range(window.columns).map((x) => {
      const cell = terminal.buffer.active.getLine(y)!.getCell(x)!;
      return cell.getWidth() === 0
        ? ''
        : `${cell.getChars() || ' '} ${cell.getFgColor()} ${cell.getBgColor()} ${[cell.isBold(), cell.isDim(), cell.isItalic(), cell.isUnderline(), cell.isStrikethrough(), cell.isInverse()].map(Boolean)}`;
    }),
  );
}
