<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR" sourcelanguage="en">
<context>
    <name>About</name>
    <message>
        <source>About Sea Battle</source>
        <translation>Sobre o Batalha Naval</translation>
    </message>
    <message>
        <source>Sea Battle</source>
        <translation>Batalha Naval</translation>
    </message>
    <message>
        <source>The game of the school notebook. The computer sees only what you would see in its seat.</source>
        <translation>O jogo do caderno da escola. O computador só vê o que você veria no lugar dele.</translation>
    </message>
    <message>
        <source>Built with Python, Qt (under the LGPL, version 3), NumPy, SQLAlchemy and miniaudio.</source>
        <translation>Feito com Python, Qt (sob a LGPL, versão 3), NumPy, SQLAlchemy e miniaudio.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
</context>
<context>
    <name>AboutDialog</name>
    <message>
        <source>Version {number}</source>
        <translation>Versão {number}</translation>
    </message>
</context>
<context>
    <name>Actions</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Jogo</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>E&amp;xibir</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aj&amp;uda</translation>
    </message>
    <message>
        <source>&amp;New game…</source>
        <translation>&amp;Novo jogo…</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Novo jogo</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausar</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>&amp;Resign…</source>
        <translation>&amp;Desistir…</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Desistir</translation>
    </message>
    <message>
        <source>Say to your &amp;friend…</source>
        <translation>Di&amp;zer ao amigo…</translation>
    </message>
    <message>
        <source>Say to your friend</source>
        <translation>Dizer ao amigo</translation>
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
        <translation>&amp;Análise</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Análise</translation>
    </message>
    <message>
        <source>S&amp;ave the record…</source>
        <translation>Salvar o &amp;registro…</translation>
    </message>
    <message>
        <source>Cop&amp;y the record</source>
        <translation>Copiar o r&amp;egistro</translation>
    </message>
    <message>
        <source>Copy or save the record</source>
        <translation>Copiar ou salvar o registro</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>Di&amp;ca</translation>
    </message>
    <message>
        <source>V&amp;oyage</source>
        <translation>&amp;Viagem</translation>
    </message>
    <message>
        <source>Fr&amp;iends</source>
        <translation>A&amp;migos</translation>
    </message>
    <message>
        <source>&amp;Unfinished games</source>
        <translation>Partidas &amp;inacabadas</translation>
    </message>
    <message>
        <source>&amp;Options…</source>
        <translation>&amp;Opções…</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>&amp;Preferências…</translation>
    </message>
    <message>
        <source>E&amp;xit</source>
        <translation>&amp;Sair</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Sair</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Desfazer</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Refazer</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Sortear</translation>
    </message>
    <message>
        <source>Last fleet</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Limpar</translation>
    </message>
    <message>
        <source>R&amp;edo</source>
        <translation>&amp;Refazer</translation>
    </message>
    <message>
        <source>Open a recor&amp;d or puzzle…</source>
        <translation>A&amp;brir registro ou enigma…</translation>
    </message>
    <message>
        <source>S&amp;ave the puzzle…</source>
        <translation>Salva&amp;r o enigma…</translation>
    </message>
    <message>
        <source>Cop&amp;y the puzzle</source>
        <translation>Copiar o &amp;enigma</translation>
    </message>
    <message>
        <source>P&amp;aste a record or puzzle</source>
        <translation>Colar registro ou e&amp;nigma</translation>
    </message>
    <message>
        <source>Hint: a win will earn no rating, streak or medal</source>
        <translation>Dica: a vitória não valerá pontos, sequência nem medalha</translation>
    </message>
    <message>
        <source>Daily &amp;challenge</source>
        <translation>Desafio de &amp;hoje</translation>
    </message>
    <message>
        <source>Pu&amp;zzles</source>
        <translation>&amp;Enigmas</translation>
    </message>
    <message>
        <source>Pla&amp;yers…</source>
        <translation>&amp;Jogadores…</translation>
    </message>
    <message>
        <source>Progress and &amp;statistics</source>
        <translation>Progresso e es&amp;tatísticas</translation>
    </message>
    <message>
        <source>&amp;Turn the ship</source>
        <translation>&amp;Girar o navio</translation>
    </message>
    <message>
        <source>&amp;Random fleet</source>
        <translation>&amp;Sortear a frota</translation>
    </message>
    <message>
        <source>&amp;Last game&apos;s fleet</source>
        <translation>Frota &amp;anterior</translation>
    </message>
    <message>
        <source>&amp;Clear the sea</source>
        <translation>&amp;Limpar o mar</translation>
    </message>
    <message>
        <source>&amp;Fight</source>
        <translation>L&amp;utar</translation>
    </message>
    <message>
        <source>FIGHT</source>
        <translation>LUTAR</translation>
    </message>
    <message>
        <source>F&amp;ire the salvo</source>
        <translation>Disparar a sal&amp;va</translation>
    </message>
    <message>
        <source>FIRE</source>
        <translation>FOGO</translation>
    </message>
    <message>
        <source>Pe&amp;ncil</source>
        <translation>Láp&amp;is</translation>
    </message>
    <message>
        <source>Pencil: mark squares as water</source>
        <translation>Lápis: marque casas como água</translation>
    </message>
    <message>
        <source>&amp;Log of shots</source>
        <translation>&amp;Lista de tiros</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>&amp;Som</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Tela cheia</translation>
    </message>
    <message>
        <source>&amp;Rules and strategy</source>
        <translation>&amp;Regras e estratégia</translation>
    </message>
    <message>
        <source>&amp;About Sea Battle</source>
        <translation>&amp;Sobre o Batalha Naval</translation>
    </message>
</context>
<context>
    <name>Admiral</name>
    <message>
        <source>your ships</source>
        <translation>seus navios</translation>
    </message>
    <message>
        <source>your {length}-square ships</source>
        <translation>seus navios de tamanho {length}</translation>
    </message>
    <message>
        <source>I have learned to look for {ships} in the corners.</source>
        <translation>Aprendi a procurar {ships} nos cantos.</translation>
    </message>
    <message>
        <source>I have learned to look for {ships} at the edge.</source>
        <translation>Aprendi a procurar {ships} na borda.</translation>
    </message>
    <message>
        <source>I have learned to look for {ships} away from the edge.</source>
        <translation>Aprendi a procurar {ships} longe da borda.</translation>
    </message>
    <message>
        <source>I have learned to expect {ships} to lie horizontally.</source>
        <translation>Aprendi que {ships} costumam ficar na horizontal.</translation>
    </message>
    <message>
        <source>I have learned to expect {ships} to lie vertically.</source>
        <translation>Aprendi que {ships} costumam ficar na vertical.</translation>
    </message>
    <message>
        <source>I have learned to look for {ships} where they lay before.</source>
        <translation>Aprendi a procurar {ships} onde já estiveram.</translation>
    </message>
    <message>
        <source>You fire early at {square}, so I hide there less often.</source>
        <translation>Você atira cedo em {square}, então me escondo menos ali.</translation>
    </message>
    <message>
        <source>I know nothing of your habits yet.</source>
        <translation>Ainda não conheço seus hábitos.</translation>
    </message>
    <message numerus="yes">
        <source>I remember %n of your fleets, and see no clear habit yet.</source>
        <translation>
            <numerusform>Lembro de %n frota sua e ainda não vejo um hábito claro.</numerusform>
            <numerusform>Lembro de %n frotas suas e ainda não vejo um hábito claro.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Advice</name>
    <message>
        <source>So close: you sank all but one ship.</source>
        <translation>Quase! Só faltou afundar um navio.</translation>
    </message>
    <message>
        <source>You followed up every hit. Well done!</source>
        <translation>Você aproveitou todos os acertos. Muito bem!</translation>
    </message>
    <message numerus="yes">
        <source>You found %n well-aimed shot(s).</source>
        <translation>
            <numerusform>Você deu %n tiro bem mirado.</numerusform>
            <numerusform>Você deu %n tiros bem mirados.</numerusform>
        </translation>
    </message>
    <message>
        <source>You were bold enough to open fire.</source>
        <translation>Você teve coragem de abrir fogo.</translation>
    </message>
    <message>
        <source>Next time, skip the gaps that are too small for any ship.</source>
        <translation>Na próxima, pule os vãos onde não cabe nenhum navio.</translation>
    </message>
    <message>
        <source>Next time, fire next to a hit until that ship sinks.</source>
        <translation>Na próxima, atire ao lado do acerto até o navio afundar.</translation>
    </message>
    <message>
        <source>Next time, picture how a whole ship could lie before you fire.</source>
        <translation>Na próxima, imagine o navio inteiro ali antes de atirar.</translation>
    </message>
    <message>
        <source>Next time, search the widest open water first.</source>
        <translation>Na próxima, procure primeiro onde o mar está mais aberto.</translation>
    </message>
    <message>
        <source>Next time, try hiding your ships somewhere new.</source>
        <translation>Na próxima, esconda seus navios em outro lugar.</translation>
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
        <translation>Esperando a resposta para {square}</translation>
    </message>
    <message>
        <source>Click or tap the enemy&apos;s sea to fire</source>
        <translation>Toque no mar inimigo para atirar</translation>
    </message>
    <message>
        <source>Arrows or a square&apos;s name aim, Enter fires</source>
        <translation>Mire com as setas ou o nome da casa, Enter atira</translation>
    </message>
</context>
<context>
    <name>AimingTool</name>
    <message>
        <source>Aim first, with the arrows or a square&apos;s name</source>
        <translation>Mire antes, com as setas ou o nome da casa</translation>
    </message>
    <message>
        <source>There is no {name}: the sea runs from {first} to {last}</source>
        <translation>{name} não existe: o mar vai de {first} a {last}</translation>
    </message>
</context>
<context>
    <name>Arsenal</name>
    <message>
        <source>The weapon is back in the rack</source>
        <translation>A arma foi guardada</translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s)</source>
        <translation>
            <numerusform>%n acerto</numerusform>
            <numerusform>%n acertos</numerusform>
        </translation>
    </message>
    <message>
        <source>A miss earns a keg. Kegs pay for the weapons</source>
        <translation>Tiro na água dá um barril. Barris pagam as armas</translation>
    </message>
    <message>
        <source>Arrows or a square&apos;s name aim, Enter fires. Keys 1 to 5 take a weapon, Esc puts it back</source>
        <translation>Mire com as setas ou o nome da casa, Enter atira. De 1 a 5 pega uma arma, Esc guarda</translation>
    </message>
</context>
<context>
    <name>Badge</name>
    <message>
        <source>Change the player, the picture or the name</source>
        <translation>Trocar o jogador, a figura ou o nome</translation>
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
        <translation>Continue jogando: tudo será salvo assim que possível.</translation>
    </message>
    <message>
        <source>Something went wrong. Your saved game is safe. The details are in {path}</source>
        <translation>Algo deu errado. Sua partida salva está segura. Os detalhes estão em {path}</translation>
    </message>
    <message>
        <source>The game cannot be saved: the disk is full.</source>
        <translation>Não dá para salvar: o disco está cheio.</translation>
    </message>
    <message>
        <source>The game cannot be saved: its folder is read-only.</source>
        <translation>Não dá para salvar: a pasta é somente leitura.</translation>
    </message>
    <message>
        <source>The game cannot be saved: {detail}.</source>
        <translation>Não dá para salvar: {detail}.</translation>
    </message>
    <message>
        <source>Saving works again, and everything is saved.</source>
        <translation>Já dá para salvar de novo, e tudo foi salvo.</translation>
    </message>
    <message>
        <source>Your data is from a newer release of Sea Battle, and is left as it is. You can play without saving.</source>
        <translation>Seus dados são de uma versão mais nova do Batalha Naval e ficam como estão. Você pode jogar sem salvar.</translation>
    </message>
    <message>
        <source>Your data was damaged, so the latest good backup was restored. The damaged file is kept as {detail}</source>
        <translation>Seus dados estavam danificados, e o último backup bom foi restaurado. O arquivo danificado ficou em {detail}</translation>
    </message>
    <message>
        <source>Your data was damaged and had no backup, so only what could still be read was carried over. The damaged file is kept as {detail}</source>
        <translation>Seus dados estavam danificados e sem backup, então só o que deu para ler foi recuperado. O arquivo danificado ficou em {detail}</translation>
    </message>
    <message>
        <source>Your data was missing, so the latest good backup was restored.</source>
        <translation>Seus dados sumiram, e o último backup bom foi restaurado.</translation>
    </message>
    <message>
        <source>The saved game was damaged and cannot be continued. Your statistics are whole. The game is kept as {detail}</source>
        <translation>A partida salva estava danificada e não pode continuar. Suas estatísticas estão intactas. A partida ficou em {detail}</translation>
    </message>
    <message>
        <source>Sea Battle made a mistake in using your data, which is unharmed: {detail}.</source>
        <translation>O Batalha Naval errou ao usar seus dados, que estão intactos: {detail}.</translation>
    </message>
    <message>
        <source>The statistics were not reset: {detail}.</source>
        <translation>As estatísticas não foram zeradas: {detail}.</translation>
    </message>
    <message>
        <source>The player was not removed: {detail}.</source>
        <translation>O jogador não foi removido: {detail}.</translation>
    </message>
</context>
<context>
    <name>BattleScreen</name>
    <message>
        <source>Your turn, shot {number}</source>
        <translation>Sua vez, tiro {number}</translation>
    </message>
    <message>
        <source>Log of shots</source>
        <translation>Lista de tiros</translation>
    </message>
    <message>
        <source>That is your own sea. Fire at the other one</source>
        <translation>Esse é o seu mar. Atire no outro</translation>
    </message>
    <message>
        <source>The pencil is on: a tap marks a square as water</source>
        <translation>Lápis ligado: um toque marca a casa como água</translation>
    </message>
</context>
<context>
    <name>Calendar</name>
    <message>
        <source>Today</source>
        <translation>Hoje</translation>
    </message>
    <message>
        <source>One hidden fleet and one puzzle a day, the same for everyone.</source>
        <translation>Uma frota escondida e um enigma por dia, iguais para todos.</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Desafio</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Enigma</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Mês anterior</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Próximo mês</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Dias</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Análise</translation>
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
        <translation>Aspirante</translation>
    </message>
    <message>
        <source>Lieutenant</source>
        <translation>Tenente</translation>
    </message>
    <message>
        <source>Commander</source>
        <translation>Comandante</translation>
    </message>
    <message>
        <source>Captain</source>
        <translation>Capitão</translation>
    </message>
    <message>
        <source>Commodore</source>
        <translation>Comodoro</translation>
    </message>
    <message>
        <source>Fleet admiral</source>
        <translation>Almirante-mor</translation>
    </message>
    <message>
        <source>There is no higher rank</source>
        <translation>Não há patente mais alta</translation>
    </message>
    <message>
        <source>Wins at {level} lead to {rank}</source>
        <translation>Vença o {level} e vire {rank}</translation>
    </message>
    <message>
        <source>New medal: {name}.</source>
        <translation>Nova medalha: {name}.</translation>
    </message>
    <message>
        <source>New medals: {names}.</source>
        <translation>Novas medalhas: {names}.</translation>
    </message>
    <message>
        <source>First victory</source>
        <translation>Primeira vitória</translation>
    </message>
    <message>
        <source>Beat the computer.</source>
        <translation>Vença o computador.</translation>
    </message>
    <message>
        <source>Unsinkable</source>
        <translation>Inafundável</translation>
    </message>
    <message>
        <source>Win with no ship lost.</source>
        <translation>Vença sem perder navios.</translation>
    </message>
    <message>
        <source>Last ship</source>
        <translation>Último navio</translation>
    </message>
    <message>
        <source>Win with one ship left.</source>
        <translation>Vença com um só navio restando.</translation>
    </message>
    <message>
        <source>Sharpshooter</source>
        <translation>Bom de mira</translation>
    </message>
    <message>
        <source>Five in a row</source>
        <translation>Cinco seguidas</translation>
    </message>
    <message>
        <source>Win five games running, from Normal up.</source>
        <translation>Vença cinco partidas seguidas, do Normal para cima.</translation>
    </message>
    <message>
        <source>Flagship</source>
        <translation>Capitânia</translation>
    </message>
    <message>
        <source>Beat the Admiral.</source>
        <translation>Vença o Almirante.</translation>
    </message>
    <message>
        <source>Clean sweep</source>
        <translation>Venceu todos</translation>
    </message>
    <message>
        <source>Beat all five levels.</source>
        <translation>Vença os cinco níveis.</translation>
    </message>
    <message>
        <source>Navigator</source>
        <translation>Navegador</translation>
    </message>
    <message>
        <source>Win at Classic, Five ships, Salvo and Quick.</source>
        <translation>Vença em Clássico, Cinco navios, Salva e Rápido.</translation>
    </message>
    <message>
        <source>Good company</source>
        <translation>Boa companhia</translation>
    </message>
    <message>
        <source>Play ten full games with friends.</source>
        <translation>Jogue dez partidas inteiras com amigos.</translation>
    </message>
    <message>
        <source>Play a hundred full games.</source>
        <translation>Jogue cem partidas inteiras.</translation>
    </message>
    <message>
        <source>Solve 25 of the game&apos;s puzzles, each with at most three hints.</source>
        <translation>Resolva 25 enigmas do jogo, cada um com até três dicas.</translation>
    </message>
    <message>
        <source>Old hand</source>
        <translation>Lobo do mar</translation>
    </message>
    <message numerus="yes">
        <source>%n more win(s) to {rank}</source>
        <translation>
            <numerusform>Mais %n vitória para {rank}</numerusform>
            <numerusform>Mais %n vitórias para {rank}</numerusform>
        </translation>
    </message>
    <message>
        <source>Win with half of your shots on target, in any rules but Arsenal.</source>
        <translation>Vença acertando metade dos tiros, em quaisquer regras menos Arsenal.</translation>
    </message>
    <message>
        <source>Under par</source>
        <translation>Meta batida</translation>
    </message>
    <message>
        <source>Beat par in a daily challenge.</source>
        <translation>Supere a meta em um desafio do dia.</translation>
    </message>
    <message>
        <source>Week at sea</source>
        <translation>Semana no mar</translation>
    </message>
    <message>
        <source>Finish the daily challenge seven days running.</source>
        <translation>Termine o desafio do dia sete dias seguidos.</translation>
    </message>
    <message>
        <source>Clear head</source>
        <translation>Cuca fresca</translation>
    </message>
    <message>
        <source>Solve a hard puzzle with no hint.</source>
        <translation>Resolva um enigma difícil sem dicas.</translation>
    </message>
    <message>
        <source>Chart maker</source>
        <translation>Cartógrafo</translation>
    </message>
    <message>
        <source>Your rank was {before}, and is now {now}. Wins against a level now lift a rating only to the top of that level&apos;s rank, and the highest ranks take more games. All your games are kept.</source>
        <translation>Sua patente era {before} e agora é {now}. Agora, vencer um nível só leva a pontuação até o topo da patente dele, e as patentes mais altas pedem mais partidas. Todas as suas partidas foram mantidas.</translation>
    </message>
</context>
<context>
    <name>Cause</name>
    <message>
        <source>{text} is not a square: write a letter and a number, such as B7</source>
        <translation>{text} não é uma casa: escreva uma letra e um número, como B7</translation>
    </message>
    <message>
        <source>{text} has the Cyrillic letter {letter}: columns are Latin letters, A to {last}</source>
        <translation>{text} tem a letra cirílica {letter}: as colunas usam letras latinas, de A a {last}</translation>
    </message>
    <message>
        <source>{name} is off the sea, which runs from A1 to {last}</source>
        <translation>{name} fica fora do mar, que vai de A1 a {last}</translation>
    </message>
    <message>
        <source>row {row}, column {column} is off the sea: both run from 0 to {last}</source>
        <translation>linha {row}, coluna {column} fica fora do mar: ambas vão de 0 a {last}</translation>
    </message>
    <message>
        <source>{place} is off the sea</source>
        <translation>{place} fica fora do mar</translation>
    </message>
    <message>
        <source>{place} is on land</source>
        <translation>{place} fica em terra</translation>
    </message>
    <message>
        <source>{text} is not a ship: write its two ends, such as A1-D1</source>
        <translation>{text} não é um navio: escreva as duas pontas, como A1-D1</translation>
    </message>
    <message>
        <source>a ship has at least one square, not {length}</source>
        <translation>um navio tem pelo menos uma casa, e não {length}</translation>
    </message>
    <message>
        <source>{start}-{end} is not straight: a ship lies across or down</source>
        <translation>{start}-{end} não é reto: um navio fica na horizontal ou na vertical</translation>
    </message>
    <message>
        <source>a ship of {length} squares from {start} runs off the sea</source>
        <translation>um navio de {length} casas a partir de {start} sai do mar</translation>
    </message>
    <message>
        <source>{first} and {second} overlap at {square}</source>
        <translation>{first} e {second} se sobrepõem em {square}</translation>
    </message>
    <message>
        <source>{first} and {second} touch, which these rules forbid, corners too</source>
        <translation>{first} e {second} se tocam, o que estas regras proíbem, até nos cantos</translation>
    </message>
    <message>
        <source>a fleet is written in at most {limit} characters, not {length}</source>
        <translation>uma frota se escreve com até {limit} caracteres, e não {length}</translation>
    </message>
    <message>
        <source>the ships&apos; names and lengths must follow the rules, in their order</source>
        <translation>os nomes e tamanhos dos navios devem seguir as regras, na mesma ordem</translation>
    </message>
    <message>
        <source>wrong ships: the fleet has {faults}</source>
        <translation>navios errados: a frota tem {faults}</translation>
    </message>
    <message>
        <source>{given} of length {length} where the rules need {needed}</source>
        <translation>{given} de tamanho {length} onde as regras pedem {needed}</translation>
    </message>
    <message>
        <source>{first}, and {second}</source>
        <translation>{first}, e {second}</translation>
    </message>
    <message>
        <source>{text} is not a shot: write a square, then miss, hit or sunk</source>
        <translation>{text} não é um tiro: escreva uma casa e depois miss, hit ou sunk</translation>
    </message>
    <message>
        <source>{square}: a sinking, and only a sinking, gives a ship</source>
        <translation>{square}: o tiro que afunda, e só ele, indica um navio</translation>
    </message>
    <message>
        <source>{square} has already been fired at</source>
        <translation>{square} já levou um tiro</translation>
    </message>
    <message>
        <source>{square} cannot be fired at: every ship is already sunk</source>
        <translation>não dá para atirar em {square}: todos os navios já afundaram</translation>
    </message>
    <message>
        <source>the battle is over</source>
        <translation>a batalha acabou</translation>
    </message>
    <message>
        <source>{shot}: no such ship is afloat</source>
        <translation>{shot}: não há um navio assim flutuando</translation>
    </message>
    <message>
        <source>{shot}: a ship sinks on the shot that hits its last square</source>
        <translation>{shot}: um navio afunda com o tiro que acerta sua última casa</translation>
    </message>
    <message>
        <source>{shot}: it would touch another ship</source>
        <translation>{shot}: ele tocaria outro navio</translation>
    </message>
    <message>
        <source>&apos;{claimed}&apos; is wrong: the fleet answers &apos;{answer}&apos;</source>
        <translation>&apos;{claimed}&apos; está errado: a frota responde &apos;{answer}&apos;</translation>
    </message>
    <message>
        <source>the fleet and the chart follow different rules</source>
        <translation>a frota e o mapa seguem regras diferentes</translation>
    </message>
    <message>
        <source>a head start is a side and 1 to {limit} turns, such as &apos;second 3&apos;</source>
        <translation>uma vantagem é um lado e de 1 a {limit} jogadas, como &apos;second 3&apos;</translation>
    </message>
    <message>
        <source>this salvo is {due} different squares, not &apos;{given}&apos;</source>
        <translation>esta salva tem {due} casas diferentes, e não &apos;{given}&apos;</translation>
    </message>
    <message>
        <source>{square} is marked as clear: no ship can lie there</source>
        <translation>{square} está marcada como vazia: não pode haver navio ali</translation>
    </message>
    <message>
        <source>no fleet of this position fits the chart</source>
        <translation>nenhuma frota desta posição combina com o mapa</translation>
    </message>
    <message>
        <source>{square} is not the next square of a salvo or a weapon</source>
        <translation>{square} não é a próxima casa de uma salva ou de uma arma</translation>
    </message>
    <message>
        <source>these rules have no weapons</source>
        <translation>estas regras não têm armas</translation>
    </message>
    <message>
        <source>this weapon has been used, and it works only once</source>
        <translation>esta arma já foi usada, e só funciona uma vez</translation>
    </message>
    <message>
        <source>this weapon went down with its ship</source>
        <translation>esta arma afundou com o navio</translation>
    </message>
    <message>
        <source>too few kegs: {kegs} of the {price} that this weapon costs. Each miss earns one</source>
        <translation>faltam barris: {kegs} de {price} que esta arma custa. Cada tiro na água dá um</translation>
    </message>
    <message>
        <source>this aim covers no open square</source>
        <translation>esta mira não cobre nenhuma casa livre</translation>
    </message>
    <message>
        <source>{text} is not an aim: write it like &apos;{example}&apos;</source>
        <translation>{text} não é uma mira: escreva como &apos;{example}&apos;</translation>
    </message>
    <message>
        <source>depth charges fall on three squares of a row or a column</source>
        <translation>as cargas de profundidade caem em três casas de uma linha ou coluna</translation>
    </message>
    <message>
        <source>a torpedo enters at the first water of its row or column</source>
        <translation>o torpedo entra pela primeira casa de água da linha ou coluna</translation>
    </message>
    <message>
        <source>the turn before has not been answered in full</source>
        <translation>a jogada anterior não foi toda respondida</translation>
    </message>
    <message>
        <source>the sonar&apos;s count does not agree with the other answers</source>
        <translation>a contagem do sonar não bate com as outras respostas</translation>
    </message>
    <message>
        <source>weapons need the five ships of 5, 4, 3, 3 and 2 squares</source>
        <translation>as armas pedem os cinco navios de 5, 4, 3, 3 e 2 casas</translation>
    </message>
    <message>
        <source>{text} is not a rule: write {names}, or rules such as &apos;{example}&apos;</source>
        <translation>{text} não é uma regra: escreva {names}, ou regras como &apos;{example}&apos;</translation>
    </message>
    <message>
        <source>the rules lack &apos;{name}=&apos;</source>
        <translation>falta &apos;{name}=&apos; nas regras</translation>
    </message>
    <message>
        <source>the rules give &apos;{name}=&apos; twice</source>
        <translation>as regras têm &apos;{name}=&apos; duas vezes</translation>
    </message>
    <message>
        <source>rules are written in at most {limit} characters</source>
        <translation>as regras se escrevem com até {limit} caracteres</translation>
    </message>
    <message>
        <source>a sea has from {least} to {most} squares a side, not {text}</source>
        <translation>um mar tem de {least} a {most} casas de lado, e não {text}</translation>
    </message>
    <message>
        <source>a fleet has from 1 to {most} ships, not {count}</source>
        <translation>uma frota tem de 1 a {most} navios, e não {count}</translation>
    </message>
    <message>
        <source>a ship has from 1 to {most} squares, not {text}</source>
        <translation>um navio tem de 1 a {most} casas, e não {text}</translation>
    </message>
    <message>
        <source>this fleet cannot fit on a sea of {size} × {size}</source>
        <translation>esta frota não cabe em um mar de {size} × {size}</translation>
    </message>
    <message>
        <source>this fleet leaves a sea of {size} × {size} too crowded to lay out quickly</source>
        <translation>esta frota lota demais um mar de {size} × {size} para ser montada depressa</translation>
    </message>
    <message>
        <source>line {number}: {cause}</source>
        <translation>linha {number}: {cause}</translation>
    </message>
    <message>
        <source>a record is at most {limit} KiB</source>
        <translation>um registro tem no máximo {limit} KiB</translation>
    </message>
    <message>
        <source>a record begins with &apos;{title}&apos;</source>
        <translation>um registro começa com &apos;{title}&apos;</translation>
    </message>
    <message>
        <source>expected &apos;{name}:&apos; here</source>
        <translation>faltou &apos;{name}:&apos; aqui</translation>
    </message>
    <message>
        <source>{text} is not one of {choices}</source>
        <translation>{text} não está entre as opções {choices}</translation>
    </message>
    <message>
        <source>the record ends before the battle does</source>
        <translation>o registro termina antes da batalha</translation>
    </message>
    <message>
        <source>the record of another game begins here: open one at a time</source>
        <translation>aqui começa o registro de outra partida: abra um de cada vez</translation>
    </message>
    <message>
        <source>{text} is not a date: write the year, the month and the day</source>
        <translation>{text} não é uma data: escreva o ano, o mês e o dia</translation>
    </message>
    <message>
        <source>the shots give another result: &apos;{result}&apos;</source>
        <translation>os tiros dão outro resultado: &apos;{result}&apos;</translation>
    </message>
    <message>
        <source>a puzzle begins with &apos;{title}&apos;</source>
        <translation>um enigma começa com &apos;{title}&apos;</translation>
    </message>
    <message>
        <source>this is not a puzzle&apos;s text, a puzz.link address or a Boats game ID</source>
        <translation>isto não é o texto de um enigma, um endereço do puzz.link nem um ID de jogo do Boats</translation>
    </message>
    <message>
        <source>this puzzle from {source} is cut short or damaged: copy it again</source>
        <translation>este enigma de {source} está cortado ou danificado: copie de novo</translation>
    </message>
    <message>
        <source>it has bent ships, and only straight ones can be played</source>
        <translation>ele tem navios dobrados, e só dá para jogar com os retos</translation>
    </message>
    <message>
        <source>this is a random seed of Boats: copy the game ID instead</source>
        <translation>isto é uma semente aleatória do Boats: copie o ID do jogo</translation>
    </message>
    <message>
        <source>there are several puzzles here: open one at a time</source>
        <translation>há vários enigmas aqui: abra um de cada vez</translation>
    </message>
    <message>
        <source>a puzzle is at most {limit} KiB</source>
        <translation>um enigma tem no máximo {limit} KiB</translation>
    </message>
    <message>
        <source>another puzzle begins here: open one at a time</source>
        <translation>aqui começa outro enigma: abra um de cada vez</translation>
    </message>
    <message>
        <source>&apos;{name}:&apos; is given twice</source>
        <translation>&apos;{name}:&apos; aparece duas vezes</translation>
    </message>
    <message>
        <source>{text} is not a count: write a number from 0 to {most}, or ? if it is hidden</source>
        <translation>{text} não é um total: escreva um número de 0 a {most}, ou ? se estiver oculto</translation>
    </message>
    <message>
        <source>&apos;{name}:&apos; needs {size} counts, not {given}</source>
        <translation>&apos;{name}:&apos; precisa de {size} números, e não {given}</translation>
    </message>
    <message>
        <source>the counts of &apos;{name}:&apos; add up to {given}, but the fleet has {needed} squares</source>
        <translation>os números de &apos;{name}:&apos; somam {given}, mas a frota tem {needed} casas</translation>
    </message>
    <message>
        <source>{text} is not a given: write a square, then one of {choices}</source>
        <translation>{text} não é uma pista: escreva uma casa e uma das opções {choices}</translation>
    </message>
    <message>
        <source>no ship of the fleet can lie as &apos;{given}&apos; says</source>
        <translation>nenhum navio da frota pode ficar como diz &apos;{given}&apos;</translation>
    </message>
    <message>
        <source>the givens &apos;{first}&apos; and &apos;{second}&apos; contradict each other</source>
        <translation>as pistas &apos;{first}&apos; e &apos;{second}&apos; se contradizem</translation>
    </message>
    <message>
        <source>a puzzle needs rules under which ships never touch</source>
        <translation>um enigma precisa de regras em que os navios nunca se tocam</translation>
    </message>
    <message>
        <source>it has no solution</source>
        <translation>ele não tem solução</translation>
    </message>
    <message>
        <source>it has no solution, since &apos;{given}&apos; does not go with the counts</source>
        <translation>ele não tem solução, pois &apos;{given}&apos; não combina com os números</translation>
    </message>
    <message>
        <source>it has several solutions: {square} is a ship in one, and water in another</source>
        <translation>ele tem várias soluções: {square} é navio em uma e água em outra</translation>
    </message>
    <message>
        <source>these rules give no puzzle of the grade &apos;{grade}&apos;</source>
        <translation>estas regras não dão nenhum enigma do nível &apos;{grade}&apos;</translation>
    </message>
    <message>
        <source>{name} must be a whole number, not {value}</source>
        <translation>{name} deve ser um número inteiro, e não {value}</translation>
    </message>
    <message>
        <source>{name} must be a {kind}, not {value}</source>
        <translation>{name} deve ser do tipo {kind}, e não {value}</translation>
    </message>
    <message>
        <source>a sea has from 1 to {limit} squares a side, not {size}</source>
        <translation>um mar tem de 1 a {limit} casas de lado, e não {size}</translation>
    </message>
    <message>
        <source>a chart begins with no shots, and takes each with after()</source>
        <translation>um mapa começa sem tiros e recebe cada um com after()</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>Continues the line of hits</source>
        <translation>Segue a linha de acertos</translation>
    </message>
    <message>
        <source>The likeliest side of the hit</source>
        <translation>O lado mais provável do acerto</translation>
    </message>
    <message>
        <source>A ship must be here</source>
        <translation>Aqui tem navio, com certeza</translation>
    </message>
    <message>
        <source>Only the {ship} fits here</source>
        <translation>Só o {ship} cabe aqui</translation>
    </message>
    <message>
        <source>This opponent likes to hide here</source>
        <translation>Este rival gosta de se esconder aqui</translation>
    </message>
    <message>
        <source>Open water, with room for the {ship}</source>
        <translation>Mar aberto, com espaço para o {ship}</translation>
    </message>
    <message>
        <source>Try this: {aim}. It is worth its kegs now.</source>
        <translation>Tente isto: {aim}. Agora vale os barris.</translation>
    </message>
    <message>
        <source>Try {square}: it continues the line of hits.</source>
        <translation>Tente {square}: segue a linha de acertos.</translation>
    </message>
    <message>
        <source>Try {square}: it is the likeliest side of the hit.</source>
        <translation>Tente {square}: é o lado mais provável do acerto.</translation>
    </message>
    <message>
        <source>Try {square}: a ship must be there.</source>
        <translation>Tente {square}: ali tem navio, com certeza.</translation>
    </message>
    <message>
        <source>Try {square}: the {ship} could be hiding there.</source>
        <translation>Tente {square}: o {ship} pode estar ali.</translation>
    </message>
    <message>
        <source>Try {square}: this opponent likes to hide there.</source>
        <translation>Tente {square}: este rival gosta de se esconder ali.</translation>
    </message>
    <message>
        <source>Try {square}: there is room for the {ship}.</source>
        <translation>Tente {square}: há espaço para o {ship}.</translation>
    </message>
    <message>
        <source>With a hint, this stop earns one star. Ask again to get the hint.</source>
        <translation>Com dica, esta parada vale uma estrela. Peça de novo para ver a dica.</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Ótimo</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Bom</translation>
    </message>
    <message>
        <source>Weak</source>
        <translation>Fraco</translation>
    </message>
    <message>
        <source>Costliest</source>
        <translation>Pior</translation>
    </message>
    <message>
        <source>You fired no shot that can be judged.</source>
        <translation>Nenhum tiro seu pode ser avaliado.</translation>
    </message>
    <message>
        <source>{name} fired no shot that can be judged.</source>
        <translation>Nenhum tiro de {name} pode ser avaliado.</translation>
    </message>
    <message numerus="yes">
        <source>You gave away about %n shot(s).</source>
        <translation>
            <numerusform>Você perdeu cerca de %n tiro.</numerusform>
            <numerusform>Você perdeu cerca de %n tiros.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} gave away about %n shot(s).</source>
        <translation>
            <numerusform>{name} perdeu cerca de %n tiro.</numerusform>
            <numerusform>{name} perdeu cerca de %n tiros.</numerusform>
        </translation>
    </message>
    <message>
        <source>You gave away less than one shot.</source>
        <translation>Você perdeu menos de um tiro.</translation>
    </message>
    <message>
        <source>{name} gave away less than one shot.</source>
        <translation>{name} perdeu menos de um tiro.</translation>
    </message>
    <message>
        <source>You gave away no shots.</source>
        <translation>Você não perdeu nenhum tiro.</translation>
    </message>
    <message>
        <source>{name} gave away no shots.</source>
        <translation>{name} não perdeu nenhum tiro.</translation>
    </message>
    <message>
        <source>Luck was kind.</source>
        <translation>A sorte ajudou.</translation>
    </message>
    <message>
        <source>Luck was unkind.</source>
        <translation>A sorte não ajudou.</translation>
    </message>
    <message>
        <source>The coach is thinking…</source>
        <translation>O técnico está pensando…</translation>
    </message>
</context>
<context>
    <name>Comforts</name>
    <message>
        <source>None</source>
        <translation>Sem</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>Pouca</translation>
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
        <translation>Tamanho do texto</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Alto contraste</translation>
    </message>
    <message>
        <source>Helping hand</source>
        <translation>Mãozinha</translation>
    </message>
    <message>
        <source>Shows where no ship fits, and where to fire after a hit. Such games are not rated.</source>
        <translation>Mostra onde não cabe navio e onde atirar após um acerto. Essas partidas não valem pontos.</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>Vantagem</translation>
    </message>
    <message>
        <source>Extra turns at the start. Such games are not rated.</source>
        <translation>Jogadas extras no início. Essas partidas não valem pontos.</translation>
    </message>
</context>
<context>
    <name>Connection</name>
    <message>
        <source>Go on</source>
        <translation>Continuar</translation>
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
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Início</translation>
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
        <translation>{shots}, meta {par} ({over})</translation>
    </message>
    <message>
        <source>The Admiral is still working out the par.</source>
        <translation>O Almirante ainda está calculando a meta.</translation>
    </message>
    <message numerus="yes">
        <source>%n shot(s) better than the Admiral!</source>
        <translation>
            <numerusform>%n tiro a menos que o Almirante!</numerusform>
            <numerusform>%n tiros a menos que o Almirante!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shot(s) more than the Admiral needs.</source>
        <translation>
            <numerusform>%n tiro a mais que o Almirante.</numerusform>
            <numerusform>%n tiros a mais que o Almirante.</numerusform>
        </translation>
    </message>
    <message>
        <source>Level with the Admiral.</source>
        <translation>Empate com o Almirante.</translation>
    </message>
    <message>
        <source>Sea Battle daily challenge {date}</source>
        <translation>Batalha Naval, desafio do dia {date}</translation>
    </message>
    <message>
        <source>practice</source>
        <translation>treino</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n dia seguido</numerusform>
            <numerusform>%n dias seguidos</numerusform>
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
        <translation>{square} não está livre: escolha outra</translation>
    </message>
    <message>
        <source>Find the best shot</source>
        <translation>Ache o melhor tiro</translation>
    </message>
    <message>
        <source>NEXT</source>
        <translation>PRÓXIMO</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Ver a resposta</translation>
    </message>
    <message>
        <source>Drill · {passed} of {asked} right</source>
        <translation>Treino · acertos: {passed} de {asked}</translation>
    </message>
    <message>
        <source>A game of the computer&apos;s, shot {number}</source>
        <translation>Partida do computador, tiro {number}</translation>
    </message>
    <message>
        <source>Your game of {day}, shot {number}</source>
        <translation>Sua partida de {day}, tiro {number}</translation>
    </message>
    <message>
        <source>One shot of this salvo was a mistake. The others are numbered. Where should it go?</source>
        <translation>Um tiro desta salva foi um erro. Os outros estão numerados. Para onde ele deve ir?</translation>
    </message>
    <message>
        <source>You made a mistake here. Where would you fire now?</source>
        <translation>Você errou aqui. Onde atiraria agora?</translation>
    </message>
    <message>
        <source>No mistake of yours is left, so here is one of the computer&apos;s.</source>
        <translation>Não sobrou erro seu, então aqui vai um do computador.</translation>
    </message>
    <message>
        <source>Until you have finished a game, the mistakes are the computer&apos;s.</source>
        <translation>Até você terminar uma partida, os erros são do computador.</translation>
    </message>
    <message>
        <source>The coach&apos;s answer</source>
        <translation>A resposta do técnico</translation>
    </message>
    <message>
        <source>The best shot!</source>
        <translation>O melhor tiro!</translation>
    </message>
    <message>
        <source>A good shot.</source>
        <translation>Um bom tiro.</translation>
    </message>
    <message>
        <source>There is a better one.</source>
        <translation>Há um melhor.</translation>
    </message>
    <message>
        <source>The same mistake.</source>
        <translation>O mesmo erro.</translation>
    </message>
    <message>
        <source>Coach: {hint}.</source>
        <translation>Técnico: {hint}.</translation>
    </message>
    <message>
        <source>Your {square} has {chance}.</source>
        <translation>Sua casa {square} tem {chance}.</translation>
    </message>
    <message>
        <source>In the game you chose {square}, with {chance}.</source>
        <translation>Na partida você escolheu {square}, com {chance}.</translation>
    </message>
    <message>
        <source>The computer chose {square}, with {chance}.</source>
        <translation>O computador escolheu {square}, com {chance}.</translation>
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
        <translation>De novo</translation>
    </message>
    <message>
        <source>NEXT ROUND</source>
        <translation>NOVA RODADA</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>{name} has seen where you hid. Now hide somewhere new.</source>
        <translation>{name} viu seu esconderijo. Agora escolha outro.</translation>
    </message>
    <message>
        <source>TRY AGAIN</source>
        <translation>DE NOVO</translation>
    </message>
    <message>
        <source>Well fought! {name} is ready for another go.</source>
        <translation>Boa luta! {name} topa mais uma.</translation>
    </message>
</context>
<context>
    <name>EndgamePanel</name>
    <message>
        <source>{square} could miss, and no miss was left. {right} wins.</source>
        <translation>{square} podia dar água, e não dava mais para errar. {right} vence.</translation>
    </message>
    <message numerus="yes">
        <source>After {square}, you could need %n more miss(es): too many. {right} wins.</source>
        <translation>
            <numerusform>Após {square}, você poderia errar mais %n vez: é demais. {right} vence.</numerusform>
            <numerusform>Após {square}, você poderia errar mais %n vezes: é demais. {right} vence.</numerusform>
        </translation>
    </message>
    <message>
        <source>{square} still wins</source>
        <translation>{square} ainda vence</translation>
    </message>
    <message>
        <source>TRY AGAIN</source>
        <translation>DE NOVO</translation>
    </message>
    <message>
        <source>One miss too many</source>
        <translation>Um erro a mais</translation>
    </message>
    <message>
        <source>All sunk!</source>
        <translation>Afundou tudo!</translation>
    </message>
    <message>
        <source>SAIL ON</source>
        <translation>SEGUIR</translation>
    </message>
    <message>
        <source>That plan wins wherever the ships lie.</source>
        <translation>Esse plano vence onde quer que os navios estejam.</translation>
    </message>
    <message>
        <source>NEXT</source>
        <translation>PRÓXIMO</translation>
    </message>
    <message numerus="yes">
        <source>You may miss %n time(s)</source>
        <translation>
            <numerusform>Pode errar %n vez</numerusform>
            <numerusform>Pode errar %n vezes</numerusform>
        </translation>
    </message>
    <message>
        <source>No more misses!</source>
        <translation>Não pode errar!</translation>
    </message>
    <message>
        <source>Sink: {ships}. Every answer is the worst for you.</source>
        <translation>Afunde: {ships}. Aqui a sorte não ajuda.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Dica</translation>
    </message>
</context>
<context>
    <name>Endings</name>
    <message>
        <source>The game is verified: every answer was true.</source>
        <translation>Partida conferida: todas as respostas eram verdadeiras.</translation>
    </message>
    <message>
        <source>{name}&apos;s game answered a shot falsely.</source>
        <translation>O jogo de {name} deu uma resposta falsa a um tiro.</translation>
    </message>
    <message>
        <source>{name}&apos;s fleet is not the one that was sealed at the start.</source>
        <translation>A frota de {name} não é a que foi lacrada no início.</translation>
    </message>
    <message>
        <source>{name}&apos;s fleet breaks the rules.</source>
        <translation>A frota de {name} quebra as regras.</translation>
    </message>
    <message>
        <source>{name}&apos;s game changed an earlier shot or answer.</source>
        <translation>O jogo de {name} mudou um tiro ou uma resposta anterior.</translation>
    </message>
    <message>
        <source>{name}&apos;s fleet was never shown, so the game is unverified.</source>
        <translation>A frota de {name} não foi mostrada, então a partida não foi conferida.</translation>
    </message>
    <message>
        <source>It is no loss for you.</source>
        <translation>Não conta como derrota sua.</translation>
    </message>
    <message>
        <source>{name} resigned.</source>
        <translation>{name} desistiu.</translation>
    </message>
    <message>
        <source>You resigned.</source>
        <translation>Você desistiu.</translation>
    </message>
    <message>
        <source>A resignation before firing is not counted.</source>
        <translation>Desistir antes de atirar não conta.</translation>
    </message>
    <message>
        <source>Your whole fleet is sunk.</source>
        <translation>Toda a sua frota afundou.</translation>
    </message>
    <message>
        <source>{name}&apos;s whole fleet is sunk.</source>
        <translation>Toda a frota de {name} afundou.</translation>
    </message>
    <message>
        <source>Won with a hint: your streak stays as it was.</source>
        <translation>Vitória com dica: sua sequência fica como estava.</translation>
    </message>
    <message>
        <source>The enemy&apos;s whole fleet is sunk.</source>
        <translation>Toda a frota inimiga afundou.</translation>
    </message>
    <message>
        <source>You have resigned, so it will count as a loss.</source>
        <translation>Você desistiu, então vai contar como derrota.</translation>
    </message>
    <message>
        <source>It will be marked as unverified, and will count as your win.</source>
        <translation>Ficará como não conferida e vai contar como vitória sua.</translation>
    </message>
    <message>
        <source>It will be marked as unverified, and will not count.</source>
        <translation>Ficará como não conferida e não vai contar.</translation>
    </message>
    <message>
        <source>You have not fired yet, so it will not count.</source>
        <translation>Você ainda não atirou, então não vai contar.</translation>
    </message>
    <message>
        <source>You can try this stop again.</source>
        <translation>Você pode tentar esta parada de novo.</translation>
    </message>
    <message>
        <source>It will count as a loss for {name}.</source>
        <translation>Vai contar como derrota de {name}.</translation>
    </message>
    <message>
        <source>You have fired in it, so it will count as a loss.</source>
        <translation>Você já atirou, então vai contar como derrota.</translation>
    </message>
</context>
<context>
    <name>FamilyPage</name>
    <message>
        <source>Today</source>
        <translation>Hoje</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Desafio</translation>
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
            <numerusform>%n dica</numerusform>
            <numerusform>%n dicas</numerusform>
        </translation>
    </message>
    <message>
        <source>At this screen</source>
        <translation>Nesta tela</translation>
    </message>
    <message>
        <source>Play each other through Friends, and each pair&apos;s score is kept here.</source>
        <translation>Joguem entre si em Amigos, e o placar de cada dupla fica aqui.</translation>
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
        <translation>Navio não fica em terra</translation>
    </message>
    <message>
        <source>Ships may not touch, even at a corner</source>
        <translation>Navios não podem se tocar, nem nos cantos</translation>
    </message>
    <message>
        <source>Ships may not overlap</source>
        <translation>Navios não podem se sobrepor</translation>
    </message>
    <message>
        <source>No room to turn here</source>
        <translation>Sem espaço para girar aqui</translation>
    </message>
    <message>
        <source>No room for the rest: move a ship at sea</source>
        <translation>Sem espaço para o resto: mova um navio</translation>
    </message>
    <message>
        <source>Every ship is at sea</source>
        <translation>Todos os navios estão no mar</translation>
    </message>
    <message>
        <source>Every ship is in the dock</source>
        <translation>Todos os navios estão no cais</translation>
    </message>
    <message numerus="yes">
        <source>%n square(s)</source>
        <translation>
            <numerusform>%n casa</numerusform>
            <numerusform>%n casas</numerusform>
        </translation>
    </message>
    <message>
        <source>in the dock</source>
        <translation>no cais</translation>
    </message>
</context>
<context>
    <name>FormStrip</name>
    <message>
        <source>Won</source>
        <translation>Vitória</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Derrota</translation>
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
        <translation>Onde seu amigo está</translation>
    </message>
    <message>
        <source>Swap who fires first</source>
        <translation>Trocar quem começa</translation>
    </message>
    <message>
        <source>Your name, if you like</source>
        <translation>Seu nome, se quiser</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regras</translation>
    </message>
    <message>
        <source>JOIN</source>
        <translation>ENTRAR</translation>
    </message>
    <message>
        <source>Family table</source>
        <translation>Placar da família</translation>
    </message>
</context>
<context>
    <name>FriendsCard</name>
    <message>
        <source>At this screen</source>
        <translation>Nesta tela</translation>
    </message>
    <message>
        <source>Online</source>
        <translation>Online</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Visitante</translation>
    </message>
    <message>
        <source>fires first</source>
        <translation>começa</translation>
    </message>
    <message>
        <source>fires second</source>
        <translation>atira depois</translation>
    </message>
    <message>
        <source>One invites, and the other joins with a short code. No sign-up.</source>
        <translation>Um convida e o outro entra com um código curto. Sem cadastro.</translation>
    </message>
    <message>
        <source>You take turns at this screen. Tap a picture to choose who plays.</source>
        <translation>Vocês se revezam nesta tela. Toque na figura para escolher quem joga.</translation>
    </message>
    <message>
        <source>PLAY</source>
        <translation>JOGAR</translation>
    </message>
    <message>
        <source>INVITE</source>
        <translation>CONVIDAR</translation>
    </message>
</context>
<context>
    <name>GameNews</name>
    <message>
        <source>A new rank!</source>
        <translation>Nova patente!</translation>
    </message>
    <message>
        <source>A new medal!</source>
        <translation>Nova medalha!</translation>
    </message>
    <message numerus="yes">
        <source>New best: %n shot(s).</source>
        <translation>
            <numerusform>Novo recorde: %n tiro.</numerusform>
            <numerusform>Novo recorde: %n tiros.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>New best: %n win(s) in a row.</source>
        <translation>
            <numerusform>Novo recorde: %n vitória seguida.</numerusform>
            <numerusform>Novo recorde: %n vitórias seguidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>This level can lift your rating no further. Play the level “{level}”.</source>
        <translation>Este nível já não aumenta seus pontos. Jogue no nível “{level}”.</translation>
    </message>
    <message>
        <source>Time for the next level.</source>
        <translation>Hora do próximo nível.</translation>
    </message>
    <message>
        <source>A game with a chosen seed is not rated.</source>
        <translation>Partida com semente escolhida não vale pontos.</translation>
    </message>
    <message>
        <source>A game with a head start is not rated.</source>
        <translation>Partida com vantagem não vale pontos.</translation>
    </message>
    <message>
        <source>A game with the helping hand is not rated.</source>
        <translation>Partida com mãozinha não vale pontos.</translation>
    </message>
    <message>
        <source>A win with a hint is not rated.</source>
        <translation>Vitória com dica não vale pontos.</translation>
    </message>
    <message>
        <source>House rules are not rated.</source>
        <translation>Regras da casa não valem pontos.</translation>
    </message>
</context>
<context>
    <name>GivenTool</name>
    <message>
        <source>&amp;Water</source>
        <translation>Á&amp;gua</translation>
    </message>
    <message>
        <source>A wh&amp;ole Boat</source>
        <translation>Um &amp;Bote inteiro</translation>
    </message>
    <message>
        <source>The &amp;middle of a ship</source>
        <translation>O &amp;meio de um navio</translation>
    </message>
    <message>
        <source>A &amp;top end</source>
        <translation>Ponta de &amp;cima</translation>
    </message>
    <message>
        <source>A &amp;bottom end</source>
        <translation>Ponta de b&amp;aixo</translation>
    </message>
    <message>
        <source>A &amp;left end</source>
        <translation>Ponta &amp;esquerda</translation>
    </message>
    <message>
        <source>A &amp;right end</source>
        <translation>Ponta &amp;direita</translation>
    </message>
    <message>
        <source>Any part of a &amp;ship</source>
        <translation>&amp;Qualquer parte de navio</translation>
    </message>
    <message>
        <source>&amp;Not given</source>
        <translation>&amp;Sem pista</translation>
    </message>
</context>
<context>
    <name>GridScreen</name>
    <message>
        <source>Type in a puzzle</source>
        <translation>Digite um enigma</translation>
    </message>
    <message>
        <source>The given squares</source>
        <translation>As pistas</translation>
    </message>
    <message>
        <source>{line}: count</source>
        <translation>{line}: total</translation>
    </message>
    <message>
        <source>Checking the puzzle…</source>
        <translation>Conferindo o enigma…</translation>
    </message>
    <message>
        <source>Pick the sea and the fleet. Type the counts round the edge, and tap each given square. An empty count is hidden.</source>
        <translation>Escolha o mar e a frota. Digite os números na borda e toque em cada pista. Número em branco fica oculto.</translation>
    </message>
    <message>
        <source>This puzzle has no solution. Compare the counts and the givens with the original.</source>
        <translation>Este enigma não tem solução. Compare os números e as pistas com o original.</translation>
    </message>
    <message>
        <source>This puzzle has exactly one solution.</source>
        <translation>Este enigma tem uma única solução.</translation>
    </message>
    <message>
        <source>So far it has several solutions. Type the other counts, and tap each given square.</source>
        <translation>Por enquanto há várias soluções. Digite os outros números e toque em cada pista.</translation>
    </message>
</context>
<context>
    <name>GuidedGame</name>
    <message>
        <source>You have found the whole fleet! In any puzzle, Hint shows the next step.</source>
        <translation>Você achou a frota toda! Em qualquer enigma, a Dica mostra o próximo passo.</translation>
    </message>
    <message>
        <source>A number counts the ship squares in its line. This row has none: tap its 0 to fill it with water.</source>
        <translation>O número conta as casas de navio da fileira. Esta linha não tem nenhuma: toque no 0 para enchê-la de água.</translation>
    </message>
    <message>
        <source>Columns have numbers too. Tap the 0 under this one.</source>
        <translation>As colunas também têm números. Toque no 0 embaixo desta.</translation>
    </message>
    <message>
        <source>Framed squares are given. This is a whole Boat, and ships never touch, even at a corner. Mark the water round it.</source>
        <translation>Casas com moldura são pistas. Este é um Bote inteiro, e navios nunca se tocam, nem nos cantos. Marque a água em volta.</translation>
    </message>
    <message>
        <source>This given is the end of a ship, which goes on from its flat side. Tap the next square.</source>
        <translation>Esta pista é a ponta de um navio, que continua pelo lado reto. Toque na casa seguinte.</translation>
    </message>
    <message>
        <source>This column needs one ship square, and only one square is left. Tap it.</source>
        <translation>Esta coluna precisa de uma casa de navio, e só sobrou uma. Toque nela.</translation>
    </message>
    <message>
        <source>This row now has its three ship squares. Tap the 3 to fill the rest with water.</source>
        <translation>Esta linha já tem suas três casas de navio. Toque no 3 para encher o resto de água.</translation>
    </message>
    <message>
        <source>Here is one more row with no ships. Tap its 0.</source>
        <translation>Mais uma linha sem navios. Toque no 0 dela.</translation>
    </message>
    <message>
        <source>One ship is still missing, and this column needs two squares. Mark them.</source>
        <translation>Ainda falta um navio, e esta coluna precisa de duas casas. Marque as duas.</translation>
    </message>
</context>
<context>
    <name>HeadStart</name>
    <message numerus="yes">
        <source>%n extra turn(s)</source>
        <translation>
            <numerusform>%n jogada extra</numerusform>
            <numerusform>%n jogadas extras</numerusform>
        </translation>
    </message>
    <message>
        <source>You keep your turn the first few times that it would pass. Such games count in your record, and are not rated.</source>
        <translation>Nas primeiras vezes em que a vez passaria, você joga de novo. Essas partidas entram no histórico, mas não valem pontos.</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Agora não</translation>
    </message>
    <message>
        <source>Take a head start?</source>
        <translation>Quer uma vantagem?</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Rules and strategy</source>
        <translation>Regras e estratégia</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Índice</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
</context>
<context>
    <name>Hints</name>
    <message>
        <source>Ask again to see the odds</source>
        <translation>Peça de novo: veja as chances</translation>
    </message>
    <message>
        <source>Each number is the chance of a ship, in percent</source>
        <translation>Cada número é a chance de navio, em %</translation>
    </message>
    <message>
        <source>Chances, in percent. The ringed shot pays best in the long run</source>
        <translation>Chances em %. O tiro no círculo rende mais no fim das contas</translation>
    </message>
    <message>
        <source>A win with a hint earns no rating, streak or medal. Ask again to get the hint.</source>
        <translation>Vitória com dica não vale pontos, sequência nem medalha. Peça de novo para ver a dica.</translation>
    </message>
    <message>
        <source>No hint could be worked out here. None is counted.</source>
        <translation>Não deu para achar uma dica aqui. Nenhuma foi contada.</translation>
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
        <translation>Vitória</translation>
    </message>
    <message>
        <source>Won (hint)</source>
        <translation>Vitória (dica)</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Derrota</translation>
    </message>
    <message>
        <source>Unverified</source>
        <translation>Não conferida</translation>
    </message>
    <message>
        <source>Foul play</source>
        <translation>Trapaça</translation>
    </message>
    <message>
        <source>Not counted</source>
        <translation>Não contou</translation>
    </message>
</context>
<context>
    <name>HistoryPage</name>
    <message numerus="yes">
        <source>How often you had a ship on each square, in percent of %n game(s).</source>
        <translation>
            <numerusform>Quantas vezes você pôs navio em cada casa, em porcentagem de %n partida.</numerusform>
            <numerusform>Quantas vezes você pôs navio em cada casa, em porcentagem de %n partidas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Shots taken in your last %n win(s), oldest first. Fewest: {best}.</source>
        <translation>
            <numerusform>Tiros dados em %n vitória recente. Mínimo: {best}.</numerusform>
            <numerusform>Tiros nas suas últimas %n vitórias, desde a mais antiga. Mínimo: {best}.</numerusform>
        </translation>
    </message>
    <message>
        <source>The line is the mean of ten.</source>
        <translation>A linha é a média de dez.</translation>
    </message>
    <message>
        <source>Reset the statistics of “{name}”? Every finished battle is forgotten, and with it the rank and its medals. A backup is made first.</source>
        <translation>Zerar as estatísticas de “{name}”? Todas as batalhas terminadas serão apagadas, junto com a patente e as medalhas. Antes é feito um backup.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zerar</translation>
    </message>
    <message>
        <source>Finish a game, and you can review it from here.</source>
        <translation>Termine uma partida para analisá-la aqui.</translation>
    </message>
    <message>
        <source>Past games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Análise</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Placares</translation>
    </message>
    <message>
        <source>Shots to win</source>
        <translation>Tiros por vitória</translation>
    </message>
    <message>
        <source>Where you hide</source>
        <translation>Esconderijos</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>Zerar…</translation>
    </message>
</context>
<context>
    <name>HomeScreen</name>
    <message>
        <source>New game</source>
        <translation>Novo jogo</translation>
    </message>
</context>
<context>
    <name>HuntPanel</name>
    <message>
        <source>All sunk!</source>
        <translation>Afundou tudo!</translation>
    </message>
    <message>
        <source>SAIL ON</source>
        <translation>SEGUIR</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>De novo</translation>
    </message>
    <message>
        <source>So close! A new fleet is waiting.</source>
        <translation>Quase! Uma nova frota espera por você.</translation>
    </message>
    <message>
        <source>No shells left</source>
        <translation>Acabou a munição</translation>
    </message>
    <message>
        <source>TRY AGAIN</source>
        <translation>DE NOVO</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Mapa</translation>
    </message>
    <message numerus="yes">
        <source>%n shell(s) left</source>
        <translation>
            <numerusform>Resta %n tiro</numerusform>
            <numerusform>Restam %n tiros</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Land</name>
    <message>
        <source>Land</source>
        <translation>Terra</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
</context>
<context>
    <name>LandCard</name>
    <message>
        <source>The sea. Arrows move, and Space makes land or water</source>
        <translation>O mar. As setas movem, e Espaço põe terra ou água</translation>
    </message>
    <message>
        <source>No land</source>
        <translation>Sem terra</translation>
    </message>
    <message>
        <source>Lone isle</source>
        <translation>Uma ilha</translation>
    </message>
    <message>
        <source>Twin isles</source>
        <translation>Ilhas gêmeas</translation>
    </message>
    <message>
        <source>Archipelago</source>
        <translation>Arquipélago</translation>
    </message>
    <message>
        <source>Strait</source>
        <translation>Estreito</translation>
    </message>
    <message>
        <source>Lagoon</source>
        <translation>Lagoa</translation>
    </message>
    <message>
        <source>Coast</source>
        <translation>Costa</translation>
    </message>
    <message>
        <source>Random islands</source>
        <translation>Sortear ilhas</translation>
    </message>
    <message>
        <source>Paint land on the sea, or pick a map.</source>
        <translation>Pinte terra no mar ou escolha um mapa.</translation>
    </message>
</context>
<context>
    <name>LandPainter</name>
    <message>
        <source>{square}, land</source>
        <translation>{square}, terra</translation>
    </message>
    <message>
        <source>{square}, water</source>
        <translation>{square}, água</translation>
    </message>
</context>
<context>
    <name>Legend</name>
    <message>
        <source>Coach&apos;s choice</source>
        <translation>Dica do técnico</translation>
    </message>
    <message>
        <source>The chances run from {low} to {high}</source>
        <translation>As chances vão de {low} a {high}</translation>
    </message>
</context>
<context>
    <name>Lines</name>
    <message>
        <source>Ahoy! I made this hat myself.</source>
        <translation>Olá! Eu mesmo fiz este chapéu.</translation>
    </message>
    <message>
        <source>Ready? I&apos;ve been practising!</source>
        <translation>Vamos? Andei treinando!</translation>
    </message>
    <message>
        <source>I hit something! Did you see?</source>
        <translation>Acertei alguma coisa! Viu?</translation>
    </message>
    <message>
        <source>Wow, that was lucky!</source>
        <translation>Uau, que sorte!</translation>
    </message>
    <message>
        <source>Eek! You found me!</source>
        <translation>Ai! Você me achou!</translation>
    </message>
    <message>
        <source>Hey, good shot!</source>
        <translation>Ei, belo tiro!</translation>
    </message>
    <message>
        <source>Glug, glug, glug…</source>
        <translation>Glub, glub, glub…</translation>
    </message>
    <message>
        <source>Everybody swim!</source>
        <translation>Todo mundo nadando!</translation>
    </message>
    <message>
        <source>I won? Let&apos;s play again!</source>
        <translation>Ganhei? Vamos de novo!</translation>
    </message>
    <message>
        <source>That was fun! One more?</source>
        <translation>Que legal! Mais uma?</translation>
    </message>
    <message>
        <source>You&apos;re great! Will you teach me?</source>
        <translation>Você é demais! Me ensina?</translation>
    </message>
    <message>
        <source>You won! Hooray for you!</source>
        <translation>Você ganhou! Viva!</translation>
    </message>
    <message>
        <source>Fair winds, sailor!</source>
        <translation>Bons ventos, marujo!</translation>
    </message>
    <message>
        <source>A fine day for a battle.</source>
        <translation>Belo dia para uma batalha.</translation>
    </message>
    <message>
        <source>Steady does it.</source>
        <translation>Devagar e sempre.</translation>
    </message>
    <message>
        <source>Right on the nose!</source>
        <translation>Bem na mosca!</translation>
    </message>
    <message>
        <source>Oof! Nicely aimed.</source>
        <translation>Ufa! Boa pontaria.</translation>
    </message>
    <message>
        <source>Fetch the buckets, lads!</source>
        <translation>Tragam os baldes, pessoal!</translation>
    </message>
    <message>
        <source>Into the lifeboats!</source>
        <translation>Todos para os botes!</translation>
    </message>
    <message>
        <source>And I had just painted that one.</source>
        <translation>E eu tinha acabado de pintar!</translation>
    </message>
    <message>
        <source>Well sailed, shipmate.</source>
        <translation>Navegou bem, colega.</translation>
    </message>
    <message>
        <source>A good scrap! Another?</source>
        <translation>Boa briga! Mais uma?</translation>
    </message>
    <message>
        <source>Hats off to you, sailor!</source>
        <translation>Tiro o chapéu para você!</translation>
    </message>
    <message>
        <source>Beaten fair and square!</source>
        <translation>Perdi, e foi jogo limpo!</translation>
    </message>
    <message>
        <source>Welcome aboard. Let&apos;s begin.</source>
        <translation>Todos a bordo. Vamos começar.</translation>
    </message>
    <message>
        <source>Show me what you can do.</source>
        <translation>Mostre do que é capaz.</translation>
    </message>
    <message>
        <source>Right on course.</source>
        <translation>No rumo certo.</translation>
    </message>
    <message>
        <source>Patience pays.</source>
        <translation>A paciência compensa.</translation>
    </message>
    <message>
        <source>Sharp eyes!</source>
        <translation>Olhos de águia!</translation>
    </message>
    <message>
        <source>A clean shot. Well done.</source>
        <translation>Tiro certeiro. Muito bem.</translation>
    </message>
    <message>
        <source>That was well hunted.</source>
        <translation>Foi uma bela caçada.</translation>
    </message>
    <message>
        <source>All hands safe. Carry on!</source>
        <translation>Todos a salvo. Em frente!</translation>
    </message>
    <message>
        <source>You kept me busy. Again?</source>
        <translation>Você me deu trabalho. De novo?</translation>
    </message>
    <message>
        <source>You would do well on my bridge.</source>
        <translation>Quero você na minha tripulação.</translation>
    </message>
    <message>
        <source>I salute you.</source>
        <translation>Presto continência a você.</translation>
    </message>
    <message>
        <source>Superb command. The sea is yours.</source>
        <translation>Belo comando. O mar é seu.</translation>
    </message>
    <message>
        <source>An experiment! How exciting!</source>
        <translation>Um experimento! Que emoção!</translation>
    </message>
    <message>
        <source>Now, where are my glasses?</source>
        <translation>Ué, cadê meus óculos?</translation>
    </message>
    <message>
        <source>Eureka!</source>
        <translation>Eureca!</translation>
    </message>
    <message>
        <source>Oh, I do love sums!</source>
        <translation>Ah, eu adoro fazer contas!</translation>
    </message>
    <message>
        <source>Goodness, my tea!</source>
        <translation>Nossa, o meu chá!</translation>
    </message>
    <message>
        <source>Fascinating! How did you know?</source>
        <translation>Fascinante! Como você sabia?</translation>
    </message>
    <message>
        <source>Oh! A new submarine!</source>
        <translation>Oh! Um submarino novo!</translation>
    </message>
    <message>
        <source>Back to the drawing board!</source>
        <translation>De volta à prancheta!</translation>
    </message>
    <message>
        <source>Marvellous data! Shall we repeat it?</source>
        <translation>Ótimos dados! Vamos repetir?</translation>
    </message>
    <message>
        <source>You gave me lots to think about!</source>
        <translation>Você me fez pensar muito!</translation>
    </message>
    <message>
        <source>Brilliant! I must write this down.</source>
        <translation>Brilhante! Preciso anotar isso.</translation>
    </message>
    <message>
        <source>You are a genius, my dear!</source>
        <translation>Você é um gênio, meu bem!</translation>
    </message>
    <message>
        <source>It is an honour to face you.</source>
        <translation>É uma honra enfrentar você.</translation>
    </message>
    <message>
        <source>Ah, a worthy opponent.</source>
        <translation>Ah, um rival à altura.</translation>
    </message>
    <message>
        <source>An old sailor&apos;s hunch.</source>
        <translation>Palpite de velho marujo.</translation>
    </message>
    <message>
        <source>There is life in the old dog yet.</source>
        <translation>Ainda dou para o gasto.</translation>
    </message>
    <message>
        <source>By my beard, a hit!</source>
        <translation>Pelas minhas barbas, acertou!</translation>
    </message>
    <message>
        <source>I could not have aimed better.</source>
        <translation>Nem eu miraria melhor.</translation>
    </message>
    <message>
        <source>Farewell, old friend.</source>
        <translation>Adeus, velho amigo.</translation>
    </message>
    <message>
        <source>Masterfully done.</source>
        <translation>Jogada de mestre.</translation>
    </message>
    <message>
        <source>Bravely fought. Come again.</source>
        <translation>Lutou com bravura. Volte sempre.</translation>
    </message>
    <message>
        <source>I shall remember this battle fondly.</source>
        <translation>Lembrarei desta batalha com carinho.</translation>
    </message>
    <message>
        <source>My hat is yours. Bravo!</source>
        <translation>Meu chapéu é seu. Bravo!</translation>
    </message>
    <message>
        <source>A battle for the history books!</source>
        <translation>Uma batalha para a história!</translation>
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
        <translation>Sair e perder</translation>
    </message>
</context>
<context>
    <name>MedalRow</name>
    <message>
        <source>{medal}: earned</source>
        <translation>{medal}: conquistada</translation>
    </message>
    <message>
        <source>{medal}: not yet</source>
        <translation>{medal}: ainda não</translation>
    </message>
</context>
<context>
    <name>MoreRules</name>
    <message>
        <source>“{name}” leaves the list. Its games and statistics stay.</source>
        <translation>“{name}” sai da lista. As partidas e estatísticas ficam.</translation>
    </message>
    <message>
        <source>Delete these rules?</source>
        <translation>Excluir estas regras?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
    </message>
</context>
<context>
    <name>MoreRulesButton</name>
    <message>
        <source>More rules</source>
        <translation>Mais regras</translation>
    </message>
</context>
<context>
    <name>Navigator</name>
    <message>
        <source>Paused</source>
        <translation>Pausa</translation>
    </message>
</context>
<context>
    <name>NearbyCard</name>
    <message>
        <source>There are more invitations than these. Type the code that your friend sees.</source>
        <translation>Há mais convites além destes. Digite o código que seu amigo vê.</translation>
    </message>
    <message>
        <source>Choose your friend, and type the code that they see.</source>
        <translation>Escolha seu amigo e digite o código que ele vê.</translation>
    </message>
    <message>
        <source>Looking for invitations… If your friend&apos;s does not appear, type the code and then the address that they see.</source>
        <translation>Procurando convites… Se o do seu amigo não aparecer, digite o código e depois o endereço que ele vê.</translation>
    </message>
</context>
<context>
    <name>Online</name>
    <message>
        <source>“{typed}” is not an address. An address looks like {example}.</source>
        <translation>“{typed}” não é um endereço. Um endereço é assim: {example}.</translation>
    </message>
    <message>
        <source>There are several codes here. Leave only one.</source>
        <translation>Há vários códigos aqui. Deixe só um.</translation>
    </message>
    <message>
        <source>No code has the word “{word}”. Did you mean “{meant}”?</source>
        <translation>Nenhum código tem a palavra “{word}”. Seria “{meant}”?</translation>
    </message>
    <message>
        <source>No code has the word “{word}”. Check its spelling.</source>
        <translation>Nenhum código tem a palavra “{word}”. Confira as letras.</translation>
    </message>
    <message>
        <source>That is not a code. A code is a number and two words, such as {example}.</source>
        <translation>Isso não é um código. Um código tem um número e duas palavras, como {example}.</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Sem nome</translation>
    </message>
    <message>
        <source>Other rules</source>
        <translation>Outras regras</translation>
    </message>
    <message>
        <source>Nobody is waiting with that code. Check its number, or ask for a new one.</source>
        <translation>Ninguém está esperando com esse código. Confira o número ou peça outro.</translation>
    </message>
    <message>
        <source>The connection to {name} was lost.</source>
        <translation>A conexão com {name} caiu.</translation>
    </message>
    <message>
        <source>Your friend&apos;s computer does not answer. Their firewall may be keeping Sea Battle out, and on Windows only an administrator can let it in.</source>
        <translation>O computador do seu amigo não responde. O firewall dele pode estar barrando o Batalha Naval, e no Windows só um administrador pode liberar.</translation>
    </message>
    <message>
        <source>No invitation is open at that address. Check that your friend still sees the code.</source>
        <translation>Não há convite nesse endereço. Veja se seu amigo ainda vê o código.</translation>
    </message>
    <message>
        <source>This computer cannot reach your friend&apos;s. Check that you are on the same network. On a Mac, allow Sea Battle in System Settings, under Privacy &amp; Security, Local Network.</source>
        <translation>Este computador não alcança o do seu amigo. Vejam se estão na mesma rede. No Mac, libere o Batalha Naval em Ajustes do Sistema, Privacidade e Segurança, Rede Local.</translation>
    </message>
    <message>
        <source>This computer does not let Sea Battle open a port.</source>
        <translation>Este computador não deixa o Batalha Naval abrir uma porta.</translation>
    </message>
    <message>
        <source>The relay cannot be reached. Check your connection.</source>
        <translation>O servidor não responde. Confira sua conexão.</translation>
    </message>
    <message>
        <source>The relay refuses: “{words}”</source>
        <translation>O servidor recusou: “{words}”</translation>
    </message>
    <message>
        <source>The code was wrong, and is now used up. Try with a new one.</source>
        <translation>O código estava errado e não vale mais. Tente com outro.</translation>
    </message>
    <message>
        <source>The connection to your friend was lost.</source>
        <translation>A conexão com seu amigo caiu.</translation>
    </message>
    <message>
        <source>{name} has left this game for good.</source>
        <translation>{name} saiu de vez desta partida.</translation>
    </message>
    <message>
        <source>{name}&apos;s Sea Battle is older than yours: they must update.</source>
        <translation>O Batalha Naval de {name} é mais antigo que o seu e precisa ser atualizado.</translation>
    </message>
    <message>
        <source>{name}&apos;s Sea Battle is newer than yours: you must update.</source>
        <translation>O Batalha Naval de {name} é mais novo: atualize o seu.</translation>
    </message>
    <message>
        <source>The other side sent nonsense, and was cut off.</source>
        <translation>O outro lado enviou dados sem sentido e foi desconectado.</translation>
    </message>
    <message>
        <source>Sea Battle was asked to do something else, which would end the invitation.</source>
        <translation>O Batalha Naval recebeu outro pedido, que encerraria o convite.</translation>
    </message>
    <message>
        <source>Sea Battle was asked to do something else, which would hang up on your friend. An unfinished game stays saved.</source>
        <translation>O Batalha Naval recebeu outro pedido, que desconectaria seu amigo. A partida inacabada fica salva.</translation>
    </message>
</context>
<context>
    <name>Overview</name>
    <message numerus="yes">
        <source>In all, %n game(s) and {wins}.</source>
        <translation>
            <numerusform>Ao todo, %n partida e {wins}.</numerusform>
            <numerusform>Ao todo, %n partidas e {wins}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n vitória</numerusform>
            <numerusform>%n vitórias</numerusform>
        </translation>
    </message>
    <message>
        <source>Medals · {earned} of {all}</source>
        <translation>Medalhas · {earned} de {all}</translation>
    </message>
    <message>
        <source>The line is the mean of ten.</source>
        <translation>A linha é a média de dez.</translation>
    </message>
    <message numerus="yes">
        <source>The shots that you gave away in %n game(s). Lower is better, and luck plays no part.</source>
        <translation>
            <numerusform>Os tiros que você perdeu em %n partida. Quanto menos, melhor, e a sorte não conta.</numerusform>
            <numerusform>Os tiros que você perdeu em %n partidas. Quanto menos, melhor, e a sorte não conta.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You gave away about %n shot(s) in your first game. The chart begins with the second.</source>
        <translation>
            <numerusform>Você perdeu cerca de %n tiro na primeira partida. O gráfico começa na segunda.</numerusform>
            <numerusform>Você perdeu cerca de %n tiros na primeira partida. O gráfico começa na segunda.</numerusform>
        </translation>
    </message>
    <message>
        <source>After each game, the coach counts the shots that you gave away. They are charted here.</source>
        <translation>Após cada partida, o técnico conta os tiros que você perdeu. O gráfico fica aqui.</translation>
    </message>
    <message numerus="yes">
        <source>The coach is judging %n more.</source>
        <translation>
            <numerusform>O técnico está avaliando mais %n.</numerusform>
            <numerusform>O técnico está avaliando mais %n.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>OverviewPage</name>
    <message>
        <source>Recent form</source>
        <translation>Fase atual</translation>
    </message>
    <message>
        <source>Bests</source>
        <translation>Recordes</translation>
    </message>
    <message>
        <source>Fewest shots, Classic</source>
        <translation>Menos tiros, Clássico</translation>
    </message>
    <message>
        <source>Fewest shots, Five ships</source>
        <translation>Menos tiros, Cinco navios</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>Vitórias seguidas</translation>
    </message>
    <message>
        <source>Days in a row</source>
        <translation>Dias seguidos</translation>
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
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ajuda</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Preferências</translation>
    </message>
</context>
<context>
    <name>PauseCard</name>
    <message>
        <source>Turn the sound off</source>
        <translation>Desligar o som</translation>
    </message>
    <message>
        <source>Turn the sound on</source>
        <translation>Ligar o som</translation>
    </message>
</context>
<context>
    <name>Phrases</name>
    <message>
        <source>Good luck!</source>
        <translation>Boa sorte!</translation>
    </message>
    <message>
        <source>Nice shot!</source>
        <translation>Belo tiro!</translation>
    </message>
    <message>
        <source>So close!</source>
        <translation>Quase!</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Um momento…</translation>
    </message>
    <message>
        <source>Thanks!</source>
        <translation>Valeu!</translation>
    </message>
    <message>
        <source>Good game!</source>
        <translation>Bom jogo!</translation>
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
        <translation>{name} atirou e espera por você.</translation>
    </message>
</context>
<context>
    <name>PlacingScreen</name>
    <message>
        <source>Arrows move a ship, Space turns it, Enter puts it down. R places all, F fights</source>
        <translation>Setas movem o navio, Espaço gira, Enter solta. R sorteia todos, F começa</translation>
    </message>
    <message>
        <source>{name}, look away</source>
        <translation>{name}, não olhe</translation>
    </message>
    <message>
        <source>Drag the ships onto the sea. Tap one there to turn it.</source>
        <translation>Arraste os navios ao mar. Toque para girar.</translation>
    </message>
</context>
<context>
    <name>PlayPanel</name>
    <message>
        <source>I&apos;m Pip, the cabin boy! I fire anywhere, and often forget what I have hit.</source>
        <translation>Sou Pip, o grumete! Atiro em qualquer lugar e esqueço o que acertei.</translation>
    </message>
    <message>
        <source>I&apos;m Marco, the bosun. I search at random, but finish every ship I hit.</source>
        <translation>Sou Marco, o contramestre. Procuro ao acaso, mas afundo o que acerto.</translation>
    </message>
    <message>
        <source>I&apos;m Captain Imani. I search on a pattern, and hide along the edges.</source>
        <translation>Sou a Capitã Imani. Procuro com método e me escondo nas bordas.</translation>
    </message>
    <message>
        <source>I&apos;m Professor Wanda. I count every way your ships could lie.</source>
        <translation>Sou a Professora Wanda. Conto cada posição possível dos seus navios.</translation>
    </message>
    <message>
        <source>I&apos;m Admiral Barnaby. I know the odds, and remember how you play.</source>
        <translation>Sou o Almirante Barnaby. Sei as chances e lembro como você joga.</translation>
    </message>
    <message>
        <source>Continue: {game}</source>
        <translation>Continuar: {game}</translation>
    </message>
    <message numerus="yes">
        <source>%n more…</source>
        <translation>
            <numerusform>Mais %n…</numerusform>
            <numerusform>Mais %n…</numerusform>
        </translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Novo jogo</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>Partidas salvas</translation>
    </message>
    <message>
        <source>CONTINUE</source>
        <translation>CONTINUAR</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificuldade</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regras</translation>
    </message>
    <message>
        <source>Such a game is not rated. Press to play without it.</source>
        <translation>Assim a partida não vale pontos. Toque para desligar.</translation>
    </message>
    <message>
        <source>PLAY</source>
        <translation>JOGAR</translation>
    </message>
</context>
<context>
    <name>Player</name>
    <message>
        <source>Player&apos;s name</source>
        <translation>Nome do jogador</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Figura</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Cor</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Novo jogador</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Remover…</translation>
    </message>
</context>
<context>
    <name>PlayerCard</name>
    <message>
        <source>Who are you?</source>
        <translation>Quem é você?</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>Novo jogador</translation>
    </message>
    <message>
        <source>Your settings</source>
        <translation>Seus ajustes</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Adicionar</translation>
    </message>
    <message>
        <source>Whale</source>
        <translation>Baleia</translation>
    </message>
    <message>
        <source>Octopus</source>
        <translation>Polvo</translation>
    </message>
    <message>
        <source>Crab</source>
        <translation>Caranguejo</translation>
    </message>
    <message>
        <source>Seal</source>
        <translation>Foca</translation>
    </message>
    <message>
        <source>Parrot</source>
        <translation>Papagaio</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Pinguim</translation>
    </message>
    <message>
        <source>Turtle</source>
        <translation>Tartaruga</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Gato</translation>
    </message>
    <message>
        <source>Dolphin</source>
        <translation>Golfinho</translation>
    </message>
    <message>
        <source>Pufferfish</source>
        <translation>Baiacu</translation>
    </message>
    <message>
        <source>Gull</source>
        <translation>Gaivota</translation>
    </message>
    <message>
        <source>Polar bear</source>
        <translation>Urso-polar</translation>
    </message>
</context>
<context>
    <name>PlayerList</name>
    <message>
        <source>Player {number}</source>
        <translation>Jogador {number}</translation>
    </message>
    <message>
        <source>Type a name.</source>
        <translation>Digite um nome.</translation>
    </message>
    <message>
        <source>A name has at most {number} characters.</source>
        <translation>O nome pode ter até {number} caracteres.</translation>
    </message>
    <message>
        <source>Another player has that name.</source>
        <translation>Outro jogador já tem esse nome.</translation>
    </message>
</context>
<context>
    <name>Players</name>
    <message>
        <source>The saved games, results and medals of “{name}” go too. A backup is made first.</source>
        <translation>As partidas salvas, os resultados e as medalhas de “{name}” também somem. Antes é feito um backup.</translation>
    </message>
    <message>
        <source>Remove this player?</source>
        <translation>Remover este jogador?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
</context>
<context>
    <name>PlayersCard</name>
    <message>
        <source>Guest</source>
        <translation>Visitante</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Quem vai jogar?</translation>
    </message>
    <message>
        <source>Who fires first?</source>
        <translation>Quem começa?</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Novo jogador</translation>
    </message>
    <message>
        <source>Who fires second?</source>
        <translation>Quem atira depois?</translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>Preferences</source>
        <translation>Preferências</translation>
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
        <translation>&amp;Letras russas: А Б В Г</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>&amp;Som</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volume</translation>
    </message>
    <message>
        <source>&amp;Reduce motion</source>
        <translation>&amp;Menos animação</translation>
    </message>
    <message>
        <source>Offer &amp;hints</source>
        <translation>Oferecer &amp;dicas</translation>
    </message>
    <message>
        <source>In Classic, no ship can lie diagonally next to a hit</source>
        <translation>No Clássico, nunca há navio na diagonal de um acerto</translation>
    </message>
    <message>
        <source>Pencil &amp;corners of hits</source>
        <translation>Marcar &amp;cantos do acerto</translation>
    </message>
    <message>
        <source>R&amp;elay</source>
        <translation>&amp;Servidor</translation>
    </message>
    <message>
        <source>The public one</source>
        <translation>Padrão</translation>
    </message>
    <message>
        <source>An address looks like ws://example.org:4000/v1</source>
        <translation>Um endereço é assim: ws://example.org:4000/v1</translation>
    </message>
    <message>
        <source>Opponents &amp;speak</source>
        <translation>Rivais &amp;falam</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Some of your preferences could not be read. The file is kept as {path}</source>
        <translation>Não deu para ler algumas das suas preferências. O arquivo ficou em {path}</translation>
    </message>
    <message>
        <source>Some of your preferences could not be read, and the relay for online games is the public one again. The file is kept as {path}</source>
        <translation>Não deu para ler algumas das suas preferências, e o servidor dos jogos online voltou a ser o público. O arquivo ficou em {path}</translation>
    </message>
</context>
<context>
    <name>PreferencesDialog</name>
    <message>
        <source>As the system</source>
        <translation>Do sistema</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>Caderno</translation>
    </message>
    <message>
        <source>Night sea</source>
        <translation>Mar noturno</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>Calmo</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Imediato</translation>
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
        <translation>Serão criados novos enigmas: {size}, {grade}. As soluções vêm na última página.</translation>
    </message>
</context>
<context>
    <name>Printing</name>
    <message>
        <source>The printer did not take the pages.</source>
        <translation>A impressora não aceitou as páginas.</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Salvar em PDF</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>Arquivos PDF (*.pdf)</translation>
    </message>
    <message>
        <source>The pages are saved as {name}.</source>
        <translation>As páginas foram salvas como {name}.</translation>
    </message>
    <message>
        <source>The pages were not saved: {cause}.</source>
        <translation>As páginas não foram salvas: {cause}.</translation>
    </message>
</context>
<context>
    <name>ProgressScreen</name>
    <message>
        <source>Progress</source>
        <translation>Progresso</translation>
    </message>
    <message>
        <source>Medals</source>
        <translation>Medalhas</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Histórico</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Família</translation>
    </message>
</context>
<context>
    <name>Puzzle</name>
    <message>
        <source>Go on with your puzzle?</source>
        <translation>Continuar seu enigma?</translation>
    </message>
    <message>
        <source>You have begun one like this: {puzzle}. A new one replaces it.</source>
        <translation>Você já começou um assim: {puzzle}. O novo toma o lugar dele.</translation>
    </message>
    <message>
        <source>CONTINUE</source>
        <translation>CONTINUAR</translation>
    </message>
    <message>
        <source>New puzzle</source>
        <translation>Novo enigma</translation>
    </message>
    <message>
        <source>Counts, and the water round a ship.</source>
        <translation>Os números e a água em volta do navio.</translation>
    </message>
    <message>
        <source>Also: where is there still room for a ship?</source>
        <translation>E mais: onde ainda cabe um navio?</translation>
    </message>
    <message>
        <source>Also: if this were so, what would fail?</source>
        <translation>E mais: se fosse assim, o que daria errado?</translation>
    </message>
    <message>
        <source>Also: hidden counts, and long chains of reasons.</source>
        <translation>E mais: números ocultos e raciocínios longos.</translation>
    </message>
    <message>
        <source>Tap for water, again for a ship, or drag along a line. Tap a ringed count to fill its line.</source>
        <translation>Toque para água, de novo para navio, ou arraste. Toque num número circulado para encher a fileira.</translation>
    </message>
    <message>
        <source>Tap for a ship, again for water, or drag along a line. Tap a ringed count to fill its line.</source>
        <translation>Toque para navio, de novo para água, ou arraste. Toque num número circulado para encher a fileira.</translation>
    </message>
    <message>
        <source>This puzzle takes too long to check. It may lack some givens.</source>
        <translation>Este enigma demora demais para conferir. Talvez faltem pistas.</translation>
    </message>
    <message>
        <source>This puzzle cannot be played: {cause}.</source>
        <translation>Não dá para jogar este enigma: {cause}.</translation>
    </message>
    <message numerus="yes">
        <source>Solved in {time}, with %n hint(s).</source>
        <translation>
            <numerusform>Resolvido em {time}, com %n dica.</numerusform>
            <numerusform>Resolvido em {time}, com %n dicas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved in {time}, with no hint.</source>
        <translation>Resolvido em {time}, sem dicas.</translation>
    </message>
    <message>
        <source>You have solved this one before.</source>
        <translation>Você já resolveu este antes.</translation>
    </message>
    <message>
        <source>A new best!</source>
        <translation>Novo recorde!</translation>
    </message>
    <message>
        <source>Your best is {time}.</source>
        <translation>Seu recorde é {time}.</translation>
    </message>
    <message numerus="yes">
        <source>That makes %n day(s) in a row.</source>
        <translation>
            <numerusform>Já é %n dia seguido.</numerusform>
            <numerusform>Já são %n dias seguidos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Médio</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Mestre</translation>
    </message>
    <message>
        <source>{line}: {marked} marked, and the count is hidden</source>
        <translation>{line}: marcadas {marked}, total oculto</translation>
    </message>
    <message>
        <source>{line}: {marked} of {count} marked</source>
        <translation>{line}: marcadas {marked} de {count}</translation>
    </message>
    <message>
        <source>given as water</source>
        <translation>pista: água</translation>
    </message>
    <message>
        <source>given as a whole Boat</source>
        <translation>pista: um Bote inteiro</translation>
    </message>
    <message>
        <source>given as the middle of a ship</source>
        <translation>pista: meio de navio</translation>
    </message>
    <message>
        <source>given as a top end</source>
        <translation>pista: ponta de cima</translation>
    </message>
    <message>
        <source>given as a bottom end</source>
        <translation>pista: ponta de baixo</translation>
    </message>
    <message>
        <source>given as a left end</source>
        <translation>pista: ponta esquerda</translation>
    </message>
    <message>
        <source>given as a right end</source>
        <translation>pista: ponta direita</translation>
    </message>
    <message>
        <source>given as some part of a ship</source>
        <translation>pista: alguma parte de navio</translation>
    </message>
    <message>
        <source>{line} has too many ship squares.</source>
        <translation>{line} tem casas de navio demais.</translation>
    </message>
    <message>
        <source>{line} can no longer reach its count.</source>
        <translation>{line} já não alcança seu total.</translation>
    </message>
    <message>
        <source>Ships are straight and never touch, not even at a corner.</source>
        <translation>Navios são retos e nunca se tocam, nem nos cantos.</translation>
    </message>
    <message>
        <source>The marks round {square} do not go with its given shape.</source>
        <translation>As marcas em volta de {square} não combinam com a pista.</translation>
    </message>
    <message>
        <source>The ship on {square} is longer than any that is missing.</source>
        <translation>O navio em {square} é maior que todos os que faltam.</translation>
    </message>
    <message>
        <source>There are too many ships like the one on {square}.</source>
        <translation>Há navios demais como o de {square}.</translation>
    </message>
</context>
<context>
    <name>PuzzleCommands</name>
    <message>
        <source>Keep the tr&amp;ial</source>
        <translation>Manter o &amp;teste</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Manter</translation>
    </message>
    <message>
        <source>Start a tr&amp;ial</source>
        <translation>Começar um &amp;teste</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>Teste</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>Apagar</translation>
    </message>
    <message>
        <source>Fill in</source>
        <translation>Marcar</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Dica</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Desfazer</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>R&amp;edo</source>
        <translation>&amp;Refazer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Refazer</translation>
    </message>
    <message>
        <source>Re&amp;start the puzzle</source>
        <translation>Recomeçar o eni&amp;gma</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Fill the &amp;row with water</source>
        <translation>Encher a &amp;linha de água</translation>
    </message>
    <message>
        <source>Fill the &amp;column with water</source>
        <translation>Encher a col&amp;una de água</translation>
    </message>
    <message>
        <source>Chec&amp;k for mistakes</source>
        <translation>Confer&amp;ir se há erros</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Conferir</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>Di&amp;ca</translation>
    </message>
    <message>
        <source>Take the trial &amp;back</source>
        <translation>De&amp;scartar o teste</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Follo&amp;w the hint&apos;s reason</source>
        <translation>Ver o por&amp;quê da dica</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Próximo</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Por quê?</translation>
    </message>
    <message>
        <source>Undo to the first &amp;mistake</source>
        <translation>Desf&amp;azer até o primeiro erro</translation>
    </message>
    <message>
        <source>Show broken rules i&amp;n red</source>
        <translation>Mostrar erros em &amp;vermelho</translation>
    </message>
    <message>
        <source>Prin&amp;t…</source>
        <translation>Impri&amp;mir…</translation>
    </message>
    <message>
        <source>Save as PD&amp;F…</source>
        <translation>Salvar em PD&amp;F…</translation>
    </message>
    <message>
        <source>More commands</source>
        <translation>Mais comandos</translation>
    </message>
    <message>
        <source>Show the clock</source>
        <translation>Mostrar o relógio</translation>
    </message>
    <message>
        <source>Copy or save the puzzle</source>
        <translation>Copiar ou salvar o enigma</translation>
    </message>
    <message>
        <source>Counts as a hint: this puzzle will set no best time</source>
        <translation>Conta como dica: este enigma não valerá recorde</translation>
    </message>
</context>
<context>
    <name>PuzzleEntry</name>
    <message>
        <source>Type in a puzzle</source>
        <translation>Digite um enigma</translation>
    </message>
    <message>
        <source>Counts run from the top and from the left. A given is a square in Latin letters, then water, boat, middle, top, bottom, left or right.</source>
        <translation>Os números vão de cima para baixo e da esquerda para a direita. Uma pista é uma casa, seguida de water, boat, middle, top, bottom, left ou right.</translation>
    </message>
    <message>
        <source>The puzzle as text</source>
        <translation>O enigma em texto</translation>
    </message>
    <message>
        <source>PLAY</source>
        <translation>JOGAR</translation>
    </message>
</context>
<context>
    <name>PuzzleGame</name>
    <message>
        <source>The sea is cleared. Undo brings your marks back.</source>
        <translation>O mar está limpo. Desfazer traz suas marcas de volta.</translation>
    </message>
    <message numerus="yes">
        <source>%n mark(s) are wrong.</source>
        <translation>
            <numerusform>%n marca está errada.</numerusform>
            <numerusform>%n marcas estão erradas.</numerusform>
        </translation>
    </message>
    <message>
        <source>No mistakes so far.</source>
        <translation>Nenhum erro até aqui.</translation>
    </message>
    <message>
        <source>A trial has begun. Mark what you like, then keep it all or take it back.</source>
        <translation>Teste iniciado. Marque à vontade, depois mantenha ou descarte tudo.</translation>
    </message>
    <message>
        <source>The trial&apos;s marks are kept.</source>
        <translation>As marcas do teste foram mantidas.</translation>
    </message>
    <message>
        <source>The trial is taken back. Undo brings its marks back.</source>
        <translation>Teste descartado. Desfazer traz as marcas de volta.</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) undone. No mark is wrong now.</source>
        <translation>
            <numerusform>%n jogada desfeita. Agora não há erros.</numerusform>
            <numerusform>%n jogadas desfeitas. Agora não há erros.</numerusform>
        </translation>
    </message>
    <message>
        <source>The last page shows the solution, so this counts as a hint.</source>
        <translation>A última página mostra a solução, então conta como dica.</translation>
    </message>
    <message>
        <source>The mark on {square} is wrong.</source>
        <translation>A marca em {square} está errada.</translation>
    </message>
    <message>
        <source>Check and Hint count as hints: this puzzle will set no best time. Ask again to go on.</source>
        <translation>Conferir e Dica contam como dicas: este enigma não valerá recorde. Peça de novo para seguir.</translation>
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
        <translation>Os tamanhos dos navios</translation>
    </message>
    <message>
        <source>Clear all</source>
        <translation>Limpar</translation>
    </message>
    <message>
        <source>As text</source>
        <translation>Em texto</translation>
    </message>
    <message>
        <source>PLAY</source>
        <translation>JOGAR</translation>
    </message>
</context>
<context>
    <name>PuzzleModel</name>
    <message>
        <source>{line}, count hidden</source>
        <translation>{line}, total oculto</translation>
    </message>
    <message>
        <source>{line}, count {count}</source>
        <translation>{line}, total {count}</translation>
    </message>
    <message>
        <source>land</source>
        <translation>terra</translation>
    </message>
    <message>
        <source>water</source>
        <translation>água</translation>
    </message>
    <message>
        <source>ship</source>
        <translation>navio</translation>
    </message>
    <message>
        <source>not marked</source>
        <translation>sem marca</translation>
    </message>
    <message>
        <source>on trial</source>
        <translation>em teste</translation>
    </message>
    <message>
        <source>breaks a rule</source>
        <translation>quebra uma regra</translation>
    </message>
</context>
<context>
    <name>PuzzlePanel</name>
    <message>
        <source>What the first tap on a square marks</source>
        <translation>O que o primeiro toque na casa marca</translation>
    </message>
    <message>
        <source>Ship</source>
        <translation>Navio</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Água</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progresso</translation>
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
        <translation>Progresso</translation>
    </message>
    <message>
        <source>PRINT</source>
        <translation>IMPRIMIR</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Salvar em PDF</translation>
    </message>
</context>
<context>
    <name>PuzzleScreen</name>
    <message>
        <source>Puzzle solved</source>
        <translation>Enigma resolvido</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Enigma</translation>
    </message>
    <message>
        <source>The fleet to find</source>
        <translation>A frota a encontrar</translation>
    </message>
    <message>
        <source>This puzzle has exactly one solution.</source>
        <translation>Este enigma tem uma única solução.</translation>
    </message>
    <message>
        <source>Enter marks a ship and Space water. R and C fill the row and the column.</source>
        <translation>Enter marca navio e Espaço, água. R e C enchem a linha e a coluna.</translation>
    </message>
    <message>
        <source>A square&apos;s name does not work in a puzzle. Move with the arrows.</source>
        <translation>No enigma, o nome da casa não funciona. Use as setas.</translation>
    </message>
    <message numerus="yes">
        <source>%n square(s) changed</source>
        <translation>
            <numerusform>%n casa alterada</numerusform>
            <numerusform>%n casas alteradas</numerusform>
        </translation>
    </message>
    <message>
        <source>Your first puzzle</source>
        <translation>Primeiro enigma</translation>
    </message>
    <message>
        <source>Puzzle of the day</source>
        <translation>Enigma do dia</translation>
    </message>
    <message>
        <source>Checking the puzzle…</source>
        <translation>Conferindo o enigma…</translation>
    </message>
    <message>
        <source>Making a puzzle…</source>
        <translation>Criando um enigma…</translation>
    </message>
    <message>
        <source>NEXT PUZZLE</source>
        <translation>PRÓXIMO</translation>
    </message>
    <message>
        <source>MORE PUZZLES</source>
        <translation>MAIS ENIGMAS</translation>
    </message>
    <message>
        <source>SAIL ON</source>
        <translation>SEGUIR</translation>
    </message>
    <message>
        <source>PLAY AGAIN</source>
        <translation>DE NOVO</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Pular</translation>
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
        <translation>Falta achar: {ships}</translation>
    </message>
</context>
<context>
    <name>PuzzleTimes</name>
    <message>
        <source>Best times with no hint. Solved: {solved}. Daily puzzles in a row: {streak}, at best {best}.</source>
        <translation>Melhores tempos sem dica. Resolvidos: {solved}. Enigmas do dia seguidos: {streak}, recorde {best}.</translation>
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
        <translation>Os números dizem quantas casas de navio há em cada linha e coluna. Ache a frota só com lógica, sem chutar.</translation>
    </message>
    <message>
        <source>CONTINUE</source>
        <translation>CONTINUAR</translation>
    </message>
    <message>
        <source>Unfinished games</source>
        <translation>Partidas inacabadas</translation>
    </message>
    <message>
        <source>Sea</source>
        <translation>Mar</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificuldade</translation>
    </message>
    <message>
        <source>PLAY</source>
        <translation>JOGAR</translation>
    </message>
    <message>
        <source>Today&apos;s puzzle</source>
        <translation>Enigma do dia</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimir</translation>
    </message>
    <message>
        <source>Drills</source>
        <translation>Treinos</translation>
    </message>
    <message>
        <source>Find the best shot where you once missed it</source>
        <translation>Ache o melhor tiro onde antes você errou</translation>
    </message>
    <message>
        <source>Sure sinkings</source>
        <translation>Cercos</translation>
    </message>
    <message>
        <source>Type one in</source>
        <translation>Digitar um</translation>
    </message>
</context>
<context>
    <name>PuzzlesCard</name>
    <message>
        <source>Your best is {time}.</source>
        <translation>Seu recorde é {time}.</translation>
    </message>
</context>
<context>
    <name>QAbstractFileIconProvider</name>
    <message>
        <source>Drive</source>
        <translation>Unidade</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Pasta</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>&amp;Look in:</source>
        <translation>&amp;Procurar em:</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>Arquivos do &amp;tipo:</translation>
    </message>
</context>
<context>
    <name>Questions</name>
    <message>
        <source>Resign this battle?</source>
        <translation>Desistir desta batalha?</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Desistir</translation>
    </message>
    <message>
        <source>Give up the saved battle?</source>
        <translation>Desistir da batalha salva?</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Desistir</translation>
    </message>
    <message>
        <source>Pass to {name}</source>
        <translation>Passe para {name}</translation>
    </message>
    <message>
        <source>{name}, look away while the fleet is placed.</source>
        <translation>{name}, não olhe enquanto a frota é posicionada.</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Pronto</translation>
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
        <translation>Vit.</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Derr.</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Taxa</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Seq.</translation>
    </message>
    <message>
        <source>Best
streak</source>
        <translation>Melhor
seq.</translation>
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
        <translation>Vantagem…</translation>
    </message>
    <message>
        <source>Ships sunk</source>
        <translation>Afundados</translation>
    </message>
    <message>
        <source>Shots fired</source>
        <translation>Tiros dados</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Pontaria</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Vit.</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Derr.</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Vitórias</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Seq.</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Maior sequência</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jogar de novo</translation>
    </message>
    <message>
        <source>See the seas</source>
        <translation>Ver os mares</translation>
    </message>
</context>
<context>
    <name>ResultsCard</name>
    <message>
        <source>Swap sides and play</source>
        <translation>Trocar e jogar</translation>
    </message>
    <message>
        <source>Accept the rematch</source>
        <translation>Aceitar a revanche</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Your record: {pairing}</source>
        <translation>Seu placar: {pairing}</translation>
    </message>
    <message>
        <source>{name}&apos;s record: {pairing}</source>
        <translation>Placar de {name}: {pairing}</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>Can you find a better shot?</source>
        <translation>Consegue achar um tiro melhor?</translation>
    </message>
    <message>
        <source>Shot {number}: where would you fire?</source>
        <translation>Tiro {number}: onde você atiraria?</translation>
    </message>
    <message>
        <source>Choose a square. Nothing here is counted.</source>
        <translation>Escolha uma casa. Aqui nada conta.</translation>
    </message>
    <message numerus="yes">
        <source>You sank it in %n shot(s).</source>
        <translation>
            <numerusform>Você afundou tudo com %n tiro.</numerusform>
            <numerusform>Você afundou tudo com %n tiros.</numerusform>
        </translation>
    </message>
    <message>
        <source>This one cost the most.</source>
        <translation>Este custou mais caro.</translation>
    </message>
    <message>
        <source>These two cost the most.</source>
        <translation>Estes dois custaram mais caro.</translation>
    </message>
    <message>
        <source>These three cost the most.</source>
        <translation>Estes três custaram mais caro.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Início</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Fim</translation>
    </message>
    <message>
        <source>Shot {number}</source>
        <translation>Tiro {number}</translation>
    </message>
    <message>
        <source>The whole fleet</source>
        <translation>A frota toda</translation>
    </message>
    <message>
        <source>How the fleets were hidden</source>
        <translation>Como as frotas se esconderam</translation>
    </message>
    <message>
        <source>How you hid</source>
        <translation>Sua frota</translation>
    </message>
    <message>
        <source>Shot {number}: you left a wounded ship.</source>
        <translation>Tiro {number}: você largou um navio atingido.</translation>
    </message>
    <message>
        <source>Shot {number}: no ship could lie on {square}.</source>
        <translation>Tiro {number}: não cabia navio em {square}.</translation>
    </message>
    <message>
        <source>Shot {number}: a far likelier square lay beside {square}.</source>
        <translation>Tiro {number}: havia casa bem mais provável ao lado de {square}.</translation>
    </message>
    <message>
        <source>Shot {number}: likelier squares than {square} were open.</source>
        <translation>Tiro {number}: havia casas mais prováveis que {square}.</translation>
    </message>
    <message>
        <source>Shots lost is how much sooner better aim would have sunk the fleet, on average. Luck counts the hits above or below what the odds promised.</source>
        <translation>Tiros perdidos são os que uma mira melhor teria poupado, em média. A sorte conta os acertos acima ou abaixo do que as chances prometiam.</translation>
    </message>
    <message>
        <source>{aim}. A weapon&apos;s turn loses no shots.</source>
        <translation>{aim}. Jogada com arma não perde tiros.</translation>
    </message>
    <message numerus="yes">
        <source>It also remembered %n earlier game(s).</source>
        <translation>
            <numerusform>Também se lembrou de %n partida anterior.</numerusform>
            <numerusform>Também se lembrou de %n partidas anteriores.</numerusform>
        </translation>
    </message>
    <message>
        <source>In the game you chose {square}, with {chance}.</source>
        <translation>Na partida você escolheu {square}, com {chance}.</translation>
    </message>
    <message>
        <source>Your try</source>
        <translation>Seu palpite</translation>
    </message>
    <message>
        <source>This shot cannot be judged.</source>
        <translation>Não dá para avaliar este tiro.</translation>
    </message>
    <message>
        <source>Against a random fleet it would be as good, so it costs nothing.</source>
        <translation>Contra uma frota sorteada seria tão bom quanto, então não custa nada.</translation>
    </message>
    <message>
        <source>That cost a whole shot.</source>
        <translation>Isso custou um tiro inteiro.</translation>
    </message>
    <message>
        <source>That cost about {share} of a shot.</source>
        <translation>Isso custou cerca de {share} de um tiro.</translation>
    </message>
    <message>
        <source>{square} had {chance}, as good as the coach&apos;s choice.</source>
        <translation>{square} tinha {chance}, tão boa quanto a escolha do técnico.</translation>
    </message>
    <message>
        <source>{best} had {best_chance}. The shot at {square} had {chance}.</source>
        <translation>{best} tinha {best_chance}. O tiro em {square} tinha {chance}.</translation>
    </message>
    <message>
        <source>{square} beside it had {chance}.</source>
        <translation>Ao lado, {square} tinha {chance}.</translation>
    </message>
    <message>
        <source>{square} had {chance}, but the ringed shot adds more to this salvo.</source>
        <translation>{square} tinha {chance}, mas o tiro no círculo ajuda mais esta salva.</translation>
    </message>
    <message>
        <source>{square} had {chance}, but the ring stays by the hit, to finish that ship.</source>
        <translation>{square} tinha {chance}, mas o círculo fica junto ao acerto, para afundar o navio.</translation>
    </message>
    <message>
        <source>{square} had {chance}, but the ringed shot tends to save more shots later.</source>
        <translation>{square} tinha {chance}, mas o tiro no círculo costuma poupar mais tiros depois.</translation>
    </message>
    <message>
        <source>This fleet cannot be judged.</source>
        <translation>Não dá para avaliar esta frota.</translation>
    </message>
    <message>
        <source>About as well as at random.</source>
        <translation>Quase igual a um sorteio.</translation>
    </message>
    <message>
        <source>Better than at random.</source>
        <translation>Melhor que um sorteio.</translation>
    </message>
    <message>
        <source>Worse than at random.</source>
        <translation>Pior que um sorteio.</translation>
    </message>
    <message>
        <source>This fleet costs a careful shooter {cost} misses, a random one {usual}.</source>
        <translation>Um bom atirador erra {cost} tiros contra esta frota, e {usual} contra uma sorteada.</translation>
    </message>
    <message>
        <source>This fleet costs a careful shooter {cost} shots, a random one {usual}.</source>
        <translation>Um bom atirador gasta {cost} tiros com esta frota, e {usual} com uma sorteada.</translation>
    </message>
    <message>
        <source>No ship gave itself away.</source>
        <translation>Nenhum navio se entregou.</translation>
    </message>
    <message>
        <source>The {ship} on {place} gave itself away.</source>
        <translation>O {ship} em {place} se entregou.</translation>
    </message>
</context>
<context>
    <name>ReviewPanel</name>
    <message>
        <source>All your shots</source>
        <translation>Seus tiros</translation>
    </message>
    <message>
        <source>All the shots</source>
        <translation>Todos os tiros</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Ver a resposta</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>De novo</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Tentar</translation>
    </message>
    <message>
        <source>To the start</source>
        <translation>Ao início</translation>
    </message>
    <message>
        <source>Hiding</source>
        <translation>Esconderijo</translation>
    </message>
    <message>
        <source>First mistake</source>
        <translation>Primeiro erro</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Próximo erro</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Técnico</translation>
    </message>
    <message>
        <source>Shots lost</source>
        <translation>Tiros perdidos</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Sorte</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Índice</translation>
    </message>
    <message>
        <source>Show the fleets</source>
        <translation>Ver as frotas</translation>
    </message>
</context>
<context>
    <name>ReviewScreen</name>
    <message>
        <source>Review</source>
        <translation>Análise</translation>
    </message>
    <message>
        <source>Previous shot</source>
        <translation>Tiro anterior</translation>
    </message>
    <message>
        <source>Next shot</source>
        <translation>Próximo tiro</translation>
    </message>
    <message>
        <source>{square} is not open</source>
        <translation>{square} não está livre</translation>
    </message>
</context>
<context>
    <name>RuleSetsCard</name>
    <message>
        <source>More rules</source>
        <translation>Mais regras</translation>
    </message>
    <message>
        <source>Make your own</source>
        <translation>Crie as suas</translation>
    </message>
</context>
<context>
    <name>RulesEditor</name>
    <message>
        <source>House rules</source>
        <translation>Regras da casa</translation>
    </message>
    <message>
        <source>Sea</source>
        <translation>Mar</translation>
    </message>
    <message>
        <source>Sample layout</source>
        <translation>Exemplo de frota</translation>
    </message>
    <message>
        <source>Squares along the sea&apos;s side</source>
        <translation>Casas em cada lado do mar</translation>
    </message>
    <message>
        <source>Ships may touch</source>
        <translation>Podem se tocar</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>To keep these rules</source>
        <translation>Para salvar as regras</translation>
    </message>
    <message>
        <source>As text</source>
        <translation>Em texto</translation>
    </message>
    <message>
        <source>Type or paste rules</source>
        <translation>Digite ou cole regras</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>Land…</source>
        <translation>Terra…</translation>
    </message>
</context>
<context>
    <name>RulesEditorCard</name>
    <message numerus="yes">
        <source>{ship}, %n square(s)</source>
        <translation>
            <numerusform>{ship}, %n casa</numerusform>
            <numerusform>{ship}, %n casas</numerusform>
        </translation>
    </message>
    <message>
        <source>One shot</source>
        <translation>Um tiro</translation>
    </message>
    <message>
        <source>Again after
a hit</source>
        <translation>Acertou,
repete</translation>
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
        <translation>Podem
se tocar</translation>
    </message>
    <message>
        <source>These are the rules of “{name}”. Change something to make your own.</source>
        <translation>Estas são as regras de “{name}”. Mude algo para criar as suas.</translation>
    </message>
    <message>
        <source>The fleet covers {share} of the sea.</source>
        <translation>A frota cobre {share} do mar.</translation>
    </message>
    <message numerus="yes">
        <source>Fleet: %n ship(s)</source>
        <translation>
            <numerusform>Frota: %n navio</numerusform>
            <numerusform>Frota: %n navios</numerusform>
        </translation>
    </message>
    <message>
        <source>KEEP</source>
        <translation>SALVAR</translation>
    </message>
    <message>
        <source>CHOOSE</source>
        <translation>ESCOLHER</translation>
    </message>
    <message>
        <source>Other rules are called “{name}” already.</source>
        <translation>Já existem regras chamadas “{name}”.</translation>
    </message>
</context>
<context>
    <name>Salvo</name>
    <message>
        <source>{square} is taken back</source>
        <translation>{square} foi desmarcada</translation>
    </message>
    <message>
        <source>{square} is shot {number}</source>
        <translation>{square} é o tiro {number}</translation>
    </message>
    <message>
        <source>Every shot is marked. Take one back, or press FIRE</source>
        <translation>Tudo marcado. Desmarque um tiro ou aperte FOGO</translation>
    </message>
    <message>
        <source>Salvo {number}</source>
        <translation>Salva {number}</translation>
    </message>
    <message>
        <source>Press FIRE, or take a mark back</source>
        <translation>Aperte FOGO ou tire uma marca</translation>
    </message>
    <message numerus="yes">
        <source>Mark %n square(s), then press FIRE</source>
        <translation>
            <numerusform>Marque %n casa e aperte FOGO</numerusform>
            <numerusform>Marque %n casas e aperte FOGO</numerusform>
        </translation>
    </message>
    <message>
        <source>Arrows or a square&apos;s name aim, Enter marks or takes back, Ctrl+Enter fires</source>
        <translation>Mire com as setas ou o nome da casa, Enter marca ou desmarca, Ctrl+Enter atira</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>pulado</translation>
    </message>
    <message>
        <source>Ctrl+Enter fires</source>
        <translation>Ctrl+Enter atira</translation>
    </message>
    <message numerus="yes">
        <source>%n shot(s) left to mark</source>
        <translation>
            <numerusform>Falta marcar %n tiro</numerusform>
            <numerusform>Falta marcar %n tiros</numerusform>
        </translation>
    </message>
    <message>
        <source>{name}: {hits} of {shots} hit</source>
        <translation>{name}: acertou {hits} de {shots}</translation>
    </message>
</context>
<context>
    <name>SavedGames</name>
    <message>
        <source>placing the fleet</source>
        <translation>posicionando a frota</translation>
    </message>
    <message numerus="yes">
        <source>%n shot(s) fired</source>
        <translation>
            <numerusform>%n tiro dado</numerusform>
            <numerusform>%n tiros dados</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SeaModel</name>
    <message>
        <source>marked for shot {number}</source>
        <translation>marcada para o tiro {number}</translation>
    </message>
    <message>
        <source>pencilled as water</source>
        <translation>marcada a lápis como água</translation>
    </message>
    <message>
        <source>next to a hit</source>
        <translation>ao lado de um acerto</translation>
    </message>
    <message>
        <source>too close to a ship</source>
        <translation>perto demais de um navio</translation>
    </message>
    <message>
        <source>in the sonar&apos;s box, with {count}</source>
        <translation>na área do sonar, com {count}</translation>
    </message>
</context>
<context>
    <name>SeaScreen</name>
    <message>
        <source>{square} is known to be clear</source>
        <translation>Já se sabe que {square} está vazia</translation>
    </message>
    <message>
        <source>{square} is land</source>
        <translation>{square} é terra</translation>
    </message>
    <message>
        <source>{square} has been fired at already</source>
        <translation>{square} já levou um tiro</translation>
    </message>
</context>
<context>
    <name>Setup</name>
    <message>
        <source>Copied. Send it to your friend, who types it under JOIN.</source>
        <translation>Copiado. Envie ao seu amigo, que o digita em ENTRAR.</translation>
    </message>
    <message>
        <source>Tell it to your friend, who types it under JOIN. It works once.</source>
        <translation>Diga ao seu amigo, que o digita em ENTRAR. Só vale uma vez.</translation>
    </message>
    <message>
        <source>Over the internet</source>
        <translation>Pela internet</translation>
    </message>
    <message>
        <source>Invite code</source>
        <translation>Código do convite</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Your friend presses JOIN, then “On this network”, and types the code.</source>
        <translation>Seu amigo aperta ENTRAR, depois “Nesta rede”, e digita o código.</translation>
    </message>
    <message>
        <source>This computer is on no network.</source>
        <translation>Este computador não está em nenhuma rede.</translation>
    </message>
    <message>
        <source>Your friend is looking at the rules.</source>
        <translation>Seu amigo está vendo as regras.</translation>
    </message>
    <message>
        <source>Waiting for your friend</source>
        <translation>Esperando seu amigo</translation>
    </message>
    <message>
        <source>Join a friend</source>
        <translation>Entrar no jogo</translation>
    </message>
    <message>
        <source>Type the code that your friend sees after INVITE.</source>
        <translation>Digite o código que seu amigo vê após CONVIDAR.</translation>
    </message>
    <message>
        <source>JOIN</source>
        <translation>ENTRAR</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Several invitations have this number. Choose your friend&apos;s.</source>
        <translation>Vários convites têm este número. Escolha o do seu amigo.</translation>
    </message>
    <message>
        <source>That code continues a game which is not saved here for this player.</source>
        <translation>Esse código continua uma partida que não está salva aqui para este jogador.</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Copiado.</translation>
    </message>
    <message>
        <source>Someone tried the code and went away, so it is used up. Try with a new one.</source>
        <translation>Alguém usou o código e saiu, então ele não vale mais. Tente com outro.</translation>
    </message>
    <message>
        <source>The relay is out of reach, so the code does not work for now. Reconnecting…</source>
        <translation>O servidor não responde, e o código não funciona por enquanto. Reconectando…</translation>
    </message>
    <message>
        <source>The earlier code ran out while this computer was offline. Tell your friend this new one.</source>
        <translation>O código anterior expirou enquanto este computador estava offline. Passe este novo ao seu amigo.</translation>
    </message>
    <message>
        <source>Not in their list? They add this address:</source>
        <translation>Fora da lista? Seu amigo inclui este endereço:</translation>
    </message>
    <message>
        <source>On this network</source>
        <translation>Nesta rede</translation>
    </message>
    <message>
        <source>No invitation on this network has the number {number}. If your friend is waiting, type their address after the code.</source>
        <translation>Nenhum convite nesta rede tem o número {number}. Se seu amigo está esperando, digite o endereço dele após o código.</translation>
    </message>
    <message>
        <source>Still calling your friend… If either computer asks for permission, allow it.</source>
        <translation>Ainda chamando seu amigo… Se um dos computadores pedir permissão, permita.</translation>
    </message>
    <message>
        <source>Connecting</source>
        <translation>Conectando</translation>
    </message>
    <message>
        <source>Looking for your friend…</source>
        <translation>Procurando seu amigo…</translation>
    </message>
    <message>
        <source>{name} invites you.</source>
        <translation>{name} convida você.</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Recusar</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>Convite</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Aceitar</translation>
    </message>
    <message>
        <source>Your friend&apos;s rules cannot be played: {cause}.</source>
        <translation>Não dá para jogar com as regras do seu amigo: {cause}.</translation>
    </message>
    <message>
        <source>Calling the relay…</source>
        <translation>Chamando o servidor…</translation>
    </message>
    <message>
        <source>Try once more</source>
        <translation>Tentar de novo</translation>
    </message>
    <message>
        <source>A friend on the same Wi-Fi can play with no internet.</source>
        <translation>No mesmo Wi-Fi, dá para jogar sem internet.</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Sem conexão</translation>
    </message>
    <message>
        <source>You can also swap, so that you invite your friend, or play over the internet.</source>
        <translation>Vocês também podem trocar, para você convidar, ou jogar pela internet.</translation>
    </message>
</context>
<context>
    <name>SharingCommands</name>
    <message>
        <source>there is no such file</source>
        <translation>esse arquivo não existe</translation>
    </message>
    <message>
        <source>it is not a file</source>
        <translation>isso não é um arquivo</translation>
    </message>
    <message>
        <source>the file cannot be read ({detail})</source>
        <translation>não dá para ler o arquivo ({detail})</translation>
    </message>
    <message>
        <source>The record is saved as {name}.</source>
        <translation>O registro foi salvo como {name}.</translation>
    </message>
    <message>
        <source>The puzzle is saved as {name}.</source>
        <translation>O enigma foi salvo como {name}.</translation>
    </message>
    <message>
        <source>The record was not saved: {cause}.</source>
        <translation>O registro não foi salvo: {cause}.</translation>
    </message>
    <message>
        <source>The puzzle was not saved: {cause}.</source>
        <translation>O enigma não foi salvo: {cause}.</translation>
    </message>
    <message>
        <source>the file&apos;s encoding is not UTF-8; save it again as UTF-8</source>
        <translation>o arquivo não está em UTF-8; salve de novo como UTF-8</translation>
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
        <translation>Arquivos de texto (*.txt);;Todos os arquivos (*)</translation>
    </message>
    <message>
        <source>Record or puzzle</source>
        <translation>Registro ou enigma</translation>
    </message>
    <message>
        <source>Only a game&apos;s record, a puzzle&apos;s text, a puzz.link address or a Boats game ID can be opened.</source>
        <translation>Só dá para abrir o registro de uma partida, o texto de um enigma, um endereço do puzz.link ou um ID de jogo do Boats.</translation>
    </message>
    <message>
        <source>The puzzle cannot be opened: {cause}.</source>
        <translation>Não dá para abrir o enigma: {cause}.</translation>
    </message>
    <message>
        <source>The record cannot be opened: {cause}.</source>
        <translation>Não dá para abrir o registro: {cause}.</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Find the fleet. The numbers count the ship squares in each line, and ships never touch, even at a corner.</source>
        <translation>Ache a frota. Os números contam as casas de navio de cada fileira, e os navios nunca se tocam, nem nos cantos.</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Soluções</translation>
    </message>
</context>
<context>
    <name>ShipStepper</name>
    <message>
        <source>{length} sq.</source>
        <translation>{length} cs.</translation>
    </message>
</context>
<context>
    <name>SinkingNotice</name>
    <message>
        <source>Sunk: {ships}</source>
        <translation>Afundou: {ships}</translation>
    </message>
    <message>
        <source>Lost at sea: {ships}</source>
        <translation>Perdas: {ships}</translation>
    </message>
</context>
<context>
    <name>Step</name>
    <message>
        <source>{line} has no ships, so it is all water.</source>
        <translation>{line} não tem navios, então é toda água.</translation>
    </message>
    <message>
        <source>{line} has all its ship squares, so the rest is water.</source>
        <translation>{line} já tem todas as casas de navio, então o resto é água.</translation>
    </message>
    <message>
        <source>{line} needs every square that is left to reach its count.</source>
        <translation>{line} precisa de todas as casas que sobram para chegar ao total.</translation>
    </message>
    <message>
        <source>{square} is a whole Boat, so there is water all round it.</source>
        <translation>{square} é um Bote inteiro, então há água em toda a volta.</translation>
    </message>
    <message>
        <source>{square} is the end of a ship: it goes on from the flat side, with water on the others.</source>
        <translation>{square} é a ponta de um navio: ele segue pelo lado reto, com água nos outros.</translation>
    </message>
    <message>
        <source>{square} is the middle of a ship, which has only one way to lie.</source>
        <translation>{square} é o meio de um navio, que só tem uma posição possível.</translation>
    </message>
    <message>
        <source>Ships never touch, even at a corner, so there is water round the one on {square}.</source>
        <translation>Navios nunca se tocam, nem nos cantos, então há água em volta do que está em {square}.</translation>
    </message>
    <message>
        <source>No longer ship is missing, so the {ship} on {square} ends here.</source>
        <translation>Não falta nenhum navio maior, então o {ship} em {square} termina aqui.</translation>
    </message>
    <message>
        <source>Whichever missing ship lies on {square}, it has to reach this far.</source>
        <translation>Seja qual for o navio em {square}, ele tem que chegar até aqui.</translation>
    </message>
    <message>
        <source>Whichever missing ship lies on {square}, it has water here.</source>
        <translation>Seja qual for o navio em {square}, aqui é água.</translation>
    </message>
    <message>
        <source>This is the only room left for the {ship}.</source>
        <translation>Este é o único lugar que sobra para o {ship}.</translation>
    </message>
    <message>
        <source>There is only just room for each {ship} that is missing.</source>
        <translation>Só há o espaço exato para cada {ship} que falta.</translation>
    </message>
    <message>
        <source>However you fit in each missing {ship}, a ship lies here.</source>
        <translation>Como quer que você encaixe cada {ship} que falta, aqui há navio.</translation>
    </message>
    <message>
        <source>However you fit in each missing {ship}, this lies beside one, so it is water.</source>
        <translation>Como quer que você encaixe cada {ship} que falta, aqui fica ao lado de um, então é água.</translation>
    </message>
    <message>
        <source>None of the missing ships fits here, so it is water.</source>
        <translation>Nenhum navio que falta cabe aqui, então é água.</translation>
    </message>
    <message>
        <source>If a ship lay on {square}, {failure}. So it is water.</source>
        <translation>Se houvesse navio em {square}, {failure}. Então é água.</translation>
    </message>
    <message>
        <source>If {square} were water, {failure}. So a ship lies there.</source>
        <translation>Se {square} fosse água, {failure}. Então ali há navio.</translation>
    </message>
    <message>
        <source>So a ship lies on {square}.</source>
        <translation>Então há navio em {square}.</translation>
    </message>
    <message>
        <source>So {square} is water.</source>
        <translation>Então {square} é água.</translation>
    </message>
    <message>
        <source>So it lies along {place}.</source>
        <translation>Então ele fica em {place}.</translation>
    </message>
    <message>
        <source>Every place that is left puts a ship on {square}.</source>
        <translation>Toda posição que sobra põe navio em {square}.</translation>
    </message>
    <message>
        <source>Every place that is left makes {square} water.</source>
        <translation>Toda posição que sobra deixa água em {square}.</translation>
    </message>
    <message>
        <source>Suppose that a ship lies on {square}.</source>
        <translation>Suponha que haja navio em {square}.</translation>
    </message>
    <message>
        <source>Suppose that {square} is water.</source>
        <translation>Suponha que {square} seja água.</translation>
    </message>
    <message>
        <source>Suppose that the {ship} lies along {place}.</source>
        <translation>Suponha que o {ship} fique em {place}.</translation>
    </message>
    <message>
        <source>Suppose that the next {ship} lies along {place}.</source>
        <translation>Suponha que o próximo {ship} fique em {place}.</translation>
    </message>
    <message>
        <source>But then {failure}.</source>
        <translation>Mas aí {failure}.</translation>
    </message>
    <message>
        <source>There is no short reason: every other choice fails in the end, so a {ship} lies here.</source>
        <translation>Não há motivo curto: toda outra escolha acaba falhando, então aqui há um {ship}.</translation>
    </message>
    <message>
        <source>{line} would have too many ship squares</source>
        <translation>a {line} teria casas de navio demais</translation>
    </message>
    <message>
        <source>{line} could not reach its count</source>
        <translation>a {line} não chegaria ao seu total</translation>
    </message>
    <message>
        <source>two ships would touch</source>
        <translation>dois navios se tocariam</translation>
    </message>
    <message>
        <source>the ship on {square} could not have its given shape</source>
        <translation>o navio em {square} não teria a forma da pista</translation>
    </message>
    <message>
        <source>the ship on {square} would be longer than any that is missing</source>
        <translation>o navio em {square} seria maior que todos os que faltam</translation>
    </message>
    <message>
        <source>the ship on {square} would be one too many of its length</source>
        <translation>o navio em {square} seria um a mais do seu tamanho</translation>
    </message>
    <message>
        <source>there would be no room for a missing {ship}</source>
        <translation>não haveria espaço para um {ship} que falta</translation>
    </message>
    <message>
        <source>no missing ship could lie on {square}</source>
        <translation>nenhum navio que falta caberia em {square}</translation>
    </message>
    <message>
        <source>The {ship} fits only in {where}.</source>
        <translation>O {ship} só cabe na {where}.</translation>
    </message>
    <message>
        <source>The next {ship} fits only in {where}.</source>
        <translation>O próximo {ship} só cabe na {where}.</translation>
    </message>
    <message>
        <source>If it lay along {where}, {failure}.</source>
        <translation>Se ele ficasse ali ({where}), {failure}.</translation>
    </message>
    <message>
        <source>Along {where} it would break a rule too.</source>
        <translation>Em outra posição ({where}), ele também quebraria uma regra.</translation>
    </message>
    <message>
        <source>{others} or {last}</source>
        <translation>{others} ou {last}</translation>
    </message>
    <message>
        <source>row {name}</source>
        <translation>linha {name}</translation>
    </message>
    <message>
        <source>column {name}</source>
        <translation>coluna {name}</translation>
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
        <translation>{name}: mais</translation>
    </message>
</context>
<context>
    <name>Stops</name>
    <message>
        <source>Coral red</source>
        <translation>Vermelho coral</translation>
    </message>
    <message>
        <source>Palm green</source>
        <translation>Verde palmeira</translation>
    </message>
    <message>
        <source>Storm violet</source>
        <translation>Roxo tormenta</translation>
    </message>
    <message>
        <source>Deep sea</source>
        <translation>Mar profundo</translation>
    </message>
    <message>
        <source>Admiral&apos;s gold</source>
        <translation>Ouro do Almirante</translation>
    </message>
    <message>
        <source>Pip&apos;s Cove</source>
        <translation>Enseada do Pip</translation>
    </message>
    <message>
        <source>Marco&apos;s Isles</source>
        <translation>Ilhas do Marco</translation>
    </message>
    <message>
        <source>Imani&apos;s Strait</source>
        <translation>Estreito da Imani</translation>
    </message>
    <message>
        <source>Wanda&apos;s Whirlpool</source>
        <translation>Turbilhão da Wanda</translation>
    </message>
    <message>
        <source>Barnaby&apos;s North</source>
        <translation>Norte do Barnaby</translation>
    </message>
    <message>
        <source>First shot</source>
        <translation>Primeiro tiro</translation>
    </message>
    <message>
        <source>Tap a square to fire. Find the ship!</source>
        <translation>Toque numa casa para atirar. Ache o navio!</translation>
    </message>
    <message>
        <source>Finish it</source>
        <translation>Afunde!</translation>
    </message>
    <message>
        <source>A ship is hit! Fire next to the flame.</source>
        <translation>Navio atingido! Atire ao lado da chama.</translation>
    </message>
    <message>
        <source>Clear water</source>
        <translation>Água livre</translation>
    </message>
    <message>
        <source>Ships never touch. Water round a wreck is clear.</source>
        <translation>Navios não se tocam. Em volta do naufrágio só há água.</translation>
    </message>
    <message>
        <source>Cornered</source>
        <translation>Encurralado</translation>
    </message>
    <message>
        <source>Where could the ship fit? Think, then fire.</source>
        <translation>Onde o navio caberia? Pense e atire.</translation>
    </message>
    <message>
        <source>Counting ships</source>
        <translation>Contando navios</translation>
    </message>
    <message>
        <source>Each number counts the ship squares in its line.</source>
        <translation>Cada número conta as casas de navio da fileira.</translation>
    </message>
    <message>
        <source>Duel with Pip</source>
        <translation>Duelo com Pip</translation>
    </message>
    <message>
        <source>Drag your ships onto the sea. Then sink Pip&apos;s!</source>
        <translation>Arraste seus navios ao mar. Depois afunde os do Pip!</translation>
    </message>
    <message>
        <source>Stripes</source>
        <translation>Listras</translation>
    </message>
    <message>
        <source>These ships are long. Fire at every fourth square.</source>
        <translation>Os navios são longos. Atire a cada quatro casas.</translation>
    </message>
    <message>
        <source>Narrow gaps</source>
        <translation>Vãos estreitos</translation>
    </message>
    <message>
        <source>Skip the gaps that are too small for a ship.</source>
        <translation>Pule os vãos onde não cabe um navio.</translation>
    </message>
    <message>
        <source>Two ways to lie</source>
        <translation>Duas posições</translation>
    </message>
    <message>
        <source>Pick the shot that tells you most.</source>
        <translation>Escolha o tiro que revela mais.</translation>
    </message>
    <message>
        <source>Checkerboard</source>
        <translation>Xadrez</translation>
    </message>
    <message>
        <source>Short ships cannot slip through a checkerboard.</source>
        <translation>Navios curtos não escapam de tiros em xadrez.</translation>
    </message>
    <message>
        <source>The reef chart</source>
        <translation>Mapa do recife</translation>
    </message>
    <message>
        <source>Fill full lines with water first.</source>
        <translation>Primeiro, ponha água nas fileiras completas.</translation>
    </message>
    <message>
        <source>Duel with Marco</source>
        <translation>Duelo com Marco</translation>
    </message>
    <message>
        <source>Hide among the isles. A hit earns another shot.</source>
        <translation>Esconda-se entre as ilhas. Acertou, atira de novo.</translation>
    </message>
    <message>
        <source>Three guns</source>
        <translation>Três canhões</translation>
    </message>
    <message>
        <source>Mark three squares, then fire them together.</source>
        <translation>Marque três casas e dispare tudo junto.</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Lado a lado</translation>
    </message>
    <message>
        <source>Here ships may touch. A line of hits may be two ships.</source>
        <translation>Aqui os navios se tocam. Acertos em fila podem ser de dois.</translation>
    </message>
    <message>
        <source>The last shells</source>
        <translation>Últimos tiros</translation>
    </message>
    <message>
        <source>Most first shots lose here. Plan ahead.</source>
        <translation>Aqui, quase todo primeiro tiro perde. Planeje.</translation>
    </message>
    <message>
        <source>Full salvo</source>
        <translation>Salva completa</translation>
    </message>
    <message>
        <source>Spread a salvo to search. Bunch it to finish.</source>
        <translation>Espalhe a salva para achar. Junte para afundar.</translation>
    </message>
    <message>
        <source>The fort&apos;s cipher</source>
        <translation>Código do forte</translation>
    </message>
    <message>
        <source>Ask where the longest ship can lie.</source>
        <translation>Pense onde cabe o maior navio.</translation>
    </message>
    <message>
        <source>Duel with Imani</source>
        <translation>Duelo com Imani</translation>
    </message>
    <message>
        <source>Every ship that you lose costs you a shot.</source>
        <translation>Cada navio perdido custa um tiro.</translation>
    </message>
    <message>
        <source>Ping!</source>
        <translation>Bip!</translation>
    </message>
    <message>
        <source>Misses earn kegs. Kegs buy sonar and depth charges.</source>
        <translation>Errar rende barris para o sonar e as cargas.</translation>
    </message>
    <message>
        <source>Torpedo run</source>
        <translation>Lá vai torpedo</translation>
    </message>
    <message>
        <source>Send the torpedo down a long, open lane.</source>
        <translation>Lance o torpedo por uma faixa longa e livre.</translation>
    </message>
    <message>
        <source>An experiment</source>
        <translation>Um experimento</translation>
    </message>
    <message>
        <source>Find the plan that works wherever the ships lie.</source>
        <translation>Ache o plano que funciona em qualquer caso.</translation>
    </message>
    <message>
        <source>The big guns</source>
        <translation>Artilharia</translation>
    </message>
    <message>
        <source>Save the air strike and the broadside for open water.</source>
        <translation>Guarde o ataque aéreo e o canhonaço para o mar aberto.</translation>
    </message>
    <message>
        <source>The equation</source>
        <translation>A equação</translation>
    </message>
    <message>
        <source>A line may have room for only one ship.</source>
        <translation>Numa fileira pode caber só um navio.</translation>
    </message>
    <message>
        <source>Duel with Wanda</source>
        <translation>Duelo com Wanda</translation>
    </message>
    <message>
        <source>Is your ship hit? Use its weapon before it sinks.</source>
        <translation>Navio atingido? Use a arma dele antes que afunde.</translation>
    </message>
    <message>
        <source>Ice floes</source>
        <translation>Blocos de gelo</translation>
    </message>
    <message>
        <source>Few shells, and many corners to hide in.</source>
        <translation>Poucos tiros e muitos esconderijos.</translation>
    </message>
    <message>
        <source>The old fox</source>
        <translation>A velha raposa</translation>
    </message>
    <message>
        <source>Win twice. Barnaby remembers where you hid before.</source>
        <translation>Vença duas vezes. Barnaby lembra seus esconderijos.</translation>
    </message>
    <message>
        <source>Thin ice</source>
        <translation>Gelo fino</translation>
    </message>
    <message>
        <source>Only one or two first shots win.</source>
        <translation>Só um ou dois primeiros tiros vencem.</translation>
    </message>
    <message>
        <source>All hands</source>
        <translation>Todos a postos</translation>
    </message>
    <message>
        <source>All five weapons. Make every keg count.</source>
        <translation>As cinco armas. Aproveite cada barril.</translation>
    </message>
    <message>
        <source>Northern lights</source>
        <translation>Aurora boreal</translation>
    </message>
    <message>
        <source>Try a square in your head, and see what follows.</source>
        <translation>Teste uma casa de cabeça e veja no que dá.</translation>
    </message>
    <message>
        <source>The last duel</source>
        <translation>O último duelo</translation>
    </message>
    <message>
        <source>Everything you have learned, against the Admiral.</source>
        <translation>Tudo o que você aprendeu, contra o Almirante.</translation>
    </message>
</context>
<context>
    <name>Surroundings</name>
    <message>
        <source>Text size and helping hand</source>
        <translation>Tamanho do texto e mãozinha</translation>
    </message>
    <message>
        <source>Player: {name}</source>
        <translation>Jogador: {name}</translation>
    </message>
    <message>
        <source>Two to play</source>
        <translation>Faltam dois</translation>
    </message>
    <message>
        <source>Puzzle to do</source>
        <translation>Falta enigma</translation>
    </message>
    <message>
        <source>Challenge to do</source>
        <translation>Falta desafio</translation>
    </message>
    <message>
        <source>All done</source>
        <translation>Tudo feito</translation>
    </message>
    <message numerus="yes">
        <source>%n solved</source>
        <translation>
            <numerusform>%n feito</numerusform>
            <numerusform>%n feitos</numerusform>
        </translation>
    </message>
    <message>
        <source>Try one</source>
        <translation>Tente um</translation>
    </message>
    <message numerus="yes">
        <source>%n here</source>
        <translation>
            <numerusform>%n aqui</numerusform>
            <numerusform>%n aqui</numerusform>
        </translation>
    </message>
    <message>
        <source>Here or online</source>
        <translation>Aqui ou online</translation>
    </message>
    <message numerus="yes">
        <source>%n medal(s)</source>
        <translation>
            <numerusform>%n medalha</numerusform>
            <numerusform>%n medalhas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n to win</source>
        <translation>
            <numerusform>%n a ganhar</numerusform>
            <numerusform>%n a ganhar</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n estrela</numerusform>
            <numerusform>%n estrelas</numerusform>
        </translation>
    </message>
    <message>
        <source>Set sail</source>
        <translation>Zarpar</translation>
    </message>
    <message>
        <source>Voyage</source>
        <translation>Viagem</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoje</translation>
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
        <translation>Progresso</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n dia seguido</numerusform>
            <numerusform>%n dias seguidos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ThisGame</name>
    <message>
        <source>**A sea of {size} × {size} squares**, from {first} to {last}.</source>
        <translation>**Um mar de {size} × {size} casas**, de {first} a {last}.</translation>
    </message>
    <message>
        <source>**Ships may touch.** The water round a sunk ship stays unmarked.</source>
        <translation>**Os navios podem se tocar.** A água em volta de um navio afundado fica sem marca.</translation>
    </message>
    <message>
        <source>**Ships never touch**, not even at a corner. The water round a sunk ship is marked.</source>
        <translation>**Os navios nunca se tocam**, nem nos cantos. A água em volta de um navio afundado é marcada.</translation>
    </message>
    <message>
        <source>**One shot a turn**, hit or miss.</source>
        <translation>**Um tiro por vez**, acertando ou não.</translation>
    </message>
    <message>
        <source>**Hit or sink a ship and you fire again.** A miss passes the turn.</source>
        <translation>**Acertou ou afundou, atira de novo.** Tiro na água passa a vez.</translation>
    </message>
    <message>
        <source>**A salvo a turn**: a shot for each of your ships afloat. Mark them all, then fire.</source>
        <translation>**Uma salva por vez**: um tiro para cada navio seu que ainda flutua. Marque todos e dispare.</translation>
    </message>
    <message>
        <source>**One shot a turn, or a weapon.** Each miss earns a keg to pay for one.</source>
        <translation>**Um tiro por vez, ou uma arma.** Cada tiro na água dá um barril para pagar as armas.</translation>
    </message>
    <message>
        <source>**The sea has land.** No ship lies there, and no shot goes there.</source>
        <translation>**O mar tem terra.** Ali não fica navio nem cai tiro.</translation>
    </message>
    <message>
        <source>**{weapon}** ({ship}, {kegs}). {effect}</source>
        <translation>**{weapon}** ({ship}, {kegs}). {effect}</translation>
    </message>
    <message>
        <source>One way to lay out the fleet.</source>
        <translation>Um jeito de posicionar a frota.</translation>
    </message>
    <message>
        <source>This game</source>
        <translation>Esta partida</translation>
    </message>
    <message>
        <source>| Ship | Squares | How many |</source>
        <translation>| Navio | Casas | Quantos |</translation>
    </message>
    <message>
        <source>As text: {rules}</source>
        <translation>Em texto: {rules}</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>Linha do tempo</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Sorte</translation>
    </message>
</context>
<context>
    <name>TodayCard</name>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n dia</numerusform>
            <numerusform>%n dias</numerusform>
        </translation>
    </message>
    <message>
        <source>Streak: {days} · Best: {best}</source>
        <translation>Sequência: {days} · Recorde: {best}</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoje</translation>
    </message>
    <message>
        <source>PLAY</source>
        <translation>JOGAR</translation>
    </message>
    <message>
        <source>PRACTISE</source>
        <translation>TREINAR</translation>
    </message>
    <message>
        <source>CONTINUE</source>
        <translation>CONTINUAR</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Resolvido</translation>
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
        <translation>não dá para ler suas tentativas agora</translation>
    </message>
    <message>
        <source>{score}, in practice</source>
        <translation>{score}, em treino</translation>
    </message>
    <message numerus="yes">
        <source>%n shot(s) so far</source>
        <translation>
            <numerusform>%n tiro até agora</numerusform>
            <numerusform>%n tiros até agora</numerusform>
        </translation>
    </message>
    <message>
        <source>one try counts</source>
        <translation>vale uma tentativa</translation>
    </message>
    <message>
        <source>for practice, not counted</source>
        <translation>só treino, não conta</translation>
    </message>
</context>
<context>
    <name>TryPanel</name>
    <message>
        <source>Daily challenge finished</source>
        <translation>Desafio do dia concluído</translation>
    </message>
    <message>
        <source>Daily challenge, shot {number}</source>
        <translation>Desafio do dia, tiro {number}</translation>
    </message>
    <message>
        <source>The daily challenge has no hints</source>
        <translation>O desafio do dia não tem dicas</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>The fleet is sunk</source>
        <translation>A frota afundou</translation>
    </message>
    <message>
        <source>Daily challenge</source>
        <translation>Desafio do dia</translation>
    </message>
    <message>
        <source>{day} · Practice, not counted</source>
        <translation>{day} · Treino, não conta</translation>
    </message>
    <message>
        <source>Sink all five ships, which may touch, in as few shots as you can. Par is what the Admiral needs for this fleet, on average.</source>
        <translation>Afunde os cinco navios, que podem se tocar, com o mínimo de tiros. A meta é a média do Almirante com esta frota.</translation>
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
        <translation>Meta</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Análise</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendário</translation>
    </message>
</context>
<context>
    <name>UnfinishedCard</name>
    <message>
        <source>Nothing is unfinished</source>
        <translation>Nada ficou pela metade</translation>
    </message>
    <message>
        <source>Unfinished games</source>
        <translation>Partidas inacabadas</translation>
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
        <translation>As últimas jogadas de uma batalha</translation>
    </message>
    <message numerus="yes">
        <source>The results of %n battle(s)</source>
        <translation>
            <numerusform>O resultado de %n batalha</numerusform>
            <numerusform>Os resultados de %n batalhas</numerusform>
        </translation>
    </message>
    <message>
        <source>Shots in the daily challenge</source>
        <translation>Tiros no desafio do dia</translation>
    </message>
    <message>
        <source>Work on a puzzle</source>
        <translation>O andamento de um enigma</translation>
    </message>
    <message>
        <source>Answers to drills</source>
        <translation>Respostas dos treinos</translation>
    </message>
    <message>
        <source>Progress on the voyage</source>
        <translation>O progresso na viagem</translation>
    </message>
    <message>
        <source>Your own rules</source>
        <translation>Suas próprias regras</translation>
    </message>
    <message>
        <source>A new player or a new name</source>
        <translation>Um novo jogador ou um novo nome</translation>
    </message>
    <message>
        <source>Saving is not working. If you quit now, this will be lost:</source>
        <translation>Não está dando para salvar. Se sair agora, você perde:</translation>
    </message>
</context>
<context>
    <name>Upgrade</name>
    <message>
        <source>Updating your data</source>
        <translation>Atualizando seus dados</translation>
    </message>
    <message>
        <source>Your games are being moved to this release&apos;s format. It happens once, and a backup is kept.</source>
        <translation>Suas partidas estão passando para o formato desta versão. É só uma vez, e fica um backup.</translation>
    </message>
</context>
<context>
    <name>Voyage</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n estrela</numerusform>
            <numerusform>%n estrelas</numerusform>
        </translation>
    </message>
    <message>
        <source>★★ within {second} tries, ★★★ within {third}. No hints.</source>
        <translation>★★ em até {second} tentativas, ★★★ em até {third}. Sem dicas.</translation>
    </message>
    <message>
        <source>★★ waste at most {second} shots, ★★★ at most {third}. No hints.</source>
        <translation>★★ perca até {second} tiros, ★★★ até {third}. Sem dicas.</translation>
    </message>
    <message>
        <source>With a hint, a win earns one star.</source>
        <translation>Com dica, a vitória vale uma estrela.</translation>
    </message>
    <message>
        <source>Shots wasted, by the odds: {shots}.</source>
        <translation>Tiros desperdiçados: {shots}.</translation>
    </message>
</context>
<context>
    <name>VoyageScreen</name>
    <message>
        <source>{name} salutes you!</source>
        <translation>{name} saúda você!</translation>
    </message>
    <message>
        <source>The voyage is complete!</source>
        <translation>Viagem concluída!</translation>
    </message>
    <message>
        <source>New colours for your ships!</source>
        <translation>Novas cores para seus navios!</translation>
    </message>
    <message>
        <source>Making a puzzle…</source>
        <translation>Criando um enigma…</translation>
    </message>
    <message>
        <source>Not open yet</source>
        <translation>Ainda fechada</translation>
    </message>
    <message>
        <source>Win the stop before it to open it.</source>
        <translation>Vença a parada anterior para abri-la.</translation>
    </message>
    <message>
        <source>CONTINUE</source>
        <translation>CONTINUAR</translation>
    </message>
    <message>
        <source>PLAY</source>
        <translation>JOGAR</translation>
    </message>
    <message>
        <source>Sail on</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Change your ships&apos; colours</source>
        <translation>Trocar as cores dos navios</translation>
    </message>
    <message numerus="yes">
        <source>%n more star(s) for new colours</source>
        <translation>
            <numerusform>Mais %n estrela: novas cores</numerusform>
            <numerusform>Mais %n estrelas: novas cores</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Waiting</name>
    <message>
        <source>Waiting for your friend</source>
        <translation>Esperando seu amigo</translation>
    </message>
    <message>
        <source>The game is saved, and goes on by itself when you are both back in it.</source>
        <translation>A partida está salva e continua sozinha quando vocês dois voltarem.</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Depois</translation>
    </message>
    <message>
        <source>Waiting for {name}</source>
        <translation>Esperando {name}</translation>
    </message>
    <message>
        <source>{name}&apos;s game and yours no longer agree, so the battle cannot go on. That happens when one of them could not be saved, or came back from a backup.</source>
        <translation>A partida de {name} e a sua não batem mais, e a batalha não pode seguir. Isso acontece quando uma delas não foi salva ou veio de um backup.</translation>
    </message>
    <message>
        <source>The games differ</source>
        <translation>Partidas diferentes</translation>
    </message>
    <message>
        <source>End the game</source>
        <translation>Encerrar</translation>
    </message>
    <message>
        <source>Your friend has left</source>
        <translation>Seu amigo saiu</translation>
    </message>
    <message>
        <source>If your friend does not come, ask whether they have left it for good.</source>
        <translation>Se seu amigo não vier, pergunte se ele saiu de vez.</translation>
    </message>
    <message>
        <source>New code</source>
        <translation>Novo código</translation>
    </message>
    <message>
        <source>Type a code</source>
        <translation>Digitar código</translation>
    </message>
    <message>
        <source>The battle is over. {name} has yet to show their fleet, so that it can be checked.</source>
        <translation>A batalha acabou. Falta {name} mostrar a frota, para ser conferida.</translation>
    </message>
    <message>
        <source>{name} has yet to accept the rematch.</source>
        <translation>Falta {name} aceitar a revanche.</translation>
    </message>
    <message>
        <source>Leave for good: no loss</source>
        <translation>Sair de vez: sem derrota</translation>
    </message>
    <message>
        <source>Leave for good: a loss</source>
        <translation>Sair de vez: derrota</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Sair</translation>
    </message>
    <message>
        <source>Leave this game for good?</source>
        <translation>Sair de vez desta partida?</translation>
    </message>
</context>
<context>
    <name>WeaponButton</name>
    <message>
        <source>used</source>
        <translation>já usou</translation>
    </message>
    <message>
        <source>lost with its ship</source>
        <translation>afundou com o navio</translation>
    </message>
    <message>
        <source>its ship is hit</source>
        <translation>navio atingido</translation>
    </message>
</context>
<context>
    <name>Weapons</name>
    <message>
        <source>Air strike</source>
        <translation>Ataque aéreo</translation>
    </message>
    <message>
        <source>Broadside</source>
        <translation>Canhonaço</translation>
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
        <translation>Aviões bombardeiam um X de cinco casas.</translation>
    </message>
    <message>
        <source>The guns fire at nine squares at once.</source>
        <translation>Os canhões atiram em nove casas de uma vez.</translation>
    </message>
    <message>
        <source>Three charges in a line. Press again to turn them.</source>
        <translation>Três cargas em linha. Aperte de novo para girar.</translation>
    </message>
    <message>
        <source>It runs until it hits a ship. Press again to turn it.</source>
        <translation>Corre até acertar um navio. Aperte de novo para girar.</translation>
    </message>
    <message>
        <source>Sonar counts the ship squares among nine.</source>
        <translation>O sonar conta as casas de navio entre nove.</translation>
    </message>
    <message>
        <source>{weapon} at {square}</source>
        <translation>{weapon} em {square}</translation>
    </message>
    <message>
        <source>{weapon} from {square} to the right</source>
        <translation>{weapon} de {square} para a direita</translation>
    </message>
    <message>
        <source>{weapon} from {square} down</source>
        <translation>{weapon} de {square} para baixo</translation>
    </message>
    <message>
        <source>{weapon} from {square} to the left</source>
        <translation>{weapon} de {square} para a esquerda</translation>
    </message>
    <message>
        <source>{weapon} from {square} up</source>
        <translation>{weapon} de {square} para cima</translation>
    </message>
    <message numerus="yes">
        <source>%n ship square(s)</source>
        <translation>
            <numerusform>%n casa de navio</numerusform>
            <numerusform>%n casas de navio</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n keg(s)</source>
        <translation>
            <numerusform>%n barril</numerusform>
            <numerusform>%n barris</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>Carrier</source>
        <translation>Porta-aviões</translation>
    </message>
    <message>
        <source>Battleship</source>
        <translation>Encouraçado</translation>
    </message>
    <message>
        <source>Cruiser</source>
        <translation>Cruzador</translation>
    </message>
    <message>
        <source>Submarine</source>
        <translation>Submarino</translation>
    </message>
    <message>
        <source>Destroyer</source>
        <translation>Destróier</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>Bote</translation>
    </message>
    <message>
        <source>Friend here</source>
        <translation>Amigo aqui</translation>
    </message>
    <message>
        <source>Friend online</source>
        <translation>Amigo online</translation>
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
        <translation>Insano</translation>
    </message>
    <message>
        <source>Admiral</source>
        <translation>Almirante</translation>
    </message>
    <message>
        <source>Sea Battle</source>
        <translation>Batalha Naval</translation>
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
        <translation>Dreadnought</translation>
    </message>
    <message>
        <source>Daily challenge</source>
        <translation>Desafio do dia</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>Treino</translation>
    </message>
    <message>
        <source>Voyage</source>
        <translation>Viagem</translation>
    </message>
    <message>
        <source>Sure sinking</source>
        <translation>Cerco</translation>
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
        <translation>Clássico</translation>
    </message>
    <message>
        <source>Five ships</source>
        <translation>Cinco navios</translation>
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
        <translation>Regras da casa {size} × {size}</translation>
    </message>
    <message>
        <source>Ten ships that never touch. A hit earns another shot.</source>
        <translation>Dez navios que nunca se tocam. Acertou, atira de novo.</translation>
    </message>
    <message>
        <source>Five ships that may touch. One shot a turn.</source>
        <translation>Cinco navios que podem se tocar. Um tiro por vez.</translation>
    </message>
    <message>
        <source>Five ships, each with a weapon. Misses earn the powder.</source>
        <translation>Cinco navios, cada um com sua arma. Errar dá pólvora.</translation>
    </message>
    <message>
        <source>{size} × {size}, ships of {lengths} that may touch.</source>
        <translation>{size} × {size}, navios de {lengths} que podem se tocar.</translation>
    </message>
    <message>
        <source>{size} × {size}, ships of {lengths} that never touch.</source>
        <translation>{size} × {size}, navios de {lengths} que nunca se tocam.</translation>
    </message>
    <message>
        <source>The sea has land.</source>
        <translation>O mar tem terra.</translation>
    </message>
    <message>
        <source>One shot a turn.</source>
        <translation>Um tiro por vez.</translation>
    </message>
    <message>
        <source>A hit earns another shot.</source>
        <translation>Acertou, atira de novo.</translation>
    </message>
    <message>
        <source>A shot for each ship afloat, all at once.</source>
        <translation>Um tiro por navio restante, todos de uma vez.</translation>
    </message>
    <message>
        <source>One shot a turn, or a ship&apos;s weapon.</source>
        <translation>Um tiro por vez, ou a arma de um navio.</translation>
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
        <translation>Âmbar</translation>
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
        <translation>Cinza</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Você</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Computador</translation>
    </message>
    <message numerus="yes">
        <source>Head start: %n extra turn(s)</source>
        <translation>
            <numerusform>Vantagem: %n jogada extra</numerusform>
            <numerusform>Vantagem: %n jogadas extras</numerusform>
        </translation>
    </message>
    <message>
        <source>Your friend</source>
        <translation>Seu amigo</translation>
    </message>
    <message>
        <source>{name} has left.</source>
        <translation>{name} saiu.</translation>
    </message>
    <message>
        <source>{name} is ready</source>
        <translation>{name} está a postos</translation>
    </message>
    <message>
        <source>Your sea</source>
        <translation>Seu mar</translation>
    </message>
    <message>
        <source>Enemy&apos;s sea</source>
        <translation>Mar inimigo</translation>
    </message>
    <message>
        <source>{name}&apos;s sea</source>
        <translation>Mar de {name}</translation>
    </message>
    <message>
        <source>not fired at</source>
        <translation>sem tiro</translation>
    </message>
    <message>
        <source>miss</source>
        <translation>água</translation>
    </message>
    <message>
        <source>clear</source>
        <translation>vazia</translation>
    </message>
    <message>
        <source>hit</source>
        <translation>acertou</translation>
    </message>
    <message>
        <source>sunk</source>
        <translation>afundou</translation>
    </message>
    <message>
        <source>land</source>
        <translation>terra</translation>
    </message>
    <message>
        <source>sank the {ship}</source>
        <translation>afundou o {ship}</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}%</translation>
    </message>
    <message>
        <source>Foul play</source>
        <translation>Trapaça</translation>
    </message>
    <message>
        <source>Unverified</source>
        <translation>Não conferida</translation>
    </message>
    <message>
        <source>{name} won</source>
        <translation>{name} venceu</translation>
    </message>
    <message>
        <source>You won</source>
        <translation>Você venceu</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>Você perdeu</translation>
    </message>
    <message>
        <source>Place your fleet</source>
        <translation>Monte sua frota</translation>
    </message>
    <message>
        <source>Friend is placing</source>
        <translation>Amigo posicionando</translation>
    </message>
    <message>
        <source>Checking the fleets</source>
        <translation>Conferindo as frotas</translation>
    </message>
    <message>
        <source>{name}&apos;s turn</source>
        <translation>Vez de {name}</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Sua vez</translation>
    </message>
    <message>
        <source>Computer&apos;s turn</source>
        <translation>Vez do rival</translation>
    </message>
    <message>
        <source>Friend&apos;s turn</source>
        <translation>Vez do amigo</translation>
    </message>
    <message>
        <source>{name} is placing</source>
        <translation>{name} monta a frota</translation>
    </message>
    <message>
        <source>Afloat: {ships}</source>
        <translation>Flutuando: {ships}</translation>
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
