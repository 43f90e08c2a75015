from cudalib_gen.cli import main

raise SystemExit(main())
