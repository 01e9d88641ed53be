import { clamp } from '../../arrays.js';
import { memoise } from '../../memoise.js';

/** The colours that the terminal is asked for: none, those of the 256-colour table, or any. */
export type ColourDepth = 'none' | 'table' | 'true';

export type Rgb = [red: number, green: number, blue: number];

// The standard table of 256 colours has a 6x6x6 cube of colours from entry 16, and then 24 greys.
const cube = { firstIndex: 16, side: 6, baseLevel: 55, levelsPerStep: 40 };
const greys = { firstIndex: 232, count: 24, baseLevel: 8, levelsPerStep: 10 };

function cubeLevel(step: number): number {
  return step === 0 ? 0 : cube.baseLevel + cube.levelsPerStep * step;
}

function cubeIndex(redStep: number, greenStep: number, blueStep: number): number {
  return cube.firstIndex + cube.side ** 2 * redStep + cube.side * greenStep + blueStep;
}

/** For entries 16 to 255. The first sixteen differ from one terminal to another. */
export function tableColour(index: number): Rgb {
  if (index >= greys.firstIndex) {
    const grey = greys.baseLevel + greys.levelsPerStep * (index - greys.firstIndex);
    return [grey, grey, grey];
  }
  const inCube = index - cube.firstIndex;
  const redStep = Math.floor(inCube / cube.side ** 2);
  const greenStep = Math.floor(inCube / cube.side) % cube.side;
  const blueStep = inCube % cube.side;
  return [cubeLevel(redStep), cubeLevel(greenStep), cubeLevel(blueStep)];
}

/** A colour as the eye compares it: its lightness, and two axes of hue. */
interface Appearance {
  readonly lightness: number;
  readonly redGreen: number;
  readonly greenBlue: number;
}

const lightnessWeights = { red: 0.3, green: 0.6, blue: 0.1 };
/** Hue counts for more than lightness, so that little comes out grey. */
const hueWeights = { redGreen: 1.1, greenBlue: 0.9 };

function appearanceOf([red, green, blue]: Rgb): Appearance {
  return {
    lightness:
      lightnessWeights.red * red + lightnessWeights.green * green + lightnessWeights.blue * blue,
    redGreen: hueWeights.redGreen * (red - green),
    greenBlue: hueWeights.greenBlue * (green - blue),
  };
}

function distance(a: Appearance, b: Appearance): number {
  return (
    (a.lightness - b.lightness) ** 2 +
    (a.redGreen - b.redGreen) ** 2 +
    (a.greenBlue - b.greenBlue) ** 2
  );
}

/** The two steps of the cube between which a level lies. */
function stepsAround(level: number): number[] {
  const step = Math.floor((level - cube.baseLevel) / cube.levelsPerStep);
  const below = clamp(step, 0, cube.side - 2);
  return [below, below + 1];
}

function nearestGrey(lightness: number): number {
  const step = Math.round((lightness - greys.baseLevel) / greys.levelsPerStep);
  return greys.firstIndex + clamp(step, 0, greys.count - 1);
}

const brown = { redBelow: 190, redOverBlue: 35 };

/** The table has no dull browns, and a stronger brown is a better likeness than a mauve. */
function withStrongerBrown([red, green, blue]: Rgb): Rgb {
  const isWarm = red > green && green > blue;
  const isBrown = isWarm && red < brown.redBelow && red - blue > brown.redOverBlue;
  return [red, green, isBrown ? blue / 2 : blue];
}

function nearestInTable(colour: Rgb): number {
  const [red, green, blue] = withStrongerBrown(colour);
  const wanted = appearanceOf([red, green, blue]);
  const distanceTo = (index: number): number => distance(appearanceOf(tableColour(index)), wanted);
  let nearest = nearestGrey(wanted.lightness);
  let least = distanceTo(nearest);
  for (const redStep of stepsAround(red)) {
    for (const greenStep of stepsAround(green)) {
      for (const blueStep of stepsAround(blue)) {
        const index = cubeIndex(redStep, greenStep, blueStep);
        const away = distanceTo(index);
        if (away < least) {
          nearest = index;
          least = away;
        }
      }
    }
  }
  return nearest;
}

const tableCode = memoise((levels) => {
  const colour = levels.split(';').map(Number) as Rgb;
  return `5;${nearestInTable(colour)}`;
});

/** A colour as it is written after the code for ink (38) or for paper (48). */
export function colourCode(colour: Rgb, depth: ColourDepth): string {
  return depth === 'true' ? `2;${colour.join(';')}` : tableCode(colour.join(';'));
}

/** An entry of the 256-colour table, or a true colour. */
export type Colour = number | `#${string}`;

export function rgbOf(colour: Colour): Rgb {
  if (typeof colour === 'number') return tableColour(colour);
  return [...Buffer.from(colour.slice(1), 'hex')] as Rgb;
}

export function exactCode(colour: Colour): string {
  return typeof colour === 'number' ? `5;${colour}` : `2;${rgbOf(colour).join(';')}`;
}
