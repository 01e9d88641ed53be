import { range } from '../arrays.js';
import { dontKnow } from '../learning/questions.js';
import { meaningLine } from '../messages/game.js';
import type { Wording } from '../messages/wording.js';
import { answerWith, goOn, questionNumber, questionOn } from '../navigation/check.js';
import { goToMenu } from '../navigation/navigation.js';
import type { ScreenOf } from '../navigation/screens.js';
import { dealAndPlay } from '../navigation/start.js';
import { commandNamed, plainWord } from '../parsing/commands.js';
import { sentence } from '../text/safe-text.js';
import { answerTo, type Plain } from './plain.js';

function questionLines(screen: ScreenOf<'check'>, { t }: Wording): string[] {
  const { asked, choices } = questionOn(screen);
  const labels = [...choices.map(({ text }) => text), t.check.dontKnow];
  const position = t.check.position(questionNumber(screen) + 1, screen.check.questions.length);
  return [
    sentence(t.plain.setting(position, asked.text)),
    ...labels.map((label, index) => sentence(`${index + 1}. ${label}`)),
  ];
}

/** Asks the question that is showing until it is answered, or gives the right answer to it. */
export async function askQuestion(plain: Plain, screen: ScreenOf<'check'>): Promise<void> {
  const { nav, dialogue } = plain;
  const wording = nav.wording();
  const { t } = wording;
  const question = questionOn(screen);
  if (screen.isCorrecting) {
    const correction = meaningLine(question.pair, wording);
    dialogue.say(screen.answers.at(-1) === 'wrong' ? `${t.check.wrong} ${correction}` : correction);
    return goOn(nav, screen);
  }
  if (screen.answers.length === 0) dialogue.say(t.check.about, t.check.howToType);
  dialogue.say(...questionLines(screen, wording));
  const text = await answerTo(plain, t.plain.whichNumber);
  if (text === undefined) return;

  const choice = text === '' ? dontKnow : Number(plainWord(text)) - 1;
  if (choice === question.answer) dialogue.say(t.check.right);
  if (range(dontKnow + 1).includes(choice)) return answerWith(nav, screen, choice);
  const command = commandNamed(text, wording);
  if (command === 'skip') return dealAndPlay(nav, screen.check.plan);
  if (command === 'quit') return nav.quit();
  if (command === 'menu') return goToMenu(nav);
  if (command !== 'repeat') dialogue.say(t.check.howToType);
}
