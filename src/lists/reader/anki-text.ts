import type { TextPair } from '../../decks/own-deck.js';
import { matchesAny } from './measures.js';

/** An opening tag alone is not among these, since it may be a card about HTML. */
const signsOfMarkup = [
  /<\/(?:div|span|font|strong|em|ruby|su[bp]|[biup])>/i,
  /[^\t\n]<br ?\/?>/i, // a line break that does not start its field
  /<img /i,
  /&nbsp;/i,
  /\[(?:sound|anki):/i,
];

/** For an export that does not say whether it holds HTML. */
export function hasAnkiMarkup(text: string): boolean {
  return matchesAny(text, signsOfMarkup);
}

const tagNames = [
  'a|b|big|blockquote|br|center|code|del|div|em|font|h[1-6]|hr|i|img|ins|li|mark|ol|p|pre|r[bpt]',
  'ruby|s|script|small|span|strike|strong|style|su[bp]|table|tbody|t[dhr]|thead|u|ul',
].join('|');
/** After a `<`: a name of HTML's own, and then the tag's end or an attribute. */
const restOfTagStart = String.raw`\/?(?:${tagNames})(?: ?\/?>| [\w-]+=)`;
/** Any other tag shows itself by an attribute, or by being closed. */
const restOfOtherTag = String.raw`!--|\/[a-z]|([a-z][\w:-]*)(?:\s+[\w:-]+=|\/>|>[^]{0,2000}?<\/\1>)`;
/** As in `<ging, gegangen>`, which dictionaries write. */
const bracketOfText = new RegExp(`<(?!${restOfTagStart}|${restOfOtherTag})`, 'gi');
const tagOrEntity = new RegExp(`<(?=${restOfTagStart})[^<>\\n]*>|&#?\\w+;`, 'gi');

/** For choosing a separator, which the signs in markup would pass for. */
export function withTagsMasked(text: string): string {
  return text.replace(tagOrEntity, 'x');
}

const pictureMarkup = /<img |::image-occlusion:/i;

export function hasPictureMarkup(field: string): boolean {
  return pictureMarkup.test(field);
}

/** A field that is only `![[cat.png]]` or `![](cat.png)`. */
const embeddedPicture = /^\s*(?:!\[\[([^|\]]+)[^\]]*\]\]|!\[[^\]]*\]\(([^()]+)\))\s*$/;
const pictureTag = /<img [^<>]*?\bsrc=(?:"([^"<>]+)"|'([^'<>]+)')/gi;

/**
 * The file that a field shows, where it shows nothing else once `tidy` has taken out its markup. Anki
 * keeps its pictures elsewhere, so one of those counts only where it is found.
 */
export function pictureIn(
  field: string,
  tidy: (field: string) => string,
  isFound: (path: string) => boolean,
): string | undefined {
  const [, linked, addressed] = embeddedPicture.exec(field) ?? [];
  const [tag, another] = field.matchAll(pictureTag);
  if (!tag || another) return linked ?? addressed?.replaceAll('%20', ' ');
  const path = tidy(tag[1] ?? tag[2] ?? '');
  const rest = tidy(field.replace(/<img [^<>]*>/i, ''));
  return rest.trim() === '' && isFound(path) ? path : undefined;
}

/** A recording, or a text that Anki is to speak. */
const soundTag = /\[sound:[^[\]]*\]|\[anki:[^[\]]*\](?:[^[]*\[\/anki:\w+\])?/;
const imageOcclusion = /\{\{c\d+::image-occlusion:[^{}]*\}\}/;
const media = new RegExp(`${soundTag.source}|${imageOcclusion.source}`, 'g');
/** In an export of cards, the back begins with the front again. */
const upToAnswer = /^[^]*<hr id="?answer"?>/;
const startOfTagOrEntity = /[<&]/;
const whitespace = /\s+/g;

/** A longer field is far too long for a card, and would be slow to clean. */
const longestCleanedField = 50_000;

/** Gives the function that takes media and markup out of a field. */
export async function fieldCleaner(hasHtml: boolean): Promise<(field: string) => string> {
  const html = hasHtml ? await import('./html.js') : undefined;
  return (field) => {
    if (field.length > longestCleanedField) return field;
    const withoutMedia = field.replace(upToAnswer, '').replace(media, '');
    if (!html) return withoutMedia;
    const markup = withoutMedia.replace(bracketOfText, '&lt;');
    const text = startOfTagOrEntity.test(markup) ? html.htmlText(markup) : markup;
    return text.replace(whitespace, ' ');
  };
}

// A cloze is a gap in a text: `Paris is in {{c1::France}}`, or `{{c1::France::a hint}}`.
const longestHiddenText = 5000;
const deepestNesting = 10;

const clozeStart = /\{\{c[\d,]+::/.source;
/** Any character but the start of a hint, of the cloze's end, or of another cloze. */
const hiddenCharacter = /(?!::|\}\}|\{\{c\d)./.source;
const hiddenText = `((?:${hiddenCharacter}){0,${longestHiddenText}})`;
const optionalHint = /(?:::([^{}]*))?/.source;
const clozeEnd = /\}\}/.source;
const innermostCloze = new RegExp(clozeStart + hiddenText + optionalHint + clozeEnd, 'gs');

/** Puts each cloze's hidden text in its place, working outwards where they are nested. */
function withClozesOpened(text: string): string {
  let opened = text;
  for (let depth = 0; depth < deepestNesting && opened.includes('{{c'); depth++) {
    opened = opened.replace(innermostCloze, '$1');
  }
  return opened;
}

function hiddenTexts(field: string): string[] {
  return [...field.matchAll(innermostCloze)].map(([, text = '']) => text).filter(Boolean);
}

export function hasCloze(field: string): boolean {
  return hiddenTexts(field).length > 0;
}

/** A back that uses the hidden text is Anki's "Back Extra": an example, and not the answer. */
export function keepsOwnBack([front, back]: TextPair): boolean {
  const [hidden] = hiddenTexts(front);
  if (hidden === undefined) return true;
  return back.trim() !== '' && !back.toLowerCase().includes(hidden.toLowerCase());
}

/** A cloze shows its hidden text; with no other back, that text is the back of the gapped front. */
export function clozeSides([front, back]: TextPair): TextPair {
  if (keepsOwnBack([front, back])) return [withClozesOpened(front), withClozesOpened(back)];
  const hidden = hiddenTexts(front).join(', ');
  const gapped = front.replace(innermostCloze, (_cloze, _hidden, hint = '...') => `[${hint}]`);
  return [withClozesOpened(gapped), hidden];
}
