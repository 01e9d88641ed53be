import type { ReactElement } from 'react';
import { centre, padEnd, wrap } from '../../text/width.js';
import { useTheme, useUiState } from '../context.js';
import { centred } from '../geometry.js';
import { Lines } from '../Region.js';
import type { EntryScreen } from '../screens.js';

/** A line of text being typed: a name, a size or a path. */
export function Entry({ screen }: { readonly screen: EntryScreen }): ReactElement {
  const theme = useTheme();
  const { columns, rows } = useUiState((state) => state.window);
  const error = useUiState((state) => state.error);
  const width = Math.min(54, columns - 2);
  const field = wrap(`${screen.text.replaceAll(' ', '\xa0')}_`, width - 2).slice(-2);
  const lines = [
    theme.accent(screen.title),
    '',
    ...field.map((line) => theme.fill(0)(padEnd(` ${line.replaceAll('\xa0', ' ')}`, width))),
    '',
    ...wrap(error ? theme.strong(error) : screen.about, Math.min(72, columns - 2)),
  ].slice(0, rows - 1);
  const y = Math.min(centred(7, rows - 1), rows - 1 - lines.length);
  return <Lines x={0} y={y} lines={lines.map((line) => centre(line, columns))} />;
}
