import 'dart:convert';
import 'dart:io';

/// The hands in a file of one record, an array of them, or one to a line.
/// Embedded rulesets are passed over: the game has its own numbers.
List<Map<String, Object?>> readRecords(String path) => [
  for (final value in _jsonValues(File(path).readAsStringSync()))
    if (value is! Map<String, Object?>)
      throw FormatException('$path holds something that is not a record')
    else if (!value.containsKey('ruleset'))
      value.containsKey('spec') ? value : {'spec': value},
];

List<Object?> _jsonValues(String text) {
  try {
    final Object? whole = jsonDecode(text);
    return whole is List<Object?> ? whole : [whole];
  } on FormatException {
    return [
      for (final line in LineSplitter.split(text))
        if (line.trim().isNotEmpty) jsonDecode(line),
    ];
  }
}
