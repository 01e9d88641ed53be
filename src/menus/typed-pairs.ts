import { limits } from '../config.js';
import { readTypedLines } from '../decks/choice.js';
import type { TextPair } from '../decks/word-list.js';
import type { Navigation } from '../navigation/navigation.js';
import { entryScreen, type Field, type Screen } from '../navigation/screens.js';
import { openList, showPreview } from '../navigation/start.js';
import { Problem } from '../problem.js';
import { addToListFile } from '../saves/typed-lists.js';
import { quoted, safeLine } from '../text/safe-text.js';

type PairsField = Extract<Field, { name: 'pairs' }>;

/**
 * Milliseconds within which the next key of a paste arrives. A terminal may not mark pasted text,
 * and an empty line in the middle of it must not end the list.
 */
export const pasteGap = 50;

async function endList(nav: Navigation, { path, pairs, use }: PairsField): Promise<void> {
  nav.back();
  if (pairs.length === 0) return;
  nav.host.notices.tell(nav.wording().t.lists.savedIn(pairs.length, safeLine(path)));
  showPreview(nav, await openList(nav, path), use);
}

function savePairs(nav: Navigation, field: PairsField, pairs: readonly TextPair[]): void {
  if (pairs.length === 0) return;
  addToListFile(field.path, pairs);
  if (field.pairs.length > 0) return;
  const list = { deck: field.path, separator: 'tab', header: false };
  nav.remember({ lists: [list, ...nav.settings().lists] });
}

/** Every line that is a pair is saved at once, and the rest are named. No line at all ends the list. */
export async function addPairs(nav: Navigation, field: PairsField, text: string): Promise<void> {
  const { t } = nav.wording();
  const lines = text.split('\n').filter((line) => line.trim() !== '');
  if (lines.length === 0) return endList(nav, field);

  const read = await readTypedLines(lines);
  const typed = read.filter((line) => line !== undefined);
  const pairs = typed.map(({ pair }) => pair);
  savePairs(nav, field, pairs);

  const refused = lines.filter((_, index) => !read[index]);
  const toCorrect = safeLine(refused.join(' / ')).slice(0, limits.lineLength);
  nav.replace(entryScreen({ ...field, pairs: [...field.pairs, ...pairs] }, toCorrect));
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
