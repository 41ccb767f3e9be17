"""What every front end says about the sound that it gets."""

NO_SPEECH = "В записи не слышно речи."
MICROPHONE_LOST = "Микрофон пропал. Игра сохранена. Жду, когда он вернётся."
MICROPHONE_BACK = "Микрофон работает."
MICROPHONE_MUTED = (
    "Микрофон молчит. Если вы говорите, а я не отвечаю, включите его и разрешите к нему доступ."
)
