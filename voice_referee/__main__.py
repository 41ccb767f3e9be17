from voice_referee.cli.main import main

raise SystemExit(main())
