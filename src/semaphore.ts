/** Runs a task once it has a permit. */
export type FairSemaphore = <Value>(group: string, task: () => Promise<Value>) => Promise<Value>;

interface Group {
  running: number;
  readonly waiting: (() => void)[];
}

/**
 * Shares `permits` among groups, round-robin, and within a group in the order of arrival. No group gets the last
 * permit, so one whose tasks are slow or stuck cannot keep the others out.
 *
 * The queue of pg is first come, first served. There, a player elsewhere waits behind a whole class.
 */
export function createFairSemaphore(permits: number): FairSemaphore {
  const mostForOne = Math.max(1, permits - 1);
  const groups = new Map<string, Group>();
  /** The groups in which a task waits, the next to be served first. */
  const queue = new Set<Group>();
  let free = permits;

  function grantPermits(): void {
    for (const group of queue) {
      if (free === 0) return;
      if (group.running === mostForOne) continue;
      free--;
      group.running++;
      group.waiting.shift()?.();
      queue.delete(group);
      if (group.waiting.length > 0) queue.add(group);
    }
  }

  return async (name, task) => {
    const group = groups.get(name) ?? { running: 0, waiting: [] };
    groups.set(name, group);
    await new Promise<void>((granted) => {
      group.waiting.push(granted);
      queue.add(group);
      grantPermits();
    });
    try {
      return await task();
    } finally {
      free++;
      group.running--;
      if (group.running === 0 && group.waiting.length === 0) groups.delete(name);
      grantPermits();
    }
  };
}
