import type { Kysely } from 'kysely';
import type { Level } from '../games/game.js';
import type { GameName } from '../games/list.js';

// Both engines must hold the same values: ids are text, times are milliseconds, and a flag is 0 or 1.
export type Flag = 0 | 1;

export type Ending = 'won' | 'lost' | 'gave-up' | 'exited' | 'replaced' | 'move-limit' | 'timed-out';

/** One player's game. With a contest id it is a round, which free play never touches. */
export interface SessionRow {
  readonly id: string;
  readonly userId: string;
  readonly channelId: string | null;
  readonly contestId: string | null;
  readonly round: number | null;
  readonly game: GameName;
  readonly level: Level;
  readonly rulesVersion: number;
  /** JSON. */
  readonly puzzle: string;
  readonly par: number | null;
  /** Joined by commas. */
  readonly moves: string;
  /** Also the revision that a board carries. */
  readonly moveCount: number;
  readonly steps: number;
  /** The message on which the steps were chosen. */
  readonly stepsBoard: string | null;
  readonly isPrivate: Flag;
  /** The message that is its board, if the channel can see that. */
  readonly publicBoardId: string | null;
  readonly hinted: Flag;
  /** A second go at a puzzle that the player knows. */
  readonly repeated: Flag;
  readonly ending: Ending | null;
  readonly points: number | null;
  readonly playedMs: number;
  readonly startedAt: number;
  readonly touchedAt: number;
  readonly finishedAt: number | null;
}

export type IdKind = 'login' | 'email';
export type ContestStatus = 'scheduled' | 'open' | 'finished' | 'cancelled';

/** The contests of a channel and its public threads, from one `/contest new-term` to the next. */
export interface Term {
  /** The channel itself, or a public thread's parent. */
  readonly termChannelId: string;
  /** 0 for the current term. */
  readonly termEndedAt: number;
}

/** A race has no channel, and outside a server no guild: those are empty. */
export interface ContestRow extends Term {
  readonly id: string;
  readonly kind: 'contest' | 'race';
  readonly guildId: string;
  readonly channelId: string;
  /** The channel of a private thread. */
  readonly parentId: string | null;
  readonly name: string;
  /** The name in lower case, since the engines fold case differently. */
  readonly nameKey: string;
  readonly game: GameName | 'mixed';
  readonly level: Level;
  readonly rounds: number;
  /** 0 for none. */
  readonly teams: number;
  readonly anonymous: Flag;
  readonly askId: IdKind | null;
  /** Of its card, its results and its aliases. */
  readonly language: string;
  readonly status: ContestStatus;
  readonly createdAt: number;
  readonly opensAt: number;
  readonly endsAt: number;
  /** The end of the extra time that a host gave everyone after it had ended, or 0. */
  readonly extendedUntil: number;
  /** Whether the bot was off when it ended. */
  readonly endedOffline: Flag;
  /** As it was planned, before any extension or early end. */
  readonly lengthMs: number;
  readonly cardId: string | null;
  readonly resultsId: string | null;
  /** Changes that the card does not show yet. */
  readonly cardChanges: number;
  /** Changes that the final results do not show yet. */
  readonly resultsChanges: number;
  /** Whether the debrief has been posted to the class. */
  readonly debriefed: Flag;
}

/** A player in a contest or a daily, with the totals of their finished rounds. */
export interface EntryRow {
  readonly contestId: string;
  readonly userId: string;
  readonly username: string;
  readonly name: string;
  readonly alias: string | null;
  readonly studentId: string | null;
  /** From 1, or 0 for none. */
  readonly team: number;
  /** Null for someone whom a host has named, but who has not pressed Play. */
  readonly joinedAt: number | null;
  readonly removed: Flag;
  /** Multiplies the contest's length. `extraMs` comes on top. */
  readonly timeFactor: number;
  readonly extraMs: number;
  /** Whether they won the race. It is stored, since rivals may delete their data. */
  readonly won: Flag;
  /** The numbers of the rounds that were dealt again, joined by commas. */
  readonly retried: string;
  readonly roundsDone: number;
  readonly points: number;
  readonly solved: number;
  /** The moves of the rounds that were won, added up. */
  readonly wonMoves: number;
  readonly playedMs: number;
  /** Since when the open round's clock has run, if it does. */
  readonly clockFrom: number | null;
  /** Whether a daily was shared anywhere. */
  readonly shared: Flag;
  /** The channels in which it was, joined by commas. */
  readonly sharedIn: string;
  /** JSON: the entry as the class's deadline found it, kept once anything has happened to it since. */
  readonly atDeadline: string | null;
}

/** The id by which a term's gradebook knows a student. Their entries hold a copy, which their boards show. */
export interface TermIdRow extends Term {
  readonly userId: string;
  readonly kind: IdKind;
  readonly username: string;
  readonly name: string;
  readonly studentId: string;
  /** What all spellings of the id have in common. */
  readonly idKey: string;
  /** An id that the student replaced after they had a result under it. */
  readonly formerId: string | null;
  /**
   * Who set it. With `same-student`, a host confirmed that the accounts which have it are one person. With `doubted`,
   * the student gave it, but a host has corrected it in another term of the server, so they are asked again.
   */
  readonly source: 'student' | 'doubted' | 'host' | 'same-student';
  readonly changedAt: number;
}

/** The id that a student last typed in a server, so that a new term need not ask again. */
export interface StudentIdRow {
  readonly userId: string;
  readonly guildId: string;
  readonly kind: IdKind;
  readonly studentId: string;
}

/** A server in which a daily was played, and the player's name there. */
export interface DailyPlaceRow {
  readonly contestId: string;
  readonly guildId: string;
  readonly userId: string;
  readonly name: string;
}

/** A channel in which the daily's table is posted every day. */
export interface DailyPostRow {
  readonly channelId: string;
  readonly guildId: string;
  readonly language: string;
  /** Of the next post. */
  readonly dueAt: number;
}

/** Stands in for a deleted entry for as long as a second attempt would be possible. */
export interface SpentAttemptRow {
  readonly contestId: string;
  readonly fingerprint: string;
}

/** What deleted entries had added to a team. */
export interface TeamRemainderRow {
  readonly contestId: string;
  readonly team: number;
  readonly members: number;
  readonly points: number;
}

/** An erasure whose last traces may still be in the files. */
export interface PendingScrubRow {
  readonly erasedAt: number;
}

/** A host's command that must not take effect twice. */
export interface HandledEventRow {
  readonly id: string;
  readonly handledAt: number;
}

/** What a race has beyond its row among the contests. The token is kept apart, so that no other query can show it. */
export interface RaceRow {
  readonly contestId: string;
  /** Null once they have deleted their data. */
  readonly starterId: string | null;
  readonly token: string | null;
  readonly tokenUntil: number | null;
  /** The first race of which this is a rematch, or its own id. */
  readonly seriesId: string;
  readonly startedAt: number;
}

/** A round of a race or a daily. */
export interface SharedPuzzleRow {
  readonly contestId: string;
  readonly round: number;
  readonly level: Level;
  /** JSON. */
  readonly puzzle: string;
}

/** A student's standing extra time in a channel and its threads. */
export interface ExtraTimeRow {
  readonly termChannelId: string;
  readonly userId: string;
  readonly username: string;
  readonly name: string;
  readonly factor: number;
}

/** When `/contest new-term` last took effect in a channel. */
export interface TermStartRow {
  readonly termChannelId: string;
  readonly startedAt: number;
}

export interface TermZoneRow {
  readonly termChannelId: string;
  readonly zone: string;
}

/** The zone that was last set in a server, from which a new term starts. */
export interface TimeZoneRow {
  readonly guildId: string;
  readonly zone: string;
}

/** Names are snake_case in the database. */
export interface Tables {
  sessions: SessionRow;
  contests: ContestRow;
  entries: EntryRow;
  studentIds: StudentIdRow;
  termIds: TermIdRow;
  dailyPlaces: DailyPlaceRow;
  dailyPosts: DailyPostRow;
  spentAttempts: SpentAttemptRow;
  teamRemainders: TeamRemainderRow;
  pendingScrubs: PendingScrubRow;
  handledEvents: HandledEventRow;
  races: RaceRow;
  sharedPuzzles: SharedPuzzleRow;
  extraTimes: ExtraTimeRow;
  timeZones: TimeZoneRow;
  termStarts: TermStartRow;
  termZones: TermZoneRow;
}

export const PRIMARY_KEYS: { readonly [Name in keyof Tables]: readonly (keyof Tables[Name])[] } = {
  sessions: ['id'],
  contests: ['id'],
  entries: ['contestId', 'userId'],
  studentIds: ['userId', 'guildId', 'kind'],
  termIds: ['termChannelId', 'termEndedAt', 'userId', 'kind'],
  dailyPlaces: ['contestId', 'guildId', 'userId'],
  dailyPosts: ['channelId'],
  spentAttempts: ['contestId', 'fingerprint'],
  teamRemainders: ['contestId', 'team'],
  pendingScrubs: ['erasedAt'],
  handledEvents: ['id'],
  races: ['contestId'],
  sharedPuzzles: ['contestId', 'round'],
  extraTimes: ['termChannelId', 'userId'],
  timeZones: ['guildId'],
  termStarts: ['termChannelId'],
  termZones: ['termChannelId'],
};

export type Db = Kysely<Tables>;
