import { Text } from 'ink';
import type { ReactElement } from 'react';
import { range } from '../../../arrays.js';
import { presets } from '../../../config.js';
import { centre } from '../../../text/width.js';
import type { Style } from '../../theme.js';
import { useTheme } from '../../ui.js';
import type { CardProps } from './look.js';

export function CardBack({
  look,
  rules,
  width,
  height,
  style,
}: Pick<CardProps, 'look' | 'rules'> & {
  readonly width: number;
  readonly height: number;
  readonly style?: Style | false;
}): ReactElement {
  const theme = useTheme();
  const { dot, shade, star } = theme.glyphs;
  const middleX = Math.floor((width - 1) / 2);
  const middleY = Math.floor((height - 1) / 2);
  const speck = (dx: number, dy: number): string => {
    if (look.isHinted)
      {return (dx + 2 * dy) % 4 === 0 || (dy === 0 && Math.abs(dx) === Math.min(2, middleX))
        ? star
        : ' ';}
    if (theme.depth === 'none') return dy === 0 && Math.abs(dx) === 1 ? ' ' : shade;
    return height > 1 && (dx + 2 * dy) % 4 === 0 ? dot : ' ';
  };
  const pattern = range(height)
    .map((y) =>
      range(width)
        .map((x) => speck(x - middleX, y - middleY))
        .join(''),
    )
    .join('\n');
  const middle = middleY * (width + 1) + middleX;
  const paper = style || (look.isHinted ? theme.hintedBack : theme.cardBack);
  const { cardBack } = presets[rules.mode];
  // A large board has small cards with no pattern, and one text for each is much quicker than two.
  if (pattern.trim() === '')
    {return (
      <Text {...paper} {...theme.emblem}>
        {centre(cardBack, width)}
      </Text>
    );}
  return (
    <Text {...paper}>
      {pattern.slice(0, middle)}
      <Text {...(!look.isHinted && theme.emblem)}>{cardBack}</Text>
      {pattern.slice(middle + 1)}
    </Text>
  );
}
