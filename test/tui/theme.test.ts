import { expect, test } from 'vitest';
import { range } from '../../src/arrays.js';
import { tableColour } from '../../src/tui/terminal/colours.js';
import { createTheme, palette } from '../../src/tui/theme.js';

/** Relative luminance, as WCAG defines it. */
function luminance(index: number) {
  const [red = 0, green = 0, blue = 0] = tableColour(index)
    .map((level) => level / 255)
    .map((level) => (level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

test.each([...palette.seats.map(({ ink }) => ink), palette.muted, palette.back.paper])(
  'colour %i has a contrast of 3.5 with black and with white',
  (index) => {
    expect((luminance(index) + 0.05) / 0.05).toBeGreaterThan(3.5);
    expect(1.05 / (luminance(index) + 0.05)).toBeGreaterThan(3.5);
  },
);

test.each([false, true])('each of twenty seats has a mark of its own (ascii: %s)', (ascii) => {
  expect(new Set(range(20).map(createTheme(ascii, 'none').seatMark)).size).toBe(20);
});

test('a turned card is brighter than any other, and a won one is the darkest', () => {
  const others = [
    palette.back.paper,
    palette.hintedBack.paper,
    ...palette.seats.map(({ bright }) => bright),
  ];
  expect(luminance(palette.face.paper)).toBeGreaterThan(Math.max(...others.map(luminance)));
  for (const { deep, bright } of palette.seats) {
    expect(luminance(deep)).toBeLessThan(luminance(bright) / 2);
  }
});

test.each(palette.seats)("a won card's face stands out from its paper, $deep", ({ deep }) => {
  expect((luminance(palette.wonInk) + 0.05) / (luminance(deep) + 0.05)).toBeGreaterThan(4.5);
});
