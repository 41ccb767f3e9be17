# What may be said in «Рыцари». docs/architecture.md explains the keys.
language: ru

imperatives: бей атакуй нападай сражайся выбирай выбери мирись соглашайся ставь поставь штурмуй разведай пошли веди

decoys: бил била бился напал напала выбрал выбрала бои боюсь ой мой раз ряд съезд этаж класс часа

prompts:
  play: В бой! Самого сильного на левые ворота. Клином на главные. Свиньёй, отрядами, россыпью. Разведка. Третий против пятого. Все пары в бой! В бой!
  menu: Рыцари.
  setup: Осада. Классические рыцари. Полная армия. Семь рыцарей. С ранениями. Три раунда.

usual:
  play: [в бой, разведка, самого сильного, все пары в бой, мои рыцари]
  menu: [рыцари]

guidance:
  play: Чтобы сразиться, скажите «в бой».

questions:
  fight: в бой
  fight all: все пары в бой
  fight some: в бой
  peace: предложить мир
  scout: выслать разведчика
  preset classic: играем по классическим правилам
  preset siege: играем в осаду

lists:
  counted:
    values:
      - {in: (рыцаря|рыцарей), out: army}
      - {in: (раунд|раунда|раундов), out: rounds}
  place:
    values:
      - {in: (первый|первого|первым|один|одного|1), out: 1}
      - {in: (второй|второго|вторым|два|двух|2), out: 2}
      - {in: (третий|третьего|третьим|три|трёх|3), out: 3}
      - {in: (четвёртый|четвёртого|четвёртым|четыре|четырёх|4), out: 4}
      - {in: (пятый|пятого|пятым|пять|пяти|5), out: 5}
      - {in: (шестой|шестого|шестым|шесть|шести|6), out: 6}
      - {in: (седьмой|седьмого|седьмым|семь|семи|7), out: 7}
      - {in: (восьмой|восьмого|восьмым|восемь|восьми|8), out: 8}
      - {in: (девятый|девятого|девятым|девять|девяти|9), out: 9}
      - {in: (десятый|десятого|десятым|десять|десяти|10), out: 10}
      - {in: (одиннадцатый|одиннадцатого|одиннадцатым|одиннадцать|одиннадцати|11), out: 11}
      - {in: (двенадцатый|двенадцатого|двенадцатым|двенадцать|двенадцати|12), out: 12}
      - {in: (тринадцатый|тринадцатого|тринадцатым|тринадцать|тринадцати|13), out: 13}
      - {in: (четырнадцатый|четырнадцатого|четырнадцатым|четырнадцать|четырнадцати|14), out: 14}
      - {in: (пятнадцатый|пятнадцатого|пятнадцатым|пятнадцать|пятнадцати|15), out: 15}
      - {in: (шестнадцатый|шестнадцатого|шестнадцатым|шестнадцать|шестнадцати|16), out: 16}
      - {in: (семнадцатый|семнадцатого|семнадцатым|семнадцать|семнадцати|17), out: 17}
      - {in: (восемнадцатый|восемнадцатого|восемнадцатым|восемнадцать|восемнадцати|18), out: 18}
      - {in: (девятнадцатый|девятнадцатого|девятнадцатым|девятнадцать|девятнадцати|19), out: 19}
      - {in: (двадцатый|двадцатого|двадцатым|двадцать|двадцати|20), out: 20}
      - {in: (двадцать первый|двадцать первого|двадцать первым|двадцать один|21), out: 21}
      - {in: (двадцать второй|двадцать второго|двадцать вторым|двадцать два|22), out: 22}
      - {in: (двадцать третий|двадцать третьего|двадцать третьим|двадцать три|23), out: 23}
      - {in: (двадцать четвёртый|двадцать четвёртого|двадцать четвёртым|двадцать четыре|24), out: 24}
      - {in: (двадцать пятый|двадцать пятого|двадцать пятым|двадцать пять|25), out: 25}
      - {in: (двадцать шестой|двадцать шестого|двадцать шестым|двадцать шесть|26), out: 26}
      - {in: (двадцать седьмой|двадцать седьмого|двадцать седьмым|двадцать семь|27), out: 27}
      - {in: (двадцать восьмой|двадцать восьмого|двадцать восьмым|двадцать восемь|28), out: 28}
  pairs:
    values:
      - {in: (одна|одну|1), out: 1}
      - {in: (две|2), out: 2}
      - {in: (три|3), out: 3}
      - {in: (четыре|4), out: 4}
      - {in: (пять|5), out: 5}
      - {in: (шесть|6), out: 6}
      - {in: (семь|7), out: 7}
      - {in: (восемь|8), out: 8}
      - {in: (девять|9), out: 9}
      - {in: (десять|10), out: 10}
  army:
    values:
      - {in: (мои рыцари|моя армия|мой резерв|кто у меня), out: own}
      - {in: (рыцари|армия|резерв|кто у) (противника|соперника|врага), out: enemy}
      - {in: чужие рыцари, out: enemy}
      - {in: (белые рыцари|(армия|резерв|кто у) белых), out: white}
      - {in: (чёрные рыцари|(армия|резерв|кто у) чёрных), out: black}
  champion:
    values:
      - {in: (самого сильного|самый сильный|сильнейшего), out: strongest}
      - {in: (самого слабого|самый слабый|слабейшего), out: weakest}
  pick:
    values:
      - {in: "([самого] сильного|самый сильный|сильнейшего|силача)", out: strongest}
      - {in: "([самого] слабого|самый слабый|слабейшего|лёгкого)", out: weakest}
      - {in: (любого|случайного|кого угодно|кого нибудь|наугад|тайно), out: any}
  formation:
    values:
      - {in: (клин|клином), out: wedge}
      - {in: (свинья|свиньёй|свинью), out: boar}
      - {in: (отряды|отрядами), out: squads}
      - {in: (россыпь|россыпью|врассыпную), out: scatter}
  gate:
    values:
      - {in: (левые|левым|левых), out: left}
      - {in: (главные|главным|главных|средние|средним|средних|центральные|центральным|центральных), out: main}
      - {in: (правые|правым|правых), out: right}
  # These are road talk too, so they count only beside a knight, a formation or a scout.
  way:
    values:
      - {in: (налево|влево|слева), out: left}
      - {in: (в центр|по центру|в середину|посередине), out: main}
      - {in: (направо|вправо|справа), out: right}
  we:
    values: [{in: мы с, out: Игрок}]
  foe:
    values:
      - {in: (робота|компьютера|бота), out: Робот}
      - {in: (роботов|компьютеров|ботов), out: Роботы}
      - {in: (меня|я), out: Игрок}
  whose:
    values:
      - {in: (мой|моего), out: own}
      - {in: (чужой|чужого|вражеский|вражеского), out: enemy}
      - {in: (белый|белого), out: white}
      - {in: (чёрный|чёрного), out: black}
  # The value is the rest of the command.
  setting:
    values:
      - {in: ((полная|большая|вся) армия|(полные|большие) армии|полный набор), out: army full}
      - {in: (малая|маленькая|обычная) армия, out: army 7}
      - {in: (с (ранениями|ранами)|добавь ранения), out: wounds true}
      - {in: (без (ранений|ран)|убери ранения), out: wounds false}
      - {in: (с отменой|разрешить отмену) (хода|ходов), out: undo true}
      - {in: "(без отмены|запретить отмену) [хода|ходов]", out: undo false}
      - {in: "([раздели|разбей|подели] [нас] на [две] команды|[играем] (две команды|двумя командами|командами|двое на двое))", out: teams two}

expansion_rules:
  charge: (в бой|в атаку|к бою)
  everyone: (всех [сразу]|все (пары|рыцари|остальные|сразу))
  strikes: (бьёт|атакует|нападает на|идёт на|сражается с|сражается со)
  own: "[номер|рыцарь] {place:own} [рыцарь]"
  other: "[твоего|чужого|вашего|твой|чужой|твоим|чужим] [номер|номера] {place:other} [рыцаря]"
  white: ({place:white};(белый|белого|белым))
  black: ({place:black};(чёрный|чёрного|чёрным))
  knights: (рыцарь|рыцаря|рыцарей)
  the_gate: "{gate} [ворота|воротам|ворот]"
  # «На правые ворота» and «направо и ворота» sound the same.
  to_gate: "([на|к|в|у] <the_gate>|{way:gate} [[и] ворота])"
  posts: (I+we(ставить поставить посылать отправлять)|ставь|поставь)
  guard: (рыцаря|стража|стражника)
  storms: (I+we(идти атаковать штурмовать нападать бить вести)|в атаку|в бой|на штурм)
  scouts: ([I+we(посылать высылать отправлять)|пошли|отправь] (разведчика|разведку|лазутчика)|разведка|разведчик|в разведку|разведать|разведай|разведываю)
  classic: (классические (рыцари|правила)|классических рыцарей|классика|классику|классический вариант|старые (правила|рыцари)|по (старым|классическим) правилам)
  siege: ((осада|осаду) [крепости|замка]|новые рыцари|по новым правилам)
  lets_play: "[играем|сыграем|[хочу] играть|хочу] [в]"
  ally: ({seated:name}|{name_in_any_case:name}|{nameless:name}|{typed_name_in_any_case:name})
  rival: ({seated:rival}|{name_in_any_case:rival}|{foe:rival}|{typed_name_in_any_case:rival})

intents:
  fight:
    data:
      - sentences:
          - "[мой ход|вперёд|иду|идём] <charge>"
          - (следующая пара|(следующую|ещё [одну]) пару|ещё одну|следующий (бой|поединок)) [<charge>]
          - (на штурм|штурмуем|штурмую)
  # «Все в бой» means the whole round, and «ну всё, в бой» one pair, with the same letters.
  fight some:
    data:
      - metadata: {asks: "Одна пара или все: сколько выводить?", answered_in: how_many}
        sentences: [(все;<charge>)]
  fight all:
    data:
      - sentences:
          - (<everyone>;<charge>)
          - (весь раунд [сразу|<charge>]|все пары [сразу]|до конца раунда|общий бой)
      - {metadata: {scope: how_many}, sentences: ["(все [пары]|всех|весь раунд)"]}
  fight {pairs}:
    data:
      - sentences:
          - "[сразу] {pairs} (пара|пару|пары|пар) (<charge>|сразу|подряд)"
          - (<charge>|сразу|следующие) {pairs} (пара|пару|пары|пар)
      - {metadata: {scope: how_many}, sentences: ["{pairs} [пара|пару|пары|пар]"]}
  pair {own} {other}:
    data:
      - sentences:
          - "[<charge>|{slip:correction}] [мой] <own> (против|<strikes>) <other> [<oops> [против] <other>]"
          - "[мой] <own> [против <other>] <oops> [мой] <own> против <other>"
          # «Три на пять» and «первый и второй» are everyday speech without one of these words.
          - (мой|<charge>) <own> (на|и|с|со) <other>
          - <own> (на|и|с|со|против) <other> <charge>
          - (бью|атакую) {place:own} <other>
      - {metadata: {unsure: true}, sentences: ["{denial:correction} [мой] <own> против <other>"]}
      - {metadata: {typed: true}, sentences: ["<own> [на|и] <other>"]}
  pair {champion}:
    data:
      - metadata: {asks: "Сила этих рыцарей пока неизвестна. Кто против кого?", answered_in: play}
        sentences: ["([выпускаю|ставлю|посылаю|вывожу|<charge>] [своего] {champion} [рыцаря]|{champion} [рыцарь|рыцаря] <charge>)"]
  post {pick} {gate}:
    data:
      - sentences: ["[{slip:correction}] [<posts>] ({pick} [<guard>];<to_gate>)"]
      - {metadata: {unsure: true}, sentences: ["{denial:correction} {pick} <to_gate>"]}
  post {gate}:
    data:
      - sentences: ["([<posts>] <guard> <to_gate>|<posts> [на|к|у] <the_gate>|(I+we(укреплять защищать)|укрепи|укрепить) <the_gate>)"]
  post any:
    data:
      - sentences: ["(<posts> (любого|случайного) [<guard>]|(любого|случайного) <guard>)"]
  storm {formation} {gate}:
    data:
      - sentences: ["[{slip:correction}] [<storms>] ({formation};<to_gate>)"]
      - {metadata: {unsure: true}, sentences: ["{denial:correction} {formation} <to_gate>"]}
  storm {formation}:
    data:
      - sentences: ["((<storms>;{formation})|строимся {formation})"]
  storm wedge:
    data:
      - sentences: [(клин|клином)]
  storm boar:
    data:
      - sentences: [свиньёй]
      # By itself it may be for a brother.
      - {metadata: {unsure: true}, sentences: [свинья]}
  storm squads:
    data:
      - sentences: [(отряды|отрядами)]
  storm scatter:
    data:
      - sentences: [(россыпь|россыпью|врассыпную)]
  storm {gate}:
    data:
      - sentences: ["(I+we(атаковать штурмовать нападать)|штурм|на штурм) [на] <the_gate>"]
  gate {gate}:
    data:
      - sentences: ["([<charge>|иду|идём] [на|к] {gate} (ворота|воротам)|<charge> на {gate}|{way:gate} [и] ворота)"]
  scout:
    data:
      - sentences: [<scouts>]
  scout {gate}:
    data:
      - sentences: ["(<scouts>;<to_gate>)"]
  guards {gate}:
    data:
      - sentences: ["[<tell>] (кто [стоит] (у|на)|кто охраняет|какая стража у) <the_gate>"]
  army white:
    data:
      - sentences: ["[<tell>] (кто [стоит] (у ворот|на воротах|в замке|в крепости)|какая стража|какие ворота (остались|целы))"]
  army black:
    data:
      - sentences:
          - "[<tell>] (какой строй|какие (строи|построения)) [наготове|остался|остались|есть]"
          - "[<tell>] сколько [осталось] разведчиков [осталось]"
  white_black {white} {black}:
    data:
      - sentences: ["(<white> (против|на|<strikes>) <black>|<black> (против|на|<strikes>) <white>)"]
  fight_on:
    data:
      - sentences: ["((сражаемся|воюем|бьёмся) дальше|(продолжаем|продолжить) (бой|битву))"]
  peace:
    data:
      - sentences: ["([предлагаю|хочу|заключаем|согласен на|согласна на] мир|миримся|мириться)"]
  "yes":
    data:
      - metadata: {scope: yes_no}
        sentences: ["([<agree>] (нужен [раунд]|ещё [один] раунд)|<agree> (сражаемся|воюем|бьёмся) [дальше])"]
  "no":
    data:
      - {metadata: {scope: yes_no}, sentences: ["([<refuse>] не нужен|<refuse> (мир|хватит|миримся))"]}
  army {army}:
    data:
      - sentences: ["[<tell>] [какие|какая] {army} [в строю|наготове|в резерве|остался|остались]"]
  army both:
    data:
      - sentences: ["[<tell>] (кто (в строю|наготове|в резерве|остался)|какие (резервы|рыцари остались))"]
  knight {whose} {place}:
    data:
      - sentences: ["[<tell>] (какой|кто|[какая] сила [у]|сколько [очков] у) ({whose};{place})"]
  where:
    data:
      - sentences: ["[<tell>] (за кого [я] играю|какая пара следующая)"]
  status:
    data:
      - sentences:
          - "[<tell>] сколько [у меня] ([осталось] (рыцарей|пар)|(рыцарей|пар) осталось)"
          - "[<tell>] (кто (выигрывает|побеждает)|какой [сейчас] раунд)"

  game knights:
    data:
      - metadata: {scope: menu}
        sentences: ["[[играем|сыграем|[хочу] играть|хочу] в|игра] [домино] (рыцари|рыцарей)"]
  game knights classic:
    data:
      - {metadata: {scope: menu}, sentences: ["<lets_play> (классические рыцари|классических рыцарей|рыцари по старым правилам)"]}
  game knights siege:
    data:
      - {metadata: {scope: menu}, sentences: ["<lets_play> (осада|осаду) [крепости|замка]"]}
  preset classic:
    data:
      - {metadata: {scope: setup}, sentences: ["<lets_play> <classic>"]}
  preset siege:
    data:
      - {metadata: {scope: setup}, sentences: ["<lets_play> <siege>"]}
  teams {name*} / {rival*}:
    data:
      - metadata: {scope: teams}
        sentences:
          - "[играют|играем] (<ally>|{we:name}) <ally> [<ally>] против <rival> [<rival>]"
          - "[играет|играю] <ally> против <rival> <rival> [<rival>]"
          - "<ally> <ally> (в одной команде <rival> [<rival>] в другой|вместе <rival> <rival> [тоже] вместе)"
  set army {amount}:
    data:
      - {metadata: {scope: setup}, sentences: ["([армия] [по] <amount> <knights>|(армия|число рыцарей) <amount>)"]}
  set army {shift}:
    data:
      - {metadata: {scope: setup}, sentences: ["({shift};(рыцарей|армию))"]}
  set {counted} {scale}:
    data:
      - {metadata: {scope: setup}, sentences: ["({scale};{counted})"]}
  set {counted} +{amount}:
    data:
      - {metadata: {scope: setup}, sentences: ["(на <amount> больше|добавь <amount>) {counted}"]}
  set {counted} -{amount}:
    data:
      - {metadata: {scope: setup}, sentences: ["(на <amount> меньше|убери <amount>) {counted}"]}
  set rounds {amount}:
    data:
      - {metadata: {scope: setup}, sentences: ["(<amount> (раунд|раунда|раундов)|[число] раундов <amount>)"]}
  set {setting}:
    data:
      - {metadata: {scope: setup}, sentences: ["{setting}"]}
