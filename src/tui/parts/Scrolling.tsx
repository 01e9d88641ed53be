import { Box, type DOMElement, measureElement } from 'ink';
import { type ReactElement, type ReactNode, useLayoutEffect, useState } from 'react';
import { clamp } from '../../arrays.js';
import type { Screen } from '../../navigation/screens.js';
import { type Binding, keyLabel } from '../bindings.js';
import { type Ui, useUi, useWindow, useWording } from '../ui.js';
import { Centred } from './Frame.js';
import { usePageWidth } from './Sections.js';

/** The rows in view, and how many more there are. */
function extentOf(content: DOMElement | null): { room: number; hidden: number } {
  const room = content?.parentNode ? measureElement(content.parentNode).height : 0;
  return { room, hidden: Math.max(0, (content ? measureElement(content).height : 0) - room) };
}

/** Does nothing for a command that is not one of scrolling. */
export function scrollBy(
  ui: Ui,
  screen: Extract<Screen, { scroll: number }>,
  command: Binding['command'] | undefined,
): void {
  const { room, hidden } = extentOf(ui.scrolled.current);
  const distances: Partial<Record<Binding['command'], number>> = {
    scrollUp: -1,
    scrollDown: 1,
    pageUp: -room,
    pageDown: room,
  };
  const distance = command && distances[command];
  if (distance) {
    ui.nav.replace({
      ...screen,
      scroll: clamp(Math.min(screen.scroll, hidden) + distance, 0, hidden),
    });
  }
}

/** Takes the rows that its neighbours leave, and says when there is more. */
export function Scrolling({
  scroll,
  width,
  children,
}: {
  readonly scroll: number;
  /** That of a page of text, unless given. */
  readonly width?: number;
  readonly children: ReactNode;
}): ReactElement {
  const { theme, scrolled } = useUi();
  const { t } = useWording();
  const pageWidth = usePageWidth();
  const window = useWindow();
  const [hidden, setHidden] = useState(0);
  useLayoutEffect(() => {
    const rows = extentOf(scrolled.current).hidden;
    // The line that says there is more takes a row, and is no reason for itself.
    setHidden(hidden > 0 && rows === 1 ? 0 : rows);
  }, [scrolled, hidden, children, window]);
  const offset = Math.min(scroll, hidden);
  return (
    <>
      <Box overflowY="hidden" alignItems="flex-start" minHeight={0}>
        <Box
          ref={scrolled}
          flexDirection="column"
          flexShrink={0}
          width={width ?? pageWidth}
          alignItems="center"
          marginTop={-offset}
          marginBottom={offset}
        >
          {children}
        </Box>
      </Box>
      {hidden > 0 && (
        <Centred {...theme.tones.muted}>
          {t.forMore(keyLabel(offset < hidden ? 'down' : 'up', theme.glyphs, t))}
        </Centred>
      )}
    </>
  );
}
