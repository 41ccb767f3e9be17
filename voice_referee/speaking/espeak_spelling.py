"""Respells the few words that espeak-ng misreads and replies cannot do without.

Stress marks only harm it. Piper reads through espeak-ng too.
"""

import re

# It reads the preposition as the letter's name, and stresses «соро́к», «Ма́ксим», «по́том»,
# «голо́са», «разли́чай», «ве́ду», «во́ды», «жи́ву», «факе́ла» and «че́му», and so on.
_RESPELLINGS = {
    **{"к": "ко", "сорок": "сор-ок", "максим": "мак-сим", "потом": "пат-ом"},
    **{"голоса": "гала-са", "различай": "разли-чай"},
    **{"звезды": "звиз-ды", "кону": "ка-ну", "моя": "ма-я", "оно": "ан-о", "своему": "сва-и-му"},
    **{"веду": "ви-ду", "воды": "ва-ды", "живу": "жи-ву", "факела": "фа-кила", "чему": "чи-му"},
}


def for_espeak(text: str) -> str:
    return re.sub(r"\w+", lambda word: _RESPELLINGS.get(word[0].lower(), word[0]), text)
