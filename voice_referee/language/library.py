"""Puts together the grammar for a situation from the files in `grammars/`."""

import re
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from importlib.resources import files

import hassil

from voice_referee.language.files import grammar_file
from voice_referee.language.grammar import Grammar, Intent
from voice_referee.language.graph import INFLECTED, START, Definitions, Node, WordGraph
from voice_referee.language.names import in_case, in_every_case, ways_to_call
from voice_referee.language.words import fold

COMMON = "common"
_PACKAGE = "voice_referee.grammars"

# The case, and what joins the words of a name: in a command that is `_`.
_IN_ONE_CASE = {"stood_for": ("accs", " "), "given_to": ("datv", "_")}

_Part = tuple[WordGraph, dict[Node, Intent]]


@dataclass(frozen=True)
class Context:
    """A situation. Nothing secret may go into it: it decides what the recognizers listen for."""

    scopes: tuple[str, ...]  # "file.scope"; an earlier one wins when a phrase fits two
    players: tuple[str, ...] = ()
    typed: bool = False
    package: str = _PACKAGE  # that holds the grammar files


def common_names() -> tuple[str, ...]:
    """The names that can be chosen by voice."""
    return tuple(grammar_file(_PACKAGE, COMMON).contents.lists["name"]["values"])


@cache
def code_words() -> tuple[str, ...]:
    return tuple(grammar_file(_PACKAGE, "codes").contents.lists["codeword"]["values"])


def guidance_for(context: Context) -> str:
    """What can be said now, in a few words: of the first scope that has such a line."""
    scopes = (scope.partition(".") for scope in context.scopes)
    parts = ((grammar_file(context.package, name), scope) for name, _, scope in scopes)
    return next(filter(None, (file.contents.guidance.get(scope) for file, scope in parts)), "")


def question_about(command: str) -> str:
    """How to ask whether it was meant, with no question mark. Empty if no file says."""
    names = dict.fromkeys(scope.partition(".")[0] for scope in every_scope())
    return next(
        filter(None, (grammar_file(_PACKAGE, it).contents.questions.get(command) for it in names)),
        "",
    )


@cache
def every_scope(package: str = _PACKAGE) -> tuple[str, ...]:
    """Of every grammar file, as "file.scope"."""
    names = (file.name for file in files(package).iterdir())
    stems = [name.removesuffix(".yaml") for name in names if name.endswith(".yaml")]
    groups = ((stem, group) for stem in stems for group in grammar_file(package, stem).groups())
    return tuple(sorted({f"{stem}.{metadata.scope}" for stem, (_, metadata, _) in groups}))


@lru_cache(maxsize=32)
def grammar_for(context: Context) -> Grammar:
    graph, prompts, usual = WordGraph(), [], list[str]()
    endings: dict[Node, Intent] = {}
    common = _definitions(COMMON, context)
    addressed = graph.add(START, common.rules["address"].expression, common)
    for rank, scope in enumerate(dict.fromkeys(context.scopes)):
        name, _, short_scope = scope.partition(".")
        contents = grammar_file(context.package, name).contents
        prompts.append(contents.prompts.get(short_scope, ""))
        usual += contents.usual.get(short_scope, ())
        for part, intents in _parts(scope, context):
            graph.include(addressed, part)
            endings |= {node: replace(intent, rank=rank) for node, intent in intents.items()}
    fillers = _gathered("fillers", context)
    graph.spelling = {fold(word): word for word in fillers} | graph.spelling
    return Grammar(
        graph,
        endings,
        fillers=frozenset(map(fold, fillers)),
        imperatives=frozenset(map(fold, _gathered("imperatives", context))),
        vetoes=_gathered("vetoes", context),
        decoys=_gathered("decoys", context),
        prompt=" ".join(filter(None, reversed(prompts))),
        refusals=frozenset(map(fold, _gathered("refusals", context))),
        usual=tuple(usual),
    )


def _parts(scope: str, context: Context) -> list[_Part]:
    """A scope takes up to a tenth of a second to compile, so situations share what they can."""
    if scope not in every_scope(context.package):
        return []
    players = context.players if _names_players(context.package, scope) else ()
    kinds = (False, True) if context.typed else (False,)
    return [_compiled(Context((scope,), players, typed, context.package)) for typed in kinds]


@cache
def _names_players(package: str, scope: str) -> bool:
    name, _, short_scope = scope.partition(".")
    groups = grammar_file(package, name).groups()
    sentences = (each for _, about, group in groups if about.scope == short_scope for each in group)
    return any(
        re.search("{(player|seated|stood_for|given_to)", sentence.text or "")
        for sentence in sentences
    )


@lru_cache(maxsize=128)
def _compiled(context: Context) -> _Part:
    """Of one scope, either the templates for typing only, or the others."""
    [scope] = context.scopes
    name, _, short_scope = scope.partition(".")
    number = 2 * every_scope(context.package).index(scope) + context.typed + 1
    graph, endings = WordGraph(number), {}
    known = _definitions(name, context)
    for command, metadata, sentences in grammar_file(context.package, name).groups():
        if metadata.scope == short_scope and metadata.typed == context.typed:
            answered_in = metadata.answered_in and f"{name}.{metadata.answered_in}"
            intent = Intent(
                command, 0, scope, metadata.asks, answered_in, metadata.unsure, metadata.topic
            )
            for sentence in sentences:
                endings[graph.add(graph.start, sentence.expression, known)] = intent
    return graph, endings


def _definitions(name: str, context: Context) -> Definitions:
    common, own = (grammar_file(context.package, each).parsed for each in (COMMON, name))
    lists = _Lists(common.slot_lists | own.slot_lists)
    lists.players = ways_to_call(context.players)
    lists["player"] = hassil.TextSlotList.from_tuples(lists.players.items(), allow_template=False)
    return Definitions(common.expansion_rules | own.expansion_rules, lists)


class _Lists(dict[str, hassil.SlotList]):
    """Makes the lists of names in every case only when a template asks for one."""

    players: dict[str, str]  # by each way to call them

    def __missing__(self, key: str) -> hassil.SlotList:
        if key in _IN_ONE_CASE:
            case, joint = _IN_ONE_CASE[key]
            ways = self.players.items()
            forms = [(in_case(called, case), name.replace(" ", joint)) for called, name in ways]
            return self.setdefault(
                key, hassil.TextSlotList.from_tuples(forms, allow_template=False)
            )
        if key == "seated":
            names = self.players
        elif isinstance(plain := self.get(key.removesuffix(INFLECTED)), hassil.TextSlotList):
            names = {str(value.value_out): str(value.value_out) for value in plain.values}
        else:
            raise KeyError(key)
        forms = [
            (form, name.replace(" ", "_"))
            for called, name in names.items()
            for form in in_every_case(called)
        ]
        self[key] = hassil.TextSlotList.from_tuples(forms, allow_template=False)
        return self[key]


def _gathered(key: str, context: Context) -> tuple[str, ...]:
    """The words under that key, in every file that the context uses."""
    names = dict.fromkeys([COMMON, *(scope.partition(".")[0] for scope in context.scopes)])
    texts = (getattr(grammar_file(context.package, name).contents, key) for name in names)
    return tuple(" ".join(texts).split())
