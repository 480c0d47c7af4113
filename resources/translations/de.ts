<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>About</name>
    <message>
        <source>About Sea Battle</source>
        <translation>Über Schiffe versenken</translation>
    </message>
    <message>
        <source>Sea Battle</source>
        <translation>Schiffe versenken</translation>
    </message>
    <message>
        <source>The game of the school notebook. The computer sees only what you would see in its seat.</source>
        <translation>Das Spiel aus dem Schulheft. Der Computer sieht nur, was du an seiner Stelle sehen würdest.</translation>
    </message>
    <message>
        <source>Built with Python, Qt (under the LGPL, version 3), NumPy, SQLAlchemy and miniaudio.</source>
        <translation>Erstellt mit Python, Qt (unter der LGPL, Version 3), NumPy, SQLAlchemy und miniaudio.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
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
        <translation>&amp;Spiel</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;New game…</source>
        <translation>&amp;Neues Spiel…</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>&amp;Resign…</source>
        <translation>Auf&amp;geben…</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>Say to your &amp;friend…</source>
        <translation>Dem Freun&amp;d sagen…</translation>
    </message>
    <message>
        <source>Say to your friend</source>
        <translation>Dem Freund sagen</translation>
    </message>
    <message>
        <source>Resu&amp;lts</source>
        <translation>&amp;Ergebnis</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnis</translation>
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
        <translation>Protokoll speic&amp;hern…</translation>
    </message>
    <message>
        <source>Cop&amp;y the record</source>
        <translation>Pr&amp;otokoll kopieren</translation>
    </message>
    <message>
        <source>Copy or save the record</source>
        <translation>Protokoll kopieren oder speichern</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Tipp</translation>
    </message>
    <message>
        <source>V&amp;oyage</source>
        <translation>&amp;Reise</translation>
    </message>
    <message>
        <source>Fr&amp;iends</source>
        <translation>&amp;Freunde</translation>
    </message>
    <message>
        <source>&amp;Unfinished games</source>
        <translation>&amp;Offene Spiele</translation>
    </message>
    <message>
        <source>&amp;Options…</source>
        <translation>Opt&amp;ionen…</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>E&amp;instellungen…</translation>
    </message>
    <message>
        <source>E&amp;xit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Vor</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Zufall</translation>
    </message>
    <message>
        <source>Last fleet</source>
        <translation>Wie zuletzt</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>R&amp;edo</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>Open a recor&amp;d or puzzle…</source>
        <translation>Protokoll oder Rätsel &amp;öffnen…</translation>
    </message>
    <message>
        <source>S&amp;ave the puzzle…</source>
        <translation>Rätsel spei&amp;chern…</translation>
    </message>
    <message>
        <source>Cop&amp;y the puzzle</source>
        <translation>R&amp;ätsel kopieren</translation>
    </message>
    <message>
        <source>P&amp;aste a record or puzzle</source>
        <translation>Protokoll oder Rätsel &amp;einfügen</translation>
    </message>
    <message>
        <source>Hint: a win will earn no rating, streak or medal</source>
        <translation>Tipp: Ein Sieg bringt weder Wertung noch Serie oder Medaille</translation>
    </message>
    <message>
        <source>Daily &amp;challenge</source>
        <translation>Tages&amp;aufgabe</translation>
    </message>
    <message>
        <source>Pu&amp;zzles</source>
        <translation>R&amp;ätsel</translation>
    </message>
    <message>
        <source>Pla&amp;yers…</source>
        <translation>&amp;Spieler…</translation>
    </message>
    <message>
        <source>Progress and &amp;statistics</source>
        <translation>Fortschritt &amp;und Statistik</translation>
    </message>
    <message>
        <source>&amp;Turn the ship</source>
        <translation>Schiff &amp;drehen</translation>
    </message>
    <message>
        <source>&amp;Random fleet</source>
        <translation>&amp;Zufällige Flotte</translation>
    </message>
    <message>
        <source>&amp;Last game&apos;s fleet</source>
        <translation>&amp;Letzte Flotte</translation>
    </message>
    <message>
        <source>&amp;Clear the sea</source>
        <translation>&amp;Meer leeren</translation>
    </message>
    <message>
        <source>&amp;Fight</source>
        <translation>&amp;Kampf beginnen</translation>
    </message>
    <message>
        <source>FIGHT</source>
        <translation>LOS</translation>
    </message>
    <message>
        <source>F&amp;ire the salvo</source>
        <translation>Sal&amp;ve abfeuern</translation>
    </message>
    <message>
        <source>FIRE</source>
        <translation>FEUER</translation>
    </message>
    <message>
        <source>Pe&amp;ncil</source>
        <translation>&amp;Bleistift</translation>
    </message>
    <message>
        <source>Pencil: mark squares as water</source>
        <translation>Bleistift: Felder als Wasser markieren</translation>
    </message>
    <message>
        <source>&amp;Log of shots</source>
        <translation>Schuss&amp;liste</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>K&amp;lang</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>&amp;Rules and strategy</source>
        <translation>&amp;Regeln und Strategie</translation>
    </message>
    <message>
        <source>&amp;About Sea Battle</source>
        <translation>Über &amp;Schiffe versenken</translation>
    </message>
</context>
<context>
    <name>Admiral</name>
    <message>
        <source>your ships</source>
        <translation>deine Schiffe</translation>
    </message>
    <message>
        <source>your {length}-square ships</source>
        <translation>deine {length}er-Schiffe</translation>
    </message>
    <message>
        <source>I have learned to look for {ships} in the corners.</source>
        <translation>Ich habe gelernt, {ships} in den Ecken zu suchen.</translation>
    </message>
    <message>
        <source>I have learned to look for {ships} at the edge.</source>
        <translation>Ich habe gelernt, {ships} am Rand zu suchen.</translation>
    </message>
    <message>
        <source>I have learned to look for {ships} away from the edge.</source>
        <translation>Ich habe gelernt, {ships} fern vom Rand zu suchen.</translation>
    </message>
    <message>
        <source>I have learned to expect {ships} to lie horizontally.</source>
        <translation>Ich habe gelernt, dass {ships} oft waagerecht liegen.</translation>
    </message>
    <message>
        <source>I have learned to expect {ships} to lie vertically.</source>
        <translation>Ich habe gelernt, dass {ships} oft senkrecht liegen.</translation>
    </message>
    <message>
        <source>I have learned to look for {ships} where they lay before.</source>
        <translation>Ich habe gelernt, {ships} dort zu suchen, wo sie schon lagen.</translation>
    </message>
    <message>
        <source>You fire early at {square}, so I hide there less often.</source>
        <translation>Du schießt früh auf {square}, also verstecke ich mich dort seltener.</translation>
    </message>
    <message>
        <source>I know nothing of your habits yet.</source>
        <translation>Ich kenne deine Gewohnheiten noch nicht.</translation>
    </message>
    <message numerus="yes">
        <source>I remember %n of your fleets, and see no clear habit yet.</source>
        <translation>
            <numerusform>Ich kenne %n Flotte von dir und sehe noch kein Muster.</numerusform>
            <numerusform>Ich kenne %n Flotten von dir und sehe noch kein Muster.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Advice</name>
    <message>
        <source>So close: you sank all but one ship.</source>
        <translation>Knapp! Nur ein Schiff hat dir gefehlt.</translation>
    </message>
    <message>
        <source>You followed up every hit. Well done!</source>
        <translation>Du bist an jedem Treffer drangeblieben. Prima!</translation>
    </message>
    <message numerus="yes">
        <source>You found %n well-aimed shot(s).</source>
        <translation>
            <numerusform>%n Schuss war gut gezielt.</numerusform>
            <numerusform>%n Schüsse waren gut gezielt.</numerusform>
        </translation>
    </message>
    <message>
        <source>You were bold enough to open fire.</source>
        <translation>Du hast mutig das Feuer eröffnet.</translation>
    </message>
    <message>
        <source>Next time, skip the gaps that are too small for any ship.</source>
        <translation>Lass nächstes Mal Lücken aus, in die kein Schiff passt.</translation>
    </message>
    <message>
        <source>Next time, fire next to a hit until that ship sinks.</source>
        <translation>Schieß nächstes Mal neben den Treffer, bis das Schiff sinkt.</translation>
    </message>
    <message>
        <source>Next time, picture how a whole ship could lie before you fire.</source>
        <translation>Überlege nächstes Mal erst, wie ein ganzes Schiff liegen könnte.</translation>
    </message>
    <message>
        <source>Next time, search the widest open water first.</source>
        <translation>Such nächstes Mal zuerst im weiten, offenen Wasser.</translation>
    </message>
    <message>
        <source>Next time, try hiding your ships somewhere new.</source>
        <translation>Versteck deine Schiffe nächstes Mal woanders.</translation>
    </message>
</context>
<context>
    <name>Aim</name>
    <message>
        <source>Shot {number}</source>
        <translation>Schuss {number}</translation>
    </message>
    <message>
        <source>Waiting for the answer to {square}</source>
        <translation>Warten auf die Antwort zu {square}</translation>
    </message>
    <message>
        <source>Click or tap the enemy&apos;s sea to fire</source>
        <translation>Zum Schießen aufs Gegnermeer tippen</translation>
    </message>
    <message>
        <source>Arrows or a square&apos;s name aim, Enter fires</source>
        <translation>Pfeile oder Feldname zielen, Enter schießt</translation>
    </message>
</context>
<context>
    <name>AimingTool</name>
    <message>
        <source>Aim first, with the arrows or a square&apos;s name</source>
        <translation>Ziele erst, mit Pfeilen oder Feldname</translation>
    </message>
    <message>
        <source>There is no {name}: the sea runs from {first} to {last}</source>
        <translation>{name} gibt es nicht: Das Meer reicht von {first} bis {last}</translation>
    </message>
</context>
<context>
    <name>Arsenal</name>
    <message>
        <source>The weapon is back in the rack</source>
        <translation>Die Waffe ist zurückgelegt</translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s)</source>
        <translation>
            <numerusform>%n Treffer</numerusform>
            <numerusform>%n Treffer</numerusform>
        </translation>
    </message>
    <message>
        <source>A miss earns a keg. Kegs pay for the weapons</source>
        <translation>Fehlschüsse bringen Fässer für Waffen</translation>
    </message>
    <message>
        <source>Arrows or a square&apos;s name aim, Enter fires. Keys 1 to 5 take a weapon, Esc puts it back</source>
        <translation>Pfeile oder Feldname zielen, Enter schießt. 1 bis 5 wählt eine Waffe, Esc legt sie zurück</translation>
    </message>
</context>
<context>
    <name>Badge</name>
    <message>
        <source>Change the player, the picture or the name</source>
        <translation>Spieler, Bild oder Namen ändern</translation>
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
        <translation>Spiel weiter: Es wird gespeichert, sobald es geht.</translation>
    </message>
    <message>
        <source>Something went wrong. Your saved game is safe. The details are in {path}</source>
        <translation>Etwas ist schiefgegangen. Dein Spielstand ist sicher. Näheres steht in {path}</translation>
    </message>
    <message>
        <source>The game cannot be saved: the disk is full.</source>
        <translation>Speichern geht nicht: Der Datenträger ist voll.</translation>
    </message>
    <message>
        <source>The game cannot be saved: its folder is read-only.</source>
        <translation>Speichern geht nicht: Der Ordner ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>The game cannot be saved: {detail}.</source>
        <translation>Speichern geht nicht: {detail}.</translation>
    </message>
    <message>
        <source>Saving works again, and everything is saved.</source>
        <translation>Speichern geht wieder, alles ist gesichert.</translation>
    </message>
    <message>
        <source>Your data is from a newer release of Sea Battle, and is left as it is. You can play without saving.</source>
        <translation>Deine Daten stammen aus einer neueren Version des Spiels und bleiben unverändert. Du kannst ohne Speichern spielen.</translation>
    </message>
    <message>
        <source>Your data was damaged, so the latest good backup was restored. The damaged file is kept as {detail}</source>
        <translation>Deine Daten waren beschädigt, daher wurde die letzte gute Sicherung geladen. Die beschädigte Datei liegt unter {detail}</translation>
    </message>
    <message>
        <source>Your data was damaged and had no backup, so only what could still be read was carried over. The damaged file is kept as {detail}</source>
        <translation>Deine Daten waren beschädigt und nicht gesichert. Nur was noch lesbar war, wurde übernommen. Die beschädigte Datei liegt unter {detail}</translation>
    </message>
    <message>
        <source>Your data was missing, so the latest good backup was restored.</source>
        <translation>Deine Daten fehlten, daher wurde die letzte gute Sicherung geladen.</translation>
    </message>
    <message>
        <source>The saved game was damaged and cannot be continued. Your statistics are whole. The game is kept as {detail}</source>
        <translation>Der Spielstand war beschädigt und lässt sich nicht fortsetzen. Deine Statistik ist heil. Das Spiel liegt unter {detail}</translation>
    </message>
    <message>
        <source>Sea Battle made a mistake in using your data, which is unharmed: {detail}.</source>
        <translation>Das Spiel hat beim Zugriff auf deine Daten einen Fehler gemacht. Sie sind unversehrt: {detail}.</translation>
    </message>
    <message>
        <source>The statistics were not reset: {detail}.</source>
        <translation>Die Statistik wurde nicht gelöscht: {detail}.</translation>
    </message>
    <message>
        <source>The player was not removed: {detail}.</source>
        <translation>Der Spieler wurde nicht entfernt: {detail}.</translation>
    </message>
</context>
<context>
    <name>BattleScreen</name>
    <message>
        <source>Your turn, shot {number}</source>
        <translation>Du bist dran, Schuss {number}</translation>
    </message>
    <message>
        <source>Log of shots</source>
        <translation>Schussliste</translation>
    </message>
    <message>
        <source>That is your own sea. Fire at the other one</source>
        <translation>Das ist dein Meer. Schieß auf das andere</translation>
    </message>
    <message>
        <source>The pencil is on: a tap marks a square as water</source>
        <translation>Bleistift an: Tippen markiert Wasser</translation>
    </message>
</context>
<context>
    <name>Calendar</name>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>One hidden fleet and one puzzle a day, the same for everyone.</source>
        <translation>Jeden Tag eine versteckte Flotte und ein Rätsel, für alle gleich.</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Voriger Monat</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Nächster Monat</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Tage</translation>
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
        <translation>Kadett</translation>
    </message>
    <message>
        <source>Midshipman</source>
        <translation>Fähnrich</translation>
    </message>
    <message>
        <source>Lieutenant</source>
        <translation>Leutnant</translation>
    </message>
    <message>
        <source>Commander</source>
        <translation>Kommandant</translation>
    </message>
    <message>
        <source>Captain</source>
        <translation>Kapitän</translation>
    </message>
    <message>
        <source>Commodore</source>
        <translation>Kommodore</translation>
    </message>
    <message>
        <source>Fleet admiral</source>
        <translation>Flottenadmiral</translation>
    </message>
    <message>
        <source>There is no higher rank</source>
        <translation>Höher geht es nicht</translation>
    </message>
    <message>
        <source>Wins at {level} lead to {rank}</source>
        <translation>Siege auf „{level}“ → {rank}</translation>
    </message>
    <message>
        <source>New medal: {name}.</source>
        <translation>Neue Medaille: {name}.</translation>
    </message>
    <message>
        <source>New medals: {names}.</source>
        <translation>Neue Medaillen: {names}.</translation>
    </message>
    <message>
        <source>First victory</source>
        <translation>Erster Sieg</translation>
    </message>
    <message>
        <source>Beat the computer.</source>
        <translation>Besiege den Computer.</translation>
    </message>
    <message>
        <source>Unsinkable</source>
        <translation>Unsinkbar</translation>
    </message>
    <message>
        <source>Win with no ship lost.</source>
        <translation>Gewinne, ohne ein Schiff zu verlieren.</translation>
    </message>
    <message>
        <source>Last ship</source>
        <translation>Letztes Schiff</translation>
    </message>
    <message>
        <source>Win with one ship left.</source>
        <translation>Gewinne mit deinem letzten Schiff.</translation>
    </message>
    <message>
        <source>Sharpshooter</source>
        <translation>Adlerauge</translation>
    </message>
    <message>
        <source>Five in a row</source>
        <translation>Fünf in Folge</translation>
    </message>
    <message>
        <source>Win five games running, from Normal up.</source>
        <translation>Gewinne fünfmal in Folge, ab Stufe Normal.</translation>
    </message>
    <message>
        <source>Flagship</source>
        <translation>Flaggschiff</translation>
    </message>
    <message>
        <source>Beat the Admiral.</source>
        <translation>Besiege den Admiral.</translation>
    </message>
    <message>
        <source>Clean sweep</source>
        <translation>Klar Schiff</translation>
    </message>
    <message>
        <source>Beat all five levels.</source>
        <translation>Besiege alle fünf Stufen.</translation>
    </message>
    <message>
        <source>Navigator</source>
        <translation>Navigator</translation>
    </message>
    <message>
        <source>Win at Classic, Five ships, Salvo and Quick.</source>
        <translation>Gewinne bei Klassisch, Fünf Schiffe, Salve und Blitz.</translation>
    </message>
    <message>
        <source>Good company</source>
        <translation>Gute Freunde</translation>
    </message>
    <message>
        <source>Play ten full games with friends.</source>
        <translation>Spiele zehn ganze Spiele mit Freunden.</translation>
    </message>
    <message>
        <source>Play a hundred full games.</source>
        <translation>Spiele hundert ganze Spiele.</translation>
    </message>
    <message>
        <source>Solve 25 of the game&apos;s puzzles, each with at most three hints.</source>
        <translation>Löse 25 Rätsel des Spiels mit je höchstens drei Tipps.</translation>
    </message>
    <message>
        <source>Old hand</source>
        <translation>Seebär</translation>
    </message>
    <message numerus="yes">
        <source>%n more win(s) to {rank}</source>
        <translation>
            <numerusform>Noch %n Sieg bis {rank}</numerusform>
            <numerusform>Noch %n Siege bis {rank}</numerusform>
        </translation>
    </message>
    <message>
        <source>Win with half of your shots on target, in any rules but Arsenal.</source>
        <translation>Gewinne und triff mit jedem zweiten Schuss, außer bei Arsenal.</translation>
    </message>
    <message>
        <source>Under par</source>
        <translation>Unter Par</translation>
    </message>
    <message>
        <source>Beat par in a daily challenge.</source>
        <translation>Bleib in einer Tagesaufgabe unter Par.</translation>
    </message>
    <message>
        <source>Week at sea</source>
        <translation>Woche auf See</translation>
    </message>
    <message>
        <source>Finish the daily challenge seven days running.</source>
        <translation>Schaffe die Tagesaufgabe sieben Tage in Folge.</translation>
    </message>
    <message>
        <source>Clear head</source>
        <translation>Klarer Kopf</translation>
    </message>
    <message>
        <source>Solve a hard puzzle with no hint.</source>
        <translation>Löse ein schweres Rätsel ohne Tipp.</translation>
    </message>
    <message>
        <source>Chart maker</source>
        <translation>Kartograf</translation>
    </message>
    <message>
        <source>Your rank was {before}, and is now {now}. Wins against a level now lift a rating only to the top of that level&apos;s rank, and the highest ranks take more games. All your games are kept.</source>
        <translation>Dein Rang war {before} und ist jetzt {now}. Siege heben die Wertung nun nur bis zur Spitze des Rangs der jeweiligen Stufe, und die höchsten Ränge brauchen mehr Spiele. Alle deine Spiele bleiben erhalten.</translation>
    </message>
</context>
<context>
    <name>Cause</name>
    <message>
        <source>{text} is not a square: write a letter and a number, such as B7</source>
        <translation>{text} ist kein Feld: Schreib Buchstabe und Zahl, etwa B7</translation>
    </message>
    <message>
        <source>{text} has the Cyrillic letter {letter}: columns are Latin letters, A to {last}</source>
        <translation>{text} enthält den kyrillischen Buchstaben {letter}: Spalten heißen lateinisch A bis {last}</translation>
    </message>
    <message>
        <source>{name} is off the sea, which runs from A1 to {last}</source>
        <translation>{name} liegt außerhalb des Meers, das von A1 bis {last} reicht</translation>
    </message>
    <message>
        <source>row {row}, column {column} is off the sea: both run from 0 to {last}</source>
        <translation>Zeile {row}, Spalte {column} liegt außerhalb des Meers: Beide reichen von 0 bis {last}</translation>
    </message>
    <message>
        <source>{place} is off the sea</source>
        <translation>{place} liegt außerhalb des Meers</translation>
    </message>
    <message>
        <source>{place} is on land</source>
        <translation>{place} liegt an Land</translation>
    </message>
    <message>
        <source>{text} is not a ship: write its two ends, such as A1-D1</source>
        <translation>{text} ist kein Schiff: Schreib beide Enden, etwa A1-D1</translation>
    </message>
    <message>
        <source>a ship has at least one square, not {length}</source>
        <translation>ein Schiff hat mindestens ein Feld, nicht {length}</translation>
    </message>
    <message>
        <source>{start}-{end} is not straight: a ship lies across or down</source>
        <translation>{start}-{end} ist nicht gerade: Schiffe liegen waagerecht oder senkrecht</translation>
    </message>
    <message>
        <source>a ship of {length} squares from {start} runs off the sea</source>
        <translation>ein Schiff mit {length} Feldern ab {start} ragt aus dem Meer</translation>
    </message>
    <message>
        <source>{first} and {second} overlap at {square}</source>
        <translation>{first} und {second} überlappen sich auf {square}</translation>
    </message>
    <message>
        <source>{first} and {second} touch, which these rules forbid, corners too</source>
        <translation>{first} und {second} berühren sich, was diese Regeln auch über Eck verbieten</translation>
    </message>
    <message>
        <source>a fleet is written in at most {limit} characters, not {length}</source>
        <translation>eine Flotte hat höchstens {limit} Zeichen, nicht {length}</translation>
    </message>
    <message>
        <source>the ships&apos; names and lengths must follow the rules, in their order</source>
        <translation>Namen und Längen der Schiffe müssen der Reihe nach den Regeln folgen</translation>
    </message>
    <message>
        <source>wrong ships: the fleet has {faults}</source>
        <translation>falsche Schiffe: Die Flotte hat {faults}</translation>
    </message>
    <message>
        <source>{given} of length {length} where the rules need {needed}</source>
        <translation>{given} der Länge {length} statt {needed}</translation>
    </message>
    <message>
        <source>{first}, and {second}</source>
        <translation>{first} und {second}</translation>
    </message>
    <message>
        <source>{text} is not a shot: write a square, then miss, hit or sunk</source>
        <translation>{text} ist kein Schuss: Schreib ein Feld, dann miss, hit oder sunk</translation>
    </message>
    <message>
        <source>{square}: a sinking, and only a sinking, gives a ship</source>
        <translation>{square}: Beim Versenken, und nur dann, wird ein Schiff genannt</translation>
    </message>
    <message>
        <source>{square} has already been fired at</source>
        <translation>auf {square} wurde schon geschossen</translation>
    </message>
    <message>
        <source>{square} cannot be fired at: every ship is already sunk</source>
        <translation>auf {square} geht kein Schuss: Alle Schiffe sind schon versenkt</translation>
    </message>
    <message>
        <source>the battle is over</source>
        <translation>der Kampf ist vorbei</translation>
    </message>
    <message>
        <source>{shot}: no such ship is afloat</source>
        <translation>{shot}: So ein Schiff schwimmt nicht mehr</translation>
    </message>
    <message>
        <source>{shot}: a ship sinks on the shot that hits its last square</source>
        <translation>{shot}: Ein Schiff sinkt mit dem Treffer auf sein letztes Feld</translation>
    </message>
    <message>
        <source>{shot}: it would touch another ship</source>
        <translation>{shot}: Es würde ein anderes Schiff berühren</translation>
    </message>
    <message>
        <source>&apos;{claimed}&apos; is wrong: the fleet answers &apos;{answer}&apos;</source>
        <translation>&apos;{claimed}&apos; ist falsch: Die Flotte antwortet &apos;{answer}&apos;</translation>
    </message>
    <message>
        <source>the fleet and the chart follow different rules</source>
        <translation>Flotte und Karte folgen verschiedenen Regeln</translation>
    </message>
    <message>
        <source>a head start is a side and 1 to {limit} turns, such as &apos;second 3&apos;</source>
        <translation>ein Vorsprung besteht aus einer Seite und 1 bis {limit} Zügen, etwa &apos;second 3&apos;</translation>
    </message>
    <message>
        <source>this salvo is {due} different squares, not &apos;{given}&apos;</source>
        <translation>diese Salve hat {due} verschiedene Felder, nicht &apos;{given}&apos;</translation>
    </message>
    <message>
        <source>{square} is marked as clear: no ship can lie there</source>
        <translation>{square} ist als leer markiert: Dort kann kein Schiff liegen</translation>
    </message>
    <message>
        <source>no fleet of this position fits the chart</source>
        <translation>keine Flotte dieser Stellung passt zur Karte</translation>
    </message>
    <message>
        <source>{square} is not the next square of a salvo or a weapon</source>
        <translation>{square} ist nicht das nächste Feld einer Salve oder Waffe</translation>
    </message>
    <message>
        <source>these rules have no weapons</source>
        <translation>diese Regeln haben keine Waffen</translation>
    </message>
    <message>
        <source>this weapon has been used, and it works only once</source>
        <translation>diese Waffe ist verbraucht, sie geht nur einmal</translation>
    </message>
    <message>
        <source>this weapon went down with its ship</source>
        <translation>diese Waffe ist mit ihrem Schiff gesunken</translation>
    </message>
    <message>
        <source>too few kegs: {kegs} of the {price} that this weapon costs. Each miss earns one</source>
        <translation>zu wenig Fässer: {kegs} von {price} für diese Waffe. Jeder Fehlschuss bringt eins</translation>
    </message>
    <message>
        <source>this aim covers no open square</source>
        <translation>dieses Ziel deckt kein offenes Feld ab</translation>
    </message>
    <message>
        <source>{text} is not an aim: write it like &apos;{example}&apos;</source>
        <translation>{text} ist kein Ziel: Schreib es wie &apos;{example}&apos;</translation>
    </message>
    <message>
        <source>depth charges fall on three squares of a row or a column</source>
        <translation>Wasserbomben fallen auf drei Felder einer Zeile oder Spalte</translation>
    </message>
    <message>
        <source>a torpedo enters at the first water of its row or column</source>
        <translation>ein Torpedo startet im ersten Wasserfeld seiner Zeile oder Spalte</translation>
    </message>
    <message>
        <source>the turn before has not been answered in full</source>
        <translation>der vorige Zug ist noch nicht ganz beantwortet</translation>
    </message>
    <message>
        <source>the sonar&apos;s count does not agree with the other answers</source>
        <translation>die Zahl des Sonars passt nicht zu den anderen Antworten</translation>
    </message>
    <message>
        <source>weapons need the five ships of 5, 4, 3, 3 and 2 squares</source>
        <translation>Waffen brauchen die fünf Schiffe mit 5, 4, 3, 3 und 2 Feldern</translation>
    </message>
    <message>
        <source>{text} is not a rule: write {names}, or rules such as &apos;{example}&apos;</source>
        <translation>{text} ist keine Regel: Schreib {names} oder Regeln wie &apos;{example}&apos;</translation>
    </message>
    <message>
        <source>the rules lack &apos;{name}=&apos;</source>
        <translation>in den Regeln fehlt &apos;{name}=&apos;</translation>
    </message>
    <message>
        <source>the rules give &apos;{name}=&apos; twice</source>
        <translation>in den Regeln steht &apos;{name}=&apos; doppelt</translation>
    </message>
    <message>
        <source>rules are written in at most {limit} characters</source>
        <translation>Regeln haben höchstens {limit} Zeichen</translation>
    </message>
    <message>
        <source>a sea has from {least} to {most} squares a side, not {text}</source>
        <translation>ein Meer hat {least} bis {most} Felder je Seite, nicht {text}</translation>
    </message>
    <message>
        <source>a fleet has from 1 to {most} ships, not {count}</source>
        <translation>eine Flotte hat 1 bis {most} Schiffe, nicht {count}</translation>
    </message>
    <message>
        <source>a ship has from 1 to {most} squares, not {text}</source>
        <translation>ein Schiff hat 1 bis {most} Felder, nicht {text}</translation>
    </message>
    <message>
        <source>this fleet cannot fit on a sea of {size} × {size}</source>
        <translation>diese Flotte passt nicht auf ein Meer von {size} × {size}</translation>
    </message>
    <message>
        <source>this fleet leaves a sea of {size} × {size} too crowded to lay out quickly</source>
        <translation>auf {size} × {size} ist es zu eng, um diese Flotte schnell aufzustellen</translation>
    </message>
    <message>
        <source>line {number}: {cause}</source>
        <translation>Zeile {number}: {cause}</translation>
    </message>
    <message>
        <source>a record is at most {limit} KiB</source>
        <translation>ein Protokoll hat höchstens {limit} KiB</translation>
    </message>
    <message>
        <source>a record begins with &apos;{title}&apos;</source>
        <translation>ein Protokoll beginnt mit &apos;{title}&apos;</translation>
    </message>
    <message>
        <source>expected &apos;{name}:&apos; here</source>
        <translation>hier fehlt &apos;{name}:&apos;</translation>
    </message>
    <message>
        <source>{text} is not one of {choices}</source>
        <translation>{text} gehört nicht zu {choices}</translation>
    </message>
    <message>
        <source>the record ends before the battle does</source>
        <translation>das Protokoll endet vor dem Ende des Kampfs</translation>
    </message>
    <message>
        <source>the record of another game begins here: open one at a time</source>
        <translation>hier beginnt ein weiteres Protokoll: Öffne immer nur eins</translation>
    </message>
    <message>
        <source>{text} is not a date: write the year, the month and the day</source>
        <translation>{text} ist kein Datum: Schreib Jahr, Monat und Tag</translation>
    </message>
    <message>
        <source>the shots give another result: &apos;{result}&apos;</source>
        <translation>die Schüsse ergeben etwas anderes: &apos;{result}&apos;</translation>
    </message>
    <message>
        <source>a puzzle begins with &apos;{title}&apos;</source>
        <translation>ein Rätsel beginnt mit &apos;{title}&apos;</translation>
    </message>
    <message>
        <source>this is not a puzzle&apos;s text, a puzz.link address or a Boats game ID</source>
        <translation>das ist kein Rätseltext, keine puzz.link-Adresse und keine Boats-Spiel-ID</translation>
    </message>
    <message>
        <source>this puzzle from {source} is cut short or damaged: copy it again</source>
        <translation>dieses Rätsel von {source} ist unvollständig oder beschädigt: Kopiere es noch einmal</translation>
    </message>
    <message>
        <source>it has bent ships, and only straight ones can be played</source>
        <translation>es hat geknickte Schiffe, und nur gerade sind spielbar</translation>
    </message>
    <message>
        <source>this is a random seed of Boats: copy the game ID instead</source>
        <translation>das ist ein Zufallsstartwert von Boats: Kopiere stattdessen die Spiel-ID</translation>
    </message>
    <message>
        <source>there are several puzzles here: open one at a time</source>
        <translation>hier stehen mehrere Rätsel: Öffne immer nur eins</translation>
    </message>
    <message>
        <source>a puzzle is at most {limit} KiB</source>
        <translation>ein Rätsel hat höchstens {limit} KiB</translation>
    </message>
    <message>
        <source>another puzzle begins here: open one at a time</source>
        <translation>hier beginnt ein weiteres Rätsel: Öffne immer nur eins</translation>
    </message>
    <message>
        <source>&apos;{name}:&apos; is given twice</source>
        <translation>&apos;{name}:&apos; steht doppelt da</translation>
    </message>
    <message>
        <source>{text} is not a count: write a number from 0 to {most}, or ? if it is hidden</source>
        <translation>{text} ist keine Anzahl: Schreib eine Zahl von 0 bis {most} oder ?, wenn sie verdeckt ist</translation>
    </message>
    <message>
        <source>&apos;{name}:&apos; needs {size} counts, not {given}</source>
        <translation>&apos;{name}:&apos; braucht {size} Zahlen, nicht {given}</translation>
    </message>
    <message>
        <source>the counts of &apos;{name}:&apos; add up to {given}, but the fleet has {needed} squares</source>
        <translation>die Zahlen bei &apos;{name}:&apos; ergeben {given}, aber die Flotte hat {needed} Felder</translation>
    </message>
    <message>
        <source>{text} is not a given: write a square, then one of {choices}</source>
        <translation>{text} ist keine Vorgabe: Schreib ein Feld, dann eins von {choices}</translation>
    </message>
    <message>
        <source>no ship of the fleet can lie as &apos;{given}&apos; says</source>
        <translation>kein Schiff der Flotte kann so liegen, wie &apos;{given}&apos; sagt</translation>
    </message>
    <message>
        <source>the givens &apos;{first}&apos; and &apos;{second}&apos; contradict each other</source>
        <translation>die Vorgaben &apos;{first}&apos; und &apos;{second}&apos; widersprechen sich</translation>
    </message>
    <message>
        <source>a puzzle needs rules under which ships never touch</source>
        <translation>ein Rätsel braucht Regeln, bei denen sich Schiffe nie berühren</translation>
    </message>
    <message>
        <source>it has no solution</source>
        <translation>es hat keine Lösung</translation>
    </message>
    <message>
        <source>it has no solution, since &apos;{given}&apos; does not go with the counts</source>
        <translation>es hat keine Lösung, denn &apos;{given}&apos; passt nicht zu den Zahlen</translation>
    </message>
    <message>
        <source>it has several solutions: {square} is a ship in one, and water in another</source>
        <translation>es hat mehrere Lösungen: {square} ist mal Schiff, mal Wasser</translation>
    </message>
    <message>
        <source>these rules give no puzzle of the grade &apos;{grade}&apos;</source>
        <translation>diese Regeln ergeben kein Rätsel der Stufe &apos;{grade}&apos;</translation>
    </message>
    <message>
        <source>{name} must be a whole number, not {value}</source>
        <translation>{name} muss eine ganze Zahl sein, nicht {value}</translation>
    </message>
    <message>
        <source>{name} must be a {kind}, not {value}</source>
        <translation>{name} muss vom Typ {kind} sein, nicht {value}</translation>
    </message>
    <message>
        <source>a sea has from 1 to {limit} squares a side, not {size}</source>
        <translation>ein Meer hat 1 bis {limit} Felder je Seite, nicht {size}</translation>
    </message>
    <message>
        <source>a chart begins with no shots, and takes each with after()</source>
        <translation>eine Karte beginnt ohne Schüsse und erhält jeden mit after()</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>Continues the line of hits</source>
        <translation>Setzt die Trefferreihe fort</translation>
    </message>
    <message>
        <source>The likeliest side of the hit</source>
        <translation>Die beste Seite des Treffers</translation>
    </message>
    <message>
        <source>A ship must be here</source>
        <translation>Hier muss ein Schiff sein</translation>
    </message>
    <message>
        <source>Only the {ship} fits here</source>
        <translation>Hier passt nur: {ship}</translation>
    </message>
    <message>
        <source>This opponent likes to hide here</source>
        <translation>Dieser Gegner versteckt sich gern hier</translation>
    </message>
    <message>
        <source>Open water, with room for the {ship}</source>
        <translation>Offenes Wasser, hier passt: {ship}</translation>
    </message>
    <message>
        <source>Try this: {aim}. It is worth its kegs now.</source>
        <translation>Probier das: {aim}. Jetzt lohnen sich die Fässer.</translation>
    </message>
    <message>
        <source>Try {square}: it continues the line of hits.</source>
        <translation>Probier {square}: Das setzt die Trefferreihe fort.</translation>
    </message>
    <message>
        <source>Try {square}: it is the likeliest side of the hit.</source>
        <translation>Probier {square}: Das ist die beste Seite des Treffers.</translation>
    </message>
    <message>
        <source>Try {square}: a ship must be there.</source>
        <translation>Probier {square}: Dort muss ein Schiff sein.</translation>
    </message>
    <message>
        <source>Try {square}: the {ship} could be hiding there.</source>
        <translation>Probier {square}: Dort könnte ein {ship} liegen.</translation>
    </message>
    <message>
        <source>Try {square}: this opponent likes to hide there.</source>
        <translation>Probier {square}: Dieser Gegner versteckt sich gern dort.</translation>
    </message>
    <message>
        <source>Try {square}: there is room for the {ship}.</source>
        <translation>Probier {square}: Dort hat ein {ship} Platz.</translation>
    </message>
    <message>
        <source>With a hint, this stop earns one star. Ask again to get the hint.</source>
        <translation>Mit Tipp gibt es hier nur einen Stern. Frag noch mal für den Tipp.</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Top</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Gut</translation>
    </message>
    <message>
        <source>Weak</source>
        <translation>Schwach</translation>
    </message>
    <message>
        <source>Costliest</source>
        <translation>Teuer</translation>
    </message>
    <message>
        <source>You fired no shot that can be judged.</source>
        <translation>Keiner deiner Schüsse lässt sich bewerten.</translation>
    </message>
    <message>
        <source>{name} fired no shot that can be judged.</source>
        <translation>Kein Schuss von {name} lässt sich bewerten.</translation>
    </message>
    <message numerus="yes">
        <source>You gave away about %n shot(s).</source>
        <translation>
            <numerusform>Du hast etwa %n Schuss verschenkt.</numerusform>
            <numerusform>Du hast etwa %n Schüsse verschenkt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} gave away about %n shot(s).</source>
        <translation>
            <numerusform>{name} hat etwa %n Schuss verschenkt.</numerusform>
            <numerusform>{name} hat etwa %n Schüsse verschenkt.</numerusform>
        </translation>
    </message>
    <message>
        <source>You gave away less than one shot.</source>
        <translation>Du hast weniger als einen Schuss verschenkt.</translation>
    </message>
    <message>
        <source>{name} gave away less than one shot.</source>
        <translation>{name} hat weniger als einen Schuss verschenkt.</translation>
    </message>
    <message>
        <source>You gave away no shots.</source>
        <translation>Du hast keinen Schuss verschenkt.</translation>
    </message>
    <message>
        <source>{name} gave away no shots.</source>
        <translation>{name} hat keinen Schuss verschenkt.</translation>
    </message>
    <message>
        <source>Luck was kind.</source>
        <translation>Glück war dabei.</translation>
    </message>
    <message>
        <source>Luck was unkind.</source>
        <translation>Pech war dabei.</translation>
    </message>
    <message>
        <source>The coach is thinking…</source>
        <translation>Der Trainer überlegt…</translation>
    </message>
</context>
<context>
    <name>Comforts</name>
    <message>
        <source>None</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>Klein</translation>
    </message>
    <message>
        <source>Huge</source>
        <translation>Riesig</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Groß</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Textgröße</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Hoher Kontrast</translation>
    </message>
    <message>
        <source>Helping hand</source>
        <translation>Hilfestellung</translation>
    </message>
    <message>
        <source>Shows where no ship fits, and where to fire after a hit. Such games are not rated.</source>
        <translation>Zeigt, wo kein Schiff passt und wo es nach einem Treffer weitergeht. Ohne Wertung.</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>Vorsprung</translation>
    </message>
    <message>
        <source>Extra turns at the start. Such games are not rated.</source>
        <translation>Extrazüge am Anfang. Ohne Wertung.</translation>
    </message>
</context>
<context>
    <name>Connection</name>
    <message>
        <source>Go on</source>
        <translation>Weiter</translation>
    </message>
</context>
<context>
    <name>Corner</name>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Start</translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message numerus="yes">
        <source>%n shot(s)</source>
        <translation>
            <numerusform>%n Schuss</numerusform>
            <numerusform>%n Schüsse</numerusform>
        </translation>
    </message>
    <message>
        <source>{shots}, par {par} ({over})</source>
        <translation>{shots}, Par {par} ({over})</translation>
    </message>
    <message>
        <source>The Admiral is still working out the par.</source>
        <translation>Der Admiral berechnet noch das Par.</translation>
    </message>
    <message numerus="yes">
        <source>%n shot(s) better than the Admiral!</source>
        <translation>
            <numerusform>%n Schuss besser als der Admiral!</numerusform>
            <numerusform>%n Schüsse besser als der Admiral!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shot(s) more than the Admiral needs.</source>
        <translation>
            <numerusform>%n Schuss mehr als der Admiral.</numerusform>
            <numerusform>%n Schüsse mehr als der Admiral.</numerusform>
        </translation>
    </message>
    <message>
        <source>Level with the Admiral.</source>
        <translation>Gleichauf mit dem Admiral.</translation>
    </message>
    <message>
        <source>Sea Battle daily challenge {date}</source>
        <translation>Schiffe versenken, Tagesaufgabe {date}</translation>
    </message>
    <message>
        <source>practice</source>
        <translation>Übung</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n Tag in Folge</numerusform>
            <numerusform>%n Tage in Folge</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Days</name>
    <message>
        <source>d MMM yyyy</source>
        <translation>d. MMM yyyy</translation>
    </message>
</context>
<context>
    <name>DrillPanel</name>
    <message>
        <source>{square} is not open: choose another</source>
        <translation>{square} ist nicht offen: Wähle ein anderes Feld</translation>
    </message>
    <message>
        <source>Find the best shot</source>
        <translation>Finde den besten Schuss</translation>
    </message>
    <message>
        <source>NEXT</source>
        <translation>WEITER</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Lösung zeigen</translation>
    </message>
    <message>
        <source>Drill · {passed} of {asked} right</source>
        <translation>Training · {passed} von {asked} richtig</translation>
    </message>
    <message>
        <source>A game of the computer&apos;s, shot {number}</source>
        <translation>Ein Spiel des Computers, Schuss {number}</translation>
    </message>
    <message>
        <source>Your game of {day}, shot {number}</source>
        <translation>Dein Spiel vom {day}, Schuss {number}</translation>
    </message>
    <message>
        <source>One shot of this salvo was a mistake. The others are numbered. Where should it go?</source>
        <translation>Ein Schuss dieser Salve war ein Fehler. Die anderen sind nummeriert. Wohin damit?</translation>
    </message>
    <message>
        <source>You made a mistake here. Where would you fire now?</source>
        <translation>Hier lag dein Fehler. Wohin schießt du jetzt?</translation>
    </message>
    <message>
        <source>No mistake of yours is left, so here is one of the computer&apos;s.</source>
        <translation>Von dir ist kein Fehler übrig, hier ist einer des Computers.</translation>
    </message>
    <message>
        <source>Until you have finished a game, the mistakes are the computer&apos;s.</source>
        <translation>Bis du ein Spiel beendet hast, sind die Fehler vom Computer.</translation>
    </message>
    <message>
        <source>The coach&apos;s answer</source>
        <translation>Die Lösung des Trainers</translation>
    </message>
    <message>
        <source>The best shot!</source>
        <translation>Der beste Schuss!</translation>
    </message>
    <message>
        <source>A good shot.</source>
        <translation>Ein guter Schuss.</translation>
    </message>
    <message>
        <source>There is a better one.</source>
        <translation>Es geht noch besser.</translation>
    </message>
    <message>
        <source>The same mistake.</source>
        <translation>Derselbe Fehler.</translation>
    </message>
    <message>
        <source>Coach: {hint}.</source>
        <translation>Trainer: {hint}.</translation>
    </message>
    <message>
        <source>Your {square} has {chance}.</source>
        <translation>Dein Feld {square} hat {chance}.</translation>
    </message>
    <message>
        <source>In the game you chose {square}, with {chance}.</source>
        <translation>Im Spiel hast du {square} gewählt, mit {chance}.</translation>
    </message>
    <message>
        <source>The computer chose {square}, with {chance}.</source>
        <translation>Der Computer wählte {square}, mit {chance}.</translation>
    </message>
</context>
<context>
    <name>DuelCard</name>
    <message>
        <source>SAIL ON</source>
        <translation>WEITER</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Nochmal</translation>
    </message>
    <message>
        <source>NEXT ROUND</source>
        <translation>NÄCHSTE RUNDE</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>{name} has seen where you hid. Now hide somewhere new.</source>
        <translation>{name} kennt dein Versteck. Such dir ein neues.</translation>
    </message>
    <message>
        <source>TRY AGAIN</source>
        <translation>NOCHMAL</translation>
    </message>
    <message>
        <source>Well fought! {name} is ready for another go.</source>
        <translation>Gut gekämpft! {name} ist bereit für eine neue Runde.</translation>
    </message>
</context>
<context>
    <name>EndgamePanel</name>
    <message>
        <source>{square} could miss, and no miss was left. {right} wins.</source>
        <translation>{square} kann danebengehen, und das durfte es nicht mehr. {right} gewinnt.</translation>
    </message>
    <message numerus="yes">
        <source>After {square}, you could need %n more miss(es): too many. {right} wins.</source>
        <translation>
            <numerusform>Nach {square} droht noch %n Fehlschuss: zu viel. {right} gewinnt.</numerusform>
            <numerusform>Nach {square} drohen noch %n Fehlschüsse: zu viele. {right} gewinnt.</numerusform>
        </translation>
    </message>
    <message>
        <source>{square} still wins</source>
        <translation>{square} gewinnt noch</translation>
    </message>
    <message>
        <source>TRY AGAIN</source>
        <translation>NOCHMAL</translation>
    </message>
    <message>
        <source>One miss too many</source>
        <translation>Ein Fehlschuss zu viel</translation>
    </message>
    <message>
        <source>All sunk!</source>
        <translation>Alle versenkt!</translation>
    </message>
    <message>
        <source>SAIL ON</source>
        <translation>WEITER</translation>
    </message>
    <message>
        <source>That plan wins wherever the ships lie.</source>
        <translation>Dieser Plan gewinnt, egal wo die Schiffe liegen.</translation>
    </message>
    <message>
        <source>NEXT</source>
        <translation>WEITER</translation>
    </message>
    <message numerus="yes">
        <source>You may miss %n time(s)</source>
        <translation>
            <numerusform>%n Fehlschuss erlaubt</numerusform>
            <numerusform>%n Fehlschüsse erlaubt</numerusform>
        </translation>
    </message>
    <message>
        <source>No more misses!</source>
        <translation>Nur noch Treffer!</translation>
    </message>
    <message>
        <source>Sink: {ships}. Every answer is the worst for you.</source>
        <translation>Versenke: {ships}. Jede Antwort ist die ungünstigste.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
</context>
<context>
    <name>Endings</name>
    <message>
        <source>The game is verified: every answer was true.</source>
        <translation>Das Spiel ist geprüft: Jede Antwort stimmte.</translation>
    </message>
    <message>
        <source>{name}&apos;s game answered a shot falsely.</source>
        <translation>Das Spiel von {name} gab eine falsche Antwort.</translation>
    </message>
    <message>
        <source>{name}&apos;s fleet is not the one that was sealed at the start.</source>
        <translation>Die Flotte von {name} ist nicht die anfangs versiegelte.</translation>
    </message>
    <message>
        <source>{name}&apos;s fleet breaks the rules.</source>
        <translation>Die Flotte von {name} verstößt gegen die Regeln.</translation>
    </message>
    <message>
        <source>{name}&apos;s game changed an earlier shot or answer.</source>
        <translation>Das Spiel von {name} hat einen früheren Schuss oder eine Antwort geändert.</translation>
    </message>
    <message>
        <source>{name}&apos;s fleet was never shown, so the game is unverified.</source>
        <translation>Die Flotte von {name} wurde nie gezeigt, das Spiel ist ungeprüft.</translation>
    </message>
    <message>
        <source>It is no loss for you.</source>
        <translation>Das ist keine Niederlage für dich.</translation>
    </message>
    <message>
        <source>{name} resigned.</source>
        <translation>{name} hat aufgegeben.</translation>
    </message>
    <message>
        <source>You resigned.</source>
        <translation>Du hast aufgegeben.</translation>
    </message>
    <message>
        <source>A resignation before firing is not counted.</source>
        <translation>Aufgeben vor dem ersten Schuss zählt nicht.</translation>
    </message>
    <message>
        <source>Your whole fleet is sunk.</source>
        <translation>Deine ganze Flotte ist versenkt.</translation>
    </message>
    <message>
        <source>{name}&apos;s whole fleet is sunk.</source>
        <translation>Die ganze Flotte von {name} ist versenkt.</translation>
    </message>
    <message>
        <source>Won with a hint: your streak stays as it was.</source>
        <translation>Sieg mit Tipp: Deine Serie bleibt, wie sie war.</translation>
    </message>
    <message>
        <source>The enemy&apos;s whole fleet is sunk.</source>
        <translation>Die ganze Gegnerflotte ist versenkt.</translation>
    </message>
    <message>
        <source>You have resigned, so it will count as a loss.</source>
        <translation>Du hast aufgegeben, also zählt es als Niederlage.</translation>
    </message>
    <message>
        <source>It will be marked as unverified, and will count as your win.</source>
        <translation>Es gilt als ungeprüft und zählt als dein Sieg.</translation>
    </message>
    <message>
        <source>It will be marked as unverified, and will not count.</source>
        <translation>Es gilt als ungeprüft und zählt nicht.</translation>
    </message>
    <message>
        <source>You have not fired yet, so it will not count.</source>
        <translation>Du hast noch nicht geschossen, also zählt es nicht.</translation>
    </message>
    <message>
        <source>You can try this stop again.</source>
        <translation>Du kannst diese Etappe neu versuchen.</translation>
    </message>
    <message>
        <source>It will count as a loss for {name}.</source>
        <translation>Es zählt als Niederlage für {name}.</translation>
    </message>
    <message>
        <source>You have fired in it, so it will count as a loss.</source>
        <translation>Du hast schon geschossen, also zählt es als Niederlage.</translation>
    </message>
</context>
<context>
    <name>FamilyPage</name>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Rätsel</translation>
    </message>
    <message numerus="yes">
        <source>%n shot(s)</source>
        <translation>
            <numerusform>%n Schuss</numerusform>
            <numerusform>%n Schüsse</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n Tipp</numerusform>
            <numerusform>%n Tipps</numerusform>
        </translation>
    </message>
    <message>
        <source>At this screen</source>
        <translation>An diesem Gerät</translation>
    </message>
    <message>
        <source>Play each other through Friends, and each pair&apos;s score is kept here.</source>
        <translation>Spielt unter „Freunde“ gegeneinander, dann steht hier euer Punktestand.</translation>
    </message>
</context>
<context>
    <name>FleetEditor</name>
    <message>
        <source>Down</source>
        <translation>Senkrecht</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>Waagerecht</translation>
    </message>
    <message>
        <source>A ship cannot lie on land</source>
        <translation>Schiffe liegen nicht an Land</translation>
    </message>
    <message>
        <source>Ships may not touch, even at a corner</source>
        <translation>Schiffe dürfen sich nicht berühren, auch nicht über Eck</translation>
    </message>
    <message>
        <source>Ships may not overlap</source>
        <translation>Schiffe dürfen nicht überlappen</translation>
    </message>
    <message>
        <source>No room to turn here</source>
        <translation>Kein Platz zum Drehen</translation>
    </message>
    <message>
        <source>No room for the rest: move a ship at sea</source>
        <translation>Kein Platz für den Rest: Verschiebe ein Schiff</translation>
    </message>
    <message>
        <source>Every ship is at sea</source>
        <translation>Alle Schiffe sind auf See</translation>
    </message>
    <message>
        <source>Every ship is in the dock</source>
        <translation>Alle Schiffe sind im Hafen</translation>
    </message>
    <message numerus="yes">
        <source>%n square(s)</source>
        <translation>
            <numerusform>%n Feld</numerusform>
            <numerusform>%n Felder</numerusform>
        </translation>
    </message>
    <message>
        <source>in the dock</source>
        <translation>im Hafen</translation>
    </message>
</context>
<context>
    <name>FormStrip</name>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
</context>
<context>
    <name>Friends</name>
    <message>
        <source>Friends</source>
        <translation>Freunde</translation>
    </message>
    <message>
        <source>Where your friend is</source>
        <translation>Wo dein Freund ist</translation>
    </message>
    <message>
        <source>Swap who fires first</source>
        <translation>Tauschen, wer anfängt</translation>
    </message>
    <message>
        <source>Your name, if you like</source>
        <translation>Dein Name, wenn du magst</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>JOIN</source>
        <translation>BEITRETEN</translation>
    </message>
    <message>
        <source>Family table</source>
        <translation>Familientabelle</translation>
    </message>
</context>
<context>
    <name>FriendsCard</name>
    <message>
        <source>At this screen</source>
        <translation>An diesem Gerät</translation>
    </message>
    <message>
        <source>Online</source>
        <translation>Online</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Gast</translation>
    </message>
    <message>
        <source>fires first</source>
        <translation>fängt an</translation>
    </message>
    <message>
        <source>fires second</source>
        <translation>kommt danach</translation>
    </message>
    <message>
        <source>One invites, and the other joins with a short code. No sign-up.</source>
        <translation>Einer lädt ein, der andere tritt per Code bei. Ohne Anmeldung.</translation>
    </message>
    <message>
        <source>You take turns at this screen. Tap a picture to choose who plays.</source>
        <translation>Ihr wechselt euch hier ab. Tippe auf ein Bild und wähle, wer spielt.</translation>
    </message>
    <message>
        <source>PLAY</source>
        <translation>SPIELEN</translation>
    </message>
    <message>
        <source>INVITE</source>
        <translation>EINLADEN</translation>
    </message>
</context>
<context>
    <name>GameNews</name>
    <message>
        <source>A new rank!</source>
        <translation>Ein neuer Rang!</translation>
    </message>
    <message>
        <source>A new medal!</source>
        <translation>Eine neue Medaille!</translation>
    </message>
    <message numerus="yes">
        <source>New best: %n shot(s).</source>
        <translation>
            <numerusform>Neuer Rekord: %n Schuss.</numerusform>
            <numerusform>Neuer Rekord: %n Schüsse.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>New best: %n win(s) in a row.</source>
        <translation>
            <numerusform>Neuer Rekord: %n Sieg in Folge.</numerusform>
            <numerusform>Neuer Rekord: %n Siege in Folge.</numerusform>
        </translation>
    </message>
    <message>
        <source>This level can lift your rating no further. Play the level “{level}”.</source>
        <translation>Diese Stufe hebt deine Wertung nicht weiter. Spiele auf „{level}“.</translation>
    </message>
    <message>
        <source>Time for the next level.</source>
        <translation>Zeit für die nächste Stufe.</translation>
    </message>
    <message>
        <source>A game with a chosen seed is not rated.</source>
        <translation>Spiele mit gewähltem Startwert sind ohne Wertung.</translation>
    </message>
    <message>
        <source>A game with a head start is not rated.</source>
        <translation>Spiele mit Vorsprung sind ohne Wertung.</translation>
    </message>
    <message>
        <source>A game with the helping hand is not rated.</source>
        <translation>Spiele mit Hilfestellung sind ohne Wertung.</translation>
    </message>
    <message>
        <source>A win with a hint is not rated.</source>
        <translation>Siege mit Tipp sind ohne Wertung.</translation>
    </message>
    <message>
        <source>House rules are not rated.</source>
        <translation>Hausregeln sind ohne Wertung.</translation>
    </message>
</context>
<context>
    <name>GivenTool</name>
    <message>
        <source>&amp;Water</source>
        <translation>&amp;Wasser</translation>
    </message>
    <message>
        <source>A wh&amp;ole Boat</source>
        <translation>Ein ganzes &amp;Boot</translation>
    </message>
    <message>
        <source>The &amp;middle of a ship</source>
        <translation>&amp;Mitte eines Schiffs</translation>
    </message>
    <message>
        <source>A &amp;top end</source>
        <translation>&amp;Oberes Ende</translation>
    </message>
    <message>
        <source>A &amp;bottom end</source>
        <translation>&amp;Unteres Ende</translation>
    </message>
    <message>
        <source>A &amp;left end</source>
        <translation>&amp;Linkes Ende</translation>
    </message>
    <message>
        <source>A &amp;right end</source>
        <translation>&amp;Rechtes Ende</translation>
    </message>
    <message>
        <source>Any part of a &amp;ship</source>
        <translation>Irgendein &amp;Schiffsteil</translation>
    </message>
    <message>
        <source>&amp;Not given</source>
        <translation>&amp;Keine Vorgabe</translation>
    </message>
</context>
<context>
    <name>GridScreen</name>
    <message>
        <source>Type in a puzzle</source>
        <translation>Rätsel eingeben</translation>
    </message>
    <message>
        <source>The given squares</source>
        <translation>Die Vorgaben</translation>
    </message>
    <message>
        <source>{line}: count</source>
        <translation>{line}: Anzahl</translation>
    </message>
    <message>
        <source>Checking the puzzle…</source>
        <translation>Rätsel wird geprüft…</translation>
    </message>
    <message>
        <source>Pick the sea and the fleet. Type the counts round the edge, and tap each given square. An empty count is hidden.</source>
        <translation>Wähle Meer und Flotte. Trag die Zahlen am Rand ein und tippe auf jede Vorgabe. Leere Zahlen sind verdeckt.</translation>
    </message>
    <message>
        <source>This puzzle has no solution. Compare the counts and the givens with the original.</source>
        <translation>Dieses Rätsel hat keine Lösung. Vergleiche Zahlen und Vorgaben mit dem Original.</translation>
    </message>
    <message>
        <source>This puzzle has exactly one solution.</source>
        <translation>Dieses Rätsel hat genau eine Lösung.</translation>
    </message>
    <message>
        <source>So far it has several solutions. Type the other counts, and tap each given square.</source>
        <translation>Noch gibt es mehrere Lösungen. Trag die übrigen Zahlen und Vorgaben ein.</translation>
    </message>
</context>
<context>
    <name>GuidedGame</name>
    <message>
        <source>You have found the whole fleet! In any puzzle, Hint shows the next step.</source>
        <translation>Du hast die ganze Flotte gefunden! „Tipp“ zeigt in jedem Rätsel den nächsten Schritt.</translation>
    </message>
    <message>
        <source>A number counts the ship squares in its line. This row has none: tap its 0 to fill it with water.</source>
        <translation>Jede Zahl zählt die Schiffsfelder ihrer Reihe. Hier sind keine: Tippe auf die 0 für Wasser.</translation>
    </message>
    <message>
        <source>Columns have numbers too. Tap the 0 under this one.</source>
        <translation>Auch Spalten haben Zahlen. Tippe auf die 0 unter dieser.</translation>
    </message>
    <message>
        <source>Framed squares are given. This is a whole Boat, and ships never touch, even at a corner. Mark the water round it.</source>
        <translation>Umrahmte Felder sind vorgegeben. Das ist ein Boot. Schiffe berühren sich nie, auch nicht über Eck: Markiere ringsum Wasser.</translation>
    </message>
    <message>
        <source>This given is the end of a ship, which goes on from its flat side. Tap the next square.</source>
        <translation>Das ist das Ende eines Schiffs. An der flachen Seite geht es weiter. Tippe auf das nächste Feld.</translation>
    </message>
    <message>
        <source>This column needs one ship square, and only one square is left. Tap it.</source>
        <translation>Diese Spalte braucht ein Schiffsfeld, und nur ein Feld ist frei. Tippe darauf.</translation>
    </message>
    <message>
        <source>This row now has its three ship squares. Tap the 3 to fill the rest with water.</source>
        <translation>Diese Zeile hat ihre drei Schiffsfelder. Tippe auf die 3, dann wird der Rest Wasser.</translation>
    </message>
    <message>
        <source>Here is one more row with no ships. Tap its 0.</source>
        <translation>Noch eine Zeile ohne Schiffe. Tippe auf ihre 0.</translation>
    </message>
    <message>
        <source>One ship is still missing, and this column needs two squares. Mark them.</source>
        <translation>Ein Schiff fehlt noch, und diese Spalte braucht zwei Felder. Markiere sie.</translation>
    </message>
</context>
<context>
    <name>HeadStart</name>
    <message numerus="yes">
        <source>%n extra turn(s)</source>
        <translation>
            <numerusform>%n Extrazug</numerusform>
            <numerusform>%n Extrazüge</numerusform>
        </translation>
    </message>
    <message>
        <source>You keep your turn the first few times that it would pass. Such games count in your record, and are not rated.</source>
        <translation>Am Anfang darfst du ein paarmal extra schießen. Solche Spiele zählen in deiner Bilanz, aber ohne Wertung.</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Jetzt nicht</translation>
    </message>
    <message>
        <source>Take a head start?</source>
        <translation>Mit Vorsprung spielen?</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Rules and strategy</source>
        <translation>Regeln und Strategie</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>Hints</name>
    <message>
        <source>Ask again to see the odds</source>
        <translation>Noch ein Tipp zeigt Chancen</translation>
    </message>
    <message>
        <source>Each number is the chance of a ship, in percent</source>
        <translation>Jede Zahl ist die Trefferchance in Prozent</translation>
    </message>
    <message>
        <source>Chances, in percent. The ringed shot pays best in the long run</source>
        <translation>Chancen in Prozent. Das umkreiste Feld lohnt auf Dauer am meisten</translation>
    </message>
    <message>
        <source>A win with a hint earns no rating, streak or medal. Ask again to get the hint.</source>
        <translation>Ein Sieg mit Tipp bringt keine Wertung, Serie oder Medaille. Frag noch mal für den Tipp.</translation>
    </message>
    <message>
        <source>No hint could be worked out here. None is counted.</source>
        <translation>Hier gibt es keinen Tipp. Es wird keiner gezählt.</translation>
    </message>
</context>
<context>
    <name>HistoryModel</name>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>Schüsse</translation>
    </message>
    <message>
        <source>d MMM yyyy, HH:mm</source>
        <translation>d. MMM yyyy, HH:mm</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Won (hint)</source>
        <translation>Sieg (Tipp)</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Unverified</source>
        <translation>Ungeprüft</translation>
    </message>
    <message>
        <source>Foul play</source>
        <translation>Geschummelt</translation>
    </message>
    <message>
        <source>Not counted</source>
        <translation>Zählt nicht</translation>
    </message>
</context>
<context>
    <name>HistoryPage</name>
    <message numerus="yes">
        <source>How often you had a ship on each square, in percent of %n game(s).</source>
        <translation>
            <numerusform>Wie oft du auf jedem Feld ein Schiff hattest, in Prozent von %n Spiel.</numerusform>
            <numerusform>Wie oft du auf jedem Feld ein Schiff hattest, in Prozent von %n Spielen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Shots taken in your last %n win(s), oldest first. Fewest: {best}.</source>
        <translation>
            <numerusform>Schüsse bei %n Sieg. Rekord: {best}.</numerusform>
            <numerusform>Schüsse bei deinen letzten %n Siegen, älteste zuerst. Rekord: {best}.</numerusform>
        </translation>
    </message>
    <message>
        <source>The line is the mean of ten.</source>
        <translation>Die Linie ist der Schnitt aus zehn.</translation>
    </message>
    <message>
        <source>Reset the statistics of “{name}”? Every finished battle is forgotten, and with it the rank and its medals. A backup is made first.</source>
        <translation>Statistik von „{name}“ löschen? Alle beendeten Kämpfe werden vergessen, mit Rang und Medaillen. Vorher wird eine Sicherung angelegt.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Finish a game, and you can review it from here.</source>
        <translation>Beende ein Spiel, dann kannst du es hier analysieren.</translation>
    </message>
    <message>
        <source>Past games</source>
        <translation>Frühere Spiele</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Bilanz</translation>
    </message>
    <message>
        <source>Shots to win</source>
        <translation>Schüsse zum Sieg</translation>
    </message>
    <message>
        <source>Where you hide</source>
        <translation>Deine Verstecke</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>Löschen…</translation>
    </message>
</context>
<context>
    <name>HomeScreen</name>
    <message>
        <source>New game</source>
        <translation>Neues Spiel</translation>
    </message>
</context>
<context>
    <name>HuntPanel</name>
    <message>
        <source>All sunk!</source>
        <translation>Alle versenkt!</translation>
    </message>
    <message>
        <source>SAIL ON</source>
        <translation>WEITER</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Nochmal</translation>
    </message>
    <message>
        <source>So close! A new fleet is waiting.</source>
        <translation>Knapp! Eine neue Flotte wartet.</translation>
    </message>
    <message>
        <source>No shells left</source>
        <translation>Keine Kugel mehr</translation>
    </message>
    <message>
        <source>TRY AGAIN</source>
        <translation>NOCHMAL</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Karte</translation>
    </message>
    <message numerus="yes">
        <source>%n shell(s) left</source>
        <translation>
            <numerusform>Noch %n Kugel</numerusform>
            <numerusform>Noch %n Kugeln</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Land</name>
    <message>
        <source>Land</source>
        <translation>Land</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
</context>
<context>
    <name>LandCard</name>
    <message>
        <source>The sea. Arrows move, and Space makes land or water</source>
        <translation>Das Meer. Pfeile bewegen, die Leertaste setzt Land oder Wasser</translation>
    </message>
    <message>
        <source>No land</source>
        <translation>Kein Land</translation>
    </message>
    <message>
        <source>Lone isle</source>
        <translation>Einsame Insel</translation>
    </message>
    <message>
        <source>Twin isles</source>
        <translation>Zwei Inseln</translation>
    </message>
    <message>
        <source>Archipelago</source>
        <translation>Archipel</translation>
    </message>
    <message>
        <source>Strait</source>
        <translation>Meerenge</translation>
    </message>
    <message>
        <source>Lagoon</source>
        <translation>Lagune</translation>
    </message>
    <message>
        <source>Coast</source>
        <translation>Küste</translation>
    </message>
    <message>
        <source>Random islands</source>
        <translation>Zufallsinseln</translation>
    </message>
    <message>
        <source>Paint land on the sea, or pick a map.</source>
        <translation>Male Land ins Meer oder wähle eine Karte.</translation>
    </message>
</context>
<context>
    <name>LandPainter</name>
    <message>
        <source>{square}, land</source>
        <translation>{square}, Land</translation>
    </message>
    <message>
        <source>{square}, water</source>
        <translation>{square}, Wasser</translation>
    </message>
</context>
<context>
    <name>Legend</name>
    <message>
        <source>Coach&apos;s choice</source>
        <translation>Trainertipp</translation>
    </message>
    <message>
        <source>The chances run from {low} to {high}</source>
        <translation>Die Chancen reichen von {low} bis {high}</translation>
    </message>
</context>
<context>
    <name>Lines</name>
    <message>
        <source>Ahoy! I made this hat myself.</source>
        <translation>Ahoi! Den Hut hab ich gebastelt.</translation>
    </message>
    <message>
        <source>Ready? I&apos;ve been practising!</source>
        <translation>Bereit? Ich hab geübt!</translation>
    </message>
    <message>
        <source>I hit something! Did you see?</source>
        <translation>Getroffen! Hast du&apos;s gesehen?</translation>
    </message>
    <message>
        <source>Wow, that was lucky!</source>
        <translation>Boah, Glück gehabt!</translation>
    </message>
    <message>
        <source>Eek! You found me!</source>
        <translation>Huch! Du hast mich!</translation>
    </message>
    <message>
        <source>Hey, good shot!</source>
        <translation>He, guter Schuss!</translation>
    </message>
    <message>
        <source>Glug, glug, glug…</source>
        <translation>Gluck, gluck, gluck…</translation>
    </message>
    <message>
        <source>Everybody swim!</source>
        <translation>Alle schwimmen!</translation>
    </message>
    <message>
        <source>I won? Let&apos;s play again!</source>
        <translation>Ich hab gewonnen? Nochmal!</translation>
    </message>
    <message>
        <source>That was fun! One more?</source>
        <translation>Das war lustig! Noch eins?</translation>
    </message>
    <message>
        <source>You&apos;re great! Will you teach me?</source>
        <translation>Du bist toll! Zeigst du&apos;s mir?</translation>
    </message>
    <message>
        <source>You won! Hooray for you!</source>
        <translation>Gewonnen! Ein Hoch auf dich!</translation>
    </message>
    <message>
        <source>Fair winds, sailor!</source>
        <translation>Mast- und Schotbruch!</translation>
    </message>
    <message>
        <source>A fine day for a battle.</source>
        <translation>Schöner Tag zum Segeln.</translation>
    </message>
    <message>
        <source>Steady does it.</source>
        <translation>Immer mit der Ruhe.</translation>
    </message>
    <message>
        <source>Right on the nose!</source>
        <translation>Mitten auf die Nase!</translation>
    </message>
    <message>
        <source>Oof! Nicely aimed.</source>
        <translation>Uff! Gut gezielt.</translation>
    </message>
    <message>
        <source>Fetch the buckets, lads!</source>
        <translation>Holt die Eimer, Jungs!</translation>
    </message>
    <message>
        <source>Into the lifeboats!</source>
        <translation>In die Rettungsboote!</translation>
    </message>
    <message>
        <source>And I had just painted that one.</source>
        <translation>Das war frisch gestrichen!</translation>
    </message>
    <message>
        <source>Well sailed, shipmate.</source>
        <translation>Gut gesegelt, Matrose.</translation>
    </message>
    <message>
        <source>A good scrap! Another?</source>
        <translation>Feines Gefecht! Noch eins?</translation>
    </message>
    <message>
        <source>Hats off to you, sailor!</source>
        <translation>Hut ab, Matrose!</translation>
    </message>
    <message>
        <source>Beaten fair and square!</source>
        <translation>Fair gewonnen!</translation>
    </message>
    <message>
        <source>Welcome aboard. Let&apos;s begin.</source>
        <translation>Willkommen an Bord. Los geht&apos;s.</translation>
    </message>
    <message>
        <source>Show me what you can do.</source>
        <translation>Zeig, was du kannst.</translation>
    </message>
    <message>
        <source>Right on course.</source>
        <translation>Genau auf Kurs.</translation>
    </message>
    <message>
        <source>Patience pays.</source>
        <translation>Geduld zahlt sich aus.</translation>
    </message>
    <message>
        <source>Sharp eyes!</source>
        <translation>Scharfe Augen!</translation>
    </message>
    <message>
        <source>A clean shot. Well done.</source>
        <translation>Sauberer Schuss. Bravo.</translation>
    </message>
    <message>
        <source>That was well hunted.</source>
        <translation>Gut aufgespürt.</translation>
    </message>
    <message>
        <source>All hands safe. Carry on!</source>
        <translation>Alle gerettet. Weiter!</translation>
    </message>
    <message>
        <source>You kept me busy. Again?</source>
        <translation>Das war nicht leicht. Nochmal?</translation>
    </message>
    <message>
        <source>You would do well on my bridge.</source>
        <translation>Dich hätte ich gern an Bord.</translation>
    </message>
    <message>
        <source>I salute you.</source>
        <translation>Meine Hochachtung.</translation>
    </message>
    <message>
        <source>Superb command. The sea is yours.</source>
        <translation>Großartig. Das Meer ist deins.</translation>
    </message>
    <message>
        <source>An experiment! How exciting!</source>
        <translation>Ein Experiment! Wie aufregend!</translation>
    </message>
    <message>
        <source>Now, where are my glasses?</source>
        <translation>Wo ist nur meine Brille?</translation>
    </message>
    <message>
        <source>Eureka!</source>
        <translation>Heureka!</translation>
    </message>
    <message>
        <source>Oh, I do love sums!</source>
        <translation>Ach, ich rechne so gern!</translation>
    </message>
    <message>
        <source>Goodness, my tea!</source>
        <translation>Huch, mein Tee!</translation>
    </message>
    <message>
        <source>Fascinating! How did you know?</source>
        <translation>Faszinierend! Woher weißt du das?</translation>
    </message>
    <message>
        <source>Oh! A new submarine!</source>
        <translation>Oh! Ein neues U-Boot!</translation>
    </message>
    <message>
        <source>Back to the drawing board!</source>
        <translation>Zurück ans Reißbrett!</translation>
    </message>
    <message>
        <source>Marvellous data! Shall we repeat it?</source>
        <translation>Herrliche Daten! Noch ein Versuch?</translation>
    </message>
    <message>
        <source>You gave me lots to think about!</source>
        <translation>Du gibst mir viel zu denken!</translation>
    </message>
    <message>
        <source>Brilliant! I must write this down.</source>
        <translation>Brillant! Das muss ich notieren.</translation>
    </message>
    <message>
        <source>You are a genius, my dear!</source>
        <translation>Du bist ein Genie!</translation>
    </message>
    <message>
        <source>It is an honour to face you.</source>
        <translation>Es ist mir eine Ehre.</translation>
    </message>
    <message>
        <source>Ah, a worthy opponent.</source>
        <translation>Ah, ein würdiger Gegner.</translation>
    </message>
    <message>
        <source>An old sailor&apos;s hunch.</source>
        <translation>Der Riecher eines Seebären.</translation>
    </message>
    <message>
        <source>There is life in the old dog yet.</source>
        <translation>Noch bin ich kein altes Eisen.</translation>
    </message>
    <message>
        <source>By my beard, a hit!</source>
        <translation>Bei meinem Bart, ein Treffer!</translation>
    </message>
    <message>
        <source>I could not have aimed better.</source>
        <translation>Besser ziele ich auch nicht.</translation>
    </message>
    <message>
        <source>Farewell, old friend.</source>
        <translation>Leb wohl, alter Freund.</translation>
    </message>
    <message>
        <source>Masterfully done.</source>
        <translation>Meisterhaft.</translation>
    </message>
    <message>
        <source>Bravely fought. Come again.</source>
        <translation>Tapfer gekämpft. Komm wieder.</translation>
    </message>
    <message>
        <source>I shall remember this battle fondly.</source>
        <translation>Daran denke ich gern zurück.</translation>
    </message>
    <message>
        <source>My hat is yours. Bravo!</source>
        <translation>Ich ziehe meinen Hut. Bravo!</translation>
    </message>
    <message>
        <source>A battle for the history books!</source>
        <translation>Das geht in die Geschichte ein!</translation>
    </message>
</context>
<context>
    <name>ListCard</name>
    <message>
        <source>Edit: {name}</source>
        <translation>Ändern: {name}</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Ändern</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Quit and lose it</source>
        <translation>Trotzdem beenden</translation>
    </message>
</context>
<context>
    <name>MedalRow</name>
    <message>
        <source>{medal}: earned</source>
        <translation>{medal}: verdient</translation>
    </message>
    <message>
        <source>{medal}: not yet</source>
        <translation>{medal}: noch nicht</translation>
    </message>
</context>
<context>
    <name>MoreRules</name>
    <message>
        <source>“{name}” leaves the list. Its games and statistics stay.</source>
        <translation>„{name}“ verschwindet aus der Liste. Spiele und Statistik bleiben.</translation>
    </message>
    <message>
        <source>Delete these rules?</source>
        <translation>Diese Regeln löschen?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
</context>
<context>
    <name>MoreRulesButton</name>
    <message>
        <source>More rules</source>
        <translation>Mehr Regeln</translation>
    </message>
</context>
<context>
    <name>Navigator</name>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
</context>
<context>
    <name>NearbyCard</name>
    <message>
        <source>There are more invitations than these. Type the code that your friend sees.</source>
        <translation>Es gibt noch mehr Einladungen. Gib den Code ein, den dein Freund sieht.</translation>
    </message>
    <message>
        <source>Choose your friend, and type the code that they see.</source>
        <translation>Wähle deinen Freund und gib den Code ein, den er sieht.</translation>
    </message>
    <message>
        <source>Looking for invitations… If your friend&apos;s does not appear, type the code and then the address that they see.</source>
        <translation>Suche Einladungen… Fehlt dein Freund, gib den Code und dann die Adresse ein, die er sieht.</translation>
    </message>
</context>
<context>
    <name>Online</name>
    <message>
        <source>“{typed}” is not an address. An address looks like {example}.</source>
        <translation>„{typed}“ ist keine Adresse. Eine Adresse sieht so aus: {example}.</translation>
    </message>
    <message>
        <source>There are several codes here. Leave only one.</source>
        <translation>Hier stehen mehrere Codes. Lass nur einen stehen.</translation>
    </message>
    <message>
        <source>No code has the word “{word}”. Did you mean “{meant}”?</source>
        <translation>Kein Code enthält „{word}“. Meinst du „{meant}“?</translation>
    </message>
    <message>
        <source>No code has the word “{word}”. Check its spelling.</source>
        <translation>Kein Code enthält „{word}“. Prüfe die Schreibweise.</translation>
    </message>
    <message>
        <source>That is not a code. A code is a number and two words, such as {example}.</source>
        <translation>Das ist kein Code. Ein Code hat eine Zahl und zwei Wörter, etwa {example}.</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Ohne Namen</translation>
    </message>
    <message>
        <source>Other rules</source>
        <translation>Andere Regeln</translation>
    </message>
    <message>
        <source>Nobody is waiting with that code. Check its number, or ask for a new one.</source>
        <translation>Mit diesem Code wartet niemand. Prüfe die Zahl oder bitte um einen neuen.</translation>
    </message>
    <message>
        <source>The connection to {name} was lost.</source>
        <translation>Die Verbindung zu {name} ist abgerissen.</translation>
    </message>
    <message>
        <source>Your friend&apos;s computer does not answer. Their firewall may be keeping Sea Battle out, and on Windows only an administrator can let it in.</source>
        <translation>Der Computer deines Freundes antwortet nicht. Vielleicht sperrt seine Firewall das Spiel. Unter Windows kann es nur ein Administrator zulassen.</translation>
    </message>
    <message>
        <source>No invitation is open at that address. Check that your friend still sees the code.</source>
        <translation>Unter dieser Adresse ist keine Einladung offen. Sieht dein Freund den Code noch?</translation>
    </message>
    <message>
        <source>This computer cannot reach your friend&apos;s. Check that you are on the same network. On a Mac, allow Sea Battle in System Settings, under Privacy &amp; Security, Local Network.</source>
        <translation>Dein Freund ist nicht erreichbar. Seid ihr im selben Netz? Erlaube das Spiel am Mac in den Systemeinstellungen unter Datenschutz &amp; Sicherheit, Lokales Netzwerk.</translation>
    </message>
    <message>
        <source>This computer does not let Sea Battle open a port.</source>
        <translation>Dieser Computer lässt das Spiel keinen Port öffnen.</translation>
    </message>
    <message>
        <source>The relay cannot be reached. Check your connection.</source>
        <translation>Der Server ist nicht erreichbar. Prüfe deine Verbindung.</translation>
    </message>
    <message>
        <source>The relay refuses: “{words}”</source>
        <translation>Der Server lehnt ab: „{words}“</translation>
    </message>
    <message>
        <source>The code was wrong, and is now used up. Try with a new one.</source>
        <translation>Der Code war falsch und ist nun verbraucht. Nimm einen neuen.</translation>
    </message>
    <message>
        <source>The connection to your friend was lost.</source>
        <translation>Die Verbindung zu deinem Freund ist abgerissen.</translation>
    </message>
    <message>
        <source>{name} has left this game for good.</source>
        <translation>{name} hat dieses Spiel endgültig verlassen.</translation>
    </message>
    <message>
        <source>{name}&apos;s Sea Battle is older than yours: they must update.</source>
        <translation>{name} hat eine ältere Version als du und braucht ein Update.</translation>
    </message>
    <message>
        <source>{name}&apos;s Sea Battle is newer than yours: you must update.</source>
        <translation>{name} hat eine neuere Version: Du brauchst ein Update.</translation>
    </message>
    <message>
        <source>The other side sent nonsense, and was cut off.</source>
        <translation>Die Gegenseite hat Unsinn gesendet und wurde getrennt.</translation>
    </message>
    <message>
        <source>Sea Battle was asked to do something else, which would end the invitation.</source>
        <translation>Das Spiel soll etwas anderes tun. Das würde die Einladung beenden.</translation>
    </message>
    <message>
        <source>Sea Battle was asked to do something else, which would hang up on your friend. An unfinished game stays saved.</source>
        <translation>Das Spiel soll etwas anderes tun. Das würde dich von deinem Freund trennen. Ein offenes Spiel bleibt gespeichert.</translation>
    </message>
</context>
<context>
    <name>Overview</name>
    <message numerus="yes">
        <source>In all, %n game(s) and {wins}.</source>
        <translation>
            <numerusform>Insgesamt %n Spiel und {wins}.</numerusform>
            <numerusform>Insgesamt %n Spiele und {wins}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n Sieg</numerusform>
            <numerusform>%n Siege</numerusform>
        </translation>
    </message>
    <message>
        <source>Medals · {earned} of {all}</source>
        <translation>Medaillen · {earned} von {all}</translation>
    </message>
    <message>
        <source>The line is the mean of ten.</source>
        <translation>Die Linie ist der Schnitt aus zehn.</translation>
    </message>
    <message numerus="yes">
        <source>The shots that you gave away in %n game(s). Lower is better, and luck plays no part.</source>
        <translation>
            <numerusform>Verschenkte Schüsse in %n Spiel. Weniger ist besser, Glück zählt nicht.</numerusform>
            <numerusform>Verschenkte Schüsse in %n Spielen. Weniger ist besser, Glück zählt nicht.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You gave away about %n shot(s) in your first game. The chart begins with the second.</source>
        <translation>
            <numerusform>Im ersten Spiel hast du etwa %n Schuss verschenkt. Die Kurve beginnt mit dem zweiten.</numerusform>
            <numerusform>Im ersten Spiel hast du etwa %n Schüsse verschenkt. Die Kurve beginnt mit dem zweiten.</numerusform>
        </translation>
    </message>
    <message>
        <source>After each game, the coach counts the shots that you gave away. They are charted here.</source>
        <translation>Nach jedem Spiel zählt der Trainer deine verschenkten Schüsse. Hier siehst du die Kurve.</translation>
    </message>
    <message numerus="yes">
        <source>The coach is judging %n more.</source>
        <translation>
            <numerusform>Der Trainer bewertet noch %n.</numerusform>
            <numerusform>Der Trainer bewertet noch %n.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>OverviewPage</name>
    <message>
        <source>Recent form</source>
        <translation>Letzte Spiele</translation>
    </message>
    <message>
        <source>Bests</source>
        <translation>Rekorde</translation>
    </message>
    <message>
        <source>Fewest shots, Classic</source>
        <translation>Schüsse, Klassisch</translation>
    </message>
    <message>
        <source>Fewest shots, Five ships</source>
        <translation>Schüsse, Fünf Schiffe</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>Siege in Folge</translation>
    </message>
    <message>
        <source>Days in a row</source>
        <translation>Tage in Folge</translation>
    </message>
    <message>
        <source>Shots lost</source>
        <translation>Verschenkt</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Rätsel</translation>
    </message>
</context>
<context>
    <name>Pause</name>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Hilfe</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
    </message>
</context>
<context>
    <name>PauseCard</name>
    <message>
        <source>Turn the sound off</source>
        <translation>Ton ausschalten</translation>
    </message>
    <message>
        <source>Turn the sound on</source>
        <translation>Ton einschalten</translation>
    </message>
</context>
<context>
    <name>Phrases</name>
    <message>
        <source>Good luck!</source>
        <translation>Viel Glück!</translation>
    </message>
    <message>
        <source>Nice shot!</source>
        <translation>Guter Schuss!</translation>
    </message>
    <message>
        <source>So close!</source>
        <translation>Knapp!</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Moment…</translation>
    </message>
    <message>
        <source>Thanks!</source>
        <translation>Danke!</translation>
    </message>
    <message>
        <source>Good game!</source>
        <translation>Gut gespielt!</translation>
    </message>
    <message>
        <source>Unmute phrases</source>
        <translation>Sprüche zeigen</translation>
    </message>
    <message>
        <source>Mute phrases</source>
        <translation>Sprüche ausblenden</translation>
    </message>
    <message>
        <source>{name} has fired, and is waiting for you.</source>
        <translation>{name} hat geschossen und wartet auf dich.</translation>
    </message>
</context>
<context>
    <name>PlacingScreen</name>
    <message>
        <source>Arrows move a ship, Space turns it, Enter puts it down. R places all, F fights</source>
        <translation>Pfeile bewegen, Leertaste dreht, Enter setzt ab. R stellt alle auf, F startet</translation>
    </message>
    <message>
        <source>{name}, look away</source>
        <translation>{name}, schau weg</translation>
    </message>
    <message>
        <source>Drag the ships onto the sea. Tap one there to turn it.</source>
        <translation>Zieh die Schiffe aufs Meer. Antippen dreht sie dort.</translation>
    </message>
</context>
<context>
    <name>PlayPanel</name>
    <message>
        <source>I&apos;m Pip, the cabin boy! I fire anywhere, and often forget what I have hit.</source>
        <translation>Ich bin Pip, der Schiffsjunge! Ich schieße drauflos und vergesse oft Treffer.</translation>
    </message>
    <message>
        <source>I&apos;m Marco, the bosun. I search at random, but finish every ship I hit.</source>
        <translation>Ich bin Bootsmann Marco. Ich suche blind, versenke aber, was ich treffe.</translation>
    </message>
    <message>
        <source>I&apos;m Captain Imani. I search on a pattern, and hide along the edges.</source>
        <translation>Ich bin Kapitänin Imani. Ich suche mit System und bleibe am Rand.</translation>
    </message>
    <message>
        <source>I&apos;m Professor Wanda. I count every way your ships could lie.</source>
        <translation>Ich bin Professorin Wanda. Ich zähle jede Lage deiner Schiffe.</translation>
    </message>
    <message>
        <source>I&apos;m Admiral Barnaby. I know the odds, and remember how you play.</source>
        <translation>Ich bin Admiral Barnaby. Ich kenne die Chancen und deine Spielweise.</translation>
    </message>
    <message>
        <source>Continue: {game}</source>
        <translation>Weiter: {game}</translation>
    </message>
    <message numerus="yes">
        <source>%n more…</source>
        <translation>
            <numerusform>Noch %n…</numerusform>
            <numerusform>Noch %n…</numerusform>
        </translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>Spielstände</translation>
    </message>
    <message>
        <source>CONTINUE</source>
        <translation>WEITER</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Such a game is not rated. Press to play without it.</source>
        <translation>So ein Spiel ist ohne Wertung. Drücke, um ohne das zu spielen.</translation>
    </message>
    <message>
        <source>PLAY</source>
        <translation>SPIELEN</translation>
    </message>
</context>
<context>
    <name>Player</name>
    <message>
        <source>Player&apos;s name</source>
        <translation>Spielername</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Neuer Spieler</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Entfernen…</translation>
    </message>
</context>
<context>
    <name>PlayerCard</name>
    <message>
        <source>Who are you?</source>
        <translation>Wer bist du?</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>Neuer Spieler</translation>
    </message>
    <message>
        <source>Your settings</source>
        <translation>Für dich</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Anlegen</translation>
    </message>
    <message>
        <source>Whale</source>
        <translation>Wal</translation>
    </message>
    <message>
        <source>Octopus</source>
        <translation>Krake</translation>
    </message>
    <message>
        <source>Crab</source>
        <translation>Krabbe</translation>
    </message>
    <message>
        <source>Seal</source>
        <translation>Robbe</translation>
    </message>
    <message>
        <source>Parrot</source>
        <translation>Papagei</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Pinguin</translation>
    </message>
    <message>
        <source>Turtle</source>
        <translation>Schildkröte</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Katze</translation>
    </message>
    <message>
        <source>Dolphin</source>
        <translation>Delfin</translation>
    </message>
    <message>
        <source>Pufferfish</source>
        <translation>Kugelfisch</translation>
    </message>
    <message>
        <source>Gull</source>
        <translation>Möwe</translation>
    </message>
    <message>
        <source>Polar bear</source>
        <translation>Eisbär</translation>
    </message>
</context>
<context>
    <name>PlayerList</name>
    <message>
        <source>Player {number}</source>
        <translation>Spieler {number}</translation>
    </message>
    <message>
        <source>Type a name.</source>
        <translation>Gib einen Namen ein.</translation>
    </message>
    <message>
        <source>A name has at most {number} characters.</source>
        <translation>Ein Name hat höchstens {number} Zeichen.</translation>
    </message>
    <message>
        <source>Another player has that name.</source>
        <translation>So heißt schon jemand.</translation>
    </message>
</context>
<context>
    <name>Players</name>
    <message>
        <source>The saved games, results and medals of “{name}” go too. A backup is made first.</source>
        <translation>Auch Spielstände, Ergebnisse und Medaillen von „{name}“ werden gelöscht. Vorher wird eine Sicherung angelegt.</translation>
    </message>
    <message>
        <source>Remove this player?</source>
        <translation>Spieler entfernen?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
</context>
<context>
    <name>PlayersCard</name>
    <message>
        <source>Guest</source>
        <translation>Gast</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Wer spielt?</translation>
    </message>
    <message>
        <source>Who fires first?</source>
        <translation>Wer fängt an?</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Neuer Spieler</translation>
    </message>
    <message>
        <source>Who fires second?</source>
        <translation>Wer kommt danach?</translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Design</translation>
    </message>
    <message>
        <source>&amp;Pace</source>
        <translation>&amp;Tempo</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>&amp;Notebook letters: А Б В Г</source>
        <translation>&amp;Kyrillisch: А Б В Г</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>K&amp;lang</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Lautstärke</translation>
    </message>
    <message>
        <source>&amp;Reduce motion</source>
        <translation>&amp;Weniger Bewegung</translation>
    </message>
    <message>
        <source>Offer &amp;hints</source>
        <translation>Tipps &amp;anbieten</translation>
    </message>
    <message>
        <source>In Classic, no ship can lie diagonally next to a hit</source>
        <translation>Bei Klassisch liegt schräg neben einem Treffer nie ein Schiff</translation>
    </message>
    <message>
        <source>Pencil &amp;corners of hits</source>
        <translation>Treffer&amp;ecken markieren</translation>
    </message>
    <message>
        <source>R&amp;elay</source>
        <translation>Se&amp;rver</translation>
    </message>
    <message>
        <source>The public one</source>
        <translation>Öffentlich</translation>
    </message>
    <message>
        <source>An address looks like ws://example.org:4000/v1</source>
        <translation>Eine Adresse sieht so aus: ws://example.org:4000/v1</translation>
    </message>
    <message>
        <source>Opponents &amp;speak</source>
        <translation>&amp;Gegner sprechen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Some of your preferences could not be read. The file is kept as {path}</source>
        <translation>Einige Einstellungen waren nicht lesbar. Die Datei liegt unter {path}</translation>
    </message>
    <message>
        <source>Some of your preferences could not be read, and the relay for online games is the public one again. The file is kept as {path}</source>
        <translation>Einige Einstellungen waren nicht lesbar, und Online-Spiele laufen wieder über den öffentlichen Server. Die Datei liegt unter {path}</translation>
    </message>
</context>
<context>
    <name>PreferencesDialog</name>
    <message>
        <source>As the system</source>
        <translation>Wie System</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>Schulheft</translation>
    </message>
    <message>
        <source>Night sea</source>
        <translation>Nachtmeer</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>Gemütlich</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Sofort</translation>
    </message>
    <message>
        <source>For {name}</source>
        <translation>Für {name}</translation>
    </message>
</context>
<context>
    <name>PrintCard</name>
    <message>
        <source>New puzzles are made: {size}, {grade}. Their solutions come on a last page.</source>
        <translation>Es entstehen neue Rätsel: {size}, {grade}. Die Lösungen stehen auf der letzten Seite.</translation>
    </message>
</context>
<context>
    <name>Printing</name>
    <message>
        <source>The printer did not take the pages.</source>
        <translation>Der Drucker hat die Seiten nicht angenommen.</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Als PDF</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>PDF-Dateien (*.pdf)</translation>
    </message>
    <message>
        <source>The pages are saved as {name}.</source>
        <translation>Die Seiten sind als {name} gespeichert.</translation>
    </message>
    <message>
        <source>The pages were not saved: {cause}.</source>
        <translation>Die Seiten wurden nicht gespeichert: {cause}.</translation>
    </message>
</context>
<context>
    <name>ProgressScreen</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Medals</source>
        <translation>Medaillen</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Familie</translation>
    </message>
</context>
<context>
    <name>Puzzle</name>
    <message>
        <source>Go on with your puzzle?</source>
        <translation>Rätsel fortsetzen?</translation>
    </message>
    <message>
        <source>You have begun one like this: {puzzle}. A new one replaces it.</source>
        <translation>Du hast so eins schon begonnen: {puzzle}. Ein neues ersetzt es.</translation>
    </message>
    <message>
        <source>CONTINUE</source>
        <translation>WEITER</translation>
    </message>
    <message>
        <source>New puzzle</source>
        <translation>Neues Rätsel</translation>
    </message>
    <message>
        <source>Counts, and the water round a ship.</source>
        <translation>Zahlen und das Wasser um ein Schiff.</translation>
    </message>
    <message>
        <source>Also: where is there still room for a ship?</source>
        <translation>Dazu: Wo ist noch Platz für ein Schiff?</translation>
    </message>
    <message>
        <source>Also: if this were so, what would fail?</source>
        <translation>Dazu: Was wäre, wenn?</translation>
    </message>
    <message>
        <source>Also: hidden counts, and long chains of reasons.</source>
        <translation>Dazu: verdeckte Zahlen und lange Denkketten.</translation>
    </message>
    <message>
        <source>Tap for water, again for a ship, or drag along a line. Tap a ringed count to fill its line.</source>
        <translation>Tippe für Wasser, nochmal für ein Schiff, oder ziehe. Umkreiste Zahlen füllen ihre Reihe.</translation>
    </message>
    <message>
        <source>Tap for a ship, again for water, or drag along a line. Tap a ringed count to fill its line.</source>
        <translation>Tippe für ein Schiff, nochmal für Wasser, oder ziehe. Umkreiste Zahlen füllen ihre Reihe.</translation>
    </message>
    <message>
        <source>This puzzle takes too long to check. It may lack some givens.</source>
        <translation>Die Prüfung dauert zu lange. Vielleicht fehlen Vorgaben.</translation>
    </message>
    <message>
        <source>This puzzle cannot be played: {cause}.</source>
        <translation>Dieses Rätsel ist nicht spielbar: {cause}.</translation>
    </message>
    <message numerus="yes">
        <source>Solved in {time}, with %n hint(s).</source>
        <translation>
            <numerusform>Gelöst in {time}, mit %n Tipp.</numerusform>
            <numerusform>Gelöst in {time}, mit %n Tipps.</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved in {time}, with no hint.</source>
        <translation>Gelöst in {time}, ohne Tipp.</translation>
    </message>
    <message>
        <source>You have solved this one before.</source>
        <translation>Das hast du schon einmal gelöst.</translation>
    </message>
    <message>
        <source>A new best!</source>
        <translation>Neuer Rekord!</translation>
    </message>
    <message>
        <source>Your best is {time}.</source>
        <translation>Deine Bestzeit ist {time}.</translation>
    </message>
    <message numerus="yes">
        <source>That makes %n day(s) in a row.</source>
        <translation>
            <numerusform>Das macht %n Tag in Folge.</numerusform>
            <numerusform>Das macht %n Tage in Folge.</numerusform>
        </translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Profi</translation>
    </message>
    <message>
        <source>{line}: {marked} marked, and the count is hidden</source>
        <translation>{line}: {marked} markiert, die Zahl ist verdeckt</translation>
    </message>
    <message>
        <source>{line}: {marked} of {count} marked</source>
        <translation>{line}: {marked} von {count} markiert</translation>
    </message>
    <message>
        <source>given as water</source>
        <translation>vorgegeben als Wasser</translation>
    </message>
    <message>
        <source>given as a whole Boat</source>
        <translation>vorgegeben als ganzes Boot</translation>
    </message>
    <message>
        <source>given as the middle of a ship</source>
        <translation>vorgegeben als Schiffsmitte</translation>
    </message>
    <message>
        <source>given as a top end</source>
        <translation>vorgegeben als oberes Ende</translation>
    </message>
    <message>
        <source>given as a bottom end</source>
        <translation>vorgegeben als unteres Ende</translation>
    </message>
    <message>
        <source>given as a left end</source>
        <translation>vorgegeben als linkes Ende</translation>
    </message>
    <message>
        <source>given as a right end</source>
        <translation>vorgegeben als rechtes Ende</translation>
    </message>
    <message>
        <source>given as some part of a ship</source>
        <translation>vorgegeben als Schiffsteil</translation>
    </message>
    <message>
        <source>{line} has too many ship squares.</source>
        <translation>{line} hat zu viele Schiffsfelder.</translation>
    </message>
    <message>
        <source>{line} can no longer reach its count.</source>
        <translation>{line} erreicht ihre Zahl nicht mehr.</translation>
    </message>
    <message>
        <source>Ships are straight and never touch, not even at a corner.</source>
        <translation>Schiffe sind gerade und berühren sich nie, auch nicht über Eck.</translation>
    </message>
    <message>
        <source>The marks round {square} do not go with its given shape.</source>
        <translation>Die Zeichen um {square} passen nicht zur Vorgabe.</translation>
    </message>
    <message>
        <source>The ship on {square} is longer than any that is missing.</source>
        <translation>Das Schiff auf {square} ist länger als jedes fehlende.</translation>
    </message>
    <message>
        <source>There are too many ships like the one on {square}.</source>
        <translation>Es gibt zu viele Schiffe wie das auf {square}.</translation>
    </message>
</context>
<context>
    <name>PuzzleCommands</name>
    <message>
        <source>Keep the tr&amp;ial</source>
        <translation>Probe &amp;behalten</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Start a tr&amp;ial</source>
        <translation>Probe &amp;beginnen</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>Probe</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>Radieren</translation>
    </message>
    <message>
        <source>Fill in</source>
        <translation>Eintragen</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>R&amp;edo</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Vor</translation>
    </message>
    <message>
        <source>Re&amp;start the puzzle</source>
        <translation>Rätsel &amp;neu starten</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Neustart</translation>
    </message>
    <message>
        <source>Fill the &amp;row with water</source>
        <translation>&amp;Zeile mit Wasser füllen</translation>
    </message>
    <message>
        <source>Fill the &amp;column with water</source>
        <translation>&amp;Spalte mit Wasser füllen</translation>
    </message>
    <message>
        <source>Chec&amp;k for mistakes</source>
        <translation>Auf Fehler &amp;prüfen</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Tipp</translation>
    </message>
    <message>
        <source>Take the trial &amp;back</source>
        <translation>Probe &amp;verwerfen</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Follo&amp;w the hint&apos;s reason</source>
        <translation>Tipp er&amp;klären</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Warum?</translation>
    </message>
    <message>
        <source>Undo to the first &amp;mistake</source>
        <translation>Zurück zum ersten &amp;Fehler</translation>
    </message>
    <message>
        <source>Show broken rules i&amp;n red</source>
        <translation>Verstöße rot zei&amp;gen</translation>
    </message>
    <message>
        <source>Prin&amp;t…</source>
        <translation>&amp;Drucken…</translation>
    </message>
    <message>
        <source>Save as PD&amp;F…</source>
        <translation>A&amp;ls PDF speichern…</translation>
    </message>
    <message>
        <source>More commands</source>
        <translation>Weitere Befehle</translation>
    </message>
    <message>
        <source>Show the clock</source>
        <translation>Uhr zeigen</translation>
    </message>
    <message>
        <source>Copy or save the puzzle</source>
        <translation>Rätsel kopieren oder speichern</translation>
    </message>
    <message>
        <source>Counts as a hint: this puzzle will set no best time</source>
        <translation>Zählt als Tipp: keine Bestzeit für dieses Rätsel</translation>
    </message>
</context>
<context>
    <name>PuzzleEntry</name>
    <message>
        <source>Type in a puzzle</source>
        <translation>Rätsel eingeben</translation>
    </message>
    <message>
        <source>Counts run from the top and from the left. A given is a square in Latin letters, then water, boat, middle, top, bottom, left or right.</source>
        <translation>Zahlen von oben und von links. Eine Vorgabe ist ein Feld in lateinischer Schrift, dann water, boat, middle, top, bottom, left oder right.</translation>
    </message>
    <message>
        <source>The puzzle as text</source>
        <translation>Das Rätsel als Text</translation>
    </message>
    <message>
        <source>PLAY</source>
        <translation>SPIELEN</translation>
    </message>
</context>
<context>
    <name>PuzzleGame</name>
    <message>
        <source>The sea is cleared. Undo brings your marks back.</source>
        <translation>Das Meer ist leer. „Zurück“ holt deine Zeichen wieder.</translation>
    </message>
    <message numerus="yes">
        <source>%n mark(s) are wrong.</source>
        <translation>
            <numerusform>%n Zeichen ist falsch.</numerusform>
            <numerusform>%n Zeichen sind falsch.</numerusform>
        </translation>
    </message>
    <message>
        <source>No mistakes so far.</source>
        <translation>Bisher kein Fehler.</translation>
    </message>
    <message>
        <source>A trial has begun. Mark what you like, then keep it all or take it back.</source>
        <translation>Die Probe läuft. Markiere, was du willst, und behalte oder verwirf dann alles.</translation>
    </message>
    <message>
        <source>The trial&apos;s marks are kept.</source>
        <translation>Die Zeichen der Probe bleiben.</translation>
    </message>
    <message>
        <source>The trial is taken back. Undo brings its marks back.</source>
        <translation>Die Probe ist verworfen. „Zurück“ holt sie wieder.</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) undone. No mark is wrong now.</source>
        <translation>
            <numerusform>%n Zug zurück. Jetzt ist nichts mehr falsch.</numerusform>
            <numerusform>%n Züge zurück. Jetzt ist nichts mehr falsch.</numerusform>
        </translation>
    </message>
    <message>
        <source>The last page shows the solution, so this counts as a hint.</source>
        <translation>Die letzte Seite zeigt die Lösung, das zählt als Tipp.</translation>
    </message>
    <message>
        <source>The mark on {square} is wrong.</source>
        <translation>Das Zeichen auf {square} ist falsch.</translation>
    </message>
    <message>
        <source>Check and Hint count as hints: this puzzle will set no best time. Ask again to go on.</source>
        <translation>„Prüfen“ und „Tipp“ zählen als Tipps: Es gibt keine Bestzeit. Drücke dafür noch mal.</translation>
    </message>
</context>
<context>
    <name>PuzzleGridPanel</name>
    <message>
        <source>Sea</source>
        <translation>Meer</translation>
    </message>
    <message>
        <source>The ships&apos; lengths</source>
        <translation>Schiffslängen</translation>
    </message>
    <message>
        <source>Clear all</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>As text</source>
        <translation>Als Text</translation>
    </message>
    <message>
        <source>PLAY</source>
        <translation>SPIELEN</translation>
    </message>
</context>
<context>
    <name>PuzzleModel</name>
    <message>
        <source>{line}, count hidden</source>
        <translation>{line}, Zahl verdeckt</translation>
    </message>
    <message>
        <source>{line}, count {count}</source>
        <translation>{line}, Zahl {count}</translation>
    </message>
    <message>
        <source>land</source>
        <translation>Land</translation>
    </message>
    <message>
        <source>water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>ship</source>
        <translation>Schiff</translation>
    </message>
    <message>
        <source>not marked</source>
        <translation>nicht markiert</translation>
    </message>
    <message>
        <source>on trial</source>
        <translation>auf Probe</translation>
    </message>
    <message>
        <source>breaks a rule</source>
        <translation>verletzt eine Regel</translation>
    </message>
</context>
<context>
    <name>PuzzlePanel</name>
    <message>
        <source>What the first tap on a square marks</source>
        <translation>Was das erste Antippen markiert</translation>
    </message>
    <message>
        <source>Ship</source>
        <translation>Schiff</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
</context>
<context>
    <name>PuzzlePrint</name>
    <message>
        <source>Print puzzles</source>
        <translation>Rätsel drucken</translation>
    </message>
    <message>
        <source>Puzzles on the page</source>
        <translation>Rätsel pro Seite</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>PRINT</source>
        <translation>DRUCKEN</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Als PDF</translation>
    </message>
</context>
<context>
    <name>PuzzleScreen</name>
    <message>
        <source>Puzzle solved</source>
        <translation>Rätsel gelöst</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>The fleet to find</source>
        <translation>Die gesuchte Flotte</translation>
    </message>
    <message>
        <source>This puzzle has exactly one solution.</source>
        <translation>Dieses Rätsel hat genau eine Lösung.</translation>
    </message>
    <message>
        <source>Enter marks a ship and Space water. R and C fill the row and the column.</source>
        <translation>Enter markiert ein Schiff, die Leertaste Wasser. R und C füllen Zeile und Spalte.</translation>
    </message>
    <message>
        <source>A square&apos;s name does not work in a puzzle. Move with the arrows.</source>
        <translation>Feldnamen gehen im Rätsel nicht. Nimm die Pfeile.</translation>
    </message>
    <message numerus="yes">
        <source>%n square(s) changed</source>
        <translation>
            <numerusform>%n Feld geändert</numerusform>
            <numerusform>%n Felder geändert</numerusform>
        </translation>
    </message>
    <message>
        <source>Your first puzzle</source>
        <translation>Dein erstes Rätsel</translation>
    </message>
    <message>
        <source>Puzzle of the day</source>
        <translation>Tagesrätsel</translation>
    </message>
    <message>
        <source>Checking the puzzle…</source>
        <translation>Rätsel wird geprüft…</translation>
    </message>
    <message>
        <source>Making a puzzle…</source>
        <translation>Rätsel entsteht…</translation>
    </message>
    <message>
        <source>NEXT PUZZLE</source>
        <translation>NEUES RÄTSEL</translation>
    </message>
    <message>
        <source>MORE PUZZLES</source>
        <translation>MEHR RÄTSEL</translation>
    </message>
    <message>
        <source>SAIL ON</source>
        <translation>WEITER</translation>
    </message>
    <message>
        <source>PLAY AGAIN</source>
        <translation>NOCHMAL</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>EDIT</source>
        <translation>ÄNDERN</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Still to find: {ships}</source>
        <translation>Noch zu finden: {ships}</translation>
    </message>
</context>
<context>
    <name>PuzzleTimes</name>
    <message>
        <source>Best times with no hint. Solved: {solved}. Daily puzzles in a row: {streak}, at best {best}.</source>
        <translation>Bestzeiten ohne Tipp. Gelöst: {solved}. Tagesrätsel in Folge: {streak}, Rekord {best}.</translation>
    </message>
</context>
<context>
    <name>Puzzles</name>
    <message>
        <source>Puzzles</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>The counts say how many ship squares each row and column holds. Logic finds the whole fleet, with no guessing.</source>
        <translation>Die Zahlen nennen die Schiffsfelder jeder Zeile und Spalte. Mit Logik findest du alle, ganz ohne Raten.</translation>
    </message>
    <message>
        <source>CONTINUE</source>
        <translation>WEITER</translation>
    </message>
    <message>
        <source>Unfinished games</source>
        <translation>Offene Spiele</translation>
    </message>
    <message>
        <source>Sea</source>
        <translation>Meer</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>PLAY</source>
        <translation>SPIELEN</translation>
    </message>
    <message>
        <source>Today&apos;s puzzle</source>
        <translation>Tagesrätsel</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Drucken</translation>
    </message>
    <message>
        <source>Drills</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Find the best shot where you once missed it</source>
        <translation>Finde den besten Schuss, den du einmal übersehen hast</translation>
    </message>
    <message>
        <source>Sure sinkings</source>
        <translation>Endspiele</translation>
    </message>
    <message>
        <source>Type one in</source>
        <translation>Eingeben</translation>
    </message>
</context>
<context>
    <name>PuzzlesCard</name>
    <message>
        <source>Your best is {time}.</source>
        <translation>Deine Bestzeit ist {time}.</translation>
    </message>
</context>
<context>
    <name>QAbstractFileIconProvider</name>
    <message>
        <source>Drive</source>
        <translation>Laufwerk</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>&amp;Look in:</source>
        <translation>&amp;Suchen in:</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>Datei&amp;typ:</translation>
    </message>
</context>
<context>
    <name>Questions</name>
    <message>
        <source>Resign this battle?</source>
        <translation>Kampf aufgeben?</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>Give up the saved battle?</source>
        <translation>Gespeicherten Kampf aufgeben?</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>Pass to {name}</source>
        <translation>Weiter an {name}</translation>
    </message>
    <message>
        <source>{name}, look away while the fleet is placed.</source>
        <translation>{name}, schau weg, solange die Flotte aufgestellt wird.</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>RecordsModel</name>
    <message>
        <source>Wins</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Verl.</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Quote</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Serie</translation>
    </message>
    <message>
        <source>Best
streak</source>
        <translation>Beste
Serie</translation>
    </message>
</context>
<context>
    <name>Results</name>
    <message>
        <source>Results</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Head start…</source>
        <translation>Vorsprung…</translation>
    </message>
    <message>
        <source>Ships sunk</source>
        <translation>Versenkt</translation>
    </message>
    <message>
        <source>Shots fired</source>
        <translation>Schüsse</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Trefferquote</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Verl.</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Siegquote</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Serie</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Beste Serie</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Nochmal</translation>
    </message>
    <message>
        <source>See the seas</source>
        <translation>Meere zeigen</translation>
    </message>
</context>
<context>
    <name>ResultsCard</name>
    <message>
        <source>Swap sides and play</source>
        <translation>Seiten tauschen</translation>
    </message>
    <message>
        <source>Accept the rematch</source>
        <translation>Revanche annehmen</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Your record: {pairing}</source>
        <translation>Deine Bilanz: {pairing}</translation>
    </message>
    <message>
        <source>{name}&apos;s record: {pairing}</source>
        <translation>Bilanz von {name}: {pairing}</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>Can you find a better shot?</source>
        <translation>Findest du einen besseren Schuss?</translation>
    </message>
    <message>
        <source>Shot {number}: where would you fire?</source>
        <translation>Schuss {number}: Wohin zielst du?</translation>
    </message>
    <message>
        <source>Choose a square. Nothing here is counted.</source>
        <translation>Wähle ein Feld. Hier zählt nichts.</translation>
    </message>
    <message numerus="yes">
        <source>You sank it in %n shot(s).</source>
        <translation>
            <numerusform>Mit %n Schuss versenkt.</numerusform>
            <numerusform>Mit %n Schüssen versenkt.</numerusform>
        </translation>
    </message>
    <message>
        <source>This one cost the most.</source>
        <translation>Dieser war am teuersten.</translation>
    </message>
    <message>
        <source>These two cost the most.</source>
        <translation>Diese zwei waren am teuersten.</translation>
    </message>
    <message>
        <source>These three cost the most.</source>
        <translation>Diese drei waren am teuersten.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Anfang</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Shot {number}</source>
        <translation>Schuss {number}</translation>
    </message>
    <message>
        <source>The whole fleet</source>
        <translation>Die ganze Flotte</translation>
    </message>
    <message>
        <source>How the fleets were hidden</source>
        <translation>Die Verstecke der Flotten</translation>
    </message>
    <message>
        <source>How you hid</source>
        <translation>Dein Versteck</translation>
    </message>
    <message>
        <source>Shot {number}: you left a wounded ship.</source>
        <translation>Schuss {number}: Du ließest ein getroffenes Schiff liegen.</translation>
    </message>
    <message>
        <source>Shot {number}: no ship could lie on {square}.</source>
        <translation>Schuss {number}: Auf {square} passte kein Schiff.</translation>
    </message>
    <message>
        <source>Shot {number}: a far likelier square lay beside {square}.</source>
        <translation>Schuss {number}: Neben {square} war die Chance viel größer.</translation>
    </message>
    <message>
        <source>Shot {number}: likelier squares than {square} were open.</source>
        <translation>Schuss {number}: Es gab bessere Felder als {square}.</translation>
    </message>
    <message>
        <source>Shots lost is how much sooner better aim would have sunk the fleet, on average. Luck counts the hits above or below what the odds promised.</source>
        <translation>„Verschenkt“ sagt, wie viele Schüsse besseres Zielen im Schnitt gespart hätte. „Glück“ zählt die Treffer über oder unter der Erwartung.</translation>
    </message>
    <message>
        <source>{aim}. A weapon&apos;s turn loses no shots.</source>
        <translation>{aim}. Mit einer Waffe verschenkt man nichts.</translation>
    </message>
    <message numerus="yes">
        <source>It also remembered %n earlier game(s).</source>
        <translation>
            <numerusform>Er kannte auch %n früheres Spiel.</numerusform>
            <numerusform>Er kannte auch %n frühere Spiele.</numerusform>
        </translation>
    </message>
    <message>
        <source>In the game you chose {square}, with {chance}.</source>
        <translation>Im Spiel hast du {square} gewählt, mit {chance}.</translation>
    </message>
    <message>
        <source>Your try</source>
        <translation>Dein Versuch</translation>
    </message>
    <message>
        <source>This shot cannot be judged.</source>
        <translation>Dieser Schuss lässt sich nicht bewerten.</translation>
    </message>
    <message>
        <source>Against a random fleet it would be as good, so it costs nothing.</source>
        <translation>Gegen eine zufällige Flotte wäre er gleich gut, also kostet er nichts.</translation>
    </message>
    <message>
        <source>That cost a whole shot.</source>
        <translation>Das kostete einen ganzen Schuss.</translation>
    </message>
    <message>
        <source>That cost about {share} of a shot.</source>
        <translation>Das kostete etwa {share} eines Schusses.</translation>
    </message>
    <message>
        <source>{square} had {chance}, as good as the coach&apos;s choice.</source>
        <translation>{square} hatte {chance}, so gut wie der Trainertipp.</translation>
    </message>
    <message>
        <source>{best} had {best_chance}. The shot at {square} had {chance}.</source>
        <translation>{best} hatte {best_chance}. Der Schuss auf {square} hatte {chance}.</translation>
    </message>
    <message>
        <source>{square} beside it had {chance}.</source>
        <translation>{square} daneben hatte {chance}.</translation>
    </message>
    <message>
        <source>{square} had {chance}, but the ringed shot adds more to this salvo.</source>
        <translation>{square} hatte {chance}, doch das umkreiste Feld nützt der Salve mehr.</translation>
    </message>
    <message>
        <source>{square} had {chance}, but the ring stays by the hit, to finish that ship.</source>
        <translation>{square} hatte {chance}, doch der Kreis bleibt beim Treffer, um das Schiff zu versenken.</translation>
    </message>
    <message>
        <source>{square} had {chance}, but the ringed shot tends to save more shots later.</source>
        <translation>{square} hatte {chance}, doch das umkreiste Feld spart später meist mehr Schüsse.</translation>
    </message>
    <message>
        <source>This fleet cannot be judged.</source>
        <translation>Diese Flotte lässt sich nicht bewerten.</translation>
    </message>
    <message>
        <source>About as well as at random.</source>
        <translation>Etwa so gut wie der Zufall.</translation>
    </message>
    <message>
        <source>Better than at random.</source>
        <translation>Besser als der Zufall.</translation>
    </message>
    <message>
        <source>Worse than at random.</source>
        <translation>Schlechter als der Zufall.</translation>
    </message>
    <message>
        <source>This fleet costs a careful shooter {cost} misses, a random one {usual}.</source>
        <translation>Diese Flotte kostet gute Schützen {cost} Fehlschüsse, eine zufällige {usual}.</translation>
    </message>
    <message>
        <source>This fleet costs a careful shooter {cost} shots, a random one {usual}.</source>
        <translation>Diese Flotte kostet gute Schützen {cost} Schüsse, eine zufällige {usual}.</translation>
    </message>
    <message>
        <source>No ship gave itself away.</source>
        <translation>Kein Schiff hat sich verraten.</translation>
    </message>
    <message>
        <source>The {ship} on {place} gave itself away.</source>
        <translation>Ein {ship} auf {place} hat sich verraten.</translation>
    </message>
</context>
<context>
    <name>ReviewPanel</name>
    <message>
        <source>All your shots</source>
        <translation>Deine Schüsse</translation>
    </message>
    <message>
        <source>All the shots</source>
        <translation>Alle Schüsse</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Lösung zeigen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Nochmal</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Probieren</translation>
    </message>
    <message>
        <source>To the start</source>
        <translation>Zum Anfang</translation>
    </message>
    <message>
        <source>Hiding</source>
        <translation>Versteck</translation>
    </message>
    <message>
        <source>First mistake</source>
        <translation>Erster Fehler</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Nächster</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Trainer</translation>
    </message>
    <message>
        <source>Shots lost</source>
        <translation>Verschenkt</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Glück</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Show the fleets</source>
        <translation>Flotten zeigen</translation>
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
        <translation>Voriger Schuss</translation>
    </message>
    <message>
        <source>Next shot</source>
        <translation>Nächster Schuss</translation>
    </message>
    <message>
        <source>{square} is not open</source>
        <translation>{square} ist nicht offen</translation>
    </message>
</context>
<context>
    <name>RuleSetsCard</name>
    <message>
        <source>More rules</source>
        <translation>Mehr Regeln</translation>
    </message>
    <message>
        <source>Make your own</source>
        <translation>Eigene Regeln</translation>
    </message>
</context>
<context>
    <name>RulesEditor</name>
    <message>
        <source>House rules</source>
        <translation>Hausregeln</translation>
    </message>
    <message>
        <source>Sea</source>
        <translation>Meer</translation>
    </message>
    <message>
        <source>Sample layout</source>
        <translation>Beispiel</translation>
    </message>
    <message>
        <source>Squares along the sea&apos;s side</source>
        <translation>Felder je Seite des Meers</translation>
    </message>
    <message>
        <source>Ships may touch</source>
        <translation>Berühren erlaubt</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>To keep these rules</source>
        <translation>Zum Speichern</translation>
    </message>
    <message>
        <source>As text</source>
        <translation>Als Text</translation>
    </message>
    <message>
        <source>Type or paste rules</source>
        <translation>Regeln eingeben</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Land…</source>
        <translation>Land…</translation>
    </message>
</context>
<context>
    <name>RulesEditorCard</name>
    <message numerus="yes">
        <source>{ship}, %n square(s)</source>
        <translation>
            <numerusform>{ship}, %n Feld</numerusform>
            <numerusform>{ship}, %n Felder</numerusform>
        </translation>
    </message>
    <message>
        <source>One shot</source>
        <translation>Ein Schuss</translation>
    </message>
    <message>
        <source>Again after
a hit</source>
        <translation>Treffer:
nochmal</translation>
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
        <translation>Berühren
erlaubt</translation>
    </message>
    <message>
        <source>These are the rules of “{name}”. Change something to make your own.</source>
        <translation>Das sind die Regeln von „{name}“. Ändere etwas, dann sind es deine.</translation>
    </message>
    <message>
        <source>The fleet covers {share} of the sea.</source>
        <translation>Die Flotte bedeckt {share} des Meers.</translation>
    </message>
    <message numerus="yes">
        <source>Fleet: %n ship(s)</source>
        <translation>
            <numerusform>Flotte: %n Schiff</numerusform>
            <numerusform>Flotte: %n Schiffe</numerusform>
        </translation>
    </message>
    <message>
        <source>KEEP</source>
        <translation>SICHERN</translation>
    </message>
    <message>
        <source>CHOOSE</source>
        <translation>WÄHLEN</translation>
    </message>
    <message>
        <source>Other rules are called “{name}” already.</source>
        <translation>Andere Regeln heißen schon „{name}“.</translation>
    </message>
</context>
<context>
    <name>Salvo</name>
    <message>
        <source>{square} is taken back</source>
        <translation>{square} ist zurückgenommen</translation>
    </message>
    <message>
        <source>{square} is shot {number}</source>
        <translation>{square} ist Schuss {number}</translation>
    </message>
    <message>
        <source>Every shot is marked. Take one back, or press FIRE</source>
        <translation>Alles markiert. Nimm einen Schuss zurück oder drücke FEUER</translation>
    </message>
    <message>
        <source>Salvo {number}</source>
        <translation>Salve {number}</translation>
    </message>
    <message>
        <source>Press FIRE, or take a mark back</source>
        <translation>Drücke FEUER oder ändere ein Ziel</translation>
    </message>
    <message numerus="yes">
        <source>Mark %n square(s), then press FIRE</source>
        <translation>
            <numerusform>Markiere %n Feld, dann FEUER</numerusform>
            <numerusform>Markiere %n Felder, dann FEUER</numerusform>
        </translation>
    </message>
    <message>
        <source>Arrows or a square&apos;s name aim, Enter marks or takes back, Ctrl+Enter fires</source>
        <translation>Pfeile oder Feldname zielen, Enter markiert oder löscht, Ctrl+Enter feuert</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>ausgelassen</translation>
    </message>
    <message>
        <source>Ctrl+Enter fires</source>
        <translation>Ctrl+Enter feuert</translation>
    </message>
    <message numerus="yes">
        <source>%n shot(s) left to mark</source>
        <translation>
            <numerusform>Noch %n Ziel wählen</numerusform>
            <numerusform>Noch %n Ziele wählen</numerusform>
        </translation>
    </message>
    <message>
        <source>{name}: {hits} of {shots} hit</source>
        <translation>{name}: {hits} von {shots} getroffen</translation>
    </message>
</context>
<context>
    <name>SavedGames</name>
    <message>
        <source>placing the fleet</source>
        <translation>beim Aufstellen</translation>
    </message>
    <message numerus="yes">
        <source>%n shot(s) fired</source>
        <translation>
            <numerusform>%n Schuss</numerusform>
            <numerusform>%n Schüsse</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SeaModel</name>
    <message>
        <source>marked for shot {number}</source>
        <translation>markiert für Schuss {number}</translation>
    </message>
    <message>
        <source>pencilled as water</source>
        <translation>als Wasser notiert</translation>
    </message>
    <message>
        <source>next to a hit</source>
        <translation>neben einem Treffer</translation>
    </message>
    <message>
        <source>too close to a ship</source>
        <translation>zu nah an einem Schiff</translation>
    </message>
    <message>
        <source>in the sonar&apos;s box, with {count}</source>
        <translation>im Sonarbereich, mit {count}</translation>
    </message>
</context>
<context>
    <name>SeaScreen</name>
    <message>
        <source>{square} is known to be clear</source>
        <translation>{square} ist sicher leer</translation>
    </message>
    <message>
        <source>{square} is land</source>
        <translation>{square} ist Land</translation>
    </message>
    <message>
        <source>{square} has been fired at already</source>
        <translation>Auf {square} wurde schon geschossen</translation>
    </message>
</context>
<context>
    <name>Setup</name>
    <message>
        <source>Copied. Send it to your friend, who types it under JOIN.</source>
        <translation>Kopiert. Schick ihn deinem Freund, er gibt ihn unter BEITRETEN ein.</translation>
    </message>
    <message>
        <source>Tell it to your friend, who types it under JOIN. It works once.</source>
        <translation>Dein Freund gibt ihn unter BEITRETEN ein. Er gilt einmal.</translation>
    </message>
    <message>
        <source>Over the internet</source>
        <translation>Übers Internet</translation>
    </message>
    <message>
        <source>Invite code</source>
        <translation>Einladungscode</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Your friend presses JOIN, then “On this network”, and types the code.</source>
        <translation>Dein Freund drückt BEITRETEN, dann „In diesem Netz“ und gibt den Code ein.</translation>
    </message>
    <message>
        <source>This computer is on no network.</source>
        <translation>Dieser Computer ist in keinem Netz.</translation>
    </message>
    <message>
        <source>Your friend is looking at the rules.</source>
        <translation>Dein Freund sieht sich die Regeln an.</translation>
    </message>
    <message>
        <source>Waiting for your friend</source>
        <translation>Warten auf den Freund</translation>
    </message>
    <message>
        <source>Join a friend</source>
        <translation>Beitreten</translation>
    </message>
    <message>
        <source>Type the code that your friend sees after INVITE.</source>
        <translation>Gib den Code ein, den dein Freund nach EINLADEN sieht.</translation>
    </message>
    <message>
        <source>JOIN</source>
        <translation>BEITRETEN</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Several invitations have this number. Choose your friend&apos;s.</source>
        <translation>Mehrere Einladungen haben diese Zahl. Wähle die deines Freundes.</translation>
    </message>
    <message>
        <source>That code continues a game which is not saved here for this player.</source>
        <translation>Der Code setzt ein Spiel fort, das hier für diesen Spieler nicht gespeichert ist.</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Kopiert.</translation>
    </message>
    <message>
        <source>Someone tried the code and went away, so it is used up. Try with a new one.</source>
        <translation>Jemand hat den Code probiert und ist gegangen. Er ist verbraucht, nimm einen neuen.</translation>
    </message>
    <message>
        <source>The relay is out of reach, so the code does not work for now. Reconnecting…</source>
        <translation>Der Server ist nicht erreichbar, der Code geht gerade nicht. Neuer Versuch…</translation>
    </message>
    <message>
        <source>The earlier code ran out while this computer was offline. Tell your friend this new one.</source>
        <translation>Der alte Code ist abgelaufen, als du offline warst. Sag deinem Freund diesen neuen.</translation>
    </message>
    <message>
        <source>Not in their list? They add this address:</source>
        <translation>Nicht in der Liste? Dann mit dieser Adresse:</translation>
    </message>
    <message>
        <source>On this network</source>
        <translation>In diesem Netz</translation>
    </message>
    <message>
        <source>No invitation on this network has the number {number}. If your friend is waiting, type their address after the code.</source>
        <translation>Keine Einladung in diesem Netz hat die Zahl {number}. Wartet dein Freund, gib nach dem Code seine Adresse ein.</translation>
    </message>
    <message>
        <source>Still calling your friend… If either computer asks for permission, allow it.</source>
        <translation>Dein Freund wird noch gerufen… Fragt ein Computer um Erlaubnis, stimme zu.</translation>
    </message>
    <message>
        <source>Connecting</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>Looking for your friend…</source>
        <translation>Suche deinen Freund…</translation>
    </message>
    <message>
        <source>{name} invites you.</source>
        <translation>{name} lädt dich ein.</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>Einladung</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Annehmen</translation>
    </message>
    <message>
        <source>Your friend&apos;s rules cannot be played: {cause}.</source>
        <translation>Die Regeln deines Freundes sind nicht spielbar: {cause}.</translation>
    </message>
    <message>
        <source>Calling the relay…</source>
        <translation>Rufe den Server…</translation>
    </message>
    <message>
        <source>Try once more</source>
        <translation>Neuer Versuch</translation>
    </message>
    <message>
        <source>A friend on the same Wi-Fi can play with no internet.</source>
        <translation>Im selben WLAN könnt ihr ohne Internet spielen.</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Nicht verbunden</translation>
    </message>
    <message>
        <source>You can also swap, so that you invite your friend, or play over the internet.</source>
        <translation>Ihr könnt auch tauschen, sodass du einlädst, oder übers Internet spielen.</translation>
    </message>
</context>
<context>
    <name>SharingCommands</name>
    <message>
        <source>there is no such file</source>
        <translation>diese Datei gibt es nicht</translation>
    </message>
    <message>
        <source>it is not a file</source>
        <translation>das ist keine Datei</translation>
    </message>
    <message>
        <source>the file cannot be read ({detail})</source>
        <translation>die Datei ist nicht lesbar ({detail})</translation>
    </message>
    <message>
        <source>The record is saved as {name}.</source>
        <translation>Das Protokoll ist als {name} gespeichert.</translation>
    </message>
    <message>
        <source>The puzzle is saved as {name}.</source>
        <translation>Das Rätsel ist als {name} gespeichert.</translation>
    </message>
    <message>
        <source>The record was not saved: {cause}.</source>
        <translation>Das Protokoll wurde nicht gespeichert: {cause}.</translation>
    </message>
    <message>
        <source>The puzzle was not saved: {cause}.</source>
        <translation>Das Rätsel wurde nicht gespeichert: {cause}.</translation>
    </message>
    <message>
        <source>the file&apos;s encoding is not UTF-8; save it again as UTF-8</source>
        <translation>die Datei ist nicht in UTF-8; speichere sie neu als UTF-8</translation>
    </message>
    <message>
        <source>The record is copied.</source>
        <translation>Das Protokoll ist kopiert.</translation>
    </message>
    <message>
        <source>The puzzle is copied.</source>
        <translation>Das Rätsel ist kopiert.</translation>
    </message>
    <message>
        <source>Text files (*.txt);;All files (*)</source>
        <translation>Textdateien (*.txt);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Record or puzzle</source>
        <translation>Protokoll oder Rätsel</translation>
    </message>
    <message>
        <source>Only a game&apos;s record, a puzzle&apos;s text, a puzz.link address or a Boats game ID can be opened.</source>
        <translation>Öffnen lassen sich nur Spielprotokolle, Rätseltexte, puzz.link-Adressen und Boats-Spiel-IDs.</translation>
    </message>
    <message>
        <source>The puzzle cannot be opened: {cause}.</source>
        <translation>Das Rätsel lässt sich nicht öffnen: {cause}.</translation>
    </message>
    <message>
        <source>The record cannot be opened: {cause}.</source>
        <translation>Das Protokoll lässt sich nicht öffnen: {cause}.</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Find the fleet. The numbers count the ship squares in each line, and ships never touch, even at a corner.</source>
        <translation>Finde die Flotte. Die Zahlen nennen die Schiffsfelder jeder Reihe. Schiffe berühren sich nie, auch nicht über Eck.</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Lösungen</translation>
    </message>
</context>
<context>
    <name>ShipStepper</name>
    <message>
        <source>{length} sq.</source>
        <translation>{length}er</translation>
    </message>
</context>
<context>
    <name>SinkingNotice</name>
    <message>
        <source>Sunk: {ships}</source>
        <translation>Versenkt: {ships}</translation>
    </message>
    <message>
        <source>Lost at sea: {ships}</source>
        <translation>Gesunken: {ships}</translation>
    </message>
</context>
<context>
    <name>Step</name>
    <message>
        <source>{line} has no ships, so it is all water.</source>
        <translation>{line} hat keine Schiffe, also ist alles Wasser.</translation>
    </message>
    <message>
        <source>{line} has all its ship squares, so the rest is water.</source>
        <translation>{line} hat alle Schiffsfelder, der Rest ist Wasser.</translation>
    </message>
    <message>
        <source>{line} needs every square that is left to reach its count.</source>
        <translation>{line} braucht jedes freie Feld für ihre Zahl.</translation>
    </message>
    <message>
        <source>{square} is a whole Boat, so there is water all round it.</source>
        <translation>{square} ist ein ganzes Boot, also ist ringsum Wasser.</translation>
    </message>
    <message>
        <source>{square} is the end of a ship: it goes on from the flat side, with water on the others.</source>
        <translation>{square} ist ein Schiffsende: An der flachen Seite geht es weiter, sonst ist Wasser.</translation>
    </message>
    <message>
        <source>{square} is the middle of a ship, which has only one way to lie.</source>
        <translation>{square} ist die Mitte eines Schiffs, das nur so liegen kann.</translation>
    </message>
    <message>
        <source>Ships never touch, even at a corner, so there is water round the one on {square}.</source>
        <translation>Schiffe berühren sich nie, auch nicht über Eck: Um das auf {square} ist Wasser.</translation>
    </message>
    <message>
        <source>No longer ship is missing, so the {ship} on {square} ends here.</source>
        <translation>Kein längeres Schiff fehlt, also endet das auf {square} hier ({ship}).</translation>
    </message>
    <message>
        <source>Whichever missing ship lies on {square}, it has to reach this far.</source>
        <translation>Welches Schiff auch auf {square} liegt, es reicht bis hierher.</translation>
    </message>
    <message>
        <source>Whichever missing ship lies on {square}, it has water here.</source>
        <translation>Welches Schiff auch auf {square} liegt, hier ist Wasser.</translation>
    </message>
    <message>
        <source>This is the only room left for the {ship}.</source>
        <translation>Nur hier hat noch ein {ship} Platz.</translation>
    </message>
    <message>
        <source>There is only just room for each {ship} that is missing.</source>
        <translation>Der Platz reicht gerade für die fehlenden Schiffe vom Typ {ship}.</translation>
    </message>
    <message>
        <source>However you fit in each missing {ship}, a ship lies here.</source>
        <translation>Wie der Typ {ship} auch liegt: Hier ist immer ein Schiff.</translation>
    </message>
    <message>
        <source>However you fit in each missing {ship}, this lies beside one, so it is water.</source>
        <translation>Wie der Typ {ship} auch liegt: Das hier grenzt daran, ist also Wasser.</translation>
    </message>
    <message>
        <source>None of the missing ships fits here, so it is water.</source>
        <translation>Kein fehlendes Schiff passt hierher, also ist es Wasser.</translation>
    </message>
    <message>
        <source>If a ship lay on {square}, {failure}. So it is water.</source>
        <translation>Läge auf {square} ein Schiff, {failure}. Also ist es Wasser.</translation>
    </message>
    <message>
        <source>If {square} were water, {failure}. So a ship lies there.</source>
        <translation>Wäre {square} Wasser, {failure}. Also liegt dort ein Schiff.</translation>
    </message>
    <message>
        <source>So a ship lies on {square}.</source>
        <translation>Also liegt auf {square} ein Schiff.</translation>
    </message>
    <message>
        <source>So {square} is water.</source>
        <translation>Also ist {square} Wasser.</translation>
    </message>
    <message>
        <source>So it lies along {place}.</source>
        <translation>Also liegt das Schiff auf {place}.</translation>
    </message>
    <message>
        <source>Every place that is left puts a ship on {square}.</source>
        <translation>Bei jeder übrigen Lage ist {square} ein Schiff.</translation>
    </message>
    <message>
        <source>Every place that is left makes {square} water.</source>
        <translation>Bei jeder übrigen Lage ist {square} Wasser.</translation>
    </message>
    <message>
        <source>Suppose that a ship lies on {square}.</source>
        <translation>Angenommen, auf {square} liegt ein Schiff.</translation>
    </message>
    <message>
        <source>Suppose that {square} is water.</source>
        <translation>Angenommen, {square} ist Wasser.</translation>
    </message>
    <message>
        <source>Suppose that the {ship} lies along {place}.</source>
        <translation>Angenommen, ein {ship} liegt auf {place}.</translation>
    </message>
    <message>
        <source>Suppose that the next {ship} lies along {place}.</source>
        <translation>Angenommen, noch ein {ship} liegt auf {place}.</translation>
    </message>
    <message>
        <source>But then {failure}.</source>
        <translation>Aber dann {failure}.</translation>
    </message>
    <message>
        <source>There is no short reason: every other choice fails in the end, so a {ship} lies here.</source>
        <translation>Einen kurzen Grund gibt es nicht: Alles andere scheitert, also liegt hier ein {ship}.</translation>
    </message>
    <message>
        <source>{line} would have too many ship squares</source>
        <translation>hätte {line} zu viele Schiffsfelder</translation>
    </message>
    <message>
        <source>{line} could not reach its count</source>
        <translation>käme {line} nicht auf ihre Zahl</translation>
    </message>
    <message>
        <source>two ships would touch</source>
        <translation>würden sich zwei Schiffe berühren</translation>
    </message>
    <message>
        <source>the ship on {square} could not have its given shape</source>
        <translation>hätte das Schiff auf {square} nicht die vorgegebene Form</translation>
    </message>
    <message>
        <source>the ship on {square} would be longer than any that is missing</source>
        <translation>wäre das Schiff auf {square} länger als jedes fehlende</translation>
    </message>
    <message>
        <source>the ship on {square} would be one too many of its length</source>
        <translation>wäre das Schiff auf {square} eins zu viel von seiner Länge</translation>
    </message>
    <message>
        <source>there would be no room for a missing {ship}</source>
        <translation>fände ein {ship} keinen Platz mehr</translation>
    </message>
    <message>
        <source>no missing ship could lie on {square}</source>
        <translation>könnte kein fehlendes Schiff auf {square} liegen</translation>
    </message>
    <message>
        <source>The {ship} fits only in {where}.</source>
        <translation>Ein {ship} passt nur in {where}.</translation>
    </message>
    <message>
        <source>The next {ship} fits only in {where}.</source>
        <translation>Noch ein {ship} passt nur in {where}.</translation>
    </message>
    <message>
        <source>If it lay along {where}, {failure}.</source>
        <translation>Bei {where} {failure}.</translation>
    </message>
    <message>
        <source>Along {where} it would break a rule too.</source>
        <translation>Auch {where} verletzt eine Regel.</translation>
    </message>
    <message>
        <source>{others} or {last}</source>
        <translation>{others} oder {last}</translation>
    </message>
    <message>
        <source>row {name}</source>
        <translation>Zeile {name}</translation>
    </message>
    <message>
        <source>column {name}</source>
        <translation>Spalte {name}</translation>
    </message>
</context>
<context>
    <name>Stepper</name>
    <message>
        <source>{name}: fewer</source>
        <translation>{name}: weniger</translation>
    </message>
    <message>
        <source>{name}: more</source>
        <translation>{name}: mehr</translation>
    </message>
</context>
<context>
    <name>Stops</name>
    <message>
        <source>Coral red</source>
        <translation>Korallenrot</translation>
    </message>
    <message>
        <source>Palm green</source>
        <translation>Palmengrün</translation>
    </message>
    <message>
        <source>Storm violet</source>
        <translation>Sturmviolett</translation>
    </message>
    <message>
        <source>Deep sea</source>
        <translation>Tiefsee</translation>
    </message>
    <message>
        <source>Admiral&apos;s gold</source>
        <translation>Admiralsgold</translation>
    </message>
    <message>
        <source>Pip&apos;s Cove</source>
        <translation>Pips Bucht</translation>
    </message>
    <message>
        <source>Marco&apos;s Isles</source>
        <translation>Marcos Inseln</translation>
    </message>
    <message>
        <source>Imani&apos;s Strait</source>
        <translation>Imanis Meerenge</translation>
    </message>
    <message>
        <source>Wanda&apos;s Whirlpool</source>
        <translation>Wandas Strudel</translation>
    </message>
    <message>
        <source>Barnaby&apos;s North</source>
        <translation>Barnabys Norden</translation>
    </message>
    <message>
        <source>First shot</source>
        <translation>Erster Schuss</translation>
    </message>
    <message>
        <source>Tap a square to fire. Find the ship!</source>
        <translation>Tippe auf ein Feld. Finde das Schiff!</translation>
    </message>
    <message>
        <source>Finish it</source>
        <translation>Dranbleiben</translation>
    </message>
    <message>
        <source>A ship is hit! Fire next to the flame.</source>
        <translation>Treffer! Schieß neben die Flamme.</translation>
    </message>
    <message>
        <source>Clear water</source>
        <translation>Freies Wasser</translation>
    </message>
    <message>
        <source>Ships never touch. Water round a wreck is clear.</source>
        <translation>Schiffe berühren sich nie. Ums Wrack ist nur Wasser.</translation>
    </message>
    <message>
        <source>Cornered</source>
        <translation>In der Klemme</translation>
    </message>
    <message>
        <source>Where could the ship fit? Think, then fire.</source>
        <translation>Wo passt das Schiff? Erst denken, dann schießen.</translation>
    </message>
    <message>
        <source>Counting ships</source>
        <translation>Schiffe zählen</translation>
    </message>
    <message>
        <source>Each number counts the ship squares in its line.</source>
        <translation>Jede Zahl zählt die Schiffsfelder ihrer Reihe.</translation>
    </message>
    <message>
        <source>Duel with Pip</source>
        <translation>Duell mit Pip</translation>
    </message>
    <message>
        <source>Drag your ships onto the sea. Then sink Pip&apos;s!</source>
        <translation>Zieh deine Schiffe aufs Meer. Dann versenke Pips!</translation>
    </message>
    <message>
        <source>Stripes</source>
        <translation>Streifen</translation>
    </message>
    <message>
        <source>These ships are long. Fire at every fourth square.</source>
        <translation>Lange Schiffe! Schieß auf jedes vierte Feld.</translation>
    </message>
    <message>
        <source>Narrow gaps</source>
        <translation>Enge Lücken</translation>
    </message>
    <message>
        <source>Skip the gaps that are too small for a ship.</source>
        <translation>Lass Lücken aus, in die kein Schiff passt.</translation>
    </message>
    <message>
        <source>Two ways to lie</source>
        <translation>Längs oder quer</translation>
    </message>
    <message>
        <source>Pick the shot that tells you most.</source>
        <translation>Wähle den Schuss, der am meisten verrät.</translation>
    </message>
    <message>
        <source>Checkerboard</source>
        <translation>Schachbrett</translation>
    </message>
    <message>
        <source>Short ships cannot slip through a checkerboard.</source>
        <translation>Dem Schachbrett entgehen auch kurze Schiffe nicht.</translation>
    </message>
    <message>
        <source>The reef chart</source>
        <translation>Die Riffkarte</translation>
    </message>
    <message>
        <source>Fill full lines with water first.</source>
        <translation>Fülle fertige Reihen zuerst mit Wasser.</translation>
    </message>
    <message>
        <source>Duel with Marco</source>
        <translation>Duell mit Marco</translation>
    </message>
    <message>
        <source>Hide among the isles. A hit earns another shot.</source>
        <translation>Versteck dich bei den Inseln. Wer trifft, darf nochmal.</translation>
    </message>
    <message>
        <source>Three guns</source>
        <translation>Drei Kanonen</translation>
    </message>
    <message>
        <source>Mark three squares, then fire them together.</source>
        <translation>Markiere drei Felder und feuere auf alle zugleich.</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Seite an Seite</translation>
    </message>
    <message>
        <source>Here ships may touch. A line of hits may be two ships.</source>
        <translation>Berühren ist erlaubt. In einer Trefferreihe können zwei Schiffe stecken.</translation>
    </message>
    <message>
        <source>The last shells</source>
        <translation>Letzte Kugeln</translation>
    </message>
    <message>
        <source>Most first shots lose here. Plan ahead.</source>
        <translation>Die meisten ersten Schüsse verlieren. Plane voraus.</translation>
    </message>
    <message>
        <source>Full salvo</source>
        <translation>Volle Salve</translation>
    </message>
    <message>
        <source>Spread a salvo to search. Bunch it to finish.</source>
        <translation>Streue zum Suchen. Bündle zum Versenken.</translation>
    </message>
    <message>
        <source>The fort&apos;s cipher</source>
        <translation>Die Geheimschrift</translation>
    </message>
    <message>
        <source>Ask where the longest ship can lie.</source>
        <translation>Wo kann das längste Schiff liegen?</translation>
    </message>
    <message>
        <source>Duel with Imani</source>
        <translation>Duell mit Imani</translation>
    </message>
    <message>
        <source>Every ship that you lose costs you a shot.</source>
        <translation>Jedes verlorene Schiff kostet dich einen Schuss.</translation>
    </message>
    <message>
        <source>Ping!</source>
        <translation>Ping!</translation>
    </message>
    <message>
        <source>Misses earn kegs. Kegs buy sonar and depth charges.</source>
        <translation>Fehlschüsse bringen Fässer für Sonar und Wasserbomben.</translation>
    </message>
    <message>
        <source>Torpedo run</source>
        <translation>Torpedo los</translation>
    </message>
    <message>
        <source>Send the torpedo down a long, open lane.</source>
        <translation>Schick den Torpedo durch eine lange, freie Bahn.</translation>
    </message>
    <message>
        <source>An experiment</source>
        <translation>Ein Experiment</translation>
    </message>
    <message>
        <source>Find the plan that works wherever the ships lie.</source>
        <translation>Finde den Plan, der bei jeder Lage klappt.</translation>
    </message>
    <message>
        <source>The big guns</source>
        <translation>Große Kanonen</translation>
    </message>
    <message>
        <source>Save the air strike and the broadside for open water.</source>
        <translation>Spar Luftangriff und Breitseite fürs offene Wasser.</translation>
    </message>
    <message>
        <source>The equation</source>
        <translation>Die Gleichung</translation>
    </message>
    <message>
        <source>A line may have room for only one ship.</source>
        <translation>In manche Reihe passt nur ein Schiff.</translation>
    </message>
    <message>
        <source>Duel with Wanda</source>
        <translation>Duell mit Wanda</translation>
    </message>
    <message>
        <source>Is your ship hit? Use its weapon before it sinks.</source>
        <translation>Schiff getroffen? Nutze seine Waffe, bevor es sinkt.</translation>
    </message>
    <message>
        <source>Ice floes</source>
        <translation>Eisschollen</translation>
    </message>
    <message>
        <source>Few shells, and many corners to hide in.</source>
        <translation>Wenige Kugeln und viele Verstecke.</translation>
    </message>
    <message>
        <source>The old fox</source>
        <translation>Der alte Fuchs</translation>
    </message>
    <message>
        <source>Win twice. Barnaby remembers where you hid before.</source>
        <translation>Gewinne zweimal. Barnaby merkt sich dein Versteck.</translation>
    </message>
    <message>
        <source>Thin ice</source>
        <translation>Dünnes Eis</translation>
    </message>
    <message>
        <source>Only one or two first shots win.</source>
        <translation>Nur ein oder zwei erste Schüsse gewinnen.</translation>
    </message>
    <message>
        <source>All hands</source>
        <translation>Alle an Deck</translation>
    </message>
    <message>
        <source>All five weapons. Make every keg count.</source>
        <translation>Alle fünf Waffen. Jedes Fass zählt.</translation>
    </message>
    <message>
        <source>Northern lights</source>
        <translation>Nordlicht</translation>
    </message>
    <message>
        <source>Try a square in your head, and see what follows.</source>
        <translation>Probiere ein Feld im Kopf und schau, was folgt.</translation>
    </message>
    <message>
        <source>The last duel</source>
        <translation>Das letzte Duell</translation>
    </message>
    <message>
        <source>Everything you have learned, against the Admiral.</source>
        <translation>Zeig dem Admiral alles, was du gelernt hast.</translation>
    </message>
</context>
<context>
    <name>Surroundings</name>
    <message>
        <source>Text size and helping hand</source>
        <translation>Textgröße und Hilfestellung</translation>
    </message>
    <message>
        <source>Player: {name}</source>
        <translation>Spieler: {name}</translation>
    </message>
    <message>
        <source>Two to play</source>
        <translation>Zwei offen</translation>
    </message>
    <message>
        <source>Puzzle to do</source>
        <translation>Rätsel offen</translation>
    </message>
    <message>
        <source>Challenge to do</source>
        <translation>Aufgabe offen</translation>
    </message>
    <message>
        <source>All done</source>
        <translation>Geschafft</translation>
    </message>
    <message numerus="yes">
        <source>%n solved</source>
        <translation>
            <numerusform>%n gelöst</numerusform>
            <numerusform>%n gelöst</numerusform>
        </translation>
    </message>
    <message>
        <source>Try one</source>
        <translation>Probier&apos;s</translation>
    </message>
    <message numerus="yes">
        <source>%n here</source>
        <translation>
            <numerusform>%n hier</numerusform>
            <numerusform>%n hier</numerusform>
        </translation>
    </message>
    <message>
        <source>Here or online</source>
        <translation>Zu zweit</translation>
    </message>
    <message numerus="yes">
        <source>%n medal(s)</source>
        <translation>
            <numerusform>%n Medaille</numerusform>
            <numerusform>%n Medaillen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n to win</source>
        <translation>
            <numerusform>%n zu holen</numerusform>
            <numerusform>%n zu holen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n Stern</numerusform>
            <numerusform>%n Sterne</numerusform>
        </translation>
    </message>
    <message>
        <source>Set sail</source>
        <translation>Leinen los</translation>
    </message>
    <message>
        <source>Voyage</source>
        <translation>Reise</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>Friends</source>
        <translation>Freunde</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n Tag in Folge</numerusform>
            <numerusform>%n Tage in Folge</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ThisGame</name>
    <message>
        <source>**A sea of {size} × {size} squares**, from {first} to {last}.</source>
        <translation>**Ein Meer mit {size} × {size} Feldern**, von {first} bis {last}.</translation>
    </message>
    <message>
        <source>**Ships may touch.** The water round a sunk ship stays unmarked.</source>
        <translation>**Schiffe dürfen sich berühren.** Das Wasser um ein Wrack bleibt unmarkiert.</translation>
    </message>
    <message>
        <source>**Ships never touch**, not even at a corner. The water round a sunk ship is marked.</source>
        <translation>**Schiffe berühren sich nie**, auch nicht über Eck. Das Wasser um ein Wrack wird markiert.</translation>
    </message>
    <message>
        <source>**One shot a turn**, hit or miss.</source>
        <translation>**Ein Schuss pro Zug**, ob Treffer oder Wasser.</translation>
    </message>
    <message>
        <source>**Hit or sink a ship and you fire again.** A miss passes the turn.</source>
        <translation>**Wer trifft oder versenkt, darf nochmal.** Bei Wasser ist der andere dran.</translation>
    </message>
    <message>
        <source>**A salvo a turn**: a shot for each of your ships afloat. Mark them all, then fire.</source>
        <translation>**Eine Salve pro Zug**: ein Schuss für jedes deiner Schiffe, das noch schwimmt. Erst markieren, dann feuern.</translation>
    </message>
    <message>
        <source>**One shot a turn, or a weapon.** Each miss earns a keg to pay for one.</source>
        <translation>**Pro Zug ein Schuss oder eine Waffe.** Jeder Fehlschuss bringt ein Fass dafür.</translation>
    </message>
    <message>
        <source>**The sea has land.** No ship lies there, and no shot goes there.</source>
        <translation>**Im Meer gibt es Land.** Dort liegt kein Schiff und fällt kein Schuss.</translation>
    </message>
    <message>
        <source>**{weapon}** ({ship}, {kegs}). {effect}</source>
        <translation>**{weapon}** ({ship}, {kegs}). {effect}</translation>
    </message>
    <message>
        <source>One way to lay out the fleet.</source>
        <translation>So kann die Flotte liegen.</translation>
    </message>
    <message>
        <source>This game</source>
        <translation>Dieses Spiel</translation>
    </message>
    <message>
        <source>| Ship | Squares | How many |</source>
        <translation>| Schiff | Felder | Anzahl |</translation>
    </message>
    <message>
        <source>As text: {rules}</source>
        <translation>Als Text: {rules}</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Glück</translation>
    </message>
</context>
<context>
    <name>TodayCard</name>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n Tag</numerusform>
            <numerusform>%n Tage</numerusform>
        </translation>
    </message>
    <message>
        <source>Streak: {days} · Best: {best}</source>
        <translation>Serie: {days} · Rekord: {best}</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>PLAY</source>
        <translation>SPIELEN</translation>
    </message>
    <message>
        <source>PRACTISE</source>
        <translation>ÜBEN</translation>
    </message>
    <message>
        <source>CONTINUE</source>
        <translation>WEITER</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>your tries cannot be read just now</source>
        <translation>deine Versuche sind gerade nicht lesbar</translation>
    </message>
    <message>
        <source>{score}, in practice</source>
        <translation>{score}, zur Übung</translation>
    </message>
    <message numerus="yes">
        <source>%n shot(s) so far</source>
        <translation>
            <numerusform>bisher %n Schuss</numerusform>
            <numerusform>bisher %n Schüsse</numerusform>
        </translation>
    </message>
    <message>
        <source>one try counts</source>
        <translation>ein Versuch zählt</translation>
    </message>
    <message>
        <source>for practice, not counted</source>
        <translation>zur Übung, zählt nicht</translation>
    </message>
</context>
<context>
    <name>TryPanel</name>
    <message>
        <source>Daily challenge finished</source>
        <translation>Tagesaufgabe geschafft</translation>
    </message>
    <message>
        <source>Daily challenge, shot {number}</source>
        <translation>Tagesaufgabe, Schuss {number}</translation>
    </message>
    <message>
        <source>The daily challenge has no hints</source>
        <translation>Die Tagesaufgabe hat keine Tipps</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>The fleet is sunk</source>
        <translation>Die Flotte ist versenkt</translation>
    </message>
    <message>
        <source>Daily challenge</source>
        <translation>Tagesaufgabe</translation>
    </message>
    <message>
        <source>{day} · Practice, not counted</source>
        <translation>{day} · Übung, zählt nicht</translation>
    </message>
    <message>
        <source>Sink all five ships, which may touch, in as few shots as you can. Par is what the Admiral needs for this fleet, on average.</source>
        <translation>Versenke alle fünf Schiffe mit wenigen Schüssen. Sie dürfen sich berühren. Par ist der Schnitt des Admirals für diese Flotte.</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>Schüsse</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Kalender</translation>
    </message>
</context>
<context>
    <name>UnfinishedCard</name>
    <message>
        <source>Nothing is unfinished</source>
        <translation>Nichts ist offen</translation>
    </message>
    <message>
        <source>Unfinished games</source>
        <translation>Offene Spiele</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Rätsel</translation>
    </message>
</context>
<context>
    <name>Unsaved</name>
    <message>
        <source>The latest moves of a battle</source>
        <translation>Die letzten Züge eines Kampfs</translation>
    </message>
    <message numerus="yes">
        <source>The results of %n battle(s)</source>
        <translation>
            <numerusform>Das Ergebnis von %n Kampf</numerusform>
            <numerusform>Die Ergebnisse von %n Kämpfen</numerusform>
        </translation>
    </message>
    <message>
        <source>Shots in the daily challenge</source>
        <translation>Schüsse der Tagesaufgabe</translation>
    </message>
    <message>
        <source>Work on a puzzle</source>
        <translation>Arbeit an einem Rätsel</translation>
    </message>
    <message>
        <source>Answers to drills</source>
        <translation>Antworten im Training</translation>
    </message>
    <message>
        <source>Progress on the voyage</source>
        <translation>Fortschritt auf der Reise</translation>
    </message>
    <message>
        <source>Your own rules</source>
        <translation>Deine eigenen Regeln</translation>
    </message>
    <message>
        <source>A new player or a new name</source>
        <translation>Ein neuer Spieler oder Name</translation>
    </message>
    <message>
        <source>Saving is not working. If you quit now, this will be lost:</source>
        <translation>Speichern geht nicht. Wenn du jetzt beendest, geht das verloren:</translation>
    </message>
</context>
<context>
    <name>Upgrade</name>
    <message>
        <source>Updating your data</source>
        <translation>Daten werden aktualisiert</translation>
    </message>
    <message>
        <source>Your games are being moved to this release&apos;s format. It happens once, and a backup is kept.</source>
        <translation>Deine Spiele werden ins neue Format übertragen. Das passiert einmal, und eine Sicherung bleibt.</translation>
    </message>
</context>
<context>
    <name>Voyage</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n Stern</numerusform>
            <numerusform>%n Sterne</numerusform>
        </translation>
    </message>
    <message>
        <source>★★ within {second} tries, ★★★ within {third}. No hints.</source>
        <translation>★★ bis zum {second}. Versuch, ★★★ bis zum {third}. Ohne Tipps.</translation>
    </message>
    <message>
        <source>★★ waste at most {second} shots, ★★★ at most {third}. No hints.</source>
        <translation>★★ bei höchstens {second}, ★★★ bei {third} verschenkten Schüssen. Ohne Tipps.</translation>
    </message>
    <message>
        <source>With a hint, a win earns one star.</source>
        <translation>Mit Tipp bringt ein Sieg einen Stern.</translation>
    </message>
    <message>
        <source>Shots wasted, by the odds: {shots}.</source>
        <translation>Verschenkte Schüsse: {shots}.</translation>
    </message>
</context>
<context>
    <name>VoyageScreen</name>
    <message>
        <source>{name} salutes you!</source>
        <translation>{name} gratuliert dir!</translation>
    </message>
    <message>
        <source>The voyage is complete!</source>
        <translation>Die Reise ist geschafft!</translation>
    </message>
    <message>
        <source>New colours for your ships!</source>
        <translation>Neue Farben für deine Schiffe!</translation>
    </message>
    <message>
        <source>Making a puzzle…</source>
        <translation>Rätsel entsteht…</translation>
    </message>
    <message>
        <source>Not open yet</source>
        <translation>Noch gesperrt</translation>
    </message>
    <message>
        <source>Win the stop before it to open it.</source>
        <translation>Gewinne erst die Etappe davor.</translation>
    </message>
    <message>
        <source>CONTINUE</source>
        <translation>WEITER</translation>
    </message>
    <message>
        <source>PLAY</source>
        <translation>SPIELEN</translation>
    </message>
    <message>
        <source>Sail on</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Change your ships&apos; colours</source>
        <translation>Schiffsfarben ändern</translation>
    </message>
    <message numerus="yes">
        <source>%n more star(s) for new colours</source>
        <translation>
            <numerusform>Neue Farben: noch %n Stern</numerusform>
            <numerusform>Neue Farben: noch %n Sterne</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Waiting</name>
    <message>
        <source>Waiting for your friend</source>
        <translation>Warten auf den Freund</translation>
    </message>
    <message>
        <source>The game is saved, and goes on by itself when you are both back in it.</source>
        <translation>Das Spiel ist gespeichert und geht weiter, sobald ihr beide zurück seid.</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>Waiting for {name}</source>
        <translation>Warten auf {name}</translation>
    </message>
    <message>
        <source>{name}&apos;s game and yours no longer agree, so the battle cannot go on. That happens when one of them could not be saved, or came back from a backup.</source>
        <translation>Dein Spiel und das von {name} passen nicht mehr zusammen, der Kampf kann nicht weitergehen. Wohl wurde eins nicht gespeichert oder aus einer Sicherung geladen.</translation>
    </message>
    <message>
        <source>The games differ</source>
        <translation>Spiele weichen ab</translation>
    </message>
    <message>
        <source>End the game</source>
        <translation>Spiel beenden</translation>
    </message>
    <message>
        <source>Your friend has left</source>
        <translation>Dein Freund ist weg</translation>
    </message>
    <message>
        <source>If your friend does not come, ask whether they have left it for good.</source>
        <translation>Kommt dein Freund nicht, frag ihn, ob er ganz aufgehört hat.</translation>
    </message>
    <message>
        <source>New code</source>
        <translation>Neuer Code</translation>
    </message>
    <message>
        <source>Type a code</source>
        <translation>Code eingeben</translation>
    </message>
    <message>
        <source>The battle is over. {name} has yet to show their fleet, so that it can be checked.</source>
        <translation>Der Kampf ist vorbei. {name} muss die Flotte noch zur Prüfung zeigen.</translation>
    </message>
    <message>
        <source>{name} has yet to accept the rematch.</source>
        <translation>{name} muss die Revanche noch annehmen.</translation>
    </message>
    <message>
        <source>Leave for good: no loss</source>
        <translation>Aufhören: keine Niederlage</translation>
    </message>
    <message>
        <source>Leave for good: a loss</source>
        <translation>Aufhören: Niederlage</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>Leave this game for good?</source>
        <translation>Spiel endgültig verlassen?</translation>
    </message>
</context>
<context>
    <name>WeaponButton</name>
    <message>
        <source>used</source>
        <translation>verbraucht</translation>
    </message>
    <message>
        <source>lost with its ship</source>
        <translation>mit dem Schiff gesunken</translation>
    </message>
    <message>
        <source>its ship is hit</source>
        <translation>ihr Schiff ist getroffen</translation>
    </message>
</context>
<context>
    <name>Weapons</name>
    <message>
        <source>Air strike</source>
        <translation>Luftangriff</translation>
    </message>
    <message>
        <source>Broadside</source>
        <translation>Breitseite</translation>
    </message>
    <message>
        <source>Depth charges</source>
        <translation>Wasserbomben</translation>
    </message>
    <message>
        <source>Torpedo</source>
        <translation>Torpedo</translation>
    </message>
    <message>
        <source>Sonar</source>
        <translation>Sonar</translation>
    </message>
    <message>
        <source>Planes bomb an X of five squares.</source>
        <translation>Flieger treffen ein X aus fünf Feldern.</translation>
    </message>
    <message>
        <source>The guns fire at nine squares at once.</source>
        <translation>Kanonen feuern auf neun Felder.</translation>
    </message>
    <message>
        <source>Three charges in a line. Press again to turn them.</source>
        <translation>Drei Bomben in Reihe. Nochmal drücken dreht sie.</translation>
    </message>
    <message>
        <source>It runs until it hits a ship. Press again to turn it.</source>
        <translation>Läuft bis zum Treffer. Nochmal drücken dreht ihn.</translation>
    </message>
    <message>
        <source>Sonar counts the ship squares among nine.</source>
        <translation>Zählt Schiffsteile in neun Feldern.</translation>
    </message>
    <message>
        <source>{weapon} at {square}</source>
        <translation>{weapon} auf {square}</translation>
    </message>
    <message>
        <source>{weapon} from {square} to the right</source>
        <translation>{weapon} von {square} nach rechts</translation>
    </message>
    <message>
        <source>{weapon} from {square} down</source>
        <translation>{weapon} von {square} nach unten</translation>
    </message>
    <message>
        <source>{weapon} from {square} to the left</source>
        <translation>{weapon} von {square} nach links</translation>
    </message>
    <message>
        <source>{weapon} from {square} up</source>
        <translation>{weapon} von {square} nach oben</translation>
    </message>
    <message numerus="yes">
        <source>%n ship square(s)</source>
        <translation>
            <numerusform>%n Schiffsfeld</numerusform>
            <numerusform>%n Schiffsfelder</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n keg(s)</source>
        <translation>
            <numerusform>%n Fass</numerusform>
            <numerusform>%n Fässer</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>Carrier</source>
        <translation>Träger</translation>
    </message>
    <message>
        <source>Battleship</source>
        <translation>Schlachtschiff</translation>
    </message>
    <message>
        <source>Cruiser</source>
        <translation>Kreuzer</translation>
    </message>
    <message>
        <source>Submarine</source>
        <translation>U-Boot</translation>
    </message>
    <message>
        <source>Destroyer</source>
        <translation>Zerstörer</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>Boot</translation>
    </message>
    <message>
        <source>Friend here</source>
        <translation>Freund hier</translation>
    </message>
    <message>
        <source>Friend online</source>
        <translation>Freund online</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Crazy</source>
        <translation>Irre</translation>
    </message>
    <message>
        <source>Admiral</source>
        <translation>Admiral</translation>
    </message>
    <message>
        <source>Sea Battle</source>
        <translation>Schiffe versenken</translation>
    </message>
    <message>
        <source>{sentence}.</source>
        <translation>{sentence}.</translation>
    </message>
    <message>
        <source>{label}: {text}</source>
        <translation>{label}: {text}</translation>
    </message>
    <message>
        <source>{items}, {next}</source>
        <translation>{items}, {next}</translation>
    </message>
    <message>
        <source>Dreadnought</source>
        <translation>Panzerschiff</translation>
    </message>
    <message>
        <source>Daily challenge</source>
        <translation>Tagesaufgabe</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Voyage</source>
        <translation>Reise</translation>
    </message>
    <message>
        <source>Sure sinking</source>
        <translation>Endspiel</translation>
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
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Five ships</source>
        <translation>Fünf Schiffe</translation>
    </message>
    <message>
        <source>Salvo</source>
        <translation>Salve</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Blitz</translation>
    </message>
    <message>
        <source>Arsenal</source>
        <translation>Arsenal</translation>
    </message>
    <message>
        <source>House rules {size} × {size}</source>
        <translation>Hausregeln {size} × {size}</translation>
    </message>
    <message>
        <source>Ten ships that never touch. A hit earns another shot.</source>
        <translation>Zehn Schiffe mit Abstand. Wer trifft, darf nochmal.</translation>
    </message>
    <message>
        <source>Five ships that may touch. One shot a turn.</source>
        <translation>Fünf Schiffe, Berühren erlaubt. Ein Schuss pro Zug.</translation>
    </message>
    <message>
        <source>Five ships, each with a weapon. Misses earn the powder.</source>
        <translation>Fünf Schiffe mit je einer Waffe. Fehlschüsse bringen Pulver.</translation>
    </message>
    <message>
        <source>{size} × {size}, ships of {lengths} that may touch.</source>
        <translation>{size} × {size}, Schiffslängen {lengths}, Berühren erlaubt.</translation>
    </message>
    <message>
        <source>{size} × {size}, ships of {lengths} that never touch.</source>
        <translation>{size} × {size}, Schiffslängen {lengths}, mit Abstand.</translation>
    </message>
    <message>
        <source>The sea has land.</source>
        <translation>Im Meer gibt es Land.</translation>
    </message>
    <message>
        <source>One shot a turn.</source>
        <translation>Ein Schuss pro Zug.</translation>
    </message>
    <message>
        <source>A hit earns another shot.</source>
        <translation>Wer trifft, darf nochmal.</translation>
    </message>
    <message>
        <source>A shot for each ship afloat, all at once.</source>
        <translation>Ein Schuss je Schiff, alle zugleich.</translation>
    </message>
    <message>
        <source>One shot a turn, or a ship&apos;s weapon.</source>
        <translation>Pro Zug ein Schuss oder eine Waffe.</translation>
    </message>
    <message>
        <source>Azure</source>
        <translation>Azur</translation>
    </message>
    <message>
        <source>Coral</source>
        <translation>Koralle</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>Violett</translation>
    </message>
    <message>
        <source>Amber</source>
        <translation>Bernstein</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>Türkis</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>Slate</source>
        <translation>Grau</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Computer</translation>
    </message>
    <message numerus="yes">
        <source>Head start: %n extra turn(s)</source>
        <translation>
            <numerusform>Vorsprung: %n Extrazug</numerusform>
            <numerusform>Vorsprung: %n Extrazüge</numerusform>
        </translation>
    </message>
    <message>
        <source>Your friend</source>
        <translation>Dein Freund</translation>
    </message>
    <message>
        <source>{name} has left.</source>
        <translation>{name} ist gegangen.</translation>
    </message>
    <message>
        <source>{name} is ready</source>
        <translation>{name} ist bereit</translation>
    </message>
    <message>
        <source>Your sea</source>
        <translation>Dein Meer</translation>
    </message>
    <message>
        <source>Enemy&apos;s sea</source>
        <translation>Gegnermeer</translation>
    </message>
    <message>
        <source>{name}&apos;s sea</source>
        <translation>Meer von {name}</translation>
    </message>
    <message>
        <source>not fired at</source>
        <translation>nicht beschossen</translation>
    </message>
    <message>
        <source>miss</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>clear</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>hit</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>sunk</source>
        <translation>versenkt</translation>
    </message>
    <message>
        <source>land</source>
        <translation>Land</translation>
    </message>
    <message>
        <source>sank the {ship}</source>
        <translation>{ship} versenkt</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}&#xa0;%</translation>
    </message>
    <message>
        <source>Foul play</source>
        <translation>Geschummelt</translation>
    </message>
    <message>
        <source>Unverified</source>
        <translation>Ungeprüft</translation>
    </message>
    <message>
        <source>{name} won</source>
        <translation>{name} gewinnt</translation>
    </message>
    <message>
        <source>You won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Place your fleet</source>
        <translation>Flotte aufstellen</translation>
    </message>
    <message>
        <source>Friend is placing</source>
        <translation>Freund stellt auf</translation>
    </message>
    <message>
        <source>Checking the fleets</source>
        <translation>Flottenprüfung</translation>
    </message>
    <message>
        <source>{name}&apos;s turn</source>
        <translation>{name} ist dran</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Du bist dran</translation>
    </message>
    <message>
        <source>Computer&apos;s turn</source>
        <translation>Computer ist dran</translation>
    </message>
    <message>
        <source>Friend&apos;s turn</source>
        <translation>Freund ist dran</translation>
    </message>
    <message>
        <source>{name} is placing</source>
        <translation>{name} stellt auf</translation>
    </message>
    <message>
        <source>Afloat: {ships}</source>
        <translation>Noch da: {ships}</translation>
    </message>
</context>
<context>
    <name>_Row</name>
    <message>
        <source>shot {number}</source>
        <translation>Schuss {number}</translation>
    </message>
</context>
</TS>
