import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { Painted } from './terminal/Painted.js';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Layouts are worked out by plain functions, which the mouse also uses; this puts them in place. */
export function Region({ x, y, children }: Point & { readonly children: ReactNode }): ReactElement {
  return (
    <Box position="absolute" marginLeft={x} marginTop={y} flexDirection="column">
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

/** Where something of this length starts when it is centred in that room. */
export function centred(length: number, room: number): number {
  return Math.max(0, Math.floor((room - length) / 2));
}
