import { Transform } from 'ink';
import type { ReactElement } from 'react';
import { spaces, widest } from '../../text/width.js';

/**
 * Lines that are already coloured. `Text` would parse all their escape codes again on every frame;
 * here Ink lays out a blank of their size, and gets each line as it draws.
 */
export function Painted({ lines }: { readonly lines: readonly string[] }): ReactElement {
  const blank = spaces(widest(lines));
  return (
    <Transform transform={(_, row) => lines[row] ?? ''}>
      {lines.map(() => blank).join('\n')}
    </Transform>
  );
}
