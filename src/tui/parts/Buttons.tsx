import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { stepped, sum } from '../../arrays.js';
import type { Act } from '../../navigation/navigation.js';
import type { ScreenOf } from '../../navigation/screens.js';
import { widthOf } from '../../text/width.js';
import type { Binding } from '../bindings.js';
import { largeLetters, largeWidth, typeFor } from '../cards/large-letters.js';
import { largeShape } from '../cards/large-shapes.js';
import type { WindowSize } from '../terminal/cells.js';
import { palette, type Theme } from '../theme.js';
import { type Ui, useTheme, useWindow } from '../ui.js';
import { clickable, type Press } from './clicks.js';
import { Column } from './Frame.js';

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
const tallest = 7;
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
  /** Its label in large letters, where there is room. */
  readonly large: readonly string[] | undefined;
}

/** The one that plays again is green and has a large arrow, for those who cannot read. */
function ButtonFace({
  button: { command, label },
  isChosen,
  rows,
  large,
}: FaceProps): ReactElement {
  const theme = useTheme();
  const { pointer } = theme.glyphs;
  const arrow = command === 'again' ? largeShape(pointer, rows) : undefined;
  const idle = rows > 1 ? theme.colours(palette.white, palette.button) : {};
  const usual = isChosen ? theme.fill(0) : idle;
  const style = arrow ? theme.correct : usual;
  return (
    <Box
      height={rows}
      alignItems="center"
      paddingX={rows > 1 ? 1 : 0}
      backgroundColor={style.backgroundColor}
    >
      {arrow && <Text {...theme.colours(palette.black)}>{arrow.join('\n')}</Text>}
      <Column>
        {large && <Text color={style.color}>{large.join('\n')}</Text>}
        <Text {...style}>{`${isChosen ? pointer : ' '} ${label} `}</Text>
      </Column>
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
  const share = Math.floor((window.columns - 2 * rows) / buttons.length) - 2 * gap - 1;
  const room = { columns: share, rows: rows - 2 };
  const type = typeFor(
    buttons.map(({ label }) => label),
    room,
  );
  const largeLabel = (label: string): string[] | undefined =>
    type &&
    largeLetters(label, type, {
      ...room,
      columns: Math.min(share, type.across * largeWidth(label) + 2),
    });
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
          <ButtonFace
            button={button}
            isChosen={index === chosen}
            rows={rows}
            large={largeLabel(button.label)}
          />
        </Box>
      ))}
    </Box>
  );
}
