"""A game's lesson."""

from voice_referee.dialogue.draft import Draft
from voice_referee.dialogue.evening.request import Request
from voice_referee.dialogue.evening.scenes import LessonScene
from voice_referee.dialogue.evening.state import DialogueState
from voice_referee.dialogue.reply import Reply
from voice_referee.dialogue.telling import narration
from voice_referee.games.registry import GAMES


def teach(state: DialogueState, request: Request) -> Reply:
    games = (state.next_draft.game, *GAMES.values())
    game, lesson = next((game, game.lesson) for game in games if game.lesson)
    state.lesson = LessonScene(Draft(game, lesson.choices).start(seed=0), lesson)
    return Reply(state.lesson.recap())


def practise(state: DialogueState, scene: LessonScene, request: Request) -> Reply:
    if request.command != scene.awaited:
        return Reply(scene.not_now())
    match = scene.match.after(request.command)
    reply = narration.told(match, len(scene.match.states), brief=False)
    tasks = scene.lesson.tasks[1:]
    state.lesson = LessonScene(match, scene.lesson._replace(tasks=tasks)) if tasks else None
    return reply.saying(reply.say, "" if tasks else scene.lesson.farewell, state.scene.recap())
