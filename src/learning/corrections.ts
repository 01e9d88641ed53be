import { at, entryIn } from '../arrays.js';
import { keyOf, type TextPair, textsOf } from '../decks/own-deck.js';
import type { Pair } from '../engine/deal.js';
import { isAnswer, type Note, type Notebook } from './notes.js';

// A pair whose text has changed is a new word. Only where a slip was plainly corrected do its gaps carry over.

/** One letter was added, dropped or changed, or two neighbours were swapped. */
export function isSlipAway(one: string, other: string): boolean {
  let start = 0;
  while (start < one.length && one[start] === other[start]) start++;
  const [first = '', second = ''] = one.slice(start);
  const mended = [
    one.slice(start + 1),
    other.charAt(start) + one.slice(start),
    other.charAt(start) + one.slice(start + 1),
    second + first + one.slice(start + 2),
  ];
  return one !== other && mended.includes(other.slice(start));
}

/** By the text of each side: the answers to pairs that this list once held, and holds no more. */
function leftBehind(
  { byPair }: Notebook,
  isOfList: (note: Note) => boolean,
  pairs: readonly TextPair[],
): Map<string, Note[][]> {
  const present = new Set(pairs.map(keyOf));
  const bySide = new Map<string, Note[][]>();
  for (const [key, notes] of byPair) {
    const answers = present.has(key) ? [] : notes.filter(isAnswer);
    if (!answers.some(isOfList)) continue;
    for (const text of at(answers, 0).pair) entryIn(bySide, text, () => []).push(answers);
  }
  return bySide;
}

/** Gives a function that finds the answers to a pair's earlier text, reworded as answers to the pair. */
export function correctionFinder(
  notebook: Notebook,
  name: string,
  folder: string | undefined,
  contents: readonly Pair[],
): (pair: Pair) => Note[] | undefined {
  const pairs = contents.map(textsOf);
  const isOfList = (note: Note): boolean =>
    note.list === name && (note.folder ?? folder) === folder;
  const gone = leftBehind(notebook, isOfList, pairs);
  const uses = new Map<string, number>();
  for (const text of gone.size > 0 ? pairs.flat() : []) uses.set(text, (uses.get(text) ?? 0) + 1);

  /** Of those that share this side with the pair, and with no other pair in the list. */
  function candidates(kept: string, changed: string): Note[][] {
    const sharing = uses.get(kept) === 1 ? (gone.get(kept) ?? []) : [];
    const reworded = (text: string): string => (text === kept ? kept : changed);
    return sharing
      .filter(([note]) => note?.pair.some((text) => text !== kept && isSlipAway(text, changed)))
      .map((answers) =>
        answers.map((note) => ({
          ...note,
          pair: [reworded(note.pair[0]), reworded(note.pair[1])],
        })),
      );
  }

  return (pair) => {
    if (gone.size === 0) return undefined;
    const [front, back] = textsOf(pair);
    const [only, another] = candidates(front, back).concat(candidates(back, front));
    const own = notebook.byPair.get(keyOf([front, back])) ?? [];
    if (own.some(({ says }) => says === 'afresh')) return undefined;
    const since = own.find(isAnswer)?.time ?? Infinity;
    // Two pairs that were in the list at one time are two words.
    return !another && only?.every(({ time }) => time <= since) ? only : undefined;
  };
}
