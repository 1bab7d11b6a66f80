import 'dart:convert';

/// A file name for [id]. The FNV-1a suffix keeps apart ids that differ only in
/// case or punctuation.
String fileStem(String id) {
  final hash = utf8
      .encode(id)
      .fold(0x811c9dc5, (hash, byte) => (hash ^ byte) * 0x1000193 & 0xffffffff);
  final words = id.toLowerCase().replaceAll(RegExp('[^a-z0-9]+'), '-');
  final short = words.length > 80 ? words.substring(0, 80) : words;
  return '$short-${hash.toRadixString(16).padLeft(8, '0')}';
}
