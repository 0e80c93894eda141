### Error pages. Each has a heading, and then what to do about it.

error-did-not-work = Ça n’a pas marché, et rien n’a été modifié
error-unreadable = Impossible de lire l’adresse ou le formulaire.
error-unreadable-value = Impossible de lire la valeur du champ « { $text } » dans l’adresse ou le formulaire.
error-form-too-large = Le formulaire dépasse la limite de { $limit } Kio.
error-cut-short = L’envoi de ton navigateur a été interrompu, ou a mis trop de temps à arriver.
error-read-only = On ne peut pas jouer dans une partie importée. Ouvre-la depuis « Parties » et choisis « Jouer à partir d’ici ».
error-wrong-seat = Ce n’est pas à { $side } de faire cela pour le moment.

error-not-found = Il n’y a rien ici
error-not-found-advice = L’adresse est peut-être mal saisie, ou bien ce à quoi elle mène a été supprimé ou appartient à un autre joueur.
error-no-puzzle-advice = Ce problème n’existe pas. Tu en trouveras d’autres dans « Problèmes ».
error-unfinished = Cette partie n’est pas encore finie
error-unfinished-advice = Son bilan sera prêt quand elle sera terminée.
error-upload-gone = Ce fichier n’est plus là
error-upload-gone-advice = Un fichier de plusieurs parties est conservé une demi-heure au plus. <a href="{ $link }">Choisis-le à nouveau.</a>

## The wrong player

error-page-of = Cette page appartenait à { $name }
error-other-player = Cette page appartenait à un autre joueur
error-nobodys-page = Cette page date d’avant l’arrivée de ce joueur
error-other-player-advice = Ce navigateur a changé de joueur depuis l’ouverture de la page : rien n’a été modifié.
error-signed-out-advice = Ce navigateur a été déconnecté depuis l’ouverture de la page : rien n’a été modifié. Pour te reconnecter, <a href="{ $link }">saisis un code</a>.
error-player-gone-advice = Ce joueur a été supprimé ou n’est pas sur ce navigateur : rien n’a été modifié.
switch-back = Revenir à { $who }
error-named-rival-away = { $name } n’est pas sur ce navigateur
error-rival-away = L’autre joueur n’est pas sur ce navigateur
error-rival-away-advice = Une partie à deux se joue sur un seul plateau, dans un navigateur où vous êtes tous les deux. Rien n’a été modifié.

## The browser

error-no-cookie = Ce navigateur refuse les cookies
error-no-cookie-advice = C’est grâce à un cookie que Reversi retrouve ta partie. Autorise les cookies pour ce site, puis réessaie.
error-wrong-address = Utilise l’adresse sécurisée
error-wrong-address-advice = Reversi ne peut garder tes parties qu’à l’adresse <a href="{ $link }">{ $link }</a>. Rien n’a été modifié ici. Ouvre cette adresse en autorisant les cookies, puis réessaie.
error-cross-site = Cette demande vient d’un autre site
error-cross-site-advice = Reversi n’accepte que les coups joués sur ses propres pages : rien n’a été modifié. Si tu étais bien sur l’une d’elles, la personne qui gère ce serveur doit configurer son URL publique.

## The server, in the one line that the board's status has room for

brief-busy = L’ordinateur est occupé : rien n’a changé. Réessaie dans un instant.
brief-not-saved = Échec de l’enregistrement. Ta partie reste au dernier coup enregistré.

## The server

error-busy = L’ordinateur est occupé
error-busy-advice = Beaucoup de monde le fait réfléchir en même temps. Rien n’est perdu. Réessaie dans un instant.
error-no-room-advice = Il est en train d’envoyer ou de recevoir d’autres gros fichiers. Rien n’a été modifié. Réessaie dans un instant.
error-too-often = Trop d’essais
error-too-often-advice =
    { $count ->
        [one] Attends une minute, puis réessaie.
       *[other] Attends { $count } minutes, puis réessaie.
    }
error-locked = Impossible d’enregistrer pour le moment
error-locked-advice = Un autre programme a verrouillé la base de données. Ta partie est conservée jusqu’au dernier coup enregistré. Réessaie dans un instant.
error-cannot-save = Impossible d’enregistrer
error-cannot-save-advice = Le disque du serveur est plein ou inaccessible en écriture. Ta partie est conservée jusqu’au dernier coup enregistré. Préviens la personne qui gère le serveur.
error-database-lost-advice = Le fichier qui contient les parties a été supprimé ou endommagé. Préviens la personne qui gère le serveur : le journal du serveur explique comment les récupérer.
error-internal = Quelque chose s’est mal passé
error-internal-advice = C’est la faute du serveur, pas la tienne. Ta partie est conservée jusqu’au dernier coup enregistré. Réessaie.
error-too-many-studies = Tu as atteint la limite de { $limit } études. Supprimes-en une pour faire de la place.
error-too-many-collected = Tes collections peuvent contenir { $limit } 000 parties en tout. Supprime une collection pour faire de la place.
error-too-many-variations = Le plateau d’analyse ne peut pas contenir davantage de variantes. Reviens en arrière et choisis « Garder comme étude » : une étude peut en contenir bien plus.
