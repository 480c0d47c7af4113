from seabattle_qt.app import main

raise SystemExit(main())
