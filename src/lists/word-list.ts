import { basename, dirname } from 'node:path';
import { crc32 } from 'node:zlib';
import type { Deck } from '../decks/deck.js';
import { wordListDeck } from '../decks/own-deck.js';
import { isProblem } from '../problem.js';
import { isLasting, unusable } from '../system/read-file.js';
import { safeLine } from '../text/safe-text.js';
import type { Reading, ReadingOptions, Skipped, Unreadable } from './reader/reading.js';
import type { TypedPair } from './reader/typed-line.js';

/** A deck as a player asks for it: a built-in deck's name, or a file and how to read it. */
export interface DeckChoice extends ReadingOptions {
  readonly deck: string;
  /** The CRC-32 of the file as it was when a person accepted this reading of it. */
  readonly seen?: number | undefined;
}

/** A word list that has been read. It keeps its bytes, so that it can be read in another way. */
export interface WordList {
  readonly choice: DeckChoice;
  readonly bytes: Buffer;
  readonly reading: Reading;
}

export function deckNameOf(path: string): string {
  return safeLine(basename(path)) || '?';
}

export async function readList(choice: DeckChoice, bytes: Buffer): Promise<WordList> {
  // Loaded on demand: most games need no reader.
  const { readDeck } = await import('./reader/read.js');
  try {
    return { choice, bytes, reading: await readDeck(bytes, choice) };
  } catch (error) {
    if (!isProblem(error)) throw error;
    throw unusable(choice.deck, error.message, (error as Unreadable).fault);
  }
}

/** For each line its pair, where it is one. */
export async function readTypedLines(lines: readonly string[]): Promise<(TypedPair | undefined)[]> {
  const reader = await import('./reader/read.js');
  return lines.map((line) => reader.readTypedLine(line));
}

export function listDeck({ choice, reading }: WordList): Deck {
  const folder = isLasting(choice.deck) ? dirname(choice.deck) : undefined;
  return wordListDeck(deckNameOf(choice.deck), reading.pairs, folder);
}

export function wasAccepted({ choice, bytes }: WordList): boolean {
  return choice.seen === crc32(bytes);
}

export function accepted(list: WordList): WordList {
  return { ...list, choice: { ...list.choice, seen: crc32(list.bytes) } };
}

export function needsChecking(list: WordList): boolean {
  return list.reading.doubts.length > 0 && !wasAccepted(list);
}

export function lostLines({ skipped }: Reading): Skipped[] {
  return skipped.filter(({ kind }) => kind !== 'empty');
}

export function doubtLines({ doubts }: Reading): string[] {
  return doubts.map(({ message, flag }) => `${message} Try ${flag}`);
}

/** Without those that a doubt repeats. */
export function plainNotes({ notes, doubts }: Reading): string[] {
  return notes.filter((note) => !doubts.some(({ message }) => message === note));
}
