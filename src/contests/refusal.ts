import type { Session } from '../play/session.js';
import type { TooManyStarts } from '../play/start.js';
import type { IdKind } from '../store/tables.js';

/** Why something was not done. Nothing has changed, and a view finds the words. */
export type Refused =
  | TooManyStarts
  | { readonly refused: 'unknown-session' }
  | { readonly refused: 'not-yours'; readonly session: Pick<Session, 'game' | 'level'> }
  // Playing
  | { readonly refused: 'no-contest' | 'full' | 'removed' | 'id-locked' | 'daily-over' | 'already-shared' }
  | { readonly refused: 'attempt-spent'; readonly daily: boolean }
  | { readonly refused: 'not-open-yet'; readonly opensAt: number }
  | { readonly refused: 'ended' | 'cancelled'; readonly name: string }
  | { readonly refused: 'bad-id'; readonly kind: IdKind; readonly contestId?: string }
  // Hosting
  | { readonly refused: 'unknown-contest' | 'repeated' | 'name-reserved' | 'not-entered' | 'not-removed' }
  | { readonly refused: 'player-removed' | 'player-deleted' }
  | { readonly refused: 'already-open' | 'already-scheduled' | 'name-taken' | 'class-has-ended'; readonly name: string }
  | { readonly refused: 'no-such-round'; readonly rounds: number }
  | { readonly refused: 'round-not-begun'; readonly round: number }
  | {
      readonly refused: 'bad-duration';
      readonly option: string;
      readonly why: 'unreadable' | 'too-short' | 'too-long';
    };

export function isRefused(result: object): result is Refused {
  return 'refused' in result;
}
