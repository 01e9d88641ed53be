import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { chunks, clamp, range, sum } from '../../arrays.js';
import type { Card } from '../../engine/deal.js';
import type { SeatIndex } from '../../engine/seats.js';
import type { FacesInPlay } from '../../store/board-state.js';
import { leastPictureRows } from '../pictures/pictures.js';
import type { WindowSize } from '../terminal/cells.js';
import { palette, type Theme } from '../theme.js';
import { useTheme } from '../ui.js';
import { PaperCard } from './PaperCard.js';
import { cardGap, type CardShape, cardShape, withLettering } from './shape.js';

/** The pairs that someone has won: one card for each. */
interface Pile {
  readonly cards: readonly Card[];
  readonly seat: SeatIndex;
  readonly inPlay: FacesInPlay;
}

function cardsInRow({ width }: CardShape, columns: number): number {
  return Math.floor((columns + cardGap) / (width + cardGap));
}

/** The rows that piles of so many cards take, one under another. An empty one takes a card's. */
function pileRows(counts: readonly number[], shape: CardShape, columns: number): number {
  const perRow = cardsInRow(shape, columns);
  return shape.height * sum(counts.map((count) => Math.max(1, Math.ceil(count / perRow))));
}

/** The largest cards with which these piles fit, if any do. */
export function pileShape(
  counts: readonly number[],
  inPlay: FacesInPlay,
  room: WindowSize,
  theme: Theme,
  tallestCard = 12,
): CardShape | undefined {
  const { kind, faces } = inPlay;
  const arePictures = kind.matching === 'names' || faces.every((face) => kind.pictureOf(face));
  if (!theme.hasPaper || !(arePictures || kind.isLarge)) return undefined;
  const texts = arePictures ? [] : faces.map(({ text }) => text);
  const needs = { hasPaper: true, texts, isLarge: kind.isLarge, hasOwnerMark: false };
  const leastRows = arePictures ? leastPictureRows : 2;
  for (let height = Math.min(room.rows, tallestCard); height >= leastRows; height--) {
    const shape = cardShape(needs, room.columns + cardGap, height);
    if (shape?.kind !== 'paper' || shape.height < height) continue;
    if (pileRows(counts, shape, room.columns) <= room.rows) return withLettering(shape, needs);
  }
  return undefined;
}

interface Props extends Omit<Pile, 'seat'> {
  readonly shape: CardShape;
  readonly columns: number;
}

export function CardPile({ cards, inPlay, shape, columns }: Props): ReactElement {
  return (
    <Box flexDirection="column" minHeight={shape.height}>
      {chunks(cards, cardsInRow(shape, columns)).map((row, index) => (
        <Box key={index} columnGap={cardGap} height={shape.height}>
          {row.map((card) => (
            <PaperCard key={card.pair} look={{ card }} shape={shape} style={inPlay} />
          ))}
        </Box>
      ))}
    </Box>
  );
}

/** The latest card, with an edge showing for each one under it. */
export function CardStack({ cards, inPlay, shape, columns }: Props): ReactElement {
  const theme = useTheme();
  const edges = '▐'.repeat(clamp(cards.length - 1, 0, columns - shape.width - 1));
  return (
    <Box height={shape.height} columnGap={cardGap}>
      <Box marginTop={1}>
        <Text {...theme.colours(palette.face.paper)}>
          {range(shape.textRows)
            .map(() => edges)
            .join('\n')}
        </Text>
      </Box>
      <PaperCard look={{ card: cards.at(-1) }} shape={shape} style={inPlay} />
    </Box>
  );
}

/** A sign for each pair: its emoji, or else its owner's shape. */
export function tokensOf({ cards, seat, inPlay }: Pile, theme: Theme): string[] {
  return cards.map((card) => {
    const isEmoji = !theme.isAscii && inPlay.kind.pictureOf(card) === card.text;
    return isEmoji ? card.text : theme.seatMark(seat);
  });
}
