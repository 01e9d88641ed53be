import { presetRules, type Rules } from '../engine/rules.js';
import { isNamed } from '../engine/seats.js';
import type { GameSetup, Settings } from '../saves/settings.js';
import type { Navigation } from './navigation.js';
import type { Menu } from './screens.js';

// Two games are remembered: the usual one, and the family's. The same menus change either.

export const familyDeck = { deck: 'animals' };

/** It starts from the names that the game already has. Going again makes for far fewer draws. */
export function familySetup({ family, rules }: Settings): GameSetup {
  if (family) return family;
  const usual = presetRules('classic');
  const isFamily = rules.seats.length > 1 && rules.seats.some(isNamed);
  return {
    rules: { ...usual, seats: isFamily ? rules.seats : usual.seats, goAgain: true },
    deck: familyDeck,
  };
}

export function isInMenu(nav: Navigation, name: Menu['name']): boolean {
  return nav.screens().some((screen) => screen.kind === 'menu' && screen.menu.name === name);
}

/** The game that the open menus are about. */
export function openSetup(nav: Navigation, settings: Settings = nav.settings()): GameSetup {
  return isInMenu(nav, 'family') ? familySetup(settings) : settings;
}

export function changeSetup(nav: Navigation, changes: Partial<GameSetup>): void {
  const family = { ...familySetup(nav.settings()), ...changes };
  nav.remember(isInMenu(nav, 'family') ? { family } : changes);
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
