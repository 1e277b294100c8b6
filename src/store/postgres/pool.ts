import { CamelCasePlugin, Kysely, PostgresDialect, type PostgresPoolClient } from 'kysely';
import pg from 'pg';
import { StorageError, type Work } from '../store.js';
import type { Db, Tables } from '../tables.js';

const CONNECTIONS = 10;
/** A server that has gone silent must be noticed in time to tell the player. */
const SILENCE_MS = 1800;
/** The wait for a free connection. It may be long in a burst, where the answer is deferred rather than refused. */
const QUEUE_MS = 10_000;

export interface Pool {
  /** Lends one connection. If the work throws, the connection is dropped, and any open transaction with it. */
  use<Value>(work: Work<Value>): Promise<Value>;
  end(): Promise<void>;
}

/** The pool would give one limit to both waits: for a free connection, and for a new one. */
class ImpatientClient extends pg.Client {
  constructor(config?: pg.ClientConfig) {
    super({ ...config, connectionTimeoutMillis: SILENCE_MS });
  }
}

/** Times and sums are bigint and numeric, which pg would hand over as strings. */
function numbersAsNumbers(): pg.CustomTypesConfig {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);
  return types;
}

function queriesOn(client: pg.PoolClient): Db {
  const query = (text: string, values: unknown[]): Promise<pg.QueryResult> =>
    client.query(text, values).catch((error: unknown) => Promise.reject(new StorageError(error)));
  // Kysely also types a cursor overload, which only streaming uses.
  const connection = { query, release: (): void => {} } as unknown as PostgresPoolClient;
  const pool = { connect: async (): Promise<PostgresPoolClient> => connection, end: async (): Promise<void> => {} };
  return new Kysely<Tables>({ dialect: new PostgresDialect({ pool }), plugins: [new CamelCasePlugin()] });
}

export function openPool(connectionString: string, patient: boolean): Pool {
  const limits: pg.PoolConfig = {
    Client: ImpatientClient,
    query_timeout: SILENCE_MS,
    // Frees the locks of a process that was cut off in the middle of a write.
    idle_in_transaction_session_timeout: QUEUE_MS,
  };
  const pool = new pg.Pool({
    connectionString,
    max: CONNECTIONS,
    connectionTimeoutMillis: QUEUE_MS,
    keepAlive: true,
    types: numbersAsNumbers(),
    ...(patient ? {} : limits),
  });
  // A broken connection fails its query or leaves the pool. Unheard, its error would also end the process.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));
  const queries = new WeakMap<pg.PoolClient, Db>();

  return {
    async use<Value>(work: Work<Value>): Promise<Value> {
      const client = await pool.connect().catch((error: unknown) => Promise.reject(new StorageError(error)));
      const db = queries.get(client) ?? queriesOn(client);
      queries.set(client, db);
      try {
        const value = await work(db);
        client.release();
        return value;
      } catch (error) {
        client.release(true);
        throw error;
      }
    },
    end: () => pool.end(),
  };
}
