import { Box, Transform } from 'ink';
import { memo, type ReactElement, useEffect } from 'react';
import { useStore } from 'zustand/react';
import { at } from '../../arrays.js';
import { spaces } from '../../text/width.js';
import { overColour } from '../terminal/blocks.js';
import type { Colour } from '../terminal/colours.js';
import { useUi } from '../ui.js';
import { builtInPictures } from './built-in.js';
import type { PictureView } from './pictures.js';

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

/** In fewer rows, even a bold picture is only a patch of colour. */
export const leastEmblemRows = 3;

/** A square picture that is on no card. */
export function Emblem(
  props: Pick<PictureView, 'picture' | 'rows' | 'paper' | 'strength'>,
): ReactElement {
  return (
    <Box flexShrink={0}>
      <Picture {...props} columns={2 * props.rows} isFlush />
    </Box>
  );
}

/** Whether a picture can be drawn yet. It is asked for here, while its card is still turning. */
export function usePicture(picture: string | undefined): 'ready' | 'coming' | 'missing' {
  const { gallery } = useUi();
  const found = useStore(gallery.store, (all) => all.get(picture ?? ''));
  useEffect(() => {
    if (picture && !found) gallery.fetch(picture);
  }, [gallery, picture, found]);
  if (!picture || found === 'missing') return 'missing';
  return builtInPictures.has(picture) || typeof found === 'object' ? 'ready' : 'coming';
}
