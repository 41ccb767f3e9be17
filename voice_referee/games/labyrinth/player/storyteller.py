"""The Labyrinth's `Storyteller`. No line hints at what lies near, or at why a way is barred."""

from voice_referee.games import variety
from voice_referee.games.address import listed, spoken_names, verb_for
from voice_referee.games.contract import Player
from voice_referee.games.labyrinth import events as ev
from voice_referee.games.labyrinth.player.fates import news
from voice_referee.games.labyrinth.player.ledger import holdings, torches_left
from voice_referee.games.labyrinth.player.trail import stretches
from voice_referee.games.labyrinth.player.wording import MINES, TORCHES, LabyrinthTable
from voice_referee.russian import count

PROLOGUES = {
    "solo": (
        "Дверь за спиной закрылась. Впереди только темнота, а где-то в ней ждёт клад.",
        "Факел погас, и дальше придётся идти на ощупь. Клад ждёт вас сотни лет.",
    ),
    "duel": (
        "У каждого своё подземелье и свой клад. Кто окажется быстрее?",
        "Под горой лежат лабиринты, и в каждом своё золото. Гонка начинается!",
    ),
    "party": (
        "Во мраке подземелья слышны чужие шаги. Клад один, а охотников много.",
        "Факелы погасли разом. Каждый теперь сам за себя, а клад один на всех.",
    ),
    "pirate": (
        "Корабль бросил якорь у тайного острова. В его пещерах старый капитан спрятал золото.",
        "Ночь, прибой, пиратский остров. Найти здесь золото трудно, а унести ещё труднее.",
    ),
    "kids": (
        "Жил-был гном, и спрятал он в своей пещере сундучок. Кто же его отыщет?",
        "За волшебным лесом есть пещера, а в ней сундучок с подарками. Пора на поиски!",
    ),
    "crew": (
        "Лодка ткнулась в песок, и тропа уводит в темноту. Держитесь вместе!",
        "За спиной шумит море, а впереди ждёт клад.",
    ),
    "minotaur": (
        "Под старым дворцом бродит Минотавр и стережёт золото. Зажигайте факелы!",
        "Дверь захлопнулась, и где-то в глубине вздохнул хозяин лабиринта.",
    ),
}
# The greatest first: a step gets words for one moment only.
MOMENTS = {
    "won": (
        "Об этом походе сложат песни!",
        "Золото сияет ярче солнца!",
        "Монеты звенят на всё подземелье!",
        "Вот это добыча!",
    ),
    "fake": (
        "В сундуке одни черепки.",
        "Под крышкой только ржавые гвозди.",
        "Столько трудов, а внутри песок!",
    ),
    "caught": ("Ну и ручищи у него!", "Только копыта простучали.", "Вот так встреча!"),
    "stunned": (
        "От храпа дрожат стены.",
        "Теперь можно и на цыпочках.",
        "Вот это богатырский сон!",
    ),
    "hit": ("Вот это меткость!", "Эхо разносит выстрел.", "В темноте, да прямо в цель!"),
    "treasure": ("Сундук тяжёлый, еле поднять.", "Сердце так и стучит!", "Что же там под крышкой?"),
    "cured": ("Силы возвращаются!", "Как легко дышится!", "Лекарство горькое, но верное."),
    "infected": ("По спине бежит озноб.", "Теперь важен каждый шаг.", "Лоб так и горит."),
    "pit": (
        "Только ветер свистит в ушах.",
        "Вот это полёт!",
        "Хорошо, что посадка мягкая.",
        "Даже дух захватывает.",
    ),
    "den": ("Здесь пахнет зверем.", "Под ногами хрустят кости.", "Хозяина, похоже, нет."),
    "arsenal": ("Карманы тяжелеют.", "Это ещё пригодится.", "Вот так находка!"),
    "gate": ("Снаружи веет свежестью.", "В щели виден свет.", "Слышно, как поют птицы."),
    "blast_failed": ("Только уши заложило.", "Много шума, а толку нет.", "Дым есть, а пути нет."),
    "blasted": (
        "Ну и грохот!",
        "Пыль столбом!",
        "Всё подземелье дрожит.",
        "С потолка сыплется песок.",
    ),
    "missed": ("Только эхо в ответ.", "Летучие мыши в ужасе.", "Порох потрачен зря."),
}
_DECISIVE = ("won", "fake", "caught", "hit")
_WON_AT_ONCE = 3  # turns


def prologue(table: LabyrinthTable) -> str:
    return variety.one_of(PROLOGUES[table.options.preset], table.until(1))


def flourish(table: LabyrinthTable) -> str:
    moments = [_moment(table, index) for index in range(len(table.steps))]
    return variety.flourish(table, moments, MOMENTS)


def _moment(table: LabyrinthTable, index: int) -> str:
    kinds = {event.kind for event in news(table, index) if _is_worth_a_word(event)}
    moment = next((kind for kind in MOMENTS if kind in kinds), "")
    if moment in _DECISIVE:
        return moment
    # The rest is not worth a word while a person waits, or after news of somebody else.
    computer = table.seats[table.steps[index].player or 0].level
    waiting = computer and not all(seat.level for seat in table.seats)
    return "" if waiting or kinds & {"out", "skipped", "stranded", "displaced"} else moment


def _is_worth_a_word(event: ev.AnyEvent) -> bool:
    match event:
        case ev.Won(by="last" | "time") | ev.Treasure(taken=False) | ev.Den(first_visit=False):
            return False
        case ev.Arsenal(mines=0, bullets=0):
            return False
    return True


def epilogue(table: LabyrinthTable) -> str:
    """How far anyone stood from the treasure is a secret, so this goes by what was heard."""
    events = [event for step in table.steps for event in step.events]
    finders = {event.player for event in events if isinstance(event, ev.Treasure) and event.taken}
    won = next((event for event in table.steps[-1].events if isinstance(event, ev.Won)), None)
    if won is None:
        almost = "А ведь сундук побывал в руках!"
        return almost if finders else "На этот раз лабиринт сохранил свою тайну."
    if won.by == "time":
        return "На этот раз всё решило время."
    if table.options.torches:
        left = torches_left(table.options, table.steps)
        spare = f"Путь пройден с запасом: в руках ещё {count(left, TORCHES)}."
        return spare if left > 1 else "Всё висело на волоске: горел последний факел."
    if won.allies:
        return "Вместе и темнота не страшна."
    if won.by == "last":
        shot = isinstance(table.steps[-1].events[0], ev.Hit)
        return f"На этот раз всё решила {'меткость' if shot else 'стойкость'}."
    has = holdings(table.options, len(table.seats), table.steps)[won.player]
    if has.illness is not None:
        return "Всё висело на волоске: болезнь шла по пятам."
    if len(table.seats) > 1:
        return _race(table, won, sorted(finders - {won.player}))
    if has.mines:
        return f"Путь пройден с запасом: в кармане ещё {count(has.mines, MINES)}."
    blasted = any(isinstance(event, ev.Blasted | ev.BlastFailed) for event in events)
    return "Всё висело на волоске: мин не осталось." if blasted else "И всё без единого взрыва."


def _race(table: LabyrinthTable, won: ev.Won, other_finders: list[Player]) -> str:
    names = spoken_names(table.seats)
    if other_finders:
        rivals = [names[player] for player in other_finders]
        verb = verb_for(rivals, "успевает", "успевают")
        return f"Борьба была жаркой: {listed(rivals)} тоже {verb} подержать сундук."
    if won.turns <= _WON_AT_ONCE:
        return "Всё решилось мигом, тут и оглядеться было некогда."
    ground = [
        sum(len(set(cells)) - 1 for cells in stretches(table, player))
        for player in range(len(names))
    ]
    most = max(cells for player, cells in enumerate(ground) if player != won.player)
    if most < ground[won.player] - 1:
        return "Победа уверенная: в разведке соперники заметно отстали."
    rivals = [name for at, name in enumerate(names) if at != won.player and ground[at] == most]
    verb = verb_for(rivals, "уступает", "уступают")
    return f"Борьба шла на равных: в разведке {listed(rivals)} почти не {verb}."
