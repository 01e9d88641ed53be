import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Style } from '../theme.js';
import { useTheme } from '../ui.js';

interface Props extends Style {
  readonly children: string;
}

/** One line, cut short to fit. Ink's ellipsis is not ASCII, so there it ends at a whole word. */
export function Cut({ children, ...style }: Props): ReactElement {
  const { isAscii } = useTheme();
  return (
    <Box height={1} minWidth={0} overflowY={isAscii ? 'hidden' : 'visible'}>
      <Text wrap={isAscii ? 'wrap' : 'truncate'} {...style}>
        {children}
      </Text>
    </Box>
  );
}

/** A few characters that keep their room, however much their neighbours are cut. */
export function Sign({ children, ...style }: Props): ReactElement {
  return (
    <Box flexShrink={0}>
      <Text {...style}>{children}</Text>
    </Box>
  );
}
