import type { Rules } from '../../engine/rules.js';
import type { EntryScreen, MenuItem, MenuScreen } from '../screens.js';
import type { Ui } from '../ui.js';

export function menu(content: MenuScreen['content'], index = 0): MenuScreen {
  return { kind: 'menu', content, index: Math.max(0, index) };
}

export function entry(title: string, about: string, submit: EntryScreen['submit']): EntryScreen {
  return { kind: 'entry', title, about, text: '', submit };
}

export function changeRules(ui: Ui, changes: Partial<Rules>): void {
  ui.remember({ rules: { ...ui.store.getState().settings.rules, ...changes } });
}

export interface Choice extends Pick<MenuItem, 'label' | 'value' | 'about'> {
  readonly isCurrent: boolean;
  readonly apply: () => void;
}

/** A last entry for what the list does not offer, which is then typed. */
export interface TypedChoice {
  readonly label: string;
  readonly title: string;
  readonly about: string;
  /** `close` goes back past the list, once the text has been dealt with. */
  readonly apply: (text: string, close: () => void) => void | Promise<void>;
}

/** A list to pick one thing from. It opens on the current one, and picking goes back. */
export function chooser(
  ui: Ui,
  title: string,
  choices: readonly Choice[],
  typed?: TypedChoice,
): MenuScreen {
  const items = choices.map(({ apply, ...item }): MenuItem => ({
    ...item,
    choose() {
      apply();
      ui.back();
    },
  }));
  if (typed) {
    const submit: EntryScreen['submit'] = (text) => typed.apply(text, () => ui.back(2));
    items.push({
      label: typed.label,
      about: typed.about,
      choose: () => ui.push(entry(typed.title, typed.about, submit)),
    });
  }
  const current = choices.findIndex(({ isCurrent }) => isCurrent);
  return menu(() => ({ title, items }), current < 0 && typed ? choices.length : current);
}
