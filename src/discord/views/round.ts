import { type APIEmbedField, ComponentType } from 'discord.js';
import { dailyDate, deadlineOf, isDaily, nextDailyAt, scoreOf } from '../../contests/contest.js';
import { mayCorrectId, type Round, type RoundSummary } from '../../contests/round.js';
import { counted } from '../../games/index.js';
import type { Session } from '../../play/session.js';
import { customId } from '../custom-id.js';
import { type Button, button, type Message, type Row, row } from './message.js';
import { teamLabel } from './own-rank.js';
import { bold, dotted, figure, fromNow, GAME_EMOJI, GAME_TITLES, lines, moment, plain, small } from './text.js';

const SHARE_SQUARES = 5;

export function roundHeading({ terms, entry, wrapUp }: Round, session: Session): string {
  const timed = !isDaily(terms.id) && !wrapUp;
  return dotted(
    bold(`Round ${session.round} of ${terms.rounds}`),
    plain(terms.name),
    timed && `ends ${fromNow(deadlineOf(terms, entry))}`,
  );
}

export function identityLine({ entry: { alias, team, studentId } }: Round): string {
  const identity = dotted(
    alias && `Alias: ${alias}`,
    team > 0 && teamLabel(team),
    studentId && `Your id: ${plain(studentId)}`,
  );
  return identity && small(identity);
}

export function correctIdButton(round: Round): Button | false {
  const { id, askId } = round.terms;
  return askId !== null && mayCorrectId(round) && button('Correct my id', customId('ask-id', id, askId));
}

function roundName({ round, game }: RoundSummary): string {
  return `Round ${round}, ${GAME_TITLES[game]}`;
}

export function wrapUpFields({ terms, entry, wrapUp }: Round): APIEmbedField[] {
  if (!wrapUp) return [];
  const daily = isDaily(terms.id);
  const nextOpens = (): string =>
    terms.status === 'open'
      ? `The next daily opens ${moment(nextDailyAt(terms.id))}.`
      : 'A new daily is open: use `/daily`.';
  const value = lines(
    ...wrapUp.rounds.map((round) => `${roundName(round)}: ${round.points ?? 0}`),
    daily && `🔥 ${bold(`Streak: ${wrapUp.streak}`)}`,
    daily && nextOpens(),
  );
  return [{ name: `Score: ${figure(scoreOf(terms, entry))} of 100`, value }];
}

export function afterRoundControls({ terms, entry, wrapUp }: Round, shown: Session, review: Button | false): Row[] {
  const rank = !isDaily(terms.id) && button('My rank', customId('rank', terms.id));
  if (!wrapUp) return row(button('Next round', customId('next', terms.id), 'primary'), review, rank);
  const share =
    isDaily(terms.id) &&
    entry.roundsDone === terms.rounds &&
    !entry.shared &&
    button('Share', customId('share', terms.id), 'primary');
  const options = wrapUp.rounds
    .filter(({ id }) => id !== shown.id)
    .map((round) => ({ label: roundName(round), value: round.id }));
  return [
    ...row(share, review, rank),
    ...row(
      options.length > 0 && {
        type: ComponentType.StringSelect,
        custom_id: customId('review-round'),
        placeholder: 'Review an earlier round',
        options,
      },
    ),
  ];
}

function shareLine({ game, points, ending, moveCount, par }: RoundSummary): string {
  // Rounded down, so that only par fills the row.
  const filled = Math.floor(((points ?? 0) * SHARE_SQUARES) / 100);
  const squares = '🟩'.repeat(filled) + '⬜'.repeat(SHARE_SQUARES - filled);
  return `${GAME_EMOJI[game]} ${squares} ${ending === 'won' ? `${counted(moveCount, 'move')}, par ${par}` : 'not solved'}`;
}

export function shareView({ terms, entry, wrapUp }: Round, name: string): Message {
  return {
    content: lines(
      dotted(bold(`Wayfinder daily ${dailyDate(terms.id)}`), plain(name)),
      ...(wrapUp?.rounds ?? []).map(shareLine),
      dotted(`Score: ${figure(scoreOf(terms, entry))}`, `🔥 Streak: ${wrapUp?.streak}`),
    ),
  };
}
