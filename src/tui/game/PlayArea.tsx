import { Box, Spacer, Text } from 'ink';
import { type ReactElement, type ReactNode, useMemo } from 'react';
import { clockFace } from '../../messages/catalogues/grammar.js';
import { gameTitle } from '../../messages/game.js';
import type { BoardState, ReadonlyStore } from '../../store/board-state.js';
import type { DailyStatus } from '../../store/history.js';
import { truncate, widthOf, wrap } from '../../text/width.js';
import { Column, type FooterProps, Frame } from '../parts/Frame.js';
import { TooSmall } from '../parts/TooSmall.js';
import { useTheme, useUi, useWindow, useWording } from '../ui.js';
import { Board } from './Board.js';
import { BoardContext, useBoard, useLayout } from './context.js';
import { layoutOf, neededWindow, panelGap } from './layout.js';
import { Scoreboard } from './Scoreboard.js';

interface HeaderProps {
  readonly name: string;
  readonly daily: DailyStatus | undefined;
}

function Header({ name, daily }: HeaderProps): ReactElement {
  const { theme, nav } = useUi();
  const wording = useWording();
  const rules = useBoard(({ view }) => view.rules);
  const tries = useBoard(({ view }) => view.tries);
  const seconds = useBoard((state) => state.seconds);
  const { panel } = useLayout();
  const { columns } = useWindow();
  const right = [
    ...(panel || nav.host.debug ? [] : [wording.t.tries(tries)]),
    clockFace(seconds),
  ].join('  ');
  const title = gameTitle(rules, wording, daily);
  const room = columns - widthOf(right) - 3;
  return (
    <Box paddingX={1} flexShrink={0}>
      {/* In debug mode the badge and the seed lie here. */}
      {!nav.host.debug && (
        <Text>
          {widthOf(`${name}  ${title}`) <= room && (
            <Text {...theme.tones.heading}>
              {name}
              {'  '}
            </Text>
          )}
          <Text {...theme.tones.muted}>{truncate(title, room, theme.glyphs.ellipsis)}</Text>
        </Text>
      )}
      <Spacer />
      <Text>{right}</Text>
    </Box>
  );
}

interface Props extends HeaderProps, FooterProps {
  readonly store: ReadonlyStore<BoardState>;
  readonly wins?: readonly number[] | undefined;
  readonly instructions?: string | undefined;
  /** The prompt. */
  readonly children: ReactNode;
}

/** The board and all around it, for a live game or a replay. */
export function PlayArea({
  store,
  name,
  daily,
  wins,
  instructions,
  children,
  ...footer
}: Props): ReactElement {
  const theme = useTheme();
  const wording = useWording();
  const window = useWindow();
  const source = useMemo(() => {
    const layout = layoutOf(store.getState(), window, wording, theme);
    return layout ? { store, layout } : neededWindow(store.getState(), window, wording, theme);
  }, [store, window, wording, theme]);
  if (!('layout' in source)) return <TooSmall needed={source} />;

  const { layout } = source;
  return (
    <BoardContext value={source}>
      <Frame header={<Header name={name} daily={daily} />} isFullWidth {...footer}>
        <Box columnGap={panelGap} flexShrink={0}>
          <Board />
          {layout.panel > 0 && (
            <Box
              width={layout.panel}
              flexShrink={0}
              marginTop={1}
              flexDirection="column"
              rowGap={1}
            >
              <Scoreboard wins={wins} />
              {layout.instructions === 'beside' && instructions && (
                <Box paddingLeft={1}>
                  <Text>{wrap(instructions, layout.panel - 1).join('\n')}</Text>
                </Box>
              )}
            </Box>
          )}
        </Box>
        <Box height={1} minHeight={0} />
        {layout.panel === 0 && <Scoreboard wins={wins} />}
        <Column width="100%" height={layout.promptRows} paddingX={1} overflowY="hidden">
          {children}
        </Column>
      </Frame>
    </BoardContext>
  );
}
