const simple = /^[\x20-\x7e\xa0-\xac\xae-\u02af\u2010-\u2027\u2190-\u2193\u2500-\u25fc\u2605]*$/;

/** Latin letters and drawing signs: each takes one column, and none joins its neighbour. */
export function isSimple(text: string): boolean {
  return simple.test(text);
}
