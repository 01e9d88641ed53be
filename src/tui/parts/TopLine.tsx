import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { useStore } from 'zustand/react';
import { chunks } from '../../arrays.js';
import type { Cancel } from '../../system/clock.js';
import { padEnd, truncate, wrap } from '../../text/width.js';
import { type Ui, useNavigation, useUi, useWindow } from '../ui.js';

/** Two rows cover the title and the column numbers, and never a card. */
const topRows = 2;
const showingMilliseconds = 5000;

/** Shows the host's notices in turn. Those not reached go back to the host. */
export function showNotices({ nav: { host }, display }: Ui): Cancel {
  const waiting: string[] = [];
  let pages: string[][] = [];
  let cancelTimer: Cancel | undefined;

  function showNext(): void {
    const message = pages.length === 0 ? waiting.shift() : undefined;
    const width = display.getState().window.columns - 2;
    if (message) pages = chunks(wrap(message, Math.max(1, width)), topRows);
    const notice = pages.shift();
    display.setState({ notice: notice ?? [] });
    cancelTimer = notice && host.clock.after(showingMilliseconds, showNext);
  }

  function add(message: string): void {
    waiting.push(message);
    if (!cancelTimer) showNext();
  }
  const earlier = host.notices.told();
  earlier.forEach(add);
  const stopDiverting = host.notices.divert(add);
  return () => {
    cancelTimer?.();
    stopDiverting();
    host.notices.handBack(waiting.filter((message) => !earlier.includes(message)));
  };
}

/** What lies over every screen: a passing notice. */
export function TopLine(): ReactElement {
  const { theme, display } = useUi();
  const { columns } = useWindow();
  const progress = useNavigation((state) => state.progress);
  const told = useStore(display, (state) => state.notice);
  const notice = progress ? [progress] : told;
  const { ellipsis } = theme.glyphs;
  return (
    <Box position="absolute" width="100%" flexDirection="column">
      {notice.map((line, row) => (
        <Text key={row} {...theme.alert}>
          {padEnd(truncate(` ${line}`, columns, ellipsis), columns)}
        </Text>
      ))}
    </Box>
  );
}
