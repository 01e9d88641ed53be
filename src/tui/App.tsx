import { Box } from 'ink';
import type { ReactElement } from 'react';
import { UiContext, useTheme, useUiState } from './context.js';
import { layoutOf, shortfall } from './fit.js';
import { Footer } from './Footer.js';
import { Entry } from './menus/Entry.js';
import { Menu } from './menus/Menu.js';
import { Page } from './pages/Page.js';
import type { Screen } from './screens.js';
import { Table } from './table/Table.js';
import { TooSmall } from './TooSmall.js';
import { TopLine } from './TopLine.js';
import { topScreen, type Ui } from './ui.js';

function Content({ screen }: { readonly screen: Screen }): ReactElement | undefined {
  const theme = useTheme();
  const window = useUiState((state) => state.window);
  switch (screen.kind) {
    case 'menu':
      return <Menu screen={screen} />;
    case 'entry':
      return <Entry screen={screen} />;
    case 'page':
      return <Page screen={screen} />;
    case 'game':
    case 'replay': {
      const layout = layoutOf(screen, window, theme);
      return layout && <Table screen={screen} layout={layout} />;
    }
  }
}

function Window(): ReactElement {
  const theme = useTheme();
  const window = useUiState((state) => state.window);
  const screen = useUiState(topScreen);
  const needed = shortfall(screen, window, theme);
  return (
    <Box width={window.columns} height={window.rows}>
      {needed ? <TooSmall needed={needed} /> : <Content screen={screen} />}
      {!needed && <Footer />}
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
