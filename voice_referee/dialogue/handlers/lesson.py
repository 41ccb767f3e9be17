"""A game's lesson."""

from voice_referee.dialogue.draft import Draft
from voice_referee.dialogue.evening.request import Request
from voice_referee.dialogue.evening.scenes import LessonScene, Stage
from voice_referee.dialogue.evening.state import DialogueState
from voice_referee.dialogue.handlers.setup import adopt
from voice_referee.dialogue.reply import Reply
from voice_referee.dialogue.telling import narration
from voice_referee.games.registry import GAMES


def teach(state: DialogueState, request: Request) -> Reply:
    """The one that was named, or else the one for the game in hand."""
    draft = state.next_draft
    game = next(game for game in (draft.game, *GAMES.values()) if game.lessons)
    lesson = game.lessons.get(request.topic or draft.choices.preset) or game.lessons[None]
    state.lesson = LessonScene(Draft(game, lesson.choices).start(seed=0), lesson)
    return Reply(state.lesson.recap())


def practise(state: DialogueState, scene: LessonScene, request: Request) -> Reply:
    if request.command != scene.awaited:
        return Reply(scene.not_now())
    match = scene.match.after(request.command)
    reply = narration.told(match, len(scene.match.states), brief=False)
    tasks = scene.lesson.tasks[1:]
    state.lesson = LessonScene(match, scene.lesson._replace(tasks=tasks)) if tasks else None
    preset = scene.lesson.choices.preset
    if not tasks and preset in match.game.lessons and state.scene.stage is not Stage.PLAYING:
        adopt(state, state.next_draft.with_game(match.game).with_choices(preset=preset))
    return reply.saying(
        reply.say,
        narration.warning(match),
        "" if tasks else scene.lesson.farewell,
        state.scene.recap(),
    )
