import 'dart:async';
import 'dart:convert';
import 'dart:io';

import 'queued_sink.dart';
import 'record_sink.dart';

/// Sends JSON Lines to `cascade record OUT --listen PORT` on loopback.
///
/// While nobody listens it keeps the newest hands and tries again every
/// [retryAfter], which keeps a command-line program alive until [close].
final class SocketSink extends QueuedSink {
  SocketSink({
    this.port = defaultPort,
    this.retryAfter = const Duration(seconds: 1),
    this.closeTimeout = const Duration(seconds: 2),
    int maxQueuedLength = QueuedSink.defaultMaxQueuedLength,
  }) : super(maxQueuedLength);

  static const int defaultPort = 7421;

  final int port;
  final Duration retryAfter;

  /// How long [close] waits for a listener that has stopped reading.
  final Duration closeTimeout;

  _Connection? _connection;
  Timer? _retry;
  bool _closed = false;

  bool get isConnected => _connection?.isOpen ?? false;

  @override
  Future<void> prepare() async {
    if (isConnected) return;
    _connection = _Connection(
      await Socket.connect(
        InternetAddress.loopbackIPv4,
        port,
        timeout: const Duration(seconds: 2),
      ),
    );
    if (_closed) _connection?.abort();
  }

  @override
  Future<void> write(RecordLine record) => _connection!.send(record);

  @override
  Future<void> recover() async {
    _connection?.abort();
    _retry?.cancel();
    if (!_closed) _retry = Timer(retryAfter, flush);
  }

  @override
  Future<void> close() async {
    await flush().timeout(closeTimeout, onTimeout: () {});
    _closed = true;
    _retry?.cancel();
    dropQueued();
    _connection?.abort();
    await flush();
  }
}

final class _Connection {
  _Connection(this._socket) {
    _socket.done.ignore();
    // Nothing is ever sent back; reading is how we learn of a hang-up.
    _socket.listen(null, onDone: abort, onError: (Object _) => abort());
  }

  final Socket _socket;
  final RulesetPreamble _preamble = RulesetPreamble();
  Completer<void>? _sending;
  bool isOpen = true;

  Future<void> send(RecordLine record) {
    if (!isOpen) throw const SocketException.closed();
    _socket.add(utf8.encode(_preamble.textFor(record)));
    final sending = _sending = Completer<void>();
    _socket.flush().then((_) {
      if (!sending.isCompleted) sending.complete();
    }, onError: (Object _) => abort());
    return sending.future;
  }

  void abort() {
    isOpen = false;
    if (_sending case final sending? when !sending.isCompleted) {
      sending.completeError(const SocketException.closed());
    }
    _socket.destroy();
  }
}
