import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Card } from '../../engine/deal.js';
import { faceLabel } from '../../messages/game.js';
import { Picture, usePicture } from '../pictures/Picture.js';
import type { Colour } from '../terminal/colours.js';
import { inkName, seatColours } from '../theme.js';
import { useTheme, useWording } from '../ui.js';
import { Back } from './Back.js';
import { type CardProps, coloursOf, hasSteppedBack, inset } from './look.js';
import { holdsPicture } from './shape.js';
import { Writing } from './Writing.js';

/** Low enough for the two cards in play to be found at a glance among won photographs. */
const wonStrength = 0.25;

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
  readonly width: number;
  readonly above: Colour | undefined;
}

/** A picture, or writing where the face is no picture or its picture is missing. */
function Front({ card, width, above, ...props }: FrontProps): ReactElement {
  const { look, shape, style } = props;
  const wording = useWording();
  const { paper } = coloursOf(props, useTheme());
  const picture = holdsPicture(shape) ? style.kind.pictureOf(card) : undefined;
  const state = usePicture(picture);
  const isFlat = !look.squeeze;
  // The paper shows at the sides of a won picture, for its owner's mark, and of a photograph, however dark.
  const margin = look.owner !== undefined || card.picture ? 1 : 0;
  return (
    <>
      <Box height={shape.textRows} backgroundColor={inkName(paper)}>
        {isFlat && <CornerMark {...props} />}
        {isFlat && state === 'missing' && (
          <Writing {...props} text={faceLabel(card, style, wording)} />
        )}
      </Box>
      {isFlat && picture && state === 'ready' && (
        <Box position="absolute" marginLeft={margin}>
          <Picture
            picture={picture}
            columns={width - 2 * margin}
            rows={shape.height}
            paper={paper}
            strength={hasSteppedBack(look) ? wonStrength : undefined}
            above={above}
          />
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
        <Front {...props} card={look.card} width={width} above={above} />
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
