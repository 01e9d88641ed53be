import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { chunks, sum } from '../../arrays.js';
import type { Card } from '../../engine/deal.js';
import { scoringOf } from '../../engine/scoring.js';
import type { SeatIndex } from '../../engine/seats.js';
import { nameOf } from '../../messages/game.js';
import type { Wording } from '../../messages/wording.js';
import type { Result } from '../../store/result.js';
import { isMatch } from '../../strategy/review.js';
import { centre, padEnd, truncate, widest, wrap } from '../../text/width.js';
import { drawsPictures, Picture } from '../pictures/Picture.js';
import { pictureRows } from '../pictures/pictures.js';
import type { WindowSize } from '../terminal/painter.js';
import type { Theme } from '../theme.js';
import { useTheme } from '../ui.js';
import { trophyRows } from './Trophy.js';

interface Standing {
  readonly seat: SeatIndex;
  readonly label: string;
  readonly won: readonly Card[];
}

export interface StandingsPlan {
  readonly standings: readonly Standing[];
  readonly labelWidth: number;
  readonly pileWidth: number;
  /** 0 where there is no room for pictures, or none to draw. */
  readonly picturesPerRow: number;
  readonly gap: number;
  readonly arePictures: boolean;
  readonly rows: number;
}

const pictureWidth = 2 * pictureRows.least;
const scoreWidth = 5;

/** The best score first. Those who played together have one pile between them. */
function standingsOf({ view: { rules }, review }: Result, wording: Wording): Standing[] {
  const wonBy = (seat?: SeatIndex): Card[] =>
    review.tries
      .filter((judged) => isMatch(judged) && (seat ?? judged.seat) === judged.seat)
      .map(({ turned }) => turned[0].card);
  if (scoringOf(rules) === 'solo') return [];
  if (scoringOf(rules) === 'together') return [{ seat: 0, label: '', won: wonBy() }];
  return rules.seats
    .map((_, seat) => ({ seat, label: nameOf(rules, seat, wording), won: wonBy(seat) }))
    .sort((a, b) => b.won.length - a.won.length);
}

export function planStandings(
  result: Result,
  wording: Wording,
  theme: Theme,
  room: WindowSize,
): StandingsPlan {
  const standings = standingsOf(result, wording);
  const labelWidth = Math.min(
    widest(standings.map(({ label }) => label)),
    Math.floor(room.columns / 3),
  );
  const pileWidth = room.columns - (labelWidth && labelWidth + scoreWidth);
  const perRow = Math.floor((pileWidth + 1) / (pictureWidth + 1));
  const rows = sum(
    standings.map(({ won }) => Math.max(1, Math.ceil(won.length / perRow) * pictureRows.least)),
  );
  const { faces, kind } = result.inPlay;
  const arePictures = faces.every((face) => kind.pictureOf(face));
  const hasPictures = drawsPictures(theme) && rows <= room.rows && arePictures;
  const gap = Number(hasPictures && rows + standings.length + trophyRows <= room.rows);
  return {
    standings,
    labelWidth,
    pileWidth,
    gap,
    arePictures,
    picturesPerRow: hasPictures ? perRow : 0,
    rows: hasPictures ? rows + gap * (standings.length - 1) : standings.length,
  };
}

/** Each player's score and what they won: as pictures, as emoji, or as a pile of their marks. */
export function Standings({
  plan: { standings, labelWidth, pileWidth, picturesPerRow, gap, arePictures },
}: {
  readonly plan: StandingsPlan;
}): ReactElement {
  const theme = useTheme();
  const token = (card: Card, seat: SeatIndex): string =>
    arePictures && !theme.isAscii ? card.text : theme.seatMark(seat);
  return (
    <Box flexDirection="column" rowGap={gap}>
      {standings.map(({ seat, label, won }, rank) => (
        <Box key={seat} alignItems={picturesPerRow > 0 ? 'center' : 'flex-start'}>
          {label !== '' && (
            <Text {...theme.ink(seat)}>
              {padEnd(truncate(label, labelWidth, theme.glyphs.ellipsis), labelWidth)}
              {centre(`${won.length}`, scoreWidth)}
            </Text>
          )}
          {picturesPerRow > 0 ? (
            <Box flexDirection="column">
              {chunks(won, picturesPerRow).map((cards, row) => (
                <Box key={row} columnGap={1}>
                  {cards.map(({ text }) => (
                    <Picture
                      key={text}
                      emoji={text}
                      width={pictureWidth}
                      rows={pictureRows.least}
                      paper={(rank + row) % 2}
                    />
                  ))}
                </Box>
              ))}
            </Box>
          ) : (
            <Text {...theme.ink(seat)}>
              {wrap(won.map((card) => token(card, seat)).join(' '), pileWidth).join('\n')}
            </Text>
          )}
        </Box>
      ))}
    </Box>
  );
}
