import { Box, Text } from 'ink';
import { memo, type ReactElement } from 'react';
import { range } from '../../arrays.js';
import { label } from '../../engine/rules.js';
import { placeAt } from '../../engine/size.js';
import { centre, spaces } from '../../text/width.js';
import { useTheme } from '../ui.js';
import { Cell } from './Cell.js';
import { useBoard, useLayout } from './context.js';
import { rowLabelWidth } from './layout.js';

export const Board = memo(function Board(): ReactElement {
  const { muted } = useTheme().tones;
  const { card } = useLayout();
  const rules = useBoard(({ view }) => view.rules);
  const rows = range(rules.size.rows);
  const columns = range(rules.size.columns);
  return (
    <Box flexDirection="column" flexShrink={0}>
      <Box marginLeft={rowLabelWidth}>
        <Text {...muted}>
          {columns
            .map((column) => centre(`${label(rules, column)}`, card.width))
            .join(spaces(card.gapX))}
        </Text>
      </Box>
      <Box flexDirection="column" rowGap={card.gapY}>
        {rows.map((row) => (
          <Box key={row}>
            <Box
              width={rowLabelWidth}
              paddingTop={Math.floor((card.height - 1) / 2)}
              paddingRight={1}
              justifyContent="flex-end"
            >
              <Text {...muted}>{label(rules, row)}</Text>
            </Box>
            <Box columnGap={card.gapX}>
              {columns.map((column) => (
                <Cell key={column} index={placeAt(rules.size, row, column)} />
              ))}
            </Box>
          </Box>
        ))}
      </Box>
    </Box>
  );
});
