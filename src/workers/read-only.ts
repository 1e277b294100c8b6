import type { Store } from '../database/store.js';

/** The store that a job gets. */
export function readOnlyStore(read: Store['read']): Store {
  const refuse = (): never => {
    throw new Error('A job may only read.');
  };
  return { read, write: refuse, lock: refuse, exclusively: refuse, scrub: refuse, sharedBy: refuse, close: refuse };
}
