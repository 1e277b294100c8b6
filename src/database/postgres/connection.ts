import { createHash } from 'node:crypto';
import { type PostgresPool, type PostgresPoolClient, type RawBuilder, sql } from 'kysely';
import pg from 'pg';
import { type LockKey, StorageError } from '../store.js';

/** The SQLSTATE class of values that the server cannot take, such as text with a NUL. That is a bug, not an outage. */
const BAD_VALUE = '22';

function throwStorageError(error: unknown): never {
  throw error instanceof pg.DatabaseError && error.code?.startsWith(BAD_VALUE) ? error : new StorageError(error);
}

/** Times and sums are bigint and numeric, which pg would return as strings. */
function numbersAsNumbers(): pg.CustomTypesConfig {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);
  return types;
}

/** pg's pool, with its failures as `StorageError`, so that they can be told from what the work itself throws. */
export function openPool(connectionString: string, config: pg.PoolConfig): PostgresPool {
  const pool = new pg.Pool({ connectionString, keepAlive: true, types: numbersAsNumbers(), ...config });
  // A broken connection fails its query or leaves the pool. Without a listener, it would also end the process.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));
  return {
    async connect() {
      const client = await pool.connect().catch(throwStorageError);
      const query = (text: string, values: unknown[]): Promise<unknown> =>
        client.query(text, values).catch(throwStorageError);
      // Kysely's type also has an overload for cursors, which only streaming uses.
      return { query, release: client.release } as PostgresPoolClient;
    },
    end: () => pool.end(),
  };
}

/** Waits for a lock that every process respects, and holds it until the transaction ends. */
export function advisoryLock(key: LockKey): RawBuilder<unknown> {
  const id = createHash('sha256').update(key).digest().readBigInt64BE();
  return sql`select pg_advisory_xact_lock(${sql.lit(id)})`;
}
