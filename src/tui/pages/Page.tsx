import type { ReactElement } from 'react';
import { centre, spaces, widest } from '../../text/width.js';
import { keyLabel } from '../bindings.js';
import { useTheme, useUiState } from '../context.js';
import { centred } from '../geometry.js';
import { Lines } from '../Region.js';
import type { PageScreen } from '../screens.js';
import { pageLayout } from './layout.js';

/** A screen of text that scrolls where it has to: help, a result, a review, statistics. */
export function Page({ screen }: { readonly screen: PageScreen }): ReactElement {
  const theme = useTheme();
  const window = useUiState((state) => state.window);
  const { head, body, foot, room, scroll } = pageLayout(screen, window);
  const across = (line: string): string => centre(line, window.columns);
  const indent = spaces(centred(widest(body), window.columns));
  const direction = keyLabel(scroll + room < body.length ? 'down' : 'up', theme.glyphs.arrows);
  const more = room > 0 && room < body.length ? [theme.muted(`${direction} for more`)] : [];
  const lines = [
    ...head.map(across),
    ...body.slice(scroll, scroll + room).map((line) => indent + line),
    ...[...more, ...foot].map(across),
  ];
  return <Lines x={0} y={centred(lines.length, window.rows - 1)} lines={lines} />;
}
