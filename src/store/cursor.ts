import { clamp } from '../arrays.js';
import { columnOf, placeAt, type PlaceIndex, rowOf, type Size } from '../engine/size.js';
import { faceDownPlaces, type View } from '../engine/view.js';

/** It stops at the edges. */
export function movedBy(size: Size, from: PlaceIndex, rows: number, columns: number): PlaceIndex {
  const row = clamp(rowOf(size, from) + rows, 0, size.rows - 1);
  const column = clamp(columnOf(size, from) + columns, 0, size.columns - 1);
  return placeAt(size, row, column);
}

export function stepToward(size: Size, from: PlaceIndex, to: PlaceIndex): PlaceIndex {
  const down = Math.sign(rowOf(size, to) - rowOf(size, from));
  const across = Math.sign(columnOf(size, to) - columnOf(size, from));
  return movedBy(size, from, down, across);
}

/** It goes round at the end. */
export function nextFaceDown(view: View, from: PlaceIndex): PlaceIndex | undefined {
  const places = faceDownPlaces(view);
  return places.find((place) => place > from) ?? places[0];
}
