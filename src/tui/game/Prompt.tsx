import { Box, Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { useStore } from 'zustand/react';
import { turnedCards, type View } from '../../engine/view.js';
import { faceLabel, isRetrying, meaningLine, nameOf, tryVerdict } from '../../messages/game.js';
import { isComputersTurn, isHandingOver, missedMeanings } from '../../store/board-state.js';
import type { GameStore } from '../../store/game-store.js';
import { Centred } from '../parts/Frame.js';
import { useNavigation, useTheme, useWording } from '../ui.js';
import { fitsOnCard } from './cards/shape.js';
import { useBoard, useLayout } from './context.js';

const barWidth = 8;

/** Sentences side by side, or one under another where they do not fit. */
export function Remarks({ children }: { readonly children: ReactNode }): ReactElement {
  return (
    <Box
      width="100%"
      flexWrap="wrap"
      justifyContent="center"
      columnGap={1}
      minHeight={1}
      overflowY="hidden"
    >
      {children}
    </Box>
  );
}

/** What two missed words mean; or else, in full, any turned face that its card cuts short. */
export function TurnedWords(): ReactElement {
  const wording = useWording();
  const { card, explains } = useLayout();
  const view = useBoard((state) => state.view);
  const inPlay = useBoard((state) => state.inPlay);
  const meanings = explains
    ? missedMeanings({ view, inPlay }).map((pair) => meaningLine(pair, wording))
    : [];
  const cutShort = turnedCards(view)
    .map((turned) => faceLabel(turned, inPlay, wording))
    .filter((face) => !fitsOnCard(face, card));
  return (
    <>
      {(meanings.length > 0 ? meanings : cutShort).map((line, index) => (
        <Centred key={index} bold>
          {line}
        </Centred>
      ))}
    </>
  );
}

function Countdown(): ReactElement {
  const { glyphs, tones } = useTheme();
  const { t } = useWording();
  const countdown = useBoard((state) => state.countdown);
  if (!countdown) return <Text>{t.pressAKey}</Text>;
  const filled = Math.ceil((countdown.left / (countdown.of || 1)) * barWidth);
  return (
    <Text {...tones.muted}>
      {glyphs.full.repeat(filled)}
      {glyphs.shade.repeat(barWidth - filled)} {t.secondsLeft(countdown.left / 10)}
    </Text>
  );
}

function Reveal({ view }: { readonly view: View }): ReactElement {
  const theme = useTheme();
  const wording = useWording();
  const { t } = wording;
  const { star } = theme.glyphs;
  const verdict = tryVerdict(view, wording);
  const again = isRetrying(view) ? t.tryOnceMore : t.goAgain;
  const next = isHandingOver(view) ? t.isNext(nameOf(view.rules, view.nextTurn, wording)) : again;
  return (
    <>
      {view.phase.kind === 'revealing' && view.phase.matched ? (
        <Text {...theme.fill(view.turn)}>
          {' '}
          {star} {verdict} {star}{' '}
        </Text>
      ) : (
        <Text>{verdict}</Text>
      )}
      {view.rules.seats.length > 1 && view.pairsLeft > 0 && (
        <Text {...theme.ink(view.nextTurn)}>{next}</Text>
      )}
      <Countdown />
    </>
  );
}

function Request({ view }: { readonly view: View }): ReactElement {
  const theme = useTheme();
  const wording = useWording();
  const { t } = wording;
  const hasHint = useBoard(({ hint }) => hint.length > 0);
  const name = nameOf(view.rules, view.turn, wording);
  const which = turnedCards(view).length === 0 ? 'first' : 'second';
  if (isComputersTurn(view)) return <Text {...theme.ink(view.turn)}>{t.isPlaying(name)}</Text>;
  return (
    <>
      {view.rules.seats.length === 1 ? (
        <Text>{t.pick[which]}</Text>
      ) : (
        <Text {...theme.ink(view.turn)}>{t.namePick[which](name)}</Text>
      )}
      {hasHint && <Text {...theme.hintedBack}> {t.followStars(theme.glyphs.star)} </Text>}
    </>
  );
}

interface Props {
  readonly store: GameStore;
  readonly typed: string;
  readonly instructions: string | undefined;
}

/** Says what just happened and what to do next. */
export function Prompt({ store, typed, instructions }: Props): ReactElement {
  const theme = useTheme();
  const wording = useWording();
  const { t } = wording;
  const layout = useLayout();
  const view = useStore(store, (state) => state.view);
  const { kind } = useStore(store, (state) => state.inPlay);
  const stage = useStore(store, (state) => state.stage);
  const refusal = useStore(store, (state) => state.refusal);
  const error = useNavigation((state) => state.error) ?? (refusal && t.refusals[refusal]);

  // At its smallest one picture can look like another, and its name settles it.
  const pictured =
    layout.card.kind === 'picture' && stage === 'playing' && !error ? turnedCards(view) : [];
  const names = [...new Set(pictured.map((card) => kind.spoken(card, t)))];

  function message(): ReactElement {
    if (stage === 'layout') return <Text>{t.thisIsTheLayout}</Text>;
    if (typed !== '') {
      return (
        <Text>
          {t.rowAndColumn} <Text {...theme.ink(view.turn)}>{typed}_</Text>
        </Text>
      );
    }
    return view.phase.kind === 'revealing' ? <Reveal view={view} /> : <Request view={view} />;
  }

  return (
    <>
      <Remarks>
        {error && <Text bold>{error}</Text>}
        {names.length > 0 && (
          <Text bold>
            {names.join(', ')} {theme.glyphs.dot}
          </Text>
        )}
        {message()}
      </Remarks>
      {stage === 'playing' && <TurnedWords />}
      {layout.instructions === 'below' &&
        instructions &&
        !error &&
        turnedCards(view).every((card) => fitsOnCard(card.text, layout.card)) && (
          <Centred>{instructions}</Centred>
        )}
    </>
  );
}
