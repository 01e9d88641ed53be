import type { Wording } from './wording.js';

// What the bars of the statistics are drawn with.

export const barWidth = 24;

const unicodeSigns = { full: '█', partial: '░', empty: '·', unplayed: '·' };
const asciiSigns = { full: '#', partial: '.', empty: '_', unplayed: '.' };

export function signsFor({ lettering }: Wording): typeof unicodeSigns {
  return lettering === 'ascii' ? asciiSigns : unicodeSigns;
}
