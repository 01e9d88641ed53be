import { styleText } from 'node:util';
import { textsOf } from '../../decks/own-deck.js';
import { personKey } from '../../engine/seats.js';
import { pairCount, sizeLabel } from '../../engine/size.js';
import { readStats } from '../../games/read-stats.js';
import { hardestIn } from '../../learning/list-progress.js';
import { sectionLines, type Span } from '../../messages/sections.js';
import { peopleIn, statsSections } from '../../messages/stats.js';
import { Problem } from '../../problem.js';
import { mergeBests } from '../../stats/bests.js';
import type { Stats } from '../../stats/stats.js';
import { par } from '../../strategy/exact-values.js';
import { quoted } from '../../text/safe-text.js';
import { colourDepth, type DisplayFlags } from '../display.js';
import { openNavigation, printReport } from '../run.js';
import { outputWidth, printJson } from '../system.js';
import { releasedCounts } from './released-counts.js';

const colours = {
  heading: 'blue',
  muted: 'gray',
  good: 'green',
  bad: 'red',
  bright: 'yellow',
} as const;

/** These keys and their meanings are released: bests, for one, pool every deck and person. */
export function statsJson(
  { games, unfinished, bests, people, recall, daily, recent }: Stats,
  countsOf: ReturnType<typeof releasedCounts>,
): object {
  return {
    games,
    unfinished,
    bests: mergeBests(bests.map((best) => ({ ...best, deck: undefined }))).map(
      ({ mode, size, games, tries, seconds }) => ({
        mode,
        size: sizeLabel(size),
        par: par(pairCount(size)),
        games,
        tries,
        seconds,
      }),
    ),
    players: people
      .filter(({ contests }) => contests > 0)
      .map(({ seat: { name }, contests, wins, draws }) => ({ name, games: contests, wins, draws }))
      .sort((a, b) => b.wins - a.wins || a.games - b.games),
    recall,
    dailyStreak: daily.streak,
    bestDailyStreak: daily.bestStreak,
    lists: people.flatMap(({ lists }) =>
      lists.map((list) => ({
        name: list.name,
        player: list.player,
        ...countsOf(list),
        confirmed: list.words.filter(
          ({ isConfirmed, standing }) => isConfirmed && standing === 'known',
        ).length,
        hardest: hardestIn(list, true).map(textsOf),
      })),
    ),
    recent: recent.map(({ id, startedAt, rules, deck, date, outcome }) => ({
      id,
      startedAt: new Date(startedAt).toISOString(),
      mode: rules.mode,
      size: sizeLabel(rules.size),
      deck: deck.name,
      daily: date !== undefined,
      players: rules.seats.map(({ name }) => name),
      outcome,
    })),
  };
}

export async function statsCommand(
  name: string | undefined,
  flags: DisplayFlags & { json?: boolean },
): Promise<void> {
  if (flags.json && name !== undefined) {
    throw new Problem('usage', '--json gives everyone, so it cannot go with a name.');
  }
  const nav = await openNavigation(flags);
  const figures = await readStats(nav.host);
  if (flags.json) return printJson(statsJson(figures, releasedCounts(nav.host)));
  const people = peopleIn(figures).filter(
    ({ seat }) => name === undefined || personKey(seat.name) === personKey(name),
  );
  if (name !== undefined && people.length === 0) {
    throw new Problem('usage', `Nobody called ${quoted(name)} has played.`);
  }
  const wording = nav.wording();
  const hasColour =
    process.stdout.isTTY && wording.lettering !== 'spoken' && colourDepth(process.env) !== 'none';
  const paint = ({ text, tone }: Span): string =>
    tone && hasColour ? styleText(colours[tone], text) : text;
  const sections = statsSections(people, figures.daily, wording, outputWidth());
  await printReport(nav, sectionLines(sections, paint));
}
