import 'dart:convert';
import 'dart:io';

import 'package:cascade_recorder/io.dart';

import 'runner.dart';
import 'sample_hand.dart';

typedef _Events = List<Map<String, Object?>>;

const _Events _approved = [
  {'type': 'PipScore', 'source': '10H', 'slot': 0, 'addChips': 10},
  {'type': 'ArcanumAdditive', 'source': 'sun', 'slot': 0, 'addMult': 3.9},
  {'type': 'FinalScore', 'score': 39},
];

String? _difference(_Events actual, [_Events expected = _approved]) =>
    cascadeDifference(actual.map(CascadeEvent.fromJson), expected);

_Events _with(int index, Map<String, Object?> change) =>
    [..._approved]..[index] = {..._approved[index], ...change};

String? _thrownBy(void Function() action) {
  try {
    action();
    return null;
  } on Exception catch (error) {
    return '$error';
  }
}

void matcherTests() {
  test('spelling, the last bit and fields on one side make no difference', () {
    expect(_difference(_with(0, {'type': 'pipscore', 'source': 'TH'})), null);
    expect(_difference(_with(0, {'addChips': null, 'chips': 10})), null);
    expect(_difference(_with(1, {'addMult': 3.9000000000000004})), null);
  });

  test('any other change to a value does', () {
    for (final changed in [
      _with(0, {'slot': 1}),
      _with(1, {'source': 'Sun'}),
      _with(1, {'addMult': 3.9001}),
      _with(1, {'addMult': double.nan}),
      _with(1, {'addMult': double.infinity}),
      _with(2, {'score': null}),
      _approved.reversed.toList(),
      _approved.sublist(0, 2),
      <Map<String, Object?>>[],
    ]) {
      expect(_difference(changed) != null, true, '$changed');
    }
    expect(
      _difference(
            _with(2, {'score': 1 << 60}),
            _with(2, {'score': (1 << 60) + 1}),
          ) !=
          null,
      true,
    );
  });

  test('the difference is aligned, so each slip is one line', () {
    expect(
      _difference([
        _approved[0],
        {..._approved[0], 'via': 'drum'},
        {'type': 'FinalScore', 'score': 0},
      ])?.split('\n'),
      [
        'Event 1, ArcanumAdditive sun [0]: missing; expected addMult 3.9',
        '    0 PipScore 10H [0]          addChips 10',
        '-   1 ArcanumAdditive sun [0]   missing; expected addMult 3.9',
        '+     PipScore 10H [0] via drum extra, with addChips 10',
        '!   2 FinalScore                score is 0, expected 39',
      ],
    );
  });

  test('goldens are read however they were saved, and hold a resolver', () {
    final folder = temporaryFolder();
    recordGolden('recorded', sampleSpec, [finalScore], folder: folder);
    String pretty(String id) => const JsonEncoder.withIndent('  ')
        .convert({
          'id': id,
          'spec': sampleSpec,
          'golden': {'score': 45},
        })
        .replaceAll('\n', '\r\n');
    File('$folder/z.JSON').writeAsStringSync(
      '\ufeff${pretty('a "}')}\r\n\r\n{"ruleset": {}}\n[${pretty('b')}]\n',
    );
    final goldens = readGoldens(folder);
    expect(goldens.map((golden) => golden.id), ['recorded', 'a "}', 'b']);
    final wrong = CascadeEvent(CascadeEventType.finalScore, score: 44);
    for (final golden in goldens) {
      expect(_thrownBy(() => golden.verify((_) => [finalScore])), null);
      expect(
        _thrownBy(() => golden.verify((_) => [wrong]))?.split('\n').take(2),
        [
          'The golden "${golden.id}" differs.',
          'Event 0, FinalScore: score is 44, expected 45',
        ],
      );
    }
  });

  test('a folder without goldens, or with a torn one, fails the suite', () {
    final folder = temporaryFolder();
    expect(
      _thrownBy(() => readGoldens(folder)),
      'FormatException: $folder holds no golden',
    );
    recordGolden('whole', sampleSpec, [finalScore], folder: folder);
    File('$folder/torn.json').writeAsStringSync('{"golden": {"score": 1');
    expect(_thrownBy(() => readGoldens(folder))?.contains('torn.json'), true);
  });
}
