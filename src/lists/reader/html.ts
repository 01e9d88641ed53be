import { compile, type DomNode, type FormatCallback, type SelectorDefinition } from 'html-to-text';
import { subscript, superscript } from './raised-text.js';

/** Tags nested more deeply are left out, where they could overflow the stack. */
const deepestNesting = 100;

function formatAs(format: string, tags: string): SelectorDefinition[] {
  return tags.split(' ').map((selector) => ({ selector, format }));
}

function textIn(node: DomNode, depth = 0): string {
  if (node.type === 'text') return node.data ?? '';
  if (depth > deepestNesting) return '';
  return (node.children ?? []).map((child) => textIn(child, depth + 1)).join('');
}

function rewrittenBy(rewrite: (text: string) => string): FormatCallback {
  return (element, _walk, builder) => builder.addInline(rewrite(textIn(element)));
}

/** The words alone: no pictures, ruby readings, link addresses, bullets or capitals for headings. */
export const htmlText: (html: string) => string = compile({
  wordwrap: false,
  limits: { maxDepth: deepestNesting },
  formatters: { raised: rewrittenBy(superscript), lowered: rewrittenBy(subscript) },
  selectors: [
    ...formatAs('raised', 'sup'),
    ...formatAs('lowered', 'sub'),
    ...formatAs('skip', 'img rt rp style script .tags'),
    ...formatAs('inline', 'a'),
    ...formatAs('block', 'h1 h2 h3 h4 h5 h6 hr ul ol li td th blockquote'),
  ],
});
