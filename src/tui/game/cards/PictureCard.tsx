import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { range } from '../../../arrays.js';
import { scoringOf } from '../../../engine/scoring.js';
import { columnOf, rowOf } from '../../../engine/size.js';
import { padEnd } from '../../../text/width.js';
import { paperStyle, Picture } from '../../pictures/Picture.js';
import { useTheme } from '../../ui.js';
import { type CardProps, inset, useSparkle } from './look.js';

/** The picture has every row, so the cursor is a bar on each side and the owner a band beside it. */
export function PictureCard(props: CardProps): ReactElement {
  const { look, shape, rules } = props;
  const { card, owner, cursor } = look;
  const theme = useTheme();
  const isSparkling = useSparkle(look);
  const width = shape.width - 2 * inset(props) - 2;
  const hasBand = look.squeeze === 1;
  const paper = (rowOf(rules.size, look.index) + columnOf(rules.size, look.index)) % 2;
  const bar = (
    <Text {...theme.ink(cursor ?? 0)}>
      {range(shape.height)
        .map(() => (cursor === undefined ? ' ' : theme.glyphs.full))
        .join('\n')}
    </Text>
  );
  const mark = (row: number): string => {
    if (owner === undefined) return '';
    if (look.isRewarded) return theme.glyphs.star;
    return row === shape.height - 1 && scoringOf(rules) === 'contest' ? theme.seatMark(owner) : '';
  };
  const usualBand = owner === undefined ? paperStyle(paper) : theme.fill(owner);
  const band = isSparkling ? theme.hintedBack : usualBand;
  return (
    <Box marginX={inset(props)}>
      {bar}
      <Picture
        emoji={card?.text ?? ''}
        width={width - (hasBand ? 2 : 0)}
        rows={shape.height}
        paper={paper}
      />
      {hasBand && (
        <Box flexDirection="column">
          <Text {...paperStyle(paper)}>{card?.text}</Text>
          <Text {...band}>
            {range(shape.height)
              .slice(1)
              .map((row) => padEnd(mark(row), 2))
              .join('\n')}
          </Text>
        </Box>
      )}
      {bar}
    </Box>
  );
}
