<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>About</name>
    <message>
        <source>About Sea Battle</source>
        <translation>Acerca de Batalla naval</translation>
    </message>
    <message>
        <source>Sea Battle</source>
        <translation>Batalla naval</translation>
    </message>
    <message>
        <source>The game of the school notebook. The computer sees only what you would see in its seat.</source>
        <translation>El juego del cuaderno escolar. La máquina solo ve lo que tú verías en su lugar.</translation>
    </message>
    <message>
        <source>Built with Python, Qt (under the LGPL, version 3), NumPy, SQLAlchemy and miniaudio.</source>
        <translation>Hecho con Python, Qt (bajo la LGPL, versión 3), NumPy, SQLAlchemy y miniaudio.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>AboutDialog</name>
    <message>
        <source>Version {number}</source>
        <translation>Versión {number}</translation>
    </message>
</context>
<context>
    <name>Actions</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Juego</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;New game…</source>
        <translation>&amp;Nueva partida…</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausa</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
    <message>
        <source>&amp;Resign…</source>
        <translation>&amp;Rendirse…</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Rendirse</translation>
    </message>
    <message>
        <source>Say to your &amp;friend…</source>
        <translation>Decir a tu a&amp;migo…</translation>
    </message>
    <message>
        <source>Say to your friend</source>
        <translation>Decir a tu amigo</translation>
    </message>
    <message>
        <source>Resu&amp;lts</source>
        <translation>Resu&amp;ltados</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Re&amp;view</source>
        <translation>Repa&amp;so</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Repaso</translation>
    </message>
    <message>
        <source>S&amp;ave the record…</source>
        <translation>&amp;Guardar el registro…</translation>
    </message>
    <message>
        <source>Cop&amp;y the record</source>
        <translation>&amp;Copiar el registro</translation>
    </message>
    <message>
        <source>Copy or save the record</source>
        <translation>Copiar o guardar el registro</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>Pis&amp;ta</translation>
    </message>
    <message>
        <source>V&amp;oyage</source>
        <translation>&amp;Viaje</translation>
    </message>
    <message>
        <source>Fr&amp;iends</source>
        <translation>&amp;Amigos</translation>
    </message>
    <message>
        <source>&amp;Unfinished games</source>
        <translation>Partidas sin aca&amp;bar</translation>
    </message>
    <message>
        <source>&amp;Options…</source>
        <translation>&amp;Opciones…</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>Pre&amp;ferencias…</translation>
    </message>
    <message>
        <source>E&amp;xit</source>
        <translation>Sal&amp;ir</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>Sal&amp;ir</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Al azar</translation>
    </message>
    <message>
        <source>Last fleet</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vaciar</translation>
    </message>
    <message>
        <source>R&amp;edo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>Open a recor&amp;d or puzzle…</source>
        <translation>Abrir &amp;un registro o enigma…</translation>
    </message>
    <message>
        <source>S&amp;ave the puzzle…</source>
        <translation>&amp;Guardar el enigma…</translation>
    </message>
    <message>
        <source>Cop&amp;y the puzzle</source>
        <translation>&amp;Copiar el enigma</translation>
    </message>
    <message>
        <source>P&amp;aste a record or puzzle</source>
        <translation>&amp;Pegar un registro o enigma</translation>
    </message>
    <message>
        <source>Hint: a win will earn no rating, streak or medal</source>
        <translation>Pista: ganar no dará puntos, racha ni medalla</translation>
    </message>
    <message>
        <source>Daily &amp;challenge</source>
        <translation>Reto &amp;diario</translation>
    </message>
    <message>
        <source>Pu&amp;zzles</source>
        <translation>&amp;Enigmas</translation>
    </message>
    <message>
        <source>Pla&amp;yers…</source>
        <translation>&amp;Jugadores…</translation>
    </message>
    <message>
        <source>Progress and &amp;statistics</source>
        <translation>Progreso y estadísti&amp;cas</translation>
    </message>
    <message>
        <source>&amp;Turn the ship</source>
        <translation>&amp;Girar el barco</translation>
    </message>
    <message>
        <source>&amp;Random fleet</source>
        <translation>Flota al &amp;azar</translation>
    </message>
    <message>
        <source>&amp;Last game&apos;s fleet</source>
        <translation>Flota an&amp;terior</translation>
    </message>
    <message>
        <source>&amp;Clear the sea</source>
        <translation>&amp;Vaciar el mar</translation>
    </message>
    <message>
        <source>&amp;Fight</source>
        <translation>Luc&amp;har</translation>
    </message>
    <message>
        <source>FIGHT</source>
        <translation>LUCHAR</translation>
    </message>
    <message>
        <source>F&amp;ire the salvo</source>
        <translation>Lan&amp;zar la salva</translation>
    </message>
    <message>
        <source>FIRE</source>
        <translation>FUEGO</translation>
    </message>
    <message>
        <source>Pe&amp;ncil</source>
        <translation>Láp&amp;iz</translation>
    </message>
    <message>
        <source>Pencil: mark squares as water</source>
        <translation>Lápiz: marca casillas como agua</translation>
    </message>
    <message>
        <source>&amp;Log of shots</source>
        <translation>&amp;Lista de tiros</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>&amp;Sonido</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Pantalla completa</translation>
    </message>
    <message>
        <source>&amp;Rules and strategy</source>
        <translation>&amp;Reglas y estrategia</translation>
    </message>
    <message>
        <source>&amp;About Sea Battle</source>
        <translation>&amp;Acerca de Batalla naval</translation>
    </message>
</context>
<context>
    <name>Admiral</name>
    <message>
        <source>your ships</source>
        <translation>tus barcos</translation>
    </message>
    <message>
        <source>your {length}-square ships</source>
        <translation>tus barcos de tamaño {length}</translation>
    </message>
    <message>
        <source>I have learned to look for {ships} in the corners.</source>
        <translation>He aprendido a buscar {ships} en las esquinas.</translation>
    </message>
    <message>
        <source>I have learned to look for {ships} at the edge.</source>
        <translation>He aprendido a buscar {ships} en el borde.</translation>
    </message>
    <message>
        <source>I have learned to look for {ships} away from the edge.</source>
        <translation>He aprendido a buscar {ships} lejos del borde.</translation>
    </message>
    <message>
        <source>I have learned to expect {ships} to lie horizontally.</source>
        <translation>He aprendido que sueles poner {ships} en horizontal.</translation>
    </message>
    <message>
        <source>I have learned to expect {ships} to lie vertically.</source>
        <translation>He aprendido que sueles poner {ships} en vertical.</translation>
    </message>
    <message>
        <source>I have learned to look for {ships} where they lay before.</source>
        <translation>He aprendido a buscar {ships} donde ya estuvieron.</translation>
    </message>
    <message>
        <source>You fire early at {square}, so I hide there less often.</source>
        <translation>Disparas pronto a {square}, así que me escondo menos ahí.</translation>
    </message>
    <message>
        <source>I know nothing of your habits yet.</source>
        <translation>Aún no conozco tus costumbres.</translation>
    </message>
    <message numerus="yes">
        <source>I remember %n of your fleets, and see no clear habit yet.</source>
        <translation>
            <numerusform>Recuerdo %n flota tuya y aún no veo una costumbre clara.</numerusform>
            <numerusform>Recuerdo %n flotas tuyas y aún no veo una costumbre clara.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Advice</name>
    <message>
        <source>So close: you sank all but one ship.</source>
        <translation>Por poco: solo te faltó un barco.</translation>
    </message>
    <message>
        <source>You followed up every hit. Well done!</source>
        <translation>Fuiste tras cada barco tocado. ¡Muy bien!</translation>
    </message>
    <message numerus="yes">
        <source>You found %n well-aimed shot(s).</source>
        <translation>
            <numerusform>Apuntaste bien %n tiro.</numerusform>
            <numerusform>Apuntaste bien %n tiros.</numerusform>
        </translation>
    </message>
    <message>
        <source>You were bold enough to open fire.</source>
        <translation>Te atreviste a abrir fuego.</translation>
    </message>
    <message>
        <source>Next time, skip the gaps that are too small for any ship.</source>
        <translation>La próxima vez, salta los huecos donde no cabe ningún barco.</translation>
    </message>
    <message>
        <source>Next time, fire next to a hit until that ship sinks.</source>
        <translation>La próxima vez, dispara junto al barco tocado hasta hundirlo.</translation>
    </message>
    <message>
        <source>Next time, picture how a whole ship could lie before you fire.</source>
        <translation>La próxima vez, imagina el barco entero antes de disparar.</translation>
    </message>
    <message>
        <source>Next time, search the widest open water first.</source>
        <translation>La próxima vez, busca primero en la zona más abierta.</translation>
    </message>
    <message>
        <source>Next time, try hiding your ships somewhere new.</source>
        <translation>La próxima vez, esconde tus barcos en otro lugar.</translation>
    </message>
</context>
<context>
    <name>Aim</name>
    <message>
        <source>Shot {number}</source>
        <translation>Tiro {number}</translation>
    </message>
    <message>
        <source>Waiting for the answer to {square}</source>
        <translation>Esperando la respuesta a {square}</translation>
    </message>
    <message>
        <source>Click or tap the enemy&apos;s sea to fire</source>
        <translation>Toca el mar enemigo para disparar</translation>
    </message>
    <message>
        <source>Arrows or a square&apos;s name aim, Enter fires</source>
        <translation>Apunta con flechas o nombre de casilla; Enter dispara</translation>
    </message>
</context>
<context>
    <name>AimingTool</name>
    <message>
        <source>Aim first, with the arrows or a square&apos;s name</source>
        <translation>Apunta primero, con flechas o nombre de casilla</translation>
    </message>
    <message>
        <source>There is no {name}: the sea runs from {first} to {last}</source>
        <translation>No existe {name}: el mar va de {first} a {last}</translation>
    </message>
</context>
<context>
    <name>Arsenal</name>
    <message>
        <source>The weapon is back in the rack</source>
        <translation>El arma vuelve a su lugar</translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s)</source>
        <translation>
            <numerusform>%n acierto</numerusform>
            <numerusform>%n aciertos</numerusform>
        </translation>
    </message>
    <message>
        <source>A miss earns a keg. Kegs pay for the weapons</source>
        <translation>Cada fallo da un barril para pagar armas</translation>
    </message>
    <message>
        <source>Arrows or a square&apos;s name aim, Enter fires. Keys 1 to 5 take a weapon, Esc puts it back</source>
        <translation>Apunta con flechas o nombre de casilla; Enter dispara. Del 1 al 5 eliges arma; Esc la guarda</translation>
    </message>
</context>
<context>
    <name>Badge</name>
    <message>
        <source>Change the player, the picture or the name</source>
        <translation>Cambiar de jugador, imagen o nombre</translation>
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
        <translation>Sigue jugando: se guardará en cuanto se pueda.</translation>
    </message>
    <message>
        <source>Something went wrong. Your saved game is safe. The details are in {path}</source>
        <translation>Algo salió mal. Tu partida guardada está a salvo. Los detalles están en {path}</translation>
    </message>
    <message>
        <source>The game cannot be saved: the disk is full.</source>
        <translation>No se puede guardar: el disco está lleno.</translation>
    </message>
    <message>
        <source>The game cannot be saved: its folder is read-only.</source>
        <translation>No se puede guardar: la carpeta es de solo lectura.</translation>
    </message>
    <message>
        <source>The game cannot be saved: {detail}.</source>
        <translation>No se puede guardar: {detail}.</translation>
    </message>
    <message>
        <source>Saving works again, and everything is saved.</source>
        <translation>Ya se puede guardar, y todo está guardado.</translation>
    </message>
    <message>
        <source>Your data is from a newer release of Sea Battle, and is left as it is. You can play without saving.</source>
        <translation>Tus datos son de una versión más nueva de Batalla naval y no se tocarán. Puedes jugar sin guardar.</translation>
    </message>
    <message>
        <source>Your data was damaged, so the latest good backup was restored. The damaged file is kept as {detail}</source>
        <translation>Tus datos estaban dañados y se restauró la última copia buena. El archivo dañado se conserva como {detail}</translation>
    </message>
    <message>
        <source>Your data was damaged and had no backup, so only what could still be read was carried over. The damaged file is kept as {detail}</source>
        <translation>Tus datos estaban dañados y no había copia: se recuperó solo lo que se pudo leer. El archivo dañado se conserva como {detail}</translation>
    </message>
    <message>
        <source>Your data was missing, so the latest good backup was restored.</source>
        <translation>Faltaban tus datos y se restauró la última copia buena.</translation>
    </message>
    <message>
        <source>The saved game was damaged and cannot be continued. Your statistics are whole. The game is kept as {detail}</source>
        <translation>La partida guardada está dañada y no puede continuar. Tus estadísticas están intactas. La partida se conserva como {detail}</translation>
    </message>
    <message>
        <source>Sea Battle made a mistake in using your data, which is unharmed: {detail}.</source>
        <translation>Batalla naval cometió un error al usar tus datos, que siguen intactos: {detail}.</translation>
    </message>
    <message>
        <source>The statistics were not reset: {detail}.</source>
        <translation>No se borraron las estadísticas: {detail}.</translation>
    </message>
    <message>
        <source>The player was not removed: {detail}.</source>
        <translation>No se eliminó el jugador: {detail}.</translation>
    </message>
</context>
<context>
    <name>BattleScreen</name>
    <message>
        <source>Your turn, shot {number}</source>
        <translation>Tu turno, tiro {number}</translation>
    </message>
    <message>
        <source>Log of shots</source>
        <translation>Lista de tiros</translation>
    </message>
    <message>
        <source>That is your own sea. Fire at the other one</source>
        <translation>Ese es tu mar. Dispara al otro</translation>
    </message>
    <message>
        <source>The pencil is on: a tap marks a square as water</source>
        <translation>Lápiz activo: al tocar, marcas agua</translation>
    </message>
</context>
<context>
    <name>Calendar</name>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>One hidden fleet and one puzzle a day, the same for everyone.</source>
        <translation>Una flota oculta y un enigma al día, iguales para todos.</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Reto</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Enigma</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Mes anterior</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Mes siguiente</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Días</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Repaso</translation>
    </message>
</context>
<context>
    <name>Career</name>
    <message>
        <source>Cadet</source>
        <translation>Cadete</translation>
    </message>
    <message>
        <source>Midshipman</source>
        <translation>Alférez</translation>
    </message>
    <message>
        <source>Lieutenant</source>
        <translation>Teniente</translation>
    </message>
    <message>
        <source>Commander</source>
        <translation>Comandante</translation>
    </message>
    <message>
        <source>Captain</source>
        <translation>Capitán</translation>
    </message>
    <message>
        <source>Commodore</source>
        <translation>Comodoro</translation>
    </message>
    <message>
        <source>Fleet admiral</source>
        <translation>Gran almirante</translation>
    </message>
    <message>
        <source>There is no higher rank</source>
        <translation>No hay rango más alto</translation>
    </message>
    <message>
        <source>Wins at {level} lead to {rank}</source>
        <translation>Gana en {level} para ser {rank}</translation>
    </message>
    <message>
        <source>New medal: {name}.</source>
        <translation>Nueva medalla: {name}.</translation>
    </message>
    <message>
        <source>New medals: {names}.</source>
        <translation>Nuevas medallas: {names}.</translation>
    </message>
    <message>
        <source>First victory</source>
        <translation>Primera victoria</translation>
    </message>
    <message>
        <source>Beat the computer.</source>
        <translation>Vence a la máquina.</translation>
    </message>
    <message>
        <source>Unsinkable</source>
        <translation>Insumergible</translation>
    </message>
    <message>
        <source>Win with no ship lost.</source>
        <translation>Gana sin perder barcos.</translation>
    </message>
    <message>
        <source>Last ship</source>
        <translation>Último barco</translation>
    </message>
    <message>
        <source>Win with one ship left.</source>
        <translation>Gana con un solo barco a flote.</translation>
    </message>
    <message>
        <source>Sharpshooter</source>
        <translation>Ojo de halcón</translation>
    </message>
    <message>
        <source>Five in a row</source>
        <translation>Cinco seguidas</translation>
    </message>
    <message>
        <source>Win five games running, from Normal up.</source>
        <translation>Gana cinco partidas seguidas, en Normal o más.</translation>
    </message>
    <message>
        <source>Flagship</source>
        <translation>Buque insignia</translation>
    </message>
    <message>
        <source>Beat the Admiral.</source>
        <translation>Vence al Almirante.</translation>
    </message>
    <message>
        <source>Clean sweep</source>
        <translation>Pleno</translation>
    </message>
    <message>
        <source>Beat all five levels.</source>
        <translation>Gana en los cinco niveles.</translation>
    </message>
    <message>
        <source>Navigator</source>
        <translation>Navegante</translation>
    </message>
    <message>
        <source>Win at Classic, Five ships, Salvo and Quick.</source>
        <translation>Gana en Clásico, Cinco barcos, Salva y Rápido.</translation>
    </message>
    <message>
        <source>Good company</source>
        <translation>Buena compañía</translation>
    </message>
    <message>
        <source>Play ten full games with friends.</source>
        <translation>Juega diez partidas enteras con amigos.</translation>
    </message>
    <message>
        <source>Play a hundred full games.</source>
        <translation>Juega cien partidas enteras.</translation>
    </message>
    <message>
        <source>Solve 25 of the game&apos;s puzzles, each with at most three hints.</source>
        <translation>Resuelve 25 enigmas del juego, con tres pistas o menos cada uno.</translation>
    </message>
    <message>
        <source>Old hand</source>
        <translation>Lobo de mar</translation>
    </message>
    <message numerus="yes">
        <source>%n more win(s) to {rank}</source>
        <translation>
            <numerusform>%n victoria más para {rank}</numerusform>
            <numerusform>%n victorias más para {rank}</numerusform>
        </translation>
    </message>
    <message>
        <source>Win with half of your shots on target, in any rules but Arsenal.</source>
        <translation>Gana acertando la mitad de tus tiros, salvo en Arsenal.</translation>
    </message>
    <message>
        <source>Under par</source>
        <translation>Bajo par</translation>
    </message>
    <message>
        <source>Beat par in a daily challenge.</source>
        <translation>Baja del par en un reto diario.</translation>
    </message>
    <message>
        <source>Week at sea</source>
        <translation>Semana a bordo</translation>
    </message>
    <message>
        <source>Finish the daily challenge seven days running.</source>
        <translation>Termina el reto diario siete días seguidos.</translation>
    </message>
    <message>
        <source>Clear head</source>
        <translation>Mente clara</translation>
    </message>
    <message>
        <source>Solve a hard puzzle with no hint.</source>
        <translation>Resuelve un enigma difícil sin pistas.</translation>
    </message>
    <message>
        <source>Chart maker</source>
        <translation>Cartógrafo</translation>
    </message>
    <message>
        <source>Your rank was {before}, and is now {now}. Wins against a level now lift a rating only to the top of that level&apos;s rank, and the highest ranks take more games. All your games are kept.</source>
        <translation>Tu rango era {before} y ahora es {now}. Ahora, ganar en un nivel solo te sube hasta el tope del rango de ese nivel, y los rangos más altos piden más partidas. Todas tus partidas se conservan.</translation>
    </message>
</context>
<context>
    <name>Cause</name>
    <message>
        <source>{text} is not a square: write a letter and a number, such as B7</source>
        <translation>{text} no es una casilla: escribe una letra y un número, como B7</translation>
    </message>
    <message>
        <source>{text} has the Cyrillic letter {letter}: columns are Latin letters, A to {last}</source>
        <translation>{text} tiene la letra cirílica {letter}: las columnas son letras latinas, de A a {last}</translation>
    </message>
    <message>
        <source>{name} is off the sea, which runs from A1 to {last}</source>
        <translation>{name} queda fuera del mar, que va de A1 a {last}</translation>
    </message>
    <message>
        <source>row {row}, column {column} is off the sea: both run from 0 to {last}</source>
        <translation>la fila {row}, columna {column}, queda fuera del mar: ambas van de 0 a {last}</translation>
    </message>
    <message>
        <source>{place} is off the sea</source>
        <translation>{place} queda fuera del mar</translation>
    </message>
    <message>
        <source>{place} is on land</source>
        <translation>{place} está en tierra</translation>
    </message>
    <message>
        <source>{text} is not a ship: write its two ends, such as A1-D1</source>
        <translation>{text} no es un barco: escribe sus dos extremos, como A1-D1</translation>
    </message>
    <message>
        <source>a ship has at least one square, not {length}</source>
        <translation>un barco tiene al menos una casilla, no {length}</translation>
    </message>
    <message>
        <source>{start}-{end} is not straight: a ship lies across or down</source>
        <translation>{start}-{end} no es recto: un barco va en horizontal o en vertical</translation>
    </message>
    <message>
        <source>a ship of {length} squares from {start} runs off the sea</source>
        <translation>un barco de {length} casillas desde {start} se sale del mar</translation>
    </message>
    <message>
        <source>{first} and {second} overlap at {square}</source>
        <translation>{first} y {second} se superponen en {square}</translation>
    </message>
    <message>
        <source>{first} and {second} touch, which these rules forbid, corners too</source>
        <translation>{first} y {second} se tocan, y estas reglas lo prohíben, incluso en las esquinas</translation>
    </message>
    <message>
        <source>a fleet is written in at most {limit} characters, not {length}</source>
        <translation>una flota se escribe con {limit} caracteres como máximo, no {length}</translation>
    </message>
    <message>
        <source>the ships&apos; names and lengths must follow the rules, in their order</source>
        <translation>los nombres y tamaños de los barcos deben seguir las reglas, en su orden</translation>
    </message>
    <message>
        <source>wrong ships: the fleet has {faults}</source>
        <translation>barcos incorrectos: la flota tiene {faults}</translation>
    </message>
    <message>
        <source>{given} of length {length} where the rules need {needed}</source>
        <translation>{given} de tamaño {length} cuando las reglas piden {needed}</translation>
    </message>
    <message>
        <source>{first}, and {second}</source>
        <translation>{first}, y {second}</translation>
    </message>
    <message>
        <source>{text} is not a shot: write a square, then miss, hit or sunk</source>
        <translation>{text} no es un tiro: escribe una casilla y luego miss, hit o sunk</translation>
    </message>
    <message>
        <source>{square}: a sinking, and only a sinking, gives a ship</source>
        <translation>{square}: el barco se indica siempre que se hunde, y solo entonces</translation>
    </message>
    <message>
        <source>{square} has already been fired at</source>
        <translation>ya se disparó a {square}</translation>
    </message>
    <message>
        <source>{square} cannot be fired at: every ship is already sunk</source>
        <translation>no se puede disparar a {square}: todos los barcos están hundidos</translation>
    </message>
    <message>
        <source>the battle is over</source>
        <translation>la batalla terminó</translation>
    </message>
    <message>
        <source>{shot}: no such ship is afloat</source>
        <translation>{shot}: no hay un barco así a flote</translation>
    </message>
    <message>
        <source>{shot}: a ship sinks on the shot that hits its last square</source>
        <translation>{shot}: un barco se hunde con el tiro que da en su última casilla</translation>
    </message>
    <message>
        <source>{shot}: it would touch another ship</source>
        <translation>{shot}: tocaría otro barco</translation>
    </message>
    <message>
        <source>&apos;{claimed}&apos; is wrong: the fleet answers &apos;{answer}&apos;</source>
        <translation>&apos;{claimed}&apos; es incorrecto: la flota responde &apos;{answer}&apos;</translation>
    </message>
    <message>
        <source>the fleet and the chart follow different rules</source>
        <translation>la flota y el mapa siguen reglas distintas</translation>
    </message>
    <message>
        <source>a head start is a side and 1 to {limit} turns, such as &apos;second 3&apos;</source>
        <translation>una ventaja es un bando y de 1 a {limit} turnos, como &apos;second 3&apos;</translation>
    </message>
    <message>
        <source>this salvo is {due} different squares, not &apos;{given}&apos;</source>
        <translation>esta salva es de {due} casillas distintas, no &apos;{given}&apos;</translation>
    </message>
    <message>
        <source>{square} is marked as clear: no ship can lie there</source>
        <translation>{square} está marcada como vacía: ahí no puede haber barco</translation>
    </message>
    <message>
        <source>no fleet of this position fits the chart</source>
        <translation>ninguna flota de esta posición encaja en el mapa</translation>
    </message>
    <message>
        <source>{square} is not the next square of a salvo or a weapon</source>
        <translation>{square} no es la siguiente casilla de una salva o un arma</translation>
    </message>
    <message>
        <source>these rules have no weapons</source>
        <translation>estas reglas no tienen armas</translation>
    </message>
    <message>
        <source>this weapon has been used, and it works only once</source>
        <translation>esta arma ya se usó, y solo sirve una vez</translation>
    </message>
    <message>
        <source>this weapon went down with its ship</source>
        <translation>esta arma se hundió con su barco</translation>
    </message>
    <message>
        <source>too few kegs: {kegs} of the {price} that this weapon costs. Each miss earns one</source>
        <translation>faltan barriles: tienes {kegs} y esta arma cuesta {price}. Cada fallo da uno</translation>
    </message>
    <message>
        <source>this aim covers no open square</source>
        <translation>ahí no hay ninguna casilla libre</translation>
    </message>
    <message>
        <source>{text} is not an aim: write it like &apos;{example}&apos;</source>
        <translation>{text} no es un objetivo: escríbelo como &apos;{example}&apos;</translation>
    </message>
    <message>
        <source>depth charges fall on three squares of a row or a column</source>
        <translation>las cargas caen en tres casillas de una fila o columna</translation>
    </message>
    <message>
        <source>a torpedo enters at the first water of its row or column</source>
        <translation>un torpedo entra por la primera casilla de agua de su fila o columna</translation>
    </message>
    <message>
        <source>the turn before has not been answered in full</source>
        <translation>falta parte de la respuesta al turno anterior</translation>
    </message>
    <message>
        <source>the sonar&apos;s count does not agree with the other answers</source>
        <translation>la cuenta del sonar no coincide con las demás respuestas</translation>
    </message>
    <message>
        <source>weapons need the five ships of 5, 4, 3, 3 and 2 squares</source>
        <translation>las armas requieren los cinco barcos de 5, 4, 3, 3 y 2 casillas</translation>
    </message>
    <message>
        <source>{text} is not a rule: write {names}, or rules such as &apos;{example}&apos;</source>
        <translation>{text} no es una regla: escribe {names}, o reglas como &apos;{example}&apos;</translation>
    </message>
    <message>
        <source>the rules lack &apos;{name}=&apos;</source>
        <translation>a las reglas les falta &apos;{name}=&apos;</translation>
    </message>
    <message>
        <source>the rules give &apos;{name}=&apos; twice</source>
        <translation>las reglas repiten &apos;{name}=&apos;</translation>
    </message>
    <message>
        <source>rules are written in at most {limit} characters</source>
        <translation>las reglas se escriben con {limit} caracteres como máximo</translation>
    </message>
    <message>
        <source>a sea has from {least} to {most} squares a side, not {text}</source>
        <translation>un mar tiene de {least} a {most} casillas de lado, no {text}</translation>
    </message>
    <message>
        <source>a fleet has from 1 to {most} ships, not {count}</source>
        <translation>una flota tiene de 1 a {most} barcos, no {count}</translation>
    </message>
    <message>
        <source>a ship has from 1 to {most} squares, not {text}</source>
        <translation>un barco tiene de 1 a {most} casillas, no {text}</translation>
    </message>
    <message>
        <source>this fleet cannot fit on a sea of {size} × {size}</source>
        <translation>esta flota no cabe en un mar de {size} × {size}</translation>
    </message>
    <message>
        <source>this fleet leaves a sea of {size} × {size} too crowded to lay out quickly</source>
        <translation>esta flota llena demasiado un mar de {size} × {size} para colocarla rápido</translation>
    </message>
    <message>
        <source>line {number}: {cause}</source>
        <translation>línea {number}: {cause}</translation>
    </message>
    <message>
        <source>a record is at most {limit} KiB</source>
        <translation>un registro ocupa como máximo {limit} KiB</translation>
    </message>
    <message>
        <source>a record begins with &apos;{title}&apos;</source>
        <translation>un registro empieza por &apos;{title}&apos;</translation>
    </message>
    <message>
        <source>expected &apos;{name}:&apos; here</source>
        <translation>aquí se esperaba &apos;{name}:&apos;</translation>
    </message>
    <message>
        <source>{text} is not one of {choices}</source>
        <translation>{text} no está entre {choices}</translation>
    </message>
    <message>
        <source>the record ends before the battle does</source>
        <translation>el registro acaba antes que la batalla</translation>
    </message>
    <message>
        <source>the record of another game begins here: open one at a time</source>
        <translation>aquí empieza el registro de otra partida: ábrelos de uno en uno</translation>
    </message>
    <message>
        <source>{text} is not a date: write the year, the month and the day</source>
        <translation>{text} no es una fecha: escribe el año, el mes y el día</translation>
    </message>
    <message>
        <source>the shots give another result: &apos;{result}&apos;</source>
        <translation>los tiros dan otro resultado: &apos;{result}&apos;</translation>
    </message>
    <message>
        <source>a puzzle begins with &apos;{title}&apos;</source>
        <translation>un enigma empieza por &apos;{title}&apos;</translation>
    </message>
    <message>
        <source>this is not a puzzle&apos;s text, a puzz.link address or a Boats game ID</source>
        <translation>esto no es el texto de un enigma, una dirección de puzz.link ni un ID de Boats</translation>
    </message>
    <message>
        <source>this puzzle from {source} is cut short or damaged: copy it again</source>
        <translation>este enigma de {source} está incompleto o dañado: cópialo otra vez</translation>
    </message>
    <message>
        <source>it has bent ships, and only straight ones can be played</source>
        <translation>tiene barcos doblados, y solo se juega con barcos rectos</translation>
    </message>
    <message>
        <source>this is a random seed of Boats: copy the game ID instead</source>
        <translation>esto es una semilla de Boats: copia el ID de la partida</translation>
    </message>
    <message>
        <source>there are several puzzles here: open one at a time</source>
        <translation>aquí hay varios enigmas: ábrelos de uno en uno</translation>
    </message>
    <message>
        <source>a puzzle is at most {limit} KiB</source>
        <translation>un enigma ocupa como máximo {limit} KiB</translation>
    </message>
    <message>
        <source>another puzzle begins here: open one at a time</source>
        <translation>aquí empieza otro enigma: ábrelos de uno en uno</translation>
    </message>
    <message>
        <source>&apos;{name}:&apos; is given twice</source>
        <translation>&apos;{name}:&apos; está repetido</translation>
    </message>
    <message>
        <source>{text} is not a count: write a number from 0 to {most}, or ? if it is hidden</source>
        <translation>{text} no sirve: escribe un número de 0 a {most}, o ? si está oculto</translation>
    </message>
    <message>
        <source>&apos;{name}:&apos; needs {size} counts, not {given}</source>
        <translation>&apos;{name}:&apos; necesita {size} números, no {given}</translation>
    </message>
    <message>
        <source>the counts of &apos;{name}:&apos; add up to {given}, but the fleet has {needed} squares</source>
        <translation>los números de &apos;{name}:&apos; suman {given}, pero la flota tiene {needed} casillas</translation>
    </message>
    <message>
        <source>{text} is not a given: write a square, then one of {choices}</source>
        <translation>{text} no es un dato: escribe una casilla y luego una de estas palabras: {choices}</translation>
    </message>
    <message>
        <source>no ship of the fleet can lie as &apos;{given}&apos; says</source>
        <translation>ningún barco de la flota puede estar como dice &apos;{given}&apos;</translation>
    </message>
    <message>
        <source>the givens &apos;{first}&apos; and &apos;{second}&apos; contradict each other</source>
        <translation>los datos &apos;{first}&apos; y &apos;{second}&apos; se contradicen</translation>
    </message>
    <message>
        <source>a puzzle needs rules under which ships never touch</source>
        <translation>un enigma necesita reglas en las que los barcos no se toquen</translation>
    </message>
    <message>
        <source>it has no solution</source>
        <translation>no tiene solución</translation>
    </message>
    <message>
        <source>it has no solution, since &apos;{given}&apos; does not go with the counts</source>
        <translation>no tiene solución, pues &apos;{given}&apos; no cuadra con los números</translation>
    </message>
    <message>
        <source>it has several solutions: {square} is a ship in one, and water in another</source>
        <translation>tiene varias soluciones: {square} es barco en una y agua en otra</translation>
    </message>
    <message>
        <source>these rules give no puzzle of the grade &apos;{grade}&apos;</source>
        <translation>estas reglas no dan enigmas de nivel &apos;{grade}&apos;</translation>
    </message>
    <message>
        <source>{name} must be a whole number, not {value}</source>
        <translation>{name} debe ser un número entero, no {value}</translation>
    </message>
    <message>
        <source>{name} must be a {kind}, not {value}</source>
        <translation>{name} debe ser de tipo {kind}, no {value}</translation>
    </message>
    <message>
        <source>a sea has from 1 to {limit} squares a side, not {size}</source>
        <translation>un mar tiene de 1 a {limit} casillas de lado, no {size}</translation>
    </message>
    <message>
        <source>a chart begins with no shots, and takes each with after()</source>
        <translation>un mapa empieza sin tiros y recibe cada uno con after()</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>Continues the line of hits</source>
        <translation>Sigue la línea de aciertos</translation>
    </message>
    <message>
        <source>The likeliest side of the hit</source>
        <translation>El lado más probable del acierto</translation>
    </message>
    <message>
        <source>A ship must be here</source>
        <translation>Aquí tiene que haber un barco</translation>
    </message>
    <message>
        <source>Only the {ship} fits here</source>
        <translation>Aquí solo cabe el {ship}</translation>
    </message>
    <message>
        <source>This opponent likes to hide here</source>
        <translation>Este rival suele esconderse aquí</translation>
    </message>
    <message>
        <source>Open water, with room for the {ship}</source>
        <translation>Mar abierto, donde cabe el {ship}</translation>
    </message>
    <message>
        <source>Try this: {aim}. It is worth its kegs now.</source>
        <translation>Prueba esto: {aim}. Ahora vale sus barriles.</translation>
    </message>
    <message>
        <source>Try {square}: it continues the line of hits.</source>
        <translation>Prueba {square}: sigue la línea de aciertos.</translation>
    </message>
    <message>
        <source>Try {square}: it is the likeliest side of the hit.</source>
        <translation>Prueba {square}: es el lado más probable.</translation>
    </message>
    <message>
        <source>Try {square}: a ship must be there.</source>
        <translation>Prueba {square}: tiene que haber un barco.</translation>
    </message>
    <message>
        <source>Try {square}: the {ship} could be hiding there.</source>
        <translation>Prueba {square}: ahí podría estar el {ship}.</translation>
    </message>
    <message>
        <source>Try {square}: this opponent likes to hide there.</source>
        <translation>Prueba {square}: este rival suele esconderse ahí.</translation>
    </message>
    <message>
        <source>Try {square}: there is room for the {ship}.</source>
        <translation>Prueba {square}: ahí cabe el {ship}.</translation>
    </message>
    <message>
        <source>With a hint, this stop earns one star. Ask again to get the hint.</source>
        <translation>Con pista, esta escala da una estrella. Pídela otra vez para verla.</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Óptimo</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Bueno</translation>
    </message>
    <message>
        <source>Weak</source>
        <translation>Flojo</translation>
    </message>
    <message>
        <source>Costliest</source>
        <translation>Peores</translation>
    </message>
    <message>
        <source>You fired no shot that can be judged.</source>
        <translation>Ningún tiro tuyo se puede evaluar.</translation>
    </message>
    <message>
        <source>{name} fired no shot that can be judged.</source>
        <translation>Ningún tiro de {name} se puede evaluar.</translation>
    </message>
    <message numerus="yes">
        <source>You gave away about %n shot(s).</source>
        <translation>
            <numerusform>Perdiste cerca de %n tiro.</numerusform>
            <numerusform>Perdiste unos %n tiros.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} gave away about %n shot(s).</source>
        <translation>
            <numerusform>{name} perdió cerca de %n tiro.</numerusform>
            <numerusform>{name} perdió unos %n tiros.</numerusform>
        </translation>
    </message>
    <message>
        <source>You gave away less than one shot.</source>
        <translation>Perdiste menos de un tiro.</translation>
    </message>
    <message>
        <source>{name} gave away less than one shot.</source>
        <translation>{name} perdió menos de un tiro.</translation>
    </message>
    <message>
        <source>You gave away no shots.</source>
        <translation>No perdiste ningún tiro.</translation>
    </message>
    <message>
        <source>{name} gave away no shots.</source>
        <translation>{name} no perdió ningún tiro.</translation>
    </message>
    <message>
        <source>Luck was kind.</source>
        <translation>Hubo suerte.</translation>
    </message>
    <message>
        <source>Luck was unkind.</source>
        <translation>Hubo mala suerte.</translation>
    </message>
    <message>
        <source>The coach is thinking…</source>
        <translation>El entrenador piensa…</translation>
    </message>
</context>
<context>
    <name>Comforts</name>
    <message>
        <source>None</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>Poca</translation>
    </message>
    <message>
        <source>Huge</source>
        <translation>Enorme</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Grande</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Tamaño de letra</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Alto contraste</translation>
    </message>
    <message>
        <source>Helping hand</source>
        <translation>Ayudante</translation>
    </message>
    <message>
        <source>Shows where no ship fits, and where to fire after a hit. Such games are not rated.</source>
        <translation>Muestra dónde no cabe un barco y dónde disparar tras acertar. La partida no puntúa.</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>Ventaja</translation>
    </message>
    <message>
        <source>Extra turns at the start. Such games are not rated.</source>
        <translation>Turnos extra al empezar. La partida no puntúa.</translation>
    </message>
</context>
<context>
    <name>Connection</name>
    <message>
        <source>Go on</source>
        <translation>Seguir</translation>
    </message>
</context>
<context>
    <name>Corner</name>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message numerus="yes">
        <source>%n shot(s)</source>
        <translation>
            <numerusform>%n tiro</numerusform>
            <numerusform>%n tiros</numerusform>
        </translation>
    </message>
    <message>
        <source>{shots}, par {par} ({over})</source>
        <translation>{shots}, par {par} ({over})</translation>
    </message>
    <message>
        <source>The Admiral is still working out the par.</source>
        <translation>El Almirante aún calcula el par.</translation>
    </message>
    <message numerus="yes">
        <source>%n shot(s) better than the Admiral!</source>
        <translation>
            <numerusform>¡%n tiro menos que el Almirante!</numerusform>
            <numerusform>¡%n tiros menos que el Almirante!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shot(s) more than the Admiral needs.</source>
        <translation>
            <numerusform>%n tiro más que el Almirante.</numerusform>
            <numerusform>%n tiros más que el Almirante.</numerusform>
        </translation>
    </message>
    <message>
        <source>Level with the Admiral.</source>
        <translation>Empate con el Almirante.</translation>
    </message>
    <message>
        <source>Sea Battle daily challenge {date}</source>
        <translation>Reto diario de Batalla naval {date}</translation>
    </message>
    <message>
        <source>practice</source>
        <translation>práctica</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n día seguido</numerusform>
            <numerusform>%n días seguidos</numerusform>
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
        <translation>{square} no está libre: elige otra</translation>
    </message>
    <message>
        <source>Find the best shot</source>
        <translation>Busca el mejor tiro</translation>
    </message>
    <message>
        <source>NEXT</source>
        <translation>OTRO</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Ver respuesta</translation>
    </message>
    <message>
        <source>Drill · {passed} of {asked} right</source>
        <translation>{passed} de {asked} bien</translation>
    </message>
    <message>
        <source>A game of the computer&apos;s, shot {number}</source>
        <translation>Partida de la máquina, tiro {number}</translation>
    </message>
    <message>
        <source>Your game of {day}, shot {number}</source>
        <translation>Tu partida: {day}, tiro {number}</translation>
    </message>
    <message>
        <source>One shot of this salvo was a mistake. The others are numbered. Where should it go?</source>
        <translation>Un tiro de esta salva fue un error. Los demás llevan número. ¿Adónde debería ir?</translation>
    </message>
    <message>
        <source>You made a mistake here. Where would you fire now?</source>
        <translation>Aquí te equivocaste. ¿Dónde dispararías ahora?</translation>
    </message>
    <message>
        <source>No mistake of yours is left, so here is one of the computer&apos;s.</source>
        <translation>No quedan errores tuyos: este es de la máquina.</translation>
    </message>
    <message>
        <source>Until you have finished a game, the mistakes are the computer&apos;s.</source>
        <translation>Hasta que acabes una partida, los errores son de la máquina.</translation>
    </message>
    <message>
        <source>The coach&apos;s answer</source>
        <translation>La solución</translation>
    </message>
    <message>
        <source>The best shot!</source>
        <translation>¡El mejor tiro!</translation>
    </message>
    <message>
        <source>A good shot.</source>
        <translation>Buen tiro.</translation>
    </message>
    <message>
        <source>There is a better one.</source>
        <translation>Hay uno mejor.</translation>
    </message>
    <message>
        <source>The same mistake.</source>
        <translation>El mismo error.</translation>
    </message>
    <message>
        <source>Coach: {hint}.</source>
        <translation>Entrenador: {hint}.</translation>
    </message>
    <message>
        <source>Your {square} has {chance}.</source>
        <translation>Tu {square} tiene {chance}.</translation>
    </message>
    <message>
        <source>In the game you chose {square}, with {chance}.</source>
        <translation>En la partida elegiste {square}, con {chance}.</translation>
    </message>
    <message>
        <source>The computer chose {square}, with {chance}.</source>
        <translation>La máquina eligió {square}, con {chance}.</translation>
    </message>
</context>
<context>
    <name>DuelCard</name>
    <message>
        <source>SAIL ON</source>
        <translation>SEGUIR</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>NEXT ROUND</source>
        <translation>OTRA RONDA</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>{name} has seen where you hid. Now hide somewhere new.</source>
        <translation>{name} ya vio tus escondites. Busca otros.</translation>
    </message>
    <message>
        <source>TRY AGAIN</source>
        <translation>OTRA VEZ</translation>
    </message>
    <message>
        <source>Well fought! {name} is ready for another go.</source>
        <translation>¡Buena batalla! {name} te espera para otra.</translation>
    </message>
</context>
<context>
    <name>EndgamePanel</name>
    <message>
        <source>{square} could miss, and no miss was left. {right} wins.</source>
        <translation>{square} podía ser agua y no quedaban fallos. Con {right} ganas.</translation>
    </message>
    <message numerus="yes">
        <source>After {square}, you could need %n more miss(es): too many. {right} wins.</source>
        <translation>
            <numerusform>Tras {square} podrías necesitar %n fallo más: demasiado. Con {right} ganas.</numerusform>
            <numerusform>Tras {square} podrías necesitar %n fallos más: demasiados. Con {right} ganas.</numerusform>
        </translation>
    </message>
    <message>
        <source>{square} still wins</source>
        <translation>Con {square} aún ganas</translation>
    </message>
    <message>
        <source>TRY AGAIN</source>
        <translation>OTRA VEZ</translation>
    </message>
    <message>
        <source>One miss too many</source>
        <translation>Un fallo de más</translation>
    </message>
    <message>
        <source>All sunk!</source>
        <translation>¡Todos hundidos!</translation>
    </message>
    <message>
        <source>SAIL ON</source>
        <translation>SEGUIR</translation>
    </message>
    <message>
        <source>That plan wins wherever the ships lie.</source>
        <translation>Ese plan gana estén donde estén los barcos.</translation>
    </message>
    <message>
        <source>NEXT</source>
        <translation>OTRO</translation>
    </message>
    <message numerus="yes">
        <source>You may miss %n time(s)</source>
        <translation>
            <numerusform>Puedes fallar %n vez</numerusform>
            <numerusform>Puedes fallar %n veces</numerusform>
        </translation>
    </message>
    <message>
        <source>No more misses!</source>
        <translation>¡Ni un fallo más!</translation>
    </message>
    <message>
        <source>Sink: {ships}. Every answer is the worst for you.</source>
        <translation>Hunde: {ships}. Aquí la suerte no te ayuda.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
</context>
<context>
    <name>Endings</name>
    <message>
        <source>The game is verified: every answer was true.</source>
        <translation>Partida verificada: todas las respuestas eran ciertas.</translation>
    </message>
    <message>
        <source>{name}&apos;s game answered a shot falsely.</source>
        <translation>El juego de {name} dio una respuesta falsa.</translation>
    </message>
    <message>
        <source>{name}&apos;s fleet is not the one that was sealed at the start.</source>
        <translation>La flota de {name} no es la que se selló al empezar.</translation>
    </message>
    <message>
        <source>{name}&apos;s fleet breaks the rules.</source>
        <translation>La flota de {name} no cumple las reglas.</translation>
    </message>
    <message>
        <source>{name}&apos;s game changed an earlier shot or answer.</source>
        <translation>El juego de {name} cambió un tiro o una respuesta anterior.</translation>
    </message>
    <message>
        <source>{name}&apos;s fleet was never shown, so the game is unverified.</source>
        <translation>La flota de {name} no se mostró: partida sin verificar.</translation>
    </message>
    <message>
        <source>It is no loss for you.</source>
        <translation>No cuenta como derrota tuya.</translation>
    </message>
    <message>
        <source>{name} resigned.</source>
        <translation>{name} se rindió.</translation>
    </message>
    <message>
        <source>You resigned.</source>
        <translation>Te rendiste.</translation>
    </message>
    <message>
        <source>A resignation before firing is not counted.</source>
        <translation>Rendirse antes de disparar no cuenta.</translation>
    </message>
    <message>
        <source>Your whole fleet is sunk.</source>
        <translation>Toda tu flota está hundida.</translation>
    </message>
    <message>
        <source>{name}&apos;s whole fleet is sunk.</source>
        <translation>Toda la flota de {name} está hundida.</translation>
    </message>
    <message>
        <source>Won with a hint: your streak stays as it was.</source>
        <translation>Ganaste con pista: tu racha no cambia.</translation>
    </message>
    <message>
        <source>The enemy&apos;s whole fleet is sunk.</source>
        <translation>Toda la flota enemiga está hundida.</translation>
    </message>
    <message>
        <source>You have resigned, so it will count as a loss.</source>
        <translation>Te rendiste, así que contará como derrota.</translation>
    </message>
    <message>
        <source>It will be marked as unverified, and will count as your win.</source>
        <translation>Quedará sin verificar y contará como victoria tuya.</translation>
    </message>
    <message>
        <source>It will be marked as unverified, and will not count.</source>
        <translation>Quedará sin verificar y no contará.</translation>
    </message>
    <message>
        <source>You have not fired yet, so it will not count.</source>
        <translation>Aún no has disparado, así que no contará.</translation>
    </message>
    <message>
        <source>You can try this stop again.</source>
        <translation>Puedes repetir esta escala.</translation>
    </message>
    <message>
        <source>It will count as a loss for {name}.</source>
        <translation>Contará como derrota de {name}.</translation>
    </message>
    <message>
        <source>You have fired in it, so it will count as a loss.</source>
        <translation>Ya disparaste, así que contará como derrota.</translation>
    </message>
</context>
<context>
    <name>FamilyPage</name>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Reto</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Enigma</translation>
    </message>
    <message numerus="yes">
        <source>%n shot(s)</source>
        <translation>
            <numerusform>%n tiro</numerusform>
            <numerusform>%n tiros</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n pista</numerusform>
            <numerusform>%n pistas</numerusform>
        </translation>
    </message>
    <message>
        <source>At this screen</source>
        <translation>Cara a cara</translation>
    </message>
    <message>
        <source>Play each other through Friends, and each pair&apos;s score is kept here.</source>
        <translation>Juega con los demás en Amigos y aquí verás el marcador de cada pareja.</translation>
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
        <translation>Un barco no puede ir en tierra</translation>
    </message>
    <message>
        <source>Ships may not touch, even at a corner</source>
        <translation>Los barcos no pueden tocarse ni en las esquinas</translation>
    </message>
    <message>
        <source>Ships may not overlap</source>
        <translation>No puede ir un barco sobre otro</translation>
    </message>
    <message>
        <source>No room to turn here</source>
        <translation>Aquí no puede girar</translation>
    </message>
    <message>
        <source>No room for the rest: move a ship at sea</source>
        <translation>No caben los demás: mueve algún barco</translation>
    </message>
    <message>
        <source>Every ship is at sea</source>
        <translation>Todos están en el mar</translation>
    </message>
    <message>
        <source>Every ship is in the dock</source>
        <translation>Todos están en el muelle</translation>
    </message>
    <message numerus="yes">
        <source>%n square(s)</source>
        <translation>
            <numerusform>%n casilla</numerusform>
            <numerusform>%n casillas</numerusform>
        </translation>
    </message>
    <message>
        <source>in the dock</source>
        <translation>en el muelle</translation>
    </message>
</context>
<context>
    <name>FormStrip</name>
    <message>
        <source>Won</source>
        <translation>Ganada</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdida</translation>
    </message>
</context>
<context>
    <name>Friends</name>
    <message>
        <source>Friends</source>
        <translation>Amigos</translation>
    </message>
    <message>
        <source>Where your friend is</source>
        <translation>Dónde está tu amigo</translation>
    </message>
    <message>
        <source>Swap who fires first</source>
        <translation>Cambiar quién empieza</translation>
    </message>
    <message>
        <source>Your name, if you like</source>
        <translation>Tu nombre, si quieres</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>JOIN</source>
        <translation>UNIRSE</translation>
    </message>
    <message>
        <source>Family table</source>
        <translation>Tabla familiar</translation>
    </message>
</context>
<context>
    <name>FriendsCard</name>
    <message>
        <source>At this screen</source>
        <translation>Cara a cara</translation>
    </message>
    <message>
        <source>Online</source>
        <translation>En línea</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Invitado</translation>
    </message>
    <message>
        <source>fires first</source>
        <translation>empieza</translation>
    </message>
    <message>
        <source>fires second</source>
        <translation>va después</translation>
    </message>
    <message>
        <source>One invites, and the other joins with a short code. No sign-up.</source>
        <translation>Uno invita y el otro se une con un código corto. Sin registrarse.</translation>
    </message>
    <message>
        <source>You take turns at this screen. Tap a picture to choose who plays.</source>
        <translation>Se juega por turnos en esta pantalla. Toca una imagen para elegir quién juega.</translation>
    </message>
    <message>
        <source>PLAY</source>
        <translation>JUGAR</translation>
    </message>
    <message>
        <source>INVITE</source>
        <translation>INVITAR</translation>
    </message>
</context>
<context>
    <name>GameNews</name>
    <message>
        <source>A new rank!</source>
        <translation>¡Nuevo rango!</translation>
    </message>
    <message>
        <source>A new medal!</source>
        <translation>¡Nueva medalla!</translation>
    </message>
    <message numerus="yes">
        <source>New best: %n shot(s).</source>
        <translation>
            <numerusform>Nuevo récord: %n tiro.</numerusform>
            <numerusform>Nuevo récord: %n tiros.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>New best: %n win(s) in a row.</source>
        <translation>
            <numerusform>Nuevo récord: %n victoria seguida.</numerusform>
            <numerusform>Nuevo récord: %n victorias seguidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>This level can lift your rating no further. Play the level “{level}”.</source>
        <translation>Este nivel ya no te da más puntos. Juega en el nivel «{level}».</translation>
    </message>
    <message>
        <source>Time for the next level.</source>
        <translation>Es hora de subir de nivel.</translation>
    </message>
    <message>
        <source>A game with a chosen seed is not rated.</source>
        <translation>Con semilla elegida, la partida no puntúa.</translation>
    </message>
    <message>
        <source>A game with a head start is not rated.</source>
        <translation>Con ventaja, la partida no puntúa.</translation>
    </message>
    <message>
        <source>A game with the helping hand is not rated.</source>
        <translation>Con ayudante, la partida no puntúa.</translation>
    </message>
    <message>
        <source>A win with a hint is not rated.</source>
        <translation>Ganar con pista no puntúa.</translation>
    </message>
    <message>
        <source>House rules are not rated.</source>
        <translation>Las reglas caseras no puntúan.</translation>
    </message>
</context>
<context>
    <name>GivenTool</name>
    <message>
        <source>&amp;Water</source>
        <translation>&amp;Agua</translation>
    </message>
    <message>
        <source>A wh&amp;ole Boat</source>
        <translation>Un &amp;Bote entero</translation>
    </message>
    <message>
        <source>The &amp;middle of a ship</source>
        <translation>El &amp;centro de un barco</translation>
    </message>
    <message>
        <source>A &amp;top end</source>
        <translation>Extremo &amp;superior</translation>
    </message>
    <message>
        <source>A &amp;bottom end</source>
        <translation>Extremo i&amp;nferior</translation>
    </message>
    <message>
        <source>A &amp;left end</source>
        <translation>Extremo &amp;izquierdo</translation>
    </message>
    <message>
        <source>A &amp;right end</source>
        <translation>Extremo &amp;derecho</translation>
    </message>
    <message>
        <source>Any part of a &amp;ship</source>
        <translation>Cualquier &amp;parte de un barco</translation>
    </message>
    <message>
        <source>&amp;Not given</source>
        <translation>Sin da&amp;to</translation>
    </message>
</context>
<context>
    <name>GridScreen</name>
    <message>
        <source>Type in a puzzle</source>
        <translation>Escribe un enigma</translation>
    </message>
    <message>
        <source>The given squares</source>
        <translation>Las casillas dadas</translation>
    </message>
    <message>
        <source>{line}: count</source>
        <translation>{line}: número</translation>
    </message>
    <message>
        <source>Checking the puzzle…</source>
        <translation>Revisando el enigma…</translation>
    </message>
    <message>
        <source>Pick the sea and the fleet. Type the counts round the edge, and tap each given square. An empty count is hidden.</source>
        <translation>Elige mar y flota. Escribe los números del borde y toca cada casilla dada. Un número vacío queda oculto.</translation>
    </message>
    <message>
        <source>This puzzle has no solution. Compare the counts and the givens with the original.</source>
        <translation>Este enigma no tiene solución. Compara los números y los datos con el original.</translation>
    </message>
    <message>
        <source>This puzzle has exactly one solution.</source>
        <translation>Este enigma tiene una sola solución.</translation>
    </message>
    <message>
        <source>So far it has several solutions. Type the other counts, and tap each given square.</source>
        <translation>Aún tiene varias soluciones. Escribe los demás números y toca cada casilla dada.</translation>
    </message>
</context>
<context>
    <name>GuidedGame</name>
    <message>
        <source>You have found the whole fleet! In any puzzle, Hint shows the next step.</source>
        <translation>¡Encontraste toda la flota! En cualquier enigma, Pista muestra el siguiente paso.</translation>
    </message>
    <message>
        <source>A number counts the ship squares in its line. This row has none: tap its 0 to fill it with water.</source>
        <translation>Cada número cuenta las casillas de barco de su línea. Aquí no hay: toca el 0 para llenarla de agua.</translation>
    </message>
    <message>
        <source>Columns have numbers too. Tap the 0 under this one.</source>
        <translation>Las columnas también tienen número. Toca el 0 bajo esta.</translation>
    </message>
    <message>
        <source>Framed squares are given. This is a whole Boat, and ships never touch, even at a corner. Mark the water round it.</source>
        <translation>Las casillas con marco son datos. Esto es un Bote, y nada lo toca, ni en las esquinas. Rodéalo de agua.</translation>
    </message>
    <message>
        <source>This given is the end of a ship, which goes on from its flat side. Tap the next square.</source>
        <translation>Este es el extremo de un barco, que sigue por su lado plano. Toca la casilla siguiente.</translation>
    </message>
    <message>
        <source>This column needs one ship square, and only one square is left. Tap it.</source>
        <translation>Esta columna necesita una casilla de barco y solo queda una. Tócala.</translation>
    </message>
    <message>
        <source>This row now has its three ship squares. Tap the 3 to fill the rest with water.</source>
        <translation>Esta fila ya tiene sus tres casillas de barco. Toca el 3 para llenar el resto de agua.</translation>
    </message>
    <message>
        <source>Here is one more row with no ships. Tap its 0.</source>
        <translation>Otra fila sin barcos. Toca su 0.</translation>
    </message>
    <message>
        <source>One ship is still missing, and this column needs two squares. Mark them.</source>
        <translation>Falta un barco, y esta columna necesita dos casillas. Márcalas.</translation>
    </message>
</context>
<context>
    <name>HeadStart</name>
    <message numerus="yes">
        <source>%n extra turn(s)</source>
        <translation>
            <numerusform>%n turno extra</numerusform>
            <numerusform>%n turnos extra</numerusform>
        </translation>
    </message>
    <message>
        <source>You keep your turn the first few times that it would pass. Such games count in your record, and are not rated.</source>
        <translation>Conservas el turno las primeras veces que lo perderías. La partida cuenta en tu historial, pero no puntúa.</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Ahora no</translation>
    </message>
    <message>
        <source>Take a head start?</source>
        <translation>¿Quieres ventaja?</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Rules and strategy</source>
        <translation>Reglas y estrategia</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Índice</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>Hints</name>
    <message>
        <source>Ask again to see the odds</source>
        <translation>Otra pista: ver probabilidades</translation>
    </message>
    <message>
        <source>Each number is the chance of a ship, in percent</source>
        <translation>Cada número es la probabilidad de barco, en %</translation>
    </message>
    <message>
        <source>Chances, in percent. The ringed shot pays best in the long run</source>
        <translation>Probabilidad en %. El tiro del círculo rinde más a la larga</translation>
    </message>
    <message>
        <source>A win with a hint earns no rating, streak or medal. Ask again to get the hint.</source>
        <translation>Ganar con pista no da puntos, racha ni medalla. Pídela otra vez para verla.</translation>
    </message>
    <message>
        <source>No hint could be worked out here. None is counted.</source>
        <translation>Aquí no se pudo calcular una pista. No cuenta.</translation>
    </message>
</context>
<context>
    <name>HistoryModel</name>
    <message>
        <source>Game</source>
        <translation>Partida</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>Tiros</translation>
    </message>
    <message>
        <source>d MMM yyyy, HH:mm</source>
        <translation>d MMM yyyy, HH:mm</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Ganada</translation>
    </message>
    <message>
        <source>Won (hint)</source>
        <translation>Ganada (pista)</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdida</translation>
    </message>
    <message>
        <source>Unverified</source>
        <translation>Sin verificar</translation>
    </message>
    <message>
        <source>Foul play</source>
        <translation>Trampa</translation>
    </message>
    <message>
        <source>Not counted</source>
        <translation>No cuenta</translation>
    </message>
</context>
<context>
    <name>HistoryPage</name>
    <message numerus="yes">
        <source>How often you had a ship on each square, in percent of %n game(s).</source>
        <translation>
            <numerusform>Cuántas veces tuviste un barco en cada casilla, en porcentaje de %n partida.</numerusform>
            <numerusform>Cuántas veces tuviste un barco en cada casilla, en porcentaje de %n partidas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Shots taken in your last %n win(s), oldest first. Fewest: {best}.</source>
        <translation>
            <numerusform>Tiros en tu %n victoria. Mínimo: {best}.</numerusform>
            <numerusform>Tiros en tus últimas %n victorias, en orden. Mínimo: {best}.</numerusform>
        </translation>
    </message>
    <message>
        <source>The line is the mean of ten.</source>
        <translation>La línea es la media de diez.</translation>
    </message>
    <message>
        <source>Reset the statistics of “{name}”? Every finished battle is forgotten, and with it the rank and its medals. A backup is made first.</source>
        <translation>¿Borrar las estadísticas de «{name}»? Se olvidarán todas las batallas terminadas, con el rango y sus medallas. Antes se hará una copia.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Finish a game, and you can review it from here.</source>
        <translation>Termina una partida y podrás repasarla aquí.</translation>
    </message>
    <message>
        <source>Past games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Repaso</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Balance</translation>
    </message>
    <message>
        <source>Shots to win</source>
        <translation>Tiros para ganar</translation>
    </message>
    <message>
        <source>Where you hide</source>
        <translation>Tus escondites</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>Borrar…</translation>
    </message>
</context>
<context>
    <name>HomeScreen</name>
    <message>
        <source>New game</source>
        <translation>Nueva partida</translation>
    </message>
</context>
<context>
    <name>HuntPanel</name>
    <message>
        <source>All sunk!</source>
        <translation>¡Todos hundidos!</translation>
    </message>
    <message>
        <source>SAIL ON</source>
        <translation>SEGUIR</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>So close! A new fleet is waiting.</source>
        <translation>¡Por poco! Te espera otra flota.</translation>
    </message>
    <message>
        <source>No shells left</source>
        <translation>No quedan balas</translation>
    </message>
    <message>
        <source>TRY AGAIN</source>
        <translation>OTRA VEZ</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Mapa</translation>
    </message>
    <message numerus="yes">
        <source>%n shell(s) left</source>
        <translation>
            <numerusform>Queda %n bala</numerusform>
            <numerusform>Quedan %n balas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Land</name>
    <message>
        <source>Land</source>
        <translation>Tierra</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
</context>
<context>
    <name>LandCard</name>
    <message>
        <source>The sea. Arrows move, and Space makes land or water</source>
        <translation>El mar. Muévete con las flechas; Espacio pone tierra o agua</translation>
    </message>
    <message>
        <source>No land</source>
        <translation>Sin tierra</translation>
    </message>
    <message>
        <source>Lone isle</source>
        <translation>Una isla</translation>
    </message>
    <message>
        <source>Twin isles</source>
        <translation>Dos islas</translation>
    </message>
    <message>
        <source>Archipelago</source>
        <translation>Archipiélago</translation>
    </message>
    <message>
        <source>Strait</source>
        <translation>Estrecho</translation>
    </message>
    <message>
        <source>Lagoon</source>
        <translation>Laguna</translation>
    </message>
    <message>
        <source>Coast</source>
        <translation>Costa</translation>
    </message>
    <message>
        <source>Random islands</source>
        <translation>Islas al azar</translation>
    </message>
    <message>
        <source>Paint land on the sea, or pick a map.</source>
        <translation>Pinta tierra en el mar o elige un mapa.</translation>
    </message>
</context>
<context>
    <name>LandPainter</name>
    <message>
        <source>{square}, land</source>
        <translation>{square}, tierra</translation>
    </message>
    <message>
        <source>{square}, water</source>
        <translation>{square}, agua</translation>
    </message>
</context>
<context>
    <name>Legend</name>
    <message>
        <source>Coach&apos;s choice</source>
        <translation>Tiro sugerido</translation>
    </message>
    <message>
        <source>The chances run from {low} to {high}</source>
        <translation>Las probabilidades van de {low} a {high}</translation>
    </message>
</context>
<context>
    <name>Lines</name>
    <message>
        <source>Ahoy! I made this hat myself.</source>
        <translation>¡Hola! Este gorro lo hice yo.</translation>
    </message>
    <message>
        <source>Ready? I&apos;ve been practising!</source>
        <translation>¿Vamos? ¡Estuve practicando!</translation>
    </message>
    <message>
        <source>I hit something! Did you see?</source>
        <translation>¡Le di a algo! ¿Lo viste?</translation>
    </message>
    <message>
        <source>Wow, that was lucky!</source>
        <translation>¡Guau, qué suerte!</translation>
    </message>
    <message>
        <source>Eek! You found me!</source>
        <translation>¡Ay! ¡Me encontraste!</translation>
    </message>
    <message>
        <source>Hey, good shot!</source>
        <translation>¡Eh, buen tiro!</translation>
    </message>
    <message>
        <source>Glug, glug, glug…</source>
        <translation>Glu, glu, glu…</translation>
    </message>
    <message>
        <source>Everybody swim!</source>
        <translation>¡Todos a nadar!</translation>
    </message>
    <message>
        <source>I won? Let&apos;s play again!</source>
        <translation>¿Gané? ¡Juguemos otra!</translation>
    </message>
    <message>
        <source>That was fun! One more?</source>
        <translation>¡Qué divertido! ¿Otra más?</translation>
    </message>
    <message>
        <source>You&apos;re great! Will you teach me?</source>
        <translation>¡Eres genial! ¿Me enseñas?</translation>
    </message>
    <message>
        <source>You won! Hooray for you!</source>
        <translation>¡Ganaste! ¡Hurra por ti!</translation>
    </message>
    <message>
        <source>Fair winds, sailor!</source>
        <translation>¡Buen viento, colega!</translation>
    </message>
    <message>
        <source>A fine day for a battle.</source>
        <translation>¡Qué día para luchar!</translation>
    </message>
    <message>
        <source>Steady does it.</source>
        <translation>Con calma y buen pulso.</translation>
    </message>
    <message>
        <source>Right on the nose!</source>
        <translation>¡Justo en el blanco!</translation>
    </message>
    <message>
        <source>Oof! Nicely aimed.</source>
        <translation>¡Uf! Qué puntería.</translation>
    </message>
    <message>
        <source>Fetch the buckets, lads!</source>
        <translation>¡A achicar, muchachos!</translation>
    </message>
    <message>
        <source>Into the lifeboats!</source>
        <translation>¡A los botes!</translation>
    </message>
    <message>
        <source>And I had just painted that one.</source>
        <translation>Y estaba recién pintado.</translation>
    </message>
    <message>
        <source>Well sailed, shipmate.</source>
        <translation>Bien navegado, colega.</translation>
    </message>
    <message>
        <source>A good scrap! Another?</source>
        <translation>¡Buena pelea! ¿Otra?</translation>
    </message>
    <message>
        <source>Hats off to you, sailor!</source>
        <translation>¡Me quito el gorro!</translation>
    </message>
    <message>
        <source>Beaten fair and square!</source>
        <translation>¡Me ganaste limpiamente!</translation>
    </message>
    <message>
        <source>Welcome aboard. Let&apos;s begin.</source>
        <translation>Sube a bordo. Empecemos.</translation>
    </message>
    <message>
        <source>Show me what you can do.</source>
        <translation>A ver qué sabes hacer.</translation>
    </message>
    <message>
        <source>Right on course.</source>
        <translation>Rumbo perfecto.</translation>
    </message>
    <message>
        <source>Patience pays.</source>
        <translation>La paciencia da frutos.</translation>
    </message>
    <message>
        <source>Sharp eyes!</source>
        <translation>¡Qué buen ojo!</translation>
    </message>
    <message>
        <source>A clean shot. Well done.</source>
        <translation>Un tiro limpio. Muy bien.</translation>
    </message>
    <message>
        <source>That was well hunted.</source>
        <translation>Buena caza.</translation>
    </message>
    <message>
        <source>All hands safe. Carry on!</source>
        <translation>Todos a salvo. ¡Adelante!</translation>
    </message>
    <message>
        <source>You kept me busy. Again?</source>
        <translation>Me diste trabajo. ¿Otra?</translation>
    </message>
    <message>
        <source>You would do well on my bridge.</source>
        <translation>Te quiero en mi tripulación.</translation>
    </message>
    <message>
        <source>I salute you.</source>
        <translation>Mis respetos.</translation>
    </message>
    <message>
        <source>Superb command. The sea is yours.</source>
        <translation>Magnífico. El mar es tuyo.</translation>
    </message>
    <message>
        <source>An experiment! How exciting!</source>
        <translation>¡Un experimento! ¡Qué emoción!</translation>
    </message>
    <message>
        <source>Now, where are my glasses?</source>
        <translation>¿Dónde dejé mi lupa?</translation>
    </message>
    <message>
        <source>Eureka!</source>
        <translation>¡Eureka!</translation>
    </message>
    <message>
        <source>Oh, I do love sums!</source>
        <translation>¡Me encantan las cuentas!</translation>
    </message>
    <message>
        <source>Goodness, my tea!</source>
        <translation>¡Cielos, mi té!</translation>
    </message>
    <message>
        <source>Fascinating! How did you know?</source>
        <translation>¡Fascinante! ¿Cómo lo sabías?</translation>
    </message>
    <message>
        <source>Oh! A new submarine!</source>
        <translation>¡Oh! ¡Un submarino nuevo!</translation>
    </message>
    <message>
        <source>Back to the drawing board!</source>
        <translation>¡A rehacer los cálculos!</translation>
    </message>
    <message>
        <source>Marvellous data! Shall we repeat it?</source>
        <translation>¡Qué buenos datos! ¿Repetimos?</translation>
    </message>
    <message>
        <source>You gave me lots to think about!</source>
        <translation>¡Me diste mucho que pensar!</translation>
    </message>
    <message>
        <source>Brilliant! I must write this down.</source>
        <translation>¡Brillante! Tengo que anotarlo.</translation>
    </message>
    <message>
        <source>You are a genius, my dear!</source>
        <translation>¡Eres un genio, tesoro!</translation>
    </message>
    <message>
        <source>It is an honour to face you.</source>
        <translation>Es un honor medirme contigo.</translation>
    </message>
    <message>
        <source>Ah, a worthy opponent.</source>
        <translation>Ah, alguien a mi altura.</translation>
    </message>
    <message>
        <source>An old sailor&apos;s hunch.</source>
        <translation>Olfato de viejo marino.</translation>
    </message>
    <message>
        <source>There is life in the old dog yet.</source>
        <translation>Este viejo lobo aún muerde.</translation>
    </message>
    <message>
        <source>By my beard, a hit!</source>
        <translation>¡Por mis barbas, tocado!</translation>
    </message>
    <message>
        <source>I could not have aimed better.</source>
        <translation>Ni yo apunto mejor.</translation>
    </message>
    <message>
        <source>Farewell, old friend.</source>
        <translation>Adiós, viejo amigo.</translation>
    </message>
    <message>
        <source>Masterfully done.</source>
        <translation>Una jugada maestra.</translation>
    </message>
    <message>
        <source>Bravely fought. Come again.</source>
        <translation>Luchaste con valor. Vuelve pronto.</translation>
    </message>
    <message>
        <source>I shall remember this battle fondly.</source>
        <translation>Recordaré esta batalla con cariño.</translation>
    </message>
    <message>
        <source>My hat is yours. Bravo!</source>
        <translation>Me quito el sombrero. ¡Bravo!</translation>
    </message>
    <message>
        <source>A battle for the history books!</source>
        <translation>¡Una batalla para la historia!</translation>
    </message>
</context>
<context>
    <name>ListCard</name>
    <message>
        <source>Edit: {name}</source>
        <translation>Editar: {name}</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Quit and lose it</source>
        <translation>Salir y perderlo</translation>
    </message>
</context>
<context>
    <name>MedalRow</name>
    <message>
        <source>{medal}: earned</source>
        <translation>{medal}: conseguida</translation>
    </message>
    <message>
        <source>{medal}: not yet</source>
        <translation>{medal}: aún no</translation>
    </message>
</context>
<context>
    <name>MoreRules</name>
    <message>
        <source>“{name}” leaves the list. Its games and statistics stay.</source>
        <translation>«{name}» sale de la lista. Sus partidas y estadísticas se conservan.</translation>
    </message>
    <message>
        <source>Delete these rules?</source>
        <translation>¿Borrar estas reglas?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Borrar</translation>
    </message>
</context>
<context>
    <name>MoreRulesButton</name>
    <message>
        <source>More rules</source>
        <translation>Más reglas</translation>
    </message>
</context>
<context>
    <name>Navigator</name>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
</context>
<context>
    <name>NearbyCard</name>
    <message>
        <source>There are more invitations than these. Type the code that your friend sees.</source>
        <translation>Hay más invitaciones. Escribe el código que ve tu amigo.</translation>
    </message>
    <message>
        <source>Choose your friend, and type the code that they see.</source>
        <translation>Elige a tu amigo y escribe el código que ve.</translation>
    </message>
    <message>
        <source>Looking for invitations… If your friend&apos;s does not appear, type the code and then the address that they see.</source>
        <translation>Buscando invitaciones… Si no sale la de tu amigo, escribe el código y luego la dirección que ve.</translation>
    </message>
</context>
<context>
    <name>Online</name>
    <message>
        <source>“{typed}” is not an address. An address looks like {example}.</source>
        <translation>«{typed}» no es una dirección. Debe ser como {example}.</translation>
    </message>
    <message>
        <source>There are several codes here. Leave only one.</source>
        <translation>Aquí hay varios códigos. Deja solo uno.</translation>
    </message>
    <message>
        <source>No code has the word “{word}”. Did you mean “{meant}”?</source>
        <translation>Ningún código lleva «{word}». ¿Quisiste decir «{meant}»?</translation>
    </message>
    <message>
        <source>No code has the word “{word}”. Check its spelling.</source>
        <translation>Ningún código lleva «{word}». Revisa cómo se escribe.</translation>
    </message>
    <message>
        <source>That is not a code. A code is a number and two words, such as {example}.</source>
        <translation>Eso no es un código. Debe tener un número y dos palabras, como {example}.</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Sin nombre</translation>
    </message>
    <message>
        <source>Other rules</source>
        <translation>Otras reglas</translation>
    </message>
    <message>
        <source>Nobody is waiting with that code. Check its number, or ask for a new one.</source>
        <translation>Nadie espera con ese código. Revisa el número o pide otro.</translation>
    </message>
    <message>
        <source>The connection to {name} was lost.</source>
        <translation>Se perdió la conexión con {name}.</translation>
    </message>
    <message>
        <source>Your friend&apos;s computer does not answer. Their firewall may be keeping Sea Battle out, and on Windows only an administrator can let it in.</source>
        <translation>El equipo de tu amigo no responde. Quizá su firewall bloquee Batalla naval; en Windows, solo un administrador puede darle permiso.</translation>
    </message>
    <message>
        <source>No invitation is open at that address. Check that your friend still sees the code.</source>
        <translation>No hay invitación en esa dirección. Comprueba que tu amigo aún ve el código.</translation>
    </message>
    <message>
        <source>This computer cannot reach your friend&apos;s. Check that you are on the same network. On a Mac, allow Sea Battle in System Settings, under Privacy &amp; Security, Local Network.</source>
        <translation>Este equipo no llega al de tu amigo. Comprueba que están en la misma red. En un Mac, permite Batalla naval en los ajustes del sistema: Privacidad y seguridad, Red local.</translation>
    </message>
    <message>
        <source>This computer does not let Sea Battle open a port.</source>
        <translation>Este equipo no deja que Batalla naval abra un puerto.</translation>
    </message>
    <message>
        <source>The relay cannot be reached. Check your connection.</source>
        <translation>No se llega al servidor. Revisa tu conexión.</translation>
    </message>
    <message>
        <source>The relay refuses: “{words}”</source>
        <translation>El servidor se niega: «{words}»</translation>
    </message>
    <message>
        <source>The code was wrong, and is now used up. Try with a new one.</source>
        <translation>El código era incorrecto y ya no sirve. Prueba con otro.</translation>
    </message>
    <message>
        <source>The connection to your friend was lost.</source>
        <translation>Se perdió la conexión con tu amigo.</translation>
    </message>
    <message>
        <source>{name} has left this game for good.</source>
        <translation>{name} abandonó esta partida.</translation>
    </message>
    <message>
        <source>{name}&apos;s Sea Battle is older than yours: they must update.</source>
        <translation>{name} tiene una versión más antigua del juego: debe actualizarla.</translation>
    </message>
    <message>
        <source>{name}&apos;s Sea Battle is newer than yours: you must update.</source>
        <translation>{name} tiene una versión más nueva del juego: actualiza la tuya.</translation>
    </message>
    <message>
        <source>The other side sent nonsense, and was cut off.</source>
        <translation>El otro lado envió datos sin sentido y se cortó la conexión.</translation>
    </message>
    <message>
        <source>Sea Battle was asked to do something else, which would end the invitation.</source>
        <translation>Se pidió a Batalla naval hacer otra cosa, lo que anularía la invitación.</translation>
    </message>
    <message>
        <source>Sea Battle was asked to do something else, which would hang up on your friend. An unfinished game stays saved.</source>
        <translation>Se pidió a Batalla naval hacer otra cosa, lo que cortaría la conexión con tu amigo. La partida sin acabar queda guardada.</translation>
    </message>
</context>
<context>
    <name>Overview</name>
    <message numerus="yes">
        <source>In all, %n game(s) and {wins}.</source>
        <translation>
            <numerusform>En total, %n partida y {wins}.</numerusform>
            <numerusform>En total, %n partidas y {wins}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n victoria</numerusform>
            <numerusform>%n victorias</numerusform>
        </translation>
    </message>
    <message>
        <source>Medals · {earned} of {all}</source>
        <translation>Medallas · {earned} de {all}</translation>
    </message>
    <message>
        <source>The line is the mean of ten.</source>
        <translation>La línea es la media de diez.</translation>
    </message>
    <message numerus="yes">
        <source>The shots that you gave away in %n game(s). Lower is better, and luck plays no part.</source>
        <translation>
            <numerusform>Tiros que perdiste en %n partida. Menos es mejor, y la suerte no influye.</numerusform>
            <numerusform>Tiros que perdiste en %n partidas. Menos es mejor, y la suerte no influye.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You gave away about %n shot(s) in your first game. The chart begins with the second.</source>
        <translation>
            <numerusform>Perdiste cerca de %n tiro en tu primera partida. El gráfico empieza con la segunda.</numerusform>
            <numerusform>Perdiste unos %n tiros en tu primera partida. El gráfico empieza con la segunda.</numerusform>
        </translation>
    </message>
    <message>
        <source>After each game, the coach counts the shots that you gave away. They are charted here.</source>
        <translation>Tras cada partida, el entrenador cuenta los tiros que perdiste. Aquí verás el gráfico.</translation>
    </message>
    <message numerus="yes">
        <source>The coach is judging %n more.</source>
        <translation>
            <numerusform>El entrenador evalúa %n más.</numerusform>
            <numerusform>El entrenador evalúa %n más.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>OverviewPage</name>
    <message>
        <source>Recent form</source>
        <translation>Últimas partidas</translation>
    </message>
    <message>
        <source>Bests</source>
        <translation>Récords</translation>
    </message>
    <message>
        <source>Fewest shots, Classic</source>
        <translation>Menos tiros, Clásico</translation>
    </message>
    <message>
        <source>Fewest shots, Five ships</source>
        <translation>Menos tiros, Cinco barcos</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>Victorias seguidas</translation>
    </message>
    <message>
        <source>Days in a row</source>
        <translation>Días seguidos</translation>
    </message>
    <message>
        <source>Shots lost</source>
        <translation>Tiros perdidos</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Enigmas</translation>
    </message>
</context>
<context>
    <name>Pause</name>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ayuda</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Preferencias</translation>
    </message>
</context>
<context>
    <name>PauseCard</name>
    <message>
        <source>Turn the sound off</source>
        <translation>Quitar el sonido</translation>
    </message>
    <message>
        <source>Turn the sound on</source>
        <translation>Activar el sonido</translation>
    </message>
</context>
<context>
    <name>Phrases</name>
    <message>
        <source>Good luck!</source>
        <translation>¡Suerte!</translation>
    </message>
    <message>
        <source>Nice shot!</source>
        <translation>¡Buen tiro!</translation>
    </message>
    <message>
        <source>So close!</source>
        <translation>¡Por poco!</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Un momento…</translation>
    </message>
    <message>
        <source>Thanks!</source>
        <translation>¡Gracias!</translation>
    </message>
    <message>
        <source>Good game!</source>
        <translation>¡Buena partida!</translation>
    </message>
    <message>
        <source>Unmute phrases</source>
        <translation>Mostrar frases</translation>
    </message>
    <message>
        <source>Mute phrases</source>
        <translation>Silenciar frases</translation>
    </message>
    <message>
        <source>{name} has fired, and is waiting for you.</source>
        <translation>{name} ya disparó y te espera.</translation>
    </message>
</context>
<context>
    <name>PlacingScreen</name>
    <message>
        <source>Arrows move a ship, Space turns it, Enter puts it down. R places all, F fights</source>
        <translation>Las flechas mueven, Espacio gira, Enter coloca. R coloca todos, F lucha</translation>
    </message>
    <message>
        <source>{name}, look away</source>
        <translation>{name}, no mires</translation>
    </message>
    <message>
        <source>Drag the ships onto the sea. Tap one there to turn it.</source>
        <translation>Arrastra los barcos al mar. Toca uno para girarlo.</translation>
    </message>
</context>
<context>
    <name>PlayPanel</name>
    <message>
        <source>I&apos;m Pip, the cabin boy! I fire anywhere, and often forget what I have hit.</source>
        <translation>¡Soy Pip, el grumete! Disparo a lo loco y olvido dónde acerté.</translation>
    </message>
    <message>
        <source>I&apos;m Marco, the bosun. I search at random, but finish every ship I hit.</source>
        <translation>Soy Marco, el contramaestre. Busco al azar, pero hundo lo que toco.</translation>
    </message>
    <message>
        <source>I&apos;m Captain Imani. I search on a pattern, and hide along the edges.</source>
        <translation>Soy la capitana Imani. Busco con método y me escondo en los bordes.</translation>
    </message>
    <message>
        <source>I&apos;m Professor Wanda. I count every way your ships could lie.</source>
        <translation>Soy la profesora Wanda. Cuento cada posición posible de tus barcos.</translation>
    </message>
    <message>
        <source>I&apos;m Admiral Barnaby. I know the odds, and remember how you play.</source>
        <translation>Soy el almirante Barnaby. Calculo bien y recuerdo cómo juegas.</translation>
    </message>
    <message>
        <source>Continue: {game}</source>
        <translation>Seguir: {game}</translation>
    </message>
    <message numerus="yes">
        <source>%n more…</source>
        <translation>
            <numerusform>%n más…</numerusform>
            <numerusform>%n más…</numerusform>
        </translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>Partidas guardadas</translation>
    </message>
    <message>
        <source>CONTINUE</source>
        <translation>SEGUIR</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Such a game is not rated. Press to play without it.</source>
        <translation>Así la partida no puntúa. Pulsa para jugar sin esto.</translation>
    </message>
    <message>
        <source>PLAY</source>
        <translation>JUGAR</translation>
    </message>
</context>
<context>
    <name>Player</name>
    <message>
        <source>Player&apos;s name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Añadir jugador</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Quitar…</translation>
    </message>
</context>
<context>
    <name>PlayerCard</name>
    <message>
        <source>Who are you?</source>
        <translation>¿Quién eres?</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>Nuevo jugador</translation>
    </message>
    <message>
        <source>Your settings</source>
        <translation>Tus ajustes</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Whale</source>
        <translation>Ballena</translation>
    </message>
    <message>
        <source>Octopus</source>
        <translation>Pulpo</translation>
    </message>
    <message>
        <source>Crab</source>
        <translation>Cangrejo</translation>
    </message>
    <message>
        <source>Seal</source>
        <translation>Foca</translation>
    </message>
    <message>
        <source>Parrot</source>
        <translation>Loro</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Pingüino</translation>
    </message>
    <message>
        <source>Turtle</source>
        <translation>Tortuga</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Gato</translation>
    </message>
    <message>
        <source>Dolphin</source>
        <translation>Delfín</translation>
    </message>
    <message>
        <source>Pufferfish</source>
        <translation>Pez globo</translation>
    </message>
    <message>
        <source>Gull</source>
        <translation>Gaviota</translation>
    </message>
    <message>
        <source>Polar bear</source>
        <translation>Oso polar</translation>
    </message>
</context>
<context>
    <name>PlayerList</name>
    <message>
        <source>Player {number}</source>
        <translation>Jugador {number}</translation>
    </message>
    <message>
        <source>Type a name.</source>
        <translation>Escribe un nombre.</translation>
    </message>
    <message>
        <source>A name has at most {number} characters.</source>
        <translation>El máximo es de {number} caracteres.</translation>
    </message>
    <message>
        <source>Another player has that name.</source>
        <translation>Ese nombre ya está en uso.</translation>
    </message>
</context>
<context>
    <name>Players</name>
    <message>
        <source>The saved games, results and medals of “{name}” go too. A backup is made first.</source>
        <translation>También se borrarán las partidas, resultados y medallas de «{name}». Antes se hará una copia.</translation>
    </message>
    <message>
        <source>Remove this player?</source>
        <translation>¿Quitar este jugador?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
</context>
<context>
    <name>PlayersCard</name>
    <message>
        <source>Guest</source>
        <translation>Invitado</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>¿Quién juega?</translation>
    </message>
    <message>
        <source>Who fires first?</source>
        <translation>¿Quién empieza?</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Añadir jugador</translation>
    </message>
    <message>
        <source>Who fires second?</source>
        <translation>¿Quién va después?</translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>Preferences</source>
        <translation>Preferencias</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>&amp;Pace</source>
        <translation>&amp;Ritmo</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>&amp;Notebook letters: А Б В Г</source>
        <translation>&amp;Letras rusas: А Б В Г</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>&amp;Sonido</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>&amp;Reduce motion</source>
        <translation>&amp;Menos animación</translation>
    </message>
    <message>
        <source>Offer &amp;hints</source>
        <translation>Ofrecer &amp;pistas</translation>
    </message>
    <message>
        <source>In Classic, no ship can lie diagonally next to a hit</source>
        <translation>En Clásico no puede haber barco en diagonal a un acierto</translation>
    </message>
    <message>
        <source>Pencil &amp;corners of hits</source>
        <translation>Marcar &amp;diagonales</translation>
    </message>
    <message>
        <source>R&amp;elay</source>
        <translation>&amp;Servidor</translation>
    </message>
    <message>
        <source>The public one</source>
        <translation>Predeterminado</translation>
    </message>
    <message>
        <source>An address looks like ws://example.org:4000/v1</source>
        <translation>Una dirección es como ws://example.org:4000/v1</translation>
    </message>
    <message>
        <source>Opponents &amp;speak</source>
        <translation>Los rivales &amp;hablan</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Some of your preferences could not be read. The file is kept as {path}</source>
        <translation>No se pudieron leer algunas preferencias. El archivo se conserva como {path}</translation>
    </message>
    <message>
        <source>Some of your preferences could not be read, and the relay for online games is the public one again. The file is kept as {path}</source>
        <translation>No se pudieron leer algunas preferencias, y el servidor para jugar en línea vuelve a ser el público. El archivo se conserva como {path}</translation>
    </message>
</context>
<context>
    <name>PreferencesDialog</name>
    <message>
        <source>As the system</source>
        <translation>Del sistema</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>Cuaderno</translation>
    </message>
    <message>
        <source>Night sea</source>
        <translation>Nocturno</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>Tranquilo</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Inmediato</translation>
    </message>
    <message>
        <source>For {name}</source>
        <translation>Para {name}</translation>
    </message>
</context>
<context>
    <name>PrintCard</name>
    <message>
        <source>New puzzles are made: {size}, {grade}. Their solutions come on a last page.</source>
        <translation>Se crean enigmas nuevos: {size}, {grade}. Las soluciones van en la última página.</translation>
    </message>
</context>
<context>
    <name>Printing</name>
    <message>
        <source>The printer did not take the pages.</source>
        <translation>La impresora no aceptó las páginas.</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Guardar PDF</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>Archivos PDF (*.pdf)</translation>
    </message>
    <message>
        <source>The pages are saved as {name}.</source>
        <translation>Páginas guardadas como {name}.</translation>
    </message>
    <message>
        <source>The pages were not saved: {cause}.</source>
        <translation>No se guardaron las páginas: {cause}.</translation>
    </message>
</context>
<context>
    <name>ProgressScreen</name>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Medals</source>
        <translation>Medallas</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Familia</translation>
    </message>
</context>
<context>
    <name>Puzzle</name>
    <message>
        <source>Go on with your puzzle?</source>
        <translation>¿Sigues con tu enigma?</translation>
    </message>
    <message>
        <source>You have begun one like this: {puzzle}. A new one replaces it.</source>
        <translation>Ya empezaste uno así: {puzzle}. El nuevo lo reemplaza.</translation>
    </message>
    <message>
        <source>CONTINUE</source>
        <translation>SEGUIR</translation>
    </message>
    <message>
        <source>New puzzle</source>
        <translation>Nuevo enigma</translation>
    </message>
    <message>
        <source>Counts, and the water round a ship.</source>
        <translation>Números y el agua que rodea un barco.</translation>
    </message>
    <message>
        <source>Also: where is there still room for a ship?</source>
        <translation>Además: ¿dónde cabe aún un barco?</translation>
    </message>
    <message>
        <source>Also: if this were so, what would fail?</source>
        <translation>Además: si fuera así, ¿qué fallaría?</translation>
    </message>
    <message>
        <source>Also: hidden counts, and long chains of reasons.</source>
        <translation>Además: números ocultos y deducciones largas.</translation>
    </message>
    <message>
        <source>Tap for water, again for a ship, or drag along a line. Tap a ringed count to fill its line.</source>
        <translation>Un toque: agua; otro: barco. También puedes arrastrar. Un número con círculo llena su línea.</translation>
    </message>
    <message>
        <source>Tap for a ship, again for water, or drag along a line. Tap a ringed count to fill its line.</source>
        <translation>Un toque: barco; otro: agua. También puedes arrastrar. Un número con círculo llena su línea.</translation>
    </message>
    <message>
        <source>This puzzle takes too long to check. It may lack some givens.</source>
        <translation>Revisar este enigma tarda demasiado. Quizá le falten datos.</translation>
    </message>
    <message>
        <source>This puzzle cannot be played: {cause}.</source>
        <translation>Este enigma no se puede jugar: {cause}.</translation>
    </message>
    <message numerus="yes">
        <source>Solved in {time}, with %n hint(s).</source>
        <translation>
            <numerusform>Resuelto en {time}, con %n pista.</numerusform>
            <numerusform>Resuelto en {time}, con %n pistas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved in {time}, with no hint.</source>
        <translation>Resuelto en {time}, sin pistas.</translation>
    </message>
    <message>
        <source>You have solved this one before.</source>
        <translation>Ya lo habías resuelto.</translation>
    </message>
    <message>
        <source>A new best!</source>
        <translation>¡Nuevo récord!</translation>
    </message>
    <message>
        <source>Your best is {time}.</source>
        <translation>Tu récord es {time}.</translation>
    </message>
    <message numerus="yes">
        <source>That makes %n day(s) in a row.</source>
        <translation>
            <numerusform>Llevas %n día seguido.</numerusform>
            <numerusform>Llevas %n días seguidos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experto</translation>
    </message>
    <message>
        <source>{line}: {marked} marked, and the count is hidden</source>
        <translation>{line}: marcadas {marked}, número oculto</translation>
    </message>
    <message>
        <source>{line}: {marked} of {count} marked</source>
        <translation>{line}: marcadas {marked} de {count}</translation>
    </message>
    <message>
        <source>given as water</source>
        <translation>dato: agua</translation>
    </message>
    <message>
        <source>given as a whole Boat</source>
        <translation>dato: un Bote entero</translation>
    </message>
    <message>
        <source>given as the middle of a ship</source>
        <translation>dato: centro de un barco</translation>
    </message>
    <message>
        <source>given as a top end</source>
        <translation>dato: extremo superior</translation>
    </message>
    <message>
        <source>given as a bottom end</source>
        <translation>dato: extremo inferior</translation>
    </message>
    <message>
        <source>given as a left end</source>
        <translation>dato: extremo izquierdo</translation>
    </message>
    <message>
        <source>given as a right end</source>
        <translation>dato: extremo derecho</translation>
    </message>
    <message>
        <source>given as some part of a ship</source>
        <translation>dato: parte de un barco</translation>
    </message>
    <message>
        <source>{line} has too many ship squares.</source>
        <translation>{line} tiene demasiadas casillas de barco.</translation>
    </message>
    <message>
        <source>{line} can no longer reach its count.</source>
        <translation>{line} ya no puede llegar a su número.</translation>
    </message>
    <message>
        <source>Ships are straight and never touch, not even at a corner.</source>
        <translation>Los barcos son rectos y no se tocan, ni en las esquinas.</translation>
    </message>
    <message>
        <source>The marks round {square} do not go with its given shape.</source>
        <translation>Las marcas junto a {square} no cuadran con su forma.</translation>
    </message>
    <message>
        <source>The ship on {square} is longer than any that is missing.</source>
        <translation>El barco de {square} es más largo que los que faltan.</translation>
    </message>
    <message>
        <source>There are too many ships like the one on {square}.</source>
        <translation>Hay demasiados barcos como el de {square}.</translation>
    </message>
</context>
<context>
    <name>PuzzleCommands</name>
    <message>
        <source>Keep the tr&amp;ial</source>
        <translation>Aceptar el ensa&amp;yo</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Start a tr&amp;ial</source>
        <translation>Empezar un ensa&amp;yo</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>Ensayo</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Fill in</source>
        <translation>Marcar</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>R&amp;edo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Re&amp;start the puzzle</source>
        <translation>Reiniciar el &amp;enigma</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Fill the &amp;row with water</source>
        <translation>Llenar de agua la &amp;fila</translation>
    </message>
    <message>
        <source>Fill the &amp;column with water</source>
        <translation>Llenar de agua la co&amp;lumna</translation>
    </message>
    <message>
        <source>Chec&amp;k for mistakes</source>
        <translation>&amp;Buscar errores</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Revisar</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>Pis&amp;ta</translation>
    </message>
    <message>
        <source>Take the trial &amp;back</source>
        <translation>A&amp;nular el ensayo</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Anular</translation>
    </message>
    <message>
        <source>Follo&amp;w the hint&apos;s reason</source>
        <translation>Ver el por&amp;qué de la pista</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>¿Por qué?</translation>
    </message>
    <message>
        <source>Undo to the first &amp;mistake</source>
        <translation>Des&amp;hacer hasta el primer error</translation>
    </message>
    <message>
        <source>Show broken rules i&amp;n red</source>
        <translation>Señalar errores en ro&amp;jo</translation>
    </message>
    <message>
        <source>Prin&amp;t…</source>
        <translation>I&amp;mprimir…</translation>
    </message>
    <message>
        <source>Save as PD&amp;F…</source>
        <translation>Exp&amp;ortar a PDF…</translation>
    </message>
    <message>
        <source>More commands</source>
        <translation>Más acciones</translation>
    </message>
    <message>
        <source>Show the clock</source>
        <translation>Mostrar el reloj</translation>
    </message>
    <message>
        <source>Copy or save the puzzle</source>
        <translation>Copiar o guardar el enigma</translation>
    </message>
    <message>
        <source>Counts as a hint: this puzzle will set no best time</source>
        <translation>Cuenta como pista: este enigma no dará récord</translation>
    </message>
</context>
<context>
    <name>PuzzleEntry</name>
    <message>
        <source>Type in a puzzle</source>
        <translation>Escribe un enigma</translation>
    </message>
    <message>
        <source>Counts run from the top and from the left. A given is a square in Latin letters, then water, boat, middle, top, bottom, left or right.</source>
        <translation>Los números van desde arriba y desde la izquierda. Un dato es una casilla en letras latinas y luego water, boat, middle, top, bottom, left o right.</translation>
    </message>
    <message>
        <source>The puzzle as text</source>
        <translation>El enigma como texto</translation>
    </message>
    <message>
        <source>PLAY</source>
        <translation>JUGAR</translation>
    </message>
</context>
<context>
    <name>PuzzleGame</name>
    <message>
        <source>The sea is cleared. Undo brings your marks back.</source>
        <translation>El mar está vacío. Deshacer recupera tus marcas.</translation>
    </message>
    <message numerus="yes">
        <source>%n mark(s) are wrong.</source>
        <translation>
            <numerusform>Hay %n marca incorrecta.</numerusform>
            <numerusform>Hay %n marcas incorrectas.</numerusform>
        </translation>
    </message>
    <message>
        <source>No mistakes so far.</source>
        <translation>Sin errores por ahora.</translation>
    </message>
    <message>
        <source>A trial has begun. Mark what you like, then keep it all or take it back.</source>
        <translation>Empieza un ensayo. Marca lo que quieras y luego acéptalo o anúlalo.</translation>
    </message>
    <message>
        <source>The trial&apos;s marks are kept.</source>
        <translation>Las marcas del ensayo se quedan.</translation>
    </message>
    <message>
        <source>The trial is taken back. Undo brings its marks back.</source>
        <translation>Ensayo anulado. Deshacer recupera sus marcas.</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) undone. No mark is wrong now.</source>
        <translation>
            <numerusform>%n jugada deshecha. Ya no hay errores.</numerusform>
            <numerusform>%n jugadas deshechas. Ya no hay errores.</numerusform>
        </translation>
    </message>
    <message>
        <source>The last page shows the solution, so this counts as a hint.</source>
        <translation>La última página trae la solución, así que cuenta como pista.</translation>
    </message>
    <message>
        <source>The mark on {square} is wrong.</source>
        <translation>La marca de {square} está mal.</translation>
    </message>
    <message>
        <source>Check and Hint count as hints: this puzzle will set no best time. Ask again to go on.</source>
        <translation>Revisar y Pista cuentan como pistas: no habrá récord. Pulsa otra vez para seguir.</translation>
    </message>
</context>
<context>
    <name>PuzzleGridPanel</name>
    <message>
        <source>Sea</source>
        <translation>Mar</translation>
    </message>
    <message>
        <source>The ships&apos; lengths</source>
        <translation>Tamaños de los barcos</translation>
    </message>
    <message>
        <source>Clear all</source>
        <translation>Vaciar</translation>
    </message>
    <message>
        <source>As text</source>
        <translation>Como texto</translation>
    </message>
    <message>
        <source>PLAY</source>
        <translation>JUGAR</translation>
    </message>
</context>
<context>
    <name>PuzzleModel</name>
    <message>
        <source>{line}, count hidden</source>
        <translation>{line}, número oculto</translation>
    </message>
    <message>
        <source>{line}, count {count}</source>
        <translation>{line}, número {count}</translation>
    </message>
    <message>
        <source>land</source>
        <translation>tierra</translation>
    </message>
    <message>
        <source>water</source>
        <translation>agua</translation>
    </message>
    <message>
        <source>ship</source>
        <translation>barco</translation>
    </message>
    <message>
        <source>not marked</source>
        <translation>sin marcar</translation>
    </message>
    <message>
        <source>on trial</source>
        <translation>en ensayo</translation>
    </message>
    <message>
        <source>breaks a rule</source>
        <translation>rompe una regla</translation>
    </message>
</context>
<context>
    <name>PuzzlePanel</name>
    <message>
        <source>What the first tap on a square marks</source>
        <translation>Qué marca el primer toque en una casilla</translation>
    </message>
    <message>
        <source>Ship</source>
        <translation>Barco</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Agua</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
</context>
<context>
    <name>PuzzlePrint</name>
    <message>
        <source>Print puzzles</source>
        <translation>Imprimir enigmas</translation>
    </message>
    <message>
        <source>Puzzles on the page</source>
        <translation>Enigmas por página</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>PRINT</source>
        <translation>IMPRIMIR</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Guardar PDF</translation>
    </message>
</context>
<context>
    <name>PuzzleScreen</name>
    <message>
        <source>Puzzle solved</source>
        <translation>Enigma resuelto</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Enigma</translation>
    </message>
    <message>
        <source>The fleet to find</source>
        <translation>La flota que buscas</translation>
    </message>
    <message>
        <source>This puzzle has exactly one solution.</source>
        <translation>Este enigma tiene una sola solución.</translation>
    </message>
    <message>
        <source>Enter marks a ship and Space water. R and C fill the row and the column.</source>
        <translation>Enter marca barco y Espacio, agua. R y C llenan la fila y la columna.</translation>
    </message>
    <message>
        <source>A square&apos;s name does not work in a puzzle. Move with the arrows.</source>
        <translation>En un enigma no sirve el nombre de la casilla. Usa las flechas.</translation>
    </message>
    <message numerus="yes">
        <source>%n square(s) changed</source>
        <translation>
            <numerusform>Cambió %n casilla</numerusform>
            <numerusform>Cambiaron %n casillas</numerusform>
        </translation>
    </message>
    <message>
        <source>Your first puzzle</source>
        <translation>Tu primer enigma</translation>
    </message>
    <message>
        <source>Puzzle of the day</source>
        <translation>Enigma del día</translation>
    </message>
    <message>
        <source>Checking the puzzle…</source>
        <translation>Revisando el enigma…</translation>
    </message>
    <message>
        <source>Making a puzzle…</source>
        <translation>Creando un enigma…</translation>
    </message>
    <message>
        <source>NEXT PUZZLE</source>
        <translation>OTRO ENIGMA</translation>
    </message>
    <message>
        <source>MORE PUZZLES</source>
        <translation>MÁS ENIGMAS</translation>
    </message>
    <message>
        <source>SAIL ON</source>
        <translation>SEGUIR</translation>
    </message>
    <message>
        <source>PLAY AGAIN</source>
        <translation>JUGAR OTRA</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>EDIT</source>
        <translation>EDITAR</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Still to find: {ships}</source>
        <translation>Por encontrar: {ships}</translation>
    </message>
</context>
<context>
    <name>PuzzleTimes</name>
    <message>
        <source>Best times with no hint. Solved: {solved}. Daily puzzles in a row: {streak}, at best {best}.</source>
        <translation>Récords sin pistas. Resueltos: {solved}. Enigmas del día seguidos: {streak}; máximo: {best}.</translation>
    </message>
</context>
<context>
    <name>Puzzles</name>
    <message>
        <source>Puzzles</source>
        <translation>Enigmas</translation>
    </message>
    <message>
        <source>The counts say how many ship squares each row and column holds. Logic finds the whole fleet, with no guessing.</source>
        <translation>Los números dicen cuántas casillas de barco hay en cada fila y columna. Halla la flota con lógica, sin adivinar.</translation>
    </message>
    <message>
        <source>CONTINUE</source>
        <translation>SEGUIR</translation>
    </message>
    <message>
        <source>Unfinished games</source>
        <translation>Partidas sin acabar</translation>
    </message>
    <message>
        <source>Sea</source>
        <translation>Mar</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>PLAY</source>
        <translation>JUGAR</translation>
    </message>
    <message>
        <source>Today&apos;s puzzle</source>
        <translation>Enigma de hoy</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimir</translation>
    </message>
    <message>
        <source>Drills</source>
        <translation>Ejercicios</translation>
    </message>
    <message>
        <source>Find the best shot where you once missed it</source>
        <translation>Busca el mejor tiro donde antes fallaste</translation>
    </message>
    <message>
        <source>Sure sinkings</source>
        <translation>Caza segura</translation>
    </message>
    <message>
        <source>Type one in</source>
        <translation>Escribir uno</translation>
    </message>
</context>
<context>
    <name>PuzzlesCard</name>
    <message>
        <source>Your best is {time}.</source>
        <translation>Tu récord es {time}.</translation>
    </message>
</context>
<context>
    <name>QAbstractFileIconProvider</name>
    <message>
        <source>Drive</source>
        <translation>Unidad</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Carpeta</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>&amp;Look in:</source>
        <translation>&amp;Buscar en:</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>&amp;Tipo de archivo:</translation>
    </message>
</context>
<context>
    <name>Questions</name>
    <message>
        <source>Resign this battle?</source>
        <translation>¿Te rindes?</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Rendirse</translation>
    </message>
    <message>
        <source>Give up the saved battle?</source>
        <translation>¿Abandonar la batalla guardada?</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Abandonar</translation>
    </message>
    <message>
        <source>Pass to {name}</source>
        <translation>Le toca a {name}</translation>
    </message>
    <message>
        <source>{name}, look away while the fleet is placed.</source>
        <translation>{name}, no mires mientras se coloca la flota.</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>RecordsModel</name>
    <message>
        <source>Wins</source>
        <translation>Gan.</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Perd.</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>%</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Racha</translation>
    </message>
    <message>
        <source>Best
streak</source>
        <translation>Mejor
racha</translation>
    </message>
</context>
<context>
    <name>Results</name>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Head start…</source>
        <translation>Ventaja…</translation>
    </message>
    <message>
        <source>Ships sunk</source>
        <translation>Hundidos</translation>
    </message>
    <message>
        <source>Shots fired</source>
        <translation>Tiros</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Puntería</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Gan.</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Perd.</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Victorias</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Racha</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Mejor racha</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jugar otra</translation>
    </message>
    <message>
        <source>See the seas</source>
        <translation>Ver mares</translation>
    </message>
</context>
<context>
    <name>ResultsCard</name>
    <message>
        <source>Swap sides and play</source>
        <translation>Cambiar y jugar</translation>
    </message>
    <message>
        <source>Accept the rematch</source>
        <translation>Aceptar revancha</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revancha</translation>
    </message>
    <message>
        <source>Your record: {pairing}</source>
        <translation>Tu balance: {pairing}</translation>
    </message>
    <message>
        <source>{name}&apos;s record: {pairing}</source>
        <translation>Balance de {name}: {pairing}</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>Can you find a better shot?</source>
        <translation>¿Ves un tiro mejor?</translation>
    </message>
    <message>
        <source>Shot {number}: where would you fire?</source>
        <translation>Tiro {number}: ¿dónde dispararías?</translation>
    </message>
    <message>
        <source>Choose a square. Nothing here is counted.</source>
        <translation>Elige una casilla. Aquí nada cuenta.</translation>
    </message>
    <message numerus="yes">
        <source>You sank it in %n shot(s).</source>
        <translation>
            <numerusform>La hundiste en %n tiro.</numerusform>
            <numerusform>La hundiste en %n tiros.</numerusform>
        </translation>
    </message>
    <message>
        <source>This one cost the most.</source>
        <translation>Este fue el peor.</translation>
    </message>
    <message>
        <source>These two cost the most.</source>
        <translation>Estos dos fueron los peores.</translation>
    </message>
    <message>
        <source>These three cost the most.</source>
        <translation>Estos tres fueron los peores.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>Shot {number}</source>
        <translation>Tiro {number}</translation>
    </message>
    <message>
        <source>The whole fleet</source>
        <translation>Toda la flota</translation>
    </message>
    <message>
        <source>How the fleets were hidden</source>
        <translation>Cómo se ocultaron las flotas</translation>
    </message>
    <message>
        <source>How you hid</source>
        <translation>Tu escondite</translation>
    </message>
    <message>
        <source>Shot {number}: you left a wounded ship.</source>
        <translation>Tiro {number}: dejaste un barco tocado.</translation>
    </message>
    <message>
        <source>Shot {number}: no ship could lie on {square}.</source>
        <translation>Tiro {number}: no podía haber barco en {square}.</translation>
    </message>
    <message>
        <source>Shot {number}: a far likelier square lay beside {square}.</source>
        <translation>Tiro {number}: junto a {square} había una casilla mucho mejor.</translation>
    </message>
    <message>
        <source>Shot {number}: likelier squares than {square} were open.</source>
        <translation>Tiro {number}: había casillas más probables que {square}.</translation>
    </message>
    <message>
        <source>Shots lost is how much sooner better aim would have sunk the fleet, on average. Luck counts the hits above or below what the odds promised.</source>
        <translation>Los tiros perdidos son los que, en promedio, se habrían ahorrado apuntando mejor. La suerte son los aciertos de más o de menos sobre lo esperado.</translation>
    </message>
    <message>
        <source>{aim}. A weapon&apos;s turn loses no shots.</source>
        <translation>{aim}. Con un arma no se pierden tiros.</translation>
    </message>
    <message numerus="yes">
        <source>It also remembered %n earlier game(s).</source>
        <translation>
            <numerusform>También recordaba %n partida anterior.</numerusform>
            <numerusform>También recordaba %n partidas anteriores.</numerusform>
        </translation>
    </message>
    <message>
        <source>In the game you chose {square}, with {chance}.</source>
        <translation>En la partida elegiste {square}, con {chance}.</translation>
    </message>
    <message>
        <source>Your try</source>
        <translation>Tu intento</translation>
    </message>
    <message>
        <source>This shot cannot be judged.</source>
        <translation>Este tiro no se puede evaluar.</translation>
    </message>
    <message>
        <source>Against a random fleet it would be as good, so it costs nothing.</source>
        <translation>Contra una flota al azar sería igual de bueno: no cuesta nada.</translation>
    </message>
    <message>
        <source>That cost a whole shot.</source>
        <translation>Eso costó un tiro entero.</translation>
    </message>
    <message>
        <source>That cost about {share} of a shot.</source>
        <translation>Eso costó cerca de {share} de tiro.</translation>
    </message>
    <message>
        <source>{square} had {chance}, as good as the coach&apos;s choice.</source>
        <translation>{square} tenía {chance}, tan bueno como el tiro sugerido.</translation>
    </message>
    <message>
        <source>{best} had {best_chance}. The shot at {square} had {chance}.</source>
        <translation>{best} tenía {best_chance}. El tiro a {square} tenía {chance}.</translation>
    </message>
    <message>
        <source>{square} beside it had {chance}.</source>
        <translation>Al lado, {square} tenía {chance}.</translation>
    </message>
    <message>
        <source>{square} had {chance}, but the ringed shot adds more to this salvo.</source>
        <translation>{square} tenía {chance}, pero el tiro del círculo aporta más a esta salva.</translation>
    </message>
    <message>
        <source>{square} had {chance}, but the ring stays by the hit, to finish that ship.</source>
        <translation>{square} tenía {chance}, pero el círculo sigue junto al barco tocado, para hundirlo.</translation>
    </message>
    <message>
        <source>{square} had {chance}, but the ringed shot tends to save more shots later.</source>
        <translation>{square} tenía {chance}, pero el tiro del círculo suele ahorrar más tiros después.</translation>
    </message>
    <message>
        <source>This fleet cannot be judged.</source>
        <translation>Esta flota no se puede evaluar.</translation>
    </message>
    <message>
        <source>About as well as at random.</source>
        <translation>Casi igual que al azar.</translation>
    </message>
    <message>
        <source>Better than at random.</source>
        <translation>Mejor que al azar.</translation>
    </message>
    <message>
        <source>Worse than at random.</source>
        <translation>Peor que al azar.</translation>
    </message>
    <message>
        <source>This fleet costs a careful shooter {cost} misses, a random one {usual}.</source>
        <translation>A un buen tirador, esta flota le cuesta {cost} fallos; una al azar, {usual}.</translation>
    </message>
    <message>
        <source>This fleet costs a careful shooter {cost} shots, a random one {usual}.</source>
        <translation>A un buen tirador, esta flota le cuesta {cost} tiros; una al azar, {usual}.</translation>
    </message>
    <message>
        <source>No ship gave itself away.</source>
        <translation>Ningún barco se delató.</translation>
    </message>
    <message>
        <source>The {ship} on {place} gave itself away.</source>
        <translation>El {ship} de {place} se delató.</translation>
    </message>
</context>
<context>
    <name>ReviewPanel</name>
    <message>
        <source>All your shots</source>
        <translation>Todos tus tiros</translation>
    </message>
    <message>
        <source>All the shots</source>
        <translation>Todos los tiros</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Ver respuesta</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Otra vez</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Probar</translation>
    </message>
    <message>
        <source>To the start</source>
        <translation>Al inicio</translation>
    </message>
    <message>
        <source>Hiding</source>
        <translation>Escondite</translation>
    </message>
    <message>
        <source>First mistake</source>
        <translation>Primer error</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Otro error</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Entrenador</translation>
    </message>
    <message>
        <source>Shots lost</source>
        <translation>Tiros perdidos</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Suerte</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Índice</translation>
    </message>
    <message>
        <source>Show the fleets</source>
        <translation>Ver las flotas</translation>
    </message>
</context>
<context>
    <name>ReviewScreen</name>
    <message>
        <source>Review</source>
        <translation>Repaso</translation>
    </message>
    <message>
        <source>Previous shot</source>
        <translation>Tiro anterior</translation>
    </message>
    <message>
        <source>Next shot</source>
        <translation>Tiro siguiente</translation>
    </message>
    <message>
        <source>{square} is not open</source>
        <translation>{square} no está libre</translation>
    </message>
</context>
<context>
    <name>RuleSetsCard</name>
    <message>
        <source>More rules</source>
        <translation>Más reglas</translation>
    </message>
    <message>
        <source>Make your own</source>
        <translation>Crea las tuyas</translation>
    </message>
</context>
<context>
    <name>RulesEditor</name>
    <message>
        <source>House rules</source>
        <translation>Reglas caseras</translation>
    </message>
    <message>
        <source>Sea</source>
        <translation>Mar</translation>
    </message>
    <message>
        <source>Sample layout</source>
        <translation>Ejemplo</translation>
    </message>
    <message>
        <source>Squares along the sea&apos;s side</source>
        <translation>Casillas por lado del mar</translation>
    </message>
    <message>
        <source>Ships may touch</source>
        <translation>Los barcos pueden tocarse</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>To keep these rules</source>
        <translation>Para guardarlas</translation>
    </message>
    <message>
        <source>As text</source>
        <translation>Como texto</translation>
    </message>
    <message>
        <source>Type or paste rules</source>
        <translation>Escribe o pega reglas</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Land…</source>
        <translation>Tierra…</translation>
    </message>
</context>
<context>
    <name>RulesEditorCard</name>
    <message numerus="yes">
        <source>{ship}, %n square(s)</source>
        <translation>
            <numerusform>{ship}, %n casilla</numerusform>
            <numerusform>{ship}, %n casillas</numerusform>
        </translation>
    </message>
    <message>
        <source>One shot</source>
        <translation>Un tiro</translation>
    </message>
    <message>
        <source>Again after
a hit</source>
        <translation>Repite si
acierta</translation>
    </message>
    <message>
        <source>Salvo</source>
        <translation>Salva</translation>
    </message>
    <message>
        <source>Arsenal</source>
        <translation>Arsenal</translation>
    </message>
    <message>
        <source>Ships may
touch</source>
        <translation>Pueden
tocarse</translation>
    </message>
    <message>
        <source>These are the rules of “{name}”. Change something to make your own.</source>
        <translation>Son las reglas de «{name}». Cambia algo para crear las tuyas.</translation>
    </message>
    <message>
        <source>The fleet covers {share} of the sea.</source>
        <translation>La flota ocupa el {share} del mar.</translation>
    </message>
    <message numerus="yes">
        <source>Fleet: %n ship(s)</source>
        <translation>
            <numerusform>Flota: %n barco</numerusform>
            <numerusform>Flota: %n barcos</numerusform>
        </translation>
    </message>
    <message>
        <source>KEEP</source>
        <translation>GUARDAR</translation>
    </message>
    <message>
        <source>CHOOSE</source>
        <translation>ELEGIR</translation>
    </message>
    <message>
        <source>Other rules are called “{name}” already.</source>
        <translation>Ya hay otras reglas llamadas «{name}».</translation>
    </message>
</context>
<context>
    <name>Salvo</name>
    <message>
        <source>{square} is taken back</source>
        <translation>{square} ya no está marcada</translation>
    </message>
    <message>
        <source>{square} is shot {number}</source>
        <translation>{square} es el tiro {number}</translation>
    </message>
    <message>
        <source>Every shot is marked. Take one back, or press FIRE</source>
        <translation>Todo marcado. Quita una marca o pulsa FUEGO</translation>
    </message>
    <message>
        <source>Salvo {number}</source>
        <translation>Salva {number}</translation>
    </message>
    <message>
        <source>Press FIRE, or take a mark back</source>
        <translation>Pulsa FUEGO o quita una marca</translation>
    </message>
    <message numerus="yes">
        <source>Mark %n square(s), then press FIRE</source>
        <translation>
            <numerusform>Marca %n casilla y pulsa FUEGO</numerusform>
            <numerusform>Marca %n casillas y pulsa FUEGO</numerusform>
        </translation>
    </message>
    <message>
        <source>Arrows or a square&apos;s name aim, Enter marks or takes back, Ctrl+Enter fires</source>
        <translation>Apunta con flechas o nombre de casilla; Enter marca o quita, Ctrl+Enter dispara</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>omitido</translation>
    </message>
    <message>
        <source>Ctrl+Enter fires</source>
        <translation>Ctrl+Enter dispara</translation>
    </message>
    <message numerus="yes">
        <source>%n shot(s) left to mark</source>
        <translation>
            <numerusform>Falta marcar %n tiro</numerusform>
            <numerusform>Faltan %n tiros por marcar</numerusform>
        </translation>
    </message>
    <message>
        <source>{name}: {hits} of {shots} hit</source>
        <translation>{name}: {hits} de {shots} al blanco</translation>
    </message>
</context>
<context>
    <name>SavedGames</name>
    <message>
        <source>placing the fleet</source>
        <translation>colocando la flota</translation>
    </message>
    <message numerus="yes">
        <source>%n shot(s) fired</source>
        <translation>
            <numerusform>%n tiro</numerusform>
            <numerusform>%n tiros</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SeaModel</name>
    <message>
        <source>marked for shot {number}</source>
        <translation>marcada para el tiro {number}</translation>
    </message>
    <message>
        <source>pencilled as water</source>
        <translation>marcada a lápiz como agua</translation>
    </message>
    <message>
        <source>next to a hit</source>
        <translation>junto a un acierto</translation>
    </message>
    <message>
        <source>too close to a ship</source>
        <translation>demasiado cerca de un barco</translation>
    </message>
    <message>
        <source>in the sonar&apos;s box, with {count}</source>
        <translation>en la zona del sonar, con {count}</translation>
    </message>
</context>
<context>
    <name>SeaScreen</name>
    <message>
        <source>{square} is known to be clear</source>
        <translation>Ya se sabe que {square} es agua</translation>
    </message>
    <message>
        <source>{square} is land</source>
        <translation>{square} es tierra</translation>
    </message>
    <message>
        <source>{square} has been fired at already</source>
        <translation>Ya se disparó a {square}</translation>
    </message>
</context>
<context>
    <name>Setup</name>
    <message>
        <source>Copied. Send it to your friend, who types it under JOIN.</source>
        <translation>Copiado. Envíalo a tu amigo para que lo escriba en UNIRSE.</translation>
    </message>
    <message>
        <source>Tell it to your friend, who types it under JOIN. It works once.</source>
        <translation>Díselo a tu amigo para que lo escriba en UNIRSE. Sirve una vez.</translation>
    </message>
    <message>
        <source>Over the internet</source>
        <translation>Por internet</translation>
    </message>
    <message>
        <source>Invite code</source>
        <translation>Código de invitación</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Your friend presses JOIN, then “On this network”, and types the code.</source>
        <translation>Tu amigo pulsa UNIRSE, luego «En esta red», y escribe el código.</translation>
    </message>
    <message>
        <source>This computer is on no network.</source>
        <translation>Este equipo no está en ninguna red.</translation>
    </message>
    <message>
        <source>Your friend is looking at the rules.</source>
        <translation>Tu amigo está mirando las reglas.</translation>
    </message>
    <message>
        <source>Waiting for your friend</source>
        <translation>Esperando a tu amigo</translation>
    </message>
    <message>
        <source>Join a friend</source>
        <translation>Unirse a un amigo</translation>
    </message>
    <message>
        <source>Type the code that your friend sees after INVITE.</source>
        <translation>Escribe el código que ve tu amigo al pulsar INVITAR.</translation>
    </message>
    <message>
        <source>JOIN</source>
        <translation>UNIRSE</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Several invitations have this number. Choose your friend&apos;s.</source>
        <translation>Varias invitaciones tienen este número. Elige la de tu amigo.</translation>
    </message>
    <message>
        <source>That code continues a game which is not saved here for this player.</source>
        <translation>Ese código es de una partida que este jugador no tiene guardada aquí.</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Copiado.</translation>
    </message>
    <message>
        <source>Someone tried the code and went away, so it is used up. Try with a new one.</source>
        <translation>Alguien probó el código y se fue, así que ya no sirve. Prueba con otro.</translation>
    </message>
    <message>
        <source>The relay is out of reach, so the code does not work for now. Reconnecting…</source>
        <translation>No se llega al servidor y el código no funciona por ahora. Reconectando…</translation>
    </message>
    <message>
        <source>The earlier code ran out while this computer was offline. Tell your friend this new one.</source>
        <translation>El código anterior caducó mientras no había conexión. Dile este nuevo a tu amigo.</translation>
    </message>
    <message>
        <source>Not in their list? They add this address:</source>
        <translation>¿No sales en su lista? Que añada esta dirección:</translation>
    </message>
    <message>
        <source>On this network</source>
        <translation>En esta red</translation>
    </message>
    <message>
        <source>No invitation on this network has the number {number}. If your friend is waiting, type their address after the code.</source>
        <translation>Ninguna invitación de esta red tiene el número {number}. Si tu amigo espera, escribe su dirección tras el código.</translation>
    </message>
    <message>
        <source>Still calling your friend… If either computer asks for permission, allow it.</source>
        <translation>Llamando a tu amigo… Si algún equipo pide permiso, acéptalo.</translation>
    </message>
    <message>
        <source>Connecting</source>
        <translation>Conectando</translation>
    </message>
    <message>
        <source>Looking for your friend…</source>
        <translation>Buscando a tu amigo…</translation>
    </message>
    <message>
        <source>{name} invites you.</source>
        <translation>{name} te invita.</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Rechazar</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>Invitación</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Your friend&apos;s rules cannot be played: {cause}.</source>
        <translation>No se puede jugar con las reglas de tu amigo: {cause}.</translation>
    </message>
    <message>
        <source>Calling the relay…</source>
        <translation>Llamando al servidor…</translation>
    </message>
    <message>
        <source>Try once more</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>A friend on the same Wi-Fi can play with no internet.</source>
        <translation>En el mismo wifi se puede jugar sin internet.</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Sin conexión</translation>
    </message>
    <message>
        <source>You can also swap, so that you invite your friend, or play over the internet.</source>
        <translation>También puedes invitar tú a tu amigo, o jugar por internet.</translation>
    </message>
</context>
<context>
    <name>SharingCommands</name>
    <message>
        <source>there is no such file</source>
        <translation>ese archivo no existe</translation>
    </message>
    <message>
        <source>it is not a file</source>
        <translation>no es un archivo</translation>
    </message>
    <message>
        <source>the file cannot be read ({detail})</source>
        <translation>no se puede leer el archivo ({detail})</translation>
    </message>
    <message>
        <source>The record is saved as {name}.</source>
        <translation>Registro guardado como {name}.</translation>
    </message>
    <message>
        <source>The puzzle is saved as {name}.</source>
        <translation>Enigma guardado como {name}.</translation>
    </message>
    <message>
        <source>The record was not saved: {cause}.</source>
        <translation>No se guardó el registro: {cause}.</translation>
    </message>
    <message>
        <source>The puzzle was not saved: {cause}.</source>
        <translation>No se guardó el enigma: {cause}.</translation>
    </message>
    <message>
        <source>the file&apos;s encoding is not UTF-8; save it again as UTF-8</source>
        <translation>el archivo no está en UTF-8; guárdalo de nuevo como UTF-8</translation>
    </message>
    <message>
        <source>The record is copied.</source>
        <translation>Registro copiado.</translation>
    </message>
    <message>
        <source>The puzzle is copied.</source>
        <translation>Enigma copiado.</translation>
    </message>
    <message>
        <source>Text files (*.txt);;All files (*)</source>
        <translation>Archivos de texto (*.txt);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Record or puzzle</source>
        <translation>Registro o enigma</translation>
    </message>
    <message>
        <source>Only a game&apos;s record, a puzzle&apos;s text, a puzz.link address or a Boats game ID can be opened.</source>
        <translation>Solo se puede abrir el registro de una partida, el texto de un enigma, una dirección de puzz.link o un ID de Boats.</translation>
    </message>
    <message>
        <source>The puzzle cannot be opened: {cause}.</source>
        <translation>No se puede abrir el enigma: {cause}.</translation>
    </message>
    <message>
        <source>The record cannot be opened: {cause}.</source>
        <translation>No se puede abrir el registro: {cause}.</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Find the fleet. The numbers count the ship squares in each line, and ships never touch, even at a corner.</source>
        <translation>Encuentra la flota. Los números cuentan las casillas de barco de cada línea, y los barcos no se tocan, ni en las esquinas.</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Soluciones</translation>
    </message>
</context>
<context>
    <name>ShipStepper</name>
    <message>
        <source>{length} sq.</source>
        <translation>{length} cas.</translation>
    </message>
</context>
<context>
    <name>SinkingNotice</name>
    <message>
        <source>Sunk: {ships}</source>
        <translation>Hundido: {ships}</translation>
    </message>
    <message>
        <source>Lost at sea: {ships}</source>
        <translation>Perdido: {ships}</translation>
    </message>
</context>
<context>
    <name>Step</name>
    <message>
        <source>{line} has no ships, so it is all water.</source>
        <translation>{line} no tiene barcos: toda es agua.</translation>
    </message>
    <message>
        <source>{line} has all its ship squares, so the rest is water.</source>
        <translation>{line} ya tiene sus casillas de barco: el resto es agua.</translation>
    </message>
    <message>
        <source>{line} needs every square that is left to reach its count.</source>
        <translation>{line} necesita todas las casillas que quedan para llegar a su número.</translation>
    </message>
    <message>
        <source>{square} is a whole Boat, so there is water all round it.</source>
        <translation>{square} es un Bote entero: todo alrededor es agua.</translation>
    </message>
    <message>
        <source>{square} is the end of a ship: it goes on from the flat side, with water on the others.</source>
        <translation>{square} es el extremo de un barco: sigue por el lado plano, y lo demás es agua.</translation>
    </message>
    <message>
        <source>{square} is the middle of a ship, which has only one way to lie.</source>
        <translation>{square} es el centro de un barco que solo cabe de una forma.</translation>
    </message>
    <message>
        <source>Ships never touch, even at a corner, so there is water round the one on {square}.</source>
        <translation>Los barcos no se tocan ni en las esquinas: hay agua alrededor del de {square}.</translation>
    </message>
    <message>
        <source>No longer ship is missing, so the {ship} on {square} ends here.</source>
        <translation>No falta ningún barco más largo: el {ship} de {square} acaba aquí.</translation>
    </message>
    <message>
        <source>Whichever missing ship lies on {square}, it has to reach this far.</source>
        <translation>Sea cual sea el barco de {square}, tiene que llegar hasta aquí.</translation>
    </message>
    <message>
        <source>Whichever missing ship lies on {square}, it has water here.</source>
        <translation>Sea cual sea el barco de {square}, aquí hay agua.</translation>
    </message>
    <message>
        <source>This is the only room left for the {ship}.</source>
        <translation>Es el único lugar que queda para el {ship}.</translation>
    </message>
    <message>
        <source>There is only just room for each {ship} that is missing.</source>
        <translation>Queda el lugar justo para cada {ship} que falta.</translation>
    </message>
    <message>
        <source>However you fit in each missing {ship}, a ship lies here.</source>
        <translation>Pongas como pongas cada {ship} que falta, aquí hay barco.</translation>
    </message>
    <message>
        <source>However you fit in each missing {ship}, this lies beside one, so it is water.</source>
        <translation>Pongas como pongas cada {ship} que falta, esto queda al lado: es agua.</translation>
    </message>
    <message>
        <source>None of the missing ships fits here, so it is water.</source>
        <translation>Aquí no cabe ningún barco de los que faltan: es agua.</translation>
    </message>
    <message>
        <source>If a ship lay on {square}, {failure}. So it is water.</source>
        <translation>Si hubiera barco en {square}, {failure}. Así que es agua.</translation>
    </message>
    <message>
        <source>If {square} were water, {failure}. So a ship lies there.</source>
        <translation>Si {square} fuera agua, {failure}. Así que hay barco.</translation>
    </message>
    <message>
        <source>So a ship lies on {square}.</source>
        <translation>Así que hay barco en {square}.</translation>
    </message>
    <message>
        <source>So {square} is water.</source>
        <translation>Así que {square} es agua.</translation>
    </message>
    <message>
        <source>So it lies along {place}.</source>
        <translation>Así que está en {place}.</translation>
    </message>
    <message>
        <source>Every place that is left puts a ship on {square}.</source>
        <translation>Todas las opciones que quedan ponen barco en {square}.</translation>
    </message>
    <message>
        <source>Every place that is left makes {square} water.</source>
        <translation>Todas las opciones que quedan dejan agua en {square}.</translation>
    </message>
    <message>
        <source>Suppose that a ship lies on {square}.</source>
        <translation>Supón que hay barco en {square}.</translation>
    </message>
    <message>
        <source>Suppose that {square} is water.</source>
        <translation>Supón que {square} es agua.</translation>
    </message>
    <message>
        <source>Suppose that the {ship} lies along {place}.</source>
        <translation>Supón que el {ship} está en {place}.</translation>
    </message>
    <message>
        <source>Suppose that the next {ship} lies along {place}.</source>
        <translation>Supón que el siguiente {ship} está en {place}.</translation>
    </message>
    <message>
        <source>But then {failure}.</source>
        <translation>Pero entonces {failure}.</translation>
    </message>
    <message>
        <source>There is no short reason: every other choice fails in the end, so a {ship} lies here.</source>
        <translation>No hay una razón corta: todo lo demás acaba fallando, así que aquí hay un {ship}.</translation>
    </message>
    <message>
        <source>{line} would have too many ship squares</source>
        <translation>{line} tendría demasiadas casillas de barco</translation>
    </message>
    <message>
        <source>{line} could not reach its count</source>
        <translation>{line} no llegaría a su número</translation>
    </message>
    <message>
        <source>two ships would touch</source>
        <translation>dos barcos se tocarían</translation>
    </message>
    <message>
        <source>the ship on {square} could not have its given shape</source>
        <translation>el barco de {square} no podría tener su forma</translation>
    </message>
    <message>
        <source>the ship on {square} would be longer than any that is missing</source>
        <translation>el barco de {square} sería más largo que los que faltan</translation>
    </message>
    <message>
        <source>the ship on {square} would be one too many of its length</source>
        <translation>con el de {square} sobraría un barco de ese tamaño</translation>
    </message>
    <message>
        <source>there would be no room for a missing {ship}</source>
        <translation>no cabría un {ship} que falta</translation>
    </message>
    <message>
        <source>no missing ship could lie on {square}</source>
        <translation>ningún barco de los que faltan cabría en {square}</translation>
    </message>
    <message>
        <source>The {ship} fits only in {where}.</source>
        <translation>El {ship} solo cabe en {where}.</translation>
    </message>
    <message>
        <source>The next {ship} fits only in {where}.</source>
        <translation>El siguiente {ship} solo cabe en {where}.</translation>
    </message>
    <message>
        <source>If it lay along {where}, {failure}.</source>
        <translation>Si estuviera en {where}, {failure}.</translation>
    </message>
    <message>
        <source>Along {where} it would break a rule too.</source>
        <translation>En {where} también rompería una regla.</translation>
    </message>
    <message>
        <source>{others} or {last}</source>
        <translation>{others} o {last}</translation>
    </message>
    <message>
        <source>row {name}</source>
        <translation>la fila {name}</translation>
    </message>
    <message>
        <source>column {name}</source>
        <translation>la columna {name}</translation>
    </message>
</context>
<context>
    <name>Stepper</name>
    <message>
        <source>{name}: fewer</source>
        <translation>{name}: menos</translation>
    </message>
    <message>
        <source>{name}: more</source>
        <translation>{name}: más</translation>
    </message>
</context>
<context>
    <name>Stops</name>
    <message>
        <source>Coral red</source>
        <translation>Rojo coral</translation>
    </message>
    <message>
        <source>Palm green</source>
        <translation>Verde palmera</translation>
    </message>
    <message>
        <source>Storm violet</source>
        <translation>Violeta tormenta</translation>
    </message>
    <message>
        <source>Deep sea</source>
        <translation>Mar profundo</translation>
    </message>
    <message>
        <source>Admiral&apos;s gold</source>
        <translation>Oro de almirante</translation>
    </message>
    <message>
        <source>Pip&apos;s Cove</source>
        <translation>Cala de Pip</translation>
    </message>
    <message>
        <source>Marco&apos;s Isles</source>
        <translation>Islas de Marco</translation>
    </message>
    <message>
        <source>Imani&apos;s Strait</source>
        <translation>Estrecho de Imani</translation>
    </message>
    <message>
        <source>Wanda&apos;s Whirlpool</source>
        <translation>Mar de Wanda</translation>
    </message>
    <message>
        <source>Barnaby&apos;s North</source>
        <translation>Norte de Barnaby</translation>
    </message>
    <message>
        <source>First shot</source>
        <translation>Primer tiro</translation>
    </message>
    <message>
        <source>Tap a square to fire. Find the ship!</source>
        <translation>Toca una casilla para disparar. ¡Busca el barco!</translation>
    </message>
    <message>
        <source>Finish it</source>
        <translation>Húndelo</translation>
    </message>
    <message>
        <source>A ship is hit! Fire next to the flame.</source>
        <translation>¡Tocado! Dispara junto a la llama.</translation>
    </message>
    <message>
        <source>Clear water</source>
        <translation>Agua segura</translation>
    </message>
    <message>
        <source>Ships never touch. Water round a wreck is clear.</source>
        <translation>Los barcos no se tocan. Junto a uno hundido hay agua.</translation>
    </message>
    <message>
        <source>Cornered</source>
        <translation>Acorralado</translation>
    </message>
    <message>
        <source>Where could the ship fit? Think, then fire.</source>
        <translation>¿Dónde cabe el barco? Piensa y dispara.</translation>
    </message>
    <message>
        <source>Counting ships</source>
        <translation>Contar barcos</translation>
    </message>
    <message>
        <source>Each number counts the ship squares in its line.</source>
        <translation>Cada número cuenta las casillas de barco de su línea.</translation>
    </message>
    <message>
        <source>Duel with Pip</source>
        <translation>Duelo con Pip</translation>
    </message>
    <message>
        <source>Drag your ships onto the sea. Then sink Pip&apos;s!</source>
        <translation>Arrastra tus barcos al mar. ¡Y hunde los de Pip!</translation>
    </message>
    <message>
        <source>Stripes</source>
        <translation>Rayas</translation>
    </message>
    <message>
        <source>These ships are long. Fire at every fourth square.</source>
        <translation>Son barcos largos. Dispara cada cuatro casillas.</translation>
    </message>
    <message>
        <source>Narrow gaps</source>
        <translation>Huecos</translation>
    </message>
    <message>
        <source>Skip the gaps that are too small for a ship.</source>
        <translation>Salta los huecos donde no cabe un barco.</translation>
    </message>
    <message>
        <source>Two ways to lie</source>
        <translation>Dos opciones</translation>
    </message>
    <message>
        <source>Pick the shot that tells you most.</source>
        <translation>Elige el tiro que más te diga.</translation>
    </message>
    <message>
        <source>Checkerboard</source>
        <translation>Ajedrez</translation>
    </message>
    <message>
        <source>Short ships cannot slip through a checkerboard.</source>
        <translation>Dispara como en un tablero de ajedrez: solo a un color.</translation>
    </message>
    <message>
        <source>The reef chart</source>
        <translation>El arrecife</translation>
    </message>
    <message>
        <source>Fill full lines with water first.</source>
        <translation>Llena primero de agua las líneas completas.</translation>
    </message>
    <message>
        <source>Duel with Marco</source>
        <translation>Duelo con Marco</translation>
    </message>
    <message>
        <source>Hide among the isles. A hit earns another shot.</source>
        <translation>Escóndete entre las islas. Si aciertas, repites.</translation>
    </message>
    <message>
        <source>Three guns</source>
        <translation>Tres cañones</translation>
    </message>
    <message>
        <source>Mark three squares, then fire them together.</source>
        <translation>Marca tres casillas y lanza los tres tiros.</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Codo con codo</translation>
    </message>
    <message>
        <source>Here ships may touch. A line of hits may be two ships.</source>
        <translation>Aquí pueden tocarse. Una línea puede ser dos barcos.</translation>
    </message>
    <message>
        <source>The last shells</source>
        <translation>Últimas balas</translation>
    </message>
    <message>
        <source>Most first shots lose here. Plan ahead.</source>
        <translation>Casi todo primer tiro pierde. Haz un plan.</translation>
    </message>
    <message>
        <source>Full salvo</source>
        <translation>Salva completa</translation>
    </message>
    <message>
        <source>Spread a salvo to search. Bunch it to finish.</source>
        <translation>Reparte la salva para buscar. Júntala para hundir.</translation>
    </message>
    <message>
        <source>The fort&apos;s cipher</source>
        <translation>La clave del fuerte</translation>
    </message>
    <message>
        <source>Ask where the longest ship can lie.</source>
        <translation>Piensa dónde cabe el barco más largo.</translation>
    </message>
    <message>
        <source>Duel with Imani</source>
        <translation>Duelo con Imani</translation>
    </message>
    <message>
        <source>Every ship that you lose costs you a shot.</source>
        <translation>Cada barco que pierdes te quita un tiro.</translation>
    </message>
    <message>
        <source>Ping!</source>
        <translation>¡Ping!</translation>
    </message>
    <message>
        <source>Misses earn kegs. Kegs buy sonar and depth charges.</source>
        <translation>Al fallar ganas barriles para el sonar y las cargas.</translation>
    </message>
    <message>
        <source>Torpedo run</source>
        <translation>¡Torpedo va!</translation>
    </message>
    <message>
        <source>Send the torpedo down a long, open lane.</source>
        <translation>Lanza el torpedo por una línea larga y libre.</translation>
    </message>
    <message>
        <source>An experiment</source>
        <translation>Un experimento</translation>
    </message>
    <message>
        <source>Find the plan that works wherever the ships lie.</source>
        <translation>Busca el plan que sirva estén donde estén los barcos.</translation>
    </message>
    <message>
        <source>The big guns</source>
        <translation>Artillería</translation>
    </message>
    <message>
        <source>Save the air strike and the broadside for open water.</source>
        <translation>Guarda los aviones y la andanada para mar abierto.</translation>
    </message>
    <message>
        <source>The equation</source>
        <translation>La ecuación</translation>
    </message>
    <message>
        <source>A line may have room for only one ship.</source>
        <translation>En una línea quizá solo quepa un barco.</translation>
    </message>
    <message>
        <source>Duel with Wanda</source>
        <translation>Duelo con Wanda</translation>
    </message>
    <message>
        <source>Is your ship hit? Use its weapon before it sinks.</source>
        <translation>¿Barco tocado? Usa su arma antes de que se hunda.</translation>
    </message>
    <message>
        <source>Ice floes</source>
        <translation>Témpanos</translation>
    </message>
    <message>
        <source>Few shells, and many corners to hide in.</source>
        <translation>Pocas balas y muchos escondites.</translation>
    </message>
    <message>
        <source>The old fox</source>
        <translation>El viejo zorro</translation>
    </message>
    <message>
        <source>Win twice. Barnaby remembers where you hid before.</source>
        <translation>Gana dos veces. Barnaby recuerda tus escondites.</translation>
    </message>
    <message>
        <source>Thin ice</source>
        <translation>Hielo fino</translation>
    </message>
    <message>
        <source>Only one or two first shots win.</source>
        <translation>Solo ganan uno o dos primeros tiros.</translation>
    </message>
    <message>
        <source>All hands</source>
        <translation>Zafarrancho</translation>
    </message>
    <message>
        <source>All five weapons. Make every keg count.</source>
        <translation>Las cinco armas. Aprovecha cada barril.</translation>
    </message>
    <message>
        <source>Northern lights</source>
        <translation>Aurora boreal</translation>
    </message>
    <message>
        <source>Try a square in your head, and see what follows.</source>
        <translation>Imagina una casilla y mira qué pasaría.</translation>
    </message>
    <message>
        <source>The last duel</source>
        <translation>El último duelo</translation>
    </message>
    <message>
        <source>Everything you have learned, against the Admiral.</source>
        <translation>Todo lo que aprendiste, contra el Almirante.</translation>
    </message>
</context>
<context>
    <name>Surroundings</name>
    <message>
        <source>Text size and helping hand</source>
        <translation>Tamaño de letra y ayudante</translation>
    </message>
    <message>
        <source>Player: {name}</source>
        <translation>Jugador: {name}</translation>
    </message>
    <message>
        <source>Two to play</source>
        <translation>Dos retos</translation>
    </message>
    <message>
        <source>Puzzle to do</source>
        <translation>Falta enigma</translation>
    </message>
    <message>
        <source>Challenge to do</source>
        <translation>Falta el reto</translation>
    </message>
    <message>
        <source>All done</source>
        <translation>Todo hecho</translation>
    </message>
    <message numerus="yes">
        <source>%n solved</source>
        <translation>
            <numerusform>%n resuelto</numerusform>
            <numerusform>%n resueltos</numerusform>
        </translation>
    </message>
    <message>
        <source>Try one</source>
        <translation>Prueba uno</translation>
    </message>
    <message numerus="yes">
        <source>%n here</source>
        <translation>
            <numerusform>%n aquí</numerusform>
            <numerusform>%n aquí</numerusform>
        </translation>
    </message>
    <message>
        <source>Here or online</source>
        <translation>Aquí o en red</translation>
    </message>
    <message numerus="yes">
        <source>%n medal(s)</source>
        <translation>
            <numerusform>%n medalla</numerusform>
            <numerusform>%n medallas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n to win</source>
        <translation>
            <numerusform>%n por ganar</numerusform>
            <numerusform>%n por ganar</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n estrella</numerusform>
            <numerusform>%n estrellas</numerusform>
        </translation>
    </message>
    <message>
        <source>Set sail</source>
        <translation>¡A zarpar!</translation>
    </message>
    <message>
        <source>Voyage</source>
        <translation>Viaje</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Enigmas</translation>
    </message>
    <message>
        <source>Friends</source>
        <translation>Amigos</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n día seguido</numerusform>
            <numerusform>%n días seguidos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ThisGame</name>
    <message>
        <source>**A sea of {size} × {size} squares**, from {first} to {last}.</source>
        <translation>**Un mar de {size} × {size} casillas**, de {first} a {last}.</translation>
    </message>
    <message>
        <source>**Ships may touch.** The water round a sunk ship stays unmarked.</source>
        <translation>**Los barcos pueden tocarse.** No se marca el agua que rodea un barco hundido.</translation>
    </message>
    <message>
        <source>**Ships never touch**, not even at a corner. The water round a sunk ship is marked.</source>
        <translation>**Los barcos no se tocan**, ni en las esquinas. Se marca el agua que rodea un barco hundido.</translation>
    </message>
    <message>
        <source>**One shot a turn**, hit or miss.</source>
        <translation>**Un tiro por turno**, aciertes o no.</translation>
    </message>
    <message>
        <source>**Hit or sink a ship and you fire again.** A miss passes the turn.</source>
        <translation>**Si tocas o hundes un barco, repites.** Si es agua, pasa el turno.</translation>
    </message>
    <message>
        <source>**A salvo a turn**: a shot for each of your ships afloat. Mark them all, then fire.</source>
        <translation>**Una salva por turno**: un tiro por cada barco tuyo a flote. Márcalos todos y dispara.</translation>
    </message>
    <message>
        <source>**One shot a turn, or a weapon.** Each miss earns a keg to pay for one.</source>
        <translation>**Un tiro por turno, o un arma.** Cada fallo da un barril para pagarla.</translation>
    </message>
    <message>
        <source>**The sea has land.** No ship lies there, and no shot goes there.</source>
        <translation>**El mar tiene tierra.** Ahí no hay barcos ni se dispara.</translation>
    </message>
    <message>
        <source>**{weapon}** ({ship}, {kegs}). {effect}</source>
        <translation>**{weapon}** ({ship}, {kegs}). {effect}</translation>
    </message>
    <message>
        <source>One way to lay out the fleet.</source>
        <translation>Una forma de colocar la flota.</translation>
    </message>
    <message>
        <source>This game</source>
        <translation>Esta partida</translation>
    </message>
    <message>
        <source>| Ship | Squares | How many |</source>
        <translation>| Barco | Casillas | Cuántos |</translation>
    </message>
    <message>
        <source>As text: {rules}</source>
        <translation>Como texto: {rules}</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>Línea de tiempo</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Suerte</translation>
    </message>
</context>
<context>
    <name>TodayCard</name>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n día</numerusform>
            <numerusform>%n días</numerusform>
        </translation>
    </message>
    <message>
        <source>Streak: {days} · Best: {best}</source>
        <translation>Racha: {days} · Récord: {best}</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>PLAY</source>
        <translation>JUGAR</translation>
    </message>
    <message>
        <source>PRACTISE</source>
        <translation>PRACTICAR</translation>
    </message>
    <message>
        <source>CONTINUE</source>
        <translation>SEGUIR</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Resuelto</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copiado</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>your tries cannot be read just now</source>
        <translation>ahora no se pueden leer tus intentos</translation>
    </message>
    <message>
        <source>{score}, in practice</source>
        <translation>{score}, de práctica</translation>
    </message>
    <message numerus="yes">
        <source>%n shot(s) so far</source>
        <translation>
            <numerusform>llevas %n tiro</numerusform>
            <numerusform>llevas %n tiros</numerusform>
        </translation>
    </message>
    <message>
        <source>one try counts</source>
        <translation>solo cuenta un intento</translation>
    </message>
    <message>
        <source>for practice, not counted</source>
        <translation>de práctica, no cuenta</translation>
    </message>
</context>
<context>
    <name>TryPanel</name>
    <message>
        <source>Daily challenge finished</source>
        <translation>Reto diario terminado</translation>
    </message>
    <message>
        <source>Daily challenge, shot {number}</source>
        <translation>Reto diario, tiro {number}</translation>
    </message>
    <message>
        <source>The daily challenge has no hints</source>
        <translation>El reto diario no tiene pistas</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>The fleet is sunk</source>
        <translation>Flota hundida</translation>
    </message>
    <message>
        <source>Daily challenge</source>
        <translation>Reto diario</translation>
    </message>
    <message>
        <source>{day} · Practice, not counted</source>
        <translation>{day} · Práctica, no cuenta</translation>
    </message>
    <message>
        <source>Sink all five ships, which may touch, in as few shots as you can. Par is what the Admiral needs for this fleet, on average.</source>
        <translation>Hunde con pocos tiros los cinco barcos, que pueden tocarse. El par es lo que necesita el Almirante, en promedio.</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copiado</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>Tiros</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Repaso</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendario</translation>
    </message>
</context>
<context>
    <name>UnfinishedCard</name>
    <message>
        <source>Nothing is unfinished</source>
        <translation>No hay nada sin acabar</translation>
    </message>
    <message>
        <source>Unfinished games</source>
        <translation>Partidas sin acabar</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Enigma</translation>
    </message>
</context>
<context>
    <name>Unsaved</name>
    <message>
        <source>The latest moves of a battle</source>
        <translation>Las últimas jugadas de una batalla</translation>
    </message>
    <message numerus="yes">
        <source>The results of %n battle(s)</source>
        <translation>
            <numerusform>El resultado de %n batalla</numerusform>
            <numerusform>Los resultados de %n batallas</numerusform>
        </translation>
    </message>
    <message>
        <source>Shots in the daily challenge</source>
        <translation>Tiros del reto diario</translation>
    </message>
    <message>
        <source>Work on a puzzle</source>
        <translation>Avances en un enigma</translation>
    </message>
    <message>
        <source>Answers to drills</source>
        <translation>Respuestas a ejercicios</translation>
    </message>
    <message>
        <source>Progress on the voyage</source>
        <translation>El avance en el viaje</translation>
    </message>
    <message>
        <source>Your own rules</source>
        <translation>Tus propias reglas</translation>
    </message>
    <message>
        <source>A new player or a new name</source>
        <translation>Un jugador o nombre nuevo</translation>
    </message>
    <message>
        <source>Saving is not working. If you quit now, this will be lost:</source>
        <translation>No se puede guardar. Si sales ahora, se perderá esto:</translation>
    </message>
</context>
<context>
    <name>Upgrade</name>
    <message>
        <source>Updating your data</source>
        <translation>Actualizando tus datos</translation>
    </message>
    <message>
        <source>Your games are being moved to this release&apos;s format. It happens once, and a backup is kept.</source>
        <translation>Tus partidas están pasando al formato de esta versión. Ocurre una sola vez y se guarda una copia.</translation>
    </message>
</context>
<context>
    <name>Voyage</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n estrella</numerusform>
            <numerusform>%n estrellas</numerusform>
        </translation>
    </message>
    <message>
        <source>★★ within {second} tries, ★★★ within {third}. No hints.</source>
        <translation>★★ en {second} intentos, ★★★ en {third}. Sin pistas.</translation>
    </message>
    <message>
        <source>★★ waste at most {second} shots, ★★★ at most {third}. No hints.</source>
        <translation>★★ si pierdes hasta {second} tiros, ★★★ hasta {third}. Sin pistas.</translation>
    </message>
    <message>
        <source>With a hint, a win earns one star.</source>
        <translation>Con pista, ganar da una estrella.</translation>
    </message>
    <message>
        <source>Shots wasted, by the odds: {shots}.</source>
        <translation>Tiros perdidos: {shots}.</translation>
    </message>
</context>
<context>
    <name>VoyageScreen</name>
    <message>
        <source>{name} salutes you!</source>
        <translation>¡{name} te felicita!</translation>
    </message>
    <message>
        <source>The voyage is complete!</source>
        <translation>¡Viaje completado!</translation>
    </message>
    <message>
        <source>New colours for your ships!</source>
        <translation>¡Nuevos colores para tus barcos!</translation>
    </message>
    <message>
        <source>Making a puzzle…</source>
        <translation>Creando un enigma…</translation>
    </message>
    <message>
        <source>Not open yet</source>
        <translation>Aún cerrada</translation>
    </message>
    <message>
        <source>Win the stop before it to open it.</source>
        <translation>Gana la escala anterior para abrirla.</translation>
    </message>
    <message>
        <source>CONTINUE</source>
        <translation>SEGUIR</translation>
    </message>
    <message>
        <source>PLAY</source>
        <translation>JUGAR</translation>
    </message>
    <message>
        <source>Sail on</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Change your ships&apos; colours</source>
        <translation>Cambiar el color de tus barcos</translation>
    </message>
    <message numerus="yes">
        <source>%n more star(s) for new colours</source>
        <translation>
            <numerusform>%n estrella más para otro color</numerusform>
            <numerusform>%n estrellas más para otro color</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Waiting</name>
    <message>
        <source>Waiting for your friend</source>
        <translation>Esperando a tu amigo</translation>
    </message>
    <message>
        <source>The game is saved, and goes on by itself when you are both back in it.</source>
        <translation>La partida está guardada y seguirá sola cuando los dos jugadores vuelvan.</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Más tarde</translation>
    </message>
    <message>
        <source>Waiting for {name}</source>
        <translation>Esperando a {name}</translation>
    </message>
    <message>
        <source>{name}&apos;s game and yours no longer agree, so the battle cannot go on. That happens when one of them could not be saved, or came back from a backup.</source>
        <translation>La partida de {name} y la tuya ya no coinciden, y la batalla no puede seguir. Pasa cuando una no se pudo guardar o se restauró de una copia.</translation>
    </message>
    <message>
        <source>The games differ</source>
        <translation>Las partidas difieren</translation>
    </message>
    <message>
        <source>End the game</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>Your friend has left</source>
        <translation>Tu amigo se fue</translation>
    </message>
    <message>
        <source>If your friend does not come, ask whether they have left it for good.</source>
        <translation>Si tu amigo no viene, pregúntale si abandonó la partida.</translation>
    </message>
    <message>
        <source>New code</source>
        <translation>Otro código</translation>
    </message>
    <message>
        <source>Type a code</source>
        <translation>Poner código</translation>
    </message>
    <message>
        <source>The battle is over. {name} has yet to show their fleet, so that it can be checked.</source>
        <translation>La batalla terminó. Falta que {name} muestre su flota para comprobarla.</translation>
    </message>
    <message>
        <source>{name} has yet to accept the rematch.</source>
        <translation>Falta que {name} acepte la revancha.</translation>
    </message>
    <message>
        <source>Leave for good: no loss</source>
        <translation>Abandonar sin derrota</translation>
    </message>
    <message>
        <source>Leave for good: a loss</source>
        <translation>Abandonar y perder</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Abandonar</translation>
    </message>
    <message>
        <source>Leave this game for good?</source>
        <translation>¿Abandonar esta partida?</translation>
    </message>
</context>
<context>
    <name>WeaponButton</name>
    <message>
        <source>used</source>
        <translation>ya se usó</translation>
    </message>
    <message>
        <source>lost with its ship</source>
        <translation>se perdió con su barco</translation>
    </message>
    <message>
        <source>its ship is hit</source>
        <translation>su barco está tocado</translation>
    </message>
</context>
<context>
    <name>Weapons</name>
    <message>
        <source>Air strike</source>
        <translation>Aviones</translation>
    </message>
    <message>
        <source>Broadside</source>
        <translation>Andanada</translation>
    </message>
    <message>
        <source>Depth charges</source>
        <translation>Cargas</translation>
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
        <translation>Los aviones bombardean cinco casillas en X.</translation>
    </message>
    <message>
        <source>The guns fire at nine squares at once.</source>
        <translation>Los cañones disparan a nueve casillas.</translation>
    </message>
    <message>
        <source>Three charges in a line. Press again to turn them.</source>
        <translation>Tres cargas en línea. Pulsa otra vez para girar.</translation>
    </message>
    <message>
        <source>It runs until it hits a ship. Press again to turn it.</source>
        <translation>Avanza hasta dar en un barco. Pulsa otra vez para girar.</translation>
    </message>
    <message>
        <source>Sonar counts the ship squares among nine.</source>
        <translation>Cuenta las casillas de barco entre nueve.</translation>
    </message>
    <message>
        <source>{weapon} at {square}</source>
        <translation>{weapon} en {square}</translation>
    </message>
    <message>
        <source>{weapon} from {square} to the right</source>
        <translation>{weapon} desde {square} a la derecha</translation>
    </message>
    <message>
        <source>{weapon} from {square} down</source>
        <translation>{weapon} desde {square} hacia abajo</translation>
    </message>
    <message>
        <source>{weapon} from {square} to the left</source>
        <translation>{weapon} desde {square} a la izquierda</translation>
    </message>
    <message>
        <source>{weapon} from {square} up</source>
        <translation>{weapon} desde {square} hacia arriba</translation>
    </message>
    <message numerus="yes">
        <source>%n ship square(s)</source>
        <translation>
            <numerusform>%n casilla de barco</numerusform>
            <numerusform>%n casillas de barco</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n keg(s)</source>
        <translation>
            <numerusform>%n barril</numerusform>
            <numerusform>%n barriles</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>Carrier</source>
        <translation>Portaaviones</translation>
    </message>
    <message>
        <source>Battleship</source>
        <translation>Acorazado</translation>
    </message>
    <message>
        <source>Cruiser</source>
        <translation>Crucero</translation>
    </message>
    <message>
        <source>Submarine</source>
        <translation>Submarino</translation>
    </message>
    <message>
        <source>Destroyer</source>
        <translation>Destructor</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>Bote</translation>
    </message>
    <message>
        <source>Friend here</source>
        <translation>Amigo aquí</translation>
    </message>
    <message>
        <source>Friend online</source>
        <translation>Amigo en línea</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Crazy</source>
        <translation>Locura</translation>
    </message>
    <message>
        <source>Admiral</source>
        <translation>Almirante</translation>
    </message>
    <message>
        <source>Sea Battle</source>
        <translation>Batalla naval</translation>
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
        <translation>Coloso</translation>
    </message>
    <message>
        <source>Daily challenge</source>
        <translation>Reto diario</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>Ejercicio</translation>
    </message>
    <message>
        <source>Voyage</source>
        <translation>Viaje</translation>
    </message>
    <message>
        <source>Sure sinking</source>
        <translation>Caza segura</translation>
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
        <translation>Clásico</translation>
    </message>
    <message>
        <source>Five ships</source>
        <translation>Cinco barcos</translation>
    </message>
    <message>
        <source>Salvo</source>
        <translation>Salva</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Rápido</translation>
    </message>
    <message>
        <source>Arsenal</source>
        <translation>Arsenal</translation>
    </message>
    <message>
        <source>House rules {size} × {size}</source>
        <translation>Caseras {size} × {size}</translation>
    </message>
    <message>
        <source>Ten ships that never touch. A hit earns another shot.</source>
        <translation>Diez barcos que no se tocan. Si aciertas, repites.</translation>
    </message>
    <message>
        <source>Five ships that may touch. One shot a turn.</source>
        <translation>Cinco barcos que pueden tocarse. Un tiro por turno.</translation>
    </message>
    <message>
        <source>Five ships, each with a weapon. Misses earn the powder.</source>
        <translation>Cinco barcos, cada uno con un arma. Fallar da pólvora.</translation>
    </message>
    <message>
        <source>{size} × {size}, ships of {lengths} that may touch.</source>
        <translation>{size} × {size}, barcos de {lengths} que pueden tocarse.</translation>
    </message>
    <message>
        <source>{size} × {size}, ships of {lengths} that never touch.</source>
        <translation>{size} × {size}, barcos de {lengths} que no se tocan.</translation>
    </message>
    <message>
        <source>The sea has land.</source>
        <translation>El mar tiene tierra.</translation>
    </message>
    <message>
        <source>One shot a turn.</source>
        <translation>Un tiro por turno.</translation>
    </message>
    <message>
        <source>A hit earns another shot.</source>
        <translation>Si aciertas, repites.</translation>
    </message>
    <message>
        <source>A shot for each ship afloat, all at once.</source>
        <translation>Un tiro por barco a flote, todos a la vez.</translation>
    </message>
    <message>
        <source>One shot a turn, or a ship&apos;s weapon.</source>
        <translation>Un tiro por turno, o un arma.</translation>
    </message>
    <message>
        <source>Azure</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Coral</source>
        <translation>Coral</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>Violeta</translation>
    </message>
    <message>
        <source>Amber</source>
        <translation>Ámbar</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>Turquesa</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>Slate</source>
        <translation>Gris</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Máquina</translation>
    </message>
    <message numerus="yes">
        <source>Head start: %n extra turn(s)</source>
        <translation>
            <numerusform>Ventaja: %n turno extra</numerusform>
            <numerusform>Ventaja: %n turnos extra</numerusform>
        </translation>
    </message>
    <message>
        <source>Your friend</source>
        <translation>Tu amigo</translation>
    </message>
    <message>
        <source>{name} has left.</source>
        <translation>{name} se fue.</translation>
    </message>
    <message>
        <source>{name} is ready</source>
        <translation>{name} ya está</translation>
    </message>
    <message>
        <source>Your sea</source>
        <translation>Tu mar</translation>
    </message>
    <message>
        <source>Enemy&apos;s sea</source>
        <translation>Mar enemigo</translation>
    </message>
    <message>
        <source>{name}&apos;s sea</source>
        <translation>Mar de {name}</translation>
    </message>
    <message>
        <source>not fired at</source>
        <translation>sin disparar</translation>
    </message>
    <message>
        <source>miss</source>
        <translation>agua</translation>
    </message>
    <message>
        <source>clear</source>
        <translation>vacía</translation>
    </message>
    <message>
        <source>hit</source>
        <translation>tocado</translation>
    </message>
    <message>
        <source>sunk</source>
        <translation>hundido</translation>
    </message>
    <message>
        <source>land</source>
        <translation>tierra</translation>
    </message>
    <message>
        <source>sank the {ship}</source>
        <translation>{ship} hundido</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}&#xa0;%</translation>
    </message>
    <message>
        <source>Foul play</source>
        <translation>Trampa</translation>
    </message>
    <message>
        <source>Unverified</source>
        <translation>Sin verificar</translation>
    </message>
    <message>
        <source>{name} won</source>
        <translation>Ganó {name}</translation>
    </message>
    <message>
        <source>You won</source>
        <translation>Ganaste</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>Perdiste</translation>
    </message>
    <message>
        <source>Place your fleet</source>
        <translation>Coloca tu flota</translation>
    </message>
    <message>
        <source>Friend is placing</source>
        <translation>Tu amigo coloca</translation>
    </message>
    <message>
        <source>Checking the fleets</source>
        <translation>Revisando flotas</translation>
    </message>
    <message>
        <source>{name}&apos;s turn</source>
        <translation>Turno de {name}</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Tu turno</translation>
    </message>
    <message>
        <source>Computer&apos;s turn</source>
        <translation>Tira la máquina</translation>
    </message>
    <message>
        <source>Friend&apos;s turn</source>
        <translation>Tira tu amigo</translation>
    </message>
    <message>
        <source>{name} is placing</source>
        <translation>{name} coloca</translation>
    </message>
    <message>
        <source>Afloat: {ships}</source>
        <translation>A flote: {ships}</translation>
    </message>
</context>
<context>
    <name>_Row</name>
    <message>
        <source>shot {number}</source>
        <translation>tiro {number}</translation>
    </message>
</context>
</TS>
