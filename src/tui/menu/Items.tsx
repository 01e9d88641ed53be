import { Box, Text } from 'ink';
import SelectInput from 'ink-select-input';
import type { ReactElement } from 'react';
import { clamp } from '../../arrays.js';
import type { MenuItem } from '../../menus/items.js';
import { clickable } from '../parts/clicks.js';
import { Cut, Sign } from '../parts/Cut.js';
import { useTheme, useWindow } from '../ui.js';

const widestMenu = 59;

interface RowData {
  readonly item: MenuItem;
  readonly index: number;
  readonly isMarked: boolean;
  readonly moreRows: number;
}

function Row({
  label,
  value: row,
}: {
  readonly label: string;
  readonly value?: RowData;
}): ReactElement {
  const theme = useTheme();
  const { pointer, arrows } = theme.glyphs;
  const width = Math.min(widestMenu, useWindow().columns - 2);
  const { value = '', options = [], more = [], keepsValue } = row?.item ?? {};
  const style = row?.isMarked ? theme.fill(0) : {};
  const rest = theme.beside(style);
  const hasArrows = row?.isMarked && options.length > 1;
  return (
    <Box
      ref={clickable({ item: row?.index })}
      width={width}
      marginBottom={more.length > 0 && (row?.moreRows ?? 0) > more.length ? 1 : 0}
      paddingX={1}
      backgroundColor={style.backgroundColor}
    >
      <Box width={2} flexShrink={0}>
        {row?.isMarked && <Text {...rest}>{pointer}</Text>}
      </Box>
      <Box flexDirection="column" minWidth={0}>
        {[label, ...more.slice(0, row?.moreRows)].map((line, index) => (
          <Cut key={index} {...style}>
            {line}
          </Cut>
        ))}
      </Box>
      <Box
        flexGrow={1}
        flexShrink={0}
        flexBasis={keepsValue ? undefined : 0}
        minWidth={0}
        paddingLeft={2}
        columnGap={1}
        justifyContent="flex-end"
      >
        {hasArrows && <Sign {...rest}>{arrows.left ?? '<'}</Sign>}
        <Cut {...(row?.isMarked ? rest : theme.tones.muted)}>{value}</Cut>
        <Sign {...rest}>{hasArrows ? (arrows.right ?? '>') : ' '}</Sign>
      </Box>
    </Box>
  );
}

const NoIndicator = (): null => null;

interface Props {
  readonly items: readonly MenuItem[];
  readonly index: number;
  /** How many are in view. */
  readonly count: number;
  /** How many further lines each may have. */
  readonly moreRows: number;
}

export function Items({ items, index, count, moreRows }: Props): ReactElement {
  const first = clamp(index - Math.floor(count / 2), 0, Math.max(0, items.length - count));
  const shown = items.slice(first, first + count).map((item, offset) => ({
    key: `${offset}`,
    label: item.label,
    value: { item, index: first + offset, isMarked: first + offset === index, moreRows },
  }));
  // The screen's `index` is the one highlight, and Enter obeys it. SelectInput keeps another, which
  // jumps to the top whenever its items change, so the rows ignore that one and it gets no input.
  return (
    <Box flexShrink={0} minHeight={count}>
      <SelectInput
        items={shown}
        isFocused={false}
        indicatorComponent={NoIndicator}
        itemComponent={Row}
      />
    </Box>
  );
}

/** For a menu's title, where some of its entries are out of view. */
export function positionIn(items: readonly MenuItem[], index: number, count: number): string {
  return count < items.length ? ` (${index + 1}/${items.length})` : '';
}
