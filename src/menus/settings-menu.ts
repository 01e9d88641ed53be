import { pictureChoices } from '../config.js';
import {
  inAscii,
  type Language,
  languageCodes,
  languages,
  loadWording,
  type Wording,
} from '../messages/wording.js';
import { switchToSpeech } from '../navigation/navigation.js';
import { setSound, voiceAdvice } from '../navigation/sound.js';
import {
  type MenuContent,
  type MenuInputs,
  type MenuItem,
  optionsOf,
  setting,
  toggle,
} from './items.js';

// What belongs to the program, and not to a game.

function languageName(code: Language, { lettering }: Wording): string {
  const { name } = languages[code];
  return lettering === 'ascii' ? inAscii(name) : name;
}

/** They show the way to someone who cannot read the menu. */
export function languageNames(wording: Wording): string {
  return languageCodes.map((code) => languageName(code, wording)).join(', ');
}

function languageSetting({ nav, wording, t }: MenuInputs): MenuItem {
  const options = optionsOf(
    languageCodes,
    wording.language,
    (code) => ({ label: languageName(code, wording) }),
    async (language) => {
      nav.setWording(await loadWording(language, wording.lettering));
      nav.host.remember({ language });
    },
  );
  return setting(t.menu.language, options);
}

/** Spoken play has the screen reader's voice, and so no such entry. */
export function soundSettings({ nav, wording, t }: MenuInputs): MenuItem[] {
  if (nav.host.pace === 'stepped') return [];
  const entry = toggle(t.voice.sound, nav.store.getState().hasSound, t, (isOn) =>
    setSound(nav, isOn),
  );
  return [{ ...entry, about: voiceAdvice(nav, wording) ?? t.voice.about }];
}

function fullScreenSettings({ nav, settings, t }: MenuInputs): MenuItem[] {
  const pictures = optionsOf(
    pictureChoices,
    settings.pictures,
    (choice) => ({ label: t.menu.pictureChoices[choice], about: t.menu.aboutPictures }),
    (choice) => nav.host.remember({ pictures: choice }),
  );
  return [
    toggle(t.menu.animation, settings.animation, t, (animation) =>
      nav.host.remember({ animation }),
    ),
    setting(t.menu.pictures, pictures),
    { label: t.menu.speech, about: t.keys.speak, choose: () => switchToSpeech(nav) },
  ];
}

export function settingsMenu(inputs: MenuInputs): MenuContent {
  const { nav, settings, t } = inputs;
  const speech = toggle(t.menu.startSpoken, settings.isSpoken, t, (isSpoken) =>
    nav.host.remember({ isSpoken }),
  );
  const others = nav.host.pace === 'animated' ? fullScreenSettings(inputs) : [speech];
  return {
    title: t.menu.settings,
    items: [languageSetting(inputs), ...others, ...soundSettings(inputs)],
  };
}
