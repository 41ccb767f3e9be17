"""Meets `Narrator`."""

from voice_referee.games.chain.player import answers, guide, narration


class ChainNarrator:
    describe = staticmethod(guide.describe)
    describe_option = staticmethod(guide.describe_option)
    narrate = staticmethod(narration.narrate)
    question = staticmethod(narration.question)
    answer = staticmethod(answers.answer)
    help = staticmethod(guide.help_parts)
    rules = staticmethod(guide.rules_parts)
