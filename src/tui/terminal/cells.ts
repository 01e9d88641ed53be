import { range } from '../../arrays.js';
import { memoise } from '../../memoise.js';
import { isSimple, lettersOf } from '../../text/letters.js';
import { widthOf } from '../../text/width.js';

export interface ScreenCell {
  /** Empty for the columns that a wide character covers after its first. */
  readonly text: string;
  /** The SGR parameters that give its look, starting from none. */
  readonly style: string;
  /** The picture in real pixels that lies over it, if any. */
  readonly under?: string;
}

/** An SGR ("select graphic rendition") sequence, which sets the look of the text after it. */
const styleSequence = /\x1b\[([\d;]*)m/;
/** A colour's several numbers count as one parameter. */
const styleParameter = /[345]8;(?:5;\d+|2;\d+;\d+;\d+)|\d+/g;

const sgr = {
  reset: 0,
  dim: 2,
  fastBlink: 6,
  strikethrough: 9,
  boldAndDimOff: 22,
  blinkOff: 25,
  foregroundOff: 39,
  backgroundOff: 49,
  overline: 53,
  overlineOff: 55,
  underlineColour: 58,
  underlineColourOff: 59,
} as const;

const isBoldOrDim = (code: number): boolean => code <= sgr.dim;
const isForeground = (code: number): boolean =>
  (code >= 30 && code <= 39) || (code >= 90 && code <= 97);
const isBackground = (code: number): boolean =>
  (code >= 40 && code <= 49) || (code >= 100 && code <= 107);

/** The parameter that ends what this one begins. An ending parameter gives itself. */
function endOf(code: number): number {
  if (isBoldOrDim(code)) return sgr.boldAndDimOff;
  if (code === sgr.fastBlink) return sgr.blinkOff;
  // From italic to strikethrough, each is ended by the code 20 above its own.
  if (code <= sgr.strikethrough) return code + 20;
  if (isForeground(code)) return sgr.foregroundOff;
  if (isBackground(code)) return sgr.backgroundOff;
  if (code === sgr.overline) return sgr.overlineOff;
  if (code === sgr.underlineColour) return sgr.underlineColourOff;
  return code;
}

export const parametersOf = (style: string): string[] => style.match(styleParameter) ?? [];

function withParameter(style: readonly string[], parameter: string): string[] {
  const code = parseInt(parameter);
  if (code === sgr.reset) return [];
  const end = endOf(code);
  // Bold and dim end together, but one does not replace the other.
  const others = style.filter((other) =>
    isBoldOrDim(code) ? other !== parameter : endOf(parseInt(other)) !== end,
  );
  return code === end ? others : [...others, parameter];
}

/** Takes a style and the parameters of one sequence, with a space between them. */
const restyle = memoise((step) => {
  const [style = '', sequence] = step.split(' ');
  const changes = parametersOf(sequence || '0');
  const parameters = changes.reduce(withParameter, parametersOf(style));
  return parameters.sort().join(';');
});

function appendText(cells: ScreenCell[], text: string, style: string): void {
  if (isSimple(text)) {
    for (let index = 0; index < text.length; index++) {
      cells.push({ text: text.charAt(index), style });
    }
    return;
  }
  for (const letter of lettersOf(text)) {
    for (const column of range(widthOf(letter))) {
      cells.push({ text: column === 0 ? letter : '', style });
    }
  }
}

/** A sequence that starts so gives a whole style. A picture has one in every cell, and none needs working out. */
const afresh = `${sgr.reset};`;

/** A line of Ink's output as screen cells. */
export function cellsOf(line: string): ScreenCell[] {
  const cells: ScreenCell[] = [];
  let style = '';
  // The parts alternate between text and a sequence's parameters.
  line.split(styleSequence).forEach((part, index) => {
    if (index % 2 === 1) {
      style = part.startsWith(afresh) ? part.slice(afresh.length) : restyle(`${style} ${part}`);
    } else if (part !== '') appendText(cells, part, style);
  });
  return cells;
}
