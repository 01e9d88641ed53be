import { chunks, range } from '../arrays.js';
import { label, placeName, readCoordinates } from '../engine/coordinates.js';
import { turnedPlaces } from '../engine/game.js';
import { isSolo } from '../engine/rules.js';
import type { PlaceIndex } from '../engine/size.js';
import type { Place, View } from '../engine/view.js';
import { nameOf, pairsLeft, scoreLine, tryVerdict } from '../messages/game.js';
import { faceLabel } from '../messages/lettering.js';
import { counted, listed, sentence } from '../text/english.js';
import type { Presenter } from './presenter.js';

const spokenCommands = [
  { name: 'repeat', letter: 'r', does: 'says the last message again' },
  { name: 'score', letter: 's', does: 'gives the score' },
  { name: 'row', argument: 'and a number', does: 'reads that row' },
  { name: 'left', letter: 'l', does: 'lists the cards still face down' },
] as const;

function describe(view: View, place: Place | undefined): string {
  if (!place || place.kind === 'gone') return 'empty';
  if (place.kind === 'down') return 'face down';
  const face = faceLabel(place.card, view.rules, 'spoken');
  if (place.kind === 'up') return face;
  return isSolo(view.rules) ? `${face}, matched` : `${face}, matched by ${nameOf(view, place.by)}`;
}

function turnedCard(view: View, index: PlaceIndex): string {
  const place = view.places[index];
  const face = place && 'card' in place ? faceLabel(place.card, view.rules, 'spoken') : '';
  return sentence(`${placeName(view.rules, index).replace('row', 'Row')}: ${face}`);
}

const rowsOf = (view: View): Place[][] => chunks(view.places, view.rules.size.columns);

function readRow(view: View, row: number): string {
  const cards = (rowsOf(view)[row] ?? []).map((place, column) =>
    sentence(`Column ${label(view.rules, column)}: ${describe(view, place)}`),
  );
  return [`Row ${label(view.rules, row)}.`, ...cards].join(' ');
}

function whatIsLeft(view: View): string[] {
  const rows = rowsOf(view).flatMap((places, row) => {
    const columns = places.flatMap(({ kind }, column) =>
      kind === 'down' ? [`${label(view.rules, column)}`] : [],
    );
    const which = columns.length === 1 ? 'column' : 'columns';
    return columns.length === 0
      ? []
      : [`Row ${label(view.rules, row)}: ${which} ${listed(columns)}.`];
  });
  return [`${pairsLeft(view)}.`, ...rows];
}

function whoseTurn(view: View): string[] {
  if (isSolo(view.rules) || view.pairsLeft === 0) return [];
  const name = nameOf(view, view.nextTurn);
  const isAgain = view.phase.kind === 'revealing' && view.nextTurn === view.turn;
  return [isAgain ? `${name} goes again.` : `${name}'s turn.`];
}

function afterCards(view: View, places: readonly PlaceIndex[]): string[] {
  const verdict = view.phase.kind === 'revealing' ? [tryVerdict(view), ...whoseTurn(view)] : [];
  return [...places.map((place) => turnedCard(view, place)), ...verdict];
}

/** Plays in short sentences, from the same view that a screen is drawn from. */
export function createNarrator(lastMessage: () => string[]): Presenter {
  return {
    lettering: 'spoken',

    howToPlay: ({ view: { rules } }) => [
      `The board has ${counted(rules.size.rows, 'row')} and ${counted(rules.size.columns, 'column')}, ` +
        `numbered from ${label(rules, 0)}. To turn a card, type its row, a space and its column.`,
      ...spokenCommands.map((command) => {
        const form = 'letter' in command ? `or ${command.letter}` : command.argument;
        return `Typing ${command.name} ${form} ${command.does}.`;
      }),
      'Type help to hear this again, or q to quit.',
    ],

    opening({ view, debug }) {
      if (debug === 'layout') return range(view.rules.size.rows).map((row) => readRow(view, row));
      const score = view.tries > 0 ? [scoreLine(view)] : [];
      const turn = view.phase.kind === 'choosing' ? whoseTurn(view) : [];
      const said = [...score, ...turn, ...afterCards(view, turnedPlaces(view.phase))];
      return said.length > 0 ? [said.join(' ')] : [];
    },

    update({ view }) {
      const latest = turnedPlaces(view.phase).slice(-1);
      return latest.length > 0 ? [afterCards(view, latest).join(' ')] : [];
    },

    question: ({ view }) =>
      turnedPlaces(view.phase).length === 0 ? 'First card?' : 'Second card?',

    answer(line, { view }) {
      const [word = '', ...rest] = line.split(/\s+/);
      const command = spokenCommands.find(
        (known) => known.name === word || ('letter' in known && known.letter === word),
      );
      switch (command?.name) {
        case 'repeat':
          return lastMessage();
        case 'score':
          return [[scoreLine(view), ...whoseTurn(view)].join(' ')];
        case 'left':
          return whatIsLeft(view);
        case 'row': {
          const typed = readCoordinates(view.rules, rest.join(' '));
          if (typed.kind === 'place') return undefined;
          if (typed.kind === 'row') return [readRow(view, typed.row)];
          return [rest.length === 0 ? 'Type row and its number.' : typed.message];
        }
        default:
          return undefined;
      }
    },
  };
}
