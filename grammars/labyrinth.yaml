# What may be said in «Лабиринт». docs/architecture.md explains the keys.
language: ru

imperatives: >
  иди идите ходи пойди сходи шагай двигайся попробуй взорви взрывай подорви ломай сломай кинь
  кидай брось бросай ставь поставь стреляй стрельни выстрели плыви ныряй нырни меняй поменяй пасуй
  пропусти пропускай прислушайся послушай передай отдай

vetoes: >
  ходил ходила ходили пошёл пошла шёл шла шли взорвал взорвала взорвали взрывал взрывала стрелял
  стреляла стреляли выстрелил выстрелила попал попала плыл плыла поплыл поплыла нырнул нырнула
  пропустил пропустила уходи левее правее

decoys: права правый левый правая левая

prompts:
  play: >-
    Сколько у меня мин? Ныряю в яму. Плыву. Взрываю стену слева, справа, сверху, снизу.
    Стреляю вверх. Иду вниз. Налево. Влево. Вправо. Пас.
  menu: Лабиринт.
  setup: Детский лабиринт. Пираты. Дуэль. Шесть на шесть. Три мины.

usual:
  play: [
    вверх, вниз, влево, вправо, налево, направо, наверх, пас,
    иду вверх, иду вниз, иду влево, иду вправо, иду налево, иду направо,
    взрываю стену сверху, взрываю стену снизу, взрываю стену слева, взрываю стену справа,
    взрываю сверху, взрываю снизу, взрываю слева, взрываю справа,
    стреляю вверх, стреляю вниз, стреляю влево, стреляю вправо,
    плыву, ныряю, ныряю в яму, пропускаю ход, сколько у меня мин,
  ]
  blast_side: [сверху, снизу, слева, справа]
  menu: [лабиринт]

guidance:
  play: "Назовите сторону: вверх, вниз, влево или вправо."
  blast_side: Назовите сторону.
  shot_side: Назовите сторону.

questions:
  move up: вверх
  move down: вниз
  move left: влево
  move right: вправо
  blast up: взрывать сверху
  blast down: взрывать снизу
  blast left: взрывать слева
  blast right: взрывать справа
  shoot up: стрелять вверх
  shoot down: стрелять вниз
  shoot left: стрелять влево
  shoot right: стрелять вправо
  swim: плыть по течению
  dive: нырять
  swap: поменять клад
  pass: пропустить ход
  sense: прислушаться
  mark: запомнить это место
  hand mine: передать мину
  hand bullet: передать патрон
  hand treasure: передать клад
  preset minotaur: играем с Минотавром
  set teams together: играем одной командой
  set teams two: делимся на две команды
  set teams none: каждый сам за себя

lists:
  direction:
    values:
      - {in: (вверх|наверх|кверху|на север|к северу), out: up}
      - {in: (вниз|книзу|на юг|к югу), out: down}
      - {in: (влево|налево|на запад|к западу|в левую сторону), out: left}
      - {in: (вправо|направо|на восток|к востоку|в правую сторону), out: right}
  # Words that nobody says to a driver.
  heading:
    values:
      - {in: (вверх|наверх), out: up}
      - {in: вниз, out: down}
      - {in: влево, out: left}
      - {in: вправо, out: right}
  upright:
    values: [{in: (вверх|наверх), out: up}, {in: вниз, out: down}]
  sideways:
    values: [{in: влево, out: left}, {in: вправо, out: right}]
  meant:
    values:
      - {in: "((хотел|хотела) [сказать]|(имел|имела) в виду|надо было|мне надо)", out: denial}
  # More steps than any maze has room for. A run stops at the first refusal or surprise.
  far:
    values:
      - {in: "(до (упора|конца|[самой] (стены|стенки))|пока (можно|не упрусь))", out: 12}
  compass:
    values:
      - {in: север, out: up}
      - {in: юг, out: down}
      - {in: запад, out: left}
      - {in: восток, out: right}
  side:
    values:
      - {in: (сверху|вверху|наверху|с севера|на севере|надо мной), out: up}
      - {in: (снизу|внизу|с юга|на юге|подо мной), out: down}
      - {in: "(слева [от меня]|с запада|на западе|с левой стороны)", out: left}
      - {in: "(справа [от меня]|с востока|на востоке|с правой стороны)", out: right}
  which:
    values:
      - {in: (верхнюю|северную), out: up}
      - {in: (нижнюю|южную), out: down}
      - {in: (левую|западную), out: left}
      - {in: (правую|восточную), out: right}
  short:
    values:
      - {in: (в|верх|север), out: up}
      - {in: (н|низ|юг), out: down}
      - {in: (л|лево|запад), out: left}
      - {in: (п|право|восток), out: right}
  place:
    values:
      - {in: any(яма), out: pit}
      - {in: any(арсенал склад), out: arsenal}
      - {in: any(больница лазарет госпиталь лечебница), out: hospital}
      - {in: (any(выход ворота)|воротам), out: gate}
      - {in: any(река речка), out: river}
      - {in: any(клад сокровище), out: treasure}
      - {in: any(старт начало), out: start}
      - {in: "(any(метка отметка закладка)|(отмеченному|отмеченное|запомненному|тому) (месту|место))", out: mark}
      - {in: "any(логово) [any(минотавр)]", out: lair}
  gift:
    values:
      - {in: "[одну|свою|мою] (мину|гранату|бомбу)", out: mine}
      - {in: "[один|свой|мой|одну] (патрон|пулю)", out: bullet}
      - {in: "[свой|мой] (клад|сокровище|сундук)", out: treasure}
  temper:
    values:
      - {in: (which(добрый нестрашный лёгкий простой слабый)|не which(страшный)), out: easy}
      - {in: which(сердитый средний обычный), out: normal}
      - {in: which(свирепый страшный злой сильный сложный трудный), out: hard}
  we:
    values: [{in: мы с, out: Игрок}]
  machines:
    values:
      - {in: (робота|компьютера|бота), out: Робот}
      - {in: (роботов|компьютеров|ботов), out: Роботы}
  me:
    values: [{in: (меня|мне), out: Игрок}]
  preset:
    values:
      - {in: (одиночный|одиночная|соло), out: solo}
      - {in: (дуэль|поединок), out: duel}
      - {in: (компания|вечеринка|общий), out: party}
      - {in: (пираты|в пиратов|пиратский|пиратская|пиратские), out: pirate}
      - {in: (детский|детская|детские|для детей|для малышей), out: kids}
      - {in: (поход|походный), out: crew}
      - {in: "([в|с|против|про] (any(минотавр)|минотавром)|лабиринт (минотавра|с минотавром))", out: minotaur}
  # Options that take a number, as they are named after one.
  counted:
    values:
      - {in: any(мина граната бомба), out: mines}
      - {in: (any(патрон пуля)|пистолетов), out: bullets}
      - {in: any(яма), out: pits}
      - {in: any(арсенал), out: arsenals}
      - {in: any(мина) (в арсенале|на складе), out: arsenal_mines}
      - {in: any(патрон) (в арсенале|на складе), out: arsenal_bullets}
      - {in: any(выход ворота), out: gates}
      - {in: any(факел), out: torches}
      - {in: (ложный|ложных|фальшивый|фальшивых) any(клад), out: fakes}
      - {in: any(логово притон) (с пропуском|с ловушкой|пропуска), out: skip_dens}
      - {in: any(логово притон) (с картой|карты), out: map_dens}
      - {in: any(логово притон) (с заразой|заразы), out: sick_dens}
      - {in: (ход|хода|ходов) (пропуска|в логове), out: skip_turns}
      - {in: (ход|хода|ходов) (на лечение|до больницы), out: infection_turns}
  hundreds:
    range: {from: 100, to: 999}
  # Options that take a word: the value is the rest of the command.
  setting:
    values:
      - {in: (стена (отнимает|заканчивает) ход|одна попытка), out: wall_ends_turn true}
      - {in: (стена не (отнимает|заканчивает) ход|много попыток), out: wall_ends_turn false}
      - {in: (внешние|наружные) (стены|стенки) (прочные|не взрываются), out: outer_walls solid}
      - {in: (внешние|наружные) (стены|стенки) (хрупкие|взрываются), out: outer_walls breakable}
      - {in: (ямы|дыры) (парами|по парам), out: pit_links pairs}
      - {in: (ямы|дыры) (по кругу|кольцом), out: pit_links cycle}
      - {in: (арсенал|склад) (каждому|для каждого), out: arsenal each}
      - {in: "(арсенал|склад) [только] (первому|одному)", out: arsenal first}
      - {in: (арсенал|склад) (пополняет|пополняет запас|восполняет запас), out: arsenal refill}
      - {in: "[цель] (найти|отыскать) (клад|сокровище)", out: goal find}
      - {in: "[цель] (вынести|унести) (клад|сокровище)", out: goal carry}
      - {in: (запасная мина|с запасной миной), out: stranded spare_mine}
      - {in: (без запасной мины|убери запасную мину), out: stranded out}
      - {in: (выстрел|пуля летит) (до стены|по прямой), out: shot_range line}
      - {in: (выстрел|пуля летит) (на одну клетку|недалеко), out: shot_range adjacent}
      - {in: "(раненый|подстреленный) (пропускает [ход|ходы]|отдыхает)", out: hit skip}
      - {in: (раненый|подстреленный) (выбывает|проигрывает), out: hit out}
      - {in: (без (реки|речки)|убери (реку|речку)), out: river none}
      - {in: (с рекой|добавь реку|прямая река|обычная река), out: river line}
      - {in: (река (кольцом|по кругу)|кольцевая река|круговое течение), out: river loop}
      - {in: без (течения|сноса), out: river_drift 0}
      - {in: (маленький лабиринт|маленькое поле), out: size 3x3}
      - {in: (большой лабиринт|большое поле), out: size 8x8}
      - {in: (длинная|долгая) (игра|партия), out: size usual}
      - {in: ((короткая|быстрая) (игра|партия)|короткую (игру|партию)), out: size short}
      - {in: (с пистолетами|добавь пистолеты), out: bullets 3}
      - {in: (с отменой|разрешить отмену) (хода|ходов), out: undo true}
      - {in: "(без отмены|запретить отмену) [хода|ходов]", out: undo false}
      - {in: "[играем|сыграем|будем играть|[хотим] играть|хотим] (все вместе|вместе|сообща|[все] заодно|[все] (одной командой|в одной команде)|одна команда)", out: teams together}
      - {in: "([раздели|разбей|подели] [нас] на [две] команды|[играем] (две команды|двумя командами|командами|двое на двое|команда на команду))", out: teams two}
      - {in: "([играем] каждый [сам] за себя|без команд|убери команды)", out: teams none}
      - {in: (без минотавра|убери минотавра|без чудовища), out: minotaur none}
      - {in: (добавь|впусти) минотавра, out: minotaur normal}
      - {in: "(говори|включи|с) (теплее холоднее|тепло холодно|горячо холодно)", out: warmth true}
      - {in: "(не говори|выключи|убери|без) (теплее холоднее|тепло холодно|горячо холодно)", out: warmth false}
      - {in: (с приметами|добавь приметы), out: landmarks true}
      - {in: (без примет|убери приметы), out: landmarks false}

expansion_rules:
  # What may come before the move itself. A wall just named is a reason, not the move.
  lead: >-
    ([мой ход|моя очередь|ещё раз|я лучше|а если|а что если|я думаю|пусть будет|мы|{slip:correction}]
    |[раз|если|там] ({side:reason};(стена|стенка|тупик)) [то|поэтому]
    |не [<go>] ({direction:reason}|{side:reason}) а)
  go: (<walk>|[I(делать сделать)] [один] ход)
  # Without «ход», since «ход назад» is an undo.
  walk: >-
    (I(идти пойти ходить сходить шагать шагнуть двигаться двинуться бежать побежать ползти поползти лезть
    полезть проходить пройти топать потопать направляться отправляться продолжать спускаться спуститься
    подниматься подняться возвращаться вернуться)|we(идти пойти шагать)|order(идти ходить шагать пойти)|пошли
    |[I(делать сделать)] [один] (шаг|шажок)|I(выходить выйти вылезать вылезти) [из (реки|ямы|воды)])
  to_go: to(пойти идти пройти сходить шагнуть шагать ходить двигаться двинуться выйти спуститься подняться)
  then: (и|потом|затем)
  next_step: <then> [<go>] {direction:way}
  step: >-
    ([<go>|<may> [<to_go>|пойду|схожу]|<to_go>] [обратно|назад|на [одну] клетку] {direction}
    |[<may>] {direction} [<go>|<to_go>]
    |{direction} (<may>;[<to_go>])
    |{direction} на [одну] клетку)
  wall: (стену|стенку|стеночку)
  charge: (мину|гранату|бомбу|динамит|взрывчатку)
  blow: >-
    (I+we+order(взрывать взорвать подрывать подорвать)|I+order(ломать сломать)
    |I(пробивать пробить сносить снести бомбить минировать)|взрыв|бабах|граната|бомба|мина|гранатой|бомбой
    |[<may>] to(взорвать взрывать подорвать сломать пробить снести)|можно взорву
    |[I+order(ставить поставить кидать кинуть бросать бросить)|I(класть закладывать использовать тратить)
    |[<may>] to(кинуть бросить поставить)] <charge>)
  aim: ({side:direction}|{direction})
  target: ([[в|на|под] <wall> [которая]] <aim>|<aim> <wall>|[в|на|под] {which:direction} [<wall>])
  blast: (<blow> <target>|<target> <blow>|<aim> <blow> <wall>|<wall> <blow> <aim>)
  fire: >-
    (I+we+order(стрелять стрельнуть выстрелить)|I(палить пальнуть)|[делаю] выстрел|огонь
    |пиф паф|[<may>] to(выстрелить стрелять стрельнуть)|можно (стрельну|выстрелю)) [из пистолета]
  shot: (<fire> <aim>|<aim> <fire>)
  # A move that was begun and taken back.
  false_start: "([<go>|<blow> [<wall>]|<fire>] <aim>|<blow>|<fire>|пас|плыву|ныряю) <oops>"
  correcting: ({denial:correction}|{slip:correction})
  ammo: (мин|мины|гранат|гранаты|бомб|бомбы|патронов|патроны|пуль|пули|боеприпасов|боеприпасы)
  left: (осталось|остались|есть)
  pass_on: (I+order(передавать передать отдавать отдать)|I(давать дарить)|дай|[<may>] to(передать отдать))
  ally: ({seated:name}|{name_in_any_case:name}|{nameless:name}|{typed_name_in_any_case:name})
  rival: ({seated:rival}|{name_in_any_case:rival}|{machines:rival}|{me:rival}|{typed_name_in_any_case:rival})
  more_rivals: "[<rival> [<rival> [<rival>]]]"

intents:
  move {direction}:
    data:
      - sentences:
          - "[<lead>|[<go>] {direction} (<oops> [не {direction}]|не {direction} а)|(пас|плыву|ныряю) <oops>] <step>"
          - <false_start> <go> {direction}
          - "[<go>] {direction} а не {direction:reason}"
      # The move that it corrects may have been made already.
      - {metadata: {unsure: true}, sentences: ["({denial:correction} [{meant:correction}]|да) <step>"]}
      # More often a wish about the holidays.
      - {metadata: {unsure: true}, sentences: ["(хочу;на {compass:direction})"]}
      - {metadata: {typed: true}, sentences: ["[в|на] {short:direction}"]}
      - sentences:
          - "[<go>] ([на] {steps:times} (шага|шагов|клетки|клеток);{direction})"
          - "[<go>] ({steps:times} (раза|раз);{heading:direction})"
          - "[<go>] ({far:times};{heading:direction})"
          - "<go> ({far:times};{direction})"
  move {way...}:
    data:
      - sentences:
          - "[сначала] (<go> {direction:way}|{heading:way}) <next_step> [<next_step> [<next_step>]]"
          - "[сначала] {direction:way} <then> [<go>] {heading:way} [<next_step> [<next_step>]]"
      # There and back is more often a slip put right, or talk of the road.
      - metadata: {unsure: true}
        sentences: ["{upright:way} и {upright:way}", "{sideways:way} и {sideways:way}"]
  # These go by the player's last step. Before he has made one, the referee asks.
  move back:
    data:
      - metadata: {asks: "Куда идти?", answered_in: play}
        sentences: ["([<walk>|<may> [<to_go>|вернуться]];(назад|обратно))", I(возвращаться)]
  move ahead:
    data:
      - metadata: {asks: "Куда идти?", answered_in: play}
        sentences: ["([<go>|<may> [<to_go>]] [дальше];(прямо|туда же))", "(<go>;(вперёд|дальше))"]
  blast {direction}:
    data:
      - sentences:
          - "[<lead>|<false_start>] <blast>"
          - <blow> <target> <oops> <target>
          - <blow> [<wall>] не <aim> а <aim>
      - {metadata: {unsure: true}, sentences: ["({denial:correction} [{meant:correction}]|да) <blast>", "мина {side:direction}"]}
      - {metadata: {typed: true}, sentences: ["<blow> {short:direction}"]}
      - {metadata: {scope: blast_side}, sentences: ["[<aim> <oops>] <target>"]}
      - {metadata: {scope: blast_side, typed: true}, sentences: ["{short:direction}"]}
  shoot {direction}:
    data:
      - sentences:
          - "[<lead>|<false_start>] <shot>"
          - <fire> <aim> <oops> <aim>
          - <fire> не <aim> а <aim>
      - {metadata: {unsure: true}, sentences: ["({denial:correction} [{meant:correction}]|да) <shot>", "огонь {side:direction}"]}
      - {metadata: {typed: true}, sentences: ["<fire> {short:direction}"]}
      - {metadata: {scope: shot_side}, sentences: ["[<aim> <oops>] <aim>"]}
      - {metadata: {scope: shot_side, typed: true}, sentences: ["{short:direction}"]}
  move:
    data:
      - metadata: {asks: "Куда идти?", answered_in: play}
        sentences: [(иду|хожу|шагаю|делаю шаг)]
  blast:
    data:
      - metadata: {asks: "Куда взрывать?", answered_in: blast_side}
        sentences: ["[<correcting>] (взрываю|взорву|взорви|подрываю|[хочу] взорвать|(ставлю|кидаю|бросаю) <charge>) [<wall>]"]
  shoot:
    data:
      - metadata: {asks: "Куда стрелять?", answered_in: shot_side}
        sentences: ["[<correcting>] (стреляю|стрельну|выстрел|хочу (выстрелить|стрелять))"]
  swim:
    data:
      - sentences:
          - "[<false_start>|{slip:correction}] (I+we+order(плыть)|I(поплыть)|<may> to(плыть поплыть)) [дальше] [[вниз] по (течению|реке)]"
          - (плыть по (течению|реке)|по (течению|реке) [плыву|поплыву])
      - {metadata: {unsure: true}, sentences: ["{denial:correction} (плыву|поплыву) [по течению]"]}
  dive:
    data:
      - sentences:
          - "[<false_start>|{slip:correction}] (I+we+order(нырять нырнуть)|[<may>] to(нырнуть)) [обратно|ещё раз] [в яму]"
          - (прыгаю|прыгну|лезу|<may> прыгнуть|снова|опять) [обратно|ещё раз] в яму
          - в яму (ныряю|прыгаю)
      - {metadata: {unsure: true}, sentences: ["{denial:correction} (ныряю|нырну) [в яму]"]}
  swap:
    data:
      - sentences:
          - (I+we+order(менять поменять обменять)|[<may>] to(поменять обменять)) (клад|клады|сокровище)
          - (беру|возьму) (другой|этот) клад
  pass:
    data:
      - sentences:
          - "[<false_start>|{slip:correction}] (пас|пасую|спасую|пропускаю|пропущу)"
          - "[<false_start>] ((пропускаю|пропускаем|пропущу|передаю|пропусти|[<may>] пропустить);[свой|мой|этот] ход)"
          - "[пока] (не хожу|не буду ходить|стою на месте|остаюсь (на месте|тут|здесь)|постою) [пусть ({name:next};ходит)]"
      - {metadata: {unsure: true}, sentences: ["{denial:correction} (пас|пропускаю [ход])"]}
  sense:
    data:
      - sentences:
          - "[<false_start>|{slip:correction}] (I+we+order(прислушаться прислушиваться)|[<may>] to(прислушаться)) [к (лабиринту|звукам|шагам)]"
          - (I+we(послушать)|<may> to(послушать)|слушаю) (где минотавр|лабиринт|что вокруг)
  mark:
    data:
      - sentences:
          - (запомни|запомнить|отметь|отметить|пометь) ((это|моё) место|(эту|мою) клетку|где (стою|нахожусь))
          - ((I+order(ставить поставить оставлять оставить)|to(поставить)) метку;[тут|здесь])
  hand {gift}:
    data:
      - sentences: ["(<pass_on>;{gift}) [другу|товарищу]"]
  hand {gift} {name}:
    data:
      - metadata: {scope: friends}
        sentences: ["(<pass_on>;{gift};({given_to:name}|{me:name}))"]
  torches:
    data:
      - sentences:
          - "[<tell>] сколько [у нас] [<left>] (факелов|огня) [у нас] [<left>]"
          - (факелов сколько [<left>]|(что с|как там) (факелами|факелы))
  where_minotaur:
    data:
      - sentences: ["[<tell>] (где [сейчас|там] минотавр [сейчас]|минотавр (где|далеко|близко|рядом)|(далеко|близко) [ли] минотавр)", где чудовище]
  status:
    data:
      - sentences:
          - "[<tell>] сколько [у меня] [<left>] [у меня] <ammo> [у меня] [<left>]"
          - (<ammo> [у меня] <left> [у меня]|у меня (<ammo>;<left>)|<left> [ли] [у меня] <ammo>)
          - <ammo> сколько [у меня] [<left>]
          - (клад у меня|у меня [есть|ли] клад|есть [ли] у меня клад) [или нет]
          - (у кого клад|сколько [у меня] (<left>;ходов)|сколько у меня ходов|мои запасы)
  hint:
    data:
      - sentences:
          - "[застрял|застряла|заблудился|заблудилась] [не знаю|подскажи|посоветуй] куда [мне] [лучше|дальше] (идти|пойти|ходить) [дальше]"
  where:
    data:
      - sentences:
          - (какие|где) [тут|здесь] стены [вокруг [меня]|рядом [со мной]]
  around:
    data:
      - sentences: ["[<tell>] что [тут|здесь] (вокруг [меня]|рядом [со мной])", (осмотреться|осматриваюсь)]
  been_here:
    data:
      - sentences: ["[уже] (тут|здесь) [уже] (был|была)", "[уже] (был|была) [ли] [уже] (тут|здесь)"]
  last_moves:
    data:
      - sentences: ["[<tell>] ([мои] последние ходы|мои ходы|как (ходил|ходила))"]
  way_to {place}:
    data:
      - sentences:
          - "[<tell>] как [мне] (вернуться|пройти|дойти|попасть|добраться) (к|в|на|до) {place}"
          - (дорога|путь) (к|в|до) {place}

  game labyrinth:
    data:
      - {metadata: {scope: menu}, sentences: ["[[играем|сыграем|[хочу] играть|хочу] в|игра] (лабиринт|лабиринты)"]}
  preset {preset}:
    data:
      - {metadata: {scope: setup}, sentences: ["[режим|вариант|хочу|играем] {preset} [лабиринт|игра|правила|режим|вариант]"]}
  preset minotaur ; set minotaur {temper}:
    data:
      - {metadata: {scope: setup}, sentences: ["(играем|сыграем) (с|со|в|против) {temper} (any(минотавр)|минотавром)"]}
  set minotaur {temper}:
    data:
      - {metadata: {scope: setup}, sentences: ["[хочу|сделай|пусть [будет]] ({temper};(минотавр|минотавра) [будет])"]}
  teams {name*} / {rival*}:
    data:
      - metadata: {scope: teams}
        sentences:
          - "[играют|играем] ({seated:name}|<ally>|{we:name}) <ally> [<ally> [<ally>]] против <rival> <more_rivals>"
          - "[играет|играю] <ally> против <rival> <rival> <more_rivals>"
          - "<ally> <ally> [<ally>] (в одной команде <rival> <more_rivals> в другой|вместе <rival> <rival> [тоже] вместе)"
  set size {width}x{height}:
    data:
      - metadata: {scope: setup}
        sentences:
          - "[размер|поле|лабиринт] ({number:width}|{teen:width}) на ({number:height}|{teen:height})"
          - ширина ({number:width}|{teen:width}) высота ({number:height}|{teen:height})
      - metadata: {scope: setup, typed: true}
        sentences: ["[размер|поле] ({number:width}|{teen:width}) [x|х] ({number:height}|{teen:height})"]
  set {counted} {amount}:
    data:
      - {metadata: {scope: setup}, sentences: ["([по|дай] <amount> {counted}|[число] {counted} <amount>)"]}
  set {counted} {shift}:
    data:
      - {metadata: {scope: setup}, sentences: ["({shift};{counted})"]}
  set {counted} {scale}:
    data:
      - {metadata: {scope: setup}, sentences: ["[сделай] ({scale};{counted})"]}
  set {counted} +{amount}:
    data:
      - {metadata: {scope: setup}, sentences: ["((на <amount> больше;{counted})|на <amount> {counted} больше|(добавь|прибавь|плюс|ещё) <amount> {counted})"]}
  set {counted} -{amount}:
    data:
      - {metadata: {scope: setup}, sentences: ["((на <amount> меньше;{counted})|на <amount> {counted} меньше|(убери|убавь|минус) <amount> {counted})"]}
  set size {shift}:
    data:
      - {metadata: {scope: setup}, sentences: ["({shift};(поле|лабиринт))"]}
  set infection_turns {amount}:
    data:
      - {metadata: {scope: setup}, sentences: ["{hundreds:amount} (ход|хода|ходов) (на лечение|до больницы)"]}
  set {counted} 0:
    data:
      - {metadata: {scope: setup}, sentences: ["(без|не надо) {counted}"]}
  # A question: it gets the facts and an offer.
  set river line:
    data:
      - {metadata: {scope: setup}, sentences: ["(есть [ли];(река|речка))"]}
  set torch_rounds {amount}:
    data:
      - {metadata: {scope: setup}, sentences: ["(факел горит|факелы горят|факела хватает на) [по] <amount> (круг|круга|кругов)"]}
  set river_drift {amount}:
    data:
      - {metadata: {scope: setup}, sentences: ["(течение [сносит]|снос) [на] <amount> [клетку|клетки]"]}
  set {setting}:
    data:
      - {metadata: {scope: setup}, sentences: ["{setting}"]}
