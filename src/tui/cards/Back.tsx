import { Text } from 'ink';
import type { ReactElement } from 'react';
import { range } from '../../arrays.js';
import { presets } from '../../config.js';
import { palette, type Theme } from '../theme.js';
import { useTheme } from '../ui.js';
import { type CardLook, type CardProps, coloursOf } from './look.js';

interface Props extends CardProps {
  readonly columns: number;
  readonly rows: number;
}

/** The sign at so many columns and rows from the emblem. */
function patternAt(across: number, down: number, { isHinted }: CardLook, theme: Theme): string {
  const { star } = theme.glyphs;
  const isOnLattice = (across + 2 * down) % 4 === 0;
  if (isHinted) return isOnLattice || (down === 0 && Math.abs(across) === 2) ? star : ' ';
  return isOnLattice ? theme.glyphs.diamond : ' ';
}

/** A pattern, with the mode's emblem in the middle. */
export function Back({ columns, rows, ...props }: Props): ReactElement {
  const theme = useTheme();
  const { paper, ink } = coloursOf(props, theme);
  const emblem = presets[props.style.mode].cardBack;
  const emblemColour = props.look.isHinted ? palette.black : palette.white;
  const middleX = Math.floor((columns - 1) / 2);
  const middleY = Math.floor((rows - 1) / 2);
  const isBare = rows < 3 && !props.look.isHinted;

  function sign(x: number, y: number): string {
    if (x === middleX && y === middleY) return emblem;
    const isSide = columns > 6 && (x === 0 || x === columns - 1);
    const isEdge = theme.hasPaper && (isSide || y > 2 * middleY);
    return isBare || isEdge ? ' ' : patternAt(x - middleX, y - middleY, props.look, theme);
  }
  const rowAt = (y: number): string =>
    range(columns)
      .map((x) => sign(x, y))
      .join('');
  const pattern = range(rows).map(rowAt).join('\n');

  // Only large boards have cards so small, and there one text a card is much quicker than two.
  if (isBare) {
    return (
      <Text bold {...theme.colours(emblemColour, paper)}>
        {pattern}
      </Text>
    );
  }
  const [before, after] = pattern.split(emblem);
  return (
    <Text {...theme.colours(ink, paper)}>
      {before}
      <Text bold {...theme.colours(emblemColour)}>
        {emblem}
      </Text>
      {after}
    </Text>
  );
}
