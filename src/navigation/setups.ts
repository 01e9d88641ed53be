import { isDeepStrictEqual } from 'node:util';
import type { Rules } from '../engine/rules.js';
import type { Host } from '../games/host.js';
import { rulesAfter } from '../games/plan.js';
import { type GameKind, type Setup, setupOf, withPeople } from '../saves/settings.js';
import type { NextStep } from '../stats/advance.js';
import type { Navigation } from './navigation.js';
import { helpScreen, type Menu, type ScreenOf } from './screens.js';

export function isInMenu(nav: Navigation, name: Menu['name']): boolean {
  return nav.screens().some((screen) => screen.kind === 'menu' && screen.menu.name === name);
}

/** The kind of game that the open menus are about. Outside a setup screen, they are about word lists. */
export function openKind(nav: Navigation): GameKind {
  for (const screen of nav.screens()) {
    if (screen.kind === 'menu' && screen.menu.name === 'setup') return screen.menu.kind;
  }
  return 'words';
}

export function openSetup(nav: Navigation): Setup {
  return setupOf(nav.host.settings.getState(), openKind(nav));
}

export function changeSetup(nav: Navigation, changes: Partial<Setup>): void {
  const { setups, people } = nav.host.settings.getState();
  const setup = { ...openSetup(nav), ...changes };
  nav.host.remember({
    setups: { ...setups, [openKind(nav)]: setup },
    people: withPeople(people, setup.rules.seats),
  });
}

export function changeRules(nav: Navigation, changes: Partial<Rules>): void {
  changeSetup(nav, { rules: { ...openSetup(nav).rules, ...changes } });
}

/** A step up goes into the setup that the last game was started from. */
export function keepStep({ settings, remember }: Host, step: NextStep): void {
  const { setups, last } = settings.getState();
  const gameIn = ({ rules, deck }: Setup): unknown[] => [
    rules.mode,
    rules.size,
    rules.seats,
    deck.deck,
  ];
  const stepped = Object.entries(setups)
    .filter(([, setup]) => isDeepStrictEqual(gameIn(setup), gameIn(last)))
    .map(([kind, setup]) => [kind, { ...setup, rules: rulesAfter(setup.rules, step) }] as const);
  remember({ setups: { ...setups, ...Object.fromEntries(stepped) } });
}

/** Explains the game that is being set up, or else the one that "Play" starts. */
export function showHelp(nav: Navigation, keys: ScreenOf<'help'>['keys'] = 'game'): void {
  const isAboutOne = isInMenu(nav, 'setup') || isInMenu(nav, 'lists');
  nav.push({
    ...helpScreen(isAboutOne ? openSetup(nav) : nav.host.settings.getState().last),
    keys,
  });
}
