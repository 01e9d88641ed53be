import { Box, Text } from 'ink';
import { type ReactElement, useMemo } from 'react';
import { truncate } from '../../text/width.js';
import { useTheme } from '../ui.js';
import { largeLetters } from './large-letters.js';
import { type CardProps, coloursOf, hasSteppedBack } from './look.js';
import { faceLines, largeRoom } from './shape.js';

interface Props extends CardProps {
  readonly text: string;
}

/** A face in large letters with a small copy, or else as text in the middle. */
export function Writing({ text, ...props }: Props): ReactElement {
  const { shape, style } = props;
  const theme = useTheme();
  const ink = theme.colours(coloursOf(props, theme).ink);
  const { isLarge } = style.kind;
  const large = useMemo(
    () => shape.type && largeLetters(text, shape.type, largeRoom(shape, isLarge)),
    [text, shape, isLarge],
  );

  if (large && !isLarge) {
    return (
      <Box flexGrow={1} flexDirection="column" alignItems="center">
        <Text {...ink}>{large.join('\n')}</Text>
        <Text bold {...ink}>
          {truncate(text, shape.textWidth, theme.glyphs.ellipsis)}
        </Text>
      </Box>
    );
  }

  if (large) {
    const clearColumns = Math.min(
      ...large.slice(0, 2).map((row) => row.length - row.trimStart().length),
    );
    // The card's margin is clear too, and leaves a column between the copy and the large letters.
    const hasClearCorner = clearColumns >= text.length;
    const hasSpareColumn = clearColumns > text.length;
    return (
      <Box flexGrow={1} justifyContent="center">
        <Text {...ink}>{large.join('\n')}</Text>
        {hasClearCorner && !shape.isBare && (
          <Box position="absolute" width="100%" paddingLeft={hasSpareColumn ? 1 : 0}>
            <Text bold {...ink}>
              {text}
            </Text>
          </Box>
        )}
      </Box>
    );
  }
  return (
    <Box flexGrow={1} flexDirection="column" alignItems="center" justifyContent="center">
      {faceLines(text, shape, theme.glyphs.ellipsis).map((line, row) => (
        <Text
          key={row}
          bold
          inverse={theme.depth === 'none' && !hasSteppedBack(props.look)}
          {...ink}
        >
          {line}
        </Text>
      ))}
    </Box>
  );
}
