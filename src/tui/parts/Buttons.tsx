import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { stepped } from '../../arrays.js';
import type { Act } from '../../navigation/navigation.js';
import type { ScreenOf } from '../../navigation/screens.js';
import type { Binding } from '../bindings.js';
import { type Ui, useTheme, useWindow } from '../ui.js';
import { clickable, type Press } from './clicks.js';

export interface Button {
  /** The command whose key also presses it. */
  readonly command?: Binding['command'];
  readonly label: string;
  readonly press: Act;
}

export function pressButtons(
  ui: Ui,
  screen: ScreenOf<'game' | 'pause'>,
  buttons: readonly Button[],
  command: Binding['command'] | undefined,
  { name, target }: Press,
): ReturnType<Act> {
  if (command === 'previous' || command === 'next') {
    return ui.nav.replace({
      ...screen,
      button: stepped(screen.button, command === 'next' ? 1 : -1, buttons.length),
    });
  }
  if (command === 'choose') {
    return buttons[name === 'click' ? (target?.button ?? -1) : screen.button]?.press();
  }
  return command && buttons.find((button) => button.command === command)?.press();
}

export function Buttons({
  buttons,
  chosen,
}: {
  readonly buttons: readonly Button[];
  readonly chosen: number;
}): ReactElement {
  const theme = useTheme();
  const { columns } = useWindow();
  return (
    <Box
      width="100%"
      flexShrink={0}
      flexWrap="wrap"
      justifyContent="center"
      columnGap={columns >= 72 ? 2 : 0}
    >
      {buttons.map(({ label }, button) => (
        <Box key={label} ref={clickable({ button })}>
          <Text {...(button === chosen && theme.fill(0))}>
            {button === chosen ? theme.glyphs.pointer : ' '}
            {label}{' '}
          </Text>
        </Box>
      ))}
    </Box>
  );
}
