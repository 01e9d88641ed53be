import type { TextPair } from '../word-list.js';

/** For an export that does not say whether it holds HTML. A lone tag may be a card about HTML. */
export const ankiMarkup = /<\/(?:div|span|[biup])>|[^\t\n]<br ?\/?>|<img |&nbsp;|\[sound:/i;
export const picture = /<img |::image-occlusion:/i;

const media = /\[sound:[^[\]]*\]|\{\{c\d+::image-occlusion:[^{}]*\}\}/g;
const innermostCloze = /\{\{c[\d,]+::((?:(?!::|\}\}|\{\{c\d).){0,5000})(?:::([^{}]*))?\}\}/gs;

/** Gives the function that takes media and markup out of a field, unless it is far too long. */
export async function fieldCleaner(isHtml: boolean): Promise<(field: string) => string> {
  const htmlText = isHtml && (await import('./html.js')).htmlText;
  return (field) => {
    if (field.length > 50_000) return field;
    const text = field.replace(media, '');
    return htmlText ? (/[<&]/.test(text) ? htmlText(text) : text).replace(/\s+/g, ' ') : text;
  };
}

/** Opens nested clozes from the inside. */
const shown = (text: string, depth = 10): string =>
  depth > 0 && text.includes('{{c') ? shown(text.replace(innermostCloze, '$1'), depth - 1) : text;

/** A cloze shows its hidden text; with no other back, that text is the back of the gapped front. */
export function clozeSides([front, back]: TextPair): TextPair {
  const hidden = [...front.matchAll(innermostCloze)].map(([, text]) => text).join(', ');
  if (!hidden || (back.trim() && back !== front)) return [shown(front), shown(back)];
  const gapped = front.replace(innermostCloze, (_all, _text, hint = '...') => `[${hint}]`);
  return [shown(gapped), hidden];
}
