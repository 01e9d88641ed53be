import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { at } from '../../arrays.js';
import { scoringOf } from '../../engine/scoring.js';
import { mostPairs, pairCount } from '../../engine/size.js';
import { seatName } from '../../messages/game.js';
import { par } from '../../strategy/exact-values.js';
import { padEnd, padStart, truncate, widest, widthOf } from '../../text/width.js';
import { useTheme, useWindow, useWording } from '../ui.js';
import { useBoard, useLayout } from './context.js';
import { seatMargins, seatsPerRow } from './layout.js';

interface Props {
  /** The games that each seat has won in this sitting. */
  readonly wins: readonly number[] | undefined;
}

/** Beside the board a line a seat, with a pile of its pairs; below it, as few rows as will do. */
export function Scoreboard({ wins }: Props): ReactElement {
  const theme = useTheme();
  const wording = useWording();
  const { columns } = useWindow();
  const { panel } = useLayout();
  const { rules, scores, turn, tries, pairsLeft } = useBoard(({ view }) => view);
  const { t } = wording;
  const { pointer, ellipsis } = theme.glyphs;
  const isContest = scoringOf(rules) === 'contest';
  const names = rules.seats.map((seat) => seatName(seat, wording));
  const perRow = seatsPerRow(names.length, widest(names), columns);
  const width =
    panel ||
    Math.min(Math.floor((columns - 2) / perRow), widest(names) + seatMargins + (wins ? 4 : 0));

  const seats = names.map((name, seat) => {
    const score = at(scores, seat);
    const mark = theme.seatMark(seat);
    const tail = `${isContest ? ` ${score}` : ''}${wins ? ` (${wins[seat]})` : ''} `;
    const head = `${seat === turn ? pointer : ' '}${mark} ${truncate(name, Math.max(1, width - 4 - tail.length), ellipsis)}`;
    const room = width - widthOf(head) - tail.length;
    const pile = panel && isContest && room > 4 ? mark.repeat(Math.min(score, room - 2)) : '';
    return (
      <Text key={seat} {...(seat === turn ? theme.fill(seat) : theme.ink(seat))}>
        {panel
          ? head + padStart(pile, room) + tail
          : padEnd(`${head}${isContest ? ':' : ''}${tail}`, width)}
      </Text>
    );
  });

  if (!panel) {
    const left = t.pairsLeft(pairsLeft);
    const hasRoom =
      perRow === names.length && perRow * width + widthOf(t.pairsLeft(mostPairs)) + 4 <= columns;
    return (
      <Box flexShrink={0} columnGap={2}>
        <Box width={perRow * width} flexWrap="wrap">
          {seats}
        </Box>
        {hasRoom && <Text>{left}</Text>}
      </Box>
    );
  }
  return (
    <Box flexDirection="column">
      {seats}
      <Box flexDirection="column" marginTop={1} paddingLeft={1}>
        <Text>{t.pairsLeft(pairsLeft)}</Text>
        <Text>{t.tries(tries)}</Text>
        {!isContest && <Text>{t.par(par(pairCount(rules.size)))}</Text>}
        {wins && <Text {...theme.tones.muted}>({t.winsKey})</Text>}
      </Box>
    </Box>
  );
}
