import { askedSides } from '../config.js';
import { firstPerson } from '../engine/seats.js';
import {
  isOneMeaningEnough,
  mayTakeAlong,
  setOneMeaning,
  takeAlong,
  wordsFor,
} from '../games/words.js';
import { countOf } from '../learning/list-progress.js';
import { missedIn, type Quiz, type QuizKind } from '../learning/quiz.js';
import { newWordsADay, workOf } from '../learning/today.js';
import { dueLine } from '../messages/lists.js';
import { answerLine, isExact, outlookLine, praiseLine, scoreOfQuiz } from '../messages/quiz.js';
import { toned } from '../messages/sections.js';
import { showPreview } from '../navigation/preview.js';
import { quizAgain, startSeenQuiz, undoAnswer } from '../navigation/quiz.js';
import type { Menu, Preview } from '../navigation/screens.js';
import { dealAndPlay } from '../navigation/start.js';
import {
  type MenuContent,
  type MenuInputs,
  type MenuItem,
  optionsOf,
  setting,
  toggle,
} from './items.js';
import { myWordsScreen } from './my-words.js';

/** With more than these, a small window cannot show them all above the entries. */
const missedAlwaysInView = 2;

/** None while some of today's are left. */
function moreNewWords({ words, ask }: Quiz, now: number): number {
  const { unasked, newToday } = workOf(words, ask, now);
  return newToday.length > 0 ? 0 : Math.min(unasked.length, newWordsADay);
}

export function quizEndMenu(
  { quiz, plan }: Extract<Menu, { name: 'quizEnd' }>,
  { nav, wording, t }: MenuInputs,
): MenuContent {
  const now = nav.host.clock.now();
  const missed = missedIn(quiz).map((question) => answerLine(question, wording));
  const last = quiz.answers.at(-1);
  const outlook = outlookLine(quiz, now, wording);
  const moreNew = moreNewWords(quiz, now);
  const isDrawn = nav.host.pace === 'animated';
  const isCheck = quiz.kind === 'check';
  const another = (label: string, kind: QuizKind): MenuItem => ({
    label,
    choose: () => quizAgain(nav, quiz, plan, kind),
  });

  const lines = [
    isDrawn && last?.isRight === true && !isExact(last) && toned('good', praiseLine(last, wording)),
    outlook !== undefined && toned('bright', outlook),
    missed.length > 0 && toned('muted', t.quiz.missed),
    ...missed,
  ];
  const items = [
    {
      label: missed.length > 0 ? t.quiz.playMissed : t.menu.play,
      choose: () => dealAndPlay(nav, plan),
    },
    missed.length > 0 && another(t.quiz.askMissed, 'missed'),
    isDrawn &&
      missed.length > missedAlwaysInView && {
        label: t.quiz.seeMissed,
        others: missed.map((label) => ({ label, choose: () => nav.back() })),
      },
    !isCheck && moreNew > 0 && another(t.quiz.moreNew(moreNew), 'more'),
    !isCheck && quiz.kind !== 'all' && another(t.quiz.askAll, 'all'),
    quiz.earlier !== undefined && { label: t.keys.undo, choose: () => undoAnswer(nav, quiz, plan) },
    { label: t.menu.done, choose: () => nav.back() },
  ];
  return {
    title: scoreOfQuiz(quiz, wording),
    lines: lines.filter((line) => line !== false),
    items: items.filter((item) => item !== false),
  };
}

export function takeAlongEntries(preview: Preview, { nav, t }: MenuInputs): MenuItem[] {
  const person = firstPerson(preview.plan.rules.seats);
  function choose(): void {
    takeAlong(nav.host, person);
    showPreview(nav, preview);
  }
  return mayTakeAlong(nav.host, person, preview.list)
    ? [{ label: t.quiz.takeAlong(t.player(1)), choose }]
    : [];
}

/** What a list's menu offers to the one who learns it. */
export function learnerEntries(preview: Preview, inputs: MenuInputs): MenuItem[] {
  const { list, plan } = preview;
  const { nav, settings, wording, t } = inputs;
  const { host } = nav;
  const person = firstPerson(plan.rules.seats);
  const words = wordsFor(host, person.name, list);
  const due = dueLine(words, settings.ask, host.clock.now(), wording);
  const quizOf = (kind: QuizKind) => () => startSeenQuiz(nav, list, plan, { kind });
  const sides = optionsOf(
    askedSides,
    settings.ask,
    (side) => ({ label: t.quiz.sides[side] }),
    (ask) => host.remember({ ask }),
  );
  const quizzes = [
    { label: t.quiz.title, value: due, choose: quizOf('today') },
    { label: t.quiz.askAll, choose: quizOf('all') },
    setting(t.quiz.shows, sides),
    toggle(t.quiz.oneMeaning, isOneMeaningEnough(host, list) ?? false, t, (isEnough) =>
      setOneMeaning(host, list, isEnough),
    ),
  ];
  const myWords = {
    label: t.myWords.title,
    value: t.stats.words.known(countOf({ words, unlisted: 0 }, 'known')),
    choose: () =>
      nav.push(myWordsScreen({ name: 'words', person: person.name, list, words, query: '' })),
  };
  return [...takeAlongEntries(preview, inputs), ...quizzes, myWords];
}
