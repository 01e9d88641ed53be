import { clamp, stepped } from '../arrays.js';
import type { DeckChoice } from '../decks/deck.js';
import type { Avatar } from '../decks/emoji.js';
import type { Messages } from '../messages/catalogues/en.js';
import type { Line } from '../messages/sections.js';
import type { Wording } from '../messages/wording.js';
import type { Act, Navigation, NavigationState } from '../navigation/navigation.js';
import {
  entryScreen,
  type Field,
  type Menu,
  menuScreen,
  type ScreenOf,
} from '../navigation/screens.js';
import type { Settings, Setup } from '../saves/settings.js';

/** One of the values that a setting can take. */
export interface Option {
  readonly label: string;
  readonly value?: string | undefined;
  readonly about?: string | undefined;
  /** The deck whose pictures go with it. */
  readonly deck?: DeckChoice | undefined;
  readonly avatar?: Avatar | undefined;
  readonly isCurrent: boolean;
  readonly apply: Act;
}

export interface MenuItem {
  readonly label: string;
  readonly value?: string | undefined;
  /** Further lines of the label, for where there is room. */
  readonly more?: readonly string[];
  /** Where the row is too narrow for both, the label is cut and not the value. */
  readonly keepsValue?: boolean;
  /** Shown under the menu while this entry is highlighted. */
  readonly about?: string | undefined;
  readonly deck?: DeckChoice | undefined;
  readonly avatar?: Avatar | undefined;
  /** Where there is none, choosing the entry lists its options. */
  readonly choose?: Act | undefined;
  /** Left and Right step through these. */
  readonly options?: readonly Option[];
  /** Stands above its list of options. */
  readonly question?: string;
  /** These end the list of options, and are out of reach of Left and Right. */
  readonly others?: readonly MenuItem[];
}

export interface MenuContent {
  readonly title: string;
  readonly items: readonly MenuItem[];
  /** What goes between the title and the entries, as far as there is room. */
  readonly lines?: readonly Line[];
  /** The game that it sets up, if any. */
  readonly setup?: Setup;
}

/** All that a menu is built from. Building one changes nothing. */
export interface MenuInputs {
  readonly nav: Navigation;
  readonly settings: Settings;
  /** The game that the open menus are about. */
  readonly setup: Setup;
  readonly due: NavigationState['due'];
  readonly wording: Wording;
  readonly t: Messages;
}

/** An entry that shows its current option. */
export function setting(
  label: string,
  options: readonly Option[],
  rest: Partial<MenuItem> = {},
): MenuItem {
  const current = options.find(({ isCurrent }) => isCurrent);
  return {
    label,
    options,
    value: current?.label,
    about: current?.about,
    deck: current?.deck,
    avatar: current?.avatar,
    ...rest,
  };
}

export function optionsOf<T>(
  values: readonly T[],
  current: T,
  describe: (value: T) => Omit<Option, 'isCurrent' | 'apply'>,
  apply: (value: T) => ReturnType<Act>,
): Option[] {
  return values.map((value) => ({
    ...describe(value),
    isCurrent: value === current,
    apply: () => apply(value),
  }));
}

/** Choosing it swaps its answer, with no list in between. */
export function toggle(
  label: string,
  isOn: boolean,
  t: Messages,
  apply: (isOn: boolean) => ReturnType<Act>,
): MenuItem {
  const options = optionsOf(
    [false, true],
    isOn,
    (value) => ({ label: value ? t.menu.yes : t.menu.no }),
    apply,
  );
  return setting(label, options, { choose: () => apply(!isOn) });
}

export function opening(nav: Navigation, menu: Menu): Act {
  return () => nav.push(menuScreen(menu));
}

export function asking(nav: Navigation, field: Field, text?: string): Act {
  return () => nav.push(entryScreen(field, text));
}

const currentIndex = ({ options = [] }: MenuItem): number =>
  options.findIndex(({ isCurrent }) => isCurrent);

/** Two options swap. More stop at their ends, so that no key jumps from the largest to the least. */
export function adjustItem(item: MenuItem, step: -1 | 1): ReturnType<Act> {
  const { options = [] } = item;
  const from = currentIndex(item);
  const to =
    options.length === 2 ? stepped(from, step, 2) : clamp(from + step, 0, options.length - 1);
  return to === from ? undefined : options[to]?.apply();
}

export function chooseItem(
  nav: Navigation,
  screen: ScreenOf<'menu'>,
  item: MenuItem,
  index: number,
): ReturnType<Act> {
  nav.replace({ ...screen, index });
  if (item.choose) return item.choose();
  nav.push(
    menuScreen({ name: 'options', of: screen.menu, item: index }, Math.max(0, currentIndex(item))),
  );
}
