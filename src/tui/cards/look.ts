import { at } from '../../arrays.js';
import type { Card } from '../../engine/deal.js';
import type { SeatIndex } from '../../engine/seats.js';
import type { CardStyle } from '../../store/board-state.js';
import type { PictureView } from '../pictures/pictures.js';
import type { Colour } from '../terminal/colours.js';
import { palette, seatPaper, type Theme } from '../theme.js';
import { type CardShape, holdsPicture } from './shape.js';

/** All that one card's drawing depends on. */
export interface CardLook {
  /** Absent while it is face down. */
  readonly card?: Card | undefined;
  /** It has left the board. */
  readonly isGone?: boolean;
  /** Who has won it. */
  readonly owner?: SeatIndex | undefined;

  /** Several play against each other, so a won card says whose it is. */
  readonly namesOwner?: boolean;
  /** Whose cursor is on it. */
  readonly cursor?: SeatIndex | undefined;
  /** The colour that shows above its top edge, as where the cursor is on the card above. */
  readonly behind?: Colour | undefined;
  readonly isHinted?: boolean;
  /** It is half of the match just made. */
  readonly isRewarded?: boolean;
  readonly isSparkling?: boolean;
  /** The share of its width that it has lost, while it turns over. */
  readonly squeeze?: number;
}

export interface CardProps {
  readonly look: CardLook;
  readonly shape: CardShape;
  readonly style: CardStyle;
}

/** The columns that a turning card gives up on each side. */
export function inset({ look: { squeeze = 0 }, shape: { width } }: CardProps): number {
  return Math.min(Math.round((width * squeeze) / 2), Math.floor((width - 3) / 2));
}

/** A pair is bright while its match is shown, and then steps back. */
export function hasSteppedBack({ owner, isRewarded }: CardLook): boolean {
  return owner !== undefined && !isRewarded;
}

/** Low enough for the two cards in play to be found at a glance among won photographs. */
const wonStrength = 0.25;

/** The picture that a card shows, where it has one and room for it. */
export function pictureOn(props: CardProps, theme: Theme): PictureView | undefined {
  const { look, shape, style } = props;
  const picture = look.card && holdsPicture(shape) && style.kind.pictureOf(look.card);
  if (!picture) return undefined;
  // The paper shows at the sides of a won picture, for its owner's mark, and of a photograph, however dark.
  const margin = look.owner !== undefined || look.card?.picture ? 1 : 0;
  return {
    picture,
    columns: shape.width - 2 * margin,
    rows: shape.height,
    paper: coloursOf(props, theme).paper,
    strength: hasSteppedBack(look) ? wonStrength : 1,
  };
}

interface CardColours {
  readonly paper: Colour;
  readonly ink: number;
}

export function coloursOf({ look, style }: CardProps, theme: Theme): CardColours {
  const { card, owner = 0 } = look;
  if (!card) {
    const { paper, pattern } = look.isHinted ? palette.hintedBack : palette.back;
    return { paper, ink: pattern };
  }
  if (hasSteppedBack(look)) return { paper: seatPaper(owner, false, theme), ink: palette.wonInk };
  const { inks } = palette.face;
  const usualPaper = theme.depth === 'true' ? palette.face.truePaper : palette.face.paper;
  const paper = look.isSparkling ? palette.face.sparkle : usualPaper;
  // Where twins differ, a shared colour would answer the question that the cards ask.
  const hue = style.kind.matching === 'twins' ? card.pair : card.side;
  return { paper, ink: at(inks, hue % inks.length) };
}
