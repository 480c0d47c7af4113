<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Admiral</name>
    <message numerus="yes">
        <source>I remember %n of your fleets, and see no clear habit yet.</source>
        <translation>
            <numerusform>I remember %n of your fleets, and see no clear habit yet.</numerusform>
            <numerusform>I remember %n of your fleets, and see no clear habit yet.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Advice</name>
    <message numerus="yes">
        <source>You found %n well-aimed shot(s).</source>
        <translation>
            <numerusform>You found %n well-aimed shot.</numerusform>
            <numerusform>You found %n well-aimed shots.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Arsenal</name>
    <message numerus="yes">
        <source>%n hit(s)</source>
        <translation>
            <numerusform>%n hit</numerusform>
            <numerusform>%n hits</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Career</name>
    <message numerus="yes">
        <source>%n more win(s) to {rank}</source>
        <translation>
            <numerusform>%n more win to {rank}</numerusform>
            <numerusform>%n more wins to {rank}</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message numerus="yes">
        <source>You gave away about %n shot(s).</source>
        <translation>
            <numerusform>You gave away about %n shot.</numerusform>
            <numerusform>You gave away about %n shots.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} gave away about %n shot(s).</source>
        <translation>
            <numerusform>{name} gave away about %n shot.</numerusform>
            <numerusform>{name} gave away about %n shots.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message numerus="yes">
        <source>%n shot(s)</source>
        <translation>
            <numerusform>%n shot</numerusform>
            <numerusform>%n shots</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shot(s) better than the Admiral!</source>
        <translation>
            <numerusform>%n shot better than the Admiral!</numerusform>
            <numerusform>%n shots better than the Admiral!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shot(s) more than the Admiral needs.</source>
        <translation>
            <numerusform>%n shot more than the Admiral needs.</numerusform>
            <numerusform>%n shots more than the Admiral needs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n day in a row</numerusform>
            <numerusform>%n days in a row</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>EndgamePanel</name>
    <message numerus="yes">
        <source>After {square}, you could need %n more miss(es): too many. {right} wins.</source>
        <translation>
            <numerusform>After {square}, you could need %n more miss: too many. {right} wins.</numerusform>
            <numerusform>After {square}, you could need %n more misses: too many. {right} wins.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You may miss %n time(s)</source>
        <translation>
            <numerusform>You may miss %n time</numerusform>
            <numerusform>You may miss %n times</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FamilyPage</name>
    <message numerus="yes">
        <source>%n shot(s)</source>
        <translation>
            <numerusform>%n shot</numerusform>
            <numerusform>%n shots</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n hint</numerusform>
            <numerusform>%n hints</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FleetEditor</name>
    <message numerus="yes">
        <source>%n square(s)</source>
        <translation>
            <numerusform>%n square</numerusform>
            <numerusform>%n squares</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GameNews</name>
    <message numerus="yes">
        <source>New best: %n shot(s).</source>
        <translation>
            <numerusform>New best: %n shot.</numerusform>
            <numerusform>New best: %n shots.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>New best: %n win(s) in a row.</source>
        <translation>
            <numerusform>New best: %n win in a row.</numerusform>
            <numerusform>New best: %n wins in a row.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HeadStart</name>
    <message numerus="yes">
        <source>%n extra turn(s)</source>
        <translation>
            <numerusform>%n extra turn</numerusform>
            <numerusform>%n extra turns</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HistoryPage</name>
    <message numerus="yes">
        <source>How often you had a ship on each square, in percent of %n game(s).</source>
        <translation>
            <numerusform>How often you had a ship on each square, in percent of %n game.</numerusform>
            <numerusform>How often you had a ship on each square, in percent of %n games.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Shots taken in your last %n win(s), oldest first. Fewest: {best}.</source>
        <translation>
            <numerusform>Shots taken in your %n win. Fewest: {best}.</numerusform>
            <numerusform>Shots taken in your last %n wins, oldest first. Fewest: {best}.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HuntPanel</name>
    <message numerus="yes">
        <source>%n shell(s) left</source>
        <translation>
            <numerusform>%n shell left</numerusform>
            <numerusform>%n shells left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Overview</name>
    <message numerus="yes">
        <source>In all, %n game(s) and {wins}.</source>
        <translation>
            <numerusform>In all, %n game and {wins}.</numerusform>
            <numerusform>In all, %n games and {wins}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n win</numerusform>
            <numerusform>%n wins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The shots that you gave away in %n game(s). Lower is better, and luck plays no part.</source>
        <translation>
            <numerusform>The shots that you gave away in %n game. Lower is better, and luck plays no part.</numerusform>
            <numerusform>The shots that you gave away in %n games. Lower is better, and luck plays no part.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You gave away about %n shot(s) in your first game. The chart begins with the second.</source>
        <translation>
            <numerusform>You gave away about %n shot in your first game. The chart begins with the second.</numerusform>
            <numerusform>You gave away about %n shots in your first game. The chart begins with the second.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The coach is judging %n more.</source>
        <translation>
            <numerusform>The coach is judging %n more.</numerusform>
            <numerusform>The coach is judging %n more.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlayPanel</name>
    <message numerus="yes">
        <source>%n more…</source>
        <translation>
            <numerusform>%n more…</numerusform>
            <numerusform>%n more…</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Puzzle</name>
    <message numerus="yes">
        <source>Solved in {time}, with %n hint(s).</source>
        <translation>
            <numerusform>Solved in {time}, with %n hint.</numerusform>
            <numerusform>Solved in {time}, with %n hints.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That makes %n day(s) in a row.</source>
        <translation>
            <numerusform>That makes %n day in a row.</numerusform>
            <numerusform>That makes %n days in a row.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PuzzleGame</name>
    <message numerus="yes">
        <source>%n move(s) undone. No mark is wrong now.</source>
        <translation>
            <numerusform>%n move is undone. No mark is wrong now.</numerusform>
            <numerusform>%n moves are undone. No mark is wrong now.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mark(s) are wrong.</source>
        <translation>
            <numerusform>%n mark is wrong.</numerusform>
            <numerusform>%n marks are wrong.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PuzzleScreen</name>
    <message numerus="yes">
        <source>%n square(s) changed</source>
        <translation>
            <numerusform>%n square changed</numerusform>
            <numerusform>%n squares changed</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message numerus="yes">
        <source>You sank it in %n shot(s).</source>
        <translation>
            <numerusform>You sank it in %n shot.</numerusform>
            <numerusform>You sank it in %n shots.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It also remembered %n earlier game(s).</source>
        <translation>
            <numerusform>It also remembered %n earlier game.</numerusform>
            <numerusform>It also remembered %n earlier games.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RulesEditorCard</name>
    <message numerus="yes">
        <source>{ship}, %n square(s)</source>
        <translation>
            <numerusform>{ship}, %n square</numerusform>
            <numerusform>{ship}, %n squares</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fleet: %n ship(s)</source>
        <translation>
            <numerusform>Fleet: %n ship</numerusform>
            <numerusform>Fleet: %n ships</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Salvo</name>
    <message numerus="yes">
        <source>Mark %n square(s), then press FIRE</source>
        <translation>
            <numerusform>Mark %n square, then press FIRE</numerusform>
            <numerusform>Mark %n squares, then press FIRE</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shot(s) left to mark</source>
        <translation>
            <numerusform>%n shot left to mark</numerusform>
            <numerusform>%n shots left to mark</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SavedGames</name>
    <message numerus="yes">
        <source>%n shot(s) fired</source>
        <translation>
            <numerusform>%n shot fired</numerusform>
            <numerusform>%n shots fired</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Surroundings</name>
    <message numerus="yes">
        <source>%n solved</source>
        <translation>
            <numerusform>%n solved</numerusform>
            <numerusform>%n solved</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n here</source>
        <translation>
            <numerusform>%n here</numerusform>
            <numerusform>%n here</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n medal(s)</source>
        <translation>
            <numerusform>%n medal</numerusform>
            <numerusform>%n medals</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n to win</source>
        <translation>
            <numerusform>%n to win</numerusform>
            <numerusform>%n to win</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n star</numerusform>
            <numerusform>%n stars</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n day in a row</numerusform>
            <numerusform>%n days in a row</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TodayCard</name>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n day</numerusform>
            <numerusform>%n days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shot(s) so far</source>
        <translation>
            <numerusform>%n shot so far</numerusform>
            <numerusform>%n shots so far</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Unsaved</name>
    <message numerus="yes">
        <source>The results of %n battle(s)</source>
        <translation>
            <numerusform>The result of %n battle</numerusform>
            <numerusform>The results of %n battles</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Voyage</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n star</numerusform>
            <numerusform>%n stars</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>VoyageScreen</name>
    <message numerus="yes">
        <source>%n more star(s) for new colours</source>
        <translation>
            <numerusform>%n more star for new colours</numerusform>
            <numerusform>%n more stars for new colours</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Weapons</name>
    <message numerus="yes">
        <source>%n ship square(s)</source>
        <translation>
            <numerusform>%n ship square</numerusform>
            <numerusform>%n ship squares</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n keg(s)</source>
        <translation>
            <numerusform>%n keg</numerusform>
            <numerusform>%n kegs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message numerus="yes">
        <source>Head start: %n extra turn(s)</source>
        <translation>
            <numerusform>Head start: %n extra turn</numerusform>
            <numerusform>Head start: %n extra turns</numerusform>
        </translation>
    </message>
</context>
</TS>
