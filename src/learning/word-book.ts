import { basename, dirname } from 'node:path';
import { pairFrom } from '../decks/own-deck.js';
import type { Rules } from '../engine/rules.js';
import { personKey } from '../engine/seats.js';
import { typedChoice, typedLists } from '../lists/typed-lists.js';
import { type DeckChoice, deckNameOf, readList } from '../lists/word-list.js';
import { isProblem } from '../problem.js';
import { readRegularFile } from '../system/read-file.js';
import { safeLine } from '../text/safe-text.js';
import { type Learner, type Learners, learnersAt, learnersFrom, type Lesson } from './learners.js';
import type { WordNote, WordNotes } from './notes.js';
import { everyListOf, type ListContents, listContents, type ListProgress } from './standing.js';

/** How people stand with their words, worked out from their games, answers and marks. */
export interface WordBook {
  learnersAt(rules: Rules): Learners;
  learnerCalled(name: string): Learner | undefined;
  note(note: WordNote): void;
  /** By `personKey`: each list that they have played, counted by what its file holds now. */
  everyList(): Promise<Map<string, ListProgress[]>>;
}

export interface WordSources {
  /** The newest first. */
  readonly lessons: () => Lesson[];
  readonly notes: WordNotes;
  /** The lists that can be opened again, where they may be one of those named. */
  readonly files: (names: ReadonlySet<string>) => DeckChoice[];
}

async function contentsNow(choice: DeckChoice): Promise<ListContents[]> {
  try {
    const { reading } = await readList(choice, readRegularFile(choice.deck));
    const contents = listContents(deckNameOf(choice.deck), reading.pairs.map(pairFrom));
    return [{ ...contents, folder: safeLine(basename(dirname(choice.deck))) }];
  } catch (error) {
    if (isProblem(error)) return [];
    throw error;
  }
}

export function createWordBook({ lessons, notes, files }: WordSources): WordBook {
  const learners = (): Map<string, Learner> => learnersFrom(lessons(), notes.all());
  return {
    learnersAt: (rules) => learnersAt(rules, learners()),
    learnerCalled: (name) => learners().get(personKey(name)),
    note: (note) => notes.add(note),
    async everyList() {
      const people = [...learners()];
      const names = new Set(people.flatMap(([, { lists }]) => [...lists.keys()]));
      const contents = await Promise.all(files(names).map(contentsNow));
      return new Map(people.map(([key, learner]) => [key, everyListOf(learner, contents.flat())]));
    },
  };
}

/** Every typed list, since those can be renamed, and the remembered files that have these names. */
export function listFiles(
  home: string,
  remembered: readonly DeckChoice[],
  names: ReadonlySet<string>,
): DeckChoice[] {
  const named = remembered.filter(({ deck }) => names.has(deckNameOf(deck)));
  const typed = typedLists(home).filter((path) => !named.some(({ deck }) => deck === path));
  return [...named, ...typed.map(typedChoice)];
}
