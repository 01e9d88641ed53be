import { isPersonAlone } from '../engine/scoring.js';
import { firstPerson } from '../engine/seats.js';
import type { Plan } from '../games/plan.js';
import { mayTakeAlong, notebookOf } from '../games/words.js';
import { accepted, wasAccepted } from '../lists/remembered-lists.js';
import type { WordList } from '../lists/word-list.js';
import type { Navigation } from './navigation.js';
import { menuScreen, type Preview, type Screen } from './screens.js';

// Nothing is read in silence: a person sees a list's pairs before it is first played or asked.

/** Where a list has not been seen, or a newly named person may want to take their progress along. */
export function needsPreview({ host }: Navigation, list: WordList, { rules }: Plan): boolean {
  if (!host.isAttended) return false;
  if (!wasAccepted(list)) return true;
  if (host.debug || !isPersonAlone(rules)) return false;
  const person = firstPerson(rules.seats);
  return mayTakeAlong(host, person, list) && !notebookOf(host, person.name);
}

/** A program has seen nothing. */
export function asSeen({ host }: Navigation, list: WordList): WordList {
  return host.isAttended ? accepted(list) : list;
}

/** The open screens, without a list's preview and all that was opened from it. */
export function screensUnderPreview(nav: Navigation): readonly Screen[] {
  const screens = nav.screens();
  const open = screens.findIndex(
    (screen) => screen.kind === 'menu' && screen.menu.name === 'preview',
  );
  return open < 0 ? screens : screens.slice(0, open);
}

export function showPreview(nav: Navigation, preview: Omit<Preview, 'name'>): void {
  // In one step, since the run ends as soon as no screen is left.
  nav.reset(...screensUnderPreview(nav), menuScreen({ ...preview, name: 'preview' }));
}

/** A preview that came up on the way has done its work, and the screen takes its place. */
export function showAfterPreview(nav: Navigation, screen: Screen): void {
  const top = nav.screen();
  const wasOnTheWay = top?.kind === 'menu' && top.menu.name === 'preview' && top.menu.onTheWayTo;
  if (wasOnTheWay) nav.replace(screen);
  else nav.push(screen);
}
