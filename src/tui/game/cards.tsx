import { Box, type BoxProps, Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { range } from '../../arrays.js';
import { presets } from '../../config.js';
import { isPicture } from '../../decks/pictures.js';
import type { Card } from '../../engine/deal.js';
import type { Rules } from '../../engine/rules.js';
import { scoringOf } from '../../engine/scoring.js';
import type { SeatIndex } from '../../engine/seats.js';
import { columnOf, type PlaceIndex, rowOf } from '../../engine/size.js';
import type { Place } from '../../engine/view.js';
import { faceLabel, nameOf } from '../../messages/game.js';
import type { Wording } from '../../messages/wording.js';
import { centre, padEnd, spaces, truncate, widthOf } from '../../text/width.js';
import { paperStyle, Picture } from '../pictures/Picture.js';
import type { Style, Theme } from '../theme.js';
import { useTheme, useUi, useWording } from '../ui.js';
import { type CardShape, faceLines, textRows } from './card-shape.js';

export interface CardLook {
  readonly index: PlaceIndex;
  readonly kind: Place['kind'];
  readonly card: Card | undefined;
  readonly hue: number;
  readonly owner: SeatIndex | undefined;
  /** Whose cursor is on it. */
  readonly cursor: SeatIndex | undefined;
  readonly isHinted: boolean;
  /** It is half of the match just made, which sparkles as `beat` counts up. */
  readonly isRewarded: boolean;
  readonly beat: number;
  /** Below 1 while it turns over. */
  readonly squeeze: number;
}

export interface CardProps {
  readonly look: CardLook;
  readonly shape: CardShape;
  readonly rules: Rules;
}

/** The columns that a turning card gives up on each side. */
function inset({ look, shape }: CardProps): number {
  return Math.min(
    Math.round((shape.width * (1 - look.squeeze)) / 2),
    Math.floor((shape.width - 3) / 2),
  );
}

/** Every other beat, for the first second of a match. */
function useSparkle({ isRewarded, beat }: CardLook): boolean {
  return useUi().nav.host.isAnimated() && isRewarded && beat < 6 && beat % 2 === 1;
}

function faceStyle({ look, shape }: CardProps, card: Card, theme: Theme): Style {
  // Large letters that reach the top of a fill would run into a light background.
  const isCramped = shape.scale !== undefined && textRows(shape) < 5;
  if ((look.kind !== 'up' && !look.isRewarded) || isCramped) return theme.ink(look.hue);
  // An emoji brings colours of its own.
  return !theme.isAscii && isPicture(card) ? theme.paper : theme.fill(look.hue);
}

/** A border is grey, or in the colour of whoever is playing. */
function frameOf(
  { kind, cursor, owner, isRewarded, isHinted }: CardLook,
  theme: Theme,
): Pick<BoxProps, 'borderStyle' | 'borderColor' | 'padding'> {
  const { borders } = theme.glyphs;
  if (isRewarded && owner !== undefined)
    return { borderStyle: borders.reward, borderColor: theme.ink(owner).color };
  if (cursor !== undefined)
    return { borderStyle: borders.cursor, borderColor: theme.ink(cursor).color };
  return kind === 'gone'
    ? { padding: 1 }
    : {
        borderStyle: isHinted ? borders.reward : borders.plain,
        borderColor: theme.tones.muted.color,
      };
}

function CardBack({
  look,
  rules,
  width,
  height,
  style,
}: Omit<CardProps, 'shape'> & {
  readonly width: number;
  readonly height: number;
  readonly style?: Style | false;
}): ReactElement {
  const theme = useTheme();
  const { dot, shade, star } = theme.glyphs;
  const [middleX, middleY] = [Math.floor((width - 1) / 2), Math.floor((height - 1) / 2)];
  const speck = (dx: number, dy: number): string => {
    if (look.isHinted)
      return (dx + 2 * dy) % 4 === 0 || (dy === 0 && Math.abs(dx) === Math.min(2, middleX))
        ? star
        : ' ';
    if (theme.depth === 'none') return dy === 0 && Math.abs(dx) === 1 ? ' ' : shade;
    return height > 1 && (dx + 2 * dy) % 4 === 0 ? dot : ' ';
  };
  const pattern = range(height)
    .map((y) =>
      range(width)
        .map((x) => speck(x - middleX, y - middleY))
        .join(''),
    )
    .join('\n');
  const middle = middleY * (width + 1) + middleX;
  return (
    <Text {...(style || (look.isHinted ? theme.hintedBack : theme.cardBack))}>
      {pattern.slice(0, middle)}
      <Text {...(!look.isHinted && theme.emblem)}>{presets[rules.mode].cardBack}</Text>
      {pattern.slice(middle + 1)}
    </Text>
  );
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
  const [name, room] = [nameOf(rules, owner, wording), shape.width - 6];
  const hasName = scoringOf(rules) === 'contest' && (widthOf(name) <= room || room >= 9);
  return hasName ? ` ${mark} ${truncate(name, room, theme.glyphs.ellipsis)} ` : mark;
}

export function FramedCard(props: CardProps): ReactElement {
  const { look, shape, rules } = props;
  const { card, owner } = look;
  const [theme, wording, isSparkling] = [useTheme(), useWording(), useSparkle(look)];
  const [width, height] = [shape.width - 2 * inset(props) - 2, shape.height - 2];
  const face = card && look.squeeze === 1 ? faceLabel(card, rules, wording) : '';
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

/** The picture has every row, so the cursor is a bar on each side and the owner a band beside it. */
export function PictureCard(props: CardProps): ReactElement {
  const { look, shape, rules } = props;
  const { card, owner, cursor } = look;
  const [theme, isSparkling] = [useTheme(), useSparkle(look)];
  const width = shape.width - 2 * inset(props) - 2;
  const hasBand = look.squeeze === 1;
  const paper = (rowOf(rules.size, look.index) + columnOf(rules.size, look.index)) % 2;
  const bar = (
    <Text {...theme.ink(cursor ?? 0)}>
      {range(shape.height)
        .map(() => (cursor === undefined ? ' ' : theme.glyphs.full))
        .join('\n')}
    </Text>
  );
  const mark = (row: number): string => {
    if (owner === undefined) return '';
    if (look.isRewarded) return theme.glyphs.star;
    return row === shape.height - 1 && scoringOf(rules) === 'contest' ? theme.seatMark(owner) : '';
  };
  const band = isSparkling
    ? theme.hintedBack
    : owner === undefined
      ? paperStyle(paper)
      : theme.fill(owner);
  return (
    <Box marginX={inset(props)}>
      {bar}
      <Picture
        emoji={card?.text ?? ''}
        width={width - (hasBand ? 2 : 0)}
        rows={shape.height}
        paper={paper}
      />
      {hasBand && (
        <Box flexDirection="column">
          <Text {...paperStyle(paper)}>{card?.text}</Text>
          <Text {...band}>
            {range(shape.height)
              .slice(1)
              .map((row) => padEnd(mark(row), 2))
              .join('\n')}
          </Text>
        </Box>
      )}
      {bar}
    </Box>
  );
}

export function LineCard(props: CardProps): ReactElement {
  const { look, shape, rules } = props;
  const { card, owner, cursor } = look;
  const [theme, wording] = [useTheme(), useWording()];
  const width = shape.width - 2;
  const cursorStyle = cursor !== undefined && theme.fill(cursor);

  function inside(): ReactNode {
    if (look.kind === 'gone') return spaces(width);
    // Filled cards with no gap between their rows would run together into stripes.
    if (!card && shape.gapY === 0 && !look.isHinted)
      return <Text {...cursorStyle}>{centre(presets[rules.mode].cardBack, width)}</Text>;
    if (!card)
      return (
        <CardBack
          look={look}
          rules={rules}
          width={width}
          height={1}
          style={!look.isHinted && cursorStyle}
        />
      );
    const face = faceLines(faceLabel(card, rules, wording), shape, theme.glyphs.ellipsis).join('');
    if (owner === undefined || shape.textWidth === width)
      return <Text {...faceStyle(props, card, theme)}>{centre(face, width)}</Text>;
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
