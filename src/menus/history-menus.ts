import { readStats } from '../games/read-stats.js';
import { openReplay } from '../games/replay.js';
import { playerNames, seatName } from '../messages/game.js';
import { gameEnding, gameLabel, peopleIn } from '../messages/stats.js';
import type { Navigation } from '../navigation/navigation.js';
import { menuScreen } from '../navigation/screens.js';
import { Problem } from '../problem.js';
import type { Stats } from '../stats/stats.js';
import type { GameSummary } from '../stats/summary.js';
import type { MenuContent, MenuInputs } from './items.js';

const replaysOffered = 20;

export function replaysMenu(
  games: readonly GameSummary[],
  { nav, wording, t }: MenuInputs,
): MenuContent {
  const items = games.map((game) => ({
    label: playerNames(game.rules.seats, wording),
    value: `${gameLabel(game, wording)}, ${gameEnding(game, wording)}`,
    about: t.date(game.startedAt),
    choose: () => nav.push({ kind: 'replay', replay: openReplay(nav.host, game.id) }),
  }));
  return { title: t.menu.replay, items };
}

export function historyMenu(stats: Stats, { nav, wording, t }: MenuInputs): MenuContent {
  const people = peopleIn(stats).map(({ seat, games, quizzes: { days } }, person) => ({
    label: seatName(seat, wording),
    value: [(games > 0 || days === 0) && t.games(games), days > 0 && t.stats.daysOfQuizzes(days)]
      .filter(Boolean)
      .join(', '),
    choose: () => nav.push({ kind: 'stats', stats, person, scroll: 0 }),
  }));
  const replay = { label: t.menu.replay, choose: () => openReplays(nav) };
  return { title: t.menu.history, items: [...people, replay] };
}

export async function openStats(nav: Navigation): Promise<void> {
  const stats = await readStats(nav.host);
  if (peopleIn(stats).length === 0) throw new Problem('file', nav.wording().t.stats.none);
  nav.push(menuScreen({ name: 'history', stats }));
}

function openReplays(nav: Navigation): void {
  const games: GameSummary[] = [];
  for (const game of nav.host.history.saved()) {
    if (games.push(game) === replaysOffered) break;
  }
  nav.push(menuScreen({ name: 'replays', games }));
}
