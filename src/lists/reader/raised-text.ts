// A card has one line of plain text, on which 10<sup>3</sup> must not become 103.

const plainSigns = '0123456789+-−=()';
const raisedSigns = '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾';
const loweredSigns = '₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎';

/** These are raised only for their looks, as in `1st`, `1er`, `Mme` and `®`. */
const raisedForLooks = /^(?:st|nd|rd|th|e|er|re|ère|ème|me|lle|o|[ºª®™])$/;
const oneTerm = /^(?:\p{L}|\d+)$/u;

export function superscript(text: string): string {
  return raisedForLooks.test(text) ? text : shifted(text, raisedSigns, '^');
}

export function subscript(text: string): string {
  return shifted(text, loweredSigns, '_');
}

/** In Unicode's own small signs where it has them all, and otherwise as in `x^n` or `x^(n+1)`. */
function shifted(text: string, smallSigns: string, mark: string): string {
  if (text.trim() === '') return text;
  const small = [...text].map((sign) => smallSigns[plainSigns.indexOf(sign)]);
  if (small.every(Boolean)) return small.join('');
  return oneTerm.test(text) ? `${mark}${text}` : `${mark}(${text})`;
}
