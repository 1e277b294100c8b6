import type { Mistakes } from '../game.js';
import type { MapState } from './rules.js';

export const mapMistakes: Mistakes<MapState> = {
  in({ moves }) {
    // A stored move begins with its direction's letter.
    const directions = moves.map((move) => move.charAt(0)).join('');
    return [
      ...(/(.)\1/.test(directions) ? ['split-line'] : []),
      ...(/ns|sn|ew|we/.test(directions) ? ['turned-back'] : []),
    ];
  },
};
