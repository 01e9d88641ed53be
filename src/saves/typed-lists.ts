import { appendFileSync, existsSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { TextPair } from '../decks/word-list.js';
import { causeOf } from '../problem.js';
import { unusable } from '../system/read-file.js';
import { utcDate } from './record.js';

/** Where a typed word list goes: a name that no file has yet. */
export function newListPath(home: string, now: number): string {
  const folder = join(home, 'lists');
  for (let count = 1; ; count++) {
    const suffix = count > 1 ? `-${count}` : '';
    const path = join(folder, `words-${utcDate(now)}${suffix}.txt`);
    if (!existsSync(path)) return path;
  }
}

/** Each pair is on disk as soon as it is typed, so no way of leaving loses one. */
export function addToListFile(path: string, pairs: readonly TextPair[]): void {
  const field = (text: string): string =>
    text.includes('"') ? `"${text.replaceAll('"', '""')}"` : text;
  const lines = pairs.map((pair) => `${pair.map(field).join('\t')}\n`);
  try {
    mkdirSync(dirname(path), { recursive: true });
    appendFileSync(path, lines.join(''));
  } catch (error) {
    throw unusable(path, causeOf(error));
  }
}
