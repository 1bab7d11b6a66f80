// The baseline of the benchmark: the least that a Dart harness has to do with a file of hands.
import 'dart:convert';
import 'dart:io';

Future<void> main(List<String> words) async {
  var records = 0;
  await File(words.single)
      .openRead()
      .transform(utf8.decoder)
      .transform(const LineSplitter())
      .forEach((line) => records += jsonDecode(line) == null ? 0 : 1);
  print(records);
}
