/// [json] as a [T], or a [FormatException] that calls it [what].
T typed<T>(Object? json, String what) =>
    json is T ? json : throw FormatException('$what cannot be $json');

int? optionalInteger(Object? json, String what) =>
    json is double && json.isFinite && json == json.truncateToDouble()
    ? json.toInt()
    : typed(json, what);

List<Object?> listOrEmpty(Object? json, String what) =>
    typed<List<Object?>?>(json, what) ?? const [];

Map<String, Object?> fieldsExcept(
  Map<String, Object?> json,
  Set<String> ours,
) => {
  for (final MapEntry(:key, :value) in json.entries)
    if (!ours.contains(key)) key: value,
};
