import { type CommuteState, commute } from './rules.js';

const TRACK_WIDTH = 20;

export function milesSentence({ milesLeft }: CommuteState): string {
  return milesLeft < 0 ? `You are ${-milesLeft} mile(s) past campus!` : `You are ${milesLeft} mile(s) from campus!`;
}

/** Empty while the game goes on. */
export function commuteEnding(state: CommuteState): string[] {
  const outcome = commute.outcome(state);
  if (outcome === 'playing') return [];
  if (outcome === 'won') return ['You have won!'];
  return [state.milesLeft < 0 ? 'You have over-shot your target!' : "You haven't reached your target!", 'You lose!'];
}

/** The way from home to campus: `o` for each stop, `@` for the player, `|` for campus. */
export function commuteTrack({ puzzle, rides, milesLeft }: CommuteState, home = 'Home', campus = 'Campus'): string {
  const place = (miles: number): number => {
    if (miles === puzzle.distance) return TRACK_WIDTH;
    // A near miss must not be drawn on campus itself.
    return miles > puzzle.distance ? TRACK_WIDTH + 3 : Math.floor((miles / puzzle.distance) * TRACK_WIDTH);
  };
  const here = place(puzzle.distance - milesLeft);
  const track: string[] = [...'='.repeat(here).padEnd(TRACK_WIDTH, '.')];
  let travelled = 0;
  for (const miles of rides) {
    track[place(travelled)] = 'o';
    travelled += miles;
  }
  track[TRACK_WIDTH] = '|';
  track[here] = '@';
  return `${home.padEnd(TRACK_WIDTH - 3)}${campus}\n${track.join('')}`;
}
