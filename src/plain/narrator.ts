import { at, chunks, range } from '../arrays.js';
import { turnedPlaces } from '../engine/game.js';
import { label, labelsOf } from '../engine/rules.js';
import { scoringOf } from '../engine/scoring.js';
import type { PlaceIndex } from '../engine/size.js';
import type { Place, View } from '../engine/view.js';
import type { Host } from '../games/host.js';
import {
  faceLabel,
  hintLines,
  meaningLine,
  nameOf,
  scoreLine,
  tryVerdict,
} from '../messages/game.js';
import type { Wording } from '../messages/wording.js';
import { missedMeanings } from '../store/board-state.js';
import type { GameState } from '../store/game-store.js';
import { sentence } from '../text/safe-text.js';
import type { Presenter } from './plain.js';

function describe({ view: { rules }, inPlay }: GameState, place: Place, wording: Wording): string {
  const say = wording.t.spoken;
  if (place.kind === 'gone' || place.kind === 'down') return say[place.kind];
  const face = faceLabel(place.card, inPlay, wording);
  if (place.kind === 'up') return face;
  return scoringOf(rules) === 'contest'
    ? say.matchedBy(face, nameOf(rules, place.by, wording))
    : say.matched(face);
}

const rowsOf = (view: View): Place[][] => chunks(view.places, view.rules.size.columns);

export function readRow(game: GameState, row: number, wording: Wording): string {
  const { view } = game;
  const say = wording.t.spoken;
  const cards = at(rowsOf(view), row).map((place, column) =>
    sentence(say.column(label(view.rules, column), describe(game, place, wording))),
  );
  return [say.row(label(view.rules, row)), ...cards].join(' ');
}

export function whatIsLeft(view: View, { t: { spoken: say } }: Wording): string[] {
  if (view.places.every(({ kind }) => kind === 'down')) return [say.allCards(view.places.length)];
  const rows = rowsOf(view).flatMap((places, row) => {
    const columns = places.flatMap(({ kind }, column) =>
      kind === 'down' ? label(view.rules, column) : [],
    );
    if (columns.length === 0) return [];
    return columns.length === places.length
      ? say.wholeRow(label(view.rules, row))
      : say.columnsLeft(label(view.rules, row), columns);
  });
  return [say.pairsLeft(view.pairsLeft), ...rows];
}

export function whoseTurn(view: View, wording: Wording): string[] {
  const say = wording.t.spoken;
  if (view.rules.seats.length === 1 || view.pairsLeft === 0) return [];
  const isAgain = view.phase.kind === 'revealing' && view.nextTurn === view.turn;
  return [(isAgain ? say.goesAgain : say.turnOf)(nameOf(view.rules, view.nextTurn, wording))];
}

/** Plays in short sentences, from the same view that a screen is drawn from. */
export function createNarrator(wording: Wording, host: Host): Presenter {
  const say = wording.t.spoken;

  function afterCards(game: GameState, places: readonly PlaceIndex[]): string[] {
    const { view } = game;
    const cards = places.map((index) => {
      const place = at(view.places, index);
      const face = 'card' in place ? faceLabel(place.card, game.inPlay, wording) : '';
      return sentence(say.card(...labelsOf(view.rules, index), face));
    });
    if (view.phase.kind !== 'revealing') return [...cards, ...hintLines(game, wording)];
    const meanings = missedMeanings(game).map((pair) => meaningLine(pair, wording));
    return [...cards, tryVerdict(view, wording), ...meanings, ...whoseTurn(view, wording)];
  }

  const inOneLine = (sentences: string[]): string[] =>
    sentences.length > 0 ? [sentences.join(' ')] : [];

  return {
    howToPlay: ({ view: { rules } }) => [
      say.board(rules.size.rows, rules.size.columns, label(rules, 0)),
      ...say.commands,
    ],
    moreHelp: [],

    // By ear the whole introduction is long, so it is given once and for all.
    introduction(title, rule, help) {
      if (!help) return [`${title} ${rule}`];
      if (host.settings.getState().hasHeardIntroduction) return [`${title} ${say.forHelp}`];
      host.remember({ hasHeardIntroduction: true });
      return [title, ...help];
    },

    opening(game) {
      const { view, stage } = game;
      if (stage === 'layout') {
        return range(view.rules.size.rows).map((row) => readRow(game, row, wording));
      }
      const score = view.tries > 0 ? [scoreLine(view, wording)] : [];
      const turn = view.phase.kind === 'choosing' ? whoseTurn(view, wording) : [];
      return inOneLine([...score, ...turn, ...afterCards(game, turnedPlaces(view.phase))]);
    },

    update: (game) => inOneLine(afterCards(game, turnedPlaces(game.view.phase).slice(-1))),
    question: ({ view }) =>
      turnedPlaces(view.phase).length === 0 ? say.firstCard : say.secondCard,
  };
}
