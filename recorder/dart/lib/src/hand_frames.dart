import 'dart:async';
import 'dart:convert';
import 'dart:typed_data';

/// The pictures of one hand's beats, within the limits of Cascade's reader.
final class HandFrames {
  /// [_onRefused] is told why a picture was left out.
  HandFrames(this._onRefused);

  static const String _uriPrefix = 'data:image/png;base64,';
  static const int _maxSide = 2048;
  static const int _maxUriLength = 500 * 1000;
  static const int _maxTotalLength = 2 * 1000 * 1000;

  /// The wait for late pictures is counted in steps, so that time in which the
  /// event loop is blocked, as by a widget test, does not use it up.
  static const int _patienceSteps = 30;
  static const Duration _patienceStep = Duration(milliseconds: 100);

  /// How every PNG starts. Its width and height come next.
  static final List<int> _pngStart = latin1.encode(
    '\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR',
  );

  final void Function(Object reason) _onRefused;
  final Map<int, String> _uris = {};
  final Set<Object> _pending = {};
  int _length = 0;
  int _stepsLeft = _patienceSteps;
  void Function()? _onAllArrived;

  bool get isPending => _pending.isNotEmpty;

  /// The characters that the pictures take in a record.
  int get length => _length;

  /// The `data:` URI for the beat at [index].
  String? operator [](int index) => _uris[index];

  void add(int index, FutureOr<Uint8List?> png) {
    if (png is! Future<Uint8List?>) return _keep(index, png);
    final ticket = Object();
    _pending.add(ticket);
    void arrive(void Function() action) {
      if (!_pending.remove(ticket)) return;
      action();
      if (!isPending) _onAllArrived?.call();
    }

    png.then(
      (bytes) => arrive(() => _keep(index, bytes)),
      onError: (Object error) => arrive(() => _onRefused(error)),
    );
  }

  /// Completes when no picture is pending, giving up on those that take too
  /// long. In the root zone, since a test's fake clock would stall the wait.
  Future<void> arrived() => Zone.root.run(() {
    final done = Completer<void>();
    final patience = Timer.periodic(_patienceStep, (_) => _loseStep());
    _onAllArrived = () {
      patience.cancel();
      done.complete();
    };
    return done.future;
  });

  void _loseStep() {
    if (--_stepsLeft > 0) return;
    for (final _ in _pending) {
      _onRefused(TimeoutException('a frame never arrived'));
    }
    _pending.clear();
    _onAllArrived?.call();
  }

  /// Leaves every picture out, for [reason].
  void dropAll(Object reason) {
    for (final _ in _uris.keys) {
      _onRefused(reason);
    }
    _uris.clear();
    _length = 0;
  }

  void _keep(int index, Uint8List? png) {
    if (png == null) return;
    if (_flawOf(png) case final flaw?) return _onRefused(ArgumentError(flaw));
    final uri = '$_uriPrefix${base64.encode(png)}';
    final length = _length + uri.length - (_uris[index]?.length ?? 0);
    if (length > _maxTotalLength) {
      return _onRefused(StateError('the hand has no room for more frames'));
    }
    _uris[index] = uri;
    _length = length;
  }

  static String? _flawOf(Uint8List png) {
    final sizeAt = _pngStart.length;
    if (png.length < sizeAt + 8 ||
        _pngStart.indexed.any((byte) => png[byte.$1] != byte.$2)) {
      return 'a frame is not a PNG';
    }
    final size = ByteData.sublistView(png, sizeAt);
    final (width, height) = (size.getUint32(0), size.getUint32(4));
    if (width > _maxSide || height > _maxSide) {
      return 'a frame of $width by $height pixels is too large';
    }
    if (_uriPrefix.length + (png.length + 2) ~/ 3 * 4 > _maxUriLength) {
      return 'a frame of ${png.length} bytes is too long';
    }
    return null;
  }
}
