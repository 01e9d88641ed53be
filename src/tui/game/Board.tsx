import { Box, Text } from 'ink';
import { memo, type ReactElement } from 'react';
import { range } from '../../arrays.js';
import { label } from '../../engine/rules.js';
import { columnOf, placeAt, rowOf } from '../../engine/size.js';
import { cardGap } from '../cards/shape.js';
import { UpperHalf } from '../parts/Halves.js';
import { inkName, seatColours } from '../theme.js';
import { useTheme } from '../ui.js';
import { Cell } from './Cell.js';
import { useBoard, useLayout } from './context.js';
import { rowLabelWidth } from './layout.js';

/** A frame in the gap round a card, so that it hides nothing. The cards are drawn over it. */
function Cursor(): ReactElement | null {
  const { card } = useLayout();
  const cursor = useBoard((state) => state.cursor);
  const turn = useBoard(({ view }) => view.turn);
  const size = useBoard(({ view }) => view.rules.size);
  if (cursor === undefined) return null;
  const colour = inkName(seatColours(turn).bright);
  const side = <Box width={cardGap} height={card.height} backgroundColor={colour} />;
  return (
    <Box
      position="absolute"
      marginLeft={columnOf(size, cursor) * (card.width + cardGap) - cardGap}
      marginTop={rowOf(size, cursor) * card.height}
      width={card.width + 2 * cardGap}
      flexDirection="column"
    >
      <Box>
        {side}
        <UpperHalf colour={colour} width={card.width} />
        {side}
      </Box>
      <UpperHalf colour={colour} width={card.width + 2 * cardGap} />
    </Box>
  );
}

export const Board = memo(function Board(): ReactElement {
  const { muted } = useTheme().tones;
  const { card } = useLayout();
  const rules = useBoard(({ view }) => view.rules);
  const rows = range(rules.size.rows);
  const columns = range(rules.size.columns);
  const middleRow = Math.floor((card.height - (card.kind === 'paper' ? 0 : 1)) / 2);
  const gap = card.kind === 'line' ? 0 : cardGap;
  return (
    <Box flexShrink={0} columnGap={1}>
      <Box flexDirection="column" width={rowLabelWidth - 1} marginTop={1}>
        {rows.map((row) => (
          <Box key={row} height={card.height} paddingTop={middleRow} justifyContent="flex-end">
            <Text {...muted}>{label(rules, row)}</Text>
          </Box>
        ))}
      </Box>
      <Box flexDirection="column">
        <Box columnGap={gap}>
          {columns.map((column) => (
            <Box key={column} width={card.width} justifyContent="center">
              <Text {...muted}>{label(rules, column)}</Text>
            </Box>
          ))}
        </Box>
        <Box flexDirection="column">
          {card.kind === 'paper' && <Cursor />}
          {rows.map((row) => (
            <Box key={row} columnGap={gap}>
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
