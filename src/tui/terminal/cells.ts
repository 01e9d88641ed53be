import { widthOf } from '../../common/columns.js';

export interface ScreenCell {
  /** Empty for the second half of a wide character. */
  readonly text: string;
  /** The SGR parameters that give its look, starting from none. */
  readonly style: string;
}

/** One column wide in every terminal, and never joined to a neighbour: Latin and drawing signs. */
export const simpleCharacters =
  '\\x20-\\x7e\\xa1-\\xac\\xb0-\\u02af\\u2010-\\u2027\\u2190-\\u2193\\u2500-\\u25fc\\u2605\\u2726';

const simple = new RegExp(`^[${simpleCharacters}]*$`);
let segmenter: Intl.Segmenter | undefined;

export function isSimple(text: string): boolean {
  return simple.test(text);
}

/** Each SGR parameter that ends a look, with the parameters that begin it. */
const looks = Object.entries({ 22: /^[12]$/, 24: /^4$/, 27: /^7$/, 39: /^38;/, 49: /^48;/ });

function restyle(active: readonly string[], parameter: string): string[] {
  const [end, begins] =
    looks.find(([end, begins]) => end === parameter || begins.test(parameter)) ?? [];
  if (!begins) return [];
  const others = active.filter((other) => !begins.test(other));
  return parameter === end ? others : [...others, parameter].sort();
}

/** A line of Ink's output as screen cells. Ink writes one SGR setting to a sequence. */
export function cellsOf(line: string): ScreenCell[] {
  const cells: ScreenCell[] = [];
  let active: string[] = [];
  line.split(/\x1b\[([\d;]*)m/).forEach((part, index) => {
    if (index % 2 === 1) {
      active = restyle(active, part);
      return;
    }
    const style = active.join(';');
    if (isSimple(part)) {
      for (const text of part) cells.push({ text, style });
      return;
    }
    for (const { segment } of (segmenter ??= new Intl.Segmenter()).segment(part)) {
      const width = widthOf(segment);
      for (let half = 0; half < width; half++)
        cells.push({ text: half === 0 ? segment : '', style });
    }
  });
  return cells;
}
