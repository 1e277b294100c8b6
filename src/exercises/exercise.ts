import type { ArgumentsOf } from '../discord/custom-id.js';
import type { GameName } from '../games/list.js';
import { type Exercise, type ExerciseOptions, optionsOf, readExercise } from '../programs/exercise.js';
import { UserError } from '../user-error.js';

// An exercise is stored nowhere. Each of its buttons carries it, as the options that it was made from.

export type ExerciseArguments = ArgumentsOf['ask-program'];

export function requireExercise(game: GameName, options: ExerciseOptions): Exercise {
  const result = readExercise(game, options);
  if (result.ok) return result.value;
  const { cause } = result;
  switch (cause.name) {
    case 'other-game':
      throw new UserError('exercise-other-game', cause.values);
    case 'cannot-win':
    case 'cannot-overshoot':
    case 'cannot-fall-short':
      throw new UserError(`exercise-${cause.name}`);
    default:
      throw new UserError(`exercise-${cause.name}`, cause.values);
  }
}

export function argumentsOf(exercise: Exercise): ExerciseArguments {
  const { distance = '', speeds = '', turns = '', oneStep, start = '' } = optionsOf(exercise);
  return [exercise.game, distance, speeds, turns, oneStep ? 1 : 0, start];
}

export function exerciseOf([game, distance, speeds, turns, oneStep, start]: ExerciseArguments): Exercise {
  return requireExercise(game, {
    distance: distance || undefined,
    speeds: speeds || undefined,
    turns: turns || undefined,
    oneStep: oneStep === 1,
    start: start || undefined,
  });
}
