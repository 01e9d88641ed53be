import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { at, clamp } from '../../arrays.js';
import { wonCardsOf } from '../../engine/rules.js';
import { scoringOf } from '../../engine/scoring.js';
import type { SeatIndex } from '../../engine/seats.js';
import { CardPile, CardStack, pileShape, tokensOf } from '../cards/Pile.js';
import type { CardShape } from '../cards/shape.js';
import { Nameplate } from '../parts/Nameplate.js';
import { leastPictureRows } from '../pictures/pictures.js';
import type { WindowSize } from '../terminal/cells.js';
import type { Glyphs } from '../theme.js';
import { useTheme } from '../ui.js';
import { useBoard, useLayout } from './context.js';

interface Props {
  readonly seat: SeatIndex;
  /** The games that this seat has won this evening. */
  readonly wins: number;
  /** The columns and rows that it has. */
  readonly room: WindowSize;
  /** Of those, the rows above the pile. */
  readonly plateRows: number;
}

const wideColumns = 20;
/** What was won must not draw the eye from the board. */
const tallestInPile = 7;

function winStars(wins: number, { star }: Glyphs): string {
  return wins <= 2 ? star.repeat(wins) : `${wins}${star}`;
}

/** Side by side while there is room, and then stacked. Words, and cards still on the board, have a sign each. */
function WonCards({ seat, room }: Pick<Props, 'seat' | 'room'>): ReactElement {
  const theme = useTheme();
  const inPlay = useBoard((state) => state.inPlay);
  const cards = useBoard(({ piles }) => at(piles, seat));
  const haveLeft = useBoard(({ view }) => wonCardsOf(view.rules) === 'leave');
  // Two fit side by side, so that one player's only card does not look like more than another's two.
  const wanted = Math.min(useLayout().card.height - 1, Math.floor((room.columns - 5) / 4));
  const tallest = clamp(wanted, leastPictureRows, tallestInPile);
  const shapeFor = (count: number): CardShape | undefined =>
    haveLeft && cards.length > 0 ? pileShape([count], inPlay, room, theme, tallest) : undefined;
  const spread = shapeFor(cards.length);
  const stacked = spread ? undefined : shapeFor(1);
  const pile = { cards, inPlay, columns: room.columns };
  return (
    <Box height={room.rows} overflowY="hidden">
      {spread && <CardPile {...pile} shape={spread} />}
      {stacked && <CardStack {...pile} shape={stacked} />}
      {!spread && !stacked && (
        <Box paddingX={1}>
          <Text {...theme.ink(seat)}>{tokensOf({ cards, seat, inPlay }, theme).join(' ')}</Text>
        </Box>
      )}
    </Box>
  );
}

/** A player, lit in their colour while it is their turn, and what they have won. */
export function Plaque({ seat, wins, room, plateRows }: Props): ReactElement {
  const { glyphs, gold, fill, ink, beside } = useTheme();
  const { rules, scores, turn } = useBoard((state) => state.view);
  const isPlaying = turn === seat && rules.seats.length > 1;
  const isAgain = useBoard((state) => isPlaying && state.goesAgain);
  const isWide = room.columns >= wideColumns || plateRows > 1;
  const pointer = isAgain && !isWide ? glyphs.again.charAt(0) : glyphs.pointer;
  const rowsBelow = room.rows - plateRows;
  // Where it can, an empty row parts a pile from the next player's plate.
  const pileRows = rowsBelow > leastPictureRows ? rowsBelow - 1 : rowsBelow;
  return (
    <Box width={room.columns} height={room.rows} flexDirection="column" flexShrink={0}>
      {plateRows > 0 && (
        <Nameplate
          rules={rules}
          seat={seat}
          isLit={isPlaying}
          room={{ ...room, rows: plateRows }}
          sign={isPlaying ? pointer : ' '}
          score={scoringOf(rules) === 'contest' ? scores[seat] : undefined}
        >
          {wins > 0 && (
            <Text {...beside(isPlaying ? fill(seat) : ink(seat))}>{winStars(wins, glyphs)}</Text>
          )}
          {isAgain && isWide && <Text {...gold}> {glyphs.again} </Text>}
        </Nameplate>
      )}
      {pileRows > 0 && <WonCards seat={seat} room={{ ...room, rows: pileRows }} />}
    </Box>
  );
}
