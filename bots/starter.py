"""A bot that moves at random, as the player or as the ghosts.

    wakka arena default --pilot-command "python3 bots/starter.py"
"""

import json
import random
import sys

for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "start":
        random.seed(message["seed"])
    elif message["type"] == "decide":
        # Without the flush, the answer would wait in a buffer and Wakka would never get it.
        print(random.choice(message["legal"]), flush=True)
