import { at, range } from '../../arrays.js';
import { presets } from '../../config.js';
import type { Card } from '../../engine/deal.js';
import { isSolo, type Rules } from '../../engine/rules.js';
import type { SeatIndex } from '../../engine/seats.js';
import type { Place } from '../../engine/view.js';
import { faceLabel, isPicture } from '../../messages/lettering.js';
import { centre, spaces, truncate, widthOf, wrap } from '../../text/width.js';
import type { Border, Paint, Theme } from '../theme.js';
import { bigLetters } from './big-letters.js';
import { type CardShape, textRows } from './card-shape.js';

export interface CardLook {
  readonly place: Place;
  /** Whose cursor is on it, if any. */
  readonly cursor: SeatIndex | undefined;
  /** It is half of the match just made. */
  readonly isRewarded: boolean;
}

export interface CardStyle {
  readonly shape: CardShape;
  readonly rules: Rules;
  readonly twoSided: boolean;
  readonly theme: Theme;
}

/** Where twins differ, a shared colour would answer the question that the cards ask. */
function hueOf({ pair, side }: Card, { twoSided }: CardStyle): number {
  return twoSided ? 2 + side : pair;
}

function facePaint({ place, isRewarded }: CardLook, card: Card, style: CardStyle): Paint {
  const { shape, theme } = style;
  // Large letters that reach the top of a fill would run into a light background.
  const isCramped = shape.scale !== undefined && textRows(shape) < 5;
  if ((place.kind !== 'up' && !isRewarded) || isCramped) return theme.ink(hueOf(card, style));
  // An emoji brings colours of its own.
  return theme.lettering === 'unicode' && isPicture(card)
    ? theme.paper
    : theme.fill(hueOf(card, style));
}

function faceLines(card: Card, { shape, rules, theme }: CardStyle): string[] {
  const face = faceLabel(card, rules, theme.lettering);
  const big = shape.scale && bigLetters(face, shape.scale);
  if (big) return big;
  const lines = wrap(face, shape.textWidth);
  const kept = lines.slice(0, textRows(shape) - 1);
  if (lines.length <= kept.length + 1) return lines;
  const rest = lines.slice(kept.length, kept.length + 2).join(' ') + spaces(shape.textWidth);
  return [...kept, truncate(rest, shape.textWidth, theme.glyphs.ellipsis)];
}

function backLines({ cursor }: CardLook, { shape, rules, theme }: CardStyle): string[] {
  const [width, height] = [shape.width - 2, textRows(shape)];
  const cursorFill = cursor !== undefined && shape.isLine && theme.fill(cursor);
  // Filled cards with no gap between their rows would run together into stripes.
  if (shape.isLine && shape.gapY === 0) {
    return [(cursorFill || String)(centre(presets[rules.mode].cardBack, width))];
  }
  const { speck, shade } = theme.glyphs;
  const [middleX, middleY] = [Math.floor((width - 1) / 2), Math.floor((height - 1) / 2)];
  const pattern = (y: number, from: number, to: number): string => {
    const cells = range(to - from).map((index) => {
      const [dx, dy] = [from + index - middleX, y - middleY];
      if (!theme.hasColour) return dy === 0 && Math.abs(dx) === 1 ? ' ' : shade;
      return height > 1 && (dx + 2 * dy) % 4 === 0 ? speck : ' ';
    });
    return (cursorFill || theme.cardBackPattern)(cells.join(''));
  };
  const emblem = (cursorFill || theme.cardBack)(presets[rules.mode].cardBack);
  return range(height).map((y) =>
    y === middleY
      ? pattern(y, 0, middleX) + emblem + pattern(y, middleX + 1, width)
      : pattern(y, 0, width),
  );
}

function insideLines(look: CardLook, style: CardStyle): string[] {
  const { place } = look;
  const [width, height] = [style.shape.width - 2, textRows(style.shape)];
  if (place.kind === 'down') return backLines(look, style);
  if (place.kind === 'gone') return range(height).map(() => spaces(width));
  const lines = faceLines(place.card, style);
  const top = Math.floor((height - lines.length) / 2);
  const paint = facePaint(look, place.card, style);
  return range(height).map((y) => paint(centre(lines[y - top] ?? '', width)));
}

function frameOf(look: CardLook, style: CardStyle): { border: Border; paint: Paint } {
  const { place, cursor, isRewarded } = look;
  const { theme } = style;
  const { borders } = theme.glyphs;
  if (isRewarded && place.kind === 'matched')
    return { border: borders.reward, paint: theme.ink(place.by) };
  if (cursor !== undefined) return { border: borders.cursor, paint: theme.frame(cursor) };
  if (place.kind === 'gone')
    return { border: [' ', ' ', ' ', ' ', ' ', ' '], paint: (text) => text };
  const paint = place.kind === 'up' ? theme.ink(hueOf(place.card, style)) : theme.muted;
  return { border: borders.plain, paint };
}

/** For the bottom edge: who won the pair, by mark and, where it fits, by name. */
function ownerTag({ place, isRewarded }: CardLook, { shape, rules, theme }: CardStyle): string {
  if (place.kind !== 'matched') return '';
  const { seatMarks, star, ellipsis } = theme.glyphs;
  const mark = isRewarded ? star : at(seatMarks, place.by);
  const nameRoom = shape.width - 6;
  const hasName = !isSolo(rules) && nameRoom >= 3;
  const { name } = at(rules.seats, place.by);
  const fits = widthOf(name) <= nameRoom || nameRoom >= 9;
  return theme.ink(place.by)(
    hasName && fits ? ` ${mark} ${truncate(name, nameRoom, ellipsis)} ` : mark,
  );
}

function borderedCard(look: CardLook, style: CardStyle): string[] {
  const { shape, rules, theme } = style;
  const { border, paint } = frameOf(look, style);
  const [topLeft, topRight, bottomRight, bottomLeft, across, upright] = border;
  const edge = (left: string, tag: string, right: string): string => {
    const spare = shape.width - 2 - widthOf(tag);
    const [before, after] = [
      across.repeat(Math.floor(spare / 2)),
      across.repeat(Math.ceil(spare / 2)),
    ];
    return tag === ''
      ? paint(left + before + after + right)
      : paint(left + before) + tag + paint(after + right);
  };
  // Large letters are a picture, so the face is also there as text.
  const face =
    shape.scale && 'card' in look.place ? faceLabel(look.place.card, rules, theme.lettering) : '';
  return [
    edge(topLeft, face && theme.strong(` ${face} `), topRight),
    ...insideLines(look, style).map((line) => paint(upright) + line + paint(upright)),
    edge(bottomLeft, ownerTag(look, style), bottomRight),
  ];
}

function lineCard(look: CardLook, style: CardStyle): string {
  const { place, cursor } = look;
  const { shape, theme } = style;
  const width = shape.width - 2;
  const inside = (): string => {
    if (place.kind !== 'matched' || shape.textWidth === width)
      return insideLines(look, style).join('');
    const face = facePaint(look, place.card, style)(faceLines(place.card, style).join(''));
    const before = spaces(
      Math.min(width - 1 - widthOf(face), Math.floor((width - widthOf(face)) / 2)),
    );
    const marked = before + face + theme.ink(place.by)(at(theme.glyphs.seatMarks, place.by));
    return marked + spaces(width - widthOf(marked));
  };
  if (cursor === undefined) return ` ${inside()} `;
  return theme.fill(cursor)('[') + inside() + theme.fill(cursor)(']');
}

/** A card as lines of exactly its shape's size. */
export function drawCard(look: CardLook, style: CardStyle): string[] {
  return style.shape.isLine ? [lineCard(look, style)] : borderedCard(look, style);
}
