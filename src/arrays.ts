/** The item at an index that the caller knows to exist. */
export function at<T>(list: ArrayLike<T>, index: number): T {
  const item = list[index];
  if (item === undefined) throw new RangeError(`No item ${index} in a list of ${list.length}`);
  return item;
}

export function range(length: number): number[] {
  const numbers: number[] = [];
  for (let number = 0; number < length; number++) numbers.push(number);
  return numbers;
}

export function chunks<T>(list: readonly T[], length: number): T[][] {
  return range(Math.ceil(list.length / length)).map((index) =>
    list.slice(index * length, (index + 1) * length),
  );
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

export function clamp(number: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, number));
}

/** The map's value for a key. A missing one is made and stored first. */
export function entryIn<Key, Value>(map: Map<Key, Value>, key: Key, make: () => Value): Value {
  let value = map.get(key);
  if (value === undefined) {
    value = make();
    map.set(key, value);
  }
  return value;
}

/** The index some steps on from another, going round at the ends. */
export function stepped(index: number, step: number, length: number): number {
  return (((index + step) % length) + length) % length;
}
