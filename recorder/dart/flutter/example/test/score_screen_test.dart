// Afterwards, `cascade check build/hands` judges every beat.
import 'package:cascade_flutter/cascade_flutter.dart';
import 'package:cascade_flutter/testing.dart';
import 'package:flutter_test/flutter_test.dart';
import 'package:score_screen/score_screen.dart';

void main() {
  testWidgets('a hand plays to its score', (tester) async {
    await tester.pumpFrames(
      ScoreScreen(recordWidgetTest(tester), filmstrip: const Filmstrip()),
      const Duration(seconds: 3),
    );
    expect(find.text('240'), findsOneWidget);
  });

  testWidgets('a tap skips to the score', (tester) async {
    final screen = ScoreScreen(recordWidgetTest(tester));
    await tester.pumpFrames(screen, const Duration(milliseconds: 500));
    await tester.tap(find.byType(ScoreScreen));
    await tester.pumpFrames(screen, const Duration(milliseconds: 500));
    expect(find.text('240'), findsOneWidget);
  });
}
