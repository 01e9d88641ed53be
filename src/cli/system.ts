import { randomInt } from 'node:crypto';
import { range } from '../arrays.js';
import { dataFolder } from '../saves/folders.js';
import { createLibrary, type Library } from '../saves/library.js';
import { createNotices } from '../saves/notices.js';
import type { Clock } from '../store/clock.js';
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

export function entropy(): string {
  return range(16)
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
  print([JSON.stringify(value)]);
}

export function warn(message: string): void {
  process.stderr.write(`${message}\n`);
}

export function outputWidth(): number {
  return process.stdout.columns || 100;
}

export function openLibrary(): Library {
  return createLibrary(dataFolder(process.env), createNotices(warn).tell);
}
