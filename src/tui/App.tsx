import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Screen } from '../navigation/screens.js';
import { TooSmall } from './parts/TooSmall.js';
import { TopLine } from './parts/TopLine.js';
import { partsOf } from './screens.js';
import { type Ui, UiContext, useNavigation, useUi, useWindow } from './ui.js';

function Content({ screen }: { readonly screen: Screen }): ReactElement {
  const ui = useUi();
  const window = useWindow();
  const { View, needs } = partsOf(screen.kind);
  const needed = needs(ui, screen, window);
  return needed ? <TooSmall needed={needed} /> : <View screen={screen} />;
}

function Window(): ReactElement {
  const { root } = useUi();
  const { columns, rows } = useWindow();
  const screen = useNavigation(({ screens }) => screens.at(-1));
  return (
    <Box ref={root} width={columns} height={rows} flexDirection="column">
      {screen && <Content screen={screen} />}
      <TopLine />
    </Box>
  );
}

export function App({ ui }: { readonly ui: Ui }): ReactElement {
  return (
    <UiContext value={ui}>
      <Window />
    </UiContext>
  );
}
