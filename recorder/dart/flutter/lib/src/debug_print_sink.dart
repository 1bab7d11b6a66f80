import 'package:cascade_recorder/cascade_recorder.dart';
import 'package:flutter/foundation.dart';

/// A [LogSink] on `debugPrint` that knows of its queue: the recorder's `close`
/// waits until the last line is out, and `queued` counts the hands until then.
LogSink debugPrintSink() => LogSink(debugPrint, () => debugPrintDone);
