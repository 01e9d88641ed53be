import type { AskedSide } from '../config.js';
import { writtenFace } from '../decks/kinds.js';
import { countOf, hardestIn, type ListProgress } from '../learning/list-progress.js';
import { isAnswer, isFromGame } from '../learning/notes.js';
import { canBeAsked, workOf } from '../learning/today.js';
import type { Word } from '../learning/words.js';
import { barWidth, signsFor } from './bars.js';
import { seatName } from './game.js';
import type { Line, Section } from './sections.js';
import type { Wording } from './wording.js';

type Words = Pick<ListProgress, 'words' | 'unlisted'>;

/** One bar: the words known, those being learnt, and those not yet met. */
function meter(list: Words, wording: Wording): Line {
  const signs = signsFor(wording);
  const known = countOf(list, 'known');
  const met = known + countOf(list, 'learning');
  const all = Math.max(1, met + countOf(list, 'new'));
  const endOf = (count: number): number => Math.ceil((count / all) * barWidth);
  return [
    { text: signs.full.repeat(endOf(known)), tone: 'good' },
    { text: signs.partial.repeat(endOf(met) - endOf(known)), tone: 'bright' },
    { text: signs.empty.repeat(barWidth - endOf(met)), tone: 'muted' },
  ];
}

export function countsLine(list: Words, { t }: Wording): string {
  const say = t.stats.words;
  const aside = countOf(list, 'aside');
  const parts = [
    say.known(countOf(list, 'known')),
    say.learning(countOf(list, 'learning')),
    say.unmet(countOf(list, 'new')),
    aside > 0 && say.aside(aside),
  ];
  return `${parts.filter(Boolean).join(', ')}.`;
}

export function dueLine(
  words: readonly Word[],
  ask: AskedSide,
  now: number,
  { t }: Wording,
): string {
  const { due, newToday } = workOf(words, ask, now);
  return t.quiz.dueToday(due.length, newToday.length);
}

/** Games alone make no word known, which someone who has only played needs to be told. */
function awaitsAQuiz({ words }: Words): boolean {
  const isMet = ({ pair, notes }: Word): boolean => notes.some(isFromGame) && canBeAsked(pair);
  return words.some(isMet) && !words.some(({ notes }) => notes.some(isAnswer));
}

/** Lists that share a name are told apart by their folders. */
export function listSections(lists: readonly ListProgress[], wording: Wording): Section[] {
  const { t, phrases } = wording;
  return lists.map((list) => {
    const { name, folder, player } = list;
    const isShared = lists.some((other) => other.name === name && other.folder !== folder);
    const title = phrases.fileName(name) + (isShared && folder ? ` (${folder})` : '');
    const words = hardestIn(list).map(([front]) => writtenFace(front));
    return {
      heading: t.stats.listOf(seatName({ name: player }, wording), title),
      lines: [
        ...phrases.either([meter(list, wording)], []),
        countsLine(list, wording),
        ...(awaitsAQuiz(list) ? [t.stats.quizConfirms] : []),
        ...(words.length > 0 ? [t.stats.hardest(words)] : []),
      ],
    };
  });
}
