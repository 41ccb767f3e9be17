"""Reads the files in `grammars/` and puts together the grammar for a situation."""

from dataclasses import dataclass, replace
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

import hassil
import yaml

from voice_referee.language.grammar import Grammar, Intent
from voice_referee.language.graph import START, Definitions, WordGraph
from voice_referee.language.words import fold

COMMON = "common"
_PACKAGE = "voice_referee.grammars"


@dataclass(frozen=True)
class Context:
    """A situation. Nothing secret may go into it: it decides what the recognizers listen for."""

    scopes: tuple[str, ...]  # "file.scope"; an earlier one wins when a phrase fits two
    players: tuple[str, ...] = ()
    typed: bool = False
    package: str = _PACKAGE  # that holds the grammar files


@cache
def _document(package: str, name: str) -> dict[str, Any]:
    text = files(package).joinpath(f"{name}.yaml").read_text(encoding="utf-8")
    return dict(yaml.load(text, yaml.CBaseLoader))


@cache
def _intents(package: str, name: str) -> hassil.Intents:
    return hassil.Intents.from_dict(_document(package, name))


def common_names() -> tuple[str, ...]:
    """The names that can be chosen by voice."""
    return tuple(_document(_PACKAGE, COMMON)["lists"]["name"]["values"])


def _definitions(name: str, context: Context) -> Definitions:
    common, own = _intents(context.package, COMMON), _intents(context.package, name)
    seated = hassil.TextSlotList.from_strings(context.players, allow_template=False)
    return Definitions(
        common.expansion_rules | own.expansion_rules,
        common.slot_lists | own.slot_lists | {"player": seated},
    )


def _gathered(key: str, documents: list[dict[str, Any]]) -> list[str]:
    return [word for document in documents for word in document.get(key, "").split()]


@lru_cache(maxsize=32)
def grammar_for(context: Context) -> Grammar:
    graph, endings, prompts = WordGraph(), {}, []
    common = _definitions(COMMON, context)
    addressed = graph.add(START, common.rules["address"].expression, common)
    for rank, scope in enumerate(context.scopes):
        file, _, short_scope = scope.partition(".")
        known = _definitions(file, context)
        prompts.append(_document(context.package, file).get("prompts", {}).get(short_scope, ""))
        for intent in _intents(context.package, file).intents.values():
            for group in intent.data:
                metadata = dict(group.metadata or {})
                if metadata.pop("typed", False) and not context.typed:
                    continue
                if metadata.pop("scope", "play") == short_scope:
                    ending = _ending(Intent(intent.name, rank, scope), file, metadata)
                    for sentence in group.sentences:
                        endings[graph.add(addressed, sentence.expression, known)] = ending
    names = dict.fromkeys([COMMON, *(scope.partition(".")[0] for scope in context.scopes)])
    documents = [_document(context.package, name) for name in names]
    fillers = _gathered("fillers", documents)
    graph.spelling = {fold(word): word for word in fillers} | graph.spelling
    return Grammar(
        graph,
        endings,
        fillers=frozenset(map(fold, fillers)),
        imperatives=frozenset(map(fold, _gathered("imperatives", documents))),
        vetoes=tuple(_gathered("vetoes", documents)),
        decoys=tuple(_gathered("decoys", documents)),
        prompt=" ".join(filter(None, reversed(prompts))),
    )


def _ending(intent: Intent, file: str, metadata: dict[str, str]) -> Intent:
    if "asks" in metadata:
        return replace(
            intent, asks=metadata["asks"], answered_in=f"{file}.{metadata['answered_in']}"
        )
    return replace(intent, unsure="unsure" in metadata)
