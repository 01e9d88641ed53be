import { Box } from 'ink';
import { memo, type ReactElement } from 'react';
import { range } from '../../arrays.js';
import { label } from '../../engine/coordinates.js';
import { placeAt } from '../../engine/size.js';
import { centre, padStart, spaces } from '../../text/width.js';
import { useTheme } from '../context.js';
import { Lines, Region } from '../Region.js';
import { Cell } from './Cell.js';
import { useLayout, useTable } from './context.js';
import { rowLabelWidth } from './layout.js';

export const Board = memo(function Board(): ReactElement {
  const { muted } = useTheme();
  const { card, firstCard } = useLayout();
  const rules = useTable(({ view }) => view.rules);
  const [rows, columns] = [range(rules.size.rows), range(rules.size.columns)];
  const columnLabels = columns.map((column) => centre(`${label(rules, column)}`, card.width));
  const rowLabels = rows.flatMap((row) =>
    range(card.height + card.gapY).map((line) =>
      line === Math.floor((card.height - 1) / 2) ? muted(padStart(`${label(rules, row)}`, 2)) : '',
    ),
  );
  return (
    <>
      <Lines
        x={firstCard.x}
        y={firstCard.y - 1}
        lines={[muted(columnLabels.join(spaces(card.gapX)))]}
      />
      <Lines x={firstCard.x - rowLabelWidth} y={firstCard.y} lines={rowLabels} />
      <Region {...firstCard}>
        {rows.map((row) => (
          <Box key={row} columnGap={card.gapX} marginBottom={card.gapY}>
            {columns.map((column) => (
              <Cell key={column} index={placeAt(rules.size, row, column)} />
            ))}
          </Box>
        ))}
      </Region>
    </>
  );
});
