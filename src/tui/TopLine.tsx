import type { ReactElement } from 'react';
import { padEnd, truncate } from '../text/width.js';
import { useUi, useUiState } from './context.js';
import { badgeFor } from './geometry.js';
import { Lines } from './Region.js';

/** What lies over every screen: a passing notice, and the debug badge. */
export function TopLine(): ReactElement {
  const { theme, host } = useUi();
  const badge = badgeFor(host);
  const notice = useUiState((state) => state.notice);
  const columns = useUiState(({ window }) => window.columns);
  const x = badge.length;
  const lines = notice.map((line) =>
    theme.alert(padEnd(truncate(` ${line}`, columns - x, theme.glyphs.ellipsis), columns - x)),
  );
  return (
    <>
      {lines.length > 0 && <Lines x={x} y={0} lines={lines} />}
      {badge !== '' && <Lines x={0} y={0} lines={[theme.fill(6)(badge)]} />}
    </>
  );
}
