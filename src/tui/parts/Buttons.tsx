import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { stepped, sum } from '../../arrays.js';
import { emblems } from '../../decks/emoji.js';
import type { Act } from '../../navigation/navigation.js';
import type { ScreenOf } from '../../navigation/screens.js';
import type { WindowSize } from '../../system/window.js';
import { widthOf } from '../../text/width.js';
import type { Binding } from '../bindings.js';
import { Emblem } from '../pictures/Picture.js';
import type {} from '../terminal/cells.js';
import { palette, seatColours, type Theme } from '../theme.js';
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
  screen: ScreenOf<'game' | 'pause' | 'quiz'>,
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

const gap = 2;
const tallest = 5;
/** For each so many rows of the window, a button gets two more. */
const windowRowsPerStep = 15;
/** The pointer and the spaces round a label. */
const margins = 5;

/** Buttons grow with the window, where they have colour and fit side by side. */
export function buttonRows(
  buttons: readonly Button[],
  { columns, rows }: WindowSize,
  { hasPaper }: Theme,
): number {
  const wanted = Math.min(2 * Math.floor(rows / windowRowsPerStep) + 1, tallest);
  const width = sum(buttons.map(({ label }) => widthOf(label) + margins + gap)) + 2 * wanted;
  return hasPaper && width <= columns ? wanted : 1;
}

interface FaceProps {
  readonly button: Button;
  readonly isChosen: boolean;
  readonly rows: number;
}

/** The one that plays again is green and has a picture, for those who cannot read. */
function ButtonFace({ button: { command, label }, isChosen, rows }: FaceProps): ReactElement {
  const theme = useTheme();
  const hasPicture = command === 'again' && rows > 1;
  const idle = rows > 1 ? theme.colours(palette.white, palette.button) : {};
  const usual = isChosen ? theme.fill(0) : idle;
  const style = hasPicture ? theme.correct : usual;
  return (
    <Box
      height={rows}
      alignItems="center"
      paddingX={rows > 1 ? 1 : 0}
      backgroundColor={style.backgroundColor}
    >
      {hasPicture && <Emblem picture={emblems.again} rows={rows} paper={seatColours(2).bright} />}
      <Text {...style}>{`${isChosen ? theme.glyphs.pointer : ' '} ${label} `}</Text>
    </Box>
  );
}

export function Buttons({
  buttons,
  chosen,
}: {
  readonly buttons: readonly Button[];
  readonly chosen: number;
}): ReactElement {
  const theme = useTheme();
  const window = useWindow();
  const rows = buttonRows(buttons, window, theme);
  return (
    <Box
      width="100%"
      flexShrink={0}
      flexWrap="wrap"
      justifyContent="center"
      columnGap={window.columns >= 72 || rows > 1 ? gap : 0}
    >
      {buttons.map((button, index) => (
        <Box key={button.label} ref={clickable({ button: index })}>
          <ButtonFace button={button} isChosen={index === chosen} rows={rows} />
        </Box>
      ))}
    </Box>
  );
}
