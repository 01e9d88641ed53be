import { entryIn } from '../../arrays.js';
import { cellSide, fitBlocks } from '../terminal/blocks.js';
import { paint } from '../terminal/canvas.js';
import { type ColourDepth, tableColour } from '../terminal/colours.js';
import { readBuiltIn } from './built-in.js';

/** A picture as one card shows it. */
export interface PictureView {
  readonly picture: string;
  readonly columns: number;
  readonly rows: number;
  /** From the 256-colour table. */
  readonly paper: number;
  /** A pair that has been won steps back. */
  readonly isFaded: boolean;
}

export interface Pictures {
  blocks(view: PictureView): readonly string[];
}

/** On a card of fewer rows, a picture cannot be recognised. */
export const leastPictureRows = 4;

const fadedStrength = 0.88;
const mostKept = 300;
/** A cell is about twice as tall as it is wide. */
const cellShape = 2;

export function createPictures(installFolder: string, depth: ColourDepth): Pictures {
  const drawn = new Map<string, string[]>();

  function draw({ picture, columns, rows, paper, isFaded }: PictureView): string[] {
    const painted = paint(readBuiltIn(installFolder, picture), {
      width: columns * cellSide,
      height: (rows - 0.5) * cellSide,
      pixelShape: cellShape,
      paper: tableColour(paper),
      strength: isFaded ? fadedStrength : 1,
      samples: 1,
    });
    return fitBlocks(painted, depth);
  }

  return {
    blocks(view) {
      if (drawn.size >= mostKept) drawn.clear();
      return entryIn(drawn, JSON.stringify(view), () => draw(view));
    },
  };
}
