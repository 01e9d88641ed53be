import { contentOf } from '../menus/content.js';
import { fieldContent, type FieldContent, leaveField } from '../menus/fields.js';
import { openPath } from '../menus/folder-menu.js';
import { openStats } from '../menus/history-menus.js';
import { chooseItem, type MenuContent } from '../menus/items.js';
import { findWords } from '../menus/my-words.js';
import { countDueFor } from '../menus/today-menu.js';
import { sectionLines } from '../messages/sections.js';
import type { Wording } from '../messages/wording.js';
import { type Act, goToMenu } from '../navigation/navigation.js';
import type { Field, Menu, ScreenOf } from '../navigation/screens.js';
import { showHelp } from '../navigation/setups.js';
import { commandNamed, plainWord } from '../parsing/commands.js';
import { parsePath } from '../parsing/setup.js';
import { delays } from '../store/pace.js';
import { sentence } from '../text/safe-text.js';
import { answerTo, type Plain } from './plain.js';

function menuLines(
  menu: Menu,
  { title, lines = [], items }: MenuContent,
  wording: Wording,
  withAbout: boolean,
): string[] {
  const entries = items.map(({ label: first, more = [], value, about }, index) => {
    const label = [first, ...more.slice(0, 1)].join('; ');
    const withValue = value ? wording.t.plain.setting(label.replace(/\.$/, ''), value) : label;
    const entry = sentence(`${index + 1}. ${withValue}`);
    return withAbout && about && about !== value ? `${entry} ${about}` : entry;
  });
  return [
    sentence(title),
    ...sectionLines([{ lines }]),
    ...(menu.name === 'folder' ? [wording.t.lists.orTypePath] : []),
    ...entries,
  ];
}

/** A list's menu can have more lines than a function can take arguments. */
function sayEach({ dialogue }: Plain, lines: readonly string[]): void {
  for (const line of lines) dialogue.say(line);
}

/** The main menu and a folder's are made afresh for each visit, and are then read out whole. */
function isSameMenu(one: Menu, other: Menu): boolean {
  if (one.name === 'words' && other.name === 'words') return one.query === other.query;
  if (one.name === 'quizEnd') return one === other;
  return one === other || (one.name === other.name && one.name !== 'folder' && one.name !== 'main');
}

/** Gives a function that leaves out of a menu's lines those that were said a moment ago. */
function createNewsFilter(): (depth: number, menu: Menu, lines: string[]) => string[] {
  /** By depth in the stack of screens. */
  const said: { readonly menu: Menu; readonly lines: string[] }[] = [];
  return (depth, menu, lines) => {
    const last = said[depth];
    const known = new Set(last && isSameMenu(last.menu, menu) ? last.lines : []);
    const hasMoved = said.length !== depth + 1;
    said.length = depth;
    said.push({ menu, lines });
    const isNews = (line: string, index: number): boolean =>
      !known.has(line) || (index === 0 && hasMoved);
    return lines.filter(isNews);
  };
}

/** Enter alone keeps the current one of a list of choices, and otherwise takes the first entry. */
function chosenIndex({ menu, index }: ScreenOf<'menu'>, text: string): number {
  if (text !== '') return Number(plainWord(text)) - 1;
  return menu.name === 'options' ? index : 0;
}

function obeyInMenu(plain: Plain, menu: Menu, text: string): ReturnType<Act> {
  const { nav } = plain;
  const wording = nav.wording();
  const say = wording.t.plain;
  const content = contentOf(menu, nav);
  const command = commandNamed(text, wording);
  if (command === 'quit') return nav.quit();
  if (command === 'back' && menu.name !== 'main') return nav.back();
  if (command === 'menu') return goToMenu(nav);
  if (command === 'stats') return openStats(nav);
  if (command === 'repeat') return sayEach(plain, menuLines(menu, content, wording, false));
  if (command === 'help' && menu.name === 'words') {
    return sayEach(plain, [...wording.t.myWords.help, say.menuHelp]);
  }
  if (command === 'help') {
    sayEach(plain, [...menuLines(menu, content, wording, true), say.menuHelp]);
    return menu.name === 'main' ? showHelp(nav) : undefined;
  }

  return obeyText(plain, menu, text, content.items.length);
}

/** What is neither a command nor one of the menu's numbers may be a path, or a word to find. */
function obeyText(
  { nav, dialogue }: Plain,
  menu: Menu,
  text: string,
  count: number,
): ReturnType<Act> {
  const { t } = nav.wording();
  const isNumber = !Number.isNaN(Number(text));
  if (menu.name === 'folder' && !isNumber) return openPath(nav, parsePath(text, t, menu.path));
  if (menu.name === 'words' && !isNumber) return findWords(nav, menu, text);
  dialogue.say(t.plain.noSuchNumber(count), t.plain.menuHelp);
}

/** Asks for an entry of a numbered menu. One that was read a moment ago says only what has changed. */
export function createMenuAsker(plain: Plain): (screen: ScreenOf<'menu'>) => Promise<void> {
  const { nav, dialogue } = plain;
  const newsIn = createNewsFilter();
  let hasExplained = false;

  return async (screen) => {
    const wording = nav.wording();
    const { menu } = screen;
    await countDueFor(nav, menu);
    const content = contentOf(menu, nav);
    const lines = menuLines(menu, content, wording, false);
    sayEach(plain, newsIn(nav.screens().length - 1, menu, lines));
    if (!hasExplained) dialogue.say(wording.t.plain.menuHelp);
    hasExplained = true;

    const text = await answerTo(plain, wording.t.plain.whichNumber);
    if (text === undefined) return;
    const index = chosenIndex(screen, text);
    const item = content.items[index];
    return item ? chooseItem(nav, screen, item, index) : obeyInMenu(plain, menu, text);
  };
}

async function isInsidePaste({ nav, dialogue }: Plain): Promise<boolean> {
  await new Promise<void>((resolve) => nav.host.clock.after(delays.pasteGap, resolve));
  return dialogue.hasLineWaiting();
}

const linesHeard = 4;

export async function askField(plain: Plain, { field }: ScreenOf<'entry'>): Promise<void> {
  const { nav } = plain;
  const wording = nav.wording();
  const { title, about, lines, submit } = fieldContent(field, nav, wording);
  const shown = lines?.slice(0, wording.phrases.either(lines.length, linesHeard));
  if (shown) plain.dialogue.say(sentence(title), ...shown);
  const isGoingOn = field.name === 'pairs' && field.pairs.length > 0;
  const opening = shown ? about : `${sentence(title)} ${about}`;
  const question = isGoingOn ? wording.t.plain.nextPair : opening;
  const text = await answerTo(plain, question);
  if (text === undefined) return;
  if (text === '') return submitNothing(plain, field, submit);
  // A single letter may well be a name.
  const command = text.length > 1 || text === 'q' ? commandNamed(text, wording) : undefined;
  if (command === 'quit') return nav.quit();
  if (command === 'back') return leaveField(field, nav);
  if (command !== 'help' && command !== 'repeat') return submit(text);
}

/** An empty line ends a list, and leaves any other field. */
async function submitNothing(
  plain: Plain,
  field: Field,
  submit: FieldContent['submit'],
): Promise<void> {
  if (field.name !== 'pairs') return plain.nav.back();
  if (await isInsidePaste(plain)) return;
  return submit('');
}
