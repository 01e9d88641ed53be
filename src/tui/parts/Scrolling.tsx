import { Box, type DOMElement, measureElement, Text } from 'ink';
import { memo, type ReactElement, type ReactNode, useLayoutEffect, useState } from 'react';
import { clamp } from '../../arrays.js';
import type { Screen } from '../../menus/screens.js';
import { linesOf, type Section, sectionLines, spansOf } from '../../messages/sections.js';
import { widest, wrap } from '../../text/width.js';
import { type Binding, keyLabel } from '../bindings.js';
import { type Ui, useTheme, useUi, useWindow, useWording } from '../ui.js';
import { Centred } from './Frame.js';

const widestPage = 78;

export function usePageWidth(): number {
  return clamp(useWindow().columns - 2, 1, widestPage);
}

export const Sections = memo(function Sections({
  sections,
  most = Infinity,
}: {
  readonly sections: readonly Section[];
  readonly most?: number;
}): ReactElement {
  const { tones } = useTheme();
  const width = Math.min(usePageWidth(), most, widest(sectionLines(sections)));
  return (
    <Box width={width} flexDirection="column">
      {linesOf(sections).map((line, row) => (
        <Text key={row}>
          {line === ''
            ? ' '
            : spansOf(line).map(({ text, tone }, index) => (
                <Text key={index} {...(tone && tones[tone])}>
                  {wrap(text, width).join('\n')}
                </Text>
              ))}
        </Text>
      ))}
    </Box>
  );
});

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
  if (distance)
    ui.nav.replace({
      ...screen,
      scroll: clamp(Math.min(screen.scroll, hidden) + distance, 0, hidden),
    });
}

/** Takes the rows that its neighbours leave, and says when there is more. */
export function Scrolling({
  scroll,
  children,
}: {
  readonly scroll: number;
  readonly children: ReactNode;
}): ReactElement {
  const { theme, scrolled } = useUi();
  const { t } = useWording();
  const width = usePageWidth();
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
          width={width}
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

/** An empty row, in a window that can spare one. */
export function Gap(): ReactElement {
  return <Box height={useWindow().rows >= 16 ? 1 : 0} flexShrink={0} />;
}
