"""What each mistake costs, and the thresholds that make the sum of them least."""

from collections import Counter, defaultdict
from dataclasses import replace

from scripts.train_reader import intent_of
from voice_referee.dialogue.handlers.commands import Stakes
from voice_referee.dialogue.heard import FAINTEST, Doubt
from voice_referee.dialogue.judging.judge import judge
from voice_referee.dialogue.judging.thresholds import Bars, Thresholds
from voice_referee.dialogue.judging.verdict import Reason
from voice_referee.dialogue.readings.reading import Role
from voice_referee.language.reader.misgivings import Misgiving
from voice_referee.language.reader.model import TALK

# These are chosen, not fitted. "Other" is any reply that changes nothing.
COSTS = {"right": 0, "asked": 2, "other": 3, "silent": 4, "wrong setting": 30, "wrong move": 60}
A_REPLY_TO_TALK = 12
_WRONG = {Stakes.NONE: "other", Stakes.WISH: "wrong setting", Stakes.GAME: "wrong move"}
_STEPS = [step / 20 for step in range(20)]
# Where the search begins, in the order of `Bars`. These are chosen too, and a threshold leaves
# its place only for a gain that a few phrases could not give.
_START = {
    Stakes.NONE: (FAINTEST, 0.65, FAINTEST, 0.7, 0.75, 0.35, 0.3),
    Stakes.WISH: (FAINTEST, 0.8, FAINTEST, 0.7, 0.75, 0.4, 0.7),
    Stakes.GAME: (FAINTEST, 0.8, 0.8, 0.7, 0.75, 0.4, 0.9),
}
_LEAST_GAIN = 80
# No free words are answered on less than an even chance. A sentence's confidence has been fitted
# to these voices already, so they cannot argue for acting on less of it.
_FLOORS = {"sentence_to_act": 0.8, "for": 0.5, "share": 0.3}
_FLOORS |= dict.fromkeys(("sentence", "transcript"), FAINTEST)


def outcome(trial, table):
    verdicts = [judge(case, table) for case in trial.cases]
    if not (answered := [each for each in verdicts if each.decision != "ignore"]):
        return "right" if trial.meant == TALK else "silent"
    verdict = min(answered, key=lambda each: each.decision != "act")
    order = verdict.reading.order
    if not order or verdict.reason is Reason.OUT_OF_PLACE:
        return "other"
    if not any(
        _is_meant(it, trial.meant) for it in (*order.request.commands, order.meaning.command)
    ):
        return _WRONG[order.stakes] if verdict.decision == "act" else "other"
    return "right" if verdict.decision == "act" or order.role is not Role.PLAIN else "asked"


def _is_meant(done, meant):
    """A label may leave the arguments out, and is exact only about a side or a number."""
    exact = meant.endswith(("up", "down", "left", "right")) or meant.startswith("number ")
    return done == meant if exact else intent_of(done) == intent_of(meant)


def cost(trials, table):
    outcomes = ((trial, outcome(trial, table)) for trial in trials)
    return sum(
        trial.weight * (A_REPLY_TO_TALK if (trial.meant, how) == (TALK, "other") else COSTS[how])
        for trial, how in outcomes
    )


def fit(trials):
    """One threshold at a time, until none is worth moving."""
    by_stakes = {it: Bars(**dict(zip(Bars.model_fields, _START[it], strict=True))) for it in Stakes}
    table = Thresholds(by_stakes=by_stakes, for_referee_to_guide=0.85, sureness_of_few_words=0.7)
    trials = [each for each in trials if any(case.readings for case in each.cases)]
    places = [(stakes, name) for stakes in Stakes for name in Bars.model_fields]
    places += [(None, name) for name, value in table if isinstance(value, float)]
    while True:
        before = table
        for stakes, name in places:
            least = _FLOORS.get(name, _FLOORS.get(name.partition("_")[0], 0))
            tables = [_with(table, stakes, name, value) for value in _STEPS if value >= least]
            moved = [it for it in trials if outcome(it, tables[0]) != outcome(it, tables[-1])]
            best = min(tables, key=lambda each: cost(moved, each))
            table = best if cost(moved, best) <= cost(moved, table) - _LEAST_GAIN else table
        if table == before:
            return table


def _with(table, stakes, name, value):
    if stakes is None:
        return table.model_copy(update={name: value})
    bars = table.by_stakes[stakes].model_copy(update={name: value})
    return table.model_copy(update={"by_stakes": {**table.by_stakes, stakes: bars}})


def counts(trials, table):
    found = defaultdict(Counter)
    for trial in trials:
        found[f"{trial.group}: {'talk' if trial.meant == TALK else 'commands'}"][
            outcome(trial, table)
        ] += 1
    return {name: {how: count[how] for how in COSTS} for name, count in sorted(found.items())}


def worth_of_guards(trials, table):
    """For each doubt that the trials hold: how much more the mistakes cost if it is dropped."""
    worth = {}
    for doubt in (*Doubt, *Misgiving):
        without = [
            trial._replace(cases=[_without(it, doubt) for it in trial.cases]) for trial in trials
        ]
        if changed := [pair for pair in zip(trials, without, strict=True) if pair[0] != pair[1]]:
            kept, dropped = (cost(each, table) for each in zip(*changed, strict=True))
            worth[doubt] = round(dropped - kept, 1)
    return worth


def _without(case, doubt):
    readings = tuple(replace(each, misgivings=each.misgivings - {doubt}) for each in case.readings)
    return case._replace(readings=readings, doubts=case.doubts - {doubt})
