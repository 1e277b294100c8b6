import { words } from './vocabulary/en.js';

/**
 * Every sentence that the bot says in Discord, in ICU's message format. `**` and backticks are Discord's markup.
 * The names of commands and options stay English in every language.
 */
export const en = {
  code: 'en',
  locales: ['en-US', 'en-GB'],
  words,
  sentences: {
    // Small pieces that many messages share
    labelled: '{label}: {value}',
    'list.separator': ', ',
    'list.and-more': '{list}, and {count} more',
    moves: '{count, plural, one {# move} other {# moves}}',
    steps: '{count, plural, one {# step} other {# steps}}',
    cells: '{count, plural, one {# cell} other {# cells}}',
    players: '{count, plural, one {# player} other {# players}}',
    points: '{count, plural, one {# point} other {# points}}',
    par: 'Par: {par}',
    'ranked-by-moves':
      'With equal scores, whoever finished ranks higher, then whoever made fewer moves in the rounds they won, then whoever was faster.',
    'at-par': 'at par',
    'over-par': '{count} over par',
    'under-par': '{count} under par',
    score: 'Score: {score}',
    streak: 'Streak: {count}',
    page: 'Page {page} of {pages}',
    'not-solved': 'not solved',
    'nothing-changed': 'Nothing was changed.',
    'time.seconds': '{seconds} s',
    'time.minutes': '{minutes} min {seconds} s',
    'time.hours': '{hours} h {minutes} min {seconds} s',
    'game.commute': 'Commute',
    'game.hunt': 'Hunt',
    'game.map': 'Map',
    'level.classic': 'Classic',
    'level.easy': 'Easy',
    'level.medium': 'Medium',
    'level.hard': 'Hard',
    'level.expert': 'Expert',
    'shift.n': 'north {steps}',
    'shift.s': 'south {steps}',
    'shift.e': 'east {steps}',
    'shift.w': 'west {steps}',
    // As short as a move can be typed
    'brief.n': 'n {steps}',
    'brief.s': 's {steps}',
    'brief.e': 'e {steps}',
    'brief.w': 'w {steps}',

    // Buttons. Short, since up to four share a row on a phone
    'button.n': 'North {steps}',
    'button.s': 'South {steps}',
    'button.e': 'East {steps}',
    'button.w': 'West {steps}',
    'button.type-move': 'Type a move',
    'button.place': 'Place X',
    'button.update': 'Update coordinates',
    'button.hint': 'Hint',
    'button.show-move': 'Show the move',
    'button.back': 'Back to the board',
    'button.repeat': 'Try this one again',
    'button.next-level': 'Next level',
    'button.exit': 'Exit',
    'button.give-up': 'Give up',
    'button.yes-give-up': 'Yes, give up',
    'button.keep-playing': 'Keep playing',
    'button.new-game': 'New game',
    'button.again': 'Play again',
    'button.try-level': 'Try a level',
    'button.start-own': 'Start your own',
    'button.review': 'Review',
    'button.yes-review': 'Yes, review it',
    'button.not-now': 'Not now',
    'button.play': 'Play',
    'button.next-round': 'Next round',
    'button.rank': 'My rank',
    'button.end-race': 'End race',
    'button.rematch': 'Rematch',
    'button.share': 'Share',
    'button.go-to': 'Go to {name}',
    'button.correct-id': 'Correct my id',
    'button.try-again': 'Try again',
    'button.previous': 'Previous',
    'button.next': 'Next',
    'button.refresh': 'Refresh',
    'button.debrief': 'Debrief',
    'button.post-debrief': 'Post to class',
    'button.yes-cancel': 'Yes, cancel it',
    'button.yes-erase': 'Yes, erase it',
    'button.keep-it': 'Keep it',
    'button.download': 'Download my data',
    'button.delete': 'Delete my data',
    'button.delete-terms': 'Delete earlier terms',
    'button.keep-terms': 'Keep the earlier terms',
    'button.yes-delete': 'Yes, delete',
    'button.keep-data': 'Keep my data',
    'button.same-student': 'Yes, same student',
    'button.different-students': 'No',
    'button.yes-end-time': 'Yes, end their time',
    'button.results': 'Results',
    'button.my-rounds': 'My rounds',
    'button.yes-end': 'Yes, end it',
    'button.post': 'Post',
    'button.start-posting': 'Post every day',
    'button.stop-posting': 'Stop posting',
    'button.play-yesterday': 'Yesterday’s daily',
    'button.play-today': 'Today’s daily',
    'button.check-program': 'Check my program',

    // Any board
    'board.owner': '{name}’s game',
    'board.hinted': '💡 Hinted: a move was shown, so this game is practice and does not count toward your record.',
    'board.repeated':
      '🔁 You have played this puzzle before, so this game is practice and does not count toward your record.',
    'board.par-explained': 'Finish in no more moves than par to score 100 points.',
    'board.resumed': 'This is your unfinished game. Play on, or press **New game** to close it and start another.',
    'board.outdated': 'That board was out of date, so nothing changed. This is your game now.',
    'board.steps': 'Number of steps',
    'board.replaced': 'Your unfinished game in this channel was closed to start this one.',
    'board.shared-id':
      'Another account has given the same id. You can play, but your score reaches the gradebook only after your teacher has sorted this out, so tell them.',
    'ending.gave-up': 'You gave up.',
    'ending.timed-out': 'Time is up.',
    'ending.move-limit': 'A game ends at {most, number} moves, so this one is over.',
    'ending.exited': 'Exiting program.',
    'ending.replaced': 'This game was closed when you started a new one.',
    'ending.race-ended': 'The race was ended before you finished.',
    'quit.question': 'Give up this round?',
    'quit.cost': 'It scores 0 points, and there is no second attempt.',
    'hint.go': 'Go **{move}**.',
    'hint.cost':
      'This hint is free. If you press **Show the move**, the game becomes practice, and does not count toward your record.',
    'hint.no-record': 'You were shown a move, so this game is practice, and does not count toward your record.',
    'review.title': '{game} review',
    'review.fewest-moves': 'Fewest moves: {route}',
    'review.closes-round':
      'The review shows the solution, so it closes this round for good, at 0 points. Extra time would not reopen it.',

    // What a drawing's marks mean
    'key.you': '@ you',
    'key.x-you': 'X you',
    'key.stops': 'o earlier stops',
    'key.campus': '| campus',
    'key.treasure': 'X treasure',
    'key.flag': 'F flag',
    'key.rock': '# rock',
    'key.scale': 'each dot is {scale}×{scale} cells',
    'key.close-up': 'close-up',
    'key.map-size': '{size}×{size} map',
    'key.rock-listed': '# rock (Type a move lists them)',

    // Modals. A title or a label has at most 45 characters, and a whole description 100
    'box.shift': 'Direction and number of steps',
    'box.directions': 'The directions are n, s, e and w.',
    'box.shift-example': 'n 3',
    'box.first-cell': 'Initial location of X (row column):',
    'box.update-cell': 'Update location of X (row column):',
    'box.cell-range': 'Each is between 0 and {last}.',
    'box.row-given': 'You gave row {row}, so the column alone will do.',
    'box.column-given': 'You gave column {column}, so the row alone will do.',
    'box.source': 'Your C or C++ source',
    'box.source-limits':
      'Your .cpp or .c file, with any headers of your own. At most {files} files, and {size} KB in all.',
    'id.title': 'Your id for the gradebook',
    'id.label-login': 'Your school login',
    'id.label-email': 'Your school email address',
    'id.who-sees': 'Only you and this server’s contest hosts see it. It goes to the gradebook with your score.',

    // Why a move was not taken. The English is that of the library and the terminal
    'move.game-over': 'This game is over.',
    'move.invalid-choice': 'Invalid choice, try again!',
    'move.beyond-field':
      'You cannot leave the field. {steps, plural, =0 {You are already at the {direction, select, n {north edge} s {south edge} e {east edge} other {west edge}}} other {The {direction, select, n {north edge} s {south edge} e {east edge} other {west edge}} is {steps, plural, one {# step} other {# steps}} away}}.',
    'move.beyond-map': 'Treasure cannot move beyond the map.',
    'move.beyond-level': 'X cannot move beyond the map.',
    'move.rock':
      'A rock is in the way, {steps, plural, one {# step} other {# steps}}{direction, select, n { north} s { south} e { east} other { west}}.',
    'move.invalid-size': 'Invalid map size.',
    'move.bad-coordinates': 'Coordinates must be between 0 and {last}.',
    'move.shift-only': 'On a level, X cannot be placed. Give a direction and a number of steps. For example: n 3',
    'move.diagonal': 'Diagonal moves are not allowed: go north, south, east or west. For example: n 3',
    'move.not-a-move': 'That is not a direction (n, s, e or w) and a number of steps. For example: n 3',
    'move.no-direction': 'The direction is missing: n, s, e or w. For example: n 3',
    'move.fraction': 'Steps must be a whole number. For example: n 3',
    'move.several': 'Make one move at a time. For example: n 3',
    'move.negative': 'Steps cannot be negative: to go back, name the opposite direction. For example: n 3',
    'move.zero': 'Zero steps is no move: take at least 1. For example: n 3',
    'move.fractional-cell': 'The row and the column must be whole numbers. For example: 4 3',
    'move.not-a-cell': 'Give two numbers: the row, then the column. For example: 4 3',

    // Commute. `home` and `campus` label a drawing, and have at most 10 columns each
    'commute.rules': 'Stop exactly on campus within {turns} turns. If you go past it, you lose.',
    'commute.from': 'You are {miles} mile(s) from campus!',
    'commute.past': 'You are {miles} mile(s) past campus!',
    'commute.turn': 'Turn {turn} of {turns}',
    'commute.rides': 'Rides: {rides}',
    'commute.home': 'Home',
    'commute.campus': 'Campus',
    'commute.bus': 'Bus',
    'commute.subway': 'Subway',
    'commute.jetpack': 'Jetpack',
    'commute.ride-button': '{ride} · {miles} miles',
    'commute.won': 'You have won!',
    'commute.overshot': 'You have over-shot your target!',
    'commute.fell-short': "You haven't reached your target!",
    'commute.lost': 'You lose!',
    'commute.idea':
      'Plan all your rides first: which rides of {speeds} miles add up to exactly **{miles}**? The fastest ride can leave a distance that no rides add up to, so check what each ride would leave.',
    'commute.hint.take-bus': 'Take the **Bus**.',
    'commute.hint.take-subway': 'Take the **Subway**.',
    'commute.hint.take-jetpack': 'Take the **Jetpack**.',
    'commute.hint.arrives': 'It stops exactly on campus.',
    'commute.hint.sum': 'This gets you to campus in the fewest rides: {sum}.',
    'commute.hint.lost':
      'No rides add up to exactly {miles, plural, one {# mile} other {# miles}} in {turns, plural, one {# turn} other {# turns}}, so this game cannot be won any more. Finish it, then press Review to see which ride was the mistake.',
    // These three are the `ride` that opens a sentence below
    'commute.the-bus': 'The Bus',
    'commute.the-subway': 'The Subway',
    'commute.the-jetpack': 'The Jetpack',
    'commute.review.shortest': 'You reached campus in the fewest rides possible.',
    'commute.review.still-there':
      'The game ended early. You could still have reached campus in the turns that were left.',
    'commute.review.missed-par':
      'You won, but **par slipped away on turn {turn}.** {ride} left you {miles, plural, one {# mile} other {# miles}} from campus, and that distance takes too many rides to make par.',
    'commute.review.overshot':
      '**The win slipped away on turn {turn}.** {ride} took you {miles, plural, one {# mile} other {# miles}} past campus.',
    'commute.review.no-turn-left':
      '**The win slipped away on turn {turn}.** {ride} left you {miles, plural, one {# mile} other {# miles}} from campus, and that was your last turn.',
    'commute.review.stranded':
      '**The win slipped away on turn {turn}.** {ride} left you {miles, plural, one {# mile} other {# miles}} from campus, and no rides add up to exactly that in {turns, plural, one {# turn} other {# turns}}.',
    'commute.review.yours': 'Your rides: {sum}',
    'commute.review.greedy':
      'Always taking the fastest ride that fits fails here: it leaves you {miles, plural, one {# mile} other {# miles}} short. Plan the whole sum first.',

    // Hunt
    'hunt.rules': 'Stop on the hidden treasure. Each move shows how far away it is.',
    'hunt.rules-rounded': 'Stop on the hidden treasure. Each move shows how far away it is, rounded.',
    'hunt.axes': 'North adds to y, east to x. Both run from 1 to {size}.',
    'hunt.explorer': 'Explorer: {point}',
    'hunt.distance': 'Distance: {distance}',
    'hunt.you-are-at': 'You are at {point}.',
    'hunt.clue': '{point} {distance} away',
    'hunt.warmer': '🔥 warmer',
    'hunt.colder': '🧊 colder',
    'hunt.same': 'the same',
    'hunt.the-treasure': '⭐ the treasure',
    'hunt.found': 'You found the treasure in {count, plural, one {# move} other {# moves}}!',
    'hunt.treasure-was': 'The treasure was at **{treasure}**.',
    'hunt.circles':
      'Each distance puts the treasure on a circle around you, so the treasure is where the circles cross.',
    'hunt.idea.first':
      'Each distance puts the treasure on a circle around you. Two circles usually cross at two points, one on each side of the line between your stops. So **go to an edge first, then move along that edge.** One of the two points then lies outside the field, and the other is the treasure.',
    'hunt.idea.circles': 'The treasure lies on every one of these circles:',
    'hunt.idea.rings': 'The treasure lies within half a step of every one of these circles:',
    'hunt.idea.circle': 'centre {point}, radius {radius}',
    'hunt.idea.subtract':
      '**Only one cell fits now**, so stop searching and work it out. Write two of the circles as (x−a)² + (y−b)² = r², where (a, b) is the centre and r the radius. Subtract one equation from the other, and x² and y² cancel. Once you know the cell, it is at most two moves away.',
    'hunt.idea.fixed':
      '**Only one cell fits now**, so stop searching and work it out. Find the whole numbers x and y that fit every clue. Once you know the cell, it is at most two moves away.',
    'hunt.idea.first-rounded': 'Distances are rounded on this level, so you will often need a third clue.',
    'hunt.idea.tell-apart':
      'Choose a next stop from which these cells are at different distances, so that its clue tells them apart.',
    'hunt.idea.mirror':
      'All your stops are on one line, and these two cells mirror each other across it. Step off that line, and the next clue tells them apart.',
    'hunt.these-fit': '{count} cells fit your clues: {cells}.',
    'hunt.many-fit': '{count} cells fit your clues.',
    'hunt.hint.finds': 'Only {cell} fits all your clues, so this move finds it.',
    'hunt.hint.walk': 'Only {cell} fits all your clues, so walk there: one move for x, and one for y.',
    'hunt.hint.edge':
      'A distance puts the treasure on a circle around you, and at the edge much of that circle lies outside the field. {count} cells are possible now, and after this move at most {after} can be left.',
    'hunt.hint.settles':
      'Each of them is a different distance from your next stop, so its clue will show which one holds the treasure.',
    'hunt.hint.narrows': 'The clue at your next stop will rule some of them out, and leave at most {after}.',
    'hunt.review.cells-left': 'Cells still possible after each clue:',
    'hunt.review.start': 'Start',
    'hunt.review.unlisted': '{count, plural, one {# more clue is} other {# more clues are}} not listed.',
    'hunt.review.fixed': 'After move {move}, only **{treasure}** fitted every clue, and it was at most two moves away.',
    'hunt.review.lucky':
      'You stopped on the treasure before you had any clue: that was luck. Each distance puts the treasure on a circle around you, so it is where the circles cross.',
    'hunt.review.one-circle':
      'You had one clue, which gives one circle. Working the treasure out with algebra takes two circles.',
    'hunt.review.rounded':
      'A rounded distance gives a ring instead of an exact circle, so there is no equation to solve. The treasure is in a cell that lies on every ring.',
    'hunt.review.left': '{count, plural, one {Your clues left # cell} other {Your clues left # cells}}: {cells}.',
    'hunt.review.better-stop':
      '**With a lucky guess, you could have beaten par.** Your first clue left {possible} possible cells. A second stop at {point} leads to a win under par for {chances} of them, and the treasure happened to be {chances, plural, one {on that one} other {among those}}. Your own second stop did so for {own, plural, =0 {none of them} other {#}}. To better the odds, stop in the same row or column as several possible cells.',
    'hunt.review.go-at-once':
      '**A second stop at {point} would have saved a move.** Only one cell fitted your first clue, so you could have gone straight for it.',
    // Equations stand between these. `x` and `y` are such as "x = 12"
    'hunt.algebra.circles': 'Write each clue as a circle around its stop:',
    'hunt.algebra.subtract': 'Subtract the second from the first. The {across} parts are equal, so they cancel:',
    'hunt.algebra.substitute': 'Put that {along} into the first circle:',
    'hunt.algebra.outside': '{point} is outside the field.',
    'hunt.algebra.start': '{point} is the start, where the treasure never is.',
    'hunt.algebra.by-clue': '{point} does not fit clue {clue}.',
    'hunt.algebra.answer': 'So **{x}** and **{y}**.',
    'hunt.algebra.squares':
      'To work the treasure out, square the first two distances. Their true squares are whole numbers, so round them:',
    'hunt.algebra.expand': 'Multiply out both brackets:',
    'hunt.algebra.solve': 'When you subtract these, {along}² cancels too:',
    'hunt.algebra.crossings': 'The circles cross at {other} and {point}.',
    'hunt.algebra.both-fit': 'Both of them fit all your clues.',
    'hunt.picture.circles':
      'The field, with x to the east and y to the north, and a circle around each of your stops, as the text lists them. The treasure is not shown.',
    'hunt.picture.field':
      'The field, with x to the east and y to the north. The start is {start}, and the treasure is a star at {treasure}.',
    'hunt.picture.path':
      'Your numbered path stops at {stops}. Each clue is a circle around its stop, and the circles cross at the treasure.',

    // Map
    'map.rules-classic': 'Make a map, put the treasure X on it, and move it about.',
    'map.rules': 'Shift X onto the flag F. A move may be long, but cannot cross a rock.',
    'map.rules-tour':
      'Take all four flags F, in any order, by stopping on them or passing over them. A move may be long, but cannot cross a rock.',
    'map.axes': 'North subtracts from the row, east adds to the column.',
    'map.ask-size': 'Enter a map size between 5 and 9 inclusive:',
    'map.press-size': 'Press its number.',
    'map.size-set': 'Map size set to {size}.',
    'map.does-not-fit': 'The row or column in your command does not fit this size.',
    'map.ask-place': '**Where is the treasure?** Rows and columns run from 0 to {last}.',
    'map.placed': 'Treasure coordinates assigned to row {row} column {column}.',
    'map.x-is-at': 'X is at row {row} column {column}.',
    'map.flag-is-at': 'The flag is at row {row} column {column}.',
    'map.a-flag-is-at': 'A flag is at row {row} column {column}.',
    'map.flags-left': '{count, plural, one {# flag} other {# flags}} left',
    'map.reached': 'You reached the flag in {count, plural, one {# move} other {# moves}}!',
    'map.collected': 'You collected all the flags in {count, plural, one {# move} other {# moves}}!',
    'map.corners':
      'A long move costs the same as a short one, so the best route has the fewest corners, even if it takes more steps.',
    'map.idea':
      'From here, the flag is {count} moves away. Work backwards: find every cell with a clear straight line to the flag. Then find every cell with a clear line to one of those, and repeat until you find X.',
    'map.idea.in-sight':
      'One move is enough from here, since a move can be any number of steps. Count the steps from X to the flag.',
    'map.idea.trap':
      '**Heading for the flag is a trap here.** The shortest walk is {steps} steps, but it takes {moves} moves. A longer way round takes only {fewest}.',
    'map.hint.clear': 'Nothing stands between X and the flag.',
    'map.hint.corner':
      'Go **{move}**, to row {row} column {column}. From there the flag is {count, plural, one {# move} other {# moves}} away, and no other move leaves fewer.',
    'map.review.yours': 'Your route, {count, plural, one {# move} other {# moves}}',
    'map.review.shortest': 'A route at par, {count, plural, one {# move} other {# moves}}',
    'map.review.at-par': 'You made par: no route takes fewer moves.',
    'map.review.key': 'X start · \\* route · F flag · # rock',
    'map.review.on-course': 'The game ended early. You could still have made par from where you stopped.',
    'map.review.two-moves': 'Moves {first} and {last}',
    'map.review.many-moves': 'Moves {first} to {last}',
    'map.review.split': '{moves} went in the same direction. One move, **{move}**, gets there too.',
    'map.review.turned-back': '{moves} went back and forth on one line. One move, **{move}**, gets there too.',
    'map.review.nowhere': '{moves} ended where they began, so you could have left them out.',
    'map.review.wrong-turn':
      'Your route leads from row {row} column {column} to row {toRow} column {toColumn}, and no route at par does. At row {row} column {column}, a better move was **{better}**.',
    'map.review.trap':
      'This map has a trap. The shortest walk to the flag is {steps} steps, but its corners make it {moves} moves. A longer way round takes only {fewest}.',
    'map.rocks-in-row': 'Row {row} has {count, plural, one {a rock in column} other {rocks in columns}} {columns}.',
    'map.tour.idea':
      '**The order matters:** the nearest flag is not always the best one to take next. And one move can take two flags, if they are on one clear line. So plan the whole route, and where each move should stop.',
    'map.tour.last-flag':
      'One flag is left. A long move costs the same as a short one, so look for the way to it with the fewest corners.',
    'map.tour.moves-needed': 'From here, the best route takes {count, plural, one {# move} other {# moves}}.',
    'map.tour.hint':
      'Go **{move}**. After that you need {count, plural, one {# more move} other {# more moves}}, and no other move leaves fewer.',
    'map.tour.hint-last': 'Go **{move}**. That leaves no flag on the map.',
    'map.tour.slipped':
      '**Par slipped away on move {number}.** You went {taken}, and par needed another move, such as **{better}**.',
    'map.tour.trap': 'This map has a trap: always going for the flag that takes the fewest moves cannot make par.',
    'map.tour.key': 'X start · \\* route · 1 to 4 flags, in the order taken · # rock',

    // A round, and the daily. `when` is a moment that Discord writes out, such as "in 5 minutes"
    'round.of': 'Round {round} of {rounds}',
    'round.name': 'Round {round}, {game}',
    'round.ends': 'ends {when}',
    'round.alias': 'Alias: {alias}',
    'round.your-id': 'Your id: {id}',
    'round.score': 'Score: {score} of 100',
    'round.review-earlier': 'Review an earlier round',
    'round.in-contest': '{name}',
    'round.unfinished-rounds': 'Rounds that you did not finish score 0.',
    'daily.name': 'Daily {name}',
    'daily.tie-rule': 'Where scores and moves are equal, time breaks the tie.',
    'daily.next': 'The next daily opens {when}.',
    'daily.rank-today': 'Rank {rank} of {players} today',
    'daily.rank-that-day': 'Rank {rank} of {players} that day',
    'daily.post': 'Here is yesterday’s table. Press **Play** for today’s daily.',
    'daily.still-open': 'This daily closes {when}, and late results still count.',
    'daily.posting-announced':
      'From tomorrow, I post the previous day’s `/daily` table here at {time}, if anyone in this server has played.',
    'daily.posting-started': 'I now post the daily’s table in this channel every day.',
    'daily.posting-stopped': 'I no longer post the daily’s table in this channel.',
    'share.unseen':
      'Discord would not show that to the channel, so nothing was shared. Try again, or share it in another channel.',
    'share.title': 'Wayfinder daily {date}',
    'share.solved': '{count, plural, one {# move} other {# moves}}, par {par}',

    // A contest's card and results. `when` is a date and a time, such as "5 March 2027 14:00 (in 2 days)"
    'contest.standard-name': 'Contest {date}',
    'contest.whole-term': 'all (this channel and its threads)',
    'card.format': '{count, plural, one {# round} other {# rounds}}: {games}',
    'card.expert-map': 'Expert for Map, otherwise Hard',
    'card.opens': 'Opens {when}',
    'card.ends': 'Ends {when}',
    'card.ended': 'Ended {when}',
    'card.how':
      'Press **Play** to get your own puzzles, which only you see. Scores are out of 100, and fewer moves score more. If scores are equal, the faster player ranks higher.',
    'card.playing': '{count} playing',
    'card.played': '{count} played',
    'card.finished': '{count} finished',
    'card.progress': '{done} of {rounds} played',
    'card.teams': 'Teams',
    'card.aliases': 'Names are aliases',
    'card.board-back': 'Lost your board? Type /play',
    'card.own-result': 'Press Play to see your own result',
    'card.cancelled': 'This contest was cancelled, and its scores do not count.',
    'card.nameless-player': 'Player {number}',
    'card.nameless-contest': 'Contest',
    'results.title': '🏆 Final results',
    'results.rounds': 'Rounds',
    'results.round': '{round}: {solved} of {players} solved it, {atPar} at par or better',
    'results.nobody-scored': 'Nobody scored.',
    'results.nobody-played': 'Nobody played.',
    'results.withdrawn': 'The results of **{name}** are withdrawn.',
    'rank.title': 'Your rank: {rank} of {players}',
    'rank.alias': 'On the scoreboard you are **{alias}**.',
    'team.Red': 'Team Red',
    'team.Blue': 'Team Blue',
    'team.Green': 'Team Green',
    'team.Yellow': 'Team Yellow',
    'team.Purple': 'Team Purple',
    'team.Orange': 'Team Orange',
    'team.Brown': 'Team Brown',
    'team.White': 'Team White',
    // Any quality must go with any animal. Each list has 32, parted by a comma and a space in every language
    alias: '{quality} {animal}',
    'alias.qualities':
      'Agile, Amber, Bold, Brave, Breezy, Bright, Calm, Cheery, Clever, Cosmic, Curious, Dapper, Daring, Eager, Fearless, Gentle, Golden, Handy, Jolly, Keen, Kind, Lively, Lucky, Merry, Mighty, Nimble, Noble, Plucky, Polar, Sunny, Swift, Witty',
    'alias.animals':
      'Alpaca, Badger, Bison, Condor, Dolphin, Eagle, Falcon, Finch, Fox, Gazelle, Gecko, Hare, Heron, Ibis, Jaguar, Kiwi, Koala, Lemur, Lynx, Marmot, Narwhal, Ocelot, Orca, Otter, Owl, Panda, Penguin, Puffin, Robin, Tiger, Toucan, Wombat',

    // A race
    'race.name': 'Race',
    'race.how':
      'Press **Play**. Everyone gets the same puzzles. Solve them in as few moves as you can: time only breaks a tie.',
    'and-more': 'and {count} more',
    'race.last-call': 'Everyone has finished. Last seconds to join!',
    'race.results': '🏆 Race results',
    'race.points-by-round': 'A score is the mean of the rounds’ points, which stand in brackets.',
    'race.rematch-running': 'A rematch has started already.',
    'race.unseen':
      'Discord will not show my answer to the channel, so no one else can see a race here. Use `/race` in a channel that allows apps, or in a group DM.',
    'race.so-far': '🏁 Standings so far',
    'race.awaited': 'Still playing: {players}',
    'race.how-it-ends':
      'The race ends when everyone has finished, and at the latest {when}. If nobody moves for a minute, anyone who has finished can end it.',
    'race.alone':
      'Nobody else has joined yet. The race stays open for others, and ends at the latest {when}. Once you have finished, **End race** ends it sooner: at once if you started it, and otherwise a minute after your last move.',
    'race.confirm-end': 'End the race now? Every round that is not finished scores 0.',

    // Replies to a host. `name` is the contest's
    'host.opened': '**{name}** is open. It ends {ends}.',
    'host.scheduled': '**{name}** opens {opens}. It ends {ends}.',
    'host.zone': 'Times here are read in the zone {zone}. Discord shows them to each person in their own zone.',
    'host.card-queued': 'The card with the Play button is posted once **{name}** has ended.',
    'host.factor':
      '**{player}** now gets {factor, number} times as long as the class. That holds in this channel and its threads, for every contest that has not ended, future ones too. They are not notified, so let them know.',
    'host.no-factor':
      '**{player}** has no standing extra time in this channel and its threads. Any time given by `/contest extend` stays.',
    'host.factor-applies': 'That includes {contests}.',
    'host.what-next': '`/contest status` shows the class, and `/contest export` gives the results.',
    'host.card-pending':
      'I could not post the contest’s card yet, and I will keep trying. Students can join with `/play` without it.',
    'host.ended': '**{name}** has ended for everyone.',
    'host.confirm-cancel':
      'Cancel **{name}**? Its scores will count nowhere, and cannot be exported. This cannot be undone.',
    'host.cancelled': '**{name}** is cancelled.',
    'host.extended': '**{name}** now ends {when}.',
    'host.deadlines-later':
      '{count, plural, one {# student with extra time has a later deadline} other {# students with extra time have later deadlines}} too. `/contest status` shows each student’s own deadline.',
    'host.time-for-all':
      'Every student can now play **{name}** until {when}, also those who never joined. They are not notified, so tell them to type `/play` in this channel.',
    'host.time-for-all.terms':
      'Nobody gets a second attempt at a finished round, and a student whose own deadline is later keeps it. The posted results stand, while `/contest export` has the new scores.',
    'host.extra-time':
      '**{player}** can play **{name}** until {when}. They are not notified, so tell them to type `/play` in this channel.',
    'host.extra-time-unused':
      '**{player}** has finished every round of **{name}**. Their deadline is now {when}, which matters only after `/contest retry`.',
    'host.reviewed-round':
      '⚠️ They ran out of time in round {round} and have seen its solution, so it stays at 0. `/contest retry` deals them a fresh puzzle.',
    'host.reviewed-rounds':
      '⚠️ {count, plural, one {# student has} other {# students have}} seen the solution of a round in which they ran out of time, so it stays at 0. `/contest retry` deals a fresh puzzle.',
    'host.confirm-retry':
      '**{player}** has {points, plural, one {# point} other {# points}} for round {round} of **{name}**. A retry erases that result, and the round counts as 0 until it is played again.',
    'host.retried': '**{player}** gets a fresh puzzle for round {round} of **{name}**. The export notes the retry.',
    'host.erased':
      'Their {points, plural, one {# point for that round is} other {# points for that round are}} erased.',
    'host.needs-time':
      '⚠️ Their time is up, so they also need more time to play it. Use `/contest extend` with their name as `player` and **{name}** as `contest`.',
    'host.removed':
      '**{player}** is removed from **{name}** and its exports. To bring them back, use `/contest remove` again with `undo`.',
    'host.restored': '**{player}** is back in **{name}**, with any rounds they had played.',
    'host.id-set': 'The id of **{player}** is now **{id}**, for the whole term.',
    'host.confirm-same-student':
      '**{other}** also has the id **{id}** in this term. Are **{player}** and **{other}** the same student? If so, they become one row, with the better result in each contest. If not, give one of them another id with `/contest student-id`. Until then, files for Canvas and Moodle leave both out.',
    'host.same-student':
      'The two accounts are now one student, with the id **{id}**. To undo that, give one of them another id with `/contest student-id`.',
    'host.different-students':
      'They stay two students. Give one of them another id with `/contest student-id`, as files for Canvas and Moodle leave out accounts that share one.',
    'host.repeated': 'I queued {count} contests, one a week. These are the first and the last:',
    'host.teams': '{count} teams',
    'host.asks-login': 'Asks for a school login',
    'host.asks-email': 'Asks for a school email address',
    'host.can-edit':
      '`/contest status` shows all that is queued, and `/contest edit` changes a contest until it opens.',
    'host.edited': 'I changed **{name}**. The change is not announced to the class.',
    'host.renamed': '**{old}** is now called **{name}**.',
    'host.class-ended':
      '**{name}** has ended for the class. {count, plural, one {# student has} other {# students have}} extra time and can still play. To end their time too, use `/contest end` again.',
    'host.deadlines-earlier': 'Their own deadlines moved earlier with the class’s, and `/contest status` shows them.',
    'host.stranded-retries':
      '⚠️ {count, plural, one {# student has} other {# students have}} a retry that is not finished, and no time left for it, so that round scores 0. `/contest extend` with `player` gives them time.',
    'host.unplayed-retries':
      '⚠️ {count, plural, one {# student has} other {# students have}} a retry that is not finished yet.',
    'host.confirm-end':
      '**{name}** has already ended for the class. End the extra time of {count, plural, one {# student} other {# students}} too ({students})? Rounds that they have not finished will score 0.',
    'host.confirm-end-for-all':
      '**{name}** has ended, but the whole class was given extra time in it. End everyone’s extra time now? Rounds that are not finished will score 0.',
    'host.end-other': '**{name}** has opened since. To end that one instead, choose it with `contest`.',
    'host.after-end': '`/contest debrief` shows what to teach from it, and `/contest export` gives its results.',
    'host.extra-time-over':
      '**{player}** has no time left in **{name}**: their deadline is now {when}. Rounds that they have finished still count.',
    'host.player-score-falls': 'The contest is still open, so the class will see their score fall on the live card.',
    'host.team-score-falls':
      'The contest is still open, so the class will see their team’s score fall on the live card.',
    // As Discord's own settings name them
    'permission.ViewChannel': 'View Channel',
    'permission.SendMessages': 'Send Messages',
    'permission.SendMessagesInThreads': 'Send Messages in Threads',
    'permission.EmbedLinks': 'Embed Links',
    'permission.AttachFiles': 'Attach Files',

    // The end of a term. `from` and `to` are dates
    'term.begun': 'A new term has begun in this channel and its public threads. A private thread is a term of its own.',
    'term.begun-in-thread': 'A new term has begun in this private thread.',
    'term.earlier-contests':
      'The file has the last term’s results. Earlier contests have left `contest:all`, the status and the leaderboard, and their names are free. They are not deleted: to export one, pick it with its date from the suggestions for `contest`.',
    'term.extra-time-ended':
      'The old term’s standing extra time has ended, also for the channel’s private threads. If one of those had a contest open, students keep their extra time in that contest. The time zone stays.',
    'term.extra-time-stays':
      'Standing extra time belongs to the whole channel, so it stays until the channel’s own term ends. The time zone stays too.',
    'term.confirm-delete':
      'Delete the earlier terms, from {from} to {to}? That erases {count, plural, one {# contest} other {# contests}} with all results, student ids and extra time, **also results that you have not exported**. Messages that were posted stay. This cannot be undone.',
    'term.deleted': 'Those terms are deleted, with their contests, results, student ids and extra time.',

    // A host's view of the class. `when` is such as "5 minutes ago" or "in 5 minutes"
    'status.idle': '{count} with no recent move',
    'status.playing': '{count} playing',
    'status.out-of-time': '{count} out of time',
    'status.finished': '{count} finished',
    'status.expected':
      '{count, plural, one {# was given extra time but has} other {# were given extra time but have}} not joined',
    'status.removed': '{count} removed',
    'status.with-extra-time': '{count} with extra time',
    'status.without-id': '{count} with no id',
    'status.nobody': 'Nobody has joined.',
    'status.no-contest':
      'There is no contest in this channel. If you hold contests in threads, use `/contest status` there.',
    'status.last-move': 'last active {when}',
    'status.until': 'extra time until {when}',
    'status.time-for-all': 'Extra time for everyone until {when}',
    'status.ended-offline':
      '⚠️ Ended while the bot was off: **{names}**. To give the class the time back, use `/contest extend` with that name as `contest`, and a `duration`.',
    'status.no-id': 'no id',
    'status.is-removed': 'A host has removed them from this contest.',
    'status.unfinished': 'not finished',
    'status.round': '{round}: {begun} began, {solved} solved it, {atPar} at par or better',
    'status.queued': 'Also planned in this channel',
    'status.review-round': 'Review a round',
    'status.as-they-see-it': 'The review as **{player}** sees it:',
    'status.deadline': 'Deadline: {when}',
    'status.own-deadline': 'Deadline, with extra time: {when}',
    'status.not-joined': 'This student has not joined.',
    'status.shared-id': '⚠️ Another account gave the same id. Settle that with `/contest student-id`.',
    'status.shared-ids':
      '⚠️ {count, plural, one {# student has} other {# students have}} an id that another account also gave: {students}. Canvas and Moodle files leave such an id out until you settle it with `/contest student-id`.',
    'status.standing-time': 'Standing extra time, for every contest',
    'status.factor': '{factor, number} times as long',

    // The debrief, which is shown to a whole class
    'debrief.title': '🎓 Debrief: {name}',
    'debrief.no-mistakes': '{count} played, and nobody made one of the usual mistakes',
    'debrief.no-moves': 'Nobody made a move before the contest ended.',
    'debrief.unseen': 'Discord would not show the debrief to the channel, so it was not posted.',
    'debrief.mistake': 'Mistake: {mistake}',
    'debrief.other-mistake': 'Another mistake: {mistake}.',
    'debrief.usual-mistake': 'This is how it often goes wrong.',
    'debrief.question': 'A question for the class',
    'debrief.commute.puzzle': 'Say campus is {miles} miles away, with rides of {speeds} miles.',
    'debrief.commute.greedy': 'The fastest ride leaves **{sum}** miles, and every ride is longer than that.',
    'debrief.commute.overshot': '**{sum}** goes {miles} miles past campus, although a shorter second ride fitted.',
    'debrief.commute.idea': 'The idea: dynamic programming',
    'debrief.commute.method':
      'Solve the shorter distances first. Then look up what each first ride would leave, and choose the best.',
    'debrief.commute.leaves': '{sum}, which takes {count, plural, one {# more ride} other {# more rides}}',
    'debrief.commute.strands': '{sum}, which no rides add up to',
    'debrief.commute.answer': 'So the best is **{sum}**.',
    'debrief.commute.question':
      'With rides of {speeds} miles, what is the longest distance that you cannot travel exactly?',
    'debrief.hunt.kept-searching':
      'Say two clues leave only {treasure}. Feeling your way there ({slow}) takes **{count} moves, where 2 are enough.**',
    'debrief.hunt.idea': 'The idea: trilateration',
    'debrief.hunt.method': 'Each distance puts the treasure on a circle. Work out where the circles cross.',
    'debrief.hunt.clue':
      'From {point} it is {distance} away, which leaves {count, plural, one {# cell} other {# cells}}',
    'debrief.hunt.answer': 'The circles cross at **{treasure}**, so go {moves}.',
    'debrief.hunt.question':
      'Two circles cross twice. Where is the other crossing here, and why do clues from an edge help?',
    'debrief.hunt.picture':
      'The field, with a circle around each of the two stops. Inside the field, they cross only at the treasure, {treasure}.',
    'debrief.map.walk': 'This walk from X to F takes **{count} moves**: {moves}.',
    'debrief.map.corners': 'It has the fewest steps, but each corner costs a move.',
    'debrief.map.idea': 'The idea: breadth-first search',
    'debrief.map.method':
      'Write 1 on every cell that one move reaches. Write 2 on every new cell that one more move reaches, and so on.',
    'debrief.map.answer': 'The flag’s cell gets {count}, so **{count} moves** are enough: {moves}.',
    'debrief.map.question': 'Once a cell has its number, why can no route reach it in fewer moves?',
    'mistake.greedy': '{count} of {total} took the fastest ride that fits',
    'mistake.overshot': '{count} of {total} went past campus while a ride still fitted',
    'mistake.kept-searching': '{count} of {total} kept searching after the clues had fixed the treasure',
    'mistake.split-line': '{count} of {total} split a straight line',
    'mistake.turned-back': '{count} of {total} turned back on the same line',
    'mistake.extra-corners': '{count} of {total} chose a route with too many corners',

    // The reply to an export
    'export.all-contests': 'All contests',
    'export.rows':
      'The file has {count, plural, one {# student} other {# students}}. Anyone who never joined has no row.',
    'export.not-open': 'There are no results yet, as this contest opens {when}.',
    'export.points-canvas': 'If the assignment is in Canvas already, it must be worth the same there.',
    'export.points-moodle': 'The maximum grade in Moodle must be the same.',
    // Each of these is followed by a list
    'export.missing-id': 'With no id ({count}):',
    'export.missing-id-left-out': 'Left out, with no id ({count}):',
    'export.absent': 'On the roster, with no result ({count}):',
    'export.strangers': 'Not on the roster ({count}):',
    'export.strangers-left-out': 'Left out, not on the roster ({count}):',
    'export.shared-id': 'Accounts that gave the same student’s id ({count}):',
    'export.shared-id.advice':
      'With `/contest student-id`, give the wrong account another id. If both accounts are one student’s, give them the same id, and confirm.',
    'export.doubted-id':
      'Check these ids before you import, as a host has corrected them in another channel or term ({count}):',
    'export.shared-id-left-out': 'Left out, as they gave the same student’s id ({count}):',
    'export.capitals': 'Ids with capitals, which Canvas matches only in that exact case ({count}):',
    'export.changed-id': 'Had another id earlier in the term ({count}):',
    'export.still-open': 'Still open ({count}):',
    'export.still-playing': 'Can still play, so their result may change ({count}):',
    'export.nearest': '{player} ({id}, nearest: {nearest})',
    'export.roster-matches': 'The players and the roster match.',
    'export.set-ids': 'Set an id with `/contest student-id`, then export again. The `csv` format lists everyone.',
    'export.fills':
      'The file fills in empty cells of your gradebook for {count, plural, one {# student} other {# students}}, and keeps every mark that is in your export. Import it before you enter other marks in these columns.',
    'export.replaces':
      'The file has {count, plural, one {# student} other {# students}}. Importing it replaces their marks for this contest, and no one else’s. To fill in only empty cells, attach your gradebook’s own export as `roster`.',
    'export.nothing-new': 'There is nothing new to put into your gradebook, so there is no file.',
    'export.nothing-yet': 'No cell of your gradebook can be filled in yet, so there is no file. The reasons follow.',
    'export.wrong-format':
      'This file is a spreadsheet, and not for importing. To fill in the {system} gradebook that you attached, export again with `format:{format}`.',
    'export.no-rows': 'The file has no students, so importing it changes no mark.',
    'export.worth': '**{name}** is out of {points, number}.',
    'export.heading': 'in the column “{heading}”',
    'export.no-column': 'Contests with no column in your gradebook ({count}):',
    'export.no-column.advice':
      'They are left out, as I add no column. Create and publish an assignment of that name, export the entire gradebook, and attach it again.',
    'export.ambiguous': 'With an id that fits several rows of the roster ({count}):',
    'export.ambiguous-left-out': 'Left out, with an id that fits several rows of the roster ({count}):',
    'export.unreachable': 'Left out, as the file finds students by “{heading}” and they have none ({count}):',
    'export.rounded': 'Ids on the roster that Excel has rounded ({count}):',
    'export.rounded.advice': 'They match no one. Download the roster again, and attach it without saving it in Excel.',
    'export.rows-without-id': 'On the roster, with no id there ({count}):',
    'export.kept': 'Marks that are kept, though the result differs ({count}):',
    'export.kept.advice': 'To replace a mark, type the new one into your gradebook.',
    'export.kept-mark': '{player}, {name}: has {mark}, scored {grade, number}',
    'export.still-playing-left-out': 'No mark yet, as they can still play ({count}):',
    'export.no-move': 'No mark, as they pressed Play but made no move ({count}):',
    'export.former-id': '{player} (now {id}, before {former})',

    // Around an exercise's handout and a program's report, which are both English
    'exercise.check': 'Check your program',
    'exercise.how':
      'Press **Check my program**, and pick your C or C++ file. Do that after each small step. Only you see the report. Nothing is saved, so your teacher does not get your file this way.',
    'exercise.unseen': 'Discord would not show the exercise to the channel, so it was not posted.',
    'exercise.checking': '⏳ I am checking your program. The report will appear here.',
    'exercise.waiting':
      '⏳ Your program is in line, behind about {count, plural, one {# other} other {# others}}. The report will appear here.',
    'exercise.unchecked':
      'Sorry, I could not check your program this time. That says nothing about your program. Please try again in a minute.',
    'exercise.fix-first': 'Fix this first: {check}',
    'exercise.rest-in-file': 'The whole report is in the file.',
    'exercise.rest-unshown': 'The report is longer, but I cannot attach files here. Fix this part, and check again.',
    'exercise.key': '⬜ cannot be checked until an earlier check passes',

    // Records
    'leaderboard.own': 'Your rank: **{rank} of {players}**, with a score of {score}',
    'leaderboard.streak': '🔥 streak {count}',
    'leaderboard.days': '{count, plural, one {# day} other {# days}}',
    'leaderboard.contests.title': '🏆 Contest leaderboard',
    'leaderboard.contests.empty':
      'There are no scores here yet. They appear when a contest ends, unless it was anonymous.',
    'leaderboard.contests.absent': 'You are not on it. It adds up what each player had scored by the class’s deadline.',
    'leaderboard.contests.scope':
      'Adds up this term’s finished contests in this channel and its threads, except anonymous ones.',
    'leaderboard.daily.title': '📅 Daily {date}',
    'leaderboard.daily.empty': 'Nobody has finished this daily in this server yet.',
    'leaderboard.daily.absent':
      'You are not on it. Finish this `/daily` in this server, or share it here if you played it elsewhere.',
    'leaderboard.daily.scope': 'That day’s daily (UTC), played or shared in this server.',
    'leaderboard.yesterday': '👑 Yesterday’s winner: **{players}**. That daily can still be played, and closes {when}.',
    'leaderboard.champion': '🏆 Last week’s champion: **{players}**',
    'leaderboard.week-leader': '👑 This week’s leader: **{players}**',
    'leaderboard.unseen': 'Discord would not show the leaderboard to the channel, so it was not posted.',
    'leaderboard.week.title': '📅 The week from Monday {date}',
    'leaderboard.week.empty': 'Nobody has finished one of this week’s dailies in this server yet.',
    'leaderboard.week.absent':
      'You are not on it. Finish a `/daily` in this server, or share it here if you played it elsewhere.',
    'leaderboard.week.scope':
      'Adds up each player’s best {days} dailies from Monday to Sunday (UTC), played or shared in this server.',
    'stats.title': 'Your record',
    'stats.best-streak': 'Best streak: {count}',
    'stats.contests': '🏁 Contests entered: {count}',
    'stats.races': '🏎️ Races entered: {entered} · won: {won}',
    'stats.played': '{count} played',
    'stats.won': '{count} won',
    'stats.at-par': '{count} at par or better',
    'stats.best': 'best {count, plural, one {# move} other {# moves}}',
    'stats.progress':
      '{count, plural, one {Points in your last game: **{recent}**. In the one before: {earlier}.} other {Average points in your last # games: **{recent}**. In the # before: {earlier}.}}',
    'stats.practice': '{count, plural, one {# practice game} other {# practice games}}, not counted',
    'stats.nothing': 'No game to count yet. Try `/{command}`.',
    'stats.what-counts':
      'Rounds of contests, races and dailies count too. A game is practice, and does not count, if you pressed “Show the move” or had played the puzzle before.',
    'stats.moves':
      '{count, plural, one {Your last win was **{result}**.} other {On average, your last # wins were **{result}**.}}',
    'stats.moves-before': 'Before that: {result}.',

    // Privacy
    'privacy.title': '🔒 Your data',
    'privacy.intro': 'Wayfinder stores this under your Discord id. It cannot read your messages.',
    'privacy.games': 'Games',
    'privacy.games.what':
      'Puzzle, moves, result, times and channel, to resume a game and for `/stats`. A game that you leave unfinished outside a contest, race or daily is deleted after {days} days.',
    'privacy.contests': 'Contests',
    'privacy.contests.what':
      'Your name and username, alias, team, score and any extra time, standing extra time too. A contest’s hosts can see these and your moves in it, also when it is anonymous.',
    'privacy.student-id': 'Student id',
    'privacy.student-id.what':
      'Only if a contest asked for it, or a host set it. It is kept with your name, with an earlier id if you changed it, and with whether a host confirmed a second account of yours. That server’s hosts see it, to match your score to their gradebook.',
    'privacy.races': 'Races',
    'privacy.races.what':
      'Your name, username and score, and which races you started. A race’s card shows your name, and the top three’s moves.',
    'privacy.dailies': 'Dailies',
    'privacy.dailies.what':
      'Your scores, where you shared them, and the server and name you played under, for your streak and that server’s leaderboard, which may be posted there. Those who finish the same daily can see your moves there.',
    'privacy.programs': 'Programs',
    'privacy.programs.what':
      'Nothing. A file that you give to `/exercise` is checked in memory, and neither it nor its report is kept. Discord keeps its own copy of the upload.',
    'privacy.downloaded': 'This is all that is stored about you. The treasure of an unfinished hunt stays hidden.',
    'privacy.delete-question': 'Delete all your data?',
    'privacy.delete-cost':
      'Your games, streak, student ids and contest scores will be erased, **also scores that a teacher has not exported yet**. This cannot be undone.',
    'privacy.deleted': 'Your data is deleted',
    'privacy.what-stays':
      'What stays:\n- Results that were already posted in a channel, and files that a host has exported.\n- A fingerprint (a hash of your Discord id) for each contest, race or daily that you entered and that could still be played, so that there is no second attempt. It is deleted when that closes, or for a contest {days} days later.\n- Your points inside a team’s total, with no name, so that its score does not change.',
    'operator.title': 'Who runs this bot',
    'operator.contact': 'Contact: {contact}',
    'operator.policy': 'Privacy policy: {url}',

    // Help. Each line follows its command's name
    'help.commute': 'Stop exactly on campus, 14 miles away, in 4 turns by bus (2), subway (5) or jetpack (10).',
    'help.hunt': 'Stop on a hidden treasure. Each move tells you its distance. North adds to y.',
    'help.map': 'Place X on a map and shift it about. North subtracts from the row.',
    'help.race': 'The same puzzles for you and your friends',
    'help.daily': 'Today’s three puzzles, and a streak',
    'help.exercise': 'Write one of the games yourself, in C or C++',
    'help.play': 'Enter this channel’s contest',
    'help.stats': 'Your own record',
    'help.leaderboard': 'Who is ahead in this channel or server',
    'help.privacy': 'Get or delete your data',
    'help.contest': 'For teachers',
    'help.levels': 'Levels and points',
    'help.levels.how':
      'Add `level` to a game’s command for a fresh puzzle, and `private` to hide the board. Each puzzle has a par: finish in that many moves, or fewer, to score 100 points. **Hint** helps you while you play, and **Review** explains a finished game. To get an unfinished game back, type its command with no options.',
    'help.more': 'More',

    // Why something was not done
    'refusal.expired': 'Sorry, that button has expired. `/help` lists the commands.',
    'refusal.unknown-session':
      'That game is no longer stored. Type its command again to start a new game, or to return to your current round.',
    'refusal.not-yours': 'That is someone else’s game, so your press changed nothing.',
    'refusal.too-many-starts': 'You can start {most} games and races a minute. Try again in {seconds} s.',
    'refusal.no-contest':
      'There is no contest in this channel. A host starts one with `/contest start`, and `/daily` is always open.',
    'refusal.empty-term': 'No contest has opened in this channel or its threads this term.',
    'refusal.term-has-contest':
      '**{name}** in {channel} is still open or queued, so the term goes on. End or cancel it there first.',
    'refusal.term-has-extra-time':
      'A student can still play **{name}** in extra time, so the term goes on. Wait, or end that time with `/contest end` in {channel}, with **{name}** as `contest`.',
    'refusal.earlier-term':
      '**{name}** belongs to an earlier term, so nothing was changed. You can still look at it and export it.',
    'refusal.full': '**{name}** is full: it holds {most, number} players.',
    'refusal.removed': 'A host has removed you from **{name}**. If that is a mistake, they can undo it.',
    'refusal.no-rank': 'You have no rank in **{name}**, as you have not played in it.',
    'refusal.id-locked': 'Only a host can change your id now, with `/contest student-id`.',
    'refusal.daily-over': 'That daily is over. `/daily` opens today’s.',
    'refusal.already-shared': 'You have shared this daily here already.',
    'refusal.attempt-spent': 'You entered this once and then deleted your data, and there is no second attempt.',
    'refusal.not-open-yet': '**{name}** has not opened yet. It opens {when}.',
    'refusal.ended': '**{name}** has ended.',
    'refusal.cancelled': '**{name}** was cancelled, and its scores do not count.',
    'refusal.bad-email': 'That is not an email address, such as name@school.example. Nothing was saved.',
    'refusal.bad-login':
      'That is not a login. A login, such as jdoe42, starts with a letter or a digit and has no spaces. Nothing was saved.',
    'refusal.unknown-contest':
      'This channel has no contest of that name. Pick one from the list that appears as you type.',
    'refusal.not-starter':
      'Only whoever started this race can end it now. Once you have finished, you can too, if nobody moves for a minute.',
    'refusal.repeated': 'That has been done already.',
    'refusal.name-reserved': 'That name stands for the whole term in `/contest export`. Please choose another.',
    'refusal.name-taken':
      'This channel already has a contest called **{name}**, so nothing was saved. Choose another name.',
    'refusal.distant-namesake':
      'This term has another **{name}**, of {when}, which is more than {days} days from this one, so nothing was saved. The two would share a gradebook column. For a new class, use `/contest new-term` first. Otherwise choose another name.',
    'refusal.one-team': '`teams`: A contest needs at least 2 teams, or 0 for none.',
    'refusal.end-before-opening': '**{name}** has not opened yet, so it cannot end. To drop it, use `/contest cancel`.',
    'refusal.player-removed':
      'That player is removed from **{name}**. Bring them back first, with `/contest remove` and `undo`.',
    'refusal.player-deleted':
      'That player deleted their data after entering **{name}**, and has no second attempt while the class can play it.',
    'refusal.extend-which':
      '**{ended}** has ended, and **{queued}** has not opened yet, so nothing was changed. Send the command again with one of them as `contest`.',
    'refusal.not-entered': 'That player has not joined **{name}**.',
    'refusal.not-removed': 'That player has not been removed from **{name}**, so there is nothing to undo.',
    'refusal.no-such-round': '**{name}** has only {rounds, plural, one {# round} other {# rounds}}.',
    'refusal.round-not-begun':
      'That player has not begun round {round} of **{name}**, so it will be a fresh puzzle anyway.',
    'refusal.result-gone': 'That result is gone already, so nothing was erased.',
    'refusal.result-not-stored': 'That round is no longer stored.',
    'refusal.debrief-posted': 'The debrief of **{name}** has been posted already.',
    'refusal.overlap':
      '**{name}** would overlap **{other}**, which runs from {opens} to {ends}, so nothing was saved. A channel holds one contest at a time. Choose other times, or another channel or thread.',
    'refusal.either-or': 'Give either `{one}` or `{other}`, not both.',
    'refusal.how-long': 'Give `duration` for how much more time, or `closes` for the new end.',
    'refusal.not-later':
      '**{name}** ends {when}, and `closes` must be later than that. To make it shorter, use `/contest edit` before it opens, or `/contest end` after.',
    'refusal.no-zone':
      'Which time zone is your class in? Send the command again with `timezone`, such as `Europe/Berlin` or `Chicago`. I will remember it for this channel and its threads.',
    'refusal.unknown-zone':
      '`timezone`: I do not know that zone. Type your country or a large city near you, and pick from the list.',
    'refusal.time-unreadable':
      '`{option}`: I could not read all of that as a time. Try `14:30`, `tomorrow 9:00`, `Fri 23:59` or `5 March 11:59pm`.',
    'refusal.time-ambiguous-date':
      '`{option}`: That could be two dates. Give the day and name the month, such as `5 March`.',
    'refusal.time-ambiguous-day':
      '`{option}`: That could be on two different days. Add the date, or pick one of the two from the list that appears as you type.',
    'refusal.time-wrong-weekday': '`{option}`: That date does not fall on that weekday.',
    'refusal.time-past': '`{option}`: That time is in the past, in {zone}.',
    'refusal.time-skipped': '`{option}`: A clock change skips that time in {zone}. Choose another.',
    'refusal.time-repeated':
      '`{option}`: A clock change repeats that time in {zone}, so it comes twice. Pick one of the two from the list that appears as you type.',
    'refusal.closes-first': '`closes`: That is not after the opening, which is {when}.',
    'refusal.too-far':
      '**{name}** would open {when}, so nothing was saved. A contest can be planned at most {days} days ahead.',
    'refusal.lasts-too-long': 'That is too long: a contest lasts at most {days} days.',
    'refusal.roster-too-big':
      '`roster`: That file is over {most} MB. Only its id columns and the contests’ own columns are needed.',
    'refusal.roster-workbook': '`roster`: That is a workbook. Save it as CSV, and attach that.',
    'refusal.roster-not-text': '`roster`: I cannot read that file as a table. Save it as CSV (UTF-8), and attach that.',
    'refusal.roster-no-id-column':
      '`roster`: I found no column of logins, email addresses or student numbers. Attach a gradebook export, or a list with one id on each line.',
    'refusal.roster-unreachable': '`roster`: I could not fetch that file from Discord. Please attach it again.',
    'refusal.unreadable-duration':
      '`{option}`: I could not read that as a length of time. Try `90s`, `10 min`, `1h30` or `2 days`.',
    'refusal.too-short': '`{option}`: That is too short. The least is {seconds} seconds.',
    'refusal.too-long': '`{option}`: That is too long. The most is {days} days.',
    'refusal.level-or-layout':
      'A level brings its own map. Give either `level`, or `size`, `row` and `column`. Nothing was changed.',
    'refusal.race-in-dm': 'No one else can see a race in this DM. Use `/race` in a server’s channel or in a group DM.',
    'refusal.servers-only': 'Contests are held in servers that have added Wayfinder.',
    'refusal.cannot-post':
      'No contest was started, as I cannot post its card here. Give me **{permissions}** in this channel, then try again.',
    'refusal.mention-me':
      'No contest was started, as I cannot post its card in this thread. If it is private, mention me in it once, then try again.',
    'refusal.cannot-attach': 'To send the file I need **Attach Files** in this channel. The results are safe.',
    'refusal.export-too-big': 'That file is too big for Discord. Export the contests one at a time.',
    'refusal.leaderboard-in-dm':
      'Leaderboards belong to servers. Here, `/stats` shows your own record, and `/daily` keeps your streak going.',
    'refusal.download-in-dm':
      'I lack **Attach Files** in this channel. Use `/privacy` in a DM with me, and I can send the file there.',
    'refusal.unknown-command': 'Sorry, I do not know that command any more. `/help` lists the ones I do.',
    'refusal.too-slow': 'Sorry, I was too slow to open the text box. Nothing has changed: please try again.',
    'refusal.time-ambiguous-hour':
      '`{option}`: That hour could be before or after noon. Type it like `15:15` for the afternoon, or like `03:15` for the early morning.',
    'refusal.busy': 'Too many requests are waiting, so I could not take this one. Please try again in a minute.',
    'refusal.id-changed':
      'One of the two ids has changed since I asked, so nothing was saved. Use `/contest student-id` again.',
    'refusal.term-needs-gradebook':
      'A file of the whole term would have empty cells, which erase marks in {system}. Export your gradebook from {system} and attach it as `roster`, so that I fill in only what is missing. Or export one contest at a time, by naming it in `contest`.',
    'refusal.points-needed':
      'I need to know what **{name}** is worth in your gradebook. Export again with `points`, such as `points:10` for an assignment out of 10.',
    'refusal.points-differ':
      'Your gradebook says that **{name}** is worth {stated, number}, but `points` says {points, number}. Leave `points` out, or change the assignment in Canvas and attach a new export.',
    'refusal.worth-nothing':
      'Your gradebook says that **{name}** is worth 0 points, and an import does not change that. Give the assignment its points in Canvas, and attach a new export.',
    'refusal.column-twice':
      '`roster`: That gradebook has more than one column for **{name}**. Delete the wrong ones from the file, and attach it again.',
    'refusal.column-not-points':
      '`roster`: That gradebook does not show **{name}** in points. Export it from Moodle again with the display type Real, and attach that.',
    'refusal.roster-too-long':
      '`roster`: That file has more than {most, number} rows. Attach one with only this class.',
    'refusal.roster-rounded':
      '`roster`: Excel has rounded the ids in that file, as in {example}. Download it again, and attach it without saving it in Excel.',
    'refusal.nothing-to-edit':
      'Add the options that you want to change, such as `opens`, `level` or `name`. The others stay as they are.',
    'refusal.edit-after-opening':
      '**{name}** has already opened, so only its `name` can be edited, and nothing was changed. To give more time, use `/contest extend`. To edit a later contest, choose it with `contest`.',
    'refusal.before-class-deadline':
      '`closes`: A student’s deadline cannot be before the class’s. For **{name}**, that is {when}.',
    'refusal.extension-too-long':
      'That is too late, so nothing was changed. The latest deadline that you can give for **{name}** is {when}: {days} days from now or from the class’s deadline, whichever is later.',
    'refusal.debrief-too-early':
      '**{name}** has not ended yet, and its debrief shows how to solve the games. To end it now, use `/contest end`. For an earlier contest, give its name as `contest`.',
    'refusal.race-not-abandoned':
      'Somebody made a move less than a minute ago. If nobody moves again, you can end the race in {seconds} s.',
    'refusal.race-gone': 'That race is no longer stored. `/race` starts a new one.',
    'refusal.race-over': 'The race ended just before that move arrived, so it does not count.',
    'refusal.competition-gone': 'That contest or race is no longer stored.',
    'refusal.share-in-dm':
      'Nobody else can see this DM. Use `/daily` in a server’s channel and press **Share** there. That also puts you on the server’s leaderboard.',
    'refusal.board-posted': 'You have posted this leaderboard already. `/leaderboard` gives you a fresh one.',
    'refusal.exercise-posted': 'You have posted this exercise already. `/exercise` gives you a fresh copy.',
    'refusal.exercise-other-game': '`{option}` is only for `game:{game}`.',
    'refusal.exercise-distance': '`distance`: Give a whole number of miles from {min} to {max}.',
    'refusal.exercise-speeds': '`speeds`: Give three rising whole numbers from {min} to {max}, such as `3,4,9`.',
    'refusal.exercise-turns': '`turns`: Give a whole number from {min} to {max}.',
    'refusal.exercise-start': '`start`: Give an x and a y from {min} to {max}, such as `30,30`.',
    'refusal.exercise-cannot-win':
      'With these numbers, nobody can win: no rides add up to the distance within the turns. All three endings must be possible.',
    'refusal.exercise-cannot-overshoot':
      'With these numbers, nobody can overshoot: no rides go past campus within the turns. All three endings must be possible.',
    'refusal.exercise-cannot-fall-short':
      'With these numbers, nobody can fall short: even the bus gets there within the turns. All three endings must be possible.',
    'refusal.not-source':
      '**{name}** is not C or C++ source. Pick the file that you write in, whose name ends in `.cpp` or `.c`.',
    'refusal.only-headers': 'There is no `.cpp` or `.c` file among those. Pick it together with its headers.',
    'refusal.too-many-sources': 'Those are {count} files, and I can check at most {most}.',
    'refusal.source-too-large': 'Your source has {size, number} KB, and I can check at most {most} KB.',
    'refusal.source-unreachable': 'I could not fetch your file from Discord. Please pick it again.',
    'refusal.check-waiting': 'Your last program has no report yet. Wait for that, and then send this one again.',
    'refusal.too-many-checks': 'You can have {most} programs checked a minute. Try again in {seconds} s.',
    'refusal.checks-busy':
      'So many programs are waiting that I could not check yours in time. Please try again in a few minutes.',
    'refusal.checks-off': 'Checking programs is turned off on this bot.',
    'refusal.not-moderator': 'Only someone who may manage messages in this channel can change that.',
    'refusal.daily-not-installed':
      'I cannot post here by myself, as this server has not added Wayfinder. Someone who manages the server can add it.',
    'refusal.daily-cannot-post': 'I cannot post here. Give me **{permissions}** in this channel, then try again.',
    'refusal.daily-no-access':
      'Discord does not let me post here. Check my permissions in this channel or, in a private thread, mention me once. Then try again.',
    'sorry.bug':
      'Sorry, something went wrong on my side. Your game is safe: try again, or use its command for a fresh board.',
    'sorry.unsure':
      'I lost touch with my database, and cannot tell whether that was saved. Please try again: no move counts twice.',
    'sorry.move-not-saved': 'The move was not made, as I could not save it. Please try again in a moment.',
    'sorry.no-database': 'I could not reach my database. Please try again in a moment.',
    'sorry.unsure-host':
      'I lost touch with my database, and cannot tell whether that was saved. Look at `/contest status` before you repeat it, since a second `extend` would add the time twice.',

    // Descriptions of commands and options, of at most 100 characters
    'command.commute': 'Reach campus exactly, by bus, subway and jetpack',
    'command.hunt': 'Find a hidden treasure from its distance alone',
    'command.map': 'Place the treasure X on a map, and shift it about',
    'command.race': 'Race your friends on the same puzzles',
    'command.daily': 'Today’s three puzzles, the same for everyone: keep your streak going',
    'command.exercise': 'A programming exercise: write one of the games yourself',
    'command.play': 'Enter this channel’s contest, or return to your board',
    'command.stats': 'Your own record and streak, shown to you alone',
    'command.leaderboard': 'This channel’s contests added up, or this server’s dailies',
    'command.privacy': 'See, download or delete what is stored about you',
    'command.help': 'The rules and the commands',
    'command.contest': 'Hold a contest in this channel, and take its results to your gradebook',
    'command.contest.start': 'Start a contest in this channel, now or later, once or every week',
    'command.contest.status': 'See who is playing, stuck or finished, and which contests are planned',
    'command.contest.extra-time': 'Privately multiply one student’s time in every contest here',
    'command.contest.end': 'End the contest now. Students with extra time keep it',
    'command.contest.cancel': 'Cancel a contest so that its scores do not count, after you confirm',
    'command.contest.extend': 'Add time for everyone, or privately for one student',
    'command.contest.retry': 'Deal a student a fresh puzzle for one round',
    'command.contest.remove': 'Take a player out of the contest and its exports',
    'command.contest.student-id': 'Set or correct the id that your gradebook knows a student by',
    'command.contest.export': 'Get the results as a file, for a spreadsheet, Canvas or Moodle',
    'command.contest.edit': 'Change a contest that has not opened yet, or rename any contest',
    'command.contest.debrief': 'Show where the class went wrong and the idea that helps, with no names',
    'command.contest.new-term': 'Begin a new term in this channel, and get the old one’s spreadsheet',
    'option.level': 'Start afresh: a new puzzle with a par, or the classic game',
    'option.private': 'Show the board to you alone',
    'option.size': 'The number of rows and of columns, 5 to 9',
    'option.row': 'The row of X, counted from 0',
    'option.column': 'The column of X, counted from 0',
    'option.board': 'Which leaderboard (default: contests, or daily if this channel has none)',
    'option.game': 'The game of every round (default: mixed, the three in turn)',
    'option.difficulty': 'How hard the puzzles are (default: easy)',
    'option.rounds': 'How many rounds (default: 3)',
    'option.duration': 'How long it is open, such as 90s, 1h30 or 2 days (default: 15 min)',
    'option.opens-in': 'How long until it opens (default: now)',
    'option.opens': 'When it opens, such as 14:30, tomorrow 9:00 or 5 March 2pm',
    'option.closes': 'When it ends, such as Fri 23:59, in place of duration',
    'option.timezone': 'Your class’s time zone, city or country. It is remembered for this channel',
    'option.like': 'Copy the settings of another contest',
    'option.name': 'Its name, and its column in the gradebook (default: the date)',
    'option.teams': 'Split the players into this many teams, or 0 for no teams',
    'option.anonymous': 'Show aliases in place of names (default: only with ask-id)',
    'option.ask-id': 'Ask each player for the id that your gradebook knows them by',
    'option.contest-ahead': 'Which contest (default: the one that is open or comes next)',
    'option.contest-back': 'Which contest (default: the latest that has opened)',
    'option.contest-or-all': 'Which contest, or all for the whole term (default: the latest that has opened)',
    'option.contest-for-id': 'Only if you ask for both logins and emails: a contest that asks for this kind of id',
    'option.player': 'The student',
    'option.only-player': 'Only this student, also before they join or after the end',
    'option.more-time': 'How much more, such as 5 min or 1 day',
    'option.new-end': 'The new end, such as Fri 23:59, in place of duration',
    'option.factor': '1.5 gives 50% more time, 2 doubles it, and 1 takes the extra time away',
    'option.one-student': 'Show this student’s deadline, rounds and moves',
    'option.round': 'The round to play again',
    'option.undo': 'Bring them back, with the rounds they had played',
    'option.id': 'Their login or email address',
    'option.format': 'What the file is for (default: csv)',
    'option.grade': 'The score, or the share of rounds solved (default: score)',
    'option.points': 'What a perfect result is worth in your gradebook (csv and excel: 100 by default)',
    'option.roster': 'Gradebook export or id list. It passes through Discord; only id and contest columns are needed',
    'option.repeat': 'Hold it every week, for this many weeks in all',
    'option.contest-to-extend': 'Which contest, also one that has ended (default: the one that is open)',
    'option.exercise': 'The game to write',
    'option.distance': 'For commute: the miles to campus (default: 14)',
    'option.speeds': 'For commute: the miles by bus, subway and jetpack (default: 2,5,10)',
    'option.turns': 'For commute: the number of turns (default: 4)',
    'option.one-step': 'For hunt: a move is a direction alone, and goes one step',
    'option.start': 'For hunt: the explorer’s first x and y (default: 15,15)',
    // The meanings of choices, shown beside their English names. Levels and games are named above
    'choice.mixed': 'mixed',
    'choice.contests': 'contests',
    'choice.daily': 'daily',
    'choice.login': 'login',
    'choice.email': 'email',
    'choice.score': 'score',
    'choice.solved': 'solved',
    'choice.week': 'week',
  },
} as const;
