import type { ReactElement } from 'react';
import type { ScreenOf } from '../../navigation/screens.js';
import { ListPreview } from '../lists/ListPreview.js';
import { MenuScreen } from './MenuScreen.js';

export function AnyMenu({ screen }: { readonly screen: ScreenOf<'menu'> }): ReactElement {
  const { menu, index } = screen;
  if (menu.name === 'preview') return <ListPreview preview={menu} index={index} />;
  return <MenuScreen screen={screen} />;
}
