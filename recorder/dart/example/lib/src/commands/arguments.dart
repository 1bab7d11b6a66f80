import '../faults/fault.dart';
import '../faults/fault_list.dart';

/// A command's words. Whatever is wrong with them is a [FormatException].
final class Arguments {
  Arguments(
    List<String> words, {
    List<String> operands = const [],
    Set<String> flags = const {},
    Set<String> options = const {},
  }) {
    final given = <String>[];
    for (var index = 0; index < words.length; index++) {
      final word = words[index];
      if (flags.contains(word)) {
        _values[word] = '';
      } else if (options.contains(word)) {
        if (++index == words.length) {
          throw FormatException('$word needs a value');
        }
        _values[word] = words[index];
      } else if (word.startsWith('--')) {
        throw FormatException('unknown option $word');
      } else {
        given.add(word);
      }
    }
    if (given.length != operands.length) {
      throw FormatException(
        'expected ${operands.isEmpty ? 'no operands' : operands.join(' ')}',
      );
    }
    _values.addAll(Map.fromIterables(operands, given));
  }

  final Map<String, String> _values = {};

  String? operator [](String name) => _values[name];

  bool has(String name) => _values.containsKey(name);

  int? count(String name) {
    if (!has(name)) return null;
    final value = int.tryParse(_values[name]!) ?? -1;
    if (value < 0) throw FormatException('$name must be a whole number');
    return value;
  }

  double share(String name, {double otherwise = 0}) {
    if (!has(name)) return otherwise;
    final value = double.tryParse(_values[name]!) ?? -1;
    if (value >= 0 && value <= 1) return value;
    throw FormatException('$name must be from 0 to 1');
  }

  /// Those of `--faults`, else those of `GAME_FAULTS`.
  List<Fault> get faults => has('--faults')
      ? faultsNamed(_values['--faults']!)
      : faultsFromEnvironment();
}
