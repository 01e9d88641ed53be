import { Chalk } from 'chalk';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createPainter } from '../../../src/tui/terminal/painter.js';
import { cellsAfter } from '../../support/pty.js';

const window = { columns: 12, rows: 4 };
const chalk = new Chalk({ level: 3 });

test('after any frames, the screen is as if only the last had been printed', async () => {
  const span = fc
    .tuple(
      fc.constantFrom(
        String,
        chalk.bold,
        chalk.ansi256(32).bgAnsi256(61),
        chalk.red.underline,
        chalk.italic.bgHex('#123456'),
        chalk.dim.strikethrough.inverse,
      ),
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
      expect(await cellsAfter(output, window)).toEqual(
        await cellsAfter(frames.at(-1)!.join('\r\n'), window),
      );
    }),
    { numRuns: 300 },
  );
});
