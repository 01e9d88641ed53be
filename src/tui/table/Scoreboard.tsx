import type { ReactElement } from 'react';
import { wrap } from '../../text/width.js';
import { useTheme } from '../context.js';
import { Lines } from '../Region.js';
import { useLayout, useTable } from './context.js';
import { panelLines, stripLines } from './score-lines.js';

export function Scoreboard({
  instructions,
}: {
  readonly instructions: string | undefined;
}): ReactElement {
  const theme = useTheme();
  const { scores, arrangement } = useLayout();
  const view = useTable((state) => state.view);
  const draw = arrangement.scores === 'beside' ? panelLines : stripLines;
  const note = instructions
    ? ['', ...wrap(instructions, scores.width - 1).map((line) => ` ${line}`)]
    : [];
  return <Lines x={scores.x} y={scores.y} lines={[...draw(view, scores.width, theme), ...note]} />;
}
