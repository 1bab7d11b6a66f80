/// Records scoring cascades. This library does not import `dart:io`; `io.dart`
/// adds files, sockets, goldens, bug reports and the resolver's protocol.
library;

export 'src/hand_recording.dart' show HandRecording;
export 'src/model/event.dart';
export 'src/model/run_state.dart';
export 'src/model/spec.dart';
export 'src/recorder.dart';
export 'src/run_numbering.dart' show CascadeRun;
export 'src/screen/screen_watch.dart';
export 'src/screen/text_pieces.dart';
export 'src/sinks/callback_sink.dart';
export 'src/sinks/log_sink.dart';
export 'src/sinks/record_sink.dart' show RecordLine, RecordSink;
export 'src/testing/matcher.dart';
