import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { builtInDeck } from '../decks/built-in.js';
import {
  type DeckChoice,
  deckNameOf,
  doubtLines,
  listDeck,
  lostLines,
  needsChecking,
  plainNotes,
  readList,
  wasAccepted,
  type WordList,
} from '../decks/choice.js';
import type { Deck } from '../decks/deck.js';
import { folderDeck } from '../decks/folder.js';
import type { Rules } from '../engine/rules.js';
import { isNamed } from '../engine/seats.js';
import { faultLine } from '../messages/game.js';
import { isProblem, Problem } from '../problem.js';
import { isTypedList, typedChoice } from '../saves/typed-lists.js';
import { fitted } from '../store/dealer.js';
import { canReadImages } from '../system/images.js';
import { isFolder, isLasting, readRegularFile, spellsSameFile } from '../system/read-file.js';
import { safeLine } from '../text/safe-text.js';
import { beginGame, tellIfSmaller } from './begin.js';
import type { Navigation } from './navigation.js';
import { type ListUse, menuScreen, type Start } from './screens.js';
import { backToSetup, changeSetup, openSetup } from './setups.js';

function rememberSetup(nav: Navigation, rules: Rules, deck: DeckChoice | undefined): void {
  const settings = nav.settings();
  // A game without names does not make the menu forget those that it has.
  const known = settings.rules.seats;
  const seats = known.some(isNamed) && !rules.seats.some(isNamed) ? known : rules.seats;
  const [only, another] = rules.seats.filter(({ bot }) => !bot);
  const person = only && isNamed(only) && !another ? only.name : settings.person;
  nav.remember({ rules: { ...rules, seats }, deck: deck ?? settings.deck, person });
}

/** `choice` is absent where the deck cannot be opened again, as from a pipe. */
async function deal(
  nav: Navigation,
  start: Start,
  deck: Deck,
  choice: DeckChoice | undefined,
): Promise<void> {
  const { rules, seed, isSizeFixed } = start;
  await beginGame(nav, { rules, deck, seed, mayShrink: !isSizeFixed });
  if (start.isRemembered) rememberSetup(nav, rules, choice);
}

/** A file keeps the spelling of its first use, so that it stays one list. */
export function asRemembered(nav: Navigation, path: string): string {
  const known = nav.settings().lists.find(({ deck }) => spellsSameFile(deck, path));
  return known && known.deck !== resolve(path) ? known.deck : path;
}

/** Puts it first among those played, where it is a file or folder that will be there again. */
function rememberDeck(nav: Navigation, choice: DeckChoice): DeckChoice | undefined {
  if (!isLasting(choice.deck) && !isFolder(choice.deck)) return undefined;
  const deck = resolve(choice.deck);
  const { lists } = nav.settings();
  const known = lists.find((list) => list.deck === deck);
  // A piped run must not overwrite the reading that a person chose.
  const kept = known && !nav.isAttended ? known : { ...choice, deck };
  nav.remember({ lists: [kept, ...lists.filter((list) => list !== known)] });
  return { ...choice, deck };
}

async function chooseDeck(
  nav: Navigation,
  deck: Deck,
  given: DeckChoice,
  use: ListUse,
): Promise<void> {
  const choice = rememberDeck(nav, given);
  if (use !== 'setup') return deal(nav, use, deck, choice);
  if (choice) changeSetup(nav, { deck: choice });
  const plan = { rules: openSetup(nav).rules, deck, mayShrink: true };
  tellIfSmaller(nav, plan, fitted(plan));
  backToSetup(nav);
}

export function chooseList(nav: Navigation, list: WordList, use: ListUse): Promise<void> {
  return chooseDeck(nav, listDeck(list), list.choice, use);
}

export async function chooseFolder(nav: Navigation, path: string, use: ListUse): Promise<void> {
  const deck = folderDeck(path);
  if (!(await canReadImages())) {
    throw new Problem('file', faultLine(deck.name, 'noDecoder', nav.wording().t));
  }
  return chooseDeck(nav, deck, { deck: path }, use);
}

export function showPreview(nav: Navigation, list: WordList, use: ListUse): void {
  nav.push(menuScreen({ name: 'preview', list, use }));
}

/** How many, and why the first was. */
function tellOfLostLines(nav: Navigation, { choice, reading }: WordList): void {
  const say = nav.wording().t.lists;
  const lost = lostLines(reading);
  const [first] = lost;
  if (!first) return;
  const count = say.skippedIn(lost.length, deckNameOf(choice.deck));
  nav.host.notices.tell(`${count} ${say.skippedLine(first.line, say.whySkipped[first.kind])}`);
}

/** Plays a list that has been read, unless there is a doubt and someone to ask. */
export async function playList(nav: Navigation, list: WordList, start: Start): Promise<void> {
  if (nav.isAttended && needsChecking(list)) return showPreview(nav, list, start);
  const { tell } = nav.host.notices;
  const name = deckNameOf(list.choice.deck);
  if (!wasAccepted(list)) {
    [...doubtLines(list.reading), ...plainNotes(list.reading)].forEach((line) =>
      tell(`${name}: ${line}`),
    );
    tellOfLostLines(nav, list);
  }
  return chooseList(nav, list, start);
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

export async function startGame(
  nav: Navigation,
  start: Start,
  { deck: name }: DeckChoice,
): Promise<void> {
  const deck = builtInDeck(name);
  if (deck) return deal(nav, start, deck, { deck: deck.name });
  if (isFolder(name)) return chooseFolder(nav, name, start);
  return playList(nav, await openList(nav, name), start);
}
