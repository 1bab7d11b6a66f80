import 'dart:io';

import 'queued_sink.dart';
import 'record_sink.dart';

const int _lineFeed = 10;

/// Appends JSON Lines to a file in the background. One writer to a file.
final class FileSink extends QueuedSink {
  /// Beyond [maxQueuedLength] characters waiting, the oldest hands lose their
  /// frames, and then are dropped.
  FileSink(
    this._path, {
    int maxQueuedLength = QueuedSink.defaultMaxQueuedLength,
  }) : super(maxQueuedLength);

  final String _path;
  RandomAccessFile? _file;
  RulesetPreamble _preamble = RulesetPreamble();

  @override
  Future<void> prepare() async {
    if (_file != null) return;
    await File(_path).parent.create(recursive: true);
    final file = _file = await File(_path).open(mode: FileMode.append);
    _preamble = RulesetPreamble();
    // A line torn by an earlier crash must not swallow the next hand.
    final length = await file.length();
    if (length == 0) return;
    await file.setPosition(length - 1);
    if (await file.readByte() != _lineFeed) await file.writeByte(_lineFeed);
  }

  @override
  Future<void> write(RecordLine record) =>
      _file!.writeString(_preamble.textFor(record));

  @override
  Future<void> recover() => _closeFile();

  @override
  Future<void> close() async {
    await flush();
    dropQueued();
    await _closeFile();
  }

  Future<void> _closeFile() async {
    final file = _file;
    _file = null;
    try {
      await file?.close();
    } on FileSystemException catch (error) {
      lastError = error;
    }
  }
}

/// Replaces a file and writes each hand before returning.
///
/// For batch runners, whose loops never yield and would overflow the queue of
/// a [FileSink]. It blocks, so keep it out of the game itself.
final class BatchFileSink extends RecordSink {
  BatchFileSink(String path) {
    try {
      File(path).parent.createSync(recursive: true);
      _file = File(path).openSync(mode: FileMode.writeOnly);
    } on FileSystemException catch (error) {
      lastError = error;
    }
  }

  final RulesetPreamble _preamble = RulesetPreamble();
  RandomAccessFile? _file;

  @override
  void add(RecordLine record) {
    // After a failed write the file ends in a torn line, so stop there.
    if (_file case final file? when lastError == null) {
      try {
        return file.writeStringSync(_preamble.textFor(record));
      } on FileSystemException catch (error) {
        lastError = error;
      }
    }
    dropped++;
  }

  @override
  Future<void> close() async {
    _file?.closeSync();
    _file = null;
  }
}
