import { resolve } from 'node:path';
import type { Deck, DeckChoice } from '../decks/deck.js';
import type { Size } from '../engine/size.js';
import { rememberDeck } from '../games/open-deck.js';
import { type Plan, sizeFor } from '../games/plan.js';
import { doubtLines, isWordList, lostLines } from '../lists/word-list.js';
import { labelName } from '../messages/game.js';
import { leavesSomeOut } from '../pictures/folder.js';
import type { WindowSize } from '../system/window.js';
import type { Navigation } from './navigation.js';

// What a player is told of a deck on the way to the board.

/** Of a folder, what is left out. Of a list, the lines that gave no pair, and for a program all that is uncertain. */
function tellOfReading(nav: Navigation, deck: Deck): void {
  const { notices, settings, isAttended } = nav.host;
  const { t } = nav.wording();
  const known = settings
    .getState()
    .lists.find((list) => list.deck === resolve(deck.choice?.deck ?? ''));
  const isNews = !isAttended || !known || (isWordList(deck) && known.seen !== deck.choice.seen);
  if (!isNews) return;
  if (deck.source === 'folder' && deck.folder && leavesSomeOut(deck.folder.path)) {
    notices.tell(t.files.moreBelow(deck.name));
  }
  if (!isWordList(deck)) return;

  const { name, reading } = deck;
  for (const line of isAttended ? [] : [...doubtLines(reading), ...reading.notes]) {
    notices.tell(`${name}: ${line}`);
  }
  const lost = lostLines(reading);
  const [first] = lost;
  const say = t.lists;
  if (first) {
    notices.tell(
      `${say.skippedIn(lost.length, name)} ${say.skippedLine(first.line, say.whySkipped[first.kind])}`,
    );
  }
}

export function tellIfSmaller(nav: Navigation, plan: Plan, size = sizeFor(plan)): void {
  if (size === plan.rules.size || plan.isFamiliar) return;
  const wording = nav.wording();
  const name = labelName(plan.deck, wording);
  nav.host.notices.tell(wording.t.lists.fillsUpTo(name, wording.phrases.size(size)));
}

/** In blocks, a fine picture or a photograph needs about this much of the window. */
const roomForDetail: WindowSize = { columns: 28, rows: 10 };

/** Whether a board's pictures are drawn small, and in blocks. */
export function isCoarse({ host, store }: Navigation, { rows, columns }: Size): boolean {
  const window = host.window();
  if (!window || store.getState().hasPixels) return false;
  return (
    window.rows < rows * roomForDetail.rows || window.columns < columns * roomForDetail.columns
  );
}

/** Once and for all, where photographs have been turned up as blobs. */
export function suggestLargerWindow(nav: Navigation, size: Size): void {
  const { settings, notices, remember } = nav.host;
  if (settings.getState().hasHadWindowTip || !isCoarse(nav, size)) return;
  remember({ hasHadWindowTip: true });
  notices.tell(nav.wording().t.files.largerWindow);
}

/** Tells what is new about a deck, and remembers it as it is now read. */
export function takeUp(nav: Navigation, deck: Deck): DeckChoice | undefined {
  tellOfReading(nav, deck);
  return rememberDeck(nav.host, deck);
}
