<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>About</name>
    <message>
        <source>About Sea Battle</source>
        <translation>关于海战棋</translation>
    </message>
    <message>
        <source>Sea Battle</source>
        <translation>海战棋</translation>
    </message>
    <message>
        <source>The game of the school notebook. The computer sees only what you would see in its seat.</source>
        <translation>小时候画在作业本上的游戏。电脑能看到的，和你坐在它的位置上一样多。</translation>
    </message>
    <message>
        <source>Built with Python, Qt (under the LGPL, version 3), NumPy, SQLAlchemy and miniaudio.</source>
        <translation>使用 Python、Qt（LGPL 第 3 版）、NumPy、SQLAlchemy 和 miniaudio 制作。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>AboutDialog</name>
    <message>
        <source>Version {number}</source>
        <translation>版本 {number}</translation>
    </message>
</context>
<context>
    <name>Actions</name>
    <message>
        <source>&amp;Game</source>
        <translation>游戏(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;New game…</source>
        <translation>新游戏(&amp;N)…</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新游戏</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>暂停(&amp;P)</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
    <message>
        <source>&amp;Resign…</source>
        <translation>认输(&amp;R)…</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>认输</translation>
    </message>
    <message>
        <source>Say to your &amp;friend…</source>
        <translation>对朋友说(&amp;F)…</translation>
    </message>
    <message>
        <source>Say to your friend</source>
        <translation>对朋友说</translation>
    </message>
    <message>
        <source>Resu&amp;lts</source>
        <translation>结果(&amp;L)</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Re&amp;view</source>
        <translation>复盘(&amp;V)</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>S&amp;ave the record…</source>
        <translation>保存棋谱(&amp;A)…</translation>
    </message>
    <message>
        <source>Cop&amp;y the record</source>
        <translation>复制棋谱(&amp;Y)</translation>
    </message>
    <message>
        <source>Copy or save the record</source>
        <translation>复制或保存棋谱</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>提示(&amp;H)</translation>
    </message>
    <message>
        <source>V&amp;oyage</source>
        <translation>远航(&amp;O)</translation>
    </message>
    <message>
        <source>Fr&amp;iends</source>
        <translation>朋友(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Unfinished games</source>
        <translation>未完成的游戏(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Options…</source>
        <translation>选项(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>设置(&amp;P)…</translation>
    </message>
    <message>
        <source>E&amp;xit</source>
        <translation>退出(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>Last fleet</source>
        <translation>上次阵形</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>R&amp;edo</source>
        <translation>重做(&amp;E)</translation>
    </message>
    <message>
        <source>Open a recor&amp;d or puzzle…</source>
        <translation>打开棋谱或谜题(&amp;D)…</translation>
    </message>
    <message>
        <source>S&amp;ave the puzzle…</source>
        <translation>保存谜题(&amp;A)…</translation>
    </message>
    <message>
        <source>Cop&amp;y the puzzle</source>
        <translation>复制谜题(&amp;Y)</translation>
    </message>
    <message>
        <source>P&amp;aste a record or puzzle</source>
        <translation>粘贴棋谱或谜题(&amp;A)</translation>
    </message>
    <message>
        <source>Hint: a win will earn no rating, streak or medal</source>
        <translation>提示：赢了也不计积分、连胜和奖章</translation>
    </message>
    <message>
        <source>Daily &amp;challenge</source>
        <translation>每日挑战(&amp;C)</translation>
    </message>
    <message>
        <source>Pu&amp;zzles</source>
        <translation>谜题(&amp;Z)</translation>
    </message>
    <message>
        <source>Pla&amp;yers…</source>
        <translation>玩家(&amp;Y)…</translation>
    </message>
    <message>
        <source>Progress and &amp;statistics</source>
        <translation>成长与统计(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Turn the ship</source>
        <translation>旋转船只(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Random fleet</source>
        <translation>随机布阵(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Last game&apos;s fleet</source>
        <translation>上一局的阵形(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Clear the sea</source>
        <translation>清空海域(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Fight</source>
        <translation>开战(&amp;F)</translation>
    </message>
    <message>
        <source>FIGHT</source>
        <translation>开战</translation>
    </message>
    <message>
        <source>F&amp;ire the salvo</source>
        <translation>发动齐射(&amp;I)</translation>
    </message>
    <message>
        <source>FIRE</source>
        <translation>开炮</translation>
    </message>
    <message>
        <source>Pe&amp;ncil</source>
        <translation>铅笔(&amp;N)</translation>
    </message>
    <message>
        <source>Pencil: mark squares as water</source>
        <translation>铅笔：把格子标为海水</translation>
    </message>
    <message>
        <source>&amp;Log of shots</source>
        <translation>开炮记录(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>声音(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>全屏(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Rules and strategy</source>
        <translation>规则与策略(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;About Sea Battle</source>
        <translation>关于海战棋(&amp;A)</translation>
    </message>
</context>
<context>
    <name>Admiral</name>
    <message>
        <source>your ships</source>
        <translation>你的船</translation>
    </message>
    <message>
        <source>your {length}-square ships</source>
        <translation>你的 {length} 格船</translation>
    </message>
    <message>
        <source>I have learned to look for {ships} in the corners.</source>
        <translation>我学会了去角落找{ships}。</translation>
    </message>
    <message>
        <source>I have learned to look for {ships} at the edge.</source>
        <translation>我学会了沿着边找{ships}。</translation>
    </message>
    <message>
        <source>I have learned to look for {ships} away from the edge.</source>
        <translation>我学会了去不靠边的地方找{ships}。</translation>
    </message>
    <message>
        <source>I have learned to expect {ships} to lie horizontally.</source>
        <translation>我发现{ships}常常横着放。</translation>
    </message>
    <message>
        <source>I have learned to expect {ships} to lie vertically.</source>
        <translation>我发现{ships}常常竖着放。</translation>
    </message>
    <message>
        <source>I have learned to look for {ships} where they lay before.</source>
        <translation>我学会了去老地方找{ships}。</translation>
    </message>
    <message>
        <source>You fire early at {square}, so I hide there less often.</source>
        <translation>你总是早早就打 {square}，所以我很少藏在那儿了。</translation>
    </message>
    <message>
        <source>I know nothing of your habits yet.</source>
        <translation>我还不了解你的习惯。</translation>
    </message>
    <message numerus="yes">
        <source>I remember %n of your fleets, and see no clear habit yet.</source>
        <translation>
            <numerusform>我记得你的 %n 次布阵，还没看出什么习惯。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Advice</name>
    <message>
        <source>So close: you sank all but one ship.</source>
        <translation>就差一点：只剩一艘没击沉。</translation>
    </message>
    <message>
        <source>You followed up every hit. Well done!</source>
        <translation>每次击中你都乘胜追击，真棒！</translation>
    </message>
    <message numerus="yes">
        <source>You found %n well-aimed shot(s).</source>
        <translation>
            <numerusform>你有 %n 炮瞄得很好。</numerusform>
        </translation>
    </message>
    <message>
        <source>You were bold enough to open fire.</source>
        <translation>敢于开炮，就很勇敢。</translation>
    </message>
    <message>
        <source>Next time, skip the gaps that are too small for any ship.</source>
        <translation>下次，跳过放不下船的小空隙。</translation>
    </message>
    <message>
        <source>Next time, fire next to a hit until that ship sinks.</source>
        <translation>下次，击中后接着打旁边，直到击沉。</translation>
    </message>
    <message>
        <source>Next time, picture how a whole ship could lie before you fire.</source>
        <translation>下次，开炮前先想想整艘船会怎么摆。</translation>
    </message>
    <message>
        <source>Next time, search the widest open water first.</source>
        <translation>下次，先搜最开阔的海面。</translation>
    </message>
    <message>
        <source>Next time, try hiding your ships somewhere new.</source>
        <translation>下次，试试把船藏到新地方。</translation>
    </message>
</context>
<context>
    <name>Aim</name>
    <message>
        <source>Shot {number}</source>
        <translation>第 {number} 炮</translation>
    </message>
    <message>
        <source>Waiting for the answer to {square}</source>
        <translation>正在等待 {square} 的结果</translation>
    </message>
    <message>
        <source>Click or tap the enemy&apos;s sea to fire</source>
        <translation>点一下对方海域就能开炮</translation>
    </message>
    <message>
        <source>Arrows or a square&apos;s name aim, Enter fires</source>
        <translation>用方向键或坐标瞄准，Enter 开炮</translation>
    </message>
</context>
<context>
    <name>AimingTool</name>
    <message>
        <source>Aim first, with the arrows or a square&apos;s name</source>
        <translation>先用方向键或坐标瞄准</translation>
    </message>
    <message>
        <source>There is no {name}: the sea runs from {first} to {last}</source>
        <translation>没有 {name}：海域是从 {first} 到 {last}</translation>
    </message>
</context>
<context>
    <name>Arsenal</name>
    <message>
        <source>The weapon is back in the rack</source>
        <translation>武器已收回</translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s)</source>
        <translation>
            <numerusform>击中 %n 处</numerusform>
        </translation>
    </message>
    <message>
        <source>A miss earns a keg. Kegs pay for the weapons</source>
        <translation>没中就得一桶火药，火药能换武器</translation>
    </message>
    <message>
        <source>Arrows or a square&apos;s name aim, Enter fires. Keys 1 to 5 take a weapon, Esc puts it back</source>
        <translation>用方向键或坐标瞄准，Enter 开炮。按 1 到 5 选武器，Esc 收回</translation>
    </message>
</context>
<context>
    <name>Badge</name>
    <message>
        <source>Change the player, the picture or the name</source>
        <translation>更换玩家、头像或名字</translation>
    </message>
</context>
<context>
    <name>Banner</name>
    <message>
        <source>OK</source>
        <translation>好的</translation>
    </message>
    <message>
        <source>Play on: it will be saved as soon as it can be.</source>
        <translation>继续玩吧：恢复后会马上保存。</translation>
    </message>
    <message>
        <source>Something went wrong. Your saved game is safe. The details are in {path}</source>
        <translation>出了点问题，你的存档没事。详情见 {path}</translation>
    </message>
    <message>
        <source>The game cannot be saved: the disk is full.</source>
        <translation>无法保存游戏：磁盘已满。</translation>
    </message>
    <message>
        <source>The game cannot be saved: its folder is read-only.</source>
        <translation>无法保存游戏：文件夹是只读的。</translation>
    </message>
    <message>
        <source>The game cannot be saved: {detail}.</source>
        <translation>无法保存游戏：{detail}。</translation>
    </message>
    <message>
        <source>Saving works again, and everything is saved.</source>
        <translation>又能保存了，所有内容都已存好。</translation>
    </message>
    <message>
        <source>Your data is from a newer release of Sea Battle, and is left as it is. You can play without saving.</source>
        <translation>你的数据来自更新版本的海战棋，已原样保留。可以继续玩，但不会保存。</translation>
    </message>
    <message>
        <source>Your data was damaged, so the latest good backup was restored. The damaged file is kept as {detail}</source>
        <translation>数据损坏了，已恢复最近的完好备份。损坏的文件保留为 {detail}</translation>
    </message>
    <message>
        <source>Your data was damaged and had no backup, so only what could still be read was carried over. The damaged file is kept as {detail}</source>
        <translation>数据损坏且没有备份，只找回了还能读取的部分。损坏的文件保留为 {detail}</translation>
    </message>
    <message>
        <source>Your data was missing, so the latest good backup was restored.</source>
        <translation>数据不见了，已恢复最近的完好备份。</translation>
    </message>
    <message>
        <source>The saved game was damaged and cannot be continued. Your statistics are whole. The game is kept as {detail}</source>
        <translation>存档损坏，无法继续。你的统计完好无损。这一局保留为 {detail}</translation>
    </message>
    <message>
        <source>Sea Battle made a mistake in using your data, which is unharmed: {detail}.</source>
        <translation>海战棋使用数据时出了错，数据没有受损：{detail}。</translation>
    </message>
    <message>
        <source>The statistics were not reset: {detail}.</source>
        <translation>统计未能重置：{detail}。</translation>
    </message>
    <message>
        <source>The player was not removed: {detail}.</source>
        <translation>玩家未能删除：{detail}。</translation>
    </message>
</context>
<context>
    <name>BattleScreen</name>
    <message>
        <source>Your turn, shot {number}</source>
        <translation>轮到你了，第 {number} 炮</translation>
    </message>
    <message>
        <source>Log of shots</source>
        <translation>开炮记录</translation>
    </message>
    <message>
        <source>That is your own sea. Fire at the other one</source>
        <translation>这是你自己的海域，请打另一片</translation>
    </message>
    <message>
        <source>The pencil is on: a tap marks a square as water</source>
        <translation>铅笔已打开：点格子会标为海水</translation>
    </message>
</context>
<context>
    <name>Calendar</name>
    <message>
        <source>Today</source>
        <translation>今日</translation>
    </message>
    <message>
        <source>One hidden fleet and one puzzle a day, the same for everyone.</source>
        <translation>每天一支隐藏舰队、一道谜题，人人相同。</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>挑战</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>谜题</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>上个月</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>下个月</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
</context>
<context>
    <name>Career</name>
    <message>
        <source>Cadet</source>
        <translation>学员</translation>
    </message>
    <message>
        <source>Midshipman</source>
        <translation>少尉</translation>
    </message>
    <message>
        <source>Lieutenant</source>
        <translation>上尉</translation>
    </message>
    <message>
        <source>Commander</source>
        <translation>中校</translation>
    </message>
    <message>
        <source>Captain</source>
        <translation>上校</translation>
    </message>
    <message>
        <source>Commodore</source>
        <translation>准将</translation>
    </message>
    <message>
        <source>Fleet admiral</source>
        <translation>海军元帅</translation>
    </message>
    <message>
        <source>There is no higher rank</source>
        <translation>已是最高军衔</translation>
    </message>
    <message>
        <source>Wins at {level} lead to {rank}</source>
        <translation>战胜“{level}”可晋升{rank}</translation>
    </message>
    <message>
        <source>New medal: {name}.</source>
        <translation>新奖章：{name}。</translation>
    </message>
    <message>
        <source>New medals: {names}.</source>
        <translation>新奖章：{names}。</translation>
    </message>
    <message>
        <source>First victory</source>
        <translation>首战告捷</translation>
    </message>
    <message>
        <source>Beat the computer.</source>
        <translation>战胜电脑。</translation>
    </message>
    <message>
        <source>Unsinkable</source>
        <translation>永不沉没</translation>
    </message>
    <message>
        <source>Win with no ship lost.</source>
        <translation>一船不失，赢下一局。</translation>
    </message>
    <message>
        <source>Last ship</source>
        <translation>孤舟制胜</translation>
    </message>
    <message>
        <source>Win with one ship left.</source>
        <translation>只剩一艘船时获胜。</translation>
    </message>
    <message>
        <source>Sharpshooter</source>
        <translation>神炮手</translation>
    </message>
    <message>
        <source>Five in a row</source>
        <translation>五连胜</translation>
    </message>
    <message>
        <source>Win five games running, from Normal up.</source>
        <translation>在普通或更高难度连赢五局。</translation>
    </message>
    <message>
        <source>Flagship</source>
        <translation>旗舰</translation>
    </message>
    <message>
        <source>Beat the Admiral.</source>
        <translation>战胜上将。</translation>
    </message>
    <message>
        <source>Clean sweep</source>
        <translation>大满贯</translation>
    </message>
    <message>
        <source>Beat all five levels.</source>
        <translation>战胜全部五个难度。</translation>
    </message>
    <message>
        <source>Navigator</source>
        <translation>领航员</translation>
    </message>
    <message>
        <source>Win at Classic, Five ships, Salvo and Quick.</source>
        <translation>在经典、五舰、齐射和快速中都获胜。</translation>
    </message>
    <message>
        <source>Good company</source>
        <translation>好伙伴</translation>
    </message>
    <message>
        <source>Play ten full games with friends.</source>
        <translation>和朋友玩完十局。</translation>
    </message>
    <message>
        <source>Play a hundred full games.</source>
        <translation>玩完一百局。</translation>
    </message>
    <message>
        <source>Solve 25 of the game&apos;s puzzles, each with at most three hints.</source>
        <translation>解开游戏里的 25 道谜题，每道最多用三次提示。</translation>
    </message>
    <message>
        <source>Old hand</source>
        <translation>老水手</translation>
    </message>
    <message numerus="yes">
        <source>%n more win(s) to {rank}</source>
        <translation>
            <numerusform>再赢 %n 局升{rank}</numerusform>
        </translation>
    </message>
    <message>
        <source>Win with half of your shots on target, in any rules but Arsenal.</source>
        <translation>以一半的命中率获胜，军火库规则除外。</translation>
    </message>
    <message>
        <source>Under par</source>
        <translation>超越标杆</translation>
    </message>
    <message>
        <source>Beat par in a daily challenge.</source>
        <translation>每日挑战成绩优于标杆。</translation>
    </message>
    <message>
        <source>Week at sea</source>
        <translation>海上一周</translation>
    </message>
    <message>
        <source>Finish the daily challenge seven days running.</source>
        <translation>连续七天完成每日挑战。</translation>
    </message>
    <message>
        <source>Clear head</source>
        <translation>头脑清晰</translation>
    </message>
    <message>
        <source>Solve a hard puzzle with no hint.</source>
        <translation>不用提示解开一道困难谜题。</translation>
    </message>
    <message>
        <source>Chart maker</source>
        <translation>海图大师</translation>
    </message>
    <message>
        <source>Your rank was {before}, and is now {now}. Wins against a level now lift a rating only to the top of that level&apos;s rank, and the highest ranks take more games. All your games are kept.</source>
        <translation>你的军衔原是{before}，现在是{now}。如今战胜某个难度，积分最多升到它对应军衔的上限，最高的几级也需要更多对局。你的所有对局都已保留。</translation>
    </message>
</context>
<context>
    <name>Cause</name>
    <message>
        <source>{text} is not a square: write a letter and a number, such as B7</source>
        <translation>{text} 不是坐标：请写字母加数字，如 B7</translation>
    </message>
    <message>
        <source>{text} has the Cyrillic letter {letter}: columns are Latin letters, A to {last}</source>
        <translation>{text} 含有西里尔字母 {letter}：列要用拉丁字母 A 到 {last}</translation>
    </message>
    <message>
        <source>{name} is off the sea, which runs from A1 to {last}</source>
        <translation>{name} 不在海域内，海域是从 A1 到 {last}</translation>
    </message>
    <message>
        <source>row {row}, column {column} is off the sea: both run from 0 to {last}</source>
        <translation>第 {row} 行第 {column} 列不在海域内：行列都是从 0 到 {last}</translation>
    </message>
    <message>
        <source>{place} is off the sea</source>
        <translation>{place} 不在海域内</translation>
    </message>
    <message>
        <source>{place} is on land</source>
        <translation>{place} 在陆地上</translation>
    </message>
    <message>
        <source>{text} is not a ship: write its two ends, such as A1-D1</source>
        <translation>{text} 不是一艘船：请写出两端，如 A1-D1</translation>
    </message>
    <message>
        <source>a ship has at least one square, not {length}</source>
        <translation>船至少占一格，不能是 {length} 格</translation>
    </message>
    <message>
        <source>{start}-{end} is not straight: a ship lies across or down</source>
        <translation>{start}-{end} 不是直的：船只能横放或竖放</translation>
    </message>
    <message>
        <source>a ship of {length} squares from {start} runs off the sea</source>
        <translation>从 {start} 起的 {length} 格船超出了海域</translation>
    </message>
    <message>
        <source>{first} and {second} overlap at {square}</source>
        <translation>{first} 和 {second} 在 {square} 重叠</translation>
    </message>
    <message>
        <source>{first} and {second} touch, which these rules forbid, corners too</source>
        <translation>{first} 和 {second} 挨着了，这套规则连角碰角也不允许</translation>
    </message>
    <message>
        <source>a fleet is written in at most {limit} characters, not {length}</source>
        <translation>舰队最多写 {limit} 个字符，不能是 {length} 个</translation>
    </message>
    <message>
        <source>the ships&apos; names and lengths must follow the rules, in their order</source>
        <translation>船的名称、长度和顺序必须符合规则</translation>
    </message>
    <message>
        <source>wrong ships: the fleet has {faults}</source>
        <translation>船不对：舰队里{faults}</translation>
    </message>
    <message>
        <source>{given} of length {length} where the rules need {needed}</source>
        <translation>{length} 格船有 {given} 艘，规则要求 {needed} 艘</translation>
    </message>
    <message>
        <source>{first}, and {second}</source>
        <translation>{first}；{second}</translation>
    </message>
    <message>
        <source>{text} is not a shot: write a square, then miss, hit or sunk</source>
        <translation>{text} 不是一次开炮：请写坐标，再写 miss、hit 或 sunk</translation>
    </message>
    <message>
        <source>{square}: a sinking, and only a sinking, gives a ship</source>
        <translation>{square}：击沉时必须写出船，也只有击沉时才写</translation>
    </message>
    <message>
        <source>{square} has already been fired at</source>
        <translation>{square} 已经打过了</translation>
    </message>
    <message>
        <source>{square} cannot be fired at: every ship is already sunk</source>
        <translation>不能打 {square}：所有船都已沉没</translation>
    </message>
    <message>
        <source>the battle is over</source>
        <translation>战斗已经结束</translation>
    </message>
    <message>
        <source>{shot}: no such ship is afloat</source>
        <translation>{shot}：海上没有这样的船</translation>
    </message>
    <message>
        <source>{shot}: a ship sinks on the shot that hits its last square</source>
        <translation>{shot}：击中最后一格时，船才沉没</translation>
    </message>
    <message>
        <source>{shot}: it would touch another ship</source>
        <translation>{shot}：它会挨着另一艘船</translation>
    </message>
    <message>
        <source>&apos;{claimed}&apos; is wrong: the fleet answers &apos;{answer}&apos;</source>
        <translation>“{claimed}”不对：舰队的回答是“{answer}”</translation>
    </message>
    <message>
        <source>the fleet and the chart follow different rules</source>
        <translation>舰队和海图的规则不同</translation>
    </message>
    <message>
        <source>a head start is a side and 1 to {limit} turns, such as &apos;second 3&apos;</source>
        <translation>先行优势要写一方和 1 到 {limit} 个回合，如“second 3”</translation>
    </message>
    <message>
        <source>this salvo is {due} different squares, not &apos;{given}&apos;</source>
        <translation>这次齐射应是 {due} 个不同的格子，而不是“{given}”</translation>
    </message>
    <message>
        <source>{square} is marked as clear: no ship can lie there</source>
        <translation>{square} 已标为无船：船不可能在那里</translation>
    </message>
    <message>
        <source>no fleet of this position fits the chart</source>
        <translation>这个局面没有符合海图的舰队</translation>
    </message>
    <message>
        <source>{square} is not the next square of a salvo or a weapon</source>
        <translation>{square} 不是齐射或武器的下一格</translation>
    </message>
    <message>
        <source>these rules have no weapons</source>
        <translation>这套规则没有武器</translation>
    </message>
    <message>
        <source>this weapon has been used, and it works only once</source>
        <translation>这件武器用过了，只能用一次</translation>
    </message>
    <message>
        <source>this weapon went down with its ship</source>
        <translation>这件武器已随船沉没</translation>
    </message>
    <message>
        <source>too few kegs: {kegs} of the {price} that this weapon costs. Each miss earns one</source>
        <translation>火药不够：这件武器要 {price} 桶，现有 {kegs} 桶。每次没中可得一桶</translation>
    </message>
    <message>
        <source>this aim covers no open square</source>
        <translation>瞄准的范围里没有可打的格子</translation>
    </message>
    <message>
        <source>{text} is not an aim: write it like &apos;{example}&apos;</source>
        <translation>{text} 不是有效的瞄准：请写成“{example}”这样</translation>
    </message>
    <message>
        <source>depth charges fall on three squares of a row or a column</source>
        <translation>深水炸弹落在同一行或同一列的三格上</translation>
    </message>
    <message>
        <source>a torpedo enters at the first water of its row or column</source>
        <translation>鱼雷从所在行或列的第一格海水进入</translation>
    </message>
    <message>
        <source>the turn before has not been answered in full</source>
        <translation>上一回合还没有全部得到回答</translation>
    </message>
    <message>
        <source>the sonar&apos;s count does not agree with the other answers</source>
        <translation>声呐的数字与其他回答不符</translation>
    </message>
    <message>
        <source>weapons need the five ships of 5, 4, 3, 3 and 2 squares</source>
        <translation>使用武器需要 5、4、3、3、2 格的五艘船</translation>
    </message>
    <message>
        <source>{text} is not a rule: write {names}, or rules such as &apos;{example}&apos;</source>
        <translation>{text} 不是规则：请写 {names}，或“{example}”这样的规则</translation>
    </message>
    <message>
        <source>the rules lack &apos;{name}=&apos;</source>
        <translation>规则缺少“{name}=”</translation>
    </message>
    <message>
        <source>the rules give &apos;{name}=&apos; twice</source>
        <translation>规则里“{name}=”写了两次</translation>
    </message>
    <message>
        <source>rules are written in at most {limit} characters</source>
        <translation>规则最多写 {limit} 个字符</translation>
    </message>
    <message>
        <source>a sea has from {least} to {most} squares a side, not {text}</source>
        <translation>海域每边为 {least} 到 {most} 格，不能是 {text}</translation>
    </message>
    <message>
        <source>a fleet has from 1 to {most} ships, not {count}</source>
        <translation>舰队有 1 到 {most} 艘船，不能是 {count} 艘</translation>
    </message>
    <message>
        <source>a ship has from 1 to {most} squares, not {text}</source>
        <translation>一艘船占 1 到 {most} 格，不能是 {text}</translation>
    </message>
    <message>
        <source>this fleet cannot fit on a sea of {size} × {size}</source>
        <translation>{size} × {size} 的海域放不下这支舰队</translation>
    </message>
    <message>
        <source>this fleet leaves a sea of {size} × {size} too crowded to lay out quickly</source>
        <translation>这支舰队在 {size} × {size} 的海域里太挤，无法很快摆好</translation>
    </message>
    <message>
        <source>line {number}: {cause}</source>
        <translation>第 {number} 行：{cause}</translation>
    </message>
    <message>
        <source>a record is at most {limit} KiB</source>
        <translation>棋谱最大为 {limit} KiB</translation>
    </message>
    <message>
        <source>a record begins with &apos;{title}&apos;</source>
        <translation>棋谱应以“{title}”开头</translation>
    </message>
    <message>
        <source>expected &apos;{name}:&apos; here</source>
        <translation>这里应是“{name}:”</translation>
    </message>
    <message>
        <source>{text} is not one of {choices}</source>
        <translation>{text} 不是 {choices} 之一</translation>
    </message>
    <message>
        <source>the record ends before the battle does</source>
        <translation>战斗还没结束，棋谱就没了</translation>
    </message>
    <message>
        <source>the record of another game begins here: open one at a time</source>
        <translation>这里开始是另一局的棋谱：请一次打开一份</translation>
    </message>
    <message>
        <source>{text} is not a date: write the year, the month and the day</source>
        <translation>{text} 不是日期：请写年、月、日</translation>
    </message>
    <message>
        <source>the shots give another result: &apos;{result}&apos;</source>
        <translation>按开炮记录，结果应是“{result}”</translation>
    </message>
    <message>
        <source>a puzzle begins with &apos;{title}&apos;</source>
        <translation>谜题应以“{title}”开头</translation>
    </message>
    <message>
        <source>this is not a puzzle&apos;s text, a puzz.link address or a Boats game ID</source>
        <translation>这不是谜题文本、puzz.link 网址或 Boats 游戏 ID</translation>
    </message>
    <message>
        <source>this puzzle from {source} is cut short or damaged: copy it again</source>
        <translation>这道来自 {source} 的谜题不完整或已损坏：请重新复制</translation>
    </message>
    <message>
        <source>it has bent ships, and only straight ones can be played</source>
        <translation>里面有拐弯的船，这里只能玩直的</translation>
    </message>
    <message>
        <source>this is a random seed of Boats: copy the game ID instead</source>
        <translation>这是 Boats 的随机种子：请改为复制游戏 ID</translation>
    </message>
    <message>
        <source>there are several puzzles here: open one at a time</source>
        <translation>这里有好几道谜题：请一次打开一道</translation>
    </message>
    <message>
        <source>a puzzle is at most {limit} KiB</source>
        <translation>谜题最大为 {limit} KiB</translation>
    </message>
    <message>
        <source>another puzzle begins here: open one at a time</source>
        <translation>这里开始是另一道谜题：请一次打开一道</translation>
    </message>
    <message>
        <source>&apos;{name}:&apos; is given twice</source>
        <translation>“{name}:”写了两次</translation>
    </message>
    <message>
        <source>{text} is not a count: write a number from 0 to {most}, or ? if it is hidden</source>
        <translation>{text} 不是有效数字：请写 0 到 {most}，隐藏的写 ?</translation>
    </message>
    <message>
        <source>&apos;{name}:&apos; needs {size} counts, not {given}</source>
        <translation>“{name}:”需要 {size} 个数字，而不是 {given} 个</translation>
    </message>
    <message>
        <source>the counts of &apos;{name}:&apos; add up to {given}, but the fleet has {needed} squares</source>
        <translation>“{name}:”的数字合计 {given}，但舰队共有 {needed} 格</translation>
    </message>
    <message>
        <source>{text} is not a given: write a square, then one of {choices}</source>
        <translation>{text} 不是已知格：请写坐标，再写 {choices} 之一</translation>
    </message>
    <message>
        <source>no ship of the fleet can lie as &apos;{given}&apos; says</source>
        <translation>舰队里没有船能像“{given}”那样摆放</translation>
    </message>
    <message>
        <source>the givens &apos;{first}&apos; and &apos;{second}&apos; contradict each other</source>
        <translation>已知格“{first}”和“{second}”互相矛盾</translation>
    </message>
    <message>
        <source>a puzzle needs rules under which ships never touch</source>
        <translation>谜题需要船不能相邻的规则</translation>
    </message>
    <message>
        <source>it has no solution</source>
        <translation>它没有解</translation>
    </message>
    <message>
        <source>it has no solution, since &apos;{given}&apos; does not go with the counts</source>
        <translation>它没有解，因为“{given}”与数字不符</translation>
    </message>
    <message>
        <source>it has several solutions: {square} is a ship in one, and water in another</source>
        <translation>它有多个解：{square} 在一个解里是船，在另一个解里是海水</translation>
    </message>
    <message>
        <source>these rules give no puzzle of the grade &apos;{grade}&apos;</source>
        <translation>这套规则出不了“{grade}”难度的谜题</translation>
    </message>
    <message>
        <source>{name} must be a whole number, not {value}</source>
        <translation>{name} 必须是整数，不能是 {value}</translation>
    </message>
    <message>
        <source>{name} must be a {kind}, not {value}</source>
        <translation>{name} 必须是 {kind}，不能是 {value}</translation>
    </message>
    <message>
        <source>a sea has from 1 to {limit} squares a side, not {size}</source>
        <translation>海域每边为 1 到 {limit} 格，不能是 {size}</translation>
    </message>
    <message>
        <source>a chart begins with no shots, and takes each with after()</source>
        <translation>海图开始时没有开炮记录，每一炮用 after() 添加</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>Continues the line of hits</source>
        <translation>顺着击中的方向继续</translation>
    </message>
    <message>
        <source>The likeliest side of the hit</source>
        <translation>击中处最可能有船的一侧</translation>
    </message>
    <message>
        <source>A ship must be here</source>
        <translation>这里一定有船</translation>
    </message>
    <message>
        <source>Only the {ship} fits here</source>
        <translation>这里只放得下{ship}</translation>
    </message>
    <message>
        <source>This opponent likes to hide here</source>
        <translation>这位对手喜欢藏在这里</translation>
    </message>
    <message>
        <source>Open water, with room for the {ship}</source>
        <translation>海面开阔，放得下{ship}</translation>
    </message>
    <message>
        <source>Try this: {aim}. It is worth its kegs now.</source>
        <translation>试试：{aim}。现在花这些火药很值。</translation>
    </message>
    <message>
        <source>Try {square}: it continues the line of hits.</source>
        <translation>试试 {square}：顺着击中的方向继续。</translation>
    </message>
    <message>
        <source>Try {square}: it is the likeliest side of the hit.</source>
        <translation>试试 {square}：击中处的这一侧最可能有船。</translation>
    </message>
    <message>
        <source>Try {square}: a ship must be there.</source>
        <translation>试试 {square}：那里一定有船。</translation>
    </message>
    <message>
        <source>Try {square}: the {ship} could be hiding there.</source>
        <translation>试试 {square}：{ship}可能藏在那里。</translation>
    </message>
    <message>
        <source>Try {square}: this opponent likes to hide there.</source>
        <translation>试试 {square}：这位对手喜欢藏在那里。</translation>
    </message>
    <message>
        <source>Try {square}: there is room for the {ship}.</source>
        <translation>试试 {square}：那里放得下{ship}。</translation>
    </message>
    <message>
        <source>With a hint, this stop earns one star. Ask again to get the hint.</source>
        <translation>用了提示，这一站只得一颗星。再按一次查看提示。</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>不错</translation>
    </message>
    <message>
        <source>Weak</source>
        <translation>欠佳</translation>
    </message>
    <message>
        <source>Costliest</source>
        <translation>最亏</translation>
    </message>
    <message>
        <source>You fired no shot that can be judged.</source>
        <translation>你没有可评判的炮。</translation>
    </message>
    <message>
        <source>{name} fired no shot that can be judged.</source>
        <translation>{name}没有可评判的炮。</translation>
    </message>
    <message numerus="yes">
        <source>You gave away about %n shot(s).</source>
        <translation>
            <numerusform>你大约浪费了 %n 炮。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} gave away about %n shot(s).</source>
        <translation>
            <numerusform>{name}大约浪费了 %n 炮。</numerusform>
        </translation>
    </message>
    <message>
        <source>You gave away less than one shot.</source>
        <translation>你浪费了不到一炮。</translation>
    </message>
    <message>
        <source>{name} gave away less than one shot.</source>
        <translation>{name}浪费了不到一炮。</translation>
    </message>
    <message>
        <source>You gave away no shots.</source>
        <translation>你一炮也没浪费。</translation>
    </message>
    <message>
        <source>{name} gave away no shots.</source>
        <translation>{name}一炮也没浪费。</translation>
    </message>
    <message>
        <source>Luck was kind.</source>
        <translation>运气不错。</translation>
    </message>
    <message>
        <source>Luck was unkind.</source>
        <translation>运气不太好。</translation>
    </message>
    <message>
        <source>The coach is thinking…</source>
        <translation>教练正在思考…</translation>
    </message>
</context>
<context>
    <name>Comforts</name>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>小</translation>
    </message>
    <message>
        <source>Huge</source>
        <translation>特大</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>大</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>文字大小</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>高对比度</translation>
    </message>
    <message>
        <source>Helping hand</source>
        <translation>小帮手</translation>
    </message>
    <message>
        <source>Shows where no ship fits, and where to fire after a hit. Such games are not rated.</source>
        <translation>标出哪里放不下船，击中后该打哪里。这样的对局不计积分。</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>先行优势</translation>
    </message>
    <message>
        <source>Extra turns at the start. Such games are not rated.</source>
        <translation>开局多打几回合。这样的对局不计积分。</translation>
    </message>
</context>
<context>
    <name>Connection</name>
    <message>
        <source>Go on</source>
        <translation>继续</translation>
    </message>
</context>
<context>
    <name>Corner</name>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>主页</translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message numerus="yes">
        <source>%n shot(s)</source>
        <translation>
            <numerusform>%n 炮</numerusform>
        </translation>
    </message>
    <message>
        <source>{shots}, par {par} ({over})</source>
        <translation>{shots}，标杆 {par}（{over}）</translation>
    </message>
    <message>
        <source>The Admiral is still working out the par.</source>
        <translation>上将还在计算标杆。</translation>
    </message>
    <message numerus="yes">
        <source>%n shot(s) better than the Admiral!</source>
        <translation>
            <numerusform>比上将少用 %n 炮！</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shot(s) more than the Admiral needs.</source>
        <translation>
            <numerusform>比上将多用 %n 炮。</numerusform>
        </translation>
    </message>
    <message>
        <source>Level with the Admiral.</source>
        <translation>和上将打平。</translation>
    </message>
    <message>
        <source>Sea Battle daily challenge {date}</source>
        <translation>海战棋每日挑战 {date}</translation>
    </message>
    <message>
        <source>practice</source>
        <translation>练习</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>连续 %n 天</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Days</name>
    <message>
        <source>d MMM yyyy</source>
        <translation>yyyy年M月d日</translation>
    </message>
</context>
<context>
    <name>DrillPanel</name>
    <message>
        <source>{square} is not open: choose another</source>
        <translation>{square} 不能打，换一格吧</translation>
    </message>
    <message>
        <source>Find the best shot</source>
        <translation>找出最佳一炮</translation>
    </message>
    <message>
        <source>NEXT</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>看答案</translation>
    </message>
    <message>
        <source>Drill · {passed} of {asked} right</source>
        <translation>训练 · 答对 {passed}/{asked}</translation>
    </message>
    <message>
        <source>A game of the computer&apos;s, shot {number}</source>
        <translation>电脑的对局，第 {number} 炮</translation>
    </message>
    <message>
        <source>Your game of {day}, shot {number}</source>
        <translation>你在{day}的对局，第 {number} 炮</translation>
    </message>
    <message>
        <source>One shot of this salvo was a mistake. The others are numbered. Where should it go?</source>
        <translation>这次齐射有一炮失误，其余的已标上序号。这一炮该打哪里？</translation>
    </message>
    <message>
        <source>You made a mistake here. Where would you fire now?</source>
        <translation>你在这里失误过。现在你会打哪里？</translation>
    </message>
    <message>
        <source>No mistake of yours is left, so here is one of the computer&apos;s.</source>
        <translation>你的失误都练完了，来看看电脑的吧。</translation>
    </message>
    <message>
        <source>Until you have finished a game, the mistakes are the computer&apos;s.</source>
        <translation>在你玩完一局之前，先用电脑的失误来练。</translation>
    </message>
    <message>
        <source>The coach&apos;s answer</source>
        <translation>教练的答案</translation>
    </message>
    <message>
        <source>The best shot!</source>
        <translation>最佳一炮！</translation>
    </message>
    <message>
        <source>A good shot.</source>
        <translation>打得不错。</translation>
    </message>
    <message>
        <source>There is a better one.</source>
        <translation>还有更好的。</translation>
    </message>
    <message>
        <source>The same mistake.</source>
        <translation>又是同样的失误。</translation>
    </message>
    <message>
        <source>Coach: {hint}.</source>
        <translation>教练：{hint}。</translation>
    </message>
    <message>
        <source>Your {square} has {chance}.</source>
        <translation>你选的 {square} 概率为 {chance}。</translation>
    </message>
    <message>
        <source>In the game you chose {square}, with {chance}.</source>
        <translation>当时你选了 {square}，概率 {chance}。</translation>
    </message>
    <message>
        <source>The computer chose {square}, with {chance}.</source>
        <translation>电脑选了 {square}，概率 {chance}。</translation>
    </message>
</context>
<context>
    <name>DuelCard</name>
    <message>
        <source>SAIL ON</source>
        <translation>继续航行</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>再来</translation>
    </message>
    <message>
        <source>NEXT ROUND</source>
        <translation>下一局</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>海图</translation>
    </message>
    <message>
        <source>{name} has seen where you hid. Now hide somewhere new.</source>
        <translation>{name}见过你藏船的地方了，换个地方藏吧。</translation>
    </message>
    <message>
        <source>TRY AGAIN</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>Well fought! {name} is ready for another go.</source>
        <translation>打得好！{name}等着和你再来一局。</translation>
    </message>
</context>
<context>
    <name>EndgamePanel</name>
    <message>
        <source>{square} could miss, and no miss was left. {right} wins.</source>
        <translation>{square} 可能打空，可你已经不能再打空了。打 {right} 才能赢。</translation>
    </message>
    <message numerus="yes">
        <source>After {square}, you could need %n more miss(es): too many. {right} wins.</source>
        <translation>
            <numerusform>打 {square} 之后，可能还要打空 %n 次，太多了。打 {right} 才能赢。</numerusform>
        </translation>
    </message>
    <message>
        <source>{square} still wins</source>
        <translation>打 {square} 仍然能赢</translation>
    </message>
    <message>
        <source>TRY AGAIN</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>One miss too many</source>
        <translation>多打空了一次</translation>
    </message>
    <message>
        <source>All sunk!</source>
        <translation>全部击沉！</translation>
    </message>
    <message>
        <source>SAIL ON</source>
        <translation>继续航行</translation>
    </message>
    <message>
        <source>That plan wins wherever the ships lie.</source>
        <translation>不管船在哪里，这样打都能赢。</translation>
    </message>
    <message>
        <source>NEXT</source>
        <translation>下一题</translation>
    </message>
    <message numerus="yes">
        <source>You may miss %n time(s)</source>
        <translation>
            <numerusform>还可以打空 %n 次</numerusform>
        </translation>
    </message>
    <message>
        <source>No more misses!</source>
        <translation>不能再打空了！</translation>
    </message>
    <message>
        <source>Sink: {ships}. Every answer is the worst for you.</source>
        <translation>击沉：{ships}。每次回答都对你最不利。</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
</context>
<context>
    <name>Endings</name>
    <message>
        <source>The game is verified: every answer was true.</source>
        <translation>对局已核验：每个回答都属实。</translation>
    </message>
    <message>
        <source>{name}&apos;s game answered a shot falsely.</source>
        <translation>{name}的游戏谎报了一炮的结果。</translation>
    </message>
    <message>
        <source>{name}&apos;s fleet is not the one that was sealed at the start.</source>
        <translation>{name}的舰队不是开局时封存的那支。</translation>
    </message>
    <message>
        <source>{name}&apos;s fleet breaks the rules.</source>
        <translation>{name}的舰队不符合规则。</translation>
    </message>
    <message>
        <source>{name}&apos;s game changed an earlier shot or answer.</source>
        <translation>{name}的游戏改动了之前的开炮或回答。</translation>
    </message>
    <message>
        <source>{name}&apos;s fleet was never shown, so the game is unverified.</source>
        <translation>{name}一直没亮出舰队，对局未经核验。</translation>
    </message>
    <message>
        <source>It is no loss for you.</source>
        <translation>这不算你输。</translation>
    </message>
    <message>
        <source>{name} resigned.</source>
        <translation>{name}认输了。</translation>
    </message>
    <message>
        <source>You resigned.</source>
        <translation>你认输了。</translation>
    </message>
    <message>
        <source>A resignation before firing is not counted.</source>
        <translation>开炮前认输不计入战绩。</translation>
    </message>
    <message>
        <source>Your whole fleet is sunk.</source>
        <translation>你的舰队全部沉没了。</translation>
    </message>
    <message>
        <source>{name}&apos;s whole fleet is sunk.</source>
        <translation>{name}的舰队全部沉没了。</translation>
    </message>
    <message>
        <source>Won with a hint: your streak stays as it was.</source>
        <translation>靠提示获胜：连胜数不变。</translation>
    </message>
    <message>
        <source>The enemy&apos;s whole fleet is sunk.</source>
        <translation>对方的舰队全部沉没了。</translation>
    </message>
    <message>
        <source>You have resigned, so it will count as a loss.</source>
        <translation>你已经认输，所以会算作输。</translation>
    </message>
    <message>
        <source>It will be marked as unverified, and will count as your win.</source>
        <translation>这局会标为未核验，并算你赢。</translation>
    </message>
    <message>
        <source>It will be marked as unverified, and will not count.</source>
        <translation>这局会标为未核验，不计入战绩。</translation>
    </message>
    <message>
        <source>You have not fired yet, so it will not count.</source>
        <translation>你还没开炮，所以不计入战绩。</translation>
    </message>
    <message>
        <source>You can try this stop again.</source>
        <translation>这一站可以再试。</translation>
    </message>
    <message>
        <source>It will count as a loss for {name}.</source>
        <translation>这局会算{name}输。</translation>
    </message>
    <message>
        <source>You have fired in it, so it will count as a loss.</source>
        <translation>你已经开过炮，所以会算作输。</translation>
    </message>
</context>
<context>
    <name>FamilyPage</name>
    <message>
        <source>Today</source>
        <translation>今日</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>挑战</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>谜题</translation>
    </message>
    <message numerus="yes">
        <source>%n shot(s)</source>
        <translation>
            <numerusform>%n 炮</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n 次提示</numerusform>
        </translation>
    </message>
    <message>
        <source>At this screen</source>
        <translation>同屏</translation>
    </message>
    <message>
        <source>Play each other through Friends, and each pair&apos;s score is kept here.</source>
        <translation>在“朋友”里对战，每两人的比分都会记在这里。</translation>
    </message>
</context>
<context>
    <name>FleetEditor</name>
    <message>
        <source>Down</source>
        <translation>竖放</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>横放</translation>
    </message>
    <message>
        <source>A ship cannot lie on land</source>
        <translation>船不能放在陆地上</translation>
    </message>
    <message>
        <source>Ships may not touch, even at a corner</source>
        <translation>船不能挨着，角碰角也不行</translation>
    </message>
    <message>
        <source>Ships may not overlap</source>
        <translation>船不能重叠</translation>
    </message>
    <message>
        <source>No room to turn here</source>
        <translation>这里转不开</translation>
    </message>
    <message>
        <source>No room for the rest: move a ship at sea</source>
        <translation>剩下的放不下了：挪一挪海上的船</translation>
    </message>
    <message>
        <source>Every ship is at sea</source>
        <translation>所有船都已出海</translation>
    </message>
    <message>
        <source>Every ship is in the dock</source>
        <translation>所有船都在船坞</translation>
    </message>
    <message numerus="yes">
        <source>%n square(s)</source>
        <translation>
            <numerusform>%n 格</numerusform>
        </translation>
    </message>
    <message>
        <source>in the dock</source>
        <translation>在船坞</translation>
    </message>
</context>
<context>
    <name>FormStrip</name>
    <message>
        <source>Won</source>
        <translation>胜</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>负</translation>
    </message>
</context>
<context>
    <name>Friends</name>
    <message>
        <source>Friends</source>
        <translation>朋友</translation>
    </message>
    <message>
        <source>Where your friend is</source>
        <translation>朋友在哪里</translation>
    </message>
    <message>
        <source>Swap who fires first</source>
        <translation>交换先后手</translation>
    </message>
    <message>
        <source>Your name, if you like</source>
        <translation>你的名字（可不填）</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>JOIN</source>
        <translation>加入</translation>
    </message>
    <message>
        <source>Family table</source>
        <translation>家庭榜</translation>
    </message>
</context>
<context>
    <name>FriendsCard</name>
    <message>
        <source>At this screen</source>
        <translation>同屏</translation>
    </message>
    <message>
        <source>Online</source>
        <translation>联机</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>访客</translation>
    </message>
    <message>
        <source>fires first</source>
        <translation>先手</translation>
    </message>
    <message>
        <source>fires second</source>
        <translation>后手</translation>
    </message>
    <message>
        <source>One invites, and the other joins with a short code. No sign-up.</source>
        <translation>一人邀请，另一人输入邀请码加入，不用注册。</translation>
    </message>
    <message>
        <source>You take turns at this screen. Tap a picture to choose who plays.</source>
        <translation>在这块屏幕上轮流玩。点头像选择玩家。</translation>
    </message>
    <message>
        <source>PLAY</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>INVITE</source>
        <translation>邀请</translation>
    </message>
</context>
<context>
    <name>GameNews</name>
    <message>
        <source>A new rank!</source>
        <translation>晋升啦！</translation>
    </message>
    <message>
        <source>A new medal!</source>
        <translation>新奖章！</translation>
    </message>
    <message numerus="yes">
        <source>New best: %n shot(s).</source>
        <translation>
            <numerusform>新纪录：%n 炮。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>New best: %n win(s) in a row.</source>
        <translation>
            <numerusform>新纪录：%n 连胜。</numerusform>
        </translation>
    </message>
    <message>
        <source>This level can lift your rating no further. Play the level “{level}”.</source>
        <translation>这个难度不能再提高积分了，去挑战“{level}”吧。</translation>
    </message>
    <message>
        <source>Time for the next level.</source>
        <translation>该挑战下一个难度了。</translation>
    </message>
    <message>
        <source>A game with a chosen seed is not rated.</source>
        <translation>指定随机种子的对局不计积分。</translation>
    </message>
    <message>
        <source>A game with a head start is not rated.</source>
        <translation>有先行优势的对局不计积分。</translation>
    </message>
    <message>
        <source>A game with the helping hand is not rated.</source>
        <translation>用了小帮手的对局不计积分。</translation>
    </message>
    <message>
        <source>A win with a hint is not rated.</source>
        <translation>靠提示获胜不计积分。</translation>
    </message>
    <message>
        <source>House rules are not rated.</source>
        <translation>自定规则不计积分。</translation>
    </message>
</context>
<context>
    <name>GivenTool</name>
    <message>
        <source>&amp;Water</source>
        <translation>海水(&amp;W)</translation>
    </message>
    <message>
        <source>A wh&amp;ole Boat</source>
        <translation>整艘小艇(&amp;O)</translation>
    </message>
    <message>
        <source>The &amp;middle of a ship</source>
        <translation>船的中段(&amp;M)</translation>
    </message>
    <message>
        <source>A &amp;top end</source>
        <translation>上端(&amp;T)</translation>
    </message>
    <message>
        <source>A &amp;bottom end</source>
        <translation>下端(&amp;B)</translation>
    </message>
    <message>
        <source>A &amp;left end</source>
        <translation>左端(&amp;L)</translation>
    </message>
    <message>
        <source>A &amp;right end</source>
        <translation>右端(&amp;R)</translation>
    </message>
    <message>
        <source>Any part of a &amp;ship</source>
        <translation>船的任意部分(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Not given</source>
        <translation>未知(&amp;N)</translation>
    </message>
</context>
<context>
    <name>GridScreen</name>
    <message>
        <source>Type in a puzzle</source>
        <translation>录入谜题</translation>
    </message>
    <message>
        <source>The given squares</source>
        <translation>已知格</translation>
    </message>
    <message>
        <source>{line}: count</source>
        <translation>{line}：数字</translation>
    </message>
    <message>
        <source>Checking the puzzle…</source>
        <translation>正在检查谜题…</translation>
    </message>
    <message>
        <source>Pick the sea and the fleet. Type the counts round the edge, and tap each given square. An empty count is hidden.</source>
        <translation>选好海域和舰队，在边上填数字，再点出每个已知格。留空的数字表示隐藏。</translation>
    </message>
    <message>
        <source>This puzzle has no solution. Compare the counts and the givens with the original.</source>
        <translation>这道题无解。请对照原题检查数字和已知格。</translation>
    </message>
    <message>
        <source>This puzzle has exactly one solution.</source>
        <translation>这道题有唯一解。</translation>
    </message>
    <message>
        <source>So far it has several solutions. Type the other counts, and tap each given square.</source>
        <translation>目前有多个解。请填上其余数字，并点出每个已知格。</translation>
    </message>
</context>
<context>
    <name>GuidedGame</name>
    <message>
        <source>You have found the whole fleet! In any puzzle, Hint shows the next step.</source>
        <translation>你找到了整支舰队！在任何谜题里，“提示”都会告诉你下一步。</translation>
    </message>
    <message>
        <source>A number counts the ship squares in its line. This row has none: tap its 0 to fill it with water.</source>
        <translation>数字表示这一行或列有几格是船。这一行没有船：点它的 0，填满海水。</translation>
    </message>
    <message>
        <source>Columns have numbers too. Tap the 0 under this one.</source>
        <translation>每一列也有数字。点这一列下面的 0。</translation>
    </message>
    <message>
        <source>Framed squares are given. This is a whole Boat, and ships never touch, even at a corner. Mark the water round it.</source>
        <translation>带框的格子是已知的。这是一整艘小艇。船不会挨着，角碰角也不行。把它周围标成海水。</translation>
    </message>
    <message>
        <source>This given is the end of a ship, which goes on from its flat side. Tap the next square.</source>
        <translation>这个已知格是船的一端，船身从平的一边延伸。点下一格。</translation>
    </message>
    <message>
        <source>This column needs one ship square, and only one square is left. Tap it.</source>
        <translation>这一列需要一格船，又只剩一格了。点它吧。</translation>
    </message>
    <message>
        <source>This row now has its three ship squares. Tap the 3 to fill the rest with water.</source>
        <translation>这一行的三格船齐了。点 3，把其余的填成海水。</translation>
    </message>
    <message>
        <source>Here is one more row with no ships. Tap its 0.</source>
        <translation>这一行也没有船。点它的 0。</translation>
    </message>
    <message>
        <source>One ship is still missing, and this column needs two squares. Mark them.</source>
        <translation>还差一艘船，而这一列正需要两格。把它们标出来。</translation>
    </message>
</context>
<context>
    <name>HeadStart</name>
    <message numerus="yes">
        <source>%n extra turn(s)</source>
        <translation>
            <numerusform>多 %n 个回合</numerusform>
        </translation>
    </message>
    <message>
        <source>You keep your turn the first few times that it would pass. Such games count in your record, and are not rated.</source>
        <translation>开局时你可以多打几个回合。这样的对局计入战绩，但不计积分。</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>先不用</translation>
    </message>
    <message>
        <source>Take a head start?</source>
        <translation>要让你几步吗？</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Rules and strategy</source>
        <translation>规则与策略</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>Hints</name>
    <message>
        <source>Ask again to see the odds</source>
        <translation>再按一次查看概率</translation>
    </message>
    <message>
        <source>Each number is the chance of a ship, in percent</source>
        <translation>数字是有船的概率（%）</translation>
    </message>
    <message>
        <source>Chances, in percent. The ringed shot pays best in the long run</source>
        <translation>数字是概率（%）。圈出的一炮长远看最划算</translation>
    </message>
    <message>
        <source>A win with a hint earns no rating, streak or medal. Ask again to get the hint.</source>
        <translation>靠提示获胜不计积分、连胜和奖章。再按一次查看提示。</translation>
    </message>
    <message>
        <source>No hint could be worked out here. None is counted.</source>
        <translation>这里算不出提示，不计提示次数。</translation>
    </message>
</context>
<context>
    <name>HistoryModel</name>
    <message>
        <source>Game</source>
        <translation>对局</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>炮数</translation>
    </message>
    <message>
        <source>d MMM yyyy, HH:mm</source>
        <translation>yyyy年M月d日 HH:mm</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>胜</translation>
    </message>
    <message>
        <source>Won (hint)</source>
        <translation>胜（提示）</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>负</translation>
    </message>
    <message>
        <source>Unverified</source>
        <translation>未核验</translation>
    </message>
    <message>
        <source>Foul play</source>
        <translation>作弊</translation>
    </message>
    <message>
        <source>Not counted</source>
        <translation>不计</translation>
    </message>
</context>
<context>
    <name>HistoryPage</name>
    <message numerus="yes">
        <source>How often you had a ship on each square, in percent of %n game(s).</source>
        <translation>
            <numerusform>在 %n 局中，你在每一格放船的百分比。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Shots taken in your last %n win(s), oldest first. Fewest: {best}.</source>
        <translation>
            <numerusform>最近 %n 场胜局的炮数，从早到晚排列。最少：{best}。</numerusform>
        </translation>
    </message>
    <message>
        <source>The line is the mean of ten.</source>
        <translation>曲线是十局的平均值。</translation>
    </message>
    <message>
        <source>Reset the statistics of “{name}”? Every finished battle is forgotten, and with it the rank and its medals. A backup is made first.</source>
        <translation>要重置“{name}”的统计吗？所有已结束的对局，连同军衔和相关奖章都会清除。重置前会先备份。</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Finish a game, and you can review it from here.</source>
        <translation>玩完一局，就能在这里复盘。</translation>
    </message>
    <message>
        <source>Past games</source>
        <translation>历史对局</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>战绩</translation>
    </message>
    <message>
        <source>Shots to win</source>
        <translation>获胜炮数</translation>
    </message>
    <message>
        <source>Where you hide</source>
        <translation>藏船位置</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>重置…</translation>
    </message>
</context>
<context>
    <name>HomeScreen</name>
    <message>
        <source>New game</source>
        <translation>新游戏</translation>
    </message>
</context>
<context>
    <name>HuntPanel</name>
    <message>
        <source>All sunk!</source>
        <translation>全部击沉！</translation>
    </message>
    <message>
        <source>SAIL ON</source>
        <translation>继续航行</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>再来</translation>
    </message>
    <message>
        <source>So close! A new fleet is waiting.</source>
        <translation>就差一点！新的舰队在等你。</translation>
    </message>
    <message>
        <source>No shells left</source>
        <translation>炮弹用完了</translation>
    </message>
    <message>
        <source>TRY AGAIN</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>海图</translation>
    </message>
    <message numerus="yes">
        <source>%n shell(s) left</source>
        <translation>
            <numerusform>还剩 %n 发炮弹</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Land</name>
    <message>
        <source>Land</source>
        <translation>陆地</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
</context>
<context>
    <name>LandCard</name>
    <message>
        <source>The sea. Arrows move, and Space makes land or water</source>
        <translation>海域。方向键移动，空格键切换陆地和海水</translation>
    </message>
    <message>
        <source>No land</source>
        <translation>无陆地</translation>
    </message>
    <message>
        <source>Lone isle</source>
        <translation>孤岛</translation>
    </message>
    <message>
        <source>Twin isles</source>
        <translation>双子岛</translation>
    </message>
    <message>
        <source>Archipelago</source>
        <translation>群岛</translation>
    </message>
    <message>
        <source>Strait</source>
        <translation>海峡</translation>
    </message>
    <message>
        <source>Lagoon</source>
        <translation>环礁湖</translation>
    </message>
    <message>
        <source>Coast</source>
        <translation>海岸</translation>
    </message>
    <message>
        <source>Random islands</source>
        <translation>随机岛屿</translation>
    </message>
    <message>
        <source>Paint land on the sea, or pick a map.</source>
        <translation>在海上画陆地，或选一张地图。</translation>
    </message>
</context>
<context>
    <name>LandPainter</name>
    <message>
        <source>{square}, land</source>
        <translation>{square}，陆地</translation>
    </message>
    <message>
        <source>{square}, water</source>
        <translation>{square}，海水</translation>
    </message>
</context>
<context>
    <name>Legend</name>
    <message>
        <source>Coach&apos;s choice</source>
        <translation>教练的选择</translation>
    </message>
    <message>
        <source>The chances run from {low} to {high}</source>
        <translation>概率从 {low} 到 {high}</translation>
    </message>
</context>
<context>
    <name>Lines</name>
    <message>
        <source>Ahoy! I made this hat myself.</source>
        <translation>嗨！这帽子是我自己做的。</translation>
    </message>
    <message>
        <source>Ready? I&apos;ve been practising!</source>
        <translation>准备好了吗？我可练过啦！</translation>
    </message>
    <message>
        <source>I hit something! Did you see?</source>
        <translation>我打中啦！看见没？</translation>
    </message>
    <message>
        <source>Wow, that was lucky!</source>
        <translation>哇，运气真好！</translation>
    </message>
    <message>
        <source>Eek! You found me!</source>
        <translation>哎呀！被你找到了！</translation>
    </message>
    <message>
        <source>Hey, good shot!</source>
        <translation>嘿，打得真准！</translation>
    </message>
    <message>
        <source>Glug, glug, glug…</source>
        <translation>咕嘟，咕嘟，咕嘟…</translation>
    </message>
    <message>
        <source>Everybody swim!</source>
        <translation>大家快游呀！</translation>
    </message>
    <message>
        <source>I won? Let&apos;s play again!</source>
        <translation>我赢了？再玩一局吧！</translation>
    </message>
    <message>
        <source>That was fun! One more?</source>
        <translation>真好玩！再来一局？</translation>
    </message>
    <message>
        <source>You&apos;re great! Will you teach me?</source>
        <translation>你真厉害！教教我好吗？</translation>
    </message>
    <message>
        <source>You won! Hooray for you!</source>
        <translation>你赢啦！为你欢呼！</translation>
    </message>
    <message>
        <source>Fair winds, sailor!</source>
        <translation>一路顺风，水手！</translation>
    </message>
    <message>
        <source>A fine day for a battle.</source>
        <translation>今天正适合比一场。</translation>
    </message>
    <message>
        <source>Steady does it.</source>
        <translation>稳扎稳打。</translation>
    </message>
    <message>
        <source>Right on the nose!</source>
        <translation>正中靶心！</translation>
    </message>
    <message>
        <source>Oof! Nicely aimed.</source>
        <translation>哎哟！瞄得真准。</translation>
    </message>
    <message>
        <source>Fetch the buckets, lads!</source>
        <translation>伙计们，快拿水桶！</translation>
    </message>
    <message>
        <source>Into the lifeboats!</source>
        <translation>快上救生艇！</translation>
    </message>
    <message>
        <source>And I had just painted that one.</source>
        <translation>那艘我才刚刷过漆呢。</translation>
    </message>
    <message>
        <source>Well sailed, shipmate.</source>
        <translation>好样的，伙计。</translation>
    </message>
    <message>
        <source>A good scrap! Another?</source>
        <translation>打得痛快！再来？</translation>
    </message>
    <message>
        <source>Hats off to you, sailor!</source>
        <translation>水手，我服你了！</translation>
    </message>
    <message>
        <source>Beaten fair and square!</source>
        <translation>输得心服口服！</translation>
    </message>
    <message>
        <source>Welcome aboard. Let&apos;s begin.</source>
        <translation>欢迎登舰，开始吧。</translation>
    </message>
    <message>
        <source>Show me what you can do.</source>
        <translation>让我看看你的本事。</translation>
    </message>
    <message>
        <source>Right on course.</source>
        <translation>航向正确。</translation>
    </message>
    <message>
        <source>Patience pays.</source>
        <translation>耐心总有回报。</translation>
    </message>
    <message>
        <source>Sharp eyes!</source>
        <translation>好眼力！</translation>
    </message>
    <message>
        <source>A clean shot. Well done.</source>
        <translation>干净利落，打得好。</translation>
    </message>
    <message>
        <source>That was well hunted.</source>
        <translation>追得漂亮。</translation>
    </message>
    <message>
        <source>All hands safe. Carry on!</source>
        <translation>全员平安，继续！</translation>
    </message>
    <message>
        <source>You kept me busy. Again?</source>
        <translation>你可让我忙坏了。再来？</translation>
    </message>
    <message>
        <source>You would do well on my bridge.</source>
        <translation>真想请你来我的舰桥。</translation>
    </message>
    <message>
        <source>I salute you.</source>
        <translation>向你敬礼。</translation>
    </message>
    <message>
        <source>Superb command. The sea is yours.</source>
        <translation>指挥得真棒，大海归你了。</translation>
    </message>
    <message>
        <source>An experiment! How exciting!</source>
        <translation>做实验啦！真让人兴奋！</translation>
    </message>
    <message>
        <source>Now, where are my glasses?</source>
        <translation>咦，我的眼镜呢？</translation>
    </message>
    <message>
        <source>Eureka!</source>
        <translation>有了！</translation>
    </message>
    <message>
        <source>Oh, I do love sums!</source>
        <translation>哦，我最爱算术了！</translation>
    </message>
    <message>
        <source>Goodness, my tea!</source>
        <translation>天哪，我的茶！</translation>
    </message>
    <message>
        <source>Fascinating! How did you know?</source>
        <translation>真奇妙！你怎么知道的？</translation>
    </message>
    <message>
        <source>Oh! A new submarine!</source>
        <translation>哦！多了一艘潜水艇！</translation>
    </message>
    <message>
        <source>Back to the drawing board!</source>
        <translation>只好从头再算啦！</translation>
    </message>
    <message>
        <source>Marvellous data! Shall we repeat it?</source>
        <translation>数据太棒了！再做一次？</translation>
    </message>
    <message>
        <source>You gave me lots to think about!</source>
        <translation>你给了我好多启发！</translation>
    </message>
    <message>
        <source>Brilliant! I must write this down.</source>
        <translation>妙极了！我得记下来。</translation>
    </message>
    <message>
        <source>You are a genius, my dear!</source>
        <translation>你真是个天才！</translation>
    </message>
    <message>
        <source>It is an honour to face you.</source>
        <translation>与你交手，十分荣幸。</translation>
    </message>
    <message>
        <source>Ah, a worthy opponent.</source>
        <translation>啊，棋逢对手。</translation>
    </message>
    <message>
        <source>An old sailor&apos;s hunch.</source>
        <translation>这是老水手的直觉。</translation>
    </message>
    <message>
        <source>There is life in the old dog yet.</source>
        <translation>老夫宝刀未老。</translation>
    </message>
    <message>
        <source>By my beard, a hit!</source>
        <translation>我的胡子呀，打中了！</translation>
    </message>
    <message>
        <source>I could not have aimed better.</source>
        <translation>换了我也瞄不了这么准。</translation>
    </message>
    <message>
        <source>Farewell, old friend.</source>
        <translation>再见了，老伙计。</translation>
    </message>
    <message>
        <source>Masterfully done.</source>
        <translation>真是高明。</translation>
    </message>
    <message>
        <source>Bravely fought. Come again.</source>
        <translation>打得英勇，欢迎再来。</translation>
    </message>
    <message>
        <source>I shall remember this battle fondly.</source>
        <translation>这一仗，我会好好记着。</translation>
    </message>
    <message>
        <source>My hat is yours. Bravo!</source>
        <translation>我的帽子归你了。好样的！</translation>
    </message>
    <message>
        <source>A battle for the history books!</source>
        <translation>这一仗可以载入史册！</translation>
    </message>
</context>
<context>
    <name>ListCard</name>
    <message>
        <source>Edit: {name}</source>
        <translation>编辑：{name}</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Quit and lose it</source>
        <translation>不保存，退出</translation>
    </message>
</context>
<context>
    <name>MedalRow</name>
    <message>
        <source>{medal}: earned</source>
        <translation>{medal}：已获得</translation>
    </message>
    <message>
        <source>{medal}: not yet</source>
        <translation>{medal}：未获得</translation>
    </message>
</context>
<context>
    <name>MoreRules</name>
    <message>
        <source>“{name}” leaves the list. Its games and statistics stay.</source>
        <translation>“{name}”将从列表中移除，对局和统计会保留。</translation>
    </message>
    <message>
        <source>Delete these rules?</source>
        <translation>删除这套规则？</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
</context>
<context>
    <name>MoreRulesButton</name>
    <message>
        <source>More rules</source>
        <translation>更多规则</translation>
    </message>
</context>
<context>
    <name>Navigator</name>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
</context>
<context>
    <name>NearbyCard</name>
    <message>
        <source>There are more invitations than these. Type the code that your friend sees.</source>
        <translation>还有更多邀请没列出。请输入朋友看到的邀请码。</translation>
    </message>
    <message>
        <source>Choose your friend, and type the code that they see.</source>
        <translation>选择你的朋友，再输入对方看到的邀请码。</translation>
    </message>
    <message>
        <source>Looking for invitations… If your friend&apos;s does not appear, type the code and then the address that they see.</source>
        <translation>正在寻找邀请…如果没看到朋友的，请输入邀请码，再输入对方看到的地址。</translation>
    </message>
</context>
<context>
    <name>Online</name>
    <message>
        <source>“{typed}” is not an address. An address looks like {example}.</source>
        <translation>“{typed}”不是地址。地址像这样：{example}。</translation>
    </message>
    <message>
        <source>There are several codes here. Leave only one.</source>
        <translation>这里有好几个邀请码，请只留一个。</translation>
    </message>
    <message>
        <source>No code has the word “{word}”. Did you mean “{meant}”?</source>
        <translation>邀请码里不会有“{word}”。是“{meant}”吗？</translation>
    </message>
    <message>
        <source>No code has the word “{word}”. Check its spelling.</source>
        <translation>邀请码里不会有“{word}”。请检查拼写。</translation>
    </message>
    <message>
        <source>That is not a code. A code is a number and two words, such as {example}.</source>
        <translation>这不是邀请码。邀请码是一个数字加两个英文单词，如 {example}。</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Other rules</source>
        <translation>其他规则</translation>
    </message>
    <message>
        <source>Nobody is waiting with that code. Check its number, or ask for a new one.</source>
        <translation>没有人在用这个邀请码等你。请核对数字，或要一个新的。</translation>
    </message>
    <message>
        <source>The connection to {name} was lost.</source>
        <translation>与{name}的连接断开了。</translation>
    </message>
    <message>
        <source>Your friend&apos;s computer does not answer. Their firewall may be keeping Sea Battle out, and on Windows only an administrator can let it in.</source>
        <translation>朋友的电脑没有回应。可能是对方的防火墙拦住了海战棋；在 Windows 上只有管理员能放行。</translation>
    </message>
    <message>
        <source>No invitation is open at that address. Check that your friend still sees the code.</source>
        <translation>这个地址上没有邀请。请确认朋友还能看到邀请码。</translation>
    </message>
    <message>
        <source>This computer cannot reach your friend&apos;s. Check that you are on the same network. On a Mac, allow Sea Battle in System Settings, under Privacy &amp; Security, Local Network.</source>
        <translation>连不上朋友的电脑。请确认你们在同一个网络。在 Mac 上，请到“系统设置”的“隐私与安全性”，在“本地网络”中允许海战棋。</translation>
    </message>
    <message>
        <source>This computer does not let Sea Battle open a port.</source>
        <translation>这台电脑不允许海战棋打开端口。</translation>
    </message>
    <message>
        <source>The relay cannot be reached. Check your connection.</source>
        <translation>连不上中继服务器，请检查网络。</translation>
    </message>
    <message>
        <source>The relay refuses: “{words}”</source>
        <translation>中继服务器拒绝了：“{words}”</translation>
    </message>
    <message>
        <source>The code was wrong, and is now used up. Try with a new one.</source>
        <translation>邀请码不对，现已作废。请换个新的再试。</translation>
    </message>
    <message>
        <source>The connection to your friend was lost.</source>
        <translation>与朋友的连接断开了。</translation>
    </message>
    <message>
        <source>{name} has left this game for good.</source>
        <translation>{name}已彻底退出这一局。</translation>
    </message>
    <message>
        <source>{name}&apos;s Sea Battle is older than yours: they must update.</source>
        <translation>{name}的海战棋比你的旧：对方需要更新。</translation>
    </message>
    <message>
        <source>{name}&apos;s Sea Battle is newer than yours: you must update.</source>
        <translation>{name}的海战棋比你的新：你需要更新。</translation>
    </message>
    <message>
        <source>The other side sent nonsense, and was cut off.</source>
        <translation>对方发来了无效数据，连接已断开。</translation>
    </message>
    <message>
        <source>Sea Battle was asked to do something else, which would end the invitation.</source>
        <translation>海战棋收到了别的请求，执行它会结束邀请。</translation>
    </message>
    <message>
        <source>Sea Battle was asked to do something else, which would hang up on your friend. An unfinished game stays saved.</source>
        <translation>海战棋收到了别的请求，执行它会断开与朋友的连接。未完成的对局仍会保存。</translation>
    </message>
</context>
<context>
    <name>Overview</name>
    <message numerus="yes">
        <source>In all, %n game(s) and {wins}.</source>
        <translation>
            <numerusform>共 %n 局，{wins}。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n 胜</numerusform>
        </translation>
    </message>
    <message>
        <source>Medals · {earned} of {all}</source>
        <translation>奖章 · {earned}/{all}</translation>
    </message>
    <message>
        <source>The line is the mean of ten.</source>
        <translation>曲线是十局的平均值。</translation>
    </message>
    <message numerus="yes">
        <source>The shots that you gave away in %n game(s). Lower is better, and luck plays no part.</source>
        <translation>
            <numerusform>你在 %n 局中浪费的炮数。越少越好，与运气无关。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You gave away about %n shot(s) in your first game. The chart begins with the second.</source>
        <translation>
            <numerusform>第一局你大约浪费了 %n 炮。从第二局起会画出图表。</numerusform>
        </translation>
    </message>
    <message>
        <source>After each game, the coach counts the shots that you gave away. They are charted here.</source>
        <translation>每局结束后，教练会算出你浪费了几炮，并画在这里。</translation>
    </message>
    <message numerus="yes">
        <source>The coach is judging %n more.</source>
        <translation>
            <numerusform>教练还在评判另外 %n 局。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>OverviewPage</name>
    <message>
        <source>Recent form</source>
        <translation>近期表现</translation>
    </message>
    <message>
        <source>Bests</source>
        <translation>最佳纪录</translation>
    </message>
    <message>
        <source>Fewest shots, Classic</source>
        <translation>最少炮数：经典</translation>
    </message>
    <message>
        <source>Fewest shots, Five ships</source>
        <translation>最少炮数：五舰</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>连胜局数</translation>
    </message>
    <message>
        <source>Days in a row</source>
        <translation>连续天数</translation>
    </message>
    <message>
        <source>Shots lost</source>
        <translation>浪费炮数</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>谜题</translation>
    </message>
</context>
<context>
    <name>Pause</name>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>帮助</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>设置</translation>
    </message>
</context>
<context>
    <name>PauseCard</name>
    <message>
        <source>Turn the sound off</source>
        <translation>关闭声音</translation>
    </message>
    <message>
        <source>Turn the sound on</source>
        <translation>打开声音</translation>
    </message>
</context>
<context>
    <name>Phrases</name>
    <message>
        <source>Good luck!</source>
        <translation>祝你好运！</translation>
    </message>
    <message>
        <source>Nice shot!</source>
        <translation>打得好！</translation>
    </message>
    <message>
        <source>So close!</source>
        <translation>就差一点！</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>稍等一下…</translation>
    </message>
    <message>
        <source>Thanks!</source>
        <translation>谢谢！</translation>
    </message>
    <message>
        <source>Good game!</source>
        <translation>这局真精彩！</translation>
    </message>
    <message>
        <source>Unmute phrases</source>
        <translation>接收对方消息</translation>
    </message>
    <message>
        <source>Mute phrases</source>
        <translation>屏蔽对方消息</translation>
    </message>
    <message>
        <source>{name} has fired, and is waiting for you.</source>
        <translation>{name}开过炮了，正在等你。</translation>
    </message>
</context>
<context>
    <name>PlacingScreen</name>
    <message>
        <source>Arrows move a ship, Space turns it, Enter puts it down. R places all, F fights</source>
        <translation>方向键移船，空格键旋转，Enter 放下。R 全部摆好，F 开战</translation>
    </message>
    <message>
        <source>{name}, look away</source>
        <translation>{name}，别偷看</translation>
    </message>
    <message>
        <source>Drag the ships onto the sea. Tap one there to turn it.</source>
        <translation>把船拖到海上，再点一下可以旋转。</translation>
    </message>
</context>
<context>
    <name>PlayPanel</name>
    <message>
        <source>I&apos;m Pip, the cabin boy! I fire anywhere, and often forget what I have hit.</source>
        <translation>我是小水手皮普！我到处乱打，还常忘了打中过哪儿。</translation>
    </message>
    <message>
        <source>I&apos;m Marco, the bosun. I search at random, but finish every ship I hit.</source>
        <translation>我是水手长马可。我随意搜索，但打中就一定击沉。</translation>
    </message>
    <message>
        <source>I&apos;m Captain Imani. I search on a pattern, and hide along the edges.</source>
        <translation>我是伊玛尼舰长。我按规律搜索，爱把船藏在边上。</translation>
    </message>
    <message>
        <source>I&apos;m Professor Wanda. I count every way your ships could lie.</source>
        <translation>我是旺达教授。你的船有几种摆法，我都数得清。</translation>
    </message>
    <message>
        <source>I&apos;m Admiral Barnaby. I know the odds, and remember how you play.</source>
        <translation>我是巴纳比上将。我懂概率，还记得你的打法。</translation>
    </message>
    <message>
        <source>Continue: {game}</source>
        <translation>继续：{game}</translation>
    </message>
    <message numerus="yes">
        <source>%n more…</source>
        <translation>
            <numerusform>还有 %n 个…</numerusform>
        </translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新游戏</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>存档</translation>
    </message>
    <message>
        <source>CONTINUE</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Such a game is not rated. Press to play without it.</source>
        <translation>这样的对局不计积分。点一下即可关闭。</translation>
    </message>
    <message>
        <source>PLAY</source>
        <translation>开始</translation>
    </message>
</context>
<context>
    <name>Player</name>
    <message>
        <source>Player&apos;s name</source>
        <translation>玩家名字</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>头像</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>添加玩家</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>删除…</translation>
    </message>
</context>
<context>
    <name>PlayerCard</name>
    <message>
        <source>Who are you?</source>
        <translation>你是谁？</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>新玩家</translation>
    </message>
    <message>
        <source>Your settings</source>
        <translation>你的设置</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Whale</source>
        <translation>鲸鱼</translation>
    </message>
    <message>
        <source>Octopus</source>
        <translation>章鱼</translation>
    </message>
    <message>
        <source>Crab</source>
        <translation>螃蟹</translation>
    </message>
    <message>
        <source>Seal</source>
        <translation>海豹</translation>
    </message>
    <message>
        <source>Parrot</source>
        <translation>鹦鹉</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>企鹅</translation>
    </message>
    <message>
        <source>Turtle</source>
        <translation>海龟</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>小猫</translation>
    </message>
    <message>
        <source>Dolphin</source>
        <translation>海豚</translation>
    </message>
    <message>
        <source>Pufferfish</source>
        <translation>河豚</translation>
    </message>
    <message>
        <source>Gull</source>
        <translation>海鸥</translation>
    </message>
    <message>
        <source>Polar bear</source>
        <translation>北极熊</translation>
    </message>
</context>
<context>
    <name>PlayerList</name>
    <message>
        <source>Player {number}</source>
        <translation>玩家 {number}</translation>
    </message>
    <message>
        <source>Type a name.</source>
        <translation>请输入名字。</translation>
    </message>
    <message>
        <source>A name has at most {number} characters.</source>
        <translation>名字最多 {number} 个字。</translation>
    </message>
    <message>
        <source>Another player has that name.</source>
        <translation>已经有玩家叫这个名字了。</translation>
    </message>
</context>
<context>
    <name>Players</name>
    <message>
        <source>The saved games, results and medals of “{name}” go too. A backup is made first.</source>
        <translation>“{name}”的存档、战绩和奖章也会删除。删除前会先备份。</translation>
    </message>
    <message>
        <source>Remove this player?</source>
        <translation>删除这位玩家？</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>删除</translation>
    </message>
</context>
<context>
    <name>PlayersCard</name>
    <message>
        <source>Guest</source>
        <translation>访客</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>谁来玩？</translation>
    </message>
    <message>
        <source>Who fires first?</source>
        <translation>谁先开炮？</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>添加玩家</translation>
    </message>
    <message>
        <source>Who fires second?</source>
        <translation>谁后开炮？</translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>Preferences</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Pace</source>
        <translation>节奏(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Notebook letters: А Б В Г</source>
        <translation>俄文列标：А Б В Г (&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>声音(&amp;S)</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>音量</translation>
    </message>
    <message>
        <source>&amp;Reduce motion</source>
        <translation>减少动画(&amp;R)</translation>
    </message>
    <message>
        <source>Offer &amp;hints</source>
        <translation>提供提示(&amp;H)</translation>
    </message>
    <message>
        <source>In Classic, no ship can lie diagonally next to a hit</source>
        <translation>经典规则下，击中处的斜角不会有船</translation>
    </message>
    <message>
        <source>Pencil &amp;corners of hits</source>
        <translation>标记击中处的斜角(&amp;C)</translation>
    </message>
    <message>
        <source>R&amp;elay</source>
        <translation>中继(&amp;E)</translation>
    </message>
    <message>
        <source>The public one</source>
        <translation>公共服务器</translation>
    </message>
    <message>
        <source>An address looks like ws://example.org:4000/v1</source>
        <translation>地址像这样：ws://example.org:4000/v1</translation>
    </message>
    <message>
        <source>Opponents &amp;speak</source>
        <translation>对手说话(&amp;S)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Some of your preferences could not be read. The file is kept as {path}</source>
        <translation>部分设置无法读取。文件保留为 {path}</translation>
    </message>
    <message>
        <source>Some of your preferences could not be read, and the relay for online games is the public one again. The file is kept as {path}</source>
        <translation>部分设置无法读取，联机中继已改回公共服务器。文件保留为 {path}</translation>
    </message>
</context>
<context>
    <name>PreferencesDialog</name>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>作业本</translation>
    </message>
    <message>
        <source>Night sea</source>
        <translation>夜海</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>悠闲</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>即时</translation>
    </message>
    <message>
        <source>For {name}</source>
        <translation>{name}的设置</translation>
    </message>
</context>
<context>
    <name>PrintCard</name>
    <message>
        <source>New puzzles are made: {size}, {grade}. Their solutions come on a last page.</source>
        <translation>将生成新谜题：{size}，{grade}。答案在最后一页。</translation>
    </message>
</context>
<context>
    <name>Printing</name>
    <message>
        <source>The printer did not take the pages.</source>
        <translation>打印机没有接收这些页面。</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>存为 PDF</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>PDF 文件 (*.pdf)</translation>
    </message>
    <message>
        <source>The pages are saved as {name}.</source>
        <translation>页面已保存为 {name}。</translation>
    </message>
    <message>
        <source>The pages were not saved: {cause}.</source>
        <translation>页面未能保存：{cause}。</translation>
    </message>
</context>
<context>
    <name>ProgressScreen</name>
    <message>
        <source>Progress</source>
        <translation>成长</translation>
    </message>
    <message>
        <source>Medals</source>
        <translation>奖章</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>家庭</translation>
    </message>
</context>
<context>
    <name>Puzzle</name>
    <message>
        <source>Go on with your puzzle?</source>
        <translation>继续上次的谜题？</translation>
    </message>
    <message>
        <source>You have begun one like this: {puzzle}. A new one replaces it.</source>
        <translation>你有一道同类的题没做完：{puzzle}。新谜题会替换它。</translation>
    </message>
    <message>
        <source>CONTINUE</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>New puzzle</source>
        <translation>新谜题</translation>
    </message>
    <message>
        <source>Counts, and the water round a ship.</source>
        <translation>看数字，看船周围的海水。</translation>
    </message>
    <message>
        <source>Also: where is there still room for a ship?</source>
        <translation>还要想：哪里还放得下船？</translation>
    </message>
    <message>
        <source>Also: if this were so, what would fail?</source>
        <translation>还要想：假如这样，哪里会矛盾？</translation>
    </message>
    <message>
        <source>Also: hidden counts, and long chains of reasons.</source>
        <translation>还有隐藏的数字和长长的推理。</translation>
    </message>
    <message>
        <source>Tap for water, again for a ship, or drag along a line. Tap a ringed count to fill its line.</source>
        <translation>点一下是海水，再点是船，也可沿线拖动。点带圈的数字可填满整行或整列。</translation>
    </message>
    <message>
        <source>Tap for a ship, again for water, or drag along a line. Tap a ringed count to fill its line.</source>
        <translation>点一下是船，再点是海水，也可沿线拖动。点带圈的数字可填满整行或整列。</translation>
    </message>
    <message>
        <source>This puzzle takes too long to check. It may lack some givens.</source>
        <translation>这道题检查起来太久，可能少了些已知格。</translation>
    </message>
    <message>
        <source>This puzzle cannot be played: {cause}.</source>
        <translation>这道题不能玩：{cause}。</translation>
    </message>
    <message numerus="yes">
        <source>Solved in {time}, with %n hint(s).</source>
        <translation>
            <numerusform>用时 {time}，用了 %n 次提示。</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved in {time}, with no hint.</source>
        <translation>用时 {time}，没用提示。</translation>
    </message>
    <message>
        <source>You have solved this one before.</source>
        <translation>这道题你以前解开过。</translation>
    </message>
    <message>
        <source>A new best!</source>
        <translation>新纪录！</translation>
    </message>
    <message>
        <source>Your best is {time}.</source>
        <translation>你的最佳纪录是 {time}。</translation>
    </message>
    <message numerus="yes">
        <source>That makes %n day(s) in a row.</source>
        <translation>
            <numerusform>已经连续 %n 天了。</numerusform>
        </translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>专家</translation>
    </message>
    <message>
        <source>{line}: {marked} marked, and the count is hidden</source>
        <translation>{line}：已标 {marked} 格，数字隐藏</translation>
    </message>
    <message>
        <source>{line}: {marked} of {count} marked</source>
        <translation>{line}：已标 {marked} 格，共 {count} 格</translation>
    </message>
    <message>
        <source>given as water</source>
        <translation>已知是海水</translation>
    </message>
    <message>
        <source>given as a whole Boat</source>
        <translation>已知是整艘小艇</translation>
    </message>
    <message>
        <source>given as the middle of a ship</source>
        <translation>已知是船的中段</translation>
    </message>
    <message>
        <source>given as a top end</source>
        <translation>已知是船的上端</translation>
    </message>
    <message>
        <source>given as a bottom end</source>
        <translation>已知是船的下端</translation>
    </message>
    <message>
        <source>given as a left end</source>
        <translation>已知是船的左端</translation>
    </message>
    <message>
        <source>given as a right end</source>
        <translation>已知是船的右端</translation>
    </message>
    <message>
        <source>given as some part of a ship</source>
        <translation>已知是船的一部分</translation>
    </message>
    <message>
        <source>{line} has too many ship squares.</source>
        <translation>{line}的船格太多了。</translation>
    </message>
    <message>
        <source>{line} can no longer reach its count.</source>
        <translation>{line}已经凑不够数了。</translation>
    </message>
    <message>
        <source>Ships are straight and never touch, not even at a corner.</source>
        <translation>船是直的，不会挨着，角碰角也不行。</translation>
    </message>
    <message>
        <source>The marks round {square} do not go with its given shape.</source>
        <translation>{square} 周围的标记与已知形状不符。</translation>
    </message>
    <message>
        <source>The ship on {square} is longer than any that is missing.</source>
        <translation>{square} 的船比所有没找到的船都长。</translation>
    </message>
    <message>
        <source>There are too many ships like the one on {square}.</source>
        <translation>像 {square} 这样的船太多了。</translation>
    </message>
</context>
<context>
    <name>PuzzleCommands</name>
    <message>
        <source>Keep the tr&amp;ial</source>
        <translation>保留试填(&amp;I)</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Start a tr&amp;ial</source>
        <translation>开始试填(&amp;I)</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>试填</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>擦掉</translation>
    </message>
    <message>
        <source>Fill in</source>
        <translation>填入</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>R&amp;edo</source>
        <translation>重做(&amp;E)</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Re&amp;start the puzzle</source>
        <translation>重新开始这道题(&amp;S)</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重来</translation>
    </message>
    <message>
        <source>Fill the &amp;row with water</source>
        <translation>整行填海水(&amp;R)</translation>
    </message>
    <message>
        <source>Fill the &amp;column with water</source>
        <translation>整列填海水(&amp;C)</translation>
    </message>
    <message>
        <source>Chec&amp;k for mistakes</source>
        <translation>检查错误(&amp;K)</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>提示(&amp;H)</translation>
    </message>
    <message>
        <source>Take the trial &amp;back</source>
        <translation>撤回试填(&amp;B)</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>撤回</translation>
    </message>
    <message>
        <source>Follo&amp;w the hint&apos;s reason</source>
        <translation>查看提示的推理(&amp;W)</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>为什么？</translation>
    </message>
    <message>
        <source>Undo to the first &amp;mistake</source>
        <translation>撤销到第一个错误(&amp;M)</translation>
    </message>
    <message>
        <source>Show broken rules i&amp;n red</source>
        <translation>用红色标出违规(&amp;N)</translation>
    </message>
    <message>
        <source>Prin&amp;t…</source>
        <translation>打印(&amp;T)…</translation>
    </message>
    <message>
        <source>Save as PD&amp;F…</source>
        <translation>存为 PDF(&amp;F)…</translation>
    </message>
    <message>
        <source>More commands</source>
        <translation>更多操作</translation>
    </message>
    <message>
        <source>Show the clock</source>
        <translation>显示计时</translation>
    </message>
    <message>
        <source>Copy or save the puzzle</source>
        <translation>复制或保存谜题</translation>
    </message>
    <message>
        <source>Counts as a hint: this puzzle will set no best time</source>
        <translation>算作提示：这道题不计最佳用时</translation>
    </message>
</context>
<context>
    <name>PuzzleEntry</name>
    <message>
        <source>Type in a puzzle</source>
        <translation>录入谜题</translation>
    </message>
    <message>
        <source>Counts run from the top and from the left. A given is a square in Latin letters, then water, boat, middle, top, bottom, left or right.</source>
        <translation>数字从上到下、从左到右排列。已知格先写坐标（拉丁字母），再写 water、boat、middle、top、bottom、left 或 right。</translation>
    </message>
    <message>
        <source>The puzzle as text</source>
        <translation>谜题文本</translation>
    </message>
    <message>
        <source>PLAY</source>
        <translation>开始</translation>
    </message>
</context>
<context>
    <name>PuzzleGame</name>
    <message>
        <source>The sea is cleared. Undo brings your marks back.</source>
        <translation>海域已清空。“撤销”可找回标记。</translation>
    </message>
    <message numerus="yes">
        <source>%n mark(s) are wrong.</source>
        <translation>
            <numerusform>有 %n 个标记错了。</numerusform>
        </translation>
    </message>
    <message>
        <source>No mistakes so far.</source>
        <translation>目前没有错误。</translation>
    </message>
    <message>
        <source>A trial has begun. Mark what you like, then keep it all or take it back.</source>
        <translation>试填开始。随便标，之后可以全部保留或撤回。</translation>
    </message>
    <message>
        <source>The trial&apos;s marks are kept.</source>
        <translation>试填的标记已保留。</translation>
    </message>
    <message>
        <source>The trial is taken back. Undo brings its marks back.</source>
        <translation>试填已撤回。“撤销”可找回标记。</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) undone. No mark is wrong now.</source>
        <translation>
            <numerusform>已撤销 %n 步，现在没有错误了。</numerusform>
        </translation>
    </message>
    <message>
        <source>The last page shows the solution, so this counts as a hint.</source>
        <translation>最后一页有答案，所以算作提示。</translation>
    </message>
    <message>
        <source>The mark on {square} is wrong.</source>
        <translation>{square} 标错了。</translation>
    </message>
    <message>
        <source>Check and Hint count as hints: this puzzle will set no best time. Ask again to go on.</source>
        <translation>“检查”和“提示”都算提示：这道题将不计最佳用时。再按一次继续。</translation>
    </message>
</context>
<context>
    <name>PuzzleGridPanel</name>
    <message>
        <source>Sea</source>
        <translation>海域</translation>
    </message>
    <message>
        <source>The ships&apos; lengths</source>
        <translation>各船长度</translation>
    </message>
    <message>
        <source>Clear all</source>
        <translation>全部清空</translation>
    </message>
    <message>
        <source>As text</source>
        <translation>文本形式</translation>
    </message>
    <message>
        <source>PLAY</source>
        <translation>开始</translation>
    </message>
</context>
<context>
    <name>PuzzleModel</name>
    <message>
        <source>{line}, count hidden</source>
        <translation>{line}，数字隐藏</translation>
    </message>
    <message>
        <source>{line}, count {count}</source>
        <translation>{line}，数字 {count}</translation>
    </message>
    <message>
        <source>land</source>
        <translation>陆地</translation>
    </message>
    <message>
        <source>water</source>
        <translation>海水</translation>
    </message>
    <message>
        <source>ship</source>
        <translation>船</translation>
    </message>
    <message>
        <source>not marked</source>
        <translation>未标记</translation>
    </message>
    <message>
        <source>on trial</source>
        <translation>试填中</translation>
    </message>
    <message>
        <source>breaks a rule</source>
        <translation>违反规则</translation>
    </message>
</context>
<context>
    <name>PuzzlePanel</name>
    <message>
        <source>What the first tap on a square marks</source>
        <translation>第一下点格子时标什么</translation>
    </message>
    <message>
        <source>Ship</source>
        <translation>船</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>海水</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>成长</translation>
    </message>
</context>
<context>
    <name>PuzzlePrint</name>
    <message>
        <source>Print puzzles</source>
        <translation>打印谜题</translation>
    </message>
    <message>
        <source>Puzzles on the page</source>
        <translation>每页题数</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>成长</translation>
    </message>
    <message>
        <source>PRINT</source>
        <translation>打印</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>存为 PDF</translation>
    </message>
</context>
<context>
    <name>PuzzleScreen</name>
    <message>
        <source>Puzzle solved</source>
        <translation>谜题解开了</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>谜题</translation>
    </message>
    <message>
        <source>The fleet to find</source>
        <translation>要找的舰队</translation>
    </message>
    <message>
        <source>This puzzle has exactly one solution.</source>
        <translation>这道题有唯一解。</translation>
    </message>
    <message>
        <source>Enter marks a ship and Space water. R and C fill the row and the column.</source>
        <translation>Enter 标船，空格键标海水。R 和 C 填满整行和整列。</translation>
    </message>
    <message>
        <source>A square&apos;s name does not work in a puzzle. Move with the arrows.</source>
        <translation>谜题里不能输入坐标，请用方向键移动。</translation>
    </message>
    <message numerus="yes">
        <source>%n square(s) changed</source>
        <translation>
            <numerusform>改动了 %n 格</numerusform>
        </translation>
    </message>
    <message>
        <source>Your first puzzle</source>
        <translation>第一道谜题</translation>
    </message>
    <message>
        <source>Puzzle of the day</source>
        <translation>每日谜题</translation>
    </message>
    <message>
        <source>Checking the puzzle…</source>
        <translation>正在检查谜题…</translation>
    </message>
    <message>
        <source>Making a puzzle…</source>
        <translation>正在出题…</translation>
    </message>
    <message>
        <source>NEXT PUZZLE</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>MORE PUZZLES</source>
        <translation>更多谜题</translation>
    </message>
    <message>
        <source>SAIL ON</source>
        <translation>继续航行</translation>
    </message>
    <message>
        <source>PLAY AGAIN</source>
        <translation>再玩一次</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>EDIT</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Still to find: {ships}</source>
        <translation>还要找：{ships}</translation>
    </message>
</context>
<context>
    <name>PuzzleTimes</name>
    <message>
        <source>Best times with no hint. Solved: {solved}. Daily puzzles in a row: {streak}, at best {best}.</source>
        <translation>不用提示的最佳用时。已解开：{solved}。每日谜题连续 {streak} 天，最长 {best} 天。</translation>
    </message>
</context>
<context>
    <name>Puzzles</name>
    <message>
        <source>Puzzles</source>
        <translation>谜题</translation>
    </message>
    <message>
        <source>The counts say how many ship squares each row and column holds. Logic finds the whole fleet, with no guessing.</source>
        <translation>数字表示每行每列有几格是船。不用猜，靠推理就能找出整支舰队。</translation>
    </message>
    <message>
        <source>CONTINUE</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Unfinished games</source>
        <translation>未完成的游戏</translation>
    </message>
    <message>
        <source>Sea</source>
        <translation>海域</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>PLAY</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Today&apos;s puzzle</source>
        <translation>今日谜题</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>打印</translation>
    </message>
    <message>
        <source>Drills</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Find the best shot where you once missed it</source>
        <translation>在失误过的地方找出最佳一炮</translation>
    </message>
    <message>
        <source>Sure sinkings</source>
        <translation>必沉残局</translation>
    </message>
    <message>
        <source>Type one in</source>
        <translation>录入谜题</translation>
    </message>
</context>
<context>
    <name>PuzzlesCard</name>
    <message>
        <source>Your best is {time}.</source>
        <translation>你的最佳纪录是 {time}。</translation>
    </message>
</context>
<context>
    <name>QAbstractFileIconProvider</name>
    <message>
        <source>Drive</source>
        <translation>驱动器</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>&amp;Look in:</source>
        <translation>查找范围(&amp;L)：</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>文件类型(&amp;T)：</translation>
    </message>
</context>
<context>
    <name>Questions</name>
    <message>
        <source>Resign this battle?</source>
        <translation>这一局要认输吗？</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>认输</translation>
    </message>
    <message>
        <source>Give up the saved battle?</source>
        <translation>放弃保存的对局？</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Pass to {name}</source>
        <translation>交给{name}</translation>
    </message>
    <message>
        <source>{name}, look away while the fleet is placed.</source>
        <translation>{name}，对方布阵时别偷看哦。</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>准备好了</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>RecordsModel</name>
    <message>
        <source>Wins</source>
        <translation>胜</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>负</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>胜率</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>连胜</translation>
    </message>
    <message>
        <source>Best
streak</source>
        <translation>最长
连胜</translation>
    </message>
</context>
<context>
    <name>Results</name>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Head start…</source>
        <translation>先行优势…</translation>
    </message>
    <message>
        <source>Ships sunk</source>
        <translation>击沉船数</translation>
    </message>
    <message>
        <source>Shots fired</source>
        <translation>开炮次数</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>命中率</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>胜</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>负</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>胜率</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>连胜</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>最长连胜</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>再玩一局</translation>
    </message>
    <message>
        <source>See the seas</source>
        <translation>查看海域</translation>
    </message>
</context>
<context>
    <name>ResultsCard</name>
    <message>
        <source>Swap sides and play</source>
        <translation>换边再战</translation>
    </message>
    <message>
        <source>Accept the rematch</source>
        <translation>同意再战</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>再战一局</translation>
    </message>
    <message>
        <source>Your record: {pairing}</source>
        <translation>你的战绩：{pairing}</translation>
    </message>
    <message>
        <source>{name}&apos;s record: {pairing}</source>
        <translation>{name}的战绩：{pairing}</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>Can you find a better shot?</source>
        <translation>能找到更好的一炮吗？</translation>
    </message>
    <message>
        <source>Shot {number}: where would you fire?</source>
        <translation>第 {number} 炮：你会打哪里？</translation>
    </message>
    <message>
        <source>Choose a square. Nothing here is counted.</source>
        <translation>选一格吧。这里不计成绩。</translation>
    </message>
    <message numerus="yes">
        <source>You sank it in %n shot(s).</source>
        <translation>
            <numerusform>你用 %n 炮击沉了舰队。</numerusform>
        </translation>
    </message>
    <message>
        <source>This one cost the most.</source>
        <translation>这一炮最亏。</translation>
    </message>
    <message>
        <source>These two cost the most.</source>
        <translation>这两炮最亏。</translation>
    </message>
    <message>
        <source>These three cost the most.</source>
        <translation>这三炮最亏。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开局</translation>
    </message>
    <message>
        <source>End</source>
        <translation>终局</translation>
    </message>
    <message>
        <source>Shot {number}</source>
        <translation>第 {number} 炮</translation>
    </message>
    <message>
        <source>The whole fleet</source>
        <translation>整支舰队</translation>
    </message>
    <message>
        <source>How the fleets were hidden</source>
        <translation>舰队藏得怎么样</translation>
    </message>
    <message>
        <source>How you hid</source>
        <translation>你藏得怎么样</translation>
    </message>
    <message>
        <source>Shot {number}: you left a wounded ship.</source>
        <translation>第 {number} 炮：你放过了受伤的船。</translation>
    </message>
    <message>
        <source>Shot {number}: no ship could lie on {square}.</source>
        <translation>第 {number} 炮：{square} 不可能有船。</translation>
    </message>
    <message>
        <source>Shot {number}: a far likelier square lay beside {square}.</source>
        <translation>第 {number} 炮：{square} 旁边有一格概率高得多。</translation>
    </message>
    <message>
        <source>Shot {number}: likelier squares than {square} were open.</source>
        <translation>第 {number} 炮：还有比 {square} 概率更高的格子。</translation>
    </message>
    <message>
        <source>Shots lost is how much sooner better aim would have sunk the fleet, on average. Luck counts the hits above or below what the odds promised.</source>
        <translation>浪费炮数是指瞄得更好时，平均能少用几炮击沉舰队。运气是指击中次数比按概率预计的多或少几次。</translation>
    </message>
    <message>
        <source>{aim}. A weapon&apos;s turn loses no shots.</source>
        <translation>{aim}。使用武器的回合不算浪费。</translation>
    </message>
    <message numerus="yes">
        <source>It also remembered %n earlier game(s).</source>
        <translation>
            <numerusform>它还记得之前的 %n 局。</numerusform>
        </translation>
    </message>
    <message>
        <source>In the game you chose {square}, with {chance}.</source>
        <translation>当时你选了 {square}，概率 {chance}。</translation>
    </message>
    <message>
        <source>Your try</source>
        <translation>你的尝试</translation>
    </message>
    <message>
        <source>This shot cannot be judged.</source>
        <translation>这一炮无法评判。</translation>
    </message>
    <message>
        <source>Against a random fleet it would be as good, so it costs nothing.</source>
        <translation>对付随机布阵时它一样好，所以不算浪费。</translation>
    </message>
    <message>
        <source>That cost a whole shot.</source>
        <translation>这浪费了整整一炮。</translation>
    </message>
    <message>
        <source>That cost about {share} of a shot.</source>
        <translation>这大约浪费了 {share} 炮。</translation>
    </message>
    <message>
        <source>{square} had {chance}, as good as the coach&apos;s choice.</source>
        <translation>{square} 的概率是 {chance}，和教练的选择一样好。</translation>
    </message>
    <message>
        <source>{best} had {best_chance}. The shot at {square} had {chance}.</source>
        <translation>{best} 的概率是 {best_chance}，所打的 {square} 是 {chance}。</translation>
    </message>
    <message>
        <source>{square} beside it had {chance}.</source>
        <translation>旁边 {square} 的概率是 {chance}。</translation>
    </message>
    <message>
        <source>{square} had {chance}, but the ringed shot adds more to this salvo.</source>
        <translation>{square} 的概率是 {chance}，但圈出的一炮对这次齐射更有用。</translation>
    </message>
    <message>
        <source>{square} had {chance}, but the ring stays by the hit, to finish that ship.</source>
        <translation>{square} 的概率是 {chance}，但圈留在击中处旁，好先击沉那艘船。</translation>
    </message>
    <message>
        <source>{square} had {chance}, but the ringed shot tends to save more shots later.</source>
        <translation>{square} 的概率是 {chance}，但打圈出的格子通常更省炮弹。</translation>
    </message>
    <message>
        <source>This fleet cannot be judged.</source>
        <translation>这支舰队无法评判。</translation>
    </message>
    <message>
        <source>About as well as at random.</source>
        <translation>和随机布阵差不多。</translation>
    </message>
    <message>
        <source>Better than at random.</source>
        <translation>比随机布阵好。</translation>
    </message>
    <message>
        <source>Worse than at random.</source>
        <translation>不如随机布阵。</translation>
    </message>
    <message>
        <source>This fleet costs a careful shooter {cost} misses, a random one {usual}.</source>
        <translation>细心的炮手打这支舰队会打空 {cost} 次，打随机舰队是 {usual} 次。</translation>
    </message>
    <message>
        <source>This fleet costs a careful shooter {cost} shots, a random one {usual}.</source>
        <translation>细心的炮手打这支舰队要 {cost} 炮，打随机舰队要 {usual} 炮。</translation>
    </message>
    <message>
        <source>No ship gave itself away.</source>
        <translation>没有哪艘船太显眼。</translation>
    </message>
    <message>
        <source>The {ship} on {place} gave itself away.</source>
        <translation>{place} 的{ship}太显眼了。</translation>
    </message>
</context>
<context>
    <name>ReviewPanel</name>
    <message>
        <source>All your shots</source>
        <translation>你的每一炮</translation>
    </message>
    <message>
        <source>All the shots</source>
        <translation>每一炮</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>看答案</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>试一试</translation>
    </message>
    <message>
        <source>To the start</source>
        <translation>回到开局</translation>
    </message>
    <message>
        <source>Hiding</source>
        <translation>藏船</translation>
    </message>
    <message>
        <source>First mistake</source>
        <translation>首个失误</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>下个失误</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>教练</translation>
    </message>
    <message>
        <source>Shots lost</source>
        <translation>浪费炮数</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>运气</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Show the fleets</source>
        <translation>显示舰队</translation>
    </message>
</context>
<context>
    <name>ReviewScreen</name>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Previous shot</source>
        <translation>上一炮</translation>
    </message>
    <message>
        <source>Next shot</source>
        <translation>下一炮</translation>
    </message>
    <message>
        <source>{square} is not open</source>
        <translation>{square} 不能打</translation>
    </message>
</context>
<context>
    <name>RuleSetsCard</name>
    <message>
        <source>More rules</source>
        <translation>更多规则</translation>
    </message>
    <message>
        <source>Make your own</source>
        <translation>自己定规则</translation>
    </message>
</context>
<context>
    <name>RulesEditor</name>
    <message>
        <source>House rules</source>
        <translation>自定规则</translation>
    </message>
    <message>
        <source>Sea</source>
        <translation>海域</translation>
    </message>
    <message>
        <source>Sample layout</source>
        <translation>布阵示例</translation>
    </message>
    <message>
        <source>Squares along the sea&apos;s side</source>
        <translation>海域每边的格数</translation>
    </message>
    <message>
        <source>Ships may touch</source>
        <translation>船可以相邻</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>To keep these rules</source>
        <translation>起名即可保存</translation>
    </message>
    <message>
        <source>As text</source>
        <translation>文本形式</translation>
    </message>
    <message>
        <source>Type or paste rules</source>
        <translation>输入或粘贴规则</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Land…</source>
        <translation>陆地…</translation>
    </message>
</context>
<context>
    <name>RulesEditorCard</name>
    <message numerus="yes">
        <source>{ship}, %n square(s)</source>
        <translation>
            <numerusform>{ship}，%n 格</numerusform>
        </translation>
    </message>
    <message>
        <source>One shot</source>
        <translation>一炮</translation>
    </message>
    <message>
        <source>Again after
a hit</source>
        <translation>击中
再打</translation>
    </message>
    <message>
        <source>Salvo</source>
        <translation>齐射</translation>
    </message>
    <message>
        <source>Arsenal</source>
        <translation>军火库</translation>
    </message>
    <message>
        <source>Ships may
touch</source>
        <translation>船可以
相邻</translation>
    </message>
    <message>
        <source>These are the rules of “{name}”. Change something to make your own.</source>
        <translation>这是“{name}”的规则。改一改，就是你自己的了。</translation>
    </message>
    <message>
        <source>The fleet covers {share} of the sea.</source>
        <translation>舰队占海域的 {share}。</translation>
    </message>
    <message numerus="yes">
        <source>Fleet: %n ship(s)</source>
        <translation>
            <numerusform>舰队：%n 艘</numerusform>
        </translation>
    </message>
    <message>
        <source>KEEP</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>CHOOSE</source>
        <translation>选用</translation>
    </message>
    <message>
        <source>Other rules are called “{name}” already.</source>
        <translation>已经有规则叫“{name}”了。</translation>
    </message>
</context>
<context>
    <name>Salvo</name>
    <message>
        <source>{square} is taken back</source>
        <translation>已取消 {square}</translation>
    </message>
    <message>
        <source>{square} is shot {number}</source>
        <translation>{square} 是第 {number} 炮</translation>
    </message>
    <message>
        <source>Every shot is marked. Take one back, or press FIRE</source>
        <translation>都标好了。可取消一个，或按“开炮”</translation>
    </message>
    <message>
        <source>Salvo {number}</source>
        <translation>第 {number} 轮齐射</translation>
    </message>
    <message>
        <source>Press FIRE, or take a mark back</source>
        <translation>按“开炮”，或取消一个标记</translation>
    </message>
    <message numerus="yes">
        <source>Mark %n square(s), then press FIRE</source>
        <translation>
            <numerusform>标出 %n 格，再按“开炮”</numerusform>
        </translation>
    </message>
    <message>
        <source>Arrows or a square&apos;s name aim, Enter marks or takes back, Ctrl+Enter fires</source>
        <translation>用方向键或坐标瞄准，Enter 标记或取消，Ctrl+Enter 开炮</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>Ctrl+Enter fires</source>
        <translation>Ctrl+Enter 开炮</translation>
    </message>
    <message numerus="yes">
        <source>%n shot(s) left to mark</source>
        <translation>
            <numerusform>还要标 %n 炮</numerusform>
        </translation>
    </message>
    <message>
        <source>{name}: {hits} of {shots} hit</source>
        <translation>{name}：{shots} 炮中 {hits}</translation>
    </message>
</context>
<context>
    <name>SavedGames</name>
    <message>
        <source>placing the fleet</source>
        <translation>正在布阵</translation>
    </message>
    <message numerus="yes">
        <source>%n shot(s) fired</source>
        <translation>
            <numerusform>已打 %n 炮</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SeaModel</name>
    <message>
        <source>marked for shot {number}</source>
        <translation>已标为第 {number} 炮</translation>
    </message>
    <message>
        <source>pencilled as water</source>
        <translation>已用铅笔标为海水</translation>
    </message>
    <message>
        <source>next to a hit</source>
        <translation>在击中处旁边</translation>
    </message>
    <message>
        <source>too close to a ship</source>
        <translation>离船太近</translation>
    </message>
    <message>
        <source>in the sonar&apos;s box, with {count}</source>
        <translation>在声呐范围内，测得 {count}</translation>
    </message>
</context>
<context>
    <name>SeaScreen</name>
    <message>
        <source>{square} is known to be clear</source>
        <translation>已知 {square} 没有船</translation>
    </message>
    <message>
        <source>{square} is land</source>
        <translation>{square} 是陆地</translation>
    </message>
    <message>
        <source>{square} has been fired at already</source>
        <translation>{square} 已经打过了</translation>
    </message>
</context>
<context>
    <name>Setup</name>
    <message>
        <source>Copied. Send it to your friend, who types it under JOIN.</source>
        <translation>已复制。发给朋友，让对方在“加入”里输入。</translation>
    </message>
    <message>
        <source>Tell it to your friend, who types it under JOIN. It works once.</source>
        <translation>告诉朋友，让对方在“加入”里输入。只能用一次。</translation>
    </message>
    <message>
        <source>Over the internet</source>
        <translation>通过互联网</translation>
    </message>
    <message>
        <source>Invite code</source>
        <translation>邀请码</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Your friend presses JOIN, then “On this network”, and types the code.</source>
        <translation>让朋友按“加入”，再按“同一网络”，然后输入邀请码。</translation>
    </message>
    <message>
        <source>This computer is on no network.</source>
        <translation>这台电脑没有连接网络。</translation>
    </message>
    <message>
        <source>Your friend is looking at the rules.</source>
        <translation>朋友正在看规则。</translation>
    </message>
    <message>
        <source>Waiting for your friend</source>
        <translation>正在等朋友</translation>
    </message>
    <message>
        <source>Join a friend</source>
        <translation>加入朋友</translation>
    </message>
    <message>
        <source>Type the code that your friend sees after INVITE.</source>
        <translation>输入朋友按“邀请”后看到的邀请码。</translation>
    </message>
    <message>
        <source>JOIN</source>
        <translation>加入</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>邀请码</translation>
    </message>
    <message>
        <source>Several invitations have this number. Choose your friend&apos;s.</source>
        <translation>有几个邀请都是这个数字，请选你朋友的。</translation>
    </message>
    <message>
        <source>That code continues a game which is not saved here for this player.</source>
        <translation>这个邀请码用于继续一局游戏，但这位玩家在这里没有它的存档。</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>已复制。</translation>
    </message>
    <message>
        <source>Someone tried the code and went away, so it is used up. Try with a new one.</source>
        <translation>有人试过邀请码又离开了，它已作废。请换个新的再试。</translation>
    </message>
    <message>
        <source>The relay is out of reach, so the code does not work for now. Reconnecting…</source>
        <translation>连不上中继服务器，邀请码暂时不能用。正在重连…</translation>
    </message>
    <message>
        <source>The earlier code ran out while this computer was offline. Tell your friend this new one.</source>
        <translation>之前的邀请码在断网时过期了。请把这个新的告诉朋友。</translation>
    </message>
    <message>
        <source>Not in their list? They add this address:</source>
        <translation>对方列表里没有你？加上这个地址：</translation>
    </message>
    <message>
        <source>On this network</source>
        <translation>同一网络</translation>
    </message>
    <message>
        <source>No invitation on this network has the number {number}. If your friend is waiting, type their address after the code.</source>
        <translation>这个网络里没有数字为 {number} 的邀请。如果朋友正在等，请在邀请码后输入对方的地址。</translation>
    </message>
    <message>
        <source>Still calling your friend… If either computer asks for permission, allow it.</source>
        <translation>仍在呼叫朋友…如果哪台电脑请求权限，请允许。</translation>
    </message>
    <message>
        <source>Connecting</source>
        <translation>正在连接</translation>
    </message>
    <message>
        <source>Looking for your friend…</source>
        <translation>正在找你的朋友…</translation>
    </message>
    <message>
        <source>{name} invites you.</source>
        <translation>{name}邀请你对战。</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>邀请</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>接受</translation>
    </message>
    <message>
        <source>Your friend&apos;s rules cannot be played: {cause}.</source>
        <translation>朋友的规则不能玩：{cause}。</translation>
    </message>
    <message>
        <source>Calling the relay…</source>
        <translation>正在连接中继服务器…</translation>
    </message>
    <message>
        <source>Try once more</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>A friend on the same Wi-Fi can play with no internet.</source>
        <translation>连着同一个 Wi-Fi，没有互联网也能玩。</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>未连接</translation>
    </message>
    <message>
        <source>You can also swap, so that you invite your friend, or play over the internet.</source>
        <translation>也可以换你来邀请朋友，或通过互联网玩。</translation>
    </message>
</context>
<context>
    <name>SharingCommands</name>
    <message>
        <source>there is no such file</source>
        <translation>没有这个文件</translation>
    </message>
    <message>
        <source>it is not a file</source>
        <translation>这不是文件</translation>
    </message>
    <message>
        <source>the file cannot be read ({detail})</source>
        <translation>文件无法读取（{detail}）</translation>
    </message>
    <message>
        <source>The record is saved as {name}.</source>
        <translation>棋谱已保存为 {name}。</translation>
    </message>
    <message>
        <source>The puzzle is saved as {name}.</source>
        <translation>谜题已保存为 {name}。</translation>
    </message>
    <message>
        <source>The record was not saved: {cause}.</source>
        <translation>棋谱未能保存：{cause}。</translation>
    </message>
    <message>
        <source>The puzzle was not saved: {cause}.</source>
        <translation>谜题未能保存：{cause}。</translation>
    </message>
    <message>
        <source>the file&apos;s encoding is not UTF-8; save it again as UTF-8</source>
        <translation>文件编码不是 UTF-8，请另存为 UTF-8</translation>
    </message>
    <message>
        <source>The record is copied.</source>
        <translation>棋谱已复制。</translation>
    </message>
    <message>
        <source>The puzzle is copied.</source>
        <translation>谜题已复制。</translation>
    </message>
    <message>
        <source>Text files (*.txt);;All files (*)</source>
        <translation>文本文件 (*.txt);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Record or puzzle</source>
        <translation>棋谱或谜题</translation>
    </message>
    <message>
        <source>Only a game&apos;s record, a puzzle&apos;s text, a puzz.link address or a Boats game ID can be opened.</source>
        <translation>只能打开棋谱、谜题文本、puzz.link 网址或 Boats 游戏 ID。</translation>
    </message>
    <message>
        <source>The puzzle cannot be opened: {cause}.</source>
        <translation>无法打开谜题：{cause}。</translation>
    </message>
    <message>
        <source>The record cannot be opened: {cause}.</source>
        <translation>无法打开棋谱：{cause}。</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Find the fleet. The numbers count the ship squares in each line, and ships never touch, even at a corner.</source>
        <translation>找出舰队。数字表示每行每列有几格是船。船不会挨着，角碰角也不行。</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>答案</translation>
    </message>
</context>
<context>
    <name>ShipStepper</name>
    <message>
        <source>{length} sq.</source>
        <translation>{length} 格</translation>
    </message>
</context>
<context>
    <name>SinkingNotice</name>
    <message>
        <source>Sunk: {ships}</source>
        <translation>击沉：{ships}</translation>
    </message>
    <message>
        <source>Lost at sea: {ships}</source>
        <translation>损失：{ships}</translation>
    </message>
</context>
<context>
    <name>Step</name>
    <message>
        <source>{line} has no ships, so it is all water.</source>
        <translation>{line}没有船，所以全是海水。</translation>
    </message>
    <message>
        <source>{line} has all its ship squares, so the rest is water.</source>
        <translation>{line}的船格齐了，其余都是海水。</translation>
    </message>
    <message>
        <source>{line} needs every square that is left to reach its count.</source>
        <translation>{line}剩下的格子都得是船，才能凑够数。</translation>
    </message>
    <message>
        <source>{square} is a whole Boat, so there is water all round it.</source>
        <translation>{square} 是一整艘小艇，所以四周都是海水。</translation>
    </message>
    <message>
        <source>{square} is the end of a ship: it goes on from the flat side, with water on the others.</source>
        <translation>{square} 是船的一端：船身从平的一边延伸，其他几边是海水。</translation>
    </message>
    <message>
        <source>{square} is the middle of a ship, which has only one way to lie.</source>
        <translation>{square} 是船的中段，这艘船只有一种摆法。</translation>
    </message>
    <message>
        <source>Ships never touch, even at a corner, so there is water round the one on {square}.</source>
        <translation>船不会挨着，角碰角也不行，所以 {square} 的船周围是海水。</translation>
    </message>
    <message>
        <source>No longer ship is missing, so the {ship} on {square} ends here.</source>
        <translation>没有更长的船要找了，所以 {square} 的{ship}到此为止。</translation>
    </message>
    <message>
        <source>Whichever missing ship lies on {square}, it has to reach this far.</source>
        <translation>不管 {square} 是哪艘没找到的船，都得伸到这里。</translation>
    </message>
    <message>
        <source>Whichever missing ship lies on {square}, it has water here.</source>
        <translation>不管 {square} 是哪艘没找到的船，这里都是海水。</translation>
    </message>
    <message>
        <source>This is the only room left for the {ship}.</source>
        <translation>只剩这里放得下{ship}了。</translation>
    </message>
    <message>
        <source>There is only just room for each {ship} that is missing.</source>
        <translation>剩下的位置刚好放得下每艘没找到的{ship}。</translation>
    </message>
    <message>
        <source>However you fit in each missing {ship}, a ship lies here.</source>
        <translation>没找到的{ship}不管怎么摆，这里都有船。</translation>
    </message>
    <message>
        <source>However you fit in each missing {ship}, this lies beside one, so it is water.</source>
        <translation>没找到的{ship}不管怎么摆，都会挨着这里，所以是海水。</translation>
    </message>
    <message>
        <source>None of the missing ships fits here, so it is water.</source>
        <translation>没找到的船都放不进这里，所以是海水。</translation>
    </message>
    <message>
        <source>If a ship lay on {square}, {failure}. So it is water.</source>
        <translation>如果 {square} 有船，{failure}。所以它是海水。</translation>
    </message>
    <message>
        <source>If {square} were water, {failure}. So a ship lies there.</source>
        <translation>如果 {square} 是海水，{failure}。所以那里有船。</translation>
    </message>
    <message>
        <source>So a ship lies on {square}.</source>
        <translation>所以 {square} 有船。</translation>
    </message>
    <message>
        <source>So {square} is water.</source>
        <translation>所以 {square} 是海水。</translation>
    </message>
    <message>
        <source>So it lies along {place}.</source>
        <translation>所以它在 {place}。</translation>
    </message>
    <message>
        <source>Every place that is left puts a ship on {square}.</source>
        <translation>剩下的每种摆法里，{square} 都有船。</translation>
    </message>
    <message>
        <source>Every place that is left makes {square} water.</source>
        <translation>剩下的每种摆法里，{square} 都是海水。</translation>
    </message>
    <message>
        <source>Suppose that a ship lies on {square}.</source>
        <translation>假设 {square} 有船。</translation>
    </message>
    <message>
        <source>Suppose that {square} is water.</source>
        <translation>假设 {square} 是海水。</translation>
    </message>
    <message>
        <source>Suppose that the {ship} lies along {place}.</source>
        <translation>假设{ship}在 {place}。</translation>
    </message>
    <message>
        <source>Suppose that the next {ship} lies along {place}.</source>
        <translation>假设下一艘{ship}在 {place}。</translation>
    </message>
    <message>
        <source>But then {failure}.</source>
        <translation>可这样一来，{failure}。</translation>
    </message>
    <message>
        <source>There is no short reason: every other choice fails in the end, so a {ship} lies here.</source>
        <translation>没有简短的理由：别的选择最后都行不通，所以这里是{ship}。</translation>
    </message>
    <message>
        <source>{line} would have too many ship squares</source>
        <translation>{line}的船格就太多了</translation>
    </message>
    <message>
        <source>{line} could not reach its count</source>
        <translation>{line}就凑不够数了</translation>
    </message>
    <message>
        <source>two ships would touch</source>
        <translation>两艘船就挨着了</translation>
    </message>
    <message>
        <source>the ship on {square} could not have its given shape</source>
        <translation>{square} 的船就不符合已知形状了</translation>
    </message>
    <message>
        <source>the ship on {square} would be longer than any that is missing</source>
        <translation>{square} 的船就比所有没找到的船都长了</translation>
    </message>
    <message>
        <source>the ship on {square} would be one too many of its length</source>
        <translation>像 {square} 那么长的船就多出一艘了</translation>
    </message>
    <message>
        <source>there would be no room for a missing {ship}</source>
        <translation>没找到的{ship}就没地方放了</translation>
    </message>
    <message>
        <source>no missing ship could lie on {square}</source>
        <translation>没找到的船就都放不到 {square} 了</translation>
    </message>
    <message>
        <source>The {ship} fits only in {where}.</source>
        <translation>{ship}只能放在 {where}。</translation>
    </message>
    <message>
        <source>The next {ship} fits only in {where}.</source>
        <translation>下一艘{ship}只能放在 {where}。</translation>
    </message>
    <message>
        <source>If it lay along {where}, {failure}.</source>
        <translation>如果它在 {where}，{failure}。</translation>
    </message>
    <message>
        <source>Along {where} it would break a rule too.</source>
        <translation>放在 {where} 也会违反规则。</translation>
    </message>
    <message>
        <source>{others} or {last}</source>
        <translation>{others} 或 {last}</translation>
    </message>
    <message>
        <source>row {name}</source>
        <translation>第 {name} 行</translation>
    </message>
    <message>
        <source>column {name}</source>
        <translation>{name} 列</translation>
    </message>
</context>
<context>
    <name>Stepper</name>
    <message>
        <source>{name}: fewer</source>
        <translation>{name}：减少</translation>
    </message>
    <message>
        <source>{name}: more</source>
        <translation>{name}：增加</translation>
    </message>
</context>
<context>
    <name>Stops</name>
    <message>
        <source>Coral red</source>
        <translation>珊瑚红</translation>
    </message>
    <message>
        <source>Palm green</source>
        <translation>棕榈绿</translation>
    </message>
    <message>
        <source>Storm violet</source>
        <translation>风暴紫</translation>
    </message>
    <message>
        <source>Deep sea</source>
        <translation>深海蓝</translation>
    </message>
    <message>
        <source>Admiral&apos;s gold</source>
        <translation>上将金</translation>
    </message>
    <message>
        <source>Pip&apos;s Cove</source>
        <translation>皮普小湾</translation>
    </message>
    <message>
        <source>Marco&apos;s Isles</source>
        <translation>马可群岛</translation>
    </message>
    <message>
        <source>Imani&apos;s Strait</source>
        <translation>伊玛尼海峡</translation>
    </message>
    <message>
        <source>Wanda&apos;s Whirlpool</source>
        <translation>旺达漩涡</translation>
    </message>
    <message>
        <source>Barnaby&apos;s North</source>
        <translation>巴纳比北境</translation>
    </message>
    <message>
        <source>First shot</source>
        <translation>第一炮</translation>
    </message>
    <message>
        <source>Tap a square to fire. Find the ship!</source>
        <translation>点格子开炮，把船找出来！</translation>
    </message>
    <message>
        <source>Finish it</source>
        <translation>乘胜追击</translation>
    </message>
    <message>
        <source>A ship is hit! Fire next to the flame.</source>
        <translation>有船中弹了！打火焰旁边。</translation>
    </message>
    <message>
        <source>Clear water</source>
        <translation>空空的海面</translation>
    </message>
    <message>
        <source>Ships never touch. Water round a wreck is clear.</source>
        <translation>船不会挨着，沉船周围没有船。</translation>
    </message>
    <message>
        <source>Cornered</source>
        <translation>无处可逃</translation>
    </message>
    <message>
        <source>Where could the ship fit? Think, then fire.</source>
        <translation>哪里放得下船？想好再开炮。</translation>
    </message>
    <message>
        <source>Counting ships</source>
        <translation>数一数船</translation>
    </message>
    <message>
        <source>Each number counts the ship squares in its line.</source>
        <translation>数字表示这一行或列有几格是船。</translation>
    </message>
    <message>
        <source>Duel with Pip</source>
        <translation>对决皮普</translation>
    </message>
    <message>
        <source>Drag your ships onto the sea. Then sink Pip&apos;s!</source>
        <translation>把船拖到海上，再击沉皮普的船！</translation>
    </message>
    <message>
        <source>Stripes</source>
        <translation>斜条纹</translation>
    </message>
    <message>
        <source>These ships are long. Fire at every fourth square.</source>
        <translation>这些船很长，每四格打一炮。</translation>
    </message>
    <message>
        <source>Narrow gaps</source>
        <translation>窄窄的空隙</translation>
    </message>
    <message>
        <source>Skip the gaps that are too small for a ship.</source>
        <translation>跳过放不下船的小空隙。</translation>
    </message>
    <message>
        <source>Two ways to lie</source>
        <translation>两种摆法</translation>
    </message>
    <message>
        <source>Pick the shot that tells you most.</source>
        <translation>选最能探明情况的一炮。</translation>
    </message>
    <message>
        <source>Checkerboard</source>
        <translation>棋盘格</translation>
    </message>
    <message>
        <source>Short ships cannot slip through a checkerboard.</source>
        <translation>隔一格打一炮，短船也溜不掉。</translation>
    </message>
    <message>
        <source>The reef chart</source>
        <translation>暗礁海图</translation>
    </message>
    <message>
        <source>Fill full lines with water first.</source>
        <translation>先给凑够数的行列填上海水。</translation>
    </message>
    <message>
        <source>Duel with Marco</source>
        <translation>对决马可</translation>
    </message>
    <message>
        <source>Hide among the isles. A hit earns another shot.</source>
        <translation>藏在小岛之间。击中可以再打一炮。</translation>
    </message>
    <message>
        <source>Three guns</source>
        <translation>三门大炮</translation>
    </message>
    <message>
        <source>Mark three squares, then fire them together.</source>
        <translation>标出三格，再一起开炮。</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>肩并肩</translation>
    </message>
    <message>
        <source>Here ships may touch. A line of hits may be two ships.</source>
        <translation>这里船可以相邻。连着击中的可能是两艘船。</translation>
    </message>
    <message>
        <source>The last shells</source>
        <translation>最后的炮弹</translation>
    </message>
    <message>
        <source>Most first shots lose here. Plan ahead.</source>
        <translation>第一炮多半会走错，先想好再打。</translation>
    </message>
    <message>
        <source>Full salvo</source>
        <translation>全力齐射</translation>
    </message>
    <message>
        <source>Spread a salvo to search. Bunch it to finish.</source>
        <translation>搜索时分散打，追击时集中打。</translation>
    </message>
    <message>
        <source>The fort&apos;s cipher</source>
        <translation>要塞密码</translation>
    </message>
    <message>
        <source>Ask where the longest ship can lie.</source>
        <translation>想想最长的船能放在哪里。</translation>
    </message>
    <message>
        <source>Duel with Imani</source>
        <translation>对决伊玛尼</translation>
    </message>
    <message>
        <source>Every ship that you lose costs you a shot.</source>
        <translation>每损失一艘船，你就少一炮。</translation>
    </message>
    <message>
        <source>Ping!</source>
        <translation>叮！</translation>
    </message>
    <message>
        <source>Misses earn kegs. Kegs buy sonar and depth charges.</source>
        <translation>打空可得火药，用来换声呐和深水炸弹。</translation>
    </message>
    <message>
        <source>Torpedo run</source>
        <translation>鱼雷出击</translation>
    </message>
    <message>
        <source>Send the torpedo down a long, open lane.</source>
        <translation>朝又长又空的航道发射鱼雷。</translation>
    </message>
    <message>
        <source>An experiment</source>
        <translation>一场实验</translation>
    </message>
    <message>
        <source>Find the plan that works wherever the ships lie.</source>
        <translation>找出不管船在哪里都能赢的打法。</translation>
    </message>
    <message>
        <source>The big guns</source>
        <translation>重炮登场</translation>
    </message>
    <message>
        <source>Save the air strike and the broadside for open water.</source>
        <translation>把空袭和舷炮留给开阔的海面。</translation>
    </message>
    <message>
        <source>The equation</source>
        <translation>方程式</translation>
    </message>
    <message>
        <source>A line may have room for only one ship.</source>
        <translation>一行或一列可能只放得下一艘船。</translation>
    </message>
    <message>
        <source>Duel with Wanda</source>
        <translation>对决旺达</translation>
    </message>
    <message>
        <source>Is your ship hit? Use its weapon before it sinks.</source>
        <translation>船中弹了？趁它没沉，快用它的武器。</translation>
    </message>
    <message>
        <source>Ice floes</source>
        <translation>浮冰</translation>
    </message>
    <message>
        <source>Few shells, and many corners to hide in.</source>
        <translation>炮弹很少，能藏的角落很多。</translation>
    </message>
    <message>
        <source>The old fox</source>
        <translation>老狐狸</translation>
    </message>
    <message>
        <source>Win twice. Barnaby remembers where you hid before.</source>
        <translation>要赢两局。巴纳比记得你藏过哪里。</translation>
    </message>
    <message>
        <source>Thin ice</source>
        <translation>如履薄冰</translation>
    </message>
    <message>
        <source>Only one or two first shots win.</source>
        <translation>第一炮只有一两种打法能赢。</translation>
    </message>
    <message>
        <source>All hands</source>
        <translation>全员出动</translation>
    </message>
    <message>
        <source>All five weapons. Make every keg count.</source>
        <translation>五种武器全上阵，每桶火药都要用好。</translation>
    </message>
    <message>
        <source>Northern lights</source>
        <translation>北极光</translation>
    </message>
    <message>
        <source>Try a square in your head, and see what follows.</source>
        <translation>在心里试一格，看看接下来会怎样。</translation>
    </message>
    <message>
        <source>The last duel</source>
        <translation>最终对决</translation>
    </message>
    <message>
        <source>Everything you have learned, against the Admiral.</source>
        <translation>拿出全部本领，迎战上将。</translation>
    </message>
</context>
<context>
    <name>Surroundings</name>
    <message>
        <source>Text size and helping hand</source>
        <translation>文字大小和小帮手</translation>
    </message>
    <message>
        <source>Player: {name}</source>
        <translation>玩家：{name}</translation>
    </message>
    <message>
        <source>Two to play</source>
        <translation>两项待玩</translation>
    </message>
    <message>
        <source>Puzzle to do</source>
        <translation>谜题待解</translation>
    </message>
    <message>
        <source>Challenge to do</source>
        <translation>挑战待完成</translation>
    </message>
    <message>
        <source>All done</source>
        <translation>全部完成</translation>
    </message>
    <message numerus="yes">
        <source>%n solved</source>
        <translation>
            <numerusform>已解 %n 道</numerusform>
        </translation>
    </message>
    <message>
        <source>Try one</source>
        <translation>试一道</translation>
    </message>
    <message numerus="yes">
        <source>%n here</source>
        <translation>
            <numerusform>本机 %n 人</numerusform>
        </translation>
    </message>
    <message>
        <source>Here or online</source>
        <translation>同屏或联机</translation>
    </message>
    <message numerus="yes">
        <source>%n medal(s)</source>
        <translation>
            <numerusform>%n 枚奖章</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n to win</source>
        <translation>
            <numerusform>%n 枚待赢取</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n 颗星</numerusform>
        </translation>
    </message>
    <message>
        <source>Set sail</source>
        <translation>扬帆起航</translation>
    </message>
    <message>
        <source>Voyage</source>
        <translation>远航</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今日</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>谜题</translation>
    </message>
    <message>
        <source>Friends</source>
        <translation>朋友</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>成长</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>连续 %n 天</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ThisGame</name>
    <message>
        <source>**A sea of {size} × {size} squares**, from {first} to {last}.</source>
        <translation>**海域为 {size} × {size} 格**，从 {first} 到 {last}。</translation>
    </message>
    <message>
        <source>**Ships may touch.** The water round a sunk ship stays unmarked.</source>
        <translation>**船可以相邻**。沉船周围的海水不会标出。</translation>
    </message>
    <message>
        <source>**Ships never touch**, not even at a corner. The water round a sunk ship is marked.</source>
        <translation>**船不能相邻**，角碰角也不行。沉船周围的海水会标出。</translation>
    </message>
    <message>
        <source>**One shot a turn**, hit or miss.</source>
        <translation>**每回合一炮**，不管中没中。</translation>
    </message>
    <message>
        <source>**Hit or sink a ship and you fire again.** A miss passes the turn.</source>
        <translation>**击中或击沉就再打一炮**。没中则换对方。</translation>
    </message>
    <message>
        <source>**A salvo a turn**: a shot for each of your ships afloat. Mark them all, then fire.</source>
        <translation>**每回合一轮齐射**：你还剩几艘船就打几炮。全部标好再开炮。</translation>
    </message>
    <message>
        <source>**One shot a turn, or a weapon.** Each miss earns a keg to pay for one.</source>
        <translation>**每回合一炮，或用一件武器**。每次没中得一桶火药，用来换武器。</translation>
    </message>
    <message>
        <source>**The sea has land.** No ship lies there, and no shot goes there.</source>
        <translation>**海上有陆地**。那里不能放船，也不能打。</translation>
    </message>
    <message>
        <source>**{weapon}** ({ship}, {kegs}). {effect}</source>
        <translation>**{weapon}**（{ship}，{kegs}）。{effect}</translation>
    </message>
    <message>
        <source>One way to lay out the fleet.</source>
        <translation>舰队的一种摆法。</translation>
    </message>
    <message>
        <source>This game</source>
        <translation>本局规则</translation>
    </message>
    <message>
        <source>| Ship | Squares | How many |</source>
        <translation>| 船 | 格数 | 数量 |</translation>
    </message>
    <message>
        <source>As text: {rules}</source>
        <translation>文本形式：{rules}</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>运气</translation>
    </message>
</context>
<context>
    <name>TodayCard</name>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n 天</numerusform>
        </translation>
    </message>
    <message>
        <source>Streak: {days} · Best: {best}</source>
        <translation>连续：{days} · 最长：{best}</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今日</translation>
    </message>
    <message>
        <source>PLAY</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>PRACTISE</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>CONTINUE</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>已解开</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>your tries cannot be read just now</source>
        <translation>暂时读不到你的挑战记录</translation>
    </message>
    <message>
        <source>{score}, in practice</source>
        <translation>{score}，练习</translation>
    </message>
    <message numerus="yes">
        <source>%n shot(s) so far</source>
        <translation>
            <numerusform>已打 %n 炮</numerusform>
        </translation>
    </message>
    <message>
        <source>one try counts</source>
        <translation>只有第一次计成绩</translation>
    </message>
    <message>
        <source>for practice, not counted</source>
        <translation>仅供练习，不计成绩</translation>
    </message>
</context>
<context>
    <name>TryPanel</name>
    <message>
        <source>Daily challenge finished</source>
        <translation>每日挑战完成</translation>
    </message>
    <message>
        <source>Daily challenge, shot {number}</source>
        <translation>每日挑战，第 {number} 炮</translation>
    </message>
    <message>
        <source>The daily challenge has no hints</source>
        <translation>每日挑战没有提示</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>The fleet is sunk</source>
        <translation>舰队已击沉</translation>
    </message>
    <message>
        <source>Daily challenge</source>
        <translation>每日挑战</translation>
    </message>
    <message>
        <source>{day} · Practice, not counted</source>
        <translation>{day} · 练习，不计成绩</translation>
    </message>
    <message>
        <source>Sink all five ships, which may touch, in as few shots as you can. Par is what the Admiral needs for this fleet, on average.</source>
        <translation>用尽量少的炮击沉五艘船，船可以相邻。标杆是上将击沉这支舰队平均要用的炮数。</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>炮数</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>标杆</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>日历</translation>
    </message>
</context>
<context>
    <name>UnfinishedCard</name>
    <message>
        <source>Nothing is unfinished</source>
        <translation>没有未完成的游戏</translation>
    </message>
    <message>
        <source>Unfinished games</source>
        <translation>未完成的游戏</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>谜题</translation>
    </message>
</context>
<context>
    <name>Unsaved</name>
    <message>
        <source>The latest moves of a battle</source>
        <translation>对局的最近几步</translation>
    </message>
    <message numerus="yes">
        <source>The results of %n battle(s)</source>
        <translation>
            <numerusform>%n 局的结果</numerusform>
        </translation>
    </message>
    <message>
        <source>Shots in the daily challenge</source>
        <translation>每日挑战的开炮记录</translation>
    </message>
    <message>
        <source>Work on a puzzle</source>
        <translation>谜题的进度</translation>
    </message>
    <message>
        <source>Answers to drills</source>
        <translation>训练的答案</translation>
    </message>
    <message>
        <source>Progress on the voyage</source>
        <translation>远航的进度</translation>
    </message>
    <message>
        <source>Your own rules</source>
        <translation>你的自定规则</translation>
    </message>
    <message>
        <source>A new player or a new name</source>
        <translation>新玩家或新名字</translation>
    </message>
    <message>
        <source>Saving is not working. If you quit now, this will be lost:</source>
        <translation>目前无法保存。现在退出会丢失：</translation>
    </message>
</context>
<context>
    <name>Upgrade</name>
    <message>
        <source>Updating your data</source>
        <translation>正在更新数据</translation>
    </message>
    <message>
        <source>Your games are being moved to this release&apos;s format. It happens once, and a backup is kept.</source>
        <translation>正在把对局转换为新版本的格式。只需一次，并会保留备份。</translation>
    </message>
</context>
<context>
    <name>Voyage</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n 颗星</numerusform>
        </translation>
    </message>
    <message>
        <source>★★ within {second} tries, ★★★ within {third}. No hints.</source>
        <translation>★★ {second} 次内成功，★★★ {third} 次内。不用提示。</translation>
    </message>
    <message>
        <source>★★ waste at most {second} shots, ★★★ at most {third}. No hints.</source>
        <translation>★★ 最多浪费 {second} 炮，★★★ 最多 {third} 炮。不用提示。</translation>
    </message>
    <message>
        <source>With a hint, a win earns one star.</source>
        <translation>用了提示，获胜只得一颗星。</translation>
    </message>
    <message>
        <source>Shots wasted, by the odds: {shots}.</source>
        <translation>按概率算，浪费炮数：{shots}。</translation>
    </message>
</context>
<context>
    <name>VoyageScreen</name>
    <message>
        <source>{name} salutes you!</source>
        <translation>{name}向你敬礼！</translation>
    </message>
    <message>
        <source>The voyage is complete!</source>
        <translation>远航完成！</translation>
    </message>
    <message>
        <source>New colours for your ships!</source>
        <translation>你的船有新颜色啦！</translation>
    </message>
    <message>
        <source>Making a puzzle…</source>
        <translation>正在出题…</translation>
    </message>
    <message>
        <source>Not open yet</source>
        <translation>还没开放</translation>
    </message>
    <message>
        <source>Win the stop before it to open it.</source>
        <translation>赢下前一站即可开放。</translation>
    </message>
    <message>
        <source>CONTINUE</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>PLAY</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Sail on</source>
        <translation>继续航行</translation>
    </message>
    <message>
        <source>Change your ships&apos; colours</source>
        <translation>更换船的颜色</translation>
    </message>
    <message numerus="yes">
        <source>%n more star(s) for new colours</source>
        <translation>
            <numerusform>再得 %n 颗星解锁新颜色</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Waiting</name>
    <message>
        <source>Waiting for your friend</source>
        <translation>正在等朋友</translation>
    </message>
    <message>
        <source>The game is saved, and goes on by itself when you are both back in it.</source>
        <translation>对局已保存，你们都回来后会自动继续。</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>以后再说</translation>
    </message>
    <message>
        <source>Waiting for {name}</source>
        <translation>正在等{name}</translation>
    </message>
    <message>
        <source>{name}&apos;s game and yours no longer agree, so the battle cannot go on. That happens when one of them could not be saved, or came back from a backup.</source>
        <translation>你和{name}的对局记录不一致，无法继续。这通常是因为有一方没能保存，或恢复了备份。</translation>
    </message>
    <message>
        <source>The games differ</source>
        <translation>对局不一致</translation>
    </message>
    <message>
        <source>End the game</source>
        <translation>结束对局</translation>
    </message>
    <message>
        <source>Your friend has left</source>
        <translation>朋友离开了</translation>
    </message>
    <message>
        <source>If your friend does not come, ask whether they have left it for good.</source>
        <translation>如果朋友一直没来，问问对方是不是彻底退出了。</translation>
    </message>
    <message>
        <source>New code</source>
        <translation>新邀请码</translation>
    </message>
    <message>
        <source>Type a code</source>
        <translation>输入邀请码</translation>
    </message>
    <message>
        <source>The battle is over. {name} has yet to show their fleet, so that it can be checked.</source>
        <translation>战斗结束了，还要等{name}亮出舰队来核验。</translation>
    </message>
    <message>
        <source>{name} has yet to accept the rematch.</source>
        <translation>{name}还没同意再战。</translation>
    </message>
    <message>
        <source>Leave for good: no loss</source>
        <translation>彻底退出：不算输</translation>
    </message>
    <message>
        <source>Leave for good: a loss</source>
        <translation>彻底退出：算输</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Leave this game for good?</source>
        <translation>彻底退出这一局？</translation>
    </message>
</context>
<context>
    <name>WeaponButton</name>
    <message>
        <source>used</source>
        <translation>已使用</translation>
    </message>
    <message>
        <source>lost with its ship</source>
        <translation>已随船沉没</translation>
    </message>
    <message>
        <source>its ship is hit</source>
        <translation>它的船中弹了</translation>
    </message>
</context>
<context>
    <name>Weapons</name>
    <message>
        <source>Air strike</source>
        <translation>空袭</translation>
    </message>
    <message>
        <source>Broadside</source>
        <translation>舷炮</translation>
    </message>
    <message>
        <source>Depth charges</source>
        <translation>深水炸弹</translation>
    </message>
    <message>
        <source>Torpedo</source>
        <translation>鱼雷</translation>
    </message>
    <message>
        <source>Sonar</source>
        <translation>声呐</translation>
    </message>
    <message>
        <source>Planes bomb an X of five squares.</source>
        <translation>飞机轰炸 X 形的五格。</translation>
    </message>
    <message>
        <source>The guns fire at nine squares at once.</source>
        <translation>大炮同时轰击九格。</translation>
    </message>
    <message>
        <source>Three charges in a line. Press again to turn them.</source>
        <translation>三枚炸弹排成一线。再按一次转向。</translation>
    </message>
    <message>
        <source>It runs until it hits a ship. Press again to turn it.</source>
        <translation>直行到撞上船为止。再按一次转向。</translation>
    </message>
    <message>
        <source>Sonar counts the ship squares among nine.</source>
        <translation>声呐测出九格里有几格是船。</translation>
    </message>
    <message>
        <source>{weapon} at {square}</source>
        <translation>{weapon}瞄准 {square}</translation>
    </message>
    <message>
        <source>{weapon} from {square} to the right</source>
        <translation>{weapon}从 {square} 向右</translation>
    </message>
    <message>
        <source>{weapon} from {square} down</source>
        <translation>{weapon}从 {square} 向下</translation>
    </message>
    <message>
        <source>{weapon} from {square} to the left</source>
        <translation>{weapon}从 {square} 向左</translation>
    </message>
    <message>
        <source>{weapon} from {square} up</source>
        <translation>{weapon}从 {square} 向上</translation>
    </message>
    <message numerus="yes">
        <source>%n ship square(s)</source>
        <translation>
            <numerusform>%n 格有船</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n keg(s)</source>
        <translation>
            <numerusform>%n 桶火药</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>Carrier</source>
        <translation>航母</translation>
    </message>
    <message>
        <source>Battleship</source>
        <translation>战列舰</translation>
    </message>
    <message>
        <source>Cruiser</source>
        <translation>巡洋舰</translation>
    </message>
    <message>
        <source>Submarine</source>
        <translation>潜艇</translation>
    </message>
    <message>
        <source>Destroyer</source>
        <translation>驱逐舰</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>小艇</translation>
    </message>
    <message>
        <source>Friend here</source>
        <translation>同屏朋友</translation>
    </message>
    <message>
        <source>Friend online</source>
        <translation>联机朋友</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>Crazy</source>
        <translation>疯狂</translation>
    </message>
    <message>
        <source>Admiral</source>
        <translation>上将</translation>
    </message>
    <message>
        <source>Sea Battle</source>
        <translation>海战棋</translation>
    </message>
    <message>
        <source>{sentence}.</source>
        <translation>{sentence}。</translation>
    </message>
    <message>
        <source>{label}: {text}</source>
        <translation>{label}：{text}</translation>
    </message>
    <message>
        <source>{items}, {next}</source>
        <translation>{items}，{next}</translation>
    </message>
    <message>
        <source>Dreadnought</source>
        <translation>无畏舰</translation>
    </message>
    <message>
        <source>Daily challenge</source>
        <translation>每日挑战</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Voyage</source>
        <translation>远航</translation>
    </message>
    <message>
        <source>Sure sinking</source>
        <translation>必沉残局</translation>
    </message>
    <message>
        <source>Pip</source>
        <translation>皮普</translation>
    </message>
    <message>
        <source>Marco</source>
        <translation>马可</translation>
    </message>
    <message>
        <source>Imani</source>
        <translation>伊玛尼</translation>
    </message>
    <message>
        <source>Wanda</source>
        <translation>旺达</translation>
    </message>
    <message>
        <source>Barnaby</source>
        <translation>巴纳比</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>Five ships</source>
        <translation>五舰</translation>
    </message>
    <message>
        <source>Salvo</source>
        <translation>齐射</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>快速</translation>
    </message>
    <message>
        <source>Arsenal</source>
        <translation>军火库</translation>
    </message>
    <message>
        <source>House rules {size} × {size}</source>
        <translation>自定规则 {size} × {size}</translation>
    </message>
    <message>
        <source>Ten ships that never touch. A hit earns another shot.</source>
        <translation>十艘船，不能相邻。击中可再打一炮。</translation>
    </message>
    <message>
        <source>Five ships that may touch. One shot a turn.</source>
        <translation>五艘船，可以相邻。每回合一炮。</translation>
    </message>
    <message>
        <source>Five ships, each with a weapon. Misses earn the powder.</source>
        <translation>五艘船各带武器，没中就得火药。</translation>
    </message>
    <message>
        <source>{size} × {size}, ships of {lengths} that may touch.</source>
        <translation>{size} × {size}，船长度为 {lengths}，可以相邻。</translation>
    </message>
    <message>
        <source>{size} × {size}, ships of {lengths} that never touch.</source>
        <translation>{size} × {size}，船长度为 {lengths}，不能相邻。</translation>
    </message>
    <message>
        <source>The sea has land.</source>
        <translation>海上有陆地。</translation>
    </message>
    <message>
        <source>One shot a turn.</source>
        <translation>每回合一炮。</translation>
    </message>
    <message>
        <source>A hit earns another shot.</source>
        <translation>击中可再打一炮。</translation>
    </message>
    <message>
        <source>A shot for each ship afloat, all at once.</source>
        <translation>剩几艘船就打几炮，一起发射。</translation>
    </message>
    <message>
        <source>One shot a turn, or a ship&apos;s weapon.</source>
        <translation>每回合一炮，或用一件武器。</translation>
    </message>
    <message>
        <source>Azure</source>
        <translation>蓝方</translation>
    </message>
    <message>
        <source>Coral</source>
        <translation>红方</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿方</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>紫方</translation>
    </message>
    <message>
        <source>Amber</source>
        <translation>黄方</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>青方</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>粉方</translation>
    </message>
    <message>
        <source>Slate</source>
        <translation>灰方</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>电脑</translation>
    </message>
    <message numerus="yes">
        <source>Head start: %n extra turn(s)</source>
        <translation>
            <numerusform>先行优势：多 %n 个回合</numerusform>
        </translation>
    </message>
    <message>
        <source>Your friend</source>
        <translation>你的朋友</translation>
    </message>
    <message>
        <source>{name} has left.</source>
        <translation>{name}离开了。</translation>
    </message>
    <message>
        <source>{name} is ready</source>
        <translation>{name}准备好了</translation>
    </message>
    <message>
        <source>Your sea</source>
        <translation>你的海域</translation>
    </message>
    <message>
        <source>Enemy&apos;s sea</source>
        <translation>对方海域</translation>
    </message>
    <message>
        <source>{name}&apos;s sea</source>
        <translation>{name}的海域</translation>
    </message>
    <message>
        <source>not fired at</source>
        <translation>没打过</translation>
    </message>
    <message>
        <source>miss</source>
        <translation>没中</translation>
    </message>
    <message>
        <source>clear</source>
        <translation>无船</translation>
    </message>
    <message>
        <source>hit</source>
        <translation>击中</translation>
    </message>
    <message>
        <source>sunk</source>
        <translation>击沉</translation>
    </message>
    <message>
        <source>land</source>
        <translation>陆地</translation>
    </message>
    <message>
        <source>sank the {ship}</source>
        <translation>击沉了{ship}</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}%</translation>
    </message>
    <message>
        <source>Foul play</source>
        <translation>作弊</translation>
    </message>
    <message>
        <source>Unverified</source>
        <translation>未核验</translation>
    </message>
    <message>
        <source>{name} won</source>
        <translation>{name}赢了</translation>
    </message>
    <message>
        <source>You won</source>
        <translation>你赢了</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>你输了</translation>
    </message>
    <message>
        <source>Place your fleet</source>
        <translation>摆好你的舰队</translation>
    </message>
    <message>
        <source>Friend is placing</source>
        <translation>朋友正在布阵</translation>
    </message>
    <message>
        <source>Checking the fleets</source>
        <translation>正在核验舰队</translation>
    </message>
    <message>
        <source>{name}&apos;s turn</source>
        <translation>轮到{name}</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>轮到你了</translation>
    </message>
    <message>
        <source>Computer&apos;s turn</source>
        <translation>轮到电脑</translation>
    </message>
    <message>
        <source>Friend&apos;s turn</source>
        <translation>轮到朋友</translation>
    </message>
    <message>
        <source>{name} is placing</source>
        <translation>{name}正在布阵</translation>
    </message>
    <message>
        <source>Afloat: {ships}</source>
        <translation>剩余：{ships}</translation>
    </message>
</context>
<context>
    <name>_Row</name>
    <message>
        <source>shot {number}</source>
        <translation>第 {number} 炮</translation>
    </message>
</context>
</TS>
