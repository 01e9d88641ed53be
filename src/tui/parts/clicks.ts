import type { DOMElement } from 'ink';
import type { SeatIndex } from '../../engine/seats.js';
import type { PlaceIndex } from '../../engine/size.js';
import type { Key } from '../terminal/key-decoder.js';

/** What a click means: a card or an entry by its index, a button, a player's picture, or a key. */
interface Target {
  readonly card?: PlaceIndex;
  readonly item?: number | undefined;
  readonly button?: number;
  readonly avatarOf?: SeatIndex | undefined;
  readonly key?: string;
}

const targets = new WeakMap<DOMElement, Target>();

/** A `ref` that makes its box clickable. */
export function clickable(target: Target): (box: DOMElement | null) => void {
  return (box) => void (box && targets.set(box, target));
}

/** The innermost clickable box under a point, which is given from the corner of `box`'s parent. */
export function targetAt(box: DOMElement, point: { x: number; y: number }): Target | undefined {
  const { left = 0, top = 0, width = 0, height = 0 } = box.yogaNode?.getComputedLayout() ?? {};
  const x = point.x - left;
  const y = point.y - top;
  if (x < 0 || y < 0 || x >= width || y >= height) return undefined;
  const inner = box.childNodes.map((child) =>
    child.nodeName === 'ink-box' ? targetAt(child, { x, y }) : undefined,
  );
  return inner.find(Boolean) ?? targets.get(box);
}

/** A key, and for a click what it landed on. */
export interface Press extends Key {
  readonly target?: Target | undefined;
}
