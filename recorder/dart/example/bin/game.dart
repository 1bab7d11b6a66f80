// A headless blackjack roguelike. It shows how to connect a game to Cascade, and
// gives Cascade's tests bugs that Cascade's own code did not make.
//
//     dart pub get --offline
//     dart compile exe bin/game.dart -o game.exe
//     ./game.exe --help
//     ./game.exe deal 200 1 --faults magicianStale --share 0.2 > hands.jsonl
//     cascade triage hands.jsonl
//
// The adapter to copy is in lib/src/cascade, the charms are in
// lib/src/scoring/scripts.dart, and test/decision_impact_test.dart is a model
// test. Cascade's samples and tests depend on the output for a given seed.
import 'dart:io';

import 'package:example_game/src/commands/command_line.dart';

Future<void> main(List<String> words) async {
  exitCode = await runCommandLine(words);
}
