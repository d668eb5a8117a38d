"""Windows's Python, under Wine, on this checkout.

python -m tools.wine -m pytest tests/cli
python -m tools.wine -m wordstats play --plain
"""

import sys

from tools.wine.bottle import Bottle
from tools.wine.setting_up import set_up

if __name__ == "__main__":
    bottle = Bottle.in_the_cache()
    set_up(bottle)
    sys.exit(bottle.run_python(*sys.argv[1:]))
