<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>About</name>
    <message>
        <source>About Sea Battle</source>
        <translation>À propos de Bataille navale</translation>
    </message>
    <message>
        <source>Sea Battle</source>
        <translation>Bataille navale</translation>
    </message>
    <message>
        <source>The game of the school notebook. The computer sees only what you would see in its seat.</source>
        <translation>Le jeu des cahiers d’écolier. L’ordinateur ne voit que ce que tu verrais à sa place.</translation>
    </message>
    <message>
        <source>Built with Python, Qt (under the LGPL, version 3), NumPy, SQLAlchemy and miniaudio.</source>
        <translation>Réalisé avec Python, Qt (sous LGPL, version 3), NumPy, SQLAlchemy et miniaudio.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>AboutDialog</name>
    <message>
        <source>Version {number}</source>
        <translation>Version {number}</translation>
    </message>
</context>
<context>
    <name>Actions</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Jeu</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aid&amp;e</translation>
    </message>
    <message>
        <source>&amp;New game…</source>
        <translation>&amp;Nouvelle partie…</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>&amp;Resign…</source>
        <translation>A&amp;bandonner…</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Say to your &amp;friend…</source>
        <translation>&amp;Dire à ton ami…</translation>
    </message>
    <message>
        <source>Say to your friend</source>
        <translation>Dire à ton ami</translation>
    </message>
    <message>
        <source>Resu&amp;lts</source>
        <translation>Résu&amp;ltats</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>Re&amp;view</source>
        <translation>Anal&amp;yse</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>S&amp;ave the record…</source>
        <translation>Enre&amp;gistrer le relevé…</translation>
    </message>
    <message>
        <source>Cop&amp;y the record</source>
        <translation>&amp;Copier le relevé</translation>
    </message>
    <message>
        <source>Copy or save the record</source>
        <translation>Copier ou enregistrer le relevé</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Indice</translation>
    </message>
    <message>
        <source>V&amp;oyage</source>
        <translation>&amp;Voyage</translation>
    </message>
    <message>
        <source>Fr&amp;iends</source>
        <translation>A&amp;mis</translation>
    </message>
    <message>
        <source>&amp;Unfinished games</source>
        <translation>Parties en &amp;cours</translation>
    </message>
    <message>
        <source>&amp;Options…</source>
        <translation>&amp;Options…</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>Pré&amp;férences…</translation>
    </message>
    <message>
        <source>E&amp;xit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Pivoter</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Hasard</translation>
    </message>
    <message>
        <source>Last fleet</source>
        <translation>Dernière</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vider</translation>
    </message>
    <message>
        <source>R&amp;edo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>Open a recor&amp;d or puzzle…</source>
        <translation>Ouv&amp;rir un relevé ou une énigme…</translation>
    </message>
    <message>
        <source>S&amp;ave the puzzle…</source>
        <translation>Enre&amp;gistrer l’énigme…</translation>
    </message>
    <message>
        <source>Cop&amp;y the puzzle</source>
        <translation>&amp;Copier l’énigme</translation>
    </message>
    <message>
        <source>P&amp;aste a record or puzzle</source>
        <translation>C&amp;oller un relevé ou une énigme</translation>
    </message>
    <message>
        <source>Hint: a win will earn no rating, streak or medal</source>
        <translation>Indice&#xa0;: la victoire ne donnera ni cote, ni série, ni médaille</translation>
    </message>
    <message>
        <source>Daily &amp;challenge</source>
        <translation>Défi du &amp;jour</translation>
    </message>
    <message>
        <source>Pu&amp;zzles</source>
        <translation>Énigm&amp;es</translation>
    </message>
    <message>
        <source>Pla&amp;yers…</source>
        <translation>Jo&amp;ueurs…</translation>
    </message>
    <message>
        <source>Progress and &amp;statistics</source>
        <translation>Progrès et &amp;statistiques</translation>
    </message>
    <message>
        <source>&amp;Turn the ship</source>
        <translation>&amp;Pivoter le navire</translation>
    </message>
    <message>
        <source>&amp;Random fleet</source>
        <translation>Flotte au &amp;hasard</translation>
    </message>
    <message>
        <source>&amp;Last game&apos;s fleet</source>
        <translation>&amp;Dernière flotte</translation>
    </message>
    <message>
        <source>&amp;Clear the sea</source>
        <translation>&amp;Vider la mer</translation>
    </message>
    <message>
        <source>&amp;Fight</source>
        <translation>Comb&amp;attre</translation>
    </message>
    <message>
        <source>FIGHT</source>
        <translation>COMBAT</translation>
    </message>
    <message>
        <source>F&amp;ire the salvo</source>
        <translation>&amp;Tirer la salve</translation>
    </message>
    <message>
        <source>FIRE</source>
        <translation>FEU</translation>
    </message>
    <message>
        <source>Pe&amp;ncil</source>
        <translation>Cra&amp;yon</translation>
    </message>
    <message>
        <source>Pencil: mark squares as water</source>
        <translation>Crayon&#xa0;: marquer des cases d’eau</translation>
    </message>
    <message>
        <source>&amp;Log of shots</source>
        <translation>&amp;Journal des tirs</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>&amp;Son</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Plein écran</translation>
    </message>
    <message>
        <source>&amp;Rules and strategy</source>
        <translation>&amp;Règles et stratégie</translation>
    </message>
    <message>
        <source>&amp;About Sea Battle</source>
        <translation>À &amp;propos de Bataille navale</translation>
    </message>
</context>
<context>
    <name>Admiral</name>
    <message>
        <source>your ships</source>
        <translation>tes navires</translation>
    </message>
    <message>
        <source>your {length}-square ships</source>
        <translation>tes navires de taille {length}</translation>
    </message>
    <message>
        <source>I have learned to look for {ships} in the corners.</source>
        <translation>J’ai appris à chercher {ships} dans les coins.</translation>
    </message>
    <message>
        <source>I have learned to look for {ships} at the edge.</source>
        <translation>J’ai appris à chercher {ships} au bord.</translation>
    </message>
    <message>
        <source>I have learned to look for {ships} away from the edge.</source>
        <translation>J’ai appris à chercher {ships} loin du bord.</translation>
    </message>
    <message>
        <source>I have learned to expect {ships} to lie horizontally.</source>
        <translation>J’ai appris que {ships} sont souvent à l’horizontale.</translation>
    </message>
    <message>
        <source>I have learned to expect {ships} to lie vertically.</source>
        <translation>J’ai appris que {ships} sont souvent à la verticale.</translation>
    </message>
    <message>
        <source>I have learned to look for {ships} where they lay before.</source>
        <translation>J’ai appris à chercher {ships} là où ils étaient avant.</translation>
    </message>
    <message>
        <source>You fire early at {square}, so I hide there less often.</source>
        <translation>Tu tires tôt en {square}, alors je m’y cache moins.</translation>
    </message>
    <message>
        <source>I know nothing of your habits yet.</source>
        <translation>Je ne sais encore rien de tes habitudes.</translation>
    </message>
    <message numerus="yes">
        <source>I remember %n of your fleets, and see no clear habit yet.</source>
        <translation>
            <numerusform>Je me souviens de %n de tes flottes, sans voir encore d’habitude.</numerusform>
            <numerusform>Je me souviens de %n de tes flottes, sans voir encore d’habitude.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Advice</name>
    <message>
        <source>So close: you sank all but one ship.</source>
        <translation>Presque&#xa0;! Tu as coulé tous les navires sauf un.</translation>
    </message>
    <message>
        <source>You followed up every hit. Well done!</source>
        <translation>Tu as exploité chaque touche. Bravo&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>You found %n well-aimed shot(s).</source>
        <translation>
            <numerusform>Tu as réussi %n tir bien visé.</numerusform>
            <numerusform>Tu as réussi %n tirs bien visés.</numerusform>
        </translation>
    </message>
    <message>
        <source>You were bold enough to open fire.</source>
        <translation>Tu as eu le cran d’ouvrir le feu.</translation>
    </message>
    <message>
        <source>Next time, skip the gaps that are too small for any ship.</source>
        <translation>La prochaine fois, évite les trous trop petits pour un navire.</translation>
    </message>
    <message>
        <source>Next time, fire next to a hit until that ship sinks.</source>
        <translation>La prochaine fois, tire près d’une touche jusqu’à couler le navire.</translation>
    </message>
    <message>
        <source>Next time, picture how a whole ship could lie before you fire.</source>
        <translation>La prochaine fois, imagine le navire entier avant de tirer.</translation>
    </message>
    <message>
        <source>Next time, search the widest open water first.</source>
        <translation>La prochaine fois, fouille d’abord les grands espaces libres.</translation>
    </message>
    <message>
        <source>Next time, try hiding your ships somewhere new.</source>
        <translation>La prochaine fois, cache tes navires ailleurs.</translation>
    </message>
</context>
<context>
    <name>Aim</name>
    <message>
        <source>Shot {number}</source>
        <translation>Tir {number}</translation>
    </message>
    <message>
        <source>Waiting for the answer to {square}</source>
        <translation>En attente de la réponse pour {square}</translation>
    </message>
    <message>
        <source>Click or tap the enemy&apos;s sea to fire</source>
        <translation>Touche la mer ennemie pour tirer</translation>
    </message>
    <message>
        <source>Arrows or a square&apos;s name aim, Enter fires</source>
        <translation>Vise avec les flèches ou un nom de case, Entrée tire</translation>
    </message>
</context>
<context>
    <name>AimingTool</name>
    <message>
        <source>Aim first, with the arrows or a square&apos;s name</source>
        <translation>Vise d’abord, avec les flèches ou un nom de case</translation>
    </message>
    <message>
        <source>There is no {name}: the sea runs from {first} to {last}</source>
        <translation>Pas de {name}&#xa0;: la mer va de {first} à {last}</translation>
    </message>
</context>
<context>
    <name>Arsenal</name>
    <message>
        <source>The weapon is back in the rack</source>
        <translation>L’arme est rangée</translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s)</source>
        <translation>
            <numerusform>%n touche</numerusform>
            <numerusform>%n touches</numerusform>
        </translation>
    </message>
    <message>
        <source>A miss earns a keg. Kegs pay for the weapons</source>
        <translation>Un tir à l’eau donne un baril, pour payer les armes</translation>
    </message>
    <message>
        <source>Arrows or a square&apos;s name aim, Enter fires. Keys 1 to 5 take a weapon, Esc puts it back</source>
        <translation>Vise avec les flèches ou un nom de case, Entrée tire. 1 à 5 prennent une arme, Échap la range</translation>
    </message>
</context>
<context>
    <name>Badge</name>
    <message>
        <source>Change the player, the picture or the name</source>
        <translation>Changer de joueur, d’image ou de nom</translation>
    </message>
</context>
<context>
    <name>Banner</name>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Play on: it will be saved as soon as it can be.</source>
        <translation>Continue&#xa0;: la partie sera enregistrée dès que possible.</translation>
    </message>
    <message>
        <source>Something went wrong. Your saved game is safe. The details are in {path}</source>
        <translation>Un problème est survenu. Ta partie enregistrée est intacte. Les détails sont dans {path}</translation>
    </message>
    <message>
        <source>The game cannot be saved: the disk is full.</source>
        <translation>Impossible d’enregistrer&#xa0;: le disque est plein.</translation>
    </message>
    <message>
        <source>The game cannot be saved: its folder is read-only.</source>
        <translation>Impossible d’enregistrer&#xa0;: le dossier est en lecture seule.</translation>
    </message>
    <message>
        <source>The game cannot be saved: {detail}.</source>
        <translation>Impossible d’enregistrer&#xa0;: {detail}.</translation>
    </message>
    <message>
        <source>Saving works again, and everything is saved.</source>
        <translation>L’enregistrement remarche, et tout est enregistré.</translation>
    </message>
    <message>
        <source>Your data is from a newer release of Sea Battle, and is left as it is. You can play without saving.</source>
        <translation>Tes données viennent d’une version plus récente de Bataille navale et restent telles quelles. Tu peux jouer sans enregistrer.</translation>
    </message>
    <message>
        <source>Your data was damaged, so the latest good backup was restored. The damaged file is kept as {detail}</source>
        <translation>Tes données étaient abîmées&#xa0;: la dernière bonne sauvegarde a été restaurée. Le fichier abîmé est gardé sous {detail}</translation>
    </message>
    <message>
        <source>Your data was damaged and had no backup, so only what could still be read was carried over. The damaged file is kept as {detail}</source>
        <translation>Tes données étaient abîmées, sans sauvegarde&#xa0;: seul ce qui restait lisible a été repris. Le fichier abîmé est gardé sous {detail}</translation>
    </message>
    <message>
        <source>Your data was missing, so the latest good backup was restored.</source>
        <translation>Tes données avaient disparu&#xa0;: la dernière bonne sauvegarde a été restaurée.</translation>
    </message>
    <message>
        <source>The saved game was damaged and cannot be continued. Your statistics are whole. The game is kept as {detail}</source>
        <translation>La partie enregistrée est abîmée et ne peut pas reprendre. Tes statistiques sont intactes. Elle est gardée sous {detail}</translation>
    </message>
    <message>
        <source>Sea Battle made a mistake in using your data, which is unharmed: {detail}.</source>
        <translation>Bataille navale a fait une erreur en utilisant tes données, qui sont intactes&#xa0;: {detail}.</translation>
    </message>
    <message>
        <source>The statistics were not reset: {detail}.</source>
        <translation>Les statistiques n’ont pas été effacées&#xa0;: {detail}.</translation>
    </message>
    <message>
        <source>The player was not removed: {detail}.</source>
        <translation>Le joueur n’a pas été supprimé&#xa0;: {detail}.</translation>
    </message>
</context>
<context>
    <name>BattleScreen</name>
    <message>
        <source>Your turn, shot {number}</source>
        <translation>À toi, tir {number}</translation>
    </message>
    <message>
        <source>Log of shots</source>
        <translation>Journal des tirs</translation>
    </message>
    <message>
        <source>That is your own sea. Fire at the other one</source>
        <translation>C’est ta propre mer. Tire sur l’autre</translation>
    </message>
    <message>
        <source>The pencil is on: a tap marks a square as water</source>
        <translation>Crayon actif&#xa0;: un appui marque une case d’eau</translation>
    </message>
</context>
<context>
    <name>Calendar</name>
    <message>
        <source>Today</source>
        <translation>Du jour</translation>
    </message>
    <message>
        <source>One hidden fleet and one puzzle a day, the same for everyone.</source>
        <translation>Une flotte cachée et une énigme par jour, les mêmes pour tous.</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Défi</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Énigme</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Mois précédent</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Mois suivant</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Jours</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
</context>
<context>
    <name>Career</name>
    <message>
        <source>Cadet</source>
        <translation>Cadet</translation>
    </message>
    <message>
        <source>Midshipman</source>
        <translation>Aspirant</translation>
    </message>
    <message>
        <source>Lieutenant</source>
        <translation>Lieutenant</translation>
    </message>
    <message>
        <source>Commander</source>
        <translation>Commandant</translation>
    </message>
    <message>
        <source>Captain</source>
        <translation>Capitaine</translation>
    </message>
    <message>
        <source>Commodore</source>
        <translation>Commodore</translation>
    </message>
    <message>
        <source>Fleet admiral</source>
        <translation>Grand amiral</translation>
    </message>
    <message>
        <source>There is no higher rank</source>
        <translation>C’est le plus haut grade</translation>
    </message>
    <message>
        <source>Wins at {level} lead to {rank}</source>
        <translation>Gagne en {level} pour passer {rank}</translation>
    </message>
    <message>
        <source>New medal: {name}.</source>
        <translation>Nouvelle médaille&#xa0;: {name}.</translation>
    </message>
    <message>
        <source>New medals: {names}.</source>
        <translation>Nouvelles médailles&#xa0;: {names}.</translation>
    </message>
    <message>
        <source>First victory</source>
        <translation>Première victoire</translation>
    </message>
    <message>
        <source>Beat the computer.</source>
        <translation>Bats l’ordinateur.</translation>
    </message>
    <message>
        <source>Unsinkable</source>
        <translation>Insubmersible</translation>
    </message>
    <message>
        <source>Win with no ship lost.</source>
        <translation>Gagne sans perdre de navire.</translation>
    </message>
    <message>
        <source>Last ship</source>
        <translation>Dernier navire</translation>
    </message>
    <message>
        <source>Win with one ship left.</source>
        <translation>Gagne avec un seul navire à flot.</translation>
    </message>
    <message>
        <source>Sharpshooter</source>
        <translation>Tireur d’élite</translation>
    </message>
    <message>
        <source>Five in a row</source>
        <translation>Cinq de suite</translation>
    </message>
    <message>
        <source>Win five games running, from Normal up.</source>
        <translation>Gagne cinq parties de suite, en Normal ou plus.</translation>
    </message>
    <message>
        <source>Flagship</source>
        <translation>Navire amiral</translation>
    </message>
    <message>
        <source>Beat the Admiral.</source>
        <translation>Bats l’Amiral.</translation>
    </message>
    <message>
        <source>Clean sweep</source>
        <translation>Grand chelem</translation>
    </message>
    <message>
        <source>Beat all five levels.</source>
        <translation>Bats les cinq niveaux.</translation>
    </message>
    <message>
        <source>Navigator</source>
        <translation>Navigateur</translation>
    </message>
    <message>
        <source>Win at Classic, Five ships, Salvo and Quick.</source>
        <translation>Gagne en Classique, Cinq navires, Salve et Rapide.</translation>
    </message>
    <message>
        <source>Good company</source>
        <translation>Entre amis</translation>
    </message>
    <message>
        <source>Play ten full games with friends.</source>
        <translation>Joue dix parties entières entre amis.</translation>
    </message>
    <message>
        <source>Play a hundred full games.</source>
        <translation>Joue cent parties entières.</translation>
    </message>
    <message>
        <source>Solve 25 of the game&apos;s puzzles, each with at most three hints.</source>
        <translation>Résous 25 énigmes du jeu, avec au plus trois indices chacune.</translation>
    </message>
    <message>
        <source>Old hand</source>
        <translation>Loup de mer</translation>
    </message>
    <message numerus="yes">
        <source>%n more win(s) to {rank}</source>
        <translation>
            <numerusform>{rank} dans %n victoire</numerusform>
            <numerusform>{rank} dans %n victoires</numerusform>
        </translation>
    </message>
    <message>
        <source>Win with half of your shots on target, in any rules but Arsenal.</source>
        <translation>Gagne en touchant une fois sur deux, sauf en Arsenal.</translation>
    </message>
    <message>
        <source>Under par</source>
        <translation>Objectif battu</translation>
    </message>
    <message>
        <source>Beat par in a daily challenge.</source>
        <translation>Bats l’objectif d’un défi du jour.</translation>
    </message>
    <message>
        <source>Week at sea</source>
        <translation>Semaine en mer</translation>
    </message>
    <message>
        <source>Finish the daily challenge seven days running.</source>
        <translation>Termine le défi du jour sept jours de suite.</translation>
    </message>
    <message>
        <source>Clear head</source>
        <translation>Tête froide</translation>
    </message>
    <message>
        <source>Solve a hard puzzle with no hint.</source>
        <translation>Résous une énigme difficile sans indice.</translation>
    </message>
    <message>
        <source>Chart maker</source>
        <translation>Cartographe</translation>
    </message>
    <message>
        <source>Your rank was {before}, and is now {now}. Wins against a level now lift a rating only to the top of that level&apos;s rank, and the highest ranks take more games. All your games are kept.</source>
        <translation>Ton grade était {before}, il est maintenant {now}. Battre un niveau ne fait plus monter la cote que jusqu’au sommet du grade de ce niveau, et les plus hauts grades demandent plus de parties. Toutes tes parties sont conservées.</translation>
    </message>
</context>
<context>
    <name>Cause</name>
    <message>
        <source>{text} is not a square: write a letter and a number, such as B7</source>
        <translation>{text} n’est pas une case&#xa0;: écris une lettre et un nombre, comme B7</translation>
    </message>
    <message>
        <source>{text} has the Cyrillic letter {letter}: columns are Latin letters, A to {last}</source>
        <translation>{text} contient la lettre cyrillique {letter}&#xa0;: les colonnes sont en lettres latines, de A à {last}</translation>
    </message>
    <message>
        <source>{name} is off the sea, which runs from A1 to {last}</source>
        <translation>{name} est hors de la mer, qui va de A1 à {last}</translation>
    </message>
    <message>
        <source>row {row}, column {column} is off the sea: both run from 0 to {last}</source>
        <translation>rangée {row}, colonne {column} est hors de la mer&#xa0;: les deux vont de 0 à {last}</translation>
    </message>
    <message>
        <source>{place} is off the sea</source>
        <translation>{place} est hors de la mer</translation>
    </message>
    <message>
        <source>{place} is on land</source>
        <translation>{place} est sur la terre</translation>
    </message>
    <message>
        <source>{text} is not a ship: write its two ends, such as A1-D1</source>
        <translation>{text} n’est pas un navire&#xa0;: écris ses deux bouts, comme A1-D1</translation>
    </message>
    <message>
        <source>a ship has at least one square, not {length}</source>
        <translation>un navire a au moins une case, pas {length}</translation>
    </message>
    <message>
        <source>{start}-{end} is not straight: a ship lies across or down</source>
        <translation>{start}-{end} n’est pas droit&#xa0;: un navire est horizontal ou vertical</translation>
    </message>
    <message>
        <source>a ship of {length} squares from {start} runs off the sea</source>
        <translation>un navire de {length} cases partant de {start} sort de la mer</translation>
    </message>
    <message>
        <source>{first} and {second} overlap at {square}</source>
        <translation>{first} et {second} se chevauchent en {square}</translation>
    </message>
    <message>
        <source>{first} and {second} touch, which these rules forbid, corners too</source>
        <translation>{first} et {second} se touchent, ce que ces règles interdisent, même par un coin</translation>
    </message>
    <message>
        <source>a fleet is written in at most {limit} characters, not {length}</source>
        <translation>une flotte s’écrit en {limit} caractères au plus, pas {length}</translation>
    </message>
    <message>
        <source>the ships&apos; names and lengths must follow the rules, in their order</source>
        <translation>les noms et tailles des navires doivent suivre les règles, dans leur ordre</translation>
    </message>
    <message>
        <source>wrong ships: the fleet has {faults}</source>
        <translation>mauvais navires&#xa0;: la flotte en a {faults}</translation>
    </message>
    <message>
        <source>{given} of length {length} where the rules need {needed}</source>
        <translation>{given} de taille {length} au lieu de {needed}</translation>
    </message>
    <message>
        <source>{first}, and {second}</source>
        <translation>{first}, et {second}</translation>
    </message>
    <message>
        <source>{text} is not a shot: write a square, then miss, hit or sunk</source>
        <translation>{text} n’est pas un tir&#xa0;: écris une case, puis miss, hit ou sunk</translation>
    </message>
    <message>
        <source>{square}: a sinking, and only a sinking, gives a ship</source>
        <translation>{square}&#xa0;: un navire est indiqué quand il coule, et seulement alors</translation>
    </message>
    <message>
        <source>{square} has already been fired at</source>
        <translation>{square} a déjà reçu un tir</translation>
    </message>
    <message>
        <source>{square} cannot be fired at: every ship is already sunk</source>
        <translation>impossible de tirer en {square}&#xa0;: tous les navires sont déjà coulés</translation>
    </message>
    <message>
        <source>the battle is over</source>
        <translation>la bataille est finie</translation>
    </message>
    <message>
        <source>{shot}: no such ship is afloat</source>
        <translation>{shot}&#xa0;: aucun navire de ce genre n’est à flot</translation>
    </message>
    <message>
        <source>{shot}: a ship sinks on the shot that hits its last square</source>
        <translation>{shot}&#xa0;: un navire coule au tir qui touche sa dernière case</translation>
    </message>
    <message>
        <source>{shot}: it would touch another ship</source>
        <translation>{shot}&#xa0;: il toucherait un autre navire</translation>
    </message>
    <message>
        <source>&apos;{claimed}&apos; is wrong: the fleet answers &apos;{answer}&apos;</source>
        <translation>«&#xa0;{claimed}&#xa0;» est faux&#xa0;: la flotte répond «&#xa0;{answer}&#xa0;»</translation>
    </message>
    <message>
        <source>the fleet and the chart follow different rules</source>
        <translation>la flotte et la carte suivent des règles différentes</translation>
    </message>
    <message>
        <source>a head start is a side and 1 to {limit} turns, such as &apos;second 3&apos;</source>
        <translation>une avance est un camp et 1 à {limit} tours, comme «&#xa0;second 3&#xa0;»</translation>
    </message>
    <message>
        <source>this salvo is {due} different squares, not &apos;{given}&apos;</source>
        <translation>cette salve compte {due} cases différentes, pas «&#xa0;{given}&#xa0;»</translation>
    </message>
    <message>
        <source>{square} is marked as clear: no ship can lie there</source>
        <translation>{square} est marquée vide&#xa0;: aucun navire ne peut y être</translation>
    </message>
    <message>
        <source>no fleet of this position fits the chart</source>
        <translation>aucune flotte de cette position ne correspond à la carte</translation>
    </message>
    <message>
        <source>{square} is not the next square of a salvo or a weapon</source>
        <translation>{square} n’est pas la case suivante d’une salve ou d’une arme</translation>
    </message>
    <message>
        <source>these rules have no weapons</source>
        <translation>ces règles n’ont pas d’armes</translation>
    </message>
    <message>
        <source>this weapon has been used, and it works only once</source>
        <translation>cette arme a déjà servi, et ne sert qu’une fois</translation>
    </message>
    <message>
        <source>this weapon went down with its ship</source>
        <translation>cette arme a coulé avec son navire</translation>
    </message>
    <message>
        <source>too few kegs: {kegs} of the {price} that this weapon costs. Each miss earns one</source>
        <translation>pas assez de barils&#xa0;: {kegs} sur {price} pour cette arme. Chaque tir à l’eau en donne un</translation>
    </message>
    <message>
        <source>this aim covers no open square</source>
        <translation>cette visée ne couvre aucune case libre</translation>
    </message>
    <message>
        <source>{text} is not an aim: write it like &apos;{example}&apos;</source>
        <translation>{text} n’est pas une visée&#xa0;: écris-la comme «&#xa0;{example}&#xa0;»</translation>
    </message>
    <message>
        <source>depth charges fall on three squares of a row or a column</source>
        <translation>les grenades tombent sur trois cases d’une rangée ou d’une colonne</translation>
    </message>
    <message>
        <source>a torpedo enters at the first water of its row or column</source>
        <translation>une torpille entre par la première case d’eau de sa rangée ou colonne</translation>
    </message>
    <message>
        <source>the turn before has not been answered in full</source>
        <translation>le tour précédent n’a pas reçu toutes ses réponses</translation>
    </message>
    <message>
        <source>the sonar&apos;s count does not agree with the other answers</source>
        <translation>le compte du sonar contredit les autres réponses</translation>
    </message>
    <message>
        <source>weapons need the five ships of 5, 4, 3, 3 and 2 squares</source>
        <translation>les armes demandent les cinq navires de 5, 4, 3, 3 et 2 cases</translation>
    </message>
    <message>
        <source>{text} is not a rule: write {names}, or rules such as &apos;{example}&apos;</source>
        <translation>{text} n’est pas une règle&#xa0;: écris {names}, ou des règles comme «&#xa0;{example}&#xa0;»</translation>
    </message>
    <message>
        <source>the rules lack &apos;{name}=&apos;</source>
        <translation>il manque «&#xa0;{name}=&#xa0;» dans les règles</translation>
    </message>
    <message>
        <source>the rules give &apos;{name}=&apos; twice</source>
        <translation>les règles donnent deux fois «&#xa0;{name}=&#xa0;»</translation>
    </message>
    <message>
        <source>rules are written in at most {limit} characters</source>
        <translation>les règles s’écrivent en {limit} caractères au plus</translation>
    </message>
    <message>
        <source>a sea has from {least} to {most} squares a side, not {text}</source>
        <translation>une mer a de {least} à {most} cases de côté, pas {text}</translation>
    </message>
    <message>
        <source>a fleet has from 1 to {most} ships, not {count}</source>
        <translation>une flotte a de 1 à {most} navires, pas {count}</translation>
    </message>
    <message>
        <source>a ship has from 1 to {most} squares, not {text}</source>
        <translation>un navire a de 1 à {most} cases, pas {text}</translation>
    </message>
    <message>
        <source>this fleet cannot fit on a sea of {size} × {size}</source>
        <translation>cette flotte ne tient pas sur une mer de {size} × {size}</translation>
    </message>
    <message>
        <source>this fleet leaves a sea of {size} × {size} too crowded to lay out quickly</source>
        <translation>cette flotte encombre trop une mer de {size} × {size} pour être placée vite</translation>
    </message>
    <message>
        <source>line {number}: {cause}</source>
        <translation>ligne {number}&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>a record is at most {limit} KiB</source>
        <translation>un relevé fait au plus {limit} Kio</translation>
    </message>
    <message>
        <source>a record begins with &apos;{title}&apos;</source>
        <translation>un relevé commence par «&#xa0;{title}&#xa0;»</translation>
    </message>
    <message>
        <source>expected &apos;{name}:&apos; here</source>
        <translation>«&#xa0;{name}:&#xa0;» est attendu ici</translation>
    </message>
    <message>
        <source>{text} is not one of {choices}</source>
        <translation>{text} ne figure pas parmi {choices}</translation>
    </message>
    <message>
        <source>the record ends before the battle does</source>
        <translation>le relevé s’arrête avant la fin de la bataille</translation>
    </message>
    <message>
        <source>the record of another game begins here: open one at a time</source>
        <translation>le relevé d’une autre partie commence ici&#xa0;: ouvres-en un à la fois</translation>
    </message>
    <message>
        <source>{text} is not a date: write the year, the month and the day</source>
        <translation>{text} n’est pas une date&#xa0;: écris l’année, le mois et le jour</translation>
    </message>
    <message>
        <source>the shots give another result: &apos;{result}&apos;</source>
        <translation>les tirs donnent un autre résultat&#xa0;: «&#xa0;{result}&#xa0;»</translation>
    </message>
    <message>
        <source>a puzzle begins with &apos;{title}&apos;</source>
        <translation>une énigme commence par «&#xa0;{title}&#xa0;»</translation>
    </message>
    <message>
        <source>this is not a puzzle&apos;s text, a puzz.link address or a Boats game ID</source>
        <translation>ce n’est ni un texte d’énigme, ni une adresse puzz.link, ni un identifiant de Boats</translation>
    </message>
    <message>
        <source>this puzzle from {source} is cut short or damaged: copy it again</source>
        <translation>cette énigme de {source} est tronquée ou abîmée&#xa0;: recopie-la</translation>
    </message>
    <message>
        <source>it has bent ships, and only straight ones can be played</source>
        <translation>elle a des navires coudés, et seuls les navires droits sont jouables</translation>
    </message>
    <message>
        <source>this is a random seed of Boats: copy the game ID instead</source>
        <translation>c’est une graine aléatoire de Boats&#xa0;: copie plutôt l’identifiant de partie</translation>
    </message>
    <message>
        <source>there are several puzzles here: open one at a time</source>
        <translation>il y a plusieurs énigmes ici&#xa0;: ouvres-en une à la fois</translation>
    </message>
    <message>
        <source>a puzzle is at most {limit} KiB</source>
        <translation>une énigme fait au plus {limit} Kio</translation>
    </message>
    <message>
        <source>another puzzle begins here: open one at a time</source>
        <translation>une autre énigme commence ici&#xa0;: ouvres-en une à la fois</translation>
    </message>
    <message>
        <source>&apos;{name}:&apos; is given twice</source>
        <translation>«&#xa0;{name}:&#xa0;» figure deux fois</translation>
    </message>
    <message>
        <source>{text} is not a count: write a number from 0 to {most}, or ? if it is hidden</source>
        <translation>{text} n’est pas un total&#xa0;: écris un nombre de 0 à {most}, ou&#xa0;? s’il est caché</translation>
    </message>
    <message>
        <source>&apos;{name}:&apos; needs {size} counts, not {given}</source>
        <translation>«&#xa0;{name}:&#xa0;» demande {size} totaux, pas {given}</translation>
    </message>
    <message>
        <source>the counts of &apos;{name}:&apos; add up to {given}, but the fleet has {needed} squares</source>
        <translation>la somme de «&#xa0;{name}:&#xa0;» fait {given}, mais la flotte a {needed} cases</translation>
    </message>
    <message>
        <source>{text} is not a given: write a square, then one of {choices}</source>
        <translation>{text} n’est pas une case donnée&#xa0;: écris une case, puis un mot parmi {choices}</translation>
    </message>
    <message>
        <source>no ship of the fleet can lie as &apos;{given}&apos; says</source>
        <translation>aucun navire de la flotte ne correspond à «&#xa0;{given}&#xa0;»</translation>
    </message>
    <message>
        <source>the givens &apos;{first}&apos; and &apos;{second}&apos; contradict each other</source>
        <translation>les cases données «&#xa0;{first}&#xa0;» et «&#xa0;{second}&#xa0;» se contredisent</translation>
    </message>
    <message>
        <source>a puzzle needs rules under which ships never touch</source>
        <translation>une énigme demande des règles où les navires ne se touchent jamais</translation>
    </message>
    <message>
        <source>it has no solution</source>
        <translation>elle n’a pas de solution</translation>
    </message>
    <message>
        <source>it has no solution, since &apos;{given}&apos; does not go with the counts</source>
        <translation>elle n’a pas de solution, car «&#xa0;{given}&#xa0;» contredit les totaux</translation>
    </message>
    <message>
        <source>it has several solutions: {square} is a ship in one, and water in another</source>
        <translation>elle a plusieurs solutions&#xa0;: {square} est un navire dans l’une, de l’eau dans l’autre</translation>
    </message>
    <message>
        <source>these rules give no puzzle of the grade &apos;{grade}&apos;</source>
        <translation>ces règles ne donnent aucune énigme de niveau «&#xa0;{grade}&#xa0;»</translation>
    </message>
    <message>
        <source>{name} must be a whole number, not {value}</source>
        <translation>{name} doit être un nombre entier, pas {value}</translation>
    </message>
    <message>
        <source>{name} must be a {kind}, not {value}</source>
        <translation>{name} doit être de type {kind}, pas {value}</translation>
    </message>
    <message>
        <source>a sea has from 1 to {limit} squares a side, not {size}</source>
        <translation>une mer a de 1 à {limit} cases de côté, pas {size}</translation>
    </message>
    <message>
        <source>a chart begins with no shots, and takes each with after()</source>
        <translation>une carte commence sans tirs, et reçoit chacun par after()</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>Continues the line of hits</source>
        <translation>Prolonge la ligne de touches</translation>
    </message>
    <message>
        <source>The likeliest side of the hit</source>
        <translation>Le côté le plus probable de la touche</translation>
    </message>
    <message>
        <source>A ship must be here</source>
        <translation>Il y a forcément un navire ici</translation>
    </message>
    <message>
        <source>Only the {ship} fits here</source>
        <translation>Seul le {ship} tient ici</translation>
    </message>
    <message>
        <source>This opponent likes to hide here</source>
        <translation>Cet adversaire aime se cacher ici</translation>
    </message>
    <message>
        <source>Open water, with room for the {ship}</source>
        <translation>Assez de place pour le {ship}</translation>
    </message>
    <message>
        <source>Try this: {aim}. It is worth its kegs now.</source>
        <translation>Essaie ceci&#xa0;: {aim}. Ça vaut ses barils.</translation>
    </message>
    <message>
        <source>Try {square}: it continues the line of hits.</source>
        <translation>Essaie {square}&#xa0;: elle prolonge la ligne de touches.</translation>
    </message>
    <message>
        <source>Try {square}: it is the likeliest side of the hit.</source>
        <translation>Essaie {square}&#xa0;: c’est le côté le plus probable.</translation>
    </message>
    <message>
        <source>Try {square}: a ship must be there.</source>
        <translation>Essaie {square}&#xa0;: il y a forcément un navire.</translation>
    </message>
    <message>
        <source>Try {square}: the {ship} could be hiding there.</source>
        <translation>Essaie {square}&#xa0;: le {ship} pourrait s’y cacher.</translation>
    </message>
    <message>
        <source>Try {square}: this opponent likes to hide there.</source>
        <translation>Essaie {square}&#xa0;: cet adversaire aime s’y cacher.</translation>
    </message>
    <message>
        <source>Try {square}: there is room for the {ship}.</source>
        <translation>Essaie {square}&#xa0;: il y a la place pour le {ship}.</translation>
    </message>
    <message>
        <source>With a hint, this stop earns one star. Ask again to get the hint.</source>
        <translation>Avec un indice, l’escale vaut une étoile. Redemande pour l’avoir.</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Idéal</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Bon</translation>
    </message>
    <message>
        <source>Weak</source>
        <translation>Faible</translation>
    </message>
    <message>
        <source>Costliest</source>
        <translation>Le pire</translation>
    </message>
    <message>
        <source>You fired no shot that can be judged.</source>
        <translation>Aucun de tes tirs ne peut être jugé.</translation>
    </message>
    <message>
        <source>{name} fired no shot that can be judged.</source>
        <translation>{name} n’a aucun tir à juger.</translation>
    </message>
    <message numerus="yes">
        <source>You gave away about %n shot(s).</source>
        <translation>
            <numerusform>Tu as gaspillé environ %n tir.</numerusform>
            <numerusform>Tu as gaspillé environ %n tirs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} gave away about %n shot(s).</source>
        <translation>
            <numerusform>{name} a gaspillé environ %n tir.</numerusform>
            <numerusform>{name} a gaspillé environ %n tirs.</numerusform>
        </translation>
    </message>
    <message>
        <source>You gave away less than one shot.</source>
        <translation>Tu as gaspillé moins d’un tir.</translation>
    </message>
    <message>
        <source>{name} gave away less than one shot.</source>
        <translation>{name} a gaspillé moins d’un tir.</translation>
    </message>
    <message>
        <source>You gave away no shots.</source>
        <translation>Tu n’as gaspillé aucun tir.</translation>
    </message>
    <message>
        <source>{name} gave away no shots.</source>
        <translation>{name} n’a gaspillé aucun tir.</translation>
    </message>
    <message>
        <source>Luck was kind.</source>
        <translation>La chance était là.</translation>
    </message>
    <message>
        <source>Luck was unkind.</source>
        <translation>La chance a manqué.</translation>
    </message>
    <message>
        <source>The coach is thinking…</source>
        <translation>Le coach réfléchit…</translation>
    </message>
</context>
<context>
    <name>Comforts</name>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>Petit</translation>
    </message>
    <message>
        <source>Huge</source>
        <translation>Énorme</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Grand</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Taille du texte</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Contraste élevé</translation>
    </message>
    <message>
        <source>Helping hand</source>
        <translation>Coup de pouce</translation>
    </message>
    <message>
        <source>Shows where no ship fits, and where to fire after a hit. Such games are not rated.</source>
        <translation>Montre où aucun navire ne tient, et où tirer après une touche. Parties non classées.</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>Avantage</translation>
    </message>
    <message>
        <source>Extra turns at the start. Such games are not rated.</source>
        <translation>Des tours en plus au début. Parties non classées.</translation>
    </message>
</context>
<context>
    <name>Connection</name>
    <message>
        <source>Go on</source>
        <translation>Continuer</translation>
    </message>
</context>
<context>
    <name>Corner</name>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Accueil</translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message numerus="yes">
        <source>%n shot(s)</source>
        <translation>
            <numerusform>%n tir</numerusform>
            <numerusform>%n tirs</numerusform>
        </translation>
    </message>
    <message>
        <source>{shots}, par {par} ({over})</source>
        <translation>{shots}, objectif {par} ({over})</translation>
    </message>
    <message>
        <source>The Admiral is still working out the par.</source>
        <translation>L’Amiral calcule encore l’objectif.</translation>
    </message>
    <message numerus="yes">
        <source>%n shot(s) better than the Admiral!</source>
        <translation>
            <numerusform>%n tir de moins que l’Amiral&#xa0;!</numerusform>
            <numerusform>%n tirs de moins que l’Amiral&#xa0;!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shot(s) more than the Admiral needs.</source>
        <translation>
            <numerusform>%n tir de plus que l’Amiral.</numerusform>
            <numerusform>%n tirs de plus que l’Amiral.</numerusform>
        </translation>
    </message>
    <message>
        <source>Level with the Admiral.</source>
        <translation>À égalité avec l’Amiral.</translation>
    </message>
    <message>
        <source>Sea Battle daily challenge {date}</source>
        <translation>Bataille navale, défi du {date}</translation>
    </message>
    <message>
        <source>practice</source>
        <translation>entraînement</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n jour de suite</numerusform>
            <numerusform>%n jours de suite</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Days</name>
    <message>
        <source>d MMM yyyy</source>
        <translation>d MMM yyyy</translation>
    </message>
</context>
<context>
    <name>DrillPanel</name>
    <message>
        <source>{square} is not open: choose another</source>
        <translation>{square} n’est pas libre&#xa0;: choisis-en une autre</translation>
    </message>
    <message>
        <source>Find the best shot</source>
        <translation>Trouve le meilleur tir</translation>
    </message>
    <message>
        <source>NEXT</source>
        <translation>SUIVANT</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Voir la réponse</translation>
    </message>
    <message>
        <source>Drill · {passed} of {asked} right</source>
        <translation>Exercice · {passed} sur {asked}</translation>
    </message>
    <message>
        <source>A game of the computer&apos;s, shot {number}</source>
        <translation>Partie de l’ordinateur, tir {number}</translation>
    </message>
    <message>
        <source>Your game of {day}, shot {number}</source>
        <translation>Ta partie du {day}, tir {number}</translation>
    </message>
    <message>
        <source>One shot of this salvo was a mistake. The others are numbered. Where should it go?</source>
        <translation>Un tir de cette salve était une erreur. Les autres sont numérotés. Où le placer&#xa0;?</translation>
    </message>
    <message>
        <source>You made a mistake here. Where would you fire now?</source>
        <translation>Tu as fait une erreur ici. Où tirerais-tu maintenant&#xa0;?</translation>
    </message>
    <message>
        <source>No mistake of yours is left, so here is one of the computer&apos;s.</source>
        <translation>Plus d’erreur à toi&#xa0;: en voici une de l’ordinateur.</translation>
    </message>
    <message>
        <source>Until you have finished a game, the mistakes are the computer&apos;s.</source>
        <translation>Avant ta première partie finie, les erreurs sont celles de l’ordinateur.</translation>
    </message>
    <message>
        <source>The coach&apos;s answer</source>
        <translation>La réponse du coach</translation>
    </message>
    <message>
        <source>The best shot!</source>
        <translation>Le meilleur tir&#xa0;!</translation>
    </message>
    <message>
        <source>A good shot.</source>
        <translation>Un bon tir.</translation>
    </message>
    <message>
        <source>There is a better one.</source>
        <translation>Il y a mieux.</translation>
    </message>
    <message>
        <source>The same mistake.</source>
        <translation>La même erreur.</translation>
    </message>
    <message>
        <source>Coach: {hint}.</source>
        <translation>Coach&#xa0;: {hint}.</translation>
    </message>
    <message>
        <source>Your {square} has {chance}.</source>
        <translation>Ta case {square} a {chance}.</translation>
    </message>
    <message>
        <source>In the game you chose {square}, with {chance}.</source>
        <translation>En partie, tu as choisi {square}, à {chance}.</translation>
    </message>
    <message>
        <source>The computer chose {square}, with {chance}.</source>
        <translation>L’ordinateur a choisi {square}, à {chance}.</translation>
    </message>
</context>
<context>
    <name>DuelCard</name>
    <message>
        <source>SAIL ON</source>
        <translation>EN ROUTE</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>NEXT ROUND</source>
        <translation>MANCHE SUIVANTE</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>{name} has seen where you hid. Now hide somewhere new.</source>
        <translation>{name} a vu tes cachettes. Trouves-en d’autres.</translation>
    </message>
    <message>
        <source>TRY AGAIN</source>
        <translation>RÉESSAYER</translation>
    </message>
    <message>
        <source>Well fought! {name} is ready for another go.</source>
        <translation>Beau combat&#xa0;! {name} t’attend pour la revanche.</translation>
    </message>
</context>
<context>
    <name>EndgamePanel</name>
    <message>
        <source>{square} could miss, and no miss was left. {right} wins.</source>
        <translation>{square} pouvait rater, et tu n’y avais plus droit. {right} gagne.</translation>
    </message>
    <message numerus="yes">
        <source>After {square}, you could need %n more miss(es): too many. {right} wins.</source>
        <translation>
            <numerusform>Après {square}, tu pourrais rater encore %n fois&#xa0;: c’est trop. {right} gagne.</numerusform>
            <numerusform>Après {square}, tu pourrais rater encore %n fois&#xa0;: c’est trop. {right} gagne.</numerusform>
        </translation>
    </message>
    <message>
        <source>{square} still wins</source>
        <translation>{square} gagne encore</translation>
    </message>
    <message>
        <source>TRY AGAIN</source>
        <translation>RÉESSAYER</translation>
    </message>
    <message>
        <source>One miss too many</source>
        <translation>Un raté de trop</translation>
    </message>
    <message>
        <source>All sunk!</source>
        <translation>Tous coulés&#xa0;!</translation>
    </message>
    <message>
        <source>SAIL ON</source>
        <translation>EN ROUTE</translation>
    </message>
    <message>
        <source>That plan wins wherever the ships lie.</source>
        <translation>Ce plan gagne, où que soient les navires.</translation>
    </message>
    <message>
        <source>NEXT</source>
        <translation>SUIVANT</translation>
    </message>
    <message numerus="yes">
        <source>You may miss %n time(s)</source>
        <translation>
            <numerusform>Tu peux rater %n fois</numerusform>
            <numerusform>Tu peux rater %n fois</numerusform>
        </translation>
    </message>
    <message>
        <source>No more misses!</source>
        <translation>Ne rate plus&#xa0;!</translation>
    </message>
    <message>
        <source>Sink: {ships}. Every answer is the worst for you.</source>
        <translation>Coule&#xa0;: {ships}. Ici, la chance ne t’aide pas.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
</context>
<context>
    <name>Endings</name>
    <message>
        <source>The game is verified: every answer was true.</source>
        <translation>Partie vérifiée&#xa0;: toutes les réponses étaient vraies.</translation>
    </message>
    <message>
        <source>{name}&apos;s game answered a shot falsely.</source>
        <translation>Chez {name}, le jeu a donné une fausse réponse.</translation>
    </message>
    <message>
        <source>{name}&apos;s fleet is not the one that was sealed at the start.</source>
        <translation>Chez {name}, la flotte n’est pas celle scellée au départ.</translation>
    </message>
    <message>
        <source>{name}&apos;s fleet breaks the rules.</source>
        <translation>Chez {name}, la flotte enfreint les règles.</translation>
    </message>
    <message>
        <source>{name}&apos;s game changed an earlier shot or answer.</source>
        <translation>Chez {name}, le jeu a modifié un tir ou une réponse.</translation>
    </message>
    <message>
        <source>{name}&apos;s fleet was never shown, so the game is unverified.</source>
        <translation>{name} n’a jamais montré sa flotte&#xa0;: partie non vérifiée.</translation>
    </message>
    <message>
        <source>It is no loss for you.</source>
        <translation>Ce n’est pas une défaite pour toi.</translation>
    </message>
    <message>
        <source>{name} resigned.</source>
        <translation>{name} a abandonné.</translation>
    </message>
    <message>
        <source>You resigned.</source>
        <translation>Tu as abandonné.</translation>
    </message>
    <message>
        <source>A resignation before firing is not counted.</source>
        <translation>Un abandon avant de tirer ne compte pas.</translation>
    </message>
    <message>
        <source>Your whole fleet is sunk.</source>
        <translation>Toute ta flotte est coulée.</translation>
    </message>
    <message>
        <source>{name}&apos;s whole fleet is sunk.</source>
        <translation>{name} a perdu toute sa flotte.</translation>
    </message>
    <message>
        <source>Won with a hint: your streak stays as it was.</source>
        <translation>Gagné avec un indice&#xa0;: ta série ne change pas.</translation>
    </message>
    <message>
        <source>The enemy&apos;s whole fleet is sunk.</source>
        <translation>Toute la flotte ennemie est coulée.</translation>
    </message>
    <message>
        <source>You have resigned, so it will count as a loss.</source>
        <translation>Tu as abandonné&#xa0;: elle comptera comme une défaite.</translation>
    </message>
    <message>
        <source>It will be marked as unverified, and will count as your win.</source>
        <translation>Elle sera notée non vérifiée, et comptera comme ta victoire.</translation>
    </message>
    <message>
        <source>It will be marked as unverified, and will not count.</source>
        <translation>Elle sera notée non vérifiée, et ne comptera pas.</translation>
    </message>
    <message>
        <source>You have not fired yet, so it will not count.</source>
        <translation>Tu n’as pas encore tiré&#xa0;: elle ne comptera pas.</translation>
    </message>
    <message>
        <source>You can try this stop again.</source>
        <translation>Tu pourras retenter cette escale.</translation>
    </message>
    <message>
        <source>It will count as a loss for {name}.</source>
        <translation>Elle comptera comme une défaite pour {name}.</translation>
    </message>
    <message>
        <source>You have fired in it, so it will count as a loss.</source>
        <translation>Tu as déjà tiré&#xa0;: elle comptera comme une défaite.</translation>
    </message>
</context>
<context>
    <name>FamilyPage</name>
    <message>
        <source>Today</source>
        <translation>Du jour</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Défi</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Énigme</translation>
    </message>
    <message numerus="yes">
        <source>%n shot(s)</source>
        <translation>
            <numerusform>%n tir</numerusform>
            <numerusform>%n tirs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n indice</numerusform>
            <numerusform>%n indices</numerusform>
        </translation>
    </message>
    <message>
        <source>At this screen</source>
        <translation>Sur cet écran</translation>
    </message>
    <message>
        <source>Play each other through Friends, and each pair&apos;s score is kept here.</source>
        <translation>Affrontez-vous dans Amis&#xa0;: le score de chaque duo est gardé ici.</translation>
    </message>
</context>
<context>
    <name>FleetEditor</name>
    <message>
        <source>Down</source>
        <translation>Vertical</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>Horizontal</translation>
    </message>
    <message>
        <source>A ship cannot lie on land</source>
        <translation>Un navire ne va pas sur la terre</translation>
    </message>
    <message>
        <source>Ships may not touch, even at a corner</source>
        <translation>Pas de contact, même par un coin</translation>
    </message>
    <message>
        <source>Ships may not overlap</source>
        <translation>Pas de navires l’un sur l’autre</translation>
    </message>
    <message>
        <source>No room to turn here</source>
        <translation>Pas la place de pivoter ici</translation>
    </message>
    <message>
        <source>No room for the rest: move a ship at sea</source>
        <translation>Plus de place&#xa0;: déplace un navire en mer</translation>
    </message>
    <message>
        <source>Every ship is at sea</source>
        <translation>Tous les navires sont en mer</translation>
    </message>
    <message>
        <source>Every ship is in the dock</source>
        <translation>Tous les navires sont à quai</translation>
    </message>
    <message numerus="yes">
        <source>%n square(s)</source>
        <translation>
            <numerusform>%n case</numerusform>
            <numerusform>%n cases</numerusform>
        </translation>
    </message>
    <message>
        <source>in the dock</source>
        <translation>à quai</translation>
    </message>
</context>
<context>
    <name>FormStrip</name>
    <message>
        <source>Won</source>
        <translation>Gagnée</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdue</translation>
    </message>
</context>
<context>
    <name>Friends</name>
    <message>
        <source>Friends</source>
        <translation>Amis</translation>
    </message>
    <message>
        <source>Where your friend is</source>
        <translation>Où est ton ami</translation>
    </message>
    <message>
        <source>Swap who fires first</source>
        <translation>Changer qui commence</translation>
    </message>
    <message>
        <source>Your name, if you like</source>
        <translation>Ton nom, si tu veux</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>JOIN</source>
        <translation>REJOINDRE</translation>
    </message>
    <message>
        <source>Family table</source>
        <translation>Scores en famille</translation>
    </message>
</context>
<context>
    <name>FriendsCard</name>
    <message>
        <source>At this screen</source>
        <translation>Sur cet écran</translation>
    </message>
    <message>
        <source>Online</source>
        <translation>En ligne</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Invité</translation>
    </message>
    <message>
        <source>fires first</source>
        <translation>tire en 1er</translation>
    </message>
    <message>
        <source>fires second</source>
        <translation>tire en 2e</translation>
    </message>
    <message>
        <source>One invites, and the other joins with a short code. No sign-up.</source>
        <translation>L’un invite, l’autre le rejoint avec un petit code. Sans inscription.</translation>
    </message>
    <message>
        <source>You take turns at this screen. Tap a picture to choose who plays.</source>
        <translation>Jouez à tour de rôle sur cet écran. Touche une image pour choisir qui joue.</translation>
    </message>
    <message>
        <source>PLAY</source>
        <translation>JOUER</translation>
    </message>
    <message>
        <source>INVITE</source>
        <translation>INVITER</translation>
    </message>
</context>
<context>
    <name>GameNews</name>
    <message>
        <source>A new rank!</source>
        <translation>Nouveau grade&#xa0;!</translation>
    </message>
    <message>
        <source>A new medal!</source>
        <translation>Nouvelle médaille&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>New best: %n shot(s).</source>
        <translation>
            <numerusform>Nouveau record&#xa0;: %n tir.</numerusform>
            <numerusform>Nouveau record&#xa0;: %n tirs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>New best: %n win(s) in a row.</source>
        <translation>
            <numerusform>Nouveau record&#xa0;: %n victoire de suite.</numerusform>
            <numerusform>Nouveau record&#xa0;: %n victoires de suite.</numerusform>
        </translation>
    </message>
    <message>
        <source>This level can lift your rating no further. Play the level “{level}”.</source>
        <translation>Ce niveau ne fait plus monter ta cote. Joue au niveau «&#xa0;{level}&#xa0;».</translation>
    </message>
    <message>
        <source>Time for the next level.</source>
        <translation>Passe au niveau suivant.</translation>
    </message>
    <message>
        <source>A game with a chosen seed is not rated.</source>
        <translation>Une partie à graine choisie n’est pas classée.</translation>
    </message>
    <message>
        <source>A game with a head start is not rated.</source>
        <translation>Une partie avec avance n’est pas classée.</translation>
    </message>
    <message>
        <source>A game with the helping hand is not rated.</source>
        <translation>Une partie avec coup de pouce n’est pas classée.</translation>
    </message>
    <message>
        <source>A win with a hint is not rated.</source>
        <translation>Une victoire avec indice n’est pas classée.</translation>
    </message>
    <message>
        <source>House rules are not rated.</source>
        <translation>Les règles maison ne sont pas classées.</translation>
    </message>
</context>
<context>
    <name>GivenTool</name>
    <message>
        <source>&amp;Water</source>
        <translation>&amp;Eau</translation>
    </message>
    <message>
        <source>A wh&amp;ole Boat</source>
        <translation>Un &amp;Canot entier</translation>
    </message>
    <message>
        <source>The &amp;middle of a ship</source>
        <translation>Le &amp;milieu d’un navire</translation>
    </message>
    <message>
        <source>A &amp;top end</source>
        <translation>Un bout du &amp;haut</translation>
    </message>
    <message>
        <source>A &amp;bottom end</source>
        <translation>Un bout du &amp;bas</translation>
    </message>
    <message>
        <source>A &amp;left end</source>
        <translation>Un bout &amp;gauche</translation>
    </message>
    <message>
        <source>A &amp;right end</source>
        <translation>Un bout &amp;droit</translation>
    </message>
    <message>
        <source>Any part of a &amp;ship</source>
        <translation>Une &amp;partie de navire</translation>
    </message>
    <message>
        <source>&amp;Not given</source>
        <translation>&amp;Non donnée</translation>
    </message>
</context>
<context>
    <name>GridScreen</name>
    <message>
        <source>Type in a puzzle</source>
        <translation>Saisir une énigme</translation>
    </message>
    <message>
        <source>The given squares</source>
        <translation>Les cases données</translation>
    </message>
    <message>
        <source>{line}: count</source>
        <translation>{line}&#xa0;: total</translation>
    </message>
    <message>
        <source>Checking the puzzle…</source>
        <translation>Vérification de l’énigme…</translation>
    </message>
    <message>
        <source>Pick the sea and the fleet. Type the counts round the edge, and tap each given square. An empty count is hidden.</source>
        <translation>Choisis la mer et la flotte. Tape les totaux au bord, et touche chaque case donnée. Un total vide est caché.</translation>
    </message>
    <message>
        <source>This puzzle has no solution. Compare the counts and the givens with the original.</source>
        <translation>Cette énigme n’a pas de solution. Compare les totaux et les cases données avec l’original.</translation>
    </message>
    <message>
        <source>This puzzle has exactly one solution.</source>
        <translation>Cette énigme a une seule solution.</translation>
    </message>
    <message>
        <source>So far it has several solutions. Type the other counts, and tap each given square.</source>
        <translation>Elle a encore plusieurs solutions. Tape les autres totaux, et touche chaque case donnée.</translation>
    </message>
</context>
<context>
    <name>GuidedGame</name>
    <message>
        <source>You have found the whole fleet! In any puzzle, Hint shows the next step.</source>
        <translation>Tu as trouvé toute la flotte&#xa0;! Dans chaque énigme, Indice montre l’étape suivante.</translation>
    </message>
    <message>
        <source>A number counts the ship squares in its line. This row has none: tap its 0 to fill it with water.</source>
        <translation>Un nombre compte les cases de navire de sa ligne. Ici, aucune&#xa0;: touche le 0 pour la remplir d’eau.</translation>
    </message>
    <message>
        <source>Columns have numbers too. Tap the 0 under this one.</source>
        <translation>Les colonnes aussi ont un nombre. Touche le 0 sous celle-ci.</translation>
    </message>
    <message>
        <source>Framed squares are given. This is a whole Boat, and ships never touch, even at a corner. Mark the water round it.</source>
        <translation>Les cases encadrées sont données. Voici un Canot entier. Aucun navire ne le touche, même par un coin&#xa0;: entoure-le d’eau.</translation>
    </message>
    <message>
        <source>This given is the end of a ship, which goes on from its flat side. Tap the next square.</source>
        <translation>Voici le bout d’un navire, qui continue du côté plat. Touche la case suivante.</translation>
    </message>
    <message>
        <source>This column needs one ship square, and only one square is left. Tap it.</source>
        <translation>Il faut une case de navire dans cette colonne, et il n’en reste qu’une. Touche-la.</translation>
    </message>
    <message>
        <source>This row now has its three ship squares. Tap the 3 to fill the rest with water.</source>
        <translation>Cette rangée a ses trois cases de navire. Touche le 3 pour remplir le reste d’eau.</translation>
    </message>
    <message>
        <source>Here is one more row with no ships. Tap its 0.</source>
        <translation>Encore une rangée sans navire. Touche son 0.</translation>
    </message>
    <message>
        <source>One ship is still missing, and this column needs two squares. Mark them.</source>
        <translation>Il manque un navire, et il faut deux cases dans cette colonne. Marque-les.</translation>
    </message>
</context>
<context>
    <name>HeadStart</name>
    <message numerus="yes">
        <source>%n extra turn(s)</source>
        <translation>
            <numerusform>%n tour en plus</numerusform>
            <numerusform>%n tours en plus</numerusform>
        </translation>
    </message>
    <message>
        <source>You keep your turn the first few times that it would pass. Such games count in your record, and are not rated.</source>
        <translation>Tu gardes la main les premières fois où tu devrais la passer. Ces parties comptent dans ton bilan, sans être classées.</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Plus tard</translation>
    </message>
    <message>
        <source>Take a head start?</source>
        <translation>Prendre de l’avance&#xa0;?</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Rules and strategy</source>
        <translation>Règles et stratégie</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Sommaire</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>Hints</name>
    <message>
        <source>Ask again to see the odds</source>
        <translation>Redemande pour voir les chances</translation>
    </message>
    <message>
        <source>Each number is the chance of a ship, in percent</source>
        <translation>Chances de toucher un navire, en&#xa0;%</translation>
    </message>
    <message>
        <source>Chances, in percent. The ringed shot pays best in the long run</source>
        <translation>Chances en&#xa0;%. Le tir entouré rapporte le plus à la longue</translation>
    </message>
    <message>
        <source>A win with a hint earns no rating, streak or medal. Ask again to get the hint.</source>
        <translation>Une victoire avec indice ne donne ni cote, ni série, ni médaille. Redemande pour voir l’indice.</translation>
    </message>
    <message>
        <source>No hint could be worked out here. None is counted.</source>
        <translation>Aucun indice trouvé ici. Aucun n’est compté.</translation>
    </message>
</context>
<context>
    <name>HistoryModel</name>
    <message>
        <source>Game</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Issue</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>Tirs</translation>
    </message>
    <message>
        <source>d MMM yyyy, HH:mm</source>
        <translation>d MMM yyyy, HH:mm</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gagnée</translation>
    </message>
    <message>
        <source>Won (hint)</source>
        <translation>Gagnée (indice)</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdue</translation>
    </message>
    <message>
        <source>Unverified</source>
        <translation>Non vérifiée</translation>
    </message>
    <message>
        <source>Foul play</source>
        <translation>Triche</translation>
    </message>
    <message>
        <source>Not counted</source>
        <translation>Non comptée</translation>
    </message>
</context>
<context>
    <name>HistoryPage</name>
    <message numerus="yes">
        <source>How often you had a ship on each square, in percent of %n game(s).</source>
        <translation>
            <numerusform>Présence de tes navires sur chaque case, en&#xa0;% de %n partie.</numerusform>
            <numerusform>Présence de tes navires sur chaque case, en&#xa0;% de %n parties.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Shots taken in your last %n win(s), oldest first. Fewest: {best}.</source>
        <translation>
            <numerusform>Tirs de ta dernière victoire (%n). Minimum&#xa0;: {best}.</numerusform>
            <numerusform>Tirs de tes %n dernières victoires, dans l’ordre. Minimum&#xa0;: {best}.</numerusform>
        </translation>
    </message>
    <message>
        <source>The line is the mean of ten.</source>
        <translation>La ligne est la moyenne sur dix.</translation>
    </message>
    <message>
        <source>Reset the statistics of “{name}”? Every finished battle is forgotten, and with it the rank and its medals. A backup is made first.</source>
        <translation>Effacer les statistiques de «&#xa0;{name}&#xa0;»&#xa0;? Toutes les batailles finies seront oubliées, avec le grade et ses médailles. Une sauvegarde est faite avant.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Finish a game, and you can review it from here.</source>
        <translation>Termine une partie, et tu pourras l’analyser d’ici.</translation>
    </message>
    <message>
        <source>Past games</source>
        <translation>Parties jouées</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Bilans</translation>
    </message>
    <message>
        <source>Shots to win</source>
        <translation>Tirs par victoire</translation>
    </message>
    <message>
        <source>Where you hide</source>
        <translation>Tes cachettes</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>Effacer…</translation>
    </message>
</context>
<context>
    <name>HomeScreen</name>
    <message>
        <source>New game</source>
        <translation>Nouvelle partie</translation>
    </message>
</context>
<context>
    <name>HuntPanel</name>
    <message>
        <source>All sunk!</source>
        <translation>Tous coulés&#xa0;!</translation>
    </message>
    <message>
        <source>SAIL ON</source>
        <translation>EN ROUTE</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>So close! A new fleet is waiting.</source>
        <translation>Presque&#xa0;! Une nouvelle flotte t’attend.</translation>
    </message>
    <message>
        <source>No shells left</source>
        <translation>Plus d’obus</translation>
    </message>
    <message>
        <source>TRY AGAIN</source>
        <translation>RÉESSAYER</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Carte</translation>
    </message>
    <message numerus="yes">
        <source>%n shell(s) left</source>
        <translation>
            <numerusform>Encore %n obus</numerusform>
            <numerusform>Encore %n obus</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Land</name>
    <message>
        <source>Land</source>
        <translation>Terre</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
</context>
<context>
    <name>LandCard</name>
    <message>
        <source>The sea. Arrows move, and Space makes land or water</source>
        <translation>La mer. Les flèches déplacent, Espace met de la terre ou de l’eau</translation>
    </message>
    <message>
        <source>No land</source>
        <translation>Sans terre</translation>
    </message>
    <message>
        <source>Lone isle</source>
        <translation>Île seule</translation>
    </message>
    <message>
        <source>Twin isles</source>
        <translation>Îles jumelles</translation>
    </message>
    <message>
        <source>Archipelago</source>
        <translation>Archipel</translation>
    </message>
    <message>
        <source>Strait</source>
        <translation>Détroit</translation>
    </message>
    <message>
        <source>Lagoon</source>
        <translation>Lagon</translation>
    </message>
    <message>
        <source>Coast</source>
        <translation>Côte</translation>
    </message>
    <message>
        <source>Random islands</source>
        <translation>Îles au hasard</translation>
    </message>
    <message>
        <source>Paint land on the sea, or pick a map.</source>
        <translation>Dessine la terre, ou choisis une carte.</translation>
    </message>
</context>
<context>
    <name>LandPainter</name>
    <message>
        <source>{square}, land</source>
        <translation>{square}, terre</translation>
    </message>
    <message>
        <source>{square}, water</source>
        <translation>{square}, eau</translation>
    </message>
</context>
<context>
    <name>Legend</name>
    <message>
        <source>Coach&apos;s choice</source>
        <translation>Choix du coach</translation>
    </message>
    <message>
        <source>The chances run from {low} to {high}</source>
        <translation>Les chances vont de {low} à {high}</translation>
    </message>
</context>
<context>
    <name>Lines</name>
    <message>
        <source>Ahoy! I made this hat myself.</source>
        <translation>Ohé&#xa0;! C’est moi qui ai fait ce chapeau.</translation>
    </message>
    <message>
        <source>Ready? I&apos;ve been practising!</source>
        <translation>On y va&#xa0;? Je me suis entraîné&#xa0;!</translation>
    </message>
    <message>
        <source>I hit something! Did you see?</source>
        <translation>J’ai touché un truc&#xa0;! T’as vu&#xa0;?</translation>
    </message>
    <message>
        <source>Wow, that was lucky!</source>
        <translation>Waouh, quel coup de bol&#xa0;!</translation>
    </message>
    <message>
        <source>Eek! You found me!</source>
        <translation>Aïe&#xa0;! Tu m’as trouvé&#xa0;!</translation>
    </message>
    <message>
        <source>Hey, good shot!</source>
        <translation>Hé, joli tir&#xa0;!</translation>
    </message>
    <message>
        <source>Glug, glug, glug…</source>
        <translation>Glou, glou, glou…</translation>
    </message>
    <message>
        <source>Everybody swim!</source>
        <translation>Tout le monde à l’eau&#xa0;!</translation>
    </message>
    <message>
        <source>I won? Let&apos;s play again!</source>
        <translation>J’ai gagné&#xa0;? On rejoue&#xa0;!</translation>
    </message>
    <message>
        <source>That was fun! One more?</source>
        <translation>C’était drôle&#xa0;! Encore une&#xa0;?</translation>
    </message>
    <message>
        <source>You&apos;re great! Will you teach me?</source>
        <translation>Quel talent&#xa0;! Tu m’apprends&#xa0;?</translation>
    </message>
    <message>
        <source>You won! Hooray for you!</source>
        <translation>Tu as gagné&#xa0;! Hourra&#xa0;!</translation>
    </message>
    <message>
        <source>Fair winds, sailor!</source>
        <translation>Bon vent, matelot&#xa0;!</translation>
    </message>
    <message>
        <source>A fine day for a battle.</source>
        <translation>Belle journée pour une bataille.</translation>
    </message>
    <message>
        <source>Steady does it.</source>
        <translation>Doucement mais sûrement.</translation>
    </message>
    <message>
        <source>Right on the nose!</source>
        <translation>En plein dans le mille&#xa0;!</translation>
    </message>
    <message>
        <source>Oof! Nicely aimed.</source>
        <translation>Ouille&#xa0;! Bien visé.</translation>
    </message>
    <message>
        <source>Fetch the buckets, lads!</source>
        <translation>Aux seaux, les gars&#xa0;!</translation>
    </message>
    <message>
        <source>Into the lifeboats!</source>
        <translation>Tous aux chaloupes&#xa0;!</translation>
    </message>
    <message>
        <source>And I had just painted that one.</source>
        <translation>Je venais de le repeindre…</translation>
    </message>
    <message>
        <source>Well sailed, shipmate.</source>
        <translation>Bien navigué, camarade.</translation>
    </message>
    <message>
        <source>A good scrap! Another?</source>
        <translation>Belle bagarre&#xa0;! Une autre&#xa0;?</translation>
    </message>
    <message>
        <source>Hats off to you, sailor!</source>
        <translation>Chapeau, matelot&#xa0;!</translation>
    </message>
    <message>
        <source>Beaten fair and square!</source>
        <translation>Battu à la loyale&#xa0;!</translation>
    </message>
    <message>
        <source>Welcome aboard. Let&apos;s begin.</source>
        <translation>Bienvenue à bord. Commençons.</translation>
    </message>
    <message>
        <source>Show me what you can do.</source>
        <translation>Montre-moi ce que tu sais faire.</translation>
    </message>
    <message>
        <source>Right on course.</source>
        <translation>On tient le cap.</translation>
    </message>
    <message>
        <source>Patience pays.</source>
        <translation>La patience paie.</translation>
    </message>
    <message>
        <source>Sharp eyes!</source>
        <translation>Quel coup d’œil&#xa0;!</translation>
    </message>
    <message>
        <source>A clean shot. Well done.</source>
        <translation>Un tir net. Bravo.</translation>
    </message>
    <message>
        <source>That was well hunted.</source>
        <translation>Belle chasse.</translation>
    </message>
    <message>
        <source>All hands safe. Carry on!</source>
        <translation>Équipage sauf. On continue&#xa0;!</translation>
    </message>
    <message>
        <source>You kept me busy. Again?</source>
        <translation>Tu m’as donné du mal. On rejoue&#xa0;?</translation>
    </message>
    <message>
        <source>You would do well on my bridge.</source>
        <translation>Tu aurais ta place à mon bord.</translation>
    </message>
    <message>
        <source>I salute you.</source>
        <translation>Je te salue.</translation>
    </message>
    <message>
        <source>Superb command. The sea is yours.</source>
        <translation>Superbe. La mer est à toi.</translation>
    </message>
    <message>
        <source>An experiment! How exciting!</source>
        <translation>Une expérience&#xa0;! Quelle joie&#xa0;!</translation>
    </message>
    <message>
        <source>Now, where are my glasses?</source>
        <translation>Bon, où sont mes lunettes&#xa0;?</translation>
    </message>
    <message>
        <source>Eureka!</source>
        <translation>Eurêka&#xa0;!</translation>
    </message>
    <message>
        <source>Oh, I do love sums!</source>
        <translation>Ah, j’adore les calculs&#xa0;!</translation>
    </message>
    <message>
        <source>Goodness, my tea!</source>
        <translation>Ciel, mon thé&#xa0;!</translation>
    </message>
    <message>
        <source>Fascinating! How did you know?</source>
        <translation>Fascinant&#xa0;! Comment as-tu su&#xa0;?</translation>
    </message>
    <message>
        <source>Oh! A new submarine!</source>
        <translation>Oh&#xa0;! Un nouveau sous-marin&#xa0;!</translation>
    </message>
    <message>
        <source>Back to the drawing board!</source>
        <translation>Tout est à recalculer&#xa0;!</translation>
    </message>
    <message>
        <source>Marvellous data! Shall we repeat it?</source>
        <translation>Quelles données&#xa0;! On recommence&#xa0;?</translation>
    </message>
    <message>
        <source>You gave me lots to think about!</source>
        <translation>Tu m’as donné à réfléchir&#xa0;!</translation>
    </message>
    <message>
        <source>Brilliant! I must write this down.</source>
        <translation>Brillant&#xa0;! Il faut que je le note.</translation>
    </message>
    <message>
        <source>You are a genius, my dear!</source>
        <translation>Tu es un génie, mon chou&#xa0;!</translation>
    </message>
    <message>
        <source>It is an honour to face you.</source>
        <translation>C’est un honneur de t’affronter.</translation>
    </message>
    <message>
        <source>Ah, a worthy opponent.</source>
        <translation>Ah, quelqu’un à ma mesure.</translation>
    </message>
    <message>
        <source>An old sailor&apos;s hunch.</source>
        <translation>Le flair d’un vieux marin.</translation>
    </message>
    <message>
        <source>There is life in the old dog yet.</source>
        <translation>Le vieux loup mord encore.</translation>
    </message>
    <message>
        <source>By my beard, a hit!</source>
        <translation>Par ma barbe, touché&#xa0;!</translation>
    </message>
    <message>
        <source>I could not have aimed better.</source>
        <translation>Je n’aurais pas mieux visé.</translation>
    </message>
    <message>
        <source>Farewell, old friend.</source>
        <translation>Adieu, vieil ami.</translation>
    </message>
    <message>
        <source>Masterfully done.</source>
        <translation>Un coup de maître.</translation>
    </message>
    <message>
        <source>Bravely fought. Come again.</source>
        <translation>Quel courage&#xa0;! Reviens me voir.</translation>
    </message>
    <message>
        <source>I shall remember this battle fondly.</source>
        <translation>Cette bataille sera un beau souvenir.</translation>
    </message>
    <message>
        <source>My hat is yours. Bravo!</source>
        <translation>Chapeau bas. Bravo&#xa0;!</translation>
    </message>
    <message>
        <source>A battle for the history books!</source>
        <translation>Une bataille historique&#xa0;!</translation>
    </message>
</context>
<context>
    <name>ListCard</name>
    <message>
        <source>Edit: {name}</source>
        <translation>Modifier&#xa0;: {name}</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Modifier</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Quit and lose it</source>
        <translation>Quitter quand même</translation>
    </message>
</context>
<context>
    <name>MedalRow</name>
    <message>
        <source>{medal}: earned</source>
        <translation>{medal}&#xa0;: gagnée</translation>
    </message>
    <message>
        <source>{medal}: not yet</source>
        <translation>{medal}&#xa0;: pas encore</translation>
    </message>
</context>
<context>
    <name>MoreRules</name>
    <message>
        <source>“{name}” leaves the list. Its games and statistics stay.</source>
        <translation>«&#xa0;{name}&#xa0;» quitte la liste. Ses parties et statistiques restent.</translation>
    </message>
    <message>
        <source>Delete these rules?</source>
        <translation>Supprimer ces règles&#xa0;?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
</context>
<context>
    <name>MoreRulesButton</name>
    <message>
        <source>More rules</source>
        <translation>Autres règles</translation>
    </message>
</context>
<context>
    <name>Navigator</name>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
</context>
<context>
    <name>NearbyCard</name>
    <message>
        <source>There are more invitations than these. Type the code that your friend sees.</source>
        <translation>Il y a d’autres invitations. Tape le code que voit ton ami.</translation>
    </message>
    <message>
        <source>Choose your friend, and type the code that they see.</source>
        <translation>Choisis ton ami, et tape le code qu’il voit.</translation>
    </message>
    <message>
        <source>Looking for invitations… If your friend&apos;s does not appear, type the code and then the address that they see.</source>
        <translation>Recherche d’invitations… Si celle de ton ami n’apparaît pas, tape le code puis l’adresse qu’il voit.</translation>
    </message>
</context>
<context>
    <name>Online</name>
    <message>
        <source>“{typed}” is not an address. An address looks like {example}.</source>
        <translation>«&#xa0;{typed}&#xa0;» n’est pas une adresse. Une adresse ressemble à {example}.</translation>
    </message>
    <message>
        <source>There are several codes here. Leave only one.</source>
        <translation>Il y a plusieurs codes ici. N’en laisse qu’un.</translation>
    </message>
    <message>
        <source>No code has the word “{word}”. Did you mean “{meant}”?</source>
        <translation>Aucun code n’a le mot «&#xa0;{word}&#xa0;». Voulais-tu dire «&#xa0;{meant}&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>No code has the word “{word}”. Check its spelling.</source>
        <translation>Aucun code n’a le mot «&#xa0;{word}&#xa0;». Vérifie l’orthographe.</translation>
    </message>
    <message>
        <source>That is not a code. A code is a number and two words, such as {example}.</source>
        <translation>Ce n’est pas un code. Un code, c’est un nombre et deux mots, comme {example}.</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Sans nom</translation>
    </message>
    <message>
        <source>Other rules</source>
        <translation>Règles différentes</translation>
    </message>
    <message>
        <source>Nobody is waiting with that code. Check its number, or ask for a new one.</source>
        <translation>Personne n’attend avec ce code. Vérifie son numéro, ou demandes-en un autre.</translation>
    </message>
    <message>
        <source>The connection to {name} was lost.</source>
        <translation>La connexion avec {name} est perdue.</translation>
    </message>
    <message>
        <source>Your friend&apos;s computer does not answer. Their firewall may be keeping Sea Battle out, and on Windows only an administrator can let it in.</source>
        <translation>L’ordinateur de ton ami ne répond pas. Son pare-feu bloque peut-être Bataille navale, et sous Windows seul un administrateur peut l’autoriser.</translation>
    </message>
    <message>
        <source>No invitation is open at that address. Check that your friend still sees the code.</source>
        <translation>Aucune invitation à cette adresse. Vérifie que ton ami voit toujours le code.</translation>
    </message>
    <message>
        <source>This computer cannot reach your friend&apos;s. Check that you are on the same network. On a Mac, allow Sea Battle in System Settings, under Privacy &amp; Security, Local Network.</source>
        <translation>Cet ordinateur ne peut pas joindre celui de ton ami. Vérifiez que vous êtes sur le même réseau. Sur Mac, autorise Bataille navale dans Réglages Système, Confidentialité et sécurité, Réseau local.</translation>
    </message>
    <message>
        <source>This computer does not let Sea Battle open a port.</source>
        <translation>Cet ordinateur ne laisse pas Bataille navale ouvrir un port.</translation>
    </message>
    <message>
        <source>The relay cannot be reached. Check your connection.</source>
        <translation>Le relais est injoignable. Vérifie ta connexion.</translation>
    </message>
    <message>
        <source>The relay refuses: “{words}”</source>
        <translation>Le relais refuse&#xa0;: «&#xa0;{words}&#xa0;»</translation>
    </message>
    <message>
        <source>The code was wrong, and is now used up. Try with a new one.</source>
        <translation>Le code était faux, et ne sert plus. Essaie avec un nouveau.</translation>
    </message>
    <message>
        <source>The connection to your friend was lost.</source>
        <translation>La connexion avec ton ami est perdue.</translation>
    </message>
    <message>
        <source>{name} has left this game for good.</source>
        <translation>{name} a quitté cette partie pour de bon.</translation>
    </message>
    <message>
        <source>{name}&apos;s Sea Battle is older than yours: they must update.</source>
        <translation>{name} a une version plus ancienne de Bataille navale, et doit la mettre à jour.</translation>
    </message>
    <message>
        <source>{name}&apos;s Sea Battle is newer than yours: you must update.</source>
        <translation>{name} a une version plus récente de Bataille navale&#xa0;: mets la tienne à jour.</translation>
    </message>
    <message>
        <source>The other side sent nonsense, and was cut off.</source>
        <translation>L’autre côté a envoyé n’importe quoi, et a été déconnecté.</translation>
    </message>
    <message>
        <source>Sea Battle was asked to do something else, which would end the invitation.</source>
        <translation>Bataille navale a reçu une autre demande, qui mettrait fin à l’invitation.</translation>
    </message>
    <message>
        <source>Sea Battle was asked to do something else, which would hang up on your friend. An unfinished game stays saved.</source>
        <translation>Bataille navale a reçu une autre demande, qui couperait la connexion avec ton ami. Une partie en cours reste enregistrée.</translation>
    </message>
</context>
<context>
    <name>Overview</name>
    <message numerus="yes">
        <source>In all, %n game(s) and {wins}.</source>
        <translation>
            <numerusform>En tout, %n partie et {wins}.</numerusform>
            <numerusform>En tout, %n parties et {wins}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n victoire</numerusform>
            <numerusform>%n victoires</numerusform>
        </translation>
    </message>
    <message>
        <source>Medals · {earned} of {all}</source>
        <translation>Médailles · {earned} sur {all}</translation>
    </message>
    <message>
        <source>The line is the mean of ten.</source>
        <translation>La ligne est la moyenne sur dix.</translation>
    </message>
    <message numerus="yes">
        <source>The shots that you gave away in %n game(s). Lower is better, and luck plays no part.</source>
        <translation>
            <numerusform>Tes tirs gaspillés en %n partie. Moins, c’est mieux, et la chance n’y est pour rien.</numerusform>
            <numerusform>Tes tirs gaspillés en %n parties. Moins, c’est mieux, et la chance n’y est pour rien.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You gave away about %n shot(s) in your first game. The chart begins with the second.</source>
        <translation>
            <numerusform>Tu as gaspillé environ %n tir à ta première partie. La courbe commence à la deuxième.</numerusform>
            <numerusform>Tu as gaspillé environ %n tirs à ta première partie. La courbe commence à la deuxième.</numerusform>
        </translation>
    </message>
    <message>
        <source>After each game, the coach counts the shots that you gave away. They are charted here.</source>
        <translation>Après chaque partie, le coach compte tes tirs gaspillés. Leur courbe s’affiche ici.</translation>
    </message>
    <message numerus="yes">
        <source>The coach is judging %n more.</source>
        <translation>
            <numerusform>Le coach en juge encore %n.</numerusform>
            <numerusform>Le coach en juge encore %n.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>OverviewPage</name>
    <message>
        <source>Recent form</source>
        <translation>Forme récente</translation>
    </message>
    <message>
        <source>Bests</source>
        <translation>Records</translation>
    </message>
    <message>
        <source>Fewest shots, Classic</source>
        <translation>Tirs, Classique</translation>
    </message>
    <message>
        <source>Fewest shots, Five ships</source>
        <translation>Tirs, Cinq navires</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>Victoires de suite</translation>
    </message>
    <message>
        <source>Days in a row</source>
        <translation>Jours de suite</translation>
    </message>
    <message>
        <source>Shots lost</source>
        <translation>Tirs perdus</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Énigmes</translation>
    </message>
</context>
<context>
    <name>Pause</name>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Aide</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Préférences</translation>
    </message>
</context>
<context>
    <name>PauseCard</name>
    <message>
        <source>Turn the sound off</source>
        <translation>Couper le son</translation>
    </message>
    <message>
        <source>Turn the sound on</source>
        <translation>Activer le son</translation>
    </message>
</context>
<context>
    <name>Phrases</name>
    <message>
        <source>Good luck!</source>
        <translation>Bonne chance&#xa0;!</translation>
    </message>
    <message>
        <source>Nice shot!</source>
        <translation>Joli tir&#xa0;!</translation>
    </message>
    <message>
        <source>So close!</source>
        <translation>Presque&#xa0;!</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Un instant…</translation>
    </message>
    <message>
        <source>Thanks!</source>
        <translation>Merci&#xa0;!</translation>
    </message>
    <message>
        <source>Good game!</source>
        <translation>Belle partie&#xa0;!</translation>
    </message>
    <message>
        <source>Unmute phrases</source>
        <translation>Voir ses phrases</translation>
    </message>
    <message>
        <source>Mute phrases</source>
        <translation>Masquer ses phrases</translation>
    </message>
    <message>
        <source>{name} has fired, and is waiting for you.</source>
        <translation>{name} a tiré, et t’attend.</translation>
    </message>
</context>
<context>
    <name>PlacingScreen</name>
    <message>
        <source>Arrows move a ship, Space turns it, Enter puts it down. R places all, F fights</source>
        <translation>Les flèches déplacent, Espace pivote, Entrée pose. R place tout, F lance le combat</translation>
    </message>
    <message>
        <source>{name}, look away</source>
        <translation>{name}, ne regarde pas</translation>
    </message>
    <message>
        <source>Drag the ships onto the sea. Tap one there to turn it.</source>
        <translation>Glisse les navires en mer. Touches-en un pour le pivoter.</translation>
    </message>
</context>
<context>
    <name>PlayPanel</name>
    <message>
        <source>I&apos;m Pip, the cabin boy! I fire anywhere, and often forget what I have hit.</source>
        <translation>Je suis Pip, le mousse&#xa0;! Je tire partout, et j’oublie souvent ce que j’ai touché.</translation>
    </message>
    <message>
        <source>I&apos;m Marco, the bosun. I search at random, but finish every ship I hit.</source>
        <translation>Je suis Marco, le bosco. Je cherche au hasard, mais j’achève tout navire touché.</translation>
    </message>
    <message>
        <source>I&apos;m Captain Imani. I search on a pattern, and hide along the edges.</source>
        <translation>Capitaine Imani. Je cherche avec méthode, et je me cache sur les bords.</translation>
    </message>
    <message>
        <source>I&apos;m Professor Wanda. I count every way your ships could lie.</source>
        <translation>Professeure Wanda. Je compte toutes les places possibles de tes navires.</translation>
    </message>
    <message>
        <source>I&apos;m Admiral Barnaby. I know the odds, and remember how you play.</source>
        <translation>Amiral Barnaby. Je connais les chances, et je retiens comment tu joues.</translation>
    </message>
    <message>
        <source>Continue: {game}</source>
        <translation>Continuer&#xa0;: {game}</translation>
    </message>
    <message numerus="yes">
        <source>%n more…</source>
        <translation>
            <numerusform>%n autre…</numerusform>
            <numerusform>%n autres…</numerusform>
        </translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>Parties gardées</translation>
    </message>
    <message>
        <source>CONTINUE</source>
        <translation>CONTINUER</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Difficulté</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Such a game is not rated. Press to play without it.</source>
        <translation>Une telle partie n’est pas classée. Appuie pour jouer sans.</translation>
    </message>
    <message>
        <source>PLAY</source>
        <translation>JOUER</translation>
    </message>
</context>
<context>
    <name>Player</name>
    <message>
        <source>Player&apos;s name</source>
        <translation>Nom du joueur</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Couleur</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Ajouter un joueur</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Supprimer…</translation>
    </message>
</context>
<context>
    <name>PlayerCard</name>
    <message>
        <source>Who are you?</source>
        <translation>Qui es-tu&#xa0;?</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>Nouveau joueur</translation>
    </message>
    <message>
        <source>Your settings</source>
        <translation>Tes réglages</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Whale</source>
        <translation>Baleine</translation>
    </message>
    <message>
        <source>Octopus</source>
        <translation>Pieuvre</translation>
    </message>
    <message>
        <source>Crab</source>
        <translation>Crabe</translation>
    </message>
    <message>
        <source>Seal</source>
        <translation>Phoque</translation>
    </message>
    <message>
        <source>Parrot</source>
        <translation>Perroquet</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Manchot</translation>
    </message>
    <message>
        <source>Turtle</source>
        <translation>Tortue</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Chat</translation>
    </message>
    <message>
        <source>Dolphin</source>
        <translation>Dauphin</translation>
    </message>
    <message>
        <source>Pufferfish</source>
        <translation>Poisson-globe</translation>
    </message>
    <message>
        <source>Gull</source>
        <translation>Mouette</translation>
    </message>
    <message>
        <source>Polar bear</source>
        <translation>Ours blanc</translation>
    </message>
</context>
<context>
    <name>PlayerList</name>
    <message>
        <source>Player {number}</source>
        <translation>Joueur {number}</translation>
    </message>
    <message>
        <source>Type a name.</source>
        <translation>Tape un nom.</translation>
    </message>
    <message>
        <source>A name has at most {number} characters.</source>
        <translation>Un nom a au plus {number} caractères.</translation>
    </message>
    <message>
        <source>Another player has that name.</source>
        <translation>Un autre joueur a déjà ce nom.</translation>
    </message>
</context>
<context>
    <name>Players</name>
    <message>
        <source>The saved games, results and medals of “{name}” go too. A backup is made first.</source>
        <translation>Les parties, résultats et médailles de «&#xa0;{name}&#xa0;» partent aussi. Une sauvegarde est faite avant.</translation>
    </message>
    <message>
        <source>Remove this player?</source>
        <translation>Supprimer ce joueur&#xa0;?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Supprimer</translation>
    </message>
</context>
<context>
    <name>PlayersCard</name>
    <message>
        <source>Guest</source>
        <translation>Invité</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Qui joue&#xa0;?</translation>
    </message>
    <message>
        <source>Who fires first?</source>
        <translation>Qui tire en premier&#xa0;?</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Ajouter un joueur</translation>
    </message>
    <message>
        <source>Who fires second?</source>
        <translation>Qui tire en second&#xa0;?</translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>Preferences</source>
        <translation>Préférences</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Thème</translation>
    </message>
    <message>
        <source>&amp;Pace</source>
        <translation>&amp;Rythme</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Langue</translation>
    </message>
    <message>
        <source>&amp;Notebook letters: А Б В Г</source>
        <translation>Lettres r&amp;usses&#xa0;: А Б В Г</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>&amp;Son</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volume</translation>
    </message>
    <message>
        <source>&amp;Reduce motion</source>
        <translation>&amp;Moins d’animations</translation>
    </message>
    <message>
        <source>Offer &amp;hints</source>
        <translation>Proposer des &amp;indices</translation>
    </message>
    <message>
        <source>In Classic, no ship can lie diagonally next to a hit</source>
        <translation>En Classique, aucun navire ne peut être en diagonale d’une touche</translation>
    </message>
    <message>
        <source>Pencil &amp;corners of hits</source>
        <translation>Marquer les &amp;diagonales</translation>
    </message>
    <message>
        <source>R&amp;elay</source>
        <translation>R&amp;elais</translation>
    </message>
    <message>
        <source>The public one</source>
        <translation>Le relais public</translation>
    </message>
    <message>
        <source>An address looks like ws://example.org:4000/v1</source>
        <translation>Une adresse ressemble à ws://example.org:4000/v1</translation>
    </message>
    <message>
        <source>Opponents &amp;speak</source>
        <translation>Adversaires &amp;bavards</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Some of your preferences could not be read. The file is kept as {path}</source>
        <translation>Certaines préférences étaient illisibles. Le fichier est gardé sous {path}</translation>
    </message>
    <message>
        <source>Some of your preferences could not be read, and the relay for online games is the public one again. The file is kept as {path}</source>
        <translation>Certaines préférences étaient illisibles, et le jeu en ligne repasse par le relais public. Le fichier est gardé sous {path}</translation>
    </message>
</context>
<context>
    <name>PreferencesDialog</name>
    <message>
        <source>As the system</source>
        <translation>Du système</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>Cahier</translation>
    </message>
    <message>
        <source>Night sea</source>
        <translation>Mer de nuit</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>Tranquille</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Instantané</translation>
    </message>
    <message>
        <source>For {name}</source>
        <translation>Pour {name}</translation>
    </message>
</context>
<context>
    <name>PrintCard</name>
    <message>
        <source>New puzzles are made: {size}, {grade}. Their solutions come on a last page.</source>
        <translation>De nouvelles énigmes sont créées&#xa0;: {size}, {grade}. Les solutions sont en dernière page.</translation>
    </message>
</context>
<context>
    <name>Printing</name>
    <message>
        <source>The printer did not take the pages.</source>
        <translation>L’imprimante n’a pas pris les pages.</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Enregistrer en PDF</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>Fichiers PDF (*.pdf)</translation>
    </message>
    <message>
        <source>The pages are saved as {name}.</source>
        <translation>Les pages sont enregistrées sous {name}.</translation>
    </message>
    <message>
        <source>The pages were not saved: {cause}.</source>
        <translation>Les pages n’ont pas été enregistrées&#xa0;: {cause}.</translation>
    </message>
</context>
<context>
    <name>ProgressScreen</name>
    <message>
        <source>Progress</source>
        <translation>Progrès</translation>
    </message>
    <message>
        <source>Medals</source>
        <translation>Médailles</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Famille</translation>
    </message>
</context>
<context>
    <name>Puzzle</name>
    <message>
        <source>Go on with your puzzle?</source>
        <translation>Reprendre ton énigme&#xa0;?</translation>
    </message>
    <message>
        <source>You have begun one like this: {puzzle}. A new one replaces it.</source>
        <translation>Tu en as commencé une&#xa0;: {puzzle}. La nouvelle la remplacera.</translation>
    </message>
    <message>
        <source>CONTINUE</source>
        <translation>CONTINUER</translation>
    </message>
    <message>
        <source>New puzzle</source>
        <translation>Nouvelle énigme</translation>
    </message>
    <message>
        <source>Counts, and the water round a ship.</source>
        <translation>Les totaux, et l’eau autour d’un navire.</translation>
    </message>
    <message>
        <source>Also: where is there still room for a ship?</source>
        <translation>Et aussi&#xa0;: où reste-t-il de la place&#xa0;?</translation>
    </message>
    <message>
        <source>Also: if this were so, what would fail?</source>
        <translation>Et aussi&#xa0;: si c’était ça, où serait l’erreur&#xa0;?</translation>
    </message>
    <message>
        <source>Also: hidden counts, and long chains of reasons.</source>
        <translation>Et aussi&#xa0;: totaux cachés et longues déductions.</translation>
    </message>
    <message>
        <source>Tap for water, again for a ship, or drag along a line. Tap a ringed count to fill its line.</source>
        <translation>Un appui&#xa0;: eau. Deux&#xa0;: navire. Ou glisse en ligne. Touche un total entouré pour remplir sa ligne.</translation>
    </message>
    <message>
        <source>Tap for a ship, again for water, or drag along a line. Tap a ringed count to fill its line.</source>
        <translation>Un appui&#xa0;: navire. Deux&#xa0;: eau. Ou glisse en ligne. Touche un total entouré pour remplir sa ligne.</translation>
    </message>
    <message>
        <source>This puzzle takes too long to check. It may lack some givens.</source>
        <translation>Cette énigme est trop longue à vérifier. Il manque peut-être des cases données.</translation>
    </message>
    <message>
        <source>This puzzle cannot be played: {cause}.</source>
        <translation>Cette énigme est injouable&#xa0;: {cause}.</translation>
    </message>
    <message numerus="yes">
        <source>Solved in {time}, with %n hint(s).</source>
        <translation>
            <numerusform>Résolue en {time}, avec %n indice.</numerusform>
            <numerusform>Résolue en {time}, avec %n indices.</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved in {time}, with no hint.</source>
        <translation>Résolue en {time}, sans indice.</translation>
    </message>
    <message>
        <source>You have solved this one before.</source>
        <translation>Tu l’avais déjà résolue.</translation>
    </message>
    <message>
        <source>A new best!</source>
        <translation>Nouveau record&#xa0;!</translation>
    </message>
    <message>
        <source>Your best is {time}.</source>
        <translation>Ton record est de {time}.</translation>
    </message>
    <message numerus="yes">
        <source>That makes %n day(s) in a row.</source>
        <translation>
            <numerusform>Ça fait %n jour de suite.</numerusform>
            <numerusform>Ça fait %n jours de suite.</numerusform>
        </translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Expert</translation>
    </message>
    <message>
        <source>{line}: {marked} marked, and the count is hidden</source>
        <translation>{line}&#xa0;: {marked} sur un total caché</translation>
    </message>
    <message>
        <source>{line}: {marked} of {count} marked</source>
        <translation>{line}&#xa0;: {marked} sur {count}</translation>
    </message>
    <message>
        <source>given as water</source>
        <translation>donnée&#xa0;: eau</translation>
    </message>
    <message>
        <source>given as a whole Boat</source>
        <translation>donnée&#xa0;: Canot entier</translation>
    </message>
    <message>
        <source>given as the middle of a ship</source>
        <translation>donnée&#xa0;: milieu d’un navire</translation>
    </message>
    <message>
        <source>given as a top end</source>
        <translation>donnée&#xa0;: bout du haut</translation>
    </message>
    <message>
        <source>given as a bottom end</source>
        <translation>donnée&#xa0;: bout du bas</translation>
    </message>
    <message>
        <source>given as a left end</source>
        <translation>donnée&#xa0;: bout gauche</translation>
    </message>
    <message>
        <source>given as a right end</source>
        <translation>donnée&#xa0;: bout droit</translation>
    </message>
    <message>
        <source>given as some part of a ship</source>
        <translation>donnée&#xa0;: partie d’un navire</translation>
    </message>
    <message>
        <source>{line} has too many ship squares.</source>
        <translation>{line} a trop de cases de navire.</translation>
    </message>
    <message>
        <source>{line} can no longer reach its count.</source>
        <translation>{line} ne peut plus atteindre son total.</translation>
    </message>
    <message>
        <source>Ships are straight and never touch, not even at a corner.</source>
        <translation>Les navires sont droits et ne se touchent jamais, même par un coin.</translation>
    </message>
    <message>
        <source>The marks round {square} do not go with its given shape.</source>
        <translation>Les marques autour de {square} contredisent sa forme donnée.</translation>
    </message>
    <message>
        <source>The ship on {square} is longer than any that is missing.</source>
        <translation>Le navire en {square} est plus long que tous ceux qui manquent.</translation>
    </message>
    <message>
        <source>There are too many ships like the one on {square}.</source>
        <translation>Il y a trop de navires comme celui en {square}.</translation>
    </message>
</context>
<context>
    <name>PuzzleCommands</name>
    <message>
        <source>Keep the tr&amp;ial</source>
        <translation>Garder l’&amp;essai</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Garder</translation>
    </message>
    <message>
        <source>Start a tr&amp;ial</source>
        <translation>Faire un &amp;essai</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>Essai</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>Gommer</translation>
    </message>
    <message>
        <source>Fill in</source>
        <translation>Remplir</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>R&amp;edo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Re&amp;start the puzzle</source>
        <translation>Reco&amp;mmencer l’énigme</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Fill the &amp;row with water</source>
        <translation>Remplir d’eau la ra&amp;ngée</translation>
    </message>
    <message>
        <source>Fill the &amp;column with water</source>
        <translation>Remplir d’eau la co&amp;lonne</translation>
    </message>
    <message>
        <source>Chec&amp;k for mistakes</source>
        <translation>C&amp;hercher les erreurs</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Vérifier</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Indice</translation>
    </message>
    <message>
        <source>Take the trial &amp;back</source>
        <translation>Re&amp;tirer l’essai</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Follo&amp;w the hint&apos;s reason</source>
        <translation>&amp;Suivre le raisonnement</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suite</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Pourquoi&#xa0;?</translation>
    </message>
    <message>
        <source>Undo to the first &amp;mistake</source>
        <translation>Re&amp;venir à la première erreur</translation>
    </message>
    <message>
        <source>Show broken rules i&amp;n red</source>
        <translation>Fa&amp;utes en rouge</translation>
    </message>
    <message>
        <source>Prin&amp;t…</source>
        <translation>Im&amp;primer…</translation>
    </message>
    <message>
        <source>Save as PD&amp;F…</source>
        <translation>Enregistrer en PD&amp;F…</translation>
    </message>
    <message>
        <source>More commands</source>
        <translation>Autres commandes</translation>
    </message>
    <message>
        <source>Show the clock</source>
        <translation>Afficher le chrono</translation>
    </message>
    <message>
        <source>Copy or save the puzzle</source>
        <translation>Copier ou enregistrer l’énigme</translation>
    </message>
    <message>
        <source>Counts as a hint: this puzzle will set no best time</source>
        <translation>Compte comme un indice&#xa0;: pas de record pour cette énigme</translation>
    </message>
</context>
<context>
    <name>PuzzleEntry</name>
    <message>
        <source>Type in a puzzle</source>
        <translation>Saisir une énigme</translation>
    </message>
    <message>
        <source>Counts run from the top and from the left. A given is a square in Latin letters, then water, boat, middle, top, bottom, left or right.</source>
        <translation>Les totaux se lisent de haut en bas et de gauche à droite. Une case donnée s’écrit en lettres latines, suivie de water, boat, middle, top, bottom, left ou right.</translation>
    </message>
    <message>
        <source>The puzzle as text</source>
        <translation>L’énigme en texte</translation>
    </message>
    <message>
        <source>PLAY</source>
        <translation>JOUER</translation>
    </message>
</context>
<context>
    <name>PuzzleGame</name>
    <message>
        <source>The sea is cleared. Undo brings your marks back.</source>
        <translation>La mer est vidée. Annuler remet tes marques.</translation>
    </message>
    <message numerus="yes">
        <source>%n mark(s) are wrong.</source>
        <translation>
            <numerusform>%n marque est fausse.</numerusform>
            <numerusform>%n marques sont fausses.</numerusform>
        </translation>
    </message>
    <message>
        <source>No mistakes so far.</source>
        <translation>Aucune erreur pour l’instant.</translation>
    </message>
    <message>
        <source>A trial has begun. Mark what you like, then keep it all or take it back.</source>
        <translation>L’essai commence. Marque ce que tu veux, puis garde tout ou retire tout.</translation>
    </message>
    <message>
        <source>The trial&apos;s marks are kept.</source>
        <translation>Les marques de l’essai sont gardées.</translation>
    </message>
    <message>
        <source>The trial is taken back. Undo brings its marks back.</source>
        <translation>L’essai est retiré. Annuler remet ses marques.</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) undone. No mark is wrong now.</source>
        <translation>
            <numerusform>%n coup annulé. Plus aucune marque fausse.</numerusform>
            <numerusform>%n coups annulés. Plus aucune marque fausse.</numerusform>
        </translation>
    </message>
    <message>
        <source>The last page shows the solution, so this counts as a hint.</source>
        <translation>La dernière page montre la solution&#xa0;: ça compte comme un indice.</translation>
    </message>
    <message>
        <source>The mark on {square} is wrong.</source>
        <translation>La marque en {square} est fausse.</translation>
    </message>
    <message>
        <source>Check and Hint count as hints: this puzzle will set no best time. Ask again to go on.</source>
        <translation>Vérifier et Indice comptent comme indices&#xa0;: pas de record pour cette énigme. Redemande pour continuer.</translation>
    </message>
</context>
<context>
    <name>PuzzleGridPanel</name>
    <message>
        <source>Sea</source>
        <translation>Mer</translation>
    </message>
    <message>
        <source>The ships&apos; lengths</source>
        <translation>Taille des navires</translation>
    </message>
    <message>
        <source>Clear all</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>As text</source>
        <translation>En texte</translation>
    </message>
    <message>
        <source>PLAY</source>
        <translation>JOUER</translation>
    </message>
</context>
<context>
    <name>PuzzleModel</name>
    <message>
        <source>{line}, count hidden</source>
        <translation>{line}, total caché</translation>
    </message>
    <message>
        <source>{line}, count {count}</source>
        <translation>{line}, total {count}</translation>
    </message>
    <message>
        <source>land</source>
        <translation>terre</translation>
    </message>
    <message>
        <source>water</source>
        <translation>eau</translation>
    </message>
    <message>
        <source>ship</source>
        <translation>navire</translation>
    </message>
    <message>
        <source>not marked</source>
        <translation>sans marque</translation>
    </message>
    <message>
        <source>on trial</source>
        <translation>à l’essai</translation>
    </message>
    <message>
        <source>breaks a rule</source>
        <translation>enfreint une règle</translation>
    </message>
</context>
<context>
    <name>PuzzlePanel</name>
    <message>
        <source>What the first tap on a square marks</source>
        <translation>Ce que marque le premier appui sur une case</translation>
    </message>
    <message>
        <source>Ship</source>
        <translation>Navire</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Eau</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progrès</translation>
    </message>
</context>
<context>
    <name>PuzzlePrint</name>
    <message>
        <source>Print puzzles</source>
        <translation>Imprimer des énigmes</translation>
    </message>
    <message>
        <source>Puzzles on the page</source>
        <translation>Énigmes par page</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progrès</translation>
    </message>
    <message>
        <source>PRINT</source>
        <translation>IMPRIMER</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Enregistrer en PDF</translation>
    </message>
</context>
<context>
    <name>PuzzleScreen</name>
    <message>
        <source>Puzzle solved</source>
        <translation>Énigme résolue</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Énigme</translation>
    </message>
    <message>
        <source>The fleet to find</source>
        <translation>La flotte à trouver</translation>
    </message>
    <message>
        <source>This puzzle has exactly one solution.</source>
        <translation>Cette énigme a une seule solution.</translation>
    </message>
    <message>
        <source>Enter marks a ship and Space water. R and C fill the row and the column.</source>
        <translation>Entrée marque un navire, Espace de l’eau. R et C remplissent la rangée et la colonne.</translation>
    </message>
    <message>
        <source>A square&apos;s name does not work in a puzzle. Move with the arrows.</source>
        <translation>Les noms de case ne marchent pas dans une énigme. Utilise les flèches.</translation>
    </message>
    <message numerus="yes">
        <source>%n square(s) changed</source>
        <translation>
            <numerusform>%n case modifiée</numerusform>
            <numerusform>%n cases modifiées</numerusform>
        </translation>
    </message>
    <message>
        <source>Your first puzzle</source>
        <translation>Ta première énigme</translation>
    </message>
    <message>
        <source>Puzzle of the day</source>
        <translation>Énigme du jour</translation>
    </message>
    <message>
        <source>Checking the puzzle…</source>
        <translation>Vérification de l’énigme…</translation>
    </message>
    <message>
        <source>Making a puzzle…</source>
        <translation>Création de l’énigme…</translation>
    </message>
    <message>
        <source>NEXT PUZZLE</source>
        <translation>SUIVANTE</translation>
    </message>
    <message>
        <source>MORE PUZZLES</source>
        <translation>AUTRES ÉNIGMES</translation>
    </message>
    <message>
        <source>SAIL ON</source>
        <translation>EN ROUTE</translation>
    </message>
    <message>
        <source>PLAY AGAIN</source>
        <translation>REJOUER</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>EDIT</source>
        <translation>MODIFIER</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Still to find: {ships}</source>
        <translation>Reste à trouver&#xa0;: {ships}</translation>
    </message>
</context>
<context>
    <name>PuzzleTimes</name>
    <message>
        <source>Best times with no hint. Solved: {solved}. Daily puzzles in a row: {streak}, at best {best}.</source>
        <translation>Meilleurs temps sans indice. Résolues&#xa0;: {solved}. Énigmes du jour de suite&#xa0;: {streak}, record {best}.</translation>
    </message>
</context>
<context>
    <name>Puzzles</name>
    <message>
        <source>Puzzles</source>
        <translation>Énigmes</translation>
    </message>
    <message>
        <source>The counts say how many ship squares each row and column holds. Logic finds the whole fleet, with no guessing.</source>
        <translation>Les totaux comptent les cases de navire de chaque rangée et colonne. La logique suffit à trouver toute la flotte.</translation>
    </message>
    <message>
        <source>CONTINUE</source>
        <translation>CONTINUER</translation>
    </message>
    <message>
        <source>Unfinished games</source>
        <translation>Parties en cours</translation>
    </message>
    <message>
        <source>Sea</source>
        <translation>Mer</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Difficulté</translation>
    </message>
    <message>
        <source>PLAY</source>
        <translation>JOUER</translation>
    </message>
    <message>
        <source>Today&apos;s puzzle</source>
        <translation>Énigme du jour</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimer</translation>
    </message>
    <message>
        <source>Drills</source>
        <translation>Exercices</translation>
    </message>
    <message>
        <source>Find the best shot where you once missed it</source>
        <translation>Trouve le meilleur tir là où tu l’avais manqué</translation>
    </message>
    <message>
        <source>Sure sinkings</source>
        <translation>Coups sûrs</translation>
    </message>
    <message>
        <source>Type one in</source>
        <translation>En saisir une</translation>
    </message>
</context>
<context>
    <name>PuzzlesCard</name>
    <message>
        <source>Your best is {time}.</source>
        <translation>Ton record est de {time}.</translation>
    </message>
</context>
<context>
    <name>QAbstractFileIconProvider</name>
    <message>
        <source>Drive</source>
        <translation>Lecteur</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Dossier</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>&amp;Look in:</source>
        <translation>&amp;Voir dans&#xa0;:</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>&amp;Type de fichiers&#xa0;:</translation>
    </message>
</context>
<context>
    <name>Questions</name>
    <message>
        <source>Resign this battle?</source>
        <translation>Abandonner la bataille&#xa0;?</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Give up the saved battle?</source>
        <translation>Abandonner la bataille en cours&#xa0;?</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Pass to {name}</source>
        <translation>Passe à {name}</translation>
    </message>
    <message>
        <source>{name}, look away while the fleet is placed.</source>
        <translation>{name}, ne regarde pas pendant le placement.</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>C’est bon</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>RecordsModel</name>
    <message>
        <source>Wins</source>
        <translation>Vict.</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Déf.</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Taux</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Série</translation>
    </message>
    <message>
        <source>Best
streak</source>
        <translation>Série
record</translation>
    </message>
</context>
<context>
    <name>Results</name>
    <message>
        <source>Results</source>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>Head start…</source>
        <translation>Avantage…</translation>
    </message>
    <message>
        <source>Ships sunk</source>
        <translation>Navires coulés</translation>
    </message>
    <message>
        <source>Shots fired</source>
        <translation>Tirs</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Précision</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Vict.</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Déf.</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Victoires</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Série</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Série record</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>See the seas</source>
        <translation>Voir les mers</translation>
    </message>
</context>
<context>
    <name>ResultsCard</name>
    <message>
        <source>Swap sides and play</source>
        <translation>Inverser et rejouer</translation>
    </message>
    <message>
        <source>Accept the rematch</source>
        <translation>Accepter la revanche</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Your record: {pairing}</source>
        <translation>Ton bilan&#xa0;: {pairing}</translation>
    </message>
    <message>
        <source>{name}&apos;s record: {pairing}</source>
        <translation>Bilan pour {name}&#xa0;: {pairing}</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>Can you find a better shot?</source>
        <translation>Trouveras-tu un meilleur tir&#xa0;?</translation>
    </message>
    <message>
        <source>Shot {number}: where would you fire?</source>
        <translation>Tir {number}&#xa0;: où tirerais-tu&#xa0;?</translation>
    </message>
    <message>
        <source>Choose a square. Nothing here is counted.</source>
        <translation>Choisis une case. Ici, rien ne compte.</translation>
    </message>
    <message numerus="yes">
        <source>You sank it in %n shot(s).</source>
        <translation>
            <numerusform>Tu l’as coulée en %n tir.</numerusform>
            <numerusform>Tu l’as coulée en %n tirs.</numerusform>
        </translation>
    </message>
    <message>
        <source>This one cost the most.</source>
        <translation>Celui-ci a coûté le plus.</translation>
    </message>
    <message>
        <source>These two cost the most.</source>
        <translation>Ces deux-là ont coûté le plus.</translation>
    </message>
    <message>
        <source>These three cost the most.</source>
        <translation>Ces trois-là ont coûté le plus.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Début</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>Shot {number}</source>
        <translation>Tir {number}</translation>
    </message>
    <message>
        <source>The whole fleet</source>
        <translation>Toute la flotte</translation>
    </message>
    <message>
        <source>How the fleets were hidden</source>
        <translation>Les cachettes des flottes</translation>
    </message>
    <message>
        <source>How you hid</source>
        <translation>Tes cachettes</translation>
    </message>
    <message>
        <source>Shot {number}: you left a wounded ship.</source>
        <translation>Tir {number}&#xa0;: tu as délaissé un navire touché.</translation>
    </message>
    <message>
        <source>Shot {number}: no ship could lie on {square}.</source>
        <translation>Tir {number}&#xa0;: aucun navire ne tenait en {square}.</translation>
    </message>
    <message>
        <source>Shot {number}: a far likelier square lay beside {square}.</source>
        <translation>Tir {number}&#xa0;: il y avait bien mieux à côté de {square}.</translation>
    </message>
    <message>
        <source>Shot {number}: likelier squares than {square} were open.</source>
        <translation>Tir {number}&#xa0;: il y avait mieux que {square}.</translation>
    </message>
    <message>
        <source>Shots lost is how much sooner better aim would have sunk the fleet, on average. Luck counts the hits above or below what the odds promised.</source>
        <translation>Les tirs perdus sont ceux qu’une meilleure visée aurait épargnés, en moyenne. La chance compte les touches en plus ou en moins du prévu.</translation>
    </message>
    <message>
        <source>{aim}. A weapon&apos;s turn loses no shots.</source>
        <translation>{aim}. Une arme ne fait perdre aucun tir.</translation>
    </message>
    <message numerus="yes">
        <source>It also remembered %n earlier game(s).</source>
        <translation>
            <numerusform>Il se souvenait aussi de %n partie.</numerusform>
            <numerusform>Il se souvenait aussi de %n parties.</numerusform>
        </translation>
    </message>
    <message>
        <source>In the game you chose {square}, with {chance}.</source>
        <translation>En partie, tu as choisi {square}, à {chance}.</translation>
    </message>
    <message>
        <source>Your try</source>
        <translation>Ton essai</translation>
    </message>
    <message>
        <source>This shot cannot be judged.</source>
        <translation>Ce tir ne peut pas être jugé.</translation>
    </message>
    <message>
        <source>Against a random fleet it would be as good, so it costs nothing.</source>
        <translation>Contre une flotte au hasard, il serait aussi bon&#xa0;: il ne coûte rien.</translation>
    </message>
    <message>
        <source>That cost a whole shot.</source>
        <translation>Ça a coûté un tir entier.</translation>
    </message>
    <message>
        <source>That cost about {share} of a shot.</source>
        <translation>Ça a coûté environ {share} d’un tir.</translation>
    </message>
    <message>
        <source>{square} had {chance}, as good as the coach&apos;s choice.</source>
        <translation>{square} avait {chance}, aussi bien que le choix du coach.</translation>
    </message>
    <message>
        <source>{best} had {best_chance}. The shot at {square} had {chance}.</source>
        <translation>{best} avait {best_chance}. Le tir en {square} avait {chance}.</translation>
    </message>
    <message>
        <source>{square} beside it had {chance}.</source>
        <translation>À côté, {square} avait {chance}.</translation>
    </message>
    <message>
        <source>{square} had {chance}, but the ringed shot adds more to this salvo.</source>
        <translation>{square} avait {chance}, mais le tir entouré apporte plus à cette salve.</translation>
    </message>
    <message>
        <source>{square} had {chance}, but the ring stays by the hit, to finish that ship.</source>
        <translation>{square} avait {chance}, mais le cercle reste près de la touche, pour achever ce navire.</translation>
    </message>
    <message>
        <source>{square} had {chance}, but the ringed shot tends to save more shots later.</source>
        <translation>{square} avait {chance}, mais le tir entouré épargne plus de tirs ensuite.</translation>
    </message>
    <message>
        <source>This fleet cannot be judged.</source>
        <translation>Cette flotte ne peut pas être jugée.</translation>
    </message>
    <message>
        <source>About as well as at random.</source>
        <translation>À peu près comme au hasard.</translation>
    </message>
    <message>
        <source>Better than at random.</source>
        <translation>Mieux qu’au hasard.</translation>
    </message>
    <message>
        <source>Worse than at random.</source>
        <translation>Moins bien qu’au hasard.</translation>
    </message>
    <message>
        <source>This fleet costs a careful shooter {cost} misses, a random one {usual}.</source>
        <translation>Cette flotte coûte {cost} ratés à un bon tireur, contre {usual} pour une flotte au hasard.</translation>
    </message>
    <message>
        <source>This fleet costs a careful shooter {cost} shots, a random one {usual}.</source>
        <translation>Cette flotte coûte {cost} tirs à un bon tireur, contre {usual} pour une flotte au hasard.</translation>
    </message>
    <message>
        <source>No ship gave itself away.</source>
        <translation>Aucun navire ne s’est trahi.</translation>
    </message>
    <message>
        <source>The {ship} on {place} gave itself away.</source>
        <translation>Le {ship} en {place} s’est trahi.</translation>
    </message>
</context>
<context>
    <name>ReviewPanel</name>
    <message>
        <source>All your shots</source>
        <translation>Tous tes tirs</translation>
    </message>
    <message>
        <source>All the shots</source>
        <translation>Tous les tirs</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Voir la réponse</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Essayer</translation>
    </message>
    <message>
        <source>To the start</source>
        <translation>Au début</translation>
    </message>
    <message>
        <source>Hiding</source>
        <translation>Cachettes</translation>
    </message>
    <message>
        <source>First mistake</source>
        <translation>1re erreur</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Autre erreur</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Coach</translation>
    </message>
    <message>
        <source>Shots lost</source>
        <translation>Tirs perdus</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Sommaire</translation>
    </message>
    <message>
        <source>Show the fleets</source>
        <translation>Voir les flottes</translation>
    </message>
</context>
<context>
    <name>ReviewScreen</name>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Previous shot</source>
        <translation>Tir précédent</translation>
    </message>
    <message>
        <source>Next shot</source>
        <translation>Tir suivant</translation>
    </message>
    <message>
        <source>{square} is not open</source>
        <translation>{square} n’est pas libre</translation>
    </message>
</context>
<context>
    <name>RuleSetsCard</name>
    <message>
        <source>More rules</source>
        <translation>Autres règles</translation>
    </message>
    <message>
        <source>Make your own</source>
        <translation>Crée tes règles</translation>
    </message>
</context>
<context>
    <name>RulesEditor</name>
    <message>
        <source>House rules</source>
        <translation>Règles maison</translation>
    </message>
    <message>
        <source>Sea</source>
        <translation>Mer</translation>
    </message>
    <message>
        <source>Sample layout</source>
        <translation>Exemple</translation>
    </message>
    <message>
        <source>Squares along the sea&apos;s side</source>
        <translation>Cases par côté de la mer</translation>
    </message>
    <message>
        <source>Ships may touch</source>
        <translation>Contact permis</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Pivoter</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>To keep these rules</source>
        <translation>Pour les garder</translation>
    </message>
    <message>
        <source>As text</source>
        <translation>En texte</translation>
    </message>
    <message>
        <source>Type or paste rules</source>
        <translation>Tape ou colle des règles</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Land…</source>
        <translation>Terre…</translation>
    </message>
</context>
<context>
    <name>RulesEditorCard</name>
    <message numerus="yes">
        <source>{ship}, %n square(s)</source>
        <translation>
            <numerusform>{ship}, %n case</numerusform>
            <numerusform>{ship}, %n cases</numerusform>
        </translation>
    </message>
    <message>
        <source>One shot</source>
        <translation>Un tir</translation>
    </message>
    <message>
        <source>Again after
a hit</source>
        <translation>Touché,
on rejoue</translation>
    </message>
    <message>
        <source>Salvo</source>
        <translation>Salve</translation>
    </message>
    <message>
        <source>Arsenal</source>
        <translation>Arsenal</translation>
    </message>
    <message>
        <source>Ships may
touch</source>
        <translation>Contact
permis</translation>
    </message>
    <message>
        <source>These are the rules of “{name}”. Change something to make your own.</source>
        <translation>Ce sont les règles «&#xa0;{name}&#xa0;». Change quelque chose pour créer les tiennes.</translation>
    </message>
    <message>
        <source>The fleet covers {share} of the sea.</source>
        <translation>La flotte couvre {share} de la mer.</translation>
    </message>
    <message numerus="yes">
        <source>Fleet: %n ship(s)</source>
        <translation>
            <numerusform>Flotte&#xa0;: %n navire</numerusform>
            <numerusform>Flotte&#xa0;: %n navires</numerusform>
        </translation>
    </message>
    <message>
        <source>KEEP</source>
        <translation>GARDER</translation>
    </message>
    <message>
        <source>CHOOSE</source>
        <translation>CHOISIR</translation>
    </message>
    <message>
        <source>Other rules are called “{name}” already.</source>
        <translation>D’autres règles s’appellent déjà «&#xa0;{name}&#xa0;».</translation>
    </message>
</context>
<context>
    <name>Salvo</name>
    <message>
        <source>{square} is taken back</source>
        <translation>Marque retirée en {square}</translation>
    </message>
    <message>
        <source>{square} is shot {number}</source>
        <translation>{square} est le tir {number}</translation>
    </message>
    <message>
        <source>Every shot is marked. Take one back, or press FIRE</source>
        <translation>Tout est marqué. Retire un tir, ou appuie sur FEU</translation>
    </message>
    <message>
        <source>Salvo {number}</source>
        <translation>Salve {number}</translation>
    </message>
    <message>
        <source>Press FIRE, or take a mark back</source>
        <translation>Appuie sur FEU, ou retire une marque</translation>
    </message>
    <message numerus="yes">
        <source>Mark %n square(s), then press FIRE</source>
        <translation>
            <numerusform>Marque %n case, puis FEU</numerusform>
            <numerusform>Marque %n cases, puis FEU</numerusform>
        </translation>
    </message>
    <message>
        <source>Arrows or a square&apos;s name aim, Enter marks or takes back, Ctrl+Enter fires</source>
        <translation>Vise avec les flèches ou un nom de case, Entrée marque ou retire, Ctrl+Entrée tire</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>sauté</translation>
    </message>
    <message>
        <source>Ctrl+Enter fires</source>
        <translation>Ctrl+Entrée tire</translation>
    </message>
    <message numerus="yes">
        <source>%n shot(s) left to mark</source>
        <translation>
            <numerusform>Encore %n tir à marquer</numerusform>
            <numerusform>Encore %n tirs à marquer</numerusform>
        </translation>
    </message>
    <message>
        <source>{name}: {hits} of {shots} hit</source>
        <translation>{name}&#xa0;: {hits} sur {shots} au but</translation>
    </message>
</context>
<context>
    <name>SavedGames</name>
    <message>
        <source>placing the fleet</source>
        <translation>placement de la flotte</translation>
    </message>
    <message numerus="yes">
        <source>%n shot(s) fired</source>
        <translation>
            <numerusform>%n tir</numerusform>
            <numerusform>%n tirs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SeaModel</name>
    <message>
        <source>marked for shot {number}</source>
        <translation>marquée pour le tir {number}</translation>
    </message>
    <message>
        <source>pencilled as water</source>
        <translation>crayonnée comme eau</translation>
    </message>
    <message>
        <source>next to a hit</source>
        <translation>à côté d’une touche</translation>
    </message>
    <message>
        <source>too close to a ship</source>
        <translation>trop près d’un navire</translation>
    </message>
    <message>
        <source>in the sonar&apos;s box, with {count}</source>
        <translation>dans la zone du sonar, avec {count}</translation>
    </message>
</context>
<context>
    <name>SeaScreen</name>
    <message>
        <source>{square} is known to be clear</source>
        <translation>On sait que {square} est vide</translation>
    </message>
    <message>
        <source>{square} is land</source>
        <translation>{square}, c’est la terre</translation>
    </message>
    <message>
        <source>{square} has been fired at already</source>
        <translation>{square} a déjà reçu un tir</translation>
    </message>
</context>
<context>
    <name>Setup</name>
    <message>
        <source>Copied. Send it to your friend, who types it under JOIN.</source>
        <translation>Copié. Envoie-le à ton ami, qui le tape dans REJOINDRE.</translation>
    </message>
    <message>
        <source>Tell it to your friend, who types it under JOIN. It works once.</source>
        <translation>Donne-le à ton ami, qui le tape dans REJOINDRE. Il sert une fois.</translation>
    </message>
    <message>
        <source>Over the internet</source>
        <translation>Par Internet</translation>
    </message>
    <message>
        <source>Invite code</source>
        <translation>Code d’invitation</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Your friend presses JOIN, then “On this network”, and types the code.</source>
        <translation>Ton ami appuie sur REJOINDRE, puis «&#xa0;Sur ce réseau&#xa0;», et tape le code.</translation>
    </message>
    <message>
        <source>This computer is on no network.</source>
        <translation>Cet ordinateur n’est sur aucun réseau.</translation>
    </message>
    <message>
        <source>Your friend is looking at the rules.</source>
        <translation>Ton ami regarde les règles.</translation>
    </message>
    <message>
        <source>Waiting for your friend</source>
        <translation>On attend ton ami</translation>
    </message>
    <message>
        <source>Join a friend</source>
        <translation>Rejoindre un ami</translation>
    </message>
    <message>
        <source>Type the code that your friend sees after INVITE.</source>
        <translation>Tape le code que ton ami voit après INVITER.</translation>
    </message>
    <message>
        <source>JOIN</source>
        <translation>REJOINDRE</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Several invitations have this number. Choose your friend&apos;s.</source>
        <translation>Plusieurs invitations ont ce numéro. Choisis celle de ton ami.</translation>
    </message>
    <message>
        <source>That code continues a game which is not saved here for this player.</source>
        <translation>Ce code reprend une partie qui n’est pas enregistrée ici pour ce joueur.</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Copié.</translation>
    </message>
    <message>
        <source>Someone tried the code and went away, so it is used up. Try with a new one.</source>
        <translation>Quelqu’un a essayé le code puis est parti&#xa0;: il ne sert plus. Essaie avec un nouveau.</translation>
    </message>
    <message>
        <source>The relay is out of reach, so the code does not work for now. Reconnecting…</source>
        <translation>Le relais est injoignable&#xa0;: le code ne marche pas pour l’instant. Reconnexion…</translation>
    </message>
    <message>
        <source>The earlier code ran out while this computer was offline. Tell your friend this new one.</source>
        <translation>L’ancien code a expiré pendant la coupure. Donne ce nouveau code à ton ami.</translation>
    </message>
    <message>
        <source>Not in their list? They add this address:</source>
        <translation>Pas dans sa liste&#xa0;? Il ajoute cette adresse&#xa0;:</translation>
    </message>
    <message>
        <source>On this network</source>
        <translation>Sur ce réseau</translation>
    </message>
    <message>
        <source>No invitation on this network has the number {number}. If your friend is waiting, type their address after the code.</source>
        <translation>Aucune invitation de ce réseau n’a le numéro {number}. Si ton ami attend, tape son adresse après le code.</translation>
    </message>
    <message>
        <source>Still calling your friend… If either computer asks for permission, allow it.</source>
        <translation>On appelle toujours ton ami… Si un ordinateur demande une autorisation, accepte.</translation>
    </message>
    <message>
        <source>Connecting</source>
        <translation>Connexion</translation>
    </message>
    <message>
        <source>Looking for your friend…</source>
        <translation>Recherche de ton ami…</translation>
    </message>
    <message>
        <source>{name} invites you.</source>
        <translation>{name} t’invite.</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Refuser</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>Invitation</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Accepter</translation>
    </message>
    <message>
        <source>Your friend&apos;s rules cannot be played: {cause}.</source>
        <translation>Les règles de ton ami sont injouables&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>Calling the relay…</source>
        <translation>Appel du relais…</translation>
    </message>
    <message>
        <source>Try once more</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>A friend on the same Wi-Fi can play with no internet.</source>
        <translation>Un ami sur le même Wi-Fi peut jouer sans Internet.</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Pas de connexion</translation>
    </message>
    <message>
        <source>You can also swap, so that you invite your friend, or play over the internet.</source>
        <translation>Tu peux aussi inviter ton ami à ton tour, ou jouer par Internet.</translation>
    </message>
</context>
<context>
    <name>SharingCommands</name>
    <message>
        <source>there is no such file</source>
        <translation>ce fichier n’existe pas</translation>
    </message>
    <message>
        <source>it is not a file</source>
        <translation>ce n’est pas un fichier</translation>
    </message>
    <message>
        <source>the file cannot be read ({detail})</source>
        <translation>le fichier est illisible ({detail})</translation>
    </message>
    <message>
        <source>The record is saved as {name}.</source>
        <translation>Le relevé est enregistré sous {name}.</translation>
    </message>
    <message>
        <source>The puzzle is saved as {name}.</source>
        <translation>L’énigme est enregistrée sous {name}.</translation>
    </message>
    <message>
        <source>The record was not saved: {cause}.</source>
        <translation>Le relevé n’a pas été enregistré&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>The puzzle was not saved: {cause}.</source>
        <translation>L’énigme n’a pas été enregistrée&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>the file&apos;s encoding is not UTF-8; save it again as UTF-8</source>
        <translation>le fichier n’est pas en UTF-8&#xa0;; réenregistre-le en UTF-8</translation>
    </message>
    <message>
        <source>The record is copied.</source>
        <translation>Le relevé est copié.</translation>
    </message>
    <message>
        <source>The puzzle is copied.</source>
        <translation>L’énigme est copiée.</translation>
    </message>
    <message>
        <source>Text files (*.txt);;All files (*)</source>
        <translation>Fichiers texte (*.txt);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Record or puzzle</source>
        <translation>Relevé ou énigme</translation>
    </message>
    <message>
        <source>Only a game&apos;s record, a puzzle&apos;s text, a puzz.link address or a Boats game ID can be opened.</source>
        <translation>On ne peut ouvrir qu’un relevé de partie, un texte d’énigme, une adresse puzz.link ou un identifiant de Boats.</translation>
    </message>
    <message>
        <source>The puzzle cannot be opened: {cause}.</source>
        <translation>Impossible d’ouvrir l’énigme&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>The record cannot be opened: {cause}.</source>
        <translation>Impossible d’ouvrir le relevé&#xa0;: {cause}.</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Find the fleet. The numbers count the ship squares in each line, and ships never touch, even at a corner.</source>
        <translation>Trouve la flotte. Les nombres comptent les cases de navire de chaque ligne, et les navires ne se touchent jamais, même par un coin.</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Solutions</translation>
    </message>
</context>
<context>
    <name>ShipStepper</name>
    <message>
        <source>{length} sq.</source>
        <translation>{length} c.</translation>
    </message>
</context>
<context>
    <name>SinkingNotice</name>
    <message>
        <source>Sunk: {ships}</source>
        <translation>Coulé&#xa0;: {ships}</translation>
    </message>
    <message>
        <source>Lost at sea: {ships}</source>
        <translation>Perdu&#xa0;: {ships}</translation>
    </message>
</context>
<context>
    <name>Step</name>
    <message>
        <source>{line} has no ships, so it is all water.</source>
        <translation>{line} n’a aucun navire&#xa0;: tout est de l’eau.</translation>
    </message>
    <message>
        <source>{line} has all its ship squares, so the rest is water.</source>
        <translation>{line} a toutes ses cases de navire&#xa0;: le reste est de l’eau.</translation>
    </message>
    <message>
        <source>{line} needs every square that is left to reach its count.</source>
        <translation>{line} a besoin de toutes les cases restantes pour son total.</translation>
    </message>
    <message>
        <source>{square} is a whole Boat, so there is water all round it.</source>
        <translation>{square} est un Canot entier&#xa0;: il y a de l’eau tout autour.</translation>
    </message>
    <message>
        <source>{square} is the end of a ship: it goes on from the flat side, with water on the others.</source>
        <translation>{square} est le bout d’un navire&#xa0;: il continue du côté plat, avec de l’eau ailleurs.</translation>
    </message>
    <message>
        <source>{square} is the middle of a ship, which has only one way to lie.</source>
        <translation>{square} est le milieu d’un navire, qui n’a qu’un sens possible.</translation>
    </message>
    <message>
        <source>Ships never touch, even at a corner, so there is water round the one on {square}.</source>
        <translation>Les navires ne se touchent jamais, même par un coin&#xa0;: l’eau entoure celui en {square}.</translation>
    </message>
    <message>
        <source>No longer ship is missing, so the {ship} on {square} ends here.</source>
        <translation>Il ne manque aucun navire plus long&#xa0;: le {ship} en {square} s’arrête ici.</translation>
    </message>
    <message>
        <source>Whichever missing ship lies on {square}, it has to reach this far.</source>
        <translation>Quel que soit le navire en {square}, il arrive jusqu’ici.</translation>
    </message>
    <message>
        <source>Whichever missing ship lies on {square}, it has water here.</source>
        <translation>Quel que soit le navire en {square}, il y a de l’eau ici.</translation>
    </message>
    <message>
        <source>This is the only room left for the {ship}.</source>
        <translation>C’est la seule place qui reste pour le {ship}.</translation>
    </message>
    <message>
        <source>There is only just room for each {ship} that is missing.</source>
        <translation>Il y a tout juste la place pour chaque {ship} manquant.</translation>
    </message>
    <message>
        <source>However you fit in each missing {ship}, a ship lies here.</source>
        <translation>Où que tu places chaque {ship} manquant, il y a un navire ici.</translation>
    </message>
    <message>
        <source>However you fit in each missing {ship}, this lies beside one, so it is water.</source>
        <translation>Où que tu places chaque {ship} manquant, l’un d’eux est à côté&#xa0;: c’est de l’eau.</translation>
    </message>
    <message>
        <source>None of the missing ships fits here, so it is water.</source>
        <translation>Aucun navire manquant ne tient ici&#xa0;: c’est de l’eau.</translation>
    </message>
    <message>
        <source>If a ship lay on {square}, {failure}. So it is water.</source>
        <translation>Avec un navire en {square}, {failure}. C’est donc de l’eau.</translation>
    </message>
    <message>
        <source>If {square} were water, {failure}. So a ship lies there.</source>
        <translation>Avec de l’eau en {square}, {failure}. C’est donc un navire.</translation>
    </message>
    <message>
        <source>So a ship lies on {square}.</source>
        <translation>Il y a donc un navire en {square}.</translation>
    </message>
    <message>
        <source>So {square} is water.</source>
        <translation>Il y a donc de l’eau en {square}.</translation>
    </message>
    <message>
        <source>So it lies along {place}.</source>
        <translation>Il occupe donc {place}.</translation>
    </message>
    <message>
        <source>Every place that is left puts a ship on {square}.</source>
        <translation>Chaque place restante met un navire en {square}.</translation>
    </message>
    <message>
        <source>Every place that is left makes {square} water.</source>
        <translation>Chaque place restante met de l’eau en {square}.</translation>
    </message>
    <message>
        <source>Suppose that a ship lies on {square}.</source>
        <translation>Supposons un navire en {square}.</translation>
    </message>
    <message>
        <source>Suppose that {square} is water.</source>
        <translation>Supposons de l’eau en {square}.</translation>
    </message>
    <message>
        <source>Suppose that the {ship} lies along {place}.</source>
        <translation>Supposons que le {ship} occupe {place}.</translation>
    </message>
    <message>
        <source>Suppose that the next {ship} lies along {place}.</source>
        <translation>Supposons que le {ship} suivant occupe {place}.</translation>
    </message>
    <message>
        <source>But then {failure}.</source>
        <translation>Mais alors {failure}.</translation>
    </message>
    <message>
        <source>There is no short reason: every other choice fails in the end, so a {ship} lies here.</source>
        <translation>Pas de raison simple&#xa0;: tout autre choix finit par échouer, il y a donc un {ship} ici.</translation>
    </message>
    <message>
        <source>{line} would have too many ship squares</source>
        <translation>{line} aurait trop de cases de navire</translation>
    </message>
    <message>
        <source>{line} could not reach its count</source>
        <translation>{line} n’atteindrait pas son total</translation>
    </message>
    <message>
        <source>two ships would touch</source>
        <translation>deux navires se toucheraient</translation>
    </message>
    <message>
        <source>the ship on {square} could not have its given shape</source>
        <translation>le navire en {square} n’aurait pas sa forme donnée</translation>
    </message>
    <message>
        <source>the ship on {square} would be longer than any that is missing</source>
        <translation>le navire en {square} serait plus long que tous ceux qui manquent</translation>
    </message>
    <message>
        <source>the ship on {square} would be one too many of its length</source>
        <translation>le navire en {square} en ferait un de trop de cette taille</translation>
    </message>
    <message>
        <source>there would be no room for a missing {ship}</source>
        <translation>il n’y aurait plus de place pour un {ship} manquant</translation>
    </message>
    <message>
        <source>no missing ship could lie on {square}</source>
        <translation>aucun navire manquant ne tiendrait en {square}</translation>
    </message>
    <message>
        <source>The {ship} fits only in {where}.</source>
        <translation>Le {ship} ne tient que sur {where}.</translation>
    </message>
    <message>
        <source>The next {ship} fits only in {where}.</source>
        <translation>Le {ship} suivant ne tient que sur {where}.</translation>
    </message>
    <message>
        <source>If it lay along {where}, {failure}.</source>
        <translation>S’il était sur {where}, {failure}.</translation>
    </message>
    <message>
        <source>Along {where} it would break a rule too.</source>
        <translation>Sur {where}, il enfreindrait aussi une règle.</translation>
    </message>
    <message>
        <source>{others} or {last}</source>
        <translation>{others} ou {last}</translation>
    </message>
    <message>
        <source>row {name}</source>
        <translation>la rangée {name}</translation>
    </message>
    <message>
        <source>column {name}</source>
        <translation>la colonne {name}</translation>
    </message>
</context>
<context>
    <name>Stepper</name>
    <message>
        <source>{name}: fewer</source>
        <translation>{name}&#xa0;: moins</translation>
    </message>
    <message>
        <source>{name}: more</source>
        <translation>{name}&#xa0;: plus</translation>
    </message>
</context>
<context>
    <name>Stops</name>
    <message>
        <source>Coral red</source>
        <translation>Rouge corail</translation>
    </message>
    <message>
        <source>Palm green</source>
        <translation>Vert palmier</translation>
    </message>
    <message>
        <source>Storm violet</source>
        <translation>Violet d’orage</translation>
    </message>
    <message>
        <source>Deep sea</source>
        <translation>Grand bleu</translation>
    </message>
    <message>
        <source>Admiral&apos;s gold</source>
        <translation>Or de l’Amiral</translation>
    </message>
    <message>
        <source>Pip&apos;s Cove</source>
        <translation>La crique de Pip</translation>
    </message>
    <message>
        <source>Marco&apos;s Isles</source>
        <translation>Les îles de Marco</translation>
    </message>
    <message>
        <source>Imani&apos;s Strait</source>
        <translation>Le détroit d’Imani</translation>
    </message>
    <message>
        <source>Wanda&apos;s Whirlpool</source>
        <translation>Le tourbillon de Wanda</translation>
    </message>
    <message>
        <source>Barnaby&apos;s North</source>
        <translation>Le Nord de Barnaby</translation>
    </message>
    <message>
        <source>First shot</source>
        <translation>Premier tir</translation>
    </message>
    <message>
        <source>Tap a square to fire. Find the ship!</source>
        <translation>Touche une case pour tirer. Trouve le navire&#xa0;!</translation>
    </message>
    <message>
        <source>Finish it</source>
        <translation>Achève-le</translation>
    </message>
    <message>
        <source>A ship is hit! Fire next to the flame.</source>
        <translation>Un navire est touché&#xa0;! Tire à côté de la flamme.</translation>
    </message>
    <message>
        <source>Clear water</source>
        <translation>Eau claire</translation>
    </message>
    <message>
        <source>Ships never touch. Water round a wreck is clear.</source>
        <translation>Les navires ne se touchent pas. Autour d’une épave, c’est vide.</translation>
    </message>
    <message>
        <source>Cornered</source>
        <translation>Coincé</translation>
    </message>
    <message>
        <source>Where could the ship fit? Think, then fire.</source>
        <translation>Où le navire peut-il tenir&#xa0;? Réfléchis, puis tire.</translation>
    </message>
    <message>
        <source>Counting ships</source>
        <translation>On compte</translation>
    </message>
    <message>
        <source>Each number counts the ship squares in its line.</source>
        <translation>Chaque nombre compte les cases de navire de sa ligne.</translation>
    </message>
    <message>
        <source>Duel with Pip</source>
        <translation>Duel avec Pip</translation>
    </message>
    <message>
        <source>Drag your ships onto the sea. Then sink Pip&apos;s!</source>
        <translation>Glisse tes navires en mer. Puis coule ceux de Pip&#xa0;!</translation>
    </message>
    <message>
        <source>Stripes</source>
        <translation>Rayures</translation>
    </message>
    <message>
        <source>These ships are long. Fire at every fourth square.</source>
        <translation>Ces navires sont longs. Tire une case sur quatre.</translation>
    </message>
    <message>
        <source>Narrow gaps</source>
        <translation>Petits trous</translation>
    </message>
    <message>
        <source>Skip the gaps that are too small for a ship.</source>
        <translation>Évite les trous trop petits pour un navire.</translation>
    </message>
    <message>
        <source>Two ways to lie</source>
        <translation>Deux sens</translation>
    </message>
    <message>
        <source>Pick the shot that tells you most.</source>
        <translation>Choisis le tir qui t’en apprend le plus.</translation>
    </message>
    <message>
        <source>Checkerboard</source>
        <translation>Damier</translation>
    </message>
    <message>
        <source>Short ships cannot slip through a checkerboard.</source>
        <translation>Les navires courts n’échappent pas au damier.</translation>
    </message>
    <message>
        <source>The reef chart</source>
        <translation>La carte du récif</translation>
    </message>
    <message>
        <source>Fill full lines with water first.</source>
        <translation>Remplis d’abord d’eau les lignes complètes.</translation>
    </message>
    <message>
        <source>Duel with Marco</source>
        <translation>Duel avec Marco</translation>
    </message>
    <message>
        <source>Hide among the isles. A hit earns another shot.</source>
        <translation>Cache-toi entre les îles. Touché, tu rejoues.</translation>
    </message>
    <message>
        <source>Three guns</source>
        <translation>Trois canons</translation>
    </message>
    <message>
        <source>Mark three squares, then fire them together.</source>
        <translation>Marque trois cases, puis tire d’un coup.</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Côte à côte</translation>
    </message>
    <message>
        <source>Here ships may touch. A line of hits may be two ships.</source>
        <translation>Ici, le contact est permis. Une ligne peut cacher deux navires.</translation>
    </message>
    <message>
        <source>The last shells</source>
        <translation>Les derniers obus</translation>
    </message>
    <message>
        <source>Most first shots lose here. Plan ahead.</source>
        <translation>Ici, la plupart des premiers tirs perdent. Anticipe.</translation>
    </message>
    <message>
        <source>Full salvo</source>
        <translation>Pleine salve</translation>
    </message>
    <message>
        <source>Spread a salvo to search. Bunch it to finish.</source>
        <translation>Étale ta salve pour chercher. Groupe-la pour achever.</translation>
    </message>
    <message>
        <source>The fort&apos;s cipher</source>
        <translation>Le code du fort</translation>
    </message>
    <message>
        <source>Ask where the longest ship can lie.</source>
        <translation>Cherche où peut tenir le plus long navire.</translation>
    </message>
    <message>
        <source>Duel with Imani</source>
        <translation>Duel avec Imani</translation>
    </message>
    <message>
        <source>Every ship that you lose costs you a shot.</source>
        <translation>Chaque navire perdu te coûte un tir.</translation>
    </message>
    <message>
        <source>Ping!</source>
        <translation>Ping&#xa0;!</translation>
    </message>
    <message>
        <source>Misses earn kegs. Kegs buy sonar and depth charges.</source>
        <translation>Rater donne des barils, qui paient sonar et grenades.</translation>
    </message>
    <message>
        <source>Torpedo run</source>
        <translation>Torpille&#xa0;!</translation>
    </message>
    <message>
        <source>Send the torpedo down a long, open lane.</source>
        <translation>Lance la torpille dans un long couloir libre.</translation>
    </message>
    <message>
        <source>An experiment</source>
        <translation>Une expérience</translation>
    </message>
    <message>
        <source>Find the plan that works wherever the ships lie.</source>
        <translation>Trouve le plan qui marche où que soient les navires.</translation>
    </message>
    <message>
        <source>The big guns</source>
        <translation>Les gros canons</translation>
    </message>
    <message>
        <source>Save the air strike and the broadside for open water.</source>
        <translation>Garde le raid aérien et la bordée pour le large.</translation>
    </message>
    <message>
        <source>The equation</source>
        <translation>L’équation</translation>
    </message>
    <message>
        <source>A line may have room for only one ship.</source>
        <translation>Une ligne n’a parfois de place que pour un navire.</translation>
    </message>
    <message>
        <source>Duel with Wanda</source>
        <translation>Duel avec Wanda</translation>
    </message>
    <message>
        <source>Is your ship hit? Use its weapon before it sinks.</source>
        <translation>Navire touché&#xa0;? Utilise son arme avant qu’il coule.</translation>
    </message>
    <message>
        <source>Ice floes</source>
        <translation>Banquise</translation>
    </message>
    <message>
        <source>Few shells, and many corners to hide in.</source>
        <translation>Peu d’obus, et beaucoup de recoins.</translation>
    </message>
    <message>
        <source>The old fox</source>
        <translation>Le vieux renard</translation>
    </message>
    <message>
        <source>Win twice. Barnaby remembers where you hid before.</source>
        <translation>Gagne deux fois. Barnaby retient tes cachettes.</translation>
    </message>
    <message>
        <source>Thin ice</source>
        <translation>Glace fragile</translation>
    </message>
    <message>
        <source>Only one or two first shots win.</source>
        <translation>Seuls un ou deux premiers tirs gagnent.</translation>
    </message>
    <message>
        <source>All hands</source>
        <translation>Branle-bas</translation>
    </message>
    <message>
        <source>All five weapons. Make every keg count.</source>
        <translation>Les cinq armes. Chaque baril compte.</translation>
    </message>
    <message>
        <source>Northern lights</source>
        <translation>Aurore boréale</translation>
    </message>
    <message>
        <source>Try a square in your head, and see what follows.</source>
        <translation>Essaie une case de tête, et vois ce qui en découle.</translation>
    </message>
    <message>
        <source>The last duel</source>
        <translation>Le dernier duel</translation>
    </message>
    <message>
        <source>Everything you have learned, against the Admiral.</source>
        <translation>Tout ce que tu as appris, contre l’Amiral.</translation>
    </message>
</context>
<context>
    <name>Surroundings</name>
    <message>
        <source>Text size and helping hand</source>
        <translation>Taille du texte et coup de pouce</translation>
    </message>
    <message>
        <source>Player: {name}</source>
        <translation>Joueur&#xa0;: {name}</translation>
    </message>
    <message>
        <source>Two to play</source>
        <translation>Deux à jouer</translation>
    </message>
    <message>
        <source>Puzzle to do</source>
        <translation>Une énigme</translation>
    </message>
    <message>
        <source>Challenge to do</source>
        <translation>Un défi</translation>
    </message>
    <message>
        <source>All done</source>
        <translation>Tout est fait</translation>
    </message>
    <message numerus="yes">
        <source>%n solved</source>
        <translation>
            <numerusform>%n résolue</numerusform>
            <numerusform>%n résolues</numerusform>
        </translation>
    </message>
    <message>
        <source>Try one</source>
        <translation>Essaie&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>%n here</source>
        <translation>
            <numerusform>%n ici</numerusform>
            <numerusform>%n ici</numerusform>
        </translation>
    </message>
    <message>
        <source>Here or online</source>
        <translation>Ici ou en ligne</translation>
    </message>
    <message numerus="yes">
        <source>%n medal(s)</source>
        <translation>
            <numerusform>%n médaille</numerusform>
            <numerusform>%n médailles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n to win</source>
        <translation>
            <numerusform>%n à gagner</numerusform>
            <numerusform>%n à gagner</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n étoile</numerusform>
            <numerusform>%n étoiles</numerusform>
        </translation>
    </message>
    <message>
        <source>Set sail</source>
        <translation>En mer&#xa0;!</translation>
    </message>
    <message>
        <source>Voyage</source>
        <translation>Voyage</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Du jour</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Énigmes</translation>
    </message>
    <message>
        <source>Friends</source>
        <translation>Amis</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progrès</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n jour de suite</numerusform>
            <numerusform>%n jours de suite</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ThisGame</name>
    <message>
        <source>**A sea of {size} × {size} squares**, from {first} to {last}.</source>
        <translation>**Une mer de {size} × {size} cases**, de {first} à {last}.</translation>
    </message>
    <message>
        <source>**Ships may touch.** The water round a sunk ship stays unmarked.</source>
        <translation>**Les navires peuvent se toucher.** L’eau autour d’un navire coulé n’est pas marquée.</translation>
    </message>
    <message>
        <source>**Ships never touch**, not even at a corner. The water round a sunk ship is marked.</source>
        <translation>**Les navires ne se touchent jamais**, même par un coin. L’eau autour d’un navire coulé est marquée.</translation>
    </message>
    <message>
        <source>**One shot a turn**, hit or miss.</source>
        <translation>**Un tir par tour**, touché ou non.</translation>
    </message>
    <message>
        <source>**Hit or sink a ship and you fire again.** A miss passes the turn.</source>
        <translation>**Touché ou coulé, tu rejoues.** À l’eau, tu passes la main.</translation>
    </message>
    <message>
        <source>**A salvo a turn**: a shot for each of your ships afloat. Mark them all, then fire.</source>
        <translation>**Une salve par tour**&#xa0;: un tir par navire à flot. Marque-les tous, puis tire.</translation>
    </message>
    <message>
        <source>**One shot a turn, or a weapon.** Each miss earns a keg to pay for one.</source>
        <translation>**Un tir par tour, ou une arme.** Chaque tir à l’eau donne un baril pour les payer.</translation>
    </message>
    <message>
        <source>**The sea has land.** No ship lies there, and no shot goes there.</source>
        <translation>**Il y a de la terre.** Aucun navire ni aucun tir n’y va.</translation>
    </message>
    <message>
        <source>**{weapon}** ({ship}, {kegs}). {effect}</source>
        <translation>**{weapon}** ({ship}, {kegs}). {effect}</translation>
    </message>
    <message>
        <source>One way to lay out the fleet.</source>
        <translation>Une façon de placer la flotte.</translation>
    </message>
    <message>
        <source>This game</source>
        <translation>Cette partie</translation>
    </message>
    <message>
        <source>| Ship | Squares | How many |</source>
        <translation>| Navire | Cases | Nombre |</translation>
    </message>
    <message>
        <source>As text: {rules}</source>
        <translation>En texte&#xa0;: {rules}</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>Déroulement</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Chance</translation>
    </message>
</context>
<context>
    <name>TodayCard</name>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n jour</numerusform>
            <numerusform>%n jours</numerusform>
        </translation>
    </message>
    <message>
        <source>Streak: {days} · Best: {best}</source>
        <translation>Série&#xa0;: {days} · Record&#xa0;: {best}</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Aujourd’hui</translation>
    </message>
    <message>
        <source>PLAY</source>
        <translation>JOUER</translation>
    </message>
    <message>
        <source>PRACTISE</source>
        <translation>S’EXERCER</translation>
    </message>
    <message>
        <source>CONTINUE</source>
        <translation>CONTINUER</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Résolue</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copié</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>your tries cannot be read just now</source>
        <translation>tes essais sont illisibles pour l’instant</translation>
    </message>
    <message>
        <source>{score}, in practice</source>
        <translation>{score}, à l’entraînement</translation>
    </message>
    <message numerus="yes">
        <source>%n shot(s) so far</source>
        <translation>
            <numerusform>déjà %n tir</numerusform>
            <numerusform>déjà %n tirs</numerusform>
        </translation>
    </message>
    <message>
        <source>one try counts</source>
        <translation>un seul essai compte</translation>
    </message>
    <message>
        <source>for practice, not counted</source>
        <translation>entraînement, non compté</translation>
    </message>
</context>
<context>
    <name>TryPanel</name>
    <message>
        <source>Daily challenge finished</source>
        <translation>Défi du jour terminé</translation>
    </message>
    <message>
        <source>Daily challenge, shot {number}</source>
        <translation>Défi du jour, tir {number}</translation>
    </message>
    <message>
        <source>The daily challenge has no hints</source>
        <translation>Pas d’indice dans le défi du jour</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>The fleet is sunk</source>
        <translation>La flotte est coulée</translation>
    </message>
    <message>
        <source>Daily challenge</source>
        <translation>Défi du jour</translation>
    </message>
    <message>
        <source>{day} · Practice, not counted</source>
        <translation>{day} · Entraînement</translation>
    </message>
    <message>
        <source>Sink all five ships, which may touch, in as few shots as you can. Par is what the Admiral needs for this fleet, on average.</source>
        <translation>Coule les cinq navires, qui peuvent se toucher, en un minimum de tirs. L’objectif est la moyenne de l’Amiral sur cette flotte.</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copié</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>Tirs</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Objectif</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendrier</translation>
    </message>
</context>
<context>
    <name>UnfinishedCard</name>
    <message>
        <source>Nothing is unfinished</source>
        <translation>Rien n’est en cours</translation>
    </message>
    <message>
        <source>Unfinished games</source>
        <translation>Parties en cours</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Énigme</translation>
    </message>
</context>
<context>
    <name>Unsaved</name>
    <message>
        <source>The latest moves of a battle</source>
        <translation>Les derniers coups d’une bataille</translation>
    </message>
    <message numerus="yes">
        <source>The results of %n battle(s)</source>
        <translation>
            <numerusform>Le résultat de %n bataille</numerusform>
            <numerusform>Les résultats de %n batailles</numerusform>
        </translation>
    </message>
    <message>
        <source>Shots in the daily challenge</source>
        <translation>Des tirs du défi du jour</translation>
    </message>
    <message>
        <source>Work on a puzzle</source>
        <translation>Ton travail sur une énigme</translation>
    </message>
    <message>
        <source>Answers to drills</source>
        <translation>Des réponses aux exercices</translation>
    </message>
    <message>
        <source>Progress on the voyage</source>
        <translation>La progression du voyage</translation>
    </message>
    <message>
        <source>Your own rules</source>
        <translation>Tes propres règles</translation>
    </message>
    <message>
        <source>A new player or a new name</source>
        <translation>Un nouveau joueur ou un nouveau nom</translation>
    </message>
    <message>
        <source>Saving is not working. If you quit now, this will be lost:</source>
        <translation>L’enregistrement ne marche pas. Si tu quittes maintenant, tu perdras ceci&#xa0;:</translation>
    </message>
</context>
<context>
    <name>Upgrade</name>
    <message>
        <source>Updating your data</source>
        <translation>Mise à jour de tes données</translation>
    </message>
    <message>
        <source>Your games are being moved to this release&apos;s format. It happens once, and a backup is kept.</source>
        <translation>Tes parties passent au format de cette version. Ça n’arrive qu’une fois, et une sauvegarde est gardée.</translation>
    </message>
</context>
<context>
    <name>Voyage</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n étoile</numerusform>
            <numerusform>%n étoiles</numerusform>
        </translation>
    </message>
    <message>
        <source>★★ within {second} tries, ★★★ within {third}. No hints.</source>
        <translation>★★ en {second} essais au plus, ★★★ en {third}. Sans indice.</translation>
    </message>
    <message>
        <source>★★ waste at most {second} shots, ★★★ at most {third}. No hints.</source>
        <translation>★★ jusqu’à {second} tirs perdus, ★★★ jusqu’à {third}. Sans indice.</translation>
    </message>
    <message>
        <source>With a hint, a win earns one star.</source>
        <translation>Avec un indice, la victoire vaut une étoile.</translation>
    </message>
    <message>
        <source>Shots wasted, by the odds: {shots}.</source>
        <translation>Tirs gaspillés&#xa0;: {shots}.</translation>
    </message>
</context>
<context>
    <name>VoyageScreen</name>
    <message>
        <source>{name} salutes you!</source>
        <translation>{name} te salue&#xa0;!</translation>
    </message>
    <message>
        <source>The voyage is complete!</source>
        <translation>Le voyage est terminé&#xa0;!</translation>
    </message>
    <message>
        <source>New colours for your ships!</source>
        <translation>De nouvelles couleurs pour tes navires&#xa0;!</translation>
    </message>
    <message>
        <source>Making a puzzle…</source>
        <translation>Création de l’énigme…</translation>
    </message>
    <message>
        <source>Not open yet</source>
        <translation>Pas encore ouverte</translation>
    </message>
    <message>
        <source>Win the stop before it to open it.</source>
        <translation>Gagne l’escale précédente pour l’ouvrir.</translation>
    </message>
    <message>
        <source>CONTINUE</source>
        <translation>CONTINUER</translation>
    </message>
    <message>
        <source>PLAY</source>
        <translation>JOUER</translation>
    </message>
    <message>
        <source>Sail on</source>
        <translation>En route</translation>
    </message>
    <message>
        <source>Change your ships&apos; colours</source>
        <translation>Changer la couleur de tes navires</translation>
    </message>
    <message numerus="yes">
        <source>%n more star(s) for new colours</source>
        <translation>
            <numerusform>Couleurs dans %n étoile</numerusform>
            <numerusform>Couleurs dans %n étoiles</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Waiting</name>
    <message>
        <source>Waiting for your friend</source>
        <translation>On attend ton ami</translation>
    </message>
    <message>
        <source>The game is saved, and goes on by itself when you are both back in it.</source>
        <translation>La partie est enregistrée, et reprendra dès que vous y serez tous les deux.</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Plus tard</translation>
    </message>
    <message>
        <source>Waiting for {name}</source>
        <translation>On attend {name}</translation>
    </message>
    <message>
        <source>{name}&apos;s game and yours no longer agree, so the battle cannot go on. That happens when one of them could not be saved, or came back from a backup.</source>
        <translation>{name} et toi n’avez plus la même partie&#xa0;: la bataille ne peut pas continuer. Ça arrive quand l’une n’a pas pu être enregistrée, ou vient d’une sauvegarde.</translation>
    </message>
    <message>
        <source>The games differ</source>
        <translation>Les parties diffèrent</translation>
    </message>
    <message>
        <source>End the game</source>
        <translation>Finir la partie</translation>
    </message>
    <message>
        <source>Your friend has left</source>
        <translation>Ton ami est parti</translation>
    </message>
    <message>
        <source>If your friend does not come, ask whether they have left it for good.</source>
        <translation>Si ton ami ne vient pas, demande-lui s’il a quitté la partie pour de bon.</translation>
    </message>
    <message>
        <source>New code</source>
        <translation>Nouveau code</translation>
    </message>
    <message>
        <source>Type a code</source>
        <translation>Taper un code</translation>
    </message>
    <message>
        <source>The battle is over. {name} has yet to show their fleet, so that it can be checked.</source>
        <translation>La bataille est finie. {name} doit encore montrer sa flotte, pour vérification.</translation>
    </message>
    <message>
        <source>{name} has yet to accept the rematch.</source>
        <translation>{name} doit encore accepter la revanche.</translation>
    </message>
    <message>
        <source>Leave for good: no loss</source>
        <translation>Quitter&#xa0;: sans défaite</translation>
    </message>
    <message>
        <source>Leave for good: a loss</source>
        <translation>Quitter&#xa0;: une défaite</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Leave this game for good?</source>
        <translation>Quitter la partie pour de bon&#xa0;?</translation>
    </message>
</context>
<context>
    <name>WeaponButton</name>
    <message>
        <source>used</source>
        <translation>déjà servi</translation>
    </message>
    <message>
        <source>lost with its ship</source>
        <translation>perdue avec son navire</translation>
    </message>
    <message>
        <source>its ship is hit</source>
        <translation>son navire est touché</translation>
    </message>
</context>
<context>
    <name>Weapons</name>
    <message>
        <source>Air strike</source>
        <translation>Raid aérien</translation>
    </message>
    <message>
        <source>Broadside</source>
        <translation>Bordée</translation>
    </message>
    <message>
        <source>Depth charges</source>
        <translation>Grenades</translation>
    </message>
    <message>
        <source>Torpedo</source>
        <translation>Torpille</translation>
    </message>
    <message>
        <source>Sonar</source>
        <translation>Sonar</translation>
    </message>
    <message>
        <source>Planes bomb an X of five squares.</source>
        <translation>Les avions bombardent cinq cases en X.</translation>
    </message>
    <message>
        <source>The guns fire at nine squares at once.</source>
        <translation>Les canons tirent sur neuf cases d’un coup.</translation>
    </message>
    <message>
        <source>Three charges in a line. Press again to turn them.</source>
        <translation>Trois grenades en ligne. Rappuie pour pivoter.</translation>
    </message>
    <message>
        <source>It runs until it hits a ship. Press again to turn it.</source>
        <translation>Elle file jusqu’à un navire. Rappuie pour pivoter.</translation>
    </message>
    <message>
        <source>Sonar counts the ship squares among nine.</source>
        <translation>Le sonar compte les cases de navire parmi neuf.</translation>
    </message>
    <message>
        <source>{weapon} at {square}</source>
        <translation>{weapon} en {square}</translation>
    </message>
    <message>
        <source>{weapon} from {square} to the right</source>
        <translation>{weapon} de {square} vers la droite</translation>
    </message>
    <message>
        <source>{weapon} from {square} down</source>
        <translation>{weapon} de {square} vers le bas</translation>
    </message>
    <message>
        <source>{weapon} from {square} to the left</source>
        <translation>{weapon} de {square} vers la gauche</translation>
    </message>
    <message>
        <source>{weapon} from {square} up</source>
        <translation>{weapon} de {square} vers le haut</translation>
    </message>
    <message numerus="yes">
        <source>%n ship square(s)</source>
        <translation>
            <numerusform>%n case de navire</numerusform>
            <numerusform>%n cases de navire</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n keg(s)</source>
        <translation>
            <numerusform>%n baril</numerusform>
            <numerusform>%n barils</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>Carrier</source>
        <translation>Porte-avions</translation>
    </message>
    <message>
        <source>Battleship</source>
        <translation>Cuirassé</translation>
    </message>
    <message>
        <source>Cruiser</source>
        <translation>Croiseur</translation>
    </message>
    <message>
        <source>Submarine</source>
        <translation>Sous-marin</translation>
    </message>
    <message>
        <source>Destroyer</source>
        <translation>Torpilleur</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>Canot</translation>
    </message>
    <message>
        <source>Friend here</source>
        <translation>Ami ici</translation>
    </message>
    <message>
        <source>Friend online</source>
        <translation>Ami en ligne</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>Crazy</source>
        <translation>Fou</translation>
    </message>
    <message>
        <source>Admiral</source>
        <translation>Amiral</translation>
    </message>
    <message>
        <source>Sea Battle</source>
        <translation>Bataille navale</translation>
    </message>
    <message>
        <source>{sentence}.</source>
        <translation>{sentence}.</translation>
    </message>
    <message>
        <source>{label}: {text}</source>
        <translation>{label}&#xa0;: {text}</translation>
    </message>
    <message>
        <source>{items}, {next}</source>
        <translation>{items}, {next}</translation>
    </message>
    <message>
        <source>Dreadnought</source>
        <translation>Dreadnought</translation>
    </message>
    <message>
        <source>Daily challenge</source>
        <translation>Défi du jour</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>Exercice</translation>
    </message>
    <message>
        <source>Voyage</source>
        <translation>Voyage</translation>
    </message>
    <message>
        <source>Sure sinking</source>
        <translation>Coup sûr</translation>
    </message>
    <message>
        <source>Pip</source>
        <translation>Pip</translation>
    </message>
    <message>
        <source>Marco</source>
        <translation>Marco</translation>
    </message>
    <message>
        <source>Imani</source>
        <translation>Imani</translation>
    </message>
    <message>
        <source>Wanda</source>
        <translation>Wanda</translation>
    </message>
    <message>
        <source>Barnaby</source>
        <translation>Barnaby</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classique</translation>
    </message>
    <message>
        <source>Five ships</source>
        <translation>Cinq navires</translation>
    </message>
    <message>
        <source>Salvo</source>
        <translation>Salve</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>Arsenal</source>
        <translation>Arsenal</translation>
    </message>
    <message>
        <source>House rules {size} × {size}</source>
        <translation>Règles maison {size} × {size}</translation>
    </message>
    <message>
        <source>Ten ships that never touch. A hit earns another shot.</source>
        <translation>Dix navires, sans contact. Touché, tu rejoues.</translation>
    </message>
    <message>
        <source>Five ships that may touch. One shot a turn.</source>
        <translation>Cinq navires, contact permis. Un tir par tour.</translation>
    </message>
    <message>
        <source>Five ships, each with a weapon. Misses earn the powder.</source>
        <translation>Cinq navires, chacun son arme. Rater donne la poudre.</translation>
    </message>
    <message>
        <source>{size} × {size}, ships of {lengths} that may touch.</source>
        <translation>{size} × {size}, navires de {lengths}, contact permis.</translation>
    </message>
    <message>
        <source>{size} × {size}, ships of {lengths} that never touch.</source>
        <translation>{size} × {size}, navires de {lengths}, sans contact.</translation>
    </message>
    <message>
        <source>The sea has land.</source>
        <translation>Il y a de la terre.</translation>
    </message>
    <message>
        <source>One shot a turn.</source>
        <translation>Un tir par tour.</translation>
    </message>
    <message>
        <source>A hit earns another shot.</source>
        <translation>Touché, tu rejoues.</translation>
    </message>
    <message>
        <source>A shot for each ship afloat, all at once.</source>
        <translation>Un tir par navire à flot, tous d’un coup.</translation>
    </message>
    <message>
        <source>One shot a turn, or a ship&apos;s weapon.</source>
        <translation>Un tir par tour, ou l’arme d’un navire.</translation>
    </message>
    <message>
        <source>Azure</source>
        <translation>Azur</translation>
    </message>
    <message>
        <source>Coral</source>
        <translation>Corail</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Vert</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>Violet</translation>
    </message>
    <message>
        <source>Amber</source>
        <translation>Ambre</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>Turquoise</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rose</translation>
    </message>
    <message>
        <source>Slate</source>
        <translation>Ardoise</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Toi</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Ordinateur</translation>
    </message>
    <message numerus="yes">
        <source>Head start: %n extra turn(s)</source>
        <translation>
            <numerusform>Avance&#xa0;: %n tour en plus</numerusform>
            <numerusform>Avance&#xa0;: %n tours en plus</numerusform>
        </translation>
    </message>
    <message>
        <source>Your friend</source>
        <translation>Ton ami</translation>
    </message>
    <message>
        <source>{name} has left.</source>
        <translation>{name} a quitté la partie.</translation>
    </message>
    <message>
        <source>{name} is ready</source>
        <translation>{name} a fini</translation>
    </message>
    <message>
        <source>Your sea</source>
        <translation>Ta zone</translation>
    </message>
    <message>
        <source>Enemy&apos;s sea</source>
        <translation>Mer ennemie</translation>
    </message>
    <message>
        <source>{name}&apos;s sea</source>
        <translation>Chez {name}</translation>
    </message>
    <message>
        <source>not fired at</source>
        <translation>pas de tir</translation>
    </message>
    <message>
        <source>miss</source>
        <translation>à l’eau</translation>
    </message>
    <message>
        <source>clear</source>
        <translation>vide</translation>
    </message>
    <message>
        <source>hit</source>
        <translation>touché</translation>
    </message>
    <message>
        <source>sunk</source>
        <translation>coulé</translation>
    </message>
    <message>
        <source>land</source>
        <translation>terre</translation>
    </message>
    <message>
        <source>sank the {ship}</source>
        <translation>{ship} coulé</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}&#xa0;%</translation>
    </message>
    <message>
        <source>Foul play</source>
        <translation>Triche</translation>
    </message>
    <message>
        <source>Unverified</source>
        <translation>Non vérifiée</translation>
    </message>
    <message>
        <source>{name} won</source>
        <translation>{name} a gagné</translation>
    </message>
    <message>
        <source>You won</source>
        <translation>Tu as gagné</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>Tu as perdu</translation>
    </message>
    <message>
        <source>Place your fleet</source>
        <translation>Place ta flotte</translation>
    </message>
    <message>
        <source>Friend is placing</source>
        <translation>Ton ami se place</translation>
    </message>
    <message>
        <source>Checking the fleets</source>
        <translation>Contrôle des flottes</translation>
    </message>
    <message>
        <source>{name}&apos;s turn</source>
        <translation>{name} joue</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>À toi</translation>
    </message>
    <message>
        <source>Computer&apos;s turn</source>
        <translation>À l’ordinateur</translation>
    </message>
    <message>
        <source>Friend&apos;s turn</source>
        <translation>À ton ami</translation>
    </message>
    <message>
        <source>{name} is placing</source>
        <translation>{name} se place</translation>
    </message>
    <message>
        <source>Afloat: {ships}</source>
        <translation>À flot&#xa0;: {ships}</translation>
    </message>
</context>
<context>
    <name>_Row</name>
    <message>
        <source>shot {number}</source>
        <translation>tir {number}</translation>
    </message>
</context>
</TS>
