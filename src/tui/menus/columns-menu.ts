import type { TextColumn } from '../../decks/file/reading.js';
import { safeLine } from '../../text/safe-text.js';
import type { MenuItem, MenuScreen } from '../screens.js';
import type { Ui } from '../ui.js';
import { menu } from './builders.js';

/** Asks which column of a word list goes on each side, and answers as `--columns` is written. */
export function columnsMenu(
  ui: Ui,
  columns: readonly TextColumn[],
  onChosen: (columns: string) => void,
): MenuScreen {
  const itemsFor = (offered: readonly TextColumn[], choose: (column: number) => void): MenuItem[] =>
    offered.map(({ number, name, example }) => ({
      label: name ? safeLine(name) : `Column ${number}`,
      value: example,
      choose: () => choose(number),
    }));

  function chooseBack(front: number): void {
    const finish = (back: number | 'last'): void => onChosen(`${front},${back}`);
    const items = [
      ...itemsFor(
        columns.filter(({ number }) => number !== front),
        finish,
      ),
      {
        label: "Each row's last",
        about: 'For rows of different lengths.',
        choose: () => finish('last'),
      },
    ];
    ui.replace(menu(() => ({ title: 'Which column is on its twin?', items })));
  }

  return menu(() => ({
    title: 'Which column is on one card?',
    items: itemsFor(columns, chooseBack),
  }));
}
