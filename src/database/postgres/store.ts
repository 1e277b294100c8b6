import { setTimeout as sleep } from 'node:timers/promises';
import AsyncLock from 'async-lock';
import { AbortedTransactionError, CamelCasePlugin, Kysely, PostgresDialect, type RawBuilder, sql } from 'kysely';
import pg from 'pg';
import type { Log } from '../../bot/log.js';
import { createFairSemaphore } from '../../semaphore.js';
import { SECOND } from '../../time.js';
import { UserError } from '../../user-error.js';
import { addLock, type LockKey, StorageError, type Store, type Work } from '../store.js';
import type { Db, Tables } from '../tables.js';
import { advisoryLock, openPool } from './connection.js';
import { migratePostgres } from './setup.js';

const STATEMENT_TIMEOUT_MS = 1800;
const WORKER_STATEMENT_TIMEOUT_MS = 10 * SECOND;
/** The bot waits this much longer than the server would, before it takes the server for gone. */
const TIMEOUT_MARGIN_MS = 600;
/** How long a request waits for its turn, and how long while the database serves nobody. */
const QUEUE_TIMEOUT_MS = 30 * SECOND;
const STALL_TIMEOUT_MS = 4 * SECOND;
const LEASE = { id: 'lease', ms: 30 * SECOND, retryMs: 250 };

function connect(databaseUrl: string, max: number, statementTimeoutMs: number): Db {
  const pool = openPool(databaseUrl, {
    max,
    connectionTimeoutMillis: STATEMENT_TIMEOUT_MS + TIMEOUT_MARGIN_MS,
    query_timeout: statementTimeoutMs + TIMEOUT_MARGIN_MS,
    // In this mode, pg closes a connection whose query timed out. Otherwise the rollback would wait just as long again.
    pipeline: true,
  });
  return new Kysely<Tables>({ dialect: new PostgresDialect({ pool }), plugins: [new CamelCasePlugin()] });
}

/**
 * The server enforces these, since a statement that only the bot gave up on would keep its connection there. The second
 * frees the locks of a process that was cut off. Each transaction sets them anew: PgBouncer takes no start-up
 * parameters and keeps no session state.
 */
function setTimeouts(statementTimeoutMs: number): RawBuilder<unknown> {
  return sql.raw(`set local statement_timeout = ${statementTimeoutMs};
    set local idle_in_transaction_session_timeout = ${5 * statementTimeoutMs}`);
}

function readTransaction<Value>(db: Db, statementTimeoutMs: number, work: Work<Value>): Promise<Value> {
  return db
    .transaction()
    .setAccessMode('read only')
    .execute(async (transaction) => {
      await setTimeouts(statementTimeoutMs).execute(transaction);
      return work(transaction);
    });
}

const heldLocks = new WeakMap<Db, LockKey[]>();

async function writeTransaction<Value>(db: Db, key: LockKey, work: Work<Value>): Promise<Value> {
  let committing = false;
  try {
    return await db.transaction().execute(async (transaction) => {
      await sql`${setTimeouts(STATEMENT_TIMEOUT_MS)}; ${advisoryLock(key)}`.execute(transaction);
      heldLocks.set(transaction, [key]);
      const value = await work(transaction);
      committing = true;
      return value;
    });
  } catch (error) {
    if (error instanceof AbortedTransactionError) throw new StorageError(error);
    if (!committing || !(error instanceof StorageError)) throw error;
    // Unless the server itself refused the commit, it may have been made.
    const refused = error.cause instanceof pg.DatabaseError && error.cause.severity === 'ERROR';
    throw new StorageError(error.cause, !refused);
  }
}

/** Returns whether the lease was free or had run out. It goes by the server's clock, which all processes share. */
async function takeLease(db: Db): Promise<boolean> {
  const now = sql<number>`(extract(epoch from now()) * 1000)::bigint`;
  const taken = await db
    .insertInto('handledEvents')
    .values({ id: LEASE.id, handledAt: now })
    .onConflict((conflict) =>
      conflict
        .column('id')
        .doUpdateSet({ handledAt: now })
        .where('handledEvents.handledAt', '<', sql<number>`${now} - ${LEASE.ms}`),
    )
    .returning('id')
    .execute();
  return taken.length > 0;
}

/** A lease, since a lock would hold a connection while the task waits for Discord, and there may be only one. */
async function withLease<Value>({ write }: Store, task: () => Promise<Value>): Promise<Value> {
  while (!(await write('chore:lease', takeLease))) await sleep(LEASE.retryMs);
  try {
    return await task();
  } finally {
    await write('chore:lease', (db) => db.deleteFrom('handledEvents').where('id', '=', LEASE.id).execute());
  }
}

export async function openPostgres(databaseUrl: string, connections: number, log?: Log): Promise<Store> {
  await migratePostgres(databaseUrl, log);
  const db = connect(databaseUrl, connections, STATEMENT_TIMEOUT_MS);
  const semaphore = createFairSemaphore(connections);
  // The advisory lock keeps processes apart. This queue keeps the order of arrival, and its waiters hold no connection.
  const writeQueue = new AsyncLock({ maxPending: Infinity });
  let lastServedAt = 0;
  let closed = false;

  function inTurn<Value>(group: string, askedAt: number, transaction: () => Promise<Value>): Promise<Value> {
    return semaphore(group, async () => {
      if (closed) throw new StorageError(new Error('The store is closed.'));
      // In an outage, each of a crowd would otherwise wait for a timeout of its own, one after another.
      const giveUpAt = Math.min(askedAt + QUEUE_TIMEOUT_MS, Math.max(askedAt, lastServedAt) + STALL_TIMEOUT_MS);
      if (performance.now() > giveUpAt) throw new StorageError(new Error('The wait for a connection timed out.'));
      try {
        const value = await transaction();
        lastServedAt = performance.now();
        return value;
      } catch (error) {
        if (error instanceof UserError) lastServedAt = performance.now();
        throw error;
      }
    });
  }

  function sharedBy(group: string): Store {
    const store: Store = {
      read: (work) => inTurn(group, performance.now(), () => readTransaction(db, STATEMENT_TIMEOUT_MS, work)),
      write(key, work) {
        const askedAt = performance.now();
        return writeQueue.acquire(key, () => inTurn(group, askedAt, () => writeTransaction(db, key, work)));
      },
      async lock(transaction, key) {
        addLock(heldLocks.get(transaction), key);
        await advisoryLock(key).execute(transaction);
      },
      exclusively: (task) => withLease(store, task),
      // The server's autovacuum reclaims deleted rows.
      scrub: async () => true,
      sharedBy,
      close() {
        closed = true;
        return db.destroy();
      },
    };
    return store;
  }
  return sharedBy('');
}

export function postgresReader(databaseUrl: string): Store['read'] {
  const db = connect(databaseUrl, 1, WORKER_STATEMENT_TIMEOUT_MS);
  // pg's own queue would count the wait for the connection as time spent connecting.
  const semaphore = createFairSemaphore(1);
  return (work) => semaphore('', () => readTransaction(db, WORKER_STATEMENT_TIMEOUT_MS, work));
}
