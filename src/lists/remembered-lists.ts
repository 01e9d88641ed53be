import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { Navigation } from '../navigation/navigation.js';
import { isProblem, Problem } from '../problem.js';
import { isFolder, isLasting, readRegularFile, spellsSameFile } from '../system/read-file.js';
import { safeLine } from '../text/safe-text.js';
import { isTypedList, typedChoice } from './typed-lists.js';
import { type DeckChoice, deckNameOf, readList, type WordList } from './word-list.js';

/** A file keeps the spelling of its first use, so that it stays one list. */
export function asRemembered(nav: Navigation, path: string): string {
  const known = nav.settings().lists.find(({ deck }) => spellsSameFile(deck, path));
  return known && known.deck !== resolve(path) ? known.deck : path;
}

/** Puts it first among those played, where it is a file or folder that will be there again. */
export function rememberDeck(nav: Navigation, choice: DeckChoice): DeckChoice | undefined {
  if (!isLasting(choice.deck) && !isFolder(choice.deck)) return undefined;
  const deck = resolve(choice.deck);
  const { lists } = nav.settings();
  const known = lists.find((list) => list.deck === deck);
  // A piped run must not overwrite the reading that a person chose.
  const kept = known && !nav.isAttended ? known : { ...choice, deck };
  nav.remember({ lists: [kept, ...lists.filter((list) => list !== known)] });
  return { ...choice, deck };
}

/** Reads a file as it was last read, or afresh where it has changed so that this no longer works. */
export async function readAsBefore(
  nav: Navigation,
  path: string,
  bytes: Buffer,
): Promise<WordList> {
  if (isTypedList(nav.host.home, path, bytes)) {
    const list = await readList(typedChoice(path), bytes);
    // It was read a line at a time as it was typed, so nothing about it is in doubt.
    return { ...list, reading: { ...list.reading, doubts: [], notes: [] } };
  }
  const { lists, deck } = nav.settings();
  const known = [...lists, deck].find((list) => list.deck === resolve(path));
  try {
    return await readList({ ...known, deck: path }, bytes);
  } catch (error) {
    if (!known || !isProblem(error)) throw error;
    return readList({ deck: path }, bytes);
  }
}

export function openList(nav: Navigation, path: string): Promise<WordList> {
  const { t } = nav.wording();
  if (!existsSync(path)) {
    throw new Problem('file', t.lists.missing(deckNameOf(path), safeLine(dirname(path))));
  }
  return readAsBefore(nav, path, readRegularFile(path));
}
