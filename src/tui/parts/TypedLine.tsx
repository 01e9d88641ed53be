import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { limits } from '../../config.js';
import type { Messages } from '../../messages/catalogues/en.js';
import { Problem } from '../../problem.js';
import { lettersOf } from '../../text/letters.js';
import { safeText } from '../../text/safe-text.js';
import { fitting, padEnd, widthOf } from '../../text/width.js';
import type { Binding } from '../bindings.js';
import { withCaret } from '../terminal/marks.js';
import { useTheme, useWindow } from '../ui.js';

/** The text on either side of the cursor. */
interface TypedText {
  readonly before: string;
  readonly after: string;
}

const widestField = 58;

/** A line of text being typed. It slides along so that the cursor stays in view. */
export function TypedLine({ before, after }: TypedText): ReactElement {
  const theme = useTheme();
  const width = Math.min(widestField, useWindow().columns - 2) - 2;
  const shown = (text: string): string[] => lettersOf(text.replaceAll('\t', ' | '));
  const [under = ' ', ...rest] = shown(after.slice(0, 4 * width));
  const left = fitting(shown(before.slice(-4 * width)).reverse(), width - widthOf(under))
    .reverse()
    .join('');
  const room = width - widthOf(left + under);
  return (
    <Box flexShrink={0}>
      <Text {...theme.fill(0)} inverse={false} underline={theme.depth === 'none'}>
        {' '}
        {left}
        <Text inverse>{withCaret(under)}</Text>
        {padEnd(fitting(rest, room).join(''), room + 1)}
      </Text>
    </Box>
  );
}

/** `tab` is what a tab becomes. */
export function withTyped(
  { before, after }: TypedText,
  text: string,
  t: Messages,
  tab = ' ',
): TypedText {
  const longer = before + text.split('\t').map(safeText).join(tab);
  if (longer.length + after.length > limits.lineLength) {
    throw new Problem('usage', t.typing.tooLong(limits.lineLength));
  }
  return { before: longer, after };
}

/** After a command that moves the cursor or erases. Any other leaves it as it is. */
export function edited(
  { before, after }: TypedText,
  command: Binding['command'] | undefined,
): TypedText {
  const behind = before.length - (lettersOf(before.slice(-64)).at(-1)?.length ?? 0);
  const ahead = lettersOf(after.slice(0, 64))[0]?.length ?? 0;
  const edits: Partial<Record<Binding['command'], TypedText>> = {
    left: { before: before.slice(0, behind), after: before.slice(behind) + after },
    right: { before: before + after.slice(0, ahead), after: after.slice(ahead) },
    first: { before: '', after: before + after },
    last: { before: before + after, after: '' },
    erase: { before: before.slice(0, behind), after },
    eraseAhead: { before, after: after.slice(ahead) },
    clear: { before: '', after: '' },
  };
  return (command && edits[command]) ?? { before, after };
}
