import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { at } from '../src/arrays.js';
import { tabulate } from '../src/text/width.js';

export const game = 'dist/memory.cjs';

export function quantile(samples: readonly number[], share: number): number {
  const sorted = samples.toSorted((a, b) => a - b);
  return at(sorted, Math.ceil(samples.length * share) - 1);
}

export const median = (samples: readonly number[]): number => quantile(samples, 0.5);

const scratch = mkdtempSync(join(tmpdir(), 'memory-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

export const scratchFolder = (): string => mkdtempSync(join(scratch, 'home-'));

export function printMachine(): void {
  console.log(
    `Node ${process.version}, ${process.platform}, ${cpus().length} x ${cpus()[0]?.model}`,
  );
}

export function printTable(rows: readonly string[][]): void {
  console.log(`\n${tabulate(rows).join('\n')}`);
}
