import { dirname, resolve } from 'node:path';
import { narrowings } from '../decks/arithmetic.js';
import { builtInDeck, builtInDecks, isNarrowable } from '../decks/built-in.js';
import type { Deck, DeckChoice, ReadingOptions } from '../decks/deck.js';
import type { Reading } from '../lists/reader/reading.js';
import { accepted, asRemembered, openList } from '../lists/remembered-lists.js';
import { folderDeck } from '../pictures/folder.js';
import { Problem } from '../problem.js';
import {
  isFolder,
  isLasting,
  meansFile,
  readFileOrPipe,
  readRegularFile,
} from '../system/read-file.js';
import { listed } from '../text/english.js';
import { quoted } from '../text/safe-text.js';
import type { Host } from './host.js';

/**
 * Opens a built-in deck, a folder of pictures or a word list. `flags` are given where it was named
 * on the command line, and it may then be a pipe.
 */
export async function openDeck(host: Host, name: string, flags?: ReadingOptions): Promise<Deck> {
  const settings = host.settings.getState();
  const path = asRemembered(settings, name);
  const deck = builtInDeck(name) ?? (isFolder(path) ? folderDeck(path) : undefined);
  if (deck) return deck;
  if (flags && !meansFile(path)) throw noSuchDeck(name);
  const bytes = flags ? readFileOrPipe(path) : readRegularFile(path);
  // A program gets the same reading every time, whatever a person once chose.
  const asChosen = flags && !host.isAttended ? undefined : settings;
  const list = await openList({ ...flags, deck: path }, bytes, host.home, asChosen);
  const isOwn = resolve(dirname(path)) === resolve(host.installFolder, 'examples');
  return host.isAttended && (isOwn || isSettledBy(flags ?? {}, list.reading))
    ? accepted(list)
    : list;
}

/** The flags say which two things make a pair, and leave no doubt. */
function isSettledBy({ example, columns, separator }: ReadingOptions, reading: Reading): boolean {
  const leavesNoChoice = separator !== undefined && reading.textColumns.length <= 2;
  const saysWhich =
    example === undefined ? columns !== undefined || leavesNoChoice : reading.notes.length === 0;
  return saysWhich && reading.doubts.length === 0;
}

function noSuchDeck(name: string): Problem {
  const [start = ''] = name.toLowerCase().split(':');
  if (isNarrowable(start)) {
    const { least, most } = narrowings[start];
    return new Problem(
      'usage',
      `${quoted(name)} is no deck. After "${start}:" give a whole number from ${least} to ${most}.`,
    );
  }
  const names = listed(builtInDecks.map((deck) => deck.name));
  return new Problem(
    'usage',
    `There is no deck or file called ${quoted(name)}. The built-in decks are ${names}.`,
  );
}

/** Puts a list or a folder first among those played. Gives nothing for one that will not be there again. */
export function rememberDeck(host: Host, { choice, source }: Deck): DeckChoice | undefined {
  if (!choice || source === 'built-in') return choice;
  if (source === 'file' && !isLasting(choice.deck)) return undefined;
  const deck = resolve(choice.deck);
  const { lists } = host.settings.getState();
  const known = lists.find((list) => list.deck === deck);
  // A piped run must not overwrite the reading that a person chose.
  const kept = known && !host.isAttended ? known : { ...choice, deck };
  host.remember({ lists: [kept, ...lists.filter((list) => list !== known)] });
  return { ...choice, deck };
}
