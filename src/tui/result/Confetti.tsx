import chalk from 'chalk';
import { Box, Transform } from 'ink';
import { type ReactElement, useEffect, useState } from 'react';
import { at, range } from '../../arrays.js';
import { scramble } from '../../engine/random.js';
import { isAnimated } from '../../games/host.js';
import type { WindowSize } from '../../system/window.js';
import { spaces } from '../../text/width.js';
import type {} from '../terminal/cells.js';
import { seatColours } from '../theme.js';
import { useTheme, useUi } from '../ui.js';

const frames = 36;
const frameTime = 100;
/** One place in this many has a piece. */
const rarity = 6;
const pieceWidth = 2;

/** How far a short celebration has come, from 0 to 1. Nothing once it is over, or with animation off. */
export function useCelebration(): number | undefined {
  const { host } = useUi().nav;
  const [frame, setFrame] = useState(isAnimated(host) ? 0 : frames);
  useEffect(() => {
    if (!isAnimated(host)) return undefined;
    const cancels = range(frames).map((done) =>
      host.clock.after((done + 1) * frameTime, () => setFrame(done + 1)),
    );
    return () => cancels.forEach((cancel) => cancel());
  }, [host]);
  return frame < frames ? frame / frames : undefined;
}

interface Props {
  readonly progress: number;
  readonly room: WindowSize;
  /** The colour that it falls in front of. */
  readonly paper?: number;
}

/** It fills its box and falls out of it. What comes after it in that box is drawn over it. */
export function Confetti({ progress, room, paper }: Props): ReactElement {
  const { glyphs, depth } = useTheme();
  const places = range(Math.floor(room.columns / pieceWidth));
  const fallen = Math.floor(progress * 2 * room.rows);

  /** The same place always has the same piece, so that the pieces can be seen to fall. */
  function pieceAt(row: number, place: number): string {
    const chance = scramble(scramble(row) + place) >>> 0;
    if (row < -room.rows || chance % rarity !== 0) return spaces(pieceWidth);
    const piece = at(glyphs.confetti, (chance >>> 8) % glyphs.confetti.length);
    return depth === 'none' ? piece : chalk.ansi256(seatColours(chance >>> 16).bright)(piece);
  }

  function drawRow(_: string, row: number): string {
    const pieces = places.map((place) => pieceAt(row - fallen, place)).join('');
    return paper === undefined ? pieces : chalk.bgAnsi256(paper)(pieces);
  }

  return (
    <Box position="absolute">
      <Transform transform={drawRow}>
        {range(room.rows)
          .map(() => ' ')
          .join('\n')}
      </Transform>
    </Box>
  );
}
