<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
<context>
    <name>About</name>
    <message>
        <source>About Sea Battle</source>
        <translation>О программе</translation>
    </message>
    <message>
        <source>Sea Battle</source>
        <translation>Морской бой</translation>
    </message>
    <message>
        <source>The game of the school notebook. The computer sees only what you would see in its seat.</source>
        <translation>Игра из школьной тетради. Компьютер видит лишь то, что видели бы вы на его месте.</translation>
    </message>
    <message>
        <source>Built with Python, Qt (under the LGPL, version 3), NumPy, SQLAlchemy and miniaudio.</source>
        <translation>Сделано на Python, Qt (по лицензии LGPL версии 3), NumPy, SQLAlchemy и miniaudio.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
</context>
<context>
    <name>AboutDialog</name>
    <message>
        <source>Version {number}</source>
        <translation>Версия {number}</translation>
    </message>
</context>
<context>
    <name>Actions</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Игра</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Правка</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Справка</translation>
    </message>
    <message>
        <source>&amp;New game…</source>
        <translation>&amp;Новая игра…</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Новая игра</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Пауза</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Меню</translation>
    </message>
    <message>
        <source>&amp;Resign…</source>
        <translation>С&amp;даться…</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Сдаться</translation>
    </message>
    <message>
        <source>Say to your &amp;friend…</source>
        <translation>Сказать дру&amp;гу…</translation>
    </message>
    <message>
        <source>Say to your friend</source>
        <translation>Сказать другу</translation>
    </message>
    <message>
        <source>Resu&amp;lts</source>
        <translation>&amp;Итоги</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Итоги</translation>
    </message>
    <message>
        <source>Re&amp;view</source>
        <translation>&amp;Разбор</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Разбор</translation>
    </message>
    <message>
        <source>S&amp;ave the record…</source>
        <translation>Со&amp;хранить запись…</translation>
    </message>
    <message>
        <source>Cop&amp;y the record</source>
        <translation>Копировать &amp;запись</translation>
    </message>
    <message>
        <source>Copy or save the record</source>
        <translation>Скопировать или сохранить запись</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>Подс&amp;казка</translation>
    </message>
    <message>
        <source>V&amp;oyage</source>
        <translation>П&amp;лавание</translation>
    </message>
    <message>
        <source>Fr&amp;iends</source>
        <translation>Д&amp;рузья</translation>
    </message>
    <message>
        <source>&amp;Unfinished games</source>
        <translation>Незакон&amp;ченные игры</translation>
    </message>
    <message>
        <source>&amp;Options…</source>
        <translation>П&amp;араметры…</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>Н&amp;астройки…</translation>
    </message>
    <message>
        <source>E&amp;xit</source>
        <translation>В&amp;ыход</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>В&amp;ыход</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Отменить</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Вернуть</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Поворот</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Наугад</translation>
    </message>
    <message>
        <source>Last fleet</source>
        <translation>Прошлый</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Убрать</translation>
    </message>
    <message>
        <source>R&amp;edo</source>
        <translation>&amp;Вернуть</translation>
    </message>
    <message>
        <source>Open a recor&amp;d or puzzle…</source>
        <translation>&amp;Открыть запись или головоломку…</translation>
    </message>
    <message>
        <source>S&amp;ave the puzzle…</source>
        <translation>Со&amp;хранить головоломку…</translation>
    </message>
    <message>
        <source>Cop&amp;y the puzzle</source>
        <translation>Копировать &amp;головоломку</translation>
    </message>
    <message>
        <source>P&amp;aste a record or puzzle</source>
        <translation>В&amp;ставить запись или головоломку</translation>
    </message>
    <message>
        <source>Hint: a win will earn no rating, streak or medal</source>
        <translation>Подсказка: победа не даст ни рейтинга, ни серии, ни медали</translation>
    </message>
    <message>
        <source>Daily &amp;challenge</source>
        <translation>&amp;Задание дня</translation>
    </message>
    <message>
        <source>Pu&amp;zzles</source>
        <translation>Голово&amp;ломки</translation>
    </message>
    <message>
        <source>Pla&amp;yers…</source>
        <translation>Игро&amp;ки…</translation>
    </message>
    <message>
        <source>Progress and &amp;statistics</source>
        <translation>Успехи и с&amp;татистика</translation>
    </message>
    <message>
        <source>&amp;Turn the ship</source>
        <translation>&amp;Повернуть корабль</translation>
    </message>
    <message>
        <source>&amp;Random fleet</source>
        <translation>&amp;Расставить наугад</translation>
    </message>
    <message>
        <source>&amp;Last game&apos;s fleet</source>
        <translation>Ка&amp;к в прошлой игре</translation>
    </message>
    <message>
        <source>&amp;Clear the sea</source>
        <translation>&amp;Убрать корабли</translation>
    </message>
    <message>
        <source>&amp;Fight</source>
        <translation>В &amp;бой</translation>
    </message>
    <message>
        <source>FIGHT</source>
        <translation>В БОЙ</translation>
    </message>
    <message>
        <source>F&amp;ire the salvo</source>
        <translation>Дать за&amp;лп</translation>
    </message>
    <message>
        <source>FIRE</source>
        <translation>ОГОНЬ</translation>
    </message>
    <message>
        <source>Pe&amp;ncil</source>
        <translation>Каран&amp;даш</translation>
    </message>
    <message>
        <source>Pencil: mark squares as water</source>
        <translation>Карандаш: пометить клетки как воду</translation>
    </message>
    <message>
        <source>&amp;Log of shots</source>
        <translation>&amp;Журнал выстрелов</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>&amp;Звук</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Во весь экран</translation>
    </message>
    <message>
        <source>&amp;Rules and strategy</source>
        <translation>&amp;Правила и стратегия</translation>
    </message>
    <message>
        <source>&amp;About Sea Battle</source>
        <translation>&amp;О программе</translation>
    </message>
</context>
<context>
    <name>Admiral</name>
    <message>
        <source>your ships</source>
        <translation>ваши корабли</translation>
    </message>
    <message>
        <source>your {length}-square ships</source>
        <translation>ваши {length}-палубные</translation>
    </message>
    <message>
        <source>I have learned to look for {ships} in the corners.</source>
        <translation>Я научился искать {ships} по углам.</translation>
    </message>
    <message>
        <source>I have learned to look for {ships} at the edge.</source>
        <translation>Я научился искать {ships} у края.</translation>
    </message>
    <message>
        <source>I have learned to look for {ships} away from the edge.</source>
        <translation>Я научился искать {ships} вдали от края.</translation>
    </message>
    <message>
        <source>I have learned to expect {ships} to lie horizontally.</source>
        <translation>Я заметил, что {ships} чаще стоят по горизонтали.</translation>
    </message>
    <message>
        <source>I have learned to expect {ships} to lie vertically.</source>
        <translation>Я заметил, что {ships} чаще стоят по вертикали.</translation>
    </message>
    <message>
        <source>I have learned to look for {ships} where they lay before.</source>
        <translation>Я научился искать {ships} на прежних местах.</translation>
    </message>
    <message>
        <source>You fire early at {square}, so I hide there less often.</source>
        <translation>Вы рано стреляете в {square}, поэтому я прячусь там реже.</translation>
    </message>
    <message>
        <source>I know nothing of your habits yet.</source>
        <translation>Я пока ничего не знаю о ваших привычках.</translation>
    </message>
    <message numerus="yes">
        <source>I remember %n of your fleets, and see no clear habit yet.</source>
        <translation>
            <numerusform>Я помню %n вашу расстановку и явных привычек пока не вижу.</numerusform>
            <numerusform>Я помню %n ваши расстановки и явных привычек пока не вижу.</numerusform>
            <numerusform>Я помню %n ваших расстановок и явных привычек пока не вижу.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Advice</name>
    <message>
        <source>So close: you sank all but one ship.</source>
        <translation>Почти получилось: остался всего один корабль.</translation>
    </message>
    <message>
        <source>You followed up every hit. Well done!</source>
        <translation>Вы добивали каждый раненый корабль. Отлично!</translation>
    </message>
    <message numerus="yes">
        <source>You found %n well-aimed shot(s).</source>
        <translation>
            <numerusform>У вас %n отлично выбранный выстрел.</numerusform>
            <numerusform>У вас %n отлично выбранных выстрела.</numerusform>
            <numerusform>У вас %n отлично выбранных выстрелов.</numerusform>
        </translation>
    </message>
    <message>
        <source>You were bold enough to open fire.</source>
        <translation>Вы смело открыли огонь.</translation>
    </message>
    <message>
        <source>Next time, skip the gaps that are too small for any ship.</source>
        <translation>В другой раз пропускайте места, где не поместится ни один корабль.</translation>
    </message>
    <message>
        <source>Next time, fire next to a hit until that ship sinks.</source>
        <translation>В другой раз стреляйте рядом с попаданием, пока корабль не утонет.</translation>
    </message>
    <message>
        <source>Next time, picture how a whole ship could lie before you fire.</source>
        <translation>В другой раз перед выстрелом представьте, как может стоять корабль.</translation>
    </message>
    <message>
        <source>Next time, search the widest open water first.</source>
        <translation>В другой раз начните с самой просторной воды.</translation>
    </message>
    <message>
        <source>Next time, try hiding your ships somewhere new.</source>
        <translation>В другой раз спрячьте корабли в новых местах.</translation>
    </message>
</context>
<context>
    <name>Aim</name>
    <message>
        <source>Shot {number}</source>
        <translation>Выстрел {number}</translation>
    </message>
    <message>
        <source>Waiting for the answer to {square}</source>
        <translation>Выстрел в {square}: ждём ответа</translation>
    </message>
    <message>
        <source>Click or tap the enemy&apos;s sea to fire</source>
        <translation>Нажмите на море противника, чтобы выстрелить</translation>
    </message>
    <message>
        <source>Arrows or a square&apos;s name aim, Enter fires</source>
        <translation>Стрелки или имя клетки — прицел, Enter — выстрел</translation>
    </message>
</context>
<context>
    <name>AimingTool</name>
    <message>
        <source>Aim first, with the arrows or a square&apos;s name</source>
        <translation>Сначала прицельтесь: стрелками или набрав имя клетки</translation>
    </message>
    <message>
        <source>There is no {name}: the sea runs from {first} to {last}</source>
        <translation>Клетки {name} нет: есть только от {first} до {last}</translation>
    </message>
</context>
<context>
    <name>Arsenal</name>
    <message>
        <source>The weapon is back in the rack</source>
        <translation>Оружие убрано</translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s)</source>
        <translation>
            <numerusform>%n попадание</numerusform>
            <numerusform>%n попадания</numerusform>
            <numerusform>%n попаданий</numerusform>
        </translation>
    </message>
    <message>
        <source>A miss earns a keg. Kegs pay for the weapons</source>
        <translation>Промах даёт бочонок. Бочонки нужны для оружия</translation>
    </message>
    <message>
        <source>Arrows or a square&apos;s name aim, Enter fires. Keys 1 to 5 take a weapon, Esc puts it back</source>
        <translation>Цельтесь стрелками или именем клетки, Enter стреляет. Клавиши от 1 до 5 берут оружие, Esc убирает его</translation>
    </message>
</context>
<context>
    <name>Badge</name>
    <message>
        <source>Change the player, the picture or the name</source>
        <translation>Сменить игрока, картинку или имя</translation>
    </message>
</context>
<context>
    <name>Banner</name>
    <message>
        <source>OK</source>
        <translation>ОК</translation>
    </message>
    <message>
        <source>Play on: it will be saved as soon as it can be.</source>
        <translation>Играйте дальше: игра сохранится, как только это станет возможно.</translation>
    </message>
    <message>
        <source>Something went wrong. Your saved game is safe. The details are in {path}</source>
        <translation>Что-то пошло не так. Сохранённая игра не пострадала. Подробности — в файле {path}</translation>
    </message>
    <message>
        <source>The game cannot be saved: the disk is full.</source>
        <translation>Не удаётся сохранить игру: диск заполнен.</translation>
    </message>
    <message>
        <source>The game cannot be saved: its folder is read-only.</source>
        <translation>Не удаётся сохранить игру: папка доступна только для чтения.</translation>
    </message>
    <message>
        <source>The game cannot be saved: {detail}.</source>
        <translation>Не удаётся сохранить игру: {detail}.</translation>
    </message>
    <message>
        <source>Saving works again, and everything is saved.</source>
        <translation>Сохранение снова работает, всё сохранено.</translation>
    </message>
    <message>
        <source>Your data is from a newer release of Sea Battle, and is left as it is. You can play without saving.</source>
        <translation>Ваши данные записаны более новой версией «Морского боя» и оставлены как есть. Можно играть без сохранения.</translation>
    </message>
    <message>
        <source>Your data was damaged, so the latest good backup was restored. The damaged file is kept as {detail}</source>
        <translation>Данные были повреждены и восстановлены из последней исправной копии. Повреждённый файл сохранён как {detail}</translation>
    </message>
    <message>
        <source>Your data was damaged and had no backup, so only what could still be read was carried over. The damaged file is kept as {detail}</source>
        <translation>Данные были повреждены, а копии не было: перенесено лишь то, что удалось прочитать. Повреждённый файл сохранён как {detail}</translation>
    </message>
    <message>
        <source>Your data was missing, so the latest good backup was restored.</source>
        <translation>Файл данных пропал и восстановлен из последней исправной копии.</translation>
    </message>
    <message>
        <source>The saved game was damaged and cannot be continued. Your statistics are whole. The game is kept as {detail}</source>
        <translation>Сохранённая игра повреждена, продолжить её нельзя. Статистика не пострадала. Копия игры — в файле {detail}</translation>
    </message>
    <message>
        <source>Sea Battle made a mistake in using your data, which is unharmed: {detail}.</source>
        <translation>Программа ошиблась при работе с данными, но сами данные целы: {detail}.</translation>
    </message>
    <message>
        <source>The statistics were not reset: {detail}.</source>
        <translation>Статистика не сброшена: {detail}.</translation>
    </message>
    <message>
        <source>The player was not removed: {detail}.</source>
        <translation>Игрок не удалён: {detail}.</translation>
    </message>
</context>
<context>
    <name>BattleScreen</name>
    <message>
        <source>Your turn, shot {number}</source>
        <translation>Ваш ход, выстрел {number}</translation>
    </message>
    <message>
        <source>Log of shots</source>
        <translation>Журнал выстрелов</translation>
    </message>
    <message>
        <source>That is your own sea. Fire at the other one</source>
        <translation>Это ваше море. Стреляйте по другому</translation>
    </message>
    <message>
        <source>The pencil is on: a tap marks a square as water</source>
        <translation>Карандаш: касание помечает клетку как воду</translation>
    </message>
</context>
<context>
    <name>Calendar</name>
    <message>
        <source>Today</source>
        <translation>Сегодня</translation>
    </message>
    <message>
        <source>One hidden fleet and one puzzle a day, the same for everyone.</source>
        <translation>Один спрятанный флот и одна головоломка в день, общие для всех.</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Задание</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Головоломка</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Предыдущий месяц</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Следующий месяц</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Дни</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Разбор</translation>
    </message>
</context>
<context>
    <name>Career</name>
    <message>
        <source>Cadet</source>
        <translation>Курсант</translation>
    </message>
    <message>
        <source>Midshipman</source>
        <translation>Мичман</translation>
    </message>
    <message>
        <source>Lieutenant</source>
        <translation>Лейтенант</translation>
    </message>
    <message>
        <source>Commander</source>
        <translation>Капитан-лейтенант</translation>
    </message>
    <message>
        <source>Captain</source>
        <translation>Капитан</translation>
    </message>
    <message>
        <source>Commodore</source>
        <translation>Командор</translation>
    </message>
    <message>
        <source>Fleet admiral</source>
        <translation>Адмирал флота</translation>
    </message>
    <message>
        <source>There is no higher rank</source>
        <translation>Выше звания нет</translation>
    </message>
    <message>
        <source>Wins at {level} lead to {rank}</source>
        <translation>«{level}» → {rank}</translation>
    </message>
    <message>
        <source>New medal: {name}.</source>
        <translation>Новая медаль: {name}.</translation>
    </message>
    <message>
        <source>New medals: {names}.</source>
        <translation>Новые медали: {names}.</translation>
    </message>
    <message>
        <source>First victory</source>
        <translation>Первая победа</translation>
    </message>
    <message>
        <source>Beat the computer.</source>
        <translation>Победите компьютер.</translation>
    </message>
    <message>
        <source>Unsinkable</source>
        <translation>Без потерь</translation>
    </message>
    <message>
        <source>Win with no ship lost.</source>
        <translation>Победите, не потеряв ни одного корабля.</translation>
    </message>
    <message>
        <source>Last ship</source>
        <translation>На волоске</translation>
    </message>
    <message>
        <source>Win with one ship left.</source>
        <translation>Победите с одним уцелевшим кораблём.</translation>
    </message>
    <message>
        <source>Sharpshooter</source>
        <translation>Снайпер</translation>
    </message>
    <message>
        <source>Five in a row</source>
        <translation>Пять подряд</translation>
    </message>
    <message>
        <source>Win five games running, from Normal up.</source>
        <translation>Выиграйте пять партий подряд, не считая самого лёгкого уровня.</translation>
    </message>
    <message>
        <source>Flagship</source>
        <translation>Флагман</translation>
    </message>
    <message>
        <source>Beat the Admiral.</source>
        <translation>Победите Адмирала.</translation>
    </message>
    <message>
        <source>Clean sweep</source>
        <translation>Гроза морей</translation>
    </message>
    <message>
        <source>Beat all five levels.</source>
        <translation>Победите на всех пяти уровнях.</translation>
    </message>
    <message>
        <source>Navigator</source>
        <translation>Штурман</translation>
    </message>
    <message>
        <source>Win at Classic, Five ships, Salvo and Quick.</source>
        <translation>Победите в каждом из четырёх режимов игры.</translation>
    </message>
    <message>
        <source>Good company</source>
        <translation>Добрая компания</translation>
    </message>
    <message>
        <source>Play ten full games with friends.</source>
        <translation>Сыграйте десять полных партий с друзьями.</translation>
    </message>
    <message>
        <source>Play a hundred full games.</source>
        <translation>Сыграйте сто полных партий.</translation>
    </message>
    <message>
        <source>Solve 25 of the game&apos;s puzzles, each with at most three hints.</source>
        <translation>Решите 25 головоломок игры, каждую не более чем с тремя подсказками.</translation>
    </message>
    <message>
        <source>Old hand</source>
        <translation>Морской волк</translation>
    </message>
    <message numerus="yes">
        <source>%n more win(s) to {rank}</source>
        <translation>
            <numerusform>{rank} через %n победу</numerusform>
            <numerusform>{rank} через %n победы</numerusform>
            <numerusform>{rank} через %n побед</numerusform>
        </translation>
    </message>
    <message>
        <source>Win with half of your shots on target, in any rules but Arsenal.</source>
        <translation>Победите с точностью от 50% (кроме «Арсенала»).</translation>
    </message>
    <message>
        <source>Under par</source>
        <translation>Лучше нормы</translation>
    </message>
    <message>
        <source>Beat par in a daily challenge.</source>
        <translation>Выполните задание дня лучше нормы.</translation>
    </message>
    <message>
        <source>Week at sea</source>
        <translation>Неделя в море</translation>
    </message>
    <message>
        <source>Finish the daily challenge seven days running.</source>
        <translation>Выполняйте задание дня семь дней подряд.</translation>
    </message>
    <message>
        <source>Clear head</source>
        <translation>Ясная голова</translation>
    </message>
    <message>
        <source>Solve a hard puzzle with no hint.</source>
        <translation>Решите сложную головоломку без подсказок.</translation>
    </message>
    <message>
        <source>Chart maker</source>
        <translation>Картограф</translation>
    </message>
    <message>
        <source>Your rank was {before}, and is now {now}. Wins against a level now lift a rating only to the top of that level&apos;s rank, and the highest ranks take more games. All your games are kept.</source>
        <translation>Ваше звание было «{before}», а теперь — «{now}». Победы над уровнем теперь поднимают рейтинг лишь до верха его звания, а для высших званий нужно больше игр. Все ваши игры сохранены.</translation>
    </message>
</context>
<context>
    <name>Cause</name>
    <message>
        <source>{text} is not a square: write a letter and a number, such as B7</source>
        <translation>{text} — не клетка: нужны буква и число, например B7</translation>
    </message>
    <message>
        <source>{text} has the Cyrillic letter {letter}: columns are Latin letters, A to {last}</source>
        <translation>в {text} русская буква {letter}: столбцы пишутся латинскими буквами, от A до {last}</translation>
    </message>
    <message>
        <source>{name} is off the sea, which runs from A1 to {last}</source>
        <translation>клетки {name} нет на поле: оно идёт от A1 до {last}</translation>
    </message>
    <message>
        <source>row {row}, column {column} is off the sea: both run from 0 to {last}</source>
        <translation>строки {row} и столбца {column} нет на поле: их номера идут от 0 до {last}</translation>
    </message>
    <message>
        <source>{place} is off the sea</source>
        <translation>{place} за краем моря</translation>
    </message>
    <message>
        <source>{place} is on land</source>
        <translation>{place} — на суше</translation>
    </message>
    <message>
        <source>{text} is not a ship: write its two ends, such as A1-D1</source>
        <translation>{text} — не корабль: нужны два его конца, например A1-D1</translation>
    </message>
    <message>
        <source>a ship has at least one square, not {length}</source>
        <translation>длина корабля — хотя бы одна клетка, а не {length}</translation>
    </message>
    <message>
        <source>{start}-{end} is not straight: a ship lies across or down</source>
        <translation>{start}-{end} — не прямая: корабль стоит по горизонтали или по вертикали</translation>
    </message>
    <message>
        <source>a ship of {length} squares from {start} runs off the sea</source>
        <translation>корабль длиной {length} от клетки {start} выходит за край моря</translation>
    </message>
    <message>
        <source>{first} and {second} overlap at {square}</source>
        <translation>{first} и {second} пересекаются в клетке {square}</translation>
    </message>
    <message>
        <source>{first} and {second} touch, which these rules forbid, corners too</source>
        <translation>{first} и {second} соприкасаются, а по этим правилам нельзя касаться даже углами</translation>
    </message>
    <message>
        <source>a fleet is written in at most {limit} characters, not {length}</source>
        <translation>запись флота слишком длинная: знаков в ней {length}, а можно не больше {limit}</translation>
    </message>
    <message>
        <source>the ships&apos; names and lengths must follow the rules, in their order</source>
        <translation>названия и длины кораблей должны идти в том же порядке, что и в правилах</translation>
    </message>
    <message>
        <source>wrong ships: the fleet has {faults}</source>
        <translation>во флоте не те корабли: {faults}</translation>
    </message>
    <message>
        <source>{given} of length {length} where the rules need {needed}</source>
        <translation>длиной {length} — {given}, а по правилам нужно {needed}</translation>
    </message>
    <message>
        <source>{first}, and {second}</source>
        <translation>{first}; {second}</translation>
    </message>
    <message>
        <source>{text} is not a shot: write a square, then miss, hit or sunk</source>
        <translation>{text} — не выстрел: нужна клетка, а за ней miss, hit или sunk</translation>
    </message>
    <message>
        <source>{square}: a sinking, and only a sinking, gives a ship</source>
        <translation>{square}: корабль указывают тогда и только тогда, когда он потоплен</translation>
    </message>
    <message>
        <source>{square} has already been fired at</source>
        <translation>по клетке {square} уже стреляли</translation>
    </message>
    <message>
        <source>{square} cannot be fired at: every ship is already sunk</source>
        <translation>по клетке {square} стрелять нельзя: все корабли уже потоплены</translation>
    </message>
    <message>
        <source>the battle is over</source>
        <translation>бой уже окончен</translation>
    </message>
    <message>
        <source>{shot}: no such ship is afloat</source>
        <translation>{shot}: такого корабля нет на плаву</translation>
    </message>
    <message>
        <source>{shot}: a ship sinks on the shot that hits its last square</source>
        <translation>{shot}: корабль тонет от выстрела в его последнюю клетку</translation>
    </message>
    <message>
        <source>{shot}: it would touch another ship</source>
        <translation>{shot}: он касался бы другого корабля</translation>
    </message>
    <message>
        <source>&apos;{claimed}&apos; is wrong: the fleet answers &apos;{answer}&apos;</source>
        <translation>&apos;{claimed}&apos; неверно: флот отвечает &apos;{answer}&apos;</translation>
    </message>
    <message>
        <source>the fleet and the chart follow different rules</source>
        <translation>у флота и у карты разные правила</translation>
    </message>
    <message>
        <source>a head start is a side and 1 to {limit} turns, such as &apos;second 3&apos;</source>
        <translation>фора — это сторона и от 1 до {limit} ходов, например «second 3»</translation>
    </message>
    <message>
        <source>this salvo is {due} different squares, not &apos;{given}&apos;</source>
        <translation>разных клеток в этом залпе должно быть {due}, а дано «{given}»</translation>
    </message>
    <message>
        <source>{square} is marked as clear: no ship can lie there</source>
        <translation>{square} отмечена как пустая: корабля там быть не может</translation>
    </message>
    <message>
        <source>no fleet of this position fits the chart</source>
        <translation>к этой карте не подходит ни один флот этой позиции</translation>
    </message>
    <message>
        <source>{square} is not the next square of a salvo or a weapon</source>
        <translation>{square} — не следующая клетка залпа или оружия</translation>
    </message>
    <message>
        <source>these rules have no weapons</source>
        <translation>в этих правилах нет оружия</translation>
    </message>
    <message>
        <source>this weapon has been used, and it works only once</source>
        <translation>это оружие уже использовано, а действует оно один раз</translation>
    </message>
    <message>
        <source>this weapon went down with its ship</source>
        <translation>это оружие утонуло вместе с кораблём</translation>
    </message>
    <message>
        <source>too few kegs: {kegs} of the {price} that this weapon costs. Each miss earns one</source>
        <translation>мало бочонков: {kegs} из {price}. Каждый промах даёт один</translation>
    </message>
    <message>
        <source>this aim covers no open square</source>
        <translation>под прицелом нет открытых клеток</translation>
    </message>
    <message>
        <source>{text} is not an aim: write it like &apos;{example}&apos;</source>
        <translation>{text} — не прицел: пишите так: «{example}»</translation>
    </message>
    <message>
        <source>depth charges fall on three squares of a row or a column</source>
        <translation>глубинные бомбы падают на три клетки строки или столбца</translation>
    </message>
    <message>
        <source>a torpedo enters at the first water of its row or column</source>
        <translation>торпеда входит с первой водной клетки строки или столбца</translation>
    </message>
    <message>
        <source>the turn before has not been answered in full</source>
        <translation>на прошлый ход дан ещё не весь ответ</translation>
    </message>
    <message>
        <source>the sonar&apos;s count does not agree with the other answers</source>
        <translation>число сонара не сходится с другими ответами</translation>
    </message>
    <message>
        <source>weapons need the five ships of 5, 4, 3, 3 and 2 squares</source>
        <translation>для оружия нужны пять кораблей в 5, 4, 3, 3 и 2 клетки</translation>
    </message>
    <message>
        <source>{text} is not a rule: write {names}, or rules such as &apos;{example}&apos;</source>
        <translation>{text} — не правило: напишите {names} или правила вида «{example}»</translation>
    </message>
    <message>
        <source>the rules lack &apos;{name}=&apos;</source>
        <translation>в правилах нет «{name}=»</translation>
    </message>
    <message>
        <source>the rules give &apos;{name}=&apos; twice</source>
        <translation>в правилах дважды указано «{name}=»</translation>
    </message>
    <message>
        <source>rules are written in at most {limit} characters</source>
        <translation>запись правил слишком длинная: знаков может быть не больше {limit}</translation>
    </message>
    <message>
        <source>a sea has from {least} to {most} squares a side, not {text}</source>
        <translation>сторона поля — от {least} до {most} клеток, а не {text}</translation>
    </message>
    <message>
        <source>a fleet has from 1 to {most} ships, not {count}</source>
        <translation>во флоте от 1 до {most} кораблей, а не {count}</translation>
    </message>
    <message>
        <source>a ship has from 1 to {most} squares, not {text}</source>
        <translation>в корабле от 1 до {most} клеток, а не {text}</translation>
    </message>
    <message>
        <source>this fleet cannot fit on a sea of {size} × {size}</source>
        <translation>этот флот не помещается на поле {size} × {size}</translation>
    </message>
    <message>
        <source>this fleet leaves a sea of {size} × {size} too crowded to lay out quickly</source>
        <translation>этому флоту на поле {size} × {size} так тесно, что быстро его не расставить</translation>
    </message>
    <message>
        <source>line {number}: {cause}</source>
        <translation>строка {number}: {cause}</translation>
    </message>
    <message>
        <source>a record is at most {limit} KiB</source>
        <translation>запись не может быть больше {limit} КиБ</translation>
    </message>
    <message>
        <source>a record begins with &apos;{title}&apos;</source>
        <translation>запись начинается со слов &apos;{title}&apos;</translation>
    </message>
    <message>
        <source>expected &apos;{name}:&apos; here</source>
        <translation>здесь должно быть &apos;{name}:&apos;</translation>
    </message>
    <message>
        <source>{text} is not one of {choices}</source>
        <translation>вместо {text} должно быть одно из: {choices}</translation>
    </message>
    <message>
        <source>the record ends before the battle does</source>
        <translation>запись обрывается до конца боя</translation>
    </message>
    <message>
        <source>the record of another game begins here: open one at a time</source>
        <translation>здесь начинается запись другой партии: открывайте их по одной</translation>
    </message>
    <message>
        <source>{text} is not a date: write the year, the month and the day</source>
        <translation>{text} — не дата: напишите год, месяц и день</translation>
    </message>
    <message>
        <source>the shots give another result: &apos;{result}&apos;</source>
        <translation>по выстрелам выходит другой итог: &apos;{result}&apos;</translation>
    </message>
    <message>
        <source>a puzzle begins with &apos;{title}&apos;</source>
        <translation>головоломка начинается со строки «{title}»</translation>
    </message>
    <message>
        <source>this is not a puzzle&apos;s text, a puzz.link address or a Boats game ID</source>
        <translation>это не текст головоломки, не адрес puzz.link и не код игры Boats</translation>
    </message>
    <message>
        <source>this puzzle from {source} is cut short or damaged: copy it again</source>
        <translation>головоломка из {source} обрезана или повреждена: скопируйте её ещё раз</translation>
    </message>
    <message>
        <source>it has bent ships, and only straight ones can be played</source>
        <translation>в ней есть изогнутые корабли, а играть можно только с прямыми</translation>
    </message>
    <message>
        <source>this is a random seed of Boats: copy the game ID instead</source>
        <translation>это случайное зерно Boats: скопируйте вместо него код игры (Game ID)</translation>
    </message>
    <message>
        <source>there are several puzzles here: open one at a time</source>
        <translation>здесь несколько головоломок: открывайте их по одной</translation>
    </message>
    <message>
        <source>a puzzle is at most {limit} KiB</source>
        <translation>головоломка занимает не больше {limit} КиБ</translation>
    </message>
    <message>
        <source>another puzzle begins here: open one at a time</source>
        <translation>здесь начинается другая головоломка: открывайте по одной</translation>
    </message>
    <message>
        <source>&apos;{name}:&apos; is given twice</source>
        <translation>«{name}:» указано дважды</translation>
    </message>
    <message>
        <source>{text} is not a count: write a number from 0 to {most}, or ? if it is hidden</source>
        <translation>{text} — не число палуб: напишите число от 0 до {most} или ?, если оно скрыто</translation>
    </message>
    <message>
        <source>&apos;{name}:&apos; needs {size} counts, not {given}</source>
        <translation>чисел в «{name}:» должно быть {size}, а не {given}</translation>
    </message>
    <message>
        <source>the counts of &apos;{name}:&apos; add up to {given}, but the fleet has {needed} squares</source>
        <translation>сумма чисел в «{name}:» — {given}, а клеток у флота — {needed}</translation>
    </message>
    <message>
        <source>{text} is not a given: write a square, then one of {choices}</source>
        <translation>{text} — не открытая клетка: напишите клетку, а затем одно из слов {choices}</translation>
    </message>
    <message>
        <source>no ship of the fleet can lie as &apos;{given}&apos; says</source>
        <translation>ни один корабль флота не может стоять так, как требует «{given}»</translation>
    </message>
    <message>
        <source>the givens &apos;{first}&apos; and &apos;{second}&apos; contradict each other</source>
        <translation>открытые клетки «{first}» и «{second}» противоречат друг другу</translation>
    </message>
    <message>
        <source>a puzzle needs rules under which ships never touch</source>
        <translation>для головоломки нужны правила, где корабли не касаются друг друга</translation>
    </message>
    <message>
        <source>it has no solution</source>
        <translation>у неё нет решения</translation>
    </message>
    <message>
        <source>it has no solution, since &apos;{given}&apos; does not go with the counts</source>
        <translation>у неё нет решения, так как «{given}» не сходится с числами</translation>
    </message>
    <message>
        <source>it has several solutions: {square} is a ship in one, and water in another</source>
        <translation>у неё несколько решений — в одном на {square} корабль, в другом вода</translation>
    </message>
    <message>
        <source>these rules give no puzzle of the grade &apos;{grade}&apos;</source>
        <translation>по этим правилам не выходит головоломки уровня «{grade}»</translation>
    </message>
    <message>
        <source>{name} must be a whole number, not {value}</source>
        <translation>{name}: нужно целое число, а не {value}</translation>
    </message>
    <message>
        <source>{name} must be a {kind}, not {value}</source>
        <translation>{name}: нужен тип {kind}, а не {value}</translation>
    </message>
    <message>
        <source>a sea has from 1 to {limit} squares a side, not {size}</source>
        <translation>сторона моря — от 1 до {limit} клеток, а не {size}</translation>
    </message>
    <message>
        <source>a chart begins with no shots, and takes each with after()</source>
        <translation>карта создаётся без выстрелов, и каждый добавляется через after()</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>Continues the line of hits</source>
        <translation>Продолжает линию попаданий</translation>
    </message>
    <message>
        <source>The likeliest side of the hit</source>
        <translation>Самая вероятная сторона</translation>
    </message>
    <message>
        <source>A ship must be here</source>
        <translation>Здесь точно корабль</translation>
    </message>
    <message>
        <source>Only the {ship} fits here</source>
        <translation>Сюда встанет только {ship}</translation>
    </message>
    <message>
        <source>This opponent likes to hide here</source>
        <translation>Соперник любит прятаться здесь</translation>
    </message>
    <message>
        <source>Open water, with room for the {ship}</source>
        <translation>Простор: поместится {ship}</translation>
    </message>
    <message>
        <source>Try this: {aim}. It is worth its kegs now.</source>
        <translation>Совет: {aim}. Сейчас это стоит бочонков.</translation>
    </message>
    <message>
        <source>Try {square}: it continues the line of hits.</source>
        <translation>Попробуйте {square}: это продолжение линии попаданий.</translation>
    </message>
    <message>
        <source>Try {square}: it is the likeliest side of the hit.</source>
        <translation>Попробуйте {square}: скорее всего, корабль идёт в эту сторону.</translation>
    </message>
    <message>
        <source>Try {square}: a ship must be there.</source>
        <translation>Попробуйте {square}: там точно есть корабль.</translation>
    </message>
    <message>
        <source>Try {square}: the {ship} could be hiding there.</source>
        <translation>Попробуйте {square}: там может прятаться {ship}.</translation>
    </message>
    <message>
        <source>Try {square}: this opponent likes to hide there.</source>
        <translation>Попробуйте {square}: этот соперник любит там прятаться.</translation>
    </message>
    <message>
        <source>Try {square}: there is room for the {ship}.</source>
        <translation>Попробуйте {square}: там поместится {ship}.</translation>
    </message>
    <message>
        <source>With a hint, this stop earns one star. Ask again to get the hint.</source>
        <translation>С подсказкой эта остановка даст одну звезду. Нажмите ещё раз, чтобы получить её.</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Лучший</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Хороший</translation>
    </message>
    <message>
        <source>Weak</source>
        <translation>Слабый</translation>
    </message>
    <message>
        <source>Costliest</source>
        <translation>Дороже всех</translation>
    </message>
    <message>
        <source>You fired no shot that can be judged.</source>
        <translation>У вас нет выстрелов для оценки.</translation>
    </message>
    <message>
        <source>{name} fired no shot that can be judged.</source>
        <translation>{name}: нет выстрелов для оценки.</translation>
    </message>
    <message numerus="yes">
        <source>You gave away about %n shot(s).</source>
        <translation>
            <numerusform>Вы потеряли около %n выстрела.</numerusform>
            <numerusform>Вы потеряли около %n выстрелов.</numerusform>
            <numerusform>Вы потеряли около %n выстрелов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} gave away about %n shot(s).</source>
        <translation>
            <numerusform>{name} теряет около %n выстрела.</numerusform>
            <numerusform>{name} теряет около %n выстрелов.</numerusform>
            <numerusform>{name} теряет около %n выстрелов.</numerusform>
        </translation>
    </message>
    <message>
        <source>You gave away less than one shot.</source>
        <translation>Вы потеряли меньше одного выстрела.</translation>
    </message>
    <message>
        <source>{name} gave away less than one shot.</source>
        <translation>{name} теряет меньше одного выстрела.</translation>
    </message>
    <message>
        <source>You gave away no shots.</source>
        <translation>Вы не потеряли ни выстрела.</translation>
    </message>
    <message>
        <source>{name} gave away no shots.</source>
        <translation>{name} не теряет ни выстрела.</translation>
    </message>
    <message>
        <source>Luck was kind.</source>
        <translation>Везло.</translation>
    </message>
    <message>
        <source>Luck was unkind.</source>
        <translation>Не везло.</translation>
    </message>
    <message>
        <source>The coach is thinking…</source>
        <translation>Тренер думает…</translation>
    </message>
</context>
<context>
    <name>Comforts</name>
    <message>
        <source>None</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>Малая</translation>
    </message>
    <message>
        <source>Huge</source>
        <translation>Огромная</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Большая</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Размер текста</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Высокий контраст</translation>
    </message>
    <message>
        <source>Helping hand</source>
        <translation>Рука помощи</translation>
    </message>
    <message>
        <source>Shows where no ship fits, and where to fire after a hit. Such games are not rated.</source>
        <translation>Показывает, где корабля быть не может и куда стрелять после попадания. Такие партии не влияют на рейтинг.</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>Фора</translation>
    </message>
    <message>
        <source>Extra turns at the start. Such games are not rated.</source>
        <translation>Лишние ходы в начале. Такие партии не влияют на рейтинг.</translation>
    </message>
</context>
<context>
    <name>Connection</name>
    <message>
        <source>Go on</source>
        <translation>Продолжить</translation>
    </message>
</context>
<context>
    <name>Corner</name>
    <message>
        <source>Menu</source>
        <translation>Меню</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Домой</translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message numerus="yes">
        <source>%n shot(s)</source>
        <translation>
            <numerusform>%n выстрел</numerusform>
            <numerusform>%n выстрела</numerusform>
            <numerusform>%n выстрелов</numerusform>
        </translation>
    </message>
    <message>
        <source>{shots}, par {par} ({over})</source>
        <translation>{shots}, норма {par} ({over})</translation>
    </message>
    <message>
        <source>The Admiral is still working out the par.</source>
        <translation>Адмирал ещё считает норму.</translation>
    </message>
    <message numerus="yes">
        <source>%n shot(s) better than the Admiral!</source>
        <translation>
            <numerusform>На %n выстрел лучше Адмирала!</numerusform>
            <numerusform>На %n выстрела лучше Адмирала!</numerusform>
            <numerusform>На %n выстрелов лучше Адмирала!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shot(s) more than the Admiral needs.</source>
        <translation>
            <numerusform>На %n выстрел больше, чем нужно Адмиралу.</numerusform>
            <numerusform>На %n выстрела больше, чем нужно Адмиралу.</numerusform>
            <numerusform>На %n выстрелов больше, чем нужно Адмиралу.</numerusform>
        </translation>
    </message>
    <message>
        <source>Level with the Admiral.</source>
        <translation>Наравне с Адмиралом.</translation>
    </message>
    <message>
        <source>Sea Battle daily challenge {date}</source>
        <translation>Морской бой, задание дня {date}</translation>
    </message>
    <message>
        <source>practice</source>
        <translation>тренировка</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n день подряд</numerusform>
            <numerusform>%n дня подряд</numerusform>
            <numerusform>%n дней подряд</numerusform>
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
        <translation>Клетка {square} уже занята: выберите другую</translation>
    </message>
    <message>
        <source>Find the best shot</source>
        <translation>Найдите лучший выстрел</translation>
    </message>
    <message>
        <source>NEXT</source>
        <translation>ДАЛЬШЕ</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Показать ответ</translation>
    </message>
    <message>
        <source>Drill · {passed} of {asked} right</source>
        <translation>Тренировка · верно {passed} из {asked}</translation>
    </message>
    <message>
        <source>A game of the computer&apos;s, shot {number}</source>
        <translation>Игра компьютера, выстрел {number}</translation>
    </message>
    <message>
        <source>Your game of {day}, shot {number}</source>
        <translation>Ваша игра от {day}, выстрел {number}</translation>
    </message>
    <message>
        <source>One shot of this salvo was a mistake. The others are numbered. Where should it go?</source>
        <translation>Один выстрел этого залпа был ошибкой. Остальные пронумерованы. Куда его направить?</translation>
    </message>
    <message>
        <source>You made a mistake here. Where would you fire now?</source>
        <translation>Здесь вы ошиблись. Куда бы вы выстрелили теперь?</translation>
    </message>
    <message>
        <source>No mistake of yours is left, so here is one of the computer&apos;s.</source>
        <translation>Ваших ошибок не осталось, поэтому вот ошибка компьютера.</translation>
    </message>
    <message>
        <source>Until you have finished a game, the mistakes are the computer&apos;s.</source>
        <translation>Пока вы не сыграли ни одной игры, разбираем ошибки компьютера.</translation>
    </message>
    <message>
        <source>The coach&apos;s answer</source>
        <translation>Ответ тренера</translation>
    </message>
    <message>
        <source>The best shot!</source>
        <translation>Лучший выстрел!</translation>
    </message>
    <message>
        <source>A good shot.</source>
        <translation>Хороший выстрел.</translation>
    </message>
    <message>
        <source>There is a better one.</source>
        <translation>Есть выстрел получше.</translation>
    </message>
    <message>
        <source>The same mistake.</source>
        <translation>Та же ошибка.</translation>
    </message>
    <message>
        <source>Coach: {hint}.</source>
        <translation>Тренер: {hint}.</translation>
    </message>
    <message>
        <source>Your {square} has {chance}.</source>
        <translation>У вашей клетки {square} — {chance}.</translation>
    </message>
    <message>
        <source>In the game you chose {square}, with {chance}.</source>
        <translation>В партии вы выбрали {square} с шансом {chance}.</translation>
    </message>
    <message>
        <source>The computer chose {square}, with {chance}.</source>
        <translation>Компьютер выбрал {square}: {chance}.</translation>
    </message>
</context>
<context>
    <name>DuelCard</name>
    <message>
        <source>SAIL ON</source>
        <translation>В ПУТЬ</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>NEXT ROUND</source>
        <translation>ДАЛЬШЕ</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Карта</translation>
    </message>
    <message>
        <source>{name} has seen where you hid. Now hide somewhere new.</source>
        <translation>{name} видел, где вы прятались. Теперь спрячьтесь иначе.</translation>
    </message>
    <message>
        <source>TRY AGAIN</source>
        <translation>ЕЩЁ РАЗ</translation>
    </message>
    <message>
        <source>Well fought! {name} is ready for another go.</source>
        <translation>Славный бой! {name} ждёт реванша.</translation>
    </message>
</context>
<context>
    <name>EndgamePanel</name>
    <message>
        <source>{square} could miss, and no miss was left. {right} wins.</source>
        <translation>На {square} возможен промах, а промахов не осталось. Выигрывает {right}.</translation>
    </message>
    <message numerus="yes">
        <source>After {square}, you could need %n more miss(es): too many. {right} wins.</source>
        <translation>
            <numerusform>После {square} может понадобиться ещё %n промах: это много. Выигрывает {right}.</numerusform>
            <numerusform>После {square} может понадобиться ещё %n промаха: это много. Выигрывает {right}.</numerusform>
            <numerusform>После {square} может понадобиться ещё %n промахов: это много. Выигрывает {right}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{square} still wins</source>
        <translation>{square} ещё выигрывает</translation>
    </message>
    <message>
        <source>TRY AGAIN</source>
        <translation>ЕЩЁ РАЗ</translation>
    </message>
    <message>
        <source>One miss too many</source>
        <translation>Лишний промах</translation>
    </message>
    <message>
        <source>All sunk!</source>
        <translation>Все потоплены!</translation>
    </message>
    <message>
        <source>SAIL ON</source>
        <translation>В ПУТЬ</translation>
    </message>
    <message>
        <source>That plan wins wherever the ships lie.</source>
        <translation>Этот план выигрывает при любой расстановке.</translation>
    </message>
    <message>
        <source>NEXT</source>
        <translation>ДАЛЬШЕ</translation>
    </message>
    <message numerus="yes">
        <source>You may miss %n time(s)</source>
        <translation>
            <numerusform>Можно промахнуться %n раз</numerusform>
            <numerusform>Можно промахнуться %n раза</numerusform>
            <numerusform>Можно промахнуться %n раз</numerusform>
        </translation>
    </message>
    <message>
        <source>No more misses!</source>
        <translation>Больше ни промаха!</translation>
    </message>
    <message>
        <source>Sink: {ships}. Every answer is the worst for you.</source>
        <translation>Цель: {ships}. Каждый ответ — худший для вас.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Подсказка</translation>
    </message>
</context>
<context>
    <name>Endings</name>
    <message>
        <source>The game is verified: every answer was true.</source>
        <translation>Игра проверена: все ответы были честными.</translation>
    </message>
    <message>
        <source>{name}&apos;s game answered a shot falsely.</source>
        <translation>{name} играет нечестно: на выстрел дан ложный ответ.</translation>
    </message>
    <message>
        <source>{name}&apos;s fleet is not the one that was sealed at the start.</source>
        <translation>{name} показывает не тот флот, что был запечатан в начале.</translation>
    </message>
    <message>
        <source>{name}&apos;s fleet breaks the rules.</source>
        <translation>{name} показывает флот, который нарушает правила.</translation>
    </message>
    <message>
        <source>{name}&apos;s game changed an earlier shot or answer.</source>
        <translation>{name} играет нечестно: прежний выстрел или ответ изменён.</translation>
    </message>
    <message>
        <source>{name}&apos;s fleet was never shown, so the game is unverified.</source>
        <translation>{name} не показывает свой флот, поэтому игра не проверена.</translation>
    </message>
    <message>
        <source>It is no loss for you.</source>
        <translation>Поражение вам не засчитано.</translation>
    </message>
    <message>
        <source>{name} resigned.</source>
        <translation>{name} сдаётся.</translation>
    </message>
    <message>
        <source>You resigned.</source>
        <translation>Вы сдались.</translation>
    </message>
    <message>
        <source>A resignation before firing is not counted.</source>
        <translation>Сдача до своего первого выстрела не засчитывается.</translation>
    </message>
    <message>
        <source>Your whole fleet is sunk.</source>
        <translation>Весь ваш флот потоплен.</translation>
    </message>
    <message>
        <source>{name}&apos;s whole fleet is sunk.</source>
        <translation>{name}: весь флот потоплен.</translation>
    </message>
    <message>
        <source>Won with a hint: your streak stays as it was.</source>
        <translation>Победа с подсказкой: серия не изменилась.</translation>
    </message>
    <message>
        <source>The enemy&apos;s whole fleet is sunk.</source>
        <translation>Весь флот противника потоплен.</translation>
    </message>
    <message>
        <source>You have resigned, so it will count as a loss.</source>
        <translation>Вы сдались, поэтому будет засчитано поражение.</translation>
    </message>
    <message>
        <source>It will be marked as unverified, and will count as your win.</source>
        <translation>Бой будет помечен как непроверенный и засчитан как ваша победа.</translation>
    </message>
    <message>
        <source>It will be marked as unverified, and will not count.</source>
        <translation>Бой будет помечен как непроверенный и не пойдёт в счёт.</translation>
    </message>
    <message>
        <source>You have not fired yet, so it will not count.</source>
        <translation>Вы ещё не стреляли, поэтому бой не будет засчитан.</translation>
    </message>
    <message>
        <source>You can try this stop again.</source>
        <translation>Эту остановку можно пройти заново.</translation>
    </message>
    <message>
        <source>It will count as a loss for {name}.</source>
        <translation>{name} получит поражение.</translation>
    </message>
    <message>
        <source>You have fired in it, so it will count as a loss.</source>
        <translation>Вы уже стреляли, поэтому будет засчитано поражение.</translation>
    </message>
</context>
<context>
    <name>FamilyPage</name>
    <message>
        <source>Today</source>
        <translation>Сегодня</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Задание</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Головоломка</translation>
    </message>
    <message numerus="yes">
        <source>%n shot(s)</source>
        <translation>
            <numerusform>%n выстрел</numerusform>
            <numerusform>%n выстрела</numerusform>
            <numerusform>%n выстрелов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n подсказка</numerusform>
            <numerusform>%n подсказки</numerusform>
            <numerusform>%n подсказок</numerusform>
        </translation>
    </message>
    <message>
        <source>At this screen</source>
        <translation>За этим экраном</translation>
    </message>
    <message>
        <source>Play each other through Friends, and each pair&apos;s score is kept here.</source>
        <translation>Сыграйте между собой в разделе «Друзья», и здесь появится счёт каждой пары.</translation>
    </message>
</context>
<context>
    <name>FleetEditor</name>
    <message>
        <source>Down</source>
        <translation>По вертикали</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>По горизонтали</translation>
    </message>
    <message>
        <source>A ship cannot lie on land</source>
        <translation>Корабль нельзя поставить на сушу</translation>
    </message>
    <message>
        <source>Ships may not touch, even at a corner</source>
        <translation>Корабли не должны касаться даже углами</translation>
    </message>
    <message>
        <source>Ships may not overlap</source>
        <translation>Корабли не должны пересекаться</translation>
    </message>
    <message>
        <source>No room to turn here</source>
        <translation>Здесь не развернуться</translation>
    </message>
    <message>
        <source>No room for the rest: move a ship at sea</source>
        <translation>Остальным нет места: передвиньте корабль</translation>
    </message>
    <message>
        <source>Every ship is at sea</source>
        <translation>Все корабли в море</translation>
    </message>
    <message>
        <source>Every ship is in the dock</source>
        <translation>Все корабли в доке</translation>
    </message>
    <message numerus="yes">
        <source>%n square(s)</source>
        <translation>
            <numerusform>%n клетка</numerusform>
            <numerusform>%n клетки</numerusform>
            <numerusform>%n клеток</numerusform>
        </translation>
    </message>
    <message>
        <source>in the dock</source>
        <translation>в доке</translation>
    </message>
</context>
<context>
    <name>FormStrip</name>
    <message>
        <source>Won</source>
        <translation>Победа</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Поражение</translation>
    </message>
</context>
<context>
    <name>Friends</name>
    <message>
        <source>Friends</source>
        <translation>Друзья</translation>
    </message>
    <message>
        <source>Where your friend is</source>
        <translation>Где ваш друг</translation>
    </message>
    <message>
        <source>Swap who fires first</source>
        <translation>Поменять, кто стреляет первым</translation>
    </message>
    <message>
        <source>Your name, if you like</source>
        <translation>Ваше имя, если хотите</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>JOIN</source>
        <translation>ПОДКЛЮЧИТЬСЯ</translation>
    </message>
    <message>
        <source>Family table</source>
        <translation>Семейная таблица</translation>
    </message>
</context>
<context>
    <name>FriendsCard</name>
    <message>
        <source>At this screen</source>
        <translation>За этим экраном</translation>
    </message>
    <message>
        <source>Online</source>
        <translation>По сети</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Гость</translation>
    </message>
    <message>
        <source>fires first</source>
        <translation>первый ход</translation>
    </message>
    <message>
        <source>fires second</source>
        <translation>второй ход</translation>
    </message>
    <message>
        <source>One invites, and the other joins with a short code. No sign-up.</source>
        <translation>Один приглашает, другой вводит короткий код. Без регистрации.</translation>
    </message>
    <message>
        <source>You take turns at this screen. Tap a picture to choose who plays.</source>
        <translation>Вы ходите по очереди за этим экраном. Нажмите на картинку, чтобы выбрать игрока.</translation>
    </message>
    <message>
        <source>PLAY</source>
        <translation>ИГРАТЬ</translation>
    </message>
    <message>
        <source>INVITE</source>
        <translation>ПРИГЛАСИТЬ</translation>
    </message>
</context>
<context>
    <name>GameNews</name>
    <message>
        <source>A new rank!</source>
        <translation>Новое звание!</translation>
    </message>
    <message>
        <source>A new medal!</source>
        <translation>Новая медаль!</translation>
    </message>
    <message numerus="yes">
        <source>New best: %n shot(s).</source>
        <translation>
            <numerusform>Рекорд: %n выстрел.</numerusform>
            <numerusform>Рекорд: %n выстрела.</numerusform>
            <numerusform>Рекорд: %n выстрелов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>New best: %n win(s) in a row.</source>
        <translation>
            <numerusform>Рекорд: %n победа подряд.</numerusform>
            <numerusform>Рекорд: %n победы подряд.</numerusform>
            <numerusform>Рекорд: %n побед подряд.</numerusform>
        </translation>
    </message>
    <message>
        <source>This level can lift your rating no further. Play the level “{level}”.</source>
        <translation>Этот уровень больше не поднимет ваш рейтинг. Сыграйте на уровне «{level}».</translation>
    </message>
    <message>
        <source>Time for the next level.</source>
        <translation>Пора на следующий уровень.</translation>
    </message>
    <message>
        <source>A game with a chosen seed is not rated.</source>
        <translation>Игра с заданным --seed не идёт в рейтинг.</translation>
    </message>
    <message>
        <source>A game with a head start is not rated.</source>
        <translation>Партия с форой не влияет на рейтинг.</translation>
    </message>
    <message>
        <source>A game with the helping hand is not rated.</source>
        <translation>Партия с рукой помощи не влияет на рейтинг.</translation>
    </message>
    <message>
        <source>A win with a hint is not rated.</source>
        <translation>Победа с подсказкой не идёт в рейтинг.</translation>
    </message>
    <message>
        <source>House rules are not rated.</source>
        <translation>Свои правила не идут в рейтинг.</translation>
    </message>
</context>
<context>
    <name>GivenTool</name>
    <message>
        <source>&amp;Water</source>
        <translation>&amp;Вода</translation>
    </message>
    <message>
        <source>A wh&amp;ole Boat</source>
        <translation>Целый &amp;катер</translation>
    </message>
    <message>
        <source>The &amp;middle of a ship</source>
        <translation>&amp;Середина корабля</translation>
    </message>
    <message>
        <source>A &amp;top end</source>
        <translation>В&amp;ерхний конец</translation>
    </message>
    <message>
        <source>A &amp;bottom end</source>
        <translation>&amp;Нижний конец</translation>
    </message>
    <message>
        <source>A &amp;left end</source>
        <translation>&amp;Левый конец</translation>
    </message>
    <message>
        <source>A &amp;right end</source>
        <translation>&amp;Правый конец</translation>
    </message>
    <message>
        <source>Any part of a &amp;ship</source>
        <translation>Любая &amp;часть корабля</translation>
    </message>
    <message>
        <source>&amp;Not given</source>
        <translation>Не &amp;открыта</translation>
    </message>
</context>
<context>
    <name>GridScreen</name>
    <message>
        <source>Type in a puzzle</source>
        <translation>Ввод головоломки</translation>
    </message>
    <message>
        <source>The given squares</source>
        <translation>Открытые клетки</translation>
    </message>
    <message>
        <source>{line}: count</source>
        <translation>{line}: число палуб</translation>
    </message>
    <message>
        <source>Checking the puzzle…</source>
        <translation>Проверяем головоломку…</translation>
    </message>
    <message>
        <source>Pick the sea and the fleet. Type the counts round the edge, and tap each given square. An empty count is hidden.</source>
        <translation>Выберите море и флот. Введите числа по краям и нажмите на каждую открытую клетку. Пустое число считается скрытым.</translation>
    </message>
    <message>
        <source>This puzzle has no solution. Compare the counts and the givens with the original.</source>
        <translation>У этой головоломки нет решения. Сверьте числа и открытые клетки с оригиналом.</translation>
    </message>
    <message>
        <source>This puzzle has exactly one solution.</source>
        <translation>У этой головоломки ровно одно решение.</translation>
    </message>
    <message>
        <source>So far it has several solutions. Type the other counts, and tap each given square.</source>
        <translation>Пока решений несколько. Введите остальные числа и нажмите на каждую открытую клетку.</translation>
    </message>
</context>
<context>
    <name>GuidedGame</name>
    <message>
        <source>You have found the whole fleet! In any puzzle, Hint shows the next step.</source>
        <translation>Вы нашли весь флот! В любой головоломке следующий шаг покажет «Подсказка».</translation>
    </message>
    <message>
        <source>A number counts the ship squares in its line. This row has none: tap its 0 to fill it with water.</source>
        <translation>Число показывает, сколько палуб в линии. В этом ряду их нет: нажмите на 0, чтобы залить его водой.</translation>
    </message>
    <message>
        <source>Columns have numbers too. Tap the 0 under this one.</source>
        <translation>У столбцов тоже есть числа. Нажмите на 0 под этим столбцом.</translation>
    </message>
    <message>
        <source>Framed squares are given. This is a whole Boat, and ships never touch, even at a corner. Mark the water round it.</source>
        <translation>Клетки в рамках открыты. Это целый катер, а корабли не касаются даже углами. Отметьте воду вокруг него.</translation>
    </message>
    <message>
        <source>This given is the end of a ship, which goes on from its flat side. Tap the next square.</source>
        <translation>Здесь открыт конец корабля: он продолжается с плоской стороны. Нажмите на следующую клетку.</translation>
    </message>
    <message>
        <source>This column needs one ship square, and only one square is left. Tap it.</source>
        <translation>Этому столбцу нужна одна палуба, и клетка осталась только одна. Нажмите на неё.</translation>
    </message>
    <message>
        <source>This row now has its three ship squares. Tap the 3 to fill the rest with water.</source>
        <translation>В этом ряду уже есть все три палубы. Нажмите на 3, чтобы залить остальное водой.</translation>
    </message>
    <message>
        <source>Here is one more row with no ships. Tap its 0.</source>
        <translation>Вот ещё один ряд без кораблей. Нажмите на его 0.</translation>
    </message>
    <message>
        <source>One ship is still missing, and this column needs two squares. Mark them.</source>
        <translation>Остался один корабль, а этому столбцу нужны две палубы. Отметьте их.</translation>
    </message>
</context>
<context>
    <name>HeadStart</name>
    <message numerus="yes">
        <source>%n extra turn(s)</source>
        <translation>
            <numerusform>%n лишний ход</numerusform>
            <numerusform>%n лишних хода</numerusform>
            <numerusform>%n лишних ходов</numerusform>
        </translation>
    </message>
    <message>
        <source>You keep your turn the first few times that it would pass. Such games count in your record, and are not rated.</source>
        <translation>Первые несколько раз ход остаётся за вами. Такие партии идут в статистику, но не в рейтинг.</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Не сейчас</translation>
    </message>
    <message>
        <source>Take a head start?</source>
        <translation>Взять фору?</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Rules and strategy</source>
        <translation>Правила и стратегия</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Содержание</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
</context>
<context>
    <name>Hints</name>
    <message>
        <source>Ask again to see the odds</source>
        <translation>Нажмите ещё раз, чтобы увидеть шансы</translation>
    </message>
    <message>
        <source>Each number is the chance of a ship, in percent</source>
        <translation>Числа — вероятность корабля в процентах</translation>
    </message>
    <message>
        <source>Chances, in percent. The ringed shot pays best in the long run</source>
        <translation>Шансы в процентах. Обведён выстрел, самый выгодный в итоге</translation>
    </message>
    <message>
        <source>A win with a hint earns no rating, streak or medal. Ask again to get the hint.</source>
        <translation>Победа с подсказкой не даёт ни рейтинга, ни серии, ни медали. Попросите ещё раз, чтобы получить подсказку.</translation>
    </message>
    <message>
        <source>No hint could be worked out here. None is counted.</source>
        <translation>Подсказку не удалось рассчитать. Она не засчитана.</translation>
    </message>
</context>
<context>
    <name>HistoryModel</name>
    <message>
        <source>Game</source>
        <translation>Партия</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Исход</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>Выстрелы</translation>
    </message>
    <message>
        <source>d MMM yyyy, HH:mm</source>
        <translation>d MMM yyyy, HH:mm</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Победа</translation>
    </message>
    <message>
        <source>Won (hint)</source>
        <translation>С подсказкой</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Поражение</translation>
    </message>
    <message>
        <source>Unverified</source>
        <translation>Не проверено</translation>
    </message>
    <message>
        <source>Foul play</source>
        <translation>Нечестная игра</translation>
    </message>
    <message>
        <source>Not counted</source>
        <translation>Не в счёт</translation>
    </message>
</context>
<context>
    <name>HistoryPage</name>
    <message numerus="yes">
        <source>How often you had a ship on each square, in percent of %n game(s).</source>
        <translation>
            <numerusform>Как часто ваш корабль стоял на каждой клетке, в процентах от %n партии.</numerusform>
            <numerusform>Как часто ваш корабль стоял на каждой клетке, в процентах от %n партий.</numerusform>
            <numerusform>Как часто ваш корабль стоял на каждой клетке, в процентах от %n партий.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Shots taken in your last %n win(s), oldest first. Fewest: {best}.</source>
        <translation>
            <numerusform>Число выстрелов в %n последней победе. Рекорд: {best}.</numerusform>
            <numerusform>Число выстрелов в %n последних победах, от старых к новым. Рекорд: {best}.</numerusform>
            <numerusform>Число выстрелов в %n последних победах, от старых к новым. Рекорд: {best}.</numerusform>
        </translation>
    </message>
    <message>
        <source>The line is the mean of ten.</source>
        <translation>Линия — среднее за десять побед.</translation>
    </message>
    <message>
        <source>Reset the statistics of “{name}”? Every finished battle is forgotten, and with it the rank and its medals. A backup is made first.</source>
        <translation>Сбросить статистику игрока «{name}»? Все завершённые партии будут забыты, а с ними звание и медали за них. Сначала создаётся резервная копия.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Сбросить</translation>
    </message>
    <message>
        <source>Finish a game, and you can review it from here.</source>
        <translation>Доиграйте партию, и отсюда можно будет открыть её разбор.</translation>
    </message>
    <message>
        <source>Past games</source>
        <translation>Сыгранные партии</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Разбор</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Счёт</translation>
    </message>
    <message>
        <source>Shots to win</source>
        <translation>Выстрелов до победы</translation>
    </message>
    <message>
        <source>Where you hide</source>
        <translation>Где вы прячетесь</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>Сбросить…</translation>
    </message>
</context>
<context>
    <name>HomeScreen</name>
    <message>
        <source>New game</source>
        <translation>Новая игра</translation>
    </message>
</context>
<context>
    <name>HuntPanel</name>
    <message>
        <source>All sunk!</source>
        <translation>Все потоплены!</translation>
    </message>
    <message>
        <source>SAIL ON</source>
        <translation>В ПУТЬ</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>So close! A new fleet is waiting.</source>
        <translation>Чуть-чуть не хватило! Вас ждёт новый флот.</translation>
    </message>
    <message>
        <source>No shells left</source>
        <translation>Снаряды кончились</translation>
    </message>
    <message>
        <source>TRY AGAIN</source>
        <translation>ЕЩЁ РАЗ</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Карта</translation>
    </message>
    <message numerus="yes">
        <source>%n shell(s) left</source>
        <translation>
            <numerusform>Остался %n снаряд</numerusform>
            <numerusform>Осталось %n снаряда</numerusform>
            <numerusform>Осталось %n снарядов</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Land</name>
    <message>
        <source>Land</source>
        <translation>Суша</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
</context>
<context>
    <name>LandCard</name>
    <message>
        <source>The sea. Arrows move, and Space makes land or water</source>
        <translation>Море. Стрелки двигают курсор, пробел меняет сушу и воду</translation>
    </message>
    <message>
        <source>No land</source>
        <translation>Без суши</translation>
    </message>
    <message>
        <source>Lone isle</source>
        <translation>Одинокий остров</translation>
    </message>
    <message>
        <source>Twin isles</source>
        <translation>Два острова</translation>
    </message>
    <message>
        <source>Archipelago</source>
        <translation>Архипелаг</translation>
    </message>
    <message>
        <source>Strait</source>
        <translation>Пролив</translation>
    </message>
    <message>
        <source>Lagoon</source>
        <translation>Лагуна</translation>
    </message>
    <message>
        <source>Coast</source>
        <translation>Побережье</translation>
    </message>
    <message>
        <source>Random islands</source>
        <translation>Случайные острова</translation>
    </message>
    <message>
        <source>Paint land on the sea, or pick a map.</source>
        <translation>Нарисуйте сушу или выберите карту.</translation>
    </message>
</context>
<context>
    <name>LandPainter</name>
    <message>
        <source>{square}, land</source>
        <translation>{square}, суша</translation>
    </message>
    <message>
        <source>{square}, water</source>
        <translation>{square}, вода</translation>
    </message>
</context>
<context>
    <name>Legend</name>
    <message>
        <source>Coach&apos;s choice</source>
        <translation>Выбор тренера</translation>
    </message>
    <message>
        <source>The chances run from {low} to {high}</source>
        <translation>Шансы от {low} до {high}</translation>
    </message>
</context>
<context>
    <name>Lines</name>
    <message>
        <source>Ahoy! I made this hat myself.</source>
        <translation>Привет! Шапку я сделал сам.</translation>
    </message>
    <message>
        <source>Ready? I&apos;ve been practising!</source>
        <translation>Начнём? Я тренировался!</translation>
    </message>
    <message>
        <source>I hit something! Did you see?</source>
        <translation>Я попал! Вот это да!</translation>
    </message>
    <message>
        <source>Wow, that was lucky!</source>
        <translation>Ух ты, повезло!</translation>
    </message>
    <message>
        <source>Eek! You found me!</source>
        <translation>Ой! Меня нашли!</translation>
    </message>
    <message>
        <source>Hey, good shot!</source>
        <translation>Ого, метко!</translation>
    </message>
    <message>
        <source>Glug, glug, glug…</source>
        <translation>Буль-буль-буль…</translation>
    </message>
    <message>
        <source>Everybody swim!</source>
        <translation>Все вплавь!</translation>
    </message>
    <message>
        <source>I won? Let&apos;s play again!</source>
        <translation>Я выиграл? Давай ещё!</translation>
    </message>
    <message>
        <source>That was fun! One more?</source>
        <translation>Было весело! Ещё разок?</translation>
    </message>
    <message>
        <source>You&apos;re great! Will you teach me?</source>
        <translation>Здорово! Научишь меня?</translation>
    </message>
    <message>
        <source>You won! Hooray for you!</source>
        <translation>Твоя взяла! Ура тебе!</translation>
    </message>
    <message>
        <source>Fair winds, sailor!</source>
        <translation>Попутного ветра!</translation>
    </message>
    <message>
        <source>A fine day for a battle.</source>
        <translation>Славный денёк для боя.</translation>
    </message>
    <message>
        <source>Steady does it.</source>
        <translation>Тише едешь — дальше будешь.</translation>
    </message>
    <message>
        <source>Right on the nose!</source>
        <translation>Прямо в яблочко!</translation>
    </message>
    <message>
        <source>Oof! Nicely aimed.</source>
        <translation>Ух! Метко!</translation>
    </message>
    <message>
        <source>Fetch the buckets, lads!</source>
        <translation>Тащите вёдра, братцы!</translation>
    </message>
    <message>
        <source>Into the lifeboats!</source>
        <translation>Все в шлюпки!</translation>
    </message>
    <message>
        <source>And I had just painted that one.</source>
        <translation>А я его только покрасил.</translation>
    </message>
    <message>
        <source>Well sailed, shipmate.</source>
        <translation>Славно поплавали!</translation>
    </message>
    <message>
        <source>A good scrap! Another?</source>
        <translation>Хороший бой! Повторим?</translation>
    </message>
    <message>
        <source>Hats off to you, sailor!</source>
        <translation>Снимаю бескозырку!</translation>
    </message>
    <message>
        <source>Beaten fair and square!</source>
        <translation>Честная победа!</translation>
    </message>
    <message>
        <source>Welcome aboard. Let&apos;s begin.</source>
        <translation>Добро пожаловать. Начнём.</translation>
    </message>
    <message>
        <source>Show me what you can do.</source>
        <translation>Покажите, что вы умеете.</translation>
    </message>
    <message>
        <source>Right on course.</source>
        <translation>Точно по курсу.</translation>
    </message>
    <message>
        <source>Patience pays.</source>
        <translation>Терпение окупается.</translation>
    </message>
    <message>
        <source>Sharp eyes!</source>
        <translation>Зоркий глаз!</translation>
    </message>
    <message>
        <source>A clean shot. Well done.</source>
        <translation>Чистый выстрел. Отлично.</translation>
    </message>
    <message>
        <source>That was well hunted.</source>
        <translation>Красивая охота.</translation>
    </message>
    <message>
        <source>All hands safe. Carry on!</source>
        <translation>Экипаж цел. Продолжаем!</translation>
    </message>
    <message>
        <source>You kept me busy. Again?</source>
        <translation>Пришлось постараться. Ещё?</translation>
    </message>
    <message>
        <source>You would do well on my bridge.</source>
        <translation>Я бы взяла вас на мостик.</translation>
    </message>
    <message>
        <source>I salute you.</source>
        <translation>Отдаю вам честь.</translation>
    </message>
    <message>
        <source>Superb command. The sea is yours.</source>
        <translation>Блестяще. Море ваше.</translation>
    </message>
    <message>
        <source>An experiment! How exciting!</source>
        <translation>Эксперимент! Как интересно!</translation>
    </message>
    <message>
        <source>Now, where are my glasses?</source>
        <translation>Так, а где мои очки?</translation>
    </message>
    <message>
        <source>Eureka!</source>
        <translation>Эврика!</translation>
    </message>
    <message>
        <source>Oh, I do love sums!</source>
        <translation>Обожаю считать!</translation>
    </message>
    <message>
        <source>Goodness, my tea!</source>
        <translation>Батюшки, мой чай!</translation>
    </message>
    <message>
        <source>Fascinating! How did you know?</source>
        <translation>Поразительно! Как вы узнали?</translation>
    </message>
    <message>
        <source>Oh! A new submarine!</source>
        <translation>О! Новая подводная лодка!</translation>
    </message>
    <message>
        <source>Back to the drawing board!</source>
        <translation>Придётся всё пересчитать!</translation>
    </message>
    <message>
        <source>Marvellous data! Shall we repeat it?</source>
        <translation>Чудный опыт! Повторим?</translation>
    </message>
    <message>
        <source>You gave me lots to think about!</source>
        <translation>Есть над чем подумать!</translation>
    </message>
    <message>
        <source>Brilliant! I must write this down.</source>
        <translation>Блестяще! Надо записать.</translation>
    </message>
    <message>
        <source>You are a genius, my dear!</source>
        <translation>Да вы просто гений!</translation>
    </message>
    <message>
        <source>It is an honour to face you.</source>
        <translation>Для меня это честь.</translation>
    </message>
    <message>
        <source>Ah, a worthy opponent.</source>
        <translation>А, достойный соперник.</translation>
    </message>
    <message>
        <source>An old sailor&apos;s hunch.</source>
        <translation>Чутьё старого моряка.</translation>
    </message>
    <message>
        <source>There is life in the old dog yet.</source>
        <translation>Есть ещё порох!</translation>
    </message>
    <message>
        <source>By my beard, a hit!</source>
        <translation>Клянусь бородой, попадание!</translation>
    </message>
    <message>
        <source>I could not have aimed better.</source>
        <translation>Я бы не прицелился лучше.</translation>
    </message>
    <message>
        <source>Farewell, old friend.</source>
        <translation>Прощай, старый друг.</translation>
    </message>
    <message>
        <source>Masterfully done.</source>
        <translation>Мастерская работа.</translation>
    </message>
    <message>
        <source>Bravely fought. Come again.</source>
        <translation>Храбрый бой. Приходите ещё.</translation>
    </message>
    <message>
        <source>I shall remember this battle fondly.</source>
        <translation>Буду вспоминать этот бой.</translation>
    </message>
    <message>
        <source>My hat is yours. Bravo!</source>
        <translation>Моя шляпа — ваша. Браво!</translation>
    </message>
    <message>
        <source>A battle for the history books!</source>
        <translation>Этот бой войдёт в историю!</translation>
    </message>
</context>
<context>
    <name>ListCard</name>
    <message>
        <source>Edit: {name}</source>
        <translation>Изменить: {name}</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Изменить</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Quit and lose it</source>
        <translation>Выйти без сохранения</translation>
    </message>
</context>
<context>
    <name>MedalRow</name>
    <message>
        <source>{medal}: earned</source>
        <translation>{medal}: получена</translation>
    </message>
    <message>
        <source>{medal}: not yet</source>
        <translation>{medal}: ещё не получена</translation>
    </message>
</context>
<context>
    <name>MoreRules</name>
    <message>
        <source>“{name}” leaves the list. Its games and statistics stay.</source>
        <translation>Правила «{name}» исчезнут из списка. Партии и статистика останутся.</translation>
    </message>
    <message>
        <source>Delete these rules?</source>
        <translation>Удалить эти правила?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
</context>
<context>
    <name>MoreRulesButton</name>
    <message>
        <source>More rules</source>
        <translation>Ещё правила</translation>
    </message>
</context>
<context>
    <name>Navigator</name>
    <message>
        <source>Paused</source>
        <translation>Пауза</translation>
    </message>
</context>
<context>
    <name>NearbyCard</name>
    <message>
        <source>There are more invitations than these. Type the code that your friend sees.</source>
        <translation>Здесь не все приглашения. Введите код с экрана друга.</translation>
    </message>
    <message>
        <source>Choose your friend, and type the code that they see.</source>
        <translation>Выберите друга и введите код с его экрана.</translation>
    </message>
    <message>
        <source>Looking for invitations… If your friend&apos;s does not appear, type the code and then the address that they see.</source>
        <translation>Ищем приглашения… Если нужное не появится, введите код, а за ним адрес с экрана друга.</translation>
    </message>
</context>
<context>
    <name>Online</name>
    <message>
        <source>“{typed}” is not an address. An address looks like {example}.</source>
        <translation>«{typed}» — не адрес. Адрес выглядит так: {example}.</translation>
    </message>
    <message>
        <source>There are several codes here. Leave only one.</source>
        <translation>Здесь несколько кодов. Оставьте один.</translation>
    </message>
    <message>
        <source>No code has the word “{word}”. Did you mean “{meant}”?</source>
        <translation>В кодах нет слова «{word}». Может быть, «{meant}»?</translation>
    </message>
    <message>
        <source>No code has the word “{word}”. Check its spelling.</source>
        <translation>В кодах нет слова «{word}». Проверьте написание.</translation>
    </message>
    <message>
        <source>That is not a code. A code is a number and two words, such as {example}.</source>
        <translation>Это не код. Код — это число и два слова, например {example}.</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Без имени</translation>
    </message>
    <message>
        <source>Other rules</source>
        <translation>Другие правила</translation>
    </message>
    <message>
        <source>Nobody is waiting with that code. Check its number, or ask for a new one.</source>
        <translation>С таким кодом никто не ждёт. Проверьте число или попросите новый код.</translation>
    </message>
    <message>
        <source>The connection to {name} was lost.</source>
        <translation>{name} не на связи: соединение потеряно.</translation>
    </message>
    <message>
        <source>Your friend&apos;s computer does not answer. Their firewall may be keeping Sea Battle out, and on Windows only an administrator can let it in.</source>
        <translation>Компьютер друга не отвечает. Возможно, его брандмауэр не пропускает «Морской бой», а в Windows разрешить это может только администратор.</translation>
    </message>
    <message>
        <source>No invitation is open at that address. Check that your friend still sees the code.</source>
        <translation>По этому адресу нет открытого приглашения. Проверьте, виден ли ещё код у друга.</translation>
    </message>
    <message>
        <source>This computer cannot reach your friend&apos;s. Check that you are on the same network. On a Mac, allow Sea Battle in System Settings, under Privacy &amp; Security, Local Network.</source>
        <translation>Компьютер друга недоступен. Проверьте, в одной ли вы сети. На Mac разрешите доступ «Морскому бою» в Системных настройках: «Конфиденциальность и безопасность», «Локальная сеть».</translation>
    </message>
    <message>
        <source>This computer does not let Sea Battle open a port.</source>
        <translation>Этот компьютер не даёт «Морскому бою» открыть порт.</translation>
    </message>
    <message>
        <source>The relay cannot be reached. Check your connection.</source>
        <translation>Сервер недоступен. Проверьте подключение к сети.</translation>
    </message>
    <message>
        <source>The relay refuses: “{words}”</source>
        <translation>Сервер ответил отказом: «{words}»</translation>
    </message>
    <message>
        <source>The code was wrong, and is now used up. Try with a new one.</source>
        <translation>Код был введён неверно и больше не действует. Попробуйте с новым.</translation>
    </message>
    <message>
        <source>The connection to your friend was lost.</source>
        <translation>Связь с другом потеряна.</translation>
    </message>
    <message>
        <source>{name} has left this game for good.</source>
        <translation>{name} больше не вернётся в эту партию.</translation>
    </message>
    <message>
        <source>{name}&apos;s Sea Battle is older than yours: they must update.</source>
        <translation>{name} играет в устаревшую версию «Морского боя»: попросите обновить её.</translation>
    </message>
    <message>
        <source>{name}&apos;s Sea Battle is newer than yours: you must update.</source>
        <translation>{name} играет в более новую версию «Морского боя»: обновите свою.</translation>
    </message>
    <message>
        <source>The other side sent nonsense, and was cut off.</source>
        <translation>С той стороны приходили неверные данные, соединение разорвано.</translation>
    </message>
    <message>
        <source>Sea Battle was asked to do something else, which would end the invitation.</source>
        <translation>Игру попросили сделать кое-что другое, и тогда приглашение закроется.</translation>
    </message>
    <message>
        <source>Sea Battle was asked to do something else, which would hang up on your friend. An unfinished game stays saved.</source>
        <translation>Игру попросили сделать кое-что другое, и тогда связь с другом прервётся. Незаконченная партия сохранится.</translation>
    </message>
</context>
<context>
    <name>Overview</name>
    <message numerus="yes">
        <source>In all, %n game(s) and {wins}.</source>
        <translation>
            <numerusform>Всего %n партия и {wins}.</numerusform>
            <numerusform>Всего %n партии и {wins}.</numerusform>
            <numerusform>Всего %n партий и {wins}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n победа</numerusform>
            <numerusform>%n победы</numerusform>
            <numerusform>%n побед</numerusform>
        </translation>
    </message>
    <message>
        <source>Medals · {earned} of {all}</source>
        <translation>Медали · {earned} из {all}</translation>
    </message>
    <message>
        <source>The line is the mean of ten.</source>
        <translation>Линия — среднее за десять побед.</translation>
    </message>
    <message numerus="yes">
        <source>The shots that you gave away in %n game(s). Lower is better, and luck plays no part.</source>
        <translation>
            <numerusform>Выстрелы, потерянные в %n игре. Чем меньше, тем лучше; удача ни при чём.</numerusform>
            <numerusform>Выстрелы, потерянные в %n играх. Чем меньше, тем лучше; удача ни при чём.</numerusform>
            <numerusform>Выстрелы, потерянные в %n играх. Чем меньше, тем лучше; удача ни при чём.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You gave away about %n shot(s) in your first game. The chart begins with the second.</source>
        <translation>
            <numerusform>В первой игре вы потеряли около %n выстрела. График начнётся со второй.</numerusform>
            <numerusform>В первой игре вы потеряли около %n выстрелов. График начнётся со второй.</numerusform>
            <numerusform>В первой игре вы потеряли около %n выстрелов. График начнётся со второй.</numerusform>
        </translation>
    </message>
    <message>
        <source>After each game, the coach counts the shots that you gave away. They are charted here.</source>
        <translation>После каждой игры тренер считает потерянные выстрелы. Здесь будет их график.</translation>
    </message>
    <message numerus="yes">
        <source>The coach is judging %n more.</source>
        <translation>
            <numerusform>Тренер разбирает ещё %n.</numerusform>
            <numerusform>Тренер разбирает ещё %n.</numerusform>
            <numerusform>Тренер разбирает ещё %n.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>OverviewPage</name>
    <message>
        <source>Recent form</source>
        <translation>Последние партии</translation>
    </message>
    <message>
        <source>Bests</source>
        <translation>Рекорды</translation>
    </message>
    <message>
        <source>Fewest shots, Classic</source>
        <translation>Выстрелов, классика</translation>
    </message>
    <message>
        <source>Fewest shots, Five ships</source>
        <translation>Выстрелов, пять кораблей</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>Побед подряд</translation>
    </message>
    <message>
        <source>Days in a row</source>
        <translation>Дней подряд</translation>
    </message>
    <message>
        <source>Shots lost</source>
        <translation>Потери</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Головоломки</translation>
    </message>
</context>
<context>
    <name>Pause</name>
    <message>
        <source>Paused</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Справка</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Настройки</translation>
    </message>
</context>
<context>
    <name>PauseCard</name>
    <message>
        <source>Turn the sound off</source>
        <translation>Выключить звук</translation>
    </message>
    <message>
        <source>Turn the sound on</source>
        <translation>Включить звук</translation>
    </message>
</context>
<context>
    <name>Phrases</name>
    <message>
        <source>Good luck!</source>
        <translation>Удачи!</translation>
    </message>
    <message>
        <source>Nice shot!</source>
        <translation>Отличный выстрел!</translation>
    </message>
    <message>
        <source>So close!</source>
        <translation>Совсем рядом!</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Минутку…</translation>
    </message>
    <message>
        <source>Thanks!</source>
        <translation>Спасибо!</translation>
    </message>
    <message>
        <source>Good game!</source>
        <translation>Хорошая игра!</translation>
    </message>
    <message>
        <source>Unmute phrases</source>
        <translation>Показывать реплики друга</translation>
    </message>
    <message>
        <source>Mute phrases</source>
        <translation>Скрывать реплики друга</translation>
    </message>
    <message>
        <source>{name} has fired, and is waiting for you.</source>
        <translation>{name}: выстрел сделан, ждут вас.</translation>
    </message>
</context>
<context>
    <name>PlacingScreen</name>
    <message>
        <source>Arrows move a ship, Space turns it, Enter puts it down. R places all, F fights</source>
        <translation>Стрелки — сдвинуть корабль, пробел — повернуть, Enter — поставить, R — расставить все, F — в бой</translation>
    </message>
    <message>
        <source>{name}, look away</source>
        <translation>{name}, отвернитесь</translation>
    </message>
    <message>
        <source>Drag the ships onto the sea. Tap one there to turn it.</source>
        <translation>Перетащите корабли в море. Касание повернёт корабль.</translation>
    </message>
</context>
<context>
    <name>PlayPanel</name>
    <message>
        <source>I&apos;m Pip, the cabin boy! I fire anywhere, and often forget what I have hit.</source>
        <translation>Я юнга Пип! Стреляю куда попало и часто забываю, кого ранил.</translation>
    </message>
    <message>
        <source>I&apos;m Marco, the bosun. I search at random, but finish every ship I hit.</source>
        <translation>Я боцман Марко. Ищу наугад, но добиваю каждый раненый корабль.</translation>
    </message>
    <message>
        <source>I&apos;m Captain Imani. I search on a pattern, and hide along the edges.</source>
        <translation>Я капитан Имани. Ищу по узору и прячусь вдоль краёв.</translation>
    </message>
    <message>
        <source>I&apos;m Professor Wanda. I count every way your ships could lie.</source>
        <translation>Я профессор Ванда. Считаю, как могут стоять ваши корабли.</translation>
    </message>
    <message>
        <source>I&apos;m Admiral Barnaby. I know the odds, and remember how you play.</source>
        <translation>Я адмирал Барнаби. Знаю все шансы и помню, как вы играете.</translation>
    </message>
    <message>
        <source>Continue: {game}</source>
        <translation>Продолжить: {game}</translation>
    </message>
    <message numerus="yes">
        <source>%n more…</source>
        <translation>
            <numerusform>Ещё %n…</numerusform>
            <numerusform>Ещё %n…</numerusform>
            <numerusform>Ещё %n…</numerusform>
        </translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Новая игра</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>Сохранённые партии</translation>
    </message>
    <message>
        <source>CONTINUE</source>
        <translation>ПРОДОЛЖИТЬ</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Сложность</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>Such a game is not rated. Press to play without it.</source>
        <translation>Такая партия не влияет на рейтинг. Нажмите, чтобы играть без форы.</translation>
    </message>
    <message>
        <source>PLAY</source>
        <translation>ИГРАТЬ</translation>
    </message>
</context>
<context>
    <name>Player</name>
    <message>
        <source>Player&apos;s name</source>
        <translation>Имя игрока</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Картинка</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Цвет</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Добавить игрока</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Удалить…</translation>
    </message>
</context>
<context>
    <name>PlayerCard</name>
    <message>
        <source>Who are you?</source>
        <translation>Кто вы?</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>Новый игрок</translation>
    </message>
    <message>
        <source>Your settings</source>
        <translation>Ваши настройки</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Добавить</translation>
    </message>
    <message>
        <source>Whale</source>
        <translation>Кит</translation>
    </message>
    <message>
        <source>Octopus</source>
        <translation>Осьминог</translation>
    </message>
    <message>
        <source>Crab</source>
        <translation>Краб</translation>
    </message>
    <message>
        <source>Seal</source>
        <translation>Тюлень</translation>
    </message>
    <message>
        <source>Parrot</source>
        <translation>Попугай</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Пингвин</translation>
    </message>
    <message>
        <source>Turtle</source>
        <translation>Черепаха</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Кот</translation>
    </message>
    <message>
        <source>Dolphin</source>
        <translation>Дельфин</translation>
    </message>
    <message>
        <source>Pufferfish</source>
        <translation>Рыба-шар</translation>
    </message>
    <message>
        <source>Gull</source>
        <translation>Чайка</translation>
    </message>
    <message>
        <source>Polar bear</source>
        <translation>Белый медведь</translation>
    </message>
</context>
<context>
    <name>PlayerList</name>
    <message>
        <source>Player {number}</source>
        <translation>Игрок {number}</translation>
    </message>
    <message>
        <source>Type a name.</source>
        <translation>Введите имя.</translation>
    </message>
    <message>
        <source>A name has at most {number} characters.</source>
        <translation>Имя не может быть длиннее {number} знаков.</translation>
    </message>
    <message>
        <source>Another player has that name.</source>
        <translation>Игрок с таким именем уже есть.</translation>
    </message>
</context>
<context>
    <name>Players</name>
    <message>
        <source>The saved games, results and medals of “{name}” go too. A backup is made first.</source>
        <translation>Сохранённые партии, итоги и медали игрока «{name}» тоже будут удалены. Сначала создаётся резервная копия.</translation>
    </message>
    <message>
        <source>Remove this player?</source>
        <translation>Удалить игрока?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Удалить</translation>
    </message>
</context>
<context>
    <name>PlayersCard</name>
    <message>
        <source>Guest</source>
        <translation>Гость</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Кто играет?</translation>
    </message>
    <message>
        <source>Who fires first?</source>
        <translation>Чей ход первый?</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Добавить игрока</translation>
    </message>
    <message>
        <source>Who fires second?</source>
        <translation>Чей ход второй?</translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>Preferences</source>
        <translation>Настройки</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Тема</translation>
    </message>
    <message>
        <source>&amp;Pace</source>
        <translation>Т&amp;емп</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Язык</translation>
    </message>
    <message>
        <source>&amp;Notebook letters: А Б В Г</source>
        <translation>&amp;Буквы столбцов: А Б В Г</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>&amp;Звук</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Громкость</translation>
    </message>
    <message>
        <source>&amp;Reduce motion</source>
        <translation>&amp;Меньше анимации</translation>
    </message>
    <message>
        <source>Offer &amp;hints</source>
        <translation>Предлагать &amp;подсказки</translation>
    </message>
    <message>
        <source>In Classic, no ship can lie diagonally next to a hit</source>
        <translation>В «Классике» по диагонали от попадания корабля быть не может</translation>
    </message>
    <message>
        <source>Pencil &amp;corners of hits</source>
        <translation>Помечать &amp;углы попаданий</translation>
    </message>
    <message>
        <source>R&amp;elay</source>
        <translation>Се&amp;рвер</translation>
    </message>
    <message>
        <source>The public one</source>
        <translation>Общий</translation>
    </message>
    <message>
        <source>An address looks like ws://example.org:4000/v1</source>
        <translation>Адрес выглядит так: ws://example.org:4000/v1</translation>
    </message>
    <message>
        <source>Opponents &amp;speak</source>
        <translation>Соперники &amp;говорят</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Some of your preferences could not be read. The file is kept as {path}</source>
        <translation>Часть настроек не удалось прочитать. Файл сохранён как {path}</translation>
    </message>
    <message>
        <source>Some of your preferences could not be read, and the relay for online games is the public one again. The file is kept as {path}</source>
        <translation>Часть настроек не удалось прочитать, и для игры по сети снова выбран общий ретранслятор. Файл сохранён как {path}</translation>
    </message>
</context>
<context>
    <name>PreferencesDialog</name>
    <message>
        <source>As the system</source>
        <translation>Как в системе</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>Тетрадь</translation>
    </message>
    <message>
        <source>Night sea</source>
        <translation>Ночное море</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>Неспешный</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Обычный</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Мгновенный</translation>
    </message>
    <message>
        <source>For {name}</source>
        <translation>Профиль: {name}</translation>
    </message>
</context>
<context>
    <name>PrintCard</name>
    <message>
        <source>New puzzles are made: {size}, {grade}. Their solutions come on a last page.</source>
        <translation>Будут составлены новые головоломки: {size}, {grade}. Решения будут на последней странице.</translation>
    </message>
</context>
<context>
    <name>Printing</name>
    <message>
        <source>The printer did not take the pages.</source>
        <translation>Принтер не принял страницы.</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Сохранить в PDF</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>Файлы PDF (*.pdf)</translation>
    </message>
    <message>
        <source>The pages are saved as {name}.</source>
        <translation>Страницы сохранены в файле {name}.</translation>
    </message>
    <message>
        <source>The pages were not saved: {cause}.</source>
        <translation>Страницы не сохранены: {cause}.</translation>
    </message>
</context>
<context>
    <name>ProgressScreen</name>
    <message>
        <source>Progress</source>
        <translation>Успехи</translation>
    </message>
    <message>
        <source>Medals</source>
        <translation>Медали</translation>
    </message>
    <message>
        <source>History</source>
        <translation>История</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Семья</translation>
    </message>
</context>
<context>
    <name>Puzzle</name>
    <message>
        <source>Go on with your puzzle?</source>
        <translation>Продолжить головоломку?</translation>
    </message>
    <message>
        <source>You have begun one like this: {puzzle}. A new one replaces it.</source>
        <translation>Такую вы уже начали: {puzzle}. Новая её заменит.</translation>
    </message>
    <message>
        <source>CONTINUE</source>
        <translation>ПРОДОЛЖИТЬ</translation>
    </message>
    <message>
        <source>New puzzle</source>
        <translation>Новая головоломка</translation>
    </message>
    <message>
        <source>Counts, and the water round a ship.</source>
        <translation>Числа и вода вокруг корабля.</translation>
    </message>
    <message>
        <source>Also: where is there still room for a ship?</source>
        <translation>И ещё: где осталось место для корабля?</translation>
    </message>
    <message>
        <source>Also: if this were so, what would fail?</source>
        <translation>И ещё: если так, то что не сойдётся?</translation>
    </message>
    <message>
        <source>Also: hidden counts, and long chains of reasons.</source>
        <translation>А ещё: скрытые числа и длинные рассуждения.</translation>
    </message>
    <message>
        <source>Tap for water, again for a ship, or drag along a line. Tap a ringed count to fill its line.</source>
        <translation>Нажмите — вода, ещё раз — корабль. Можно вести по линии. Число в кружке зальёт линию водой.</translation>
    </message>
    <message>
        <source>Tap for a ship, again for water, or drag along a line. Tap a ringed count to fill its line.</source>
        <translation>Нажмите — корабль, ещё раз — вода. Можно вести по линии. Число в кружке зальёт линию водой.</translation>
    </message>
    <message>
        <source>This puzzle takes too long to check. It may lack some givens.</source>
        <translation>Проверка этой головоломки слишком затянулась. Возможно, не хватает открытых клеток.</translation>
    </message>
    <message>
        <source>This puzzle cannot be played: {cause}.</source>
        <translation>Эту головоломку не решить: {cause}.</translation>
    </message>
    <message numerus="yes">
        <source>Solved in {time}, with %n hint(s).</source>
        <translation>
            <numerusform>Решено за {time}, с %n подсказкой.</numerusform>
            <numerusform>Решено за {time}, с %n подсказками.</numerusform>
            <numerusform>Решено за {time}, с %n подсказками.</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved in {time}, with no hint.</source>
        <translation>Решено за {time}, без подсказок.</translation>
    </message>
    <message>
        <source>You have solved this one before.</source>
        <translation>Эту вы уже решали.</translation>
    </message>
    <message>
        <source>A new best!</source>
        <translation>Новый рекорд!</translation>
    </message>
    <message>
        <source>Your best is {time}.</source>
        <translation>Ваш рекорд — {time}.</translation>
    </message>
    <message numerus="yes">
        <source>That makes %n day(s) in a row.</source>
        <translation>
            <numerusform>Уже %n день подряд.</numerusform>
            <numerusform>Уже %n дня подряд.</numerusform>
            <numerusform>Уже %n дней подряд.</numerusform>
        </translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Лёгкий</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Средний</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Сложный</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Эксперт</translation>
    </message>
    <message>
        <source>{line}: {marked} marked, and the count is hidden</source>
        <translation>{line}: отмечено {marked}, а число скрыто</translation>
    </message>
    <message>
        <source>{line}: {marked} of {count} marked</source>
        <translation>{line}: отмечено {marked} из {count}</translation>
    </message>
    <message>
        <source>given as water</source>
        <translation>по условию вода</translation>
    </message>
    <message>
        <source>given as a whole Boat</source>
        <translation>по условию целый катер</translation>
    </message>
    <message>
        <source>given as the middle of a ship</source>
        <translation>по условию середина корабля</translation>
    </message>
    <message>
        <source>given as a top end</source>
        <translation>по условию верхний конец</translation>
    </message>
    <message>
        <source>given as a bottom end</source>
        <translation>по условию нижний конец</translation>
    </message>
    <message>
        <source>given as a left end</source>
        <translation>по условию левый конец</translation>
    </message>
    <message>
        <source>given as a right end</source>
        <translation>по условию правый конец</translation>
    </message>
    <message>
        <source>given as some part of a ship</source>
        <translation>по условию какая-то часть корабля</translation>
    </message>
    <message>
        <source>{line} has too many ship squares.</source>
        <translation>{line}: слишком много палуб.</translation>
    </message>
    <message>
        <source>{line} can no longer reach its count.</source>
        <translation>{line} уже не наберёт своё число.</translation>
    </message>
    <message>
        <source>Ships are straight and never touch, not even at a corner.</source>
        <translation>Корабли прямые и не касаются друг друга даже углами.</translation>
    </message>
    <message>
        <source>The marks round {square} do not go with its given shape.</source>
        <translation>Отметки вокруг {square} не сходятся с формой этой клетки.</translation>
    </message>
    <message>
        <source>The ship on {square} is longer than any that is missing.</source>
        <translation>Корабль на {square} длиннее всех оставшихся.</translation>
    </message>
    <message>
        <source>There are too many ships like the one on {square}.</source>
        <translation>Таких кораблей, как на {square}, слишком много.</translation>
    </message>
</context>
<context>
    <name>PuzzleCommands</name>
    <message>
        <source>Keep the tr&amp;ial</source>
        <translation>Оставить про&amp;бу</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Оставить</translation>
    </message>
    <message>
        <source>Start a tr&amp;ial</source>
        <translation>Начать про&amp;бу</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>Проба</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>Стереть</translation>
    </message>
    <message>
        <source>Fill in</source>
        <translation>Отметить</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Подсказка</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Отменить</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>R&amp;edo</source>
        <translation>&amp;Вернуть</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Вернуть</translation>
    </message>
    <message>
        <source>Re&amp;start the puzzle</source>
        <translation>&amp;Начать головоломку заново</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Заново</translation>
    </message>
    <message>
        <source>Fill the &amp;row with water</source>
        <translation>Залить &amp;ряд водой</translation>
    </message>
    <message>
        <source>Fill the &amp;column with water</source>
        <translation>Залить с&amp;толбец водой</translation>
    </message>
    <message>
        <source>Chec&amp;k for mistakes</source>
        <translation>&amp;Проверить отметки</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Проверить</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>Подс&amp;казка</translation>
    </message>
    <message>
        <source>Take the trial &amp;back</source>
        <translation>&amp;Убрать пробу</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Убрать</translation>
    </message>
    <message>
        <source>Follo&amp;w the hint&apos;s reason</source>
        <translation>Разобрать подсказку по &amp;шагам</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Дальше</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Почему?</translation>
    </message>
    <message>
        <source>Undo to the first &amp;mistake</source>
        <translation>Отменить &amp;до первой ошибки</translation>
    </message>
    <message>
        <source>Show broken rules i&amp;n red</source>
        <translation>Выдел&amp;ять нарушения красным</translation>
    </message>
    <message>
        <source>Prin&amp;t…</source>
        <translation>Пе&amp;чать…</translation>
    </message>
    <message>
        <source>Save as PD&amp;F…</source>
        <translation>Сохранить в &amp;файл PDF…</translation>
    </message>
    <message>
        <source>More commands</source>
        <translation>Другие команды</translation>
    </message>
    <message>
        <source>Show the clock</source>
        <translation>Показывать время</translation>
    </message>
    <message>
        <source>Copy or save the puzzle</source>
        <translation>Скопировать или сохранить головоломку</translation>
    </message>
    <message>
        <source>Counts as a hint: this puzzle will set no best time</source>
        <translation>Считается подсказкой: рекорда в этой головоломке не будет</translation>
    </message>
</context>
<context>
    <name>PuzzleEntry</name>
    <message>
        <source>Type in a puzzle</source>
        <translation>Ввод головоломки</translation>
    </message>
    <message>
        <source>Counts run from the top and from the left. A given is a square in Latin letters, then water, boat, middle, top, bottom, left or right.</source>
        <translation>Rows — числа рядов, Columns — столбцов. Given — открытые клетки латиницей: water (вода), boat (катер), middle (середина) или конец: top, bottom, left, right.</translation>
    </message>
    <message>
        <source>The puzzle as text</source>
        <translation>Текст головоломки</translation>
    </message>
    <message>
        <source>PLAY</source>
        <translation>ИГРАТЬ</translation>
    </message>
</context>
<context>
    <name>PuzzleGame</name>
    <message>
        <source>The sea is cleared. Undo brings your marks back.</source>
        <translation>Поле очищено. «Отмена» вернёт ваши отметки.</translation>
    </message>
    <message numerus="yes">
        <source>%n mark(s) are wrong.</source>
        <translation>
            <numerusform>%n отметка неверна.</numerusform>
            <numerusform>%n отметки неверны.</numerusform>
            <numerusform>%n отметок неверны.</numerusform>
        </translation>
    </message>
    <message>
        <source>No mistakes so far.</source>
        <translation>Пока без ошибок.</translation>
    </message>
    <message>
        <source>A trial has begun. Mark what you like, then keep it all or take it back.</source>
        <translation>Проба начата. Отмечайте что хотите, а потом оставьте всё или уберите.</translation>
    </message>
    <message>
        <source>The trial&apos;s marks are kept.</source>
        <translation>Пробные отметки оставлены.</translation>
    </message>
    <message>
        <source>The trial is taken back. Undo brings its marks back.</source>
        <translation>Проба убрана. Отмена вернёт её отметки.</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) undone. No mark is wrong now.</source>
        <translation>
            <numerusform>Отменён %n ход. Неверных отметок больше нет.</numerusform>
            <numerusform>Отменено %n хода. Неверных отметок больше нет.</numerusform>
            <numerusform>Отменено %n ходов. Неверных отметок больше нет.</numerusform>
        </translation>
    </message>
    <message>
        <source>The last page shows the solution, so this counts as a hint.</source>
        <translation>На последней странице есть решение, поэтому это считается подсказкой.</translation>
    </message>
    <message>
        <source>The mark on {square} is wrong.</source>
        <translation>Отметка на {square} неверна.</translation>
    </message>
    <message>
        <source>Check and Hint count as hints: this puzzle will set no best time. Ask again to go on.</source>
        <translation>Проверка тоже считается подсказкой, а с подсказкой рекорда не будет. Чтобы продолжить, попросите ещё раз.</translation>
    </message>
</context>
<context>
    <name>PuzzleGridPanel</name>
    <message>
        <source>Sea</source>
        <translation>Поле</translation>
    </message>
    <message>
        <source>The ships&apos; lengths</source>
        <translation>Длины кораблей</translation>
    </message>
    <message>
        <source>Clear all</source>
        <translation>Очистить</translation>
    </message>
    <message>
        <source>As text</source>
        <translation>Текстом</translation>
    </message>
    <message>
        <source>PLAY</source>
        <translation>ИГРАТЬ</translation>
    </message>
</context>
<context>
    <name>PuzzleModel</name>
    <message>
        <source>{line}, count hidden</source>
        <translation>{line}, число скрыто</translation>
    </message>
    <message>
        <source>{line}, count {count}</source>
        <translation>{line}, число {count}</translation>
    </message>
    <message>
        <source>land</source>
        <translation>суша</translation>
    </message>
    <message>
        <source>water</source>
        <translation>вода</translation>
    </message>
    <message>
        <source>ship</source>
        <translation>корабль</translation>
    </message>
    <message>
        <source>not marked</source>
        <translation>не отмечено</translation>
    </message>
    <message>
        <source>on trial</source>
        <translation>на пробу</translation>
    </message>
    <message>
        <source>breaks a rule</source>
        <translation>нарушает правило</translation>
    </message>
</context>
<context>
    <name>PuzzlePanel</name>
    <message>
        <source>What the first tap on a square marks</source>
        <translation>Что ставит первое нажатие на клетку</translation>
    </message>
    <message>
        <source>Ship</source>
        <translation>Корабль</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Вода</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Успехи</translation>
    </message>
</context>
<context>
    <name>PuzzlePrint</name>
    <message>
        <source>Print puzzles</source>
        <translation>Печать головоломок</translation>
    </message>
    <message>
        <source>Puzzles on the page</source>
        <translation>Головоломок на странице</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Успехи</translation>
    </message>
    <message>
        <source>PRINT</source>
        <translation>ПЕЧАТЬ</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Сохранить в PDF</translation>
    </message>
</context>
<context>
    <name>PuzzleScreen</name>
    <message>
        <source>Puzzle solved</source>
        <translation>Головоломка решена</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Головоломка</translation>
    </message>
    <message>
        <source>The fleet to find</source>
        <translation>Найдите этот флот</translation>
    </message>
    <message>
        <source>This puzzle has exactly one solution.</source>
        <translation>У этой головоломки ровно одно решение.</translation>
    </message>
    <message>
        <source>Enter marks a ship and Space water. R and C fill the row and the column.</source>
        <translation>Enter ставит корабль, пробел — воду. R и C заливают ряд и столбец.</translation>
    </message>
    <message>
        <source>A square&apos;s name does not work in a puzzle. Move with the arrows.</source>
        <translation>В головоломке клетку нельзя выбрать по имени. Двигайтесь стрелками.</translation>
    </message>
    <message numerus="yes">
        <source>%n square(s) changed</source>
        <translation>
            <numerusform>Изменена %n клетка</numerusform>
            <numerusform>Изменены %n клетки</numerusform>
            <numerusform>Изменено %n клеток</numerusform>
        </translation>
    </message>
    <message>
        <source>Your first puzzle</source>
        <translation>Ваша первая головоломка</translation>
    </message>
    <message>
        <source>Puzzle of the day</source>
        <translation>Головоломка дня</translation>
    </message>
    <message>
        <source>Checking the puzzle…</source>
        <translation>Проверяем головоломку…</translation>
    </message>
    <message>
        <source>Making a puzzle…</source>
        <translation>Составляем головоломку…</translation>
    </message>
    <message>
        <source>NEXT PUZZLE</source>
        <translation>СЛЕДУЮЩАЯ</translation>
    </message>
    <message>
        <source>MORE PUZZLES</source>
        <translation>ЕЩЁ</translation>
    </message>
    <message>
        <source>SAIL ON</source>
        <translation>В ПУТЬ</translation>
    </message>
    <message>
        <source>PLAY AGAIN</source>
        <translation>ЕЩЁ РАЗ</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Пропустить</translation>
    </message>
    <message>
        <source>EDIT</source>
        <translation>ИСПРАВИТЬ</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Still to find: {ships}</source>
        <translation>Осталось найти: {ships}</translation>
    </message>
</context>
<context>
    <name>PuzzleTimes</name>
    <message>
        <source>Best times with no hint. Solved: {solved}. Daily puzzles in a row: {streak}, at best {best}.</source>
        <translation>Лучшее время без подсказок. Решено: {solved}. Головоломок дня подряд: {streak}, рекорд — {best}.</translation>
    </message>
</context>
<context>
    <name>Puzzles</name>
    <message>
        <source>Puzzles</source>
        <translation>Головоломки</translation>
    </message>
    <message>
        <source>The counts say how many ship squares each row and column holds. Logic finds the whole fleet, with no guessing.</source>
        <translation>Числа показывают, сколько палуб в каждом ряду и столбце. Весь флот находится логикой, без угадывания.</translation>
    </message>
    <message>
        <source>CONTINUE</source>
        <translation>ПРОДОЛЖИТЬ</translation>
    </message>
    <message>
        <source>Unfinished games</source>
        <translation>Незаконченные игры</translation>
    </message>
    <message>
        <source>Sea</source>
        <translation>Поле</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Сложность</translation>
    </message>
    <message>
        <source>PLAY</source>
        <translation>ИГРАТЬ</translation>
    </message>
    <message>
        <source>Today&apos;s puzzle</source>
        <translation>На сегодня</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Печать</translation>
    </message>
    <message>
        <source>Drills</source>
        <translation>Тренировка</translation>
    </message>
    <message>
        <source>Find the best shot where you once missed it</source>
        <translation>Найдите лучший выстрел там, где когда-то ошиблись</translation>
    </message>
    <message>
        <source>Sure sinkings</source>
        <translation>Верный расчёт</translation>
    </message>
    <message>
        <source>Type one in</source>
        <translation>Ввести свою</translation>
    </message>
</context>
<context>
    <name>PuzzlesCard</name>
    <message>
        <source>Your best is {time}.</source>
        <translation>Ваш рекорд — {time}.</translation>
    </message>
</context>
<context>
    <name>QAbstractFileIconProvider</name>
    <message>
        <source>Drive</source>
        <translation>Диск</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Папка</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>&amp;Look in:</source>
        <translation>&amp;Папка:</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>&amp;Тип файлов:</translation>
    </message>
</context>
<context>
    <name>Questions</name>
    <message>
        <source>Resign this battle?</source>
        <translation>Сдаться?</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Сдаться</translation>
    </message>
    <message>
        <source>Give up the saved battle?</source>
        <translation>Сдать сохранённый бой?</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Сдаться</translation>
    </message>
    <message>
        <source>Pass to {name}</source>
        <translation>{name}, ваша очередь</translation>
    </message>
    <message>
        <source>{name}, look away while the fleet is placed.</source>
        <translation>{name}, отвернитесь, пока идёт расстановка.</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
</context>
<context>
    <name>RecordsModel</name>
    <message>
        <source>Wins</source>
        <translation>Победы</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Пораж.</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Доля</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Серия</translation>
    </message>
    <message>
        <source>Best
streak</source>
        <translation>Лучшая
серия</translation>
    </message>
</context>
<context>
    <name>Results</name>
    <message>
        <source>Results</source>
        <translation>Итоги</translation>
    </message>
    <message>
        <source>Head start…</source>
        <translation>Фора…</translation>
    </message>
    <message>
        <source>Ships sunk</source>
        <translation>Потоплено</translation>
    </message>
    <message>
        <source>Shots fired</source>
        <translation>Выстрелов</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Точность</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Победы</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Пораж.</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Доля побед</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Серия</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Лучшая серия</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Сыграть ещё</translation>
    </message>
    <message>
        <source>See the seas</source>
        <translation>Поле боя</translation>
    </message>
</context>
<context>
    <name>ResultsCard</name>
    <message>
        <source>Swap sides and play</source>
        <translation>Реванш со сменой сторон</translation>
    </message>
    <message>
        <source>Accept the rematch</source>
        <translation>Принять реванш</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Реванш</translation>
    </message>
    <message>
        <source>Your record: {pairing}</source>
        <translation>Ваш счёт: {pairing}</translation>
    </message>
    <message>
        <source>{name}&apos;s record: {pairing}</source>
        <translation>Счёт игрока {name}: {pairing}</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>Can you find a better shot?</source>
        <translation>Найдёте выстрел получше?</translation>
    </message>
    <message>
        <source>Shot {number}: where would you fire?</source>
        <translation>Выстрел {number}: куда бы вы стреляли?</translation>
    </message>
    <message>
        <source>Choose a square. Nothing here is counted.</source>
        <translation>Выберите клетку. Здесь всё не в счёт.</translation>
    </message>
    <message numerus="yes">
        <source>You sank it in %n shot(s).</source>
        <translation>
            <numerusform>Вы потопили его за %n выстрел.</numerusform>
            <numerusform>Вы потопили его за %n выстрела.</numerusform>
            <numerusform>Вы потопили его за %n выстрелов.</numerusform>
        </translation>
    </message>
    <message>
        <source>This one cost the most.</source>
        <translation>Этот обошёлся дороже всех.</translation>
    </message>
    <message>
        <source>These two cost the most.</source>
        <translation>Эти два обошлись дороже всех.</translation>
    </message>
    <message>
        <source>These three cost the most.</source>
        <translation>Эти три обошлись дороже всех.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Начало</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Конец</translation>
    </message>
    <message>
        <source>Shot {number}</source>
        <translation>Выстрел {number}</translation>
    </message>
    <message>
        <source>The whole fleet</source>
        <translation>Весь флот</translation>
    </message>
    <message>
        <source>How the fleets were hidden</source>
        <translation>Как были спрятаны флоты</translation>
    </message>
    <message>
        <source>How you hid</source>
        <translation>Ваша расстановка</translation>
    </message>
    <message>
        <source>Shot {number}: you left a wounded ship.</source>
        <translation>Выстрел {number}: вы бросили раненый корабль.</translation>
    </message>
    <message>
        <source>Shot {number}: no ship could lie on {square}.</source>
        <translation>Выстрел {number}: на {square} не могло быть корабля.</translation>
    </message>
    <message>
        <source>Shot {number}: a far likelier square lay beside {square}.</source>
        <translation>Выстрел {number}: рядом с {square} шанс был намного выше.</translation>
    </message>
    <message>
        <source>Shot {number}: likelier squares than {square} were open.</source>
        <translation>Выстрел {number}: были клетки вероятнее, чем {square}.</translation>
    </message>
    <message>
        <source>Shots lost is how much sooner better aim would have sunk the fleet, on average. Luck counts the hits above or below what the odds promised.</source>
        <translation>Потери показывают, на сколько выстрелов раньше в среднем потопил бы флот лучший прицел. Удача — это попадания сверх обещанных шансами или ниже их.</translation>
    </message>
    <message>
        <source>{aim}. A weapon&apos;s turn loses no shots.</source>
        <translation>{aim}. Ход оружием не теряет выстрелов.</translation>
    </message>
    <message numerus="yes">
        <source>It also remembered %n earlier game(s).</source>
        <translation>
            <numerusform>Он также помнил %n прошлую партию.</numerusform>
            <numerusform>Он также помнил %n прошлые партии.</numerusform>
            <numerusform>Он также помнил %n прошлых партий.</numerusform>
        </translation>
    </message>
    <message>
        <source>In the game you chose {square}, with {chance}.</source>
        <translation>В партии вы выбрали {square} с шансом {chance}.</translation>
    </message>
    <message>
        <source>Your try</source>
        <translation>Ваша попытка</translation>
    </message>
    <message>
        <source>This shot cannot be judged.</source>
        <translation>Этот выстрел не удалось оценить.</translation>
    </message>
    <message>
        <source>Against a random fleet it would be as good, so it costs nothing.</source>
        <translation>Против случайного флота он был бы не хуже, так что потери нет.</translation>
    </message>
    <message>
        <source>That cost a whole shot.</source>
        <translation>Потерян целый выстрел.</translation>
    </message>
    <message>
        <source>That cost about {share} of a shot.</source>
        <translation>Потеряно около {share} выстрела.</translation>
    </message>
    <message>
        <source>{square} had {chance}, as good as the coach&apos;s choice.</source>
        <translation>Шанс на {square} — {chance}, не хуже, чем у выбора тренера.</translation>
    </message>
    <message>
        <source>{best} had {best_chance}. The shot at {square} had {chance}.</source>
        <translation>Шанс на {best} — {best_chance}, у выстрела по {square} — {chance}.</translation>
    </message>
    <message>
        <source>{square} beside it had {chance}.</source>
        <translation>Рядом, на {square}, — {chance}.</translation>
    </message>
    <message>
        <source>{square} had {chance}, but the ringed shot adds more to this salvo.</source>
        <translation>У {square} было {chance}, но выстрел в кольцо больше добавляет к этому залпу.</translation>
    </message>
    <message>
        <source>{square} had {chance}, but the ring stays by the hit, to finish that ship.</source>
        <translation>На {square} — {chance}, но обведена клетка у попадания: корабль нужно добить.</translation>
    </message>
    <message>
        <source>{square} had {chance}, but the ringed shot tends to save more shots later.</source>
        <translation>На {square} — {chance}, но ход в обведённую клетку обычно экономит выстрелы.</translation>
    </message>
    <message>
        <source>This fleet cannot be judged.</source>
        <translation>Эту расстановку не удалось оценить.</translation>
    </message>
    <message>
        <source>About as well as at random.</source>
        <translation>Примерно как случайная.</translation>
    </message>
    <message>
        <source>Better than at random.</source>
        <translation>Лучше случайной.</translation>
    </message>
    <message>
        <source>Worse than at random.</source>
        <translation>Хуже случайной.</translation>
    </message>
    <message>
        <source>This fleet costs a careful shooter {cost} misses, a random one {usual}.</source>
        <translation>Умелому стрелку она стоит {cost} промаха, а случайная — {usual}.</translation>
    </message>
    <message>
        <source>This fleet costs a careful shooter {cost} shots, a random one {usual}.</source>
        <translation>Умелому стрелку она стоит {cost} выстрела, а случайная — {usual}.</translation>
    </message>
    <message>
        <source>No ship gave itself away.</source>
        <translation>Ни один корабль себя не выдал.</translation>
    </message>
    <message>
        <source>The {ship} on {place} gave itself away.</source>
        <translation>Проще всего найти: {ship}, {place}.</translation>
    </message>
</context>
<context>
    <name>ReviewPanel</name>
    <message>
        <source>All your shots</source>
        <translation>Все ваши выстрелы</translation>
    </message>
    <message>
        <source>All the shots</source>
        <translation>Все выстрелы</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Показать ответ</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Попробовать</translation>
    </message>
    <message>
        <source>To the start</source>
        <translation>В начало</translation>
    </message>
    <message>
        <source>Hiding</source>
        <translation>Расстановки</translation>
    </message>
    <message>
        <source>First mistake</source>
        <translation>К ошибкам</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Дальше</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Тренер</translation>
    </message>
    <message>
        <source>Shots lost</source>
        <translation>Потери</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Удача</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Содержание</translation>
    </message>
    <message>
        <source>Show the fleets</source>
        <translation>Показать флоты</translation>
    </message>
</context>
<context>
    <name>ReviewScreen</name>
    <message>
        <source>Review</source>
        <translation>Разбор</translation>
    </message>
    <message>
        <source>Previous shot</source>
        <translation>Предыдущий выстрел</translation>
    </message>
    <message>
        <source>Next shot</source>
        <translation>Следующий выстрел</translation>
    </message>
    <message>
        <source>{square} is not open</source>
        <translation>Клетка {square} уже закрыта</translation>
    </message>
</context>
<context>
    <name>RuleSetsCard</name>
    <message>
        <source>More rules</source>
        <translation>Ещё правила</translation>
    </message>
    <message>
        <source>Make your own</source>
        <translation>Создать свои</translation>
    </message>
</context>
<context>
    <name>RulesEditor</name>
    <message>
        <source>House rules</source>
        <translation>Свои правила</translation>
    </message>
    <message>
        <source>Sea</source>
        <translation>Поле</translation>
    </message>
    <message>
        <source>Sample layout</source>
        <translation>Пример расстановки</translation>
    </message>
    <message>
        <source>Squares along the sea&apos;s side</source>
        <translation>Клеток в стороне поля</translation>
    </message>
    <message>
        <source>Ships may touch</source>
        <translation>Корабли могут касаться</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Ход</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Название</translation>
    </message>
    <message>
        <source>To keep these rules</source>
        <translation>Чтобы сохранить</translation>
    </message>
    <message>
        <source>As text</source>
        <translation>Текстом</translation>
    </message>
    <message>
        <source>Type or paste rules</source>
        <translation>Введите или вставьте</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Land…</source>
        <translation>Суша…</translation>
    </message>
</context>
<context>
    <name>RulesEditorCard</name>
    <message numerus="yes">
        <source>{ship}, %n square(s)</source>
        <translation>
            <numerusform>{ship}, %n клетка</numerusform>
            <numerusform>{ship}, %n клетки</numerusform>
            <numerusform>{ship}, %n клеток</numerusform>
        </translation>
    </message>
    <message>
        <source>One shot</source>
        <translation>Один
выстрел</translation>
    </message>
    <message>
        <source>Again after
a hit</source>
        <translation>Попал —
ещё раз</translation>
    </message>
    <message>
        <source>Salvo</source>
        <translation>Залп</translation>
    </message>
    <message>
        <source>Arsenal</source>
        <translation>Арсенал</translation>
    </message>
    <message>
        <source>Ships may
touch</source>
        <translation>Можно
касаться</translation>
    </message>
    <message>
        <source>These are the rules of “{name}”. Change something to make your own.</source>
        <translation>Это правила «{name}». Измените что-нибудь, и получатся свои.</translation>
    </message>
    <message>
        <source>The fleet covers {share} of the sea.</source>
        <translation>Флот занимает {share} поля.</translation>
    </message>
    <message numerus="yes">
        <source>Fleet: %n ship(s)</source>
        <translation>
            <numerusform>Флот: %n корабль</numerusform>
            <numerusform>Флот: %n корабля</numerusform>
            <numerusform>Флот: %n кораблей</numerusform>
        </translation>
    </message>
    <message>
        <source>KEEP</source>
        <translation>СОХРАНИТЬ</translation>
    </message>
    <message>
        <source>CHOOSE</source>
        <translation>ВЫБРАТЬ</translation>
    </message>
    <message>
        <source>Other rules are called “{name}” already.</source>
        <translation>Название «{name}» уже занято другими правилами.</translation>
    </message>
</context>
<context>
    <name>Salvo</name>
    <message>
        <source>{square} is taken back</source>
        <translation>{square}: метка снята</translation>
    </message>
    <message>
        <source>{square} is shot {number}</source>
        <translation>{square}: выстрел {number}</translation>
    </message>
    <message>
        <source>Every shot is marked. Take one back, or press FIRE</source>
        <translation>Все цели отмечены. Снимите метку или нажмите ОГОНЬ</translation>
    </message>
    <message>
        <source>Salvo {number}</source>
        <translation>Залп {number}</translation>
    </message>
    <message>
        <source>Press FIRE, or take a mark back</source>
        <translation>Нажмите ОГОНЬ или снимите метку</translation>
    </message>
    <message numerus="yes">
        <source>Mark %n square(s), then press FIRE</source>
        <translation>
            <numerusform>Отметьте %n клетку и нажмите ОГОНЬ</numerusform>
            <numerusform>Отметьте %n клетки и нажмите ОГОНЬ</numerusform>
            <numerusform>Отметьте %n клеток и нажмите ОГОНЬ</numerusform>
        </translation>
    </message>
    <message>
        <source>Arrows or a square&apos;s name aim, Enter marks or takes back, Ctrl+Enter fires</source>
        <translation>Стрелки или имя клетки наводят, Enter ставит или снимает метку, Ctrl+Enter даёт залп</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>пропущен</translation>
    </message>
    <message>
        <source>Ctrl+Enter fires</source>
        <translation>Ctrl+Enter даёт залп</translation>
    </message>
    <message numerus="yes">
        <source>%n shot(s) left to mark</source>
        <translation>
            <numerusform>Осталось отметить %n клетку</numerusform>
            <numerusform>Осталось отметить %n клетки</numerusform>
            <numerusform>Осталось отметить %n клеток</numerusform>
        </translation>
    </message>
    <message>
        <source>{name}: {hits} of {shots} hit</source>
        <translation>{name}: в цель {hits} из {shots}</translation>
    </message>
</context>
<context>
    <name>SavedGames</name>
    <message>
        <source>placing the fleet</source>
        <translation>расстановка флота</translation>
    </message>
    <message numerus="yes">
        <source>%n shot(s) fired</source>
        <translation>
            <numerusform>сделан %n выстрел</numerusform>
            <numerusform>сделано %n выстрела</numerusform>
            <numerusform>сделано %n выстрелов</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SeaModel</name>
    <message>
        <source>marked for shot {number}</source>
        <translation>цель выстрела {number}</translation>
    </message>
    <message>
        <source>pencilled as water</source>
        <translation>помечено как вода</translation>
    </message>
    <message>
        <source>next to a hit</source>
        <translation>рядом с попаданием</translation>
    </message>
    <message>
        <source>too close to a ship</source>
        <translation>вплотную к кораблю</translation>
    </message>
    <message>
        <source>in the sonar&apos;s box, with {count}</source>
        <translation>в рамке сонара, где {count}</translation>
    </message>
</context>
<context>
    <name>SeaScreen</name>
    <message>
        <source>{square} is known to be clear</source>
        <translation>{square}: там заведомо пусто</translation>
    </message>
    <message>
        <source>{square} is land</source>
        <translation>{square} — суша</translation>
    </message>
    <message>
        <source>{square} has been fired at already</source>
        <translation>{square}: туда уже стреляли</translation>
    </message>
</context>
<context>
    <name>Setup</name>
    <message>
        <source>Copied. Send it to your friend, who types it under JOIN.</source>
        <translation>Код скопирован. Отправьте его другу: пусть нажмёт ПОДКЛЮЧИТЬСЯ и введёт его.</translation>
    </message>
    <message>
        <source>Tell it to your friend, who types it under JOIN. It works once.</source>
        <translation>Сообщите его другу: пусть нажмёт ПОДКЛЮЧИТЬСЯ и введёт код. Он одноразовый.</translation>
    </message>
    <message>
        <source>Over the internet</source>
        <translation>Через интернет</translation>
    </message>
    <message>
        <source>Invite code</source>
        <translation>Код приглашения</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Копировать</translation>
    </message>
    <message>
        <source>Your friend presses JOIN, then “On this network”, and types the code.</source>
        <translation>Пусть друг нажмёт ПОДКЛЮЧИТЬСЯ, затем «В локальной сети» и введёт код.</translation>
    </message>
    <message>
        <source>This computer is on no network.</source>
        <translation>Компьютер не подключён к сети.</translation>
    </message>
    <message>
        <source>Your friend is looking at the rules.</source>
        <translation>Друг читает правила.</translation>
    </message>
    <message>
        <source>Waiting for your friend</source>
        <translation>Ждём друга</translation>
    </message>
    <message>
        <source>Join a friend</source>
        <translation>Подключиться к другу</translation>
    </message>
    <message>
        <source>Type the code that your friend sees after INVITE.</source>
        <translation>Введите код, который друг получил, нажав ПРИГЛАСИТЬ.</translation>
    </message>
    <message>
        <source>JOIN</source>
        <translation>ПОДКЛЮЧИТЬСЯ</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Код</translation>
    </message>
    <message>
        <source>Several invitations have this number. Choose your friend&apos;s.</source>
        <translation>С таким числом несколько приглашений. Выберите нужное.</translation>
    </message>
    <message>
        <source>That code continues a game which is not saved here for this player.</source>
        <translation>Этот код продолжает партию, которой у этого игрока здесь нет.</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Код скопирован.</translation>
    </message>
    <message>
        <source>Someone tried the code and went away, so it is used up. Try with a new one.</source>
        <translation>Кто-то ввёл код и пропал, так что код израсходован. Попробуйте с новым.</translation>
    </message>
    <message>
        <source>The relay is out of reach, so the code does not work for now. Reconnecting…</source>
        <translation>Нет связи с сервером, поэтому код пока не работает. Подключаемся снова…</translation>
    </message>
    <message>
        <source>The earlier code ran out while this computer was offline. Tell your friend this new one.</source>
        <translation>Пока не было связи, прежний код истёк. Сообщите другу этот, новый.</translation>
    </message>
    <message>
        <source>Not in their list? They add this address:</source>
        <translation>Вас нет в списке? После кода нужен адрес:</translation>
    </message>
    <message>
        <source>On this network</source>
        <translation>В локальной сети</translation>
    </message>
    <message>
        <source>No invitation on this network has the number {number}. If your friend is waiting, type their address after the code.</source>
        <translation>В этой сети нет приглашения с числом {number}. Если друг ждёт, введите после кода его адрес.</translation>
    </message>
    <message>
        <source>Still calling your friend… If either computer asks for permission, allow it.</source>
        <translation>Всё ещё вызываем друга… Если один из компьютеров спросит разрешения, дайте его.</translation>
    </message>
    <message>
        <source>Connecting</source>
        <translation>Соединение</translation>
    </message>
    <message>
        <source>Looking for your friend…</source>
        <translation>Ищем вашего друга…</translation>
    </message>
    <message>
        <source>{name} invites you.</source>
        <translation>{name} приглашает вас.</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Отклонить</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>Приглашение</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Принять</translation>
    </message>
    <message>
        <source>Your friend&apos;s rules cannot be played: {cause}.</source>
        <translation>По правилам друга играть нельзя: {cause}.</translation>
    </message>
    <message>
        <source>Calling the relay…</source>
        <translation>Соединяемся с сервером…</translation>
    </message>
    <message>
        <source>Try once more</source>
        <translation>Попробовать ещё раз</translation>
    </message>
    <message>
        <source>A friend on the same Wi-Fi can play with no internet.</source>
        <translation>С другом в одной сети Wi-Fi можно играть без интернета.</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Нет соединения</translation>
    </message>
    <message>
        <source>You can also swap, so that you invite your friend, or play over the internet.</source>
        <translation>Можно также поменяться ролями и пригласить друга самим или сыграть через интернет.</translation>
    </message>
</context>
<context>
    <name>SharingCommands</name>
    <message>
        <source>there is no such file</source>
        <translation>такого файла нет</translation>
    </message>
    <message>
        <source>it is not a file</source>
        <translation>это не файл</translation>
    </message>
    <message>
        <source>the file cannot be read ({detail})</source>
        <translation>файл не читается ({detail})</translation>
    </message>
    <message>
        <source>The record is saved as {name}.</source>
        <translation>Запись сохранена в файле {name}.</translation>
    </message>
    <message>
        <source>The puzzle is saved as {name}.</source>
        <translation>Головоломка сохранена в файл {name}.</translation>
    </message>
    <message>
        <source>The record was not saved: {cause}.</source>
        <translation>Запись не сохранена: {cause}.</translation>
    </message>
    <message>
        <source>The puzzle was not saved: {cause}.</source>
        <translation>Головоломка не сохранена: {cause}.</translation>
    </message>
    <message>
        <source>the file&apos;s encoding is not UTF-8; save it again as UTF-8</source>
        <translation>кодировка файла — не UTF-8; сохраните его заново в UTF-8</translation>
    </message>
    <message>
        <source>The record is copied.</source>
        <translation>Запись скопирована.</translation>
    </message>
    <message>
        <source>The puzzle is copied.</source>
        <translation>Головоломка скопирована.</translation>
    </message>
    <message>
        <source>Text files (*.txt);;All files (*)</source>
        <translation>Текстовые файлы (*.txt);;Все файлы (*)</translation>
    </message>
    <message>
        <source>Record or puzzle</source>
        <translation>Запись или головоломка</translation>
    </message>
    <message>
        <source>Only a game&apos;s record, a puzzle&apos;s text, a puzz.link address or a Boats game ID can be opened.</source>
        <translation>Открыть можно запись партии, текст головоломки, адрес puzz.link или код игры Boats.</translation>
    </message>
    <message>
        <source>The puzzle cannot be opened: {cause}.</source>
        <translation>Не удалось открыть головоломку: {cause}.</translation>
    </message>
    <message>
        <source>The record cannot be opened: {cause}.</source>
        <translation>Не удаётся открыть запись: {cause}.</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Find the fleet. The numbers count the ship squares in each line, and ships never touch, even at a corner.</source>
        <translation>Найдите флот. Числа показывают, сколько палуб в каждой линии. Корабли не касаются даже углами.</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Решения</translation>
    </message>
</context>
<context>
    <name>ShipStepper</name>
    <message>
        <source>{length} sq.</source>
        <translation>{length} кл.</translation>
    </message>
</context>
<context>
    <name>SinkingNotice</name>
    <message>
        <source>Sunk: {ships}</source>
        <translation>Потери врага: {ships}</translation>
    </message>
    <message>
        <source>Lost at sea: {ships}</source>
        <translation>Ваши потери: {ships}</translation>
    </message>
</context>
<context>
    <name>Step</name>
    <message>
        <source>{line} has no ships, so it is all water.</source>
        <translation>{line} без кораблей: в нём только вода.</translation>
    </message>
    <message>
        <source>{line} has all its ship squares, so the rest is water.</source>
        <translation>{line} уже набрал своё число, остальное — вода.</translation>
    </message>
    <message>
        <source>{line} needs every square that is left to reach its count.</source>
        <translation>{line} наберёт своё число, только если занять все свободные клетки.</translation>
    </message>
    <message>
        <source>{square} is a whole Boat, so there is water all round it.</source>
        <translation>На {square} целый катер, значит, вокруг него вода.</translation>
    </message>
    <message>
        <source>{square} is the end of a ship: it goes on from the flat side, with water on the others.</source>
        <translation>На {square} конец корабля: он продолжается с плоской стороны, а с остальных — вода.</translation>
    </message>
    <message>
        <source>{square} is the middle of a ship, which has only one way to lie.</source>
        <translation>На {square} середина корабля, и стоять он может только в одном направлении.</translation>
    </message>
    <message>
        <source>Ships never touch, even at a corner, so there is water round the one on {square}.</source>
        <translation>Корабли не касаются даже углами, поэтому возле корабля на {square} вода.</translation>
    </message>
    <message>
        <source>No longer ship is missing, so the {ship} on {square} ends here.</source>
        <translation>Кораблей длиннее не осталось, поэтому {ship} на {square} здесь кончается.</translation>
    </message>
    <message>
        <source>Whichever missing ship lies on {square}, it has to reach this far.</source>
        <translation>Какой бы из оставшихся кораблей ни стоял на {square}, он дойдёт досюда.</translation>
    </message>
    <message>
        <source>Whichever missing ship lies on {square}, it has water here.</source>
        <translation>Какой бы из оставшихся кораблей ни стоял на {square}, здесь будет вода.</translation>
    </message>
    <message>
        <source>This is the only room left for the {ship}.</source>
        <translation>{ship} помещается только здесь.</translation>
    </message>
    <message>
        <source>There is only just room for each {ship} that is missing.</source>
        <translation>Каждый оставшийся {ship} поместится, только если занять эти места.</translation>
    </message>
    <message>
        <source>However you fit in each missing {ship}, a ship lies here.</source>
        <translation>Как ни ставь каждый оставшийся {ship}, здесь окажется корабль.</translation>
    </message>
    <message>
        <source>However you fit in each missing {ship}, this lies beside one, so it is water.</source>
        <translation>Как ни ставь каждый оставшийся {ship}, это место окажется рядом с ним: здесь вода.</translation>
    </message>
    <message>
        <source>None of the missing ships fits here, so it is water.</source>
        <translation>Ни один из оставшихся кораблей сюда не встанет: здесь вода.</translation>
    </message>
    <message>
        <source>If a ship lay on {square}, {failure}. So it is water.</source>
        <translation>Будь на {square} корабль, {failure}. Значит, там вода.</translation>
    </message>
    <message>
        <source>If {square} were water, {failure}. So a ship lies there.</source>
        <translation>Будь на {square} вода, {failure}. Значит, там корабль.</translation>
    </message>
    <message>
        <source>So a ship lies on {square}.</source>
        <translation>Значит, на {square} корабль.</translation>
    </message>
    <message>
        <source>So {square} is water.</source>
        <translation>Значит, на {square} вода.</translation>
    </message>
    <message>
        <source>So it lies along {place}.</source>
        <translation>Значит, он занимает {place}.</translation>
    </message>
    <message>
        <source>Every place that is left puts a ship on {square}.</source>
        <translation>При любом из оставшихся мест на {square} корабль.</translation>
    </message>
    <message>
        <source>Every place that is left makes {square} water.</source>
        <translation>При любом из оставшихся мест на {square} вода.</translation>
    </message>
    <message>
        <source>Suppose that a ship lies on {square}.</source>
        <translation>Допустим, на {square} корабль.</translation>
    </message>
    <message>
        <source>Suppose that {square} is water.</source>
        <translation>Допустим, на {square} вода.</translation>
    </message>
    <message>
        <source>Suppose that the {ship} lies along {place}.</source>
        <translation>Допустим, {ship} занимает {place}.</translation>
    </message>
    <message>
        <source>Suppose that the next {ship} lies along {place}.</source>
        <translation>Допустим, следующий {ship} занимает {place}.</translation>
    </message>
    <message>
        <source>But then {failure}.</source>
        <translation>Но тогда {failure}.</translation>
    </message>
    <message>
        <source>There is no short reason: every other choice fails in the end, so a {ship} lies here.</source>
        <translation>Короткого объяснения нет: любой другой выбор заводит в тупик, поэтому здесь стоит {ship}.</translation>
    </message>
    <message>
        <source>{line} would have too many ship squares</source>
        <translation>{line} превысил бы своё число</translation>
    </message>
    <message>
        <source>{line} could not reach its count</source>
        <translation>{line} не набрал бы своё число</translation>
    </message>
    <message>
        <source>two ships would touch</source>
        <translation>два корабля коснулись бы друг друга</translation>
    </message>
    <message>
        <source>the ship on {square} could not have its given shape</source>
        <translation>корабль на {square} не совпал бы с условием</translation>
    </message>
    <message>
        <source>the ship on {square} would be longer than any that is missing</source>
        <translation>корабль на {square} вышел бы длиннее всех оставшихся</translation>
    </message>
    <message>
        <source>the ship on {square} would be one too many of its length</source>
        <translation>корабль такой длины на {square} оказался бы лишним</translation>
    </message>
    <message>
        <source>there would be no room for a missing {ship}</source>
        <translation>оставшийся {ship} было бы некуда поставить</translation>
    </message>
    <message>
        <source>no missing ship could lie on {square}</source>
        <translation>на {square} не встал бы ни один из оставшихся кораблей</translation>
    </message>
    <message>
        <source>The {ship} fits only in {where}.</source>
        <translation>{ship} помещается только в {where}.</translation>
    </message>
    <message>
        <source>The next {ship} fits only in {where}.</source>
        <translation>Следующий {ship} помещается только в {where}.</translation>
    </message>
    <message>
        <source>If it lay along {where}, {failure}.</source>
        <translation>Займи он {where}, {failure}.</translation>
    </message>
    <message>
        <source>Along {where} it would break a rule too.</source>
        <translation>Займи он {where}, правила тоже нарушились бы.</translation>
    </message>
    <message>
        <source>{others} or {last}</source>
        <translation>{others} или {last}</translation>
    </message>
    <message>
        <source>row {name}</source>
        <translation>ряд {name}</translation>
    </message>
    <message>
        <source>column {name}</source>
        <translation>столбец {name}</translation>
    </message>
</context>
<context>
    <name>Stepper</name>
    <message>
        <source>{name}: fewer</source>
        <translation>{name}: меньше</translation>
    </message>
    <message>
        <source>{name}: more</source>
        <translation>{name}: больше</translation>
    </message>
</context>
<context>
    <name>Stops</name>
    <message>
        <source>Coral red</source>
        <translation>Коралловый</translation>
    </message>
    <message>
        <source>Palm green</source>
        <translation>Пальмовый</translation>
    </message>
    <message>
        <source>Storm violet</source>
        <translation>Грозовой</translation>
    </message>
    <message>
        <source>Deep sea</source>
        <translation>Глубоководный</translation>
    </message>
    <message>
        <source>Admiral&apos;s gold</source>
        <translation>Адмиральское золото</translation>
    </message>
    <message>
        <source>Pip&apos;s Cove</source>
        <translation>Бухта Пипа</translation>
    </message>
    <message>
        <source>Marco&apos;s Isles</source>
        <translation>Острова Марко</translation>
    </message>
    <message>
        <source>Imani&apos;s Strait</source>
        <translation>Пролив Имани</translation>
    </message>
    <message>
        <source>Wanda&apos;s Whirlpool</source>
        <translation>Водоворот Ванды</translation>
    </message>
    <message>
        <source>Barnaby&apos;s North</source>
        <translation>Север Барнаби</translation>
    </message>
    <message>
        <source>First shot</source>
        <translation>Первый выстрел</translation>
    </message>
    <message>
        <source>Tap a square to fire. Find the ship!</source>
        <translation>Нажмите на клетку, чтобы выстрелить. Найдите корабль!</translation>
    </message>
    <message>
        <source>Finish it</source>
        <translation>Добить</translation>
    </message>
    <message>
        <source>A ship is hit! Fire next to the flame.</source>
        <translation>Корабль подбит! Стреляйте рядом с огнём.</translation>
    </message>
    <message>
        <source>Clear water</source>
        <translation>Чистая вода</translation>
    </message>
    <message>
        <source>Ships never touch. Water round a wreck is clear.</source>
        <translation>Корабли не касаются. Вокруг потопленного — только вода.</translation>
    </message>
    <message>
        <source>Cornered</source>
        <translation>В ловушке</translation>
    </message>
    <message>
        <source>Where could the ship fit? Think, then fire.</source>
        <translation>Где поместится корабль? Подумайте и стреляйте.</translation>
    </message>
    <message>
        <source>Counting ships</source>
        <translation>Счёт кораблей</translation>
    </message>
    <message>
        <source>Each number counts the ship squares in its line.</source>
        <translation>Число — это сколько палуб в его линии.</translation>
    </message>
    <message>
        <source>Duel with Pip</source>
        <translation>Дуэль с Пипом</translation>
    </message>
    <message>
        <source>Drag your ships onto the sea. Then sink Pip&apos;s!</source>
        <translation>Перетащите свои корабли на море. Потом потопите флот Пипа!</translation>
    </message>
    <message>
        <source>Stripes</source>
        <translation>Полосы</translation>
    </message>
    <message>
        <source>These ships are long. Fire at every fourth square.</source>
        <translation>Эти корабли длинные. Стреляйте в каждую четвёртую клетку.</translation>
    </message>
    <message>
        <source>Narrow gaps</source>
        <translation>Узкие протоки</translation>
    </message>
    <message>
        <source>Skip the gaps that are too small for a ship.</source>
        <translation>Пропускайте места, где корабль не поместится.</translation>
    </message>
    <message>
        <source>Two ways to lie</source>
        <translation>Вдоль или поперёк</translation>
    </message>
    <message>
        <source>Pick the shot that tells you most.</source>
        <translation>Выберите выстрел, который расскажет больше всего.</translation>
    </message>
    <message>
        <source>Checkerboard</source>
        <translation>Шахматная доска</translation>
    </message>
    <message>
        <source>Short ships cannot slip through a checkerboard.</source>
        <translation>Короткий корабль не проскользнёт сквозь шахматный узор.</translation>
    </message>
    <message>
        <source>The reef chart</source>
        <translation>Карта рифов</translation>
    </message>
    <message>
        <source>Fill full lines with water first.</source>
        <translation>Сначала заливайте водой заполненные линии.</translation>
    </message>
    <message>
        <source>Duel with Marco</source>
        <translation>Дуэль с Марко</translation>
    </message>
    <message>
        <source>Hide among the isles. A hit earns another shot.</source>
        <translation>Прячьтесь среди островов. Попали — стреляйте ещё.</translation>
    </message>
    <message>
        <source>Three guns</source>
        <translation>Три пушки</translation>
    </message>
    <message>
        <source>Mark three squares, then fire them together.</source>
        <translation>Отметьте три клетки и стреляйте залпом.</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Борт о борт</translation>
    </message>
    <message>
        <source>Here ships may touch. A line of hits may be two ships.</source>
        <translation>Здесь корабли касаются. Ряд попаданий может быть двумя кораблями.</translation>
    </message>
    <message>
        <source>The last shells</source>
        <translation>Последние снаряды</translation>
    </message>
    <message>
        <source>Most first shots lose here. Plan ahead.</source>
        <translation>Здесь почти любой первый выстрел проигрывает. Думайте наперёд.</translation>
    </message>
    <message>
        <source>Full salvo</source>
        <translation>Полный залп</translation>
    </message>
    <message>
        <source>Spread a salvo to search. Bunch it to finish.</source>
        <translation>Для поиска рассыпайте залп, для добивания — собирайте.</translation>
    </message>
    <message>
        <source>The fort&apos;s cipher</source>
        <translation>Шифр форта</translation>
    </message>
    <message>
        <source>Ask where the longest ship can lie.</source>
        <translation>Подумайте, где может стоять самый длинный корабль.</translation>
    </message>
    <message>
        <source>Duel with Imani</source>
        <translation>Дуэль с Имани</translation>
    </message>
    <message>
        <source>Every ship that you lose costs you a shot.</source>
        <translation>Каждый потерянный корабль отнимает выстрел.</translation>
    </message>
    <message>
        <source>Ping!</source>
        <translation>Пинг!</translation>
    </message>
    <message>
        <source>Misses earn kegs. Kegs buy sonar and depth charges.</source>
        <translation>Промахи дают бочонки. Они нужны для сонара и бомб.</translation>
    </message>
    <message>
        <source>Torpedo run</source>
        <translation>Торпедная атака</translation>
    </message>
    <message>
        <source>Send the torpedo down a long, open lane.</source>
        <translation>Пускайте торпеду по длинной открытой воде.</translation>
    </message>
    <message>
        <source>An experiment</source>
        <translation>Эксперимент</translation>
    </message>
    <message>
        <source>Find the plan that works wherever the ships lie.</source>
        <translation>Найдите план, который сработает при любой расстановке.</translation>
    </message>
    <message>
        <source>The big guns</source>
        <translation>Главный калибр</translation>
    </message>
    <message>
        <source>Save the air strike and the broadside for open water.</source>
        <translation>Берегите авиаудар и бортовой залп для открытой воды.</translation>
    </message>
    <message>
        <source>The equation</source>
        <translation>Уравнение</translation>
    </message>
    <message>
        <source>A line may have room for only one ship.</source>
        <translation>В линии может хватить места лишь на один корабль.</translation>
    </message>
    <message>
        <source>Duel with Wanda</source>
        <translation>Дуэль с Вандой</translation>
    </message>
    <message>
        <source>Is your ship hit? Use its weapon before it sinks.</source>
        <translation>Ваш корабль подбит? Используйте его оружие, пока он на плаву.</translation>
    </message>
    <message>
        <source>Ice floes</source>
        <translation>Льдины</translation>
    </message>
    <message>
        <source>Few shells, and many corners to hide in.</source>
        <translation>Снарядов мало, а укромных углов много.</translation>
    </message>
    <message>
        <source>The old fox</source>
        <translation>Старый лис</translation>
    </message>
    <message>
        <source>Win twice. Barnaby remembers where you hid before.</source>
        <translation>Победите дважды. Барнаби помнит, где вы прятались.</translation>
    </message>
    <message>
        <source>Thin ice</source>
        <translation>Тонкий лёд</translation>
    </message>
    <message>
        <source>Only one or two first shots win.</source>
        <translation>Выигрывают лишь один-два первых выстрела.</translation>
    </message>
    <message>
        <source>All hands</source>
        <translation>Свистать всех наверх</translation>
    </message>
    <message>
        <source>All five weapons. Make every keg count.</source>
        <translation>Все пять видов оружия. Не тратьте бочонки зря.</translation>
    </message>
    <message>
        <source>Northern lights</source>
        <translation>Северное сияние</translation>
    </message>
    <message>
        <source>Try a square in your head, and see what follows.</source>
        <translation>Предположите, что в клетке, и проверьте, что из этого выйдет.</translation>
    </message>
    <message>
        <source>The last duel</source>
        <translation>Последняя дуэль</translation>
    </message>
    <message>
        <source>Everything you have learned, against the Admiral.</source>
        <translation>Всё, чему вы научились, — против Адмирала.</translation>
    </message>
</context>
<context>
    <name>Surroundings</name>
    <message>
        <source>Text size and helping hand</source>
        <translation>Размер текста и рука помощи</translation>
    </message>
    <message>
        <source>Player: {name}</source>
        <translation>Игрок: {name}</translation>
    </message>
    <message>
        <source>Two to play</source>
        <translation>Два задания</translation>
    </message>
    <message>
        <source>Puzzle to do</source>
        <translation>Задача</translation>
    </message>
    <message>
        <source>Challenge to do</source>
        <translation>Задание</translation>
    </message>
    <message>
        <source>All done</source>
        <translation>Всё сделано</translation>
    </message>
    <message numerus="yes">
        <source>%n solved</source>
        <translation>
            <numerusform>Решена %n</numerusform>
            <numerusform>Решено %n</numerusform>
            <numerusform>Решено %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Try one</source>
        <translation>Попробуйте</translation>
    </message>
    <message numerus="yes">
        <source>%n here</source>
        <translation>
            <numerusform>%n рядом</numerusform>
            <numerusform>%n рядом</numerusform>
            <numerusform>%n рядом</numerusform>
        </translation>
    </message>
    <message>
        <source>Here or online</source>
        <translation>Тут и в сети</translation>
    </message>
    <message numerus="yes">
        <source>%n medal(s)</source>
        <translation>
            <numerusform>%n медаль</numerusform>
            <numerusform>%n медали</numerusform>
            <numerusform>%n медалей</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n to win</source>
        <translation>
            <numerusform>Впереди %n</numerusform>
            <numerusform>Впереди %n</numerusform>
            <numerusform>Впереди %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n звезда</numerusform>
            <numerusform>%n звезды</numerusform>
            <numerusform>%n звёзд</numerusform>
        </translation>
    </message>
    <message>
        <source>Set sail</source>
        <translation>В путь!</translation>
    </message>
    <message>
        <source>Voyage</source>
        <translation>Плавание</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Сегодня</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Задачи</translation>
    </message>
    <message>
        <source>Friends</source>
        <translation>Друзья</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Успехи</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n день подряд</numerusform>
            <numerusform>%n дня подряд</numerusform>
            <numerusform>%n дней подряд</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ThisGame</name>
    <message>
        <source>**A sea of {size} × {size} squares**, from {first} to {last}.</source>
        <translation>**Поле {size} × {size} клеток**, от {first} до {last}.</translation>
    </message>
    <message>
        <source>**Ships may touch.** The water round a sunk ship stays unmarked.</source>
        <translation>**Корабли могут стоять вплотную.** Клетки вокруг убитого корабля не отмечаются.</translation>
    </message>
    <message>
        <source>**Ships never touch**, not even at a corner. The water round a sunk ship is marked.</source>
        <translation>**Корабли не касаются друг друга**, даже углами. Клетки вокруг убитого корабля отмечаются как пустые.</translation>
    </message>
    <message>
        <source>**One shot a turn**, hit or miss.</source>
        <translation>**Один выстрел за ход**, даже при попадании.</translation>
    </message>
    <message>
        <source>**Hit or sink a ship and you fire again.** A miss passes the turn.</source>
        <translation>**Ранили или убили — стреляйте ещё.** После промаха ход переходит.</translation>
    </message>
    <message>
        <source>**A salvo a turn**: a shot for each of your ships afloat. Mark them all, then fire.</source>
        <translation>**Залп за ход**: по выстрелу на каждый ваш корабль на плаву. Отметьте все клетки и стреляйте.</translation>
    </message>
    <message>
        <source>**One shot a turn, or a weapon.** Each miss earns a keg to pay for one.</source>
        <translation>**За ход один выстрел или оружие.** Каждый промах даёт бочонок пороха для оружия.</translation>
    </message>
    <message>
        <source>**The sea has land.** No ship lies there, and no shot goes there.</source>
        <translation>**На море есть суша.** Туда не ставят корабли и не стреляют.</translation>
    </message>
    <message>
        <source>**{weapon}** ({ship}, {kegs}). {effect}</source>
        <translation>**{weapon}** ({ship}, {kegs}). {effect}</translation>
    </message>
    <message>
        <source>One way to lay out the fleet.</source>
        <translation>Одна из возможных расстановок.</translation>
    </message>
    <message>
        <source>This game</source>
        <translation>Эта партия</translation>
    </message>
    <message>
        <source>| Ship | Squares | How many |</source>
        <translation>| Корабль | Клеток | Сколько |</translation>
    </message>
    <message>
        <source>As text: {rules}</source>
        <translation>Текстом: {rules}</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>Ход партии</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Удача</translation>
    </message>
</context>
<context>
    <name>TodayCard</name>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n день</numerusform>
            <numerusform>%n дня</numerusform>
            <numerusform>%n дней</numerusform>
        </translation>
    </message>
    <message>
        <source>Streak: {days} · Best: {best}</source>
        <translation>Серия: {days} · Рекорд: {best}</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Сегодня</translation>
    </message>
    <message>
        <source>PLAY</source>
        <translation>ИГРАТЬ</translation>
    </message>
    <message>
        <source>PRACTISE</source>
        <translation>ТРЕНИРОВКА</translation>
    </message>
    <message>
        <source>CONTINUE</source>
        <translation>ПРОДОЛЖИТЬ</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Решена</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Скопировано</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Копировать</translation>
    </message>
    <message>
        <source>your tries cannot be read just now</source>
        <translation>сейчас не удаётся прочитать ваши попытки</translation>
    </message>
    <message>
        <source>{score}, in practice</source>
        <translation>{score}, на тренировке</translation>
    </message>
    <message numerus="yes">
        <source>%n shot(s) so far</source>
        <translation>
            <numerusform>пока %n выстрел</numerusform>
            <numerusform>пока %n выстрела</numerusform>
            <numerusform>пока %n выстрелов</numerusform>
        </translation>
    </message>
    <message>
        <source>one try counts</source>
        <translation>в зачёт идёт одна попытка</translation>
    </message>
    <message>
        <source>for practice, not counted</source>
        <translation>тренировка, не в зачёт</translation>
    </message>
</context>
<context>
    <name>TryPanel</name>
    <message>
        <source>Daily challenge finished</source>
        <translation>Задание дня выполнено</translation>
    </message>
    <message>
        <source>Daily challenge, shot {number}</source>
        <translation>Задание дня, выстрел {number}</translation>
    </message>
    <message>
        <source>The daily challenge has no hints</source>
        <translation>В задании дня подсказок нет</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Копировать</translation>
    </message>
    <message>
        <source>The fleet is sunk</source>
        <translation>Флот потоплен</translation>
    </message>
    <message>
        <source>Daily challenge</source>
        <translation>Задание дня</translation>
    </message>
    <message>
        <source>{day} · Practice, not counted</source>
        <translation>{day} · Тренировка, не в зачёт</translation>
    </message>
    <message>
        <source>Sink all five ships, which may touch, in as few shots as you can. Par is what the Admiral needs for this fleet, on average.</source>
        <translation>Потопите пять кораблей (они могут касаться) как можно быстрее. Норма — сколько выстрелов в среднем тратит Адмирал.</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Скопировано</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>Выстрелы</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Норма</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Разбор</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Календарь</translation>
    </message>
</context>
<context>
    <name>UnfinishedCard</name>
    <message>
        <source>Nothing is unfinished</source>
        <translation>Незаконченных игр нет</translation>
    </message>
    <message>
        <source>Unfinished games</source>
        <translation>Незаконченные игры</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Головоломка</translation>
    </message>
</context>
<context>
    <name>Unsaved</name>
    <message>
        <source>The latest moves of a battle</source>
        <translation>Последние ходы боя</translation>
    </message>
    <message numerus="yes">
        <source>The results of %n battle(s)</source>
        <translation>
            <numerusform>Итог %n боя</numerusform>
            <numerusform>Итоги %n боёв</numerusform>
            <numerusform>Итоги %n боёв</numerusform>
        </translation>
    </message>
    <message>
        <source>Shots in the daily challenge</source>
        <translation>Выстрелы в задании дня</translation>
    </message>
    <message>
        <source>Work on a puzzle</source>
        <translation>Работа над головоломкой</translation>
    </message>
    <message>
        <source>Answers to drills</source>
        <translation>Ответы в тренировках</translation>
    </message>
    <message>
        <source>Progress on the voyage</source>
        <translation>Пройденное в плавании</translation>
    </message>
    <message>
        <source>Your own rules</source>
        <translation>Ваши правила</translation>
    </message>
    <message>
        <source>A new player or a new name</source>
        <translation>Новый игрок или новое имя</translation>
    </message>
    <message>
        <source>Saving is not working. If you quit now, this will be lost:</source>
        <translation>Сохранение не работает. Если выйти сейчас, пропадёт вот что:</translation>
    </message>
</context>
<context>
    <name>Upgrade</name>
    <message>
        <source>Updating your data</source>
        <translation>Обновление данных</translation>
    </message>
    <message>
        <source>Your games are being moved to this release&apos;s format. It happens once, and a backup is kept.</source>
        <translation>Ваши партии переводятся в формат новой версии. Это делается один раз, резервная копия сохраняется.</translation>
    </message>
</context>
<context>
    <name>Voyage</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n звезда</numerusform>
            <numerusform>%n звезды</numerusform>
            <numerusform>%n звёзд</numerusform>
        </translation>
    </message>
    <message>
        <source>★★ within {second} tries, ★★★ within {third}. No hints.</source>
        <translation>Попыток для ★★ — до {second}, для ★★★ — {third}. Без подсказок.</translation>
    </message>
    <message>
        <source>★★ waste at most {second} shots, ★★★ at most {third}. No hints.</source>
        <translation>Лишних выстрелов для ★★ — до {second}, для ★★★ — до {third}. Без подсказок.</translation>
    </message>
    <message>
        <source>With a hint, a win earns one star.</source>
        <translation>Победа с подсказкой даёт одну звезду.</translation>
    </message>
    <message>
        <source>Shots wasted, by the odds: {shots}.</source>
        <translation>Лишних выстрелов по шансам: {shots}.</translation>
    </message>
</context>
<context>
    <name>VoyageScreen</name>
    <message>
        <source>{name} salutes you!</source>
        <translation>{name} приветствует вас!</translation>
    </message>
    <message>
        <source>The voyage is complete!</source>
        <translation>Плавание завершено!</translation>
    </message>
    <message>
        <source>New colours for your ships!</source>
        <translation>Новая раскраска кораблей!</translation>
    </message>
    <message>
        <source>Making a puzzle…</source>
        <translation>Составляем головоломку…</translation>
    </message>
    <message>
        <source>Not open yet</source>
        <translation>Пока закрыто</translation>
    </message>
    <message>
        <source>Win the stop before it to open it.</source>
        <translation>Чтобы открыть её, пройдите предыдущую остановку.</translation>
    </message>
    <message>
        <source>CONTINUE</source>
        <translation>ПРОДОЛЖИТЬ</translation>
    </message>
    <message>
        <source>PLAY</source>
        <translation>ИГРАТЬ</translation>
    </message>
    <message>
        <source>Sail on</source>
        <translation>Дальше</translation>
    </message>
    <message>
        <source>Change your ships&apos; colours</source>
        <translation>Сменить раскраску кораблей</translation>
    </message>
    <message numerus="yes">
        <source>%n more star(s) for new colours</source>
        <translation>
            <numerusform>До новой раскраски %n звезда</numerusform>
            <numerusform>До новой раскраски %n звезды</numerusform>
            <numerusform>До новой раскраски %n звёзд</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Waiting</name>
    <message>
        <source>Waiting for your friend</source>
        <translation>Ждём друга</translation>
    </message>
    <message>
        <source>The game is saved, and goes on by itself when you are both back in it.</source>
        <translation>Игра сохранена и продолжится сама, когда вы оба в неё вернётесь.</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Позже</translation>
    </message>
    <message>
        <source>Waiting for {name}</source>
        <translation>{name}: ждём ответа</translation>
    </message>
    <message>
        <source>{name}&apos;s game and yours no longer agree, so the battle cannot go on. That happens when one of them could not be saved, or came back from a backup.</source>
        <translation>{name} и вы видите партию по-разному, и продолжить бой нельзя. Так бывает, если у кого-то она не сохранилась или восстановлена из резервной копии.</translation>
    </message>
    <message>
        <source>The games differ</source>
        <translation>Партии не совпадают</translation>
    </message>
    <message>
        <source>End the game</source>
        <translation>Завершить партию</translation>
    </message>
    <message>
        <source>Your friend has left</source>
        <translation>Друг ушёл</translation>
    </message>
    <message>
        <source>If your friend does not come, ask whether they have left it for good.</source>
        <translation>Если друг не появляется, спросите, не ушёл ли он из партии насовсем.</translation>
    </message>
    <message>
        <source>New code</source>
        <translation>Новый код</translation>
    </message>
    <message>
        <source>Type a code</source>
        <translation>Ввести код</translation>
    </message>
    <message>
        <source>The battle is over. {name} has yet to show their fleet, so that it can be checked.</source>
        <translation>Бой окончен. {name} пока не показывает свой флот для проверки.</translation>
    </message>
    <message>
        <source>{name} has yet to accept the rematch.</source>
        <translation>{name} ещё думает над реваншем.</translation>
    </message>
    <message>
        <source>Leave for good: no loss</source>
        <translation>Выйти без поражения</translation>
    </message>
    <message>
        <source>Leave for good: a loss</source>
        <translation>Выйти с поражением</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Уйти</translation>
    </message>
    <message>
        <source>Leave this game for good?</source>
        <translation>Уйти из этой партии насовсем?</translation>
    </message>
</context>
<context>
    <name>WeaponButton</name>
    <message>
        <source>used</source>
        <translation>использовано</translation>
    </message>
    <message>
        <source>lost with its ship</source>
        <translation>утонуло с кораблём</translation>
    </message>
    <message>
        <source>its ship is hit</source>
        <translation>корабль подбит</translation>
    </message>
</context>
<context>
    <name>Weapons</name>
    <message>
        <source>Air strike</source>
        <translation>Авиаудар</translation>
    </message>
    <message>
        <source>Broadside</source>
        <translation>Бортовой залп</translation>
    </message>
    <message>
        <source>Depth charges</source>
        <translation>Глубинные бомбы</translation>
    </message>
    <message>
        <source>Torpedo</source>
        <translation>Торпеда</translation>
    </message>
    <message>
        <source>Sonar</source>
        <translation>Сонар</translation>
    </message>
    <message>
        <source>Planes bomb an X of five squares.</source>
        <translation>Самолёты бомбят пять клеток крестом.</translation>
    </message>
    <message>
        <source>The guns fire at nine squares at once.</source>
        <translation>Пушки бьют сразу по девяти клеткам.</translation>
    </message>
    <message>
        <source>Three charges in a line. Press again to turn them.</source>
        <translation>Три бомбы в ряд. Нажмите ещё раз для поворота.</translation>
    </message>
    <message>
        <source>It runs until it hits a ship. Press again to turn it.</source>
        <translation>Идёт до первого корабля. Нажмите ещё раз для поворота.</translation>
    </message>
    <message>
        <source>Sonar counts the ship squares among nine.</source>
        <translation>Сонар считает палубы в девяти клетках.</translation>
    </message>
    <message>
        <source>{weapon} at {square}</source>
        <translation>{weapon}: {square}</translation>
    </message>
    <message>
        <source>{weapon} from {square} to the right</source>
        <translation>{weapon}: от {square} вправо</translation>
    </message>
    <message>
        <source>{weapon} from {square} down</source>
        <translation>{weapon}: от {square} вниз</translation>
    </message>
    <message>
        <source>{weapon} from {square} to the left</source>
        <translation>{weapon}: от {square} влево</translation>
    </message>
    <message>
        <source>{weapon} from {square} up</source>
        <translation>{weapon}: от {square} вверх</translation>
    </message>
    <message numerus="yes">
        <source>%n ship square(s)</source>
        <translation>
            <numerusform>%n палуба</numerusform>
            <numerusform>%n палубы</numerusform>
            <numerusform>%n палуб</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n keg(s)</source>
        <translation>
            <numerusform>%n бочонок</numerusform>
            <numerusform>%n бочонка</numerusform>
            <numerusform>%n бочонков</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>Carrier</source>
        <translation>Авианосец</translation>
    </message>
    <message>
        <source>Battleship</source>
        <translation>Линкор</translation>
    </message>
    <message>
        <source>Cruiser</source>
        <translation>Крейсер</translation>
    </message>
    <message>
        <source>Submarine</source>
        <translation>Подлодка</translation>
    </message>
    <message>
        <source>Destroyer</source>
        <translation>Эсминец</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>Катер</translation>
    </message>
    <message>
        <source>Friend here</source>
        <translation>Друг рядом</translation>
    </message>
    <message>
        <source>Friend online</source>
        <translation>Друг по сети</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Лёгкий</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Обычный</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Сложный</translation>
    </message>
    <message>
        <source>Crazy</source>
        <translation>Безумный</translation>
    </message>
    <message>
        <source>Admiral</source>
        <translation>Адмирал</translation>
    </message>
    <message>
        <source>Sea Battle</source>
        <translation>Морской бой</translation>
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
        <translation>Дредноут</translation>
    </message>
    <message>
        <source>Daily challenge</source>
        <translation>Задание дня</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>Тренировка</translation>
    </message>
    <message>
        <source>Voyage</source>
        <translation>Плавание</translation>
    </message>
    <message>
        <source>Sure sinking</source>
        <translation>Верный расчёт</translation>
    </message>
    <message>
        <source>Pip</source>
        <translation>Пип</translation>
    </message>
    <message>
        <source>Marco</source>
        <translation>Марко</translation>
    </message>
    <message>
        <source>Imani</source>
        <translation>Имани</translation>
    </message>
    <message>
        <source>Wanda</source>
        <translation>Ванда</translation>
    </message>
    <message>
        <source>Barnaby</source>
        <translation>Барнаби</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Классика</translation>
    </message>
    <message>
        <source>Five ships</source>
        <translation>Пять кораблей</translation>
    </message>
    <message>
        <source>Salvo</source>
        <translation>Залп</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Быстрый бой</translation>
    </message>
    <message>
        <source>Arsenal</source>
        <translation>Арсенал</translation>
    </message>
    <message>
        <source>House rules {size} × {size}</source>
        <translation>Свои правила {size} × {size}</translation>
    </message>
    <message>
        <source>Ten ships that never touch. A hit earns another shot.</source>
        <translation>Десять кораблей, касаться нельзя. Попали — стреляйте ещё.</translation>
    </message>
    <message>
        <source>Five ships that may touch. One shot a turn.</source>
        <translation>Пять кораблей, касаться можно. Один выстрел за ход.</translation>
    </message>
    <message>
        <source>Five ships, each with a weapon. Misses earn the powder.</source>
        <translation>Пять кораблей, у каждого своё оружие. Порох дают за промахи.</translation>
    </message>
    <message>
        <source>{size} × {size}, ships of {lengths} that may touch.</source>
        <translation>Поле {size} × {size}, корабли {lengths}, могут касаться.</translation>
    </message>
    <message>
        <source>{size} × {size}, ships of {lengths} that never touch.</source>
        <translation>Поле {size} × {size}, корабли {lengths}, не касаются.</translation>
    </message>
    <message>
        <source>The sea has land.</source>
        <translation>На море есть суша.</translation>
    </message>
    <message>
        <source>One shot a turn.</source>
        <translation>Один выстрел за ход.</translation>
    </message>
    <message>
        <source>A hit earns another shot.</source>
        <translation>Попали — стреляйте ещё.</translation>
    </message>
    <message>
        <source>A shot for each ship afloat, all at once.</source>
        <translation>Залп: по выстрелу за каждый корабль на плаву.</translation>
    </message>
    <message>
        <source>One shot a turn, or a ship&apos;s weapon.</source>
        <translation>За ход один выстрел или оружие корабля.</translation>
    </message>
    <message>
        <source>Azure</source>
        <translation>Лазурный</translation>
    </message>
    <message>
        <source>Coral</source>
        <translation>Коралловый</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Зелёный</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>Фиолетовый</translation>
    </message>
    <message>
        <source>Amber</source>
        <translation>Янтарный</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>Бирюзовый</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Розовый</translation>
    </message>
    <message>
        <source>Slate</source>
        <translation>Серый</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Вы</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Компьютер</translation>
    </message>
    <message numerus="yes">
        <source>Head start: %n extra turn(s)</source>
        <translation>
            <numerusform>Фора: %n лишний ход</numerusform>
            <numerusform>Фора: %n лишних хода</numerusform>
            <numerusform>Фора: %n лишних ходов</numerusform>
        </translation>
    </message>
    <message>
        <source>Your friend</source>
        <translation>Ваш друг</translation>
    </message>
    <message>
        <source>{name} has left.</source>
        <translation>{name} больше не в игре.</translation>
    </message>
    <message>
        <source>{name} is ready</source>
        <translation>{name} уже ждёт вас</translation>
    </message>
    <message>
        <source>Your sea</source>
        <translation>Ваше море</translation>
    </message>
    <message>
        <source>Enemy&apos;s sea</source>
        <translation>Море противника</translation>
    </message>
    <message>
        <source>{name}&apos;s sea</source>
        <translation>Море: {name}</translation>
    </message>
    <message>
        <source>not fired at</source>
        <translation>не обстреляна</translation>
    </message>
    <message>
        <source>miss</source>
        <translation>мимо</translation>
    </message>
    <message>
        <source>clear</source>
        <translation>пусто</translation>
    </message>
    <message>
        <source>hit</source>
        <translation>попадание</translation>
    </message>
    <message>
        <source>sunk</source>
        <translation>потоплен</translation>
    </message>
    <message>
        <source>land</source>
        <translation>суша</translation>
    </message>
    <message>
        <source>sank the {ship}</source>
        <translation>потопление ({ship})</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}%</translation>
    </message>
    <message>
        <source>Foul play</source>
        <translation>Нечестная игра</translation>
    </message>
    <message>
        <source>Unverified</source>
        <translation>Не проверено</translation>
    </message>
    <message>
        <source>{name} won</source>
        <translation>{name} побеждает</translation>
    </message>
    <message>
        <source>You won</source>
        <translation>Вы победили</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>Вы проиграли</translation>
    </message>
    <message>
        <source>Place your fleet</source>
        <translation>Расставьте флот</translation>
    </message>
    <message>
        <source>Friend is placing</source>
        <translation>Друг ставит флот</translation>
    </message>
    <message>
        <source>Checking the fleets</source>
        <translation>Сверяем флоты</translation>
    </message>
    <message>
        <source>{name}&apos;s turn</source>
        <translation>Ходит {name}</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Ваш ход</translation>
    </message>
    <message>
        <source>Computer&apos;s turn</source>
        <translation>Ход компьютера</translation>
    </message>
    <message>
        <source>Friend&apos;s turn</source>
        <translation>Ход друга</translation>
    </message>
    <message>
        <source>{name} is placing</source>
        <translation>{name} расставляет флот</translation>
    </message>
    <message>
        <source>Afloat: {ships}</source>
        <translation>На плаву: {ships}</translation>
    </message>
</context>
<context>
    <name>_Row</name>
    <message>
        <source>shot {number}</source>
        <translation>№ {number}</translation>
    </message>
</context>
</TS>
