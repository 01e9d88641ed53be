import { limits } from '../config.js';
import { pairFrom } from '../decks/own-deck.js';
import type { Rules } from '../engine/rules.js';
import { labelName, meaningLine } from '../messages/game.js';
import type { Wording } from '../messages/wording.js';
import type { Act, Navigation } from '../navigation/navigation.js';
import type { Field } from '../navigation/screens.js';
import { changeRules, openSetup } from '../navigation/setups.js';
import { startSetup } from '../navigation/start.js';
import { parsePath, parseReveal, parseSize } from '../parsing/setup.js';
import { sentence } from '../text/safe-text.js';
import { openPath } from './folder-menu.js';
import { isForOne, nameSeats } from './players-menu.js';
import { takeExample } from './preview-menu.js';
import { correctPair, renameList } from './typed-list-menu.js';
import { addPairs, endList } from './typed-pairs.js';

export interface FieldContent {
  readonly title: string;
  readonly about: string;
  /** What stands above the line that is typed, as far as there is room. */
  readonly lines?: readonly string[];
  readonly submit: (text: string) => ReturnType<Act>;
  /** Where leaving it takes more than going back. */
  readonly leave?: Act;
}

export function leaveField(field: Field, nav: Navigation): ReturnType<Act> {
  const { leave } = fieldContent(field, nav, nav.wording());
  return leave ? leave() : nav.back();
}

/** What a typed line is asked for with, and what becomes of it. */
export function fieldContent(field: Field, nav: Navigation, wording: Wording): FieldContent {
  const { t } = wording;
  const change = (changes: Partial<Rules>): void => {
    changeRules(nav, changes);
    nav.backToMenu();
  };
  switch (field.name) {
    case 'size':
      return {
        title: t.menu.size,
        about: t.typing.aboutSize(limits.boardSide),
        submit: (text) => change({ size: parseSize(text, t) }),
      };
    case 'reveal':
      return {
        title: t.menu.reveal,
        about: t.typing.aboutTime(limits.revealSeconds),
        submit: (text) => change({ reveal: parseReveal(text, t) }),
      };
    case 'seed':
      return {
        title: t.menu.withSeed,
        about: t.menu.aboutSeed,
        submit: (text) =>
          text.trim() === '' ? nav.back() : startSetup(nav, openSetup(nav), text.trim()),
      };
    case 'names':
      return {
        title: t.menu.typeNames,
        about: isForOne(nav) ? t.typing.aboutName : t.typing.aboutNames,
        submit(text) {
          nameSeats(nav, text);
          nav.backToMenu();
        },
      };
    case 'path':
      return {
        title: t.lists.path,
        about: t.lists.typePath,
        submit: (text) => openPath(nav, parsePath(text, t, field.folder)),
      };
    case 'correction':
      return {
        title: t.typed.correctPair,
        about: `${sentence(meaningLine(pairFrom(field.pair), wording))} ${t.typed.aboutCorrecting}`,
        submit: (text) => correctPair(nav, field.preview, field.pair, text),
      };
    case 'example':
      return {
        title: t.lists.beginsLike(labelName(field.preview.list, wording)),
        about: t.lists.aboutExample,
        lines: field.preview.list.reading.firstLines,
        submit: (text) => takeExample(nav, field.preview, text),
      };
    case 'listName':
      return {
        title: t.typed.rename,
        about: t.typing.aboutName,
        submit: (text) => renameList(nav, field.preview, text),
      };
    case 'pairs':
      return {
        title: t.lists.type,
        about: t.lists.aboutTyping,
        submit: (text) => addPairs(nav, field, text),
        leave: () => endList(nav, field),
      };
  }
}
