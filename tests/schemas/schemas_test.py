#!/usr/bin/env python3
"""usage: schemas_test.py CASCADE

The published schemas accept what we ship, and agree with the reader about what is a record.
"""

import json
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from typing import Any

import jsonschema

ROOT = Path(__file__).resolve().parents[2]
FROZEN = ROOT / "replays" / "compat"
CASCADE = sys.argv.pop(1)
SPEC: dict[str, Any] = {"cards": ["KS", "9H"], "archetype": "stand"}


def validator(name: str) -> Any:
    schema = json.loads((ROOT / "resources" / f"{name}.schema.json").read_text(encoding="utf-8"))
    kind = jsonschema.validators.validator_for(schema)
    kind.check_schema(schema)
    return kind(schema)


class Schemas(unittest.TestCase):
    records = validator("record")
    rulesets = validator("ruleset")

    def test_the_samples_are_records(self) -> None:
        files = list((ROOT / "replays" / "samples").glob("*.jsonl"))
        self.assertTrue(files)
        for file in [*files, *FROZEN.glob("*.jsonl")]:
            for line in file.read_text(encoding="utf-8").splitlines():
                self.records.validate(json.loads(line))

    def test_our_rulesets_are_rulesets_and_no_records(self) -> None:
        for path in (ROOT / "resources/demo-rules.json", ROOT / "recorder/dart/example/rules.json",
                     *FROZEN.glob("*-rules.json")):
            rules = json.loads(path.read_text(encoding="utf-8"))
            self.rulesets.validate(rules)
            self.assertFalse(self.records.is_valid(rules))
        self.assertFalse(self.rulesets.is_valid({"conventions": {"rounding": "up"}}))
        self.assertFalse(self.rulesets.is_valid({"looks": {"sun": "sun.png"}}))

    def test_both_judge_a_rule_alike(self) -> None:
        manual = (ROOT / "docs" / "charms.md").read_text(encoding="utf-8")
        examples = [json.loads(text) for text in re.findall(r'^\| `([\[{].*?)` \|', manual, re.MULTILINE)]
        of_rules = {"chips", "mult", "xMult", "silences", "scales", "counts", "pips", "alters"}
        good = [example if of_rules & set(map(str, example))
                else {"mult": 1, "when": example} for example in examples]
        self.assertGreater(len(good), 10)
        bad = [{"copies": "up"}, {"mult": {"add": 1}}, {"mult": 1, "each": {"suit": ["H"]}}, {"chips": 1.5},
               {"mult": 1, "when": {"total": {"least": 3}}}, {"parts": [{"oneEvent": True}]}, {"when": []}]
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder) / "rules.json"
            for rule in good + bad:
                with self.subTest(rule=rule):
                    path.write_text(json.dumps({"arcana": {"a": rule}}), encoding="utf-8")
                    self.assertEqual(self.rulesets.is_valid({"arcana": {"a": rule}}), rule in good)
                    run = subprocess.run([CASCADE, "charms", str(path)], capture_output=True)
                    self.assertEqual(run.returncode, 0 if rule in good else 2, run.stderr)

    def judge(self, document: object, valid: bool) -> None:
        with self.subTest(document=document):
            self.assertEqual(self.records.is_valid(document), valid)
            run = subprocess.run([CASCADE, "resolve", "-", "--rules", "demo"],
                                 input=json.dumps(document).encode(), capture_output=True)
            self.assertEqual(run.returncode, 0 if valid else 2, run.stderr)

    def test_both_accept_every_form(self) -> None:
        for document in (
            SPEC,
            [{"ruleset": {"archetypes": {"stand": {}}}}, {"spec": SPEC, "golden": None, "mine": 1}],
            {**SPEC, "cards": ["th", {"rank": 5, "suit": "Spades", "sticker": None}], "outcome": "WIN"},
            {"id": 7, "spec": SPEC, "ui": {"events": [{"type": "Confetti", "chips": 5.0}]}},
        ):
            self.judge(document, True)

    def test_both_refuse_the_same_mistakes(self) -> None:
        for document in (
            {"id": "no spec"},
            {**SPEC, "cards": ["11S"]},
            {**SPEC, "outcome": "draw"},
            {**SPEC, "hitCount": -1},
            {**SPEC, "archetype": {"id": "stand", "xMult": 2}},
            {**SPEC, "houseRules": [{"id": "deputy", "chips": 2}]},
            {**SPEC, "arcana": [{"chips": 2}]},
            {"spec": SPEC, "golden": {"score": 1.5}},
            {"spec": SPEC, "harness": {"events": [{"mult": "2"}]}},
        ):
            self.judge(document, False)


if __name__ == "__main__":
    unittest.main()
