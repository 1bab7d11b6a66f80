import '../sinks/file_sink.dart';
import 'file_stem.dart';

final Map<String, int> _uses = {};

/// A sink for the hands of the test called [name]: a file of its own in
/// [folder], which a second run replaces.
///
/// It writes at once and needs no timer, so it works on a fake clock. Tests of
/// one name in one program get a file each.
BatchFileSink testFileSink(String name, {String folder = 'build/hands'}) {
  final path = '$folder/${fileStem(name)}';
  final use = _uses.update(path, (count) => count + 1, ifAbsent: () => 1);
  return BatchFileSink(use == 1 ? '$path.jsonl' : '$path-$use.jsonl');
}
