import { range } from '../../arrays.js';
import { avatars } from '../../decks/emoji.js';
import { seatPaper, type Theme } from '../theme.js';
import type { PictureView } from './pictures.js';

// The pictures that are on no card: the players', and those that stand for something.

/** In fewer rows, even a bold picture is only a patch of colour. */
export const leastEmblemRows = 3;
export const tallestPlate = 9;

/** Only whoever is playing has their picture in full colour. */
export const waitingStrength = 0.6;

export type Square = Pick<PictureView, 'picture' | 'rows' | 'paper' | 'strength'>;

export function squareView(square: Square): PictureView {
  return { ...square, columns: 2 * square.rows, isFlush: true };
}

const usualSeats = [
  { seat: 0, avatar: 'rocket' },
  { seat: 1, avatar: 'rainbow' },
  { seat: 1, avatar: 'robot' },
] as const;

/** The pictures beside the usual first board. The build works these out, so that a launch need not. */
export function usualPlates(theme: Theme): PictureView[] {
  const heights = range(tallestPlate + 1).slice(leastEmblemRows);
  const looks = usualSeats.flatMap(({ seat, avatar }) =>
    [true, false].map((isLit) => ({
      picture: avatars[avatar],
      paper: seatPaper(seat, isLit, theme),
      strength: isLit ? 1 : waitingStrength,
    })),
  );
  return looks.flatMap((look) => heights.map((rows) => squareView({ ...look, rows })));
}
