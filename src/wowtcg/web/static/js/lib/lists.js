/** `Map.groupBy`, which iOS 16 lacks.
 * @template Item, Key @param {Iterable<Item>} items @param {(item: Item, place: number) => Key} keyOf */
export function groupBy(items, keyOf) {
  /** @type {Map<Key, Item[]>} */
  const groups = new Map();
  let place = 0;
  for (const item of items) {
    const key = keyOf(item, place++);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}
