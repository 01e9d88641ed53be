import type { WindowSize } from '../../system/window.js';
import type {} from './cells.js';

export interface CellSize {
  readonly width: number;
  readonly height: number;
}

/** What the terminal has said of itself so far. */
export interface Abilities {
  readonly name?: string;
  readonly hasKitty?: boolean;
  readonly hasSixel?: boolean;
  readonly sixelColours?: number;
  readonly cell?: CellSize;
  /** The area that a sixel may fill, for a terminal that does not tell its cell's size. */
  readonly area?: CellSize;
  /** The cells that the yardstick reached over, where that area is only xterm's limit. */
  readonly yardstick?: WindowSize | undefined;
}

export type Protocol = 'kitty' | 'sixel';

/** Every terminal answers this, so it goes last, and its answer ends the replies. */
export const lastQuestion = '\x1b[c';
/** Some terminals show it, so it is asked only once the terminal has had the chance to name itself. */
export const kittyQuestion = `\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\${lastQuestion}`;
const nameQuestion = '\x1b[>q';
const coloursQuestion = '\x1b[?1;1;0S';

export const sizeQuestions = `\x1b[16t\x1b[?2;1;0S${lastQuestion}`;
export const firstQuestions = nameQuestion + coloursQuestion + sizeQuestions;

/** A clear sixel of this many pixels a side. Where the cursor ends up tells the size of a cell. */
const yardstickSide = 996;
const clearSixel = `\x1bP0;1;0q"1;1;${yardstickSide};${yardstickSide}${'-'.repeat(yardstickSide / 6 - 1)}!${yardstickSide}?\x1b\\`;
export const yardstickQuestion = `\x1b[H\x1b[?8452h${clearSixel}\x1b[?6n\x1b[?8452l${lastQuestion}`;

const positionReply = /^\x1b\[\?(\d+);(\d+)[;\d]*R/;
const kittyReply = /^\x1b_Gi=31;OK/;
const nameReply = /^\x1bP>\|([^\x1b]*)/;
const coloursReply = /^\x1b\[\?1;0;(\d+)S/;
const cellReply = /^\x1b\[6;(\d+);(\d+)t/;
const areaReply = /^\x1b\[\?2;0;(\d+);(\d+)S/;
const attributesReply = /^\x1b\[\?([\d;]*)c/;
const sixelAttribute = '4';

export function isLastReply(reply: string): boolean {
  return attributesReply.test(reply);
}

export function abilitiesIn(reply: string): Abilities {
  if (kittyReply.test(reply)) return { hasKitty: true };
  const [, name] = nameReply.exec(reply) ?? [];
  if (name) return { name };
  const [, colours] = coloursReply.exec(reply) ?? [];
  if (colours) return { sixelColours: Number(colours) };
  const cell = cellReply.exec(reply);
  if (cell) return { cell: { height: Number(cell[1]), width: Number(cell[2]) } };
  const area = areaReply.exec(reply);
  if (area) {
    return { area: { width: Number(area[1]), height: Number(area[2]) }, yardstick: undefined };
  }
  const position = positionReply.exec(reply);
  if (position) {
    return { yardstick: { rows: Number(position[1]), columns: Number(position[2]) - 1 } };
  }
  const [, attributes] = attributesReply.exec(reply) ?? [];
  // The first number is the terminal's class.
  return attributes ? { hasSixel: attributes.split(';').slice(1).includes(sixelAttribute) } : {};
}

/** No font is this large, and a picture for such a cell would take minutes. */
const largestCell = 128;

/** xterm gives its window as the area, but no more of it than this. */
const xtermsLimit = 1000;
export function needsYardstick({ cell, area }: Abilities): boolean {
  return !cell && (area?.width === xtermsLimit || area?.height === xtermsLimit);
}

/** Along one side. It errs on the small side, where a picture spills over nothing. */
function cellAlong(pixels: number, cells: number, yardstickCells: number | undefined): number {
  const isMeasured = pixels === xtermsLimit && yardstickCells && yardstickCells < cells;
  return Math.floor(isMeasured ? yardstickSide / (yardstickCells - 1) : pixels / cells);
}

export function cellSizeOf(
  { cell, area, yardstick }: Abilities,
  window: WindowSize,
): CellSize | undefined {
  const size =
    cell ??
    (area && {
      width: cellAlong(area.width, window.columns, yardstick?.columns),
      height: cellAlong(area.height, window.rows, yardstick?.rows),
    });
  const isSane =
    size && size.width > 0 && size.height > 0 && Math.max(size.width, size.height) <= largestCell;
  return isSane ? size : undefined;
}

/**
 * Multiplexers do not pass pictures on, and Apple's Terminal prints the question. The others layer or
 * erase pictures in ways of their own; chafa and yazi draw on most of them by another protocol.
 */
const keptOnBlocks =
  /tmux|screen|zellij|apple_terminal|iterm|wezterm|warp|mintty|tabby|hyper|contour|vscode|xterm\.js/i;

export function isWorthAsking({
  TMUX,
  STY,
  ZELLIJ,
  TERM = '',
  TERM_PROGRAM = '',
}: NodeJS.ProcessEnv): boolean {
  return !TMUX && !STY && !ZELLIJ && !keptOnBlocks.test(`${TERM} ${TERM_PROGRAM}`);
}

export function mayShowKittyQuestion({ name = '' }: Abilities): boolean {
  return keptOnBlocks.test(name);
}

/** With fewer colours than this, blocks look better. */
const leastSixelColours = 64;

/** Konsole has both, and does not erase sixel under new text, so kitty's goes first. */
export function bestProtocol(abilities: Abilities, window: WindowSize): Protocol | undefined {
  const { name = '', hasKitty, hasSixel, sixelColours = Infinity } = abilities;
  if (keptOnBlocks.test(name)) return undefined;
  if (hasKitty) return 'kitty';
  // Sixel is not scaled to fit, so the size of a cell has to be known.
  const canFit = cellSizeOf(abilities, window) !== undefined;
  return hasSixel && canFit && sixelColours >= leastSixelColours ? 'sixel' : undefined;
}
