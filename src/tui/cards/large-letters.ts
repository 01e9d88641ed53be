import { range } from '../../arrays.js';
import { font, fontHeight } from './font.js';

/** Large letters are drawn in quarters of a cell. This is the room for them, in those quarters. */
interface Room {
  readonly across: number;
  readonly down: number;
}

/** By which quarters are inked: 1 for upper left, 2 upper right, 4 lower left, 8 lower right. */
const quarters = ' ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█';

function pixelRows(text: string): string[] | undefined {
  const letters = [...text].map((character) => font[character]?.split(' '));
  if (letters.includes(undefined)) return undefined;
  return range(fontHeight).map((row) => letters.map((letter) => letter?.[row]).join('.'));
}

/** The fewest columns in which a text can be drawn large. */
export function largeWidth(text: string): number {
  return Math.ceil((pixelRows(text)?.[0]?.length ?? Infinity) / 2);
}

/** The fewest rows in which anything can. */
export const largeRows = Math.ceil(fontHeight / 2);

/** Each pixel as so many quarters. It is square where there is room, and narrower where not. */
function pixelSize(width: number, room: Room): Room | undefined {
  const widest = Math.floor(room.across / width);
  const down = Math.min(Math.floor(room.down / fontHeight), widest);
  return down < 1 ? undefined : { across: Math.min(2 * down, widest), down };
}

/**
 * A text as large as fits in these cells, in the middle of them, or nothing where it cannot be
 * drawn so. The last half row stays empty, to balance the half row at the top of a card.
 */
export function largeLetters(text: string, columns: number, rows: number): string[] | undefined {
  const pixels = pixelRows(text);
  const width = pixels?.[0]?.length ?? 0;
  const room = { across: 2 * columns, down: 2 * rows - 1 };
  const size = pixels && pixelSize(width, room);
  if (!pixels || !size) return undefined;
  const left = Math.floor((room.across - width * size.across) / 2);
  const top = Math.floor((room.down - fontHeight * size.down) / 2);

  const ink = (x: number, y: number): number => {
    const row = pixels[Math.floor((y - top) / size.down)];
    return row?.[Math.floor((x - left) / size.across)] === '#' ? 1 : 0;
  };
  const cell = (x: number, y: number): string =>
    quarters.charAt(ink(x, y) + 2 * ink(x + 1, y) + 4 * ink(x, y + 1) + 8 * ink(x + 1, y + 1));
  return range(rows).map((row) =>
    range(columns)
      .map((column) => cell(2 * column, 2 * row))
      .join(''),
  );
}
