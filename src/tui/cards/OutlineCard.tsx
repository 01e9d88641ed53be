import { Box, type BoxProps, Text } from 'ink';
import type { ReactElement } from 'react';
import { faceLabel } from '../../messages/game.js';
import type { Theme } from '../theme.js';
import { useTheme, useWording } from '../ui.js';
import { Back } from './Back.js';
import { type CardLook, type CardProps, coloursOf, hasSteppedBack, inset } from './look.js';
import { Writing } from './Writing.js';

type Edge = Pick<BoxProps, 'borderStyle' | 'borderColor' | 'padding'>;

function edgeOf(look: CardLook, theme: Theme): Edge {
  const { card, isGone, cursor, isHinted } = look;
  const { borders } = theme.glyphs;
  if (cursor !== undefined) {
    return { borderStyle: borders.cursor, borderColor: theme.ink(cursor).color };
  }
  if (isGone) return { padding: 1 };
  const isTurned = card !== undefined && !hasSteppedBack(look);
  const borderStyle = isTurned || isHinted ? borders.reward : borders.plain;
  return { borderStyle, borderColor: theme.tones.muted.color };
}

/** Where there is no colour or no Unicode, borders and marks say what colours would. */
export function OutlineCard(props: CardProps): ReactElement {
  const { look, shape, style } = props;
  const { card, owner } = look;
  const theme = useTheme();
  const wording = useWording();
  const { paper, ink } = coloursOf(props, theme);
  const width = shape.width - 2 * inset(props);
  return (
    <Box marginLeft={inset(props)} width={width} height={shape.height}>
      <Box flexGrow={1} {...edgeOf(look, theme)}>
        {!card && !look.isGone && (
          <Back
            mode={props.style.mode}
            isHinted={look.isHinted}
            columns={width - 2}
            rows={shape.textRows}
          />
        )}
        {card && (
          <Box flexGrow={1} backgroundColor={theme.colours(ink, paper).backgroundColor}>
            {!look.squeeze && <Writing {...props} text={faceLabel(card, style, wording)} />}
          </Box>
        )}
      </Box>
      {owner !== undefined && (
        <Box position="absolute" marginTop={shape.height - 1} width="100%" justifyContent="center">
          <Text {...theme.ink(owner)}>
            {look.isRewarded ? theme.glyphs.star : theme.seatMark(owner)}
          </Text>
        </Box>
      )}
    </Box>
  );
}
