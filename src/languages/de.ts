import type { Language } from './translator.js';
import { words } from './vocabulary/de.js';

// Model-translated, and not reviewed by native speakers.

export const de: Language = {
  code: 'de',
  locales: ['de'],
  words,
  sentences: {
    labelled: '{label}: {value}',
    'list.separator': ', ',
    'list.and-more': '{list} und {count} mehr',
    moves: '{count, plural, one {# Zug} other {# Züge}}',
    steps: '{count, plural, one {# Schritt} other {# Schritte}}',
    cells: '{count, plural, one {# Feld} other {# Felder}}',
    players: '{count, plural, one {# Person} other {# Personen}}',
    points: '{count, plural, one {# Punkt} other {# Punkte}}',
    par: 'Par: {par}',
    'ranked-by-moves':
      'Bei gleichen Punkten zählt, wer fertig wurde, dann weniger Züge in den gewonnenen Runden, dann die kürzere Zeit.',
    'at-par': 'genau Par',
    'over-par': '{count} über Par',
    'under-par': '{count} unter Par',
    score: 'Punkte: {score}',
    streak: 'Serie: {count}',
    page: 'Seite {page} von {pages}',
    'not-solved': 'nicht gelöst',
    'nothing-changed': 'Es wurde nichts geändert.',
    'time.seconds': '{seconds} s',
    'time.minutes': '{minutes} min {seconds} s',
    'time.hours': '{hours} h {minutes} min {seconds} s',
    'game.commute': 'Uniweg',
    'game.hunt': 'Schatzsuche',
    'game.map': 'Karte',
    'level.classic': 'Klassisch',
    'level.easy': 'Leicht',
    'level.medium': 'Mittel',
    'level.hard': 'Schwer',
    'level.expert': 'Experte',
    'shift.n': '{steps} nach Norden',
    'shift.s': '{steps} nach Süden',
    'shift.e': '{steps} nach Osten',
    'shift.w': '{steps} nach Westen',
    'brief.n': 'n {steps}',
    'brief.s': 's {steps}',
    'brief.e': 'o {steps}',
    'brief.w': 'w {steps}',
    'button.n': 'Nord {steps}',
    'button.s': 'Süd {steps}',
    'button.e': 'Ost {steps}',
    'button.w': 'West {steps}',
    'button.type-move': 'Zug eingeben',
    'button.place': 'X setzen',
    'button.update': 'Position ändern',
    'button.hint': 'Tipp',
    'button.show-move': 'Zug zeigen',
    'button.back': 'Zurück zum Spiel',
    'button.repeat': 'Noch ein Versuch',
    'button.next-level': 'Nächstes Level',
    'button.exit': 'Beenden',
    'button.give-up': 'Aufgeben',
    'button.yes-give-up': 'Ja, aufgeben',
    'button.keep-playing': 'Weiterspielen',
    'button.new-game': 'Neues Spiel',
    'button.again': 'Nochmal spielen',
    'button.try-level': 'Level probieren',
    'button.start-own': 'Selbst spielen',
    'button.review': 'Analyse',
    'button.yes-review': 'Ja, Analyse zeigen',
    'button.not-now': 'Jetzt nicht',
    'button.play': 'Spielen',
    'button.next-round': 'Nächste Runde',
    'button.rank': 'Mein Platz',
    'button.end-race': 'Rennen beenden',
    'button.rematch': 'Revanche',
    'button.share': 'Teilen',
    'button.go-to': 'Weiter zu {name}',
    'button.correct-id': 'Kennung ändern',
    'button.try-again': 'Erneut versuchen',
    'button.previous': 'Zurück',
    'button.next': 'Weiter',
    'button.refresh': 'Aktualisieren',
    'button.debrief': 'Nachbesprechung',
    'button.post-debrief': 'Für alle posten',
    'button.yes-cancel': 'Ja, absagen',
    'button.yes-erase': 'Ja, löschen',
    'button.keep-it': 'Behalten',
    'button.download': 'Daten herunterladen',
    'button.delete': 'Daten löschen',
    'button.delete-terms': 'Frühere Semester löschen',
    'button.keep-terms': 'Frühere Semester behalten',
    'button.yes-delete': 'Ja, löschen',
    'button.keep-data': 'Daten behalten',
    'button.same-student': 'Ja, dieselbe Person',
    'button.different-students': 'Nein',
    'button.yes-end-time': 'Ja, Zeit beenden',
    'button.results': 'Ergebnisse',
    'button.my-rounds': 'Meine Runden',
    'button.yes-end': 'Ja, beenden',
    'button.post': 'Posten',
    'button.start-posting': 'Täglich posten',
    'button.stop-posting': 'Nicht mehr posten',
    'button.play-yesterday': 'Tagesaufgabe von gestern',
    'button.play-today': 'Tagesaufgabe von heute',
    'button.check-program': 'Mein Programm prüfen',
    'board.owner': 'Spiel von {name}',
    'board.hinted':
      '💡 Mit Tipp: Dir wurde ein Zug gezeigt, also ist dieses Spiel eine Übung und zählt nicht für deine Statistik.',
    'board.repeated':
      '🔁 Dieses Rätsel kennst du schon, also ist dieses Spiel eine Übung und zählt nicht für deine Statistik.',
    'board.par-explained': 'Mit höchstens so vielen Zügen wie Par bekommst du 100 Punkte.',
    'board.resumed':
      'Das ist dein offenes Spiel. Spiel weiter, oder drück **Neues Spiel**, um es zu beenden und neu anzufangen.',
    'board.outdated': 'Das Spielbrett war veraltet, also hat sich nichts geändert. So steht dein Spiel jetzt.',
    'board.steps': 'Anzahl der Schritte',
    'board.replaced': 'Dein offenes Spiel in diesem Kanal wurde beendet, um dieses zu starten.',
    'board.shared-id':
      'Ein anderes Konto hat dieselbe Kennung angegeben. Du kannst spielen, aber deine Punkte kommen erst ins Notenbuch, wenn deine Lehrkraft das geklärt hat. Sag ihr also Bescheid.',
    'ending.gave-up': 'Du hast aufgegeben.',
    'ending.timed-out': 'Die Zeit ist um.',
    'ending.move-limit': 'Ein Spiel endet nach {most, number} Zügen, also ist dieses vorbei.',
    'ending.exited': 'Programm wird beendet.',
    'ending.replaced': 'Dieses Spiel wurde beendet, als du ein neues gestartet hast.',
    'ending.race-ended': 'Das Rennen wurde beendet, bevor du fertig warst.',
    'quit.question': 'Diese Runde aufgeben?',
    'quit.cost': 'Sie zählt dann 0 Punkte, und es gibt keinen zweiten Versuch.',
    'hint.go': 'Geh **{move}**.',
    'hint.cost':
      'Dieser Tipp ist gratis. Wenn du **Zug zeigen** drückst, gilt das Spiel als Übung und zählt nicht für deine Statistik.',
    'hint.no-record':
      'Du hast dir einen Zug zeigen lassen, also gilt dieses Spiel als Übung und zählt nicht für deine Statistik.',
    'review.title': 'Analyse: {game}',
    'review.fewest-moves': 'Wenigste Züge: {route}',
    'review.closes-round':
      'Die Analyse zeigt die Lösung und beendet diese Runde daher endgültig mit 0 Punkten. Auch Zusatzzeit öffnet sie nicht wieder.',
    'key.you': '@ du',
    'key.x-you': 'X du',
    'key.stops': 'o frühere Stopps',
    'key.campus': '| Campus',
    'key.treasure': 'X Schatz',
    'key.flag': 'F Flagge',
    'key.rock': '# Fels',
    'key.scale': 'ein Punkt = {scale}×{scale} Felder',
    'key.close-up': 'Ausschnitt',
    'key.map-size': '{size}×{size}-Karte',
    'key.rock-listed': '# Fels (Liste unter Zug eingeben)',
    'box.shift': 'Richtung und Anzahl der Schritte',
    'box.directions': 'Die Richtungen sind n, s, o und w.',
    'box.shift-example': 'n 3',
    'box.first-cell': 'Startposition von X (Zeile Spalte):',
    'box.update-cell': 'Neue Position von X (Zeile Spalte):',
    'box.cell-range': 'Jeweils von 0 bis {last}.',
    'box.row-given': 'Zeile {row} steht schon fest, die Spalte genügt also.',
    'box.column-given': 'Spalte {column} steht schon fest, die Zeile genügt also.',
    'box.source': 'Dein Quelltext in C oder C++',
    'box.source-limits':
      'Deine .cpp- oder .c-Datei, samt eigenen Headern. Höchstens {files} Dateien und zusammen {size} KB.',
    'id.title': 'Deine Kennung für die Notenliste',
    'id.label-login': 'Dein Uni-Login',
    'id.label-email': 'Deine Uni-E-Mail-Adresse',
    'id.who-sees': 'Nur du und die Spielleitung dieses Servers sehen sie. Sie kommt mit den Punkten in die Notenliste.',
    'move.game-over': 'Dieses Spiel ist vorbei.',
    'move.invalid-choice': 'Ungültige Auswahl, versuch es noch einmal!',
    'move.beyond-field':
      'Du kannst das Gelände nicht verlassen. {steps, plural, =0 {Du stehst schon am {direction, select, n {Nordrand} s {Südrand} e {Ostrand} other {Westrand}}} other {Der {direction, select, n {Nordrand} s {Südrand} e {Ostrand} other {Westrand}} ist {steps, plural, one {# Schritt} other {# Schritte}} entfernt}}.',
    'move.beyond-map': 'Der Schatz kann die Karte nicht verlassen.',
    'move.beyond-level': 'X kann die Karte nicht verlassen.',
    'move.rock':
      'Ein Fels ist im Weg, {steps, plural, one {# Schritt} other {# Schritte}} {direction, select, n {nördlich} s {südlich} e {östlich} other {westlich}}.',
    'move.invalid-size': 'Ungültige Kartengröße.',
    'move.bad-coordinates': 'Die Koordinaten müssen zwischen 0 und {last} liegen.',
    'move.shift-only':
      'In einem Level kannst du X nicht setzen. Gib eine Richtung und eine Zahl von Schritten an. Zum Beispiel: n 3',
    'move.diagonal': 'Diagonale Züge sind nicht erlaubt: Geh nach Norden, Süden, Osten oder Westen. Zum Beispiel: n 3',
    'move.not-a-move': 'Gib eine Richtung (n, s, o oder w) und die Anzahl der Schritte an. Zum Beispiel: n 3',
    'move.no-direction': 'Die Richtung fehlt: n, s, o oder w. Zum Beispiel: n 3',
    'move.fraction': 'Es gibt nur ganze Schritte. Zum Beispiel: n 3',
    'move.several': 'Mach immer nur einen Zug. Zum Beispiel: n 3',
    'move.negative': 'Schritte können nicht negativ sein: Zurück geht es mit der Gegenrichtung. Zum Beispiel: n 3',
    'move.zero': 'Null Schritte sind kein Zug: Geh mindestens einen. Zum Beispiel: n 3',
    'move.fractional-cell': 'Zeile und Spalte müssen ganze Zahlen sein. Zum Beispiel: 4 3',
    'move.not-a-cell': 'Gib zwei Zahlen an: erst die Zeile, dann die Spalte. Zum Beispiel: 4 3',
    'commute.rules': 'Halte in höchstens {turns} Zügen genau am Campus. Wer vorbeifährt, verliert.',
    'commute.from': 'Du bist {miles, plural, one {# Meile} other {# Meilen}} vom Campus entfernt!',
    'commute.past': 'Du bist {miles, plural, one {# Meile} other {# Meilen}} zu weit gefahren!',
    'commute.turn': 'Zug {turn} von {turns}',
    'commute.rides': 'Fahrten: {rides}',
    'commute.home': 'Zuhause',
    'commute.campus': 'Campus',
    'commute.bus': 'Bus',
    'commute.subway': 'U-Bahn',
    'commute.jetpack': 'Jetpack',
    'commute.ride-button': '{ride} · {miles, plural, one {# Meile} other {# Meilen}}',
    'commute.won': 'Du hast gewonnen!',
    'commute.overshot': 'Du bist übers Ziel hinausgeschossen!',
    'commute.fell-short': 'Du hast dein Ziel nicht erreicht!',
    'commute.lost': 'Du hast verloren!',
    'commute.idea':
      'Plane zuerst die ganze Summe: Welche Fahrten mit {speeds} Meilen ergeben genau **{miles}**? Die schnellste passende Fahrt kann in eine Sackgasse führen. Prüfe also bei jeder, ob der Rest noch aufgeht.',
    'commute.hint.take-bus': 'Nimm den **Bus**.',
    'commute.hint.take-subway': 'Nimm die **U-Bahn**.',
    'commute.hint.take-jetpack': 'Nimm das **Jetpack**.',
    'commute.hint.arrives': 'Damit hältst du genau am Campus.',
    'commute.hint.sum': 'Mit den wenigsten Fahrten hältst du so genau am Campus: {sum}.',
    'commute.hint.lost':
      'Keine Fahrten ergeben in {turns, plural, one {# Zug} other {# Zügen}} genau {miles, plural, one {# Meile} other {# Meilen}}, das Spiel ist also nicht mehr zu gewinnen. Spiel es zu Ende, dann zeigt die Analyse, woran es lag.',
    'commute.the-bus': 'Der Bus',
    'commute.the-subway': 'Die U-Bahn',
    'commute.the-jetpack': 'Das Jetpack',
    'commute.review.shortest': 'Du hast einen kürzesten Weg genommen.',
    'commute.review.still-there':
      'Das Spiel endete vorzeitig. Mit den übrigen Zügen hättest du den Campus noch erreichen können.',
    'commute.review.missed-par':
      'Du hast gewonnen, aber **in Zug {turn} ging Par verloren.** {ride} ließ {miles, plural, one {# Meile} other {# Meilen}} übrig, und das kostete mehr Fahrten als nötig.',
    'commute.review.overshot':
      '**In Zug {turn} ging der Sieg verloren.** {ride} brachte dich {miles, plural, one {# Meile} other {# Meilen}} zu weit.',
    'commute.review.no-turn-left':
      '**In Zug {turn} ging der Sieg verloren.** {ride} ließ {miles, plural, one {# Meile} other {# Meilen}} übrig, und du hattest keinen Zug mehr.',
    'commute.review.stranded':
      '**In Zug {turn} ging der Sieg verloren.** {ride} ließ {miles, plural, one {# Meile} other {# Meilen}} übrig, und das geht in {turns, plural, one {# Zug} other {# Zügen}} nicht auf.',
    'commute.review.yours': 'Deine Fahrten: {sum}',
    'commute.review.greedy':
      'Immer die schnellste passende Fahrt zu nehmen, klappt hier nicht: Am Ende {miles, plural, one {fehlt # Meile} other {fehlen # Meilen}}. Plane zuerst die ganze Summe.',
    'hunt.rules': 'Halte auf dem versteckten Schatz. Jeder Zug verrät seine Entfernung.',
    'hunt.rules-rounded': 'Halte auf dem versteckten Schatz. Jeder Zug verrät seine Entfernung, gerundet.',
    'hunt.axes': 'Nord erhöht y, Ost erhöht x, von 1 bis {size}.',
    'hunt.explorer': 'Standort: {point}',
    'hunt.distance': 'Entfernung: {distance}',
    'hunt.you-are-at': 'Du stehst auf {point}.',
    'hunt.clue': '{point} {distance} entfernt',
    'hunt.warmer': '🔥 wärmer',
    'hunt.colder': '🧊 kälter',
    'hunt.same': 'gleich',
    'hunt.the-treasure': '⭐ der Schatz',
    'hunt.found': 'Du hast den Schatz in {count, plural, one {# Zug} other {# Zügen}} gefunden!',
    'hunt.treasure-was': 'Der Schatz lag auf **{treasure}**.',
    'hunt.circles':
      'Jede Entfernung heißt: Der Schatz liegt auf einem Kreis um dich. Er liegt also dort, wo sich die Kreise schneiden.',
    'hunt.idea.first':
      'Jede Entfernung heißt: Der Schatz liegt auf einem Kreis um dich. Zwei Kreise schneiden sich meist in zwei Punkten, je einem auf jeder Seite der Linie zwischen deinen Stopps. **Geh also zuerst an einen Rand und dann an diesem Rand entlang.** Dann liegt einer der beiden Punkte außerhalb des Geländes, und der andere ist der Schatz.',
    'hunt.idea.circles': 'Der Schatz liegt auf jedem dieser Kreise:',
    'hunt.idea.rings': 'Der Schatz liegt höchstens einen halben Schritt neben jedem dieser Kreise:',
    'hunt.idea.circle': 'Mittelpunkt {point}, Radius {radius}',
    'hunt.idea.subtract':
      '**Jetzt passt nur noch ein Feld**, such also nicht weiter, sondern rechne es aus. Schreib zwei der Kreise als (x−a)² + (y−b)² = r², mit dem Mittelpunkt (a, b) und dem Radius r. Zieh eine Gleichung von der anderen ab, dann fallen x² und y² weg. Kennst du das Feld, ist es höchstens zwei Züge entfernt.',
    'hunt.idea.fixed':
      '**Jetzt passt nur noch ein Feld**, such also nicht weiter. Finde die ganzen Zahlen x und y, die zu jedem Hinweis passen. Dann brauchst du höchstens einen Zug für x und einen für y.',
    'hunt.idea.first-rounded':
      'In diesem Level sind die Entfernungen gerundet, du brauchst also oft einen dritten Hinweis.',
    'hunt.idea.tell-apart':
      'Wähle als Nächstes einen Stopp, von dem diese Felder verschieden weit entfernt sind. Dann unterscheidet der Hinweis sie.',
    'hunt.idea.mirror':
      'Alle deine Stopps liegen auf einer Linie, und diese beiden Felder liegen spiegelbildlich zu ihr. Verlass die Linie, dann unterscheidet der nächste Hinweis sie.',
    'hunt.these-fit': '{count} Felder passen zu deinen Hinweisen: {cells}.',
    'hunt.many-fit': '{count} Felder passen zu deinen Hinweisen.',
    'hunt.hint.finds': 'Nur {cell} passt zu all deinen Hinweisen, dieser Zug findet also den Schatz.',
    'hunt.hint.walk': 'Nur {cell} passt zu all deinen Hinweisen, geh also dorthin: ein Zug für x und einer für y.',
    'hunt.hint.edge':
      'Eine Entfernung heißt: Der Schatz liegt auf einem Kreis um dich. Am Rand liegt viel davon außerhalb des Geländes. Jetzt sind {count} Felder möglich, nach diesem Zug höchstens noch {after}.',
    'hunt.hint.settles': 'Von dort ist jedes anders weit entfernt, nach diesem Zug bleibt also nur eines übrig.',
    'hunt.hint.narrows':
      'Die Entfernung von dort schließt einige aus, nach diesem Zug bleiben also höchstens {after} übrig.',
    'hunt.review.cells-left': 'Mögliche Felder nach jedem Hinweis:',
    'hunt.review.start': 'Start',
    'hunt.review.unlisted': '{count, plural, one {# weiterer Hinweis} other {# weitere Hinweise}} nicht aufgeführt.',
    'hunt.review.fixed':
      'Nach Zug {move} passte nur noch **{treasure}** zu allen Hinweisen, höchstens zwei Züge entfernt.',
    'hunt.review.lucky':
      'Du hast den Schatz ohne jeden Hinweis getroffen: Das war Glück. Jede Entfernung heißt, dass er auf einem Kreis um dich liegt, also dort, wo sich die Kreise schneiden.',
    'hunt.review.one-circle': 'Ein Hinweis ist ein Kreis, und zum Rechnen brauchst du zwei.',
    'hunt.review.rounded':
      'Eine gerundete Entfernung ergibt einen Ring statt eines exakten Kreises, es gibt also keine Gleichung zu lösen. Der Schatz liegt auf einem Feld, das in allen Ringen liegt.',
    'hunt.review.left': 'Deine Hinweise ließen {count, plural, one {# Feld} other {# Felder}} übrig: {cells}.',
    'hunt.review.better-stop':
      '**Mit glücklichem Raten wärst du unter Par geblieben.** Dein erster Hinweis ließ {possible} mögliche Felder übrig. Ein zweiter Stopp bei {point} führt bei {chances} davon zu einem Sieg unter Par, und zufällig lag der Schatz auf {chances, plural, one {diesem} other {einem davon}}. Dein eigener zweiter Stopp schaffte das bei {own, plural, =0 {keinem} other {#}}. Deine Chancen steigen, wenn du in derselben Zeile oder Spalte wie mehrere mögliche Felder hältst.',
    'hunt.review.go-at-once':
      '**Ein zweiter Stopp bei {point} hätte einen Zug gespart.** Zu deinem ersten Hinweis passte nur ein Feld, du hättest also direkt darauf zugehen können.',
    'hunt.algebra.circles': 'Schreib jeden Hinweis als Kreis um seinen Stopp:',
    'hunt.algebra.subtract':
      'Zieh die zweite Gleichung von der ersten ab. Die Terme mit {across} sind gleich und fallen weg:',
    'hunt.algebra.substitute': 'Setz diesen Wert für {along} in den ersten Kreis ein:',
    'hunt.algebra.outside': '{point} liegt außerhalb des Geländes.',
    'hunt.algebra.start': '{point} ist der Start, und dort liegt der Schatz nie.',
    'hunt.algebra.by-clue': '{point} passt nicht zu Hinweis {clue}.',
    'hunt.algebra.answer': 'Also **{x}** und **{y}**.',
    'hunt.algebra.squares':
      'Um den Schatz auszurechnen, quadriere die ersten beiden Entfernungen. Ihre exakten Quadrate sind ganze Zahlen, also runde:',
    'hunt.algebra.expand': 'Multipliziere beide Klammern aus:',
    'hunt.algebra.solve': 'Beim Abziehen fällt auch {along}² weg:',
    'hunt.algebra.crossings': 'Die Kreise schneiden sich in {other} und {point}.',
    'hunt.algebra.both-fit': 'Beide passen zu all deinen Hinweisen.',
    'hunt.picture.circles':
      'Das Gelände, mit x nach Osten und y nach Norden, und ein Kreis um jeden deiner Stopps, wie im Text aufgeführt. Der Schatz ist nicht zu sehen.',
    'hunt.picture.field':
      'Das Gelände, mit x nach Osten und y nach Norden. Der Start ist {start}, der Schatz ist ein Stern auf {treasure}.',
    'hunt.picture.path':
      'Dein nummerierter Weg hält bei {stops}. Jeder Hinweis ist ein Kreis um seinen Stopp, und die Kreise schneiden sich beim Schatz.',
    'map.rules-classic': 'Erstelle eine Karte, setz den Schatz X darauf und verschieb ihn.',
    'map.rules': 'Schieb X auf die Flagge F. Ein Zug darf lang sein, aber über keinen Felsen führen.',
    'map.rules-tour':
      'Hol alle vier Flaggen F in beliebiger Reihenfolge, indem du darauf hältst oder darüber ziehst. Ein Zug darf lang sein, aber über keinen Felsen führen.',
    'map.axes': 'Nord verringert die Zeile, Ost erhöht die Spalte.',
    'map.ask-size': 'Wähle eine Kartengröße von 5 bis 9:',
    'map.press-size': 'Drück auf die Zahl.',
    'map.size-set': 'Kartengröße auf {size} gesetzt.',
    'map.does-not-fit': 'Deine Angabe passt nicht zu dieser Größe.',
    'map.ask-place': '**Wo liegt der Schatz?** Zeilen und Spalten gehen von 0 bis {last}.',
    'map.placed': 'Der Schatz liegt jetzt in Zeile {row}, Spalte {column}.',
    'map.x-is-at': 'X ist in Zeile {row}, Spalte {column}.',
    'map.flag-is-at': 'Die Flagge ist in Zeile {row}, Spalte {column}.',
    'map.a-flag-is-at': 'Eine Flagge ist in Zeile {row}, Spalte {column}.',
    'map.flags-left': 'Noch {count, plural, one {# Flagge} other {# Flaggen}}',
    'map.reached': 'Du hast die Flagge in {count, plural, one {# Zug} other {# Zügen}} erreicht!',
    'map.collected': 'Du hast alle Flaggen in {count, plural, one {# Zug} other {# Zügen}} geholt!',
    'map.corners':
      'Ein langer Zug kostet nicht mehr als ein kurzer. Der beste Weg hat also die wenigsten Ecken, nicht die wenigsten Schritte.',
    'map.idea':
      'Von hier sind es {count} Züge. Denk rückwärts: Such die Felder, von denen es geradeaus zur Flagge geht, dann die, von denen es geradeaus zu einem davon geht, bis X dabei ist.',
    'map.idea.in-sight':
      'Von hier genügt ein Zug, denn er darf beliebig lang sein. Zähl die Felder von X bis zur Flagge.',
    'map.idea.trap':
      '**Direkt auf die Flagge zuzugehen, ist hier eine Falle.** Der kürzeste Weg hat {steps} Schritte, kostet aber {moves} Züge. Ein Umweg kostet nur {fewest}.',
    'map.hint.clear': 'Zwischen X und der Flagge ist nichts im Weg.',
    'map.hint.corner':
      'Geh **{move}**, zu Zeile {row}, Spalte {column}. Von dort ist die Flagge {count, plural, one {# Zug} other {# Züge}} entfernt, und kein anderer Zug lässt weniger übrig.',
    'map.review.yours': 'Dein Weg, {count, plural, one {# Zug} other {# Züge}}',
    'map.review.shortest': 'Ein Weg in Par, {count, plural, one {# Zug} other {# Züge}}',
    'map.review.at-par': 'Du hast Par geschafft: Kein Weg braucht weniger Züge.',
    'map.review.key': 'X Start · \\* Weg · F Flagge · # Fels',
    'map.review.on-course': 'Das Spiel endete vorzeitig. Von deinem Feld aus hättest du Par noch schaffen können.',
    'map.review.two-moves': 'Die Züge {first} und {last}',
    'map.review.many-moves': 'Die Züge {first} bis {last}',
    'map.review.split': '{moves} gingen in dieselbe Richtung. Ein einziger Zug, **{move}**, bewirkt dasselbe.',
    'map.review.turned-back':
      '{moves} gingen auf einer Linie hin und her. Ein einziger Zug, **{move}**, bewirkt dasselbe.',
    'map.review.nowhere': '{moves} endeten dort, wo sie begannen. Du hättest sie weglassen können.',
    'map.review.wrong-turn':
      'Dein Weg führt von Zeile {row}, Spalte {column} zu Zeile {toRow}, Spalte {toColumn}, und kein Weg in Par tut das. In Zeile {row}, Spalte {column} war **{better}** besser.',
    'map.review.trap':
      'Diese Karte hat eine Falle. Der kürzeste Weg zur Flagge hat {steps} Schritte, kostet mit seinen Ecken aber {moves} Züge. Ein Umweg kostet nur {fewest}.',
    'map.rocks-in-row':
      'Zeile {row} hat {count, plural, one {einen Felsen in Spalte} other {Felsen in den Spalten}} {columns}.',
    'map.tour.idea':
      '**Die Reihenfolge zählt:** Die nächste Flagge ist nicht immer die beste Wahl. Und ein Zug kann zwei Flaggen holen, wenn sie auf einer freien Linie liegen. Plane also den ganzen Weg, und wo jeder Zug enden soll.',
    'map.tour.last-flag':
      'Eine Flagge fehlt noch. Ein langer Zug kostet so viel wie ein kurzer, such also den Weg mit den wenigsten Ecken.',
    'map.tour.moves-needed': 'Von hier braucht der beste Weg {count, plural, one {# Zug} other {# Züge}}.',
    'map.tour.hint':
      'Geh **{move}**. Danach brauchst du noch {count, plural, one {# Zug} other {# Züge}}, und kein anderer Zug lässt weniger übrig.',
    'map.tour.hint-last': 'Geh **{move}**. Dann ist keine Flagge mehr auf der Karte.',
    'map.tour.slipped':
      '**Par ging in Zug {number} verloren.** Du gingst {taken}, und für Par brauchte es einen anderen Zug, etwa **{better}**.',
    'map.tour.trap':
      'Diese Karte hat eine Falle: Wer immer die Flagge holt, die am wenigsten Züge braucht, schafft Par nicht.',
    'map.tour.key': 'X Start · \\* Weg · 1 bis 4 Flaggen, in der geholten Reihenfolge · # Fels',
    'round.of': 'Runde {round} von {rounds}',
    'round.name': 'Runde {round}, {game}',
    'round.ends': 'endet {when}',
    'round.alias': 'Alias: {alias}',
    'round.your-id': 'Deine Kennung: {id}',
    'round.score': 'Punkte: {score} von 100',
    'round.review-earlier': 'Analyse einer früheren Runde',
    'round.in-contest': '{name}',
    'round.unfinished-rounds': 'Runden, die du nicht beendet hast, zählen 0.',
    'daily.name': 'Tagesaufgabe {name}',
    'daily.tie-rule': 'Bei gleichen Punkten und Zügen entscheidet die Zeit.',
    'daily.next': 'Die nächste Tagesaufgabe beginnt {when}.',
    'daily.rank-today': 'Heute Platz {rank} von {players}',
    'daily.rank-that-day': 'An dem Tag Platz {rank} von {players}',
    'daily.post': 'Hier ist die Tabelle von gestern. Drück **Spielen** für die heutige Tagesaufgabe.',
    'daily.still-open': 'Diese Tagesaufgabe schließt {when}, und späte Ergebnisse zählen noch.',
    'daily.posting-announced':
      'Ab morgen poste ich hier um {time} die Tabelle des `/daily` vom Vortag, falls jemand auf diesem Server gespielt hat.',
    'daily.posting-started': 'Ich poste die Tabelle der Tagesaufgabe jetzt täglich in diesem Kanal.',
    'daily.posting-stopped': 'Ich poste die Tabelle der Tagesaufgabe nicht mehr in diesem Kanal.',
    'share.unseen':
      'Discord wollte das im Kanal nicht zeigen, also wurde nichts geteilt. Versuch es noch einmal oder in einem anderen Kanal.',
    'share.title': 'Wayfinder-Tagesaufgabe {date}',
    'share.solved': '{count, plural, one {# Zug} other {# Züge}}, Par {par}',
    'contest.standard-name': 'Wettbewerb {date}',
    'contest.whole-term': 'all (dieser Kanal und seine Threads)',
    'card.format': '{count, plural, one {# Runde} other {# Runden}}: {games}',
    'card.expert-map': 'Experte bei Karte, sonst Schwer',
    'card.opens': 'Beginn: {when}',
    'card.ends': 'Ende: {when}',
    'card.ended': 'Beendet: {when}',
    'card.how':
      'Drück **Spielen** für deine eigenen Rätsel, die nur du siehst. Es gibt bis zu 100 Punkte, und weniger Züge bringen mehr. Bei Gleichstand liegt vorn, wer schneller war.',
    'card.playing': '{count, plural, one {# spielt} other {# spielen}}',
    'card.played': '{count, plural, one {# hat gespielt} other {# haben gespielt}}',
    'card.finished': '{count} fertig',
    'card.progress': '{done} von {rounds} gespielt',
    'card.teams': 'Teams',
    'card.aliases': 'Die Namen sind Aliasse',
    'card.board-back': 'Spielbrett weg? Gib /play ein',
    'card.own-result': 'Drück „Spielen“, um dein Ergebnis zu sehen',
    'card.cancelled': 'Dieser Wettbewerb wurde abgesagt, seine Punkte zählen nicht.',
    'card.nameless-player': 'Person {number}',
    'card.nameless-contest': 'Wettbewerb',
    'results.title': '🏆 Endergebnis',
    'results.rounds': 'Runden',
    'results.round': '{round}: {solved} von {players} gelöst, {atPar} mit Par oder besser',
    'results.nobody-scored': 'Niemand hat gepunktet.',
    'results.nobody-played': 'Niemand hat gespielt.',
    'results.withdrawn': 'Die Ergebnisse von **{name}** wurden zurückgezogen.',
    'rank.title': 'Dein Platz: {rank} von {players}',
    'rank.alias': 'Auf der Anzeigetafel heißt du **{alias}**.',
    'team.Red': 'Team Rot',
    'team.Blue': 'Team Blau',
    'team.Green': 'Team Grün',
    'team.Yellow': 'Team Gelb',
    'team.Purple': 'Team Lila',
    'team.Orange': 'Team Orange',
    'team.Brown': 'Team Braun',
    'team.White': 'Team Weiß',
    alias: '{quality} {animal}',
    'alias.qualities':
      'Achtsamer, Cleverer, Edler, Eifriger, Fairer, Findiger, Fleißiger, Flinker, Flotter, Freundlicher, Fröhlicher, Furchtloser, Gelassener, Geschickter, Glücklicher, Goldener, Heiterer, Kluger, Kosmischer, Kühner, Lebhafter, Munterer, Mutiger, Pfiffiger, Sanfter, Schlauer, Schneller, Sonniger, Starker, Tapferer, Treuer, Weiser',
    'alias.animals':
      'Adler, Biber, Bison, Dachs, Delfin, Elch, Falke, Fink, Flamingo, Fuchs, Gecko, Gepard, Hase, Hirsch, Igel, Jaguar, Kiwi, Koala, Kolibri, Kondor, Kranich, Lemur, Löwe, Luchs, Narwal, Orca, Otter, Panda, Pinguin, Tiger, Tukan, Wombat',
    'race.name': 'Rennen',
    'race.how':
      'Drück **Spielen**. Alle bekommen dieselben Rätsel. Löse sie in möglichst wenigen Zügen: Die Zeit entscheidet nur bei Gleichstand.',
    'and-more': 'und {count} mehr',
    'race.last-call': 'Alle sind fertig. Letzte Sekunden zum Mitmachen!',
    'race.results': '🏆 Ergebnis des Rennens',
    'race.points-by-round': 'Das Ergebnis ist der Mittelwert der Punkte je Runde, die in Klammern stehen.',
    'race.rematch-running': 'Die Revanche läuft schon.',
    'race.unseen':
      'Discord zeigt meine Antwort nicht im Kanal, hier sieht also sonst niemand ein Rennen. Nutze `/race` in einem Kanal, der Apps erlaubt, oder in einer Gruppen-DM.',
    'race.so-far': '🏁 Zwischenstand',
    'race.awaited': 'Noch im Spiel: {players}',
    'race.how-it-ends':
      'Das Rennen endet, wenn alle fertig sind, spätestens aber {when}. Zieht eine Minute lang niemand, können alle, die fertig sind, es beenden.',
    'race.alone':
      'Bisher macht sonst niemand mit. Das Rennen bleibt offen und endet spätestens {when}. Bist du fertig, geht es mit **Rennen beenden** früher: sofort, wenn du es gestartet hast, sonst eine Minute nach deinem letzten Zug.',
    'race.confirm-end': 'Das Rennen jetzt beenden? Jede nicht beendete Runde zählt dann 0.',
    'host.opened': '**{name}** läuft. Ende: {ends}.',
    'host.scheduled': '**{name}** ist geplant. Beginn: {opens}. Ende: {ends}.',
    'host.zone': 'Zeitangaben gelten hier in der Zeitzone {zone}. Discord zeigt sie allen in ihrer eigenen Zeitzone.',
    'host.card-queued': 'Die Anzeigetafel mit „Spielen“ erscheint, sobald **{name}** beendet ist.',
    'host.factor':
      '**{player}** hat jetzt {factor, number}-mal so viel Zeit wie der Kurs. Das gilt in diesem Kanal und seinen Threads für jeden noch nicht beendeten Wettbewerb, auch für künftige. Die Person wird nicht benachrichtigt, sag also selbst Bescheid.',
    'host.no-factor':
      '**{player}** hat in diesem Kanal und seinen Threads keine dauerhafte Zusatzzeit. Zeit aus `/contest extend` bleibt erhalten.',
    'host.factor-applies': 'Das gilt auch für {contests}.',
    'host.what-next': '`/contest status` zeigt den Kurs, und `/contest export` liefert die Ergebnisse.',
    'host.card-pending':
      'Ich konnte die Anzeigetafel noch nicht posten und versuche es weiter. Mit `/play` geht die Teilnahme auch ohne sie.',
    'host.ended': '**{name}** ist für alle beendet.',
    'host.confirm-cancel':
      '**{name}** absagen? Die Punkte zählen dann nirgends und lassen sich nicht exportieren. Das lässt sich nicht rückgängig machen.',
    'host.cancelled': '**{name}** ist abgesagt.',
    'host.extended': 'Neues Ende von **{name}**: {when}.',
    'host.deadlines-later':
      'Auch die eigene Frist von {count, plural, one {# Person} other {# Personen}} mit Zusatzzeit liegt jetzt später. `/contest status` zeigt sie.',
    'host.time-for-all':
      'Alle können **{name}** jetzt bis {when} spielen, auch wer nie teilgenommen hat. Niemand wird benachrichtigt, sag also allen, dass sie in diesem Kanal `/play` eingeben sollen.',
    'host.time-for-all.terms':
      'Niemand darf eine beendete Runde wiederholen, und wer eine spätere eigene Frist hat, behält sie. Die geposteten Ergebnisse bleiben, `/contest export` enthält die neuen Punkte.',
    'host.extra-time':
      '**{player}** kann **{name}** bis {when} spielen. Die Person wird nicht benachrichtigt, sag ihr also, dass sie in diesem Kanal `/play` eingeben soll.',
    'host.extra-time-unused':
      '**{player}** hat alle Runden von **{name}** beendet. Die Frist läuft jetzt bis {when}, was erst nach `/contest retry` eine Rolle spielt.',
    'host.reviewed-round':
      '⚠️ In Runde {round} lief die Zeit ab, und die Person hat die Lösung gesehen, also bleibt es bei 0. `/contest retry` gibt ihr ein neues Rätsel.',
    'host.reviewed-rounds':
      '⚠️ {count, plural, one {# Person hat} other {# Personen haben}} die Lösung einer Runde gesehen, in der die Zeit ablief, sie bleibt also bei 0. `/contest retry` gibt ein neues Rätsel.',
    'host.confirm-retry':
      '**{player}** hat {points, plural, one {# Punkt} other {# Punkte}} in Runde {round} von **{name}**. Ein neuer Versuch löscht das Ergebnis, und die Runde zählt 0, bis sie neu gespielt ist.',
    'host.retried':
      '**{player}** bekommt ein neues Rätsel für Runde {round} von **{name}**. Der Export vermerkt den neuen Versuch.',
    'host.erased': 'Das Ergebnis dieser Runde ({points, plural, one {# Punkt} other {# Punkte}}) ist gelöscht.',
    'host.needs-time':
      '⚠️ Die Zeit dieser Person ist um, sie braucht also auch mehr Zeit zum Spielen. Nutze `/contest extend` mit ihrem Namen als `player` und **{name}** als `contest`.',
    'host.removed':
      '**{player}** ist aus **{name}** und den Exporten entfernt. `/contest remove` mit `undo` holt die Person zurück.',
    'host.restored': '**{player}** ist wieder bei **{name}** dabei, mit allen schon gespielten Runden.',
    'host.id-set': 'Die Kennung von **{player}** ist jetzt **{id}**, für das ganze Semester.',
    'host.confirm-same-student':
      '**{other}** hat in diesem Semester ebenfalls die Kennung **{id}**. Sind **{player}** und **{other}** dieselbe Person? Dann werden sie zu einer Zeile, mit dem besseren Ergebnis je Wettbewerb. Sonst gib einem der Konten mit `/contest student-id` eine andere Kennung. Bis dahin fehlen beide in Dateien für Canvas und Moodle.',
    'host.same-student':
      'Die beiden Konten sind jetzt eine Person mit der Kennung **{id}**. Um das rückgängig zu machen, gib einem davon mit `/contest student-id` eine andere Kennung.',
    'host.different-students':
      'Es bleiben zwei Personen. Gib einer davon mit `/contest student-id` eine andere Kennung, denn Konten mit derselben Kennung fehlen in Dateien für Canvas und Moodle.',
    'host.repeated': 'Ich habe {count} Wettbewerbe geplant, einen pro Woche. Das sind der erste und der letzte:',
    'host.teams': '{count} Teams',
    'host.asks-login': 'Fragt nach dem Uni-Login',
    'host.asks-email': 'Fragt nach der Uni-E-Mail-Adresse',
    'host.can-edit':
      '`/contest status` zeigt alles Geplante, und `/contest edit` ändert einen Wettbewerb bis zu seinem Beginn.',
    'host.edited': 'Ich habe **{name}** geändert. Die Änderung wird dem Kurs nicht angekündigt.',
    'host.renamed': '**{old}** heißt jetzt **{name}**.',
    'host.class-ended':
      '**{name}** ist für den Kurs beendet. {count, plural, one {# Person hat Zusatzzeit und kann} other {# Personen haben Zusatzzeit und können}} noch spielen. Mit einem zweiten `/contest end` beendest du auch diese Zeit.',
    'host.deadlines-earlier':
      'Ihre eigenen Fristen sind mit der des Kurses vorgerückt, und `/contest status` zeigt sie.',
    'host.stranded-retries':
      '⚠️ {count, plural, one {# Person hat} other {# Personen haben}} eine unbeendete Wiederholung und keine Zeit mehr dafür, diese Runde zählt also 0. `/contest extend` mit `player` gibt mehr Zeit.',
    'host.unplayed-retries':
      '⚠️ {count, plural, one {# Person hat} other {# Personen haben}} eine noch nicht beendete Wiederholung.',
    'host.confirm-end':
      '**{name}** ist für den Kurs schon beendet. Auch die Zusatzzeit von {count, plural, one {# Person} other {# Personen}} beenden ({students})? Nicht beendete Runden zählen dann 0.',
    'host.confirm-end-for-all':
      '**{name}** ist beendet, aber der ganze Kurs hat Zusatzzeit bekommen. Jetzt die Zusatzzeit aller beenden? Unbeendete Runden zählen dann 0.',
    'host.end-other':
      'Inzwischen hat **{name}** begonnen. Um stattdessen diesen Wettbewerb zu beenden, wähle ihn mit `contest`.',
    'host.after-end': '`/contest debrief` zeigt die Nachbesprechung, und `/contest export` liefert die Ergebnisse.',
    'host.extra-time-over':
      '**{player}** hat in **{name}** keine Zeit mehr. Die Frist ist jetzt {when}. Beendete Runden zählen weiterhin.',
    'host.player-score-falls':
      'Der Wettbewerb läuft noch, also sieht der Kurs die Punktzahl auf der Anzeigetafel sinken.',
    'host.team-score-falls':
      'Der Wettbewerb läuft noch, also sieht der Kurs die Punktzahl des Teams auf der Anzeigetafel sinken.',
    'permission.ViewChannel': 'Kanal anzeigen',
    'permission.SendMessages': 'Nachrichten senden',
    'permission.SendMessagesInThreads': 'Nachrichten in Threads senden',
    'permission.EmbedLinks': 'Links einbetten',
    'permission.AttachFiles': 'Dateien anhängen',

    'term.begun':
      'In diesem Kanal und seinen öffentlichen Threads hat ein neues Semester begonnen. Ein privater Thread hat sein eigenes Semester.',
    'term.begun-in-thread': 'In diesem privaten Thread hat ein neues Semester begonnen.',
    'term.earlier-contests':
      'Die Datei enthält die Ergebnisse des letzten Semesters. Frühere Wettbewerbe stehen nicht mehr in `contest:all`, im Status und in der Rangliste, und ihre Namen sind frei. Gelöscht sind sie nicht: Zum Exportieren wählst du einen mit seinem Datum aus den Vorschlägen für `contest`.',
    'term.extra-time-ended':
      'Die dauerhafte Zusatzzeit von vor diesem Semester ist beendet, auch in den privaten Threads des Kanals. Nur ein Wettbewerb, der dort gerade offen war, behält sie. Die Zeitzone bleibt.',
    'term.extra-time-stays':
      'Dauerhafte Zusatzzeit gilt für den ganzen Kanal und bleibt daher, bis dessen Semester endet. Auch die Zeitzone bleibt.',
    'term.confirm-delete':
      'Die früheren Semester vom {from} bis {to} löschen? Das entfernt {count, plural, one {# Wettbewerb} other {# Wettbewerbe}} mit allen Ergebnissen, Kennungen und Zusatzzeiten, **auch nicht exportierte Ergebnisse**. Gepostete Nachrichten bleiben. Das lässt sich nicht rückgängig machen.',
    'term.deleted': 'Diese Semester sind gelöscht, mit ihren Wettbewerben, Ergebnissen, Kennungen und Zusatzzeiten.',
    'status.idle': '{count} ohne Zug seit einer Weile',
    'status.playing': '{count, plural, one {# spielt} other {# spielen}}',
    'status.out-of-time': '{count} mit abgelaufener Zeit',
    'status.finished': '{count} fertig',
    'status.expected':
      '{count, plural, one {# hat Zusatzzeit, ist} other {# haben Zusatzzeit, sind}} aber nicht beigetreten',
    'status.removed': '{count} entfernt',
    'status.with-extra-time': '{count} mit Zusatzzeit',
    'status.without-id': '{count} ohne Kennung',
    'status.nobody': 'Niemand ist dabei.',
    'status.no-contest':
      'In diesem Kanal gibt es keinen Wettbewerb. Für Wettbewerbe in Threads nutze `/contest status` dort.',
    'status.last-move': 'zuletzt aktiv {when}',
    'status.until': 'Zusatzzeit bis {when}',
    'status.time-for-all': 'Zusatzzeit für alle bis {when}',
    'status.ended-offline':
      '⚠️ Beendet, während der Bot aus war: **{names}**. Die Zeit gibst du mit `/contest extend` zurück, mit diesem Namen als `contest` und einer `duration`.',
    'status.no-id': 'keine Kennung',
    'status.is-removed': 'Die Spielleitung hat diese Person aus dem Wettbewerb entfernt.',
    'status.unfinished': 'nicht beendet',
    'status.round': '{round}: {begun} begonnen, {solved} gelöst, {atPar} mit Par oder besser',
    'status.queued': 'Außerdem in diesem Kanal geplant',
    'status.review-round': 'Analyse einer Runde',
    'status.as-they-see-it': 'Die Analyse, wie **{player}** sie sieht:',
    'status.deadline': 'Frist: {when}',
    'status.own-deadline': 'Frist, mit Zusatzzeit: {when}',
    'status.not-joined': 'Diese Person ist nicht beigetreten.',
    'status.shared-id': '⚠️ Ein anderes Konto hat dieselbe Kennung angegeben. Kläre das mit `/contest student-id`.',
    'status.shared-ids':
      '⚠️ {count, plural, one {# Person hat} other {# Personen haben}} dieselbe Kennung wie ein anderes Konto: {students}. Dateien für Canvas und Moodle lassen sie aus, bis du das mit `/contest student-id` klärst.',
    'status.standing-time': 'Zusatzzeit in jedem Wettbewerb',
    'status.factor': '{factor, number}-fache Zeit',
    'debrief.title': '🎓 Nachbesprechung: {name}',
    'debrief.no-mistakes':
      '{count, plural, one {# hat} other {# haben}} gespielt, und niemand hat einen der üblichen Fehler gemacht',
    'debrief.no-moves': 'Vor dem Ende des Wettbewerbs hat niemand einen Zug gemacht.',
    'debrief.unseen': 'Discord wollte die Nachbesprechung im Kanal nicht zeigen, also wurde sie nicht gepostet.',
    'debrief.mistake': 'Fehler: {mistake}',
    'debrief.other-mistake': 'Ein weiterer Fehler: {mistake}.',
    'debrief.usual-mistake': 'So geht es oft schief.',
    'debrief.question': 'Eine Frage an den Kurs',
    'debrief.commute.puzzle': 'Angenommen, der Campus ist {miles} Meilen entfernt, mit Fahrten zu {speeds} Meilen.',
    'debrief.commute.greedy': 'Nach der schnellsten Fahrt bleiben **{sum}** Meilen, und jede Fahrt ist länger.',
    'debrief.commute.overshot':
      '**{sum}** führt {miles} Meilen am Campus vorbei, obwohl eine kürzere zweite Fahrt passte.',
    'debrief.commute.idea': 'Die Idee: dynamische Programmierung',
    'debrief.commute.method':
      'Löse zuerst die kürzeren Strecken. Sieh dann nach, was jede erste Fahrt übrig ließe, und wähle die beste.',
    'debrief.commute.leaves': '{sum}, das braucht noch {count, plural, one {# Fahrt} other {# Fahrten}}',
    'debrief.commute.strands': '{sum}, das geht mit keinen Fahrten auf',
    'debrief.commute.answer': 'Am besten ist also **{sum}**.',
    'debrief.commute.question':
      'Was ist die längste Strecke, die sich mit Fahrten zu {speeds} Meilen nicht genau zurücklegen lässt?',
    'debrief.hunt.kept-searching':
      'Angenommen, zwei Hinweise lassen nur {treasure} übrig. Sich dorthin zu tasten ({slow}) kostet **{count} Züge, wo 2 genügen.**',
    'debrief.hunt.idea': 'Die Idee: Trilateration',
    'debrief.hunt.method': 'Jede Entfernung legt den Schatz auf einen Kreis. Berechne, wo sich die Kreise schneiden.',
    'debrief.hunt.clue':
      'Von {point} ist er {distance} entfernt, das lässt {count, plural, one {# Feld} other {# Felder}} übrig',
    'debrief.hunt.answer': 'Die Kreise schneiden sich in **{treasure}**, geh also {moves}.',
    'debrief.hunt.question':
      'Zwei Kreise schneiden sich zweimal. Wo liegt hier der andere Schnittpunkt, und warum helfen Hinweise vom Rand?',
    'debrief.hunt.picture':
      'Das Gelände mit je einem Kreis um die beiden Stopps. Im Gelände schneiden sie sich nur beim Schatz, {treasure}.',
    'debrief.map.walk': 'Dieser Weg von X nach F kostet **{count} Züge**: {moves}.',
    'debrief.map.corners': 'Er hat die wenigsten Schritte, aber jede Ecke kostet einen Zug.',
    'debrief.map.idea': 'Die Idee: Breitensuche',
    'debrief.map.method':
      'Schreib 1 auf jedes Feld, das ein Zug erreicht. Schreib 2 auf jedes neue Feld, das ein weiterer Zug erreicht, und so weiter.',
    'debrief.map.answer': 'Das Feld der Flagge bekommt die {count}, also genügen **{count} Züge**: {moves}.',
    'debrief.map.question': 'Warum kann kein Weg ein Feld in weniger Zügen erreichen, sobald es seine Zahl hat?',
    'mistake.greedy': '{count} von {total} {count, plural, one {nahm} other {nahmen}} die schnellste passende Fahrt',
    'mistake.overshot':
      '{count} von {total} {count, plural, one {fuhr} other {fuhren}} am Campus vorbei, obwohl noch eine Fahrt passte',
    'mistake.kept-searching':
      '{count} von {total} {count, plural, one {suchte} other {suchten}} weiter, obwohl die Hinweise den Schatz schon festlegten',
    'mistake.split-line': '{count} von {total} {count, plural, one {teilte} other {teilten}} eine gerade Strecke auf',
    'mistake.turned-back': '{count} von {total} {count, plural, one {kehrte} other {kehrten}} auf derselben Linie um',
    'mistake.extra-corners':
      '{count} von {total} {count, plural, one {wählte} other {wählten}} einen Weg mit zu vielen Ecken',
    'export.all-contests': 'Alle Wettbewerbe',
    'export.rows':
      'Die Datei enthält {count, plural, one {# Person} other {# Personen}}. Wer nie beigetreten ist, hat keine Zeile.',
    'export.not-open': 'Es gibt noch keine Ergebnisse, denn dieser Wettbewerb öffnet {when}.',
    'export.points-canvas': 'Wenn es die Aufgabe in Canvas schon gibt, muss sie dort genauso viel wert sein.',
    'export.points-moodle': 'Die Höchstpunktzahl in Moodle muss dieselbe sein.',
    'export.missing-id': 'Ohne Kennung ({count}):',
    'export.missing-id-left-out': 'Ausgelassen, da ohne Kennung ({count}):',
    'export.absent': 'Auf der Kursliste, ohne Ergebnis ({count}):',
    'export.strangers': 'Nicht auf der Kursliste ({count}):',
    'export.strangers-left-out': 'Ausgelassen, da nicht auf der Kursliste ({count}):',
    'export.shared-id': 'Konten mit der Kennung derselben Person ({count}):',
    'export.shared-id.advice':
      'Gib dem falschen Konto mit `/contest student-id` eine andere Kennung. Gehören beide derselben Person, gib ihnen dieselbe Kennung und bestätige.',
    'export.doubted-id':
      'Prüf diese Kennungen vor dem Import, denn sie wurden in einem anderen Kanal oder Semester korrigiert ({count}):',
    'export.shared-id-left-out': 'Ausgelassen, da mit der Kennung derselben Person ({count}):',
    'export.capitals': 'Kennungen mit Großbuchstaben, die Canvas nur in genau dieser Schreibweise zuordnet ({count}):',
    'export.changed-id': 'Hatten früher im Semester eine andere Kennung ({count}):',
    'export.still-open': 'Noch nicht beendet ({count}):',
    'export.still-playing': 'Können noch spielen, ihr Ergebnis kann sich also ändern ({count}):',
    'export.nearest': '{player} ({id}, am ähnlichsten: {nearest})',
    'export.roster-matches': 'Teilnehmende und Kursliste stimmen überein.',
    'export.set-ids':
      'Setz eine Kennung mit `/contest student-id` und exportiere erneut. Das Format `csv` führt alle auf.',
    'export.fills':
      'Die Datei füllt leere Zellen deiner Notenliste für {count, plural, one {# Person} other {# Personen}} und ändert keine Note, die darin steht. Importiere sie, bevor du in diesen Spalten weitere Noten einträgst.',
    'export.replaces':
      'Die Datei enthält {count, plural, one {# Person} other {# Personen}}. Der Import ersetzt deren Noten für diesen Wettbewerb und keine anderen. Um nur leere Zellen zu füllen, häng den Export deiner Notenliste als `roster` an.',
    'export.nothing-new': 'Es gibt nichts Neues für deine Notenliste, daher gibt es keine Datei.',
    'export.nothing-yet':
      'Noch lässt sich keine Zelle deiner Notenliste füllen, daher gibt es keine Datei. Die Gründe stehen unten.',
    'export.wrong-format':
      'Diese Datei ist eine Tabelle und nicht zum Importieren gedacht. Um die angehängte Notenliste aus {system} zu füllen, exportiere erneut mit `format:{format}`.',
    'export.no-rows': 'Die Datei enthält niemanden, der Import ändert also keine Note.',
    'export.worth': '**{name}** hat die Höchstpunktzahl {points, number}.',
    'export.heading': 'in der Spalte „{heading}“',
    'export.no-column': 'Wettbewerbe ohne Spalte in deiner Notenliste ({count}):',
    'export.no-column.advice':
      'Sie fehlen, denn ich füge keine Spalte hinzu. Erstelle und veröffentliche eine Aufgabe dieses Namens, exportiere die ganze Notenliste und häng sie erneut an.',
    'export.ambiguous': 'Mit einer Kennung, die zu mehreren Zeilen der Kursliste passt ({count}):',
    'export.ambiguous-left-out': 'Ausgelassen, da die Kennung zu mehreren Zeilen der Kursliste passt ({count}):',
    'export.unreachable':
      'Ausgelassen, da die Datei Personen über „{heading}“ zuordnet und diese Angabe bei ihnen fehlt ({count}):',
    'export.rounded': 'Von Excel gerundete Kennungen auf der Kursliste ({count}):',
    'export.rounded.advice':
      'Sie passen zu niemandem. Lade die Liste neu herunter und häng sie an, ohne sie in Excel zu speichern.',
    'export.rows-without-id': 'Auf der Kursliste, dort ohne Kennung ({count}):',
    'export.kept': 'Noten, die bleiben, obwohl das Ergebnis abweicht ({count}):',
    'export.kept.advice': 'Um eine Note zu ersetzen, trag die neue in deine Notenliste ein.',
    'export.kept-mark': '{player}, {name}: hat {mark}, erspielt {grade, number}',
    'export.still-playing-left-out': 'Noch ohne Note, da sie noch spielen können ({count}):',
    'export.no-move': 'Ohne Note, da sie beigetreten sind, aber keinen Zug gemacht haben ({count}):',
    'export.former-id': '{player} (jetzt {id}, vorher {former})',

    'exercise.check': 'Prüfe dein Programm',
    'exercise.how':
      'Drück **Mein Programm prüfen** und wähle deine C- oder C++-Datei. Tu das nach jedem kleinen Schritt. Den Bericht auf Englisch siehst nur du. Nichts wird gespeichert, deine Lehrkraft bekommt die Datei so also nicht.',
    'exercise.unseen': 'Discord hat die Aufgabe dem Kanal nicht gezeigt, sie wurde also nicht gepostet.',
    'exercise.checking': '⏳ Ich prüfe dein Programm. Der Bericht erscheint hier.',
    'exercise.waiting': '⏳ Dein Programm wartet, mit etwa {count} vor sich. Der Bericht erscheint hier.',
    'exercise.unchecked':
      'Tut mir leid, diesmal konnte ich dein Programm nicht prüfen. Das sagt nichts über dein Programm. Versuch es in einer Minute noch einmal.',
    'exercise.fix-first': 'Das zuerst beheben: {check}',
    'exercise.rest-in-file': 'Der ganze Bericht steht in der Datei.',
    'exercise.rest-unshown':
      'Der Bericht ist länger, aber ich kann hier keine Dateien anhängen. Behebe diesen Teil und prüfe erneut.',
    'exercise.key': '⬜ lässt sich erst prüfen, wenn eine frühere Prüfung bestanden ist',
    'leaderboard.own': 'Dein Platz: **{rank} von {players}**, Punkte: {score}',
    'leaderboard.streak': '🔥 Serie {count}',
    'leaderboard.days': '{count, plural, one {# Tag} other {# Tage}}',
    'leaderboard.contests.title': '🏆 Rangliste der Wettbewerbe',
    'leaderboard.contests.empty':
      'Hier stehen noch keine Punkte. Sie erscheinen, wenn ein Wettbewerb endet, außer er war anonym.',
    'leaderboard.contests.absent':
      'Du stehst nicht darauf. Hier wird addiert, was alle bis zur Frist der Klasse erreicht hatten.',
    'leaderboard.contests.scope':
      'Summiert die beendeten Wettbewerbe dieses Semesters in diesem Kanal und seinen Threads, außer den anonymen.',
    'leaderboard.daily.title': '📅 Tagesaufgabe {date}',
    'leaderboard.daily.empty': 'Auf diesem Server hat noch niemand diese Tagesaufgabe beendet.',
    'leaderboard.daily.absent':
      'Du stehst nicht darauf. Spiel dieses `/daily` auf diesem Server zu Ende, oder teile es hier, falls du es woanders gespielt hast.',
    'leaderboard.daily.scope': 'Die Tagesaufgabe dieses Tages (UTC), auf diesem Server gespielt oder geteilt.',
    'leaderboard.yesterday':
      '👑 Gestern gewonnen: **{players}**. Diese Tagesaufgabe kann noch gespielt werden und endet {when}.',
    'leaderboard.champion': '🏆 Champion der letzten Woche: **{players}**',
    'leaderboard.week-leader': '👑 Diese Woche führt: **{players}**',
    'leaderboard.unseen': 'Discord hat die Rangliste nicht im Kanal gezeigt, sie wurde also nicht gepostet.',
    'leaderboard.week.title': '📅 Die Woche ab Montag, {date}',
    'leaderboard.week.empty': 'Auf diesem Server hat noch niemand eine Tagesaufgabe dieser Woche beendet.',
    'leaderboard.week.absent':
      'Du stehst nicht darauf. Spiel ein `/daily` auf diesem Server zu Ende, oder teile es hier, falls du es woanders gespielt hast.',
    'leaderboard.week.scope':
      'Summiert die {days} besten Tagesaufgaben jeder Person von Montag bis Sonntag (UTC), auf diesem Server gespielt oder geteilt.',
    'stats.title': 'Deine Statistik',
    'stats.best-streak': 'Längste Serie: {count}',
    'stats.contests': '🏁 Wettbewerbe: {count}',
    'stats.races': '🏎️ Rennen: {entered} · gewonnen: {won}',
    'stats.played': '{count} gespielt',
    'stats.won': '{count} gewonnen',
    'stats.at-par': '{count} mit Par oder besser',
    'stats.best': 'Bestwert {count, plural, one {# Zug} other {# Züge}}',
    'stats.progress':
      '{count, plural, one {Punkte in deinem letzten Spiel: **{recent}**. Im Spiel davor: {earlier}.} other {Punkteschnitt deiner letzten # Spiele: **{recent}**. Der # davor: {earlier}.}}',
    'stats.practice': '{count, plural, one {# Übungsspiel} other {# Übungsspiele}}, nicht mitgezählt',
    'stats.nothing': 'Noch kein Spiel, das zählt. Probier `/{command}`.',
    'stats.what-counts':
      'Runden aus Wettbewerben, Rennen und Tagesaufgaben zählen mit. Ein Spiel ist Übung und zählt nicht, wenn du „Zug zeigen“ gedrückt oder das Rätsel schon gespielt hast.',
    'stats.moves':
      '{count, plural, one {Letzter Sieg: **{result}**.} other {Letzte # Siege: im Schnitt **{result}**.}}',
    'stats.moves-before': 'Davor: {result}.',
    'privacy.title': '🔒 Deine Daten',
    'privacy.intro': 'Das speichert Wayfinder unter deiner Discord-ID. Deine Nachrichten kann es nicht lesen.',
    'privacy.games': 'Spiele',
    'privacy.games.what':
      'Rätsel, Züge, Ergebnis, Zeiten und Kanal, zum Fortsetzen und für `/stats`. Ein offenes freies Spiel wird nach {days} Tagen ohne Aktivität gelöscht.',
    'privacy.contests': 'Wettbewerbe',
    'privacy.contests.what':
      'Dein Name und Benutzername, Alias, Team, Punkte und jede Zusatzzeit, auch dauerhafte. Die Spielleitung eines Wettbewerbs sieht das und deine Züge darin, auch wenn er anonym ist.',
    'privacy.student-id': 'Uni-Kennung',
    'privacy.student-id.what':
      'Nur wenn ein Wettbewerb danach gefragt oder die Spielleitung sie gesetzt hat. Dazu gehören dein Name, eine frühere Kennung, falls du sie geändert hast, und ob die Spielleitung ein zweites Konto von dir bestätigt hat. Die Spielleitung des Servers sieht sie, um deine Punkte in ihrer Notenliste zuzuordnen.',
    'privacy.races': 'Rennen',
    'privacy.races.what':
      'Dein Name, Benutzername, deine Punkte und welche Rennen du gestartet hast. Die Anzeigetafel eines Rennens zeigt deinen Namen und die Züge der besten drei.',
    'privacy.dailies': 'Tagesaufgaben',
    'privacy.dailies.what':
      'Deine Punkte, wo du sie geteilt hast, und der Server und Name, unter denen du gespielt hast, für deine Serie und die Rangliste dieses Servers, die dort gepostet werden kann. Wer dieselbe Tagesaufgabe beendet, kann dort deine Züge sehen.',
    'privacy.programs': 'Programme',
    'privacy.programs.what':
      'Nichts. Eine Datei, die du bei `/exercise` abgibst, wird im Arbeitsspeicher geprüft, und weder sie noch ihr Bericht bleibt gespeichert. Discord behält eine eigene Kopie des Uploads.',
    'privacy.downloaded':
      'Das ist alles, was über dich gespeichert ist. Der Schatz einer offenen Schatzsuche bleibt verborgen.',
    'privacy.delete-question': 'Alle deine Daten löschen?',
    'privacy.delete-cost':
      'Deine Spiele, deine Serie, deine Uni-Kennungen und deine Punkte aus Wettbewerben werden gelöscht, **auch Punkte, die eine Lehrkraft noch nicht exportiert hat**. Das lässt sich nicht rückgängig machen.',
    'privacy.deleted': 'Deine Daten sind gelöscht',
    'privacy.what-stays':
      'Was bleibt:\n- Ergebnisse, die schon in einem Kanal stehen, und Dateien, die die Spielleitung exportiert hat.\n- Ein Fingerabdruck (ein Hash deiner Discord-ID) für jeden Wettbewerb, jedes Rennen und jede Tagesaufgabe, an denen du teilgenommen hast und die noch spielbar sein könnten, damit es keinen zweiten Versuch gibt. Er wird gelöscht, wenn sie enden, bei einem Wettbewerb {days} Tage danach.\n- Deine Punkte in der Summe eines Teams, ohne Namen, damit sich dessen Ergebnis nicht ändert.',
    'operator.title': 'Wer diesen Bot betreibt',
    'operator.contact': 'Kontakt: {contact}',
    'operator.policy': 'Datenschutzerklärung: {url}',
    'help.commute': 'Halte in 4 Zügen genau am 14 Meilen entfernten Campus, per Bus (2), U-Bahn (5) oder Jetpack (10).',
    'help.hunt': 'Halte auf einem versteckten Schatz. Jeder Zug verrät seine Entfernung. Nord erhöht y.',
    'help.map': 'Setz X auf eine Karte und verschieb es. Nord verringert die Zeile.',
    'help.race': 'Dieselben Rätsel für dich und deine Freunde',
    'help.daily': 'Die drei Rätsel des Tages, mit Serie',
    'help.exercise': 'Programmiere eines der Spiele selbst, in C oder C++',
    'help.play': 'Beim Wettbewerb dieses Kanals mitmachen',
    'help.stats': 'Deine Statistik',
    'help.leaderboard': 'Wer in diesem Kanal oder Server vorn liegt',
    'help.privacy': 'Deine Daten abrufen oder löschen',
    'help.contest': 'Für Lehrkräfte',
    'help.levels': 'Level und Punkte',
    'help.levels.how':
      'Mit `level` am Befehl eines Spiels bekommst du ein neues Rätsel, und `private` verbirgt das Spielbrett. Jedes Rätsel hat ein Par: Mit so vielen Zügen oder weniger bekommst du 100 Punkte. **Tipp** hilft dir beim Spielen, und **Analyse** erklärt ein beendetes Spiel. Ein offenes Spiel holst du mit seinem Befehl ohne Optionen zurück.',
    'help.more': 'Mehr',
    'refusal.expired': 'Dieser Button ist leider abgelaufen. `/help` zeigt die Befehle.',
    'refusal.unknown-session':
      'Dieses Spiel ist nicht mehr gespeichert. Gib seinen Befehl noch einmal ein, um neu anzufangen oder zu deiner Runde zurückzukehren.',
    'refusal.not-yours': 'Das Spiel gehört jemand anderem, dein Klick hat also nichts geändert.',
    'refusal.too-many-starts':
      'Du kannst {most} Spiele und Rennen pro Minute starten. Versuch es in {seconds} s wieder.',
    'refusal.no-contest':
      'In diesem Kanal gibt es keinen Wettbewerb. Die Spielleitung startet einen mit `/contest start`, und `/daily` geht immer.',
    'refusal.empty-term': 'In diesem Semester wurde in diesem Kanal und seinen Threads noch kein Wettbewerb geöffnet.',
    'refusal.term-has-contest':
      '**{name}** in {channel} ist noch offen oder geplant, das Semester läuft also weiter. Beende ihn zuerst dort oder sag ihn ab.',
    'refusal.term-has-extra-time':
      'Jemand kann **{name}** noch in der Zusatzzeit spielen, das Semester läuft also weiter. Warte ab, oder beende diese Zeit mit `/contest end` in {channel}, mit **{name}** als `contest`.',
    'refusal.earlier-term':
      '**{name}** gehört zu einem früheren Semester, daher wurde nichts geändert. Ansehen und exportieren kannst du ihn noch.',
    'refusal.full': '**{name}** ist voll: Es gibt Platz für {most, number} Personen.',
    'refusal.removed':
      'Die Spielleitung hat dich aus **{name}** entfernt. War das ein Versehen, kann sie es rückgängig machen.',
    'refusal.no-rank': 'Du hast in **{name}** keinen Platz, weil du nicht mitgespielt hast.',
    'refusal.id-locked': 'Deine Kennung kann jetzt nur noch die Spielleitung ändern, mit `/contest student-id`.',
    'refusal.daily-over': 'Diese Tagesaufgabe ist vorbei. `/daily` öffnet die von heute.',
    'refusal.already-shared': 'Du hast diese Tagesaufgabe hier schon geteilt.',
    'refusal.attempt-spent':
      'Du hast hier schon teilgenommen und dann deine Daten gelöscht, und es gibt keinen zweiten Versuch.',
    'refusal.not-open-yet': '**{name}** hat noch nicht begonnen. Beginn: {when}.',
    'refusal.ended': '**{name}** ist beendet.',
    'refusal.cancelled': '**{name}** wurde abgesagt, die Punkte zählen nicht.',
    'refusal.bad-email': 'Das ist keine E-Mail-Adresse wie name@school.example. Es wurde nichts gespeichert.',
    'refusal.bad-login':
      'Das ist kein Login: Er beginnt mit einem Buchstaben oder einer Ziffer und hat keine Leerzeichen, etwa jdoe42. Es wurde nichts gespeichert.',
    'refusal.unknown-contest':
      'In diesem Kanal gibt es keinen Wettbewerb mit diesem Namen. Wähle einen aus der Liste, die beim Tippen erscheint.',
    'refusal.not-starter':
      'Jetzt kann nur beenden, wer dieses Rennen gestartet hat. Sobald du fertig bist, kannst du es auch, wenn eine Minute lang niemand zieht.',
    'refusal.repeated': 'Das ist schon erledigt.',
    'refusal.name-reserved':
      'Dieser Name steht in `/contest export` für das ganze Semester. Bitte wähle einen anderen.',
    'refusal.name-taken':
      'In diesem Kanal gibt es schon einen Wettbewerb namens **{name}**, daher wurde nichts gespeichert. Wähle einen anderen Namen.',
    'refusal.distant-namesake':
      'In diesem Semester gibt es schon **{name}** vom {when}, mehr als {days} Tage von diesem entfernt, daher wurde nichts gespeichert. Beide hätten dieselbe Spalte in der Notenliste. Nutze für einen neuen Kurs zuerst `/contest new-term`. Wähle sonst einen anderen Namen.',
    'refusal.one-team': '`teams`: Ein Wettbewerb braucht mindestens 2 Teams, oder 0 für keine.',
    'refusal.end-before-opening':
      '**{name}** hat noch nicht begonnen und kann daher nicht enden. Zum Absagen nutze `/contest cancel`.',
    'refusal.player-removed':
      'Diese Person ist aus **{name}** entfernt. Hol sie zuerst mit `/contest remove` und `undo` zurück.',
    'refusal.player-deleted':
      'Diese Person hat nach dem Start von **{name}** ihre Daten gelöscht und bekommt keinen zweiten Versuch, solange der Kurs spielen kann.',
    'refusal.extend-which':
      '**{ended}** ist beendet, und **{queued}** ist noch nicht offen, daher wurde nichts geändert. Sende den Befehl noch einmal mit einem der beiden als `contest`.',
    'refusal.not-entered': 'Diese Person ist bei **{name}** nicht dabei.',
    'refusal.not-removed':
      'Diese Person wurde nicht aus **{name}** entfernt, es gibt also nichts rückgängig zu machen.',
    'refusal.no-such-round': '**{name}** hat nur {rounds, plural, one {# Runde} other {# Runden}}.',
    'refusal.round-not-begun':
      'Diese Person hat Runde {round} von **{name}** noch nicht begonnen und bekommt ohnehin ein neues Rätsel.',
    'refusal.result-gone': 'Dieses Ergebnis ist schon weg, also wurde nichts gelöscht.',
    'refusal.result-not-stored': 'Diese Runde ist nicht mehr gespeichert.',
    'refusal.debrief-posted': 'Die Nachbesprechung von **{name}** wurde schon gepostet.',
    'refusal.overlap':
      '**{name}** würde sich mit **{other}** überschneiden ({opens} bis {ends}), daher wurde nichts gespeichert. In einem Kanal läuft immer nur ein Wettbewerb. Wähle andere Zeiten oder einen anderen Kanal oder Thread.',
    'refusal.either-or': 'Gib entweder `{one}` oder `{other}` an, nicht beides.',
    'refusal.how-long': 'Gib mit `duration` die zusätzliche Zeit an oder mit `closes` das neue Ende.',
    'refusal.not-later':
      '**{name}** endet am {when}, und `closes` muss später liegen. Verkürzen kannst du vor dem Beginn mit `/contest edit`, danach mit `/contest end`.',
    'refusal.no-zone':
      'In welcher Zeitzone ist dein Kurs? Wiederhole den Befehl mit `timezone`, etwa `Europe/Berlin` oder `Chicago`. Ich merke sie mir für diesen Kanal und seine Threads.',
    'refusal.unknown-zone':
      '`timezone`: Diese Zeitzone kenne ich nicht. Gib dein Land oder eine Großstadt in der Nähe ein und wähle aus der Liste.',
    'refusal.time-unreadable':
      '`{option}`: Das konnte ich nicht ganz als Zeitpunkt lesen. Versuch `14:30`, `tomorrow 9:00`, `Fri 23:59` oder `5 March 11:59pm`. Deutsch geht auch: „morgen 9:00“, „Fr 23:59“.',
    'refusal.time-ambiguous-date':
      '`{option}`: Das Datum ist nicht eindeutig. Gib den Tag und den Monatsnamen an, etwa `5 March` oder „5. März“.',
    'refusal.time-ambiguous-day':
      '`{option}`: Damit können zwei verschiedene Tage gemeint sein. Gib das Datum dazu an, oder wähle einen aus der Liste, die beim Tippen erscheint.',
    'refusal.time-wrong-weekday': '`{option}`: Dieses Datum fällt nicht auf diesen Wochentag.',
    'refusal.time-past': '`{option}`: Dieser Zeitpunkt liegt in {zone} in der Vergangenheit.',
    'refusal.time-skipped':
      '`{option}`: Diese Uhrzeit fällt in {zone} durch die Zeitumstellung aus. Wähle eine andere.',
    'refusal.time-repeated':
      '`{option}`: Diese Uhrzeit gibt es in {zone} durch die Zeitumstellung zweimal. Wähle eine der beiden aus der Liste, die beim Tippen erscheint.',
    'refusal.closes-first': '`closes`: Das liegt nicht nach dem Beginn am {when}.',
    'refusal.too-far':
      '**{name}** würde erst am {when} beginnen, daher wurde nichts gespeichert. Ein Wettbewerb lässt sich höchstens {days} Tage im Voraus planen.',
    'refusal.lasts-too-long': 'Das ist zu lang: Ein Wettbewerb dauert höchstens {days} Tage.',
    'refusal.roster-too-big':
      '`roster`: Die Datei ist größer als {most} MB. Nötig sind nur die Spalten der Kennungen und der Wettbewerbe.',
    'refusal.roster-workbook': '`roster`: Das ist eine Arbeitsmappe. Speichere sie als CSV und häng diese Datei an.',
    'refusal.roster-not-text':
      '`roster`: Ich kann die Datei nicht als Tabelle lesen. Speichere sie als CSV (UTF-8) und häng diese Datei an.',
    'refusal.roster-no-id-column':
      '`roster`: Ich finde keine Spalte mit Logins, E-Mail-Adressen oder Matrikelnummern. Häng einen Export der Notenliste an oder eine Liste mit einer Kennung pro Zeile.',
    'refusal.roster-unreachable':
      '`roster`: Ich konnte die Datei nicht von Discord laden. Bitte häng sie noch einmal an.',
    'refusal.unreadable-duration':
      '`{option}`: Das konnte ich nicht als Dauer lesen. Versuch `90s`, `10 min`, `1h30` oder `2 days`. Deutsch geht auch: „2 Tage“.',
    'refusal.too-short': '`{option}`: Das ist zu kurz. Es müssen mindestens {seconds} Sekunden sein.',
    'refusal.too-long': '`{option}`: Das ist zu lang. Es gehen höchstens {days} Tage.',
    'refusal.level-or-layout':
      'Ein Level hat seine eigene Karte. Gib entweder `level` an oder `size`, `row` und `column`. Es wurde nichts geändert.',
    'refusal.race-in-dm':
      'In dieser DM sieht sonst niemand ein Rennen. Nutze `/race` im Kanal eines Servers oder in einer Gruppen-DM.',
    'refusal.servers-only': 'Wettbewerbe gibt es auf Servern, die Wayfinder hinzugefügt haben.',
    'refusal.cannot-post':
      'Kein Wettbewerb gestartet, denn ich kann seine Anzeigetafel hier nicht posten. Gib mir in diesem Kanal **{permissions}** und versuch es noch einmal.',
    'refusal.mention-me':
      'Kein Wettbewerb gestartet, denn ich kann seine Anzeigetafel in diesem Thread nicht posten. Ist er privat, erwähne mich dort einmal und versuch es noch einmal.',
    'refusal.cannot-attach':
      'Um die Datei zu senden, brauche ich in diesem Kanal **Dateien anhängen**. Die Ergebnisse bleiben gespeichert.',
    'refusal.export-too-big': 'Die Datei ist zu groß für Discord. Exportiere die Wettbewerbe einzeln.',
    'refusal.leaderboard-in-dm':
      'Ranglisten gibt es nur auf Servern. Hier zeigt `/stats` deine Statistik, und `/daily` setzt deine Serie fort.',
    'refusal.download-in-dm':
      'Mir fehlt in diesem Kanal **Dateien anhängen**. Nutze `/privacy` in einer DM mit mir, dort kann ich die Datei senden.',
    'refusal.unknown-command': 'Diesen Befehl kenne ich leider nicht mehr. `/help` zeigt die aktuellen.',
    'refusal.too-slow':
      'Ich war leider zu langsam, um das Eingabefeld zu öffnen. Nichts hat sich geändert: Bitte versuch es noch einmal.',
    'refusal.time-ambiguous-hour':
      '`{option}`: Diese Uhrzeit kann vor oder nach Mittag liegen. Schreib etwa `15:15` für den Nachmittag oder `03:15` für den frühen Morgen.',
    'refusal.busy':
      'Es warten zu viele Anfragen, deshalb konnte ich diese nicht annehmen. Bitte versuch es in einer Minute wieder.',
    'refusal.id-changed':
      'Eine der beiden Kennungen hat sich seit meiner Frage geändert, daher wurde nichts gespeichert. Verwende `/contest student-id` noch einmal.',
    'refusal.term-needs-gradebook':
      'Eine Datei für das ganze Semester hätte leere Zellen, die in {system} Noten löschen. Exportiere deine Notenliste aus {system} und häng sie als `roster` an, dann trage ich nur ein, was fehlt. Oder exportiere die Wettbewerbe einzeln, indem du jeweils einen in `contest` nennst.',
    'refusal.points-needed':
      'Ich muss wissen, wie viele Punkte **{name}** in deiner Notenliste wert ist. Exportiere erneut mit `points`, etwa `points:10` für eine Aufgabe mit 10 Punkten.',
    'refusal.points-differ':
      'Laut deiner Notenliste ist **{name}** {stated, number} wert, laut `points` aber {points, number}. Lass `points` weg, oder ändere die Aufgabe in Canvas und häng einen neuen Export an.',
    'refusal.worth-nothing':
      'Laut deiner Notenliste ist **{name}** 0 Punkte wert, und ein Import ändert das nicht. Gib der Aufgabe in Canvas ihre Punkte und häng einen neuen Export an.',
    'refusal.column-twice':
      '`roster`: Diese Notenliste hat mehrere Spalten für **{name}**. Lösch die falschen aus der Datei und häng sie erneut an.',
    'refusal.column-not-points':
      '`roster`: Diese Notenliste zeigt **{name}** nicht in Punkten. Exportiere sie aus Moodle erneut mit Bewertungen in Punkten und häng sie an.',
    'refusal.roster-too-long':
      '`roster`: Die Datei hat mehr als {most, number} Zeilen. Häng eine an, die nur diesen Kurs enthält.',
    'refusal.roster-rounded':
      '`roster`: Excel hat die Kennungen in dieser Datei gerundet, etwa zu {example}. Lade sie neu herunter und häng sie an, ohne sie in Excel zu speichern.',
    'refusal.nothing-to-edit':
      'Gib die Optionen an, die du ändern willst, etwa `opens`, `level` oder `name`. Die übrigen bleiben, wie sie sind.',
    'refusal.edit-after-opening':
      '**{name}** hat schon begonnen, daher lässt sich nur noch `name` ändern, und es wurde nichts geändert. Mehr Zeit gibst du mit `/contest extend`. Einen späteren Wettbewerb wählst du mit `contest`.',
    'refusal.before-class-deadline':
      '`closes`: Die Frist einer Person kann nicht vor der des Kurses liegen. Bei **{name}** ist das {when}.',
    'refusal.extension-too-long':
      'Das ist zu spät, daher wurde nichts geändert. Die späteste Frist für **{name}** ist {when}: {days} Tage ab jetzt oder ab der Frist des Kurses, je nachdem, was später liegt.',
    'refusal.debrief-too-early':
      '**{name}** ist noch nicht zu Ende, und die Nachbesprechung zeigt, wie man die Spiele löst. Mit `/contest end` beendest du ihn jetzt. Für einen früheren Wettbewerb gib seinen Namen als `contest` an.',
    'refusal.race-not-abandoned':
      'Vor weniger als einer Minute hat jemand gezogen. Zieht niemand mehr, kannst du das Rennen in {seconds} s beenden.',
    'refusal.race-gone': 'Dieses Rennen ist nicht mehr gespeichert. `/race` startet ein neues.',
    'refusal.race-over': 'Das Rennen endete, kurz bevor dieser Zug ankam, er zählt also nicht.',
    'refusal.competition-gone': 'Dieser Wettbewerb oder dieses Rennen ist nicht mehr gespeichert.',
    'refusal.share-in-dm':
      'Diese DM sieht sonst niemand. Nutze `/daily` im Kanal eines Servers und drück dort **Teilen**. So kommst du auch auf seine Rangliste.',
    'refusal.board-posted': 'Diese Rangliste hast du schon gepostet. `/leaderboard` zeigt dir eine aktuelle.',
    'refusal.exercise-posted': 'Du hast diese Aufgabe schon gepostet. `/exercise` gibt dir eine neue Kopie.',
    'refusal.exercise-other-game': '`{option}` gibt es nur für `game:{game}`.',
    'refusal.exercise-distance': '`distance`: Gib eine ganze Zahl von Meilen zwischen {min} und {max} an.',
    'refusal.exercise-speeds':
      '`speeds`: Gib drei aufsteigende ganze Zahlen zwischen {min} und {max} an, etwa `3,4,9`.',
    'refusal.exercise-turns': '`turns`: Gib eine ganze Zahl zwischen {min} und {max} an.',
    'refusal.exercise-start': '`start`: Gib ein x und ein y zwischen {min} und {max} an, etwa `30,30`.',
    'refusal.exercise-cannot-win':
      'Mit diesen Zahlen kann niemand gewinnen: Keine Fahrten ergeben in diesen Runden genau die Strecke. Alle drei Enden müssen möglich sein.',
    'refusal.exercise-cannot-overshoot':
      'Mit diesen Zahlen kann niemand in diesen Runden über den Campus hinausfahren. Alle drei Enden müssen möglich sein.',
    'refusal.exercise-cannot-fall-short':
      'Mit diesen Zahlen kann niemand zu kurz kommen: Selbst der Bus schafft es in diesen Runden. Alle drei Enden müssen möglich sein.',
    'refusal.not-source':
      '**{name}** ist kein Quelltext in C oder C++. Wähle die Datei, in der du schreibst. Ihr Name endet auf `.cpp` oder `.c`.',
    'refusal.only-headers': 'Darunter ist keine Datei mit `.cpp` oder `.c`. Wähle sie zusammen mit ihren Headern.',
    'refusal.too-many-sources': 'Das sind {count} Dateien, und ich kann höchstens {most} prüfen.',
    'refusal.source-too-large': 'Dein Quelltext hat {size, number} KB, und ich kann höchstens {most} KB prüfen.',
    'refusal.source-unreachable': 'Ich konnte deine Datei nicht von Discord abrufen. Bitte wähle sie noch einmal.',
    'refusal.check-waiting':
      'Zu deinem letzten Programm fehlt noch der Bericht. Warte ihn ab und sende dieses dann noch einmal.',
    'refusal.too-many-checks':
      'Du kannst pro Minute {most} Programme prüfen lassen. Versuch es in {seconds} s noch einmal.',
    'refusal.checks-busy':
      'Es warten so viele Programme, dass ich deines nicht rechtzeitig prüfen könnte. Versuch es in ein paar Minuten noch einmal.',
    'refusal.checks-off': 'Das Prüfen von Programmen ist bei diesem Bot abgeschaltet.',
    'refusal.not-moderator': 'Das kann nur ändern, wer in diesem Kanal Nachrichten verwalten darf.',
    'refusal.daily-not-installed':
      'Ich kann hier nicht von selbst posten, denn dieser Server hat Wayfinder nicht hinzugefügt. Wer den Server verwaltet, kann das nachholen.',
    'refusal.daily-cannot-post':
      'Ich kann hier nicht posten. Gib mir in diesem Kanal **{permissions}** und versuch es noch einmal.',
    'refusal.daily-no-access':
      'Discord lässt mich hier nicht posten. Prüf meine Rechte in diesem Kanal oder erwähne mich in einem privaten Thread einmal. Versuch es dann noch einmal.',
    'sorry.bug':
      'Bei mir ist leider etwas schiefgegangen. Dein Spiel ist gespeichert: Versuch es noch einmal oder hol dir mit seinem Befehl ein neues Spielbrett.',
    'sorry.unsure':
      'Die Verbindung zu meiner Datenbank ist abgerissen, und ich weiß nicht, ob das gespeichert wurde. Bitte versuch es noch einmal: Kein Zug zählt doppelt.',
    'sorry.move-not-saved':
      'Der Zug wurde nicht gemacht, weil ich ihn nicht speichern konnte. Bitte versuch es gleich noch einmal.',
    'sorry.no-database': 'Ich konnte meine Datenbank nicht erreichen. Bitte versuch es gleich noch einmal.',
    'sorry.unsure-host':
      'Ich habe die Verbindung zur Datenbank verloren und weiß nicht, ob das gespeichert wurde. Sieh in `/contest status` nach, bevor du es wiederholst, denn ein zweites `extend` gäbe die Zeit doppelt.',
    'command.commute': 'Erreiche genau den Campus, mit Bus, U-Bahn und Jetpack',
    'command.hunt': 'Finde einen versteckten Schatz allein über seine Entfernung',
    'command.map': 'Setz den Schatz X auf eine Karte und verschieb ihn',
    'command.race': 'Ein Rennen gegen deine Freunde, mit denselben Rätseln',
    'command.daily': 'Die drei Rätsel des Tages, für alle gleich: Setz deine Serie fort',
    'command.exercise': 'Eine Programmieraufgabe: Schreib eines der Spiele selbst',
    'command.play': 'Mach beim Wettbewerb dieses Kanals mit oder kehr zu deinem Spielbrett zurück',
    'command.stats': 'Deine Statistik und Serie, nur für dich sichtbar',
    'command.leaderboard': 'Die Wettbewerbe dieses Kanals addiert, oder die Tagesaufgaben dieses Servers',
    'command.privacy': 'Ansehen, herunterladen oder löschen, was über dich gespeichert ist',
    'command.help': 'Die Regeln und die Befehle',
    'command.contest': 'Veranstalte hier einen Wettbewerb und übernimm die Ergebnisse in deine Notenliste',
    'command.contest.start': 'Einen Wettbewerb in diesem Kanal starten, jetzt oder später, einmal oder wöchentlich',
    'command.contest.status': 'Sehen, wer spielt, feststeckt oder fertig ist, und was geplant ist',
    'command.contest.extra-time': 'Die Zeit einer Person in jedem Wettbewerb hier vertraulich vervielfachen',
    'command.contest.end': 'Den Wettbewerb jetzt beenden. Wer Zusatzzeit hat, behält sie',
    'command.contest.cancel': 'Einen Wettbewerb absagen, sodass er nicht zählt, nach Bestätigung',
    'command.contest.extend': 'Mehr Zeit für alle oder vertraulich für eine Person',
    'command.contest.retry': 'Einer Person für eine Runde ein neues Rätsel geben',
    'command.contest.remove': 'Eine Person aus dem Wettbewerb und den Exporten entfernen',
    'command.contest.student-id': 'Die Kennung einer Person für deine Notenliste setzen oder korrigieren',
    'command.contest.export': 'Die Ergebnisse als Datei, für eine Tabelle, Canvas oder Moodle',
    'command.contest.edit': 'Einen noch nicht begonnenen Wettbewerb ändern oder einen umbenennen',
    'command.contest.debrief': 'Zeigt, wo die Klasse Fehler machte und welche Idee hilft, ohne Namen',
    'command.contest.new-term': 'Hier ein neues Semester beginnen, mit der Tabelle des alten',
    'option.level': 'Neu anfangen: ein neues Rätsel mit Par oder das klassische Spiel',
    'option.private': 'Das Spielbrett nur dir zeigen',
    'option.size': 'Die Anzahl der Zeilen und Spalten, 5 bis 9',
    'option.row': 'Die Zeile von X, ab 0 gezählt',
    'option.column': 'Die Spalte von X, ab 0 gezählt',
    'option.board': 'Welche Rangliste (Standard: contests, oder daily, wenn dieser Kanal keine hat)',
    'option.game': 'Das Spiel jeder Runde (Standard: gemischt, alle drei im Wechsel)',
    'option.difficulty': 'Wie schwer die Rätsel sind (Standard: leicht)',
    'option.rounds': 'Wie viele Runden (Standard: 3)',
    'option.duration': 'Wie lange er läuft, etwa 90s, 1h30 oder 2 Tage (Standard: 15 min)',
    'option.opens-in': 'Wie lange es bis zum Beginn dauert (Standard: sofort)',
    'option.opens': 'Wann er beginnt, etwa 14:30, morgen 9:00 oder 5. März 14 Uhr',
    'option.closes': 'Wann er endet, etwa Fr 23:59, statt duration',
    'option.timezone': 'Zeitzone, Stadt oder Land deines Kurses. Wird für diesen Kanal gespeichert',
    'option.like': 'Die Einstellungen eines anderen Wettbewerbs übernehmen',
    'option.name': 'Sein Name und seine Spalte in der Notenliste (Standard: das Datum)',
    'option.teams': 'Alle auf so viele Teams verteilen, oder 0 für keine Teams',
    'option.anonymous': 'Aliasse statt Namen zeigen (Standard: nur mit ask-id)',
    'option.ask-id': 'Alle nach der Kennung fragen, unter der sie in deiner Notenliste stehen',
    'option.contest-ahead': 'Welcher Wettbewerb (Standard: der laufende oder der nächste)',
    'option.contest-back': 'Welcher Wettbewerb (Standard: der zuletzt begonnene)',
    'option.contest-or-all': 'Welcher Wettbewerb, oder all fürs ganze Semester (Standard: der zuletzt begonnene)',
    'option.contest-for-id': 'Nur wenn du Logins und E-Mails abfragst: ein Wettbewerb mit dieser Art von Kennung',
    'option.player': 'Die Person',
    'option.only-player': 'Nur diese Person, auch vor ihrer Teilnahme oder nach dem Ende',
    'option.more-time': 'Wie viel mehr, etwa 5 min oder 1 Tag',
    'option.new-end': 'Das neue Ende, etwa Fr 23:59, statt duration',
    'option.factor': '1.5 gibt 50 % mehr Zeit, 2 verdoppelt sie, und 1 hebt die Zusatzzeit auf',
    'option.one-student': 'Frist, Runden und Züge dieser Person zeigen',
    'option.round': 'Die Runde, die neu gespielt wird',
    'option.undo': 'Die Person zurückholen, mit ihren gespielten Runden',
    'option.id': 'Login oder E-Mail-Adresse der Person',
    'option.format': 'Wofür die Datei ist (Standard: csv)',
    'option.grade': 'Die Punkte oder der Anteil gelöster Runden (Standard: Punkte)',
    'option.points': 'Was ein perfektes Ergebnis in deiner Notenliste wert ist (csv und excel: standardmäßig 100)',
    'option.roster': 'Notenliste oder Kennungen. Läuft über Discord; Spalten der Kennungen und Wettbewerbe genügen',
    'option.repeat': 'Jede Woche wiederholen, insgesamt so viele Wochen lang',
    'option.contest-to-extend': 'Welcher Wettbewerb, auch ein beendeter (Standard: der offene)',
    'option.exercise': 'Das Spiel, das zu schreiben ist',
    'option.distance': 'Für commute: die Meilen bis zum Campus (Standard: 14)',
    'option.speeds': 'Für commute: die Meilen der drei Verkehrsmittel (Standard: 2,5,10)',
    'option.turns': 'Für commute: die Zahl der Runden (Standard: 4)',
    'option.one-step': 'Für hunt: Ein Zug ist nur eine Richtung und geht einen Schritt weit',
    'option.start': 'Für hunt: x und y des Starts (Standard: 15,15)',
    'choice.mixed': 'Gemischt',
    'choice.contests': 'Wettbewerbe',
    'choice.daily': 'Tagesaufgabe',
    'choice.login': 'Login',
    'choice.email': 'E-Mail',
    'choice.score': 'Punkte',
    'choice.solved': 'Gelöst',
    'choice.week': 'Woche',
  },
};
