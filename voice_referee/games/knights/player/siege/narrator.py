"""Meets `Narrator` in a siege."""

from voice_referee.games.knights.player.ledger import KnightsTable
from voice_referee.games.knights.player.siege import answers, guide, narration

describe, describe_option = guide.describe, guide.describe_option
help, rules = guide.help_parts, guide.rules_parts
narrate, answer = narration.narrate, answers.answer


def question(table: KnightsTable) -> None:
    return None
