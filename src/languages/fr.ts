import type { Language } from './translator.js';
import { words } from './vocabulary/fr.js';

// French: model-translated, and not reviewed by native speakers.

export const fr: Language = {
  code: 'fr',
  locales: ['fr'],
  words,
  sentences: {
    labelled: '{label} : {value}',
    'list.separator': ', ',
    'list.and-more': '{list} et {count} de plus',
    moves: '{count, plural, one {# coup} other {# coups}}',
    steps: '{count} pas',
    cells: '{count, plural, one {# case} other {# cases}}',
    players: '{count, plural, one {# personne} other {# personnes}}',
    points: '{count, plural, one {# point} other {# points}}',
    par: 'Par : {par}',
    'ranked-by-moves':
      'À score égal, passe devant qui a fini, puis qui a joué le moins de coups dans les manches gagnées, puis qui a mis le moins de temps.',
    'at-par': 'au par',
    'over-par': '{count} au-dessus du par',
    'under-par': '{count} sous le par',
    score: 'Score : {score}',
    streak: 'Série : {count}',
    page: 'Page {page} sur {pages}',
    'not-solved': 'non résolue',
    'nothing-changed': 'Rien n’a changé.',
    'time.seconds': '{seconds} s',
    'time.minutes': '{minutes} min {seconds} s',
    'time.hours': '{hours} h {minutes} min {seconds} s',
    'game.commute': 'Navette',
    'game.hunt': 'Chasse',
    'game.map': 'Carte',
    'level.classic': 'Classique',
    'level.easy': 'Facile',
    'level.medium': 'Moyen',
    'level.hard': 'Difficile',
    'level.expert': 'Expert',
    'shift.n': '{steps} au nord',
    'shift.s': '{steps} au sud',
    'shift.e': '{steps} à l’est',
    'shift.w': '{steps} à l’ouest',
    'brief.n': 'n {steps}',
    'brief.s': 's {steps}',
    'brief.e': 'e {steps}',
    'brief.w': 'o {steps}',
    'button.n': 'Nord {steps}',
    'button.s': 'Sud {steps}',
    'button.e': 'Est {steps}',
    'button.w': 'Ouest {steps}',
    'button.type-move': 'Saisir un coup',
    'button.place': 'Placer X',
    'button.update': 'Replacer X',
    'button.hint': 'Conseil',
    'button.show-move': 'Voir le coup',
    'button.back': 'Retour au plateau',
    'button.repeat': 'Refaire celle-ci',
    'button.next-level': 'Niveau suivant',
    'button.exit': 'Quitter',
    'button.give-up': 'Abandonner',
    'button.yes-give-up': 'Oui, abandonner',
    'button.keep-playing': 'Continuer',
    'button.new-game': 'Nouvelle partie',
    'button.again': 'Rejouer',
    'button.try-level': 'Essayer un niveau',
    'button.start-own': 'Lancer la mienne',
    'button.review': 'Corrigé',
    'button.yes-review': 'Oui, voir le corrigé',
    'button.not-now': 'Pas maintenant',
    'button.play': 'Jouer',
    'button.next-round': 'Manche suivante',
    'button.rank': 'Mon rang',
    'button.end-race': 'Finir la course',
    'button.rematch': 'Revanche',
    'button.share': 'Partager',
    'button.go-to': 'Aller à {name}',
    'button.correct-id': 'Corriger mon ID',
    'button.try-again': 'Réessayer',
    'button.previous': 'Précédent',
    'button.next': 'Suivant',
    'button.refresh': 'Actualiser',
    'button.debrief': 'Bilan',
    'button.post-debrief': 'Publier pour la classe',
    'button.yes-cancel': 'Oui, l’annuler',
    'button.yes-erase': 'Oui, effacer',
    'button.keep-it': 'Garder',
    'button.download': 'Télécharger mes données',
    'button.delete': 'Supprimer mes données',
    'button.delete-terms': 'Supprimer les semestres passés',
    'button.keep-terms': 'Conserver les semestres passés',
    'button.yes-delete': 'Oui, supprimer',
    'button.keep-data': 'Garder mes données',
    'button.same-student': 'Oui, c’est la même personne',
    'button.different-students': 'Non',
    'button.yes-end-time': 'Oui, y mettre fin',
    'button.results': 'Résultats',
    'button.my-rounds': 'Mes manches',
    'button.yes-end': 'Oui, finir',
    'button.post': 'Publier',
    'button.start-posting': 'Publier chaque jour',
    'button.stop-posting': 'Ne plus publier',
    'button.play-yesterday': 'Le défi d’hier',
    'button.play-today': 'Le défi d’aujourd’hui',
    'button.check-program': 'Vérifier mon programme',
    'board.owner': 'Partie de {name}',
    'board.hinted':
      '💡 Avec aide : un coup t’a été montré, donc cette partie est un entraînement et ne compte pas dans tes statistiques.',
    'board.repeated':
      '🔁 Tu as déjà joué cette énigme, donc cette partie est un entraînement et ne compte pas dans tes statistiques.',
    'board.par-explained': 'Finis sans dépasser le nombre de coups du par pour marquer 100 points.',
    'board.resumed':
      'Voici ta partie en cours. Continue, ou appuie sur **Nouvelle partie** pour la fermer et en commencer une autre.',
    'board.outdated': 'Ce plateau n’était plus à jour, rien n’a changé. Voici ta partie.',
    'board.steps': 'Nombre de pas',
    'board.replaced': 'Ta partie en cours dans ce salon a été fermée pour commencer celle-ci.',
    'board.shared-id':
      'Un autre compte a donné le même identifiant. Tu peux jouer, mais ton score n’ira dans le carnet de notes qu’une fois la question réglée : préviens ton enseignant.',
    'ending.gave-up': 'Tu as abandonné.',
    'ending.timed-out': 'Le temps est écoulé.',
    'ending.move-limit': 'La limite est de {most, number} coups : cette partie est finie.',
    'ending.exited': 'Fin du programme.',
    'ending.replaced': 'Cette partie a été fermée quand tu en as lancé une autre.',
    'ending.race-ended': 'La course a été arrêtée avant que tu aies fini.',
    'quit.question': 'Abandonner cette manche ?',
    'quit.cost': 'Elle vaudra 0 point, sans second essai.',
    'hint.go': 'Avance de **{move}**.',
    'hint.cost':
      'Ce conseil est gratuit. Si tu appuies sur **Voir le coup**, la partie devient un entraînement et ne compte plus dans tes statistiques.',
    'hint.no-record': 'Tu as vu un coup : cette partie est un entraînement et ne compte pas dans tes statistiques.',
    'review.title': '{game} : corrigé',
    'review.fewest-moves': 'Le moins de coups : {route}',
    'review.closes-round':
      'Le corrigé montre la solution : il ferme donc cette manche pour de bon, à 0 point. Du temps en plus ne la rouvrirait pas.',
    'key.you': '@ toi',
    'key.x-you': 'X toi',
    'key.stops': 'o arrêts précédents',
    'key.campus': '| campus',
    'key.treasure': 'X trésor',
    'key.flag': 'F drapeau',
    'key.rock': '# rocher',
    'key.scale': 'un point vaut {scale}×{scale} cases',
    'key.close-up': 'gros plan',
    'key.map-size': 'carte {size}×{size}',
    'key.rock-listed': '# rocher (liste dans Saisir un coup)',
    'box.shift': 'Direction et nombre de pas',
    'box.directions': 'Les directions sont n, s, e et o.',
    'box.shift-example': 'n 3',
    'box.first-cell': 'Position initiale de X (ligne colonne) :',
    'box.update-cell': 'Nouvelle position de X (ligne colonne) :',
    'box.cell-range': 'Chacune va de 0 à {last}.',
    'box.row-given': 'Tu as donné la ligne {row} : la colonne suffit.',
    'box.column-given': 'Tu as donné la colonne {column} : la ligne suffit.',
    'box.source': 'Ton code C ou C++',
    'box.source-limits':
      'Ton fichier .cpp ou .c, avec tes en-têtes éventuels. Au plus {files} fichiers et {size} Ko en tout.',
    'id.title': 'Ton ID pour le carnet de notes',
    'id.label-login': 'Ton identifiant d’établissement',
    'id.label-email': 'Ton e-mail d’établissement',
    'id.who-sees':
      'Visible de toi et de qui organise les concours du serveur. Il va au carnet de notes avec ton score.',
    'move.game-over': 'Cette partie est finie.',
    'move.invalid-choice': 'Choix non valide, réessaie !',
    'move.beyond-field':
      'Tu ne peux pas sortir du terrain. {steps, plural, =0 {Tu es déjà au bord {direction, select, n {nord} s {sud} e {est} other {ouest}}} other {Le bord {direction, select, n {nord} s {sud} e {est} other {ouest}} se trouve à # pas}}.',
    'move.beyond-map': 'Le trésor ne peut pas sortir de la carte.',
    'move.beyond-level': 'X ne peut pas sortir de la carte.',
    'move.rock':
      'Un rocher bloque le passage, à {steps} pas {direction, select, n {au nord} s {au sud} e {à l’est} other {à l’ouest}}.',
    'move.invalid-size': 'Taille de carte non valide.',
    'move.bad-coordinates': 'Les coordonnées doivent être entre 0 et {last}.',
    'move.shift-only':
      'Dans un niveau, X ne peut pas être placé. Donne une direction et un nombre de pas. Par exemple : n 3',
    'move.diagonal': 'Pas de diagonale : va au nord, au sud, à l’est ou à l’ouest. Par exemple : n 3',
    'move.not-a-move': 'Ce n’est pas une direction (n, s, e ou o) et un nombre de pas. Par exemple : n 3',
    'move.no-direction': 'Il manque la direction : n, s, e ou o. Par exemple : n 3',
    'move.fraction': 'Le nombre de pas doit être entier. Par exemple : n 3',
    'move.several': 'Joue un seul coup à la fois. Par exemple : n 3',
    'move.negative':
      'Le nombre de pas ne peut pas être négatif : pour reculer, donne la direction opposée. Par exemple : n 3',
    'move.zero': 'Zéro pas, ce n’est pas un coup : fais-en au moins 1. Par exemple : n 3',
    'move.fractional-cell': 'La ligne et la colonne doivent être des entiers. Par exemple : 4 3',
    'move.not-a-cell': 'Donne deux nombres : la ligne, puis la colonne. Par exemple : 4 3',
    'commute.rules': 'Arrête-toi pile au campus en {turns} tours au plus. Si tu le dépasses, tu perds.',
    'commute.from': 'Tu es à {miles, plural, one {# mile} other {# miles}} du campus !',
    'commute.past': 'Tu as dépassé le campus de {miles, plural, one {# mile} other {# miles}} !',
    'commute.turn': 'Tour {turn} sur {turns}',
    'commute.rides': 'Trajets : {rides}',
    'commute.home': 'Maison',
    'commute.campus': 'Campus',
    'commute.bus': 'Bus',
    'commute.subway': 'Métro',
    'commute.jetpack': 'Jetpack',
    'commute.ride-button': '{ride} · {miles, plural, one {# mile} other {# miles}}',
    'commute.won': 'Tu as gagné !',
    'commute.overshot': 'Tu as dépassé ta destination !',
    'commute.fell-short': 'Tu n’as pas atteint ta destination !',
    'commute.lost': 'Tu as perdu !',
    'commute.idea':
      'Prévois d’abord toute la somme : quels trajets de {speeds} miles font exactement **{miles}** ? Le plus rapide qui ne dépasse pas peut te bloquer : essaie chacun, et vois si le reste est encore faisable.',
    'commute.hint.take-bus': 'Prends le **Bus**.',
    'commute.hint.take-subway': 'Prends le **Métro**.',
    'commute.hint.take-jetpack': 'Prends le **Jetpack**.',
    'commute.hint.arrives': 'Il s’arrête pile au campus.',
    'commute.hint.sum': 'Pour t’arrêter pile au campus avec le moins de trajets : {sum}.',
    'commute.hint.lost':
      'Aucune suite de trajets ne fait exactement {miles, plural, one {# mile} other {# miles}} en {turns, plural, one {# tour} other {# tours}} : tu ne peux plus gagner. Finis la partie, et Corrigé montrera où elle t’a échappé.',
    'commute.the-bus': 'Le Bus',
    'commute.the-subway': 'Le Métro',
    'commute.the-jetpack': 'Le Jetpack',
    'commute.review.shortest': 'Tu as pris un chemin optimal.',
    'commute.review.still-there':
      'La partie s’est arrêtée avant la fin. Tu pouvais encore atteindre le campus avec les tours restants.',
    'commute.review.missed-par':
      'Tu as gagné, mais **le par t’a échappé au tour {turn}.** {ride} laissait {miles, plural, one {# mile} other {# miles}} à faire, ce qui a pris plus de trajets que nécessaire.',
    'commute.review.overshot':
      '**La victoire t’a échappé au tour {turn}.** {ride} a dépassé le campus de {miles, plural, one {# mile} other {# miles}}.',
    'commute.review.no-turn-left':
      '**La victoire t’a échappé au tour {turn}.** {ride} laissait {miles, plural, one {# mile} other {# miles}} à faire, sans aucun tour restant.',
    'commute.review.stranded':
      '**La victoire t’a échappé au tour {turn}.** {ride} laissait {miles, plural, one {# mile} other {# miles}} à faire, et aucune suite de trajets n’y arrive en {turns, plural, one {# tour} other {# tours}}.',
    'commute.review.yours': 'Tes trajets : {sum}',
    'commute.review.greedy':
      'Toujours prendre le trajet le plus rapide qui ne dépasse pas échoue ici : il reste {miles, plural, one {# mile} other {# miles}}. Prévois d’abord toute la somme.',
    'hunt.rules': 'Arrête-toi sur le trésor caché. Chaque coup donne sa distance.',
    'hunt.rules-rounded': 'Arrête-toi sur le trésor caché. Chaque coup donne sa distance, arrondie.',
    'hunt.axes': 'Le nord augmente y, l’est augmente x, de 1 à {size}.',
    'hunt.explorer': 'Position : {point}',
    'hunt.distance': 'Distance : {distance}',
    'hunt.you-are-at': 'Tu es en {point}.',
    'hunt.clue': '{point} à {distance}',
    'hunt.warmer': '🔥 tu chauffes',
    'hunt.colder': '🧊 tu refroidis',
    'hunt.same': 'pareil',
    'hunt.the-treasure': '⭐ le trésor',
    'hunt.found': 'Tu as trouvé le trésor en {count, plural, one {# coup} other {# coups}} !',
    'hunt.treasure-was': 'Le trésor était en **{treasure}**.',
    'hunt.circles':
      'Chaque distance place le trésor sur un cercle autour de toi : le trésor est donc là où les cercles se coupent.',
    'hunt.idea.first':
      'Chaque distance place le trésor sur un cercle autour de toi. Deux cercles se coupent en général en deux points, un de chaque côté de la droite qui relie tes arrêts. Alors **va d’abord à un bord, puis longe ce bord.** L’un des deux points sort ainsi du terrain, et l’autre est le trésor.',
    'hunt.idea.circles': 'Le trésor est sur chacun de ces cercles :',
    'hunt.idea.rings': 'Le trésor est à un demi-pas au plus de chacun de ces cercles :',
    'hunt.idea.circle': 'centre {point}, rayon {radius}',
    'hunt.idea.subtract':
      '**Une seule case convient** : arrête de chercher et calcule-la. Écris deux des cercles sous la forme (x−a)² + (y−b)² = r², où (a, b) est le centre et r le rayon. Soustrais une équation de l’autre : x² et y² s’annulent. Une fois connue, la case est à deux coups au plus.',
    'hunt.idea.fixed':
      '**Une seule case convient** : arrête de chercher. Trouve les entiers x et y qui vérifient tous les indices. Il faut ensuite au plus un coup pour x et un pour y.',
    'hunt.idea.first-rounded':
      'Dans ce niveau, les distances sont arrondies : il te faudra souvent un troisième indice.',
    'hunt.idea.tell-apart':
      'Choisis un arrêt d’où ces cases sont à des distances différentes, pour que son indice les départage.',
    'hunt.idea.mirror':
      'Tous tes arrêts sont sur une même droite, et ces deux cases sont symétriques par rapport à elle. Quitte cette droite, et l’indice suivant les départagera.',
    'hunt.these-fit': '{count} cases vérifient tes indices : {cells}.',
    'hunt.many-fit': '{count} cases vérifient tes indices.',
    'hunt.hint.finds': 'Seule {cell} vérifie tous tes indices : ce coup trouve le trésor.',
    'hunt.hint.walk': 'Seule {cell} vérifie tous tes indices. Vas-y : un coup pour x, un pour y.',
    'hunt.hint.edge':
      'Une distance place le trésor sur un cercle autour de toi, et au bord une bonne part de ce cercle sort du terrain. {count} cases sont possibles ; après ce coup, il en restera au plus {after}.',
    'hunt.hint.settles': 'De là, chacune est à une distance différente : après ce coup, il n’en restera qu’une.',
    'hunt.hint.narrows': 'De là, la distance en écartera certaines : après ce coup, il en restera au plus {after}.',
    'hunt.review.cells-left': 'Cases possibles après chaque indice :',
    'hunt.review.start': 'Départ',
    'hunt.review.unlisted': '{count, plural, one {# autre indice non affiché} other {# autres indices non affichés}}.',
    'hunt.review.fixed': 'Après le coup {move}, seule **{treasure}** vérifiait tous les indices, à deux coups au plus.',
    'hunt.review.lucky':
      'Tu as trouvé le trésor sans aucun indice : c’est de la chance. Chaque distance le place sur un cercle autour de toi : il est donc là où les cercles se coupent.',
    'hunt.review.one-circle': 'Un indice donne un cercle, et il en faut deux pour le calcul.',
    'hunt.review.rounded':
      'Une distance arrondie donne un anneau au lieu d’un cercle exact : il n’y a pas d’équation à résoudre. Le trésor est sur une case commune à tous les anneaux.',
    'hunt.review.left': 'Tes indices laissaient {count, plural, one {# case} other {# cases}} : {cells}.',
    'hunt.review.better-stop':
      '**Avec un pari chanceux, tu aurais battu le par.** Ton premier indice laissait {possible} cases possibles. Un deuxième arrêt en {point} permet de gagner sous le par pour {chances} d’entre elles, et le hasard a mis le trésor sur {chances, plural, one {celle-là} other {l’une de celles-là}}. Ton deuxième arrêt le permettait pour {own, plural, =0 {aucune} other {#}}. Pour augmenter tes chances, arrête-toi sur la ligne ou la colonne de plusieurs cases possibles.',
    'hunt.review.go-at-once':
      '**Un deuxième arrêt en {point} t’aurait épargné un coup.** Une seule case vérifiait ton premier indice : tu pouvais y aller directement.',
    'hunt.algebra.circles': 'Écris chaque indice comme un cercle autour de son arrêt :',
    'hunt.algebra.subtract':
      'Soustrais la seconde équation de la première. Les termes en {across} sont égaux et s’annulent :',
    'hunt.algebra.substitute': 'Reporte cette valeur de {along} dans le premier cercle :',
    'hunt.algebra.outside': '{point} est hors du terrain.',
    'hunt.algebra.start': '{point} est le départ, où le trésor n’est jamais.',
    'hunt.algebra.by-clue': '{point} ne vérifie pas l’indice {clue}.',
    'hunt.algebra.answer': 'Donc **{x}** et **{y}**.',
    'hunt.algebra.squares':
      'Pour calculer où est le trésor, élève les deux premières distances au carré. Leurs carrés exacts sont entiers, donc arrondis :',
    'hunt.algebra.expand': 'Développe les deux parenthèses :',
    'hunt.algebra.solve': 'Quand tu les soustrais, {along}² s’annule aussi :',
    'hunt.algebra.crossings': 'Les cercles se coupent en {other} et {point}.',
    'hunt.algebra.both-fit': 'Ces deux points vérifient tous tes indices.',
    'hunt.picture.circles':
      'Le terrain, avec x vers l’est et y vers le nord, et un cercle autour de chacun de tes arrêts, comme dans le texte. Le trésor n’est pas montré.',
    'hunt.picture.field':
      'Le terrain, avec x vers l’est et y vers le nord. Le départ est en {start}, et le trésor est une étoile en {treasure}.',
    'hunt.picture.path':
      'Ton chemin numéroté s’arrête en {stops}. Chaque indice est un cercle autour de son arrêt, et les cercles se coupent sur le trésor.',
    'map.rules-classic': 'Crée une carte, places-y le trésor X et fais-le glisser.',
    'map.rules': 'Amène X sur le drapeau F. Un coup peut être long, mais pas franchir un rocher.',
    'map.rules-tour':
      'Prends les quatre drapeaux F, dans n’importe quel ordre, en t’y arrêtant ou en passant dessus. Un coup peut être long, mais pas franchir un rocher.',
    'map.axes': 'Le nord diminue la ligne, l’est augmente la colonne.',
    'map.ask-size': 'Choisis une taille de carte de 5 à 9 :',
    'map.press-size': 'Appuie sur le nombre.',
    'map.size-set': 'Taille de la carte : {size}.',
    'map.does-not-fit': 'Ce que tu as donné ne tient pas dans cette taille.',
    'map.ask-place': '**Où est le trésor ?** Lignes et colonnes vont de 0 à {last}.',
    'map.placed': 'Trésor placé ligne {row}, colonne {column}.',
    'map.x-is-at': 'X est ligne {row}, colonne {column}.',
    'map.flag-is-at': 'Drapeau : ligne {row}, colonne {column}.',
    'map.a-flag-is-at': 'Un drapeau : ligne {row}, colonne {column}.',
    'map.flags-left': 'Il reste {count, plural, one {# drapeau} other {# drapeaux}}',
    'map.reached': 'Tu as atteint le drapeau en {count, plural, one {# coup} other {# coups}} !',
    'map.collected': 'Tu as pris tous les drapeaux en {count, plural, one {# coup} other {# coups}} !',
    'map.corners':
      'Un coup long ne coûte pas plus qu’un court : le meilleur chemin a le moins de virages, pas le moins de pas.',
    'map.idea':
      'D’ici, il faut {count} coups. Pars de la fin : trouve les cases qui voient le drapeau en ligne droite, puis celles qui voient l’une d’elles, jusqu’à atteindre X.',
    'map.idea.in-sight':
      'D’ici, un coup suffit : il peut être aussi long que tu veux. Compte les cases de X au drapeau.',
    'map.idea.trap':
      '**Ici, foncer vers le drapeau est un piège.** Le chemin le plus court fait {steps} pas, mais coûte {moves} coups. Un détour n’en coûte que {fewest}.',
    'map.hint.clear': 'Il n’y a rien entre X et le drapeau.',
    'map.hint.corner':
      'Avance de **{move}**, jusqu’à la ligne {row}, colonne {column}. De là, le drapeau est à {count, plural, one {# coup} other {# coups}}, et aucun autre coup n’en laisse moins.',
    'map.review.yours': 'Ton chemin, {count, plural, one {# coup} other {# coups}}',
    'map.review.shortest': 'Un chemin dans le par, {count, plural, one {# coup} other {# coups}}',
    'map.review.at-par': 'Tu as fait le par : aucun chemin ne prend moins de coups.',
    'map.review.key': 'X départ · \\* chemin · F drapeau · # rocher',
    'map.review.on-course': 'La partie s’est arrêtée avant la fin. Tu pouvais encore faire le par depuis ta position.',
    'map.review.two-moves': 'Les coups {first} et {last}',
    'map.review.many-moves': 'Les coups {first} à {last}',
    'map.review.split': '{moves} allaient dans le même sens. Un seul coup, **{move}**, fait la même chose.',
    'map.review.turned-back':
      '{moves} faisaient un aller-retour sur la même ligne. Un seul coup, **{move}**, fait la même chose.',
    'map.review.nowhere': '{moves} te ramenaient au même endroit : tu pouvais t’en passer.',
    'map.review.wrong-turn':
      'Ton chemin va de la ligne {row}, colonne {column}, à la ligne {toRow}, colonne {toColumn}, et aucun chemin dans le par ne fait cela. À la ligne {row}, colonne {column}, il valait mieux jouer **{better}**.',
    'map.review.trap':
      'Cette carte cache un piège. Le chemin le plus court vers le drapeau fait {steps} pas, mais ses virages le portent à {moves} coups. Un détour n’en coûte que {fewest}.',
    'map.rocks-in-row':
      'La ligne {row} a {count, plural, one {un rocher en colonne} other {des rochers en colonnes}} {columns}.',
    'map.tour.idea':
      '**L’ordre compte :** le drapeau le plus proche n’est pas toujours le meilleur à prendre. Et un coup peut prendre deux drapeaux, s’ils sont sur une même ligne dégagée. Prévois donc tout le chemin, et où chaque coup doit s’arrêter.',
    'map.tour.last-flag':
      'Il reste un drapeau. Un coup long coûte autant qu’un court : cherche donc le chemin qui a le moins de virages.',
    'map.tour.moves-needed': 'D’ici, le meilleur chemin prend {count, plural, one {# coup} other {# coups}}.',
    'map.tour.hint':
      'Avance de **{move}**. Il te faudra ensuite {count, plural, one {# coup} other {# coups}}, et aucun autre coup n’en laisse moins.',
    'map.tour.hint-last': 'Avance de **{move}**. Il ne restera aucun drapeau sur la carte.',
    'map.tour.slipped':
      '**Le par t’a échappé au coup {number}.** Tu as joué {taken}, et il fallait un autre coup, par exemple **{better}**.',
    'map.tour.trap':
      'Cette carte a un piège : viser toujours le drapeau qui demande le moins de coups ne permet pas de faire le par.',
    'map.tour.key': 'X départ · \\* chemin · 1 à 4 drapeaux, dans l’ordre de prise · # rocher',
    'round.of': 'Manche {round} sur {rounds}',
    'round.name': 'Manche {round}, {game}',
    'round.ends': 'fin {when}',
    'round.alias': 'Pseudo : {alias}',
    'round.your-id': 'Ton ID : {id}',
    'round.score': 'Score : {score} sur 100',
    'round.review-earlier': 'Corrigé d’une manche précédente',
    'round.in-contest': '{name}',
    'round.unfinished-rounds': 'Les manches que tu n’as pas finies valent 0.',
    'daily.name': 'Défi du jour {name}',
    'daily.tie-rule': 'À score et coups égaux, le temps départage.',
    'daily.next': 'Le prochain défi du jour ouvre {when}.',
    'daily.rank-today': 'Rang {rank} sur {players} aujourd’hui',
    'daily.rank-that-day': 'Rang {rank} sur {players} ce jour-là',
    'daily.post': 'Voici le classement d’hier. Appuie sur **Jouer** pour le défi d’aujourd’hui.',
    'daily.still-open': 'Ce défi ferme {when}, et les résultats tardifs comptent encore.',
    'daily.posting-announced':
      'Dès demain, je publierai ici à {time} le classement du `/daily` de la veille, si quelqu’un de ce serveur a joué.',
    'daily.posting-started': 'Je publie désormais chaque jour le classement du défi dans ce salon.',
    'daily.posting-stopped': 'Je ne publie plus le classement du défi dans ce salon.',
    'share.unseen':
      'Discord a refusé de l’afficher dans le salon : rien n’a été partagé. Réessaie, ici ou dans un autre salon.',
    'share.title': 'Défi du jour Wayfinder {date}',
    'share.solved': '{count, plural, one {# coup} other {# coups}} (par : {par})',
    'contest.standard-name': 'Concours {date}',
    'contest.whole-term': 'all (ce salon et ses fils)',
    'card.format': '{count, plural, one {# manche} other {# manches}} : {games}',
    'card.expert-map': 'Expert pour la Carte, sinon Difficile',
    'card.opens': 'Ouvre le {when}',
    'card.ends': 'Se termine le {when}',
    'card.ended': 'Terminé le {when}',
    'card.how':
      'Appuie sur **Jouer** pour recevoir tes propres énigmes, visibles de toi uniquement. Le score est sur 100, et moins de coups rapportent plus. À score égal, la personne la plus rapide passe devant.',
    'card.playing': '{count} en jeu',
    'card.played': '{count, plural, one {# a joué} other {# ont joué}}',
    'card.finished': '{count, plural, one {# a fini} other {# ont fini}}',
    'card.progress': '{done, plural, one {# manche} other {# manches}} sur {rounds}',
    'card.teams': 'Équipes',
    'card.aliases': 'Les noms sont des pseudos',
    'card.board-back': 'Plateau perdu ? Tape /play',
    'card.own-result': 'Appuie sur Jouer pour voir ton résultat',
    'card.cancelled': 'Ce concours a été annulé, et ses scores ne comptent pas.',
    'card.nameless-player': 'Personne {number}',
    'card.nameless-contest': 'Concours',
    'results.title': '🏆 Résultats définitifs',
    'results.rounds': 'Manches',
    'results.round': '{round} : résolue par {solved} sur {players}, dont {atPar} dans le par ou mieux',
    'results.nobody-scored': 'Personne n’a marqué.',
    'results.nobody-played': 'Personne n’a joué.',
    'results.withdrawn': 'Les résultats de **{name}** sont retirés.',
    'rank.title': 'Ton rang : {rank} sur {players}',
    'rank.alias': 'Au classement, tu es **{alias}**.',
    'team.Red': 'Équipe rouge',
    'team.Blue': 'Équipe bleue',
    'team.Green': 'Équipe verte',
    'team.Yellow': 'Équipe jaune',
    'team.Purple': 'Équipe violette',
    'team.Orange': 'Équipe orange',
    'team.Brown': 'Équipe marron',
    'team.White': 'Équipe blanche',
    alias: '{animal} {quality}',
    'alias.qualities':
      'Agile, Aimable, Alerte, Athlétique, Brave, Calme, Cosmique, Drôle, Dynamique, Énergique, Espiègle, Fantastique, Fidèle, Formidable, Habile, Héroïque, Intrépide, Libre, Lucide, Magique, Magnifique, Noble, Optimiste, Paisible, Polaire, Rapide, Sage, Sincère, Solaire, Stellaire, Sympathique, Tenace',
    'alias.animals':
      'Aigle, Alpaga, Bison, Castor, Chamois, Colibri, Condor, Cygne, Dauphin, Écureuil, Faucon, Gecko, Hérisson, Héron, Hibou, Ibis, Jaguar, Kiwi, Koala, Lièvre, Loutre, Lynx, Macareux, Mésange, Narval, Ocelot, Panda, Panthère, Renard, Tigre, Toucan, Wombat',
    'race.name': 'Course',
    'race.how':
      'Appuie sur **Jouer**. Tout le monde a les mêmes énigmes. Résous-les en un minimum de coups : le temps ne sert qu’à départager.',
    'and-more': 'et {count} de plus',
    'race.last-call': 'Tout le monde a fini. Dernières secondes pour participer !',
    'race.results': '🏆 Résultats de la course',
    'race.points-by-round': 'Un score est la moyenne des points des manches, indiqués entre parenthèses.',
    'race.rematch-running': 'Une revanche a déjà commencé.',
    'race.unseen':
      'Discord n’affiche pas ma réponse dans le salon : personne d’autre ne verrait une course ici. Utilise `/race` dans un salon qui autorise les applications, ou un groupe privé.',
    'race.so-far': '🏁 Classement provisoire',
    'race.awaited': 'Encore en jeu : {players}',
    'race.how-it-ends':
      'La course s’arrête quand tout le monde a fini, et au plus tard {when}. Si personne ne joue pendant une minute, quiconque a fini peut l’arrêter.',
    'race.alone':
      'Personne d’autre n’a encore rejoint la course. Elle reste ouverte, et s’arrête au plus tard {when}. Quand tu as fini, **Finir la course** l’arrête plus tôt : aussitôt si tu l’as lancée, sinon une minute après ton dernier coup.',
    'race.confirm-end': 'Finir la course maintenant ? Chaque manche inachevée vaudra 0.',
    'host.opened': '**{name}** est ouvert. Il se termine le {ends}.',
    'host.scheduled': '**{name}** ouvre le {opens}. Il se termine le {ends}.',
    'host.zone':
      'Ici, les heures sont lues dans le fuseau {zone}. Discord les affiche à chaque personne dans son propre fuseau.',
    'host.card-queued': 'La fiche avec le bouton Jouer sera publiée à la fin de **{name}**.',
    'host.factor':
      '**{player}** a désormais {factor, number} fois le temps de la classe. Cela vaut dans ce salon et ses fils, pour tout concours non terminé ou à venir. Cette personne n’est pas prévenue : dis-le-lui.',
    'host.no-factor':
      '**{player}** n’a pas de temps en plus permanent dans ce salon et ses fils. Le temps donné par `/contest extend` est conservé.',
    'host.factor-applies': 'Cela inclut {contests}.',
    'host.what-next': '`/contest status` montre la classe, et `/contest export` donne les résultats.',
    'host.card-pending':
      'Je n’ai pas encore pu publier la fiche du concours, et je continue d’essayer. Les élèves peuvent entrer sans elle avec `/play`.',
    'host.ended': '**{name}** est terminé pour tout le monde.',
    'host.confirm-cancel':
      'Annuler **{name}** ? Ses scores ne compteront nulle part et ne pourront pas être exportés. C’est définitif.',
    'host.cancelled': '**{name}** est annulé.',
    'host.extended': '**{name}** se termine désormais le {when}.',
    'host.deadlines-later':
      'L’échéance propre de {count, plural, one {# élève} other {# élèves}} avec du temps en plus recule aussi. `/contest status` les affiche.',
    'host.time-for-all':
      'Toute la classe peut maintenant jouer à **{name}** jusqu’au {when}, même sans l’avoir rejoint. Personne n’est prévenu : dis-leur de taper `/play` dans ce salon.',
    'host.time-for-all.terms':
      'Personne ne rejoue une manche finie, et qui a une échéance propre plus tardive la garde. Les résultats publiés ne changent pas, et `/contest export` aura les nouveaux scores.',
    'host.extra-time':
      '**{player}** peut jouer à **{name}** jusqu’au {when}. Cette personne n’est pas prévenue : dis-lui de taper `/play` dans ce salon.',
    'host.extra-time-unused':
      '**{player}** a fini toutes les manches de **{name}**. Son échéance est désormais le {when}, ce qui ne compte qu’après `/contest retry`.',
    'host.reviewed-round':
      '⚠️ Cette personne a manqué de temps à la manche {round} et a vu la solution : la manche reste à 0. `/contest retry` lui donne une nouvelle énigme.',
    'host.reviewed-rounds':
      '⚠️ {count, plural, one {# élève a} other {# élèves ont}} vu la solution d’une manche dont le temps était écoulé : elle reste à 0. `/contest retry` donne une nouvelle énigme.',
    'host.confirm-retry':
      '**{player}** a {points, plural, one {# point} other {# points}} à la manche {round} de **{name}**. Un nouvel essai efface ce résultat, et la manche vaut 0 tant qu’elle n’est pas rejouée.',
    'host.retried':
      '**{player}** reçoit une nouvelle énigme pour la manche {round} de **{name}**. L’export signale ce nouvel essai.',
    'host.erased': 'Son résultat de {points, plural, one {# point} other {# points}} à cette manche est effacé.',
    'host.needs-time':
      '⚠️ Son temps est écoulé, il lui en faut donc aussi pour jouer. Utilise `/contest extend` avec son nom dans `player` et **{name}** dans `contest`.',
    'host.removed':
      '**{player}** ne figure plus dans **{name}** ni dans ses exports. Pour annuler ce retrait, relance `/contest remove` avec `undo`.',
    'host.restored': '**{player}** est de retour dans **{name}**, avec ses manches déjà jouées.',
    'host.id-set': 'L’ID de **{player}** est désormais **{id}**, pour tout le semestre.',
    'host.confirm-same-student':
      '**{other}** a aussi l’ID **{id}** ce semestre. **{player}** et **{other}** sont-ils la même personne ? Si oui, ils forment une seule ligne, avec le meilleur résultat de chaque concours. Sinon, donne un autre ID à l’un des deux avec `/contest student-id`. D’ici là, les fichiers pour Canvas et Moodle omettent les deux.',
    'host.same-student':
      'Les deux comptes sont désormais une seule personne, avec l’ID **{id}**. Pour annuler, donne un autre ID à l’un d’eux avec `/contest student-id`.',
    'host.different-students':
      'Ce sont toujours deux personnes. Donne un autre ID à l’une d’elles avec `/contest student-id`, car les fichiers pour Canvas et Moodle omettent les comptes qui en partagent un.',
    'host.repeated': 'J’ai programmé {count} concours, un par semaine. Voici le premier et le dernier :',
    'host.teams': '{count} équipes',
    'host.asks-login': 'Demande l’identifiant d’établissement',
    'host.asks-email': 'Demande l’e-mail d’établissement',
    'host.can-edit':
      '`/contest status` montre tout ce qui est programmé, et `/contest edit` modifie un concours jusqu’à son ouverture.',
    'host.edited': 'J’ai modifié **{name}**. Ce changement n’est pas annoncé à la classe.',
    'host.renamed': '**{old}** s’appelle désormais **{name}**.',
    'host.class-ended':
      '**{name}** est terminé pour la classe. {count, plural, one {# élève a du temps en plus et peut} other {# élèves ont du temps en plus et peuvent}} encore jouer. Pour mettre fin à ce temps aussi, relance `/contest end`.',
    'host.deadlines-earlier':
      'Leurs échéances propres ont avancé avec celle de la classe, et `/contest status` les affiche.',
    'host.stranded-retries':
      '⚠️ {count, plural, one {# élève a} other {# élèves ont}} un nouvel essai inachevé et plus de temps pour le jouer : cette manche vaut 0. `/contest extend` avec `player` redonne du temps.',
    'host.unplayed-retries': '⚠️ {count, plural, one {# élève a} other {# élèves ont}} un nouvel essai encore inachevé.',
    'host.confirm-end':
      '**{name}** est déjà terminé pour la classe. Mettre aussi fin au temps en plus de {count, plural, one {# élève} other {# élèves}} ({students}) ? Les manches non finies vaudront 0.',
    'host.confirm-end-for-all':
      '**{name}** est terminé, mais toute la classe a reçu du temps en plus. Mettre fin maintenant au temps de tout le monde ? Les manches inachevées vaudront 0.',
    'host.end-other': '**{name}** a ouvert depuis. Pour terminer plutôt ce concours, choisis-le avec `contest`.',
    'host.after-end': '`/contest debrief` montre son bilan pour la classe, et `/contest export` donne ses résultats.',
    'host.extra-time-over':
      '**{player}** n’a plus de temps dans **{name}** : son échéance est désormais le {when}. Ses manches finies comptent toujours.',
    'host.player-score-falls': 'Le concours est encore ouvert, donc la classe verra son score baisser sur la fiche.',
    'host.team-score-falls':
      'Le concours est encore ouvert, donc la classe verra le score de son équipe baisser sur la fiche.',
    'permission.ViewChannel': 'Voir le salon',
    'permission.SendMessages': 'Envoyer des messages',
    'permission.SendMessagesInThreads': 'Envoyer des messages dans les fils',
    'permission.EmbedLinks': 'Intégrer des liens',
    'permission.AttachFiles': 'Joindre des fichiers',

    'term.begun':
      'Un nouveau semestre a commencé dans ce salon et ses fils publics. Un fil privé a son propre semestre.',
    'term.begun-in-thread': 'Un nouveau semestre a commencé dans ce fil privé.',
    'term.earlier-contests':
      'Le fichier contient les résultats du dernier semestre. Les anciens concours ont quitté `contest:all`, l’état et le classement, et leurs noms sont libres. Ils ne sont pas supprimés : pour en exporter un, choisis-le avec sa date dans les suggestions de `contest`.',
    'term.extra-time-ended':
      'Le temps en plus permanent d’avant ce semestre a pris fin, aussi dans les fils privés du salon. Seul un concours qui y était ouvert le garde. Le fuseau horaire reste.',
    'term.extra-time-stays':
      'Le temps en plus permanent vaut pour tout le salon : il reste jusqu’à la fin du semestre du salon. Le fuseau horaire reste aussi.',
    'term.confirm-delete':
      'Supprimer les semestres passés, du {from} au {to} ? Cela efface {count, plural, one {# concours} other {# concours}} avec tous les résultats, ID d’élèves et temps en plus, **même les résultats non exportés**. Les messages publiés restent. C’est irréversible.',
    'term.deleted': 'Ces semestres sont supprimés, avec leurs concours, résultats, ID d’élèves et temps en plus.',
    'status.idle': '{count} sans coup récent',
    'status.playing': '{count} en jeu',
    'status.out-of-time': '{count} hors délai',
    'status.finished': '{count, plural, one {# a fini} other {# ont fini}}',
    'status.expected':
      '{count, plural, one {# a reçu du temps en plus mais n’a} other {# ont reçu du temps en plus mais n’ont}} pas rejoint le concours',
    'status.removed': '{count} hors concours',
    'status.with-extra-time': '{count} avec du temps en plus',
    'status.without-id': '{count} sans ID',
    'status.nobody': 'Personne n’a rejoint le concours.',
    'status.no-contest':
      'Il n’y a pas de concours dans ce salon. Si tes concours sont dans des fils, utilise `/contest status` là-bas.',
    'status.last-move': 'dernière activité {when}',
    'status.until': 'prolongé jusqu’au {when}',
    'status.time-for-all': 'Temps en plus pour tout le monde jusqu’au {when}',
    'status.ended-offline':
      '⚠️ Terminé pendant l’arrêt du bot : **{names}**. Pour rendre ce temps à la classe, utilise `/contest extend` avec ce nom dans `contest` et une valeur dans `duration`.',
    'status.no-id': 'sans ID',
    'status.is-removed': 'L’organisation a retiré cette personne du concours.',
    'status.unfinished': 'non finie',
    'status.round': '{round} : commencée par {begun}, résolue par {solved}, dont {atPar} dans le par ou mieux',
    'status.queued': 'Aussi prévus dans ce salon',
    'status.review-round': 'Corrigé d’une manche',
    'status.as-they-see-it': 'Le corrigé tel que le voit **{player}** :',
    'status.deadline': 'Échéance : {when}',
    'status.own-deadline': 'Échéance, avec du temps en plus : {when}',
    'status.not-joined': 'Cette personne n’a pas rejoint le concours.',
    'status.shared-id': '⚠️ Un autre compte a donné le même ID. Règle cela avec `/contest student-id`.',
    'status.shared-ids':
      '⚠️ {count, plural, one {# élève a} other {# élèves ont}} un ID qu’un autre compte a aussi donné : {students}. Les fichiers Canvas et Moodle l’omettent tant que ce n’est pas réglé avec `/contest student-id`.',
    'status.standing-time': 'Temps en plus à chaque concours',
    'status.factor': 'temps × {factor, number}',
    'debrief.title': '🎓 Bilan : {name}',
    'debrief.no-mistakes':
      '{count, plural, one {# personne a joué} other {# personnes ont joué}}, sans aucune des erreurs habituelles',
    'debrief.no-moves': 'Personne n’a joué de coup avant la fin du concours.',
    'debrief.unseen': 'Discord a refusé d’afficher le bilan dans le salon : il n’a pas été publié.',
    'debrief.mistake': 'Erreur : {mistake}',
    'debrief.other-mistake': 'Autre erreur : {mistake}.',
    'debrief.usual-mistake': 'Voici l’erreur la plus courante.',
    'debrief.question': 'Une question pour la classe',
    'debrief.commute.puzzle': 'Disons que le campus est à {miles} miles, avec des trajets de {speeds} miles.',
    'debrief.commute.greedy':
      'Le trajet le plus rapide laisse **{sum}** miles, et tous les trajets sont plus longs que cela.',
    'debrief.commute.overshot':
      '**{sum}** dépasse le campus de {miles} miles, alors qu’un second trajet plus court convenait.',
    'debrief.commute.idea': 'L’idée : la programmation dynamique',
    'debrief.commute.method':
      'Résous d’abord les distances plus courtes. Regarde ensuite ce que laisserait chaque premier trajet, et choisis le meilleur.',
    'debrief.commute.leaves': '{sum}, ce qui demande encore {count, plural, one {# trajet} other {# trajets}}',
    'debrief.commute.strands': '{sum}, qu’aucune somme de trajets ne donne',
    'debrief.commute.answer': 'Le mieux est donc **{sum}**.',
    'debrief.commute.question':
      'Avec des trajets de {speeds} miles, quelle est la plus grande distance impossible à parcourir exactement ?',
    'debrief.hunt.kept-searching':
      'Disons que deux indices ne laissent que {treasure}. Y aller à tâtons ({slow}) coûte **{count} coups, alors que 2 suffisent.**',
    'debrief.hunt.idea': 'L’idée : la trilatération',
    'debrief.hunt.method': 'Chaque distance place le trésor sur un cercle. Calcule où les cercles se coupent.',
    'debrief.hunt.clue':
      'Depuis {point}, il est à {distance}, ce qui laisse {count, plural, one {# case} other {# cases}}',
    'debrief.hunt.answer': 'Les cercles se coupent en **{treasure}** : avance donc de {moves}.',
    'debrief.hunt.question':
      'Deux cercles se coupent deux fois. Où est ici l’autre intersection, et pourquoi les indices pris au bord aident-ils ?',
    'debrief.hunt.picture':
      'Le terrain, avec un cercle autour de chacun des deux arrêts. Sur le terrain, ils ne se coupent qu’au trésor, {treasure}.',
    'debrief.map.walk': 'Ce chemin de X à F coûte **{count} coups** : {moves}.',
    'debrief.map.corners': 'Il a le moins de pas, mais chaque virage coûte un coup.',
    'debrief.map.idea': 'L’idée : le parcours en largeur',
    'debrief.map.method':
      'Écris 1 sur chaque case atteinte en un coup. Écris 2 sur chaque nouvelle case atteinte avec un coup de plus, et ainsi de suite.',
    'debrief.map.answer': 'La case du drapeau reçoit {count}, donc **{count} coups** suffisent : {moves}.',
    'debrief.map.question':
      'Une fois qu’une case a son numéro, pourquoi aucun chemin ne peut-il l’atteindre en moins de coups ?',
    'mistake.greedy':
      '{count, plural, one {# sur {total} a pris} other {# sur {total} ont pris}} le trajet le plus rapide qui ne dépassait pas',
    'mistake.overshot':
      '{count, plural, one {# sur {total} a dépassé} other {# sur {total} ont dépassé}} le campus alors qu’un trajet convenait encore',
    'mistake.kept-searching':
      '{count, plural, one {# sur {total} a continué} other {# sur {total} ont continué}} à chercher alors que les indices situaient le trésor',
    'mistake.split-line':
      '{count, plural, one {# sur {total} a coupé} other {# sur {total} ont coupé}} une ligne droite en plusieurs coups',
    'mistake.turned-back':
      '{count, plural, one {# sur {total} a fait} other {# sur {total} ont fait}} demi-tour sur la même ligne',
    'mistake.extra-corners':
      '{count, plural, one {# sur {total} a choisi} other {# sur {total} ont choisi}} un chemin avec trop de virages',
    'export.all-contests': 'Tous les concours',
    'export.rows':
      'Le fichier compte {count, plural, one {# élève} other {# élèves}}. Qui n’est jamais entré n’a pas de ligne.',
    'export.not-open': 'Il n’y a pas encore de résultats, car ce concours ouvre {when}.',
    'export.points-canvas': 'Si le devoir existe déjà dans Canvas, il doit y valoir autant.',
    'export.points-moodle': 'La note maximale dans Moodle doit être la même.',
    'export.missing-id': 'Sans ID ({count}) :',
    'export.missing-id-left-out': 'Hors du fichier, sans ID ({count}) :',
    'export.absent': 'Sur la liste de classe, sans résultat ({count}) :',
    'export.strangers': 'Pas sur la liste de classe ({count}) :',
    'export.strangers-left-out': 'Hors du fichier, pas sur la liste de classe ({count}) :',
    'export.shared-id': 'Comptes ayant donné l’ID de la même personne ({count}) :',
    'export.shared-id.advice':
      'Avec `/contest student-id`, donne un autre ID au mauvais compte. Si les deux sont à la même personne, donne-leur le même ID et confirme.',
    'export.doubted-id':
      'Vérifie ces ID avant d’importer, car l’organisation les a corrigés dans un autre salon ou semestre ({count}) :',
    'export.shared-id-left-out': 'Hors du fichier, pour avoir donné l’ID de la même personne ({count}) :',
    'export.capitals': 'ID avec majuscules, que Canvas ne reconnaît qu’à la casse exacte ({count}) :',
    'export.changed-id': 'Avaient un autre ID plus tôt dans le semestre ({count}) :',
    'export.still-open': 'Encore en cours ({count}) :',
    'export.still-playing': 'Peuvent encore jouer, donc leur résultat peut changer ({count}) :',
    'export.nearest': '{player} ({id}, le plus proche : {nearest})',
    'export.roster-matches': 'Les personnes qui ont joué correspondent à la liste de classe.',
    'export.set-ids':
      'Définis un ID avec `/contest student-id`, puis exporte à nouveau. Le format `csv` liste tout le monde.',
    'export.fills':
      'Le fichier remplit des cellules vides de ton carnet de notes pour {count, plural, one {# élève} other {# élèves}} et ne change aucune note qui y figure. Importe-le avant de saisir d’autres notes dans ces colonnes.',
    'export.replaces':
      'Le fichier compte {count, plural, one {# élève} other {# élèves}}. L’importer remplace leurs notes pour ce concours, et celles de personne d’autre. Pour ne remplir que les cellules vides, joins l’export de ton carnet de notes dans `roster`.',
    'export.nothing-new': 'Il n’y a rien de nouveau à reporter dans ton carnet de notes, donc il n’y a pas de fichier.',
    'export.nothing-yet':
      'Aucune cellule de ton carnet de notes ne peut encore être remplie, il n’y a donc pas de fichier. En voici les raisons.',
    'export.wrong-format':
      'Ce fichier est un tableur, pas un fichier à importer. Pour remplir le carnet de notes {system} que tu as joint, exporte à nouveau avec `format:{format}`.',
    'export.no-rows': 'Le fichier ne compte aucun élève, donc l’importer ne change aucune note.',
    'export.worth': '**{name}** est noté sur {points, number}.',
    'export.heading': 'dans la colonne « {heading} »',
    'export.no-column': 'Concours sans colonne dans ton carnet de notes ({count}) :',
    'export.no-column.advice':
      'Ils sont laissés de côté, car je n’ajoute pas de colonne. Crée et publie un devoir de ce nom, exporte le carnet de notes entier, et joins-le à nouveau.',
    'export.ambiguous': 'Avec un ID qui correspond à plusieurs lignes de la liste de classe ({count}) :',
    'export.ambiguous-left-out':
      'Hors du fichier, avec un ID qui correspond à plusieurs lignes de la liste de classe ({count}) :',
    'export.unreachable':
      'Hors du fichier, car il identifie les élèves par « {heading} » et cette donnée leur manque ({count}) :',
    'export.rounded': 'ID de la liste de classe qu’Excel a arrondis ({count}) :',
    'export.rounded.advice':
      'Ils ne correspondent à personne. Télécharge à nouveau la liste et joins-la sans l’enregistrer dans Excel.',
    'export.rows-without-id': 'Sur la liste de classe, sans ID dans celle-ci ({count}) :',
    'export.kept': 'Notes conservées, bien que le résultat diffère ({count}) :',
    'export.kept.advice': 'Pour remplacer une note, saisis la nouvelle dans ton carnet de notes.',
    'export.kept-mark': '{player}, {name} : a {mark}, a obtenu {grade, number}',
    'export.still-playing-left-out': 'Pas encore de note, car ils peuvent encore jouer ({count}) :',
    'export.no-move': 'Pas de note, car ils sont entrés sans jouer un seul coup ({count}) :',
    'export.former-id': '{player} (maintenant {id}, avant {former})',

    'exercise.check': 'Vérifie ton programme',
    'exercise.how':
      'Appuie sur **Vérifier mon programme** et choisis ton fichier C ou C++. Fais-le après chaque petite étape. Le rapport, en anglais, n’est visible que par toi. Rien n’est gardé : ton prof ne reçoit donc pas ton fichier ainsi.',
    'exercise.unseen': 'Discord n’a pas montré l’exercice au salon, il n’a donc pas été publié.',
    'exercise.checking': '⏳ Je vérifie ton programme. Le rapport apparaîtra ici.',
    'exercise.waiting': '⏳ Ton programme attend son tour, avec environ {count} avant lui. Le rapport apparaîtra ici.',
    'exercise.unchecked':
      'Désolé, je n’ai pas pu vérifier ton programme cette fois. Cela ne dit rien de ton programme. Réessaie dans une minute.',
    'exercise.fix-first': 'À corriger d’abord : {check}',
    'exercise.rest-in-file': 'Le rapport complet est dans le fichier.',
    'exercise.rest-unshown':
      'Le rapport est plus long, mais je ne peux pas joindre de fichier ici. Corrige cette partie, puis vérifie à nouveau.',
    'exercise.key': '⬜ ne peut être vérifié qu’une fois un test précédent réussi',
    'leaderboard.own': 'Ton rang : **{rank} sur {players}**, avec un score de {score}',
    'leaderboard.streak': '🔥 série de {count}',
    'leaderboard.days': '{count, plural, one {# jour} other {# jours}}',
    'leaderboard.contests.title': '🏆 Classement des concours',
    'leaderboard.contests.empty':
      'Il n’y a pas encore de scores. Ils apparaissent à la fin d’un concours, sauf s’il était anonyme.',
    'leaderboard.contests.absent':
      'Tu n’y figures pas. Il additionne ce que chacun avait marqué à l’échéance de la classe.',
    'leaderboard.contests.scope':
      'Additionne les concours terminés de ce semestre dans ce salon et ses fils, sauf les anonymes.',
    'leaderboard.daily.title': '📅 Défi du {date}',
    'leaderboard.daily.empty': 'Personne n’a encore fini ce défi sur ce serveur.',
    'leaderboard.daily.absent':
      'Tu n’y figures pas. Finis ce `/daily` sur ce serveur, ou partage-le ici si tu l’as joué ailleurs.',
    'leaderboard.daily.scope': 'Le défi de ce jour-là (UTC), joué ou partagé sur ce serveur.',
    'leaderboard.yesterday': '👑 Victoire d’hier : **{players}**. Ce défi peut encore être joué, et ferme {when}.',
    'leaderboard.champion': '🏆 Titre de la semaine dernière : **{players}**',
    'leaderboard.week-leader': '👑 En tête cette semaine : **{players}**',
    'leaderboard.unseen': 'Discord n’a pas affiché le classement dans le salon : il n’a donc pas été publié.',
    'leaderboard.week.title': '📅 La semaine du lundi {date}',
    'leaderboard.week.empty': 'Personne n’a encore fini un défi de cette semaine sur ce serveur.',
    'leaderboard.week.absent':
      'Tu n’y figures pas. Finis un `/daily` sur ce serveur, ou partage-le ici si tu l’as joué ailleurs.',
    'leaderboard.week.scope':
      'Additionne les {days} meilleurs défis de chacun du lundi au dimanche (UTC), joués ou partagés sur ce serveur.',
    'stats.title': 'Tes statistiques',
    'stats.best-streak': 'Meilleure série : {count}',
    'stats.contests': '🏁 Concours disputés : {count}',
    'stats.races': '🏎️ Courses disputées : {entered} · gagnées : {won}',
    'stats.played': '{count, plural, one {# partie} other {# parties}}',
    'stats.won': '{count, plural, one {# victoire} other {# victoires}}',
    'stats.at-par': '{count} dans le par ou mieux',
    'stats.best': 'record : {count, plural, one {# coup} other {# coups}}',
    'stats.progress':
      '{count, plural, one {Score de la dernière partie : **{recent}**. Celle d’avant : {earlier}.} other {Score moyen des # dernières parties : **{recent}**. Les # d’avant : {earlier}.}}',
    'stats.practice':
      '{count, plural, one {# partie d’entraînement, non comptée} other {# parties d’entraînement, non comptées}}',
    'stats.nothing': 'Pas encore de partie à compter. Essaie `/{command}`.',
    'stats.what-counts':
      'Les manches des concours, des courses et des défis comptent aussi. Une partie est un entraînement, et ne compte pas, si tu as appuyé sur « Voir le coup » ou déjà joué l’énigme.',
    'stats.moves':
      '{count, plural, one {Dernière victoire : **{result}**.} other {Les # dernières victoires : **{result}** en moyenne.}}',
    'stats.moves-before': 'Avant : {result}.',
    'privacy.title': '🔒 Tes données',
    'privacy.intro': 'Wayfinder conserve ceci sous ton ID Discord. Il ne peut pas lire tes messages.',
    'privacy.games': 'Parties',
    'privacy.games.what':
      'Énigme, coups, résultat, temps et salon, pour reprendre une partie et pour `/stats`. Une partie libre non finie est effacée après {days} jours d’inactivité.',
    'privacy.contests': 'Concours',
    'privacy.contests.what':
      'Tes nom et nom d’utilisateur, pseudo, équipe, score et temps en plus, même permanent. Les personnes qui organisent un concours voient cela et les coups que tu y joues, même s’il est anonyme.',
    'privacy.student-id': 'ID d’élève',
    'privacy.student-id.what':
      'Seulement si un concours l’a demandé ou si l’organisation l’a défini. Il est gardé avec ton nom, un ancien ID si tu l’as changé, et l’éventuelle confirmation d’un second compte à toi. Les personnes qui organisent les concours de ce serveur le voient, pour reporter ton score au carnet de notes.',
    'privacy.races': 'Courses',
    'privacy.races.what':
      'Tes nom, nom d’utilisateur et score, et les courses que tu as lancées. La fiche d’une course montre ton nom, et les coups du trio de tête.',
    'privacy.dailies': 'Défis du jour',
    'privacy.dailies.what':
      'Tes scores, où tu les as partagés, et le serveur et le nom sous lesquels tu as joué, pour ta série et le classement de ce serveur, qui peut y être publié. Qui finit le même défi peut y voir tes coups.',
    'privacy.programs': 'Programmes',
    'privacy.programs.what':
      'Rien. Un fichier que tu donnes à `/exercise` est vérifié en mémoire, et ni lui ni son rapport ne sont gardés. Discord garde sa propre copie de l’envoi.',
    'privacy.downloaded': 'Voici tout ce qui est conservé sur toi. Le trésor d’une chasse non finie reste caché.',
    'privacy.delete-question': 'Supprimer toutes tes données ?',
    'privacy.delete-cost':
      'Tes parties, ta série, tes ID d’élève et tes scores de concours seront effacés, **même ceux que tes profs n’ont pas encore exportés**. C’est définitif.',
    'privacy.deleted': 'Tes données sont supprimées',
    'privacy.what-stays':
      'Ce qui reste :\n- Les résultats déjà publiés dans un salon, et les fichiers exportés par l’organisation.\n- Une empreinte (un hachage de ton ID Discord) pour chaque concours, course ou défi que tu as rejoint et qui pourrait encore se jouer, pour empêcher un second essai. Elle disparaît à leur fin ou, pour un concours, {days} jours après.\n- Tes points dans le total d’une équipe, sans nom, pour que son score ne change pas.',
    'operator.title': 'Qui gère ce bot',
    'operator.contact': 'Contact : {contact}',
    'operator.policy': 'Politique de confidentialité : {url}',
    'help.commute': 'Arrête-toi pile au campus, à 14 miles, en 4 tours de bus (2), métro (5) ou jetpack (10).',
    'help.hunt': 'Arrête-toi sur un trésor caché. Chaque coup donne sa distance. Le nord augmente y.',
    'help.map': 'Place X sur une carte et fais-le glisser. Le nord diminue la ligne.',
    'help.race': 'Les mêmes énigmes pour toi et ta bande',
    'help.daily': 'Les trois énigmes du jour, et une série',
    'help.exercise': 'Programme toi-même un des jeux, en C ou C++',
    'help.play': 'Rejoins le concours de ce salon',
    'help.stats': 'Tes statistiques',
    'help.leaderboard': 'Qui est en tête dans ce salon ou ce serveur',
    'help.privacy': 'Télécharge ou supprime tes données',
    'help.contest': 'Pour les profs',
    'help.levels': 'Niveaux et points',
    'help.levels.how':
      'Ajoute `level` à la commande d’un jeu pour une nouvelle énigme, et `private` pour masquer le plateau. Chaque énigme a un par : finis en autant de coups, ou moins, pour marquer 100 points. **Conseil** t’aide pendant la partie, et **Corrigé** explique une partie finie. Pour reprendre une partie en cours, tape sa commande sans option.',
    'help.more': 'Et aussi',
    'refusal.expired': 'Désolé, ce bouton a expiré. `/help` liste les commandes.',
    'refusal.unknown-session':
      'Cette partie n’est plus enregistrée. Retape sa commande pour en commencer une autre, ou pour revenir à ta manche en cours.',
    'refusal.not-yours': 'C’est la partie de quelqu’un d’autre : rien n’a changé.',
    'refusal.too-many-starts': 'Tu peux lancer {most} parties et courses par minute. Réessaie dans {seconds} s.',
    'refusal.no-contest':
      'Il n’y a pas de concours dans ce salon. L’organisation en lance un avec `/contest start`, et `/daily` est toujours ouvert.',
    'refusal.empty-term': 'Aucun concours n’a ouvert dans ce salon ou ses fils ce semestre.',
    'refusal.term-has-contest':
      '**{name}**, dans {channel}, est encore ouvert ou prévu, donc le semestre continue. Termine-le ou annule-le d’abord là-bas.',
    'refusal.term-has-extra-time':
      'Quelqu’un peut encore jouer à **{name}** avec du temps en plus, donc le semestre continue. Attends, ou mets fin à ce temps avec `/contest end` dans {channel}, avec **{name}** dans `contest`.',
    'refusal.earlier-term':
      '**{name}** appartient à un semestre passé, rien n’a donc changé. Tu peux encore le consulter et l’exporter.',
    'refusal.full': '**{name}** est complet : il a {most, number} places.',
    'refusal.removed':
      'L’organisation a retiré ta participation à **{name}**. Si c’est une erreur, elle peut la rétablir.',
    'refusal.no-rank': 'Tu n’as pas de rang dans **{name}**, car tu n’y as pas joué.',
    'refusal.id-locked': 'Seule l’organisation peut encore changer ton ID, avec `/contest student-id`.',
    'refusal.daily-over': 'Ce défi est terminé. `/daily` ouvre celui d’aujourd’hui.',
    'refusal.already-shared': 'Tu as déjà partagé ce défi du jour ici.',
    'refusal.attempt-spent': 'Tu y as déjà participé, puis tu as effacé tes données, et il n’y a pas de second essai.',
    'refusal.not-open-yet': '**{name}** n’est pas encore ouvert. Il ouvre le {when}.',
    'refusal.ended': '**{name}** a pris fin.',
    'refusal.cancelled': '**{name}** a été annulé, et ses scores ne comptent pas.',
    'refusal.bad-email': 'Ce n’est pas une adresse e-mail, comme nom@ecole.example. Rien n’a été enregistré.',
    'refusal.bad-login':
      'Ce n’est pas un identifiant : il commence par une lettre ou un chiffre et n’a pas d’espace, comme jdoe42. Rien n’a été enregistré.',
    'refusal.unknown-contest':
      'Ce salon n’a aucun concours de ce nom. Choisis-en un dans la liste qui s’affiche quand tu tapes.',
    'refusal.not-starter':
      'Pour l’instant, seule la personne qui a lancé cette course peut la finir. Quand tu auras fini, tu le pourras aussi, si personne ne joue pendant une minute.',
    'refusal.repeated': 'C’est déjà fait.',
    'refusal.name-reserved': 'Ce nom désigne tout le semestre dans `/contest export`. Choisis-en un autre.',
    'refusal.name-taken':
      'Ce salon a déjà un concours nommé **{name}**, donc rien n’a été enregistré. Choisis un autre nom.',
    'refusal.distant-namesake':
      'Ce semestre a un autre **{name}**, du {when}, à plus de {days} jours de celui-ci, donc rien n’a été enregistré. Les deux partageraient une colonne de notes. Pour une nouvelle classe, utilise d’abord `/contest new-term`. Sinon, choisis un autre nom.',
    'refusal.one-team': '`teams` : Il faut au moins 2 équipes, ou 0 pour aucune.',
    'refusal.end-before-opening':
      '**{name}** n’est pas encore ouvert et ne peut donc pas se terminer. Pour y renoncer, utilise `/contest cancel`.',
    'refusal.player-removed':
      'Cette personne a été retirée de **{name}**. Réintègre-la d’abord, avec `/contest remove` et `undo`.',
    'refusal.player-deleted':
      'Cette personne a supprimé ses données après avoir rejoint **{name}**, et n’a pas de second essai tant que la classe peut y jouer.',
    'refusal.extend-which':
      '**{ended}** est terminé et **{queued}** n’a pas encore ouvert, rien n’a donc changé. Renvoie la commande avec l’un des deux dans `contest`.',
    'refusal.not-entered': 'Cette personne n’a pas rejoint **{name}**.',
    'refusal.not-removed': 'Cette personne n’a pas été retirée de **{name}** : il n’y a rien à annuler.',
    'refusal.no-such-round': '**{name}** n’a que {rounds, plural, one {# manche} other {# manches}}.',
    'refusal.round-not-begun':
      'Cette personne n’a pas commencé la manche {round} de **{name}** : l’énigme sera nouvelle de toute façon.',
    'refusal.result-gone': 'Ce résultat n’existe déjà plus : rien n’a été effacé.',
    'refusal.result-not-stored': 'Cette manche n’est plus conservée.',
    'refusal.debrief-posted': 'Le bilan de **{name}** a déjà été publié.',
    'refusal.overlap':
      '**{name}** chevaucherait **{other}**, qui dure du {opens} au {ends}, donc rien n’a été enregistré. Un salon n’a qu’un concours à la fois. Choisis d’autres horaires, ou un autre salon ou fil.',
    'refusal.either-or': 'Donne `{one}` ou `{other}`, pas les deux.',
    'refusal.how-long': 'Donne `duration` pour le temps à ajouter, ou `closes` pour la nouvelle fin.',
    'refusal.not-later':
      '**{name}** se termine le {when}, et `closes` doit venir après. Pour le raccourcir, utilise `/contest edit` avant son ouverture, ou `/contest end` ensuite.',
    'refusal.no-zone':
      'Dans quel fuseau horaire est ta classe ? Relance la commande avec `timezone`, comme `Europe/Paris` ou `Toronto`. Je le retiendrai pour ce salon et ses fils.',
    'refusal.unknown-zone':
      '`timezone` : Je ne connais pas ce fuseau. Tape ton pays ou une grande ville proche, et choisis dans la liste.',
    'refusal.time-unreadable':
      '`{option}` : Je n’ai pas pu tout lire comme une date ou une heure. Essaie `14h30`, `demain 9h`, `vendredi 23h59` ou `5 mars 23h59`.',
    'refusal.time-ambiguous-date':
      '`{option}` : Cela peut désigner deux dates. Donne le jour et le nom du mois, comme `5 mars`.',
    'refusal.time-ambiguous-day':
      '`{option}` : Cela peut désigner deux jours différents. Ajoute la date, ou choisis-en un dans la liste qui apparaît pendant la saisie.',
    'refusal.time-wrong-weekday': '`{option}` : Cette date ne tombe pas ce jour de la semaine.',
    'refusal.time-past': '`{option}` : Cette heure est déjà passée dans le fuseau {zone}.',
    'refusal.time-skipped':
      '`{option}` : Un changement d’heure saute cette heure dans le fuseau {zone}. Choisis-en une autre.',
    'refusal.time-repeated':
      '`{option}` : Avec le changement d’heure, cette heure a lieu deux fois dans le fuseau {zone}. Choisis l’une des deux dans la liste qui s’affiche quand tu tapes.',
    'refusal.closes-first': '`closes` : Ce n’est pas après l’ouverture, qui a lieu le {when}.',
    'refusal.too-far':
      '**{name}** ouvrirait le {when}, donc rien n’a été enregistré. Un concours se programme au plus {days} jours à l’avance.',
    'refusal.lasts-too-long': 'C’est trop long : un concours dure au plus {days} jours.',
    'refusal.roster-too-big':
      '`roster` : Ce fichier dépasse {most} Mo. Seules ses colonnes d’ID et celles des concours sont utiles.',
    'refusal.roster-workbook': '`roster` : C’est un classeur. Enregistre-le en CSV, et joins ce fichier.',
    'refusal.roster-not-text':
      '`roster` : Je ne peux pas lire ce fichier comme un tableau. Enregistre-le en CSV (UTF-8), et joins-le.',
    'refusal.roster-no-id-column':
      '`roster` : Je n’ai trouvé aucune colonne d’identifiants, d’e-mails ou de numéros d’élève. Joins un export du carnet de notes, ou une liste avec un ID par ligne.',
    'refusal.roster-unreachable': '`roster` : Je n’ai pas pu récupérer ce fichier sur Discord. Joins-le à nouveau.',
    'refusal.unreadable-duration':
      '`{option}` : Je n’ai pas pu lire cela comme une durée. Essaie `90s`, `10 min`, `1h30` ou `2 jours`.',
    'refusal.too-short':
      '`{option}` : C’est trop court. Le minimum est de {seconds, plural, one {# seconde} other {# secondes}}.',
    'refusal.too-long': '`{option}` : C’est trop long. Le maximum est de {days} jours.',
    'refusal.level-or-layout':
      'Un niveau a sa propre carte. Donne soit `level`, soit `size`, `row` et `column`. Rien n’a changé.',
    'refusal.race-in-dm':
      'Personne d’autre ne peut voir une course dans ce MP. Utilise `/race` dans un salon de serveur ou un groupe privé.',
    'refusal.servers-only': 'Les concours ont lieu sur les serveurs qui ont ajouté Wayfinder.',
    'refusal.cannot-post':
      'Aucun concours n’a été lancé, car je ne peux pas publier sa fiche ici. Accorde-moi **{permissions}** dans ce salon, puis réessaie.',
    'refusal.mention-me':
      'Aucun concours n’a été lancé, car je ne peux pas publier sa fiche dans ce fil. S’il est privé, mentionne-moi dedans une fois, puis réessaie.',
    'refusal.cannot-attach':
      'Pour envoyer le fichier, il me faut **Joindre des fichiers** dans ce salon. Les résultats sont conservés.',
    'refusal.export-too-big': 'Ce fichier est trop gros pour Discord. Exporte les concours un par un.',
    'refusal.leaderboard-in-dm':
      'Les classements sont propres aux serveurs. Ici, `/stats` montre tes statistiques, et `/daily` prolonge ta série.',
    'refusal.download-in-dm':
      'Il me manque **Joindre des fichiers** dans ce salon. Utilise `/privacy` en MP avec moi, et je pourrai t’y envoyer le fichier.',
    'refusal.unknown-command': 'Désolé, je ne connais plus cette commande. `/help` liste celles qui existent.',
    'refusal.too-slow': 'Désolé, j’ai mis trop de temps à ouvrir la zone de texte. Rien n’a changé : réessaie.',
    'refusal.time-ambiguous-hour':
      '`{option}` : Cette heure peut être avant ou après midi. Écris par exemple `15:15` pour l’après-midi, ou `03:15` pour le matin.',
    'refusal.busy':
      'Trop de demandes sont en attente, je n’ai donc pas pu accepter celle-ci. Réessaie dans une minute.',
    'refusal.id-changed':
      'L’un des deux ID a changé depuis ma question, donc rien n’a été enregistré. Utilise à nouveau `/contest student-id`.',
    'refusal.term-needs-gradebook':
      'Un fichier de tout le semestre aurait des cellules vides, qui effacent des notes dans {system}. Exporte ton carnet de notes depuis {system} et joins-le dans `roster`, pour que je remplisse seulement ce qui manque. Ou exporte un concours à la fois, en le nommant dans `contest`.',
    'refusal.points-needed':
      'Je dois savoir ce que vaut **{name}** dans ton carnet de notes. Exporte à nouveau avec `points`, par exemple `points:10` pour un devoir noté sur 10.',
    'refusal.points-differ':
      'D’après ton carnet de notes, **{name}** vaut {stated, number}, mais `points` indique {points, number}. Omets `points`, ou modifie le devoir dans Canvas et joins un nouvel export.',
    'refusal.worth-nothing':
      'D’après ton carnet de notes, **{name}** vaut 0 point, et un import n’y change rien. Attribue ses points au devoir dans Canvas et joins un nouvel export.',
    'refusal.column-twice':
      '`roster` : Ce carnet de notes a plusieurs colonnes pour **{name}**. Supprime celles en trop du fichier, puis joins-le à nouveau.',
    'refusal.column-not-points':
      '`roster` : Ce carnet de notes n’affiche pas **{name}** en points. Exporte-le à nouveau depuis Moodle avec les notes en points, puis joins-le.',
    'refusal.roster-too-long':
      '`roster` : Ce fichier a plus de {most, number} lignes. Joins-en un qui ne contient que cette classe.',
    'refusal.roster-rounded':
      '`roster` : Excel a arrondi les ID de ce fichier, comme dans {example}. Télécharge-le à nouveau et joins-le sans l’enregistrer dans Excel.',
    'refusal.nothing-to-edit':
      'Ajoute les options à modifier, comme `opens`, `level` ou `name`. Les autres ne changent pas.',
    'refusal.edit-after-opening':
      '**{name}** a déjà ouvert : seul son `name` est modifiable, et rien n’a changé. Pour donner plus de temps, utilise `/contest extend`. Pour modifier un concours à venir, choisis-le avec `contest`.',
    'refusal.before-class-deadline':
      '`closes` : L’échéance d’une personne ne peut pas précéder celle de la classe. Pour **{name}**, c’est le {when}.',
    'refusal.extension-too-long':
      'C’est trop tard, donc rien n’a changé. La dernière échéance possible pour **{name}** est le {when} : {days} jours après maintenant, ou après l’échéance de la classe si elle est à venir.',
    'refusal.debrief-too-early':
      '**{name}** n’est pas encore terminé, et son bilan montre comment résoudre les jeux. Pour le terminer maintenant, utilise `/contest end`. Pour un concours précédent, donne son nom dans `contest`.',
    'refusal.race-not-abandoned':
      'Quelqu’un a joué il y a moins d’une minute. Si personne ne rejoue, tu pourras finir la course dans {seconds} s.',
    'refusal.race-gone': 'Cette course n’est plus enregistrée. `/race` en lance une nouvelle.',
    'refusal.race-over': 'La course s’est finie juste avant l’arrivée de ce coup, il ne compte donc pas.',
    'refusal.competition-gone': 'Ce concours ou cette course ne sont plus enregistrés.',
    'refusal.share-in-dm':
      'Personne d’autre ne voit ce message privé. Utilise `/daily` dans le salon d’un serveur et appuie sur **Partager**. Tu figureras aussi dans son classement.',
    'refusal.board-posted': 'Tu as déjà publié ce classement. `/leaderboard` t’en donne un à jour.',
    'refusal.exercise-posted': 'Tu as déjà publié cet exercice. `/exercise` t’en donne une nouvelle copie.',
    'refusal.exercise-other-game': '`{option}` ne vaut que pour `game:{game}`.',
    'refusal.exercise-distance': '`distance` : Donne un nombre entier de miles, de {min} à {max}.',
    'refusal.exercise-speeds': '`speeds` : Donne trois nombres entiers croissants de {min} à {max}, comme `3,4,9`.',
    'refusal.exercise-turns': '`turns` : Donne un nombre entier de {min} à {max}.',
    'refusal.exercise-start': '`start` : Donne un x et un y de {min} à {max}, comme `30,30`.',
    'refusal.exercise-cannot-win':
      'Avec ces nombres, personne ne peut gagner : aucune suite de trajets ne fait la distance dans ces tours. Les trois fins doivent être possibles.',
    'refusal.exercise-cannot-overshoot':
      'Avec ces nombres, personne ne peut dépasser le campus dans ces tours. Les trois fins doivent être possibles.',
    'refusal.exercise-cannot-fall-short':
      'Avec ces nombres, personne ne peut rester en deçà : même le bus arrive dans ces tours. Les trois fins doivent être possibles.',
    'refusal.not-source':
      '**{name}** n’est pas du code C ou C++. Choisis le fichier dans lequel tu écris, dont le nom finit par `.cpp` ou `.c`.',
    'refusal.only-headers': 'Il n’y a aucun fichier `.cpp` ou `.c` parmi ceux-là. Choisis-le avec ses en-têtes.',
    'refusal.too-many-sources': 'Cela fait {count} fichiers, et je peux en vérifier {most} au plus.',
    'refusal.source-too-large': 'Ton code fait {size, number} Ko, et je peux vérifier {most} Ko au plus.',
    'refusal.source-unreachable': 'Je n’ai pas pu récupérer ton fichier sur Discord. Choisis-le à nouveau.',
    'refusal.check-waiting': 'Ton dernier programme n’a pas encore son rapport. Attends-le, puis renvoie celui-ci.',
    'refusal.too-many-checks': 'Tu peux faire vérifier {most} programmes par minute. Réessaie dans {seconds} s.',
    'refusal.checks-busy':
      'Tant de programmes attendent que je ne pourrais pas vérifier le tien à temps. Réessaie dans quelques minutes.',
    'refusal.checks-off': 'La vérification des programmes est désactivée sur ce bot.',
    'refusal.not-moderator': 'Seule une personne qui peut gérer les messages de ce salon peut changer cela.',
    'refusal.daily-not-installed':
      'Je ne peux pas publier ici de moi-même, car ce serveur n’a pas ajouté Wayfinder. Une personne qui gère le serveur peut l’ajouter.',
    'refusal.daily-cannot-post':
      'Je ne peux pas publier ici. Accorde-moi **{permissions}** dans ce salon, puis réessaie.',
    'refusal.daily-no-access':
      'Discord ne me laisse pas publier ici. Vérifie mes permissions dans ce salon ou, dans un fil privé, mentionne-moi une fois. Puis réessaie.',
    'sorry.bug':
      'Désolé, j’ai eu un problème. Ta partie est intacte : réessaie, ou utilise sa commande pour réafficher le plateau.',
    'sorry.unsure':
      'J’ai perdu le contact avec ma base de données et j’ignore si c’est enregistré. Réessaie : aucun coup ne compte deux fois.',
    'sorry.move-not-saved': 'Le coup n’a pas été joué, car je n’ai pas pu l’enregistrer. Réessaie dans un instant.',
    'sorry.no-database': 'Je n’ai pas pu joindre ma base de données. Réessaie dans un instant.',
    'sorry.unsure-host':
      'J’ai perdu le contact avec ma base de données, et je ne sais pas si c’est enregistré. Regarde `/contest status` avant de recommencer, car un second `extend` ajouterait le temps deux fois.',
    'command.commute': 'Arrive pile au campus, en bus, métro et jetpack',
    'command.hunt': 'Trouve un trésor caché grâce à sa seule distance',
    'command.map': 'Place le trésor X sur une carte et fais-le glisser',
    'command.race': 'Fais la course avec ta bande sur les mêmes énigmes',
    'command.daily': 'Les trois énigmes du jour, les mêmes pour tout le monde : prolonge ta série',
    'command.exercise': 'Un exercice de programmation : écris toi-même un des jeux',
    'command.play': 'Rejoins le concours de ce salon, ou retrouve ton plateau',
    'command.stats': 'Tes statistiques et ta série, rien que pour toi',
    'command.leaderboard': 'Le total des concours de ce salon, ou les défis du jour de ce serveur',
    'command.privacy': 'Consulte, télécharge ou supprime ce qui est conservé sur toi',
    'command.help': 'Les règles et les commandes',
    'command.contest': 'Organise un concours dans ce salon et reporte ses résultats au carnet de notes',
    'command.contest.start': 'Lance un concours dans ce salon, maintenant ou plus tard, une fois ou chaque semaine',
    'command.contest.status': 'Vois qui joue, bloque ou a fini, et quels concours sont prévus',
    'command.contest.extra-time': 'Multiplie en privé le temps d’une personne dans tous les concours d’ici',
    'command.contest.end': 'Termine le concours maintenant. Qui a du temps en plus le garde',
    'command.contest.cancel': 'Annule un concours pour qu’il ne compte pas, après confirmation',
    'command.contest.extend': 'Ajoute du temps pour tout le monde, ou en privé pour une personne',
    'command.contest.retry': 'Donne à une personne une nouvelle énigme pour une manche',
    'command.contest.remove': 'Retire une personne du concours et de ses exports',
    'command.contest.student-id': 'Définis ou corrige l’ID qui désigne une personne dans ton carnet de notes',
    'command.contest.export': 'Télécharge les résultats pour un tableur, Canvas ou Moodle',
    'command.contest.edit': 'Modifie un concours pas encore ouvert, ou renomme un concours',
    'command.contest.debrief': 'Montre où la classe s’est trompée et l’idée qui aide, sans noms',
    'command.contest.new-term': 'Commencer un semestre dans ce salon, avec le tableur du précédent',
    'option.level': 'Repars de zéro : une nouvelle énigme avec un par, ou le jeu classique',
    'option.private': 'Affiche le plateau rien que pour toi',
    'option.size': 'Le nombre de lignes et de colonnes, de 5 à 9',
    'option.row': 'La ligne de X, à partir de 0',
    'option.column': 'La colonne de X, à partir de 0',
    'option.board': 'Quel classement (par défaut : contests, ou daily si ce salon n’a pas de concours)',
    'option.game': 'Le jeu de chaque manche (par défaut : mélange, les trois tour à tour)',
    'option.difficulty': 'La difficulté des énigmes (par défaut : facile)',
    'option.rounds': 'Le nombre de manches (par défaut : 3)',
    'option.duration': 'Sa durée, comme 90s, 1h30 ou 2 jours (par défaut : 15 min)',
    'option.opens-in': 'Le délai avant l’ouverture (par défaut : maintenant)',
    'option.opens': 'Quand il ouvre, comme 14h30, demain 9h ou 5 mars 14h',
    'option.closes': 'Quand il se termine, comme vendredi 23h59, au lieu de duration',
    'option.timezone': 'Le fuseau, la ville ou le pays de ta classe, retenu pour ce salon',
    'option.like': 'Copie les réglages d’un autre concours',
    'option.name': 'Son nom, et sa colonne dans le carnet de notes (par défaut : la date)',
    'option.teams': 'En combien d’équipes répartir la classe, ou 0 pour aucune',
    'option.anonymous': 'Affiche des pseudos au lieu des noms (par défaut : seulement avec ask-id)',
    'option.ask-id': 'Demande à chaque personne l’ID qui la désigne dans ton carnet de notes',
    'option.contest-ahead': 'Quel concours (par défaut : celui en cours ou le prochain)',
    'option.contest-back': 'Quel concours (par défaut : le dernier à avoir ouvert)',
    'option.contest-or-all': 'Quel concours, ou all pour tout le semestre (par défaut : le dernier à avoir ouvert)',
    'option.contest-for-id': 'Seulement si tu demandes identifiants et e-mails : un concours qui demande ce type d’ID',
    'option.player': 'L’élève',
    'option.only-player': 'Cette personne seulement, même avant son arrivée ou après la fin',
    'option.more-time': 'Le temps à ajouter, comme 5 min ou 1 jour',
    'option.new-end': 'La nouvelle fin, comme vendredi 23h59, au lieu de duration',
    'option.factor': '1.5 donne 50 % de temps en plus, 2 le double et 1 retire le temps en plus',
    'option.one-student': 'Affiche l’échéance, les manches et les coups de cette personne',
    'option.round': 'La manche à rejouer',
    'option.undo': 'Réintègre la personne, avec ses manches déjà jouées',
    'option.id': 'Son identifiant ou son e-mail',
    'option.format': 'À quoi sert le fichier (par défaut : csv)',
    'option.grade': 'Le score, ou la part de manches résolues (par défaut : score)',
    'option.points': 'Ce que vaut un résultat parfait dans ton carnet de notes (csv et excel : 100 par défaut)',
    'option.roster': 'Carnet de notes ou liste d’ID. Passe par Discord ; les colonnes d’ID et des concours suffisent',
    'option.repeat': 'Le répète chaque semaine, pendant ce nombre total de semaines',
    'option.contest-to-extend': 'Quel concours, même terminé (par défaut : celui qui est ouvert)',
    'option.exercise': 'Le jeu à programmer',
    'option.distance': 'Pour commute : les miles jusqu’au campus (par défaut : 14)',
    'option.speeds': 'Pour commute : les miles de chacun des trois transports (par défaut : 2,5,10)',
    'option.turns': 'Pour commute : le nombre de tours (par défaut : 4)',
    'option.one-step': 'Pour hunt : un coup est une simple direction, et fait un pas',
    'option.start': 'Pour hunt : le x et le y de départ (par défaut : 15,15)',
    'choice.mixed': 'mélange',
    'choice.contests': 'concours',
    'choice.daily': 'défi du jour',
    'choice.login': 'identifiant',
    'choice.email': 'e-mail',
    'choice.score': 'score',
    'choice.solved': 'manches résolues',
    'choice.week': 'semaine',
  },
};
