import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Screen } from '../navigation/screens.js';
import { GameScreen } from './game/GameScreen.js';
import { Pause } from './game/Pause.js';
import { ListPreview } from './lists/ListPreview.js';
import { Entry } from './menu/Entry.js';
import { MenuScreen } from './menu/MenuScreen.js';
import { Help, ReviewPage, StatsPage } from './pages/Pages.js';
import { TooSmall } from './parts/TooSmall.js';
import { TopLine } from './parts/TopLine.js';
import { ReplayScreen } from './replay/ReplayScreen.js';
import {
  isUsable,
  smallestWindow,
  type Ui,
  UiContext,
  useNavigation,
  useUi,
  useWindow,
} from './ui.js';

function Content({ screen }: { readonly screen: Screen }): ReactElement {
  const window = useWindow();
  const isPlayed = screen.kind === 'game' || screen.kind === 'replay';
  if (!isPlayed && screen.kind !== 'pause' && !isUsable(window))
    {return <TooSmall needed={smallestWindow} />;}
  switch (screen.kind) {
    case 'menu':
      return screen.menu.name === 'preview' ? (
        <ListPreview preview={screen.menu} index={screen.index} />
      ) : (
        <MenuScreen screen={screen} />
      );
    case 'entry':
      return <Entry screen={screen} />;
    case 'game':
      return <GameScreen screen={screen} />;
    case 'pause':
      return <Pause screen={screen} />;
    case 'replay':
      return <ReplayScreen replay={screen.replay} />;
    case 'help':
      return <Help screen={screen} />;
    case 'review':
      return <ReviewPage screen={screen} />;
    case 'stats':
      return <StatsPage screen={screen} />;
  }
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
