import sys

from bonaparte_tui.cli import main

sys.exit(main())
