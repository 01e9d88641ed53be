import { setImmediate as nextTurnOfTheLoop } from 'node:timers/promises';
import { filesLearnt } from '../learning/list-progress.js';
import { workOf } from '../learning/today.js';
import { wordsOf } from '../learning/words.js';
import type { Host } from './host.js';
import { listFiles, notebooksFor } from './words.js';

/** What one person has to do today in one list. */
export interface DueList {
  readonly person: string;
  readonly path: string;
  readonly due: number;
  readonly unmet: number;
}

/** For everyone, in each list that they have begun. It pauses between lists, so that keys are not held up. */
export async function dueLists(host: Host): Promise<DueList[]> {
  await nextTurnOfTheLoop();
  const notebooks = [...notebooksFor(host).values()];
  const files = await listFiles(host, notebooks);
  const lists: DueList[] = [];
  for (const notebook of notebooks) {
    for (const file of filesLearnt(notebook, files)) {
      await nextTurnOfTheLoop();
      const words = wordsOf(notebook, file);
      if (words.every(({ notes }) => notes.length === 0)) continue;
      const { due, newToday } = workOf(words, host.settings.getState().ask, host.clock.now());
      lists.push({
        person: notebook.person,
        path: file.choice.deck,
        due: due.length,
        unmet: newToday.length,
      });
    }
  }
  return lists.sort((a, b) => b.due - a.due);
}
