import 'file_tests.dart';
import 'frame_tests.dart';
import 'label_tests.dart';
import 'log_sink_tests.dart';
import 'matcher_tests.dart';
import 'recorder_tests.dart';
import 'report_ring_tests.dart';
import 'run_tests.dart';
import 'runner.dart';
import 'screen_watch_tests.dart';
import 'socket_sink_tests.dart';
import 'spec_tests.dart';
import 'template_tests.dart';
import 'text_pieces_tests.dart';
import 'voice_tests.dart';

Future<void> main() {
  recorderTests();
  runNumberingTests();
  specTests();
  voiceTests();
  screenWatchTests();
  labelTests();
  textPiecesTests();
  frameTests();
  matcherTests();
  templateTests();
  logSinkTests();
  fileTests();
  socketSinkTests();
  reportRingTests();
  return runTests();
}
