import { range } from '../../arrays.js';

export type Rgb = [red: number, green: number, blue: number];

const firstFixed = 16;

/** Entries 16 to 255 of the standard table: a colour cube, then greys. */
export function tableColour(index: number): Rgb {
  const level = (step: number): number => (step === 0 ? 0 : 55 + 40 * step);
  const [cube, grey] = [index - firstFixed, 8 + 10 * (index - 232)];
  if (index >= 232) return [grey, grey, grey];
  return [level(Math.floor(cube / 36)), level(Math.floor(cube / 6) % 6), level(cube % 6)];
}

/** Lightness and two axes of hue.  Hue counts for more, so that little comes out grey. */
function opponents([red, green, blue]: Rgb): Rgb {
  return [0.3 * red + 0.6 * green + 0.1 * blue, 1.1 * (red - green), 0.9 * (green - blue)];
}

let table: Rgb[] | undefined;

export function nearestInTable([red, green, blue]: Rgb): number {
  table ??= range(256 - firstFixed).map((index) => opponents(tableColour(firstFixed + index)));
  // The table has no dull browns, and a stronger brown is a better likeness than a mauve.
  const isBrown = red > green && green > blue && red < 190;
  const [a, b, c] = opponents([red, green, isBrown ? blue / 2 : blue]);
  let [nearest, least] = [0, Infinity];
  table.forEach((entry, index) => {
    const distance = (entry[0] - a) ** 2 + (entry[1] - b) ** 2 + (entry[2] - c) ** 2;
    if (distance < least) [nearest, least] = [index, distance];
  });
  return firstFixed + nearest;
}
