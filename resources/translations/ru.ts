<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
<context>
    <name>About</name>
    <message>
        <source>About Sea Battle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game of the school notebook. The computer sees only what you would see in its seat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Built with Python, Qt (under the LGPL, version 3), NumPy, SQLAlchemy and miniaudio.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>AboutDialog</name>
    <message>
        <source>Version {number}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Actions</name>
    <message>
        <source>&amp;Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New game…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Resign…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resu&amp;lts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Options…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E&amp;xit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>UNDO</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>R&amp;edo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>REDO</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Turn the ship</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TURN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Random fleet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RANDOM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Last game&apos;s fleet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LAST</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Clear the sea</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CLEAR</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Fight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FIGHT</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pe&amp;ncil</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pencil: mark squares as water</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rules and strategy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Sea Battle</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Banner</name>
    <message>
        <source>OK</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Battle</name>
    <message>
        <source>{square} is known to be clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{square} has been fired at already</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no {name}: the sea runs from A1 to J10</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FleetEditor</name>
    <message>
        <source>Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Across</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ships may not touch, even at a corner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ships may not overlap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No room to turn here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No room for the rest: move a ship at sea</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every ship is at sea</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every ship is in the dock</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n square(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GameScreen</name>
    <message>
        <source>Log of shots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pencil is on: a tap marks a square as water</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag the ships onto the sea. Tap one there to turn it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click or tap a square of the enemy&apos;s sea to fire</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GiveUpCard</name>
    <message>
        <source>Give up the saved battle?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resign this battle?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have fired in it, so it will count as a loss.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have not fired yet, so it will not count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resign</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>New game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your turn, shot {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game cannot be saved: {cause}. You can play on.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Pause</name>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PauseCard</name>
    <message>
        <source>Sound on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sound off</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>Preferences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Pace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Volume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reduce motion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pencil the &amp;corners of Classic hits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PreferencesDialog</name>
    <message>
        <source>As the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Night sea</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instant</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Question</name>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RecordsModel</name>
    <message>
        <source>Wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Losses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Streak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Results</name>
    <message>
        <source>Results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ships sunk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shots fired</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Losses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Streak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See the seas</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ResultsCard</name>
    <message>
        <source>Your record: {pairing}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You resigned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You resigned before firing: not counted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The enemy&apos;s whole fleet is sunk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your whole fleet is sunk.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SeaModel</name>
    <message>
        <source>pencilled as water</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Stage</name>
    <message>
        <source>Your sea</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enemy&apos;s sea</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Start</name>
    <message>
        <source>New game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PLAY</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CONTINUE</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>StartCard</name>
    <message>
        <source>placing the fleet</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n shot(s) fired</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message>
        <source>Statistics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>StatisticsDialog</name>
    <message>
        <source>Reset all statistics? Every finished game is forgotten.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>Carrier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Battleship</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cruiser</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Submarine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Destroyer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Easy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crazy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fires anywhere, and often forgets a ship that it has hit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searches at random, but finishes every ship that it hits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searches on a pattern, and hides along the edges.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counts every way your ships could lie, and hides well.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Five ships</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ten ships that never touch. A hit earns another shot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Five ships that may touch. One shot a turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not fired at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>miss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sunk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sank the {ship}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place your fleet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computer&apos;s turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Afloat: {ships}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
