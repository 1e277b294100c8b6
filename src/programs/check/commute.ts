import { INVALID_CHOICE, RIDE_NAMES } from '../../games/commute/rules.js';
import { commuteEnding, milesSentence } from '../../games/commute/text.js';
import { counted } from '../../games/game.js';
import { type CommuteState, commute } from '../../games/index.js';
import { type CommuteExercise, everyCommute, startCommute } from '../exercise.js';
import type { Report } from '../report.js';
import { type Check, EXITS, type Trial, WORDING } from './checklist.js';
import { commonCauses } from './out-of-step.js';
import { type Blame, type Said, type Step, scriptTrial } from './script.js';
import { findSentence } from './sentences.js';
import { summarise } from './summary.js';
import { playTrials, type Session } from './trials.js';

const START: Check = { name: 'Says how far campus is at the start' };
const MILES: Check = { name: 'Says how far campus is after each turn', needs: [START] };
const ENDS: Check = { name: 'Ends on the right turn, and never with the wrong ending', needs: [MILES] };
const WINS: Check = { name: 'Announces a win on reaching campus exactly', needs: [ENDS] };
const PASSES: Check = { name: 'Announces going past campus', needs: [ENDS] };
const FALLS_SHORT: Check = { name: 'Announces running out of turns', needs: [ENDS] };
const LOSES: Check = { name: 'Says “You lose!” after a loss', needs: [ENDS] };
const INVALID: Check = { name: 'Asks again after an invalid choice, at no cost', needs: [START] };
const CHECKS = [START, MILES, ENDS, WINS, PASSES, FALLS_SHORT, LOSES, INVALID, WORDING, EXITS];

/** Enough for all 35 games of the classic exercise. Other numbers can allow over 700. */
const MAX_GAMES_PER_ENDING = 21;
const BAD_CHOICES = [['4'], ['0'], ['-1'], ['12'], ['4', '0'], ['0', '4', '9']];
const AT_NO_COST = {
  check: INVALID,
  why: 'An invalid choice costs no turn and no miles, so the game goes on as if it had not been typed.',
};

export async function checkCommute(exercise: CommuteExercise, session: Session): Promise<Report> {
  const results = await playTrials(trialsFor(startCommute(exercise)), session);
  return summarise(CHECKS, results, commonCauses('commute', session.audience), session.ask);
}

function trialsFor(start: CommuteState): Trial[] {
  const all = everyCommute(start).sort((a, b) => a.moves.length - b.moves.length);
  const [wins = [], overshoots = [], shortfalls = []] = [WINS, PASSES, FALLS_SHORT].map((check) =>
    spread(all.filter((end) => checkForEnding(end) === check)),
  );
  const games = all.filter((end) => [wins, overshoots, shortfalls].some((chosen) => chosen.includes(end)));

  // A turn that an invalid choice costs shows best in the longest win, and one that it earns in running out of turns.
  const longestWin = wins.at(-1)!.moves;
  const retries = [
    ...longestWin.flatMap((_, turn) => BAD_CHOICES.map((choices) => longestWin.toSpliced(turn, 0, ...choices))),
    ...[shortfalls[0]!, wins[0]!].map(({ moves }) => ['4', ...moves]),
  ];

  const sentences = new Set([milesSentence(start), INVALID_CHOICE, ...games.flatMap(commuteEnding)]);
  const read = (output: string): Said[] => [...sentences].flatMap((sentence) => findSentence(output, sentence));
  return [
    ...games.map((end) => scriptTrial(checkForEnding(end), scriptFor(start, end.moves), read)),
    ...retries.map((entries) => scriptTrial(INVALID, scriptFor(start, entries), read)),
  ];
}

/** Evenly, from the first to the last. */
function spread(games: readonly CommuteState[]): readonly CommuteState[] {
  if (games.length <= MAX_GAMES_PER_ENDING) return games;
  const stride = (games.length - 1) / (MAX_GAMES_PER_ENDING - 1);
  return Array.from({ length: MAX_GAMES_PER_ENDING }, (_, index) => games[Math.round(index * stride)]!);
}

function checkForEnding({ milesLeft }: CommuteState): Check {
  if (milesLeft === 0) return WINS;
  return milesLeft < 0 ? PASSES : FALLS_SHORT;
}

function scriptFor(start: CommuteState, entries: readonly string[]): Step[] {
  const steps = [openingStep(start)];
  let state = start;
  let afterRefusal: Blame | undefined;
  for (const [index, entry] of entries.entries()) {
    const typed = entries.slice(0, index + 1);
    const next = commute.play(state, entry);
    if (!next.ok) {
      steps.push(refusalStep(state, typed));
      afterRefusal = AT_NO_COST;
      continue;
    }
    const isOver = commute.outcome(next.value) !== 'playing';
    const answers = isOver ? endingSteps(next.value, typed) : [turnStep(state, next.value, typed)];
    steps.push(...answers.map((step) => ({ ...step, afterRefusal })));
    state = next.value;
  }
  return steps;
}

function openingStep(start: CommuteState): Step {
  const why = 'The game opens with the distance, in the exercise’s words.';
  // A banner may explain the rules in the words of the endings.
  const onCampus = milesSentence({ ...start, milesLeft: 0 });
  const allows = (said: Said): boolean => !isMiles(said) || said.text === onCampus;
  return { check: START, typed: [], why, expected: milesSentence(start), allows };
}

function refusalStep(state: CommuteState, typed: readonly string[]): Step {
  const why = `${typed.at(-1)} is not 1, 2 or 3. Every such choice gets this sentence, and the question again.`;
  // A program that has no loop yet never gets to a later turn's choice.
  const diagnose: Step['diagnose'] = (said, { ending }) =>
    !said && ending.kind === 'ended' && state.moves.length > 0 ? { unless: MILES } : undefined;
  return { check: INVALID, typed, why, expected: INVALID_CHOICE, allows: isNothingNew(state), diagnose };
}

function turnStep(before: CommuteState, state: CommuteState, typed: readonly string[]): Step {
  const why = `${describeRide(state)} That was turn ${state.moves.length} of ${state.puzzle.turns}, so the game goes on.`;
  const endsEarly = (said: Said): Blame | undefined =>
    isVerdict(said) ? { check: ENDS, why: `${why}\nIt must not say “${said.text}” yet.` } : undefined;
  return {
    check: MILES,
    typed,
    why,
    expected: milesSentence(state),
    allows: isNothingNew(before),
    forbids: endsEarly,
    diagnose(said) {
      if (!said) return undefined;
      if (isMiles(said)) return { why: describeRide(state) };
      return endsEarly(said) ?? { why: `${typed.at(-1)} is a valid choice, but your program called it invalid.` };
    },
  };
}

function endingSteps(end: CommuteState, typed: readonly string[]): Step[] {
  const ending = commuteEnding(end);
  const [verdict = '', lose] = ending;
  const allows = (said: Said): boolean => isMiles(said) || ending.includes(said.text);
  const forbids = (said?: Said): Blame | undefined =>
    said && !allows(said) ? { check: ENDS, why: whyNot(end, said) } : undefined;
  const announces: Step = {
    check: checkForEnding(end),
    typed,
    why: `${describeEnd(end)} The exercise has an exact sentence for this ending.`,
    expected: verdict,
    allows: (said) => isMiles(said) || isLoseSentence(said),
    diagnose(said, run) {
      if (said || run.ending.kind !== 'waiting') return forbids(said);
      const why = `${describeEnd(end)}\nThe game is over, but your program asks for more input without this sentence.`;
      return { check: ENDS, why };
    },
  };
  const last = { alsoShows: ENDS, forbids };
  if (!lose) return [{ ...announces, ...last }];
  const why = `“${verdict}” is followed by a second sentence.`;
  return [announces, { check: LOSES, typed, why, expected: lose, allows, diagnose: forbids, ...last }];
}

function isMiles({ text }: Said): boolean {
  return /\d/.test(text);
}

/** Before an ending, these two words are only a warning, as in "Take at most 4 turns, or you lose." */
function isLoseSentence({ text }: Said): boolean {
  return text === 'You lose!';
}

/** The same distance may come again before the answer to any choice. */
function isNothingNew(state: CommuteState): Step['allows'] {
  return (said) => said.text === milesSentence(state) || isLoseSentence(said);
}

function isVerdict(said: Said): boolean {
  return !isMiles(said) && !isLoseSentence(said) && said.text !== INVALID_CHOICE;
}

function describeRide({ moves, rides, milesLeft }: CommuteState): string {
  const ride = `The ${RIDE_NAMES[Number(moves.at(-1)) - 1]?.toLowerCase()} covers ${counted(rides.at(-1)!, 'mile')}`;
  return `${ride}, which ${milesLeft < 0 ? `is ${-milesLeft} too many` : `leaves ${milesLeft}`}.`;
}

function isLastTurn({ moves, puzzle }: CommuteState): boolean {
  return moves.length === puzzle.turns;
}

function describeEnd(end: CommuteState): string {
  return describeRide(end) + (isLastTurn(end) ? ` That was the last of the ${end.puzzle.turns} turns.` : '');
}

function whyNot(end: CommuteState, { text }: Said): string {
  const hint = '\nThe last turn is played like any other, and the miles after it decide the ending.';
  return `${describeEnd(end)}\nSo this game must not say “${text}”${isLastTurn(end) ? hint : ''}`;
}
