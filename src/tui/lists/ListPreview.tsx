import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { at, clamp } from '../../arrays.js';
import type { Reading } from '../../lists/reader/reading.js';
import {
  isTyped,
  previewCount,
  previewSkipped,
  previewWarnings,
} from '../../menus/preview-menu.js';
import type { Preview } from '../../navigation/screens.js';
import { excerpt, safeLine } from '../../text/safe-text.js';
import { truncate } from '../../text/width.js';
import { Items, positionIn } from '../menu/Items.js';
import { useMenu } from '../menu/MenuScreen.js';
import { Cut, Sign } from '../parts/Cut.js';
import { Centred, Column, Frame, Gap } from '../parts/Frame.js';
import { usePageWidth } from '../parts/Sections.js';
import { useNavigation, useTheme, useUi, useWindow, useWording } from '../ui.js';

const leastCell = 6;
const widestCell = 24;
const mostRows = 6;
/** The seats whose colours mark the front and the back. */
const sideHues = [2, 3] as const;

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
        const style = side < 0 ? theme.tones.muted : theme.ink(at(sideHues, side));
        return (
          <Box key={number} flexDirection="column">
            <Text {...(side < 0 ? style : theme.fill(at(sideHues, side)))}>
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

function Pairs({
  reading,
  count,
}: {
  readonly reading: Reading;
  readonly count: number;
}): ReactElement {
  const theme = useTheme();
  const pairs = reading.pairs.slice(0, count);
  const column = (side: 0 | 1): ReactElement => (
    <Box flexDirection="column" minWidth={0} alignItems={side === 0 ? 'flex-end' : 'flex-start'}>
      {pairs.map((pair, row) => (
        <Cut key={row} color={theme.ink(sideHues[side]).color}>
          {excerpt(pair[side])}
        </Cut>
      ))}
    </Box>
  );
  return (
    <Box flexShrink={0} width="100%" justifyContent="center" columnGap={1}>
      {column(0)}
      <Sign>{pairs.map(() => '=').join('\n')}</Sign>
      {column(1)}
    </Box>
  );
}

interface Props {
  readonly preview: Preview;
  readonly index: number;
}

/** A word list as it is being read, above the settings that change that. */
export function ListPreview({ preview, index }: Props): ReactElement {
  const { theme, nav } = useUi();
  const wording = useWording();
  const { rows } = useWindow();
  const width = usePageWidth();
  const { title, items } = useMenu(preview);
  const error = useNavigation((state) => state.error);
  const { reading } = preview.list;
  const warnings = error ? [error] : previewWarnings(preview, wording);
  const skipped = previewSkipped(preview, wording);
  const count = Math.min(items.length, Math.floor(rows / 3));
  const isTall = rows >= 24;
  const showsFile = isTall && !isTyped(preview, nav);
  const sampleRows = clamp(Math.floor((rows - 16) / 2), 3, mostRows);
  return (
    <Frame keys="menu" without={['quit']}>
      <Centred {...theme.tones.heading} most={1}>
        {title + positionIn(items, index, count)}
      </Centred>
      {warnings.slice(0, isTall ? 3 : 1).map((warning) => (
        <Centred key={warning} {...theme.alert} most={2}>{` ${warning} `}</Centred>
      ))}
      <Gap />
      {/* This gives way, from its last row up, where the window is short. */}
      <Column
        width={width}
        flexShrink={1}
        minHeight={0}
        height={showsFile ? 2 * sampleRows + 3 : sampleRows + 1}
        overflowY="hidden"
      >
        {!preview.failed && (
          <>
            {showsFile && <FileRows reading={reading} count={sampleRows} />}
            {showsFile && <Gap />}
            <Centred bold most={1}>
              {previewCount(preview, wording)}
            </Centred>
            <Pairs reading={reading} count={sampleRows} />
          </>
        )}
      </Column>
      {skipped && (
        <Centred {...theme.tones.muted} most={isTall ? 2 : 1}>
          {skipped}
        </Centred>
      )}
      <Gap />
      <Items items={items} index={index} count={count} />
    </Frame>
  );
}
