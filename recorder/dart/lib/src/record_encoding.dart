import 'dart:convert';

/// [record] as one line of JSON, whatever it holds; see [copyAsJson].
String encodeRecord(Map<String, Object?> record) {
  try {
    return jsonEncode(record);
  } on JsonUnsupportedObjectError {
    return jsonEncode(copyAsJson(record));
  }
}

/// A deep copy of [record] that holds only JSON values.
///
/// A value that JSON cannot carry becomes null. `meta.unencodable` then says
/// where it was and what, since a NaN is usually the bug being looked for.
Map<String, Object?> copyAsJson(Map<String, Object?> record) {
  final cleaner = _Cleaner();
  final copy = cleaner.clean(record, '') as Map<String, Object?>;
  if (cleaner.replaced.isEmpty) return copy;
  final meta = (copy['meta'] ??= <String, Object?>{}) as Map<String, Object?>;
  meta['unencodable'] = {
    if (meta['unencodable'] case final Map<String, Object?> earlier) ...earlier,
    ...cleaner.replaced,
  };
  return copy;
}

final class _Cleaner {
  final Map<String, String> replaced = {};
  final Set<Object> _ancestors = Set.identity();

  Object? clean(Object? value, String path) {
    if (value == null || value is String || value is bool) return value;
    if (value is num) return value.isFinite ? value : _replace(path, '$value');
    if (!_ancestors.add(value)) return _replace(path, 'cycle');
    final cleaned = switch (value) {
      Map<Object?, Object?>() => <String, Object?>{
        for (final MapEntry(:key, value: child) in value.entries)
          '$key': clean(child, path.isEmpty ? '$key' : '$path.$key'),
      },
      List<Object?>() => [
        for (final (index, child) in value.indexed)
          clean(child, '$path[$index]'),
      ],
      _ => _viaToJson(value, path),
    };
    _ancestors.remove(value);
    return cleaned;
  }

  Object? _viaToJson(Object value, String path) {
    try {
      return jsonDecode(jsonEncode(value));
    } on JsonUnsupportedObjectError {
      return _replace(path, '${value.runtimeType}');
    }
  }

  Null _replace(String path, String description) {
    replaced[path] = description;
    return null;
  }
}
