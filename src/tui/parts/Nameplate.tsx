import { Box, Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { useStore } from 'zustand/react';
import { at } from '../../arrays.js';
import { avatars } from '../../decks/emoji.js';
import type { Rules } from '../../engine/rules.js';
import type { SeatIndex } from '../../engine/seats.js';
import { avatarsOf } from '../../games/avatars.js';
import { nameOf } from '../../messages/game.js';
import type { WindowSize } from '../../system/window.js';
import { Emblem } from '../pictures/Picture.js';
import { waitingStrength } from '../pictures/squares.js';
import type {} from '../terminal/cells.js';
import type { Colour } from '../terminal/colours.js';
import { seatPaper, seatStyle } from '../theme.js';
import { useTheme, useUi, useWording } from '../ui.js';
import { clickable } from './clicks.js';
import { Cut, Sign } from './Cut.js';

interface AvatarProps {
  readonly rules: Rules;
  readonly seat: SeatIndex;
  readonly rows: number;
  readonly paper: Colour;
  readonly strength?: number | undefined;
}

/** A person's picture can be clicked for another. */
export function SeatAvatar({ rules: { seats }, seat, ...square }: AvatarProps): ReactElement {
  const kept = useStore(useUi().nav.host.settings, (settings) => settings.avatars);
  const avatar = at(avatarsOf(seats, kept), seat);
  return (
    <Box ref={clickable({ avatarOf: seats[seat]?.bot ? undefined : seat })} flexShrink={0}>
      <Emblem picture={avatars[avatar]} {...square} />
    </Box>
  );
}

interface Props {
  readonly rules: Rules;
  readonly seat: SeatIndex;
  readonly isLit: boolean;
  /** In one row the player has a shape, and in more their picture. */
  readonly room: WindowSize;
  /** One character that goes before the shape, such as a pointer. */
  readonly sign: string;
  /** What follows the name. */
  readonly children?: ReactNode;
  readonly score: number | undefined;
}

/** A player in their colour. */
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
  const name = nameOf(rules, seat, useWording());
  const hasAvatar = room.rows > 1;
  const paper = seatPaper(seat, isLit, theme);
  const style = seatStyle(seat, isLit, theme);
  const rest = theme.beside(style);
  return (
    <Box
      width={room.columns}
      height={room.rows}
      flexShrink={0}
      alignItems="center"
      backgroundColor={style.backgroundColor}
    >
      {hasAvatar && (
        <SeatAvatar
          rules={rules}
          seat={seat}
          rows={room.rows}
          paper={paper}
          strength={isLit ? 1 : waitingStrength}
        />
      )}
      <Box
        flexGrow={1}
        flexBasis={0}
        minWidth={0}
        paddingX={1}
        columnGap={1}
        flexWrap={hasAvatar ? 'wrap' : 'nowrap'}
      >
        {!hasAvatar && <Sign {...rest}>{sign + theme.seatMark(seat)}</Sign>}
        <Cut {...style}>{name}</Cut>
        <Box flexGrow={1} flexShrink={0} columnGap={1}>
          {children}
          <Box flexGrow={1} justifyContent="flex-end">
            <Text {...rest}>{score}</Text>
          </Box>
        </Box>
      </Box>
    </Box>
  );
}
