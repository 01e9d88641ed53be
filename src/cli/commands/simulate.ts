import { presets } from '../../config.js';
import type { Rules } from '../../engine/rules.js';
import { scoringOf } from '../../engine/scoring.js';
import { botSeat } from '../../engine/seats.js';
import { pairCount } from '../../engine/size.js';
import { en } from '../../messages/catalogues/en.js';
import { gameTitle, turnRule } from '../../messages/game.js';
import { wordingOf } from '../../messages/wording.js';
import { Problem } from '../../problem.js';
import { par } from '../../strategy/exact-values.js';
import { simulate, type Simulation } from '../../strategy/simulation.js';
import { counted, listed } from '../../text/english.js';
import { tabulate } from '../../text/width.js';
import { chooseDisplay, type DisplayFlags } from '../display.js';
import { type RuleFlags, rulesFrom } from '../game-flags.js';
import { entropy, print, printJson, systemClock } from '../system.js';

interface SimulateFlags extends RuleFlags, DisplayFlags {
  readonly games: number;
  readonly json?: boolean;
}

const barWidth = 20;
const redrawMilliseconds = 100;

const english = wordingOf('en', 'unicode', en);
const percent = (share: number, digits = 0): string => `${(share * 100).toFixed(digits)}%`;

function progressBar(games: number): (played: number) => void {
  let drawnAt = -Infinity;
  return (played) => {
    if (played < games && systemClock.monotonic() - drawnAt < redrawMilliseconds) return;
    drawnAt = systemClock.monotonic();
    const filled = Math.floor((played / games) * barWidth);
    const bar = '#'.repeat(filled).padEnd(barWidth, '-');
    const line = `[${bar}] ${percent(played / games).padStart(4)}`;
    process.stderr.write(played < games ? `\r${line}` : `\r${' '.repeat(line.length)}\r`);
  };
}

function report(rules: Rules, { games, draws, meanTries, players }: Simulation): string[] {
  const title = `${counted(games, 'game')} of ${gameTitle(rules, english)}.`;
  const tries = `Mean tries: ${meanTries.toFixed(2)}`;
  if (scoringOf(rules) !== 'contest') {
    const names = listed(players.map(({ name }) => name));
    const parTries = par(pairCount(rules.size));
    return [title, `${tries} for ${names} (par ${parTries.toFixed(2)})`];
  }
  const share = (count: number): string[] => [`${count}`, percent(count / games, 1)];
  const rows = [
    ['Player', 'Wins', 'Share', 'Mean pairs'],
    ...players.map(({ name, wins, meanPairs }) => [name, ...share(wins), meanPairs.toFixed(2)]),
    ['Draws', ...share(draws)],
  ];
  return [
    `${title} ${turnRule(rules.goAgain, english)}`,
    '',
    ...tabulate(rows, [1, 2, 3]),
    '',
    tries,
  ];
}

export function simulateCommand(flags: SimulateFlags): void {
  const seatCount = presets[flags.mode ?? 'classic'].players;
  const defaults = [botSeat('hard'), botSeat('master')].slice(0, seatCount);
  const rules = rulesFrom({ players: defaults, ...flags });
  const person = rules.seats.find(({ bot }) => !bot);
  if (person) {
    throw new Problem(
      'usage',
      `simulate plays computer seats only, and ${person.name} is a person. Try --players "bot:master,bot:hard".`,
    );
  }
  const showsBar = process.stderr.isTTY && chooseDisplay(flags).lettering !== 'spoken';
  const onProgress = showsBar ? progressBar(flags.games) : undefined;
  const result = simulate(rules, flags.games, flags.seed ?? entropy(), onProgress);
  if (!flags.json) return print(report(rules, result));
  const { games, draws, meanTries } = result;
  const players = result.players.map(({ name, wins, meanPairs }) => ({ name, wins, meanPairs }));
  printJson({ games, draws, meanTries, players });
}
