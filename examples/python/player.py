"""A player for `--exec`: it walks into centres that are not its own, and otherwise wanders."""

import json
import random
import sys
from typing import Any

CENTERS = """ANK BEL BER BRE BUD BUL CON DEN EDI GRE HOL KIE LON LVP MAR MOS MUN
             NAP NWY PAR POR ROM RUM SER SEV SMY SPA STP SWE TRI TUN VEN VIE WAR"""


def choose(request: dict[str, Any]) -> list[str]:
    power, state = request["power"], request["state"]
    owned = state["centers"].get(power, [])
    wanted = set(CENTERS.split()) - set(owned)
    options = [order.split() for order in request["legal"] if order != "WAIVE"]
    random.Random(request["session"] + request["name"]).shuffle(options)

    def goal(words: list[str]) -> str:
        return words[3 if words[2] in ("-", "R") else 1][:3]

    chosen: dict[str, list[str]] = {}
    for words in sorted(options, key=lambda words: (goal(words) not in wanted, words[2] == "D")):
        alone = words[2] not in ("S", "C") and "VIA" not in words
        if alone and goal(words) not in map(goal, chosen.values()):
            chosen.setdefault(words[1][:3], words)
    orders = [" ".join(words) for words in chosen.values()]
    if request["name"].endswith("A"):
        return orders[: abs(len(owned) - len(state["units"].get(power, [])))]
    return orders


def answer(request: dict[str, Any]) -> dict[str, Any]:
    match request["op"]:
        case "start":
            return {"session": str(request["seed"])}
        case "orders":
            return {"orders": choose(request)}
        case "receive":
            return {"letters": [{"to": [request["from"]], "text": "I keep my own counsel."}]}
    return {}


for line in sys.stdin:
    print(json.dumps(answer(json.loads(line))), flush=True)
