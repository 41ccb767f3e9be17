"""Meets `Narrator`."""

from voice_referee.games.knights.player import answers, guide, narration


class KnightsNarrator:
    describe = staticmethod(guide.describe)
    describe_option = staticmethod(guide.describe_option)
    narrate = staticmethod(narration.narrate)
    question = staticmethod(narration.question)
    answer = staticmethod(answers.answer)
    help = staticmethod(guide.help_parts)
    rules = staticmethod(guide.rules_parts)
