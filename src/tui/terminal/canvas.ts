import { range } from '../../arrays.js';
import type { Raster } from '../../pictures/raster.js';
import type { Rgb } from './colours.js';

export interface Artwork extends Raster {
  /** A photograph fills its card where a slight crop does that. A drawing lies whole on the paper. */
  readonly fillsCard: boolean;
}

/** What a picture is painted on, in pixels. */
export interface Canvas {
  readonly width: number;
  readonly height: number;
  /** How many times as tall as wide a pixel is on the screen. */
  readonly pixelShape: number;
  readonly paper: Rgb;
  /** Below 1 the paper shows through. */
  readonly strength: number;
  /** Each pixel is the mean of this many points of the picture, across and down. */
  readonly samples: number;
}

/** The share of a card's height or width that a drawing takes. */
const drawingShare = 0.94;
/** How much larger than whole a photograph may be drawn, to fill its card. */
const mostCrop = 1.2;
/** The share of what is cropped from a tall photograph that comes off its top, where the faces are. */
const photoFocus = 0.3;

/** For each sample along one side of the canvas, the picture's pixel there, or -1 beyond its edge. */
function samplePoints(count: number, pixels: number, drawnLength: number, focus = 0.5): Int32Array {
  const start = (count - drawnLength) * focus;
  return Int32Array.from(range(count), (sample) => {
    const pixel = Math.floor(((sample + 0.5 - start) / drawnLength) * pixels);
    return pixel >= 0 && pixel < pixels ? pixel : -1;
  });
}

/** The picture in the middle of the canvas, with every pixel opaque. */
export function paint(art: Artwork, canvas: Canvas): Raster {
  const { width, height, pixelShape, paper, strength, samples } = canvas;
  const scales = [width / art.width, (height * pixelShape) / art.height];
  const whole = Math.min(...scales);
  const isCropped = art.fillsCard && Math.max(...scales) <= mostCrop * whole;
  const scale =
    samples * (isCropped ? Math.max(...scales) : whole * (art.fillsCard ? 1 : drawingShare));
  const xs = samplePoints(width * samples, art.width, art.width * scale);
  const ys = samplePoints(
    height * samples,
    art.height,
    (art.height * scale) / pixelShape,
    isCropped ? photoFocus : undefined,
  );
  const weight = strength / (255 * samples ** 2);
  const source = art.pixels;
  const [paperRed, paperGreen, paperBlue] = paper;
  const pixels = new Uint8ClampedArray(4 * width * height);

  function paintPixel(x: number, y: number): void {
    let red = paperRed;
    let green = paperGreen;
    let blue = paperBlue;
    for (let sample = 0; sample < samples ** 2; sample++) {
      const column = xs[x * samples + (sample % samples)] as number;
      const row = ys[y * samples + Math.floor(sample / samples)] as number;
      if (column < 0 || row < 0) continue;
      const from = 4 * (row * art.width + column);
      const cover = (source[from + 3] as number) * weight;
      red += cover * ((source[from] as number) - paperRed);
      green += cover * ((source[from + 1] as number) - paperGreen);
      blue += cover * ((source[from + 2] as number) - paperBlue);
    }
    const to = 4 * (y * width + x);
    pixels[to] = red;
    pixels[to + 1] = green;
    pixels[to + 2] = blue;
    pixels[to + 3] = 255;
  }

  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) paintPixel(x, y);
  }
  return { width, height, pixels: new Uint8Array(pixels.buffer) };
}
