import { sectionLines } from '../../messages/lettering.js';
import { statsSections } from '../../messages/stats.js';
import { statsOf } from '../../progress/stats.js';
import { chooseDisplay, type DisplayFlags } from '../display.js';
import { openLibrary, outputWidth, printJson, printProse, systemClock } from '../system.js';

export function stats(flags: DisplayFlags & { json?: boolean }): void {
  const figures = statsOf(openLibrary(), systemClock.now());
  if (flags.json) printJson(figures);
  else
    printProse(sectionLines(statsSections(figures, chooseDisplay(flags).lettering, outputWidth())));
}
