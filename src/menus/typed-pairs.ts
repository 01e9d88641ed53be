import { limits } from '../config.js';
import type { TextPair } from '../decks/own-deck.js';
import { changeLines, lineOf, newTypedList } from '../lists/typed-lists.js';
import { readTypedLines } from '../lists/word-list.js';
import type { Navigation } from '../navigation/navigation.js';
import { entryScreen, type Field, type Screen } from '../navigation/screens.js';
import { Problem } from '../problem.js';
import { localDate } from '../system/dates.js';
import { quoted, safeLine } from '../text/safe-text.js';
import { showAfresh } from './typed-list-menu.js';

type PairsField = Extract<Field, { name: 'pairs' }>;

export async function endList(nav: Navigation, { path, pairs }: PairsField): Promise<void> {
  nav.back();
  if (!path || pairs.length === 0) return;
  nav.host.notices.tell(nav.wording().t.lists.savedIn(pairs.length, safeLine(path)));
  await showAfresh(nav, path);
}

/** Gives the list's path, once it has one. */
async function savePairs(
  nav: Navigation,
  { path: given }: PairsField,
  pairs: readonly TextPair[],
): Promise<string | undefined> {
  if (pairs.length === 0) return given;
  const path = given ?? newTypedList(nav.host.home, localDate(nav.host.clock.now()));
  await changeLines(path, (lines) => [...lines, ...pairs.map(lineOf)]);
  return path;
}

/** Every line that is a pair is saved at once, and the rest are named. No line at all ends the list. */
export async function addPairs(nav: Navigation, field: PairsField, text: string): Promise<void> {
  const { t } = nav.wording();
  const lines = text.split('\n').filter((line) => line.trim() !== '');
  if (lines.length === 0) return endList(nav, field);

  const read = await readTypedLines(lines);
  const typed = read.filter((line) => line !== undefined);
  const pairs = typed.map(({ pair }) => pair);
  const path = await savePairs(nav, field, pairs);

  const refused = lines.filter((_, index) => !read[index]);
  const toCorrect = safeLine(refused.join(' / ')).slice(0, limits.lineLength);
  nav.replace(entryScreen({ ...field, path, pairs: [...field.pairs, ...pairs] }, toCorrect));
  const leftOut = typed.flatMap((line) => line.leftOut);
  const complaints = [
    ...(refused.length > 0 ? [t.lists.notAPair(quoted(toCorrect))] : []),
    ...(leftOut.length > 0 ? [t.lists.leftOut(quoted(leftOut.join(', ')))] : []),
  ];
  if (complaints.length > 0) throw new Problem('usage', complaints.join(' '));
}

export function isTypingPairs(screen: Screen | undefined): boolean {
  return screen?.kind === 'entry' && screen.field.name === 'pairs';
}
