import { Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { presets } from '../../config.js';
import { faceLabel } from '../../messages/game.js';
import { centre, spaces } from '../../text/width.js';
import { useTheme, useWording } from '../ui.js';
import { Back } from './Back.js';
import { type CardProps, coloursOf } from './look.js';
import { faceLines } from './shape.js';

/** One row high, so the cursor is a pair of brackets. A board of these has many, so each is one text. */
export function LineCard(props: CardProps): ReactElement {
  const { look, shape, style } = props;
  const { card, owner, cursor } = look;
  const theme = useTheme();
  const wording = useWording();
  const { paper, ink } = coloursOf(props, theme);
  const width = shape.width - 2;

  function inside(): ReactNode {
    if (look.isGone) return spaces(width);
    if (look.isHinted) {
      return <Back mode={props.style.mode} isHinted={look.isHinted} columns={width} rows={1} />;
    }
    // Backs in colour, with no gap between their rows, would run together into stripes.
    if (!card) return centre(presets[style.mode].cardBack, width);
    const [face = ''] = faceLines(faceLabel(card, style, wording), shape, theme.glyphs.ellipsis);
    const mark = owner !== undefined && look.namesOwner ? theme.seatMark(owner) : '';
    return (
      <Text
        bold
        inverse={theme.depth === 'none' && owner === undefined}
        {...theme.colours(ink, paper)}
      >
        {centre(face + mark, width)}
      </Text>
    );
  }

  if (cursor === undefined) return <Text> {inside()} </Text>;
  return <Text {...theme.fill(cursor)}>[{inside()}]</Text>;
}
