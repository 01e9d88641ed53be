import { Box } from 'ink';
import { type ReactElement, useEffect, useState } from 'react';
import { clamp } from '../../arrays.js';
import { builtInDeck, ownKind, sampleOf } from '../../decks/built-in.js';
import type { DeckChoice } from '../../decks/deck.js';
import { avatars } from '../../decks/emoji.js';
import { type DeckKind, largeKind } from '../../decks/kinds.js';
import type { Card, Pair } from '../../engine/deal.js';
import type { MenuItem } from '../../menus/items.js';
import { samplePictures } from '../../pictures/read-pictures.js';
import type { Setup } from '../../saves/settings.js';
import { AnyCard } from '../cards/AnyCard.js';
import { typeFor } from '../cards/large-letters.js';
import { cardGap, cardShape, type CardShape, largeRoom, withLettering } from '../cards/shape.js';
import { clickable } from '../parts/clicks.js';
import { Emblem } from '../pictures/Picture.js';
import { leastEmblemRows } from '../pictures/squares.js';
import { palette, seatColours } from '../theme.js';
import { useNavigation, useTheme, useUi, useWindow } from '../ui.js';

interface RowProps {
  readonly cards: readonly Card[];
  readonly kind: DeckKind;
  readonly shape: CardShape;
}

export function CardRow({ cards, kind, shape }: RowProps): ReactElement {
  return (
    <Box columnGap={cardGap} height={shape.height} flexShrink={0}>
      {cards.map((card, index) => (
        <Box key={index} width={shape.width}>
          <AnyCard look={{ card }} shape={shape} style={{ kind, mode: 'classic' }} />
        </Box>
      ))}
    </Box>
  );
}

/** The game's name, spelled in turned cards. */
export function Logo({ height }: { readonly height: number }): ReactElement {
  const { hasPaper } = useTheme();
  const { columns } = useWindow();
  const cards = [...'MEMORY'].map((text, pair): Card => ({ text, pair, side: 0 }));
  const width = Math.min(2 * height - 1, Math.floor(columns / cards.length) - cardGap);
  const shape: CardShape = hasPaper
    ? { kind: 'paper', width, height, textWidth: Math.max(5, width - 4), textRows: height - 1 }
    : { kind: 'outline', width, height: 3, textWidth: width - 2, textRows: 1 };
  const type = hasPaper ? typeFor([...'MEMORY'], largeRoom(shape, true)) : undefined;
  return (
    <CardRow cards={cards} kind={largeKind('twins')} shape={{ ...shape, type, isBare: true }} />
  );
}

/** The height of a row of cards in a menu, which grows with the window. */
export function sampleRowsIn(windowRows: number): number {
  return clamp(Math.floor(windowRows / 4.5), 5, 10);
}

/** The columns that a sample may take for each of its rows. */
const sampleShape = 3;
const mostSamples = 4;

/** None until they have been read. */
function useFolderSample(folder: string | undefined): readonly Pair[] {
  const { copies } = useUi().nav.host;
  // A deal needs the decoders more.
  const isDealing = useNavigation((state) => state.progress !== undefined);
  const [sample, setSample] = useState({ folder: '', pairs: [] as readonly Pair[] });
  useEffect(() => {
    if (folder === undefined || isDealing) return undefined;
    const stop = new AbortController();
    void samplePictures(folder, mostSamples, copies, stop.signal).then((pairs) => {
      if (!stop.signal.aborted) setSample({ folder, pairs });
    });
    return () => stop.abort();
  }, [folder, copies, isDealing]);
  return sample.folder === folder ? sample.pairs : [];
}

/** A few cards of a deck. The room stays, so that the menu keeps still as decks change. */
function DeckSample({ choice }: { readonly choice: DeckChoice | undefined }): ReactElement {
  const { columns, rows } = useWindow();
  const deck = choice && builtInDeck(choice.deck);
  const photographs = useFolderSample(choice?.isFolder && choice.deck);
  const kind = deck?.kind ?? ownKind('twins');
  const pairs = deck ? sampleOf(deck, mostSamples) : photographs;
  const cards = pairs.flatMap(([front, back], pair): Card[] => {
    const first: Card = { ...front, pair, side: 0 };
    return kind.matching === 'twins' ? [first] : [first, { ...back, pair, side: 1 }];
  });
  const height = sampleRowsIn(rows);
  const width = sampleShape * height;
  const count = Math.min(mostSamples, Math.floor(columns / width));
  const texts = cards.filter((card) => !kind.pictureOf(card)).map(({ text }) => text);
  const needs = { hasPaper: true, texts, isLarge: kind.isLarge, hasOwnerMark: false };
  const shape = cardShape(needs, width, height);
  return (
    <Box height={height} flexShrink={0}>
      {shape && (
        <CardRow cards={cards.slice(0, count)} kind={kind} shape={withLettering(shape, needs)} />
      )}
    </Box>
  );
}

interface SampleProps {
  readonly items: readonly MenuItem[];
  readonly marked: MenuItem | undefined;
  readonly setup: Setup | undefined;
}

/** Under a menu: the marked deck's cards, or the players' pictures that it offers. */
export function Sample({ items, marked, setup }: SampleProps): ReactElement | null {
  const { columns, rows } = useWindow();
  if (items.some(({ deck }) => deck)) return <DeckSample choice={marked?.deck ?? setup?.deck} />;
  const offered = items.flatMap((item, index) =>
    item.avatar ? { item, index, avatar: item.avatar } : [],
  );
  if (offered.length === 0) return null;
  const side = Math.min(sampleRowsIn(rows), Math.floor((columns - 2) / (2 * offered.length)));
  if (side < leastEmblemRows) return null;
  return (
    <Box flexShrink={0}>
      {offered.map(({ item, index, avatar }) => (
        <Box key={index} ref={clickable({ item: index })}>
          <Emblem
            picture={avatars[avatar]}
            rows={side}
            paper={item === marked ? seatColours(0).bright : palette.button}
          />
        </Box>
      ))}
    </Box>
  );
}
