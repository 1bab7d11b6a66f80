import 'dart:async';
import 'dart:collection';

import 'record_sink.dart';

/// A sink that writes in the background from a queue of bounded size.
abstract class QueuedSink extends RecordSink implements Queueing {
  QueuedSink(this._maxQueuedLength);

  static const int defaultMaxQueuedLength = 4 << 20;

  final int _maxQueuedLength;
  final Queue<RecordLine> _queue = Queue();
  int _queuedLength = 0;
  int _queuedWithFrames = 0;
  bool _isWriting = false;
  Future<void>? _draining;

  @override
  int get queued => _queue.length + (_isWriting ? 1 : 0);

  /// Gets ready for [write]. If it throws, the queue is kept for another try.
  Future<void> prepare();

  /// If it throws, [record] is counted as dropped.
  Future<void> write(RecordLine record);

  /// [prepare] or [write] threw, and draining has stopped.
  Future<void> recover();

  @override
  void add(RecordLine record) {
    _enqueue(record.detached);
    if (_queuedLength > _maxQueuedLength && _queuedWithFrames > 0) {
      _shedFrames();
    }
    // The oldest go first, since a bug that was just seen is in the newest.
    while (_queuedLength > _maxQueuedLength) {
      _takeOldest();
      dropped++;
    }
    unawaited(flush());
  }

  /// Drains in the root zone: a test's fake clock would stall the writes, and
  /// take a retry for a timer that the game leaked.
  @override
  Future<void> flush() => _queue.isEmpty
      ? _draining ?? Future.value()
      : _draining ??= Zone.root.run<Future<void>>(_drain);

  /// Gives up on what is still queued.
  void dropQueued() {
    dropped += _queue.length;
    _queue.clear();
    _queuedLength = _queuedWithFrames = 0;
  }

  Future<void> _drain() async {
    try {
      do {
        await prepare();
        if (_queue.isEmpty) break;
        _isWriting = true;
        await write(_takeOldest());
        _isWriting = false;
      } while (_queue.isNotEmpty);
    } catch (error) {
      lastError = error;
      if (_isWriting) dropped++;
      _isWriting = false;
      await recover();
    }
    _draining = null;
  }

  /// Takes the frames from the oldest hands, so that none is lost for them.
  void _shedFrames() {
    for (var left = _queue.length; left > 0; left--) {
      final isOverfull = _queuedLength > _maxQueuedLength;
      final record = _takeOldest();
      _enqueue(isOverfull ? record.withoutFrames : record);
    }
  }

  void _enqueue(RecordLine record) {
    _queue.add(record);
    _queuedLength += record.json.length;
    if (record.jsonWithoutFrames != null) _queuedWithFrames++;
  }

  RecordLine _takeOldest() {
    final record = _queue.removeFirst();
    _queuedLength -= record.json.length;
    if (record.jsonWithoutFrames != null) _queuedWithFrames--;
    return record;
  }
}
