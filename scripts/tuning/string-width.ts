import type realStringWidth from 'string-width';
import { memoise } from '../../src/memoise.js';
import { isSimple, widestWidth } from '../../src/text/letters.js';
import { wide } from './wide.js';

// The real one takes tens of milliseconds to load its Unicode tables, so it waits until a text
// needs them. Through this, Ink also leaves each letter the room that `widestWidth` asks for.
let real: typeof realStringWidth | undefined;

function measure(text: string): number {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- `import` cannot wait until now
  real ??= (require('string-width') as { default: typeof realStringWidth }).default;
  return real(text);
}

const styleSequence = /\x1b\[[\d;]*m/g;

export default memoise((text) => {
  const bare = text.replace(styleSequence, '');
  const wideAsSpaces = bare.replace(wide, '  ');
  return isSimple(wideAsSpaces) ? wideAsSpaces.length : widestWidth(bare, measure);
});
