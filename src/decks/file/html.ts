import { compile } from 'html-to-text';

const as = (format: string, tags: string): { selector: string; format: string }[] =>
  tags.split(' ').map((selector) => ({ selector, format }));

/** The words alone: no pictures, ruby readings, link addresses, bullets or capitals for headings. */
export const htmlText: (html: string) => string = compile({
  wordwrap: false,
  limits: { maxDepth: 100 },
  selectors: [
    ...as('skip', 'img rt rp style script'),
    ...as('inline', 'a'),
    ...as('block', 'h1 h2 h3 h4 h5 h6 hr ul ol li td th blockquote'),
  ],
});
