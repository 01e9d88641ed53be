export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Where something of this length starts when it is centred in that room. */
export function centred(length: number, room: number): number {
  return Math.max(0, Math.floor((room - length) / 2));
}

const debugBadge = ' DEBUG ';

/** What stands in the top left corner of every screen; the top line starts after it. */
export function badgeFor({ debug }: { readonly debug: boolean }): string {
  return debug ? debugBadge : '';
}
