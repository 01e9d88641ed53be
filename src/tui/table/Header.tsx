import type { ReactElement } from 'react';
import { spaces, widthOf } from '../../common/columns.js';
import { clockFace, tries } from '../../common/words.js';
import { gameTitle } from '../../messages/game.js';
import { useUi, useUiState } from '../context.js';
import { Lines } from '../Region.js';
import { debugBadge } from '../TopLine.js';
import { useLayout, useTable } from './context.js';

export function Header({ name }: { readonly name: string }): ReactElement {
  const { theme, host } = useUi();
  const columns = useUiState(({ window }) => window.columns);
  const rules = useTable(({ view }) => view.rules);
  const triesMade = useTable(({ view }) => view.tries);
  const seconds = useTable((state) => state.seconds);
  const hasPanel = useLayout().arrangement.scores === 'beside';

  const x = host.debug ? debugBadge.length + 1 : 1;
  const right = `${hasPanel ? '' : `${tries(triesMade)}  `}${clockFace(seconds)}`;
  const room = columns - x - widthOf(right) - 1;
  const title = theme.muted(gameTitle(rules));
  const whole = `${theme.accent(name)} ${theme.muted(theme.glyphs.dot)} ${title}`;
  const left = [whole, title].find((text) => widthOf(text) < room) ?? '';
  return <Lines x={x} y={0} lines={[left + spaces(room - widthOf(left)) + right]} />;
}
