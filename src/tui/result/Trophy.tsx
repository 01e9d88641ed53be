import { Box, Text } from 'ink';
import { type ReactElement, useEffect, useState } from 'react';
import { range } from '../../arrays.js';
import { scramble } from '../../engine/random.js';
import { centre } from '../../text/width.js';
import { Column } from '../parts/Frame.js';
import { useTheme, useUi } from '../ui.js';

const cups = {
  unicode: ['▄▄█████████▄▄', '█ ▐███████▌ █', '▀▄▄█████▄▄▀', '▐█▌', '▄▄███▄▄'],
  ascii: ['.-=========-.', '(_|         |_)', "'.       .'", "'-. .-'", '_|_|_'],
} as const;

export const trophyRows = cups.unicode.length;
const frames = 20;
const frameTime = 100;

/** Counts up through a short celebration, and then rests. With animation off it starts at rest. */
export function useCelebration(): number {
  const { host } = useUi().nav;
  const [frame, setFrame] = useState(host.isAnimated() ? 0 : frames);
  useEffect(() => {
    if (!host.isAnimated()) return undefined;
    const cancels = range(frames).map((done) =>
      host.clock.after((done + 1) * frameTime, () => setFrame(done + 1)),
    );
    return () => cancels.forEach((cancel) => cancel());
  }, [host]);
  return frame;
}

/** One row of stars, which fall a row with each frame. */
export function Confetti({
  row,
  width,
}: {
  readonly row: number;
  readonly width: number;
}): ReactElement {
  const theme = useTheme();
  return (
    <Text>
      {range(width).map((column) => {
        const chance = scramble(scramble(row) + column) >>> 0;
        return chance % 6 === 0 ? (
          <Text key={column} {...theme.ink(chance >>> 8)}>
            {chance % 4 === 0 ? theme.glyphs.star : theme.glyphs.dot}
          </Text>
        ) : (
          ' '
        );
      })}
    </Text>
  );
}

export function Trophy({
  hue,
  frame,
}: {
  readonly hue: number;
  readonly frame: number;
}): ReactElement {
  const theme = useTheme();
  return (
    <Column marginBottom={1}>
      {cups[theme.isAscii ? 'ascii' : 'unicode'].map((line, row) => (
        <Box key={row}>
          <Confetti row={row - frame} width={11} />
          <Text {...theme.ink(hue)}>{centre(line, 17)}</Text>
          <Confetti row={row - frame + 100} width={11} />
        </Box>
      ))}
    </Column>
  );
}
