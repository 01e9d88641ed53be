import { range } from '../../../arrays.js';

// Five rows of pixels for each character, top to bottom.
const pixelRows: Readonly<Record<string, string>> = {
  0: '### #.# #.# #.# ###',
  1: '.#. ##. .#. .#. ###',
  2: '### ..# ### #.. ###',
  3: '### ..# .## ..# ###',
  4: '#.# #.# ### ..# ..#',
  5: '### #.. ### ..# ###',
  6: '### #.. ### #.# ###',
  7: '### ..# ..# ..# ..#',
  8: '### #.# ### #.# ###',
  9: '### #.# ### ..# ###',
  '+': '... .#. ### .#. ...',
  A: '.##. #..# #### #..# #..#',
  B: '###. #..# ###. #..# ###.',
  C: '.### #... #... #... .###',
  D: '###. #..# #..# #..# ###.',
  E: '#### #... ###. #... ####',
  F: '#### #... ###. #... #...',
  G: '.### #... #.## #..# .###',
  H: '#..# #..# #### #..# #..#',
  J: '...# ...# ...# #..# .##.',
  K: '#..# #.#. ##.. #.#. #..#',
  L: '#... #... #... #... ####',
  M: '#...# ##.## #.#.# #...# #...#',
  N: '#..# ##.# #.## #..# #..#',
  O: '.##. #..# #..# #..# .##.',
  P: '###. #..# ###. #... #...',
  Q: '.##. #..# #..# #.#. .#.#',
  R: '###. #..# ###. #.#. #..#',
  S: '.### #... .##. ...# ###.',
  T: '##### ..#.. ..#.. ..#.. ..#..',
  U: '#..# #..# #..# #..# .##.',
  V: '#...# #...# #...# .#.#. ..#..',
  W: '#...# #...# #.#.# ##.## #...#',
  Y: '#...# .#.#. ..#.. ..#.. ..#..',
  Z: '#### ...# .##. #... ####',
};

/** 1: a pixel is half a cell, three lines in all. 2: a pixel is two cells, five lines in all. */
export type Scale = 1 | 2;

/** A text in large letters, where it has only characters that can be drawn so. */
export function bigLetters(text: string, scale: Scale): string[] | undefined {
  const letters = [...text].map((character) => pixelRows[character]?.split(' '));
  if (letters.includes(undefined)) return undefined;
  const rows = range(5).map((row) => letters.map((letter) => letter?.[row]).join('.'));
  if (scale === 2) return rows.map((row) => row.replaceAll('#', '██').replaceAll('.', '  '));
  return [0, 2, 4].map((row) =>
    [...(rows[row] ?? '')]
      .map((upper, x) =>
        ' ▀▄█'.charAt((upper === '#' ? 1 : 0) + (rows[row + 1]?.[x] === '#' ? 2 : 0)),
      )
      .join(''),
  );
}
