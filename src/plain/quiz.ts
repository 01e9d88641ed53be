import type { Plan } from '../games/plan.js';
import {
  type Answer,
  faceInWords,
  hiddenFace,
  questionIn,
  questionsLeft,
  shownFace,
} from '../learning/quiz.js';
import { differenceLines, spelling } from '../messages/difference.js';
import { seatName } from '../messages/game.js';
import { answerLine, isExact, praiseLine, tooSoonLine } from '../messages/quiz.js';
import { goToMenu } from '../navigation/navigation.js';
import {
  answerIn,
  giveAnswer,
  offersOneMeaning,
  sayIfKnown,
  takeOneMeaning,
  undoAnswer,
} from '../navigation/quiz.js';
import type { ScreenOf } from '../navigation/screens.js';
import { leaveQuiz } from '../navigation/start.js';
import { commandNamed } from '../parsing/commands.js';
import { createRepeatGuard } from '../store/repeat-guard.js';
import { sentence } from '../text/safe-text.js';
import { answerTo, type Plain } from './plain.js';

type QuizScreen = ScreenOf<'quiz'>;

/** Asks a quiz's questions in lines. */
export function createQuizAsker(plain: Plain): (screen: QuizScreen) => Promise<void> {
  const { nav, dialogue } = plain;
  const repeats = createRepeatGuard<'enter'>(nav.host.clock);
  let shown: Answer | undefined;
  let lastTooSoon: string | undefined;

  /** An empty line on the heels of another line is a held or doubled Enter. A program means each one. */
  async function lineFor(question: string): Promise<string | undefined> {
    let text = await answerTo(plain, question);
    while (text === '' && nav.host.isAttended && repeats.isRepeat('enter')) {
      const reply = await dialogue.listen();
      if (reply.kind === 'ended') nav.quit();
      text = reply.kind === 'text' ? reply.text : undefined;
    }
    repeats.note('enter');
    return text;
  }

  function spellLastAnswer({ turned, quiz }: QuizScreen): void {
    const wording = nav.wording();
    const last = turned ?? quiz.answers.at(-1);
    const text = last && faceInWords(hiddenFace(last.question));
    dialogue.say(text ? `${spelling(text, wording)}.` : wording.t.quiz.nothingToSpell);
  }

  /** Gives false for a line that is no command here. */
  async function obey(screen: QuizScreen, text: string): Promise<boolean> {
    const wording = nav.wording();
    const command = commandNamed(text, wording);
    if (command === 'quit') nav.quit();
    else if (command === 'menu' && nav.host.isAttended) await goToMenu(nav);
    else if (command === 'skip' || command === 'back') await leaveQuiz(nav, screen);
    else if (command === 'undo') await undoAnswer(nav, screen.quiz, screen.plan);
    else if (command === 'spell') spellLastAnswer(screen);
    else if (command === 'help') dialogue.say(wording.t.quiz.howTo, wording.t.quiz.commands);
    else return command === 'repeat';
    return true;
  }

  async function askQuestion(screen: QuizScreen): Promise<void> {
    const { quiz } = screen;
    const wording = nav.wording();
    const { t } = wording;
    const tooSoon = tooSoonLine(questionIn(quiz), nav.host.clock.now(), wording);
    if (tooSoon && tooSoon !== lastTooSoon) dialogue.say(tooSoon);
    lastTooSoon = tooSoon ?? lastTooSoon;
    const asked = faceInWords(shownFace(questionIn(quiz)));
    const text = await lineFor(sentence(t.plain.setting(t.quiz.left(questionsLeft(quiz)), asked)));
    if (text === undefined) return;
    const answer = answerIn(nav, quiz, text);
    // The right answer may be a word such as "help".
    if (!answer.isRight && (await obey(screen, text))) return;
    if (answer.isRight) dialogue.say(isExact(answer) ? t.quiz.right : praiseLine(answer, wording));
    return giveAnswer(nav, screen, answer);
  }

  async function askIfKnown(screen: QuizScreen, turned: Answer): Promise<void> {
    const wording = nav.wording();
    const { t } = wording;
    const isOffered = offersOneMeaning(nav, screen);
    // After "spell" or "help", the answer is not said all over again.
    if (shown !== turned) {
      dialogue.say(answerLine(turned.question, wording), ...differenceLines(turned, wording));
    }
    if (shown !== turned && isOffered) dialogue.say(t.quiz.offerOneMeaning);
    shown = turned;
    const text = await lineFor(`${t.quiz.didYouKnow} ${t.quiz.yesOrNo}`);
    if (text === undefined) return;
    const command = text === '' ? 'no' : commandNamed(text, wording);
    if (command === 'repeat') shown = undefined;
    if (command === 'always' && isOffered) return takeOneMeaning(nav, screen, turned);
    if (command === 'yes' || command === 'no') {
      return sayIfKnown(nav, screen, turned, command === 'yes');
    }
    if (!(await obey(screen, text))) dialogue.say(t.plain.yesOrNo);
  }

  let introduced: Plan | undefined;
  return (screen) => {
    const { plan, quiz } = screen;
    const wording = nav.wording();
    const { t } = wording;
    if (introduced !== plan) {
      introduced = plan;
      lastTooSoon = undefined;
      const person = seatName({ name: quiz.person }, wording);
      const opening = quiz.kind === 'check' ? t.quiz.checkFor : t.quiz.quizFor;
      dialogue.say(opening(person, questionsLeft(quiz)), t.quiz.howTo, t.quiz.commands);
      repeats.note('enter');
    }
    return screen.turned ? askIfKnown(screen, screen.turned) : askQuestion(screen);
  };
}
