/** Takes numbered items in any order, and hands each on as soon as those before it have come. */
export function inOrder<Item extends object>(take: (item: Item) => void): (index: number, item: Item) => void {
  const early = new Map<number, Item>();
  let next = 0;
  return (index, item) => {
    early.set(index, item);
    for (let ready; (ready = early.get(next)); early.delete(next++)) take(ready);
  };
}
