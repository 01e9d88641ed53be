import chalk from 'chalk';
import { Box, Text, Transform } from 'ink';
import { memo, type ReactElement } from 'react';
import { range } from '../../arrays.js';
import { label } from '../../engine/rules.js';
import { columnOf, placeAt, rowOf } from '../../engine/size.js';
import { spaces } from '../../text/width.js';
import { cardGap } from '../cards/shape.js';
import { seatColours } from '../theme.js';
import { useTheme } from '../ui.js';
import { Cell } from './Cell.js';
import { useBoard, useLayout } from './context.js';
import { rowLabelWidth } from './layout.js';

/**
 * A frame in the gap round a card, so that it hides nothing. The cards are drawn over it. It is
 * written into a blank as tall as the board, since moving a box would have Ink lay out every card.
 */
function Cursor(): ReactElement | null {
  const { card } = useLayout();
  const cursor = useBoard((state) => state.cursor);
  const turn = useBoard(({ view }) => view.turn);
  const size = useBoard(({ view }) => view.rules.size);
  if (cursor === undefined) return null;
  const { bright } = seatColours(turn);
  const side = chalk.bgAnsi256(bright)(spaces(cardGap));
  const upperHalf = (width: number): string =>
    chalk.inverse(chalk.ansi256(bright)('▄'.repeat(width)));
  const frame = [
    side + upperHalf(card.width) + side,
    ...range(card.height - 1).map(() => side + spaces(card.width) + side),
    upperHalf(card.width + 2 * cardGap),
  ];
  const left = spaces(columnOf(size, cursor) * (card.width + cardGap));
  const top = rowOf(size, cursor) * card.height;
  const drawRow = (_: string, row: number): string =>
    frame[row - top] ? left + frame[row - top] : '';
  return (
    <Box position="absolute" marginLeft={-cardGap}>
      <Transform transform={drawRow}>{' \n'.repeat(size.rows * card.height) + ' '}</Transform>
    </Box>
  );
}

export const Board = memo(function Board({
  hidesNumbers,
}: {
  readonly hidesNumbers: boolean;
}): ReactElement {
  const { muted } = useTheme().tones;
  const { card } = useLayout();
  const rules = useBoard(({ view }) => view.rules);
  const rows = range(rules.size.rows);
  const columns = range(rules.size.columns);
  const middleRow = Math.floor((card.height - (card.kind === 'paper' ? 0 : 1)) / 2);
  const gap = card.kind === 'line' ? 0 : cardGap;
  // Given their sizes, the boxes round the cards are placed without measuring every card.
  const width = columns.length * (card.width + gap) - gap;
  const height = rows.length * card.height;
  return (
    <Box flexShrink={0} columnGap={1} width={rowLabelWidth + width} height={1 + height}>
      <Box flexDirection="column" width={rowLabelWidth - 1} marginTop={1}>
        {rows.map((row) => (
          <Box key={row} height={card.height} paddingTop={middleRow} justifyContent="flex-end">
            <Text {...muted}>{!hidesNumbers && label(rules, row)}</Text>
          </Box>
        ))}
      </Box>
      <Box flexDirection="column" width={width}>
        <Box columnGap={gap} height={1}>
          {columns.map((column) => (
            <Box key={column} width={card.width} justifyContent="center">
              <Text {...muted}>{!hidesNumbers && label(rules, column)}</Text>
            </Box>
          ))}
        </Box>
        <Box flexDirection="column" height={height}>
          {card.kind === 'paper' && <Cursor />}
          {rows.map((row) => (
            <Box key={row} columnGap={gap} height={card.height}>
              {columns.map((column) => (
                <Cell key={column} index={placeAt(rules.size, row, column)} />
              ))}
            </Box>
          ))}
        </Box>
      </Box>
    </Box>
  );
});
