import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import type { Point } from './geometry.js';
import { Painted } from './terminal/Painted.js';

/** Layouts are worked out by plain functions, which the mouse also uses; this puts them in place. */
export function Region({ x, y, children }: Point & { readonly children: ReactNode }): ReactElement {
  // Without a width to measure against, Ink runs every text through its word wrapper.
  return (
    <Box position="absolute" marginLeft={x} marginTop={y} width="100%" flexDirection="column">
      {children}
    </Box>
  );
}

export function Lines({
  x,
  y,
  lines,
}: Point & { readonly lines: readonly string[] }): ReactElement {
  return (
    <Region x={x} y={y}>
      <Painted lines={lines} />
    </Region>
  );
}
