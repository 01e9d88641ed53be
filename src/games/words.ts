import { resolve } from 'node:path';
import { type Deck, deckNameOf } from '../decks/deck.js';
import { textsOf } from '../decks/own-deck.js';
import { pairsOf } from '../engine/deal.js';
import type { Rules } from '../engine/rules.js';
import { isNamed, numberedSeat, personKey, type Seat } from '../engine/seats.js';
import { listsIn } from '../learning/list-progress.js';
import { type Note, type Notebook, notebooksOf, type Side } from '../learning/notes.js';
import { folderOf, type ListContents, withNote, type Word, wordsOf } from '../learning/words.js';
import { openList } from '../lists/remembered-lists.js';
import { typedLists } from '../lists/typed-lists.js';
import type { WordList } from '../lists/word-list.js';
import { isProblem } from '../problem.js';
import type { GameRecord } from '../saves/record.js';
import { readRegularFile } from '../system/read-file.js';
import type { Host } from './host.js';
import type { Plan } from './plan.js';

/** By `personKey`: the notebooks of these people, or else of everyone who has one. */
export function notebooksFor(
  { history, notes }: Host,
  people?: readonly string[],
): Map<string, Notebook> {
  return notebooksOf(history.notes().concat(notes.all()), notes.handOvers(), people);
}

export function notebookOf(host: Host, person: string): Notebook | undefined {
  return notebooksFor(host, [person]).get(personKey(person));
}

export function wordsFor(host: Host, person: string, list: ListContents): Word[] {
  return wordsOf(notebookOf(host, person), list);
}

/** For each person who plays. Someone who has never met a word of any list has none. */
export function notebooksAt(host: Host, { seats }: Rules): (Notebook | undefined)[] {
  const people = seats.filter(({ bot }) => !bot).map(({ name }) => name);
  const notebooks = notebooksFor(host, people);
  return people.map((person) => notebooks.get(personKey(person)));
}

/** The words of all who learn from a game. A debug game goes by its seed alone, so that a tester can deal it again. */
export function wordsAtTheTable(host: Host, { deck, rules }: Plan): Word[] | undefined {
  if (deck.source !== 'file' || host.debug) return undefined;
  const list = { name: deck.name, contents: deck.contents ?? [] };
  return notebooksAt(host, rules).flatMap((notebook) => wordsOf(notebook, list));
}

/** Saves what has just happened to a word, and gives the word as it then stands. */
export function takeNote(
  { notes, clock }: Host,
  { person, list }: { readonly person: string; readonly list: ListContents },
  word: Word,
  says: Note['says'],
  side?: Side,
): Word {
  const pair = textsOf(word.pair);
  const note = {
    person,
    list: list.name,
    folder: folderOf(list),
    pair,
    side,
    time: clock.now(),
    says,
  };
  notes.add(note);
  return withNote(word, note);
}

/** A saved game tells only how long it was played, and it may have been paused for days. */
export function noteShown({ notes, clock }: Host, { deck, start }: GameRecord): void {
  if (deck.source !== 'file') return;
  const time = clock.now();
  for (const { name: person } of start.rules.seats.filter(({ bot }) => !bot)) {
    for (const pair of pairsOf(start.cards)) {
      notes.add({ person, list: deck.name, pair: textsOf(pair), time, says: 'shown' });
    }
  }
}

/** The files that these people may have been learning: every typed list, since those can be renamed, and those of the names in their notes. */
export async function listFiles(host: Host, notebooks: readonly Notebook[]): Promise<WordList[]> {
  const names = new Set(notebooks.flatMap((notebook) => [...listsIn(notebook).keys()]));
  const settings = host.settings.getState();
  const named = settings.lists.filter(({ deck }) => names.has(deckNameOf(deck)));
  const typed = typedLists(host.home).filter((path) => !named.some(({ deck }) => deck === path));
  const paths = names.size > 0 ? [...named.map(({ deck }) => deck), ...typed] : [];
  const lists: WordList[] = [];
  for (const deck of paths) {
    try {
      lists.push(await openList({ deck }, readRegularFile(deck), host.home, settings));
    } catch (error) {
      if (!isProblem(error)) throw error;
    }
  }
  return lists;
}

const unnamed = numberedSeat(0).name;

/** Whether someone who had given no name has met words of this list, which may have been this person. */
export function mayTakeAlong(host: Host, person: Seat, list: WordList): boolean {
  const notebook = isNamed(person) && notebookOf(host, unnamed);
  return notebook ? listsIn(notebook).has(list.name) : false;
}

export function takeAlong({ notes, clock }: Host, { name }: Seat): void {
  notes.handOver({ from: unnamed, to: name, time: clock.now() });
}

/** Undefined until it has been offered. */
export function isOneMeaningEnough({ settings }: Host, { choice }: Deck): boolean | undefined {
  return choice && settings.getState().oneMeaning[resolve(choice.deck)];
}

export function setOneMeaning(host: Host, { choice }: Deck, isEnough: boolean): void {
  const { oneMeaning } = host.settings.getState();
  if (choice) host.remember({ oneMeaning: { ...oneMeaning, [resolve(choice.deck)]: isEnough } });
}
