import { compile, type SelectorDefinition } from 'html-to-text';

/** Tags nested more deeply are left out, where they could overflow the stack. */
const deepestNesting = 100;

function formatAs(format: string, tags: string): SelectorDefinition[] {
  return tags.split(' ').map((selector) => ({ selector, format }));
}

/** The words alone: no pictures, ruby readings, link addresses, bullets or capitals for headings. */
export const htmlText: (html: string) => string = compile({
  wordwrap: false,
  limits: { maxDepth: deepestNesting },
  selectors: [
    ...formatAs('skip', 'img rt rp style script'),
    ...formatAs('inline', 'a'),
    ...formatAs('block', 'h1 h2 h3 h4 h5 h6 hr ul ol li td th blockquote'),
  ],
});
