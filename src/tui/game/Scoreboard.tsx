import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { clamp } from '../../arrays.js';
import { scoringOf } from '../../engine/scoring.js';
import { pairCount } from '../../engine/size.js';
import { seatName } from '../../messages/game.js';
import type { Tally } from '../../stats/evening.js';
import { par } from '../../strategy/exact-values.js';
import { widest } from '../../text/width.js';
import { Cut } from '../parts/Cut.js';
import { useTheme, useWindow, useWording } from '../ui.js';
import { useBoard, useLayout } from './context.js';
import { seatMargins, seatsPerRow } from './layout.js';
import { Plaque } from './Plaque.js';

interface Props {
  readonly tally: Tally | undefined;
}

const tallestPlaque = 13;

/** Beside the board: a plaque for each seat, as tall as these rows allow, and how the game stands. */
export function Scoreboard({ tally, rows }: Props & { readonly rows: number }): ReactElement {
  const { muted } = useTheme().tones;
  const { t } = useWording();
  const { panel, panelRows } = useLayout();
  const { rules, tries, pairsLeft } = useBoard(({ view }) => view);
  const isSolo = scoringOf(rules) === 'solo';
  const tallest = clamp(Math.floor(panelRows / (isSolo ? 2 : 4)), 4, tallestPlaque);
  const room = {
    columns: panel - 1,
    rows: Math.min(Math.floor(rows / rules.seats.length), tallest),
  };
  return (
    <Box flexDirection={isSolo ? 'column-reverse' : 'column'} flexShrink={0}>
      {rules.seats.map((_, seat) => (
        <Plaque key={seat} seat={seat} wins={tally?.[seat]?.wins ?? 0} room={room} />
      ))}
      <Box flexDirection="column" paddingLeft={1}>
        <Cut>{t.pairsLeft(pairsLeft)}</Cut>
        <Box columnGap={2} height={1} flexWrap="wrap" overflowY="hidden">
          <Text {...muted}>{t.tries(tries)}</Text>
          {isSolo && <Text {...muted}>{t.par(par(pairCount(rules.size)))}</Text>}
        </Box>
      </Box>
    </Box>
  );
}

/** Above a board that needs the window's whole width: the seats in as few rows as will do. */
export function ScoreStrip({ tally }: Props): ReactElement {
  const wording = useWording();
  const { columns } = useWindow();
  const { seats } = useBoard(({ view }) => view.rules);
  const longestName = widest(seats.map((seat) => seatName(seat, wording)));
  const perRow = seatsPerRow(seats.length, longestName, columns);
  const width = Math.min(Math.floor((columns - 2) / perRow), longestName + 2 * seatMargins);
  return (
    <Box width={perRow * width} flexWrap="wrap" flexShrink={0}>
      {seats.map((_, seat) => (
        <Plaque
          key={seat}
          seat={seat}
          wins={tally?.[seat]?.wins ?? 0}
          room={{ columns: width, rows: 1 }}
        />
      ))}
    </Box>
  );
}
