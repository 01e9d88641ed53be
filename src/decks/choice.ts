import { basename, resolve } from 'node:path';
import { isProblem, Problem } from '../problem.js';
import { meansFile, readLimited, unusable } from '../system/read-file.js';
import { listed } from '../text/english.js';
import { quoted, safeLine } from '../text/safe-text.js';
import { builtInDeck, builtInDecks } from './built-in.js';
import type { Deck } from './deck.js';
import type { Reading, ReadingOptions } from './file/reading.js';
import { wordListDeck } from './word-list.js';

/** A deck as a player asks for it: a built-in deck's name, or a file and how to read it. */
export interface DeckChoice extends ReadingOptions {
  readonly deck: string;
}

export interface OpenedDeck {
  readonly deck: Deck;
  /** For a file: how it was read. */
  readonly reading?: Reading;
}

/** The same choice, in a form that holds from any working folder. */
export function rememberedChoice(choice: DeckChoice): DeckChoice {
  return builtInDeck(choice.deck) ? choice : { ...choice, deck: resolve(choice.deck) };
}

export function deckNameOf(path: string): string {
  return safeLine(basename(path)) || 'word list';
}

export async function openDeckFile(
  path: string,
  options: ReadingOptions,
): Promise<Required<OpenedDeck>> {
  // Loaded on demand: most games need no reader.
  const { readDeck } = await import('./file/read.js');
  const reading = await readDeck(readLimited(path), options).catch((error: unknown) => {
    throw isProblem(error) ? unusable(path, error.message) : error;
  });
  return { deck: wordListDeck(deckNameOf(path), reading.pairs), reading };
}

export async function openDeck({ deck: name, ...options }: DeckChoice): Promise<OpenedDeck> {
  const deck = builtInDeck(name);
  if (deck) return { deck };
  if (!meansFile(name)) {
    const names = listed(builtInDecks.map((known) => known.name));
    throw new Problem(
      'usage',
      `There is no deck or file called ${quoted(name)}. The built-in decks are ${names}.`,
    );
  }
  return openDeckFile(name, options);
}
