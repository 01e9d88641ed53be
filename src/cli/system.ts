import { randomInt } from 'node:crypto';
import { realpathSync } from 'node:fs';
import { dirname } from 'node:path';
import { at, range } from '../arrays.js';
import type { Clock } from '../system/clock.js';
import { safeJson } from '../text/safe-text.js';
import { wrap } from '../text/width.js';

export const systemClock: Clock = {
  now: () => Date.now(),
  monotonic: () => Number(process.hrtime.bigint() / 1000n) / 1000,
  after(milliseconds, run) {
    const timer = setTimeout(run, milliseconds);
    return () => clearTimeout(timer);
  },
};

/** Without the letters and digits that are easy to mistake for each other. */
const seedAlphabet = 'abcdefghjkmnpqrstuvwxyz23456789';
const seedLength = 16;

/** For output that is not a terminal, and so has no width. */
const pipeWidth = 100;

export function entropy(): string {
  return range(seedLength)
    .map(() => seedAlphabet.charAt(randomInt(seedAlphabet.length)))
    .join('');
}

export function print(lines: readonly string[]): void {
  process.stdout.write(`${lines.join('\n')}\n`);
}

/** On a terminal, long lines break between words. */
export function printProse(lines: readonly string[]): void {
  const { columns } = process.stdout;
  print(columns ? lines.flatMap((line) => wrap(line, columns)) : lines);
}

export function printJson(value: object): void {
  print([safeJson(value)]);
}

export function warn(message: string): void {
  process.stderr.write(`${message}\n`);
}

/** Writes over the line that standard error is on, where that is a terminal. */
export function showProgress(line = ''): void {
  if (process.stderr.isTTY) process.stderr.write(`\r${line}\x1b[K`);
}

export function outputWidth(): number {
  return process.stdout.columns || pipeWidth;
}

/** The command is dist/memory.cjs, however it is linked to. */
const commandPath = realpathSync(at(process.argv, 1));
export const installFolder = dirname(dirname(commandPath));
