import { Box, type BoxProps, Text } from 'ink';
import type { ReactElement } from 'react';
import { range } from '../../../arrays.js';
import { scoringOf } from '../../../engine/scoring.js';
import type { SeatIndex } from '../../../engine/seats.js';
import { faceLabel, nameOf } from '../../../messages/game.js';
import type { Wording } from '../../../messages/wording.js';
import { centre, truncate, widthOf } from '../../../text/width.js';
import type { Style, Theme } from '../../theme.js';
import { useTheme, useWording } from '../../ui.js';
import { CardBack } from './CardBack.js';
import { type CardLook, type CardProps, faceStyle, inset, useSparkle } from './look.js';
import { faceLines } from './shape.js';

/** A border is grey, or in the colour of whoever is playing. */
function frameOf(
  { kind, cursor, owner, isRewarded, isHinted }: CardLook,
  theme: Theme,
): Pick<BoxProps, 'borderStyle' | 'borderColor' | 'padding'> {
  const { borders } = theme.glyphs;
  if (isRewarded && owner !== undefined)
    {return { borderStyle: borders.reward, borderColor: theme.ink(owner).color };}
  if (cursor !== undefined)
    {return { borderStyle: borders.cursor, borderColor: theme.ink(cursor).color };}
  return kind === 'gone'
    ? { padding: 1 }
    : {
        borderStyle: isHinted ? borders.reward : borders.plain,
        borderColor: theme.tones.muted.color,
      };
}

/** Text set into the top or bottom line of a card's border. */
function EdgeLabel({
  row,
  children,
  ...style
}: Style & { readonly row: number; readonly children: string }): ReactElement {
  return (
    <Box position="absolute" marginTop={row} width="100%" justifyContent="center">
      <Text {...style}>{children}</Text>
    </Box>
  );
}

/** Who won the pair, by mark and, where it fits, by name. */
function ownerTag(
  { look, shape, rules }: CardProps,
  owner: SeatIndex,
  theme: Theme,
  wording: Wording,
): string {
  const mark = look.isRewarded ? theme.glyphs.star : theme.seatMark(owner);
  const name = nameOf(rules, owner, wording);
  const room = shape.width - 6;
  const hasName = scoringOf(rules) === 'contest' && (widthOf(name) <= room || room >= 9);
  return hasName ? ` ${mark} ${truncate(name, room, theme.glyphs.ellipsis)} ` : mark;
}

export function FramedCard(props: CardProps): ReactElement {
  const { look, shape, rules } = props;
  const { card, owner } = look;
  const theme = useTheme();
  const wording = useWording();
  const isSparkling = useSparkle(look);
  const width = shape.width - 2 * inset(props) - 2;
  const height = shape.height - 2;
  const face = card && look.squeeze === 1 ? faceLabel(card, props.inPlay, wording) : '';
  const lines = face ? faceLines(face, shape, theme.glyphs.ellipsis) : [];
  const top = Math.floor((height - lines.length) / 2);
  return (
    <>
      <Box marginX={inset(props)} flexGrow={1} {...frameOf(look, theme)}>
        {look.kind === 'down' && (
          <CardBack look={look} rules={rules} width={width} height={height} />
        )}
        {card && (
          <Text {...faceStyle(props, card, theme)}>
            {range(height)
              .map((y) => centre(lines[y - top] ?? '', width))
              .join('\n')}
          </Text>
        )}
      </Box>
      {/* Large letters are a picture, so the face is also there as text. */}
      {face && shape.scale && <EdgeLabel row={0} bold>{` ${face} `}</EdgeLabel>}
      {face && owner !== undefined && (
        <EdgeLabel row={shape.height - 1} {...(isSparkling ? theme.hintedBack : theme.ink(owner))}>
          {isSparkling
            ? centre(theme.glyphs.star.repeat(Math.min(3, width)), width)
            : ownerTag(props, owner, theme, wording)}
        </EdgeLabel>
      )}
    </>
  );
}
