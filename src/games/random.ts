/** Returns a whole number from 0 up to, but not including, `limit`. Node's `crypto.randomInt` is one. */
export type Random = (limit: number) => number;

/** The same seed gives the same numbers. For tests and lessons: it is predictable, so no contest uses it. */
export function seededRandom(seed: string | number): Random {
  let counter = 0;
  for (const character of String(seed)) counter = scramble(counter + (character.codePointAt(0) ?? 0) + 1);
  return (limit: number): number => {
    counter = (counter + 0x9e3779b9) >>> 0;
    return Math.floor((scramble(counter) / 2 ** 32) * limit);
  };
}

/** MurmurHash3's finishing step, which spreads each input bit over all 32. */
function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) >>> 0;
}

export function between(low: number, high: number, random: Random): number {
  return low + random(high - low + 1);
}

/** `count` different items, in a random order. */
export function sample<Item>(items: readonly Item[], count: number, random: Random): Item[] {
  const rest = [...items];
  return Array.from({ length: count }).flatMap(() => rest.splice(random(rest.length), 1));
}

export function pick<Item>(items: readonly Item[], random: Random): Item {
  const item = items[random(items.length)];
  if (item === undefined) throw new RangeError('There is nothing to pick from.');
  return item;
}
