import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { limits } from '../../config.js';
import { fieldContent, leaveField } from '../../menus/fields.js';
import { isTypingPairs } from '../../menus/typed-pairs.js';
import type { Act } from '../../navigation/navigation.js';
import type { ScreenOf } from '../../navigation/screens.js';
import { Problem } from '../../problem.js';
import { lettersOf } from '../../text/letters.js';
import { safeLine, safeText } from '../../text/safe-text.js';
import { fitting, padEnd, widthOf } from '../../text/width.js';
import { commandFor } from '../bindings.js';
import { Centred, Column, Frame, Gap } from '../parts/Frame.js';
import type { Key } from '../terminal/key-decoder.js';
import { withCaret } from '../terminal/marks.js';
import { type Ui, useNavigation, useUi, useWindow, useWording } from '../ui.js';

type EntryScreen = ScreenOf<'entry'>;

const widestField = 58;

/** A line of text being typed. It slides along so that the cursor stays in view. */
export function Entry({
  screen: { field, before, after },
}: {
  readonly screen: EntryScreen;
}): ReactElement {
  const { theme, nav } = useUi();
  const wording = useWording();
  const { columns, rows } = useWindow();
  const error = useNavigation((state) => state.error);
  const { title, about } = fieldContent(field, nav, wording);
  const width = Math.min(widestField, columns - 2) - 2;
  const shown = (text: string): string[] => lettersOf(text.replaceAll('\t', ' | '));
  const [under = ' ', ...rest] = shown(after.slice(0, 4 * width));
  const left = fitting(shown(before.slice(-4 * width)).reverse(), width - widthOf(under))
    .reverse()
    .join('');
  const room = width - widthOf(left + under);
  const earlier = field.name === 'pairs' ? field.pairs.slice(-Math.max(1, rows - 12)) : [];
  return (
    <Frame keys="entry">
      <Centred {...theme.tones.heading}>{title}</Centred>
      <Gap />
      {earlier.map(([front, back], row) => (
        <Centred key={row} most={1}>{`${safeLine(front)} = ${safeLine(back)}`}</Centred>
      ))}
      <Box flexShrink={0} marginBottom={1}>
        <Text {...theme.fill(0)} inverse={false} underline={theme.depth === 'none'}>
          {' '}
          {left}
          <Text inverse>{withCaret(under)}</Text>
          {padEnd(fitting(rest, room).join(''), room + 1)}
        </Text>
      </Box>
      <Column minHeight={2}>
        <Centred bold={error !== undefined}>{error ?? about}</Centred>
      </Column>
    </Frame>
  );
}

/** A pasted list is entered whole. Any other field takes its first line, and enters it if it ends. */
function paste(ui: Ui, screen: EntryScreen, text: string): ReturnType<Act> {
  if (isTypingPairs(screen) && text.includes('\n')) {
    const lines = screen.before + text;
    return lines.trim() === '' ? undefined : submit(ui, { ...screen, before: lines });
  }
  const [line = '', ...more] = text.replace(/^\s*\n/, '').split('\n');
  const filled = insert(ui, screen, line);
  return more.length > 0 ? submit(ui, filled) : undefined;
}

function insert(ui: Ui, screen: EntryScreen, text: string): EntryScreen {
  // Tabs part the sides of a pair.
  const tab = isTypingPairs(screen) || screen.field.name === 'correction' ? '\t' : ' ';
  const before = screen.before + text.split('\t').map(safeText).join(tab);
  if (before.length + screen.after.length > limits.lineLength) {
    throw new Problem('usage', ui.nav.wording().t.typing.tooLong(limits.lineLength));
  }
  const filled = { ...screen, before };
  ui.nav.replace(filled);
  return filled;
}

function submit(ui: Ui, { field, before, after }: EntryScreen): ReturnType<Act> {
  return fieldContent(field, ui.nav, ui.nav.wording()).submit(before + after);
}

export function pressInEntry(ui: Ui, screen: EntryScreen, key: Key): ReturnType<Act> {
  const { before, after } = screen;
  const set = (left: string, right: string): void =>
    ui.nav.replace({ ...screen, before: left, after: right });
  const behind = (): number => before.length - (lettersOf(before.slice(-64)).at(-1)?.length ?? 0);
  const ahead = (): number => lettersOf(after.slice(0, 64))[0]?.length ?? 0;
  switch (commandFor('entry', key, ui.nav.wording().t)) {
    case 'type':
      return key.name === 'paste'
        ? paste(ui, screen, key.text ?? '')
        : void insert(ui, screen, key.text ?? '\t');
    case 'left':
      return set(before.slice(0, behind()), before.slice(behind()) + after);
    case 'right':
      return set(before + after.slice(0, ahead()), after.slice(ahead()));
    case 'first':
      return set('', before + after);
    case 'last':
      return set(before + after, '');
    case 'erase':
      return set(before.slice(0, behind()), after);
    case 'eraseAhead':
      return set(before, after.slice(ahead()));
    case 'clear':
      return set('', '');
    case 'submit':
      return submit(ui, screen);
    case 'back':
      return leaveField(screen.field, ui.nav);
    case undefined:
      return;
  }
}
