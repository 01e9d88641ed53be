import { Box } from 'ink';
import type { ReactElement } from 'react';
import { fieldContent, leaveField } from '../../menus/fields.js';
import { isTypingPairs } from '../../menus/typed-pairs.js';
import type { Act } from '../../navigation/navigation.js';
import type { ScreenOf } from '../../navigation/screens.js';
import { safeLine } from '../../text/safe-text.js';
import { truncate } from '../../text/width.js';
import { commandFor } from '../bindings.js';
import { Sign } from '../parts/Cut.js';
import { Centred, Column, Frame, Gap, proseWidth } from '../parts/Frame.js';
import { edited, TypedLine, withTyped } from '../parts/TypedLine.js';
import type { Key } from '../terminal/key-decoder.js';
import { type Ui, useNavigation, useUi, useWindow, useWording } from '../ui.js';

type EntryScreen = ScreenOf<'entry'>;

export function Entry({
  screen: { field, before, after },
}: {
  readonly screen: EntryScreen;
}): ReactElement {
  const { theme, nav } = useUi();
  const wording = useWording();
  const { columns, rows } = useWindow();
  const error = useNavigation((state) => state.error);
  const { title, about, lines = [] } = fieldContent(field, nav, wording);
  const earlier = field.name === 'pairs' ? field.pairs.slice(-Math.max(1, rows - 12)) : [];
  return (
    <Frame keys="entry">
      <Centred {...theme.tones.heading}>{title}</Centred>
      <Gap />
      {earlier.map(([front, back], row) => (
        <Centred key={row} most={1}>{`${safeLine(front)} = ${safeLine(back)}`}</Centred>
      ))}
      <Box
        flexDirection="column"
        flexShrink={1}
        minHeight={0}
        overflowY="hidden"
        marginBottom={lines.length > 0 && rows >= 16 ? 1 : 0}
      >
        {lines.map((line, row) => (
          <Sign key={row}>{truncate(line, proseWidth(columns), theme.glyphs.ellipsis)}</Sign>
        ))}
      </Box>
      <TypedLine before={before} after={after} />
      <Box height={1} flexShrink={0} />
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
  const filled = { ...screen, ...withTyped(screen, text, ui.nav.wording().t, tab) };
  ui.nav.replace(filled);
  return filled;
}

function submit(ui: Ui, { field, before, after }: EntryScreen): ReturnType<Act> {
  return fieldContent(field, ui.nav, ui.nav.wording()).submit(before + after);
}

export function pressInEntry(ui: Ui, screen: EntryScreen, key: Key): ReturnType<Act> {
  const command = commandFor('entry', key, ui.nav.wording().t);
  if (command === 'submit') return submit(ui, screen);
  if (command === 'back') return leaveField(screen.field, ui.nav);
  if (command !== 'type') return ui.nav.replace({ ...screen, ...edited(screen, command) });
  return key.name === 'paste'
    ? paste(ui, screen, key.text ?? '')
    : void insert(ui, screen, key.text ?? '\t');
}
