import type { TextPair } from '../../decks/own-deck.js';
import { looseText } from '../../text/letters.js';
import { decodeAs, type Decoded, knownEncodings } from './decode.js';
import { canSeparate, splitterFor, splittersFor } from './splitters.js';

// Where an example stands in a text, and what that tells of the text's encoding and separator.

/** The first lines tell of headings and settings, so they are always kept. */
const headLines = 200;
/** The two sides of a card may be so many lines apart. */
const reach = 8;
const mostPlaces = 10;
const longestLineSearched = 2000;
const signsAtEnd = /[^\p{L}\p{M}\p{N}]+$/u;

/** Decoded so as to hold the example: with its very accents where any encoding gives those. */
export function decodedToHold(example: TextPair, bytes: Buffer, likeliest: Decoded): Decoded {
  const { used, alternatives } = likeliest.encoding;
  for (const fold of [(text: string) => text.toLowerCase(), looseText]) {
    for (const encoding of new Set([used, ...alternatives, ...knownEncodings])) {
      const text = decodeAs(encoding, bytes);
      const folded = fold(text);
      if (!example.every((side) => folded.includes(fold(side)))) continue;
      return { text, encoding: { used: encoding, isDoubtful: false, alternatives: [] } };
    }
  }
  return likeliest;
}

/** The text's first lines, and those round the likeliest places of the example. */
export function linesNear(example: TextPair, text: string): string {
  const lines = text.split('\n');
  const loose = lines.map(looseText);
  const [front = '', back = ''] = example.map(looseText);
  const sidesIn = (line: string): number =>
    Number(line.includes(front)) + Number(line.includes(back));
  const places = loose.flatMap((line, index) => {
    if (sidesIn(line) === 0) return [];
    const around = loose.slice(Math.max(0, index - reach), index + reach).join('\n');
    return { index, length: line.length, sides: sidesIn(line) + sidesIn(around) };
  });
  places.sort((a, b) => b.sides - a.sides || a.length - b.length);
  const likeliest = places.slice(0, mostPlaces);
  // Lines are left out in twos, so that fronts and backs on alternate lines stay in step.
  const isKept = (_: string, line: number): boolean =>
    line < headLines || likeliest.some(({ index }) => Math.abs(line - (line % 2) - index) <= reach);
  return lines.filter(isKept).join('\n');
}

/** What stands between the two sides in a line: all of it, and the signs that end it. */
function betweenSides(example: TextPair, line: string): string[] {
  const letters = [...line.slice(0, longestLineSearched)];
  // Each letter keeps one place, so that a place in the one text is the same in the other.
  const folded = (text: readonly string[]): string =>
    text.map((letter) => looseText(letter).charAt(0) || ' ').join('');
  const loose = folded(letters);
  const [front = '', back = ''] = example.map((side) => folded([...side]));
  return [
    [front, back],
    [back, front],
  ].flatMap(([first = '', second = '']) => {
    const start = loose.indexOf(first) + first.length;
    const end = loose.indexOf(second, start);
    if (start < first.length || end <= start) return [];
    const between = letters.slice(start, end).join('').replaceAll('"', '');
    const signs = signsAtEnd.exec(between)?.[0] ?? '';
    return [between, signs, signs.trim()];
  });
}

/** Those of every splitter, and whatever parts the example's sides in the text. */
export function separatorsFor(example: TextPair, text: string): string[] {
  const lines = text.normalize().split('\n');
  const between = new Set(lines.flatMap((line) => betweenSides(example, line)));
  const own = [...between].filter(canSeparate).slice(0, mostPlaces).map(splitterFor);
  return [...new Set([...splittersFor(lines), ...own].map(({ name }) => name))];
}
