interface Line {
  held: number;
  readonly waiting: (() => void)[];
}

/** Waits for a place, and gives the function that frees it. */
export type TakeTurn = (group: string) => Promise<() => void>;

/**
 * Shares `places` among groups, round-robin, and within a group in the order of arrival. No group gets the last
 * place, so one whose work is slow or stuck cannot keep the others out.
 */
export function createTurns(places: number): TakeTurn {
  const mostForOne = Math.max(1, places - 1);
  const lines = new Map<string, Line>();
  /** The lines in which someone waits, the next to be served first. */
  const rota = new Set<Line>();
  let free = places;

  function serve(): void {
    for (const line of rota) {
      if (free === 0) return;
      if (line.held === mostForOne) continue;
      free--;
      line.held++;
      line.waiting.shift()?.();
      rota.delete(line);
      if (line.waiting.length > 0) rota.add(line);
    }
  }

  return (group) =>
    new Promise((resolve) => {
      const line = lines.get(group) ?? { held: 0, waiting: [] };
      const leave = (): void => {
        free++;
        line.held--;
        if (line.held === 0 && line.waiting.length === 0) lines.delete(group);
        serve();
      };
      line.waiting.push(() => resolve(leave));
      lines.set(group, line);
      rota.add(line);
      serve();
    });
}
