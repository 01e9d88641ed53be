import { homedir } from 'node:os';
import { builtInDecks } from '../../decks/built-in.js';
import { type DeckChoice, openDeck, rememberedChoice } from '../../decks/choice.js';
import type { Deck } from '../../decks/deck.js';
import { seededRandom } from '../../engine/random.js';
import { sizeHolding, sizeLabel } from '../../engine/size.js';
import { faceLabel } from '../../messages/lettering.js';
import { Problem } from '../../problem.js';
import type { Settings } from '../../saves/settings.js';
import type { MenuScreen } from '../screens.js';
import type { Ui } from '../ui.js';
import { chooser } from './builders.js';
import { columnsMenu } from './columns-menu.js';

function preview(ui: Ui, deck: Deck, { rules }: Settings): string {
  const pairs = deck.pick(5, seededRandom('preview')).map((pair) => {
    const faces = pair.map((face) => faceLabel(face, rules, ui.theme.lettering));
    return [...new Set(faces)].join('=');
  });
  return pairs.join('  ');
}

/** A file dropped on a terminal arrives quoted or escaped, and no shell is there to expand `~`. */
function typedPath(text: string): string {
  const path = text
    .trim()
    .replace(/^(["'])(.*)\1$/, '$2')
    .replace(/\\ /g, ' ');
  if (path === '') throw new Problem('usage', 'Type the path of a file.');
  return path.replace(/^~(?=[/\\])/, () => homedir());
}

export function deckMenu(ui: Ui, settings: Settings): MenuScreen {
  const choices = builtInDecks.map((deck) => ({
    label: deck.name,
    value: `up to ${sizeLabel(sizeHolding(deck.capacity))}`,
    about: preview(ui, deck, settings),
    isCurrent: deck.name === settings.deck.deck,
    apply: () => ui.remember({ deck: { deck: deck.name } }),
  }));
  return chooser(ui, 'Deck', choices, {
    label: 'Your own word list',
    title: 'Word list',
    about: 'Type the path of a CSV, TSV, Anki or Quizlet text file.',
    async apply(text, close) {
      const settle = (deck: DeckChoice): void => {
        ui.remember({ deck });
        close();
      };
      const deck = rememberedChoice({ deck: typedPath(text) });
      const columns = (await openDeck(deck)).reading?.textColumns ?? [];
      if (columns.length <= 2) settle(deck);
      else ui.replace(columnsMenu(ui, columns, (chosen) => settle({ ...deck, columns: chosen })));
    },
  });
}
