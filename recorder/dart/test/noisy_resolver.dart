// Run by spec_tests.dart.
import 'package:cascade_recorder/io.dart';

Future<void> main() => serveResolver((spec) {
  print('scoring');
  return [
    CascadeEvent(CascadeEventType.pipScore, source: spec.cards.first.code),
  ];
});
