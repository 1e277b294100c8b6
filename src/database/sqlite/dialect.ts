import type { Database, Statement } from 'better-sqlite3';
import {
  CamelCasePlugin,
  type CompiledQuery,
  type DatabaseConnection,
  type Driver,
  Kysely,
  type QueryResult,
  SqliteAdapter,
  SqliteDialect,
} from 'kysely';
import type { Db, Tables } from '../tables.js';

/** Queries are a fixed set, but for those built from a list of values. */
const MAX_STATEMENTS = 500;

/** SQLite can roll a schema change back, though Kysely's adapter assumes it cannot. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

/** Kysely's own driver prepares every statement anew, which costs more than running it. */
function preparedConnection(file: Database): DatabaseConnection {
  const statements = new Map<string, Statement>();
  return {
    async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
      let statement = statements.get(sql);
      if (!statement) {
        if (statements.size === MAX_STATEMENTS) statements.clear();
        statement = file.prepare(sql);
        statements.set(sql, statement);
      }
      if (statement.reader) return { rows: statement.all(parameters) as Row[] };
      return { rows: [], numAffectedRows: BigInt(statement.run(parameters).changes) };
    },
    streamQuery(): never {
      throw new Error('Read in pages: a stream would hold the only connection.');
    },
  };
}

export function sqliteQueries(file: Database): Db {
  const connection = preparedConnection(file);
  const nothing = async (): Promise<void> => {};
  const driver: Driver = {
    init: nothing,
    acquireConnection: async () => connection,
    releaseConnection: nothing,
    beginTransaction: async () => void file.exec('begin immediate'),
    commitTransaction: async () => void file.exec('commit'),
    rollbackTransaction: async () => void (file.inTransaction && file.exec('rollback')),
    destroy: nothing,
  };
  const dialect = Object.assign(new SqliteDialect({ database: file }), {
    createDriver: () => driver,
    createAdapter: () => new TransactionalAdapter(),
  });
  return new Kysely<Tables>({ dialect, plugins: [new CamelCasePlugin()] });
}
