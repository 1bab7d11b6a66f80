import 'package:cascade_flutter/io.dart';
import 'package:flutter/widgets.dart';

import 'score_screen.dart';

void main() {
  final recorder = CascadeRecorder([SocketSink(warn: debugPrint)]);
  runApp(
    ScoreScreen(
      recorder,
      filmstrip: const bool.fromEnvironment('filmstrip')
          ? const Filmstrip()
          : null,
      staleMult: const bool.fromEnvironment('staleMult'),
    ),
  );
}
