import { Box, Text } from 'ink';
import { type ReactElement, useEffect, useState } from 'react';
import { range } from '../../arrays.js';
import { scramble } from '../../engine/random.js';
import { isAnimated } from '../../games/host.js';
import { Column } from '../parts/Frame.js';
import { palette } from '../theme.js';
import { useTheme, useUi } from '../ui.js';

const cups = {
  unicode: ['▄▄█████████▄▄', '█ ▐███████▌ █', '▀▄▄█████▄▄▀', '▐█▌', '▄▄███▄▄'],
  ascii: ['.-=========-.', '(_|         |_)', "'.       .'", "'-. .-'", '_|_|_'],
} as const;

/** With the empty row under it. */
export const trophyRows = cups.unicode.length + 1;
const cupWidth = 17;
const confettiWidth = 14;
/** One place in this many has a speck, and one speck in two is a star. */
const speckRarity = 6;
const frames = 20;
const frameTime = 100;

/** Counts up through a short celebration, and then rests. With animation off it starts at rest. */
export function useCelebration(): number {
  const { host } = useUi().nav;
  const [frame, setFrame] = useState(isAnimated(host) ? 0 : frames);
  useEffect(() => {
    if (!isAnimated(host)) return undefined;
    const cancels = range(frames).map((done) =>
      host.clock.after((done + 1) * frameTime, () => setFrame(done + 1)),
    );
    return () => cancels.forEach((cancel) => cancel());
  }, [host]);
  return frame;
}

interface ConfettiProps {
  readonly row: number;
  readonly width: number;
  readonly isMirrored?: boolean;
}

/** One row of specks. The same row always has the same specks, so that they can be seen to fall. */
export function Confetti({ row, width, isMirrored = false }: ConfettiProps): ReactElement {
  const theme = useTheme();
  const specks = range(width).map((column) => {
    const chance = scramble(scramble(row) + column) >>> 0;
    if (chance % speckRarity !== 0) return ' ';
    const isStar = chance % (2 * speckRarity) === 0;
    return (
      <Text key={column} {...theme.ink(chance >>> 8)}>
        {isStar ? theme.glyphs.star : theme.glyphs.dot}
      </Text>
    );
  });
  return <Text>{isMirrored ? specks.reverse() : specks}</Text>;
}

export function Trophy({ frame }: { readonly frame: number }): ReactElement {
  const theme = useTheme();
  return (
    <Column marginBottom={1}>
      {cups[theme.isAscii ? 'ascii' : 'unicode'].map((line, row) => (
        <Box key={row}>
          <Confetti row={row - frame} width={confettiWidth} />
          <Box width={cupWidth} justifyContent="center">
            <Text {...theme.colours(palette.hintedBack.paper)}>{line}</Text>
          </Box>
          <Confetti row={row - frame} width={confettiWidth} isMirrored />
        </Box>
      ))}
    </Column>
  );
}
