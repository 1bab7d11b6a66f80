import 'dart:async';
import 'dart:convert';
import 'dart:io';

import 'package:cascade_recorder/io.dart';

import 'runner.dart';
import 'sample_hand.dart';

Future<ServerSocket> _listen([int port = 0]) async {
  final server = await ServerSocket.bind(InternetAddress.loopbackIPv4, port);
  afterTest(server.close);
  return server;
}

/// A port of our own that nobody listens on for now.
Future<int> _quietPort() async {
  final server = await _listen();
  final port = server.port;
  await server.close();
  return port;
}

Future<List<Object?>> _readThenHangUp(Socket socket, int count) async {
  final lines = await utf8.decoder
      .bind(socket)
      .transform(const LineSplitter())
      .take(count)
      .toList();
  socket.destroy();
  return namesIn(decodeLines(lines));
}

void socketSinkTests() {
  test('with nobody listening the newest hands wait for a listener', () async {
    final port = await _quietPort();
    final sink = SocketSink(
      port: port,
      warn: (_) {},
      maxQueuedLength: 2500,
      retryAfter: const Duration(milliseconds: 5),
    );
    final recorder = CascadeRecorder([sink]);
    afterTest(recorder.close);
    for (final id in ['a', 'b', 'c', 'd', 'e']) {
      recorder.recordSample(id, meta: {'note': 'x' * 800});
    }
    await recorder.flush();
    expect([sink.queued, recorder.dropped], [2, 3]);

    final server = await _listen(port);
    expect(await _readThenHangUp(await server.first, 2), ['d', 'e']);
  });

  test('the ruleset is sent again on a new connection', () async {
    final server = await _listen();
    final accepted = server.asBroadcastStream();
    final sink = SocketSink(port: server.port);
    final recorder = CascadeRecorder([sink], ruleset: sampleRuleset)
      ..recordSample('a')
      ..recordSample('b');
    afterTest(recorder.close);
    expect(await _readThenHangUp(await accepted.first, 3), [
      'sample',
      'a',
      'b',
    ]);

    while (sink.isConnected) {
      await Future<void>(() {});
    }
    recorder.recordSample('c');
    expect(await _readThenHangUp(await accepted.first, 2), ['sample', 'c']);
    expect(recorder.dropped, 0);
  });

  test('closing with nobody listening counts what was waiting', () async {
    final recorder =
        CascadeRecorder([SocketSink(port: await _quietPort(), warn: (_) {})])
          ..recordSample('a')
          ..recordSample('b');
    await recorder.close();
    expect(recorder.dropped, 2);
  });

  test('a socket that never connects says so once', () async {
    final warnings = <String>[];
    final port = await _quietPort();
    final recorder = CascadeRecorder([
      SocketSink(port: port, warn: warnings.add),
    ]);
    afterTest(recorder.close);
    for (final id in ['a', 'b', 'c']) {
      recorder.recordSample(id);
      await recorder.flush();
    }
    expect(warnings.map((warning) => warning.contains('--listen $port')), [
      true,
    ]);
  });

  test('retries leave no timer on the fake clock of a test', () async {
    final sink = SocketSink(port: await _quietPort(), warn: (_) {});
    afterTest(sink.close);
    var timers = 0;
    runZoned(
      () => sink.add(const RecordLine('{}')),
      zoneSpecification: ZoneSpecification(
        createTimer: (_, parent, zone, duration, callback) {
          timers++;
          return parent.createTimer(zone, duration, callback);
        },
      ),
    );
    await sink.flush();
    expect([sink.queued, timers], [1, 0]);
  });

  test('a listener that never reads cannot hold up closing', () async {
    final server = await _listen();
    final sink = SocketSink(
      port: server.port,
      maxQueuedLength: 64 << 20,
      closeTimeout: const Duration(milliseconds: 300),
    );
    for (var index = 0; index < 60; index++) {
      sink.add(RecordLine('x' * (1 << 20)));
    }
    afterTest((await server.first).destroy);
    await sink.close();
    expect([sink.dropped > 0, sink.queued, sink.isConnected], [true, 0, false]);
  });
}
