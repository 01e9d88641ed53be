import { at, entryIn } from '../../arrays.js';
import type { WindowSize } from '../../system/window.js';
import { spaces, truncate, widest, wrap } from '../../text/width.js';
import { leastPictureRows } from '../pictures/pictures.js';
import type {} from '../terminal/cells.js';
import { largeRows, largeWidth, typeFor, type TypeSize } from './large-letters.js';

/** The one shape that every card of a game has, backs and faces alike. */
export interface CardShape {
  /**
   * `paper`: a shape of colour that begins halfway down its first row, which parts it from the card
   * above. `outline`: a border of lines, where there is no colour. `line`: one row, in a small window.
   */
  readonly kind: 'paper' | 'outline' | 'line';
  readonly width: number;
  readonly height: number;
  /** The columns and rows that a face's text may fill. */
  readonly textWidth: number;
  readonly textRows: number;
  /** The one size of large letters, where every written face fits in them. */
  readonly type?: TypeSize | undefined;
  /** Faces that would be cut short to look the same get a number in front. */
  readonly numbers?: ReadonlyMap<string, number>;
  /** It shows its picture however small it is, since it is to be counted and not told from others. */
  readonly isInPile?: true;
  /** Large letters go without their small copy in the corner. */
  readonly isBare?: true;
}

export interface CardNeeds {
  readonly hasPaper: boolean;
  /** The faces that are written, and not drawn as pictures. */
  readonly texts: readonly string[];
  readonly isLarge: boolean;
  /** Large letters may be used, which takes Unicode. */
  readonly hasBlocks?: boolean;
  /** Words take all the width that there is. */
  readonly isWide?: boolean;
  /** A card of one row has to leave a column for its owner's mark. */
  readonly hasOwnerMark: boolean;
}

/** Between paper or outline cards. The cursor's frame runs in it. */
export const cardGap = 1;

const tallest = 16;
/** A longer face may be cut short on its card, down to this. */
const leastTextWidth = { line: 4, card: 7 } as const;

/** A card is a little wider than a square, unless its faces need more. */
function wantedWidth({ texts, isLarge, isWide }: CardNeeds, height: number): number {
  const usual = isWide ? 4 * height + 2 : 2 * height + 2;
  const isTallEnough = height > (isLarge ? largeRows : 2 * largeRows);
  const large = isTallEnough
    ? texts.map((text) => largeWidth(text) + 3).filter(Number.isFinite)
    : [];
  return Math.max(usual, widest(texts) + 4, ...large);
}

function fullCard(needs: CardNeeds, pitchX: number, pitchY: number): CardShape | undefined {
  const { hasPaper, texts } = needs;
  const edges = hasPaper ? { across: 0, down: 1 } : { across: 2, down: 2 };
  const room = pitchX - cardGap;
  const leastWidth = Math.min(widest(texts) + 2, leastTextWidth.card + edges.across);
  if (pitchY <= edges.down || room < Math.max(3, leastWidth)) return undefined;
  const mustWrap = widest(texts) > room - edges.across;
  const squareHeight = Math.max(edges.down + 1, Math.ceil(room / 2));
  const height = Math.min(pitchY, tallest, mustWrap ? Infinity : squareHeight);
  const width = Math.min(room, wantedWidth(needs, height));
  const longestWord = widest(texts.flatMap((text) => text.split(' ')));
  const margins = longestWord + 2 <= width ? 2 : edges.across;
  return {
    kind: hasPaper ? 'paper' : 'outline',
    width,
    height,
    textWidth: width - margins,
    textRows: height - edges.down,
  };
}

function lineCard({ texts, hasOwnerMark }: CardNeeds, pitchX: number): CardShape | undefined {
  const faceWidth = widest(texts);
  const margins = hasOwnerMark ? 3 : 2;
  if (pitchX < Math.min(faceWidth, leastTextWidth.line) + margins) return undefined;
  const width = Math.min(pitchX, Math.max(7, faceWidth + margins + 1));
  return { kind: 'line', width, height: 1, textWidth: width - margins, textRows: 1 };
}

/** The largest card for a place of this many columns and rows of the screen, gaps included. */
export function cardShape(needs: CardNeeds, pitchX: number, pitchY: number): CardShape | undefined {
  if (pitchY < 1) return undefined;
  return fullCard(needs, pitchX, pitchY) ?? lineCard(needs, pitchX);
}

/** A word keeps the card's last row for its small copy. */
export function largeRoom({ textWidth, textRows }: CardShape, isLarge: boolean): WindowSize {
  return { columns: textWidth, rows: isLarge ? textRows : textRows - 1 };
}

function numbersFor(texts: readonly string[], shape: CardShape): Map<string, number> {
  const byLook = new Map<string, string[]>();
  for (const text of new Set(texts)) {
    entryIn(byLook, faceLines(text, shape, '~').join('\n'), () => []).push(text);
  }
  const alike = [...byLook.values()].filter(({ length }) => length > 1).flat();
  return new Map(alike.map((text, index) => [text, index + 1]));
}

/** Settles how the faces are written, for all the cards at once. */
export function withLettering(
  shape: CardShape,
  { texts, isLarge, hasPaper, hasBlocks = hasPaper }: CardNeeds,
): CardShape {
  const type = hasBlocks ? typeFor(texts, largeRoom(shape, isLarge)) : undefined;
  return type ? { ...shape, type } : { ...shape, numbers: numbersFor(texts, shape) };
}

export function holdsPicture({ kind, width, height, isInPile }: CardShape): boolean {
  if (isInPile) return true;
  return kind === 'paper' && height >= leastPictureRows && width >= 2 * leastPictureRows - 1;
}

export function fitsOnCard(face: string, shape: CardShape): boolean {
  if (shape.numbers?.has(face)) return false;
  const breaksAWord = widest(face.split(' ')) > shape.textWidth;
  return !breaksAWord && wrap(face, shape.textWidth).length <= shape.textRows;
}

/** A face as the lines of its card: wrapped between words, and cut short if it must be. */
export function faceLines(
  face: string,
  { textWidth, textRows, numbers }: CardShape,
  ellipsis: string,
): string[] {
  const lines = wrap(numbers?.has(face) ? `${numbers.get(face)}:${face}` : face, textWidth);
  if (lines.length <= textRows) return lines;
  const last = at(lines, textRows - 1);
  const next = at(lines, textRows);
  // The spaces make it too long for certain, so that it always ends in the ellipsis.
  const cutShort = truncate(`${last} ${next}${spaces(textWidth)}`, textWidth, ellipsis);
  return [...lines.slice(0, textRows - 1), cutShort];
}
