export const playSentences = {
  'time.hours': { en: '{hours} h {minutes} min {seconds} s' },
  points: { en: '{count, plural, one {# point} other {# points}}' },
  'under-par': { en: '{count} under par' },
  'over-par': { en: '{count} over par' },
  'at-par': { en: 'at par' },
  'ranked-by-moves': { en: 'Equal scores go by who finished, then fewer moves in the rounds won, then less time.' },
  'board.replaced': { en: 'Your unfinished game in this channel was closed to start this one.' },
  'board.shared-id': {
    en: 'Another account has given the same id. You can play, but your score reaches the gradebook only after your teacher has sorted this out, so tell them.',
  },
  'ending.race-ended': { en: 'The race was ended before you finished.' },
  'round.in-contest': { en: '{name}' },
  'round.unfinished-rounds': { en: 'Rounds that you did not finish score 0.' },
  'daily.name': { en: 'Daily {name}' },
  'button.results': { en: 'Results' },
  'button.my-rounds': { en: 'My rounds' },
  'button.yes-end': { en: 'Yes, end it' },
  'button.post': { en: 'Post' },
  'button.play-yesterday': { en: 'Yesterday’s daily' },
  'button.play-today': { en: 'Today’s daily' },
  'race.how': {
    en: 'Press **Play**. Everyone gets the same puzzles. Solve them in as few moves as you can: time only breaks a tie.',
  },
  'race.so-far': { en: '🏁 Standings so far' },
  'race.awaited': { en: 'Still playing: {players}' },
  'race.how-it-ends': {
    en: 'The race ends when everyone has finished, and at the latest {when}. If nobody moves for a minute, anyone who has finished can end it.',
  },
  'race.alone': { en: 'Nobody else has joined yet. The race stays open for others, and ends at the latest {when}.' },
  'race.confirm-end': { en: 'End the race now? Every round that is not finished scores 0.' },
  'leaderboard.yesterday': {
    en: '👑 Yesterday’s winner: **{players}**. That daily can still be played, and closes {when}.',
  },
  'leaderboard.contests.absent': {
    en: 'You are not on it. It adds up what each player had scored by the class’s deadline.',
  },
  'leaderboard.unseen': { en: 'Discord would not show the leaderboard to the channel, so it was not posted.' },
  'leaderboard.daily.absent': {
    en: 'You are not on it. Finish today’s `/daily` in this server, or share it here if you played it elsewhere.',
  },
  'leaderboard.daily.scope': { en: 'Today’s daily (UTC), played or shared in this server' },
  'leaderboard.week.title': { en: '📅 The last seven dailies' },
  'leaderboard.week.empty': { en: 'Nobody has finished one of the last seven dailies in this server.' },
  'leaderboard.week.absent': {
    en: 'You are not on it. Finish a `/daily` in this server, or share it here if you played it elsewhere.',
  },
  'leaderboard.week.scope': {
    en: 'The scores of today’s daily and the six before it, played or shared in this server, added up',
  },
  'stats.moves': { en: '{count, plural, one {Last win: **{result}**.} other {Last # wins: **{result}** on average.}}' },
  'stats.moves-before': { en: 'Before that: {result}.' },
  'refusal.not-starter': {
    en: 'Only whoever started this race can end it now. Once you have finished, you can too, if nobody moves for a minute.',
  },
  'refusal.race-not-abandoned': {
    en: 'Somebody made a move less than a minute ago. If nobody moves again, you can end the race in {seconds} s.',
  },
  'refusal.race-gone': { en: 'That race is no longer stored. `/race` starts a new one.' },
  'refusal.competition-gone': { en: 'That contest or race is no longer stored.' },
  'refusal.share-in-dm': {
    en: 'Nobody else can see this DM. Use `/daily` in a server’s channel and press **Share** there. That also puts you on the server’s leaderboard.',
  },
  'refusal.board-posted': { en: 'You have posted this leaderboard already. `/leaderboard` gives you a fresh one.' },
  'refusal.too-many-starts': { en: 'You can start {most} games and races a minute. Try again in {seconds} s.' },
  'sorry.unsure-host': {
    en: 'I lost touch with my database, and cannot tell whether that was saved. Look at `/contest status` before you repeat it, since a second `extend` would add the time twice.',
  },
  'command.contest.debrief': { en: 'Show where the class went wrong and the idea that helps, with no names' },
  'command.leaderboard': { en: 'This channel’s contests added up, or this server’s dailies' },
  'option.board': { en: 'Which leaderboard (default: contests, or daily if this channel has none)' },
  'choice.week': { en: 'week' },
} as const;
