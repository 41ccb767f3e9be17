"""Meets `Narrator`."""

from voice_referee.games.chain.player import answers, guide, narration

describe, describe_option = guide.describe, guide.describe_option
help, rules = guide.help_parts, guide.rules_parts
narrate, question = narration.narrate, narration.question
answer = answers.answer
