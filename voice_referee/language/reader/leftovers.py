"""Finds the words of a phrase that its command does not account for."""

from collections.abc import Sequence, Set
from dataclasses import dataclass

from voice_referee.language.grammar import Meaning
from voice_referee.language.morphology import readings
from voice_referee.language.reader.cues import Cue, cues_in
from voice_referee.language.reader.misgivings import DEEDS
from voice_referee.language.reader.slots import Slots, slots_in
from voice_referee.language.reader.tokens import DENIALS, Token
from voice_referee.language.reader.wordings import plain, words
from voice_referee.language.sounds_like import distance
from voice_referee.language.words import fold, split_words

_SMALL_WORDS = ("PREP", "CONJ", "PRCL", "INTJ", "NPRO")
_STEM = 3  # letters
_SAME_NAME = 0.25  # the share of sounds by which a name's cases differ
_COUNTABLE = ("undo", "move", "blast", "shoot", "draw")
_LASTING = ("handicap", "skip")  # «на один ход» is a term that these do not have
_RANKED = (
    "pair",
    "number",
    "first",
    "choose",
    "forget_game",
    "open_maze",
    "people",
    "bots",
    "join",
)
# With these, «пока», «против» and «вместе» are a condition or a team, however often they are said.
_STRICT = ("move", "blast", "shoot", "names", "preset", "people")


def lexical_units(tokens: Sequence[Token]) -> list[str]:
    """Each lemma, with its «не» if it has one. What an intent's lexicon holds."""
    denied = (False, *(token.text in DENIALS for token in tokens))
    return [f"{'не_' * is_denied}{it.lemma}" for is_denied, it in zip(denied, tokens, strict=False)]


@dataclass(frozen=True)
class Account:
    """How a phrase was read."""

    tokens: Sequence[Token]
    slots: Slots
    intent: str
    wording: str  # the plain one, with its slots unfilled
    meaning: Meaning
    lexicon: Set[str]  # the words that people use for this intent
    fillers: Set[str]

    def leftovers(self) -> list[Token]:
        cues = cues_in(self.tokens)
        return [token for at, token in enumerate(self.tokens) if not self._holds(at, cues)]

    def _holds(self, place: int, cues: Sequence[Sequence[Cue]]) -> bool:
        token, used = self.tokens[place], slots_in(self.wording)
        in_sentence = token.text in split_words(fold(self.meaning.gist))
        fills_a_slot = any(it.slot in used and self.slots.took(it) for it in cues[place])
        if token.text in DENIALS:
            return self._is_part_of_it(place, cues, in_sentence or fills_a_slot)
        if token.text in self.fillers or in_sentence or fills_a_slot:
            return True
        matters = self.intent in _COUNTABLE and not token.lemmas.isdisjoint(words().quantities)
        one_more = place > 0 and self.tokens[place - 1].text == "и" and "ADJF" in token.grammar
        matters |= self.intent == "undo" and (token.lemma in words().car or one_more)
        if matters or "Poss" in readings(token.as_written)[0].tag:  # «каждому», «радио», «папин»
            return False
        if token.number is not None:
            return self._is_counted(place, token.number)
        if token.is_name or (token.may_be_name and self._is_named(token)):
            return self._is_named(token)
        # A word for another side or another option is a second wish.
        choices = {slot for each in plain().wordings[self.intent] for slot in slots_in(each)}
        rivals = (cue for cue in cues[place] if cue.slot in choices - {"topic"})
        if any(cue.value not in ("", "прямо") for cue in rivals):
            return False
        if token.text in words().weighty or token.lemma in words().weighty:
            return self._is_idle(place)
        if token.text in words().telling or token.lemma in words().telling:
            return self._is_idle(place) or (
                token.lemma in self.lexicon and self.intent not in _STRICT
            )
        if self._is_a_second_deed(place):
            return False
        echoes_denial = token.text.startswith("ни") and any(
            it.text == "не" for it in self.tokens[place + 1 : place + 2]
        )
        is_small = token.grammar.startswith(_SMALL_WORDS) or echoes_denial
        known = token.lemma in self.lexicon or lexical_units(self.tokens)[place] in self.lexicon
        is_harmless = is_small or not token.lemmas.isdisjoint(words().harmless)
        return known or (is_harmless and not token.respelled)

    def _is_part_of_it(self, place: int, cues: Sequence[Sequence[Cue]], needed: bool) -> bool:
        """Of a denial: «ямы не нужны», «не слышно», «не три, а пять». Not «не убирай реку»."""
        after = self.tokens[place + 1 : place + 3]
        forbids = bool(after) and "impr" in after[0].grammar
        if forbids and lexical_units(self.tokens)[place + 1] not in self.lexicon:
            return False  # the plain sentence may have a «не» of its own: «больше не играет»
        if needed:
            removes = ("off" in (cue.slot for cue in each) for each in cues[place + 1 : place + 3])
            return not any(removes)
        if after and (after[0].number is not None or after[0].is_name):
            return not self._is_taken(after[0]) and any(it.text == "а" for it in self.tokens)
        units = lexical_units(self.tokens)[place + 1 : place + 2]
        stems = {word[:_STEM] for word in split_words(fold(self.meaning.gist))}
        denies_it = any(it.text[:_STEM] in stems for it in after)  # «не надо начинать»
        return not (denies_it or slots_in(self.wording) or self.lexicon.isdisjoint(units))

    def _is_a_second_deed(self, place: int) -> bool:
        """«Взрываю справа и поджигаю»: a deed needs one verb, however well both are known."""
        verbs = [
            at
            for at, it in enumerate(self.tokens)
            if "VERB" in it.grammar and it.lemmas.isdisjoint(words().harmless)
        ]
        return self.intent in DEEDS and place in verbs[1:] and self.tokens[place - 1].text == "и"

    def _is_counted(self, place: int, number: int) -> bool:
        token, later = self.tokens[place], self.tokens[place + 1 :]
        if token.grammar.endswith("ADJF") and token.lemma != "один":  # «пятая скорость»
            return self.intent in _RANKED and (number == 1 or self._is_taken(token))
        if (self.intent, token.lemma) == ("fight", "пара") and not any(it.number for it in later):
            return True
        denied = place > 0 and self.tokens[place - 1].text == "не"
        # «Нас четверо: папа, мама, Соня и Тимур»
        heads = len(self.meaning.command.split()) - 1 if self.intent == "names" else None
        is_one = number == 1 and self.intent not in _LASTING
        return is_one or number == heads or denied or self._is_taken(token)

    def _is_taken(self, token: Token) -> bool:
        if token.number is None:
            return self._is_named(token)
        return str(token.number) in split_words(self.slots.fill(self.wording) or "")

    def _is_named(self, token: Token) -> bool:
        names = split_words(" ".join((*self.meaning.commands, self.meaning.player or "")))
        return any(
            distance(token.as_written, name) <= _SAME_NAME or token.lemma == fold(name)
            for name in names
        )

    def _is_idle(self, place: int) -> bool:
        """«Мне бы вниз», «пойду вниз, что ли», «громкость до пяти»."""
        word, before = self.tokens[place].text, self.tokens[place - 1].text if place else ""
        following = self.tokens[place + 1 : place + 2]
        up_to = word == "до" and any(it.number and self._is_taken(it) for it in following)
        wished = word == "бы" and not words().wishing.isdisjoint(it.text for it in self.tokens)
        renames = (self.intent, word) == ("rename", "вместо")
        return up_to or wished or renames or (before, word) == ("что", "ли")
