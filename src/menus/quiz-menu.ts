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
import { firstAnswers, type QuizKind } from '../learning/quiz.js';
import { accepted } from '../lists/word-list.js';
import { dueLine } from '../messages/lists.js';
import { isExact, praiseLine, scoreOfQuiz } from '../messages/quiz.js';
import { quizAgain, startQuiz, undoAnswer } from '../navigation/quiz.js';
import { type Menu, menuScreen, type Preview } from '../navigation/screens.js';
import { dealAndPlay } from '../navigation/start.js';
import {
  type MenuContent,
  type MenuInputs,
  type MenuItem,
  opening,
  optionsOf,
  setting,
  toggle,
} from './items.js';

export function quizEndMenu(
  { quiz, plan }: Extract<Menu, { name: 'quizEnd' }>,
  { nav, wording, t }: MenuInputs,
): MenuContent {
  const { kind, earlier } = quiz;
  const missed = firstAnswers(quiz).filter(({ isRight }) => !isRight);
  const last = quiz.answers.at(-1);
  const play = {
    label: missed.length > 0 ? t.quiz.playMissed : t.menu.play,
    about: last?.isRight && !isExact(last) ? praiseLine(last, wording) : undefined,
    choose: () => dealAndPlay(nav, plan),
  };
  const askAll = {
    label: t.quiz.askAll,
    choose: () => quizAgain(nav, quiz, plan, 'all'),
  };
  const items = [
    play,
    ...(earlier ? [{ label: t.keys.undo, choose: () => undoAnswer(nav, quiz, plan) }] : []),
    ...(kind === 'today' ? [askAll] : []),
    { label: t.menu.done, choose: () => nav.back() },
  ];
  return { title: scoreOfQuiz(quiz, wording), items };
}

/** What a list's menu offers to the one who learns it. */
export function learnerEntries(
  { list, plan }: Preview,
  { nav, settings, wording, t }: MenuInputs,
): MenuItem[] {
  const { host } = nav;
  const person = firstPerson(plan.rules.seats);
  const words = wordsFor(host, person.name, list);
  const due = dueLine(words, settings.ask, host.clock.now(), wording);
  const quizOf = (kind: QuizKind) => () => startQuiz(nav, accepted(list), plan, kind);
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
  const offer = {
    label: t.quiz.takeAlong(t.player(1)),
    choose() {
      takeAlong(host, person);
      nav.replace(menuScreen({ name: 'preview', list, plan }));
    },
  };
  const myWords = {
    label: t.myWords.title,
    value: t.stats.words.known(countOf({ words, unlisted: 0 }, 'known')),
    choose: opening(nav, { name: 'words', person: person.name, list }),
  };
  return [...(mayTakeAlong(host, person, list) ? [offer] : []), ...quizzes, myWords];
}
