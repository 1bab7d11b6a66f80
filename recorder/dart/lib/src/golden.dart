import 'dart:convert';
import 'dart:io';

import 'model/event.dart';
import 'model/spec.dart';
import 'record_encoding.dart';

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
    return File('$folder/${_fileStem(id)}.json')
      ..createSync(recursive: true)
      ..writeAsStringSync('$line\n');
  } catch (error) {
    stderr.writeln('cascade_recorder: golden "$id" was not saved: $error');
    return null;
  }
}

/// The FNV-1a suffix keeps apart ids that differ only in case or punctuation.
String _fileStem(String id) {
  final hash = utf8
      .encode(id)
      .fold(0x811c9dc5, (hash, byte) => (hash ^ byte) * 0x1000193 & 0xffffffff);
  final words = id.toLowerCase().replaceAll(RegExp('[^a-z0-9]+'), '-');
  final short = words.length > 80 ? words.substring(0, 80) : words;
  return '$short-${hash.toRadixString(16).padLeft(8, '0')}';
}
