import { range } from '../arrays.js';
import { pairFrom } from '../decks/word-list.js';
import { contentOf } from '../menus/content.js';
import { fieldContent } from '../menus/fields.js';
import { openStats } from '../menus/history-menus.js';
import { chooseItem, type MenuContent } from '../menus/items.js';
import { previewCount, previewWarnings } from '../menus/preview-menu.js';
import { pasteGap } from '../menus/typed-pairs.js';
import { meaningLine } from '../messages/game.js';
import type { Wording } from '../messages/wording.js';
import { goToMenu } from '../navigation/navigation.js';
import type { Menu, Preview, Screen, ScreenOf } from '../navigation/screens.js';
import { commandNamed, plainWord } from '../parsing/commands.js';
import { sentence } from '../text/safe-text.js';
import { answerTo, type Plain } from './context.js';

const pairsRead = 3;

/** "Resume" is 0, so that the other entries keep their numbers whether it is there or not. */
const firstNumber = (menu: Menu): number => (menu.name === 'main' && menu.unfinished ? 0 : 1);

function previewLines(preview: Preview, wording: Wording): string[] {
  const pairs = preview.list.reading.pairs
    .slice(0, pairsRead)
    .map((texts) => meaningLine(pairFrom(texts), wording));
  return [
    ...previewWarnings(preview, wording),
    ...(preview.failed ? [] : [previewCount(preview, wording), ...pairs]),
  ];
}

function menuLines(
  menu: Menu,
  { title, items }: MenuContent,
  wording: Wording,
  withAbout: boolean,
): string[] {
  const entries = items.map(({ label, value, about }, index) => {
    const entry = sentence(
      `${index + firstNumber(menu)}. ${value ? wording.t.plain.setting(label, value) : label}`,
    );
    return withAbout && about ? `${entry} ${about}` : entry;
  });
  return [
    sentence(title),
    ...(menu.name === 'preview' ? previewLines(menu, wording) : []),
    ...entries,
  ];
}

/** Asks for an entry of a numbered menu. One that was read a moment ago says only what has changed. */
export function createMenuAsker(plain: Plain): (screen: ScreenOf<'menu'>) => Promise<void> {
  const { nav, dialogue } = plain;
  /** By depth: what was said of each menu that is still open. */
  let said: { readonly screens: readonly Screen[]; readonly lines: string[][] } = {
    screens: [],
    lines: [],
  };
  let hasExplained = false;

  return async (screen) => {
    const wording = nav.wording();
    const screens = nav.screens();
    const { t } = wording;
    const { menu } = screen;
    const content = contentOf(menu, nav);
    const lines = menuLines(menu, content, wording, false);
    const depth = screens.length - 1;
    const last = said.screens[depth];
    const isSameMenu =
      last?.kind === 'menu' &&
      (last.menu === menu ||
        (menu.name !== 'folder' && menu.name !== 'main' && last.menu.name === menu.name));
    const known = isSameMenu ? (said.lines[depth] ?? []) : [];
    const hasMoved = said.screens.length !== screens.length;
    dialogue.say(
      ...lines.filter((line, index) => !known.includes(line) || (index === 0 && hasMoved)),
    );
    said = { screens, lines: [...range(depth).map((level) => said.lines[level] ?? []), lines] };
    if (!hasExplained) dialogue.say(t.plain.menuHelp);
    hasExplained = true;

    const text = await answerTo(plain, t.plain.whichNumber);
    if (text === undefined) return;
    const command = commandNamed(text, wording);
    const index =
      text === ''
        ? menu.name === 'options' || menu.name === 'who'
          ? screen.index
          : 0
        : Number(plainWord(text)) - firstNumber(menu);
    const item = content.items[index];
    if (item) return chooseItem(nav, screen, item, index);
    if (command === 'quit') return nav.quit();
    if (command === 'back' && menu.name !== 'main') return nav.back();
    if (command === 'menu') return goToMenu(nav);
    if (command === 'stats') return openStats(nav);
    if (command === 'repeat') return dialogue.say(...lines);
    dialogue.say(
      ...(command === 'help'
        ? menuLines(menu, content, wording, true)
        : [t.plain.noSuchNumber(content.items.length + firstNumber(menu) - 1)]),
      t.plain.menuHelp,
    );
  };
}

export async function askField(plain: Plain, { field }: ScreenOf<'entry'>): Promise<void> {
  const { nav } = plain;
  const wording = nav.wording();
  const { title, about, submit } = fieldContent(field, nav, wording);
  const isGoingOn = field.name === 'pairs' && field.pairs.length > 0;
  const text = await answerTo(
    plain,
    isGoingOn ? wording.t.plain.nextPair : `${sentence(title)} ${about}`,
  );
  if (text === undefined) return;
  if (text === '' && field.name === 'pairs') {
    await new Promise<void>((resolve) => nav.host.clock.after(pasteGap, resolve));
    if (plain.dialogue.hasLineWaiting()) return;
  }
  // A single letter may well be a name.
  const command = text.length > 1 || text === 'q' ? commandNamed(text, wording) : undefined;
  if (command === 'quit') return nav.quit();
  if (command === 'back') return nav.back();
  if (command === 'help' || command === 'repeat') return;
  return text === '' && field.name !== 'pairs' && field.name !== 'player'
    ? nav.back()
    : submit(text);
}
