import { decodeHTML } from 'entities/decode';

const cloze = /\{\{c\d+::((?:(?!::|\}\}|\{\{).){0,5000})(?:::([^{}]*))?\}\}/gs;

/** For an export that does not say whether it holds HTML. */
export function hasAnkiMarkup(text: string): boolean {
  return /<(?:br\s?\/?|\/(?:div|span|[biup]))>|<img |&nbsp;|\[sound:/i.test(text);
}

function withoutHtml(field: string): string {
  return decodeHTML(
    field
      .replace(/<(style|script)\b[^<>]*>[^<]*<\/\1>|<!--[^<>]*-->/gi, '')
      .replace(/<\/?(?:br|div|p|li|tr|td|hr|h\d)\b[^<>]*>/gi, ' ')
      .replace(/<\/?[a-z][^<>]*>/gi, ''),
  ).replace(/\s+/g, ' ');
}

/**
 * The text of a note's two fields, without markup or media. A cloze shows its hidden text; but
 * where the note has nothing on its back, the gapped sentence and the hidden text are the pair.
 */
export function ankiSides(fields: readonly string[], html: boolean): string[] {
  const [front = '', back = ''] = fields
    .map((field) => field.replace(/\[sound:[^[\]]*\]/g, ''))
    .map((field) => (html ? withoutHtml(field) : field));
  if (back.trim() !== '') return [front, back].map((side) => side.replace(cloze, '$1'));
  const hidden = [...front.matchAll(cloze)].map(([, text]) => text);
  const gapped = front.replace(cloze, (_all, _text, hint?: string) => `[${hint ?? '...'}]`);
  return [gapped, hidden.join(', ')];
}
