import { entryIn } from '../../arrays.js';
import { once } from '../../memoise.js';
import type { Raster } from '../../pictures/raster.js';
import type { Cancel, Clock } from '../../system/clock.js';
import { cellSide, fitBlocks } from '../terminal/blocks.js';
import { type Artwork, type Canvas, paint } from '../terminal/canvas.js';
import { cellsOf } from '../terminal/cells.js';
import { type Colour, type ColourDepth, rgbOf } from '../terminal/colours.js';
import type { Pixels } from '../terminal/terminal.js';
import type { Gallery } from './gallery.js';

/** A picture as one card shows it. */
export interface PictureView {
  readonly picture: string;
  readonly columns: number;
  readonly rows: number;
  readonly paper: Colour;
  /** Below 1 it steps back, and the paper shows through. */
  readonly strength?: number | undefined;
  /** It fills its first row. Otherwise it begins halfway down that, as a card does. */
  readonly isFlush?: boolean;
}

export interface Pictures {
  /** Pictures are in play, so the terminal is asked whether it has real pixels. */
  expect(): void;
  /** The rows of a picture. Where the terminal has real pixels, those are drawn in their place. */
  blocks(view: PictureView): readonly string[];
  /** Works these out while nothing else is happening, and sends nothing to the terminal. */
  prepare(views: readonly PictureView[]): Cancel;
}

/** On a card of fewer rows, a picture cannot be recognised. */
export const leastPictureRows = 4;

const mostKept = 300;
const nothing: Artwork = { width: 1, height: 1, pixels: new Uint8Array(4), fillsCard: true };
/** A cell is about twice as tall as it is wide. */
const cellShape = 2;

/** For real pixels, each is the mean of this many points across and down, which smooths the edges. */
const pixelSamples = 2;

/** Milliseconds between one picture that is prepared and the next, in which keys are answered. */
const restBetween = 15;

export const viewKey = ({
  picture,
  columns,
  rows,
  paper,
  strength = 1,
  isFlush = false,
}: PictureView): string => [picture, columns, rows, paper, strength, isFlush].join(' ');

export function createPictures(
  gallery: Pick<Gallery, 'artwork' | 'storedBlocks'>,
  depth: ColourDepth,
  clock: Pick<Clock, 'after'>,
  pixels?: Pixels,
): Pictures {
  const drawn = new Map<string, string[]>();
  const stored = once(() => gallery.storedBlocks(depth));

  function painted(
    view: PictureView,
    size: Pick<Canvas, 'width' | 'height' | 'pixelShape' | 'samples'>,
  ): Raster {
    const { strength = 1 } = view;
    return paint(gallery.artwork(view.picture) ?? nothing, {
      ...size,
      paper: rgbOf(view.paper),
      strength,
    });
  }

  function blocksOf(view: PictureView): string[] {
    const width = view.columns * cellSide;
    const height = (view.isFlush ? view.rows : view.rows - 0.5) * cellSide;
    return fitBlocks(painted(view, { width, height, pixelShape: cellShape, samples: 1 }), depth);
  }

  function blocks(view: PictureView): readonly string[] {
    const key = viewKey(view);
    if (drawn.size >= mostKept) drawn.clear();
    const rows = entryIn(drawn, key, () => stored()[key] ?? blocksOf(view));
    const inPixels = (width: number, height: number): Raster =>
      painted(view, { width, height, pixelShape: 1, samples: pixelSamples });
    return pixels?.mark(key, rows, { ...view, paint: inPixels }) ?? rows;
  }

  function prepare([view, ...later]: readonly PictureView[]): Cancel {
    if (!view) return () => undefined;
    let cancel = clock.after(restBetween, () => {
      blocks(view).forEach(cellsOf);
      pixels?.prepare(viewKey(view));
      cancel = prepare(later);
    });
    return () => cancel();
  }

  return { expect: () => pixels?.expect(), blocks, prepare };
}
