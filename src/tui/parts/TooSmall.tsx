import type { ReactElement } from 'react';
import type { WindowSize } from '../../system/window.js';
import type {} from '../terminal/cells.js';
import { useWindow, useWording } from '../ui.js';
import { Centred, Column, Middle } from './Frame.js';

export function TooSmall({ needed }: { readonly needed: WindowSize }): ReactElement {
  const { t } = useWording();
  const { columns, rows } = useWindow();
  return (
    <Middle>
      <Column>
        <Centred bold>{t.tooSmall(needed.columns, needed.rows)}</Centred>
        <Centred>{t.makeLarger(columns, rows)}</Centred>
      </Column>
    </Middle>
  );
}
