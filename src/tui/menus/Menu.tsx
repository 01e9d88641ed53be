import { Text } from 'ink';
import SelectInput from 'ink-select-input';
import type { ReactElement } from 'react';
import { centre, padEnd, spaces, truncate, widthOf, wrap } from '../../text/width.js';
import { useTheme, useUiState } from '../context.js';
import { Lines, Region } from '../Region.js';
import type { MenuItem, MenuScreen } from '../screens.js';
import type { Theme } from '../theme.js';
import { menuLayout } from './layout.js';
import { logoLines } from './logo.js';

const indicatorWidth = 3;

function Indicator({ isSelected }: { readonly isSelected?: boolean }): ReactElement {
  const theme = useTheme();
  return (
    <Text>{isSelected ? theme.fill(0)(` ${theme.glyphs.pointer} `) : spaces(indicatorWidth)}</Text>
  );
}

function Item({
  isSelected,
  label,
}: {
  readonly isSelected?: boolean;
  readonly label: string;
}): ReactElement {
  const theme = useTheme();
  return <Text>{isSelected ? theme.fill(0)(label) : label}</Text>;
}

function itemLine(
  { label, value = '' }: MenuItem,
  width: number,
  paintValue: (text: string) => string,
  { glyphs }: Theme,
): string {
  const left = truncate(label, width - 1, glyphs.ellipsis);
  const room = width - widthOf(left) - 3;
  const right = room < 4 ? '' : truncate(value, room, glyphs.ellipsis);
  return `${padEnd(left, width - widthOf(right) - 1)}${paintValue(right)} `;
}

export function Menu({ screen }: { readonly screen: MenuScreen }): ReactElement {
  const theme = useTheme();
  const window = useUiState((state) => state.window);
  const error = useUiState((state) => state.error);
  const content = screen.content(useUiState(({ settings }) => settings));
  const { x, width, first, count, logo, ...rows } = menuLayout(content, screen.index, window);

  const position =
    count < content.items.length ? ` (${screen.index + 1}/${content.items.length})` : '';
  const heading = logo
    ? logoLines(logo, theme)
    : [theme.accent(content.title ?? 'Memory') + theme.muted(position)];
  const items = content.items.slice(first, first + count).map((item, offset) => {
    const paintValue = first + offset === screen.index ? String : theme.muted;
    return {
      value: first + offset,
      label: itemLine(item, width - indicatorWidth, paintValue, theme),
    };
  });
  const about = wrap(
    error ? theme.strong(error) : (content.items[screen.index]?.about ?? ''),
    window.columns - 2,
  );
  const aboutY = Math.max(0, Math.min(rows.aboutY, window.rows - 1 - about.length));
  const across = (lines: readonly string[]): string[] =>
    lines.map((line) => centre(line, window.columns));
  return (
    <>
      <Lines x={0} y={rows.headingY} lines={across(heading)} />
      <Region x={x} y={rows.itemsY}>
        {/* The store holds the highlight. SelectInput's own state would lag behind a burst of keys,
            so it gets no input and is mounted afresh for each index. */}
        <SelectInput
          key={`${screen.index}/${first}/${count}`}
          items={items}
          initialIndex={screen.index - first}
          isFocused={false}
          indicatorComponent={Indicator}
          itemComponent={Item}
        />
      </Region>
      <Lines x={0} y={aboutY} lines={across(about)} />
    </>
  );
}
