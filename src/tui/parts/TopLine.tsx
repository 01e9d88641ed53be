import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { useStore } from 'zustand/react';
import { chunks } from '../../arrays.js';
import type { Cancel } from '../../store/clock.js';
import { safeLine } from '../../text/safe-text.js';
import { padEnd, truncate, wrap } from '../../text/width.js';
import { type Ui, useNavigation, useUi, useWindow, useWording } from '../ui.js';

export const debugBadge = ' DEBUG ';

/** Two rows cover the title and the column numbers, and never a card. */
const [rowsAtOnce, showingMilliseconds] = [2, 5000];

/** Shows the host's notices in turn. Those not reached go back to the host. */
export function showNotices({ nav: { host }, display }: Ui): Cancel {
  const waiting: string[] = [];
  let pages: string[][] = [];
  let cancelTimer: Cancel | undefined;

  function showNext(): void {
    const message = pages.length === 0 ? waiting.shift() : undefined;
    const width = display.getState().window.columns - 2 - (host.debug ? debugBadge.length : 0);
    if (message) pages = chunks(wrap(message, Math.max(1, width)), rowsAtOnce);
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

/** What lies over every screen: a passing notice, and the debug badge with the game's seed. */
export function TopLine(): ReactElement {
  const { theme, nav, display } = useUi();
  const { t } = useWording();
  const { columns } = useWindow();
  const notice = useStore(display, (state) => state.notice);
  const seed = useNavigation(({ screens: [first] }) =>
    first?.kind === 'game' ? first.round.seed : undefined,
  );
  const width = columns - (nav.host.debug ? debugBadge.length : 0);
  return (
    <Box position="absolute" width="100%">
      {nav.host.debug && <Text {...theme.fill(6)}>{debugBadge}</Text>}
      {notice.length > 0 ? (
        <Text {...theme.alert}>
          {notice
            .map((line) => padEnd(truncate(` ${line}`, width, theme.glyphs.ellipsis), width))
            .join('\n')}
        </Text>
      ) : (
        seed !== undefined && (
          <Text>
            {' '}
            {truncate(t.seed(safeLine(seed)), Math.max(1, width - 10), theme.glyphs.ellipsis)}
          </Text>
        )
      )}
    </Box>
  );
}
