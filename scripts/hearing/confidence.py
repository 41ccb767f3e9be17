"""Fits the logistic models that turn Whisper's evidence into a confidence."""

from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from scripts.hearing import texts
from voice_referee.desktop.models import SECOND_OPINION, WHISPER
from voice_referee.hearing.whisper.opinions import is_settled, joint_opinion, opinion_of
from voice_referee.hearing.whisper.weights import Joining, Record, Weights

# What a trial counts for. A wrong move is worse than a question; life has fewer rhymes.
A_MIX_UP, TALK, A_RHYME = 8.0, 2.2, 0.65
FAR_FETCHED = -2.0  # a command's lead over talk
MOST_SECOND_LOOKS = 600  # enough for seven weights, and they are slow
# The model for the close look, and its share. A fit would set that too low: the glance knows
# synthetic voices better than it knows people's.
SECOND_LOOKS = {"with_same_model": (WHISPER, 0.33), "with_larger_model": (SECOND_OPINION, 0.5)}
_UNFITTED = {"meant": {}, "which": {}}


def fit(trials):
    glance = Weights(**_weights([(each, _glance(each, Weights(**_UNFITTED))) for each in trials]))
    doubtful, joinings = [each for each in trials if not is_settled(_glance(each, glance))], {}
    for name, (model, share) in SECOND_LOOKS.items():
        blank = Joining(close_look_share=share, **_UNFITTED)
        rows = [(it, _joint(it, glance, model, blank)) for it in doubtful[:MOST_SECOND_LOOKS]]
        joinings[name] = Joining(close_look_share=share, **_weights(rows))
    return Record(glance=glance, **joinings)


def _glance(trial, weights):
    return opinion_of(trial.readings("glance"), trial.grammar, trial.sound, weights)


def _joint(trial, glance, model, joining):
    return joint_opinion(_glance(trial, glance), trial.readings("close_look", model), joining)


def _weights(rows):
    """Each row is a trial and an opinion of it."""
    meant, which, rhymes = [], [], {word for words in texts.rhymes() for word in words}
    for trial, opinion in rows:
        if best := max(opinion.evidence.values(), key=_leads, default=None):
            is_right = best.meaning.commands == trial.meant
            # A far-fetched command is no mix-up: it is for the first model to turn down.
            is_command = is_right or (bool(trial.meant) and best.meant["over_talk"] > FAR_FETCHED)
            is_rhyme = not trial.meant and trial.text in rhymes
            meant.append(
                (best.meant, is_command, 1 if is_command else A_RHYME if is_rhyme else TALK)
            )
            if is_command:
                which.append((best.which, is_right, 1 if is_right else A_MIX_UP))
    return {"meant": _logistic(meant), "which": _logistic(which)}


def _leads(evidence):
    return evidence.meant["over_unlike_talk"] + evidence.which["over_rivals"]


def _logistic(rows):
    features, labels, costs = zip(*rows, strict=True)
    vectorizer = DictVectorizer(sparse=False)
    model = LogisticRegression(C=3, max_iter=1000)
    model.fit(vectorizer.fit_transform(features), labels, sample_weight=costs)
    names, values = ["bias", *vectorizer.feature_names_], [*model.intercept_, *model.coef_[0]]
    return {name: round(float(value), 3) for name, value in zip(names, values, strict=True)}
