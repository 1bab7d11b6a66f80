import 'package:cascade_recorder/cascade_recorder.dart';

import 'runner.dart';
import 'sample_hand.dart';

/// The place of each hand that [play] records.
List<String> _placesAfter(
  void Function(CascadeRecorder recorder) play, {
  Map<String, Object?> meta = const {},
}) {
  final lines = <String>[];
  play(CascadeRecorder([CallbackSink(lines.add)], meta: meta));
  return placesIn(decodeLines(lines));
}

void runNumberingTests() {
  test('a run numbers its hands, whether or not they score or are shown', () {
    final places = _placesAfter((recorder) {
      recorder.beginRun(name: 'r');
      recorder.beginHand(sampleSpec)
        ..beat(finalScore)
        ..end();
      recorder.recordHand(specEndingIn(CascadeOutcome.loss), []);
      recorder.recordHand(specEndingIn(CascadeOutcome.bust), []);
      recorder.beginHand(specEndingIn(CascadeOutcome.push)).end();
    });
    expect(places, ['r 1', 'r 2', 'r 3', 'r 4']);
  });

  test('a run lasts until it is ended or the next begins', () {
    final places = _placesAfter((recorder) {
      recorder
        ..recordSample('before')
        ..beginRun(name: 'a')
        ..recordSample('first')
        ..beginRun(name: 'b')
        ..recordSample('second')
        ..endRun()
        ..recordSample('after');
      expect(recorder.run, null);
    });
    expect(places, ['null null', 'a 1', 'b 1', 'null null']);
  });

  test('a hand keeps the place at which it began', () {
    final places = _placesAfter((recorder) {
      recorder.beginRun(name: 'a');
      final stillShowing = recorder.beginHand(sampleSpec);
      recorder
        ..recordSample('quick')
        ..beginRun(name: 'b');
      stillShowing.end();
    });
    expect(places, ['a 2', 'a 1']);
  });

  test('a saved run carries on in another recorder', () {
    late CascadeRun saved;
    _placesAfter((recorder) {
      saved = recorder.beginRun();
      ['a', 'b'].forEach(recorder.recordSample);
    });
    final places = _placesAfter(
      (recorder) => recorder
        ..beginRun(name: saved.name, nextHand: saved.nextHand)
        ..recordSample('c'),
    );
    expect(places, ['${saved.name} 3']);
  });

  test('runs begun at once without a name get different ones', () {
    final names = {
      for (var index = 0; index < 100; index++)
        CascadeRecorder([]).beginRun().name,
    };
    expect(names.length, 100);
  });

  test('a hand that is never ended, dropped or skipped leaves a gap', () {
    final places = _placesAfter((recorder) {
      final run = recorder.beginRun(name: 'r');
      recorder
        ..recordSample('1')
        ..beginHand(sampleSpec)
        ..recordSample('3')
        ..recordSample('too big', meta: {'note': 'x' * (1 << 20)})
        ..recordSample('5');
      run.skipHand();
      recorder.recordSample('7');
    });
    expect(places, ['r 1', 'r 3', 'r 5', 'r 7']);
  });

  test('a hand that names another run, or none, takes no number', () {
    final places = _placesAfter(
      (recorder) => recorder
        ..beginRun(name: 'r')
        ..recordSample('a')
        ..recordSample('b', meta: {'run': 'own', 'hand': 9})
        ..recordSample('c', meta: {'run': 'own'})
        ..recordSample('preview', meta: {'run': null})
        ..recordSample('d', meta: {'run': 'r'}),
    );
    expect(places, ['r 1', 'own 9', 'own null', 'null null', 'r 2']);
  });

  test('a run counts on from a number that the game gives', () {
    final places = _placesAfter(
      (recorder) => recorder
        ..beginRun(name: 'r')
        ..recordSample('a', meta: {'hand': 2})
        ..recordSample('b'),
    );
    expect(places, ['r 2', 'r 3']);
  });

  test("the recorder's own meta does not merge runs under one name", () {
    final places = _placesAfter(
      meta: {'run': 'nightly'},
      (recorder) => recorder
        ..recordSample('a')
        ..beginRun(name: 'r')
        ..recordSample('b'),
    );
    expect(places, ['nightly null', 'r 1']);
  });
}
