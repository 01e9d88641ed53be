import { chunks, range } from '../arrays.js';
import { presets } from '../config.js';
import { label } from '../engine/coordinates.js';
import { isSolo } from '../engine/rules.js';
import { turnedCards, type View } from '../engine/view.js';
import { nameOf, scoreLine, tryVerdict } from '../messages/game.js';
import { faceLabel, type Lettering } from '../messages/lettering.js';
import { type BoardState, isComputersTurn } from '../store/board-state.js';
import { padStart, truncate, widest } from '../text/width.js';
import type { Presenter } from './presenter.js';

const rowLabelWidth = 2;

/** A line of column numbers, then a line a row, each face ending under its column's number. */
export function boardLines(
  { view, inPlay }: Pick<BoardState, 'view' | 'inPlay'>,
  lettering: Lettering,
  windowWidth = Infinity,
): string[] {
  const { rules, places } = view;
  const { columns } = rules.size;
  const faceWidth = widest(inPlay.faces.map((face) => faceLabel(face, rules, lettering)));
  const gap = faceWidth > 2 ? 2 : 1;
  const room = Math.floor((windowWidth - rowLabelWidth - 1) / columns) - gap;
  const width = Math.max(2, Math.min(faceWidth, room));
  const line = (head: string, cells: string[]): string =>
    padStart(head, rowLabelWidth) +
    cells
      .map((cell) =>
        padStart(truncate(cell, width, lettering === 'ascii' ? '~' : '…'), width + gap),
      )
      .join('');
  const cells = places.map((place) => {
    if (place.kind === 'down') return presets[rules.mode].cardBack;
    return place.kind === 'gone' ? '' : faceLabel(place.card, rules, lettering);
  });
  return [
    line(
      '',
      range(columns).map((column) => `${label(rules, column)}`),
    ),
    ...chunks(cells, columns).map((row, index) => line(`${label(rules, index)}`, row)),
  ];
}

export function createGridPresenter(lettering: Lettering, windowWidth: () => number): Presenter {
  /** Faces that the grid had to cut short are given whole beneath it. */
  function wholeFaces(view: View, board: readonly string[]): string[] {
    return turnedCards(view)
      .map((card) => faceLabel(card, view.rules, lettering))
      .filter((face) => !board.some((line) => line.includes(face)));
  }

  function caption({ view, debug }: BoardState): string[] {
    if (debug === 'layout' || view.phase.kind === 'over') return [];
    if (view.phase.kind === 'revealing') return [tryVerdict(view)];
    if (view.phase.first === undefined) return [scoreLine(view)];
    return isComputersTurn(view) ? [`${nameOf(view, view.turn)} is playing.`] : [];
  }

  function draw(table: BoardState): string[] {
    const board = boardLines(table, lettering, table.debug === 'layout' ? Infinity : windowWidth());
    return ['', ...board, ...wholeFaces(table.view, board), ...caption(table)];
  }

  return {
    lettering,
    howToPlay: ({ view: { rules } }) => [
      `Type one card a line as its row and column, such as ${label(rules, 0)} ${label(rules, Math.min(1, rules.size.columns - 1))}. Type q to quit.`,
    ],
    opening: draw,
    update: draw,
    question({ view }) {
      const which = turnedCards(view).length === 0 ? 'first' : 'second';
      const opening = isSolo(view.rules) ? 'Pick' : `${nameOf(view, view.turn)}, pick`;
      return `${opening} a ${which} card (row column):`;
    },
    answer: () => undefined,
  };
}
