import type { TextPair } from '../word-list.js';

/** For an export that does not say whether it holds HTML. A lone tag may be a card about HTML. */
export const ankiMarkup = /<\/(?:div|span|[biup])>|[^\t\n]<br ?\/?>|<img |&nbsp;|\[sound:/i;
export const picture = /<img |::image-occlusion:/i;

const longestField = 50_000;

/** Gives the function that takes media and markup out of a field. */
export async function fieldCleaner(isHtml: boolean): Promise<(field: string) => string> {
  const htmlText = isHtml && (await import('./html.js')).htmlText;
  return (field) => {
    if (field.length > longestField) return field;
    const text = field.replace(/\[sound:[^[\]]*\]|\{\{c\d+::image-occlusion:[^{}]*\}\}/g, '');
    return htmlText ? (/[<&]/.test(text) ? htmlText(text) : text).replace(/\s+/g, ' ') : text;
  };
}

function readClozes(field: string): { shown: string; gapped: string; hidden: string[] } {
  const open: { text: string; hint?: string }[] = [];
  const read = { shown: '', gapped: '', hidden: [] as string[] };
  for (const token of field.split(/(\{\{c[\d,]+::|\}\}|::)/)) {
    const closed = token === '}}' ? open.pop() : undefined;
    const [inner, text] = [open.at(-1), closed?.text ?? token];
    if (/^\{\{c[\d,]+::$/.test(token)) open.push({ text: '' });
    else if (inner?.hint !== undefined) inner.hint += text;
    else if (inner && token === '::') inner.hint = '';
    else if (inner) inner.text += text;
    else {
      read.shown += text;
      read.gapped += closed ? `[${closed.hint ?? '...'}]` : text;
      if (closed) read.hidden.push(text);
    }
  }
  return open.length > 0 ? { shown: field, gapped: field, hidden: [] } : read;
}

/** A cloze shows its hidden text; with no other back, that text is the back of the gapped front. */
export function clozeSides([front, back]: TextPair): TextPair {
  if (!front.includes('{{c') && !back.includes('{{c')) return [front, back];
  const { shown, gapped, hidden } = readClozes(front);
  const hasBack = back.trim() !== '' && back !== front;
  return hasBack ? [shown, readClozes(back).shown] : [gapped, hidden.join(', ')];
}
