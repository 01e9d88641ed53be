import { Box } from 'ink';
import { memo, type ReactElement, useRef } from 'react';
import { at } from '../../arrays.js';
import { turnedPlaces } from '../../engine/game.js';
import type { PlaceIndex } from '../../engine/size.js';
import type { Place } from '../../engine/view.js';
import type { BoardState } from '../../store/board-state.js';
import { clickable } from '../parts/clicks.js';
import { FramedCard } from './cards/FramedCard.js';
import { LineCard } from './cards/LineCard.js';
import type { CardLook } from './cards/look.js';
import { PictureCard } from './cards/PictureCard.js';
import { useBoard, useLayout } from './context.js';

/** The share of its width that a card has in each frame of turning over. */
const turningWidths = [0.6, 0.2, 0.6];

/** What a place shows in this frame, and the share of its width that it has. */
function shownAt(
  { view, turning }: BoardState,
  index: PlaceIndex,
): { place: Place; squeeze: number } {
  const now = at(view.places, index);
  const before = turning?.from[index];
  const isTurning = turning && before && 'card' in before !== 'card' in now;
  if (!isTurning) return { place: now, squeeze: 1 };
  return { place: turning.frame === 0 ? before : now, squeeze: turningWidths[turning.frame] ?? 1 };
}

/** Flat, so that a cell can tell at a glance that nothing about it has changed. */
function lookOf(state: BoardState, index: PlaceIndex): CardLook {
  const { view, cursor, hint, countdown, inPlay } = state;
  const { place, squeeze } = shownAt(state, index);
  const card = 'card' in place ? place.card : undefined;
  const { phase } = view;
  const isRewarded =
    phase.kind === 'revealing' && phase.matched && turnedPlaces(phase).includes(index);
  return {
    index,
    kind: place.kind,
    card,
    // Where twins differ, a shared colour would answer the question that the cards ask.
    hue: card && inPlay.kind.matching !== 'twins' ? 2 + card.side : (card?.pair ?? 0),
    owner: place.kind === 'matched' ? place.by : undefined,
    cursor: cursor === index ? view.turn : undefined,
    isHinted: hint.includes(index),
    isRewarded,
    beat: isRewarded && countdown ? Math.floor((countdown.of - countdown.left) / 2) : 0,
    squeeze,
  };
}

/** Keeps the same object while the look is the same. `useShallow` does too, but slowly. */
function useLook(index: PlaceIndex): CardLook {
  const last = useRef<CardLook>(undefined);
  return useBoard((state) => {
    const old = last.current;
    const look = lookOf(state, index);
    const isSame =
      old && (Object.keys(look) as (keyof CardLook)[]).every((key) => old[key] === look[key]);
    last.current = isSame ? old : look;
    return last.current;
  });
}

/** One card. It redraws only when its own look changes. */
export const Cell = memo(function Cell({ index }: { readonly index: PlaceIndex }): ReactElement {
  const { card: shape } = useLayout();
  const rules = useBoard(({ view }) => view.rules);
  const inPlay = useBoard((state) => state.inPlay);
  const look = useLook(index);

  const Card = shape.kind === 'picture' && look.card ? PictureCard : FramedCard;
  const Drawing = shape.kind === 'line' ? LineCard : Card;
  return (
    <Box ref={clickable({ card: index })} width={shape.width} height={shape.height}>
      <Drawing look={look} shape={shape} rules={rules} inPlay={inPlay} />
    </Box>
  );
});
