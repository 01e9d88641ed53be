import { playerNames, seatName } from '../messages/game.js';
import { gameEnding, gameKind, peopleIn } from '../messages/stats.js';
import type { Navigation } from '../navigation/navigation.js';
import { menuScreen } from '../navigation/screens.js';
import { Problem } from '../problem.js';
import type { GameSummary, Stats } from '../progress/stats.js';
import type { MenuContent, MenuInputs } from './items.js';

const replaysOffered = 20;

export function replaysMenu(
  games: readonly GameSummary[],
  { nav, wording, t }: MenuInputs,
): MenuContent {
  const items = games.map((game) => ({
    label: playerNames(game.rules.seats, wording),
    value: `${gameKind(game, wording)}, ${gameEnding(game, wording)}`,
    about: `${t.date(game.startedAt)}  ${game.id}`,
    choose: () => nav.push({ kind: 'replay', replay: nav.host.replay(game.id) }),
  }));
  return { title: t.menu.replay, items };
}

export function peopleMenu(stats: Stats, { nav, wording, t }: MenuInputs): MenuContent {
  const items = peopleIn(stats).map(({ seat, games }, person) => ({
    label: seatName(seat, wording),
    value: t.games(games),
    choose: () => nav.push({ kind: 'stats', stats, person, scroll: 0 }),
  }));
  return { title: t.menu.stats, items };
}

export function openStats(nav: Navigation): void {
  const stats = nav.host.history.stats();
  nav.push(
    peopleIn(stats).length > 1
      ? menuScreen({ name: 'people', stats })
      : { kind: 'stats', stats, person: 0, scroll: 0 },
  );
}

export function openReplays({ nav, t }: MenuInputs): void {
  const games = nav.host.history.recentGames(replaysOffered);
  if (games.length === 0) throw new Problem('file', t.menu.noReplays);
  nav.push(menuScreen({ name: 'replays', games }));
}
