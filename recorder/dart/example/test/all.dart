import '../../test/runner.dart';
import 'animator_tests.dart';
import 'charm_tests.dart';
import 'dealing_tests.dart';
import 'engine_tests.dart';
import 'scoring_tests.dart';

Future<void> main() {
  scoringTests();
  charmTests();
  animatorTests();
  dealingTests();
  engineTests();
  return runTests();
}
