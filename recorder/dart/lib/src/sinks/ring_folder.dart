import 'dart:convert';
import 'dart:io';

import 'record_sink.dart';

/// The hands of a report ring on disk, one numbered file each.
final class RingFolder {
  RingFolder(this._path);

  static final RegExp _handFile = RegExp(r'^hand-(\d{1,15})\.jsonl$');

  final String _path;

  /// The saved hands by number, oldest first; null for a damaged one.
  Future<List<(int, RecordLine?)>> load() async {
    final folder = await Directory(_path).create(recursive: true);
    final numbers = [
      await for (final entry in folder.list())
        if (_handFile.firstMatch(entry.uri.pathSegments.last) case final match?)
          int.parse(match[1]!),
    ]..sort();
    return [for (final number in numbers) (number, await _read(number))];
  }

  /// Replaces by renaming, so that a crash leaves the previous snapshot.
  Future<void> save(int number, RecordLine record) async {
    final draft = File('$_path/draft.tmp');
    await draft.writeAsString(RulesetPreamble().textFor(record));
    await draft.rename(_file(number).path);
  }

  Future<void> delete(int number) async {
    if (await _file(number).exists()) await _file(number).delete();
  }

  Future<RecordLine?> _read(int number) async {
    try {
      final lines = await _file(number).readAsLines();
      if (lines.isEmpty) return null;
      final hand = lines.map(jsonDecode).toList().last;
      return RecordLine(
        lines.last,
        ruleset: lines.length > 1 ? lines.first : null,
        jsonWithoutFrames: _removeFrames(hand) ? jsonEncode(hand) : null,
      );
    } on Exception {
      return null;
    }
  }

  /// Says whether [hand] had any.
  static bool _removeFrames(Object? hand) {
    var hadFrames = false;
    if (hand case {'ui': {'events': final List<Object?> events}}) {
      for (final event in events.whereType<Map<String, Object?>>()) {
        hadFrames |= event.remove('frame') != null;
      }
    }
    return hadFrames;
  }

  File _file(int number) => File('$_path/hand-$number.jsonl');
}
