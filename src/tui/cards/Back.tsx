import { Box, Text } from 'ink';
import { memo, type ReactElement } from 'react';
import { range } from '../../arrays.js';
import { type Mode, presets } from '../../config.js';
import { palette, type Theme } from '../theme.js';
import { useTheme } from '../ui.js';

interface Props {
  readonly columns: number;
  readonly rows: number;
  readonly mode: Mode;
  readonly isHinted: boolean | undefined;
}

/** The sign at so many columns and rows from the emblem. */
function patternAt(across: number, down: number, isHinted: boolean, { glyphs }: Theme): string {
  const isOnLattice = (across + 2 * down) % 4 === 0;
  if (isHinted) return isOnLattice || (down === 0 && Math.abs(across) === 2) ? glyphs.star : ' ';
  return isOnLattice ? glyphs.diamond : ' ';
}

/** A pattern, with the mode's emblem in the middle. */
export const Back = memo(function Back({
  columns,
  rows,
  mode,
  isHinted = false,
}: Props): ReactElement {
  const theme = useTheme();
  const { paper, pattern: ink } = isHinted ? palette.hintedBack : palette.back;
  const emblem = presets[mode].cardBack;
  const emblemStyle = theme.colours(isHinted ? palette.black : palette.white, paper);
  const middleX = Math.floor((columns - 1) / 2);
  const middleY = Math.floor((rows - 1) / 2);
  const isSmall = rows < 3;

  function sign(x: number, y: number): string {
    if (x === middleX && y === middleY) return emblem;
    const isSide = columns > 6 && (x === 0 || x === columns - 1);
    const isEdge = theme.hasPaper && (isSide || y > 2 * middleY);
    return isEdge || (isSmall && !isHinted)
      ? ' '
      : patternAt(x - middleX, y - middleY, isHinted, theme);
  }
  const rowAt = (y: number): string =>
    range(columns)
      .map((x) => sign(x, y))
      .join('');
  const pattern = range(rows).map(rowAt).join('\n');

  // Only large boards have cards so small, and there one text a card is much quicker than two.
  if (isSmall) {
    return (
      <Text bold {...emblemStyle}>
        {pattern}
      </Text>
    );
  }
  // Ink parses a text that has another inside it on every frame, so the emblem is laid over the pattern.
  return (
    <Box width={columns} height={rows}>
      <Text {...theme.colours(ink, paper)}>{pattern}</Text>
      <Box position="absolute" marginLeft={middleX} marginTop={middleY}>
        <Text bold {...emblemStyle}>
          {emblem}
        </Text>
      </Box>
    </Box>
  );
});
