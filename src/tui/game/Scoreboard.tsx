import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { pairCount } from '../../engine/size.js';
import { clockFace } from '../../messages/catalogues/grammar.js';
import { seatName } from '../../messages/game.js';
import type { Tally } from '../../stats/evening.js';
import { par } from '../../strategy/exact-values.js';
import { widest, wrap } from '../../text/width.js';
import { Cut, Sign } from '../parts/Cut.js';
import { SeatAvatar } from '../parts/Nameplate.js';
import { inkName, seatColours } from '../theme.js';
import { useTheme, useWindow, useWording } from '../ui.js';
import { useBoard, useLayout } from './context.js';
import {
  figureRowsIn,
  hasPar,
  hasPlates,
  panelOwnRows,
  seatMargins,
  seatsPerRow,
} from './layout.js';
import { Plaque } from './Plaque.js';
import { avatarRowsBeside, seatRows } from './seat-rows.js';

interface Props {
  readonly tally: Tally | undefined;
}

const mostTitleRows = 2;

export function PlayingTime(): ReactElement | null {
  const { muted } = useTheme().tones;
  const seconds = useBoard((state) => (state.view.rules.forChildren ? undefined : state.seconds));
  return seconds === undefined ? null : <Sign {...muted}>{clockFace(seconds)}</Sign>;
}

/** How the game stands. A child is told only of the pairs. */
function Standing(): ReactElement {
  const { muted } = useTheme().tones;
  const { t } = useWording();
  const { rules, tries, pairsLeft } = useBoard(({ view }) => view);
  return (
    <Box flexDirection="column" flexShrink={0}>
      <Cut>{t.pairsLeft(pairsLeft)}</Cut>
      {!rules.forChildren && (
        <Box columnGap={1} justifyContent="space-between">
          <Cut {...muted}>{t.tries(tries)}</Cut>
          <PlayingTime />
        </Box>
      )}
      {hasPar(rules) && <Cut {...muted}>{t.par(par(pairCount(rules.size)))}</Cut>}
    </Box>
  );
}

/** Where there is no room for everyone's picture, the turn is shown by that player's alone. */
function Turn({ rows }: { readonly rows: number }): ReactElement {
  const { rules, turn } = useBoard(({ view }) => view);
  const { bright } = seatColours(turn);
  return (
    <Box height={rows} flexShrink={0} justifyContent="center" backgroundColor={inkName(bright)}>
      <SeatAvatar rules={rules} seat={turn} rows={rows} paper={bright} />
    </Box>
  );
}

interface PanelProps extends Props {
  readonly title: string;
  readonly note: string | undefined;
  /** Otherwise it goes before anything is won, and can lie where a pile will. */
  readonly isNoteLasting: boolean;
}

/** Beside the board: how the game stands, and a plaque for each seat. */
export function Scoreboard({ title, tally, note, isNoteLasting }: PanelProps): ReactElement {
  const { tones, hasPaper } = useTheme();
  const wording = useWording();
  const { panel, panelRows, noteRows } = useLayout();
  const rules = useBoard(({ view }) => view.rules);
  const { seats } = rules;
  const columns = panel - 1;
  const spareRows =
    panelRows - panelOwnRows(rules) - noteRows - (hasPlates(rules) ? seats.length : 0);
  const titleRows = Math.min(mostTitleRows, spareRows + (rules.forChildren ? 0 : 1));
  const titleLines = title === '' ? [] : wrap(title, columns).slice(0, titleRows);
  const lastingRows = isNoteLasting ? noteRows : 0;
  const rows = panelRows - figureRowsIn(rules) - titleLines.length - lastingRows;
  const longestName = widest(seats.map((seat) => seatName(seat, wording)));
  const tallestAvatar = hasPaper ? avatarRowsBeside(longestName, columns) : 0;
  const { turn, plate, all } = seatRows(rules, {
    rows,
    noteRows: noteRows - lastingRows,
    hasPaper,
    tallestAvatar,
  });
  const noteLines = note ? wrap(note, columns - 1) : [];
  return (
    <Box width={panel} height={panelRows} paddingRight={1} flexShrink={0} flexDirection="column">
      {titleLines.length > 0 && <Sign {...tones.muted}>{titleLines.join('\n')}</Sign>}
      <Standing />
      {turn > 0 && <Turn rows={turn} />}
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
