import type { Store } from './store.js';

export function isReachable(store: Store): Promise<boolean> {
  return store
    .read((db) => db.selectFrom('sessions').select('id').limit(1).execute())
    .then(
      () => true,
      () => false,
    );
}
