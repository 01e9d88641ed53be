import type { ReactElement } from 'react';
import { at } from '../../arrays.js';
import { ownKind } from '../../decks/built-in.js';
import type { Card, Face } from '../../engine/deal.js';
import { type Answer, faceInWords, questionIn, type Quiz } from '../../learning/quiz.js';
import { tellingPicture } from '../../learning/today.js';
import type { Messages } from '../../messages/catalogues/en.js';
import { praiseLine, quizHeading, tooSoonLine } from '../../messages/quiz.js';
import type { Act, Navigation } from '../../navigation/navigation.js';
import {
  answerIn,
  giveAnswer,
  offersOneMeaning,
  sayIfKnown,
  takeOneMeaning,
  undoAnswer,
} from '../../navigation/quiz.js';
import type { ScreenOf } from '../../navigation/screens.js';
import { leaveQuiz } from '../../navigation/start.js';
import { commandFor } from '../bindings.js';
import { cardShape, fitsOnCard } from '../cards/shape.js';
import { CardRow } from '../menu/Samples.js';
import { type Button, Buttons, pressButtons } from '../parts/Buttons.js';
import type { Press } from '../parts/clicks.js';
import { Centred, Column, Frame, Gap } from '../parts/Frame.js';
import { edited, TypedLine, withTyped } from '../parts/TypedLine.js';
import { type Ui, useNavigation, useTheme, useUi, useWindow, useWording } from '../ui.js';
import { Difference } from './Difference.js';

type Props = { readonly screen: ScreenOf<'quiz'> };

/** The rows of all but the cards: the count, the typed line or the buttons, a remark, the footer and gaps. */
const rowsRoundCards = 12;
const tallestCard = 9;
const leastCardRows = 4;
const widestCard = 70;

interface SidesProps {
  readonly faces: readonly Face[];
  /** For a face that is no picture, or has no room to be one. */
  readonly inWords: (face: Face) => string;
}

/** One or both sides of the card, whole: on cards where they fit, and otherwise as text. */
function Sides({ faces, inWords }: SidesProps): ReactElement {
  const { hasPaper, tones } = useTheme();
  const { columns, rows } = useWindow();
  const kind = ownKind('words');
  const isPicture = (face: Face): boolean => hasPaper && kind.pictureOf(face) !== undefined;
  const shown = faces.map((face) => (isPicture(face) ? face : { text: inWords(face) }));
  const texts = shown.filter((face) => !isPicture(face)).map(({ text }) => text);
  const needs = {
    hasPaper,
    texts,
    isLarge: false,
    isWide: texts.length === faces.length,
    hasOwnerMark: false,
  };
  const height = Math.min(rows - rowsRoundCards, tallestCard, Math.ceil(rows / 3.5));
  const width = Math.min(Math.floor((columns - 2) / 2), widestCard);
  const shape = height >= leastCardRows ? cardShape(needs, width, height) : undefined;
  if (shape && texts.every((text) => fitsOnCard(text, shape))) {
    const cards = shown.map((face, side): Card => ({ ...face, pair: 0, side: side === 0 ? 0 : 1 }));
    return <CardRow cards={cards} kind={kind} shape={shape} />;
  }
  return (
    <>
      {faces.map((face, side) => (
        <Centred key={side} {...(side === 0 ? tones.heading : tones.good)}>
          {inWords(face)}
        </Centred>
      ))}
    </>
  );
}

function judgingButtons(
  nav: Navigation,
  screen: ScreenOf<'quiz'>,
  turned: Answer,
  t: Messages,
): Button[] {
  const judge = (isRight: boolean) => () => sayIfKnown(nav, screen, turned, isRight);
  const always = { label: t.quiz.oneMeaning, press: () => takeOneMeaning(nav, screen, turned) };
  return [
    { command: 'didNotKnow', label: t.menu.no, press: judge(false) },
    { command: 'knew', label: t.menu.yes, press: judge(true) },
    ...(offersOneMeaning(nav, screen) ? [always] : []),
  ];
}

/** What came of the last answer, or else what to do. */
function Remark({ quiz }: { readonly quiz: Quiz }): ReactElement {
  const { tones } = useTheme();
  const wording = useWording();
  const error = useNavigation((state) => state.error);
  const last = quiz.answers.at(-1);
  if (error) return <Centred bold>{error}</Centred>;
  if (!last?.isRight) {
    return (
      <Centred {...tones.muted} most={2}>
        {wording.t.quiz.howTo}
      </Centred>
    );
  }
  return (
    <Centred {...tones.good} most={2}>
      {praiseLine(last, wording)}
    </Centred>
  );
}

export function QuizScreen({ screen }: Props): ReactElement {
  const { nav, theme } = useUi();

  const { quiz, pair, turned, before, after, button } = screen;
  const wording = useWording();
  const tooSoon = tooSoonLine(questionIn(quiz), nav.host.clock.now(), wording);
  const { side } = questionIn(quiz);
  const back = at(pair, 1 - side);
  // Where something was typed, the answer's text stands over that instead.
  const showsBack = turned && (turned.typed === '' || back.picture !== undefined);
  const { t } = wording;
  const isNameSecret = !turned && tellingPicture(pair) !== undefined;
  const inWords = isNameSecret ? () => t.quiz.needsPicture : faceInWords;

  return (
    <Frame keys={turned ? 'turnedCard' : 'question'} without={[!quiz.earlier && 'undo']}>
      <Centred {...theme.tones.muted} most={2}>
        {quizHeading(quiz, wording)}
      </Centred>
      {tooSoon && !turned && <Centred {...theme.tones.bright}>{tooSoon}</Centred>}
      <Gap />
      <Column flexShrink={1} minHeight={0} overflowY="hidden">
        <Sides faces={showsBack ? [pair[side], back] : [pair[side]]} inWords={inWords} />
      </Column>
      <Gap />
      {turned ? (
        <>
          {turned.typed !== '' && <Difference answer={turned} />}
          <Gap />
          <Centred bold>{t.quiz.didYouKnow}</Centred>
          <Buttons buttons={judgingButtons(nav, screen, turned, t)} chosen={button} />
        </>
      ) : (
        <>
          <TypedLine before={before} after={after} />
          <Gap />
          <Column minHeight={2}>
            <Remark quiz={quiz} />
          </Column>
        </>
      )}
    </Frame>
  );
}

export function pressInQuiz(ui: Ui, screen: ScreenOf<'quiz'>, press: Press): ReturnType<Act> {
  const { nav } = ui;
  const { t } = nav.wording();
  const { quiz, turned, before, after } = screen;
  const command = commandFor(turned ? 'turnedCard' : 'question', press, t);
  if (command === 'leaveQuiz') return leaveQuiz(nav, screen);
  if (turned) {
    return pressButtons(ui, screen, judgingButtons(nav, screen, turned, t), command, press);
  }
  if (command === 'answer') return giveAnswer(nav, screen, answerIn(nav, quiz, before + after));
  if (command === 'undo') return undoAnswer(nav, quiz, screen.plan);
  const text =
    command === 'type'
      ? withTyped(screen, (press.text ?? '').replaceAll('\n', ' '), t)
      : edited(screen, command);
  nav.replace({ ...screen, ...text });
}
