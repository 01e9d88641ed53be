import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Card } from '../../engine/deal.js';
import type { SeatIndex } from '../../engine/seats.js';
import type { FacesInPlay } from '../../store/board-state.js';
import type { WindowSize } from '../../system/window.js';
import { leastEmblemRows } from '../pictures/squares.js';
import type {} from '../terminal/cells.js';
import type { Colour } from '../terminal/colours.js';
import type { Theme } from '../theme.js';
import { PaperCard } from './PaperCard.js';
import { cardGap, type CardShape, cardShape, withLettering } from './shape.js';

/** The pairs that someone has won: one card for each. */
interface Pile {
  readonly cards: readonly Card[];
  readonly seat: SeatIndex;
  readonly inPlay: FacesInPlay;
}

/** The room that so many cards take, in rows of at most these columns. */
export function pileSize(count: number, shape: CardShape, columns: number): WindowSize {
  const pitch = shape.width + cardGap;
  const rows = Math.ceil(count / Math.floor((columns + cardGap) / pitch));
  return { columns: Math.ceil(count / rows) * pitch - cardGap, rows: rows * shape.height };
}

function pictureCard(height: number): CardShape {
  const width = 2 * height - 1;
  return { kind: 'paper', width, height, textWidth: width, textRows: height - 1, isInPile: true };
}

/** The largest cards of which so many fit side by side, if any do. Words have none. */
export function pileShape(
  count: number,
  { kind, faces }: FacesInPlay,
  room: WindowSize,
  tallestCard: number,
): CardShape | undefined {
  const arePictures = kind.matching === 'names' || faces.every((face) => kind.pictureOf(face));
  if (!arePictures && !kind.isLarge) return undefined;
  const texts = arePictures ? [] : faces.map(({ text }) => text);
  const needs = { hasPaper: true, texts, isLarge: kind.isLarge, hasOwnerMark: false };
  const leastRows = arePictures ? leastEmblemRows : 2;
  for (let height = Math.min(room.rows, tallestCard); height >= leastRows; height--) {
    const shape = arePictures
      ? pictureCard(height)
      : cardShape(needs, room.columns + cardGap, height);
    if (shape?.kind !== 'paper' || shape.height < height || shape.width > room.columns) continue;
    if (pileSize(count, shape, room.columns).rows <= room.rows) return withLettering(shape, needs);
  }
  return undefined;
}

interface Props extends Omit<Pile, 'seat'> {
  readonly shape: CardShape;
  /** The colour that they lie on. */
  readonly paper: Colour;
}

export function CardPile({ cards, inPlay, shape, paper }: Props): ReactElement {
  return (
    <Box flexWrap="wrap" columnGap={cardGap} alignItems="flex-start" flexShrink={1}>
      {cards.map((card) => (
        <PaperCard key={card.pair} look={{ card, behind: paper }} shape={shape} style={inPlay} />
      ))}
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
