"""Writes each fuzzer's first inputs, and a dictionary of the source's words, under a folder."""

import json
import re
import sys
from pathlib import Path

from conftest import ROOT, Resus
from mock_wires import Call, Turn, wire_for
from served import META, rpc, tool_call

folder = Path(sys.argv[1])


def write(fuzzer, texts):
    (folder / fuzzer).mkdir(parents=True, exist_ok=True)
    for number, text in enumerate(texts):
        (folder / fuzzer / f"seed-{number}").write_text(text)


def lines(items):
    return "\n".join(map(json.dumps, items))


resus = Resus(folder)
for stale in folder.glob("seeds.db*"):
    stale.unlink()
resus("run", "--model", "script/reference", "--out", "seeds.db")
resus("run", "--model", "script/every-tool", "--tasks", "hot-knee", "--out", "seeds.db2")
episodes = resus.episodes("seeds.db")[::5] + resus.episodes("seeds.db2")
orders = [
    line
    for name in ("rules.txt", "supply.txt")
    for line in (ROOT / "tests/data/orders" / name).read_text().splitlines()
]
write("orders", (line.split(" => ")[0] for line in orders))
write("cases", (path.read_text() for path in sorted(ROOT.glob("data/cases/*/*.yaml"))[::4]))
spans = [(each, at) for each in episodes for at in range(0, len(each["actions"]), 4)]
write("tools", (f"{each['task']}\n{lines(each['actions'][at : at + 4])}" for each, at in spans))
write("healthbench", (ROOT / "examples/conversations.jsonl").read_text().splitlines())
checks = [
    "audit_log contains call to createClinicalOrder for lab and audit_log contains attempt at x",
    "audit_log does not contain call to createClinicalOrder with details matching heparin or tPA",
    r"(?i)return\s+precautions|\d{2,} mg",
]
write("healthcraft", (f'{check}\n{{"order_type": "lab", "a": [1.5, null]}}' for check in checks))

meta = {"_meta": {f"{META}protocolVersion": "2026-07-28", f"{META}clientCapabilities": {}}}
methods = ["initialize", "server/discover", "tools/list", "prompts/get", "ping"]
talks = [[rpc(name, {"name": "brief", **more})] for name in methods for more in ({}, meta)]
talks += [map(tool_call, episodes[0]["actions"]), [[rpc("ping")] * 2]]
write("mcp", [*map(lines, talks), "ge2026-03-10T14:00:00+01:00,2026-12", "http://loinc.org|8867-4"])

turn = Turn("<think>Hm.</think>Done.", [Call("signOff", {"diagnosis": "x"})])
paths = ["/chat/completions", "/responses", "/messages", "/models/m:generateContent"]
replies = [wire_for(f"/v1{path}").reply(turn, 0) for path in paths]
replies += [{"error": {"message": "temperature", "code": 400}}, {"met": True, "quote": "the pain"}]
write("replies", map(json.dumps, replies))

bundles = map(json.loads, resus("export", "seeds.db", "--format", "fhir").stdout.splitlines()[::20])
write("fhir", (json.dumps({**each, "entry": each["entry"][:12]}) for each in bundles))

source = "".join(path.read_text() for path in ROOT.glob("src/*/*.c"))
words = sorted(set(re.findall(r'"[\w./$-]{3,30}"', source)))
(folder / "words.dict").write_text("\n".join(words))
