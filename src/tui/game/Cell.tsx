import { Box } from 'ink';
import { memo, type ReactElement, useRef } from 'react';
import { at } from '../../arrays.js';
import { turnedPlaces } from '../../engine/game.js';
import { scoringOf } from '../../engine/scoring.js';
import type { PlaceIndex } from '../../engine/size.js';
import type { Place } from '../../engine/view.js';
import type { BoardState } from '../../store/board-state.js';
import { AnyCard } from '../cards/AnyCard.js';
import type { CardLook } from '../cards/look.js';
import { clickable } from '../parts/clicks.js';
import { seatColours } from '../theme.js';
import { useBoard, useLayout } from './context.js';

/** The share of its width that a card has lost in each frame of turning over. */
const squeezes = [0.4, 0.8, 0.4];
/** In tenths of a second, the moments of a match's reveal at which its cards flash. */
const sparkles = [2, 3, 6, 7];

function placeShown(
  { view, turning }: BoardState,
  index: PlaceIndex,
): { place: Place; squeeze?: number } {
  const now = at(view.places, index);
  const before = turning?.from[index];
  const isTurning = turning && before && 'card' in before !== 'card' in now;
  if (!isTurning) return { place: now, squeeze: 0 };
  return { place: turning.frame === 0 ? before : now, squeeze: squeezes[turning.frame] };
}

/** Flat, so that a cell can tell at a glance that nothing about it has changed. */
function lookOf(state: BoardState, index: PlaceIndex): CardLook {
  const { view, cursor, hint, countdown, isAnimated } = state;
  const { phase, rules, turn } = view;
  const { place, squeeze } = placeShown(state, index);
  const isRewarded =
    phase.kind === 'revealing' && phase.matched && turnedPlaces(phase).includes(index);
  const age = countdown ? countdown.of - countdown.left : 0;
  return {
    card: 'card' in place ? place.card : undefined,
    isGone: place.kind === 'gone',
    owner: place.kind === 'matched' ? place.by : undefined,
    namesOwner: scoringOf(rules) === 'contest',
    cursor: cursor === index ? turn : undefined,
    behind: cursor === index - rules.size.columns ? seatColours(turn).bright : undefined,
    isHinted: hint.includes(index),
    isRewarded,
    isSparkling: isAnimated && isRewarded && sparkles.includes(age),
    squeeze,
  };
}

function isSameLook(one: CardLook, other: CardLook): boolean {
  const keys = Object.keys(other) as (keyof CardLook)[];
  return keys.every((key) => one[key] === other[key]);
}

/** Keeps the same object while the look is the same. `useShallow` does too, but slowly. */
function useLook(index: PlaceIndex): CardLook {
  const last = useRef<CardLook>({});
  return useBoard((state) => {
    const look = lookOf(state, index);
    if (!isSameLook(last.current, look)) last.current = look;
    return last.current;
  });
}

/** One card. It redraws only when its own look changes. */
export const Cell = memo(function Cell({ index }: { readonly index: PlaceIndex }): ReactElement {
  const { card: shape } = useLayout();
  const inPlay = useBoard((state) => state.inPlay);
  const look = useLook(index);
  return (
    <Box ref={clickable({ card: index })} width={shape.width} height={shape.height} flexShrink={0}>
      <AnyCard look={look} shape={shape} style={inPlay} />
    </Box>
  );
});
