/** Whole numbers from `first`, `count` of them. */
export function range(count: number, first = 0): number[] {
  // The solvers call this in their inner loops, where `Array.from` is several times slower.
  const numbers: number[] = [];
  for (let index = 0; index < count; index++) numbers.push(first + index);
  return numbers;
}
