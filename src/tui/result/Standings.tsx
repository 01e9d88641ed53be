import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Card } from '../../engine/deal.js';
import { scoringOf } from '../../engine/scoring.js';
import type { SeatIndex } from '../../engine/seats.js';
import type { Result } from '../../games/result.js';
import { seatName } from '../../messages/game.js';
import type { Wording } from '../../messages/wording.js';
import { widest, wrap } from '../../text/width.js';
import { largeShape } from '../cards/large-shapes.js';
import { CardPile, pileShape, tokensOf } from '../cards/Pile.js';
import type { CardShape } from '../cards/shape.js';
import { Nameplate } from '../parts/Nameplate.js';
import type { WindowSize } from '../terminal/cells.js';
import { palette, type Theme } from '../theme.js';
import { useTheme } from '../ui.js';

/** How the pairs that were won are laid out. Without a shape they are signs, a row for each pile. */
interface StandingsPlan {
  readonly piles: readonly (readonly Card[])[];
  readonly labelWidth: number;
  /** Before the labels, twice as many columns are kept for a winner's crown. */
  readonly crownRows: number;
  readonly shape: CardShape | undefined;
  readonly pileWidth: number;
}

/** Beside a name: its mark, its score and the spaces round them. */
const labelMargins = 12;
const tallestLabel = 9;
const labelGap = 2;
const columnsForCrown = 76;
const columnsPerCrownRow = 19;

/** Those who played together have one pile between them, with no name beside it. */
export function planStandings(
  result: Result,
  room: WindowSize,
  wording: Wording,
  theme: Theme,
): StandingsPlan {
  const { rules } = result.view;
  const isContest = scoringOf(rules) === 'contest';
  const piles = isContest ? result.piles : [result.piles.flat()];
  const longestName = widest(rules.seats.map((seat) => seatName(seat, wording)));
  const plateWidth = Math.max(longestName + labelMargins, Math.floor(room.columns / 4) + 4);
  const labelWidth = isContest ? Math.min(plateWidth, Math.floor(room.columns / 2)) : 0;
  const hasCrown = isContest && theme.hasPaper && room.columns >= columnsForCrown;
  const crownRows = hasCrown ? Math.floor(room.columns / columnsPerCrownRow) : 0;
  const beside = labelWidth && labelWidth + labelGap + 2 * crownRows;
  const columns = room.columns - beside;
  const counts = piles.map(({ length }) => length);
  const shape = pileShape(counts, result.inPlay, { columns, rows: room.rows }, theme);
  return { piles, labelWidth, crownRows, shape, pileWidth: columns };
}

function winnersOf({ outcome }: Result): readonly SeatIndex[] {
  if (outcome?.kind === 'win') return [outcome.seat];
  return outcome?.kind === 'draw' ? outcome.seats : [];
}

interface Props {
  readonly result: Result;
  readonly plan: StandingsPlan;
}

/** Every winner is lit, and has a crown, or where there is no room for one a star. */
function Label({ result, plan, seat }: Props & { readonly seat: SeatIndex }): ReactElement {
  const { glyphs, gold, colours } = useTheme();
  const { rules, scores } = result.view;
  const isWinner = winnersOf(result).includes(seat);
  const rows = Math.min(plan.shape?.textRows ?? 1, tallestLabel);
  const crown = plan.crownRows > 0 ? largeShape('♛', Math.min(rows, plan.crownRows)) : undefined;
  return (
    <Box marginTop={plan.shape ? 1 : 0} alignItems="center">
      <Box width={2 * plan.crownRows} flexShrink={0}>
        {isWinner && <Text {...colours(palette.gold)}>{crown?.join('\n')}</Text>}
      </Box>
      <Nameplate
        rules={rules}
        seat={seat}
        isLit={isWinner}
        room={{ columns: plan.labelWidth, rows }}
        sign=" "
        score={scores[seat]}
      >
        {isWinner && <Text {...gold}> {glyphs.star} </Text>}
      </Nameplate>
    </Box>
  );
}

/** Each player's score and what they won, the best first. */
export function Standings({ result, plan }: Props): ReactElement {
  const theme = useTheme();
  const { inPlay } = result;
  const { piles, labelWidth, shape, pileWidth } = plan;
  const bestFirst = [...piles.entries()].sort(([, a], [, b]) => b.length - a.length);
  return (
    <Box flexDirection="column" flexShrink={0}>
      {bestFirst.map(([seat, cards]) => (
        <Box key={seat} columnGap={labelGap} alignItems="flex-start">
          {labelWidth > 0 && <Label result={result} plan={plan} seat={seat} />}
          {shape ? (
            <CardPile cards={cards} inPlay={inPlay} shape={shape} columns={pileWidth} />
          ) : (
            <Text {...theme.ink(seat)}>
              {wrap(tokensOf({ cards, seat, inPlay }, theme).join(' '), pileWidth).join('\n')}
            </Text>
          )}
        </Box>
      ))}
    </Box>
  );
}
