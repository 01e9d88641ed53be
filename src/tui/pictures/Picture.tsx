import { Box, Transform } from 'ink';
import { memo, type ReactElement, useEffect } from 'react';
import { useStore } from 'zustand/react';
import { at } from '../../arrays.js';
import { spaces } from '../../text/width.js';
import { overColour } from '../terminal/blocks.js';
import type { Colour } from '../terminal/colours.js';
import { useUi } from '../ui.js';
import type { PictureState } from './gallery.js';
import type { PictureView } from './pictures.js';
import { type Square, squareView } from './squares.js';

interface Props extends PictureView {
  /** The colour that shows above its top edge, where the cursor passes. */
  readonly above?: Colour | undefined;
}

/**
 * A picture has two colours in every cell. As `<Text>`s Ink would colour and parse those anew on
 * every frame, so it lays out a blank of this size and is handed each finished row as it draws.
 */
export const Picture = memo(function Picture({ above, ...view }: Props): ReactElement {
  const { pictures } = useUi();
  useEffect(() => pictures.expect(), [pictures]);
  const [top = '', ...rest] = pictures.blocks(view);
  const lines = [above === undefined ? top : overColour(top, above), ...rest];
  return (
    <Transform transform={(_, row) => at(lines, row)}>
      {lines.map(() => spaces(view.columns)).join('\n')}
    </Transform>
  );
});

/** A square picture that is on no card. */
export function Emblem(square: Square): ReactElement {
  return (
    <Box flexShrink={0}>
      <Picture {...squareView(square)} />
    </Box>
  );
}

/** Whether a picture can be drawn yet. It is asked for here, unless it has been already. */
export function usePicture(picture: string | undefined): PictureState {
  const { gallery } = useUi();
  const state = useStore(gallery.store, () => (picture ? gallery.stateOf(picture) : 'missing'));
  useEffect(() => {
    if (picture && state === 'coming') gallery.fetch(picture);
  }, [gallery, picture, state]);
  return state;
}
