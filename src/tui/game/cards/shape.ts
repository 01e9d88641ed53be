import { clamp } from '../../../arrays.js';
import type { Size } from '../../../engine/size.js';
import { spaces, truncate, widest, wrap } from '../../../text/width.js';
import { pictureRows } from '../../pictures/pictures.js';
import { bigLetters, type Scale } from './big-letters.js';

/** The one shape that every card of a game has. */
export interface CardShape {
  /** One line high; inside a border; or a picture from top to bottom. */
  readonly kind: 'line' | 'framed' | 'picture';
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
  readonly allowsPictures: boolean;
}

const tallest = 13;
/** A longer face may be cut short on its card, down to this. */
const leastTextWidth = { line: 4, framed: 7 } as const;
/** Beside a picture: a column on each side for the cursor, and two for its emoji and its owner. */
const pictureMargins = 4;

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

function picture(pitchX: number, pitchY: number): CardShape | undefined {
  const rows = Math.min(
    pitchY - Number(pitchY >= 10),
    Math.floor((pitchX - pictureMargins) / 2),
    pictureRows.most,
  );
  if (rows < pictureRows.least) return undefined;
  const width = Math.min(pitchX, 2 * rows + pictureMargins + 3);
  return {
    kind: 'picture',
    width,
    height: rows,
    gapX: Math.min(pitchX - width, 2),
    gapY: Number(pitchY > rows),
    textWidth: width,
  };
}

function framed(needs: CardNeeds, pitchX: number, pitchY: number): CardShape | undefined {
  const faceWidth = widest(needs.faces);
  if (pitchY < 3 || pitchX < clamp(faceWidth, 3, leastTextWidth.framed) + 2) return undefined;
  const leastGap = pitchX >= Math.max(8, Math.min(faceWidth + 3, 12)) ? 1 : 0;
  const room = pitchX - leastGap;
  const mustWrap = faceWidth > room - 2;
  const height = mustWrap
    ? Math.min(pitchY, tallest)
    : oddAtMost(clamp(room - 2, 3, Math.min(pitchY, tallest)));
  const width = preferOdd(Math.min(room, Math.max(2 * height + 1, faceWidth + 5)), faceWidth + 2);
  const gapY = pitchY > height && height >= 5 ? 1 : 0;
  return {
    kind: 'framed',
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
  const margins = needs.hasOwnerMark ? 3 : 2;
  if (pitchY < 1 || pitchX < Math.min(faceWidth, leastTextWidth.line) + margins) return undefined;
  const width = preferOdd(Math.min(pitchX, Math.max(7, faceWidth + 4)), faceWidth + margins);
  return {
    kind: 'line',
    width,
    height: 1,
    gapX: 0,
    gapY: pitchY >= 2 ? 1 : 0,
    textWidth: width - margins,
  };
}

/** The largest cards that fill a board of this many columns and rows of the screen. */
export function cardShape(needs: CardNeeds, width: number, height: number): CardShape | undefined {
  const pitchX = Math.floor(width / needs.size.columns);
  const pitchY = Math.floor(height / needs.size.rows);
  return (
    (needs.allowsPictures ? picture(pitchX, pitchY) : undefined) ??
    framed(needs, pitchX, pitchY) ??
    oneLine(needs, pitchX, pitchY)
  );
}

export function textRows({ kind, height }: CardShape): number {
  return kind === 'line' ? 1 : height - 2;
}

export function fitsOnCard(face: string, shape: CardShape): boolean {
  return wrap(face, shape.textWidth).length <= textRows(shape);
}

/** A face as the lines of its card: in large letters, wrapped, or cut short. */
export function faceLines(face: string, shape: CardShape, ellipsis: string): string[] {
  const lines = (shape.scale && bigLetters(face, shape.scale)) ?? wrap(face, shape.textWidth);
  const kept = lines.slice(0, textRows(shape) - 1);
  if (lines.length <= kept.length + 1) return lines;
  const rest = lines.slice(kept.length, kept.length + 2).join(' ') + spaces(shape.textWidth);
  return [...kept, truncate(rest, shape.textWidth, ellipsis)];
}
