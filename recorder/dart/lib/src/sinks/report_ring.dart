import 'dart:async';

import '../report_text.dart';
import 'record_sink.dart';
import 'ring_folder.dart';

/// Keeps the last [capacity] hands for a "report a bug" button.
///
/// Given a `folder`, it saves each hand in the background as it is played, and
/// finds them again after a crash. One ring to a folder.
///
/// Only the last hand with frames keeps them, so that a report stays small.
final class ReportRing extends RecordSink {
  ReportRing({int capacity = 20, String? folder})
    : capacity = capacity < 1 ? 1 : capacity,
      _folder = folder == null ? null : RingFolder(folder) {
    if (_folder != null) _saving = Zone.root.run(() => _loadThenSave(_folder));
  }

  final int capacity;
  final RingFolder? _folder;
  final List<_Entry> _entries = [];
  final List<_Entry> _evicted = [];
  Future<void>? _saving;
  int _nextNumber = 0;

  /// The hands as text for a player to paste, the one in play included.
  Future<String> export() async {
    await flush();
    return reportText(_entries.map((entry) => entry.read()).nonNulls.toList());
  }

  @override
  void progress(Object hand, RecordLine? Function() snapshot) {
    _entryFor(hand).read = snapshot;
  }

  @override
  void add(RecordLine record) {
    _entryFor(record.hand ?? record).keep(record.detached);
    _dropOlderFrames();
  }

  @override
  Future<void> flush() async => _saving;

  _Entry _entryFor(Object hand) {
    var entry = _entries.where((entry) => entry.hand == hand).firstOrNull;
    if (entry == null) {
      _entries.add(entry = _Entry()..hand = hand);
      _evictOldest();
    }
    entry.changed = true;
    // A microtask later, so that the calls of one frame cost one write.
    // In the root zone, since a test's fake clock would stall the writes.
    if (_folder != null) {
      _saving ??= Zone.root.run(() => Future.microtask(() => _save(_folder)));
    }
    return entry;
  }

  void _evictOldest() {
    while (_entries.length > capacity) {
      final entry = _entries.removeAt(0);
      if (entry.number != null) _evicted.add(entry);
    }
  }

  void _dropOlderFrames() {
    final withFrames = _entries.where((entry) => entry.hasFrames).toList();
    for (final entry in withFrames.reversed.skip(1)) {
      entry
        ..keep(entry.read()?.withoutFrames)
        ..changed = true;
    }
  }

  Future<void> _loadThenSave(RingFolder folder) async {
    try {
      final earlier = <_Entry>[];
      for (final (number, record) in await folder.load()) {
        _nextNumber = number + 1;
        if (record == null) dropped++;
        (record == null ? _evicted : earlier).add(
          _Entry()
            ..number = number
            ..keep(record),
        );
      }
      _entries.insertAll(0, earlier);
      _evictOldest();
      _dropOlderFrames();
    } catch (error) {
      lastError = error;
    }
    await _save(folder);
  }

  Future<void> _save(RingFolder folder) async {
    while (true) {
      final entry = _entries.where((entry) => entry.changed).firstOrNull;
      if (entry == null && _evicted.isEmpty) break;
      try {
        if (_evicted.isNotEmpty) {
          await folder.delete(_evicted.removeLast().number!);
        } else if (entry != null) {
          entry.changed = false;
          if (entry.read() case final record?) {
            await folder.save(entry.number ??= _nextNumber++, record);
          }
        }
      } catch (error) {
        // The hand is still in memory, so it can be exported from this run.
        lastError = error;
      }
    }
    _saving = null;
  }
}

final class _Entry {
  /// Set while the hand is in play.
  Object? hand;

  /// Set once the hand has a file.
  int? number;
  bool changed = false;
  bool hasFrames = false;
  RecordLine? Function() read = () => null;

  /// The hand has ended as [record].
  void keep(RecordLine? record) {
    hand = null;
    hasFrames = record?.jsonWithoutFrames != null;
    read = () => record;
  }
}
