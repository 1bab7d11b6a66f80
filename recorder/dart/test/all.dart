import 'file_tests.dart';
import 'log_sink_tests.dart';
import 'recorder_tests.dart';
import 'report_ring_tests.dart';
import 'runner.dart';
import 'socket_sink_tests.dart';

Future<void> main() {
  recorderTests();
  logSinkTests();
  fileTests();
  socketSinkTests();
  reportRingTests();
  return runTests();
}
