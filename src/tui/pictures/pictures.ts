import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inflateSync } from 'node:zlib';
import { at, clamp, entryIn } from '../../arrays.js';
import { halfBlocks, type Rgb, tableColour } from '../terminal/half-blocks.js';
import type { ColourDepth } from '../theme.js';

export interface Pictures {
  /** Rows of half blocks. The picture is in the middle, and squeezed if they are too narrow for it. */
  draw(emoji: string, width: number, rows: number, paper: number): readonly string[];
}

/** The build stores each picture as this many pixels square, of red, green, blue and opacity. */
export const storedSide = 60;
export const picturesFile = join('dist', 'pictures.json');

/** Fewer rows than this cannot be recognised. */
export const pictureRows = { least: 5, most: 20 } as const;

/**
 * From the 256-colour table: two, so that neighbours part where there is no gap between them.
 * On these, white, yellow and black pictures all show, whatever the terminal's background.
 */
export const papers = [153, 159] as const;

const mostKept = 300;
const sharpening = 0.6;

/** Red, green and blue for each pixel: the mean of the stored ones that it covers, on the paper. */
function scaled(stored: Buffer, width: number, height: number, paper: Rgb): Float32Array {
  const levels = new Float32Array(3 * width * height);
  const counts = new Uint16Array(width * height);
  for (let from = 0; from < storedSide ** 2; from++) {
    const x = ((from % storedSide) + 0.5) / storedSide;
    const y = (Math.floor(from / storedSide) + 0.5) / storedSide;
    const to = Math.floor(y * height) * width + Math.floor(x * width);
    const showing = 1 - (stored[4 * from + 3] ?? 0) / 255;
    counts[to] = (counts[to] ?? 0) + 1;
    for (let channel = 0; channel < 3; channel++) {
      const level = (stored[4 * from + channel] ?? 0) + showing * (paper[channel] ?? 0);
      levels[3 * to + channel] = (levels[3 * to + channel] ?? 0) + level;
    }
  }
  return levels.map((total, index) => total / (counts[Math.floor(index / 3)] ?? 1));
}

/** Averaging washes out eyes and edges, so a pixel is pushed away from its neighbours again. */
function sharpened(levels: Float32Array, width: number, x: number, y: number, paper: Rgb): Rgb {
  const index = 3 * (y * width + x);
  if (x < 0 || x >= width || paper.every((level, channel) => levels[index + channel] === level))
    {return paper;}
  const left = x > 0 ? 3 : 0;
  const right = x < width - 1 ? 3 : 0;
  const row = 3 * width;
  return paper.map((_, channel) => {
    const level = at(levels, index + channel);
    const near = (offset: number): number => levels[index + channel + offset] ?? level;
    const mean = (near(-left) + near(right) + near(-row) + near(row)) / 4;
    return clamp(Math.round(level + sharpening * (level - mean)), 0, 255);
  }) as Rgb;
}

export function createPictures(installFolder: string, depth: ColourDepth): Pictures {
  let all: Readonly<Record<string, string>> | undefined;
  const drawn = new Map<string, string[]>();

  function draw(emoji: string, width: number, rows: number, paper: Rgb): string[] {
    all ??= JSON.parse(readFileSync(join(installFolder, picturesFile), 'utf8')) as Record<
      string,
      string
    >;
    const side = Math.min(width, 2 * rows);
    const levels = scaled(
      inflateSync(Buffer.from(all[emoji] ?? '', 'base64')),
      side,
      2 * rows,
      paper,
    );
    const left = Math.ceil((width - side) / 2);
    return halfBlocks(width, rows, (x, y) => sharpened(levels, side, x - left, y, paper), depth);
  }

  return {
    draw(emoji, width, rows, paper) {
      if (drawn.size >= mostKept) drawn.clear();
      return entryIn(drawn, [emoji, width, rows, paper].join(), () =>
        draw(emoji, width, rows, tableColour(at(papers, paper))),
      );
    },
  };
}
