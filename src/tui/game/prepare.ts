import { useEffect, useMemo } from 'react';
import { useStore } from 'zustand/react';
import type { Card } from '../../engine/deal.js';
import type { FacesInPlay } from '../../store/board-state.js';
import { pictureOn } from '../cards/look.js';
import type { CardShape } from '../cards/shape.js';
import { useNavigation, useUi } from '../ui.js';

/**
 * Has the dealt pictures worked out while the game is idle, so that one turns as quickly as a number
 * does. They go in the order of their names, which says nothing of where they lie.
 */
export function usePreparedPictures(inPlay: FacesInPlay, shape: CardShape): void {
  const { gallery, pictures, theme } = useUi();
  const hasPixels = useNavigation((state) => state.hasPixels);
  const views = useMemo(() => {
    const cards = inPlay.faces.map((face): Card => ({ ...face, pair: 0, side: 0 }));
    const looks = [{}, { owner: 0, isRewarded: true }].flatMap((look) =>
      cards.map((card) => ({ ...look, card })),
    );
    const all = looks.flatMap((look) => pictureOn({ look, shape, style: inPlay }, theme) ?? []);
    return [...new Map(all.map((view) => [JSON.stringify(view), view])).values()];
  }, [inPlay, shape, theme]);
  const haveCome = useStore(gallery.store, () =>
    views.every(({ picture }) => gallery.stateOf(picture) !== 'coming'),
  );

  useEffect(() => {
    if (views.length === 0) return undefined;
    // Asked now, the terminal has answered by the time that the first card is turned.
    pictures.expect();
    for (const { picture } of views) gallery.fetch(picture);
    return haveCome ? pictures.prepare(views) : undefined;
  }, [gallery, pictures, views, haveCome, hasPixels]);
}
