import { writeFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import names from '@iconify-json/fluent-emoji-flat/chars.json' with { type: 'json' };
import fluent from '@iconify-json/fluent-emoji-flat/icons.json' with { type: 'json' };
import { Resvg } from '@resvg/resvg-js';
import { animals, food } from '../src/decks/pictures.js';
import { picturesFile, storedSide } from '../src/tui/pictures/pictures.js';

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

/** Pixels of red, green, blue and opacity, the colours already multiplied by the opacity. */
function rasterise(emoji: string): Buffer {
  const body = svgBodyOf(emoji);
  const drawn = (viewBox: string): Resvg =>
    new Resvg(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}">${body}</svg>`, {
      fitTo: { mode: 'width', value: storedSide },
      font: { loadSystemFonts: false },
    });
  // A picture is shown only about ten pixels wide, so the icon's empty margin is cropped away.
  const bounds = drawn(`0 0 ${iconSide} ${iconSide}`).getBBox();
  const { x = 0, y = 0, width = iconSide, height = iconSide } = bounds ?? {};
  const side = Math.min(iconSide, Math.max(width, height));
  const left = x - (side - width) / 2;
  const top = y - (side - height) / 2;
  return drawn(`${left} ${top} ${side} ${side}`).render().pixels;
}

export function writePictures(): void {
  const pictures = Object.values({ ...animals, ...food }).map((emoji) => [
    emoji,
    deflateSync(rasterise(emoji)).toString('base64'),
  ]);
  writeFileSync(picturesFile, JSON.stringify(Object.fromEntries(pictures)));
}
