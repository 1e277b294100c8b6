export type KindName = 'contest' | 'race' | 'daily';

/** What a rank can go by. The sign is 1 where less is better, and -1 where more is. */
export const CRITERIA = { points: -1, finished: -1, wonMoves: 1, playedMs: 1 } as const;
export type Criterion = keyof typeof CRITERIA;

interface Kind {
  readonly maxPlayers: number;
  /** Otherwise each player is dealt their own, so that there is no answer to pass on. */
  readonly sharesPuzzles: boolean;
  /** Whether a host can let a player go on after the deadline, which the others must not find out. */
  readonly hasExtraTime: boolean;
  /** Whether a winner is declared at its end, so that a press which arrives after that cannot count. */
  readonly endIsFinal: boolean;
  /** A public message with the standings, which shows the names that its entries hold. */
  readonly hasCard: boolean;
  /** Whether its boards count down to the deadline. */
  readonly showsDeadline: boolean;
  /** Each criterion breaks the ties that those before it leave. */
  readonly rankBy: readonly Criterion[];
  /** How a board names it, and says that it was over before its planned end. */
  readonly title: 'round.in-contest' | 'race.name' | 'daily.name';
  readonly endedEarly: 'ending.timed-out' | 'ending.race-ended';
  /** The refusal for someone who comes after the end. */
  readonly tooLate: 'ended' | 'daily-over';
  /** What its first board says of ties. A card says it for those that have one. */
  readonly tieRule?: 'daily.tie-rule';
  /** The button under a finished round, and under the last one. */
  readonly afterRound?: 'rank';
  readonly afterLastRound: 'rank' | 'results' | 'share';
}

/** How contests, races and dailies differ. All else about playing their rounds is the same. */
export const KINDS: Readonly<Record<KindName, Kind>> = {
  contest: {
    maxPlayers: 5000,
    sharesPuzzles: false,
    hasExtraTime: true,
    endIsFinal: false,
    hasCard: true,
    showsDeadline: true,
    rankBy: ['points', 'playedMs'],
    title: 'round.in-contest',
    tooLate: 'ended',
    endedEarly: 'ending.timed-out',
    afterRound: 'rank',
    afterLastRound: 'rank',
  },
  race: {
    maxPlayers: 100,
    sharesPuzzles: true,
    hasExtraTime: false,
    endIsFinal: true,
    hasCard: true,
    showsDeadline: true,
    rankBy: ['points', 'finished', 'wonMoves', 'playedMs'],
    title: 'race.name',
    tooLate: 'ended',
    endedEarly: 'ending.race-ended',
    afterRound: 'rank',
    afterLastRound: 'results',
  },
  daily: {
    maxPlayers: Infinity,
    sharesPuzzles: true,
    hasExtraTime: false,
    endIsFinal: false,
    hasCard: false,
    showsDeadline: false,
    rankBy: ['points', 'finished', 'wonMoves', 'playedMs'],
    title: 'daily.name',
    tooLate: 'daily-over',
    endedEarly: 'ending.timed-out',
    tieRule: 'daily.tie-rule',
    afterLastRound: 'share',
  },
};
