import { Box, Text } from 'ink';
import { type ReactElement, useEffect } from 'react';
import { useStore } from 'zustand/react';
import { clamp } from '../../arrays.js';
import { builtInDeck, sampleOf } from '../../decks/built-in.js';
import { contentOf } from '../../menus/content.js';
import type { MenuContent, MenuItem } from '../../menus/items.js';
import { countDueFor } from '../../menus/today-menu.js';
import { type Line, type Span, spansOf } from '../../messages/sections.js';
import type { Menu, ScreenOf } from '../../navigation/screens.js';
import type { Setup } from '../../saves/settings.js';
import { truncate, wrap } from '../../text/width.js';
import { surroundingsOf } from '../game/fit.js';
import { bestLayout } from '../game/layout.js';
import { Centred, Column, type FooterProps, Frame, proseWidth } from '../parts/Frame.js';
import { useNavigation, useTheme, useUi, useWindow, useWording } from '../ui.js';
import { Items, positionIn } from './Items.js';
import { keysOf } from './keys.js';
import { Logo, Sample, sampleRowsIn } from './Samples.js';

const aboutRows = 2;
/** The title and the footer. */
const fixedRows = 2;
/** The entries scroll sooner than leave fewer rows than these for a menu's lines. */
const leastLines = 4;
const leastLogo = 3;
const leastRowsForOffer = 12;

function useMenu(menu: Menu): MenuContent {
  const { nav } = useUi();
  const settings = useStore(nav.host.settings);
  const wording = useWording();
  const due = useNavigation((state) => state.due);
  useEffect(() => void countDueFor(nav, menu), [nav, menu]);
  return contentOf(menu, nav, settings, wording, due);
}

function idleHints(menu: Menu, item: MenuItem | undefined): FooterProps['without'] {
  const canChange = (item?.options?.length ?? 0) > 1;
  return [menu.name === 'main' ? 'back' : 'quit', !canChange && 'change'];
}

/** For a game that is being set up: that its pictures would be too small to draw in this window. */
function useWarning(setup: Setup | undefined): string | undefined {
  const ui = useUi();
  const window = useWindow();
  const { t } = useWording();
  if (!setup || !ui.theme.hasPaper) return undefined;
  // A folder's pictures need the same room as any others.
  const deck = builtInDeck(setup.deck.isFolder ? 'animals' : setup.deck.deck);
  if (!deck) return undefined;
  const { rules } = setup;
  const { kind } = deck;
  const faces = sampleOf(deck, 1).flat();
  if (!faces.some((face) => kind.pictureOf(face))) return undefined;
  const inPlay = { kind, faces, mode: rules.mode, meanings: undefined };
  const layout = bestLayout({ rules, inPlay }, surroundingsOf(ui, window));
  return layout?.showsPictures ? undefined : t.menu.noRoomForPictures;
}

function Title({
  text,
  position,
}: {
  readonly text: string;
  readonly position: string;
}): ReactElement {
  const { tones } = useTheme();
  return (
    <Box flexShrink={0}>
      <Text {...tones.heading} wrap="truncate-start">
        {text}
        <Text {...tones.muted}>{position}</Text>
      </Text>
    </Box>
  );
}

/** On the top row, so that a screen reader speaks it before all else. */
function SpeechOffer(): ReactElement {
  const { tones } = useTheme();
  const { t } = useWording();
  return (
    <Centred {...tones.muted} most={1}>
      {t.menu.offerSpeech}
    </Centred>
  );
}

/** A row of text for each line, or two for a long one. */
function rowsOfLines(lines: readonly Line[], width: number, ellipsis: string): Span[] {
  return lines.flatMap(spansOf).flatMap(({ text, tone }) => {
    const [first = '', ...rest] = wrap(text, width);
    const rows = rest.length > 0 ? [first, truncate(rest.join(' '), width, ellipsis)] : [first];
    return rows.map((row) => ({ text: row, tone }));
  });
}

/** Where they do not all fit, the last row says so. */
function Lines({
  rows,
  most,
}: {
  readonly rows: readonly Span[];
  readonly most: number;
}): ReactElement {
  const { tones, glyphs } = useTheme();
  const isCut = rows.length > most && most > 2;
  return (
    <Column>
      {rows.slice(0, isCut ? most - 1 : most).map(({ text, tone }, row) => (
        <Text key={row} {...(tone && tones[tone])}>
          {text}
        </Text>
      ))}
      {isCut && <Text {...tones.muted}>{glyphs.ellipsis}</Text>}
    </Column>
  );
}

/** Why the last key failed, or else what the marked entry does. */
function Note({
  error,
  about = '',
  rows,
}: {
  readonly error: string | undefined;
  readonly about: string | undefined;
  readonly rows: number;
}): ReactElement {
  return (
    <Column height={rows}>
      <Centred bold={error !== undefined} most={rows}>
        {error ?? about}
      </Centred>
    </Column>
  );
}

export function MenuScreen({ screen }: { readonly screen: ScreenOf<'menu'> }): ReactElement {
  const { menu, index } = screen;
  const { hasPaper, tones, glyphs } = useTheme();
  const { columns, rows } = useWindow();
  const { title, lines: given = [], items, setup } = useMenu(menu);
  const lines = rowsOfLines(given.slice(0, rows), proseWidth(columns), glyphs.ellipsis);
  const error = useNavigation((state) => state.error);
  const warning = useWarning(setup);
  const item = items[index];

  const rowsOf = (text: string | undefined): number =>
    text ? wrap(text, proseWidth(columns)).length : 0;
  // A menu that has lines to show has no remarks on its entries.
  const noteRows = clamp(rowsOf(error), lines.length > 0 ? 0 : aboutRows, rows - fixedRows - 2);
  const offersSpeech = menu.name === 'main' && rows >= leastRowsForOffer;
  const room = rows - fixedRows - noteRows - rowsOf(warning) - Number(offersSpeech);
  const keptForLines = Math.min(lines.length, leastLines);
  // The entries of My words come and go as one types, and would make the screen jump.
  const count = clamp(
    menu.name === 'words' ? menu.words.length + 1 : items.length,
    1,
    room - keptForLines,
  );
  const gapRows = room - count >= 2 + keptForLines + Number(lines.length > 0) ? 2 : 0;
  const lineRows = clamp(room - count - gapRows - Number(gapRows > 0), 0, lines.length);
  const spare = room - count - lineRows;
  const moreRows = Math.floor((spare - gapRows) / Math.max(1, count - 1));
  const sampleRows = sampleRowsIn(rows);
  const logoRows = menu.name === 'main' ? Math.min(spare - 2, sampleRows) : 0;
  const hasRoomForSample = hasPaper && spare >= sampleRows + 2;
  const gap = <Box height={gapRows / 2} flexShrink={0} />;
  return (
    <Frame
      keys={keysOf(menu)}
      without={idleHints(menu, item)}
      header={offersSpeech && <SpeechOffer />}
    >
      {logoRows >= leastLogo ? (
        <Logo height={logoRows} />
      ) : (
        <Title text={title} position={positionIn(items, index, count)} />
      )}
      {gap}
      <Lines rows={lines} most={lineRows} />
      {lineRows > 0 && gap}
      <Items items={items} index={index} count={count} moreRows={moreRows} />
      {gap}
      {warning && <Centred {...tones.bright}>{warning}</Centred>}
      <Note error={error} about={item?.about} rows={noteRows} />
      {hasRoomForSample && <Sample items={items} marked={item} setup={setup} />}
    </Frame>
  );
}
