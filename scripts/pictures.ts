import { writeFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import names from '@iconify-json/fluent-emoji-flat/chars.json' with { type: 'json' };
import fluent from '@iconify-json/fluent-emoji-flat/icons.json' with { type: 'json' };
import { Resvg } from '@resvg/resvg-js';
import { animals, food } from '../src/decks/pictures.js';
import { picturesFile, storedSide } from '../src/tui/pictures/pictures.js';

const icons: Readonly<Record<string, { body: string }>> = fluent.icons;
const namesByCode: Readonly<Record<string, string>> = names;

/** Pixels of red, green, blue and opacity, the colours already multiplied by the opacity. */
function rasterise(emoji: string): Buffer {
  const body = icons[namesByCode[emoji.codePointAt(0)?.toString(16) ?? ''] ?? '']?.body;
  if (!body) throw new Error(`The emoji set has no ${emoji}`);
  const drawn = (viewBox: string): Resvg =>
    new Resvg(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}">${body}</svg>`, {
      fitTo: { mode: 'width', value: storedSide },
      font: { loadSystemFonts: false },
    });
  // At ten pixels a margin is a fifth of the picture, so each is cut to the square that it fills.
  const { x = 0, y = 0, width = 32, height = 32 } = drawn('0 0 32 32').getBBox() ?? {};
  const side = Math.min(32, Math.max(width, height));
  return drawn(`${x - (side - width) / 2} ${y - (side - height) / 2} ${side} ${side}`).render()
    .pixels;
}

export function writePictures(): void {
  const pictures = Object.values({ ...animals, ...food }).map((emoji) => [
    emoji,
    deflateSync(rasterise(emoji)).toString('base64'),
  ]);
  writeFileSync(picturesFile, JSON.stringify(Object.fromEntries(pictures)));
}
