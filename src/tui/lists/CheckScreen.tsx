import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { stepped } from '../../arrays.js';
import { ownKind } from '../../decks/built-in.js';
import type { Face } from '../../engine/deal.js';
import { dontKnow } from '../../learning/questions.js';
import { meaningLine } from '../../messages/game.js';
import { answerWith, goOn, questionOn } from '../../navigation/check.js';
import type { Act } from '../../navigation/navigation.js';
import type { ScreenOf } from '../../navigation/screens.js';
import { dealAndPlay } from '../../navigation/start.js';
import { commandFor } from '../bindings.js';
import { cardShape } from '../cards/shape.js';
import { Items } from '../menu/Items.js';
import { CardRow } from '../menu/Samples.js';
import type { Press } from '../parts/clicks.js';
import { Centred, Column, Frame, Gap } from '../parts/Frame.js';
import { type Ui, useNavigation, useTheme, useWindow, useWording } from '../ui.js';

const cardRows = 6;
const widestCard = 44;
/** A window this tall has room for the word on a card. */
const rowsForCard = 20;

/** A dot for each question, which shows how it went. */
function Dots({ check, answers }: ScreenOf<'check'>): ReactElement {
  const { tones, isAscii } = useTheme();
  const signs = isAscii
    ? { right: '+', missed: '-', open: '.' }
    : { right: '●', missed: '○', open: '·' };
  return (
    <Box columnGap={1} flexShrink={0}>
      {check.questions.map((_, number) => {
        const answer = answers[number];
        if (answer === 'right') {
          return (
            <Text key={number} {...tones.good}>
              {signs.right}
            </Text>
          );
        }
        return (
          <Text key={number} {...tones.muted}>
            {answer ? signs.missed : signs.open}
          </Text>
        );
      })}
    </Box>
  );
}

function Word({ face }: { readonly face: Face }): ReactElement {
  const { hasPaper, tones } = useTheme();
  const { columns, rows } = useWindow();
  const kind = ownKind('words');
  const isPicture = hasPaper && kind.pictureOf(face) !== undefined;
  const needs = {
    hasPaper,
    texts: [face.text],
    isLarge: false,
    isWide: !isPicture,
    hasOwnerMark: false,
  };
  const shape =
    rows >= rowsForCard && cardShape(needs, Math.min(columns - 2, widestCard), cardRows);
  if (shape) return <CardRow cards={[{ ...face, pair: 0, side: 0 }]} kind={kind} shape={shape} />;
  return (
    <Centred {...tones.bright} most={2}>
      {face.text}
    </Centred>
  );
}

/** What came of the last answer, or before the first, what this is. */
function LastAnswer({ check, answers, isCorrecting }: ScreenOf<'check'>): ReactElement {
  const { tones } = useTheme();
  const wording = useWording();
  const { t } = wording;
  const last = check.questions[answers.length - 1];
  const meaning = last ? meaningLine(last.pair, wording) : '';
  const answer = answers.at(-1);
  if (answer === 'right') {
    return <Centred {...tones.good} most={2}>{`${t.check.right} ${meaning}`}</Centred>;
  }
  if (!isCorrecting) {
    return (
      <Centred {...tones.muted} most={2}>
        {answer ? '' : t.check.about}
      </Centred>
    );
  }
  return (
    <Centred bold most={2}>
      {answer === 'wrong' ? `${t.check.wrong} ${meaning}` : meaning}
    </Centred>
  );
}

/** After a miss, the right answer and a wrong one have signs in place of their numbers. */
function Choices({ screen }: { readonly screen: ScreenOf<'check'> }): ReactElement {
  const { glyphs, correct } = useTheme();
  const { t } = useWording();
  const { choices, answer } = questionOn(screen);
  const { isCorrecting, index: chosen } = screen;
  function signOf(choice: number): string {
    if (!isCorrecting) return `${choice + 1}`;
    if (choice === answer) return glyphs.right;
    return choice === chosen && chosen !== dontKnow ? glyphs.wrong : ' ';
  }
  const labels = [...choices.map(({ text }) => text), t.check.dontKnow];
  const items = labels.map((label, choice) => ({ label: `${signOf(choice)}  ${label}` }));
  return (
    <Items
      items={items}
      count={items.length}
      index={isCorrecting ? answer : chosen}
      highlight={isCorrecting ? correct : undefined}
    />
  );
}

export function CheckScreen({ screen }: { readonly screen: ScreenOf<'check'> }): ReactElement {
  const error = useNavigation((state) => state.error);
  const { asked } = questionOn(screen);
  return (
    <Frame keys="check" without={[screen.isCorrecting ? 'answer' : 'next']}>
      <Dots {...screen} />
      <Gap />
      <Word face={asked} />
      <Gap />
      <Choices screen={screen} />
      <Gap />
      <Column height={2}>
        {error ? (
          <Centred bold most={2}>
            {error}
          </Centred>
        ) : (
          <LastAnswer {...screen} />
        )}
      </Column>
    </Frame>
  );
}

export function pressInCheck(
  { nav }: Ui,
  screen: ScreenOf<'check'>,
  press: Press,
): ReturnType<Act> {
  const command = commandFor('check', press, nav.wording().t);
  const mark = (step: -1 | 1): void =>
    nav.replace({ ...screen, index: stepped(screen.index, step, dontKnow + 1) });
  const answer = (choice: number | undefined): ReturnType<Act> =>
    choice === undefined ? undefined : answerWith(nav, screen, choice);

  if (command === 'quit') return nav.quit();
  if (command === 'skip') return dealAndPlay(nav, screen.check.plan);
  if (screen.isCorrecting) return command && goOn(nav, screen);
  switch (command) {
    case 'answer':
      return answer(Number(press.name) - 1);
    case 'choose':
      return answer(press.name === 'click' ? press.target?.item : screen.index);
    case 'previous':
      return mark(-1);
    case 'next':
      return mark(1);
    case undefined:
      return;
  }
}
