import { basename, dirname } from 'node:path';
import { type Deck, type DeckChoice, deckNameOf } from '../decks/deck.js';
import { typedChoice, typedLists } from '../lists/typed-lists.js';
import { readList } from '../lists/word-list.js';
import { isProblem } from '../problem.js';
import { readRegularFile } from '../system/read-file.js';
import { safeLine } from '../text/safe-text.js';
import type { Learner, Learners } from './learners.js';
import {
  everyListOf,
  type ListContents,
  listContents,
  type ListProgress,
  listProgress,
} from './standing.js';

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
    return [{ ...listContents(name, contents), folder: safeLine(basename(dirname(choice.deck))) }];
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

export function progressIn({ name, contents }: Deck, people: Learners): ListProgress[] {
  const learners = people.filter((learner) => learner !== undefined);
  if (contents) {
    return learners.map((learner) => listProgress(learner, listContents(name, contents)));
  }
  // A game has been resumed whose file has gone.
  return learners
    .flatMap((learner) => everyListOf(learner, []))
    .filter((list) => list.name === name);
}
