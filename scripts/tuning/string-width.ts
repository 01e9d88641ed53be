import type realStringWidth from 'string-width';
import { isSimple } from '../../src/tui/terminal/simple-text.js';
import { memoise } from './memoise.js';
import { wide } from './wide.js';

// The real one takes tens of milliseconds to load its Unicode tables, so it waits until a text
// needs them.
let real: typeof realStringWidth | undefined;

export default memoise((text) => {
  const bare = text.replace(/\x1b\[[\d;]*m/g, '').replace(wide, '  ');
  if (isSimple(bare)) return bare.length;
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- `import` cannot wait until now
  real ??= (require('string-width') as { default: typeof realStringWidth }).default;
  return real(text);
});
