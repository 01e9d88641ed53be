import type { ReactElement } from 'react';
import { useStore } from 'zustand/react';
import type { Round } from '../../games/round.js';
import type { Messages } from '../../messages/catalogues/en.js';
import { type Act, goToMenu } from '../../navigation/navigation.js';
import type { ScreenOf } from '../../navigation/screens.js';
import { commandFor } from '../bindings.js';
import { helpFor } from '../pages/Pages.js';
import { type Button, Buttons, pressButtons } from '../parts/Buttons.js';
import type { Press } from '../parts/clicks.js';
import { Centred, Frame, Gap } from '../parts/Frame.js';
import { type Ui, useUi, useWording } from '../ui.js';

export function pauseGame({ nav }: Ui, round: Round): void {
  nav.push({ kind: 'pause', round, button: 0 });
}

function pauseButtons({ nav }: Ui, { store }: Round, t: Messages): Button[] {
  const layout = (): void => {
    nav.back();
    store.getState().showLayout();
  };
  return [
    { command: 'back', label: t.pause.keepPlaying, press: () => nav.back() },
    {
      command: 'help',
      label: t.pause.help,
      press: () => nav.replace(helpFor(store.getState(), 'game')),
    },
    nav.host.debug
      ? { label: t.pause.layout, press: layout }
      : { command: 'menu', label: t.menu.menu, press: () => goToMenu(nav) },
    { command: 'quit', label: t.menu.quit, press: () => nav.quit() },
  ];
}

export function pressInPause(ui: Ui, screen: ScreenOf<'pause'>, press: Press): ReturnType<Act> {
  const { t } = ui.nav.wording();
  return pressButtons(
    ui,
    screen,
    pauseButtons(ui, screen.round, t),
    commandFor('pause', press, t),
    press,
  );
}

export function Pause({ screen }: { readonly screen: ScreenOf<'pause'> }): ReactElement {
  const ui = useUi();
  const { t } = useWording();
  const isSaved = useStore(screen.round.status, (status) => status.isSaved);
  return (
    <Frame keys="pause">
      <Centred {...ui.theme.tones.heading}>{t.pause.question}</Centred>
      <Gap />
      <Centred>{isSaved ? t.pause.saved : t.pause.unsaved}</Centred>
      <Gap />
      <Buttons buttons={pauseButtons(ui, screen.round, t)} chosen={screen.button} />
    </Frame>
  );
}
