# Lets the real Vosk library be tested where only its Korean model is at hand.
language: ko
vetoes: 아니
decoys: 오늘 날씨 정말 좋다 학교
lists:
  direction:
    values:
      - {in: 아래, out: down}
      - {in: (오른쪽|нетакогослова), out: right}
expansion_rules:
  address: "[{player}]"
intents:
  move {direction}:
    data:
      - sentences: ["{direction}"]
  help:
    data:
      - sentences: [아버지]
