import { Box, Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { useStore } from 'zustand/react';
import { turnedCards, type View } from '../../engine/view.js';
import {
  faceLabel,
  factLine,
  isRetrying,
  meaningLine,
  nameOf,
  tryVerdict,
} from '../../messages/game.js';
import { isComputersTurn, isHandingOver, missedMeanings } from '../../store/board-state.js';
import type { GameStore } from '../../store/game-store.js';
import { fitsOnCard } from '../cards/shape.js';
import { Centred } from '../parts/Frame.js';
import { useNavigation, useTheme, useWording } from '../ui.js';
import { useBoard, useLayout } from './context.js';

const barWidth = 6;

/** Sentences side by side, or one under another where they do not fit. */
export function Remarks({ children }: { readonly children: ReactNode }): ReactElement {
  const oneRow = useLayout().isTight && ({ height: 1, overflowY: 'hidden' } as const);
  return (
    <Box
      width="100%"
      flexWrap="wrap"
      justifyContent="center"
      columnGap={1}
      flexShrink={0}
      {...oneRow}
    >
      {children}
    </Box>
  );
}

/** What two missed words mean; or else, in full, any turned face that its card cuts short. */
export function TurnedWords(): ReactElement {
  const wording = useWording();
  const { card, explains, showsPictures } = useLayout();
  const view = useBoard((state) => state.view);
  const inPlay = useBoard((state) => state.inPlay);
  const meanings = explains
    ? missedMeanings({ view, inPlay }).map((pair) => meaningLine(pair, wording))
    : [];
  const cutShort = turnedCards(view)
    .filter((turned) => !(showsPictures && inPlay.kind.pictureOf(turned)))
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
    <Text {...tones.muted}>{glyphs.bar.repeat(filled) + glyphs.dot.repeat(barWidth - filled)}</Text>
  );
}

function WhatNext({ view }: { readonly view: View }): ReactElement | null {
  const theme = useTheme();
  const wording = useWording();
  const { t } = wording;
  const goesAgain = useBoard((state) => state.goesAgain);
  if (goesAgain) {
    return (
      <Text {...theme.gold}>
        {' '}
        {theme.glyphs.again} {isRetrying(view) ? t.tryOnceMore : t.goAgain}{' '}
      </Text>
    );
  }
  if (!isHandingOver(view) || view.pairsLeft === 0) return null;
  return (
    <Text {...theme.ink(view.nextTurn)}>
      {t.isNext(nameOf(view.rules, view.nextTurn, wording))}
    </Text>
  );
}

function Reveal({ view }: { readonly view: View }): ReactElement {
  const theme = useTheme();
  const wording = useWording();
  const verdict = tryVerdict(view, wording);
  const fact = useBoard((state) => factLine(state, wording));
  const { star } = theme.glyphs;
  const isMatch = view.phase.kind === 'revealing' && view.phase.matched;
  return (
    <>
      {fact && <Text {...theme.gold}> {fact} </Text>}
      {isMatch ? (
        <Text {...theme.fill(view.turn)}>{` ${star} ${verdict} ${star} `}</Text>
      ) : (
        <Text>{verdict}</Text>
      )}
      <WhatNext view={view} />
      <Countdown />
    </>
  );
}

function Request({ view }: { readonly view: View }): ReactElement {
  const theme = useTheme();
  const wording = useWording();
  const { t } = wording;
  const hasHint = useBoard(({ hint }) => hint.length > 0);
  const goesAgain = useBoard((state) => state.goesAgain);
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
      {goesAgain && <Text {...theme.gold}> {theme.glyphs.again} </Text>}
      {hasHint && <Text {...theme.gold}> {t.followStars(theme.glyphs.star)} </Text>}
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
  const stage = useStore(store, (state) => state.stage);
  const refusal = useStore(store, (state) => state.refusal);
  const error = useNavigation((state) => state.error) ?? (refusal && t.refusals[refusal]);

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
        {message()}
      </Remarks>
      {stage === 'playing' && <TurnedWords />}
      {layout.note === 'below' && instructions && !error && <Centred>{instructions}</Centred>}
    </>
  );
}
