# What may be said while a maze is dictated. A cell is named like a seat in a cinema.
language: ru

prompts:
  sketch: >-
    Четыре на четыре. Старт: ряд один, место два. Клад: ряд три, место четыре.
    Стена справа: ряд два, место один. Яма. Река. Шаг назад. Остальное придумай сам. Готово.
  giving: Отдай компьютеру.

questions:
  sketch remove pit: убрать все ямы
  step_back: отменить последний шаг
  wipe: стереть всё

lists:
  size:
    values:
      - {in: (один|1), out: 1}
      - {in: (два|2), out: 2}
      - {in: (три|3), out: 3}
      - {in: (четыре|4), out: 4}
      - {in: (пять|5), out: 5}
      - {in: (шесть|6), out: 6}
      - {in: (семь|7), out: 7}
      - {in: (восемь|8), out: 8}
      - {in: (девять|9), out: 9}
      - {in: (десять|10), out: 10}
      - {in: (одиннадцать|11), out: 11}
      - {in: (двенадцать|12), out: 12}
  ordinal:
    values:
      - {in: (первый|первое|первом|первая), out: 1}
      - {in: (второй|второе|втором|вторая), out: 2}
      - {in: (третий|третье|третьем|третья), out: 3}
      - {in: (четвёртый|четвёртое|четвёртом|четвёртая), out: 4}
      - {in: (пятый|пятое|пятом|пятая), out: 5}
      - {in: (шестой|шестое|шестом|шестая), out: 6}
      - {in: (седьмой|седьмое|седьмом|седьмая), out: 7}
      - {in: (восьмой|восьмое|восьмом|восьмая), out: 8}
      - {in: (девятый|девятое|девятом|девятая), out: 9}
      - {in: (десятый|десятое|десятом|десятая), out: 10}
      - {in: (одиннадцатый|одиннадцатое|одиннадцатом|одиннадцатая), out: 11}
      - {in: (двенадцатый|двенадцатое|двенадцатом|двенадцатая), out: 12}
  corner:
    values:
      - {in: ((левый;верхний) угол|(левом;верхнем) углу), out: first first}
      - {in: ((правый;верхний) угол|(правом;верхнем) углу), out: first last}
      - {in: ((левый;нижний) угол|(левом;нижнем) углу), out: last first}
      - {in: ((правый;нижний) угол|(правом;нижнем) углу), out: last last}
  thing:
    values:
      - {in: (старт|старты|вход), out: start}
      - {in: (клад|сокровище), out: treasure}
      - {in: (ложный|фальшивый|ложные) (клад|сокровище|клады), out: fake}
      - {in: (яма|яму|ямы|дыра|дыру), out: pit}
      - {in: (арсенал|арсеналы|склад), out: arsenal}
      - {in: (лазарет|больница|больницу|госпиталь), out: hospital}
      - {in: (логово с (ловушкой|пропуском)|ловушка|ловушку), out: skip_den}
      - {in: (логово с картой|карта|карту), out: map_den}
      - {in: (логово с заразой|зараза|заразу), out: sick_den}
      - {in: (логово|логова|берлога), out: den}
      - {in: (река|реку|речка|речку), out: river}
      - {in: (ворота|выход), out: gate}
  unwanted:
    values:
      - {in: (ям|дыр), out: pit}
      - {in: (арсенала|арсеналов|склада), out: arsenal}
      - {in: (стен|стенок), out: wall}
  side:
    values:
      - {in: (сверху|вверху|наверху|вверх), out: up}
      - {in: (снизу|внизу|вниз), out: down}
      - {in: (слева|влево), out: left}
      - {in: (справа|вправо), out: right}
  searcher:
    values:
      - {in: (остальным|другим|всем|игрокам|друзьям|другу), out: others}
      - {in: (компьютеру|роботу|боту), out: computer}
      - {in: (сопернику|противнику), out: rival}

expansion_rules:
  row: ((ряд|строка) ({size:cell}|{ordinal:cell})|({ordinal:cell}|{size:cell}) (ряд|ряду|строка))
  seat: ((место|столбец|клетка) ({size:cell}|{ordinal:cell})|({ordinal:cell}|{size:cell}) (место|месте|столбец|клетка))
  cell: "[в|во|на|у|от|до] (<row> [на] <seat>|{corner:cell}|[клетка|клетке|клетки] {size:cell} {size:cell})"
  put: (поставь|добавь|положи|сделай|пусть|будет|ставлю|второй|вторая|третий|третья)
  wall: (стена|стену|стены|стенка|стенку|стенки)
  sides: "{side} [{side} [{side} [{side}]]]"
  remove: (убери|убрать|удали|сотри)
  opening: (<remove> <wall>|[<put>] проход)
  seeker: ({name}|{typed_name:name})
  maze: (лабиринт|поле)

intents:
  # Heard at any time.
  dictate:
    data:
      - metadata: {scope: entry}
        sentences:
          - "[хочу|можно] [сам|сама] (продиктую|продиктовать|диктую|диктовать|загадаю|загадать|придумаю|придумать|сделаю|сделать) [свой|новый] лабиринт [сам|сама]"
          - (продолжить|продолжим|начать) диктовку
  mazes:
    data:
      - {metadata: {scope: entry}, sentences: ["((мои|наши|сохранённые) лабиринты|список лабиринтов)"]}

  # The kept mazes.
  keep_maze:
    data:
      - metadata: {scope: shelf}
        sentences: ["(сохрани|сохранить|запомни) [этот|мой] (<maze>|его)"]
      - {metadata: {scope: sketch}, sentences: [(сохрани|сохранить|запомни)]}
  open_maze {number}:
    data:
      - {metadata: {scope: shelf}, sentences: ["[открой|возьми] <maze> номер {number}", "(открой|возьми) <maze> {number}"]}
      - {metadata: {scope: choosing}, sentences: ["[открой|возьми] ([номер] {number}|{ordinal:number} [<maze>])"]}
  forget_maze {number}:
    data:
      - {metadata: {scope: shelf}, sentences: ["(удали|удалить|забудь) (<maze> [номер] {number}|{ordinal:number} <maze>)"]}
      - {metadata: {scope: choosing}, sentences: ["(удали|удалить|забудь) ([номер] {number}|{ordinal:number})"]}
  "yes":
    data:
      - {metadata: {scope: forgetting}, sentences: ["[<agree>] (удаляй|удали|удалить|забудь)"]}
      - {metadata: {scope: uncovering}, sentences: ["[<agree>] (открывай|открой|открыть|читай)"]}
  "no":
    data:
      - {metadata: {scope: forgetting}, sentences: ["[<refuse>] (не (удаляй|удалять)|оставь)"]}
      - {metadata: {scope: uncovering}, sentences: ["[<refuse>] (не (открывай|открывать|читай)|оставь)"]}
  drop:
    data:
      - {metadata: {scope: choosing}, sentences: [(отмена|не надо|никакой)]}

  # Changes to the sketch. The cell comes last, so that it can be named in a phrase of its own.
  sketch size {width} {height}:
    data:
      - metadata: {scope: sketch}
        sentences:
          - "[размер|<maze>] ({number:width}|{teen:width}) на ({number:height}|{teen:height})"
          - ширина ({number:width}|{teen:width}) высота ({number:height}|{teen:height})
      - {metadata: {scope: sketch, typed: true}, sentences: ["[размер|<maze>] {size:width} (x|х) {size:height}"]}
  sketch put {thing} at {cell*}:
    data:
      - {metadata: {scope: sketch}, sentences: ["([<put>] {thing} [будет|течёт];<cell>)"]}
  sketch put {thing}:
    data:
      - metadata: {scope: sketch, asks: &where "Где? Назовите ряд и место.", answered_in: cell}
        sentences: ["[<put>] {thing}"]
  sketch wall {side*} at {cell*}:
    data:
      - {metadata: {scope: sketch}, sentences: ["([<put>] <wall> <sides>;<cell>)", "[<put>] <wall> <cell> <sides>"]}
  sketch wall {side*}:
    data:
      - metadata: {scope: sketch, asks: &whose "У какой клетки? Назовите ряд и место.", answered_in: cell}
        sentences: ["[<put>] <wall> <sides>"]
  sketch wall:
    data:
      - {metadata: {scope: sketch}, sentences: ["[<put>|<remove>] <wall> [<cell>]"]}
  sketch open {side*} at {cell*}:
    data:
      - {metadata: {scope: sketch}, sentences: ["(<opening> <sides>;<cell>)", <opening> <cell> <sides>]}
  sketch open {side*}:
    data:
      - {metadata: {scope: sketch, asks: *whose, answered_in: cell}, sentences: [<opening> <sides>]}
  sketch gate {side} at {cell*}:
    data:
      - metadata: {scope: sketch}
        sentences: ["([<put>] (ворота|выход) {side};<cell>)", "[<put>] (ворота|выход) <cell> {side}"]
  sketch gate {side}:
    data:
      - {metadata: {scope: sketch, asks: *whose, answered_in: cell}, sentences: ["[<put>] (ворота|выход) {side}"]}
  sketch remove {thing} at {cell*}:
    data:
      - {metadata: {scope: sketch}, sentences: ["<remove> {thing} <cell>"]}
  sketch remove any at {cell*}:
    data:
      - {metadata: {scope: sketch}, sentences: ["((<remove>|очисти|пусто) <cell>|<cell> пусто)"]}
  sketch remove pit:
    data:
      - {metadata: {scope: sketch, unsure: true}, sentences: ["<remove> яму"]}
  sketch remove {thing}:
    data:
      - {metadata: {scope: sketch}, sentences: ["<remove> [все] {thing}", "(без|не надо) {unwanted:thing}"]}
  sketch remove wall:
    data:
      - {metadata: {scope: sketch}, sentences: ["<remove> (все <wall>|стены|стенки)"]}
  sketch at {cell*}:
    data:
      - {metadata: {scope: cell}, sentences: [<cell>]}
  sketch look at {cell*}:
    data:
      - {metadata: {scope: sketch}, sentences: ["(что|прочитай) <cell>"]}

  # The dictation as a whole.
  step_back:
    data:
      - metadata: {scope: sketch}
        sentences: ["([шаг|ход] назад|(отмени|отменить|отмена) [последнее|это|шаг|ход]|не так)"]
  step_forward:
    data:
      - metadata: {scope: sketch}
        sentences: ["([зря (отменил|отменила)] верни [обратно] как было|зря (отменил|отменила)|отмени отмену)"]
  wipe:
    data:
      - metadata: {scope: sketch}
        sentences: ["((сотри|удали) (всё|черновик)|новый лабиринт|(начать|начни|начнём|давай) (заново|сначала))"]
  read_back:
    data:
      - metadata: {scope: sketch}
        sentences: ["((прочитай|прочти|зачитай|опиши) [<maze>|что получилось]|что (получилось|получается|уже есть)|повтори <maze>)"]
  invent:
    data:
      - metadata: {scope: sketch}
        sentences:
          - ((остальное|дальше);(придумай|доделай|сделай) [сам|сама])
          - ((придумай|доделай) [<maze>] [сам|сама]|сам придумай|(остальное|дальше) сам)
  finish:
    data:
      - {metadata: {scope: sketch}, sentences: ["(готово|[лабиринт] готов|закончил|закончила|проверь [<maze>]|начать|начинаем|играем)"]}
  put_aside:
    data:
      - metadata: {scope: sketch}
        sentences:
          - ((отложи|отложить|прервать|закончить) (диктовку|черновик|лабиринт)|выйти из диктовки|хватит диктовать|вернуться к игре)
  give {searcher}:
    data:
      - {metadata: {scope: giving}, sentences: ["[отдай|отдать|дай] [его|<maze>] {searcher}"]}
  give others:
    data:
      - {metadata: {scope: giving}, sentences: ["[пусть] (ищут|играют) (остальные|другие)"]}
  give computer:
    data:
      - {metadata: {scope: giving}, sentences: ["[пусть] ((ищет|играет);(компьютер|робот))"]}
  give rival:
    data:
      - {metadata: {scope: giving}, sentences: ["[играем|будет|на|для] (дуэль|дуэли|поединок)"]}
  give computer_rival:
    data:
      - {metadata: {scope: giving}, sentences: ["[играем] (дуэль|поединок) (с <with_computer>|против <computers>)"]}
  give others {name+}:
    data:
      - {metadata: {scope: giving}, sentences: ["((отдай|отдать) [его|<maze>]|[пусть] ищет) <newcomer>"]}
  give others {seated*}:
    data:
      - {metadata: {scope: giving}, sentences: ["((отдай|отдать) [его|<maze>]|[пусть] (ищет|ищут|играют)) {seated} [{seated} [{seated}]]"]}
  give rival {seated}:
    data:
      - {metadata: {scope: giving}, sentences: ["[играем] (дуэль|поединок) (с|со|против) {seated}"]}
  give others {name*}:
    data:
      - {metadata: {scope: giving}, sentences: ["[пусть] (ищут|играют) <seeker> <seeker> [<seeker> [<seeker> [<seeker> [<seeker>]]]]"]}
  give rival {name+}:
    data:
      - {metadata: {scope: giving}, sentences: ["[играем] (дуэль|поединок) (с|со|против) <newcomer>"]}
  call_off:
    data:
      - {metadata: {scope: giving}, sentences: ["((отмени|отменить) дуэль|без (дуэли|поединка))"]}
  author {name+}:
    data:
      - {metadata: {scope: giving}, sentences: ["(автор|диктует) <newcomer>"]}
  author {seated}:
    data:
      - {metadata: {scope: giving}, sentences: ["(автор|диктует) {seated}"]}
      - {metadata: {scope: author}, sentences: ["[это|автор] {seated}"]}
  author:
    data:
      - {metadata: {scope: author}, sentences: ["(никто [из них|из нас]|другой [человек])"]}
