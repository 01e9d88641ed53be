import { clamp } from '../../arrays.js';
import type { Size } from '../../engine/size.js';
import { widest, wrap } from '../../text/width.js';
import { bigLetters, type Scale } from './big-letters.js';

/** The one shape that every card of a game has. */
export interface CardShape {
  /** One line high, or else inside a border. */
  readonly isLine: boolean;
  readonly width: number;
  readonly height: number;
  readonly gapX: number;
  readonly gapY: number;
  /** The columns that a face's text may fill. */
  readonly textWidth: number;
  /** Set where every face can be drawn in large letters. */
  readonly scale?: Scale | undefined;
}

export interface CardNeeds {
  readonly size: Size;
  readonly faces: readonly string[];
  /** A one-line card has to leave a column for its owner's mark. */
  readonly hasOwnerMark: boolean;
  readonly allowsBigLetters: boolean;
}

const tallest = 13;
/** A longer face may be cut short on its card, down to this. */
const leastTextWidth = { line: 4, bordered: 7 } as const;

const oddAtMost = (number: number): number => number - ((number + 1) % 2);

function largestScale(faces: readonly string[], width: number, height: number): Scale | undefined {
  return ([2, 1] as const).find(
    (scale) =>
      height >= (scale === 2 ? 7 : 3) &&
      faces.every((face) => (bigLetters(face, scale)?.[0]?.length ?? Infinity) <= width - 2),
  );
}

/** An odd width has a middle for the card back's emblem, but is not worth cutting a face for. */
function preferOdd(width: number, needed: number): number {
  return oddAtMost(width) >= needed ? oddAtMost(width) : width;
}

function bordered(needs: CardNeeds, pitchX: number, pitchY: number): CardShape | undefined {
  const faceWidth = widest(needs.faces);
  if (pitchY < 3 || pitchX < clamp(faceWidth, 3, leastTextWidth.bordered) + 2) return undefined;
  const leastGap = pitchX >= Math.max(8, Math.min(faceWidth + 3, 12)) ? 1 : 0;
  const room = pitchX - leastGap;
  const mustWrap = faceWidth > room - 2;
  const height = mustWrap
    ? Math.min(pitchY, tallest)
    : oddAtMost(clamp(room - 2, 3, Math.min(pitchY, tallest)));
  const width = preferOdd(Math.min(room, Math.max(2 * height + 1, faceWidth + 5)), faceWidth + 2);
  const gapY = pitchY > height && height >= 5 ? 1 : 0;
  return {
    isLine: false,
    width,
    height,
    gapX: gapY === 1 ? Math.min(pitchX - width, 3) : leastGap,
    gapY,
    textWidth: width - (mustWrap && width >= 20 ? 4 : 2),
    scale: needs.allowsBigLetters ? largestScale(needs.faces, width - 2, height - 2) : undefined,
  };
}

function oneLine(needs: CardNeeds, pitchX: number, pitchY: number): CardShape | undefined {
  const faceWidth = widest(needs.faces);
  const trimmings = needs.hasOwnerMark ? 3 : 2;
  if (pitchY < 1 || pitchX < Math.min(faceWidth, leastTextWidth.line) + trimmings) return undefined;
  const width = preferOdd(Math.min(pitchX, Math.max(7, faceWidth + 4)), faceWidth + trimmings);
  const gapY = pitchY >= 2 ? 1 : 0;
  return { isLine: true, width, height: 1, gapX: 0, gapY, textWidth: width - trimmings };
}

/** The largest cards that fill a board of this many columns and rows of the screen. */
export function cardShape(needs: CardNeeds, width: number, height: number): CardShape | undefined {
  const pitchX = Math.floor(width / needs.size.columns);
  const pitchY = Math.floor(height / needs.size.rows);
  return bordered(needs, pitchX, pitchY) ?? oneLine(needs, pitchX, pitchY);
}

export function textRows({ isLine, height }: CardShape): number {
  return isLine ? 1 : height - 2;
}

export function fitsOnCard(face: string, shape: CardShape): boolean {
  return wrap(face, shape.textWidth).length <= textRows(shape);
}
