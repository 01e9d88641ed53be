import { Box } from 'ink';
import type { ReactElement } from 'react';
import { builtInDeck } from '../../decks/built-in.js';
import { sampleOf } from '../../decks/deck.js';
import { type DeckKind, largeKind } from '../../decks/kinds.js';
import type { Card } from '../../engine/deal.js';
import { AnyCard } from '../cards/AnyCard.js';
import { cardGap, cardShape, type CardShape } from '../cards/shape.js';
import { useTheme, useWindow } from '../ui.js';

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
  return <CardRow cards={cards} kind={largeKind('twins')} shape={{ ...shape, isBare: true }} />;
}

export const sampleRows = 5;
const sampleWidth = 15;
const mostSamples = 4;

/** A few cards of a built-in deck. The room stays, so that the menu keeps still as decks change. */
export function DeckSample({
  deck: name = '',
}: {
  readonly deck: string | undefined;
}): ReactElement {
  const { columns } = useWindow();
  const deck = builtInDeck(name);
  if (!deck) return <Box height={sampleRows} flexShrink={0} />;
  const cards = sampleOf(deck, mostSamples).flatMap(([front, back], pair): Card[] => {
    const first: Card = { ...front, pair, side: 0 };
    return deck.kind.matching === 'twins' ? [first] : [first, { ...back, pair, side: 1 }];
  });
  const count = Math.min(mostSamples, Math.floor(columns / sampleWidth));
  const texts = cards.map(({ text }) => text);
  const needs = { hasPaper: true, texts, isLarge: deck.kind.isLarge, hasOwnerMark: false };
  const shape = cardShape(needs, sampleWidth, sampleRows);
  return <>{shape && <CardRow cards={cards.slice(0, count)} kind={deck.kind} shape={shape} />}</>;
}
