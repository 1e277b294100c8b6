import type { Language } from './translator.js';
import { words } from './vocabulary/es.js';

// Spanish: model-translated, and not reviewed by native speakers.

export const es: Language = {
  code: 'es',
  locales: ['es-ES', 'es-419'],
  words,
  sentences: {
    labelled: '{label}: {value}',
    'list.separator': ', ',
    'list.and-more': '{list} y {count} más',
    moves: '{count, plural, one {# jugada} other {# jugadas}}',
    steps: '{count, plural, one {# paso} other {# pasos}}',
    cells: '{count, plural, one {# casilla} other {# casillas}}',
    players: '{count, plural, one {# participante} other {# participantes}}',
    points: '{count, plural, one {# punto} other {# puntos}}',
    par: 'Par: {par}',
    'ranked-by-moves':
      'A igual puntuación, va primero quien terminó, luego quien hizo menos jugadas en las rondas ganadas, y luego el menor tiempo.',
    'at-par': 'al par',
    'over-par': '{count} sobre par',
    'under-par': '{count} bajo par',
    score: 'Puntuación: {score}',
    streak: 'Racha: {count}',
    page: 'Página {page} de {pages}',
    'not-solved': 'sin resolver',
    'nothing-changed': 'No se cambió nada.',
    'time.seconds': '{seconds} s',
    'time.minutes': '{minutes} min {seconds} s',
    'time.hours': '{hours} h {minutes} min {seconds} s',
    'game.commute': 'Trayecto',
    'game.hunt': 'Búsqueda',
    'game.map': 'Mapa',
    'level.classic': 'Clásico',
    'level.easy': 'Fácil',
    'level.medium': 'Medio',
    'level.hard': 'Difícil',
    'level.expert': 'Experto',
    'shift.n': '{steps} al norte',
    'shift.s': '{steps} al sur',
    'shift.e': '{steps} al este',
    'shift.w': '{steps} al oeste',
    'brief.n': 'n {steps}',
    'brief.s': 's {steps}',
    'brief.e': 'e {steps}',
    'brief.w': 'o {steps}',
    'button.n': 'Norte {steps}',
    'button.s': 'Sur {steps}',
    'button.e': 'Este {steps}',
    'button.w': 'Oeste {steps}',
    'button.type-move': 'Escribir jugada',
    'button.place': 'Colocar X',
    'button.update': 'Cambiar posición',
    'button.hint': 'Pista',
    'button.show-move': 'Ver la jugada',
    'button.back': 'Volver al tablero',
    'button.repeat': 'Repetir este',
    'button.next-level': 'Siguiente nivel',
    'button.exit': 'Salir',
    'button.give-up': 'Rendirse',
    'button.yes-give-up': 'Sí, me rindo',
    'button.keep-playing': 'Seguir jugando',
    'button.new-game': 'Nueva partida',
    'button.again': 'Jugar otra vez',
    'button.try-level': 'Probar un nivel',
    'button.start-own': 'Empezar la mía',
    'button.review': 'Repaso',
    'button.yes-review': 'Sí, ver el repaso',
    'button.not-now': 'Ahora no',
    'button.play': 'Jugar',
    'button.next-round': 'Siguiente ronda',
    'button.rank': 'Mi puesto',
    'button.end-race': 'Terminar carrera',
    'button.rematch': 'Revancha',
    'button.share': 'Compartir',
    'button.go-to': 'Ir a {name}',
    'button.correct-id': 'Corregir mi ID',
    'button.try-again': 'Reintentar',
    'button.previous': 'Anterior',
    'button.next': 'Siguiente',
    'button.refresh': 'Actualizar',
    'button.debrief': 'Balance',
    'button.post-debrief': 'Publicar para la clase',
    'button.yes-cancel': 'Sí, cancelarlo',
    'button.yes-erase': 'Sí, borrar',
    'button.keep-it': 'Conservar',
    'button.download': 'Descargar mis datos',
    'button.delete': 'Eliminar mis datos',
    'button.delete-terms': 'Eliminar cursos anteriores',
    'button.keep-terms': 'Conservar los cursos anteriores',
    'button.yes-delete': 'Sí, eliminar',
    'button.keep-data': 'Conservar mis datos',
    'button.same-student': 'Sí, es la misma persona',
    'button.different-students': 'No, son distintas',
    'button.yes-end-time': 'Sí, terminar su tiempo',
    'button.results': 'Resultados',
    'button.my-rounds': 'Mis rondas',
    'button.yes-end': 'Sí, terminar',
    'button.post': 'Publicar',
    'button.start-posting': 'Publicar cada día',
    'button.stop-posting': 'Dejar de publicar',
    'button.play-yesterday': 'El reto de ayer',
    'button.play-today': 'El reto de hoy',
    'button.check-program': 'Revisar mi programa',
    'board.owner': 'Partida de {name}',
    'board.hinted':
      '💡 Con pista: viste una jugada, así que esta partida es de práctica y no cuenta para tus estadísticas.',
    'board.repeated':
      '🔁 Ya jugaste este acertijo, así que esta partida es de práctica y no cuenta para tus estadísticas.',
    'board.par-explained': 'Termina sin más jugadas que el par para lograr 100 puntos.',
    'board.resumed': 'Esta es tu partida sin terminar. Sigue, o pulsa **Nueva partida** para cerrarla y empezar otra.',
    'board.outdated': 'Ese tablero era antiguo y no cambió nada. Así está tu partida.',
    'board.steps': 'Número de pasos',
    'board.replaced': 'Tu partida sin terminar en este canal se cerró para empezar esta.',
    'board.shared-id':
      'Otra cuenta dio el mismo identificador. Puedes jugar, pero tu puntuación solo llegará a las calificaciones cuando tu docente lo aclare, así que avísale.',
    'ending.gave-up': 'Te rendiste.',
    'ending.timed-out': 'Se acabó el tiempo.',
    'ending.move-limit': 'El límite es de {most, number} jugadas, así que la partida terminó.',
    'ending.exited': 'Saliendo del programa.',
    'ending.replaced': 'Esta partida se cerró cuando empezaste otra.',
    'ending.race-ended': 'Alguien terminó la carrera antes de que acabaras.',
    'quit.question': '¿Te rindes en esta ronda?',
    'quit.cost': 'Valdrá 0 puntos y no hay segundo intento.',
    'hint.go': 'Avanza **{move}**.',
    'hint.cost':
      'Esta pista es gratis. Si pulsas **Ver la jugada**, la partida pasa a ser de práctica y no cuenta para tus estadísticas.',
    'hint.no-record': 'Viste una jugada, así que esta partida es de práctica y no cuenta para tus estadísticas.',
    'review.title': '{game}: repaso',
    'review.fewest-moves': 'Mínimo de jugadas: {route}',
    'review.closes-round':
      'El repaso muestra la solución, así que cierra esta ronda para siempre, con 0 puntos. El tiempo extra no la reabriría.',
    'key.you': '@ tú',
    'key.x-you': 'X tú',
    'key.stops': 'o paradas previas',
    'key.campus': '| campus',
    'key.treasure': 'X tesoro',
    'key.flag': 'F bandera',
    'key.rock': '# roca',
    'key.scale': 'cada punto son {scale}×{scale} casillas',
    'key.close-up': 'vista ampliada',
    'key.map-size': 'mapa de {size}×{size}',
    'key.rock-listed': '# roca (lista en Escribir jugada)',
    'box.shift': 'Dirección y número de pasos',
    'box.directions': 'Las direcciones son n, s, e, o.',
    'box.shift-example': 'n 3',
    'box.first-cell': 'Posición inicial de X (fila columna):',
    'box.update-cell': 'Nueva posición de X (fila columna):',
    'box.cell-range': 'Cada una va de 0 a {last}.',
    'box.row-given': 'Ya diste la fila {row}: basta con la columna.',
    'box.column-given': 'Ya diste la columna {column}: basta con la fila.',
    'box.source': 'Tu código en C o C++',
    'box.source-limits':
      'Tu archivo .cpp o .c, con tus cabeceras, si hay. Hasta {files} archivos y {size} KB en total.',
    'id.title': 'Tu ID para el libro de calificaciones',
    'id.label-login': 'Tu usuario institucional',
    'id.label-email': 'Tu correo institucional',
    'id.who-sees':
      'Solo lo ven tú y quienes organizan concursos aquí. Va al libro de calificaciones con tu puntuación.',
    'move.game-over': 'Esta partida ya terminó.',
    'move.invalid-choice': 'Opción no válida. ¡Prueba otra vez!',
    'move.beyond-field':
      'No puedes salir del campo. {steps, plural, =0 {Ya estás en el borde {direction, select, n {norte} s {sur} e {este} other {oeste}}} other {El borde {direction, select, n {norte} s {sur} e {este} other {oeste}} está a {steps, plural, one {# paso} other {# pasos}}}}.',
    'move.beyond-map': 'El tesoro no puede salir del mapa.',
    'move.beyond-level': 'X no puede salir del mapa.',
    'move.rock':
      'Una roca bloquea el camino, {steps, plural, one {# paso} other {# pasos}} {direction, select, n {al norte} s {al sur} e {al este} other {al oeste}}.',
    'move.invalid-size': 'Tamaño de mapa no válido.',
    'move.bad-coordinates': 'Las coordenadas deben estar entre 0 y {last}.',
    'move.shift-only': 'En un nivel no se puede colocar X. Indica una dirección y un número de pasos. Por ejemplo: n 3',
    'move.diagonal': 'No se puede ir en diagonal: ve al norte, sur, este u oeste. Por ejemplo: n 3',
    'move.not-a-move': 'Eso no es una dirección (n, s, e, o) y un número de pasos. Por ejemplo: n 3',
    'move.no-direction': 'Falta la dirección: n, s, e, o. Por ejemplo: n 3',
    'move.fraction': 'El número de pasos debe ser entero. Por ejemplo: n 3',
    'move.several': 'Haz una sola jugada cada vez. Por ejemplo: n 3',
    'move.negative': 'Los pasos no pueden ser negativos: para volver, usa la dirección opuesta. Por ejemplo: n 3',
    'move.zero': 'Cero pasos no es una jugada: da al menos 1. Por ejemplo: n 3',
    'move.fractional-cell': 'La fila y la columna deben ser números enteros. Por ejemplo: 4 3',
    'move.not-a-cell': 'Escribe dos números: la fila y luego la columna. Por ejemplo: 4 3',
    'commute.rules': 'Detente justo en el campus en {turns} turnos o menos. Si te pasas, pierdes.',
    'commute.from': '¡Estás a {miles, plural, one {# milla} other {# millas}} del campus!',
    'commute.past': '¡Te pasaste del campus por {miles, plural, one {# milla} other {# millas}}!',
    'commute.turn': 'Turno {turn} de {turns}',
    'commute.rides': 'Viajes: {rides}',
    'commute.home': 'Casa',
    'commute.campus': 'Campus',
    'commute.bus': 'Bus',
    'commute.subway': 'Metro',
    'commute.jetpack': 'Jetpack',
    'commute.ride-button': '{ride} · {miles, plural, one {# milla} other {# millas}}',
    'commute.won': '¡Ganaste!',
    'commute.overshot': '¡Te pasaste de tu destino!',
    'commute.fell-short': '¡No llegaste a tu destino!',
    'commute.lost': '¡Perdiste!',
    'commute.idea':
      'Planea primero toda la suma: ¿qué viajes de {speeds} millas suman justo **{miles}**? El viaje más rápido que cabe puede dejarte sin salida: prueba cada uno y mira si lo que queda aún se puede sumar.',
    'commute.hint.take-bus': 'Toma el **Bus**.',
    'commute.hint.take-subway': 'Toma el **Metro**.',
    'commute.hint.take-jetpack': 'Toma el **Jetpack**.',
    'commute.hint.arrives': 'Te deja justo en el campus.',
    'commute.hint.sum': 'Los menos viajes que te dejan justo en el campus son {sum}.',
    'commute.hint.lost':
      'No hay viajes que sumen justo {miles, plural, one {# milla} other {# millas}} en {turns, plural, one {# turno} other {# turnos}}, así que ya no puedes ganar. Termina la partida y Repaso te mostrará dónde se escapó.',
    'commute.the-bus': 'El Bus',
    'commute.the-subway': 'El Metro',
    'commute.the-jetpack': 'El Jetpack',
    'commute.review.shortest': 'Tomaste una ruta óptima.',
    'commute.review.still-there':
      'La partida terminó antes de tiempo. Aún podías llegar al campus en los turnos que quedaban.',
    'commute.review.missed-par':
      'Ganaste, pero **el par se escapó en el turno {turn}.** {ride} te dejó a {miles, plural, one {# milla} other {# millas}}, y eso costó viajes de más.',
    'commute.review.overshot':
      '**La victoria se escapó en el turno {turn}.** {ride} se pasó del campus por {miles, plural, one {# milla} other {# millas}}.',
    'commute.review.no-turn-left':
      '**La victoria se escapó en el turno {turn}.** {ride} te dejó a {miles, plural, one {# milla} other {# millas}}, sin más turnos.',
    'commute.review.stranded':
      '**La victoria se escapó en el turno {turn}.** {ride} te dejó a {miles, plural, one {# milla} other {# millas}}, y no hay viajes que sumen eso en {turns, plural, one {# turno} other {# turnos}}.',
    'commute.review.yours': 'Tus viajes: {sum}',
    'commute.review.greedy':
      'Tomar siempre el viaje más rápido que cabe falla aquí: te deja a {miles, plural, one {# milla} other {# millas}}. Planea primero toda la suma.',
    'hunt.rules': 'Detente sobre el tesoro oculto. Cada jugada te da su distancia.',
    'hunt.rules-rounded': 'Detente sobre el tesoro oculto. Cada jugada te da su distancia, redondeada.',
    'hunt.axes': 'El norte aumenta y; el este, x. Van de 1 a {size}.',
    'hunt.explorer': 'Posición: {point}',
    'hunt.distance': 'Distancia: {distance}',
    'hunt.you-are-at': 'Estás en {point}.',
    'hunt.clue': '{point} a {distance}',
    'hunt.warmer': '🔥 más cerca',
    'hunt.colder': '🧊 más lejos',
    'hunt.same': 'igual',
    'hunt.the-treasure': '⭐ el tesoro',
    'hunt.found': '¡Encontraste el tesoro en {count, plural, one {# jugada} other {# jugadas}}!',
    'hunt.treasure-was': 'El tesoro estaba en **{treasure}**.',
    'hunt.circles':
      'Cada distancia sitúa el tesoro sobre un círculo a tu alrededor, así que el tesoro está donde se cortan los círculos.',
    'hunt.idea.first':
      'Cada distancia sitúa el tesoro sobre un círculo a tu alrededor. Dos círculos suelen cortarse en dos puntos, uno a cada lado de la línea que une tus paradas. Así que **ve primero a un borde y luego avanza por ese borde.** Entonces uno de los dos puntos queda fuera del campo, y el otro es el tesoro.',
    'hunt.idea.circles': 'El tesoro está sobre todos estos círculos:',
    'hunt.idea.rings': 'El tesoro está a medio paso o menos de cada uno de estos círculos:',
    'hunt.idea.circle': 'centro {point}, radio {radius}',
    'hunt.idea.subtract':
      '**Ya solo encaja una casilla**: deja de buscar y calcúlala. Escribe dos de los círculos como (x−a)² + (y−b)² = r², donde (a, b) es el centro y r el radio. Resta una ecuación de la otra, y x² e y² se cancelan. Cuando sepas la casilla, estará a dos jugadas como máximo.',
    'hunt.idea.fixed':
      '**Ya solo encaja una casilla**: deja de buscar. Halla los enteros x e y que encajan con todos los indicios. Luego basta con una jugada para x y otra para y, como máximo.',
    'hunt.idea.first-rounded':
      'En este nivel las distancias se redondean, así que a menudo necesitarás un tercer indicio.',
    'hunt.idea.tell-apart':
      'Elige una parada desde la que estas casillas queden a distintas distancias, para que su indicio las distinga.',
    'hunt.idea.mirror':
      'Todas tus paradas están en una línea, y estas dos casillas son simétricas respecto a ella. Sal de esa línea y el próximo indicio las distinguirá.',
    'hunt.these-fit': '{count} casillas encajan con tus indicios: {cells}.',
    'hunt.many-fit': '{count} casillas encajan con tus indicios.',
    'hunt.hint.finds': 'Solo {cell} encaja con todos tus indicios, así que esta jugada lo encuentra.',
    'hunt.hint.walk': 'Solo {cell} encaja con todos tus indicios. Ve allí: una jugada para x y otra para y.',
    'hunt.hint.edge':
      'Una distancia sitúa el tesoro sobre un círculo a tu alrededor, y en el borde gran parte de él queda fuera del campo. Ahora hay {count} casillas posibles; tras esta jugada, {after} como máximo.',
    'hunt.hint.settles': 'Cada una está a distinta distancia de allí, así que tras esta jugada solo quedará una.',
    'hunt.hint.narrows': 'La distancia desde allí descartará algunas: tras esta jugada quedarán {after} como máximo.',
    'hunt.review.cells-left': 'Casillas posibles tras cada indicio:',
    'hunt.review.start': 'Inicio',
    'hunt.review.unlisted': '{count, plural, one {# indicio} other {# indicios}} más sin mostrar.',
    'hunt.review.fixed':
      'Tras la jugada {move}, solo **{treasure}** encajaba con todos los indicios, a dos jugadas como máximo.',
    'hunt.review.lucky':
      'Caíste en el tesoro antes de tener indicios: fue suerte. Cada distancia lo sitúa sobre un círculo a tu alrededor, así que está donde se cortan los círculos.',
    'hunt.review.one-circle': 'Un indicio es un círculo, y el álgebra necesita dos.',
    'hunt.review.rounded':
      'Una distancia redondeada da un anillo en vez de un círculo exacto, así que no hay ecuación que resolver. El tesoro está en una casilla que cae en todos los anillos.',
    'hunt.review.left': 'Tus indicios dejaban {count, plural, one {# casilla} other {# casillas}}: {cells}.',
    'hunt.review.better-stop':
      '**Con algo de suerte habrías bajado del par.** Tu primer indicio dejaba {possible} casillas posibles. Una segunda parada en {point} permite ganar bajo el par con {chances} de ellas, y por casualidad el tesoro estaba en {chances, plural, one {esa} other {una de esas}}. Tu segunda parada lo permitía con {own, plural, =0 {ninguna} other {#}}. Para tener más opciones, para en la misma fila o columna que varias casillas posibles.',
    'hunt.review.go-at-once':
      '**Una segunda parada en {point} te habría ahorrado una jugada.** Solo una casilla encajaba con tu primer indicio, así que podías ir directo hacia ella.',
    'hunt.algebra.circles': 'Escribe cada indicio como un círculo alrededor de su parada:',
    'hunt.algebra.subtract':
      'Resta la segunda ecuación de la primera. Los términos en {across} son iguales y se cancelan:',
    'hunt.algebra.substitute': 'Sustituye ese valor de {along} en el primer círculo:',
    'hunt.algebra.outside': '{point} está fuera del campo.',
    'hunt.algebra.start': '{point} es el inicio, donde nunca está el tesoro.',
    'hunt.algebra.by-clue': '{point} no encaja con el indicio {clue}.',
    'hunt.algebra.answer': 'Por tanto, **{x}** e **{y}**.',
    'hunt.algebra.squares':
      'Para calcular el tesoro, eleva al cuadrado las dos primeras distancias. Sus cuadrados exactos son enteros, así que redondea:',
    'hunt.algebra.expand': 'Desarrolla los dos paréntesis:',
    'hunt.algebra.solve': 'Al restarlos, {along}² también se cancela:',
    'hunt.algebra.crossings': 'Los círculos se cortan en {other} y {point}.',
    'hunt.algebra.both-fit': 'Los dos puntos encajan con todos tus indicios.',
    'hunt.picture.circles':
      'El campo, con x hacia el este e y hacia el norte, y un círculo alrededor de cada parada, como indica el texto. El tesoro no se muestra.',
    'hunt.picture.field':
      'El campo, con x hacia el este e y hacia el norte. El inicio es {start} y el tesoro es una estrella en {treasure}.',
    'hunt.picture.path':
      'Tu ruta numerada se detiene en {stops}. Cada indicio es un círculo alrededor de su parada, y los círculos se cortan en el tesoro.',
    'map.rules-classic': 'Crea un mapa, coloca el tesoro X y desplázalo.',
    'map.rules': 'Lleva X a la bandera F. Una jugada puede ser larga, pero no cruzar rocas.',
    'map.rules-tour':
      'Recoge las cuatro banderas F, en cualquier orden, parando en ellas o pasando por encima. Una jugada puede ser larga, pero no cruzar rocas.',
    'map.axes': 'El norte resta a la fila; el este suma a la columna.',
    'map.ask-size': 'Elige un tamaño de mapa de 5 a 9:',
    'map.press-size': 'Pulsa su número.',
    'map.size-set': 'Tamaño del mapa: {size}.',
    'map.does-not-fit': 'Lo que indicaste no cabe en este tamaño.',
    'map.ask-place': '**¿Dónde está el tesoro?** Filas y columnas van de 0 a {last}.',
    'map.placed': 'Tesoro colocado en la fila {row}, columna {column}.',
    'map.x-is-at': 'X está en la fila {row}, columna {column}.',
    'map.flag-is-at': 'Bandera: fila {row}, columna {column}.',
    'map.a-flag-is-at': 'Una bandera: fila {row}, columna {column}.',
    'map.flags-left': '{count, plural, one {Queda # bandera} other {Quedan # banderas}}',
    'map.reached': '¡Llegaste a la bandera en {count, plural, one {# jugada} other {# jugadas}}!',
    'map.collected': '¡Recogiste todas las banderas en {count, plural, one {# jugada} other {# jugadas}}!',
    'map.corners':
      'Una jugada larga cuesta lo mismo que una corta: la mejor ruta es la de menos giros, no la de menos pasos.',
    'map.idea':
      'Desde aquí hacen falta {count} jugadas. Piensa al revés: busca las casillas que ven la bandera en línea recta, luego las que ven una de esas, hasta llegar a X.',
    'map.idea.in-sight':
      'Desde aquí basta una jugada: puede ser tan larga como quieras. Cuenta las casillas de X a la bandera.',
    'map.idea.trap':
      '**Aquí, ir directo a la bandera es una trampa.** El camino más corto tiene {steps} pasos, pero cuesta {moves} jugadas. Un rodeo cuesta solo {fewest}.',
    'map.hint.clear': 'No hay nada entre X y la bandera.',
    'map.hint.corner':
      'Avanza **{move}**, hasta la fila {row}, columna {column}. Desde allí la bandera está a {count, plural, one {# jugada} other {# jugadas}}, y ninguna otra jugada deja menos.',
    'map.review.yours': 'Tu ruta, {count, plural, one {# jugada} other {# jugadas}}',
    'map.review.shortest': 'Una ruta en el par, {count, plural, one {# jugada} other {# jugadas}}',
    'map.review.at-par': 'Lograste el par: ninguna ruta lleva menos jugadas.',
    'map.review.key': 'X inicio · \\* ruta · F bandera · # roca',
    'map.review.on-course': 'La partida terminó antes de tiempo. Aún podías lograr el par desde donde paraste.',
    'map.review.two-moves': 'Las jugadas {first} y {last}',
    'map.review.many-moves': 'Las jugadas {first} a {last}',
    'map.review.split': '{moves} fueron en la misma dirección. Una sola jugada, **{move}**, hace lo mismo.',
    'map.review.turned-back':
      '{moves} fueron y volvieron por la misma línea. Una sola jugada, **{move}**, hace lo mismo.',
    'map.review.nowhere': '{moves} terminaron donde empezaron, así que sobraban.',
    'map.review.wrong-turn':
      'Tu ruta va de la fila {row}, columna {column}, a la fila {toRow}, columna {toColumn}, y ninguna ruta en el par lo hace. En la fila {row}, columna {column}, era mejor **{better}**.',
    'map.review.trap':
      'Este mapa tiene una trampa. El camino más corto a la bandera tiene {steps} pasos, pero sus giros lo convierten en {moves} jugadas. Un rodeo cuesta solo {fewest}.',
    'map.rocks-in-row':
      'La fila {row} tiene {count, plural, one {una roca en la columna} other {rocas en las columnas}} {columns}.',
    'map.tour.idea':
      '**El orden importa:** la bandera más cercana no siempre es la que conviene recoger ahora. Y una jugada puede recoger dos banderas, si están en una misma línea libre. Así que planea toda la ruta, y dónde debe parar cada jugada.',
    'map.tour.last-flag':
      'Queda una bandera. Una jugada larga cuesta lo mismo que una corta, así que busca el camino con menos giros.',
    'map.tour.moves-needed': 'Desde aquí, la mejor ruta lleva {count, plural, one {# jugada} other {# jugadas}}.',
    'map.tour.hint':
      'Avanza **{move}**. Después necesitas {count, plural, one {# jugada más} other {# jugadas más}}, y ninguna otra jugada deja menos.',
    'map.tour.hint-last': 'Avanza **{move}**. Así no queda ninguna bandera en el mapa.',
    'map.tour.slipped':
      '**El par se escapó en la jugada {number}.** Avanzaste {taken}, y el par pedía otra jugada, como **{better}**.',
    'map.tour.trap': 'Este mapa tiene trampa: ir siempre a la bandera que queda a menos jugadas no alcanza el par.',
    'map.tour.key': 'X inicio · \\* ruta · 1 a 4 banderas, en orden de recogida · # roca',
    'round.of': 'Ronda {round} de {rounds}',
    'round.name': 'Ronda {round}, {game}',
    'round.ends': 'termina {when}',
    'round.alias': 'Alias: {alias}',
    'round.your-id': 'Tu ID: {id}',
    'round.score': 'Puntuación: {score} de 100',
    'round.review-earlier': 'Repasar una ronda anterior',
    'round.in-contest': '{name}',
    'round.unfinished-rounds': 'Las rondas que no terminaste valen 0.',
    'daily.name': 'Reto diario {name}',
    'daily.tie-rule': 'Con igual puntuación y jugadas, desempata el tiempo.',
    'daily.next': 'El próximo reto diario abre {when}.',
    'daily.rank-today': 'Puesto {rank} de {players} hoy',
    'daily.rank-that-day': 'Puesto {rank} de {players} ese día',
    'daily.post': 'Esta es la tabla de ayer. Pulsa **Jugar** para el reto de hoy.',
    'daily.still-open': 'Este reto cierra {when}, y los resultados tardíos aún cuentan.',
    'daily.posting-announced':
      'Desde mañana, publicaré aquí a las {time} la tabla del `/daily` del día anterior, si alguien de este servidor jugó.',
    'daily.posting-started': 'Ahora publico cada día la tabla del reto en este canal.',
    'daily.posting-stopped': 'Ya no publico la tabla del reto en este canal.',
    'share.unseen':
      'Discord no quiso mostrarlo en el canal, así que no se compartió. Reinténtalo aquí o en otro canal.',
    'share.title': 'Reto diario de Wayfinder {date}',
    'share.solved': '{count, plural, one {# jugada} other {# jugadas}}, par {par}',
    'contest.standard-name': 'Concurso {date}',
    'contest.whole-term': 'all (este canal y sus hilos)',
    'card.format': '{count, plural, one {# ronda} other {# rondas}}: {games}',
    'card.expert-map': 'Experto en Mapa, Difícil en lo demás',
    'card.opens': 'Abre el {when}',
    'card.ends': 'Termina el {when}',
    'card.ended': 'Terminó el {when}',
    'card.how':
      'Pulsa **Jugar** para recibir tus propios acertijos, que solo tú ves. Se puntúa sobre 100, y menos jugadas dan más puntos. En caso de empate, gana quien tardó menos.',
    'card.playing': '{count} jugando',
    'card.played': '{count, plural, one {# jugó} other {# jugaron}}',
    'card.finished': '{count, plural, one {# terminó} other {# terminaron}}',
    'card.progress': '{done} de {rounds} rondas',
    'card.teams': 'Equipos',
    'card.aliases': 'Los nombres son alias',
    'card.board-back': '¿Perdiste tu tablero? Escribe /play',
    'card.own-result': 'Pulsa Jugar para ver tu resultado',
    'card.cancelled': 'Este concurso se canceló y sus puntuaciones no cuentan.',
    'card.nameless-player': 'Participante {number}',
    'card.nameless-contest': 'Concurso',
    'results.title': '🏆 Resultados finales',
    'results.rounds': 'Rondas',
    'results.round': '{round}: resuelta por {solved} de {players}, {atPar} en el par o mejor',
    'results.nobody-scored': 'Nadie puntuó.',
    'results.nobody-played': 'Nadie jugó.',
    'results.withdrawn': 'Se retiraron los resultados de **{name}**.',
    'rank.title': 'Tu puesto: {rank} de {players}',
    'rank.alias': 'En la clasificación eres **{alias}**.',
    'team.Red': 'Equipo Rojo',
    'team.Blue': 'Equipo Azul',
    'team.Green': 'Equipo Verde',
    'team.Yellow': 'Equipo Amarillo',
    'team.Purple': 'Equipo Morado',
    'team.Orange': 'Equipo Naranja',
    'team.Brown': 'Equipo Marrón',
    'team.White': 'Equipo Blanco',
    alias: '{animal} {quality}',
    'alias.qualities':
      'Ágil, Alegre, Amable, Audaz, Brillante, Capaz, Constante, Cordial, Cortés, Elegante, Entusiasta, Estelar, Feliz, Fiel, Firme, Fuerte, Genial, Gentil, Hábil, Jovial, Leal, Libre, Lunar, Noble, Optimista, Paciente, Polar, Radiante, Sagaz, Tenaz, Valiente, Veloz',
    'alias.animals':
      'Águila, Alpaca, Ardilla, Bisonte, Búho, Castor, Cisne, Colibrí, Cóndor, Delfín, Gacela, Garza, Halcón, Ibis, Jaguar, Kiwi, Koala, Lémur, Liebre, Lince, Narval, Nutria, Ocelote, Orca, Panda, Pantera, Pingüino, Puma, Quetzal, Tigre, Tucán, Vicuña',
    'race.name': 'Carrera',
    'race.how':
      'Pulsa **Jugar**. Los acertijos son iguales para todo el mundo. Resuélvelos con las menos jugadas que puedas: el tiempo solo desempata.',
    'and-more': 'y {count} más',
    'race.last-call': 'Todo el mundo terminó. ¡Últimos segundos para unirse!',
    'race.results': '🏆 Resultados de la carrera',
    'race.points-by-round': 'La puntuación es la media de los puntos de cada ronda, que van entre paréntesis.',
    'race.rematch-running': 'Ya empezó una revancha.',
    'race.unseen':
      'Discord no muestra mi respuesta en el canal, así que nadie más vería una carrera aquí. Usa `/race` en un canal que permita aplicaciones o en un MD de grupo.',
    'race.so-far': '🏁 Clasificación por ahora',
    'race.awaited': 'Siguen jugando: {players}',
    'race.how-it-ends':
      'La carrera acaba cuando todo el mundo termine, y como muy tarde {when}. Si nadie juega durante un minuto, cualquiera que haya acabado puede terminarla.',
    'race.alone':
      'Aún no se ha unido nadie más. La carrera sigue abierta, y acaba como muy tarde {when}. Cuando hayas terminado, **Terminar carrera** la acaba antes: al momento si la creaste tú, y si no, un minuto después de tu última jugada.',
    'race.confirm-end': '¿Terminar la carrera ahora? Cada ronda sin acabar valdrá 0.',
    'host.opened': '**{name}** está abierto. Termina el {ends}.',
    'host.scheduled': '**{name}** abre el {opens}. Termina el {ends}.',
    'host.zone': 'Aquí las horas se leen en la zona {zone}. Discord las muestra a cada persona en su propia zona.',
    'host.card-queued': 'La tarjeta con el botón Jugar se publicará cuando termine **{name}**.',
    'host.factor':
      '**{player}** ahora tiene {factor, number} veces el tiempo de la clase. Vale en este canal y sus hilos, para todo concurso sin terminar, también los futuros. No recibe notificación, así que avísale.',
    'host.no-factor':
      '**{player}** no tiene tiempo extra permanente en este canal y sus hilos. El tiempo dado con `/contest extend` se mantiene.',
    'host.factor-applies': 'Eso incluye {contests}.',
    'host.what-next': '`/contest status` muestra la clase y `/contest export` da los resultados.',
    'host.card-pending':
      'Aún no pude publicar la tarjeta del concurso, y seguiré intentándolo. Se puede entrar sin ella con `/play`.',
    'host.ended': '**{name}** terminó para todo el mundo.',
    'host.confirm-cancel':
      '¿Cancelar **{name}**? Sus puntuaciones no contarán ni se podrán exportar. No se puede deshacer.',
    'host.cancelled': 'Se canceló **{name}**.',
    'host.extended': '**{name}** ahora termina el {when}.',
    'host.deadlines-later':
      'También se retrasó el plazo propio de {count, plural, one {# estudiante} other {# estudiantes}} con tiempo extra. `/contest status` los muestra.',
    'host.time-for-all':
      'Toda la clase puede jugar ahora **{name}** hasta el {when}, también quienes no se unieron. No reciben notificación, así que diles que escriban `/play` en este canal.',
    'host.time-for-all.terms':
      'Nadie repite una ronda terminada, y quien tenga un plazo propio posterior lo conserva. Los resultados publicados no cambian, y `/contest export` tendrá las nuevas puntuaciones.',
    'host.extra-time':
      '**{player}** puede jugar **{name}** hasta el {when}. No recibe notificación, así que dile que escriba `/play` en este canal.',
    'host.extra-time-unused':
      '**{player}** ya terminó todas las rondas de **{name}**. Su plazo ahora vence el {when}, lo que solo importa tras `/contest retry`.',
    'host.reviewed-round':
      '⚠️ Se le acabó el tiempo en la ronda {round} y ya vio la solución, así que se queda en 0. `/contest retry` le da un acertijo nuevo.',
    'host.reviewed-rounds':
      '⚠️ {count, plural, one {# estudiante vio} other {# estudiantes vieron}} la solución de una ronda en la que se agotó su tiempo, así que queda en 0. `/contest retry` reparte un acertijo nuevo.',
    'host.confirm-retry':
      '**{player}** tiene {points, plural, one {# punto} other {# puntos}} en la ronda {round} de **{name}**. Un nuevo intento borra ese resultado, y la ronda vale 0 hasta que se vuelva a jugar.',
    'host.retried':
      '**{player}** recibe un acertijo nuevo para la ronda {round} de **{name}**. La exportación anota el nuevo intento.',
    'host.erased': 'Se borró su resultado de {points, plural, one {# punto} other {# puntos}} en esa ronda.',
    'host.needs-time':
      '⚠️ Se le acabó el tiempo, así que también necesita más para jugarla. Usa `/contest extend` con su nombre en `player` y **{name}** en `contest`.',
    'host.removed':
      '**{player}** queda fuera de **{name}** y de sus exportaciones. Para deshacerlo, usa `/contest remove` otra vez con `undo`.',
    'host.restored': '**{player}** vuelve a **{name}**, con las rondas que había jugado.',
    'host.id-set': 'El ID de **{player}** ahora es **{id}**, para todo el curso.',
    'host.confirm-same-student':
      '**{other}** también tiene el ID **{id}** en este curso. ¿Son **{player}** y **{other}** la misma persona? Si es así, pasan a ser una fila, con el mejor resultado de cada concurso. Si no, da otro ID a una de las dos cuentas con `/contest student-id`. Hasta entonces, los archivos para Canvas y Moodle omiten ambas.',
    'host.same-student':
      'Las dos cuentas son ahora una sola persona, con el ID **{id}**. Para deshacerlo, asigna otro ID a una de ellas con `/contest student-id`.',
    'host.different-students':
      'Siguen siendo dos personas. Da otro ID a una de ellas con `/contest student-id`, porque los archivos para Canvas y Moodle omiten las cuentas que comparten uno.',
    'host.repeated': 'Programé {count} concursos, uno por semana. Estos son el primero y el último:',
    'host.teams': '{count} equipos',
    'host.asks-login': 'Pide el usuario institucional',
    'host.asks-email': 'Pide el correo institucional',
    'host.can-edit':
      '`/contest status` muestra todo lo programado, y `/contest edit` cambia un concurso hasta que abra.',
    'host.edited': 'Cambié **{name}**. El cambio no se anuncia a la clase.',
    'host.renamed': '**{old}** ahora se llama **{name}**.',
    'host.class-ended':
      '**{name}** terminó para la clase. {count, plural, one {# estudiante tiene tiempo extra y aún puede} other {# estudiantes tienen tiempo extra y aún pueden}} jugar. Para terminar también su tiempo, usa `/contest end` otra vez.',
    'host.deadlines-earlier': 'Sus plazos propios se adelantaron con el de la clase, y `/contest status` los muestra.',
    'host.stranded-retries':
      '⚠️ {count, plural, one {# estudiante tiene} other {# estudiantes tienen}} un reintento sin terminar y ya no hay tiempo para él, así que esa ronda vale 0. `/contest extend` con `player` da más tiempo.',
    'host.unplayed-retries':
      '⚠️ {count, plural, one {# estudiante tiene} other {# estudiantes tienen}} un reintento aún sin terminar.',
    'host.confirm-end':
      '**{name}** ya terminó para la clase. ¿Terminar también el tiempo extra de {count, plural, one {# estudiante} other {# estudiantes}} ({students})? Las rondas sin terminar valdrán 0.',
    'host.confirm-end-for-all':
      '**{name}** terminó, pero toda la clase recibió tiempo extra. ¿Terminar ahora el tiempo extra de todos? Las rondas sin terminar valdrán 0.',
    'host.end-other': 'Mientras tanto abrió **{name}**. Para terminar ese concurso en su lugar, elígelo con `contest`.',
    'host.after-end': '`/contest debrief` muestra su balance para la clase, y `/contest export` da sus resultados.',
    'host.extra-time-over':
      'A **{player}** no le queda tiempo en **{name}**: su plazo ahora es el {when}. Las rondas que terminó siguen contando.',
    'host.player-score-falls': 'El concurso sigue abierto, así que la clase verá bajar su puntuación en la tarjeta.',
    'host.team-score-falls':
      'El concurso sigue abierto, así que la clase verá bajar la puntuación de su equipo en la tarjeta.',
    'permission.ViewChannel': 'Ver canal',
    'permission.SendMessages': 'Enviar mensajes',
    'permission.SendMessagesInThreads': 'Enviar mensajes en hilos',
    'permission.EmbedLinks': 'Insertar enlaces',
    'permission.AttachFiles': 'Adjuntar archivos',

    'term.begun': 'Ha empezado un nuevo curso en este canal y sus hilos públicos. Un hilo privado es un curso aparte.',
    'term.begun-in-thread': 'Ha empezado un nuevo curso en este hilo privado.',
    'term.earlier-contests':
      'El archivo tiene los resultados del último curso. Los concursos anteriores ya no están en `contest:all`, el estado ni la clasificación, y sus nombres quedan libres. No se han eliminado: para exportar uno, elígelo con su fecha entre las sugerencias de `contest`.',
    'term.extra-time-ended':
      'El tiempo extra permanente de antes de este curso ha terminado, también en los hilos privados del canal. Solo lo conserva un concurso que estuviera abierto en uno de ellos. La zona horaria se mantiene.',
    'term.extra-time-stays':
      'El tiempo extra permanente es de todo el canal, así que sigue hasta que termine el curso del canal. La zona horaria también se mantiene.',
    'term.confirm-delete':
      '¿Eliminar los cursos anteriores, del {from} al {to}? Se borra {count, plural, one {# concurso} other {un total de # concursos}} con todos sus resultados, ID de estudiantes y tiempo extra, **también los resultados sin exportar**. Los mensajes publicados se quedan. No se puede deshacer.',
    'term.deleted': 'Esos cursos se han eliminado, con sus concursos, resultados, ID de estudiantes y tiempo extra.',
    'status.idle': '{count} sin jugadas recientes',
    'status.playing': '{count} jugando',
    'status.out-of-time': '{count} sin tiempo',
    'status.finished': '{count, plural, one {# terminó} other {# terminaron}}',
    'status.expected':
      '{count, plural, one {# recibió tiempo extra pero no ha entrado} other {# recibieron tiempo extra pero no han entrado}}',
    'status.removed': '{count} fuera del concurso',
    'status.with-extra-time': '{count} con tiempo extra',
    'status.without-id': '{count} sin ID',
    'status.nobody': 'Nadie ha entrado.',
    'status.no-contest': 'No hay concurso en este canal. Si tus concursos están en hilos, usa `/contest status` allí.',
    'status.last-move': 'última actividad {when}',
    'status.until': 'tiempo extra hasta {when}',
    'status.time-for-all': 'Tiempo extra para toda la clase hasta el {when}',
    'status.ended-offline':
      '⚠️ Terminó con el bot apagado: **{names}**. Para devolver ese tiempo a la clase, usa `/contest extend` con ese nombre en `contest` y un valor en `duration`.',
    'status.no-id': 'sin ID',
    'status.is-removed': 'La organización dejó a esta persona fuera del concurso.',
    'status.unfinished': 'sin terminar',
    'status.round': '{round}: iniciada por {begun}, resuelta por {solved}, {atPar} en el par o mejor',
    'status.queued': 'También programados en este canal',
    'status.review-round': 'Repasar una ronda',
    'status.as-they-see-it': 'El repaso tal como lo ve **{player}**:',
    'status.deadline': 'Plazo: {when}',
    'status.own-deadline': 'Plazo, con tiempo extra: {when}',
    'status.not-joined': 'Esta persona no ha entrado.',
    'status.shared-id': '⚠️ Otra cuenta dio el mismo ID. Resuélvelo con `/contest student-id`.',
    'status.shared-ids':
      '⚠️ {count, plural, one {# estudiante tiene} other {# estudiantes tienen}} un ID que también dio otra cuenta: {students}. Los archivos para Canvas y Moodle omiten ese ID hasta que lo resuelvas con `/contest student-id`.',
    'status.standing-time': 'Tiempo extra en todos los concursos',
    'status.factor': 'tiempo × {factor, number}',
    'debrief.title': '🎓 Balance: {name}',
    'debrief.no-mistakes':
      '{count, plural, one {# persona jugó} other {# personas jugaron}}, y nadie cometió los errores habituales',
    'debrief.no-moves': 'Nadie hizo ninguna jugada antes de que terminara el concurso.',
    'debrief.unseen': 'Discord no quiso mostrar el balance en el canal, así que no se publicó.',
    'debrief.mistake': 'Error: {mistake}',
    'debrief.other-mistake': 'Otro error: {mistake}.',
    'debrief.usual-mistake': 'Así es como suele salir mal.',
    'debrief.question': 'Una pregunta para la clase',
    'debrief.commute.puzzle': 'Supón que el campus está a {miles} millas, con viajes de {speeds} millas.',
    'debrief.commute.greedy': 'El viaje más rápido deja **{sum}** millas, y todos los viajes son más largos.',
    'debrief.commute.overshot':
      '**{sum}** se pasa del campus por {miles} millas, aunque cabía un segundo viaje más corto.',
    'debrief.commute.idea': 'La idea: programación dinámica',
    'debrief.commute.method':
      'Resuelve primero las distancias más cortas. Luego mira qué dejaría cada primer viaje y elige el mejor.',
    'debrief.commute.leaves': '{sum}, que requiere {count, plural, one {# viaje más} other {# viajes más}}',
    'debrief.commute.strands': '{sum}, que no se puede sumar con ningún viaje',
    'debrief.commute.answer': 'Así que lo mejor es **{sum}**.',
    'debrief.commute.question':
      'Con viajes de {speeds} millas, ¿cuál es la mayor distancia que no se puede recorrer de forma exacta?',
    'debrief.hunt.kept-searching':
      'Supón que dos indicios solo dejan {treasure}. Ir tanteando hasta allí ({slow}) cuesta **{count} jugadas, cuando bastan 2.**',
    'debrief.hunt.idea': 'La idea: trilateración',
    'debrief.hunt.method': 'Cada distancia sitúa el tesoro sobre un círculo. Calcula dónde se cortan los círculos.',
    'debrief.hunt.clue':
      'Desde {point} está a {distance}, lo que deja {count, plural, one {# casilla} other {# casillas}}',
    'debrief.hunt.answer': 'Los círculos se cortan en **{treasure}**, así que avanza {moves}.',
    'debrief.hunt.question':
      'Dos círculos se cortan dos veces. ¿Dónde está aquí el otro corte, y por qué ayudan los indicios desde un borde?',
    'debrief.hunt.picture':
      'El campo, con un círculo alrededor de cada una de las dos paradas. Dentro del campo solo se cortan en el tesoro, {treasure}.',
    'debrief.map.walk': 'Este camino de X a F cuesta **{count} jugadas**: {moves}.',
    'debrief.map.corners': 'Es el de menos pasos, pero cada giro cuesta una jugada.',
    'debrief.map.idea': 'La idea: búsqueda en anchura',
    'debrief.map.method':
      'Escribe 1 en cada casilla a la que llega una jugada. Escribe 2 en cada casilla nueva a la que llega una jugada más, y así sucesivamente.',
    'debrief.map.answer': 'La casilla de la bandera recibe un {count}, así que bastan **{count} jugadas**: {moves}.',
    'debrief.map.question':
      'Cuando una casilla ya tiene su número, ¿por qué ninguna ruta puede llegar a ella en menos jugadas?',
    'mistake.greedy':
      '{count, plural, one {# de {total} tomó} other {# de {total} tomaron}} el viaje más rápido que cabía',
    'mistake.overshot':
      '{count, plural, one {# de {total} se pasó} other {# de {total} se pasaron}} del campus cuando aún cabía un viaje',
    'mistake.kept-searching':
      '{count, plural, one {# de {total} siguió} other {# de {total} siguieron}} buscando cuando los indicios ya ubicaban el tesoro',
    'mistake.split-line': '{count, plural, one {# de {total} dividió} other {# de {total} dividieron}} un tramo recto',
    'mistake.turned-back':
      '{count, plural, one {# de {total} retrocedió} other {# de {total} retrocedieron}} por la misma línea',
    'mistake.extra-corners':
      '{count, plural, one {# de {total} eligió} other {# de {total} eligieron}} una ruta con demasiados giros',
    'export.all-contests': 'Todos los concursos',
    'export.rows':
      'El archivo tiene {count, plural, one {# estudiante} other {# estudiantes}}. Quien nunca entró no tiene fila.',
    'export.not-open': 'Aún no hay resultados, porque este concurso abre {when}.',
    'export.points-canvas': 'Si la tarea ya existe en Canvas, debe valer lo mismo allí.',
    'export.points-moodle': 'La calificación máxima en Moodle debe ser la misma.',
    'export.missing-id': 'Sin ID ({count}):',
    'export.missing-id-left-out': 'Fuera del archivo, sin ID ({count}):',
    'export.absent': 'En la lista de clase, sin resultado ({count}):',
    'export.strangers': 'Sin figurar en la lista de clase ({count}):',
    'export.strangers-left-out': 'Fuera del archivo, sin figurar en la lista de clase ({count}):',
    'export.shared-id': 'Cuentas que dieron el ID de la misma persona ({count}):',
    'export.shared-id.advice':
      'Con `/contest student-id`, asigna otro ID a la cuenta equivocada. Si ambas son de la misma persona, asígnales el mismo ID y confirma.',
    'export.doubted-id':
      'Revisa estos ID antes de importar, porque la organización los corrigió en otro canal o curso ({count}):',
    'export.shared-id-left-out': 'Fuera del archivo, por dar el ID de la misma persona ({count}):',
    'export.capitals': 'ID con mayúsculas, que Canvas solo reconoce si coinciden exactamente ({count}):',
    'export.changed-id': 'Tuvieron otro ID antes en este curso ({count}):',
    'export.still-open': 'Aún sin cerrar ({count}):',
    'export.still-playing': 'Aún pueden jugar, así que su resultado puede cambiar ({count}):',
    'export.nearest': '{player} ({id}, el más parecido: {nearest})',
    'export.roster-matches': 'Quienes jugaron coinciden con la lista de clase.',
    'export.set-ids':
      'Asigna un ID con `/contest student-id` y vuelve a exportar. El formato `csv` incluye a todo el mundo.',
    'export.fills':
      'El archivo rellena celdas vacías de tu libro de calificaciones para {count, plural, one {# estudiante} other {# estudiantes}} y no cambia ninguna calificación que este muestre. Impórtalo antes de anotar otras en estas columnas.',
    'export.replaces':
      'El archivo tiene {count, plural, one {# estudiante} other {# estudiantes}}. Al importarlo se reemplazan sus calificaciones de este concurso, y las de nadie más. Para rellenar solo las celdas vacías, adjunta en `roster` la exportación de tu libro de calificaciones.',
    'export.nothing-new': 'No hay nada nuevo que anotar en tu libro de calificaciones, así que no hay archivo.',
    'export.nothing-yet':
      'Aún no se puede rellenar ninguna celda de tu libro de calificaciones, así que no hay archivo. Estos son los motivos.',
    'export.wrong-format':
      'Este archivo es una hoja de cálculo, no sirve para importar. Para rellenar el libro de calificaciones de {system} que adjuntaste, exporta de nuevo con `format:{format}`.',
    'export.no-rows': 'El archivo no tiene estudiantes, así que importarlo no cambia ninguna calificación.',
    'export.worth': '**{name}** es sobre {points, number}.',
    'export.heading': 'en la columna «{heading}»',
    'export.no-column': 'Concursos sin columna en tu libro de calificaciones ({count}):',
    'export.no-column.advice':
      'Quedan fuera, porque no añado columnas. Crea y publica una tarea con ese nombre, exporta el libro de calificaciones completo y adjúntalo de nuevo.',
    'export.ambiguous': 'Con un ID que encaja con varias filas de la lista de clase ({count}):',
    'export.ambiguous-left-out':
      'Fuera del archivo, con un ID que encaja con varias filas de la lista de clase ({count}):',
    'export.unreachable':
      'Fuera del archivo, porque este identifica a cada estudiante por «{heading}» y les falta ese dato ({count}):',
    'export.rounded': 'ID de la lista de clase que Excel redondeó ({count}):',
    'export.rounded.advice': 'No coinciden con nadie. Vuelve a descargar la lista y adjúntala sin guardarla en Excel.',
    'export.rows-without-id': 'En la lista de clase, sin ID en ella ({count}):',
    'export.kept': 'Calificaciones que se conservan, aunque el resultado es otro ({count}):',
    'export.kept.advice': 'Para reemplazar una calificación, escribe la nueva en tu libro de calificaciones.',
    'export.kept-mark': '{player}, {name}: tiene {mark}, obtuvo {grade, number}',
    'export.still-playing-left-out': 'Aún sin calificación, porque todavía pueden jugar ({count}):',
    'export.no-move': 'Sin calificación, porque entraron pero no hicieron ninguna jugada ({count}):',
    'export.former-id': '{player} (ahora {id}, antes {former})',

    'exercise.check': 'Revisa tu programa',
    'exercise.how':
      'Pulsa **Revisar mi programa** y elige tu archivo de C o C++. Hazlo tras cada paso pequeño. Solo tú ves el informe, que está en inglés. No se guarda nada, así que tu docente no recibe el archivo por esta vía.',
    'exercise.unseen': 'Discord no mostró el ejercicio al canal, así que no se publicó.',
    'exercise.checking': '⏳ Estoy revisando tu programa. El informe aparecerá aquí.',
    'exercise.waiting': '⏳ Tu programa está en cola, con cerca de {count} por delante. El informe aparecerá aquí.',
    'exercise.unchecked':
      'Lo siento, esta vez no pude revisar tu programa. Eso no dice nada de tu programa. Reinténtalo en un minuto.',
    'exercise.fix-first': 'Corrige esto primero: {check}',
    'exercise.rest-in-file': 'El informe completo está en el archivo.',
    'exercise.rest-unshown':
      'El informe es más largo, pero aquí no puedo adjuntar archivos. Corrige esta parte y revisa otra vez.',
    'exercise.key': '⬜ no se puede revisar hasta superar una prueba anterior',
    'leaderboard.own': 'Tu puesto: **{rank} de {players}**, con una puntuación de {score}',
    'leaderboard.streak': '🔥 racha de {count}',
    'leaderboard.days': '{count, plural, one {# día} other {# días}}',
    'leaderboard.contests.title': '🏆 Clasificación de concursos',
    'leaderboard.contests.empty':
      'Aún no hay puntuaciones. Aparecen cuando termina un concurso, salvo que sea anónimo.',
    'leaderboard.contests.absent':
      'No apareces. Aquí se suma lo que cada cual había logrado al vencer el plazo de la clase.',
    'leaderboard.contests.scope':
      'Suma los concursos terminados de este curso en este canal y sus hilos, salvo los anónimos.',
    'leaderboard.daily.title': '📅 Reto del {date}',
    'leaderboard.daily.empty': 'Nadie ha terminado aún este reto en este servidor.',
    'leaderboard.daily.absent':
      'No apareces. Termina este `/daily` en este servidor, o compártelo aquí si lo jugaste en otro sitio.',
    'leaderboard.daily.scope': 'El reto de ese día (UTC), jugado o compartido en este servidor.',
    'leaderboard.yesterday': '👑 Ayer ganó: **{players}**. Ese reto aún se puede jugar, y cierra {when}.',
    'leaderboard.champion': '🏆 Ganó la semana pasada: **{players}**',
    'leaderboard.week-leader': '👑 Lidera esta semana: **{players}**',
    'leaderboard.unseen': 'Discord no mostró la clasificación en el canal, así que no se publicó.',
    'leaderboard.week.title': '📅 La semana del lunes {date}',
    'leaderboard.week.empty': 'Nadie ha terminado aún un reto de esta semana en este servidor.',
    'leaderboard.week.absent':
      'No apareces. Termina un `/daily` en este servidor, o compártelo aquí si lo jugaste en otro sitio.',
    'leaderboard.week.scope':
      'Suma los {days} mejores retos de cada persona de lunes a domingo (UTC), jugados o compartidos en este servidor.',
    'stats.title': 'Tus estadísticas',
    'stats.best-streak': 'Mejor racha: {count}',
    'stats.contests': '🏁 Concursos jugados: {count}',
    'stats.races': '🏎️ Carreras jugadas: {entered} · ganadas: {won}',
    'stats.played': '{count, plural, one {# partida} other {# partidas}}',
    'stats.won': '{count, plural, one {# victoria} other {# victorias}}',
    'stats.at-par': '{count} en el par o mejor',
    'stats.best': 'récord: {count, plural, one {# jugada} other {# jugadas}}',
    'stats.progress':
      '{count, plural, one {Puntos en tu última partida: **{recent}**. En la anterior: {earlier}.} other {Promedio de puntos en tus últimas # partidas: **{recent}**. En las # anteriores: {earlier}.}}',
    'stats.practice':
      '{count, plural, one {# partida de práctica, que no cuenta} other {# partidas de práctica, que no cuentan}}',
    'stats.nothing': 'Aún no hay partidas que contar. Prueba `/{command}`.',
    'stats.what-counts':
      'Las rondas de concursos, carreras y retos diarios también cuentan. Una partida es de práctica, y no cuenta, si pulsaste «Ver la jugada» o ya habías jugado el acertijo.',
    'stats.moves':
      '{count, plural, one {Última victoria: **{result}**.} other {Últimas # victorias: **{result}** de promedio.}}',
    'stats.moves-before': 'Antes: {result}.',
    'privacy.title': '🔒 Tus datos',
    'privacy.intro': 'Wayfinder guarda esto con tu ID de Discord. No puede leer tus mensajes.',
    'privacy.games': 'Partidas',
    'privacy.games.what':
      'Acertijo, jugadas, resultado, tiempos y canal, para retomar una partida y para `/stats`. Una partida libre sin terminar se borra tras {days} días sin actividad.',
    'privacy.contests': 'Concursos',
    'privacy.contests.what':
      'Tu nombre y nombre de usuario, alias, equipo, puntuación y tiempo extra, también el permanente. Quienes organizan un concurso pueden ver esto y tus jugadas en él, aunque sea anónimo.',
    'privacy.student-id': 'ID de estudiante',
    'privacy.student-id.what':
      'Solo si un concurso lo pidió o la organización lo asignó. Se guarda con tu nombre, con un ID anterior si lo cambiaste y con si la organización confirmó una segunda cuenta tuya. Lo ven quienes organizan concursos en ese servidor, para llevar tu puntuación a su libro de calificaciones.',
    'privacy.races': 'Carreras',
    'privacy.races.what':
      'Tu nombre, nombre de usuario y puntuación, y qué carreras iniciaste. La tarjeta de una carrera muestra tu nombre y las jugadas de los tres primeros puestos.',
    'privacy.dailies': 'Retos diarios',
    'privacy.dailies.what':
      'Tus puntuaciones, dónde las compartiste, y el servidor y el nombre con que jugaste, para tu racha y la clasificación de ese servidor, que puede publicarse allí. Quienes terminen el mismo reto pueden ver allí tus jugadas.',
    'privacy.programs': 'Programas',
    'privacy.programs.what':
      'Nada. Un archivo que entregas en `/exercise` se revisa en memoria, y no se guardan ni él ni su informe. Discord conserva su propia copia del archivo subido.',
    'privacy.downloaded':
      'Esto es todo lo que se guarda sobre ti. El tesoro de una búsqueda sin terminar sigue oculto.',
    'privacy.delete-question': '¿Eliminar todos tus datos?',
    'privacy.delete-cost':
      'Se borrarán tus partidas, tu racha, tus ID de estudiante y tus puntuaciones de concursos, **incluso las que tu docente aún no haya exportado**. No se puede deshacer.',
    'privacy.deleted': 'Tus datos se eliminaron',
    'privacy.what-stays':
      'Lo que queda:\n- Los resultados ya publicados en un canal y los archivos que la organización haya exportado.\n- Una huella (un hash de tu ID de Discord) por cada concurso, carrera o reto diario en que entraste y que aún podría jugarse, para que no haya segundo intento. Se borra cuando terminan o, en un concurso, {days} días después.\n- Tus puntos en el total de un equipo, sin nombre, para que su puntuación no cambie.',
    'operator.title': 'Quién gestiona este bot',
    'operator.contact': 'Contacto: {contact}',
    'operator.policy': 'Política de privacidad: {url}',
    'help.commute': 'Detente justo en el campus, a 14 millas, en 4 turnos de bus (2), metro (5) o jetpack (10).',
    'help.hunt': 'Detente sobre un tesoro oculto. Cada jugada te da su distancia. El norte aumenta y.',
    'help.map': 'Coloca X en un mapa y desplázala. El norte resta a la fila.',
    'help.race': 'Los mismos acertijos para ti y tu grupo',
    'help.daily': 'Los tres acertijos de hoy, y una racha',
    'help.exercise': 'Programa tú uno de los juegos, en C o C++',
    'help.play': 'Entra al concurso de este canal',
    'help.stats': 'Tus estadísticas',
    'help.leaderboard': 'Quién va delante en este canal o servidor',
    'help.privacy': 'Descarga o elimina tus datos',
    'help.contest': 'Para docentes',
    'help.levels': 'Niveles y puntos',
    'help.levels.how':
      'Añade `level` al comando de un juego para un acertijo nuevo, y `private` para ocultar el tablero. Cada acertijo tiene un par: termina en esas jugadas, o en menos, para lograr 100 puntos. **Pista** te ayuda mientras juegas, y **Repaso** explica una partida terminada. Para retomar una partida sin terminar, escribe su comando sin opciones.',
    'help.more': 'Más',
    'refusal.expired': 'Lo siento, ese botón ya expiró. `/help` muestra los comandos.',
    'refusal.unknown-session':
      'Esa partida ya no está guardada. Vuelve a escribir su comando para empezar otra, o para volver a tu ronda actual.',
    'refusal.not-yours': 'Esa partida es de otra persona, así que no cambió nada.',
    'refusal.too-many-starts': 'Puedes empezar {most} partidas y carreras por minuto. Reinténtalo en {seconds} s.',
    'refusal.no-contest':
      'No hay concurso en este canal. La organización crea uno con `/contest start`, y `/daily` siempre está abierto.',
    'refusal.empty-term': 'Este curso aún no se ha abierto ningún concurso en este canal ni en sus hilos.',
    'refusal.term-has-contest':
      '**{name}**, en {channel}, sigue abierto o en cola, así que el curso continúa. Termínalo o cancélalo allí primero.',
    'refusal.term-has-extra-time':
      'Alguien aún puede jugar **{name}** con tiempo extra, así que el curso continúa. Espera, o termina ese tiempo con `/contest end` en {channel}, con **{name}** en `contest`.',
    'refusal.earlier-term':
      '**{name}** es de un curso anterior, así que no se cambió nada. Aún puedes verlo y exportarlo.',
    'refusal.full': '**{name}** está lleno: admite {most, number} participantes.',
    'refusal.removed': 'La organización te dejó fuera de **{name}**. Si es un error, puede deshacerlo.',
    'refusal.no-rank': 'No tienes puesto en **{name}** porque no has jugado.',
    'refusal.id-locked': 'Ahora solo la organización puede cambiar tu ID, con `/contest student-id`.',
    'refusal.daily-over': 'Ese reto diario ya terminó. `/daily` abre el de hoy.',
    'refusal.already-shared': 'Ya compartiste este reto diario aquí.',
    'refusal.attempt-spent': 'Ya participaste aquí y luego borraste tus datos, y no hay segundo intento.',
    'refusal.not-open-yet': '**{name}** aún no está abierto. Abre el {when}.',
    'refusal.ended': '**{name}** ya terminó.',
    'refusal.cancelled': '**{name}** se canceló y sus puntuaciones no cuentan.',
    'refusal.bad-email': 'Eso no es un correo, como nombre@escuela.example. No se guardó nada.',
    'refusal.bad-login':
      'Eso no es un usuario: debe empezar por letra o dígito y no tener espacios, como jdoe42. No se guardó nada.',
    'refusal.unknown-contest':
      'Este canal no tiene un concurso con ese nombre. Elige uno de la lista que aparece al escribir.',
    'refusal.not-starter':
      'Ahora solo puede terminar esta carrera quien la inició. Cuando acabes, tú también podrás, si nadie juega durante un minuto.',
    'refusal.repeated': 'Eso ya está hecho.',
    'refusal.name-reserved': 'Ese nombre representa todo el curso en `/contest export`. Elige otro.',
    'refusal.name-taken':
      'Este canal ya tiene un concurso llamado **{name}**, así que no se guardó nada. Elige otro nombre.',
    'refusal.distant-namesake':
      'Este curso tiene otro **{name}**, del {when}, a más de {days} días de este, así que no se guardó nada. Los dos compartirían una columna de calificaciones. Para una clase nueva, usa primero `/contest new-term`. Si no, elige otro nombre.',
    'refusal.one-team': '`teams`: Un concurso necesita al menos 2 equipos, o 0 para no tener equipos.',
    'refusal.end-before-opening':
      '**{name}** aún no está abierto, así que no puede terminar. Para descartarlo, usa `/contest cancel`.',
    'refusal.player-removed':
      'Esa persona está fuera de **{name}**. Readmítela primero, con `/contest remove` y `undo`.',
    'refusal.player-deleted':
      'Esa persona eliminó sus datos tras entrar en **{name}**, y no tiene segundo intento mientras la clase pueda jugarlo.',
    'refusal.extend-which':
      '**{ended}** terminó y **{queued}** aún no se ha abierto, así que no se cambió nada. Envía el comando otra vez con uno de los dos en `contest`.',
    'refusal.not-entered': 'Esa persona no ha entrado en **{name}**.',
    'refusal.not-removed': 'Nadie dejó a esa persona fuera de **{name}**, así que no hay nada que deshacer.',
    'refusal.no-such-round': '**{name}** solo tiene {rounds, plural, one {# ronda} other {# rondas}}.',
    'refusal.round-not-begun':
      'Esa persona no ha empezado la ronda {round} de **{name}**, así que ya tendrá un acertijo nuevo.',
    'refusal.result-gone': 'Ese resultado ya no existe, así que no se borró nada.',
    'refusal.result-not-stored': 'Esa ronda ya no está guardada.',
    'refusal.debrief-posted': 'El balance de **{name}** ya se publicó.',
    'refusal.overlap':
      '**{name}** coincidiría con **{other}**, que va del {opens} al {ends}, así que no se guardó nada. Un canal tiene un solo concurso a la vez. Elige otro horario, u otro canal o hilo.',
    'refusal.either-or': 'Indica `{one}` o bien `{other}`, no ambos.',
    'refusal.how-long': 'Indica `duration` para el tiempo que se añade, o `closes` para el nuevo final.',
    'refusal.not-later':
      '**{name}** termina el {when}, y `closes` debe ser posterior. Para acortarlo, usa `/contest edit` antes de que abra, o `/contest end` después.',
    'refusal.no-zone':
      '¿En qué zona horaria está tu clase? Repite el comando con `timezone`, como `Europe/Madrid` o `Lima`. La recordaré para este canal y sus hilos.',
    'refusal.unknown-zone':
      '`timezone`: No conozco esa zona. Escribe tu país o una ciudad grande cercana, y elige de la lista.',
    'refusal.time-unreadable':
      '`{option}`: No entendí todo eso como fecha u hora. Prueba `14:30`, `mañana 9:00`, `viernes 23:59` o `5 de marzo 23:59`.',
    'refusal.time-ambiguous-date':
      '`{option}`: Eso podría ser dos fechas. Indica el día y el nombre del mes, como `5 de marzo`.',
    'refusal.time-ambiguous-day':
      '`{option}`: Eso podría ser en dos días distintos. Añade la fecha, o elige uno de la lista que aparece al escribir.',
    'refusal.time-wrong-weekday': '`{option}`: Esa fecha no cae en ese día de la semana.',
    'refusal.time-past': '`{option}`: Esa hora ya pasó en {zone}.',
    'refusal.time-skipped': '`{option}`: Un cambio de hora se salta esa hora en {zone}. Elige otra.',
    'refusal.time-repeated':
      '`{option}`: Por un cambio de hora, esa hora ocurre dos veces en {zone}. Elige una de las dos en la lista que aparece al escribir.',
    'refusal.closes-first': '`closes`: Eso no es posterior a la apertura, que es el {when}.',
    'refusal.too-far':
      '**{name}** abriría el {when}, así que no se guardó nada. Un concurso se puede programar con {days} días de antelación como máximo.',
    'refusal.lasts-too-long': 'Es demasiado tiempo: un concurso dura {days} días como máximo.',
    'refusal.roster-too-big':
      '`roster`: El archivo supera los {most} MB. Solo hacen falta sus columnas de ID y las de los concursos.',
    'refusal.roster-workbook':
      '`roster`: Eso es un libro de hojas de cálculo. Guárdalo como CSV y adjunta ese archivo.',
    'refusal.roster-not-text': '`roster`: No puedo leer ese archivo como tabla. Guárdalo como CSV (UTF-8) y adjúntalo.',
    'refusal.roster-no-id-column':
      '`roster`: No encontré una columna de usuarios, correos o números de estudiante. Adjunta una exportación del libro de calificaciones o una lista con un ID por línea.',
    'refusal.roster-unreachable': '`roster`: No pude obtener ese archivo de Discord. Adjúntalo otra vez.',
    'refusal.unreadable-duration':
      '`{option}`: No entendí eso como una duración. Prueba `90s`, `10 min`, `1h30` o `2 días`.',
    'refusal.too-short': '`{option}`: Es muy poco tiempo. El mínimo es de {seconds} segundos.',
    'refusal.too-long': '`{option}`: Es demasiado tiempo. El máximo es de {days} días.',
    'refusal.level-or-layout':
      'Un nivel trae su propio mapa. Indica `level`, o bien `size`, `row` y `column`. No se cambió nada.',
    'refusal.race-in-dm':
      'Nadie más puede ver una carrera en este MD. Usa `/race` en un canal de un servidor o en un MD de grupo.',
    'refusal.servers-only': 'Los concursos se hacen en servidores que han añadido Wayfinder.',
    'refusal.cannot-post':
      'No se creó el concurso porque no puedo publicar su tarjeta aquí. Dame **{permissions}** en este canal y reinténtalo.',
    'refusal.mention-me':
      'No se creó el concurso porque no puedo publicar su tarjeta en este hilo. Si es privado, mencióname en él una vez y reinténtalo.',
    'refusal.cannot-attach':
      'Para enviar el archivo necesito **Adjuntar archivos** en este canal. Los resultados están a salvo.',
    'refusal.export-too-big': 'El archivo es demasiado grande para Discord. Exporta los concursos uno por uno.',
    'refusal.leaderboard-in-dm':
      'Las clasificaciones son de los servidores. Aquí, `/stats` muestra tus estadísticas y `/daily` mantiene tu racha.',
    'refusal.download-in-dm':
      'Me falta **Adjuntar archivos** en este canal. Usa `/privacy` en un MD conmigo y te enviaré el archivo allí.',
    'refusal.unknown-command': 'Lo siento, ya no tengo ese comando. `/help` muestra los que tengo.',
    'refusal.too-slow': 'Lo siento, tardé demasiado en abrir el cuadro de texto. No cambió nada: reinténtalo.',
    'refusal.time-ambiguous-hour':
      '`{option}`: Esa hora podría ser de la tarde o de la madrugada. Escríbela como `15:15` para la tarde, o como `03:15` para la madrugada.',
    'refusal.busy': 'Hay demasiadas solicitudes en espera, así que no pude aceptar esta. Reinténtalo en un minuto.',
    'refusal.id-changed':
      'Uno de los dos ID cambió desde que pregunté, así que no se guardó nada. Vuelve a usar `/contest student-id`.',
    'refusal.term-needs-gradebook':
      'Un archivo de todo el curso tendría celdas vacías, que borran calificaciones en {system}. Exporta tu libro de calificaciones de {system} y adjúntalo en `roster`, para que rellene solo lo que falta. O exporta los concursos de uno en uno, indicando cada uno en `contest`.',
    'refusal.points-needed':
      'Necesito saber cuánto vale **{name}** en tu libro de calificaciones. Vuelve a exportar con `points`, por ejemplo `points:10` para una tarea sobre 10.',
    'refusal.points-differ':
      'Según tu libro de calificaciones, **{name}** vale {stated, number}, pero `points` dice {points, number}. Omite `points`, o cambia la tarea en Canvas y adjunta una nueva exportación.',
    'refusal.worth-nothing':
      'Según tu libro de calificaciones, **{name}** vale 0 puntos, y una importación no cambia eso. Asigna puntos a la tarea en Canvas y adjunta una nueva exportación.',
    'refusal.column-twice':
      '`roster`: Ese libro de calificaciones tiene más de una columna para **{name}**. Borra del archivo las que sobran y vuelve a adjuntarlo.',
    'refusal.column-not-points':
      '`roster`: Ese libro de calificaciones no muestra **{name}** en puntos. Vuelve a exportarlo de Moodle con el formato Real y adjúntalo.',
    'refusal.roster-too-long':
      '`roster`: El archivo tiene más de {most, number} filas. Adjunta uno que solo tenga esta clase.',
    'refusal.roster-rounded':
      '`roster`: Excel redondeó los ID de ese archivo, como en {example}. Vuelve a descargarlo y adjúntalo sin guardarlo en Excel.',
    'refusal.nothing-to-edit':
      'Añade las opciones que quieras cambiar, como `opens`, `level` o `name`. Las demás quedan igual.',
    'refusal.edit-after-opening':
      '**{name}** ya abrió, así que solo se puede editar su `name`, y no se cambió nada. Para dar más tiempo, usa `/contest extend`. Para editar un concurso posterior, elígelo con `contest`.',
    'refusal.before-class-deadline':
      '`closes`: El plazo de una persona no puede ser anterior al de la clase. En **{name}**, es el {when}.',
    'refusal.extension-too-long':
      'Es demasiado tarde, así que no se cambió nada. El último plazo posible en **{name}** es el {when}: {days} días desde ahora o desde el plazo de la clase, lo que sea posterior.',
    'refusal.debrief-too-early':
      '**{name}** aún no ha terminado, y su balance enseña a resolver los juegos. Para terminarlo ahora, usa `/contest end`. Para uno anterior, indica su nombre en `contest`.',
    'refusal.race-not-abandoned':
      'Alguien jugó hace menos de un minuto. Si nadie vuelve a jugar, podrás terminar la carrera en {seconds} s.',
    'refusal.race-gone': 'Esa carrera ya no está guardada. `/race` empieza una nueva.',
    'refusal.race-over': 'La carrera terminó justo antes de que llegara esa jugada, así que no cuenta.',
    'refusal.competition-gone': 'Ese concurso o esa carrera ya no están guardados.',
    'refusal.share-in-dm':
      'Nadie más ve este MD. Usa `/daily` en el canal de un servidor y pulsa **Compartir** allí. Así también apareces en su clasificación.',
    'refusal.board-posted': 'Ya publicaste esta clasificación. `/leaderboard` te da una actualizada.',
    'refusal.exercise-posted': 'Ya publicaste este ejercicio. `/exercise` te da otra copia.',
    'refusal.exercise-other-game': '`{option}` solo sirve con `game:{game}`.',
    'refusal.exercise-distance': '`distance`: Indica un número entero de millas, de {min} a {max}.',
    'refusal.exercise-speeds': '`speeds`: Indica tres números enteros crecientes de {min} a {max}, como `3,4,9`.',
    'refusal.exercise-turns': '`turns`: Indica un número entero de {min} a {max}.',
    'refusal.exercise-start': '`start`: Indica una x y una y de {min} a {max}, como `30,30`.',
    'refusal.exercise-cannot-win':
      'Con estos números nadie puede ganar: ningún conjunto de viajes suma la distancia en esos turnos. Los tres finales deben ser posibles.',
    'refusal.exercise-cannot-overshoot':
      'Con estos números nadie puede pasarse: ningún conjunto de viajes rebasa el campus en esos turnos. Los tres finales deben ser posibles.',
    'refusal.exercise-cannot-fall-short':
      'Con estos números nadie puede quedarse corto: hasta el autobús llega en esos turnos. Los tres finales deben ser posibles.',
    'refusal.not-source':
      '**{name}** no es código en C ni C++. Elige el archivo en el que escribes, cuyo nombre acaba en `.cpp` o `.c`.',
    'refusal.only-headers': 'Entre esos no hay ningún archivo `.cpp` ni `.c`. Elígelo junto con sus cabeceras.',
    'refusal.too-many-sources': 'Son {count} archivos, y puedo revisar {most} como máximo.',
    'refusal.source-too-large': 'Tu código ocupa {size, number} KB, y puedo revisar {most} KB como máximo.',
    'refusal.source-unreachable': 'No pude obtener tu archivo de Discord. Elígelo otra vez.',
    'refusal.check-waiting': 'Tu último programa aún no tiene informe. Espéralo y luego envía este otra vez.',
    'refusal.too-many-checks': 'Puedes revisar {most} programas por minuto. Reinténtalo en {seconds} s.',
    'refusal.checks-busy':
      'Hay tantos programas en cola que no podría revisar el tuyo a tiempo. Reinténtalo en unos minutos.',
    'refusal.checks-off': 'La revisión de programas está desactivada en este bot.',
    'refusal.not-moderator': 'Solo puede cambiarlo quien puede gestionar mensajes en este canal.',
    'refusal.daily-not-installed':
      'No puedo publicar aquí por mi cuenta, porque este servidor no ha añadido Wayfinder. Puede añadirlo quien gestione el servidor.',
    'refusal.daily-cannot-post': 'No puedo publicar aquí. Dame **{permissions}** en este canal y reinténtalo.',
    'refusal.daily-no-access':
      'Discord no me deja publicar aquí. Revisa mis permisos en este canal o, en un hilo privado, mencióname una vez. Luego reinténtalo.',
    'sorry.bug':
      'Lo siento, algo falló de mi lado. Tu partida está a salvo: reinténtalo o usa su comando para ver un tablero nuevo.',
    'sorry.unsure':
      'Perdí la conexión con mi base de datos y no sé si se guardó. Reinténtalo: ninguna jugada cuenta dos veces.',
    'sorry.move-not-saved': 'La jugada no se hizo porque no pude guardarla. Reinténtalo en un momento.',
    'sorry.no-database': 'No pude conectar con mi base de datos. Reinténtalo en un momento.',
    'sorry.unsure-host':
      'Perdí el contacto con mi base de datos y no sé si eso se guardó. Mira `/contest status` antes de repetirlo, porque un segundo `extend` sumaría el tiempo dos veces.',
    'command.commute': 'Llega justo al campus en bus, metro y jetpack',
    'command.hunt': 'Encuentra un tesoro oculto sabiendo solo su distancia',
    'command.map': 'Coloca el tesoro X en un mapa y desplázalo',
    'command.race': 'Haz una carrera con tu grupo, con los mismos acertijos',
    'command.daily': 'Los tres acertijos de hoy, iguales para todo el mundo: mantén tu racha',
    'command.exercise': 'Un ejercicio de programación: escribe tú uno de los juegos',
    'command.play': 'Entra al concurso de este canal o vuelve a tu tablero',
    'command.stats': 'Tus estadísticas y tu racha, solo para ti',
    'command.leaderboard': 'La suma de los concursos de este canal, o los retos diarios de este servidor',
    'command.privacy': 'Mira, descarga o elimina lo que se guarda sobre ti',
    'command.help': 'Las reglas y los comandos',
    'command.contest': 'Organiza un concurso en este canal y lleva los resultados a tu libro de calificaciones',
    'command.contest.start': 'Crea un concurso en este canal, ahora o más tarde, una vez o cada semana',
    'command.contest.status': 'Mira quién juega, se atascó o terminó, y qué concursos hay programados',
    'command.contest.extra-time': 'Multiplica en privado el tiempo de una persona en todos los concursos de aquí',
    'command.contest.end': 'Termina el concurso ahora. Quien tiene tiempo extra lo conserva',
    'command.contest.cancel': 'Cancela un concurso para que no cuente, tras confirmarlo',
    'command.contest.extend': 'Añade tiempo para todo el mundo, o en privado para una persona',
    'command.contest.retry': 'Da a una persona un acertijo nuevo para una ronda',
    'command.contest.remove': 'Deja a una persona fuera del concurso y de sus exportaciones',
    'command.contest.student-id': 'Asigna o corrige el ID de una persona en tu libro de calificaciones',
    'command.contest.export': 'Descarga los resultados para una hoja de cálculo, Canvas o Moodle',
    'command.contest.edit': 'Cambia un concurso que aún no abre, o el nombre de cualquiera',
    'command.contest.debrief': 'Muestra dónde falló la clase y la idea que ayuda, sin nombres',
    'command.contest.new-term': 'Empieza un curso nuevo en este canal y recibe las notas del anterior',
    'option.level': 'Empieza de cero: un acertijo nuevo con par, o el juego clásico',
    'option.private': 'Muestra el tablero solo para ti',
    'option.size': 'El número de filas y de columnas, de 5 a 9',
    'option.row': 'La fila de X, contando desde 0',
    'option.column': 'La columna de X, contando desde 0',
    'option.board': 'Qué clasificación (por defecto: contests, o daily si este canal no tiene concursos)',
    'option.game': 'El juego de cada ronda (por defecto: mixto, los tres por turnos)',
    'option.difficulty': 'La dificultad de los acertijos (por defecto: fácil)',
    'option.rounds': 'Cuántas rondas (por defecto: 3)',
    'option.duration': 'Cuánto dura, como 90s, 1h30 o 2 días (por defecto: 15 min)',
    'option.opens-in': 'Cuánto falta para que abra (por defecto: ahora)',
    'option.opens': 'Cuándo abre, como 14:30, mañana 9:00 o 5 de marzo 14:00',
    'option.closes': 'Cuándo termina, como viernes 23:59, en lugar de duration',
    'option.timezone': 'La zona horaria, ciudad o país de tu clase. Se recuerda para este canal',
    'option.like': 'Copia los ajustes de otro concurso',
    'option.name': 'Su nombre, y su columna en el libro de calificaciones (por defecto: la fecha)',
    'option.teams': 'En cuántos equipos se reparte la clase, o 0 para ninguno',
    'option.anonymous': 'Muestra alias en lugar de nombres (por defecto: solo con ask-id)',
    'option.ask-id': 'Pide a cada participante el ID que tiene en tu libro de calificaciones',
    'option.contest-ahead': 'Qué concurso (por defecto: el abierto o el próximo)',
    'option.contest-back': 'Qué concurso (por defecto: el último que se abrió)',
    'option.contest-or-all': 'Qué concurso, o all para todo el curso (por defecto: el último que se abrió)',
    'option.contest-for-id': 'Solo si pides usuarios y correos: un concurso que pide este tipo de ID',
    'option.player': 'Qué estudiante',
    'option.only-player': 'Solo esta persona, incluso antes de que entre o después del final',
    'option.more-time': 'Cuánto tiempo más, como 5 min o 1 día',
    'option.new-end': 'El nuevo final, como viernes 23:59, en lugar de duration',
    'option.factor': '1.5 da un 50 % más de tiempo, 2 lo duplica y 1 quita el tiempo extra',
    'option.one-student': 'Muestra el plazo, las rondas y las jugadas de esta persona',
    'option.round': 'La ronda que se vuelve a jugar',
    'option.undo': 'Readmite a la persona, con las rondas que había jugado',
    'option.id': 'Su usuario o correo',
    'option.format': 'Para qué es el archivo (por defecto: csv)',
    'option.grade': 'La puntuación, o la proporción de rondas resueltas (por defecto: puntuación)',
    'option.points': 'Cuánto vale un resultado perfecto en tu libro de calificaciones (csv y excel: 100 por defecto)',
    'option.roster':
      'Libro de calificaciones o lista de ID. Pasa por Discord; bastan las columnas de ID y de concursos',
    'option.repeat': 'Lo repite cada semana, durante tantas semanas en total',
    'option.contest-to-extend': 'Qué concurso, también uno terminado (por defecto: el abierto)',
    'option.exercise': 'El juego que hay que programar',
    'option.distance': 'Para commute: las millas hasta el campus (por defecto: 14)',
    'option.speeds': 'Para commute: las millas de cada uno de los tres transportes (por defecto: 2,5,10)',
    'option.turns': 'Para commute: el número de turnos (por defecto: 4)',
    'option.one-step': 'Para hunt: una jugada es solo una dirección, y avanza un paso',
    'option.start': 'Para hunt: la x y la y iniciales (por defecto: 15,15)',
    'choice.mixed': 'mixto',
    'choice.contests': 'concursos',
    'choice.daily': 'reto diario',
    'choice.login': 'usuario',
    'choice.email': 'correo',
    'choice.score': 'puntuación',
    'choice.solved': 'rondas resueltas',
    'choice.week': 'semana',
  },
};
