import { Box, Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { at } from '../../arrays.js';
import type { Rules } from '../../engine/rules.js';
import type { SeatIndex } from '../../engine/seats.js';
import { seatName } from '../../messages/game.js';
import { largeLetters, typeFor } from '../cards/large-letters.js';
import { largeShape } from '../cards/large-shapes.js';
import type { WindowSize } from '../terminal/cells.js';
import { seatColours } from '../theme.js';
import { useTheme, useWording } from '../ui.js';
import { Cut, Sign } from './Cut.js';

interface Props {
  readonly rules: Rules;
  readonly seat: SeatIndex;
  readonly isLit: boolean;
  readonly room: WindowSize;
  /** One character that goes before the name, such as a pointer. */
  readonly sign: string;
  /** What follows the name. */
  readonly children?: ReactNode;
  readonly score: number | undefined;
}

/** Beside a large shape, a name and its score keep this many columns. */
const leastNameColumns = 13;

export function shapeRowsIn(columns: number): number {
  return Math.floor((columns - leastNameColumns) / 2);
}

/** A player in their colour: their shape and their name, each as large as the room allows. */
export function Nameplate({
  rules,
  seat,
  isLit,
  room,
  sign,
  children,
  score,
}: Props): ReactElement {
  const theme = useTheme();
  const wording = useWording();
  const style = isLit ? theme.fill(seat) : theme.ink(seat);
  const rest = theme.beside(style);
  const names = rules.seats.map((one) => seatName(one, wording));
  const name = at(names, seat);
  const shapeRows = Math.min(room.rows, shapeRowsIn(room.columns));
  const shape = theme.hasPaper ? largeShape(theme.seatMark(seat), shapeRows) : undefined;
  const nameRoom = { columns: room.columns - 2 * shapeRows - 2, rows: room.rows - 2 };
  const type = shape && typeFor(names, nameRoom);

  return (
    <Box
      width={room.columns}
      height={room.rows}
      flexShrink={0}
      alignItems="center"
      backgroundColor={style.backgroundColor}
    >
      {shape && (
        <Sign {...(isLit ? theme.colours(seatColours(seat).deep) : style)}>{shape.join('\n')}</Sign>
      )}
      <Box flexGrow={1} flexBasis={0} minWidth={0} paddingX={1} flexDirection="column">
        {type && <Text color={style.color}>{largeLetters(name, type, nameRoom).join('\n')}</Text>}
        <Box columnGap={1}>
          {!shape && <Sign {...rest}>{sign + theme.seatMark(seat)}</Sign>}
          <Cut {...style}>{name}</Cut>
          <Box flexGrow={1} flexShrink={0} columnGap={1}>
            {children}
            <Box flexGrow={1} justifyContent="flex-end">
              <Text {...rest}>{score}</Text>
            </Box>
          </Box>
        </Box>
      </Box>
    </Box>
  );
}
