import { Box, Text } from 'ink';
import SelectInput from 'ink-select-input';
import type { ReactElement } from 'react';
import { clamp } from '../../arrays.js';
import type { MenuItem } from '../../menus/items.js';
import { padEnd, truncate, widthOf } from '../../text/width.js';
import { clickable } from '../parts/clicks.js';
import { useTheme, useWindow } from '../ui.js';

const widestMenu = 58;

interface RowData {
  readonly item: MenuItem;
  readonly index: number;
  readonly isMarked: boolean;
}

interface RowProps {
  readonly label: string;
  readonly value?: RowData;
}

function Row({ label, value: row }: RowProps): ReactElement {
  const isSelected = row?.isMarked ?? false;
  const theme = useTheme();
  const {
    pointer,
    ellipsis,
    arrows: { left = '<', right = '>' },
  } = theme.glyphs;
  const width = Math.min(widestMenu, useWindow().columns - 2);
  const { value = '', options } = row?.item ?? {};
  const head = ` ${isSelected ? pointer : ' '} ${truncate(label, width - 4, ellipsis)}`;
  const [before, after] =
    options && options.length > 1 && isSelected ? [`${left} `, ` ${right} `] : ['', '   '];
  const room = width - widthOf(head) - 2 - before.length - after.length;
  const tail = room < 4 ? '' : before + truncate(value, room, ellipsis) + after;
  return (
    <Box ref={clickable({ item: row?.index })}>
      <Text {...(isSelected && theme.fill(0))}>
        {padEnd(head, width - widthOf(tail))}
        <Text {...(!isSelected && theme.tones.muted)}>{tail}</Text>
      </Text>
    </Box>
  );
}

const NoIndicator = (): null => null;

interface Props {
  readonly items: readonly MenuItem[];
  readonly index: number;
  /** How many are in view. */
  readonly count: number;
}

export function Items({ items, index, count }: Props): ReactElement {
  const first = clamp(index - Math.floor(count / 2), 0, Math.max(0, items.length - count));
  const shown = items.slice(first, first + count).map((item, offset) => ({
    key: `${offset}`,
    label: item.label,
    value: { item, index: first + offset, isMarked: first + offset === index },
  }));
  // The screen's `index` is the one highlight, and Enter obeys it. SelectInput keeps another, which
  // jumps to the top whenever its items change, so the rows ignore that one and it gets no input.
  return (
    <Box flexShrink={0}>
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
