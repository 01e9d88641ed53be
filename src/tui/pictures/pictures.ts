import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inflateSync } from 'node:zlib';
import { at, chunks, clamp, entryIn, range, sum } from '../../arrays.js';
import type { ColourDepth } from '../theme.js';
import { nearestInTable, type Rgb, tableColour } from './colours.js';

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

const [mostKept, sharpening] = [300, 0.6];

const isSame = (a: Rgb, b: Rgb): boolean => a.every((level, channel) => level === b[channel]);

/** Each pixel is the mean of the stored ones that it covers, laid on the paper. */
function scaled(stored: Buffer, width: number, height: number, paper: Rgb): Rgb[][] {
  const span = (index: number, count: number): number[] => {
    const [from, to] = [index, index + 1].map((edge) =>
      Math.round((edge * storedSide) / count),
    ) as [number, number];
    return range(to - from).map((offset) => from + offset);
  };
  const columns = range(width).map((x) => span(x, width));
  return range(height).map((y) =>
    columns.map((xs) => {
      const total: Rgb = [0, 0, 0];
      const ys = span(y, height);
      for (const storedY of ys) {
        for (const storedX of xs) {
          const offset = 4 * (storedY * storedSide + storedX);
          const showing = 1 - at(stored, offset + 3) / 255;
          for (const channel of [0, 1, 2] as const)
            total[channel] += at(stored, offset + channel) + showing * paper[channel];
        }
      }
      return total.map((level) => Math.round(level / (xs.length * ys.length))) as Rgb;
    }),
  );
}

/** Averaging washes out eyes and edges, so each pixel is pushed away from its neighbours again. */
function sharpened(pixels: Rgb[][]): Rgb[][] {
  return pixels.map((row, y) =>
    row.map((pixel, x) => {
      const around = [row[x - 1], row[x + 1], pixels[y - 1]?.[x], pixels[y + 1]?.[x]].map(
        (other) => other ?? pixel,
      );
      return pixel.map((level, channel) => {
        const mean = sum(around.map((other) => at(other, channel))) / around.length;
        return clamp(Math.round(level + sharpening * (level - mean)), 0, 255);
      }) as Rgb;
    }),
  );
}

export function createPictures(installFolder: string, depth: ColourDepth): Pictures {
  let all: Readonly<Record<string, string>> | undefined;
  const drawn = new Map<string, string[]>();
  const code = (colour: Rgb): string =>
    depth === 'true' ? `2;${colour.join(';')}` : `5;${nearestInTable(colour)}`;

  function draw(emoji: string, width: number, rows: number, paper: Rgb): string[] {
    all ??= JSON.parse(readFileSync(join(installFolder, picturesFile), 'utf8')) as Record<
      string,
      string
    >;
    const side = Math.min(width, 2 * rows);
    const soft = scaled(
      inflateSync(Buffer.from(all[emoji] ?? '', 'base64')),
      side,
      2 * rows,
      paper,
    );
    const pixels = sharpened(soft).map((row, y) =>
      row.map((pixel, x) => (isSame(at(at(soft, y), x), paper) ? paper : pixel)),
    );
    const left = Math.ceil((width - side) / 2);
    return chunks(pixels, 2).map((halves) => {
      const cells = range(width).map((x) => {
        const [upper, lower] = halves.map((half) => code(half[x - left] ?? paper));
        return `\x1b[38;${upper};48;${lower}m▀`;
      });
      return `${cells.join('')}\x1b[0m`;
    });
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
