import { Unicode11Addon } from '@xterm/addon-unicode11';
import xterm from '@xterm/headless';
import { Chalk } from 'chalk';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../../../src/arrays.js';
import { createPainter } from '../../../src/tui/terminal/painter.js';

const window = { columns: 12, rows: 4 };
const chalk = new Chalk({ level: 2 });

async function cellsAfter(output: string) {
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
        : `${cell.getChars() || ' '} ${cell.getFgColor()} ${cell.getBgColor()} ${cell.isBold()}`;
    }),
  );
}

test('after any frames, the screen is as if only the last had been printed', async () => {
  const span = fc
    .tuple(
      fc.constantFrom(String, chalk.bold, chalk.ansi256(32).bgAnsi256(61)),
      fc.constantFrom('a ', '  ', '│x', '日', '🐶', 'e\u0301b'),
    )
    .map(([paint, text]) => paint(text));
  const frame = fc.array(
    fc.array(span, { maxLength: 6 }).map((spans) => spans.join('')),
    { maxLength: 4 },
  );
  await fc.assert(
    fc.asyncProperty(fc.array(frame, { minLength: 1, maxLength: 4 }), async (frames) => {
      let output = '';
      const painter = createPainter(
        (text) => (output += text),
        () => window,
      );
      frames.forEach((lines) => painter.paint(lines.join('\n')));
      expect(await cellsAfter(output)).toEqual(await cellsAfter(frames.at(-1)!.join('\r\n')));
    }),
    { numRuns: 300 },
  );
});
