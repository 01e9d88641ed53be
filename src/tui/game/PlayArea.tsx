import { Box, Text } from 'ink';
import { type ReactElement, type ReactNode, useMemo } from 'react';
import { useStore } from 'zustand/react';
import type { ReadonlyStore } from '../../readonly-store.js';
import type { Tally } from '../../stats/evening.js';
import type { BoardState } from '../../store/board-state.js';
import { wrap } from '../../text/width.js';
import { Cut, Sign } from '../parts/Cut.js';
import { Column, type FooterProps, Frame } from '../parts/Frame.js';
import { useTheme, useWording } from '../ui.js';
import { Board } from './Board.js';
import { BoardContext, useBoard } from './context.js';
import { type GameLayout, panelGap } from './layout.js';
import { usePreparedPictures } from './prepare.js';
import { PlayingTime, Scoreboard, ScoreStrip } from './Scoreboard.js';

interface Props extends FooterProps {
  readonly store: ReadonlyStore<BoardState>;
  readonly layout: GameLayout;
  readonly title: string;
  readonly tally?: Tally | undefined;
  /** Of the rows and columns. */
  readonly hidesNumbers?: boolean | undefined;
  /** The instructions, or a replay's position, where the layout has put them beside the board. */
  readonly note: string | undefined;
  /** The prompt. */
  readonly children: ReactNode;
}

/** Above a board that has no panel beside it. */
function Header({ title }: { readonly title: string }): ReactElement {
  const { muted } = useTheme().tones;
  const { t } = useWording();
  const figure = useBoard(({ view }) =>
    view.rules.forChildren ? t.pairsLeft(view.pairsLeft) : t.tries(view.tries),
  );
  return (
    <Box flexShrink={0} paddingX={1} columnGap={2}>
      <Box flexGrow={1} flexBasis={0}>
        <Cut {...muted}>{title}</Cut>
      </Box>
      <Sign {...muted}>{figure}</Sign>
      <PlayingTime />
    </Box>
  );
}

/** The board and all around it, for a live game or a replay. */
export function PlayArea({
  store,
  layout,
  title,
  tally,
  hidesNumbers = false,
  note,
  children,
  ...footer
}: Props): ReactElement {
  const source = useMemo(() => ({ store, layout }), [store, layout]);
  usePreparedPictures(
    useStore(store, (state) => state.inPlay),
    layout.card,
  );
  const { panel, promptRows, isTight } = layout;
  const cover = layout.note === 'cover' ? note : undefined;
  return (
    <BoardContext value={source}>
      <Frame header={panel === 0 && !isTight && <Header title={title} />} isFullWidth {...footer}>
        {panel === 0 && <ScoreStrip tally={tally} />}
        <Box
          columnGap={panelGap}
          minHeight={panel && layout.panelRows}
          flexShrink={0}
          alignItems="center"
        >
          <Board hidesNumbers={hidesNumbers} />
          {cover && (
            <Box width={panel} flexShrink={0}>
              <Text>{wrap(cover, panel - 2).join('\n')}</Text>
            </Box>
          )}
          {panel > 0 && !cover && (
            <Scoreboard
              title={title}
              tally={tally}
              note={layout.note === 'beside' ? note : undefined}
              isNoteLasting={footer.keys === 'replay'}
            />
          )}
        </Box>
        <Column width="100%" height={promptRows} paddingX={1} overflowY="hidden">
          {/* The cursor's frame ends in this row, which only a long prompt takes. */}
          <Box height={1} minHeight={0} />
          {children}
        </Column>
      </Frame>
    </BoardContext>
  );
}
