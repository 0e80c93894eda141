### Settings, players, devices and tokens.

## Settings

language = Langue
browsers-language = Celle du navigateur
board-color = Couleur du plateau
felt-green = Vert
felt-blue = Bleu
felt-wood = Bois
felt-plum = Prune
felt-contrast = Contrasté
while-playing = Pendant la partie
setting-marks = Marquer d’un + les coups possibles
setting-letters = Lettres sur les pions
setting-letters-note = T pour toi, A pour ton adversaire, l’ordinateur.
setting-large = Cases plus grandes
setting-large-note = Le plateau défile s’il dépasse de l’écran.
setting-motion = Animations
setting-motion-note = Les pions se posent et se retournent, sauf si ton appareil demande de réduire les animations.
setting-sound = Son
setting-sound-note = Les pions font « clic », et un petit air salue la victoire. Nécessite JavaScript.
setting-pause = Pause quand je m’absente
setting-pause-note = Quand tu quittes la page, fermes le navigateur ou t’arrêtes une demi-heure.
done-settings = Tes réglages sont enregistrés.

## Players

players-and-devices = Joueurs et appareils
players-and-devices-about = Partage ce navigateur, retrouve tes parties sur un autre, télécharge-les ou supprime-les toutes.
who-is-playing = Qui joue ?
player-is = { $who }
player-numbered = { $who } ({ $number })
playing-now = (en ce moment)
players-about = Chaque joueur a ses parties, ses réglages et ses statistiques. Il n’y a pas de mot de passe.
your-name = Ton nom
add = Ajouter
name-blank = Écris un nom avec des caractères visibles.
name-too-long = Ce nom est trop long : { $limit } caractères au plus.
name-taken = Sur l’un de tes navigateurs, quelqu’un s’appelle déjà « { $name } ».
done-name = Ton nom et ton avatar sont enregistrés.
your-data = Tes données
download-all-mine = Télécharger toutes mes parties et études
delete-this-player = Supprimer ce joueur
ask-delete-player = Supprimer { $name } ?
ask-delete-unnamed = Supprimer ce joueur ?
delete-player-loses = Les parties, études, collections, statistiques, leçons, problèmes et réglages de ce joueur seront tous supprimés, sur tous les navigateurs, et c’est définitif. Tu peux d’abord <a href="{ $link }">télécharger les parties et les études</a>.
delete-player-stays-in-backups = Les sauvegardes déjà faites contiennent encore ce joueur, jusqu’à ce qu’elles soient remplacées ou que la personne qui gère Reversi les supprime.
delete-player-leaves-others = Ses adversaires gardent les parties jouées ensemble, sans son nom.
delete-everything = Tout supprimer
keep-this-player = Garder ce joueur
done-delete-player = Le profil « { $name } » est supprimé.
done-delete-unnamed = Le joueur est supprimé.
done-delete-player-before = Ce joueur n’est plus là.

## Devices

another-device = Jouer sur un autre appareil
another-device-about = Demande un code sur le navigateur qui a tes parties, puis saisis-le sur l’autre. Tu les retrouveras alors sur les deux.
get-a-code = Obtenir un code
your-code = Ton code
code-instructions =
    { $count ->
        [one] Sur l’autre appareil, scanne l’image, ou ouvre <b>{ $link }</b> et saisis le code. Il ne sert qu’une fois et expire dans une minute.
       *[other] Sur l’autre appareil, scanne l’image, ou ouvre <b>{ $link }</b> et saisis le code. Il ne sert qu’une fois et expire dans { $count } minutes.
    }
code-address-is-local = Cette adresse ne fonctionne que sur cet ordinateur. Pour un autre appareil, la personne qui gère Reversi doit d’abord l’ouvrir au réseau de la maison, ce qui lui donnera une adresse utilisable ailleurs.
qr-code = QR code du lien
code-spent = Ce code a déjà servi ou a expiré. Tu peux en demander un autre.
enter-a-code = Saisir un code
code-about = Un code amène un joueur et ses parties sur ce navigateur. Ceux qui jouent déjà ici y restent.
code = Code
continue = Continuer
code-wrong = Ce code est mal saisi, a déjà servi ou date de plus de { $count } minutes. Vérifie-le, ou demandes-en un nouveau.
linked-browsers = Navigateurs associés
browser-this = { $text } (celui-ci)
browser-other = { $text }
browser-unknown-this = Ce navigateur
browser-unknown = Un navigateur
sign-out = Déconnecter
sign-out-revokes-token = Déconnecter un navigateur révoque aussi ton jeton d’API, s’il a été créé sur ce navigateur.
ask-sign-out-here = Déconnecter ce navigateur ?
ask-sign-out-there = Déconnecter { $text } ?
ask-sign-out-unknown = Déconnecter cet autre navigateur ?
sign-out-here-loses = Tes parties, tes statistiques et tes problèmes ne seront plus accessibles ici. Ils restent sur tes autres navigateurs, et il te faudra un code de l’un d’eux pour revenir ici.
sign-out-there-loses = Tes parties, tes statistiques et tes problèmes ne seront plus accessibles sur cet autre navigateur tant qu’il n’aura pas reçu un nouveau code. Ils restent ici.
stay-signed-in = Ne pas déconnecter
done-sign-out-here = { $who } n’est plus sur ce navigateur.
done-sign-out-there = L’autre navigateur est déconnecté.
last-browser-stays = C’est désormais ton seul navigateur : il reste donc connecté. Sinon, tu n’aurais plus accès à tes parties.

## API tokens

for-programmers = Pour les développeurs
token-about = Un jeton permet à un script d’agir en ton nom par <a href="{ $link }">l’API</a> : jouer, répondre à tes problèmes, changer ton nom, ainsi que lire, ajouter et supprimer tes parties, tes études et tes collections.
have-token = Tu en as un.
have-no-token = Tu n’en as pas.
issue-token = Créer un jeton
show-token = Afficher le jeton
replace-token = Remplacer le jeton
revoke-token = Révoquer le jeton
your-token = Ton jeton
token-warning = Quiconque le possède peut jouer à ta place, répondre à tes problèmes, changer ton nom, ainsi que lire, ajouter et supprimer tes parties, tes études et tes collections. Seul ce navigateur peut l’afficher.
token-is-elsewhere = Ton jeton ne peut pas être affiché sur ce navigateur. Remplace-le pour en obtenir un qui s’affiche ici.
token-is-newer = Ton jeton a été remplacé depuis l’ouverture de cette page : le nouveau n’a donc pas été révoqué.
ask-replace-token = Remplacer ton jeton ?
ask-revoke-token = Révoquer ton jeton ?
token-loses = Tous les scripts qui utilisent le jeton actuel cesseront de fonctionner, et ce jeton ne pourra pas être rétabli.
done-revoke = Le jeton est révoqué.

## The API's reference page

api-reference = Référence de l’API
api-first-call = Demande un coup. Aucun jeton n’est nécessaire, et rien n’est enregistré :
api-conventions = Les corps sont en JSON quel que soit leur type de contenu, et tout champ inconnu est refusé, avec son nom dans l’erreur. Les cases sont en minuscules en sortie ; en entrée, la casse est libre. Un camp qui ne peut pas jouer passe automatiquement. Chaque erreur est un <a href="#Problem">Problem</a>. La même référence existe pour les machines au format <a href="{ $link }">OpenAPI 3.1</a>.
api-calls = Appels
api-shapes = Schémas
api-optional = facultatif
api-needs-token = Nécessite un jeton.
api-takes = Attend <a href="{ $link }">{ $text }</a>.
api-answers = Répond { $number } avec <a href="{ $link }">{ $text }</a>.
api-answers-text = Répond { $number } avec du texte.
api-answers-nothing = Répond { $number }, sans corps.
api-in-order = Les exemples fonctionnent s’ils sont lancés dans l’ordre, dans un même shell disposant de curl et de jq.
add-a-player = Ajouter un joueur
their-name = Nom
choose-a-face = Choisis un avatar
face-number = Avatar { $number }
your-name-and-face = Ton nom et ton avatar
family = La famille
family-stars =
    { $count ->
        [one] <b>{ $count }</b> étoile sur { $total }
       *[other] <b>{ $count }</b> étoiles sur { $total }
    }
family-week = Ces 7 derniers jours
family-games =
    { $count ->
        [0] Aucune partie
        [one] { $count } partie, { $own } gagnée
       *[other] { $count } parties, { $own } { $own ->
            [one] gagnée
           *[other] gagnées
        }
    }
family-puzzles =
    { $count ->
        [0] Aucun problème résolu
        [one] { $count } problème résolu
       *[other] { $count } problèmes résolus
    }
code-name-is-here = Ce code est pour « { $name } », et quelqu’un porte déjà ce nom sur ce navigateur. Donne un autre nom à la personne qui est déjà ici.
new-name-for = Nouveau nom pour { $name }, qui est déjà ici
browser-used-at = Dernière utilisation le { $date }, vers { $time }.
browser-linked-at = Associé le { $date }, à { $time }.
