import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Card } from '../../engine/deal.js';
import { faceLabel } from '../../messages/game.js';
import { Picture, usePicture } from '../pictures/Picture.js';
import type { Colour } from '../terminal/colours.js';
import { inkName, seatColours } from '../theme.js';
import { useTheme, useWording } from '../ui.js';
import { Back } from './Back.js';
import { type CardProps, coloursOf, inset, pictureOn } from './look.js';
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

interface FrontProps extends CardProps {
  readonly card: Card;
  readonly above: Colour | undefined;
}

/** A picture, or writing where the face is no picture or its picture is missing. */
function Front({ card, above, ...props }: FrontProps): ReactElement {
  const { look, shape, style } = props;
  const wording = useWording();
  const theme = useTheme();
  const { paper } = coloursOf(props, theme);
  const picture = pictureOn(props, theme);
  const state = usePicture(picture?.picture);
  const isFlat = !look.squeeze;
  return (
    <>
      <Box height={shape.textRows} backgroundColor={inkName(paper)}>
        {isFlat && <CornerMark {...props} />}
        {isFlat && state === 'missing' && (
          <Writing {...props} text={faceLabel(card, style, wording)} />
        )}
      </Box>
      {isFlat && picture && state === 'ready' && (
        <Box position="absolute" marginLeft={(shape.width - picture.columns) / 2}>
          <Picture {...picture} above={above} />
        </Box>
      )}
    </>
  );
}

export function PaperCard(props: CardProps): ReactElement | null {
  const { look, shape } = props;
  const theme = useTheme();
  if (look.isGone) return null;
  const width = shape.width - 2 * inset(props);
  const { paper } = coloursOf(props, theme);
  const above = look.cursor === undefined ? look.behind : seatColours(look.cursor).bright;
  return (
    <Box marginLeft={inset(props)} width={width} flexDirection="column">
      <Text {...theme.colours(paper, above)}>{'▄'.repeat(width)}</Text>
      {look.card ? (
        <Front {...props} card={look.card} above={above} />
      ) : (
        <Back
          mode={props.style.mode}
          isHinted={look.isHinted}
          columns={width}
          rows={shape.textRows}
        />
      )}
    </Box>
  );
}
