import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Rules } from '../../engine/rules.js';
import { pairCount } from '../../engine/size.js';
import { clockFace } from '../../messages/catalogues/grammar.js';
import { seatName } from '../../messages/game.js';
import type { Tally } from '../../stats/evening.js';
import { par } from '../../strategy/exact-values.js';
import { widest, wrap } from '../../text/width.js';
import { leastShapeRows } from '../cards/large-shapes.js';
import { Cut, Sign } from '../parts/Cut.js';
import { shapeRowsIn } from '../parts/Nameplate.js';
import { useTheme, useWindow, useWording } from '../ui.js';
import { useBoard, useLayout } from './context.js';
import { hasPar, hasPlates, panelOwnRows, seatMargins, seatsPerRow } from './layout.js';
import { Plaque } from './Plaque.js';

interface Props {
  readonly tally: Tally | undefined;
}

const tallestPlate = 9;
/** The share of a seat's rows that go to its plate. Its pile has the rest. */
const plateShare = 0.42;
const mostTitleRows = 2;

export function PlayingTime(): ReactElement | null {
  const { muted } = useTheme().tones;
  const seconds = useBoard((state) => (state.view.rules.forChildren ? undefined : state.seconds));
  return seconds === undefined ? null : <Sign {...muted}>{clockFace(seconds)}</Sign>;
}

/** How the game stands. For children, the second of its two rows stays empty. */
function Standing(): ReactElement {
  const { muted } = useTheme().tones;
  const { t } = useWording();
  const { rules, tries, pairsLeft } = useBoard(({ view }) => view);
  return (
    <Box flexDirection="column" height={panelOwnRows(rules) - 1} flexShrink={0}>
      <Cut>{t.pairsLeft(pairsLeft)}</Cut>
      <Box columnGap={1} justifyContent="space-between">
        {!rules.forChildren && <Cut {...muted}>{t.tries(tries)}</Cut>}
        <PlayingTime />
      </Box>
      {hasPar(rules) && <Cut {...muted}>{t.par(par(pairCount(rules.size)))}</Cut>}
    </Box>
  );
}

/** The rows of each seat, and of its plate. The last pile leaves `noteRows` free while it is empty. */
function seatRows(
  rules: Rules,
  rows: number,
  noteRows: number,
  hasShapes: boolean,
): { plate: number; all: number } {
  const seats = rules.seats.length;
  if (seats === 1) return { plate: hasPlates(rules) ? 1 : 0, all: rows };
  const wanted = Math.min(Math.floor((plateShare * rows) / seats), tallestPlate);
  const possible = Math.min(wanted, Math.floor((rows - noteRows) / seats));
  const plate = hasShapes && possible >= leastShapeRows ? possible : 1;
  const all = Math.min(rows / seats, (rows - plate - noteRows) / (seats - 1));
  return { plate, all: Math.max(plate, Math.floor(all)) };
}

interface PanelProps extends Props {
  readonly title: string;
  readonly note: string | undefined;
  /** Otherwise it goes before anything is won, and can lie where a pile will. */
  readonly isNoteLasting: boolean;
}

/** Beside the board: how the game stands, and a plaque for each seat. */
export function Scoreboard({ title, tally, note, isNoteLasting }: PanelProps): ReactElement {
  const {
    tones: { muted },
    hasPaper,
  } = useTheme();
  const { panel, panelRows, noteRows } = useLayout();
  const rules = useBoard(({ view }) => view.rules);
  const { seats } = rules;
  const columns = panel - 1;
  const spareRows =
    panelRows - panelOwnRows(rules) - noteRows - (hasPlates(rules) ? seats.length : 0);
  const titleLines = wrap(title, columns).slice(0, Math.min(mostTitleRows, 1 + spareRows));
  const rows = panelRows - panelOwnRows(rules) - (titleLines.length - 1);
  const hasShapes = hasPaper && shapeRowsIn(columns) >= leastShapeRows;
  const lastingRows = isNoteLasting ? noteRows : 0;
  const { plate, all } = seatRows(rules, rows - lastingRows, noteRows - lastingRows, hasShapes);
  const noteLines = note ? wrap(note, columns - 1) : [];
  return (
    <Box width={panel} height={panelRows} paddingRight={1} flexShrink={0} flexDirection="column">
      <Sign {...muted}>{titleLines.join('\n')}</Sign>
      <Standing />
      {seats.map((_, seat) => (
        <Plaque
          key={seat}
          seat={seat}
          wins={tally?.[seat]?.wins ?? 0}
          room={{ columns, rows: all }}
          plateRows={plate}
        />
      ))}
      {note && (
        <Box position="absolute" marginTop={panelRows - noteLines.length}>
          <Text>{noteLines.join('\n')}</Text>
        </Box>
      )}
    </Box>
  );
}

/** Above a board that needs the window's whole width: the seats in as few rows as will do. */
export function ScoreStrip({ tally }: Props): ReactElement | null {
  const wording = useWording();
  const { columns } = useWindow();
  const rules = useBoard(({ view }) => view.rules);
  if (!hasPlates(rules)) return null;
  const { seats } = rules;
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
          plateRows={1}
        />
      ))}
    </Box>
  );
}
