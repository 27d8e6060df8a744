"""A bot for boneyard-arena: it dumps doubles, then heavy tiles.

    boneyard-arena check "exec:python3 examples/bot.py"
"""
import json
import sys


def merit(action):
    if "-" not in action:
        return (False, -1, action)
    high, low = map(int, action.split()[0].split("-"))
    return (high == low, high + low, action)


# A bot is asked only when it has a choice, so it never has to draw or pass.
for line in sys.stdin:
    view = json.loads(line)
    action = max(view["legal"], key=merit)
    # Without the flush, the answer would wait in a buffer.
    print(json.dumps({"action": action}), flush=True)
