import { inQuarters } from './large-letters.js';

/** Whether a point is inside. Both of its numbers go from -1 to 1, across and down. */
type Outline = (x: number, y: number) => boolean;

const circle: Outline = (x, y) => Math.hypot(x, y) <= 1;
const triangle: Outline = (x, y) => y <= 1 && Math.abs(x) <= (y + 1.2) / 2;
const square: Outline = (x, y) => Math.max(Math.abs(x), Math.abs(y)) <= 0.95;
const diamond: Outline = (x, y) => Math.abs(x) + Math.abs(y) <= 1.2;
const crown: Outline = (x, y) =>
  Math.abs(x) <= 0.95 && y >= 3.4 * Math.abs(((Math.abs(x) + 0.4) % 0.8) - 0.4) - 1;
const hollow =
  (outline: Outline): Outline =>
  (x, y) =>
    outline(x, y) && !outline(2 * x, 2 * y);

/** By the character that stands for it in a line of text. */
const outlines: Readonly<Record<string, Outline>> = {
  '●': circle,
  '▲': triangle,
  '■': square,
  '◆': diamond,
  '▼': (x, y) => triangle(x, -y),
  '○': hollow(circle),
  '△': hollow(triangle),
  '□': hollow(square),
  '♛': crown,
  '▸': (x, y) => triangle(y, -x),
};

/** In fewer rows the shapes cannot be told apart. */
export const leastShapeRows = 3;

/** It is twice as many columns wide as it is rows high. */
export function largeShape(sign: string, rows: number): string[] | undefined {
  const outline = outlines[sign];
  if (!outline || rows < leastShapeRows) return undefined;
  // Half a row stays free above and below, unless the shape needs it to be made out.
  const radius = rows > leastShapeRows ? rows - 1 : rows;
  return inQuarters({ columns: 2 * rows, rows }, (x, y) => {
    const down = (y + 0.5 - rows) / radius;
    return Math.abs(down) < 1 && outline((x + 0.5 - 2 * rows) / (2 * radius), down);
  });
}
