import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { faceLabel } from '../../messages/game.js';
import { Picture } from '../pictures/Picture.js';
import { inkName, seatColours } from '../theme.js';
import { useTheme, useWording } from '../ui.js';
import { Back } from './Back.js';
import { type CardProps, coloursOf, hasSteppedBack, inset } from './look.js';
import { holdsPicture } from './shape.js';
import { Writing } from './Writing.js';

/** In the lower right corner: a star on a match, and afterwards its owner's shape. */
function CornerMark({ look, shape }: CardProps): ReactElement | null {
  const theme = useTheme();
  const { owner, isRewarded, namesOwner } = look;
  if (owner === undefined || !(isRewarded || namesOwner)) return null;
  const { ink, bright } = seatColours(owner);
  return (
    <Box position="absolute" marginLeft={shape.width - 1} marginTop={shape.textRows - 1}>
      <Text {...theme.colours(isRewarded ? ink : bright)}>
        {isRewarded ? theme.glyphs.star : theme.seatMark(owner)}
      </Text>
    </Box>
  );
}

export function PaperCard(props: CardProps): ReactElement | null {
  const { look, shape, style } = props;
  const { card, owner } = look;
  const theme = useTheme();
  const wording = useWording();
  if (look.isGone) return null;

  const width = shape.width - 2 * inset(props);
  const { paper } = coloursOf(props, theme);
  const cursor = look.cursor ?? look.behind;
  const above = cursor === undefined ? undefined : seatColours(cursor).bright;
  const shown = look.squeeze ? undefined : card;
  const picture = shown && holdsPicture(shape) && style.kind.pictureOf(shown);
  // A won picture leaves its owner's colour and mark showing at its sides.
  const margin = owner === undefined ? 0 : 1;
  return (
    <Box marginLeft={inset(props)} width={width} flexDirection="column">
      <Text {...theme.colours(paper, above)}>{'▄'.repeat(width)}</Text>
      {card ? (
        <Box height={shape.textRows} backgroundColor={inkName(paper)}>
          {shown && <CornerMark {...props} />}
          {shown && !picture && <Writing {...props} text={faceLabel(shown, style, wording)} />}
        </Box>
      ) : (
        <Back {...props} columns={width} rows={shape.textRows} />
      )}
      {picture && (
        <Box position="absolute" marginLeft={margin}>
          <Picture
            picture={picture}
            columns={width - 2 * margin}
            rows={shape.height}
            paper={paper}
            isFaded={hasSteppedBack(look)}
            above={above}
          />
        </Box>
      )}
    </Box>
  );
}
