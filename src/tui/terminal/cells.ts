import { widthOf } from '../../text/width.js';
import { isSimple } from './simple-text.js';

export interface ScreenCell {
  /** Empty for the second half of a wide character. */
  readonly text: string;
  /** The SGR parameters that give its look, starting from none. */
  readonly style: string;
}

/** Each SGR parameter that ends a look, with the parameters that begin it. */
const looks = [
  { end: '22', begins: /^[12]$/ },
  { end: '27', begins: /^7$/ },
  { end: '39', begins: /^38;/ },
  { end: '49', begins: /^48;/ },
];

export function parametersOf(style: string): string[] {
  return style.match(/[34]8;5;\d+|\d+/g) ?? [];
}

function restyle(style: string, parameter: string): string {
  const look = looks.find(({ end, begins }) => end === parameter || begins.test(parameter));
  if (!look) return '';
  const others = parametersOf(style).filter((other) => !look.begins.test(other));
  return (parameter === look.end ? others : [...others, parameter].sort()).join(';');
}

/** The theme has few styles, so the steps between them are each worked out once. */
const restyled = new Map<string, string>();
let segmenter: Intl.Segmenter | undefined;

function appendText(cells: ScreenCell[], text: string, style: string): void {
  if (isSimple(text)) {
    for (let index = 0; index < text.length; index++)
      cells.push({ text: text.charAt(index), style });
    return;
  }
  for (const { segment } of (segmenter ??= new Intl.Segmenter()).segment(text)) {
    const width = widthOf(segment);
    for (let half = 0; half < width; half++) cells.push({ text: half === 0 ? segment : '', style });
  }
}

/** A line of Ink's output as screen cells. Ink writes one SGR setting to a sequence. */
export function cellsOf(line: string): ScreenCell[] {
  const cells: ScreenCell[] = [];
  let style = '';
  line.split(/\x1b\[([\d;]*)m/).forEach((part, index) => {
    if (index % 2 === 0) return part === '' ? undefined : appendText(cells, part, style);
    const step = `${style} ${part}`;
    style = restyled.get(step) ?? restyle(style, part);
    restyled.set(step, style);
  });
  return cells;
}
