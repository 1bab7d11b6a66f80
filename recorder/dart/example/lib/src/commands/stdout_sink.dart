import 'dart:io';

import 'package:cascade_recorder/cascade_recorder.dart';

/// Unlike `print`, notices when the reader of a pipe has gone.
final class StdoutSink extends RecordSink {
  StdoutSink() {
    stdout.done.ignore();
  }

  late final CallbackSink _lines = CallbackSink(stdout.writeln);

  @override
  void add(RecordLine record) => _lines.add(record);

  @override
  Future<void> flush() => stdout.flush();
}
