import { Box } from 'ink';
import type { ReactElement } from 'react';
import { useStore } from 'zustand/react';
import { sum } from '../../arrays.js';
import { emblems } from '../../decks/emoji.js';
import { scoringOf } from '../../engine/scoring.js';
import type { Result } from '../../games/result.js';
import { resultIn } from '../../games/round.js';
import { cheer, resultText } from '../../messages/result.js';
import { sectionLines } from '../../messages/sections.js';
import type { ScreenOf } from '../../navigation/screens.js';
import { wrap } from '../../text/width.js';
import { largeRows } from '../cards/large-letters.js';
import { buttonRows, Buttons } from '../parts/Buttons.js';
import { Centred, Frame, Gap } from '../parts/Frame.js';
import { Scrolling } from '../parts/Scrolling.js';
import { Sections } from '../parts/Sections.js';
import { Emblem } from '../pictures/Picture.js';
import { leastEmblemRows } from '../pictures/squares.js';
import { palette } from '../theme.js';
import { useTheme, useUi, useWindow, useWording } from '../ui.js';
import { Confetti, useCelebration } from './Confetti.js';
import { figureRows, Figures } from './Figures.js';
import { resultButtons } from './keys.js';
import { Standings } from './Standings.js';

/** The headline, the question, the footer and the gaps between them. */
const fixedRows = 5;
const widestText = 62;
/** Of the rows above the figures of a game alone, the share that its trophy takes. */
const trophyShare = 0.5;
const tallestTrophy = 12;

function hasComputerWon({ outcome, view }: Result): boolean {
  return outcome?.kind === 'win' && view.rules.seats[outcome.seat]?.bot !== undefined;
}

function Banner({ result }: { readonly result: Result }): ReactElement {
  const { fill, gold } = useTheme();
  const { outcome } = result;
  const style = outcome?.kind === 'win' ? fill(outcome.seat) : gold;
  return <Centred {...style}>{` ${cheer(result, useWording())} `}</Centred>;
}

/** It leaves the figures their large digits. */
function trophyRowsIn(spareRows: number): number {
  const rows = Math.min(
    Math.floor(trophyShare * spareRows) - 1,
    spareRows - largeRows - 2,
    tallestTrophy,
  );
  return rows >= leastEmblemRows ? rows : 0;
}

export function ResultScreen({ screen }: { readonly screen: ScreenOf<'game'> }): ReactElement {
  const { round, button, scroll } = screen;
  const ui = useUi();
  const { theme } = ui;
  const wording = useWording();
  const window = useWindow();
  const { rows, columns } = window;
  const progress = useCelebration();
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
  const celebration = hasComputerWon(result) ? undefined : progress;
  const trophyRows = hasFigures && theme.hasPaper ? trophyRowsIn(spareRows) : 0;
  const room = { columns: columns - 2, rows: spareRows - (trophyRows && trophyRows + 1) };
  return (
    <>
      {celebration !== undefined && (
        <Confetti progress={celebration} room={{ columns, rows: rows - 1 }} />
      )}
      <Frame
        keys="result"
        without={[ui.nav.host.debug && 'menu', rules.forChildren === true && 'review']}
      >
        {trophyRows > 0 && (
          <Box marginBottom={1} flexShrink={0}>
            <Emblem picture={emblems.trophy} rows={trophyRows} paper={palette.back.paper} />
          </Box>
        )}
        {honours.map((line) => (
          <Centred
            key={line}
            {...theme.tones.good}
          >{`${theme.glyphs.star} ${line} ${theme.glyphs.star}`}</Centred>
        ))}
        <Banner result={result} />
        <Gap />
        <Scrolling scroll={scroll} width={room.columns}>
          {hasFigures ? (
            <Figures result={result} rows={figureRows(room, theme)} />
          ) : (
            <Standings result={result} room={room} celebration={celebration} />
          )}
          {textRows > 0 && <Gap />}
          <Sections sections={sections} most={widestText} />
        </Scrolling>
        <Gap />
        <Centred bold>{wording.t.result.question}</Centred>
        <Buttons buttons={buttons} chosen={button} />
      </Frame>
    </>
  );
}
