import { Box } from 'ink';
import type { ReactElement } from 'react';
import { clamp, stepped } from '../../arrays.js';
import { seatName } from '../../messages/game.js';
import { peopleIn } from '../../messages/stats.js';
import type { Wording } from '../../messages/wording.js';
import type { ScreenOf } from '../../navigation/screens.js';
import type { WindowSize } from '../../system/window.js';
import { commandFor, type CommandIn, keyLabel } from '../bindings.js';
import { Cut } from '../parts/Cut.js';
import { Centred, Frame } from '../parts/Frame.js';
import { TonedLine } from '../parts/Sections.js';
import type {} from '../terminal/cells.js';
import type { Key } from '../terminal/key-decoder.js';
import { type Ui, useTheme, useWindow, useWording } from '../ui.js';
import { type Page, type Panel, panelWidth, statsPages } from './panels.js';

function PanelBox({ heading, lines }: Panel): ReactElement {
  const { glyphs, tones } = useTheme();
  const width = panelWidth(useWindow());
  return (
    <Box width={width} flexShrink={0}>
      <Box
        flexGrow={1}
        flexDirection="column"
        paddingX={1}
        borderStyle={glyphs.borders.plain}
        borderColor={tones.muted.color}
      >
        {lines.map((line, row) => (
          <TonedLine key={row} line={line} />
        ))}
      </Box>
      <Box position="absolute" marginLeft={1} width={width - 2}>
        <Cut {...tones.heading}>{` ${heading} `}</Cut>
      </Box>
    </Box>
  );
}

function pagesIn(
  { stats, person }: ScreenOf<'stats'>,
  wording: Wording,
  window: WindowSize,
): Page[] {
  const shown = peopleIn(stats)[person];
  return shown ? statsPages(shown, stats.daily, wording, window) : [];
}

/** One person's figures. `scroll` counts pages, so that no panel is ever cut. */
export function StatsScreen({ screen }: { readonly screen: ScreenOf<'stats'> }): ReactElement {
  const { glyphs, tones } = useTheme();
  const wording = useWording();
  const { t } = wording;
  const people = peopleIn(screen.stats);
  const person = people[screen.person];
  const pages = pagesIn(screen, wording, useWindow());
  const page = Math.min(screen.scroll, pages.length - 1);
  const position = people.length > 1 ? ` (${screen.person + 1}/${people.length})` : '';
  const title = person ? t.stats.of(seatName(person.seat, wording)) + position : t.stats.none;
  const onward = keyLabel(page < pages.length - 1 ? 'down' : 'up', glyphs, t);
  return (
    <Frame keys="page" isFullWidth without={[people.length < 2 && 'player']}>
      <Centred {...tones.heading} most={person ? 1 : undefined}>
        {title}
      </Centred>
      <Box flexShrink={0}>
        {pages[page]?.map((column, index) => (
          <Box key={index} flexDirection="column">
            {column.map((panel, row) => (
              <PanelBox key={row} {...panel} />
            ))}
          </Box>
        ))}
      </Box>
      {pages.length > 1 && <Centred {...tones.muted}>{t.forMore(onward)}</Centred>}
    </Frame>
  );
}

const pageSteps: Partial<Record<CommandIn<'page'>, number>> = {
  scrollUp: -1,
  pageUp: -1,
  scrollDown: 1,
  pageDown: 1,
};

export function pressInStats({ nav, display }: Ui, screen: ScreenOf<'stats'>, key: Key): void {
  const command = commandFor('page', key, nav.wording().t);
  if (!command) return;
  if (command === 'back') return nav.back();
  const pageStep = pageSteps[command];
  if (pageStep) {
    const last = pagesIn(screen, nav.wording(), display.getState().window).length - 1;
    const scroll = clamp(Math.min(screen.scroll, last) + pageStep, 0, last);
    return nav.replace({ ...screen, scroll });
  }
  const people = Math.max(1, peopleIn(screen.stats).length);
  const person = stepped(screen.person, command === 'next' ? 1 : -1, people);
  nav.replace({ ...screen, person, scroll: 0 });
}
