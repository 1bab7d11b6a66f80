import 'json_values.dart';
import 'spec.dart';

/// The game's own fields of a spec, a card or an effect, read with their types.
///
/// An absent field is null. One of another type throws a [FormatException]
/// that names it.
final class CascadeRunState {
  const CascadeRunState(this._fields);

  final Map<String, Object?> _fields;

  Iterable<String> get names => _fields.keys;

  /// Takes `5.0` too, as a web build or an edit in the window may write it.
  int? integer(String name) => optionalInteger(_fields[name], name);

  double? number(String name) => typed<num?>(_fields[name], name)?.toDouble();

  bool? flag(String name) => typed(_fields[name], name);

  String? text(String name) => typed(_fields[name], name);

  /// A card in either of Cascade's forms.
  CascadeCard? card(String name) =>
      _fields[name] == null ? null : CascadeCard.fromJson(_fields[name]);

  /// A list of cards; empty if absent.
  List<CascadeCard> cards(String name) =>
      listOrEmpty(_fields[name], name).map(CascadeCard.fromJson).toList();

  /// A nested map, such as counters by id; empty if absent.
  CascadeRunState group(String name) => CascadeRunState(
    typed<Map<String, Object?>?>(_fields[name], name) ?? const {},
  );

  /// A nested map of integers, such as levels by id; empty if absent.
  Map<String, int> integers(String name) {
    final entries = group(name);
    return {for (final key in entries.names) key: ?entries.integer(key)};
  }
}
