import { Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { presets } from '../../../config.js';
import { faceLabel } from '../../../messages/game.js';
import { centre, padEnd, spaces, widthOf } from '../../../text/width.js';
import { useTheme, useWording } from '../../ui.js';
import { CardBack } from './CardBack.js';
import { type CardProps, faceStyle } from './look.js';
import { faceLines } from './shape.js';

export function LineCard(props: CardProps): ReactElement {
  const { look, shape, rules } = props;
  const { card, owner, cursor } = look;
  const theme = useTheme();
  const wording = useWording();
  const width = shape.width - 2;
  const cursorStyle = cursor !== undefined && theme.fill(cursor);

  function inside(): ReactNode {
    if (look.kind === 'gone') return spaces(width);
    // Filled cards with no gap between their rows would run together into stripes.
    if (!card && shape.gapY === 0 && !look.isHinted)
      {return <Text {...cursorStyle}>{centre(presets[rules.mode].cardBack, width)}</Text>;}
    if (!card)
      {return (
        <CardBack
          look={look}
          rules={rules}
          width={width}
          height={1}
          style={!look.isHinted && cursorStyle}
        />
      );}
    const face = faceLines(
      faceLabel(card, props.inPlay, wording),
      shape,
      theme.glyphs.ellipsis,
    ).join('');
    if (owner === undefined || shape.textWidth === width)
      {return <Text {...faceStyle(props, card, theme)}>{centre(face, width)}</Text>;}
    const before = Math.min(width - 1 - widthOf(face), Math.floor((width - widthOf(face)) / 2));
    return (
      <>
        {spaces(before)}
        <Text {...faceStyle(props, card, theme)}>{face}</Text>
        <Text {...theme.ink(owner)}>
          {padEnd(theme.seatMark(owner), width - before - widthOf(face))}
        </Text>
      </>
    );
  }

  if (!cursorStyle) return <Text> {inside()} </Text>;
  return (
    <Text>
      <Text {...cursorStyle}>[</Text>
      {inside()}
      <Text {...cursorStyle}>]</Text>
    </Text>
  );
}
