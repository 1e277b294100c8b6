import { type RawBuilder, type SelectQueryBuilder, sql } from 'kysely';
import { type Streaks, streaksOf } from '../daily/streaks.js';
import type { Db, Tables } from '../database/tables.js';
import type { Level } from '../games/game.js';
import { GAME_NAMES, type GameName } from '../games/list.js';
import { IS_PLAYER } from '../play/entry.js';
import type { Runtime } from '../runtime.js';

const GAMES_COMPARED = 10;

/** The mean of some figure in the latest `count` games, and in as many before them. */
export interface Trend {
  readonly count: number;
  readonly recent: number;
  readonly earlier: number;
}

export interface Progress extends Trend {
  readonly game: GameName;
}

export interface Stats {
  /** In points. */
  readonly progress: readonly Progress[];
  /** In moves above par, in games that were won. It goes on falling after the points have reached 100. */
  readonly againstPar: readonly (Omit<Progress, 'earlier'> & Partial<Trend>)[];
  readonly practice: readonly { readonly game: GameName; readonly count: number }[];
  readonly records: readonly GameRecord[];
  readonly streaks: Streaks;
  readonly contests: number;
  readonly races: { readonly entered: number; readonly won: number };
}

/** For each game, a figure from its latest games that have a par, newest first. */
async function findRecent(db: Db, userId: string, figure: RawBuilder<number | null>): Promise<[GameName, number[]][]> {
  const numbered = gamesThatCount(db, userId)
    .select(['game', figure.$notNull().as('figure')])
    .select(sql<number>`row_number() over (partition by game order by started_at desc)`.as('age'))
    .where(figure, 'is not', null);
  const rows = await db
    .selectFrom(numbered.as('numbered'))
    .selectAll()
    .where('age', '<=', 2 * GAMES_COMPARED)
    .orderBy('age')
    .execute();
  const figuresOf = (game: GameName): number[] => rows.filter((row) => row.game === game).map((row) => row.figure);
  return GAME_NAMES.filter((game) => figuresOf(game).length > 0).map((game) => [game, figuresOf(game)]);
}

function trendOf(figures: readonly number[]): Trend {
  const count = Math.floor(figures.length / 2);
  const mean = (from: number): number => figures.slice(from, from + count).reduce((sum, it) => sum + it, 0) / count;
  return { count, recent: mean(0), earlier: mean(count) };
}

async function progressOf(db: Db, userId: string): Promise<Pick<Stats, 'progress' | 'againstPar'>> {
  const points = await findRecent(db, userId, sql`points`);
  const overPar = await findRecent(db, userId, sql`case when ending = 'won' then move_count - par end`);
  return {
    progress: points
      .filter(([, figures]) => figures.length > 1)
      .map(([game, figures]) => {
        const { count, recent, earlier } = trendOf(figures);
        return { game, count, recent: Math.round(recent), earlier: Math.round(earlier) };
      }),
    againstPar: overPar.map(([game, figures]) => ({
      game,
      ...(figures.length > 1 ? trendOf(figures) : { count: 1, recent: figures[0] ?? 0 }),
    })),
  };
}

/** A job for the worker pool. */
export function loadStats({ store, now }: Runtime, userId: string): Promise<Stats> {
  return store.read(async (db) => ({
    records: await findGameRecords(db, userId),
    ...(await progressOf(db, userId)),
    practice: await countPracticeGames(db, userId),
    streaks: await streaksOf(db, userId, now()),
    ...(await countEntries(db, userId)),
  }));
}

export interface GameRecord {
  readonly game: GameName;
  readonly level: Level;
  /** The classic Map has none, and no winner. */
  readonly par: number | null;
  readonly played: number;
  readonly won: number;
  readonly atPar: number;
  /** The fewest moves in a win. */
  readonly best: number | null;
}

/** Finished games, without those that were hinted, repeated, replaced before a move, or part of a cancelled contest. */
function gamesThatCount(db: Db, userId: string): SelectQueryBuilder<Tables, 'sessions', object> {
  const cancelled = db
    .selectFrom('contests')
    .select('id')
    .where('status', '=', 'cancelled')
    .where(sql<boolean>`id = sessions.contest_id`);
  return db
    .selectFrom('sessions')
    .where('userId', '=', userId)
    .where('ending', 'is not', null)
    .where('hinted', '=', 0)
    .where('repeated', '=', 0)
    .where((eb) => eb('ending', '<>', 'replaced').or('moveCount', '>', 0))
    .where((eb) => eb.not(eb.exists(cancelled)));
}

/** How many finished games of each kind were hinted or repeated. */
function countPracticeGames(db: Db, userId: string): Promise<{ game: GameName; count: number }[]> {
  return db
    .selectFrom('sessions')
    .select((eb) => ['game', eb.fn.countAll<number>().as('count')])
    .where('userId', '=', userId)
    .where('ending', '<>', 'replaced')
    .where((eb) => eb('hinted', '=', 1).or('repeated', '=', 1))
    .groupBy('game')
    .execute();
}

function findGameRecords(db: Db, userId: string): Promise<GameRecord[]> {
  return gamesThatCount(db, userId)
    .select((eb) => [
      'sessions.game',
      'sessions.level',
      eb.fn.max<number | null>('par').as('par'),
      eb.fn.countAll<number>().as('played'),
      eb.fn.countAll<number>().filterWhere('ending', '=', 'won').as('won'),
      eb.fn.countAll<number>().filterWhere('ending', '=', 'won').filterWhereRef('moveCount', '<=', 'par').as('atPar'),
      eb.fn.min<number | null>('moveCount').filterWhere('ending', '=', 'won').as('best'),
    ])
    .groupBy(['sessions.game', 'sessions.level'])
    .execute();
}

async function countEntries(db: Db, userId: string): Promise<Pick<Stats, 'contests' | 'races'>> {
  const { contests, entered, won } = await db
    .selectFrom('entries')
    .innerJoin('contests', 'contests.id', 'entries.contestId')
    .select(({ fn }) => [
      fn.countAll<number>().filterWhere('kind', '=', 'contest').as('contests'),
      fn.countAll<number>().filterWhere('kind', '=', 'race').as('entered'),
      fn.countAll<number>().filterWhere('won', '=', 1).as('won'),
    ])
    .where('userId', '=', userId)
    .where(IS_PLAYER)
    .where('status', '<>', 'cancelled')
    .executeTakeFirstOrThrow();
  return { contests, races: { entered, won } };
}
