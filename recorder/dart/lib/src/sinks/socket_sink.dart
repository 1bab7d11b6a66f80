import 'dart:async';
import 'dart:convert';
import 'dart:io';

import 'queued_sink.dart';
import 'record_sink.dart';

/// Sends JSON Lines to `cascade record OUT --listen PORT` on loopback.
///
/// While nobody listens it keeps the newest hands and tries again every
/// [retryAfter], which keeps a command-line program alive until [close].
///
/// The listener sends no replies, so a hand that is written just as it goes
/// away is lost without being counted.
final class SocketSink extends QueuedSink {
  /// Beyond [maxQueuedLength] characters waiting, the oldest hands lose their
  /// frames, and then are dropped. If the first connection fails, [warn] is
  /// told, once; by default that goes to standard error.
  SocketSink({
    this.port = defaultPort,
    this.retryAfter = const Duration(seconds: 1),
    this.closeTimeout = const Duration(seconds: 2),
    int maxQueuedLength = QueuedSink.defaultMaxQueuedLength,
    void Function(String message)? warn,
  }) : _warn = warn ?? stderr.writeln,
       super(maxQueuedLength);

  static const int defaultPort = 7421;

  final int port;
  final Duration retryAfter;

  /// How long [close] waits for a listener that has stopped reading.
  final Duration closeTimeout;

  final void Function(String message) _warn;
  bool _hasWarned = false;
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
    if (_connection == null && !_hasWarned) _warnOfNoListener();
  }

  void _warnOfNoListener() {
    _hasWarned = true;
    try {
      _warn(
        'cascade_recorder: cannot reach 127.0.0.1:$port, so hands are kept '
        'until `cascade record OUT --listen $port` runs. Android needs '
        '`adb reverse`, and a macOS app the entitlement '
        'com.apple.security.network.client. ($lastError)',
      );
    } catch (error) {
      lastError = error;
    }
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
