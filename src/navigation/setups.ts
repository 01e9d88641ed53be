import type { Rules } from '../engine/rules.js';
import { familySetup, type GameSetup, type Settings } from '../saves/settings.js';
import type { Navigation } from './navigation.js';
import type { Menu } from './screens.js';

// Two games are remembered: the usual one, and the family's. The same menus change either.

export function isInMenu(nav: Navigation, name: Menu['name']): boolean {
  return nav.screens().some((screen) => screen.kind === 'menu' && screen.menu.name === name);
}

/** The game that the open menus are about. */
export function openSetup(
  nav: Navigation,
  settings: Settings = nav.host.settings.getState(),
): GameSetup {
  return isInMenu(nav, 'family') ? familySetup(settings) : settings;
}

export function changeSetup(nav: Navigation, changes: Partial<GameSetup>): void {
  const family = { ...familySetup(nav.host.settings.getState()), ...changes };
  nav.host.remember(isInMenu(nav, 'family') ? { family } : changes);
}

export function changeRules(nav: Navigation, changes: Partial<Rules>): void {
  changeSetup(nav, { rules: { ...openSetup(nav).rules, ...changes } });
}

export function isSettingUp(nav: Navigation): boolean {
  return isInMenu(nav, 'setup') || isInMenu(nav, 'family');
}

export function backToSetup(nav: Navigation): void {
  nav.backTo('setup', 'family');
}
