interface Journey {
  readonly puzzle: { readonly distance: number; readonly speeds: readonly number[]; readonly turns: number };
  readonly rides: readonly number[];
  readonly milesLeft: number;
}

/**
 * The fewest rides that add up to `distance`, fastest first, or undefined if none do.
 *
 * Take the last ride off a shortest route, and what remains must be a shortest route for the smaller distance, or the
 * whole could be improved. So the best route for each distance follows from those below it.
 */
export function shortestRides(distance: number, speeds: readonly number[]): number[] | undefined {
  const best: (number[] | undefined)[] = [[]];
  for (let miles = 1; miles <= distance; miles++) {
    for (const speed of speeds) {
      const before = best[miles - speed];
      if (before && before.length + 1 < (best[miles]?.length ?? Infinity)) best[miles] = [...before, speed];
    }
  }
  return best[distance]?.sort((a, b) => b - a);
}

/** The fewest rides from here to campus, or undefined if none get there in the turns that are left. */
export function winningRides({ puzzle, rides, milesLeft }: Journey): number[] | undefined {
  const route = shortestRides(milesLeft, puzzle.speeds);
  return route && route.length <= puzzle.turns - rides.length ? route : undefined;
}

/** The miles left over after always taking the fastest ride that fits. `speeds` is in rising order. */
export function greedyRemainder(distance: number, speeds: readonly number[]): number {
  return speeds.reduceRight((left, speed) => left % speed, distance);
}

/** The first turn after which campus could no longer be reached in `turns` turns in all, if there was one. */
export function turnThatSlipped({ puzzle, rides }: Journey, turns: number): number | undefined {
  let milesLeft = puzzle.distance;
  for (const [index, miles] of rides.entries()) {
    milesLeft -= miles;
    const stillNeeded = shortestRides(milesLeft, puzzle.speeds)?.length ?? Infinity;
    if (index + 1 + stillNeeded > turns) return index + 1;
  }
  return undefined;
}
