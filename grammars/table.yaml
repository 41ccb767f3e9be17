# Who plays: joining, leaving, sleeping and a handicap. docs/architecture.md explains the keys.
language: ru

imperatives: добавь добавьте убери уберите пропускай разбуди переименуй

prompts:
  company: Добавь Гришу. Вера больше не играет.

lists:
  stranger:
    values:
      - {in: (робот|робота|компьютер|компьютера|бота), out: Робот}
      - {in: (игрок|игрока|человека), out: Игрок}

expansion_rules:
  anybody: (<newcomer>|[одного|нового] {stranger:name})
  handicap: (фору|поблажку)

intents:
  more_names {name*}:
    data:
      - {metadata: {scope: company}, sentences: ["(добавь|добавьте|добавить) <newcomer> [<newcomer>] (и|плюс) <newcomer> [в игру]"]}
  join {name+}:
    data:
      - metadata: {scope: company}
        sentences:
          - (добавь|добавьте|добавить|добавляем|прими) (<anybody> [в игру]|в игру <anybody>)
          - (возьми|берём) (в игру;<anybody>)
          - <anybody> (тоже (играет|будет играть)|играет с нами|присоединяется|вступает в игру)
          - с нами (играет|будет играть) <anybody>
      - {metadata: {scope: whom}, sentences: [<newcomer>]}
      # These may be just talk.
      - {metadata: {scope: company, unsure: true}, sentences: ["<newcomer> [тоже] хочет (играть|поиграть) [с нами]"]}
  join {seated}:
    data:
      - metadata: {scope: company}
        sentences:
          - (добавь|добавьте|добавить|верни|верните) {seated} [в игру|обратно]
          - "{seated} ((снова|опять) играет|возвращается в игру)"
  rename {seated} {name+}:
    data:
      - metadata: {scope: company}
        sentences:
          - (переименуй|переименовать|переименуйте) {seated} (в|во|на) <newcomer>
          - "{seated} (зовут|будут звать|теперь зовут) <newcomer>"
          - нет [я] не {seated} а <newcomer>
      - {metadata: {scope: company, unsure: true}, sentences: ["не {seated} а <newcomer>", "{seated} теперь <newcomer>"]}
  rename Игрок {name+}:
    data:
      - {metadata: {scope: company}, sentences: ["((переименуй|переименовать) меня (в|во|на)|(зови|называй) меня|моё новое имя) <newcomer>"]}
  leave {seated}:
    data:
      - metadata: {scope: company}
        sentences:
          - "{seated} ([больше] не (играет|будет играть|хочет играть)|(выходит|уходит) из игры)"
          - (убери|уберите|убрать|удали|исключи) {seated} [из игры]
          - (играем|продолжаем) [дальше] без {seated}
  leave {stranger}:
    data:
      - {metadata: {scope: company}, sentences: ["(убери|уберите|убрать|удали) [одного] {stranger} [из игры]"]}
  skip {seated}:
    data:
      - metadata: {scope: company}
        sentences:
          - (пропускай|пропускаем|пропусти|пропустить) [пока] {seated} [пока]
          - "{seated} (спит|уснул|уснула|заснул|заснула) (пропускай|пропускаем|пропусти) [его|её]"
          - "{seated} пока не (играет|ходит)"
      - {metadata: {scope: company, unsure: true}, sentences: ["{seated} (спит|уснул|уснула|заснул|заснула)"]}
  wake {seated}:
    data:
      - metadata: {scope: company}
        sentences: ["[больше] не пропускай {seated}", "разбуди {seated}"]
      - metadata: {scope: company, unsure: true}
        sentences: ["{seated} (проснулся|проснулась|(больше|уже) не спит)"]
  skip_turn {seated}:
    data:
      - metadata: {scope: company}
        sentences:
          - "{seated} (пропускает|пропустит) [один|этот|свой] ход"
          - (пропусти|пропускаем) [один] (ход|очередь) {seated}
  handicap {seated}:
    data:
      - metadata: {scope: company}
        sentences:
          - "[дай|дайте|дать|дадим] ({seated};<handicap>)"
          - (фора|поблажка) [для] {seated}
          - "{seated} играет с форой"
          - сделай {seated} (полегче|попроще)
  handicap Игрок:
    data:
      - {metadata: {scope: company}, sentences: ["(дай|дайте) (мне;<handicap>)", хочу <handicap>]}
  no_handicap {seated}:
    data:
      - metadata: {scope: company}
        sentences:
          - (убери|отмени|сними) (<handicap>;[у|для] {seated})
          - "{seated} [играет] без форы"

  "yes":
    data:
      - {metadata: {scope: leaving}, sentences: ["[<agree>] (убери|убирай|убрать|выходит|уходит)"]}
  "no":
    data:
      - {metadata: {scope: leaving}, sentences: ["[<refuse>] (не убирай|оставь|остаётся|пусть играет)"]}
