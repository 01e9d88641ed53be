import { clamp, range } from '../../arrays.js';
import { memoise } from '../../text/letters.js';
import type { ColourDepth } from '../theme.js';

export type Rgb = [red: number, green: number, blue: number];

const firstFixed = 16;

/** Entries 16 to 255 of the standard table: a colour cube, then greys. */
export function tableColour(index: number): Rgb {
  const level = (step: number): number => (step === 0 ? 0 : 55 + 40 * step);
  const [cube, grey] = [index - firstFixed, 8 + 10 * (index - 232)];
  if (index >= 232) return [grey, grey, grey];
  return [level(Math.floor(cube / 36)), level(Math.floor(cube / 6) % 6), level(cube % 6)];
}

/** Lightness and two axes of hue. Hue counts for more, so that little comes out grey. */
function opponents([red, green, blue]: Rgb): Rgb {
  return [0.3 * red + 0.6 * green + 0.1 * blue, 1.1 * (red - green), 0.9 * (green - blue)];
}

/** The two steps of the cube between which a level lies. */
function stepsAround(level: number): number[] {
  const below = level < 95 ? 0 : Math.min(4, Math.floor((level - 55) / 40));
  return [below, below + 1];
}

function nearestInTable([red, green, blue]: Rgb): number {
  // The table has no dull browns, and a stronger brown is a better likeness than a mauve.
  const isBrown = red > green && green > blue && red < 190 && red - blue > 35;
  const wanted: Rgb = [red, green, isBrown ? blue / 2 : blue];
  const [lightness, a, b] = opponents(wanted);
  const distance = (index: number): number => {
    const entry = opponents(tableColour(index));
    return (entry[0] - lightness) ** 2 + (entry[1] - a) ** 2 + (entry[2] - b) ** 2;
  };
  let nearest = 232 + clamp(Math.round((lightness - 8) / 10), 0, 23);
  let least = distance(nearest);
  for (const r of stepsAround(red))
    for (const g of stepsAround(green))
      for (const step of stepsAround(wanted[2])) {
        const index = firstFixed + 36 * r + 6 * g + step;
        const away = distance(index);
        if (away < least) [nearest, least] = [index, away];
      }
  return nearest;
}

const inTable = memoise((levels) => `5;${nearestInTable(levels.split(';').map(Number) as Rgb)}`);

/** Rows of the screen, each cell coloured with one pixel above and one below. */
export function halfBlocks(
  width: number,
  rows: number,
  pixel: (x: number, y: number) => Rgb,
  depth: ColourDepth,
): string[] {
  const code = (colour: Rgb): string =>
    depth === 'true' ? `2;${colour.join(';')}` : inTable(colour.join(';'));
  return range(rows).map((row) => {
    const cells = range(width).map(
      (x) => `\x1b[38;${code(pixel(x, 2 * row))};48;${code(pixel(x, 2 * row + 1))}m▀`,
    );
    return `${cells.join('')}\x1b[0m`;
  });
}
