import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Reading } from '../../decks/file/reading.js';
import { previewCount, previewWarnings } from '../../menus/preview-menu.js';
import type { Preview } from '../../navigation/screens.js';
import { safeLine } from '../../text/safe-text.js';
import { padStart, truncate, widest, wrap } from '../../text/width.js';
import { Items, positionIn } from '../menu/Items.js';
import { useMenu } from '../menu/MenuScreen.js';
import { Centred, Column, Frame, Gap } from '../parts/Frame.js';
import { usePageWidth } from '../parts/Sections.js';
import { useNavigation, useTheme, useWindow, useWording } from '../ui.js';

const leastCell = 6;
const widestCell = 24;
const mostRows = 6;

/** The file's first rows, with the two sides marked. Columns that do not fit go, but never those two. */
function FileRows({
  reading,
  count,
}: {
  readonly reading: Reading;
  readonly count: number;
}): ReactElement {
  const theme = useTheme();
  const { t } = useWording();
  const width = usePageWidth();
  const { textColumns, header, columns, preview } = reading;
  const sides = columns.map((column) => (column === 'last' ? textColumns.at(-1)?.number : column));
  const numbers = textColumns.map(({ number }) => number);
  const others = numbers
    .filter((number) => !sides.includes(number))
    .slice(0, Math.floor(width / (leastCell + 2)) - 2);
  const shown = numbers.filter((number) => sides.includes(number) || others.includes(number));
  const cellWidth = Math.min(widestCell, Math.floor((width + 2) / shown.length) - 2);
  const cut = (text = ''): string =>
    truncate(safeLine(text), cellWidth, theme.glyphs.ellipsis) || ' ';
  return (
    <Box columnGap={2} flexShrink={0}>
      {shown.map((number) => {
        const side = sides.indexOf(number);
        const style = side < 0 ? theme.tones.muted : theme.ink(2 + side);
        return (
          <Box key={number} flexDirection="column">
            <Text {...(side < 0 ? style : theme.fill(2 + side))}>
              {cut([t.lists.front, t.lists.back][side] ?? `${number}`)}
            </Text>
            {header && (
              <Text {...style} underline>
                {cut(header.names[number - 1])}
              </Text>
            )}
            {preview.rows.slice(0, count - Number(header !== null)).map((row, index) => (
              <Text key={index} color={style.color}>
                {cut(row[number - 1])}
              </Text>
            ))}
          </Box>
        );
      })}
    </Box>
  );
}

/** A word list as it is being read, above the settings that change that. */
export function ListPreview({
  preview,
  index,
}: {
  readonly preview: Preview;
  readonly index: number;
}): ReactElement {
  const theme = useTheme();
  const wording = useWording();
  const { rows } = useWindow();
  const width = usePageWidth();
  const { title, items } = useMenu(preview);
  const error = useNavigation((state) => state.error);
  const { reading } = preview.list;
  const warnings = (error ? [error] : previewWarnings(preview, wording))
    .flatMap((text) => wrap(text, width - 2))
    .slice(0, rows >= 20 ? 4 : 2);
  const room = rows - 2 - warnings.length;
  const count = Math.min(items.length, Math.floor(room / 2));
  const spare = Math.min(room - count - (rows >= 16 ? 3 : 0), 2 * mostRows + 2);
  const pairRows = Math.min(mostRows, spare >= 7 ? Math.floor((spare - 2) / 2) : spare - 1);
  const fileRows = Math.min(mostRows, spare - pairRows - 2);
  const half = Math.floor((width - 3) / 2);
  const pairs = reading.pairs
    .slice(0, pairRows)
    .map((pair) => pair.map((side) => truncate(safeLine(side), half, theme.glyphs.ellipsis)));
  const frontWidth = widest(pairs.map(([front = '']) => front));
  return (
    <Frame keys="menu" without={['quit']}>
      <Centred {...theme.tones.heading} most={1}>
        {title + positionIn(items, index, count)}
      </Centred>
      {warnings.map((line, row) => (
        <Centred key={row} {...theme.alert}>{` ${line} `}</Centred>
      ))}
      <Gap />
      <Column height={spare + (rows >= 16 ? 1 : 0)} overflowY="hidden">
        {!preview.failed && (
          <>
            {fileRows > 1 && <FileRows reading={reading} count={fileRows} />}
            {fileRows > 1 && <Gap />}
            <Centred bold most={1}>
              {previewCount(preview, wording)}
            </Centred>
            <Box flexDirection="column" flexShrink={0}>
              {pairs.map(([front = '', back], row) => (
                <Text key={row}>
                  <Text color={theme.ink(2).color}>{padStart(front, frontWidth)}</Text> ={' '}
                  <Text color={theme.ink(3).color}>{back}</Text>
                </Text>
              ))}
            </Box>
          </>
        )}
      </Column>
      <Gap />
      <Items items={items} index={index} count={count} />
    </Frame>
  );
}
