"""What a finished game is worth."""

from voice_referee.dialogue.saving.card import Card, Named, Result, SoloWin, moves_of
from voice_referee.games.match import Match

# Enough for what was misheard. More would let a player look round the maze for nothing.
FREE_UNDOS = 3


def result_of(match: Match, card: Card, at: int) -> Result:
    seats, game = match.table.seats, match.game
    named = [Named(person=id, name=seat.name) for id, seat in zip(card.people, seats, strict=True)]
    undone = max(0, card.undos - FREE_UNDOS)
    rounds = match.rounds + 1 + -(-undone // len(seats))
    result = Result(at=at, moves=moves_of(match), rounds=rounds)
    if seats[1:]:
        winners = tuple(named[each] for each in match.standing.winners)
        return result.model_copy(update={"winners": winners})
    result = result.model_copy(update={"won_alone": bool(match.standing.winners)})
    turns = game.solo_turns(match.table) if game.solo_turns and not card.quest else None
    if turns is None:
        return result
    turns += card.forgotten + undone
    options = match.table.options.model_dump_json()
    solo = SoloWin(game=game.name, options=options, by=named[0], turns=turns)
    return result.model_copy(update={"solo": solo})
