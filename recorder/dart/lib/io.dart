/// All of `cascade_recorder.dart`, and the parts that need `dart:io`.
library;

export 'cascade_recorder.dart';
export 'src/resolver_protocol.dart';
export 'src/sinks/file_sink.dart';
export 'src/sinks/report_ring.dart';
export 'src/sinks/socket_sink.dart';
export 'src/testing/golden_file.dart';
export 'src/testing/record_golden.dart';
export 'src/testing/test_file_sink.dart';
