import { range } from '../../src/arrays.js';

export const replies = {
  kitty: '\x1b_Gi=31;OK\x1b\\\x1bP>|kitty(0.26.5)\x1b\\\x1b[6;18;9t\x1b[?62;c',
  foot: '\x1bP>|foot(1.13.1)\x1b\\\x1b[?1;0;1024S\x1b[6;18;9t\x1b[?62;4;22c',
  plain: '\x1b[?65;1;9c',
};

/** The numbers of the pictures that this output leaves on the screen of a kitty terminal. */
export function kittyPicturesAfter(output: string) {
  const shown = new Set<string>();
  for (const [, action, id] of output.matchAll(/\x1b_Ga=([Td]),(?:d=I,)?i=(\d+)/g)) {
    if (action === 'T') shown.add(id!);
    else shown.delete(id!);
  }
  return [...shown];
}

export const picturesSentIn = (output: string) =>
  output.match(/\x1b_Ga=T|\x1bP0;1;0q/g)?.length ?? 0;

/** Rows of pixels, each as its colour in percent, or empty where it is clear. */
export function decodeSixel(sixel: string) {
  const [, width, height, data] = /q"1;1;(\d+);(\d+)(.*)\x1b/.exec(sixel)!;
  const rows = range(Number(height)).map(() => range(Number(width)).map(() => ''));
  const palette = new Map(
    [...data!.matchAll(/#(\d+);2;(\d+;\d+;\d+)/g)].map(([, id, rgb]) => [id, rgb!]),
  );
  const bands = data!
    .replace(/#\d+;2;\d+;\d+;\d+/g, '')
    .replace(/!(\d+)(.)/g, (_, count, one) => one.repeat(count));
  bands.split('-').forEach((band, index) => {
    for (const [, id, sixels] of band.matchAll(/#(\d+)([?-~]+)/g)) {
      [...sixels!].forEach((character, x) => {
        const inked = range(6).filter((bit) => ((character.charCodeAt(0) - 63) >> bit) & 1);
        for (const bit of inked) rows[6 * index + bit]![x] = palette.get(id)!;
      });
    }
  });
  return rows;
}
