import { label, type Rules } from '../engine/rules.js';
import { placeAt, type PlaceIndex } from '../engine/size.js';
import type { Wording } from '../messages/wording.js';
import { excerpt, quoted } from '../text/safe-text.js';
import { commandNamed } from './commands.js';

export type Typed =
  | { readonly kind: 'place'; readonly place: PlaceIndex }
  | { readonly kind: 'row'; readonly row: number }
  | { readonly kind: 'error'; readonly message: string };

type Axis = 'row' | 'column';

/** The index that a typed row or column number stands for, or why there is none. */
export function readIndex(rules: Rules, axis: Axis, word: string, { t }: Wording): number | string {
  const count = axis === 'row' ? rules.size.rows : rules.size.columns;
  const span = [label(rules, 0), label(rules, count - 1)] as const;
  if (!/^-?\d+$/.test(word)) return t.typing.notANumber[axis](quoted(word), ...span);
  const index = Number(word) - label(rules, 0);
  return index >= 0 && index < count
    ? Math.abs(index)
    : t.typing.offBoard[axis](excerpt(word), ...span);
}

/** Reads `2 3`, `2,3`, `column 3 row 2`, or a row alone. After that, a lone number is its column. */
export function readCoordinates(
  rules: Rules,
  text: string,
  wording: Wording,
  knownRow?: number,
): Typed {
  const { t } = wording;
  const error = (message: string): Typed => ({ kind: 'error', message });
  const named: Partial<Record<Axis, string>> = {};
  const bare: string[] = [];
  let axis: Axis | undefined;
  for (const word of text
    .normalize('NFKC')
    .split(/[\s,、]+/)
    .filter(Boolean)) {
    const command = commandNamed(word, wording);
    if (command === 'row' || command === 'column') axis = command;
    else if (axis && !named[axis]) named[axis] = word;
    else bare.push(word);
  }
  const isColumnAlone =
    knownRow !== undefined && !named.row && bare.length === Number(!named.column);
  const rowWord = isColumnAlone ? `${label(rules, knownRow)}` : (named.row ?? bare.shift());
  const columnWord = named.column ?? bare.shift();
  if (bare.length > 0) return error(t.typing.tooMany);
  if (rowWord === undefined) return error(columnWord ? t.typing.noRow : t.typing.noNumber);

  const row = readIndex(rules, 'row', rowWord, wording);
  if (typeof row === 'string') {
    return error(
      columnWord === undefined && /^\d\d$/.test(rowWord) ? `${row} ${t.typing.needsSpace}` : row,
    );
  }
  if (columnWord === undefined) return { kind: 'row', row };
  const column = readIndex(rules, 'column', columnWord, wording);
  return typeof column === 'string'
    ? error(column)
    : { kind: 'place', place: placeAt(rules.size, row, column) };
}
