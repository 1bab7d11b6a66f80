/// Records what a Flutter game paints. Includes all of `cascade_recorder.dart`,
/// and like it does not import `dart:io`.
library;

export 'package:cascade_recorder/cascade_recorder.dart';

export 'src/debug_print_sink.dart';
export 'src/filmstrip.dart' show Filmstrip;
export 'src/widget_watch.dart';
