import { subtext } from 'discord.js';
import { lines, paragraphs } from '../../discord/text.js';
import { shiftsOf } from '../../games/input.js';
import { reviewTour, shortestRoute } from '../../games/map/review.js';
import type { MapState, MapTour } from '../../games/map/rules.js';
import type { Translator } from '../../languages/translator.js';
import { routeSections } from './map-lessons.js';
import { describeShift, type Lesson } from './view.js';

// The hints and the review of Map's expert level.

export function tourIdea(t: Translator, state: MapState): Lesson {
  const count = shortestRoute(state)?.length ?? 0;
  const idea = t(state.flagsLeft.length > 1 ? 'map.tour.idea' : 'map.tour.last-flag');
  return { text: paragraphs(idea, t('map.tour.moves-needed', { count })) };
}

export function tourBestMove(t: Translator, state: MapState): string {
  const [first, ...rest] = shortestRoute(state) ?? [];
  if (!first) throw new RangeError('A hint needs a flag that is left.');
  const move = describeShift(t, first);
  return rest.length === 0 ? t('map.tour.hint-last', { move }) : t('map.tour.hint', { move, count: rest.length });
}

export function tourReview(t: Translator, state: MapState, puzzle: MapTour): Lesson {
  const taken = shiftsOf(state.moves);
  const { slip, corrected } = reviewTour(puzzle, taken);
  const isAtPar = !slip && state.flagsLeft.length === 0;
  const verdict = slip
    ? t('map.tour.slipped', {
        number: slip.number,
        taken: describeShift(t, slip.taken),
        better: describeShift(t, slip.better),
      })
    : taken.length > 0 && t(isAtPar ? 'map.review.at-par' : 'map.review.on-course');
  const routes = routeSections(t, puzzle, taken, isAtPar ? undefined : corrected);
  return { text: paragraphs(verdict, t('map.tour.trap'), lines(routes, subtext(t('map.tour.key')))) };
}
