import { isDaily, type Terms } from '../../contests/contest.js';
import type { AnyBoard } from '../../contests/round.js';
import { counted, EXITING } from '../../games/index.js';
import { MOST_MOVES, offersHints } from '../../play/move.js';
import type { Ending, Notice, Session } from '../../play/session.js';
import { customId } from '../custom-id.js';
import { commuteFace } from './commute.js';
import type { Face } from './face.js';
import { huntFace } from './hunt.js';
import { mapFace } from './map.js';
import { type Button, button, COLOUR, type Message, type Row, row } from './message.js';
import { afterRoundControls, correctIdButton, identityLine, roundHeading, wrapUpFields } from './round.js';
import { bold, dotted, GAME_EMOJI, GAME_TITLES, LEVEL_TITLES, lines, paragraphs, plain } from './text.js';

/** A win or a loss is told in the game's own words. */
const ENDINGS: Readonly<Record<Ending, { readonly colour: number; readonly sentence?: string }>> = {
  won: { colour: COLOUR.won },
  lost: { colour: COLOUR.lost },
  'gave-up': { colour: COLOUR.lost, sentence: 'You gave up.' },
  'timed-out': { colour: COLOUR.lost, sentence: 'Time is up.' },
  'move-limit': {
    colour: COLOUR.lost,
    sentence: `A game ends at ${MOST_MOVES.toLocaleString('en')} moves, so this one is over.`,
  },
  exited: { colour: COLOUR.closed, sentence: EXITING },
  replaced: { colour: COLOUR.closed, sentence: 'This game was closed when you started a new one.' },
};

function faceOf(session: Session): Face {
  const { state } = session;
  if (state.game === 'commute') return commuteFace(session, state);
  return state.game === 'hunt' ? huntFace(session, state) : mapFace(session, state);
}

function noticeLine(notice: Notice): string {
  if (notice.kind === 'refused') return `⚠️ ${notice.message}`;
  if (notice.kind === 'outdated') return '⚠️ That board was out of date, so no move was made. This is your game now.';
  return 'Here is your unfinished game. Play on, or press **New game**.';
}

function result({ par, points, moveCount }: Session, face: Face, ending: Ending): string {
  const { sentence } = ENDINGS[ending];
  return lines(
    ...(sentence ? [sentence] : face.ending).map(bold),
    par !== null && dotted(`${points ?? 0} points`, counted(moveCount, 'move'), `Par: ${par}`),
  );
}

function quitButton({ id, moveCount, game, par, contestId }: Session): Button | false {
  if (contestId !== null) return button('Give up', customId('ask-quit', id, moveCount), 'danger');
  // A free commute is over in a few presses anyway.
  return game !== 'commute' && button(par === null ? 'Exit' : 'Give up', customId('quit', id, moveCount), 'danger');
}

function liveControls({ session, notice, round }: AnyBoard, face: Face): Row[] {
  const { id, moveCount } = session;
  return [
    ...face.controls,
    ...row(
      ...face.tools,
      offersHints(session) && button('Hint', customId('hint', id, moveCount)),
      notice?.kind === 'resumed' && button('New game', customId('new-game', id, notice.level)),
      round && correctIdButton(round),
      quitButton(session),
    ),
  ];
}

function finishedControls({ session, round }: AnyBoard): Row[] {
  const { id, par, level } = session;
  const review = par !== null && button('Review', customId('review', id));
  if (round) return afterRoundControls(round, session, review);
  return row(
    button('Play again', customId('again', id), 'primary'),
    review,
    level === 'classic' && button('Try a level', customId('try-level', id)),
  );
}

/** `other` adds a way to a contest or daily that is also waiting for the player. */
export function boardView(board: AnyBoard, owner: string, other?: Terms): Message {
  const { session, notice, round } = board;
  const { game, level, par, moveCount } = session;
  const face = faceOf(session);
  const ending = session.ending ?? (round?.timeIsUp ? 'timed-out' : undefined);
  const progress = !ending && par !== null && dotted(moveCount > 0 && counted(moveCount, 'move'), `Par: ${par}`);
  return {
    embed: {
      title: dotted(`${GAME_EMOJI[game]} ${GAME_TITLES[game]}`, level !== 'classic' && LEVEL_TITLES[level]),
      color: ending ? ENDINGS[ending].colour : COLOUR.playing,
      description: paragraphs(
        lines(
          round && roundHeading(round, session),
          dotted(`${plain(owner)}’s game`, progress),
          round && identityLine(round),
          session.hinted === 1 && '💡 Hinted, so it counts toward no record.',
        ),
        notice && noticeLine(notice),
        ending ? result(session, face, ending) : moveCount === 0 && face.rules,
        face.position,
      ),
      fields: round && wrapUpFields(round),
      footer: face.key && !round?.wrapUp ? { text: face.key } : undefined,
    },
    rows: [
      ...(ending ? finishedControls(board) : liveControls(board, face)),
      ...row(
        other &&
          button(isDaily(other.id) ? 'Finish yesterday’s daily' : `Go to ${other.name}`, customId('play', other.id)),
      ),
    ],
  };
}

export function confirmQuitView(board: AnyBoard, owner: string): Message {
  const { id, moveCount } = board.session;
  const { embed } = boardView(board, owner);
  return {
    embed: {
      ...embed,
      fields: [{ name: 'Give up this round?', value: 'It scores 0 points, and there is no second attempt.' }],
    },
    rows: row(
      button('Keep playing', customId('look', id, moveCount), 'primary'),
      button('Yes, give up', customId('quit', id, moveCount), 'danger'),
    ),
  };
}
