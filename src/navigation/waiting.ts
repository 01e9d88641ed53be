import type { Deck, PairReader } from '../decks/deck.js';
import { faultLine } from '../messages/game.js';
import { canReadImages } from '../pictures/decoding.js';
import { pairReader, type PassedOver } from '../pictures/read-pictures.js';
import { Problem } from '../problem.js';
import type { Navigation } from './navigation.js';

// The wait for picture files, on the way to a board or a question.

/** Milliseconds of waiting after which progress is shown. */
const noticeableWait = 400;
/** `memory deck` names the rest. */
const mostFilesNamed = 4;

function tellOfPassedOver(nav: Navigation, passed: readonly PassedOver[]): void {
  const { t } = nav.wording();
  const { tell } = nav.host.notices;
  for (const { file, fault } of passed.slice(0, mostFilesNamed)) tell(faultLine(file, fault, t));
  if (passed.length > mostFilesNamed) tell(t.files.andMore(passed.length - mostFilesNamed));
}

/**
 * Does work that reads about `count` of a deck's pairs, and shows how far it has come. The work gives
 * nothing where it finds no usable pair, and this gives nothing where the player stops it.
 */
export async function withPictures<T>(
  nav: Navigation,
  deck: Deck,
  count: number,
  work: (read?: PairReader) => Promise<T | undefined>,
): Promise<T | undefined> {
  if (!deck.folder) return work();
  const { clock, copies } = nav.host;
  const { t } = nav.wording();
  if (deck.source === 'folder' && !(await canReadImages())) {
    throw new Problem('file', faultLine(deck.name, 'noDecoder', t));
  }
  const signal = nav.beginWait();
  const passed: PassedOver[] = [];
  const readPair = pairReader(deck.folder, copies, {
    signal,
    onPassedOver: (one) => passed.push(one),
  });
  let usable = 0;
  let isShown = false;

  function showProgress(): void {
    const done = Math.min(usable, count);
    if (!isShown) return;
    nav.setProgress(
      passed.length > 0
        ? t.files.readingPast(done, count, passed.length)
        : t.files.reading(done, count),
    );
  }

  const cancelTimer = clock.after(noticeableWait, () => {
    isShown = true;
    showProgress();
  });
  try {
    const result = await work(async (pair) => {
      const read = await readPair(pair);
      if (read) usable++;
      showProgress();
      return read;
    });
    if (result !== undefined) return result;
    const first = passed.shift();
    const why = first ? ` ${faultLine(first.file, first.fault, t)}` : '';
    throw new Problem('file', t.files.noneUsable(deck.name) + why);
  } catch (error) {
    if (signal.aborted) return undefined;
    throw error;
  } finally {
    cancelTimer();
    isShown = false;
    nav.setProgress(undefined);
    tellOfPassedOver(nav, passed);
  }
}
