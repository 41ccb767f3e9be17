# What may be said in «Цепочка». docs/architecture.md explains the keys.
language: ru

imperatives: тяни тяните вытяни бери возьми ставь поставь приставь клади положи

decoys: тянул тянула тянет тянешь вытянул вытянула взял взяла берёт берёшь время резину воду телефон

prompts:
  play: Тяну. Беру три-пять. Дубль два. Беру вторую. Что на базаре? Моя цепочка. К тройке. Пусто-один. Четыре-пусто.
  menu: Цепочка.
  setup: Три раунда. Счёт по очкам. Гонка до пяти. Два препятствия.

usual:
  play: [тяну, моя цепочка]
  menu: [цепочка]

guidance:
  play: Чтобы взять костяшку, скажите «тяну».

questions:
  draw: тянуть
  market: назвать, что на базаре
  preset classic: играем в классическую цепочку
  preset market: играем с открытым базаром

lists:
  # An end as it is named after «к». Bare numbers are heard only while the referee asks for one.
  to_end:
    values:
      - {in: (пустышке|пусто|пустому|пустой|нулю|0), out: 0}
      - {in: (единице|единичке|одному|1), out: 1}
      - {in: (двойке|двум|2), out: 2}
      - {in: (тройке|трём|3), out: 3}
      - {in: (четвёрке|четырём|4), out: 4}
      - {in: (пятёрке|пяти|5), out: 5}
      - {in: (шестёрке|шести|6), out: 6}
  end:
    values:
      - {in: (пусто|пустышка|пустышку), out: 0}
      - {in: (единица|единицу), out: 1}
      - {in: (двойка|двойку), out: 2}
      - {in: (тройка|тройку), out: 3}
      - {in: (четвёрка|четвёрку), out: 4}
      - {in: (пятёрка|пятёрку), out: 5}
      - {in: (шестёрка|шестёрку), out: 6}
  blank:
    values:
      - {in: (пусто|пустышка), out: 0}
  # Of a tile on the market, as it was read out.
  place:
    values:
      - {in: (первую|первая), out: 1}
      - {in: (вторую|вторая), out: 2}
      - {in: (третью|третья), out: 3}
      - {in: (четвёртую|четвёртая), out: 4}
      - {in: (последнюю|последняя), out: last}
  variant:
    values:
      - {in: "(классика|классику|классическая|классическую|по (старым|классическим) правилам|(старые|классические) правила)", out: classic}
      - {in: "(с [открытым] базаром|открытый базар|по новым правилам)", out: market}
  up_to:
    values:
      - {in: двух, out: 2}
      - {in: трёх, out: 3}
      - {in: четырёх, out: 4}
      - {in: пяти, out: 5}
      - {in: шести, out: 6}
      - {in: семи, out: 7}
      - {in: восьми, out: 8}
      - {in: девяти, out: 9}
      - {in: десяти, out: 10}
      - {in: одиннадцати, out: 11}
      - {in: двенадцати, out: 12}
      - {in: тринадцати, out: 13}
      - {in: четырнадцати, out: 14}
      - {in: пятнадцати, out: 15}
      - {in: шестнадцати, out: 16}
      - {in: семнадцати, out: 17}
      - {in: восемнадцати, out: 18}
      - {in: девятнадцати, out: 19}
      - {in: двадцати, out: 20}
      - {in: двадцати (одного|одной), out: 21}
  # The value is the rest of the command.
  setting:
    values:
      - {in: "[счёт|считаем|играем] (по очкам|на очки)", out: score pips}
      - {in: считаем очки, out: score pips}
      - {in: "[счёт|считаем|играем] (по длине|на длину)", out: score length}
      - {in: считаем (длину|костяшки), out: score length}
      - {in: (с резервом|со вторым кругом|два круга|2 круга), out: reserve true}
      - {in: (без резерва|без второго круга|один круг|1 круг), out: reserve false}
      - {in: (гонка|гонки|наперегонки|кто быстрее), out: race 5}
      - {in: без гонки, out: race 0}
      - {in: (змейка|с препятствиями), out: bends 2}
      - {in: без (змейки|препятствий|поворотов), out: bends 0}
      - {in: (со сказкой|с историей|с халифами), out: story true}
      - {in: (без (сказки|истории|халифов)|убери сказку), out: story false}
      - {in: (с отменой|разрешить отмену) (хода|ходов), out: undo true}
      - {in: "(без отмены|запретить отмену) [хода|ходов]", out: undo false}

expansion_rules:
  tile: "[одну|следующую|новую] (костяшку|кость|доминошку|фишку|камень)"
  tiles: (костяшек|костей|доминошек|фишек|камней|костяшки|кости)
  take: (I+we(брать взять выбирать забирать)|дай [мне]|мне|<may> взять|I(ставить класть))
  halves: ({number:one}|{blank:one}) ({number:other}|{blank:other})
  play_at: "[играем|сыграем|[хочу] играть|хочу] в"
  lay: I+order(ставить поставить приставлять приставить класть положить)
  left: (осталось|остаётся)
  pool: (на базаре|в базаре|в запасе|в мешке)

intents:
  draw:
    data:
      - sentences:
          - "[мой ход|моя очередь] (I+we+order(тянуть)|I(вытягивать вытянуть вытаскивать вытащить)|<may> to(тянуть вытянуть)) [<tile>|дальше|следующую|одну]"
          - "[мой ход|моя очередь] (беру|возьму|достаю|дай [мне]|<may> взять) <tile>"
          - (беру|возьму) (с|из) базара
          - (тянуть|ещё (одну|костяшку)|следующую)
          - (I(тянуть)|беру|достаю) из мешка
          - <take> (любую|самую (большую|крупную))
  take {one} {other}:
    data:
      - sentences:
          - "[{slip:correction}] [<take> [костяшку]] <halves>"
          - <halves> (беру|возьму)
      - {metadata: {unsure: true}, sentences: ["{denial:correction} [<take>] <halves>"]}
  take {one} {one}:
    data:
      - sentences: ["[{slip:correction}] [<take>] (дубль|дупль) ({number:one}|{blank:one})"]
      - metadata: {unsure: true}
        sentences: ["{denial:correction} [<take>] (дубль|дупль) ({number:one}|{blank:one})"]
  pick {place}:
    data:
      - sentences:
          - "[{slip:correction}] [<take>|I(тянуть)] {place} [костяшку]"
          - "{place} (беру|возьму)"
      - {metadata: {unsure: true}, sentences: ["{denial:correction} [<take>] {place}"]}
  market:
    data:
      - sentences:
          - "[<tell>] (что [сейчас] [есть|лежит]|какие костяшки) на базаре"
          - "[<tell>] (что [мне] (подходит|можно взять)|из чего выбирать|какой [у меня] выбор)"
          - (<tell>|повтори|назови|покажи) базар
  number {end}:
    data:
      - sentences:
          - "[{slip:correction}] [<lay>] [(к|ко) {to_end:end} <oops>] (к|ко) {to_end:end} [концу]"
          - (к|ко) {to_end:end} <lay>
          - "[<lay> на|на|выбираю|закрываю] {end}"
          - (<lay> на|выбираю|конец) {number:end}
      - metadata: {unsure: true}
        sentences: ["{denial:correction} [<lay>] ((к|ко) {to_end:end}|[на] {end})"]
  chain:
    data:
      - sentences:
          - "[<tell>] (моя цепочка|какая у меня цепочка|что [у меня] в [моей] цепочке)"
          - (<tell>|назови|прочитай|покажи) [мою] цепочку
  ends:
    data:
      - sentences:
          - "[<tell>] (мои|какие [у меня]) концы [у меня]"
          - "[<tell>] (что [у меня] на (концах|конце)|какой [у меня] конец)"
  all_ends:
    data:
      - sentences: ["[<tell>] (какие (концы;у (всех|других|соперника|соперников))|все концы|что на концах у всех)"]
  tiles_left:
    data:
      - sentences:
          - "[<tell>] сколько (<tiles> [<left>]|<left> <tiles>) [<pool>]"
          # Children in a car ask «сколько осталось?» about the road, so it takes no bare form.
          - "[<tell>] сколько [<left>] <pool> [<tiles>]"
          - что в (базаре|запасе|мешке)
  where:
    data:
      - sentences: ["[<tell>] (сколько [мне] [<left>]|далеко [ли]) до финиша"]
  status:
    data:
      - sentences:
          - "[<tell>] (сколько у меня (очков|<tiles>)|кто (выигрывает|впереди|ведёт|быстрее)|какой [сейчас] раунд)"

  game chain:
    data:
      - metadata: {scope: menu}
        sentences: ["[<play_at>|игра] [домино] (цепочка|цепочку)"]
  game chain ; preset classic:
    data:
      - metadata: {scope: menu}
        sentences:
          - "[<play_at>] ((классическая|старая) цепочка|(классическую|старую) цепочку)"
          - "[<play_at>] (цепочка|цепочку) (классическая|по старым правилам)"
  game chain ; preset market:
    data:
      - {metadata: {scope: menu}, sentences: ["[<play_at>] (цепочка|цепочку) с [открытым] базаром", "[<play_at>] (открытая цепочка|открытую цепочку)"]}
  game chain ; set race 5:
    data:
      - {metadata: {scope: menu}, sentences: ["[<play_at>|игра] [цепочка|цепочку] кто быстрее", "[<play_at>] (цепочка|цепочку) наперегонки"]}
  preset {variant}:
    data:
      - {metadata: {scope: setup}, sentences: ["[играем|сыграем|хочу|<play_at>] {variant}"]}
  set rounds {amount}:
    data:
      - metadata: {scope: setup}
        sentences:
          - "[матч] <amount> (раунд|раунда|раундов|партия|партии|партий)"
          - матч из ({up_to:amount}|<amount>) (раунда|раундов|партии|партий)
          - "[число] раундов <amount>"
  set rounds {shift}:
    data:
      - {metadata: {scope: setup}, sentences: ["({shift};(раундов|партий))"]}
  set race {amount}:
    data:
      - metadata: {scope: setup}
        sentences: ["(гонка|гонки|наперегонки|кто быстрее) (до {up_to:amount}|[до|на] <amount>) [<tiles>]"]
  set bends {amount}:
    data:
      - metadata: {scope: setup}
        sentences:
          - "[змейка] <amount> (препятствия|препятствий|поворот|поворота|поворотов)"
          - препятствий <amount>
  set bends 1:
    data:
      - {metadata: {scope: setup}, sentences: ["[змейка] (одно|1) препятствие"]}
  set {setting}:
    data:
      - {metadata: {scope: setup}, sentences: ["{setting}"]}
