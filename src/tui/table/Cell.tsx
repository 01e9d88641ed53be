import { memo, type ReactElement } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { at } from '../../arrays.js';
import { turnedPlaces } from '../../engine/game.js';
import type { PlaceIndex } from '../../engine/size.js';
import { useTheme } from '../context.js';
import { Painted } from '../terminal/Painted.js';
import { drawCard } from './card-art.js';
import { useLayout, useTable } from './context.js';

/** One card. It redraws only when its own place, or the cursor on it, changes. */
export const Cell = memo(function Cell({ index }: { readonly index: PlaceIndex }): ReactElement {
  const theme = useTheme();
  const shape = useLayout().card;
  const rules = useTable(({ view }) => view.rules);
  const twoSided = useTable(({ inPlay }) => inPlay.twoSided);
  const place = useTable(useShallow(({ view }) => at(view.places, index)));
  const cursor = useTable((state) => (state.cursor === index ? state.view.turn : undefined));
  const isRewarded = useTable(
    ({ view: { phase } }) =>
      phase.kind === 'revealing' && phase.matched && turnedPlaces(phase).includes(index),
  );
  return (
    <Painted lines={drawCard({ place, cursor, isRewarded }, { shape, rules, twoSided, theme })} />
  );
});
