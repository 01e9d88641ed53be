import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { deflateSync } from 'node:zlib';
import names from '@iconify-json/fluent-emoji-flat/chars.json' with { type: 'json' };
import fluent from '@iconify-json/fluent-emoji-flat/icons.json' with { type: 'json' };
import { Resvg } from '@resvg/resvg-js';
import { at, range } from '../src/arrays.js';
import {
  builtInPictures,
  readBuiltIn,
  storedBlocksPath,
  storedPath,
  storedSide,
} from '../src/tui/pictures/built-in.js';
import { createPictures, viewKey } from '../src/tui/pictures/pictures.js';
import { usualPlates } from '../src/tui/pictures/squares.js';
import type { ColourDepth } from '../src/tui/terminal/colours.js';
import { createTheme } from '../src/tui/theme.js';

const icons: Readonly<Record<string, { body: string }>> = fluent.icons;
const namesByCode: Readonly<Record<string, string>> = names;

/** The side of the square in which the emoji set draws each icon. */
const iconSide = 32;

function svgBodyOf(emoji: string): string {
  const code = emoji.codePointAt(0)?.toString(16) ?? '';
  const name = namesByCode[code] ?? '';
  const body = icons[name]?.body;
  if (!body) throw new Error(`The emoji set has no ${emoji}`);
  return body;
}

/** resvg multiplies each colour by its opacity, and the game expects them apart. */
function withPlainColours(pixels: Buffer): Uint8ClampedArray {
  const plain = new Uint8ClampedArray(pixels);
  for (let pixel = 0; pixel < plain.length; pixel += 4) {
    const opacity = at(plain, pixel + 3) / 255;
    if (opacity === 0 || opacity === 1) continue;
    for (const channel of range(3)) plain[pixel + channel] = at(plain, pixel + channel) / opacity;
  }
  return plain;
}

function rasterise(emoji: string): Buffer {
  const body = svgBodyOf(emoji);
  const drawn = (viewBox: string): Resvg =>
    new Resvg(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}">${body}</svg>`, {
      fitTo: { mode: 'width', value: storedSide },
      font: { loadSystemFonts: false },
    });
  // A picture may be only a few cells wide, so the icon's empty margin is cropped away.
  const bounds = drawn(`0 0 ${iconSide} ${iconSide}`).getBBox();
  const { x = 0, y = 0, width = iconSide, height = iconSide } = bounds ?? {};
  const side = Math.min(iconSide, Math.max(width, height));
  const left = x - (side - width) / 2;
  const top = y - (side - height) / 2;
  return drawn(`${left} ${top} ${side} ${side}`).render().pixels;
}

function writeBlocks(depth: ColourDepth): void {
  const gallery = { artwork: (emoji: string) => readBuiltIn('.', emoji), storedBlocks: () => ({}) };
  const pictures = createPictures(gallery, depth, { after: () => () => undefined });
  const views = usualPlates(createTheme(false, depth));
  const rows = Object.fromEntries(views.map((view) => [viewKey(view), pictures.blocks(view)]));
  writeFileSync(storedBlocksPath(depth), JSON.stringify(rows));
}

export function writePictures(): void {
  for (const emoji of builtInPictures) {
    const path = storedPath(emoji);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, deflateSync(withPlainColours(rasterise(emoji))));
  }
  writeBlocks('table');
  writeBlocks('true');
}
