import { resolve } from 'node:path';
import { crc32 } from 'node:zlib';
import type { DeckChoice, ReadingOptions } from '../decks/deck.js';
import type { TextPair } from '../decks/own-deck.js';
import { isProblem } from '../problem.js';
import type { Settings } from '../saves/settings.js';
import { spellsSameFile } from '../system/read-file.js';
import { isTypedList, typedChoice } from './typed-lists.js';
import { readList, type WordList } from './word-list.js';

const readingOptions = ['columns', 'header', 'separator', 'encoding', 'sheet', 'example'] as const;

/** Of a command's flags, those that say how a list is read. */
export function readingOptionsIn(flags: ReadingOptions): ReadingOptions {
  return Object.fromEntries(readingOptions.map((option) => [option, flags[option]]));
}

export function firstOptionIn(options: ReadingOptions): string | undefined {
  return readingOptions.find((option) => options[option] !== undefined);
}

/** A file keeps the spelling of its first use, so that it stays one list. */
export function asRemembered({ lists }: Settings, path: string): string {
  const known = lists.find(({ deck }) => spellsSameFile(deck, path));
  return known && known.deck !== resolve(path) ? known.deck : path;
}

const pairsRemembered = 8;
const beyondAscii = /[^\0-\x7f]/;
const lostCharacter = '\ufffd';

const checksumOf = (pair: TextPair): number => crc32(pair.join('\n'));

/** With its reading settled, and a few pairs to know it by: where it has any, those that show its encoding. */
export function accepted(list: WordList): WordList {
  const { choice, bytes, reading } = list;
  const telling = reading.pairs.filter((pair) => beyondAscii.test(pair.join()));
  const pairs = telling.length > 0 ? telling : reading.pairs;
  const step = Math.ceil(pairs.length / pairsRemembered);
  const seenPairs = pairs.filter((_, row) => row % step === 0).map(checksumOf);
  const settled = { deck: choice.deck, ...reading.options, seen: crc32(bytes), seenPairs };
  return { ...list, choice: settled };
}

/** Whether it is read as a person has seen it, though rows may have come and gone. */
export function wasAccepted({ choice, bytes, reading }: WordList): boolean {
  const { seen, seenPairs = [] } = choice;
  if (seen === crc32(bytes)) return true;
  const isGarbled = reading.pairs.some((pair) => pair.join().includes(lostCharacter));
  return !isGarbled && reading.pairs.some((pair) => seenPairs.includes(checksumOf(pair)));
}

/** A remembered choice no longer holds where it gives none of the pairs that it was seen to give. */
async function readAsRemembered(known: DeckChoice, bytes: Buffer): Promise<WordList | undefined> {
  try {
    const list = await readList(known, bytes);
    return !known.seenPairs || wasAccepted(list) ? list : undefined;
  } catch (error) {
    if (isProblem(error)) return undefined;
    throw error;
  }
}

/**
 * Reads a list with the options given. With none, it is read as it was typed or as a person last
 * read it, where `settings` are given, and afresh where that no longer fits the file.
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
    // A person typed it a line at a time, so they have seen it.
    return settings ? accepted(list) : list;
  }
  const known =
    settings && [...settings.lists, settings.last.deck].find(({ deck }) => deck === resolve(path));
  const remembered = known && (await readAsRemembered({ ...known, deck: path }, bytes));
  return remembered ?? readList(given, bytes);
}
