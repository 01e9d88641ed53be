import { Box } from 'ink';
import type { ReactElement } from 'react';
import { useStore } from 'zustand/react';
import { clamp, sum } from '../../arrays.js';
import { winsLines } from '../../messages/game.js';
import { earned, headline, resultSections } from '../../messages/result.js';
import { sectionLines } from '../../messages/sections.js';
import type { ScreenOf } from '../../navigation/screens.js';
import { resultIn } from '../../store/round.js';
import { widthOf, wrap } from '../../text/width.js';
import { Buttons } from '../parts/Buttons.js';
import { Centred, Frame, Gap } from '../parts/Frame.js';
import { Scrolling } from '../parts/Scrolling.js';
import { Sections, usePageWidth } from '../parts/Sections.js';
import { useUi, useWindow, useWording } from '../ui.js';
import { resultButtons } from './keys.js';
import { planStandings, Standings } from './Standings.js';
import { Confetti, Trophy, trophyRows, useCelebration } from './Trophy.js';

/** The headline, the question, the buttons, the footer and the gaps between them. */
const fixedRows = 7;
const widestText = 62;

export function ResultScreen({
  screen: { round, button, scroll },
}: {
  readonly screen: ScreenOf<'game'>;
}): ReactElement {
  const ui = useUi();
  const { theme } = ui;
  const wording = useWording();
  const { rows, columns } = useWindow();
  const width = usePageWidth();
  const frame = useCelebration();
  const status = useStore(round.status);
  const result = resultIn(status);
  const { outcome, view } = result;
  const honours = earned(result, wording);
  const sections = [
    { lines: winsLines(view.rules, status.wins, wording) },
    ...resultSections(result, wording),
  ];
  const textRows = sum(
    sectionLines(sections).map((line) => wrap(line, Math.min(width, widestText)).length),
  );
  const spareRows = rows - fixedRows - honours.length - (textRows && textRows + 1);
  const standings = planStandings(result, wording, theme, { columns: width, rows: spareRows });
  const sharedHue = outcome?.kind === 'draw' ? 4 : 0;
  const hue = outcome?.kind === 'win' ? outcome.seat : sharedHue;
  const title = ` ${headline(result, wording)} `;
  const confettiWidth = clamp(Math.floor((columns - 4 - widthOf(title)) / 2), 0, 14);
  const hasTrophy = spareRows - standings.rows > trophyRows;
  return (
    <Frame keys="result" without={[ui.nav.host.debug && 'menu']}>
      {hasTrophy && <Trophy hue={hue} frame={frame} />}
      {honours.map((line) => (
        <Centred
          key={line}
          {...theme.tones.bright}
        >{`${theme.glyphs.star} ${line} ${theme.glyphs.star}`}</Centred>
      ))}
      <Box flexShrink={0} columnGap={1}>
        {!hasTrophy && confettiWidth > 0 && <Confetti row={frame} width={confettiWidth} />}
        <Centred {...theme.fill(hue)}>{title}</Centred>
        {!hasTrophy && confettiWidth > 0 && <Confetti row={frame + 100} width={confettiWidth} />}
      </Box>
      <Gap />
      <Scrolling scroll={scroll}>
        <Standings plan={standings} />
        {standings.rows > 0 && textRows > 0 && <Gap />}
        <Sections sections={sections} most={widestText} />
      </Scrolling>
      <Gap />
      <Centred bold>{wording.t.result.playAgain}</Centred>
      <Buttons buttons={resultButtons(ui, round, wording)} chosen={button} />
    </Frame>
  );
}
