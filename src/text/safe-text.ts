const escapeSequence =
  /(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]|\x1b[\]PX^_][^\x07\x1b\n]*(?:\x07|\x1b\\)/g;
const breakOrTab = /[\t\v\f\r\x85\u2028\u2029]/g;
// Controls, and the invisible characters that reorder or pad the text around them.
const unprintable = /[\0-\x09\x0b-\x1f\x7f-\x9f\xad\u200b\u202a-\u202e\u2066-\u2069\ufeff]/g;
const loneSurrogate = /[\ud800-\udfff]/gu;
const controlOrOddSpacing = /[\p{C}\u2028\u2029]|[^\S ]|^ | $| {2}/u;
const closingPunctuation = /[.!?]$/;

const excerptLength = 40;
/** Only the start of a text is cleaned for an excerpt, since the whole may be megabytes long. */
const lengthToClean = 200;

/** Words with single spaces between them, as most text is. It needs nothing done to it. */
const isTidy = (text: string): boolean => !controlOrOddSpacing.test(text);

/** Text with nothing left in it that a terminal would obey, except line breaks. */
export function safeText(text: string): string {
  if (isTidy(text)) return text;
  return text
    .replace(escapeSequence, '')
    .replace(breakOrTab, ' ')
    .replace(unprintable, '')
    .replace(loneSurrogate, '\ufffd');
}

/** Safe text on one line, with single spaces. */
export function safeLine(text: string): string {
  if (isTidy(text)) return text;
  return safeText(text).replace(/\s+/g, ' ').trim();
}

/** JSON in which whatever a terminal would obey is escaped. */
export function safeJson(value: object): string {
  const escaped = (character: string): string =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value).replace(unprintable, escaped).replace(breakOrTab, escaped);
}

export function characterCount(text: string): number {
  return [...text].length;
}

/** The start of a user's text, safe and on one line. */
export function excerpt(text: string): string {
  const characters = [...safeLine(text.slice(0, lengthToClean))];
  const start = characters.slice(0, excerptLength).join('');
  return characters.length > excerptLength ? `${start}...` : start;
}

/** A user's text as an error message repeats it. */
export function quoted(text: string): string {
  return `"${excerpt(text)}"`;
}

/** Ends a sentence, unless the user's text that closes it already does. */
export function sentence(text: string): string {
  return closingPunctuation.test(text) ? text : `${text}.`;
}
