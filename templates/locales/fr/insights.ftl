### What costs a player most, under Stats.

insights-need-more =
    { $count ->
        [one] Encore { $count } partie avec bilan, et cette page te dira ce qui te coûte le plus. Joue ici, ou <a href="{ $link }">importe tes propres parties</a>.
       *[other] Encore { $count } parties avec bilan, et cette page te dira ce qui te coûte le plus. Joue ici, ou <a href="{ $link }">importe tes propres parties</a>.
    }
from-reviewed-games =
    { $count ->
        [one] d’après { $count } partie avec bilan
       *[other] d’après { $count } parties avec bilan
    }
costliest-is-opening =
    { $count ->
        [one] C’est dans <a href="{ $link }">l’ouverture</a> que tu perds le plus : environ { $count } pion par partie.
       *[other] C’est dans <a href="{ $link }">l’ouverture</a> que tu perds le plus : environ { $count } pions par partie.
    }
costliest-is-midgame =
    { $count ->
        [one] C’est en <a href="{ $link }">milieu de partie</a> que tu perds le plus : environ { $count } pion par partie.
       *[other] C’est en <a href="{ $link }">milieu de partie</a> que tu perds le plus : environ { $count } pions par partie.
    }
costliest-is-endgame =
    { $count ->
        [one] C’est en <a href="{ $link }">finale</a> que tu perds le plus : environ { $count } pion par partie.
       *[other] C’est en <a href="{ $link }">finale</a> que tu perds le plus : environ { $count } pions par partie.
    }
costliest-opening =
    { $color ->
        [black] Ton ouverture la plus coûteuse est <a href="{ $link }">{ $line }, avec Noir</a>, sur { $total } parties. Pions perdus jusqu’au coup 20 : environ { $count } par partie.
       *[white] Ton ouverture la plus coûteuse est <a href="{ $link }">{ $line }, avec Blanc</a>, sur { $total } parties. Pions perdus jusqu’au coup 20 : environ { $count } par partie.
    }
openings-need-more =
    { $count ->
        [one] Pour comparer des ouvertures, il en faut deux, avec cinq parties chacune. Il te manque au moins { $count } partie.
       *[other] Pour comparer des ouvertures, il en faut deux, avec cinq parties chacune. Il te manque au moins { $count } parties.
    }
costliest-habit =
    { $count ->
        [one] L’idée qui te coûte le plus est « <a href="{ $link }">{ $concept }</a> » : environ { $count } pion par partie.
       *[other] L’idée qui te coûte le plus est « <a href="{ $link }">{ $concept }</a> » : environ { $count } pions par partie.
    }
no-costly-habit = Aucune idée n’explique à elle seule tes erreurs.
phase-opening = Ouverture, coups 1 à 20
phase-midgame = Milieu de partie, coups 21 à 40
phase-endgame = Finale, à partir du coup 41
by-phase = Pions perdus, par phase
by-habit = Pions perdus, par idée
by-color = Par couleur
by-opening = Par ouverture, jusqu’au coup 20
by-date = Par date de la partie
opening-as =
    { $color ->
        [black] { $line }, avec Noir
       *[white] { $line }, avec Blanc
    }
period = { $since } – { $until }
period-on = { $since }
needs-more-games =
    { $count ->
        [one] Il manque { $count } partie avec bilan
       *[other] Il manque { $count } parties avec bilan
    }
trend-needs-more =
    { $count ->
        [one] Pour dégager une tendance, il manque { $count } partie datée avec bilan.
       *[other] Pour dégager une tendance, il manque { $count } parties datées avec bilan.
    }
won-positions-let-go = Positions gagnantes que tu as laissées filer
wins-let-go =
    { $count ->
        [0] Aucune pour l’instant.
        [one] Dans <a href="{ $link }">{ $count } partie</a>, tu avais une position gagnante, mais tu n’as pas gagné.
       *[other] Dans <a href="{ $link }">{ $count } parties</a>, tu avais une position gagnante, mais tu n’as pas gagné.
    }
discs-lost-are = Les pions perdus sont ce que tes coups te coûtent par rapport aux meilleurs. Les erreurs de l’adversaire t’en rendent : leur total peut donc dépasser l’écart d’une défaite.
discs-lost =
    { $count ->
        [one] { $count } pion perdu.
       *[other] { $count } pions perdus.
    }
see-move = Voir le coup { $number }.
costliest-first = Les plus coûteuses d’abord
costliest-of-total = Les { $count } parties les plus coûteuses sur { $total }
no-costly-phase = Chaque phase te coûte moins d’un pion par partie.
no-costly-opening = Chaque ouverture te coûte moins d’un pion par partie.
