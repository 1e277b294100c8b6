import { type Kysely, sql } from 'kysely';

const STATEMENTS = [
  `create table sessions (
    id text not null primary key,
    user_id text not null,
    channel_id text,
    contest_id text,
    round integer,
    game text not null,
    level text not null,
    rules_version integer not null,
    puzzle text not null,
    par integer,
    moves text not null,
    move_count integer not null,
    steps integer not null,
    steps_board text,
    is_private integer not null,
    hinted integer not null,
    ending text,
    points integer,
    played_ms bigint not null,
    started_at bigint not null,
    touched_at bigint not null,
    finished_at bigint
  )`,
  'create index sessions_of_user on sessions (user_id, started_at)',
  'create unique index one_open_game on sessions (user_id, channel_id, game) where ending is null and contest_id is null',
  'create unique index one_attempt on sessions (contest_id, user_id, round) where contest_id is not null',

  `create table contests (
    id text not null primary key,
    guild_id text not null,
    channel_id text not null,
    home_id text not null,
    name text not null,
    name_key text not null,
    game text not null,
    level text not null,
    rounds integer not null,
    teams integer not null,
    anonymous integer not null,
    ask_id text,
    status text not null,
    created_at bigint not null,
    opens_at bigint not null,
    ends_at bigint not null,
    card_id text,
    results_id text,
    card_changes integer not null,
    results_changes integer not null
  )`,
  'create index contests_of_channel on contests (channel_id, created_at)',
  'create index contests_of_home on contests (home_id, created_at)',
  `create unique index one_open_contest on contests (channel_id) where status in ('scheduled', 'open')`,
  `create unique index one_name on contests (channel_id, name_key) where status <> 'cancelled'`,
  'create index contests_to_publish on contests (id) where card_changes + results_changes > 0',

  `create table entries (
    contest_id text not null,
    user_id text not null,
    username text not null,
    name text not null,
    alias text,
    student_id text,
    team integer not null,
    joined_at bigint,
    removed integer not null,
    extra_ms bigint not null,
    retried text not null,
    rounds_done integer not null,
    points integer not null,
    solved integer not null,
    played_ms bigint not null,
    clock_from bigint,
    shared integer not null,
    primary key (contest_id, user_id)
  )`,
  'create index entries_of_user on entries (user_id)',
  'create index team_members on entries (contest_id, team) where joined_at is not null and removed = 0',
  'create unique index one_alias on entries (contest_id, alias) where alias is not null',

  `create table student_ids (
    user_id text not null,
    guild_id text not null,
    kind text not null,
    student_id text not null,
    primary key (user_id, guild_id, kind)
  )`,

  `create table daily_places (
    contest_id text not null,
    guild_id text not null,
    user_id text not null,
    name text not null,
    primary key (contest_id, guild_id, user_id)
  )`,
  'create index daily_places_of_user on daily_places (user_id)',

  `create table spent_attempts (
    contest_id text not null,
    fingerprint text not null,
    primary key (contest_id, fingerprint)
  )`,

  `create table team_remainders (
    contest_id text not null,
    team integer not null,
    members integer not null,
    points integer not null,
    primary key (contest_id, team)
  )`,

  'create table pending_scrubs (erased_at bigint not null primary key)',
  'create table handled_events (id text not null primary key, handled_at bigint not null)',
];

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const statement of STATEMENTS) await sql.raw(statement).execute(db);
}
