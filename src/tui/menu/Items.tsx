import { Box, Text } from 'ink';
import SelectInput from 'ink-select-input';
import type { ReactElement } from 'react';
import { clamp } from '../../arrays.js';
import type { MenuItem } from '../../menus/items.js';
import { padEnd, truncate, widthOf } from '../../text/width.js';
import { clickable } from '../parts/clicks.js';
import { useTheme, useWindow } from '../ui.js';

const widestMenu = 58;

interface RowProps {
  readonly label: string;
  readonly isSelected?: boolean;
  readonly value?: { readonly item: MenuItem; readonly index: number };
}

function Row({ label, isSelected = false, value: row }: RowProps): ReactElement {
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
    value: { item, index: first + offset },
  }));
  // The store holds the highlight. SelectInput's own would lag behind a burst of keys, and goes
  // back to the top when a value changes, so it gets no input and is mounted afresh.
  return (
    <Box flexShrink={0}>
      <SelectInput
        key={`${index} ${shown.map(({ label, value }) => label + value.item.value).join()}`}
        items={shown}
        initialIndex={index - first}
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
