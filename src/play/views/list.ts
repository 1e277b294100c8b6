import type { GameName, State } from '../../games/list.js';
import type { Translator } from '../../languages/translator.js';
import { commuteView } from './commute.js';
import { huntView } from './hunt.js';
import { mapView } from './map.js';
import type { GameView } from './view.js';

export const GAME_VIEWS: Readonly<Record<GameName, GameView<State>>> = {
  commute: commuteView,
  hunt: huntView,
  map: mapView,
};

export function gameTitle(t: Translator, game: GameName): string {
  return `${GAME_VIEWS[game].emoji} ${t(`game.${game}`)}`;
}
