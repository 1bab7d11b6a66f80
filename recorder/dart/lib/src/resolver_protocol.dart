import 'dart:async';
import 'dart:convert';
import 'dart:io';

import 'model/event.dart';
import 'model/spec.dart';

/// Answers Cascade's `--resolver` requests with [resolve] until input ends.
///
/// What [resolve] throws becomes that hand's error. What it prints goes to
/// standard error, so that it is not taken for an answer.
Future<void> serveResolver(CascadeResolver resolve) {
  final printAside = ZoneSpecification(
    print: (_, _, _, line) => stderr.writeln(line),
  );
  return runZoned(
    zoneSpecification: printAside,
    () => stdin
        .transform(const Utf8Decoder(allowMalformed: true))
        .transform(const LineSplitter())
        .where((line) => line.trim().isNotEmpty)
        .forEach((line) => Zone.root.print(resolverAnswer(line, resolve))),
  );
}

/// The line with which [serveResolver] answers [specLine].
String resolverAnswer(String specLine, CascadeResolver resolve) {
  try {
    return jsonEncode({
      'events': [
        for (final event in resolve(CascadeSpec.parse(specLine)))
          event.toJson(),
      ],
    });
  } on FormatException catch (error) {
    return jsonEncode({'error': error.message});
  } on JsonUnsupportedObjectError catch (error) {
    return jsonEncode({'error': 'an event holds ${error.unsupportedObject}'});
  } catch (error) {
    return jsonEncode({'error': '$error'});
  }
}
