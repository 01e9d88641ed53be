import { basename, dirname } from 'node:path';
import { type Deck, type DeckChoice, deckNameOf, pairKey } from '../decks/deck.js';
import type { Pair } from '../engine/deal.js';
import { typedChoice, typedLists } from '../lists/typed-lists.js';
import { readList } from '../lists/word-list.js';
import { isProblem } from '../problem.js';
import { readRegularFile } from '../system/read-file.js';
import { safeLine } from '../text/safe-text.js';
import type { Learner, PlayedList } from './learners.js';
import { type Standing, type Word, wordsOf } from './words.js';

/** A list as its file is now. */
interface ListContents {
  readonly name: string;
  /** The name of its folder, to tell it from another list of the same name. */
  readonly folder?: string;
  readonly pairs: readonly Pair[];
}

/** How one person stands with one list. */
export interface ListProgress extends Omit<ListContents, 'pairs'> {
  readonly player: string;
  readonly words: readonly Word[];
  /** Where its file has gone: how many more it had, which were never met. */
  readonly unlisted: number;
}

export function countOf(
  { words, unlisted }: Pick<ListProgress, 'words' | 'unlisted'>,
  wanted: Standing,
): number {
  return (
    words.filter(({ standing }) => standing === wanted).length + (wanted === 'new' ? unlisted : 0)
  );
}

const hardestShown = 3;

/** Those being learnt that were missed most often. */
export function hardestIn({ words }: ListProgress): Pair[] {
  return words
    .filter(({ standing, misses }) => standing === 'learning' && misses > 0)
    .sort((a, b) => b.misses - a.misses || b.slips - a.slips)
    .slice(0, hardestShown)
    .map(({ pair }) => pair);
}

/** `playedAs` is its name in the saves, which a typed list may have changed since. */
function progressOf(
  learner: Learner,
  { pairs, ...label }: ListContents,
  playedAs = label.name,
): ListProgress {
  return { ...label, player: learner.name, words: wordsOf(learner, playedAs, pairs), unlisted: 0 };
}

/** Where a list's file has gone, the saves tell what it held. */
function progressFromSaves(
  learner: Learner,
  name: string,
  { met, pairs }: PlayedList,
): ListProgress {
  const progress = progressOf(learner, { name, pairs: [...met.values()] });
  return { ...progress, unlisted: Math.max(0, pairs - met.size) };
}

/** The files that a list of this name may be: its namesakes, or else itself under a new name. */
function filesOf(
  name: string,
  { met }: PlayedList,
  files: readonly ListContents[],
): ListContents[] {
  const metIn = ({ pairs }: ListContents): number =>
    new Set(pairs.map(pairKey).filter((key) => met.has(key))).size;
  const namesakes = files.filter((file) => file.name === name);
  const played = namesakes.filter((file) => metIn(file) > 0);
  if (namesakes.length > 0) return played.length > 0 ? played : namesakes.slice(0, 1);
  return files.filter((file) => metIn(file) === met.size).slice(0, 1);
}

/** Each list that someone has met words of. */
function everyListOf(learner: Learner, files: readonly ListContents[]): ListProgress[] {
  const found = new Map<ListContents, ListProgress>();
  const gone: ListProgress[] = [];
  for (const [name, list] of learner.lists) {
    const own = filesOf(name, list, files);
    for (const file of own) found.set(file, progressOf(learner, file, name));
    if (own.length === 0) gone.push(progressFromSaves(learner, name, list));
  }
  return [...found.values(), ...gone];
}

/** The lists that can be opened again: every typed one, since those can be renamed, and those of these names. */
function listFiles(
  home: string,
  remembered: readonly DeckChoice[],
  names: ReadonlySet<string>,
): DeckChoice[] {
  const named = remembered.filter(({ deck }) => names.has(deckNameOf(deck)));
  const typed = typedLists(home).filter((path) => !named.some(({ deck }) => deck === path));
  return [...named, ...typed.map(typedChoice)];
}

async function contentsNow(choice: DeckChoice): Promise<ListContents[]> {
  try {
    const { name, contents } = await readList(choice, readRegularFile(choice.deck));
    return [{ name, pairs: contents, folder: safeLine(basename(dirname(choice.deck))) }];
  } catch (error) {
    if (isProblem(error)) return [];
    throw error;
  }
}

/** By `personKey`: each list that they have played, counted by what its file holds now. */
export async function progressInEveryList(
  learners: ReadonlyMap<string, Learner>,
  home: string,
  remembered: readonly DeckChoice[],
): Promise<Map<string, ListProgress[]>> {
  const people = [...learners];
  const names = new Set(people.flatMap(([, { lists }]) => [...lists.keys()]));
  const contents = await Promise.all(listFiles(home, remembered, names).map(contentsNow));
  return new Map(people.map(([key, learner]) => [key, everyListOf(learner, contents.flat())]));
}

export function progressIn(
  { name, contents }: Deck,
  people: readonly (Learner | undefined)[],
): ListProgress[] {
  const learners = people.filter((learner) => learner !== undefined);
  if (contents) {
    return learners.map((learner) => progressOf(learner, { name, pairs: contents }));
  }
  // A game has been resumed whose file has gone.
  return learners
    .flatMap((learner) => everyListOf(learner, []))
    .filter((list) => list.name === name);
}
