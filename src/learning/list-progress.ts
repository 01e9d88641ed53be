import { basename } from 'node:path';
import { entryIn } from '../arrays.js';
import type { Deck } from '../decks/deck.js';
import { pairFrom, pairKey } from '../decks/own-deck.js';
import type { Pair } from '../engine/deal.js';
import { safeLine } from '../text/safe-text.js';
import { isFromGame, type Note, type Notebook } from './notes.js';
import {
  countNotes,
  folderOf,
  type ListContents,
  type Standing,
  type Word,
  wordsOf,
} from './words.js';

/** How one person stands with one list. */
export interface ListProgress {
  readonly name: string;
  /** The name of its folder, to tell it from another list of the same name. */
  readonly folder: string | undefined;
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
  const misses = (word: Word): number => countNotes(word, 'missed');
  return words
    .filter((word) => word.standing === 'learning' && misses(word) > 0)
    .sort((a, b) => misses(b) - misses(a) || countNotes(b, 'slipped') - countNotes(a, 'slipped'))
    .slice(0, hardestShown)
    .map(({ pair }) => pair);
}

function progressOf(notebook: Notebook, list: ListContents): ListProgress {
  const folder = folderOf(list);
  return {
    name: list.name,
    folder: folder && safeLine(basename(folder)),
    player: notebook.person,
    words: wordsOf(notebook, list),
    unlisted: 0,
  };
}

/** By the name of each list that someone has met words of: for each of those words, its last note there. */
export function listsIn({ byPair }: Notebook): Map<string, Map<string, Note>> {
  const lists = new Map<string, Map<string, Note>>();
  for (const [key, notes] of byPair) {
    for (const note of notes.filter(({ says }) => says !== 'shown')) {
      entryIn(lists, note.list, () => new Map<string, Note>()).set(key, note);
    }
  }
  return lists;
}

/** Where a list's file has gone, the notes tell what it held. */
function progressFromNotes(
  notebook: Notebook,
  name: string,
  met: ReadonlyMap<string, Note>,
): ListProgress {
  const contents = [...met.values()].map(({ pair }) => pairFrom(pair));
  const progress = progressOf(notebook, { name, contents });
  const [lastGame] = progress.words
    .flatMap(({ notes }) => notes.filter((note) => note.list === name && isFromGame(note)))
    .sort((a, b) => b.time - a.time);
  return { ...progress, unlisted: Math.max(0, (lastGame?.listLength ?? 0) - met.size) };
}

/** The files that a list of this name may be: its namesakes, or else itself under a new name. */
function filesOf<List extends ListContents>(
  name: string,
  met: ReadonlyMap<string, Note>,
  files: readonly List[],
): List[] {
  const namesakes = files.filter((file) => file.name === name);
  if (namesakes.length > 0) return namesakes;
  const holdsAll = ({ contents }: List): boolean => {
    const keys = new Set(contents.map(pairKey));
    return [...met.keys()].every((key) => keys.has(key));
  };
  return files.filter(holdsAll).slice(0, 1);
}

/** Those of these files that someone has been learning. */
export function filesLearnt<List extends ListContents>(
  notebook: Notebook,
  files: readonly List[],
): List[] {
  return [...new Set([...listsIn(notebook)].flatMap(([name, met]) => filesOf(name, met, files)))];
}

/** Each list that someone has met words of, counted by what its file holds now. */
export function progressInEveryList(
  notebook: Notebook,
  files: readonly ListContents[],
): ListProgress[] {
  const gone = [...listsIn(notebook)].filter(
    ([name, met]) => filesOf(name, met, files).length === 0,
  );
  return [
    ...filesLearnt(notebook, files).map((file) => progressOf(notebook, file)),
    ...gone.map(([name, met]) => progressFromNotes(notebook, name, met)),
  ];
}

export function progressIn(notebook: Notebook, { name, choice, contents }: Deck): ListProgress[] {
  if (contents) return [progressOf(notebook, { name, contents, ...(choice && { choice }) })];
  // A game has been resumed whose file has gone.
  return progressInEveryList(notebook, []).filter((list) => list.name === name);
}
