# The voyage, the maze of the day, codes and statistics. docs/architecture.md explains the keys.
language: ru

questions:
  voyage: отправляемся в путешествие
  daily: играем лабиринт дня
  prize: отменить уговор

lists:
  nth_island:
    values:
      - {in: первый, out: 1}
      - {in: второй, out: 2}
      - {in: третий, out: 3}
      - {in: четвёртый, out: 4}
      - {in: пятый, out: 5}
      - {in: шестой, out: 6}
      - {in: седьмой, out: 7}
      - {in: восьмой, out: 8}
      - {in: девятый, out: 9}
      - {in: десятый, out: 10}

expansion_rules:
  set_out: (хочу|играем|сыграем|начать|начнём|начни|продолжить|продолжим|продолжаем|включи|открой|отправляемся|поплыли|плывём)
  island: ((остров|уровень) [номер] ({number:island}|{teen:island}|{tens:island})|((остров|уровень);{nth_island:island}))

intents:
  voyage:
    data:
      - metadata: {scope: always}
        sentences: ["[<set_out>] [в|наше|моё] путешествие [по островам]", "[<set_out>] [на] следующий остров"]
      - {metadata: {scope: landed}, sentences: ["([плывём|поплыли|идём|играем] дальше|следующий|поплыли|плывём)"]}
  voyage {island}:
    data:
      - {metadata: {scope: always}, sentences: ["[<set_out>] [на] <island>"]}
  daily:
    data:
      - metadata: {scope: always}
        sentences: ["[<set_out>] [в] ((лабиринт|задание|задача|задачу) дня|(сегодняшний|ежедневный) лабиринт|лабиринт на сегодня)"]
  tell_code:
    data:
      - metadata: {scope: always}
        sentences:
          - (скажи|назови|дай|продиктуй|повтори|какой) [мне|у нас] (код|пароль) [[этого] лабиринта|игры]
          - (код|пароль) этого лабиринта
  code:
    data:
      - metadata: {scope: always}
        sentences: ["(код|(ввести|введи|ввожу|набрать) (код|пароль)|у меня [есть] (код|пароль)|(играть|играем|сыграем) по коду)"]
  statistics:
    data:
      - metadata: {scope: always}
        sentences:
          - "[<tell>|покажи] [моя|мою|наша|нашу] (статистика|статистику)"
          - ((мои|наши) (успехи|достижения|звёзды|острова)|сколько у (меня|нас) звёзд)
  statistics {seated}:
    data:
      - {metadata: {scope: seated}, sentences: ["[<tell>|покажи] (статистика|статистику|успехи) [у] {seated}"]}
  prize:
    data:
      - {metadata: {scope: always}, sentences: ["((отмени|убери) (приз|фант|уговор)|[играем] без (приза|фанта|уговора))"]}
