// Plays one hand to `cascade record out.cascade --listen 7421`. Add pictures
// with --dart-define=filmstrip=true, or a bug with --dart-define=staleMult=true.
//
// replays/samples/filmstrip.jsonl is two hands of this screen with a filmstrip,
// the second with staleMult. They were played on Flutter's web engine at 320×180
// with the fonts Roboto and DejaVu Sans, and the PNGs were packed with optipng.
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
