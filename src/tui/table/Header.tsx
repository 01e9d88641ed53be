import type { ReactElement } from 'react';
import { gameTitle } from '../../messages/game.js';
import type { Round } from '../../store/host.js';
import { clockFace, tries } from '../../text/english.js';
import { spaces, widthOf } from '../../text/width.js';
import { useUi, useUiState } from '../context.js';
import { badgeFor } from '../geometry.js';
import { Lines } from '../Region.js';
import { useLayout, useTable } from './context.js';

export function Header({
  name,
  daily,
}: {
  readonly name: string;
  readonly daily: Round['daily'];
}): ReactElement {
  const { theme, host } = useUi();
  const columns = useUiState(({ window }) => window.columns);
  const rules = useTable(({ view }) => view.rules);
  const triesMade = useTable(({ view }) => view.tries);
  const seconds = useTable((state) => state.seconds);
  const hasPanel = useLayout().arrangement.scores === 'beside';

  const x = badgeFor(host).length + 1;
  const right = `${hasPanel ? '' : `${tries(triesMade)}  `}${clockFace(seconds)}`;
  const room = columns - x - widthOf(right) - 1;
  const title = theme.muted(gameTitle(rules, daily));
  const whole = `${theme.accent(name)} ${theme.muted(theme.glyphs.dot)} ${title}`;
  const left = [whole, title].find((text) => widthOf(text) < room) ?? '';
  return <Lines x={x} y={0} lines={[left + spaces(room - widthOf(left)) + right]} />;
}
