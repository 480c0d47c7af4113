<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Coach</name>
    <message numerus="yes">
        <source>%n mistake(s).</source>
        <translation>
            <numerusform>%n mistake.</numerusform>
            <numerusform>%n mistakes.</numerusform>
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
    <name>Review</name>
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
    <name>StartCard</name>
    <message numerus="yes">
        <source>%n shot(s) fired</source>
        <translation>
            <numerusform>%n shot fired</numerusform>
            <numerusform>%n shots fired</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StatisticsDialog</name>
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
</TS>
