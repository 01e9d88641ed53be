import { range } from '../../arrays.js';
import { isSimple, lettersOf, memoise } from '../../text/letters.js';
import { widthOf } from '../../text/width.js';

export interface ScreenCell {
  /** Empty for the columns that a wide character covers after its first. */
  readonly text: string;
  /** The SGR parameters that give its look, starting from none. */
  readonly style: string;
}

/** The parameter that ends what this one begins. An ending parameter gives itself. */
function endOf(code: number): number {
  if (code <= 9) return code <= 2 ? 22 : code === 6 ? 25 : 20 + code;
  if ((code >= 30 && code <= 39) || (code >= 90 && code <= 97)) return 39;
  if ((code >= 40 && code <= 49) || (code >= 100 && code <= 107)) return 49;
  return code === 53 ? 55 : code === 58 ? 59 : code;
}

const parametersOf = (style: string): string[] =>
  style.match(/[345]8;(?:5;\d+|2;\d+;\d+;\d+)|\d+/g) ?? [];

function withParameter(style: readonly string[], parameter: string): string[] {
  const code = parseInt(parameter);
  if (code === 0) return [];
  const end = endOf(code);
  // Bold and dim end together, but one does not replace the other.
  const others = style.filter((other) =>
    code <= 2 ? other !== parameter : endOf(parseInt(other)) !== end,
  );
  return code === end ? others : [...others, parameter];
}

/** Takes a style and the parameters of one sequence, with a space between them. */
const restyle = memoise((step) => {
  const [style = '', sequence] = step.split(' ');
  return parametersOf(sequence || '0')
    .reduce(withParameter, parametersOf(style))
    .sort()
    .join(';');
});

function appendText(cells: ScreenCell[], text: string, style: string): void {
  if (isSimple(text)) {
    for (let index = 0; index < text.length; index++)
      cells.push({ text: text.charAt(index), style });
    return;
  }
  for (const letter of lettersOf(text)) {
    for (const column of range(widthOf(letter)))
      cells.push({ text: column === 0 ? letter : '', style });
  }
}

/** A line of Ink's output as screen cells. */
export function cellsOf(line: string): ScreenCell[] {
  const cells: ScreenCell[] = [];
  let style = '';
  line.split(/\x1b\[([\d;]*)m/).forEach((part, index) => {
    if (index % 2 === 1) style = restyle(`${style} ${part}`);
    else if (part !== '') appendText(cells, part, style);
  });
  return cells;
}
