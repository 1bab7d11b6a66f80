import 'dart:io';

import '../model/event.dart';
import '../model/spec.dart';
import '../record_encoding.dart';
import 'file_stem.dart';

/// Saves a test's [spec] and [expected] events as a golden. Returns the file,
/// or null if it could not be written; it never fails the test.
///
/// Each [id] has a file of its own, so tests may run in parallel and a second
/// run replaces the first. [folder] defaults to the environment variable
/// `CASCADE_GOLDENS`, else `build/goldens`.
File? recordGolden(
  String id,
  CascadeSpec spec,
  Iterable<CascadeEvent> expected, {
  String? folder,
}) {
  try {
    folder ??= Platform.environment['CASCADE_GOLDENS'] ?? 'build/goldens';
    final line = encodeRecord({
      'id': id,
      'spec': spec.toJson(),
      'golden': {
        'events': [for (final event in expected) event.toJson()],
      },
    });
    return File('$folder/${fileStem(id)}.json')
      ..createSync(recursive: true)
      ..writeAsStringSync('$line\n');
  } catch (error) {
    stderr.writeln('cascade_recorder: golden "$id" was not saved: $error');
    return null;
  }
}
