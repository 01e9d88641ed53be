import type { ReactElement } from 'react';
import { spaces } from '../text/width.js';
import { useTheme, useUiState } from './context.js';
import { hintsFor } from './hints.js';
import { Lines } from './Region.js';

export function Footer(): ReactElement {
  const theme = useTheme();
  const state = useUiState((whole) => whole);
  let [line, end] = ['', 0];
  for (const { label, does, x, width } of hintsFor(state, theme)) {
    line += `${spaces(x - end)}${theme.strong(label)} ${theme.muted(does)}`;
    end = x + width;
  }
  return <Lines x={0} y={state.window.rows - 1} lines={[line]} />;
}
