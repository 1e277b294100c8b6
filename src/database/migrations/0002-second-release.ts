import { type Kysely, sql } from 'kysely';

const STATEMENTS = [
  'alter table entries add column at_deadline text',
  `alter table contests add column language text not null default 'en'`,
  `alter table contests add column kind text not null default 'contest'`,
  'alter table contests add column length_ms bigint not null default 0',
  'update contests set length_ms = ends_at - opens_at',
  'alter table contests add column debriefed integer not null default 0',
  `alter table entries add column shared_in text not null default ''`,
  'alter table entries add column time_factor double precision not null default 1',
  'alter table contests add column parent_id text',
  'alter table entries add column won integer not null default 0',
  'alter table sessions add column repeated integer not null default 0',

  // A channel may queue contests.
  'drop index one_open_contest',
  `create index live_contests on contests (channel_id) where status in ('scheduled', 'open')`,
  'create index finishers on entries (contest_id, rounds_done, points)',

  `create table races (
    contest_id text not null primary key,
    starter_id text,
    token text,
    token_until bigint,
    rematch_id text
  )`,
  'create index races_of_starter on races (starter_id)',
  'create index race_tokens on races (token_until) where token_until is not null',

  `create table shared_puzzles (
    contest_id text not null,
    round integer not null,
    puzzle text not null,
    primary key (contest_id, round)
  )`,

  `create table extra_times (
    home_id text not null,
    user_id text not null,
    username text not null,
    name text not null,
    factor double precision not null,
    primary key (home_id, user_id)
  )`,
  'create index extra_times_of_user on extra_times (user_id)',

  'create table time_zones (guild_id text not null primary key, zone text not null)',
];

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const statement of STATEMENTS) await sql.raw(statement).execute(db);
}
