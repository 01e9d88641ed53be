import { chunks, range } from '../arrays.js';
import { presets } from '../config.js';
import { label } from '../engine/rules.js';
import { turnedCards } from '../engine/view.js';
import {
  faceLabel,
  factLine,
  hintLines,
  isRetrying,
  meaningLine,
  nameOf,
  scoreLine,
  tryVerdict,
} from '../messages/game.js';
import type { Wording } from '../messages/wording.js';
import { type BoardState, isComputersTurn, missedMeanings } from '../store/board-state.js';
import type { GameState } from '../store/game-store.js';
import { padStart, truncate, widest } from '../text/width.js';
import type { Presenter } from './plain.js';

const rowLabelWidth = 2;

/** A line of column numbers, then a line a row, each face ending under its column's number. */
export function boardLines(
  { view, inPlay }: Pick<BoardState, 'view' | 'inPlay'>,
  wording: Wording,
  windowWidth = Infinity,
): string[] {
  const { rules, places } = view;
  const { columns } = rules.size;
  const faceWidth = widest(inPlay.faces.map((face) => faceLabel(face, inPlay, wording)));
  const gap = faceWidth > 2 ? 2 : 1;
  const room = Math.floor((windowWidth - rowLabelWidth - 1) / columns) - gap;
  const width = Math.max(2, Math.min(faceWidth, room));
  const ellipsis = wording.lettering === 'ascii' ? '~' : '…';
  const line = (head: string, cells: string[]): string =>
    padStart(head, rowLabelWidth) +
    cells.map((cell) => padStart(truncate(cell, width, ellipsis), width + gap)).join('');
  const cells = places.map((place) => {
    if (place.kind === 'down') return presets[rules.mode].cardBack;
    return place.kind === 'gone' ? '' : faceLabel(place.card, inPlay, wording);
  });
  const numbers = range(columns).map((column) => `${label(rules, column)}`);
  return [
    line('', numbers),
    ...chunks(cells, columns).map((row, index) => line(`${label(rules, index)}`, row)),
  ];
}

export function createGridPresenter(
  wording: Wording,
  windowWidth: () => number | undefined,
): Presenter {
  const { t } = wording;

  /** Faces that the grid had to cut short are given whole beneath it. */
  function wholeFaces({ view, inPlay }: GameState, board: readonly string[]): string[] {
    return turnedCards(view)
      .map((card) => faceLabel(card, inPlay, wording))
      .filter((face) => !board.some((line) => line.includes(face)));
  }

  function caption(game: GameState): string[] {
    const { view, stage } = game;
    if (stage === 'layout' || view.phase.kind === 'over') return [];
    if (view.phase.kind === 'revealing') {
      const meanings = missedMeanings(game).map((pair) => meaningLine(pair, wording));
      const remark = isRetrying(view) ? t.tryOnceMore : factLine(game, wording);
      return [tryVerdict(view, wording), ...meanings, ...(remark ? [remark] : [])];
    }
    if (view.phase.first === undefined) {
      return [scoreLine(view, wording), ...hintLines(game, wording)];
    }
    return isComputersTurn(view)
      ? [t.isPlaying(nameOf(view.rules, view.turn, wording))]
      : hintLines(game, wording);
  }

  function draw(game: GameState): string[] {
    const board = boardLines(game, wording, game.stage === 'layout' ? Infinity : windowWidth());
    return ['', ...board, ...wholeFaces(game, board), ...caption(game)];
  }

  return {
    howToPlay: ({ view: { rules } }) => [
      t.plain.howToType(label(rules, 0), label(rules, Math.min(1, rules.size.columns - 1))),
    ],
    moreHelp: [t.plain.commands],
    introduction: (title, rule, help) => [title, ...(help ?? [rule])],
    opening: draw,
    update: draw,
    question({ view }) {
      const which = turnedCards(view).length === 0 ? 'first' : 'second';
      return view.rules.seats.length === 1
        ? t.plain.pick[which]
        : t.plain.namePick[which](nameOf(view.rules, view.turn, wording));
    },
  };
}
