import { styleText } from 'node:util';
import { textsOf } from '../../decks/own-deck.js';
import { personKey } from '../../engine/seats.js';
import { pairCount, sizeLabel } from '../../engine/size.js';
import { readStats } from '../../games/read-stats.js';
import { countOf, hardestIn } from '../../learning/list-progress.js';
import { sectionLines, type Span } from '../../messages/sections.js';
import { peopleIn, statsSections } from '../../messages/stats.js';
import { Problem } from '../../problem.js';
import type { Stats } from '../../stats/stats.js';
import { par } from '../../strategy/exact-values.js';
import { quoted } from '../../text/safe-text.js';
import { colourDepth, type DisplayFlags } from '../display.js';
import { openNavigation, printReport } from '../run.js';
import { outputWidth, printJson } from '../system.js';

const colours = {
  heading: 'blue',
  muted: 'gray',
  good: 'green',
  bad: 'red',
  bright: 'yellow',
} as const;

export function statsJson({ games, unfinished, people, recall, daily, recent }: Stats): object {
  return {
    games,
    unfinished,
    bests: people.flatMap(({ seat, bests }) =>
      bests.map(({ deck, mode, size, games, tries, seconds }) => ({
        player: seat.name,
        deck: deck?.name ?? null,
        mode,
        size: sizeLabel(size),
        par: par(pairCount(size)),
        games,
        tries,
        seconds,
      })),
    ),
    players: people
      .filter(({ contests }) => contests > 0)
      .map(({ seat: { name }, contests, wins, draws }) => ({ name, games: contests, wins, draws }))
      .sort((a, b) => b.wins - a.wins || a.games - b.games),
    recall,
    dailyStreak: daily.streak,
    bestDailyStreak: daily.bestStreak,
    quizzes: people
      .filter(({ quizzes }) => quizzes.days > 0)
      .map(({ seat, quizzes: { days, streak } }) => ({ player: seat.name, days, streak })),
    lists: people.flatMap(({ lists }) =>
      lists.map((list) => ({
        name: list.name,
        player: list.player,
        known: countOf(list, 'known'),
        learning: countOf(list, 'learning'),
        confirmed: list.words.filter(
          ({ isConfirmed, standing }) => isConfirmed && standing === 'known',
        ).length,
        hardest: hardestIn(list).map(textsOf),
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
  if (flags.json) return printJson(statsJson(figures));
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
