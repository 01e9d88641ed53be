import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { at, clamp } from '../../arrays.js';
import { wonCardsOf } from '../../engine/rules.js';
import { scoringOf } from '../../engine/scoring.js';
import type { SeatIndex } from '../../engine/seats.js';
import type { WindowSize } from '../../system/window.js';
import { CardPile, pileShape, tokensOf } from '../cards/Pile.js';
import { Nameplate } from '../parts/Nameplate.js';
import { leastEmblemRows } from '../pictures/squares.js';
import type {} from '../terminal/cells.js';
import { type Glyphs, seatPaper, seatStyle } from '../theme.js';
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

/** They shrink so that each can be counted. Words, cards still on the board and too many have a sign each. */
function WonCards({
  seat,
  room,
  isLit,
}: Pick<Props, 'seat' | 'room'> & { readonly isLit: boolean }): ReactElement | null {
  const theme = useTheme();
  const inPlay = useBoard((state) => state.inPlay);
  const cards = useBoard(({ piles }) => at(piles, seat));
  const haveLeft = useBoard(({ view }) => wonCardsOf(view.rules) === 'leave');
  // Three fit side by side, so that one player's only card does not look like more than another's two.
  const wanted = Math.min(useLayout().card.height - 1, Math.floor((room.columns + 1) / 6));
  const tallest = clamp(wanted, leastEmblemRows, tallestInPile);
  if (cards.length === 0) return null;
  const shape =
    haveLeft && theme.hasPaper ? pileShape(cards.length, inPlay, room, tallest) : undefined;
  // They lie on their owner's colour, or they might be taken for the next player's.
  const style = theme.beside(seatStyle(seat, isLit, theme));
  return (
    <Box height={room.rows} overflowY="hidden" alignItems="flex-start">
      <Box width="100%" paddingLeft={shape ? 0 : 2} backgroundColor={style.backgroundColor}>
        {shape ? (
          <CardPile
            cards={cards}
            inPlay={inPlay}
            shape={shape}
            paper={seatPaper(seat, isLit, theme)}
          />
        ) : (
          <Text {...style}>{tokensOf({ cards, seat, inPlay }, theme).join(' ')}</Text>
        )}
      </Box>
    </Box>
  );
}

/** A player, lit in their colour while it is their turn, and what they have won. */
export function Plaque({ seat, wins, room, plateRows }: Props): ReactElement {
  const theme = useTheme();
  const { glyphs, gold } = theme;
  const { rules, scores, turn } = useBoard((state) => state.view);
  const isPlaying = turn === seat && rules.seats.length > 1;
  const isAgain = useBoard((state) => isPlaying && state.goesAgain);
  const isWide = room.columns >= wideColumns || plateRows > 1;
  const pointer = isAgain && !isWide ? glyphs.again.charAt(0) : glyphs.pointer;
  const pileRows = room.rows - plateRows;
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
            <Text {...theme.beside(seatStyle(seat, isPlaying, theme))}>
              {winStars(wins, glyphs)}
            </Text>
          )}
          {isAgain && isWide && <Text {...gold}> {glyphs.again} </Text>}
        </Nameplate>
      )}
      {pileRows > 0 && (
        <WonCards seat={seat} room={{ ...room, rows: pileRows }} isLit={isPlaying} />
      )}
    </Box>
  );
}
