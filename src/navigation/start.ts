import { builtInDeck } from '../decks/built-in.js';
import type { Deck } from '../decks/deck.js';
import type { Rules } from '../engine/rules.js';
import { firstPerson, isNamed, peopleAmong } from '../engine/seats.js';
import { fitted } from '../games/deal.js';
import { openList, rememberDeck } from '../lists/remembered-lists.js';
import {
  type DeckChoice,
  deckNameOf,
  doubtLines,
  listDeck,
  lostLines,
  needsChecking,
  plainNotes,
  wasAccepted,
  type WordList,
} from '../lists/word-list.js';
import { faultLine } from '../messages/game.js';
import { canReadImages } from '../pictures/decoding.js';
import { folderDeck } from '../pictures/folder.js';
import { Problem } from '../problem.js';
import { isFolder } from '../system/read-file.js';
import { beginGame, tellIfSmaller } from './begin.js';
import type { Navigation } from './navigation.js';
import { type ListUse, menuScreen, type Start } from './screens.js';
import { backToSetup, changeSetup, openSetup } from './setups.js';

// From a deck's name or path to the deck itself. begin.ts goes on from there to the game.

function rememberSetup(nav: Navigation, rules: Rules, deck: DeckChoice | undefined): void {
  const settings = nav.settings();
  // A game without names does not make the menu forget those that it has.
  const known = settings.rules.seats;
  const seats = known.some(isNamed) && !rules.seats.some(isNamed) ? known : rules.seats;
  const first = firstPerson(rules.seats);
  const isOnlyPerson = peopleAmong(rules.seats).length === 1;
  const person = isOnlyPerson && isNamed(first) ? first.name : settings.person;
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
