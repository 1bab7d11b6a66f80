/// All of `cascade_recorder.dart`, and the parts that need `dart:io`.
library;

export 'cascade_recorder.dart';
export 'src/golden.dart';
export 'src/resolver_protocol.dart';
export 'src/sinks/file_sink.dart';
export 'src/sinks/report_ring.dart';
export 'src/sinks/socket_sink.dart';
