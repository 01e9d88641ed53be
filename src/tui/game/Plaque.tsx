import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { at } from '../../arrays.js';
import { scoringOf } from '../../engine/scoring.js';
import type { SeatIndex } from '../../engine/seats.js';
import { nameOf } from '../../messages/game.js';
import { CardPile, pileShape, tokensOf } from '../cards/Pile.js';
import { Cut, Sign } from '../parts/Cut.js';
import { LowerHalf, UpperHalf } from '../parts/Halves.js';
import type { WindowSize } from '../terminal/cells.js';
import type { Glyphs, Style } from '../theme.js';
import { useTheme, useWording } from '../ui.js';
import { useBoard } from './context.js';

interface Props {
  readonly seat: SeatIndex;
  /** The games that this seat has won this evening. */
  readonly wins: number;
  /** The columns and rows that it has. */
  readonly room: WindowSize;
}

/** From this many rows, a plaque has half a row of its colour above and below. */
const roomyRows = 4;
const wideColumns = 20;
/** What was won must not draw the eye from the board. */
const tallestInPile = 5;

function useTurn(seat: SeatIndex): { isPlaying: boolean; style: Style } {
  const { fill, ink } = useTheme();
  const isPlaying = useBoard(({ view }) => view.turn === seat && view.rules.seats.length > 1);
  return { isPlaying, style: isPlaying ? fill(seat) : ink(seat) };
}

function NameLine({ seat, wins, room }: Props): ReactElement {
  const { glyphs, gold, seatMark, beside } = useTheme();
  const { isPlaying, style } = useTurn(seat);
  const wording = useWording();
  const view = useBoard((state) => state.view);
  const isAgain = useBoard((state) => isPlaying && state.goesAgain);
  const isWide = room.columns >= wideColumns;
  const pointer = isAgain && !isWide ? glyphs.again.charAt(0) : glyphs.pointer;
  const score = scoringOf(view.rules) === 'contest' ? view.scores[seat] : '';
  return (
    <Box paddingRight={1} columnGap={1} flexShrink={0}>
      <Sign {...beside(style)}>{(isPlaying ? pointer : ' ') + seatMark(seat)}</Sign>
      <Cut {...style}>{nameOf(view.rules, seat, wording)}</Cut>
      <Box flexGrow={1} flexShrink={0} columnGap={1}>
        {wins > 0 && <Text {...beside(style)}>{winStars(wins, glyphs)}</Text>}
        {isAgain && isWide && <Text {...gold}> {glyphs.again} </Text>}
        <Box flexGrow={1} justifyContent="flex-end">
          <Text {...beside(style)}>{score}</Text>
        </Box>
      </Box>
    </Box>
  );
}

function winStars(wins: number, { star }: Glyphs): string {
  return wins <= 2 ? star.repeat(wins) : `${wins}${star}`;
}

/** A player and what they have won, lit in their colour while it is their turn. */
export function Plaque({ seat, wins, room }: Props): ReactElement {
  const theme = useTheme();
  const inPlay = useBoard((state) => state.inPlay);
  const cards = useBoard(({ piles }) => at(piles, seat));
  const { isPlaying, style } = useTurn(seat);
  const paper = style.backgroundColor;
  const isRoomy = room.rows >= roomyRows;
  const pileRoom = { columns: room.columns - 2, rows: room.rows - (isRoomy ? 3 : 1) };
  const shape = pileShape([cards.length], inPlay, pileRoom, theme, tallestInPile);
  const edge = { colour: theme.hasPaper ? paper : undefined, width: room.columns };
  return (
    <Box width={room.columns} height={room.rows} flexDirection="column" flexShrink={0}>
      {isRoomy && <LowerHalf {...edge} />}
      <Box flexDirection="column" flexGrow={1} backgroundColor={paper}>
        <NameLine seat={seat} wins={wins} room={room} />
        <Box paddingX={1} height={pileRoom.rows} overflowY="hidden">
          {shape ? (
            <CardPile
              cards={cards}
              inPlay={inPlay}
              shape={shape}
              columns={pileRoom.columns}
              look={{ owner: seat, behind: isPlaying ? seat : undefined }}
            />
          ) : (
            <Box paddingLeft={2}>
              <Text {...theme.beside(style)}>
                {tokensOf({ cards, seat, inPlay }, theme).join(' ')}
              </Text>
            </Box>
          )}
        </Box>
      </Box>
      {isRoomy && <UpperHalf {...edge} />}
    </Box>
  );
}
