import 'dart:math';

final Random _random = Random();

/// A short name of digits, small letters and a dash that no other run of any
/// game should have.
///
/// The time alone would not do: players' reports end up in one file, and a
/// batch runner begins several runs in a millisecond.
String uniqueName() => [
  DateTime.now().millisecondsSinceEpoch,
  _random.nextInt(1 << 30),
].map((part) => part.toRadixString(36)).join('-');
