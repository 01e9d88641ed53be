import { Box, Spacer, Text } from 'ink';
import { type ReactElement, type ReactNode, useEffect, useMemo } from 'react';
import { clockFace } from '../../messages/catalogues/grammar.js';
import type { Tally } from '../../stats/evening.js';
import type { BoardState, ReadonlyStore } from '../../store/board-state.js';
import { wrap } from '../../text/width.js';
import { Cut, Sign } from '../parts/Cut.js';
import { Column, type FooterProps, Frame } from '../parts/Frame.js';
import { useUi, useWording } from '../ui.js';
import { Board } from './Board.js';
import { BoardContext, useBoard, useLayout } from './context.js';
import { type GameLayout, panelGap, panelOwnRows } from './layout.js';
import { Scoreboard, ScoreStrip } from './Scoreboard.js';

interface Props extends FooterProps {
  readonly store: ReadonlyStore<BoardState>;
  readonly layout: GameLayout;
  readonly title: string;
  readonly tally?: Tally | undefined;
  /** The instructions, or a replay's position, where the layout has put them beside the board. */
  readonly note: string | undefined;
  /** The prompt. */
  readonly children: ReactNode;
}

function TitleAndClock({ title }: { readonly title: string }): ReactElement {
  const { theme, nav } = useUi();
  const { t } = useWording();
  const { panel } = useLayout();
  const tries = useBoard(({ view }) => view.tries);
  const seconds = useBoard((state) => state.seconds);
  return (
    <Box flexShrink={0} columnGap={2}>
      <Box flexGrow={1} flexBasis={0}>
        {/* In debug mode the badge and the seed lie here. */}
        {!nav.host.debug && <Cut {...theme.tones.muted}>{title}</Cut>}
      </Box>
      {panel === 0 && !nav.host.debug && <Sign {...theme.tones.muted}>{t.tries(tries)}</Sign>}
      <Sign {...theme.tones.muted}>{clockFace(seconds)}</Sign>
    </Box>
  );
}

/** The board and all around it, for a live game or a replay. */
export function PlayArea({
  store,
  layout,
  title,
  tally,
  note,
  children,
  ...footer
}: Props): ReactElement {
  const source = useMemo(() => ({ store, layout }), [store, layout]);
  const { pictures } = useUi();
  const { showsPictures } = layout;
  // Asked now, the terminal has answered by the time that the first card is turned.
  useEffect(() => void (showsPictures && pictures.expect()), [pictures, showsPictures]);
  const { panel, panelRows, noteRows, promptRows, hasHeader } = layout;
  const noteLines = layout.note === 'beside' && note ? wrap(note, panel - 2) : [];
  const header = hasHeader && (
    <Box paddingX={1} flexDirection="column" flexShrink={0}>
      <TitleAndClock title={title} />
    </Box>
  );
  return (
    <BoardContext value={source}>
      <Frame header={header} isFullWidth {...footer}>
        {panel === 0 && <ScoreStrip tally={tally} />}
        <Box columnGap={panelGap} flexShrink={0} alignItems="center">
          <Board />
          {panel > 0 && (
            <Box
              width={panel}
              height={panelRows}
              paddingRight={1}
              flexShrink={0}
              flexDirection="column"
            >
              {!hasHeader && <TitleAndClock title={title} />}
              <Scoreboard tally={tally} rows={panelRows - panelOwnRows - noteRows} />
              <Spacer />
              {noteLines.length > 0 && (
                <Box paddingLeft={1}>
                  <Text>{noteLines.join('\n')}</Text>
                </Box>
              )}
            </Box>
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
