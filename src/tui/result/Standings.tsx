import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { at, chunks } from '../../arrays.js';
import { emblems } from '../../decks/emoji.js';
import { scoringOf } from '../../engine/scoring.js';
import type { Result } from '../../games/result.js';
import { seatName } from '../../messages/game.js';
import type { WindowSize } from '../../system/window.js';
import { widest } from '../../text/width.js';
import { largeLetters, typeFor } from '../cards/large-letters.js';
import { CardPile, tokensOf } from '../cards/Pile.js';
import { Sign } from '../parts/Cut.js';
import { Column } from '../parts/Frame.js';
import { Nameplate, SeatAvatar } from '../parts/Nameplate.js';
import { Emblem } from '../pictures/Picture.js';
import type {} from '../terminal/cells.js';
import { inkName, seatColours, seatPaper, seatStyle, type Style } from '../theme.js';
import { useTheme, useWording } from '../ui.js';
import { Confetti } from './Confetti.js';
import { layOutMats, matGap, type MatLayout, namesOf, type Side, sidesOf } from './mats.js';

interface SideProps {
  readonly result: Result;
  readonly side: Side;
}

function Signs({
  result: { inPlay },
  side: { seats, cards },
  ...style
}: SideProps & Style): ReactElement {
  return (
    <Text {...style}>{tokensOf({ cards, seat: at(seats, 0), inPlay }, useTheme()).join(' ')}</Text>
  );
}

interface MatProps extends SideProps {
  readonly layout: MatLayout;
  readonly celebration: number | undefined;
}

/** A winner's is lit, and has a crown, or for clearing the board a trophy. */
function Mat({ result, side, layout, celebration }: MatProps): ReactElement {
  const theme = useTheme();
  const { rules, scores } = result.view;
  const { seats, cards, hasWon } = side;
  const { headRows, scoreRoom, card } = layout;
  const { bright } = seatColours(at(seats, 0));
  const paper = seatPaper(at(seats, 0), hasWon, theme);
  const ink = seatStyle(at(seats, 0), hasWon, theme);
  const prize = scoringOf(rules) === 'contest' ? emblems.crown : emblems.trophy;
  const score = `${cards.length}`;
  const type = typeFor([score, ...scores.map(String)], scoreRoom);
  return (
    <Box width={layout.columns} height={layout.rows} backgroundColor={inkName(paper)}>
      {hasWon && celebration !== undefined && (
        <Confetti progress={celebration} room={layout} paper={bright} />
      )}
      <Box flexDirection="column" width="100%" paddingX={1}>
        <Box justifyContent="space-between">
          <Text {...ink}>{namesOf(side, result, useWording())}</Text>
          <Text {...ink}>{score}</Text>
        </Box>
        <Box height={headRows} flexShrink={0} justifyContent="center">
          {hasWon && <Emblem picture={prize} rows={headRows} paper={paper} />}
          {seats.map((seat) => (
            <SeatAvatar key={seat} rules={rules} seat={seat} rows={headRows} paper={paper} />
          ))}
          {type && <Sign {...ink}>{largeLetters(score, type, scoreRoom).join('\n')}</Sign>}
        </Box>
        {card ? (
          <CardPile cards={cards} inPlay={result.inPlay} shape={card} paper={paper} />
        ) : (
          <Signs result={result} side={side} {...ink} />
        )}
      </Box>
    </Box>
  );
}

/** Beside a name: its shape, a winner's star, its score and the spaces round them. */
const plateMargins = 12;

/** Without colour or room: a player's name and score in one row, and a sign for each pair. */
function Line({ result, side, columns }: SideProps & { readonly columns: number }): ReactElement {
  const { glyphs, gold, ink } = useTheme();
  const wording = useWording();
  const { rules } = result.view;
  const seat = at(side.seats, 0);
  const longestName = widest(rules.seats.map((one) => seatName(one, wording)));
  const room = { columns: Math.min(longestName + plateMargins, columns), rows: 1 };
  return (
    <Box columnGap={2} flexWrap="wrap">
      {scoringOf(rules) === 'contest' && (
        <Nameplate
          rules={rules}
          seat={seat}
          isLit={side.hasWon}
          room={room}
          sign=" "
          score={side.cards.length}
        >
          {side.hasWon && <Text {...gold}> {glyphs.star} </Text>}
        </Nameplate>
      )}
      <Signs result={result} side={side} {...ink(seat)} />
    </Box>
  );
}

interface Props {
  readonly result: Result;
  readonly room: WindowSize;
  readonly celebration: number | undefined;
}

/** Each player's score and what they won. */
export function Standings({ result, room, celebration }: Props): ReactElement {
  const { hasPaper } = useTheme();
  const wording = useWording();
  const layout = hasPaper ? layOutMats(result, room, wording) : undefined;
  const sides = sidesOf(result);
  if (!layout) {
    return (
      <Box flexDirection="column" flexShrink={0}>
        {sides.map((side) => (
          <Line key={side.seats.join()} result={result} side={side} columns={room.columns} />
        ))}
      </Box>
    );
  }
  return (
    <Column>
      {chunks(sides, layout.perRow).map((row, index) => (
        <Box key={index} columnGap={matGap}>
          {row.map((side) => (
            <Mat
              key={side.seats.join()}
              result={result}
              side={side}
              layout={layout}
              celebration={celebration}
            />
          ))}
        </Box>
      ))}
    </Column>
  );
}
