// A test runner in a page, so that the package needs no dependency at all.
import 'dart:async';
import 'dart:convert';
import 'dart:io';

final List<(String, FutureOr<void> Function())> _tests = [];
final List<FutureOr<void> Function()> _cleanUps = [];

void test(String name, FutureOr<void> Function() body) =>
    _tests.add((name, body));

void afterTest(FutureOr<void> Function() cleanUp) => _cleanUps.add(cleanUp);

/// Compares as JSON, so that nested lists and maps compare by content.
void expect(Object? actual, Object? expected, [String what = 'value']) {
  final (found, wanted) = (
    jsonEncode(_sorted(actual)),
    jsonEncode(_sorted(expected)),
  );
  if (found != wanted) throw StateError('$what is $found, expected $wanted');
}

Object? _sorted(Object? value) => switch (value) {
  Map<String, Object?>() => {
    for (final key in [...value.keys]..sort()) key: _sorted(value[key]),
  },
  Iterable<Object?>() => value.map(_sorted).toList(),
  _ => value,
};

/// The part of decoded JSON at a [path] such as `ui.events.0.atMs`.
Object? at(Object? json, String path) => path
    .split('.')
    .fold(
      json,
      (value, step) => switch (value) {
        List<Object?>() => value[int.parse(step)],
        Map<String, Object?>() => value[step],
        _ => null,
      },
    );

List<Object?> decodeLines(Iterable<String> lines) => [
  for (final line in lines) jsonDecode(line),
];

/// A folder that is removed after the test.
String temporaryFolder() {
  final folder = Directory.systemTemp.createTempSync('cascade-dart-');
  afterTest(() => folder.deleteSync(recursive: true));
  return folder.path;
}

Future<void> runTests() async {
  var failures = 0;
  for (final (name, body) in _tests) {
    try {
      await Future.sync(body).timeout(const Duration(minutes: 2));
    } catch (error, stack) {
      failures++;
      stderr.writeln('FAILED $name\n$error\n$stack');
    }
    while (_cleanUps.isNotEmpty) {
      await _cleanUps.removeLast()();
    }
  }
  print('${_tests.length - failures} of ${_tests.length} tests passed');
  if (failures > 0) exit(1);
}
