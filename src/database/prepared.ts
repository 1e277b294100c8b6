import type { Compilable, CompiledQuery, QueryResult } from 'kysely';
import type { Db } from './tables.js';

/** Marks where a named argument goes among a compiled query's parameters. */
const PLACEHOLDER = 'placeholder:';

/**
 * A query that is built only once on SQLite. Building one takes four times as long as running it there, which would
 * add a tenth to the CPU time of a press. On PostgreSQL, each transaction is a new `db` and builds it again.
 * `build` must only place its arguments, never look at them.
 */
export function prepared<Args extends object, Row>(
  build: (db: Db, args: Args) => Compilable<Row>,
): (db: Db, args: Args) => Promise<QueryResult<Row>> {
  const placeholders = new Proxy({} as Args, { get: (_, name) => PLACEHOLDER + String(name) });
  const built = new WeakMap<Db, { query: CompiledQuery<Row>; names: (keyof Args | undefined)[] }>();
  const nameOf = (parameter: unknown): keyof Args | undefined =>
    typeof parameter === 'string' && parameter.startsWith(PLACEHOLDER)
      ? (parameter.slice(PLACEHOLDER.length) as keyof Args)
      : undefined;

  return (db, args) => {
    let entry = built.get(db);
    if (!entry) {
      const query = build(db, placeholders).compile();
      entry = { query, names: query.parameters.map(nameOf) };
      built.set(db, entry);
    }
    const { query, names } = entry;
    const parameters = names.map((name, index) => (name === undefined ? query.parameters[index] : args[name]));
    return db.executeQuery({ ...query, parameters });
  };
}
