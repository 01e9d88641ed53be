import type { ReactElement } from 'react';
import { turnedCards } from '../../engine/view.js';
import { faceLabel } from '../../messages/lettering.js';
import { centre, widest, wrap } from '../../text/width.js';
import { useTheme } from '../context.js';
import { Lines } from '../Region.js';
import { fitsOnCard } from './card-shape.js';
import { useLayout, useTable } from './context.js';

interface Props {
  /** The first of these that fits as it stands is shown. Failing that, the last is wrapped. */
  readonly wordings: readonly string[];
  /** Follows in whatever rows are left. */
  readonly note?: string | undefined;
}

/** The rows under the board: a message, and in full any turned face that its card cuts short. */
export function PromptArea({ wordings, note }: Props): ReactElement {
  const theme = useTheme();
  const { prompt, card } = useLayout();
  const view = useTable((state) => state.view);
  const faces = turnedCards(view)
    .map((turned) => faceLabel(turned, view.rules, theme.lettering))
    .filter((face) => !fitsOnCard(face, card))
    .flatMap((face) => wrap(theme.strong(face), prompt.width));
  const room = prompt.height - faces.length;
  const fits = (lines: string[]): boolean => lines.length <= room && widest(lines) <= prompt.width;
  const message =
    wordings.map((wording) => wording.split('\n')).find(fits) ??
    wrap(wordings.at(-1) ?? '', prompt.width);
  const lines = [...message.slice(0, room), ...faces, ...(note ? wrap(note, prompt.width) : [])];
  return (
    <Lines
      x={prompt.x}
      y={prompt.y}
      lines={lines.slice(0, prompt.height).map((line) => centre(line, prompt.width))}
    />
  );
}
