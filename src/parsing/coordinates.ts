import { range } from '../arrays.js';
import { label, labelsOf, type Rules } from '../engine/rules.js';
import { placeAt, type PlaceIndex } from '../engine/size.js';
import type { Wording } from '../messages/wording.js';
import { excerpt, quoted } from '../text/safe-text.js';
import { commandNamed } from './commands.js';

type Typed =
  | { readonly kind: 'place'; readonly place: PlaceIndex }
  | { readonly kind: 'row'; readonly row: number }
  | { readonly kind: 'error'; readonly message: string };

type Axis = 'row' | 'column';

const integer = /^-?\d+$/;
const digitsRunTogether = /^\d{2,}$/;
const twoDigits = /^\d\d$/;
const separators = /[\s,、]+/;

const error = (message: string): Typed => ({ kind: 'error', message });

/** The index that a typed row or column number stands for, or why there is none. */
function readIndex(rules: Rules, axis: Axis, word: string, { t }: Wording): number | string {
  const count = axis === 'row' ? rules.size.rows : rules.size.columns;
  const first = label(rules, 0);
  const last = label(rules, count - 1);
  if (!integer.test(word)) return t.typing.notANumber[axis](quoted(word), first, last);
  const index = Number(word) - first;
  if (index < 0 || index >= count) return t.typing.offBoard[axis](excerpt(word), first, last);
  // "-0" gives a negative zero.
  return Math.abs(index);
}

interface Words {
  /** The words that came after "row" and after "column". */
  readonly named: Partial<Record<Axis, string>>;
  /** The others, in the order typed. */
  readonly bare: string[];
}

function wordsIn(text: string, wording: Wording): Words {
  const words = text.normalize('NFKC').split(separators).filter(Boolean);
  const named: Words['named'] = {};
  const bare: string[] = [];
  let axis: Axis | undefined;
  for (const word of words) {
    const command = commandNamed(word, wording);
    if (command === 'row' || command === 'column') axis = command;
    else if (axis && !named[axis]) named[axis] = word;
    else bare.push(word);
  }
  return { named, bare };
}

/** Whether exactly one number was typed, and was not called a row. */
function couldBeColumnAlone({ named, bare }: Words): boolean {
  if (named.row) return false;
  return named.column ? bare.length === 0 : bare.length === 1;
}

/** The places whose row and column, run together, are this text. A row's own number is no such text. */
function placesRunTogether(rules: Rules, text: string): PlaceIndex[] {
  const { rows, columns } = rules.size;
  if (range(rows).some((row) => `${label(rules, row)}` === text)) return [];
  return range(rows * columns).filter((place) => labelsOf(rules, place).join('') === text);
}

/** Whether a row and column that are being typed with nothing between them can take no more digits. */
export function isTypedInFull(rules: Rules, text: string): boolean {
  if (!digitsRunTogether.test(text)) return false;
  const { rows, columns } = rules.size;
  const places = range(rows * columns).map((place) => labelsOf(rules, place).join(''));
  return !places.some((place) => place !== text && place.startsWith(text));
}

function readWords(rules: Rules, { named, bare }: Words, wording: Wording): Typed {
  const { t } = wording;
  const unnamed = [...bare];
  const rowWord = named.row ?? unnamed.shift();
  const columnWord = named.column ?? unnamed.shift();
  if (unnamed.length > 0) return error(t.typing.tooMany);
  if (rowWord === undefined) return error(columnWord ? t.typing.noRow : t.typing.noNumber);

  const row = readIndex(rules, 'row', rowWord, wording);
  if (typeof row === 'string') return error(row);
  if (columnWord === undefined) return { kind: 'row', row };
  const column = readIndex(rules, 'column', columnWord, wording);
  if (typeof column === 'string') return error(column);
  return { kind: 'place', place: placeAt(rules.size, row, column) };
}

/** Reads `2 3`, `2,3`, `23`, `column 3 row 2`, or a row alone. After that, a lone number is its column. */
export function readCoordinates(
  rules: Rules,
  text: string,
  wording: Wording,
  knownRow?: number,
): Typed {
  const words = wordsIn(text, wording);
  if (knownRow !== undefined && couldBeColumnAlone(words)) {
    const named = { ...words.named, row: `${label(rules, knownRow)}` };
    return readWords(rules, { ...words, named }, wording);
  }
  const typed = text.normalize('NFKC').trim();
  // Where no row has two digits, two digits are a row and a column, and the wrong one can be named.
  if (label(rules, rules.size.rows - 1) < 10 && twoDigits.test(typed)) {
    return readWords(rules, { named: {}, bare: [...typed] }, wording);
  }
  const [place, ...others] = placesRunTogether(rules, typed);
  if (place === undefined) return readWords(rules, words, wording);
  return others.length === 0 ? { kind: 'place', place } : error(wording.t.typing.needsSpace);
}
