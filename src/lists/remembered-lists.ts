import { resolve } from 'node:path';
import type { DeckChoice, ReadingOptions } from '../decks/deck.js';
import { isProblem } from '../problem.js';
import type { Settings } from '../saves/settings.js';
import { spellsSameFile } from '../system/read-file.js';
import { isTypedList, typedChoice } from './typed-lists.js';
import { readList, withoutDoubts, type WordList } from './word-list.js';

const readingOptions = ['columns', 'header', 'separator', 'encoding', 'sheet'] as const;

export function firstOptionIn(options: ReadingOptions): string | undefined {
  return readingOptions.find((option) => options[option] !== undefined);
}

/** A file keeps the spelling of its first use, so that it stays one list. */
export function asRemembered({ lists }: Settings, path: string): string {
  const known = lists.find(({ deck }) => spellsSameFile(deck, path));
  return known && known.deck !== resolve(path) ? known.deck : path;
}

/**
 * Reads a list with the options given. With none, it is read as it was typed or as a person last
 * read it, where `settings` are given, and afresh where the file has changed so that this fails.
 */
export async function openList(
  given: DeckChoice,
  bytes: Buffer,
  home: string | undefined,
  settings?: Settings,
): Promise<WordList> {
  const path = given.deck;
  if (firstOptionIn(given)) return readList(given, bytes);
  if (home && isTypedList(home, path, bytes)) {
    const list = await readList(typedChoice(path), bytes);
    // A person typed it a line at a time, so they are asked nothing about it.
    return settings ? withoutDoubts(list) : list;
  }
  const known =
    settings && [...settings.lists, settings.last.deck].find(({ deck }) => deck === resolve(path));
  try {
    return await readList({ ...known, deck: path }, bytes);
  } catch (error) {
    if (!known || !isProblem(error)) throw error;
    return readList(given, bytes);
  }
}
