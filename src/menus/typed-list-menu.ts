import { basename, extname } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { at } from '../arrays.js';
import type { DeckChoice } from '../decks/deck.js';
import { pairFrom, type TextPair } from '../decks/own-deck.js';
import { openDeck } from '../games/open-deck.js';
import {
  changeLines,
  lineOf,
  removeTypedList,
  renameTypedList,
  typedChoice,
} from '../lists/typed-lists.js';
import { isWordList, readList, readTypedLines } from '../lists/word-list.js';
import { meaningLine } from '../messages/game.js';
import type { Navigation } from '../navigation/navigation.js';
import { screensUnderPreview, showPreview } from '../navigation/preview.js';
import { entryScreen, menuScreen, type Preview } from '../navigation/screens.js';
import { openSetup } from '../navigation/setups.js';
import { Problem } from '../problem.js';
import { firstSetup, type GameKind, gameKinds, type Setup } from '../saves/settings.js';
import { quoted, safeLine } from '../text/safe-text.js';
import type { MenuContent, MenuInputs, MenuItem } from './items.js';

// What can be done to a list that was typed in the game.

const longestName = 60;
/** What Windows refuses in a file's name, so that a list can go from one machine to any other. */
const notInAName = /[/\\:*?"<>|]|^\.|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i;

const pathOf = ({ list }: Preview): string => list.choice.deck;

/** Shows a list's preview again, after its file has changed. */
export async function showAfresh(nav: Navigation, path: string): Promise<void> {
  const preview = nav
    .screens()
    .flatMap((screen) =>
      screen.kind === 'menu' && screen.menu.name === 'preview' ? screen.menu : [],
    )[0];
  const deck = await openDeck(nav.host, path);
  const plan = { rules: openSetup(nav).rules, isRemembered: true, ...preview?.plan, deck };
  if (isWordList(deck)) showPreview(nav, { list: deck, plan });
}

/** The settings follow a list to its new path, or forget it where it has none. */
function followList(nav: Navigation, from: string, to: string | undefined): void {
  const { lists, last, setups, oneMeaning } = nav.host.settings.getState();
  const { [from]: isEnough, ...ofOthers } = oneMeaning;
  const moved = (choice: DeckChoice): DeckChoice[] => {
    if (choice.deck !== from) return [choice];
    return to ? [typedChoice(to)] : [];
  };
  const following = (setup: Setup, kind: GameKind): Setup => ({
    ...setup,
    deck: moved(setup.deck)[0] ?? firstSetup(kind, []).deck,
  });
  const followed = gameKinds.flatMap((kind) =>
    setups[kind] ? [[kind, following(setups[kind], kind)] as const] : [],
  );
  nav.host.remember({
    lists: lists.flatMap(moved),
    oneMeaning: to && isEnough !== undefined ? { ...ofOthers, [to]: isEnough } : ofOthers,
    last: following(last, 'friends'),
    setups: Object.fromEntries(followed),
  });
}

export async function renameList(nav: Navigation, preview: Preview, text: string): Promise<void> {
  const { t } = nav.wording();
  const name = safeLine(text);
  if (name === '' || name.length > longestName || notInAName.test(name)) {
    throw new Problem('usage', t.typed.notAName(longestName));
  }
  const path = renameTypedList(pathOf(preview), name);
  if (!path) throw new Problem('usage', t.typed.nameTaken(quoted(name)));
  followList(nav, pathOf(preview), path);
  await showAfresh(nav, path);
}

function removeList(nav: Navigation, preview: Preview): void {
  removeTypedList(pathOf(preview));
  followList(nav, pathOf(preview), undefined);
  nav.reset(...screensUnderPreview(nav));
}

async function replacePair(
  nav: Navigation,
  preview: Preview,
  old: TextPair,
  others: readonly TextPair[],
): Promise<void> {
  await changeLines(pathOf(preview), async (lines) => {
    // Another window may have moved the pair, so its line is looked for afresh.
    const { reading } = await readList(preview.list.choice, Buffer.from(lines.join('\n')));
    const index = reading.pairs.findIndex((pair) => isDeepStrictEqual(pair, old));
    if (index < 0) throw new Problem('usage', nav.wording().t.typed.changedElsewhere);
    const oldLine = lines[at(reading.pairLines, index) - 1];
    return lines.flatMap((line) => (line === oldLine ? others.map(lineOf) : line));
  });
  await showAfresh(nav, pathOf(preview));
}

export async function correctPair(
  nav: Navigation,
  preview: Preview,
  old: TextPair,
  text: string,
): Promise<void> {
  const { t } = nav.wording();
  const [typed] = await readTypedLines([text]);
  if (!typed) throw new Problem('usage', t.lists.notAPair(quoted(text)));
  if (typed.leftOut.length > 0) {
    nav.host.notices.tell(t.lists.leftOut(quoted(typed.leftOut.join(', '))));
  }
  await replacePair(nav, preview, old, [typed.pair]);
}

export function correctionsMenu(preview: Preview, { nav, wording, t }: MenuInputs): MenuContent {
  const { pairs } = preview.list.reading;
  const items = pairs.map((pair) => {
    const correct = {
      label: t.typed.correctPair,
      choose: () =>
        nav.push(entryScreen({ name: 'correction', preview, pair }, pair.map(safeLine).join('\t'))),
    };
    const remove = { label: t.typed.removePair, choose: () => replacePair(nav, preview, pair, []) };
    // A list needs one pair to be a list.
    return {
      label: meaningLine(pairFrom(pair), wording),
      others: pairs.length > 1 ? [correct, remove] : [correct],
    };
  });
  return { title: t.typed.correct, items };
}

export function typedListEntries(preview: Preview, { nav, t }: MenuInputs): MenuItem[] {
  const path = pathOf(preview);
  const name = safeLine(basename(path, extname(path)));
  const removal = [
    { label: t.typed.keep, choose: () => nav.back() },
    { label: t.typed.removeForGood, choose: () => removeList(nav, preview) },
  ];
  return [
    {
      label: t.typed.add,
      choose: () => nav.push(entryScreen({ name: 'pairs', path, pairs: [] })),
    },
    {
      label: t.typed.correct,
      choose: () => nav.push(menuScreen({ name: 'corrections', preview })),
    },
    {
      label: t.typed.rename,
      choose: () => nav.push(entryScreen({ name: 'listName', preview }, name)),
    },
    { label: t.typed.remove, others: removal },
  ];
}
