import { entryIn, sum } from '../arrays.js';
import type { Face, Pair } from '../engine/deal.js';
import { mostPairs } from '../engine/size.js';
import { meaningsAtAGlance } from './meanings.js';

// A card must not be a right answer to a card of another pair: the game would have to call that wrong.

/** One for each distinct thing that a card says. Case is ignored, since a player would overlook it. */
interface CardText {
  /** The entries with this text. One that has it on both cards is here twice. */
  entries: Candidate[];
}

export interface Candidate {
  readonly pair: Pair;
  readonly sides: readonly CardText[];
}

export function entriesOf(pairs: readonly Pair[], areWords: boolean): Candidate[] {
  const known = new Map<string, CardText>();
  const textsOn = ({ text }: Face): CardText[] =>
    (areWords ? meaningsAtAGlance(text) : [text.toLowerCase()]).map((said) =>
      entryIn(known, said, () => ({ entries: [] })),
    );
  return pairs.map((pair) => {
    const entry = { pair, sides: textsOn(pair[0]).concat(textsOn(pair[1])) };
    for (const side of entry.sides) {
      // Most sides have one entry, and a first `push` would allocate room for seventeen.
      if (side.entries.length === 0) side.entries = [entry];
      else side.entries.push(entry);
    }
    return entry;
  });
}

/** The entries that have been taken for one board. */
interface Clashes {
  with(entry: Candidate): boolean;
  take(entry: Candidate): void;
}

export function trackClashes(): Clashes {
  const barred = new Set<CardText>();
  return {
    with: ({ sides }) => sides.some((side) => barred.has(side)),
    take(entry) {
      const sharingText = entry.sides.flatMap((side) => side.entries);
      for (const { sides } of sharingText) {
        for (const answer of sides) barred.add(answer);
      }
    },
  };
}

/** As many as one board can have together. Those with the fewest clashes are taken first. */
export function mostTogether(entries: readonly Candidate[]): Candidate[] {
  const leastClashingFirst = entries
    .map((entry) => ({ entry, count: sum(entry.sides.map((side) => side.entries.length)) }))
    .sort((a, b) => a.count - b.count);
  const clashes = trackClashes();
  const taken: Candidate[] = [];
  for (const { entry } of leastClashingFirst) {
    if (taken.length === mostPairs) break;
    if (clashes.with(entry)) continue;
    clashes.take(entry);
    taken.push(entry);
  }
  return taken;
}
