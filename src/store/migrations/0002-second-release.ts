import { type Kysely, sql } from 'kysely';

const STATEMENTS = [
  'alter table entries add column at_deadline text',
  `alter table contests add column language text not null default 'en'`,
];

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const statement of STATEMENTS) await sql.raw(statement).execute(db);
}
