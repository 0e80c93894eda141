### Starting a game, and the levels.

## A new game

set-aside = Mettre de côté ta partie en cours ?
set-aside-stays = Elle reste dans « Parties », où tu pourras la reprendre.
set-aside-dial = Si tu es en train de la perdre, le niveau Sur mesure deviendra plus facile.
keep-playing-it = La continuer
will-not-count = Cette partie ne comptera pas dans tes statistiques.
game-setup = Couleur, handicap, ouverture et pendule
choose-sides = Couleur et pendule
choose-an-opponent = Ou choisis un adversaire
ladder-key = Une étoile veut dire que tu as gagné sans aide. Les nombres sont des classements : avec 200 points de plus, on gagne environ trois parties sur quatre.
beaten-unaided = Victoire sans aide
other-opponents = Sur mesure, ou partie à deux
name-the-guest = Donner un nom à l’invité
lesson-to-beat = Leçon : { $concept }
your-ladder = Ton échelle
about-beginner = Aime retourner des pions et ne prévoit rien. Un jeune enfant peut gagner.
about-easy = Prend un coin si possible, sinon le plus de pions. Pour apprendre les règles.
about-medium = Prévoit ta réponse, vise les bonnes cases et garde sa liberté de mouvement.
about-hard = Calcule plusieurs coups à l’avance, punit les imprudences près des coins et finit sans faute.
about-expert = Joue à pleine force, jusqu’à une seconde par coup. Ne se trompe jamais exprès.
about-puppy = Bondit sur les cases du bord, juste à côté des coins vides.
about-squirrel = Fait des provisions de pions dès le début, puis manque de coups.
about-tortoise = Se fait une carapace de pions à l’extérieur, ce qui te laisse tous les coups.
about-crab = Trottine le long des bords, et laisse des trous où tu peux te glisser.
about-fox = Adore aligner cinq pions sur un bord, ce qui est plus fragile qu’il n’y paraît.
about-bear = Se jette sur presque tous les coins, même ceux que tu laisses comme appât.
about-owl = Sage toute la partie, mais oublie qui jouera en dernier dans chaque trou.
about-wolf = N’a aucune mauvaise habitude, et suit une piste plus loin que le niveau Difficile.
about-elephant = Prévoit longtemps à l’avance, et te prive peu à peu de tes coups.
about-octopus = Mène plusieurs plans à la fois. Seul le niveau Expert voit plus loin.
about-adaptive = Devient plus fort quand tu gagnes et plus facile quand tu perds, jamais en cours de partie. Actuellement à { $dial } sur 100.
about-player = Jouez à tour de rôle sur ce plateau. Chacun garde la partie, et elle compte dans votre face-à-face.
about-guest = Deux joueurs à tour de rôle sur ce plateau, sans l’ordinateur.
guest-name = Nom de l’invité (facultatif)
guest-name-taken = Quelqu’un ici s’appelle déjà { $name }. Donne un autre nom à l’invité, ou choisis un joueur dans la liste.
your-color = Ta couleur
moves-first = Joue en premier.
moves-second = Joue en second.
handicap = Handicap
handicap-note = Des coins offerts dès le départ au camp le plus faible, pour une partie plus serrée.
handicap-none = Aucun
handicap-yours =
    { $count ->
        [one] { $count } coin pour toi
       *[other] { $count } coins pour toi
    }
handicap-opponents =
    { $count ->
        [one] { $count } coin pour ton adversaire
       *[other] { $count } coins pour ton adversaire
    }
handicap-computers =
    { $count ->
        [one] { $count } coin pour l’ordinateur
       *[other] { $count } coins pour l’ordinateur
    }
handicap-theirs =
    { $count ->
        [one] { $count } coin pour { $who }
       *[other] { $count } coins pour { $who }
    }
random-opening = Partir d’une ouverture au hasard, de type XOT
random-opening-note = Huit coups sont joués d’avance, et la position reste équilibrée.
start-the-game = Commencer la partie

## After a game against a rung of the ladder

climb-next = Tu as battu le niveau { $level } sans aide ! Voici l’échelon suivant :
climb-top = Tu as battu le niveau { $level } sans aide, et il ne reste aucun adversaire plus fort à battre !
climb-stuck = Le niveau { $level } est coriace. Tu peux d’abord essayer autre chose :
climb-play = Niveau { $level }

## Levels

level-beginner = Débutant
level-easy = Facile
level-medium = Moyen
level-hard = Difficile
level-expert = Expert
level-adaptive = Sur mesure
level-puppy = Chiot
level-squirrel = Écureuil
level-tortoise = Tortue
level-crab = Crabe
level-fox = Renard
level-bear = Ours
level-owl = Hibou
level-wolf = Loup
level-elephant = Éléphant
level-octopus = Pieuvre
clock-legend = Pendule
clock-time = Temps pour chaque camp
clock-added = Temps ajouté à chaque coup
clock-minutes =
    { $count ->
        [0] Sans pendule
        [one] { $count } minute par camp
       *[other] { $count } minutes par camp
    }
clock-increment =
    { $count ->
        [0] Sans temps ajouté
        [one] plus { $count } seconde par coup
       *[other] plus { $count } secondes par coup
    }
clock-note = Elle démarre après le premier coup. Elle s’arrête pendant une pause, et aussi si le serveur redémarre : le temps du tour en cours est alors rendu.
replies-are-drawn = L’ordinateur joue les coups des parties de l’explorateur, chacun aussi souvent qu’il y a été joué. Quand il n’y en a plus, l’adversaire que tu choisis prend le relais.
