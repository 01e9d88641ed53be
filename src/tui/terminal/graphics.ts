import { at, entryIn, range } from '../../arrays.js';
import type { Raster } from '../../pictures/raster.js';
import type { WindowSize } from '../../system/window.js';
import type { CellSize, Protocol } from './abilities.js';
import type { ScreenCell } from './cells.js';
import { type Colour, exactCode } from './colours.js';
import { kittyData, kittyPicture, kittyRemoval } from './kitty.js';
import { marked, type MarkedRow, mostSlots, type Placement, placementsIn } from './marks.js';
import { sixelPicture } from './sixel.js';

/** A picture that can be painted at any resolution. */
interface Paintable extends WindowSize {
  readonly paper: Colour;
  /** It fills its first row. Otherwise it begins halfway down that. */
  readonly isFlush?: boolean;
  paint(width: number, height: number): Raster;
}

/** How pictures are sent just now. */
export interface PixelMode {
  readonly protocol: Protocol;
  readonly cell: CellSize;
  readonly colours: number | undefined;
}

/** Lays real pixels over the painter's text, and takes them off again. */
export interface Graphics {
  /** Marks the rows of a picture's blocks, so that it can be drawn in their place. */
  mark(key: string, rows: readonly string[], picture: Paintable): string[];
  /** Encodes a picture that has been marked, ahead of its being sent. */
  prepare(key: string): void;
  /** With no mode, the blocks stay. The screen is to be painted afresh after this. */
  setMode(mode: PixelMode | undefined): void;
  /** A frame's cells, with plain paper wherever a picture is to lie. */
  underlay(rows: readonly MarkedRow[]): (readonly ScreenCell[])[];
  /** What to write after that frame's text, given where that text was written. */
  overlay(isWritten: (area: Placement) => boolean): string;
  /** What takes every picture off. They are sent again with the next frame. */
  clear(): string;
}

const mostKept = 500;
const paperInStyle = /48;(?:5;\d+|2;\d+;\d+;\d+)/;

const keyOf = ({ slot, x, y }: Placement): string => `${slot} ${x} ${y}`;

/** `under` makes the painter write these cells when a picture comes or goes, which erases sixel. */
function paperUnder(
  cell: ScreenCell,
  row: number,
  picture: Paintable | undefined,
  under: string,
): ScreenCell {
  const paper = exactCode(picture?.paper ?? 0);
  if (row > 0 || picture?.isFlush) return { text: ' ', style: `48;${paper}`, under };
  const above = paperInStyle.exec(cell.style)?.[0];
  return { text: '▄', style: above ? `38;${paper};${above}` : `38;${paper}`, under };
}

/** As large as its cells, and clear where it leaves half of the first row free. */
function rasterOf(picture: Paintable, cell: CellSize): Raster {
  const width = picture.columns * cell.width;
  const height = picture.rows * cell.height;
  const clearRows = picture.isFlush ? 0 : Math.floor(cell.height / 2);
  const pixels = new Uint8Array(4 * width * height);
  pixels.set(picture.paint(width, height - clearRows).pixels, 4 * width * clearRows);
  return { width, height, pixels };
}

export function createGraphics(): Graphics {
  const slots = new Map<string, number>();
  const pictures = new Map<number, Paintable>();
  const encoded = new Map<number, string>();
  /** By placement, the number by which kitty's protocol knows it; 0 for a sixel. */
  const shown = new Map<string, number>();
  let wanted: Placement[] = [];
  let mode: PixelMode | undefined;
  let slotsUsed = 0;

  function forgetOldest(): void {
    const inUse = new Set(wanted.map(({ slot }) => slot));
    for (const [key, slot] of slots) {
      if (slots.size <= mostKept) return;
      if (inUse.has(slot)) continue;
      slots.delete(key);
      pictures.delete(slot);
      encoded.delete(slot);
    }
  }

  function dataOf(slot: number): string | undefined {
    const picture = pictures.get(slot);
    if (!picture || !mode) return undefined;
    const { protocol, cell, colours } = mode;
    return entryIn(encoded, slot, () => {
      const raster = rasterOf(picture, cell);
      return protocol === 'sixel' ? sixelPicture(raster, colours) : kittyData(raster);
    });
  }

  function send(placement: Placement): string {
    const { slot, x, y } = placement;
    const data = dataOf(slot);
    if (!data) return '';
    const move = `\x1b[${y + 1};${x + 1}H`;
    if (mode?.protocol === 'sixel') {
      shown.set(keyOf(placement), 0);
      return move + data;
    }
    // The lowest that is free, since Konsole keeps an image for each number that it has ever seen.
    const inUse = new Set(shown.values());
    let id = 1;
    while (inUse.has(id)) id++;
    shown.set(keyOf(placement), id);
    return move + kittyPicture(id, data, placement);
  }

  function removeAllBut(kept: readonly Placement[]): string {
    const keys = new Set(kept.map(keyOf));
    const gone = [...shown].filter(([key]) => !keys.has(key));
    for (const [key] of gone) shown.delete(key);
    return gone.map(([, id]) => (id > 0 ? kittyRemoval(id) : '')).join('');
  }

  return {
    mark(key, rows, picture) {
      const slot = entryIn(slots, key, () => slotsUsed++ % mostSlots);
      pictures.set(slot, picture);
      forgetOldest();
      return marked(rows, slot);
    },

    prepare: (key) => void dataOf(slots.get(key) ?? -1),
    setMode(next) {
      mode = next;
      encoded.clear();
    },

    underlay(rows) {
      wanted = mode ? placementsIn(rows, (slot) => pictures.get(slot)) : [];
      const cells = rows.map((row) => row.cells);
      for (const placement of wanted) {
        const { slot, x, y, columns } = placement;
        for (const row of range(placement.rows)) {
          const line = at(cells, y + row);
          const blanks = line
            .slice(x, x + columns)
            .map((cell) => paperUnder(cell, row, pictures.get(slot), keyOf(placement)));
          cells[y + row] = line.toSpliced(x, columns, ...blanks);
        }
      }
      return cells;
    },

    overlay(isWritten) {
      let output = removeAllBut(wanted);
      for (const placement of wanted) {
        const isErased = mode?.protocol === 'sixel' && isWritten(placement);
        if (isErased || !shown.has(keyOf(placement))) output += send(placement);
      }
      return output;
    },

    clear: () => removeAllBut([]),
  };
}
