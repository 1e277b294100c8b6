import type { Store } from './store.js';

/** Makes a real write, since a locked file or a full disk can still be read. */
export function isWritable(store: Store): Promise<boolean> {
  const handledAt = Date.now();
  return store
    .write('health', (db) =>
      db
        .insertInto('handledEvents')
        .values({ id: 'health', handledAt })
        .onConflict((conflict) => conflict.column('id').doUpdateSet({ handledAt }))
        .execute(),
    )
    .then(
      () => true,
      () => false,
    );
}
