import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { builtInDeck } from '../../decks/built-in.js';
import { seededRandom } from '../../engine/random.js';
import { contentFrom } from '../../menus/content.js';
import type { MenuContent, MenuItem } from '../../menus/items.js';
import type { Menu, ScreenOf } from '../../navigation/screens.js';
import { wrap } from '../../text/width.js';
import { bigLetters } from '../game/cards/big-letters.js';
import { Centred, Column, type FooterProps, Frame } from '../parts/Frame.js';
import { drawsPictures, Picture } from '../pictures/Picture.js';
import { pictureRows } from '../pictures/pictures.js';
import { useNavigation, useTheme, useUi, useWindow, useWording } from '../ui.js';
import { Items, positionIn } from './Items.js';

const aboutRows = 2;
const footerRows = 1;

/** The game's name, spelled in turned cards. */
function Logo({ isLarge }: { readonly isLarge: boolean }): ReactElement {
  const theme = useTheme();
  return (
    <Box columnGap={1} flexShrink={0}>
      {[...'MEMORY'].map((letter, hue) => (
        <Box
          key={hue}
          width={isLarge ? 9 : 5}
          justifyContent="center"
          borderStyle={theme.glyphs.borders.plain}
          borderColor={theme.ink(hue).color}
        >
          <Text {...theme.ink(hue)}>{isLarge ? bigLetters(letter, 1)?.join('\n') : letter}</Text>
        </Box>
      ))}
    </Box>
  );
}

function DeckPictures({ deck }: { readonly deck: string | undefined }): ReactElement {
  const { columns } = useWindow();
  const chosen = builtInDeck(deck ?? '');
  const pairs = chosen?.pick(Math.min(5, Math.floor(columns / 12)), seededRandom('preview')) ?? [];
  const pictures = pairs.flatMap(([face]) => chosen?.kind.pictureOf(face) ?? []);
  return (
    <Box height={pictureRows.least} columnGap={1} flexShrink={0}>
      {pictures.map((picture) => (
        <Picture
          key={picture}
          emoji={picture}
          width={2 * pictureRows.least}
          rows={pictureRows.least}
          paper={0}
        />
      ))}
    </Box>
  );
}

export function useMenu(menu: Menu): MenuContent {
  const { nav } = useUi();
  const settings = useNavigation((state) => state.settings);
  const wording = useWording();
  return contentFrom(menu, { nav, settings, wording, t: wording.t });
}

function idleHints(menu: Menu, item: MenuItem | undefined): FooterProps['without'] {
  const canChange = (item?.options?.length ?? 0) > 1;
  return [menu.name === 'main' ? 'back' : 'quit', !canChange && 'change'];
}

export function MenuScreen({
  screen: { menu, index },
}: {
  readonly screen: ScreenOf<'menu'>;
}): ReactElement {
  const theme = useTheme();
  const { columns, rows } = useWindow();
  const { title, items } = useMenu(menu);
  const error = useNavigation((state) => state.error);
  const item = items[index];
  const errorRows = Math.min(wrap(error ?? '', columns - 2).length, rows - 4);
  const noteRows = Math.max(aboutRows, errorRows);
  const spare = rows - footerRows - noteRows - items.length;
  const logo = menu.name === 'main' &&
    spare >= 5 && { isLarge: spare >= 7 && columns >= 62 && !theme.isAscii };
  const count = items.length + Math.min(0, spare - 1);
  const hasPictures =
    drawsPictures(theme) && spare >= pictureRows.least + 3 && items.some(({ deck }) => deck);
  const position = positionIn(items, index, count);
  return (
    <Frame keys="menu" without={idleHints(menu, item)}>
      {logo ? (
        <Logo {...logo} />
      ) : (
        <Box flexShrink={0}>
          <Text {...theme.tones.heading} wrap="truncate-start">
            {title}
            <Text {...theme.tones.muted}>{position}</Text>
          </Text>
        </Box>
      )}
      <Box height={spare >= 3 ? 1 : 0} flexShrink={0} />
      <Items items={items} index={index} count={count} />
      <Box height={spare >= 3 ? 1 : 0} flexShrink={0} />
      <Column height={noteRows}>
        <Centred bold={error !== undefined} most={noteRows}>
          {error ?? item?.about ?? ''}
        </Centred>
      </Column>
      {hasPictures && (
        <DeckPictures
          deck={item?.deck ?? items.find(({ options }) => options?.some(({ deck }) => deck))?.deck}
        />
      )}
    </Frame>
  );
}
