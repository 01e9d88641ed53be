import { at } from '../arrays.js';
import type { Thumbnail } from '../decks/thumbnails.js';

/** Pixels in rows, each of red, green, blue and opacity. */
export interface Raster {
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint8Array;
}

const channels = 4;
const thumbnailSide = 12;

export function thumbnailOf({ width, height, pixels }: Raster): Thumbnail {
  const totals = new Float64Array(channels * thumbnailSide ** 2);
  const counts = new Float64Array(thumbnailSide ** 2);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const across = Math.floor(((pixel % width) * thumbnailSide) / width);
    const patch =
      Math.floor((Math.floor(pixel / width) * thumbnailSide) / height) * thumbnailSide + across;
    counts[patch] = (counts[patch] as number) + 1;
    for (let channel = 0; channel < channels; channel++) {
      const index = channels * patch + channel;
      totals[index] = (totals[index] as number) + (pixels[channels * pixel + channel] as number);
    }
  }
  return [...totals].map((total, index) => total / (counts[Math.floor(index / channels)] || 1));
}

export function isOpaque({ pixels }: Raster): boolean {
  for (let opacity = channels - 1; opacity < pixels.length; opacity += channels) {
    if (pixels[opacity] !== 255) return false;
  }
  return true;
}

/** Of 255: a drawing that is paler than this on average is lost on a card. */
const palest = 215;
const darkGround = 60;

/** A pale drawing on a clear ground gets a dark one. Any other stays as it is. */
export function madeVisible(drawing: Raster): Raster {
  const { pixels } = drawing;
  let light = 0;
  let cover = 0;
  for (let offset = 0; offset < pixels.length; offset += channels) {
    const [red = 0, green = 0, blue = 0, opacity = 0] = pixels.subarray(offset, offset + channels);
    light += (opacity * (red + 2 * green + blue)) / 4;
    cover += opacity;
  }
  if (light <= palest * cover) return drawing;
  const onGround = (value: number, index: number): number => {
    const opacityAt = index - (index % channels) + channels - 1;
    return index === opacityAt
      ? 255
      : darkGround + ((value - darkGround) * at(pixels, opacityAt)) / 255;
  };
  return { ...drawing, pixels: pixels.map(onGround) };
}
