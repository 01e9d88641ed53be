import { at, clamp } from '../arrays.js';
import { presets } from '../config.js';
import type { GameSummary, Stats } from '../progress/stats.js';
import { clockFace, counted, percent, tries } from '../text/english.js';
import { tabulate, truncate, widest } from '../text/width.js';
import type { Lettering, Section } from './lettering.js';

const chartRows = 4;

/** Bars from 0 to 100%, with a column for each game. */
function recallChart(
  recall: readonly number[],
  lettering: 'unicode' | 'ascii',
  width: number,
): string[] {
  const fills = lettering === 'unicode' ? [...' ▁▂▃▄▅▆▇█'] : [...' .#'];
  const steps = fills.length - 1;
  const gap = recall.length * 2 + 6 <= width ? ' ' : '';
  return ['100%', '', '50%', ''].map((label, row) => {
    const isBase = row === chartRows - 1;
    const bars = recall.map((share) => {
      const filled = Math.round((share * chartRows - (chartRows - 1 - row)) * steps);
      return at(fills, clamp(filled, isBase ? 1 : 0, steps));
    });
    return `${label.padStart(4)} |${bars.join(gap)}`.trimEnd();
  });
}

function recallSection({ recall }: Stats, lettering: Lettering, width: number): Section {
  const latest = recall.at(-1);
  if (latest === undefined) return { lines: [] };
  const heading = `Recall in the last ${counted(recall.length, 'game')}`;
  if (lettering === 'spoken') {
    return {
      heading,
      lines: [`Oldest first: ${recall.map((share) => percent(share)).join(', ')}.`],
    };
  }
  const lines = [
    ...recallChart(recall, lettering, width),
    `Oldest first. Latest: ${percent(latest)}.`,
  ];
  return { heading, lines };
}

export function gameEnding({ outcome, players }: GameSummary): string {
  if (!outcome) return 'unfinished';
  if (outcome.kind === 'cleared') return tries(outcome.tries);
  return outcome.kind === 'win' ? `${at(players, outcome.seat)} won` : 'a draw';
}

/** Its date and size, and the one word that best tells it from others. */
export function gameDescription({ startedAt, mode, size, deck, daily }: GameSummary): string {
  const kind = daily ? 'daily' : deck === presets[mode].deck ? mode : truncate(deck, 16, '...');
  return `${startedAt.slice(0, 10)} ${kind} ${size}`;
}

export function statsSections(stats: Stats, lettering: Lettering, width: number): Section[] {
  const { games, unfinished, bests, players, dailyStreak, recent } = stats;
  if (games + unfinished === 0)
    return [{ lines: ['No games yet. Play one, and it will show here.'] }];

  /** Columns where they can be seen and have room; otherwise each row runs on as a line. */
  const table = (rows: string[][]): string[] => {
    const aligned = tabulate(rows);
    return lettering !== 'spoken' && widest(aligned) <= width
      ? aligned
      : rows.map((row) => row.join(', '));
  };
  const totals = `${counted(games, 'game')} finished${unfinished > 0 ? `, ${unfinished} unfinished` : ''}.`;
  return [
    { lines: [`${totals} Daily streak: ${counted(dailyStreak, 'day')}.`] },
    {
      heading: 'Best solo games',
      lines: table(
        bests.map((best) => [
          `${best.mode} ${best.size}`,
          `${tries(best.tries)} (par ${best.par.toFixed(1)})`,
          `fastest ${clockFace(best.seconds)}`,
          counted(best.games, 'game'),
        ]),
      ),
    },
    {
      heading: 'Wins',
      lines: table(
        players.map((player) => [
          player.name,
          counted(player.wins, 'win'),
          counted(player.draws, 'draw'),
          counted(player.games, 'game'),
        ]),
      ),
    },
    recallSection(stats, lettering, width),
    {
      heading: 'Recent games',
      lines: table(recent.map((game) => [game.id, gameDescription(game), gameEnding(game)])),
    },
  ];
}
