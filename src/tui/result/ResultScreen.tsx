import { Box } from 'ink';
import type { ReactElement } from 'react';
import { useStore } from 'zustand/react';
import { clamp, sum } from '../../arrays.js';
import { scoringOf } from '../../engine/scoring.js';
import { pairCount } from '../../engine/size.js';
import type { Result } from '../../games/result.js';
import { resultIn } from '../../games/round.js';
import { headline, resultText } from '../../messages/result.js';
import { sectionLines } from '../../messages/sections.js';
import type { Wording } from '../../messages/wording.js';
import type { ScreenOf } from '../../navigation/screens.js';
import { widthOf, wrap } from '../../text/width.js';
import { largeRows } from '../cards/large-letters.js';
import { buttonRows, Buttons } from '../parts/Buttons.js';
import { Centred, Frame, Gap } from '../parts/Frame.js';
import { Scrolling } from '../parts/Scrolling.js';
import { Sections } from '../parts/Sections.js';
import { useTheme, useUi, useWindow, useWording } from '../ui.js';
import { figureRows, Figures } from './Figures.js';
import { resultButtons } from './keys.js';
import { planStandings, Standings } from './Standings.js';
import { Confetti, Trophy, trophyRows, useCelebration } from './Trophy.js';

/** The headline, the question, the footer and the gaps between them. */
const fixedRows = 5;
const widestText = 62;
const widestConfetti = 14;
/** The trophy is left out sooner than make the cards that were won smaller than this. */
const rowsBesideTrophy = 24;

function titleOf(result: Result, wording: Wording): string {
  const { rules } = result.view;
  const scoring = scoringOf(rules);
  const pairs = pairCount(rules.size);
  if (scoring === 'together') return wording.t.result.wellDone(pairs);
  return scoring === 'solo' && rules.forChildren
    ? wording.t.result.allFound(pairs)
    : headline(result, wording);
}

function hasComputerWon({ outcome, view }: Result): boolean {
  return outcome?.kind === 'win' && view.rules.seats[outcome.seat]?.bot !== undefined;
}

function Banner({
  result,
  frame,
}: {
  readonly result: Result;
  readonly frame?: number | undefined;
}): ReactElement {
  const theme = useTheme();
  const { columns } = useWindow();
  const title = ` ${titleOf(result, useWording())} `;
  const { outcome } = result;
  const style = outcome?.kind === 'win' ? theme.fill(outcome.seat) : theme.gold;
  const width = clamp(Math.floor((columns - 4 - widthOf(title)) / 2), 0, widestConfetti);
  const hasConfetti = frame !== undefined && width > 0;
  return (
    <Box flexShrink={0} columnGap={1}>
      {hasConfetti && <Confetti row={frame} width={width} />}
      <Centred {...style}>{title}</Centred>
      {hasConfetti && <Confetti row={frame} width={width} isMirrored />}
    </Box>
  );
}

export function ResultScreen({ screen }: { readonly screen: ScreenOf<'game'> }): ReactElement {
  const { round, button, scroll } = screen;
  const ui = useUi();
  const { theme } = ui;
  const wording = useWording();
  const window = useWindow();
  const { rows, columns } = window;
  const frame = useCelebration();
  const result = useStore(round.status, resultIn);
  const text = resultText(result, wording);
  const { rules } = result.view;
  const hasFigures = scoringOf(rules) === 'solo' && !rules.forChildren;
  const buttons = resultButtons(ui, round, wording);
  const honours = hasFigures ? text.praise : [];
  const sections = [{ lines: text.tally }, ...text.progress];

  const textWidth = Math.min(columns - 2, widestText);
  const textRows = sum(sectionLines(sections).map((line) => wrap(line, textWidth).length));
  const spareRows =
    rows -
    fixedRows -
    buttonRows(buttons, window, theme) -
    honours.length -
    (textRows && textRows + 1);
  const isCelebrated = !hasComputerWon(result);
  const hasTrophy =
    isCelebrated && spareRows >= (hasFigures ? largeRows + 1 : rowsBesideTrophy) + trophyRows;
  const room = { columns: columns - 2, rows: spareRows - (hasTrophy ? trophyRows : 0) };
  return (
    <Frame keys="result" without={[ui.nav.host.debug && 'menu']}>
      {hasTrophy && <Trophy frame={frame} />}
      {honours.map((line) => (
        <Centred
          key={line}
          {...theme.tones.good}
        >{`${theme.glyphs.star} ${line} ${theme.glyphs.star}`}</Centred>
      ))}
      <Banner result={result} frame={isCelebrated && !hasTrophy ? frame : undefined} />
      <Gap />
      <Scrolling scroll={scroll} width={room.columns}>
        {hasFigures ? (
          <Figures result={result} rows={figureRows(room, theme)} />
        ) : (
          <Standings result={result} plan={planStandings(result, room, wording, theme)} />
        )}
        {textRows > 0 && <Gap />}
        <Sections sections={sections} most={widestText} />
      </Scrolling>
      <Gap />
      <Centred bold>{wording.t.result.question}</Centred>
      <Buttons buttons={buttons} chosen={button} />
    </Frame>
  );
}
