import type { Card } from '../../../engine/deal.js';
import type { Rules } from '../../../engine/rules.js';
import type { SeatIndex } from '../../../engine/seats.js';
import type { PlaceIndex } from '../../../engine/size.js';
import type { Place } from '../../../engine/view.js';
import type { CardStyle } from '../../../store/board-state.js';
import type { Style, Theme } from '../../theme.js';
import { useUi } from '../../ui.js';
import { type CardShape, textRows } from './shape.js';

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
  readonly inPlay: CardStyle;
}

/** The columns that a turning card gives up on each side. */
export function inset({ look, shape }: CardProps): number {
  return Math.min(
    Math.round((shape.width * (1 - look.squeeze)) / 2),
    Math.floor((shape.width - 3) / 2),
  );
}

/** Every other beat, for the first second of a match. */
export function useSparkle({ isRewarded, beat }: CardLook): boolean {
  return useUi().nav.host.isAnimated() && isRewarded && beat < 6 && beat % 2 === 1;
}

export function faceStyle({ look, shape, inPlay }: CardProps, card: Card, theme: Theme): Style {
  // Large letters that reach the top of a fill would run into a light background.
  const isCramped = shape.scale !== undefined && textRows(shape) < 5;
  if ((look.kind !== 'up' && !look.isRewarded) || isCramped) return theme.ink(look.hue);
  // An emoji brings colours of its own.
  return !theme.isAscii && inPlay.kind.pictureOf(card) ? theme.paper : theme.fill(look.hue);
}
