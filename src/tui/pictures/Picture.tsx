import { Transform } from 'ink';
import { memo, type ReactElement } from 'react';
import { at } from '../../arrays.js';
import { spaces } from '../../text/width.js';
import type { Style, Theme } from '../theme.js';
import { useUi } from '../ui.js';
import { papers } from './pictures.js';

interface Props {
  readonly emoji: string;
  readonly width: number;
  readonly rows: number;
  /** Which of the papers it lies on. */
  readonly paper: number;
}

export function drawsPictures({ depth, isAscii }: Theme): boolean {
  return depth !== 'none' && !isAscii;
}

export function paperStyle(paper: number): Style {
  return { backgroundColor: `ansi256(${at(papers, paper)})` };
}

/**
 * A picture has two colours in every cell. As `<Text>`s Ink would colour and parse those anew on
 * every frame, so it lays out a blank of this size and is handed each finished row as it draws.
 */
export const Picture = memo(function Picture({ emoji, width, rows, paper }: Props): ReactElement {
  const lines = useUi().pictures.draw(emoji, width, rows, paper);
  return (
    <Transform transform={(_, row) => at(lines, row)}>
      {lines.map(() => spaces(width)).join('\n')}
    </Transform>
  );
});
