import type { ReactElement } from 'react';
import { centre, wrap } from '../text/width.js';
import { useUiState } from './context.js';
import { centred } from './geometry.js';
import { Lines } from './Region.js';
import type { WindowSize } from './terminal/painter.js';

export function TooSmall({ needed }: { readonly needed: WindowSize }): ReactElement {
  const { columns, rows } = useUiState(({ window }) => window);
  const lines = [
    `Too small: needs ${needed.columns}x${needed.rows}.`,
    `This window is ${columns}x${rows}. Make it larger to go on, or press q to quit.`,
  ].flatMap((text) => wrap(text, columns).map((line) => centre(line, columns)));
  return <Lines x={0} y={centred(lines.length, rows)} lines={lines} />;
}
