import 'dart:io';

import 'package:example_game/src/commands/command_line.dart';

Future<void> main(List<String> words) async {
  exitCode = await runCommandLine(words);
}
